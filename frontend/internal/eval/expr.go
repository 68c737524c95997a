package eval

import (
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
		if x.IsMerelyFolded {
			r.tolerateAsNVCC(x.At, "this reads an object that is not usable in constant expressions", nil)
		}
		return x.Value
	case *tree.VarRef:
		return r.variable(x)
	case *tree.Load:
		return r.loadOf(x.X)
	case *tree.This:
		if r.frame.this.Object == nil {
			return r.unknown(x.At, "'this' is known only in a call that the constant expression makes", nil)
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
		return r.statementExpr(x)
	case *tree.DynamicCast:
		return r.dynamicCast(x)
	case *tree.DynamicType:
		return r.dynamicType(x)
	case *tree.New:
		return r.newExpr(x)
	case *tree.Delete:
		r.deleteExpr(x)
		return tree.Value{}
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
		r.discard(x.X)
		return r.operand(x.Y)
	case *tree.Let:
		r.bind(x.Bound, r.operand(x.Bound.X))
		return r.operand(x.Body)
	case *tree.Assign:
		return r.assigned(r.assign(x), x)
	case *tree.Step:
		place, old := r.stepExpr(x)
		if x.Postfix {
			return old
		}
		return r.assigned(place, x)
	case *tree.Cast:
		return r.cast(x)
	case *tree.BaseCast:
		return r.baseCast(x)
	case *tree.Call:
		return r.call(x, tree.Value{})
	case *tree.BuiltinCall:
		return r.builtin(x)
	default:
		if r.mode == Potential && x.Type().Kind == tree.Invalid {
			return r.giveUp()
		}
		if x.Category() != tree.PRValue {
			return r.address(x)
		}
	}
	return r.fail(x.Pos(), notConstant)
}

func (r *run) loadOf(x tree.Expr) tree.Value {
	if l := r.valueNamed(x); l != nil {
		return l.value
	}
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
	case *tree.FuncRef:
		return tree.Value{Object: x.Func.Address()}
	case *tree.String:
		return tree.Value{Object: x.Object}
	case *tree.Deref:
		return r.operand(x.X)
	case *tree.Member:
		at := r.member(r.operand(x.X), x.Field, x.At)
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
		return r.memberAt(at, x.T, offset.Int()-1, x.At)
	case *tree.Index:
		pointer, index := r.pair(x.Pointer, x.Index, x.Swapped)
		return r.advanced(pointer, index.Int(), x.T.Size(), x.At)
	case *tree.Temporary:
		return r.temporary(x)
	}
	return r.fail(x.Pos(), notConstant)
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

// checked returns the result v of an operation in type t, unless it had a trouble that ends the evaluation.
// Wrapping and NaNs are tolerated, since the program would compute the same.
func (r *run) checked(v tree.Value, trouble Trouble, t *tree.Type, pos source.Pos) tree.Value {
	switch {
	case trouble == "" || trouble == ShiftsOut && r.lang.HasCXX20():
	case t.IsFloating() || trouble == Overflow || trouble == ShiftsOut:
		r.tolerate(pos, string(trouble))
	default:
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
			return r.advanced(a, -b.Int(), t.Elem.Size(), pos)
		}
		return r.advanced(a, b.Int(), t.Elem.Size(), pos)
	case t.Kind == tree.Pointer || t.Kind == tree.MemberPointer:
		return r.relatePointers(op, a, b, t, pos)
	}
	v, trouble := Binary(op, a, b, t)
	return r.checked(v, trouble, t, pos)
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
