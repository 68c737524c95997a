package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// operators holds each operator's name for its result, and its opcode for signed, unsigned and floating operands.
var operators = [...][4]string{
	token.Plus: {"add", "add nsw", "add", "fadd"}, token.Minus: {"sub", "sub nsw", "sub", "fsub"}, token.Star: {"mul", "mul nsw", "mul", "fmul"},
	token.Slash: {"div", "sdiv", "udiv", "fdiv"}, token.Percent: {"rem", "srem", "urem"},
	token.Amp: {"and", "and", "and"}, token.Pipe: {"or", "or", "or"}, token.Caret: {"xor", "xor", "xor"},
	token.Shl: {"shl", "shl", "shl"}, token.Shr: {"shr", "ashr", "lshr"},
	token.Eq: {"cmp", "icmp eq", "icmp eq", "fcmp oeq"}, token.Ne: {"cmp", "icmp ne", "icmp ne", "fcmp une"},
	token.Lt: {"cmp", "icmp slt", "icmp ult", "fcmp olt"}, token.Gt: {"cmp", "icmp sgt", "icmp ugt", "fcmp ogt"},
	token.Le: {"cmp", "icmp sle", "icmp ule", "fcmp ole"}, token.Ge: {"cmp", "icmp sge", "icmp uge", "fcmp oge"},
}

