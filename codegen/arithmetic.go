package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// operators holds Clang's name for the result of each, and its operation for each kind of operand.
var operators = [...]struct {
	name                       string
	signed, unsigned, floating ir.Op
}{
	token.Plus:    {"add", ir.OpAdd, ir.OpAdd, ir.OpFAdd},
	token.Minus:   {"sub", ir.OpSub, ir.OpSub, ir.OpFSub},
	token.Star:    {"mul", ir.OpMul, ir.OpMul, ir.OpFMul},
	token.Slash:   {"div", ir.OpSDiv, ir.OpUDiv, ir.OpFDiv},
	token.Percent: {"rem", ir.OpSRem, ir.OpURem, ir.OpInvalid},
	token.Amp:     {"and", ir.OpAnd, ir.OpAnd, ir.OpInvalid},
	token.Pipe:    {"or", ir.OpOr, ir.OpOr, ir.OpInvalid},
	token.Caret:   {"xor", ir.OpXor, ir.OpXor, ir.OpInvalid},
	token.Shl:     {"shl", ir.OpShl, ir.OpShl, ir.OpInvalid},
	token.Shr:     {"shr", ir.OpAShr, ir.OpLShr, ir.OpInvalid},
}

var comparisons = [...]struct {
	signed, unsigned ir.Predicate
	floating         ir.FloatPredicate
}{
	token.Eq: {ir.EQ, ir.EQ, ir.FOEQ},
	token.Ne: {ir.NE, ir.NE, ir.FUNE},
	token.Lt: {ir.SLT, ir.ULT, ir.FOLT},
	token.Gt: {ir.SGT, ir.UGT, ir.FOGT},
	token.Le: {ir.SLE, ir.ULE, ir.FOLE},
	token.Ge: {ir.SGE, ir.UGE, ir.FOGE},
}

func bySign[T any](t *tree.Type, signed, unsigned T) T {
	if t.IsUnsigned() {
		return unsigned
	}
	return signed
}

func (f *function) withConstant(op ir.Op, v *ir.Value, n int64) *ir.Value {
	return f.b.Apply(op, v, f.splat(v.Type, n))
}

// not flips every bit, so it also negates an i1.
func (f *function) not(v *ir.Value) *ir.Value { return f.withConstant(ir.OpXor, v, -1) }

func (f *function) negate(v *ir.Value) *ir.Value {
	if v.Type.IsFloat() {
		return f.b.Apply(ir.OpFNeg, v).Named("fneg")
	}
	return f.b.Apply(ir.OpSub, ir.Zero(v.Type), v)
}

func (f *function) negatedWhen(cond, v *ir.Value) *ir.Value { return f.b.Select(cond, f.negate(v), v) }

func (f *function) isZero(v *ir.Value) *ir.Value {
	return f.b.ICmp(ir.EQ, v, ir.Zero(v.Type)).Named("iszero")
}

func (f *function) isNonZero(v *ir.Value) *ir.Value { return f.b.ICmp(ir.NE, v, ir.Zero(v.Type)) }

func (f *function) isNegative(v *ir.Value) *ir.Value {
	return f.b.ICmp(ir.SLT, v, ir.Zero(v.Type)).Named("isneg")
}

// zeroExtend converts an unsigned integer to another width, which may also be less.
func (f *function) zeroExtend(v *ir.Value, to *ir.Type) *ir.Value {
	return f.b.Resize(v, to, false, "")
}

func (f *function) bitCast(v *ir.Value, to *ir.Type) *ir.Value {
	return f.b.Cast(ir.OpBitCast, v, to, "")
}

func (f *function) unary(x *tree.Unary) *ir.Value {
	v := f.scalar(x.X)
	switch {
	case x.Op == token.Not:
		return f.not(v).Named("lnot")
	case x.Op == token.Tilde:
		return f.not(v).Named("not")
	case v.Type.IsFloat():
		return f.negate(v)
	}
	return f.arithmetic(token.Minus, ir.Zero(v.Type), v, x.T, x.At)
}

