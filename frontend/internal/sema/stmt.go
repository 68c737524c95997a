package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// nested runs check in a scope of its own, and returns the statements that it has added.
func (c *Checker) nested(check func()) *tree.Block {
	f := c.fn
	outer, live, labels := f.block, f.live, f.labelCount
	block := &tree.Block{}
	f.block = block
	s := c.push(blockScope)
	check()
	c.warnUnusedLocals(s, "unused-variable", "variable")
	c.pop(s)
	f.block, f.live, block.HasLabel = outer, live, f.labelCount > labels
	return block
}

func (c *Checker) block(b *syntax.Block) *tree.Block {
	c.noteFloatChanges(c.fn.Func, b.Float)
	block := c.nested(func() { c.statements(b.Stmts) })
	block.Float = b.Float
	return block
}

func (c *Checker) statements(list []syntax.Stmt) {
	for _, s := range list {
		c.statement(s)
	}
}

// subStatement checks the body of a selection or loop.
func (c *Checker) subStatement(s syntax.Stmt) *tree.Block {
	if b, ok := s.(*syntax.Block); ok {
		return c.block(b)
	}
	block := c.nested(func() { c.statement(s) })
	if marked, ok := s.(*syntax.Attributed); ok && hasAttr(eachAttr(marked.Attrs), "likely") {
		block.Likely = 1
	} else if ok && hasAttr(eachAttr(marked.Attrs), "unlikely") {
		block.Likely = -1
	}
	return block
}

func (c *Checker) statement(s syntax.Stmt) {
	c.Where = s.Pos()
	c.countSize(nodeSize)
	switch s := s.(type) {
	case *syntax.ExprStmt:
		if s.X != nil {
			x := c.expr(s.X)
			c.warnUnusedValue(s.X, x)
			c.emit(&tree.Eval{X: c.discarded(x)})
		}
	case *syntax.DeclStmt:
		if s.Decl != nil {
			c.declaration(s.Decl)
		}
	case *syntax.Block:
		c.emit(c.block(s))
	case *syntax.If:
		c.withPrelude(s.Init, s.Cond, func() { c.ifStatement(s) })
	case *syntax.Switch:
		c.withPrelude(s.Init, s.Cond, func() { c.switchStatement(s) })
	case *syntax.Loop:
		c.withPrelude(s.Init, s.Cond, func() { c.loop(s) })
	case *syntax.RangeFor:
		c.emit(c.nested(func() { c.rangeFor(s) }))
	case *syntax.Return:
		c.returnStatement(s)
	case *syntax.Jump:
		c.jump(s)
	case *syntax.Sequence:
		c.statements(s.Stmts)
	case *syntax.Case:
		c.caseLabel(s)
	case *syntax.Label:
		c.defineLabel(s)
	case *syntax.LocalLabels:
		c.localLabels(s)
	case *syntax.Attributed:
		c.checkAttributes(eachAttr(s.Attrs), onStatement)
		outer := c.atomics
		c.atomics = c.atomicAttributes(s, outer)
		c.statement(s.Stmt)
		c.atomics = outer
	case *syntax.Asm:
		c.asmStatement(s)
	case *syntax.Try:
		c.tryStatement(s)
	case *syntax.AmbiguousStmt:
		c.statement(c.chosenStmt(s))
	case *syntax.BadStmt:
		c.afterError = true
	}
}

// withPrelude gives a statement a scope if its header declares anything.
func (c *Checker) withPrelude(init syntax.Stmt, cond syntax.Condition, check func()) {
	if init == nil && cond.Decl == nil {
		check()
		return
	}
	c.emit(c.nested(func() {
		if c.scope.isHeader = !c.isC(); init != nil {
			c.statement(init)
		}
		check()
	}))
}

// conditionOperand declares the variable of a condition, if it has one.
func (c *Checker) conditionOperand(cond syntax.Condition) tree.Expr {
	if cond.Decl == nil {
		return c.expr(cond.X)
	}
	c.declaration(cond.Decl)
	if name := cond.Decl.Items[0].Name; name != nil {
		return c.nameExpr(name)
	}
	return c.badf(cond.Decl.Pos(), "a condition must declare one variable")
}

func (c *Checker) ifStatement(s *syntax.If) {
	if !c.deepen(s) {
		return
	}
	defer func() { c.effort.depth-- }()
	if s.Constexpr {
		c.ifConstexpr(s)
		return
	}
	result := &tree.If{Cond: c.condition(c.conditionOperand(s.Cond)), Then: c.subStatement(s.Then)}
	if s.Else != nil {
		result.Else = c.subStatement(s.Else)
	}
	c.emit(result)
}

// ifConstexpr checks the discarded branch only outside templates, and lets it use and return nothing. [stmt.if]
func (c *Checker) ifConstexpr(s *syntax.If) {
	v, ok := c.require(c.constantContext(func() tree.Expr { return c.condition(c.conditionOperand(s.Cond)) }), eval.Strict, "constexpr if condition")
	taken, discarded := s.Then, s.Else
	if v.IsZero() {
		taken, discarded = discarded, taken
	}
	if ok && taken != nil {
		c.emit(c.subStatement(taken))
	}
	if ok && discarded != nil && !c.inTemplate && c.fn.placeholder == nil {
		outer := c.fn.inDiscardedBranch
		c.fn.inDiscardedBranch = true
		c.constantContext(func() tree.Expr { c.subStatement(discarded); return nil })
		c.fn.inDiscardedBranch = outer
	}
}

