package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Exceptions and RTTI are checked but never emitted. Host headers are full of both, so on the host a use of either
// is an error only in code that is emitted.

// dynamicFeature is one of the two, as a diagnostic names it.
type dynamicFeature string

const (
	exceptions dynamicFeature = "exception handling"
)

// refuseDynamic reports the use of a keyword that needs such a feature.
func (c *Checker) refuseDynamic(pos source.Pos, keyword string, needs dynamicFeature) {
	if !c.Target.IsHost() {
		c.deviceErrorf(pos, "cannot use '%s' in device code", keyword)
		return
	}
	if !c.isUnevaluated() && !c.inSFINAE() {
		c.deferErrorf(pos, "'%s' needs %s, which gocc does not support", keyword, needs)
	}
}

// hostOnly is refuseDynamic for an expression. What it returns has a type and nothing else.
func (c *Checker) hostOnly(result tree.Typed, keyword string, needs dynamicFeature) tree.Expr {
	c.refuseDynamic(result.At, keyword, needs)
	return &tree.HostOnly{Typed: result}
}

// tryStatement checks the handlers but keeps only the block, since the statement is never emitted.
func (c *Checker) tryStatement(s *syntax.Try) {
	c.refuseDynamic(s.Pos(), "try", exceptions)
	c.emit(c.block(s.Body))
	for _, handler := range s.Handlers {
		c.nested(func() {
			c.declareCaught(handler.Param)
			c.block(handler.Body)
		})
	}
}

// declareCaught declares the variable of a handler, if it has one. p is nil for catch (...).
func (c *Checker) declareCaught(p *syntax.SimpleDecl) {
	if p == nil || len(p.Items) == 0 || p.Items[0].Name == nil {
		return
	}
	item := p.Items[0]
	t := c.declaratorType(c.specifiedType(&p.Specifiers), &item.Declarator, nil)
	c.add(c.scope, newVar(c.entity(item.Name.Ident, p.Pos()), t))
}
