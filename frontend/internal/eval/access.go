package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file decides whether an object may be read or written. memory.go then moves the bytes.

// exists reports whether at points to size bytes of an object whose storage is still there.
func (r *run) exists(at tree.Value, size int64, pos source.Pos) bool {
	switch o := at.Object; {
	case r.failure != nil:
		return false
	case o == nil:
		r.fail(pos, "dereferencing a null pointer is not allowed in a constant expression")
	case isUnknown(o):
		r.fail(pos, "the object's value is not known at compile time")
	case o.Dead && o.IsAllocated:
		r.fail(pos, "the object has been deleted")
	case o.Dead:
		r.fail(pos, "the object's lifetime has ended")
	case at.Int() < 0 || at.Int()+size > o.Type.Size() && !hasOpenEnd(o.Type):
		r.fail(pos, "access outside the bounds of an object is not allowed in a constant expression")
	case at.IsPastEnd():
		r.tolerate(pos, "access past the end of an array or object is not allowed in a constant expression")
	}
	return r.failure == nil
}

// readable reports whether size bytes may be read: they are this evaluation's own, or those of a constant.
func (r *run) readable(at tree.Value, size int64, pos source.Pos) bool {
	o := at.Object
	if r.droppedAt != 0 && o != nil && !isUnknown(o) && o.Type.Size() > largestStored {
		r.fail(r.droppedAt, tooLarge)
	}
	if o != nil && o.Epoch != r.epoch && r.failure == nil {
		if v, ok := o.Decl.(*tree.Var); ok && !r.isConstant(v, o, pos) {
			r.failOn(pos, "read of '%s', which is not a constant, is not allowed in a constant expression", v)
		}
	}
	if !r.exists(at, size, pos) {
		return false
	}
	switch p := r.paths.Of(at); {
	case p == nil:
	case p.Quals&tree.Volatile != 0:
		r.fail(pos, "read of a volatile object is not allowed in a constant expression")
	case p.InMutable && r.isOutside(o):
		r.fail(pos, "read of a mutable member is not allowed in a constant expression")
	case p.InUnion:
		r.checkActive(at, p, "read of", pos)
	}
	return r.failure == nil
}

// isOutside reports whether the life of o began before the evaluation, so that the program may have changed it.
func (r *run) isOutside(o *tree.Object) bool { return o.Epoch != r.epoch || o == r.dying }

// isConstant reports whether the storage of v, or a temporary that it keeps alive, may be read.
func (r *run) isConstant(v *tree.Var, o *tree.Object, pos source.Pos) bool {
	t := o.Type
	isFixed := t.IsReference() || t.IsConst()
	if !isFixed || t.IsVolatile() || v.Linkage == tree.Weak {
		return false
	}
	// Without constexpr, only integers and references are usable in constant expressions.
	const notUsable = "read of '%s', which is not a constant, is not allowed in a constant expression"
	if !v.Constexpr && !t.IsIntegral() && !v.Type.IsReference() {
		if t.IsFloating() {
			r.tolerateAsNVCC(pos, notUsable, v)
		} else {
			r.tolerateOn(pos, notUsable, v)
		}
	}
	if r.failure != nil {
		return false
	}
	r.definitions.NeedValue(v)
	switch {
	case v.Value == nil && r.mode == Potential:
		r.giveUp() // its definition may follow
	case v.Value != nil && v.IsMerelyFolded:
		r.tolerateAsNVCC(pos, "the initializer of '%s' is not a constant expression", v)
	}
	return v.Value != nil
}

// hasValue reports whether every one of some readable bytes has a value. [basic.indet]
func (r *run) hasValue(o *tree.Object, offset, size int64, pos source.Pos) bool {
	gaps := o.GapsIn(offset, size)
	switch {
	case len(gaps) == 0:
	case o.Epoch != r.epoch && o.Decl != nil:
		// What is static starts as zeros.
		r.tolerate(pos, "read of an uninitialized object is not allowed in a constant expression")
	case gaps[0].State == tree.Absent:
		r.fail(pos, "read of an object outside its lifetime is not allowed in a constant expression")
	default:
		r.fail(pos, "read of an uninitialized object is not allowed in a constant expression")
	}
	return r.failure == nil
}

