package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// areLayoutCompatible reports whether two types have the same representation, member by member. [basic.types.general]
func (c *Checker) areLayoutCompatible(a, b *tree.Type, pos source.Pos) bool {
	const incomplete = "incomplete type %s used in type trait expression"
	for _, t := range [...]*tree.Type{a, b} {
		if t.Class != nil && !c.complete(t, pos, incomplete) {
			return false
		}
	}
	switch {
	case a.Unqual == b.Unqual:
		return true
	case a.Enum != nil && b.Enum != nil:
		return a.Enum.Underlying == b.Enum.Underlying
	case a.Class == nil || b.Class == nil || a.Class.IsUnion() != b.Class.IsUnion():
		return false
	case !c.isStandardLayout(a.Class) || !c.isStandardLayout(b.Class):
		return false
	}
	areAlike := func(f, g *tree.Field) bool {
		sameForm := f.IsBitField == g.IsBitField && f.Width == g.Width && f.NoUniqueAddress == g.NoUniqueAddress
		sameAlignment := a.Class.IsUnion() || f.Alignment == g.Alignment
		return sameForm && sameAlignment && c.areLayoutCompatible(f.Type, g.Type, pos)
	}
	these, those := dataFields(a.Class), dataFields(b.Class)
	if !a.Class.IsUnion() {
		return slices.EqualFunc(these, those, areAlike)
	}
	// The members of unions pair up in any order.
	those = slices.Clone(those)
	for _, f := range these {
		i := slices.IndexFunc(those, func(g *tree.Field) bool { return areAlike(f, g) })
		if i < 0 {
			return false
		}
		those = slices.Delete(those, i, i+1)
	}
	return len(those) == 0
}

// dataFields returns the fields of a standard-layout class, which are all its own or all those of one base.
func dataFields(class *tree.Class) []*tree.Field {
	for _, base := range class.Bases {
		if fields := dataFields(base.Class); fields != nil {
			return fields
		}
	}
	return class.Fields
}

// isInterconvertibleBase reports whether every object of a class has the address of its base. [meta.rel]
func (c *Checker) isInterconvertibleBase(base, derived *tree.Type, pos source.Pos) bool {
	switch {
	case base.Class == nil || derived.Class == nil || base.Class.IsUnion() || derived.Class.IsUnion():
		return false
	case base.Class == derived.Class:
		return true
	case !c.complete(derived, pos, "incomplete type %s used in type trait expression"):
		return false
	}
	return c.isStandardLayout(derived.Class) && len(derived.Class.Subobjects(base.Class)) == 1
}

// bindsToTemporary reports whether a reference would dangle if it were initialized from x, as a
// "const long&" does from an int. [meta.unary.prop]
func (c *Checker) bindsToTemporary(reference, from *tree.Type, direct bool, pos source.Pos) bool {
	if !reference.IsReference() || from.Kind == tree.Void {
		return false
	}
	defer c.leave(c.enter(c.global.view(c.order)))
	in := directly(pos, imagined(from, pos))
	in.direct = direct
	var x tree.Expr
	if !c.succeeds(func() { x = c.initialize(reference, in, "a value") }) {
		return false
	}
	if base, ok := x.(*tree.BaseCast); ok {
		x = base.X
	}
	return isTemporary(x)
}
