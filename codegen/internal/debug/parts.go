package debug

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file describes the names that stand for parts of a variable which has no name itself.

// Part is such a name. Its offsets lead from the variable to it, as those of an ir.Home do.
type Part struct {
	Variable *ir.Description
	Offsets  []int64
}

// IsKnownByParts reports whether v is an anonymous union, or the whole of a structured binding.
func (d *Describer) IsKnownByParts(v *tree.Var) bool {
	return v.IsAnonymous || tree.BoundNames(d.unit.Names.Text(v.Name)) != nil
}

// Parts returns those of such a variable. A bit-field is left out, since it has no address.
func (d *Describer) Parts(v *tree.Var, scope *ir.Description) (parts []Part) {
	add := func(name string, t *tree.Type, typedef *tree.Alias, offset int64) {
		variable := &ir.Description{Tag: ir.TagLocal, Name: name, Scope: scope, Type: d.typ(t, typedef)}
		offsets := []int64{offset}
		if v.Type.IsReference() {
			offsets = []int64{0, offset}
		}
		parts = append(parts, Part{variable.At(d.sources.Locate(v.Pos)), offsets})
	}
	var addMembers func(class *tree.Class, offset int64)
	addMembers = func(class *tree.Class, offset int64) {
		for _, f := range class.Fields {
			if f.IsAnonymous() {
				addMembers(f.Type.Class, offset+f.Offset)
			} else if !f.IsBitField {
				add(d.unit.Names.Text(f.Name), f.Type, f.Typedef, offset+f.Offset)
			}
		}
	}

	t, names := v.Type.NonReference(), tree.BoundNames(d.unit.Names.Text(v.Name))
	switch {
	case v.IsAnonymous:
		addMembers(t.Class, 0)
	case v.IsTuple: // each of its names is a variable
	case t.Kind != tree.Record:
		for i, name := range names {
			add(name, t.Elem, nil, int64(i)*t.Elem.Size())
		}
	default:
		fields, offset := boundFields(t.Class)
		for i, f := range fields {
			if !f.IsBitField {
				add(names[i], f.Type, f.Typedef, offset+f.Offset)
			}
		}
	}
	return parts
}

// boundFields returns those that a structured binding names, and the offset of the one class that has them all.
// It returns none from a virtual base, which has no fixed offset. [dcl.struct.bind]
func boundFields(class *tree.Class) (fields []*tree.Field, offset int64) {
	fields = slices.DeleteFunc(slices.Clone(class.Fields), (*tree.Field).IsPadding)
	for _, base := range class.Bases {
		if len(fields) == 0 && !base.Virtual {
			fields, offset = boundFields(base.Class)
			offset += base.Offset
		}
	}
	return fields, offset
}