// mutableMember returns one that a copy of an object of type t would read, or nil.
func (r *run) mutableMember(t *tree.Type) *tree.Field {
	class := t.Innermost().Class
	if class == nil {
		return nil
	}
	found, known := r.mutableIn[class]
	if known {
		return found
	}
	for _, base := range class.Bases {
		if found == nil {
			found = r.mutableMember(base.Class.Type)
		}
	}
	for _, f := range class.Fields {
		if found == nil && f.Mutable && !isEmptyClass(f.Type.Innermost()) {
			found = f
		} else if found == nil {
			found = r.mutableMember(f.Type)
		}
	}
	if r.mutableIn == nil {
		r.mutableIn = map[*tree.Class]*tree.Field{}
	}
	r.mutableIn[class] = found
	return found
}

// isOwn reports whether at points to size bytes of an object that this evaluation has made.
func (r *run) isOwn(at tree.Value, size int64, pos source.Pos) bool {
	if at.Object != nil && at.Object.Epoch != r.epoch {
		r.fail(pos, "a constant expression cannot modify an object that is visible outside it")
	}
	return r.exists(at, size, pos)
}

// writable reports whether size bytes may be assigned to.
func (r *run) writable(at tree.Value, size int64, pos source.Pos) bool {
	if !r.isOwn(at, size, pos) {
		return false
	}
	p := r.paths.Of(at)
	if p != nil && p.InUnion {
		r.checkActive(at, p, "assignment to", pos)
	}
	switch {
	case at.Object.IsAll(tree.Absent, at.Int(), size):
		r.fail(pos, "assignment to an object outside its lifetime is not allowed in a constant expression")
	case p == nil:
	case p.Quals&tree.Volatile != 0:
		r.tolerate(pos, "assignment to a volatile object is not allowed in a constant expression")
	case r.isConstNow(at, p):
		r.fail(pos, "modification of a const object is not allowed in a constant expression")
	}
	return r.failure == nil
}

// isConstNow reports whether the subobject that p leads to is const. An object is not while it is being constructed
// or destroyed, though its const members are. [class.ctor], [class.dtor]
func (r *run) isConstNow(at tree.Value, p *tree.Path) bool {
	for ; p != nil && p.Quals&tree.Const != 0; p = p.Parent {
		if p.Type.Class != nil && r.isUnfinished(at.Along(p, p.Start(at))) {
			return false
		}
		if p.Type.IsConst() {
			return true
		}
	}
	return false
}

// checkObject checks that a member function can be called on the object at. [basic.life], [class.mfct.non-static]
func (r *run) checkObject(at tree.Value, pos source.Pos) {
	o := at.Object
	switch {
	case o == nil:
		r.tolerate(pos, "a member function is called on a null pointer")
	case at.IsPastEnd():
		r.tolerate(pos, "a member function is called on what is past the end of an object")
	case o.Dead:
		r.exists(at, 0, pos)
	case o.Epoch == r.epoch || o.Active != nil:
		p := r.paths.Of(at)
		if p != nil && p.InUnion {
			if r.runsLibrary() {
				return // std::variant asks an inactive member for its address
			}
			r.checkActive(at, p, "a call on", pos)
		}
		if p != nil && r.isAbsent(at, p) {
			r.fail(pos, "a member function is called on an object outside its lifetime")
		}
	}
}

// checkReferent checks what a reference is about to be bound to. [dcl.ref]
func (r *run) checkReferent(at tree.Value, pos source.Pos) {
	if at.IsZero() {
		r.tolerateAsNVCC(pos, "a reference cannot be bound to a dereferenced null pointer", nil)
	}
}