func (c *Checker) loop(s *syntax.Loop) {
	loop := &tree.Loop{Keyword: s.Keyword, Hints: c.loopHints(s.Hints)}
	_, loop.HasVariable = s.Init.(*syntax.DeclStmt)
	if s.Keyword == token.Do {
		loop.Body = c.loopBody(func() *tree.Block { return c.subStatement(s.Body) })
	}
	if s.Cond.X != nil || s.Cond.Decl != nil {
		outer, setup := c.fn.block, &tree.Block{}
		c.fn.block = setup
		loop.Cond = c.condition(c.conditionOperand(s.Cond))
		c.fn.block, loop.Setup = outer, setup.Stmts
	}
	if s.Step != nil {
		loop.Step = c.discarded(c.expr(s.Step))
	}
	if loop.Body == nil {
		loop.Body = c.loopBody(func() *tree.Block { return c.subStatement(s.Body) })
	}
	c.emit(loop)
}

func (c *Checker) loopBody(check func() *tree.Block) *tree.Block {
	c.fn.loops++
	defer func() { c.fn.loops-- }()
	return check()
}

// rangeFor rewrites the loop as the standard does. [stmt.ranged]
func (c *Checker) rangeFor(s *syntax.RangeFor) {
	pos, auto := s.Range.Pos(), c.types.Unknown(tree.Auto, nil, nil, nil)
	whole := c.implicitVariable("__range", c.types.Reference(tree.RValueRef, auto), c.expr(s.Range), pos)
	use := func(v *tree.Var) tree.Expr { return c.variableRef(v, pos) }
	first, last := c.rangeEnds(use(whole), use(whole))
	begin, end := c.implicitVariable("__begin", auto, first, pos), c.implicitVariable("__end", auto, last, pos)
	loop := &tree.Loop{Keyword: token.For, HasVariable: true, Hints: c.loopHints(s.Hints), Cond: c.condition(c.binary(token.Ne, use(begin), use(end), pos))}
	loop.Step = c.discarded(c.unary(token.Inc, use(begin), false, pos))
	loop.Body = c.nested(func() {
		d, item := *s.Var, *s.Var.Items[0]
		element := &syntax.Unary{At: syntax.At(pos), Op: token.Star, X: &syntax.Ident{At: syntax.At(pos), Name: begin.Name}}
		item.Init, d.Items = &syntax.Initializer{At: item.At, Args: []syntax.Expr{element}}, []*syntax.Item{&item}
		c.add(c.scope, begin)
		c.declaration(&d)
		c.emit(c.loopBody(func() *tree.Block { return c.subStatement(s.Body) }))
	})
	c.emit(loop)
}

func (c *Checker) rangeEnds(x, again tree.Expr) (begin, end tree.Expr) {
	t, pos := x.Type(), x.Pos()
	first, last := c.Names.Intern("begin"), c.Names.Intern("end")
	switch {
	case isBad(x) || !c.complete(t, pos, "cannot use incomplete type %s as a range"):
		return c.bad(pos), c.bad(pos)
	case t.Kind == tree.Array:
		return c.value(x), c.binary(token.Plus, again, c.lengthOf(t, pos), pos)
	case t.Kind == tree.Record && c.lookupMember(t.Class, first, false, false).decl != nil && c.lookupMember(t.Class, last, false, false).decl != nil:
		return c.call(c.member(x, plainName(first, pos)), nil, pos), c.call(c.member(again, plainName(last, pos)), nil, pos)
	case !c.succeeds(func() { c.callByName(first, nil, pos, x) }):
		return c.badf(pos, "invalid range expression of type %s; no viable 'begin' function available", t), c.bad(pos)
	}
	return c.callByName(first, nil, pos, x), c.callByName(last, nil, pos, again)
}

func (c *Checker) statementExpr(e *syntax.StmtExpr) tree.Expr {
	if c.fn == nil {
		return c.badf(e.Pos(), "statement expression not allowed at file scope")
	}
	x := &tree.StmtExpr{Typed: prvalue(c.basic.void, e.Pos())}
	c.noteFloatChanges(c.fn.Func, e.Float)
	x.Body = c.nested(func() {
		stmts := e.Stmts
		for len(stmts) > 0 {
			c.statements(stmts[:len(stmts)-1])
			last := c.chosenStmt(stmts[len(stmts)-1])
			if labeled, ok := last.(*syntax.Sequence); ok {
				stmts = labeled.Stmts
				continue
			}
			if s, ok := last.(*syntax.ExprStmt); !ok || s.X == nil {
				c.statement(last)
			} else if x.Result = c.value(c.expr(s.X)); x.Result.Type().Kind == tree.Record {
				x.Result = c.implicit(x.Result.Type().Unqual, x.Result, "a value")
			}
			return
		}
	})
	x.Body.Float = e.Float
	if x.Result != nil {
		x.T = x.Result.Type()
	}
	return x
}
