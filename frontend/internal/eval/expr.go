package eval

import (
	"cmp"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

const notConstant = "this is not allowed in a constant expression"

// operand returns the value of a prvalue or the address of a glvalue.
func (r *run) operand(x tree.Expr) tree.Value {
	if r.failure != nil {
		return tree.Value{}
	}
	if x.Category() == tree.PRValue && x.Type().LivesInMemory() {
		v := r.newObject(x.Type())
		r.initialize(v, x.Type(), x)
		return v
	}
	switch x := x.(type) {
	case *tree.Constant:
		return x.Value
	case *tree.Load:
		return r.loadOf(x.X)
	case *tree.This:
		if r.frame.this.Object == nil {
			return unknownObject()
		}
		return r.frame.this
	case *tree.Bound:
		if v, ok := r.frame.bound[x]; ok {
			return v
		}
	case *tree.AddressOf:
		return r.operand(x.X)
	case *tree.Unary:
		return r.unary(x)
	case *tree.Binary:
		return r.binaryExpr(x)
	case *tree.Logical:
		return r.logical(x)
	case *tree.Conditional:
		return r.conditional(x)
	case *tree.Comma:
		r.operand(x.X)
		return r.operand(x.Y)
	case *tree.Let:
		r.bind(x.Bound, r.operand(x.Bound.X))
		return r.operand(x.Body)
	case *tree.Assign:
		return r.assign(x)
	case *tree.Step:
		return r.stepExpr(x)
	case *tree.Cast:
		return r.cast(x)
	case *tree.BaseCast:
		return r.baseCast(x)
	case *tree.Call:
		return r.call(x, tree.Value{})
	case *tree.BuiltinCall:
		return r.builtin(x)
	default:
		if x.Category() != tree.PRValue {
			return r.address(x)
		}
		return r.compound(x)
	}
	return r.fail(x.Pos(), notConstant)
}

func (r *run) loadOf(x tree.Expr) tree.Value {
	if shuffle, ok := x.(*tree.Shuffle); ok {
		return r.shuffle(shuffle)
	}
	return r.read(r.operand(x), x)
}

// rvalue is operand for something that may still have to be loaded.
func (r *run) rvalue(x tree.Expr) tree.Value {
	if x.Category() == tree.PRValue {
		return r.operand(x)
	}
	return r.loadOf(x)
}

func (r *run) bind(b *tree.Bound, v tree.Value) {
	if r.frame.bound == nil {
		r.frame.bound = map[*tree.Bound]tree.Value{}
	}
	r.frame.bound[b] = v
}

// compound evaluates the prvalues that build a scalar or a vector from parts.
func (r *run) compound(x tree.Expr) tree.Value {
	switch x := x.(type) {
	case *tree.Zero, *tree.Aggregate:
		if x.Type().HasLanes() {
			v := r.newObject(x.Type())
			r.initialize(v, x.Type(), x)
			return v
		}
		return tree.Value{}
	case *tree.DefaultInit:
		defer r.enterDefaultInit()()
		return r.operand(x.X)
	case *tree.Lane:
		vector, i := r.operand(x.X), r.laneIndex(x)
		if r.failure == nil {
			return laneOf(vector, x.X.Type(), i)
		}
	case *tree.Shuffle:
		return r.shuffle(x)
	case *tree.Repeat:
		r.repeat(x, func(int64) { r.operand(x.Body) })
		return tree.Value{}
	case *tree.StmtExpr:
		if r.statements(x.Body.Stmts, &seeker{}) == carryOn && x.Result != nil {
			return r.operand(x.Result)
		}
	}
	return r.fail(x.Pos(), notConstant)
}

func (r *run) laneIndex(x *tree.Lane) int64 {
	i := r.operand(x.Index).Int()
	if i < 0 || i >= x.X.Type().Len {
		r.fail(x.Pos(), "the lane is outside the vector")
	}
	return i
}

func (r *run) shuffle(x *tree.Shuffle) tree.Value {
	t, sources := x.X.Type(), [2]tree.Value{r.rvalue(x.X)}
	if x.Y != nil {
		sources[1] = r.operand(x.Y)
	}
	lane := func(i int64) tree.Value {
		if x.Lanes[i] < 0 {
			return r.fail(x.Pos(), "the lane is undefined")
		}
		return laneOf(sources[int64(x.Lanes[i])/t.Len], t, int64(x.Lanes[i])%t.Len)
	}
	return r.vectorOf(x.T, lane)
}

func (r *run) address(x tree.Expr) tree.Value {
	switch x := x.(type) {
	case *tree.VarRef:
		return r.variable(x)
	case *tree.FuncRef:
		return tree.Value{Object: x.Func.Address()}
	case *tree.String:
		return tree.Value{Object: x.Object}
	case *tree.Deref:
		return r.operand(x.X)
	case *tree.Member:
		at := r.operand(x.X)
		if at.Object == nil {
			r.tolerate(x.At, "cannot access a field of a null pointer")
		}
		if at = moved(at, x.Field.Offset); x.Field.Type.IsReference() {
			return r.load(at, x.Field.Type, x.At)
		}
		return at
	case *tree.MemberAt:
		at, offset := r.operand(x.X), r.operand(x.Pointer)
		if offset.IsZero() {
			return r.fail(x.At, "the member pointer is null")
		}
		return moved(at, offset.Int()-1)
	case *tree.Index:
		return r.element(x)
	case *tree.Lane:
		return moved(r.operand(x.X), r.laneIndex(x)*x.T.Size())
	case *tree.Temporary:
		return r.temporary(x)
	case *tree.DefaultInit:
		return r.compound(x)
	}
	return r.fail(x.Pos(), notConstant)
}

func (r *run) element(x *tree.Index) tree.Value {
	pointer, index := r.pair(x.Pointer, x.Index, x.Swapped)
	if decay, ok := x.Pointer.(*tree.Cast); ok && decay.Kind == tree.Decay {
		if length := decay.X.Type().Len; index.Int() < 0 || length > 0 && index.Int() > length {
			r.tolerate(x.At, "the index is outside the array")
		}
	}
	return r.offset(pointer, index.Int()*x.T.Size(), x.At)
}

func (r *run) variable(x *tree.VarRef) tree.Value {
	v := x.Var
	at := tree.Value{Object: r.frame.vars[v]}
	if at.Object == nil {
		at.Object = v.Address()
		if at.Object.Epoch == r.epoch {
			r.selfReferences++
		}
		if v.Type.IsReference() && at.Object.Epoch != r.epoch && !r.isConstant(v, at.Object) {
			return unknownObject()
		}
	}
	if v.Type.IsReference() {
		return r.load(at, v.Type, x.At)
	}
	return at
}

func (r *run) temporary(x *tree.Temporary) tree.Value {
	if x.T.Destructor() != nil {
		return r.fail(x.At, "a temporary with a destructor is not allowed in a constant expression")
	}
	at := r.newObject(x.T)
	if at.Object.IsTemporary = true; x.Owner != nil {
		at.Object.Decl = x.Owner
	}
	r.initialize(at, x.T, x.Init)
	return at
}

func (r *run) pair(x, y tree.Expr, swapped bool) (a, b tree.Value) {
	if swapped {
		b = r.operand(y)
		return r.operand(x), b
	}
	a = r.operand(x)
	return a, r.operand(y)
}

func (r *run) offset(pointer tree.Value, bytes int64, pos source.Pos) tree.Value {
	pointer = moved(pointer, bytes)
	if o := pointer.Object; o == nil && bytes != 0 ||
		o != nil && !isUnknown(o) && !hasOpenEnd(o.Type) && (pointer.Int() < 0 || pointer.Int() > o.Type.Size()) {
		r.tolerate(pos, "the pointer goes outside its object")
	}
	return pointer
}

// checked lets wrapping and NaNs pass outside Strict mode, since the program would compute the same.
func (r *run) checked(pos source.Pos, t *tree.Type) func(tree.Value, Trouble) tree.Value {
	return func(v tree.Value, trouble Trouble) tree.Value {
		if trouble != "" && (r.mode == Strict || !t.IsFloating() && trouble != Overflow) {
			return r.fail(pos, string(trouble))
		}
		return v
	}
}

func (r *run) unary(x *tree.Unary) tree.Value {
	t, v := x.X.Type(), r.operand(x.X)
	if !t.IsVector() {
		return r.checked(x.At, t)(Unary(x.Op, v, t))
	}
	return r.vectorOf(x.T, func(i int64) tree.Value {
		lane, _ := Unary(x.Op, laneOf(v, t, i), t.Elem)
		if x.Op == token.Not {
			return tree.IntValue(-lane.Int())
		}
		return lane
	})
}

func (r *run) binaryExpr(x *tree.Binary) tree.Value {
	a, b := r.pair(x.X, x.Y, x.Swapped)
	return r.binary(x.Op, a, b, x.X.Type(), x.Y.Type(), x.T, x.At)
}

func (r *run) binary(op token.Kind, a, b tree.Value, t, right, result *tree.Type, pos source.Pos) tree.Value {
	switch {
	case r.failure != nil:
		return tree.Value{}
	case t.Kind == tree.Complex:
		return r.complexBinary(op, a, b, t)
	case t.IsVector():
		return r.vectorOf(result, func(i int64) tree.Value {
			lane := r.checked(pos, t.Elem)(Binary(op, laneOf(a, t, i), laneOf(b, right, i), t.Elem))
			if op.IsComparison() {
				return tree.IntValue(-lane.Int())
			}
			return lane
		})
	case t.Kind == tree.Pointer && right.Kind != tree.Pointer:
		if op == token.Minus {
			return r.offset(a, -b.Int()*t.Elem.Size(), pos)
		}
		return r.offset(a, b.Int()*t.Elem.Size(), pos)
	case t.Kind == tree.Pointer || t.Kind == tree.MemberPointer:
		return r.relatePointers(op, a, b, t, pos)
	}
	return r.checked(pos, t)(Binary(op, a, b, t))
}

func (r *run) relatePointers(op token.Kind, a, b tree.Value, t *tree.Type, pos source.Pos) tree.Value {
	switch {
	case a.Object == b.Object && op == token.Minus:
		return tree.IntValue((a.Int() - b.Int()) / max(t.Elem.Size(), 1))
	case a.Object == b.Object:
		return tree.BoolValue(holds(op, cmp.Compare(a.Lo, b.Lo)))
	case op != token.Eq && op != token.Ne || !areDistinct(a, b) || !areDistinct(b, a):
		return r.fail(pos, "the relation between pointers to different objects is not known at compile time")
	}
	return tree.BoolValue(op == token.Ne)
}

// areDistinct reports whether nothing about a lets it equal b, which points into another object.
func areDistinct(a, b tree.Value) bool {
	o := a.Object
	switch {
	case o == nil:
		return a.Lo == 0
	case isUnknown(o) || isWeak(o) || o.IsString && b.Object != nil && b.Object.IsString:
		return false
	}
	return b.Object == nil || o.Type.Kind == tree.Function || a.Int() < o.Type.Size()
}

func isWeak(o *tree.Object) bool {
	switch d := o.Decl.(type) {
	case *tree.Var:
		return d.Linkage == tree.Weak
	case *tree.Func:
		return d.Linkage == tree.Weak
	}
	return false
}

func (r *run) condition(x tree.Expr) bool { return r.operand(x).Lo != 0 }

func (r *run) logical(x *tree.Logical) tree.Value {
	if x.T.IsVector() {
		return r.fail(x.At, notConstant)
	}
	if left := r.condition(x.X); left == (x.Op == token.OrOr) {
		return tree.BoolValue(left)
	}
	return r.operand(x.Y)
}

func (r *run) branch(x *tree.Conditional) tree.Expr {
	if r.condition(x.Cond) {
		return x.Then
	}
	return x.Else
}

func (r *run) conditional(x *tree.Conditional) tree.Value {
	if x.Cond.Type().IsVector() {
		return r.fail(x.At, notConstant)
	}
	return r.operand(r.branch(x))
}

func (r *run) assign(x *tree.Assign) tree.Value {
	t := x.X.Type()
	at, v := r.pair(x.X, x.Y, true)
	if t.LivesInMemory() {
		r.copyObject(at, v, t, x.At)
		return at
	}
	if x.Op != token.Assign {
		old := r.convert(r.read(at, x.X), t, x.OpType, x.At)
		v = r.convert(r.binary(x.Op, old, v, x.OpType, x.Y.Type(), x.OpType, x.At), x.OpType, t, x.At)
	}
	r.write(at, x.X, v)
	return r.assigned(at, x)
}

// assigned returns the result of an assignment, which is an lvalue in C++ and a value in C.
func (r *run) assigned(at tree.Value, x tree.Expr) tree.Value {
	if x.Category() == tree.PRValue {
		return r.load(at, x.Type(), x.Pos())
	}
	return at
}

func (r *run) stepExpr(x *tree.Step) tree.Value {
	t, op, at := x.X.Type().Unqual, token.Plus, r.operand(x.X)
	if x.Op == token.Dec {
		op = token.Minus
	}
	old, wide, one := r.read(at, x.X), t, tree.IntValue(1)
	switch integer := r.types.Basic(tree.Int); {
	case t.IsVector():
		return r.fail(x.At, notConstant)
	case t.Kind == tree.Pointer:
		r.write(at, x.X, r.binary(op, old, one, t, integer, t, x.At))
	default:
		if t.IsIntegral() && t.Size() < integer.Size() {
			wide = integer
		}
		sum := r.binary(op, old, r.convert(one, integer, wide, x.At), wide, wide, wide, x.At)
		r.write(at, x.X, r.convert(sum, wide, t, x.At))
	}
	if x.Postfix {
		return old
	}
	return r.assigned(at, x)
}
