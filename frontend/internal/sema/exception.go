package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// refuseDynamic reports a use of exceptions or RTTI. Host headers are full of both, so there it counts only in code that is emitted.
func (c *Checker) refuseDynamic(pos source.Pos, what string) {
	needs := "exception handling"
	if what == "'typeid'" || what == "'dynamic_cast'" {
		needs = "run-time type information (RTTI)"
	}
	if c.deviceErrorf(pos, "cannot use %s in device code", what); c.Target.IsHost() && !c.isUnevaluated() && !c.inSFINAE() {
		c.deferErrorf(pos, "%s needs %s, which gocc does not support", what, needs)
	}
}

func (c *Checker) hostOnly(t *tree.Type, category tree.Category, pos source.Pos, what string) tree.Expr {
	c.refuseDynamic(pos, what)
	return &tree.HostOnly{Typed: tree.Typed{T: t, At: pos, Cat: category}}
}

// tryStatement keeps only the block, since the statement is never emitted.
func (c *Checker) tryStatement(s *syntax.Try) {
	c.refuseDynamic(s.Pos(), "'try'")
	c.emit(c.block(s.Body))
	for _, handler := range s.Handlers {
		c.nested(func() {
			if p := handler.Param; p != nil && len(p.Items) > 0 && p.Items[0].Name != nil {
				t := c.declaratorType(c.specifiedType(&p.Specifiers), &p.Items[0].Declarator, nil)
				c.add(c.scope, &tree.Var{Symbol: tree.Symbol{Entity: c.entity(p.Items[0].Name.Ident, p.Pos()), Type: t}})
			}
			c.block(handler.Body)
		})
	}
}

func (c *Checker) typeInfo(operand *tree.Type, isObject bool, pos source.Pos) tree.Expr {
	c.refuseDynamic(pos, "'typeid'")
	if std := c.namespaceOf(c.lookupIn(c.global, c.words.std, true).decl); std != nil {
		if t := namedType(c.lookupIn(std, c.Names.Intern("type_info"), true).decl); t != nil {
			typed := lvalue(c.types.Qualified(t, tree.Const), pos)
			if operand = operand.NonReference().Unqual; c.Target.IsHost() || operand.Class != nil && operand.Class.Dynamic && isObject {
				return &tree.HostOnly{Typed: typed}
			}
			return &tree.VarRef{Typed: typed, Var: c.typeInfoOf(operand, typed.T, pos)}
		}
	}
	return c.badf(pos, "you need to include <typeinfo> before using the 'typeid' operator")
}

// typeInfoOf stands for the host's object in the device's pass, where host code may still need its address as a constant.
func (c *Checker) typeInfoOf(operand, t *tree.Type, pos source.Pos) *tree.Var {
	if c.typeInfos == nil {
		c.typeInfos = map[*tree.Type]*tree.Var{}
	}
	if c.typeInfos[operand] == nil {
		name := tree.Entity{Name: c.Names.Intern("typeid"), Pos: pos, Parent: c.global.owner}
		c.typeInfos[operand] = c.registerVar(&tree.Var{Symbol: tree.Symbol{Entity: name, Type: t}, Storage: tree.HostMemory})
	}
	return c.typeInfos[operand]
}
