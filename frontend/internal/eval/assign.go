package eval

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// place is the operand of an assignment: the glvalue x, and its address unless x names a local that has no object.
type place struct {
	x       tree.Expr
	at      tree.Value
	isValue bool
}

func (r *run) placeOf(x tree.Expr) place {
	if r.valueNamed(x) != nil {
		return place{x: x, isValue: true}
	}
	return place{x: x, at: r.operand(x)}
}

func (r *run) get(p place) tree.Value {
	if p.isValue {
		return r.valueNamed(p.x).value
	}
	return r.read(p.at, p.x)
}

func (r *run) set(p place, v tree.Value) {
	if p.isValue {
		r.valueNamed(p.x).value = v
		return
	}
	r.write(p.at, p.x, v)
}

// discard evaluates x for its effects, and so spares the variable that it assigns to an object.
func (r *run) discard(x tree.Expr) {
	if r.failure != nil {
		return
	}
	switch x := x.(type) {
	case *tree.Assign:
		r.assign(x)
	case *tree.Step:
		r.stepExpr(x)
	case *tree.Comma:
		r.discard(x.X)
		r.discard(x.Y)
	default:
		r.operand(x)
	}
}

// assign evaluates the right operand first. [expr.ass]
func (r *run) assign(x *tree.Assign) place {
	t := x.X.Type()
	v := r.operand(x.Y)
	p := r.placeOf(x.X)
	if r.failure != nil {
		return p
	}
	if x.Op != token.Assign {
		old := r.convert(r.get(p), t, x.OpType, x.At)
		v = r.binary(x.Op, old, v, x.OpType, x.Y.Type(), x.OpType, x.At)
		r.set(p, r.convert(v, x.OpType, t, x.At))
		return p
	}
	if r.lang.HasCXX20() {
		r.beginLifeByAssignment(p.at, x)
	}
	switch {
	case !t.LivesInMemory():
		r.set(p, v)
	case isEmptyClass(t):
		// It has nothing to assign.
	case r.writable(p.at, dataSize(t), x.At):
		r.copyObject(p.at, v, t, x.At)
	}
	return p
}

// beginLifeByAssignment starts the life of the object at, where the assignment x to it does so. [class.union]
func (r *run) beginLifeByAssignment(at tree.Value, x *tree.Assign) {
	p := r.paths.Of(at)
	if p == nil || at.Object.Epoch != r.epoch || at.Object.Dead || at.IsPastEnd() {
		return
	}
	r.activateAssigned(at, p, x.X)
	r.activateForLibrary(at, p, x.At)
	r.beginLifeForLibrary(at, p)
}

// assigned returns the result of the assignment x, which is an lvalue in C++ and a value in C.
func (r *run) assigned(p place, x tree.Expr) tree.Value {
	switch {
	case x.Category() == tree.PRValue:
		return r.get(p)
	case p.isValue:
		return r.operand(p.x)
	}
	return p.at
}

// stepExpr evaluates ++ and --, and also returns the old value.
func (r *run) stepExpr(x *tree.Step) (place, tree.Value) {
	t := x.X.Type().Unqual
	op := token.Plus
	if x.Op == token.Dec {
		op = token.Minus
	}
	p := r.placeOf(x.X)
	old := r.get(p)
	one := tree.IntValue(1)
	integer := r.types.Basic(tree.Int)
	switch {
	case t.IsVector():
		r.fail(x.At, notConstant)
	case t.Kind == tree.Pointer:
		r.set(p, r.binary(op, old, one, t, integer, t, x.At))
	default:
		// A narrow integer is promoted, so it wraps and does not overflow.
		wide := t
		if t.IsIntegral() && t.Size() < integer.Size() {
			wide = integer
		}
		sum := r.binary(op, old, r.convert(one, integer, wide, x.At), wide, wide, wide, x.At)
		r.set(p, r.convert(sum, wide, t, x.At))
	}
	return p, old
}
