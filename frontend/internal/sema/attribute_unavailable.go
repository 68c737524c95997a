package sema

import (
	"iter"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// This file has the attribute unavailable on a class or an enumeration. A function or variable has it in its Marks.

func (c *Checker) noteUnavailableType(d tree.Decl, attrs iter.Seq[*syntax.Attr]) {
	if hasAttr(attrs, "unavailable") {
		c.attributeState.unavailable = append(c.attributeState.unavailable, d)
	}
}

// checkTypeAvailable refuses a declaration whose specifiers name such a type t, unless it stands within that type or
// is unavailable too.
func (c *Checker) checkTypeAvailable(d *declarator, t *tree.Type) {
	_, isNamed := d.specs.Type.(*syntax.NamedType)
	inUnavailable := d.hasAttr("unavailable") || c.fn != nil && c.fn.Marks&tree.Unavailable != 0
	if !isNamed || inUnavailable {
		return
	}
	for _, tag := range c.attributeState.unavailable {
		if namedType(tag) == t.Unqual && !encloses(tag, c.scope.owner) {
			c.errorf(d.specs.Type.Pos(), "%s is unavailable", tag).declaredHere(tag)
		}
	}
}
