package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file keeps and answers what only debug information needs. With Declared it implements tree.Outline.

// noteTypedef remembers what the name of a type has just been found to mean. The type itself forgets its typedefs.
func (c *Checker) noteTypedef(n *syntax.Name, d tree.Decl) {
	if c.typedefs != nil {
		c.typedefs[n], _ = d.(*tree.Alias)
	}
}

// typedefIn returns the one that some specifiers named when they were last checked, or nil.
func (c *Checker) typedefIn(spec syntax.TypeSpec) *tree.Alias {
	if named, isNamed := spec.(*syntax.NamedType); isNamed && c.typedefs != nil {
		return c.typedefs[named.Name]
	}
	return nil
}

// Members implements tree.Outline.
func (c *Checker) Members(class *tree.Class) (members []tree.Decl) {
	for _, newest := range c.class(class).scope.names.All {
		for e := newest; e != nil; e = e.next {
			if !e.imported && e.decl.Info().Owner() == class && c.isSettledMember(e.decl) {
				members = append(members, e.decl)
			}
		}
	}
	slices.SortStableFunc(members, func(a, b tree.Decl) int {
		return cmp.Or(cmp.Compare(a.Info().Order, b.Info().Order), cmp.Compare(a.Info().Pos, b.Info().Pos))
	})
	return members
}

func (c *Checker) isSettledMember(d tree.Decl) bool {
	isKnown := func(t *tree.Type) bool { return !d.Info().Invalid && !t.Dependent && placeholderIn(t) == nil }
	switch d := d.(type) {
	case *tree.Var:
		return isKnown(d.Type)
	case *tree.Func:
		return isKnown(d.Type.Elem) && !d.Type.Dependent && !d.Deleted && !c.function(d).isImplicit()
	}
	return false
}

// ParameterNames implements tree.Outline.
func (c *Checker) ParameterNames(t *tree.Template) (names []token.Name) {
	for _, param := range c.template(t).params {
		names = append(names, param.Name)
	}
	return names
}
