package eval

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// The bytes of an object are Absent until it is initialized, and again once it is destroyed. [basic.life]

// unfinished is an object of a class that is being constructed or destroyed. [class.cdtor]
type unfinished struct {
	at    tree.Value
	class *tree.Class
	// isInBases says that its bases are being worked on, so that it is not yet, or no longer, of its own class.
	isInBases bool
}

// beginWork notes that the object at is unfinished, and returns its index for endWork.
func (r *run) beginWork(at tree.Value, class *tree.Class) int {
	r.unfinished = append(r.unfinished, unfinished{at: at, class: class})
	return len(r.unfinished) - 1
}

func (r *run) endWork(index int) { r.unfinished = r.unfinished[:index] }

func (r *run) isUnfinished(at tree.Value) bool {
	for _, u := range slices.Backward(r.unfinished) {
		if u.at == at {
			return true
		}
	}
	return false
}

// ownSize returns how many bytes belong to the subobject that p leads to, and to no neighbour.
func ownSize(p *tree.Path) int64 {
	mayOverlap := p.Kind == tree.BasePath || p.Field != nil && p.Field.NoUniqueAddress
	if mayOverlap {
		return dataSize(p.Type)
	}
	return p.Type.Size()
}

// sizeAt is ownSize for the object of type t at an address.
func (r *run) sizeAt(at tree.Value, t *tree.Type) int64 {
	if p := r.paths.Of(at); p != nil && p.Type.Class != nil && p.Type.Class == t.Class {
		return ownSize(p)
	}
	return dataSize(t)
}

// isAbsent reports whether the life of the object at has not begun, or has ended.
func (r *run) isAbsent(at tree.Value, p *tree.Path) bool {
	if !at.Object.IsAll(tree.Absent, at.Int(), ownSize(p)) {
		return false
	}
	return !r.isUnfinished(at)
}

// beginLife follows the initialization of the object of type t at an address. The bytes that have been given no value,
// its padding among them, now belong to an object.
func (r *run) beginLife(at tree.Value, t *tree.Type) {
	o := at.Object
	if r.failure != nil || len(o.Gaps) == 0 {
		return
	}
	isAbsent := func(gap tree.Gap) bool { return gap.State == tree.Absent }
	for start, end := at.Int(), at.Int()+r.sizeAt(at, t); start < end; {
		gaps := o.GapsIn(start, end-start)
		i := slices.IndexFunc(gaps, isAbsent)
		if i < 0 {
			return
		}
		first := max(gaps[i].Start, start)
		start = min(gaps[i].End, end)
		o.Mark(tree.Indeterminate, first, start-first)
	}
}

// destructorOf returns the destructor that an object of type t needs, or nil. No code need have named it so far, as
// when the object is deleted through a base.
func (r *run) destructorOf(t *tree.Type) *tree.Func {
	class := t.Innermost().Class
	switch {
	case class == nil || class.TrivialDestructor:
		return nil
	case class.Destructor != nil:
		return class.Destructor
	}
	return r.definitions.Destructor(class)
}

// end destroys a complete object, and takes its storage away.
func (r *run) end(o *tree.Object, pos source.Pos) {
	if r.destructorOf(o.Type) != nil && r.failure == nil {
		r.destroy(tree.Value{Object: o}, o.Type, pos)
	}
	o.Dead = true
}

// destroy runs the destructor of the object of type t at an address, if it has one, and ends its life. [class.dtor]
func (r *run) destroy(at tree.Value, t *tree.Type, pos source.Pos) {
	if !r.isOwn(at, 0, pos) {
		return
	}
	p := r.paths.Of(at)
	if p == nil {
		r.fail(pos, "the object that is destroyed is not known at compile time")
		return
	}
	r.checkActive(at, p, "destruction of", pos)
	destructor := r.destructorOf(t)
	switch {
	case r.isUnfinished(at):
		r.fail(pos, "an object is destroyed while it is being constructed or destroyed")
	case r.isAbsent(at, p):
		r.fail(pos, "an object is destroyed outside its lifetime")
	case destructor != nil && t.Kind == tree.Array:
		first := r.firstElement(at, pos)
		for i := t.Len - 1; i >= 0 && r.step(pos); i-- {
			r.destroy(moved(first, i*t.Elem.Size()), t.Elem, pos)
		}
	case destructor != nil:
		r.invoke(destructor, at, nil, false, tree.Value{}, pos)
	}
	if r.failure != nil {
		return
	}
	if p.IsUnionMember() {
		// That leaves the union with no active member.
		union := p.Parent.Type
		at.Object.Reset(tree.Indeterminate, union, p.Parent.Start(at), union.Size())
		return
	}
	at.Object.Reset(tree.Absent, t, at.Int(), ownSize(p))
}

// destroyParts is what a destructor does after its body. work is the index of its object among the unfinished.
func (r *run) destroyParts(at tree.Value, class *tree.Class, work int, pos source.Pos) {
	if class.IsUnion() {
		return
	}
	for _, f := range slices.Backward(class.Fields) {
		isAnonymous := f.Name == 0 && class.CallOperator == nil
		if r.destructorOf(f.Type) != nil && !isAnonymous {
			r.destroy(r.member(at, f, pos), f.Type, pos)
		}
	}
	r.unfinished[work].isInBases = true
	for _, base := range slices.Backward(class.Bases) {
		if r.destructorOf(base.Class.Type) != nil {
			r.destroy(r.asClass(at, base.Class, base.Offset, pos), base.Class.Type, pos)
		}
	}
}

// tryDestruction destroys a constant to see whether that is a constant expression, and then puts it back.
func (r *run) tryDestruction(o *tree.Object, pos source.Pos) {
	if !o.Type.IsConst() {
		r.fail(pos, "the destructor of a temporary that is not const must run with the program")
		return
	}
	saved := *o
	o.Bytes = slices.Clone(o.Bytes)
	o.Relocs = slices.Clone(o.Relocs)
	o.Gaps = slices.Clone(o.Gaps)
	o.Active = slices.Clone(o.Active)
	o.Epoch = r.epoch
	r.dying = o
	r.destroy(tree.Value{Object: o}, o.Type, pos)
	*o = saved
}