func (f *function) binaryExpr(x *tree.Binary) llvm.Value {
	if f.isFusable(x.Op, x.X, x.T) {
		a, b := f.factors(x.X)
		return f.multiplyAdd(a, b, f.negatedIf(x.Op == token.Minus, f.scalar(x.Y)))
	}
	if f.isFusable(x.Op, x.Y, x.T) {
		c := f.scalar(x.X)
		a, b := f.factors(x.Y)
		return f.multiplyAdd(f.negatedIf(x.Op == token.Minus, a), b, c)
	}
	var a, b llvm.Value
	if x.Swapped {
		b = f.scalar(x.Y)
	}
	if a = f.scalar(x.X); b == nil {
		b = f.scalar(x.Y)
	}
	v := f.binary(x.Op, a, b, x.X.Type(), x.Y.Type(), x.At)
	if x.Op.IsComparison() && x.T.Kind != tree.Bool {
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

func (f *function) factors(product tree.Expr) (a, b llvm.Value) {
	return f.scalar(product.(*tree.Binary).X), f.scalar(product.(*tree.Binary).Y)
}

func (f *function) negatedIf(negate bool, v llvm.Value) llvm.Value {
	if negate {
		return f.b.Negate(v)
	}
	return v
}

func (f *function) multiplyAdd(a, b, c llvm.Value) llvm.Value {
	return f.b.CallNamed("llvm.fmuladd."+f.m.Suffix(a.Type()), a.Type(), a, b, c)
}

func (f *function) binary(op token.Kind, a, b llvm.Value, t, right *tree.Type, pos source.Pos) llvm.Value {
	switch {
	case t.Kind == tree.Complex:
		return f.complexBinary(op, a, b, t, pos)
	case t.IsMethodPointer():
		return f.compareMethods(op, a, b)
	case t.Kind != tree.Pointer || op.IsComparison():
		return f.arithmetic(op, a, b, t, pos)
	case right.Kind == tree.Pointer:
		distance := f.b.Binary("sub", f.pointerBits(a, "sub.ptr.lhs.cast"), f.pointerBits(b, "sub.ptr.rhs.cast"), "sub.ptr.sub")
		if size := t.Elem.Size(); size > 1 {
			return f.b.Binary(f.elementCountDivision(), distance, i64(size), "sub.ptr.div")
		}
		return distance
	}
	index := f.b.Resize(b, llvm.I64, !right.IsUnsigned(), "idx.ext")
	if op == token.Minus {
		index = f.b.Binary("sub", i64(0), index, "idx.neg")
	} else if right.IsUnsigned() && right.Size() < 8 {
		return f.b.NeverBackwards(f.b.Element(f.Memory(t.Elem), a, index, "add.ptr"))
	}
	return f.b.Element(f.Memory(t.Elem), a, index, "add.ptr")
}

func (f *function) pointerBits(v llvm.Value, name string) llvm.Value {
	return f.b.Cast("ptrtoint", v, llvm.I64, name)
}

// canCompute refuses the types that the dialect only stores.
func (f *function) canCompute(t *tree.Type, pos source.Pos) bool {
	if kind := t.Lane().Kind; kind == tree.Float128 && !f.Target.IsHost() || kind == tree.BFloat16 && f.isLLVM14() {
		f.Diags.Errorf(pos, "arithmetic on '%s' is not supported for this target and LLVM release", tree.Printer{Names: f.unit.Names}.Type(t.Lane()))
		return false
	}
	return true
}

func (f *function) arithmetic(op token.Kind, a, b llvm.Value, t *tree.Type, pos source.Pos) llvm.Value {
	row, column := &operators[op], 1
	switch {
	case t.Lane().IsFloating():
		column = 3
		f.canCompute(t, pos)
	case t.IsUnsigned() || (t.IsVector() || f.WrapSigned) && (op == token.Plus || op == token.Minus || op == token.Star):
		column = 2
	}
	if op.IsComparison() {
		return f.b.Compare(row[column], a, b, row[0])
	}
	if op == token.Shl || op == token.Shr {
		return f.shift(op, row[column], a, b)
	}
	if (op == token.Slash || op == token.Percent) && !t.Lane().IsFloating() {
		if f.needsWideHelp(t) && f.isLLVM14() {
			return f.wideDivision(a, b, !t.IsUnsigned(), op == token.Percent)
		}
		b = f.divisor(b)
	}
	return f.b.Binary(row[column], a, b, row[0])
}

func (f *function) compareMethods(op token.Kind, a, b llvm.Value) llvm.Value {
	same := func(i int) llvm.Value {
		return f.b.Compare("icmp eq", f.b.ExtractValue(a, i), f.b.ExtractValue(b, i), "")
	}
	isNull := f.b.Compare("icmp eq", f.b.ExtractValue(a, 0), i64(0), "")
	equal := f.b.Binary("and", same(0), f.b.Binary("or", isNull, same(1), ""), "memptr.eq")
	if op == token.Ne {
		return f.b.Binary("xor", equal, boolean(true), "memptr.ne")
	}
	return equal
}

// assign evaluates the right side first, as C++17 asks. It returns the place and, for a scalar, its new value.
func (f *function) assign(x *tree.Assign) (place, llvm.Value) {
	t := x.X.Type()
	if t.LivesInMemory() {
		from := f.addressOf(x.Y)
		to := f.place(x.X)
		f.copyBytes(to.address, from, dataSize(t), t.IsVolatile() || x.Y.Type().IsVolatile())
		return to, nil
	}
	if f.isFusable(x.Op, x.Y, x.OpType) {
		a, b := f.factors(x.Y)
		to := f.place(x.X)
		sum := f.multiplyAdd(f.negatedIf(x.Op == token.Minus, a), b, f.convert(f.load(to), t, x.OpType, x.At))
		return to, f.store(f.convert(sum, x.OpType, t, x.At), to)
	}
	v := f.scalar(x.Y)
	to := f.place(x.X)
	if x.Op != token.Assign {
		old := f.convert(f.load(to), t, x.OpType, x.At)
		v = f.convert(f.binary(x.Op, old, v, x.OpType, x.Y.Type(), x.At), x.OpType, t, x.At)
	}
	return to, f.store(v, to)
}

func (f *function) step(x *tree.Step) (place, llvm.Value) {
	t, p := x.X.Type(), f.place(x.X)
	old, by, name := f.load(p), int64(1), "inc"
	if x.Op == token.Dec {
		by, name = -1, "dec"
	}
	var v llvm.Value
	switch lane := t.Lane(); {
	case t.Kind == tree.Pointer:
		v = f.b.Element(f.Memory(t.Elem), old, i32(by), "incdec.ptr")
	case lane.IsFloating() && f.canCompute(t, x.At):
		v = f.b.Binary("fadd", old, f.m.Splat(old.Type(), f.scalarConstant(tree.FloatValue(lane.Kind, float64(by)), lane, f.Value(lane))), name)
	case t.IsUnsigned() || t.Size() < 4 || t.IsVector() || p.bits != nil || f.WrapSigned:
		v = f.b.Binary("add", old, f.constantOf(old.Type(), by), name)
	default:
		v = f.b.Binary("add nsw", old, f.constantOf(old.Type(), by), name)
	}
	if v = f.store(v, p); x.Postfix {
		return p, old
	}
	return p, v
}
