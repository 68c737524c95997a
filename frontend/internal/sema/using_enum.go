package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// usingEnum brings all the enumerators of an enumeration into the current scope. [enum.udecl]
//
//	using enum Axis;  // as "using Axis::x, Axis::y;"
func (c *Checker) usingEnum(d *syntax.UsingEnum) {
	t := c.typeNamed(d.Name, true)
	switch {
	case t.Enum == nil:
		c.errorf(d.Pos(), "%s is not an enumeration", t)
	case !t.Enum.Defined:
		c.errorf(d.Pos(), "%s has no enumerators yet", t).declaredHere(t.Enum)
	default:
		for _, e := range c.enums[t.Enum.ID].names.All {
			if enumerator, ok := e.decl.(*tree.Enumerator); ok {
				c.useEnumerator(enumerator, d.Pos())
			}
		}
	}
}

// useEnumerator declares an enumerator in the current scope. Unlike other members, it can be brought anywhere.
// [namespace.udecl]
func (c *Checker) useEnumerator(enumerator *tree.Enumerator, pos source.Pos) {
	name := enumerator.Name
	for e := c.declared(c.scope, name); e != nil; e = e.next {
		switch {
		case e.decl == enumerator && c.scope.kind != classScope:
			return
		case c.canRedeclare(e) && !mayShareName(e.decl, enumerator) && !c.yieldsToUser(e.decl):
			c.errorf(pos, "enumerator %s conflicts with a name that is already in this scope", name).previously(e.decl)
			return
		}
	}
	c.addAs(c.scope, name, enumerator, true)
}
