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
	case *tree.Zero, *tree.Aggregate:
		if !x.Type().HasLanes() {
			return tree.Value{}
		}
		v := r.newObject(x.Type())
		r.initialize(v, x.Type(), x)
		return v
	case *tree.DefaultInit:
		outer := r.enterDefaultInit()
		v := r.operand(x.X)
		r.frame.this = outer
		return v
	case *tree.Lane:
		return r.lane(x)
	case *tree.Shuffle:
		if x.Cat == tree.PRValue {
			return r.shuffle(x)
		}
	case *tree.Repeat:
		r.repeat(x, func(int64) { r.operand(x.Body) })
		return tree.Value{}
	case *tree.StmtExpr:
		if r.statements(x.Body.Stmts, &seeker{}) == carryOn && x.Result != nil {
			return r.operand(x.Result)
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

// bind gives a value to b, which stands for an operand that is evaluated once and used again.
func (r *run) bind(b *tree.Bound, v tree.Value) {
	if r.frame.bound == nil {
		r.frame.bound = map[*tree.Bound]tree.Value{}
	}
	r.frame.bound[b] = v
}

// lane returns one element of a vector, or its address if the vector is a glvalue.
func (r *run) lane(x *tree.Lane) tree.Value {
	vector := r.operand(x.X)
	i := r.operand(x.Index).Int()
	if i < 0 || i >= x.X.Type().Len {
		r.fail(x.Pos(), "the lane is outside the vector")
	}
	switch {
	case x.Cat != tree.PRValue:
		return moved(vector, i*x.T.Size())
	case r.failure != nil:
		return tree.Value{}
	}
	return laneOf(vector, x.X.Type(), i)
}

func (r *run) shuffle(x *tree.Shuffle) tree.Value {
	t := x.X.Type()
	sources := [2]tree.Value{r.rvalue(x.X)}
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

// address evaluates the nodes that designate an object or a function.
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
		at = moved(at, x.Field.Offset)
		if x.Field.Type.IsReference() {
			return r.load(at, x.Field.Type, x.At)
		}
		return at
	case *tree.MemberAt:
		at, offset := r.operand(x.X), r.operand(x.Pointer)
		if offset.IsZero() {
			return r.fail(x.At, "the member pointer is null")
		}
		// A pointer to a data member is held as its offset plus one, so that zero is null.
		return moved(at, offset.Int()-1)
	case *tree.Index:
		return r.element(x)
	case *tree.Temporary:
		return r.temporary(x)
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

// variable returns the address of a variable, or of what it refers to if it is a reference.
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
	at.Object.IsTemporary = true
	if x.Owner != nil {
		// The reference that it is bound to extends its lifetime ([class.temporary]).
		at.Object.Decl = x.Owner
	}
	r.initialize(at, x.T, x.Init)
	return at
}

// pair evaluates two operands, y first if they are swapped.
func (r *run) pair(x, y tree.Expr, swapped bool) (a, b tree.Value) {
	if swapped {
		b = r.operand(y)
		return r.operand(x), b
	}
	a = r.operand(x)
	return a, r.operand(y)
}

// offset moves a pointer, which must stay within its object or just past it ([expr.add]).
func (r *run) offset(pointer tree.Value, bytes int64, pos source.Pos) tree.Value {
	pointer = moved(pointer, bytes)
	outside := false
	switch o := pointer.Object; {
	case o == nil:
		outside = bytes != 0
	case !isUnknown(o) && !hasOpenEnd(o.Type):
		outside = pointer.Int() < 0 || pointer.Int() > o.Type.Size()
	}
	if outside {
		r.tolerate(pos, "the pointer goes outside its object")
	}
	return pointer
}

// checked returns the result v of an operation in type t, unless it had a trouble that ends the evaluation.
// Wrapping and NaNs pass outside Strict mode, since the program would compute the same.
func (r *run) checked(v tree.Value, trouble Trouble, t *tree.Type, pos source.Pos) tree.Value {
	if trouble == "" {
		return v
	}
	hasResult := t.IsFloating() || trouble == Overflow
	if r.mode == Strict || !hasResult {
		return r.fail(pos, string(trouble))
	}
	return v
}

// laneMask turns a bool into a lane of a vector, where true is all ones.
func laneMask(v tree.Value) tree.Value { return tree.IntValue(-v.Int()) }

func (r *run) unary(x *tree.Unary) tree.Value {
	t := x.X.Type()
	v := r.operand(x.X)
	if !t.IsVector() {
		result, trouble := Unary(x.Op, v, t)
		return r.checked(result, trouble, t, x.At)
	}
	return r.vectorOf(x.T, func(i int64) tree.Value {
		lane, _ := Unary(x.Op, laneOf(v, t, i), t.Elem)
		if x.Op == token.Not {
			return laneMask(lane)
		}
		return lane
	})
}

func (r *run) binaryExpr(x *tree.Binary) tree.Value {
	a, b := r.pair(x.X, x.Y, x.Swapped)
	return r.binary(x.Op, a, b, x.X.Type(), x.Y.Type(), x.T, x.At)
}

// binary applies op to a of type t and b of type right.
func (r *run) binary(op token.Kind, a, b tree.Value, t, right, result *tree.Type, pos source.Pos) tree.Value {
	switch {
	case r.failure != nil:
		return tree.Value{}
	case t.Kind == tree.Complex:
		return r.complexBinary(op, a, b, t)
	case t.IsVector():
		return r.vectorOf(result, func(i int64) tree.Value {
			lane, trouble := Binary(op, laneOf(a, t, i), laneOf(b, right, i), t.Elem)
			lane = r.checked(lane, trouble, t.Elem, pos)
			if op.IsComparison() {
				return laneMask(lane)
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
	v, trouble := Binary(op, a, b, t)
	return r.checked(v, trouble, t, pos)
}

// relatePointers subtracts or compares two pointers. Those into different objects can at most be told to be unequal.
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
// A weak symbol may be null, string literals may overlap, and the end of one object may be the start of another.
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
	// The right operand is sequenced first ([expr.ass]).
	at, v := r.pair(x.X, x.Y, true)
	if t.LivesInMemory() {
		r.copyObject(at, v, t, x.At)
		return at
	}
	if x.Op != token.Assign {
		old := r.convert(r.read(at, x.X), t, x.OpType, x.At)
		v = r.binary(x.Op, old, v, x.OpType, x.Y.Type(), x.OpType, x.At)
		v = r.convert(v, x.OpType, t, x.At)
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

// stepExpr evaluates ++ and --.
func (r *run) stepExpr(x *tree.Step) tree.Value {
	t := x.X.Type().Unqual
	op := token.Plus
	if x.Op == token.Dec {
		op = token.Minus
	}
	at := r.operand(x.X)
	old := r.read(at, x.X)
	one := tree.IntValue(1)
	integer := r.types.Basic(tree.Int)
	switch {
	case t.IsVector():
		return r.fail(x.At, notConstant)
	case t.Kind == tree.Pointer:
		r.write(at, x.X, r.binary(op, old, one, t, integer, t, x.At))
	default:
		// A narrow integer is promoted, so it wraps and does not overflow.
		wide := t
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