// unroundedBinary evaluates x to a value of its operationType.
func (f *function) unroundedBinary(x *tree.Binary) *ir.Value {
	if f.isFusable(x.Op, x.X, x.T) {
		a, b := f.factors(x.X)
		return f.b.Apply(ir.OpFMulAdd, a, b, f.withSign(x.Op, f.operandOf(x.Op, x.Y)))
	}
	if f.isFusable(x.Op, x.Y, x.T) {
		c := f.operandOf(x.Op, x.X)
		a, b := f.factors(x.Y)
		return f.b.Apply(ir.OpFMulAdd, f.withSign(x.Op, a), b, c)
	}
	var a, b *ir.Value
	if x.Swapped {
		b = f.scalar(x.Y)
		a = f.scalar(x.X)
	} else {
		a = f.operandOf(x.Op, x.X)
		b = f.operandOf(x.Op, x.Y)
	}
	v := f.binary(x.Op, a, b, x.X.Type(), x.Y.Type(), x.At)
	if x.Op.IsComparison() && x.T.Kind != tree.Bool {
		// True is 1 in C, and all ones in a lane of a vector.
		return f.b.Resize(v, f.Memory(x.T), x.T.IsVector(), "sext")
	}
	return v
}

// isFusable reports whether x is a product that op adds or subtracts in one step with it.
func (f *function) isFusable(op token.Kind, x tree.Expr, t *tree.Type) bool {
	if f.floatMode&tree.FuseInStatement == 0 || op != token.Plus && op != token.Minus || !t.Lane().IsFloating() {
		return false
	}
	product, ok := x.(*tree.Binary)
	return ok && product.Op == token.Star && f.canCompute(t, x.Pos())
}

func (f *function) factors(x tree.Expr) (a, b *ir.Value) {
	product := x.(*tree.Binary)
	return f.operandOf(token.Star, product.X), f.operandOf(token.Star, product.Y)
}

// withSign returns +v or -v.
func (f *function) withSign(sign token.Kind, v *ir.Value) *ir.Value {
	if sign == token.Minus {
		return f.negate(v)
	}
	return v
}

// binary applies an operator to values of the types left and right.
func (f *function) binary(op token.Kind, a, b *ir.Value, left, right *tree.Type, pos source.Pos) *ir.Value {
	switch {
	case left.Kind == tree.Complex:
		return f.complexBinary(op, a, b, left, pos)
	case left.IsMethodPointer():
		return f.compareMethods(op, a, b)
	case left.Kind != tree.Pointer || op.IsComparison():
		return f.arithmetic(op, a, b, left, pos)
	case right.Kind == tree.Pointer:
		return f.pointerDifference(a, b, left.Elem)
	}
	index := f.b.Resize(b, ir.I64, !right.IsUnsigned(), "idx.ext")
	flags := indexFlags(right)
	if op == token.Minus {
		index = f.negate(index).Named("idx.neg")
		flags = 0
	}
	return f.b.Index(f.stride(left.Elem), a, index).With(flags).Named("add.ptr")
}

func (f *function) pointerDifference(a, b *ir.Value, elem *tree.Type) *ir.Value {
	a = f.b.Cast(ir.OpPtrToInt, a, ir.I64, "sub.ptr.lhs.cast")
	b = f.b.Cast(ir.OpPtrToInt, b, ir.I64, "sub.ptr.rhs.cast")
	bytes := f.b.Apply(ir.OpSub, a, b).Named("sub.ptr.sub")
	if elem.Size() <= 1 {
		return bytes
	}
	return f.withConstant(ir.OpSDiv, bytes, elem.Size()).With(f.elementCountFlags()).Named("sub.ptr.div")
}

// canCompute refuses the types that the dialect only stores.
func (f *function) canCompute(t *tree.Type, pos source.Pos) bool {
	lane := t.Lane()
	if lane.Kind == tree.Float128 && !f.Target.IsHost() || lane.Kind == tree.BFloat16 && f.isLLVM14() {
		f.Diags.Errorf(pos, "arithmetic on '%s' is not supported for this target and LLVM release",
			f.printer().Type(lane))
		return false
	}
	return true
}

