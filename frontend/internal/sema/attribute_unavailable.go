package sema

import (
	"iter"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file refuses the use of what has the attribute unavailable, except in something that has it too.
// A function or variable has it in its Marks. Types, fields and enumerators are kept in a set.

func (c *Checker) noteUnavailable(d tree.Decl, attrs iter.Seq[*syntax.Attr]) {
	if !hasAttr(attrs, "unavailable") {
		return
	}
	if c.attributeState.unavailable == nil {
		c.attributeState.unavailable = map[tree.Decl]bool{}
	}
	c.attributeState.unavailable[d] = true
}

// checkAvailable checks the use of a function or variable.
func (c *Checker) checkAvailable(d tree.Decl, pos source.Pos) {
	if tree.SymbolOf(d).Marks&tree.Unavailable != 0 {
		c.refuseUnavailable(d, pos)
	}
}

// checkNameAvailable checks the use of a type, field or enumerator.
func (c *Checker) checkNameAvailable(d tree.Decl, pos source.Pos) {
	if c.attributeState.unavailable != nil && c.attributeState.unavailable[d] {
		c.refuseUnavailable(d, pos)
	}
}

func (c *Checker) refuseUnavailable(d tree.Decl, pos source.Pos) {
	isMarked := func(f *tree.Func) bool { return f != nil && f.Marks&tree.Unavailable != 0 }
	if c.attributeState.inUnavailable || isMarked(c.signatureOf) || c.fn != nil && isMarked(c.fn.Func) {
		return
	}
	for around := c.scope.owner; around != nil; around = around.Info().Parent {
		if c.attributeState.unavailable[around] {
			return
		}
	}
	c.errorf(pos, "%s is unavailable", d).declaredHere(d)
}

// enterDeclaration notes whether d declares something unavailable, and returns a function that undoes that.
func (c *Checker) enterDeclaration(d *syntax.SimpleDecl) (leave func()) {
	was := c.attributeState.inUnavailable
	c.attributeState.inUnavailable = was || slices.ContainsFunc(d.Items, func(item *syntax.Item) bool {
		return hasAttr(attrsOf(&d.Specifiers, &item.Declarator), "unavailable")
	})
	return func() { c.attributeState.inUnavailable = was }
}
