package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has what [expr.const] asks of the result: all of it has a value, and its pointers outlive the evaluation.

func (r *run) checkResult(o *tree.Object, t *tree.Type, pos source.Pos) {
	r.checkContents(o, t, pos, 0)
}

func (r *run) checkContents(o *tree.Object, t *tree.Type, pos source.Pos, depth int) {
	if r.failure != nil || r.droppedAt != 0 {
		return
	}
	switch field, found := uninitializedPart(o, 0, t, nil); {
	case found && field != nil && field.Name != 0:
		r.tolerateOn(pos, "the member '%s' is not initialized", field)
	case found:
		r.tolerate(pos, "a part of the object is not initialized")
	}
	for _, reloc := range o.Relocs {
		r.checkPointer(reloc.Value, pos, depth)
	}
}

// uninitializedPart looks for a scalar without a value in the subobject of type t at an offset, which is or lies in
// the field around. It returns the innermost field that holds the scalar, if any does.
func uninitializedPart(o *tree.Object, offset int64, t *tree.Type, around *tree.Field) (*tree.Field, bool) {
	size := t.Size()
	if around != nil && around.IsBitField {
		offset, size = bytesOfBits(offset, around)
	}
	switch {
	case len(o.GapsIn(offset, size)) == 0 || t.Kind == tree.NullPtr || isEmptyClass(t.Innermost()):
		return nil, false
	case t.Kind == tree.Array:
		for i := range t.Len {
			if field, found := uninitializedPart(o, offset+i*t.Elem.Size(), t.Elem, around); found {
				return field, true
			}
		}
		return nil, false
	case t.Kind != tree.Record:
		return around, true
	}
	for _, base := range t.Class.Bases {
		if field, found := uninitializedPart(o, offset+base.Offset, base.Class.Type, nil); found {
			return field, true
		}
	}
	for _, f := range t.Class.Fields {
		if f.IsPadding() || t.Class.IsUnion() && f != o.ActiveMemberOf(t.Class, offset) {
			continue
		}
		if field, found := uninitializedPart(o, offset+f.Offset, f.Type, f); found {
			return field, true
		}
	}
	return nil, false
}

// checkPointer refuses an address that will not outlive the evaluation, or that the program cannot have.
func (r *run) checkPointer(v tree.Value, pos source.Pos, depth int) {
	o := v.Object
	if o == nil || o.IsString || r.failure != nil {
		return
	}
	const deepestChain = 64
	owner, isVar := o.Decl.(*tree.Var)
	function, isFunction := o.Decl.(*tree.Func)
	switch {
	case o.IsAllocated:
		r.fail(pos, "a pointer to memory that the evaluation has allocated is not a constant")
	case o.Decl == nil:
		r.fail(pos, "the address of a temporary or of an unknown object is not a constant")
	case isVar && owner.Storage == tree.Automatic:
		r.failOn(pos, "the address of the local variable '%s' is not a constant", owner)
	case isVar && owner.Roaming:
		r.failOn(pos, "the address of '%s' is known only when the program runs", owner)
	case isFunction && function.Immediate:
		r.failOn(pos, "the address of the consteval function '%s' is not a constant", function)
	case o.IsTemporary && o.Epoch == r.epoch && depth < deepestChain:
		r.checkContents(o, o.Type, pos, depth+1)
	}
}