// arithmetic applies an operator to two numbers or vectors of type t, or compares two pointers.
func (f *function) arithmetic(op token.Kind, a, b *ir.Value, t *tree.Type, pos source.Pos) *ir.Value {
	if t.Lane().IsFloating() {
		f.canCompute(t, pos)
		if op.IsComparison() {
			return f.b.FCmp(comparisons[op].floating, a, b).Named("cmp")
		}
		return f.b.Apply(operators[op].floating, a, b).Named(operators[op].name)
	}
	if op.IsComparison() {
		predicate := bySign(t, comparisons[op].signed, comparisons[op].unsigned)
		return f.b.ICmp(predicate, a, f.adapt(b, a.Type)).Named("cmp")
	}

	row := &operators[op]
	operation := bySign(t, row.signed, row.unsigned)
	switch op {
	case token.Shl, token.Shr:
		return f.shift(operation, a, b, row.name)
	case token.Slash, token.Percent:
		b = f.divisor(b)
		if f.needsWideHelp(t) && f.isLLVM14() {
			return f.wideDivision(op, a, b, t)
		}
	case token.Plus, token.Minus, token.Star:
		return f.b.Apply(operation, a, b).With(f.overflowFlags(t)).Named(row.name)
	}
	return f.b.Apply(operation, a, b).Named(row.name)
}

// overflowFlags says that signed overflow is undefined [expr.pre]. In a lane of a vector it wraps.
func (f *function) overflowFlags(t *tree.Type) ir.Flags {
	if t.IsUnsigned() || t.IsVector() || f.WrapSigned {
		return 0
	}
	return ir.NoSignedWrap
}

// compareMethods ignores the adjustment of a null pointer. (Itanium C++ ABI, 2.3.2)
func (f *function) compareMethods(op token.Kind, a, b *ir.Value) *ir.Value {
	isSame := func(field int64) *ir.Value { return f.b.ICmp(ir.EQ, f.b.Extract(a, field), f.b.Extract(b, field)) }
	isNull := f.isZero(f.b.Extract(a, 0))
	sameCallee := isSame(0)
	sameAdjustment := f.b.Apply(ir.OpOr, isNull, isSame(1))
	equal := f.b.Apply(ir.OpAnd, sameCallee, sameAdjustment).Named("memptr.eq")
	if op == token.Ne {
		return f.not(equal).Named("memptr.ne")
	}
	return equal
}

// assign evaluates the right side first [expr.ass]. It returns the place and, for a scalar, its new value.
func (f *function) assign(x *tree.Assign) (place, *ir.Value) {
	t := x.X.Type()
	if t.LivesInMemory() {
		from := f.addressOf(x.Y)
		to := f.place(x.X)
		f.copyWith(to.address, from, dataSize(t), volatileIf(t)|volatileIf(x.Y.Type()))
		return to, nil
	}
	if f.isFusable(x.Op, x.Y, x.OpType) {
		a, b := f.factors(x.Y)
		to := f.place(x.X)
		a = f.withSign(x.Op, a)
		opType := f.operationType(x.OpType)
		old := f.convert(f.load(to), t, opType, x.At)
		sum := f.b.Apply(ir.OpFMulAdd, a, b, old)
		return to, f.store(f.convert(sum, opType, t, x.At), to)
	}
	v := f.operandOf(x.Op, x.Y)
	to := f.place(x.X)
	if x.Op != token.Assign {
		opType := f.operationType(x.OpType)
		old := f.convert(f.load(to), t, opType, x.At)
		v = f.binary(x.Op, old, v, opType, x.Y.Type(), x.At)
		v = f.convert(v, opType, t, x.At)
	}
	return to, f.store(v, to)
}

// step emits ++ or --. It returns the place and the expression's value.
func (f *function) step(x *tree.Step) (place, *ir.Value) {
	t, p := x.X.Type(), f.place(x.X)
	old := f.load(p)
	by, name := int64(1), "inc"
	if x.Op == token.Dec {
		by, name = -1, "dec"
	}
	var v *ir.Value
	switch lane := t.Lane(); {
	case t.Kind == tree.Pointer:
		v = f.b.Index(f.stride(t.Elem), old, f.m.ConstInt(ir.I32, by)).Named("incdec.ptr")
	case lane.IsFloating():
		f.canCompute(t, x.At)
		v = f.b.Apply(ir.OpFAdd, old, ir.Splat(old.Type, f.floatConstant(lane, float64(by)))).Named(name)
	case t.Size() < 4 || p.bits != nil:
		// The sum is an int, and only its conversion back may wrap.
		v = f.withConstant(ir.OpAdd, old, by).Named(name)
	default:
		v = f.withConstant(ir.OpAdd, old, by).With(f.overflowFlags(t)).Named(name)
	}
	v = f.store(v, p)
	if x.Postfix {
		return p, old
	}
	return p, v
}
