package eval

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// An object has no virtual table here. Its dynamic type follows from the Path of the pointer to it.

// dynamicObject returns the most derived object that at is a part of, and its class, or nil after a failure.
// While the bases of an object are being constructed or destroyed, that is the base in question. [class.cdtor]
func (r *run) dynamicObject(at tree.Value, pos source.Pos) (tree.Value, *tree.Class) {
	if !r.lang.HasCXX20() {
		r.tolerate(pos, "a constant expression cannot depend on the dynamic type of an object before C++20")
	}
	if !r.exists(at, 0, pos) {
		return tree.Value{}, nil
	}
	r.checkObject(at, pos)
	if v, ok := at.Object.Decl.(*tree.Var); ok && at.Object.Epoch != r.epoch && !r.isConstant(v, at.Object, pos) {
		r.failOn(pos, "the dynamic type of '%s', which is not a constant, is not known at compile time", v)
	}
	whole, p := r.mostDerived(at)
	if p == nil || p.Type.Class == nil || len(p.Type.Class.VirtualBases) > 0 {
		r.fail(pos, "the dynamic type of the object is not known at compile time")
	}
	if r.failure != nil {
		return tree.Value{}, nil
	}
	own := r.paths.Of(at).Type.Class
	isInBases := false
	for _, u := range r.unfinished {
		if derived, _ := r.mostDerived(u.at); derived != whole || !hasBaseAt(u.class, own, at.Int()-u.at.Int()) {
			continue
		}
		if !u.isInBases {
			return u.at, u.class
		}
		isInBases = true
	}
	if isInBases {
		return at, own
	}
	return whole, p.Type.Class
}

// virtualCall calls the final overrider of fn in the object this. [class.virtual]
func (r *run) virtualCall(x *tree.Call, fn *tree.Func, this, result tree.Value) tree.Value {
	whole, class := r.dynamicObject(this, x.At)
	if class == nil {
		return tree.Value{}
	}
	if fn.Kind == tree.Destructor {
		r.destroy(whole, class.Type, x.At)
		return tree.Value{}
	}
	overrider, offset := finalOverrider(class, fn, this.Int()-whole.Int())
	if overrider.Pure {
		return r.failOn(x.At, "the pure virtual function '%s' is called", overrider)
	}
	this = r.asClass(whole, overrider.Owner(), offset, x.At)
	v := r.invoke(overrider, this, x.Args, x.Reversed, result, x.At)

	// The overrider may return a pointer or reference to a derived class.
	given, wanted := overrider.Type.Elem, fn.Type.Elem
	if given == wanted || v.Object == nil || given.Elem == nil || given.Elem.Class == nil {
		return v
	}
	return r.toBase(v, wanted.Elem.Class, given.Elem.Class.Subobjects(wanted.Elem.Class)[0], x.At)
}

// finalOverrider returns that of fn in a class which has the class of fn at an offset, and where its own class lies.
func finalOverrider(class *tree.Class, fn *tree.Func, offset int64) (*tree.Func, int64) {
	if own := class.Overrider(fn); own != nil {
		return own, 0
	}
	for _, base := range class.Bases {
		if hasDirectPartAt(base.Class, fn.Owner(), offset-base.Offset) {
			overrider, at := finalOverrider(base.Class, fn, offset-base.Offset)
			return overrider, base.Offset + at
		}
	}
	return fn, offset
}

// dynamicType evaluates typeid of a polymorphic object. [expr.typeid]
func (r *run) dynamicType(x *tree.DynamicType) tree.Value {
	_, class := r.dynamicObject(r.operand(x.X), x.At)
	if class == nil {
		return tree.Value{}
	}
	return tree.Value{Object: r.definitions.TypeInfo(class.Type).Address()}
}

// dynamicCast goes down to the one object of the class that publicly derives from the operand, or else across to a
// public and unambiguous base of the most derived object. [expr.dynamic.cast]
func (r *run) dynamicCast(x *tree.DynamicCast) tree.Value {
	at := r.operand(x.X)
	if at.IsZero() && x.Cat == tree.PRValue {
		return at
	}
	whole, class := r.dynamicObject(at, x.At)
	from, to := referent(x.X).Class, referent(x).Class
	if class == nil || to == nil {
		return whole
	}
	offset := at.Int() - whole.Int()
	candidates := class.Subobjects(to)
	for _, derived := range candidates {
		if hasPublicBaseAt(to, from, offset-derived.Offset) {
			return r.asClass(whole, to, derived.Offset, x.At)
		}
	}
	if len(candidates) == 1 && hasPublicBaseAt(class, from, offset) &&
		hasPublicBaseAt(class, to, candidates[0].Offset) {
		return r.asClass(whole, to, candidates[0].Offset, x.At)
	}
	if x.Cat != tree.PRValue {
		r.failOn(x.At, "the dynamic_cast of a reference to '%s' fails, and would throw", to)
	}
	return tree.Value{}
}

func hasPublicBaseAt(class, base *tree.Class, offset int64) bool {
	if class == base {
		return offset == 0
	}
	return slices.ContainsFunc(class.Bases, func(b *tree.Base) bool {
		return b.Access == tree.Public && hasPublicBaseAt(b.Class, base, offset-b.Offset)
	})
}
