package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// nested runs check in a scope of its own, and returns the statements that it has added.
func (c *Checker) nested(check func()) *tree.Block {
	f := c.fn
	outerBlock := f.block
	outerLive := f.live
	labelsBefore := f.labelCount
	block := &tree.Block{}
	f.block = block

	s := c.push(blockScope)
	check()
	c.warnUnusedVariables(s)
	c.pop(s)

	block.HasLabel = f.labelCount > labelsBefore
	f.block = outerBlock
	f.live = outerLive
	return block
}

func (c *Checker) block(b *syntax.Block) *tree.Block {
	c.noteFloatChanges(c.fn.Func, b.Float)
	block := c.nested(func() { c.statements(b.Stmts) })
	block.Float = b.Float
	block.Start = b.Pos()
	block.End = b.End
	return block
}

func (c *Checker) statements(list []syntax.Stmt) {
	for _, s := range list {
		c.statement(s)
	}
}

// subStatement checks the body of a selection or loop, which is a block even without braces. [stmt.select]
func (c *Checker) subStatement(s syntax.Stmt) *tree.Block {
	if b, ok := s.(*syntax.Block); ok {
		return c.block(b)
	}
	block := c.nested(func() { c.statement(s) })
	if marked, ok := s.(*syntax.Attributed); ok {
		switch attrs := eachAttr(marked.Attrs); {
		case hasAttr(attrs, "likely"):
			block.Likely = 1
		case hasAttr(attrs, "unlikely"):
			block.Likely = -1
		}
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
		c.withHeader(s.Init, s.Cond, func() { c.ifStatement(s) })
	case *syntax.Switch:
		c.withHeader(s.Init, s.Cond, func() { c.switchStatement(s) })
	case *syntax.Loop:
		c.withHeader(s.Init, s.Cond, func() { c.loop(s) })
	case *syntax.RangeFor:
		c.emit(c.nested(func() { c.rangeFor(s) }))
	case *syntax.Return:
		c.refuseInConstruct(s.Pos(), "'return'")
		c.returnStatement(s)
	case *syntax.CoReturn:
		c.refuseInConstruct(s.Pos(), "'co_return'")
		c.coReturn(s)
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
		c.checkFallthrough(s)
		outer := c.atomics
		c.atomics = c.atomicAttributes(s, outer)
		c.statement(s.Stmt)
		c.atomics = outer
	case *syntax.Asm:
		c.asmStatement(s)
	case *syntax.Try:
		c.tryStatement(s)
	case *syntax.Directive:
		c.directiveStatement(s)
	case *syntax.AmbiguousStmt:
		c.statement(c.chosenStmt(s))
	case *syntax.BadStmt:
		c.afterError = true
	}
}

// withHeader gives a statement a scope if its header declares anything, as in "if (int n = f(); n > 0)".
func (c *Checker) withHeader(init syntax.Stmt, cond syntax.Condition, check func()) {
	if init == nil && cond.Decl == nil {
		if c.isC() && c.Lang.Year >= 1999 {
			// An expression of C can declare a type, as sizeof(enum { A }) does. (C17 6.8.4)
			defer c.pop(c.push(blockScope))
		}
		check()
		return
	}
	c.emit(c.nested(func() {
		c.scope.isHeader = !c.isC()
		if init != nil {
			c.statement(init)
		}
		check()
	}))
}

// conditionOperand returns what a condition tests, and declares its variable if it has one.
func (c *Checker) conditionOperand(cond syntax.Condition) tree.Expr {
	if cond.Decl == nil {
		return c.expr(cond.X)
	}
	c.checkHeadSpecifiers(&cond.Decl.Specifiers, "a condition")
	c.declaration(cond.Decl)
	if name := cond.Decl.Items[0].Name; name != nil {
		if chunks := cond.Decl.Items[0].Chunks; len(chunks) > 0 && isArrayChunk(chunks[len(chunks)-1]) {
			return c.badf(name.Pos(), "a condition cannot declare an array")
		}
		return c.nameExpr(name)
	}
	return c.badf(cond.Decl.Pos(), "a condition must declare one variable")
}

func isArrayChunk(chunk syntax.Chunk) bool {
	_, isArray := chunk.(*syntax.ArrayChunk)
	return isArray
}

func (c *Checker) ifStatement(s *syntax.If) {
	if !c.deepen(s) {
		return
	}
	defer func() { c.effort.depth-- }()
	if s.IsConsteval() {
		c.ifConsteval(s)
		return
	}
	if s.Constexpr {
		c.ifConstexpr(s)
		return
	}
	result := &tree.If{Cond: c.condition(c.conditionOperand(s.Cond))}
	result.Then = c.subStatement(s.Then)
	if s.Else != nil {
		result.Else = c.elseBranch(s.Else)
	}
	c.emit(result)
}

// elseBranch keeps the empty scopes of a long chain of "else if" from slowing down every lookup in it.
func (c *Checker) elseBranch(s syntax.Stmt) *tree.Block {
	inner := c.scope
	if _, isChain := s.(*syntax.If); isChain {
		for c.scope.isPlainBlock() && c.scope.isEmpty() && c.scope.parent.isPlainBlock() {
			c.scope = c.scope.parent
		}
	}
	block := c.subStatement(s)
	c.scope = inner
	return block
}

// ifConstexpr checks the discarded branch only outside templates, and lets it use and return nothing. [stmt.if]
func (c *Checker) ifConstexpr(s *syntax.If) {
	cond := c.constantContext(func() tree.Expr { return c.condition(c.conditionOperand(s.Cond)) })
	value, ok := c.require(cond, eval.Strict, "constexpr if condition")
	if !ok {
		return
	}
	taken, discarded := s.Then, s.Else
	if value.IsZero() {
		taken, discarded = discarded, taken
	}
	if taken != nil {
		c.emit(c.constexprBranch(taken))
	}
	if discarded != nil && c.inTemplate {
		c.walkOwnBody()
	}
	if discarded == nil || c.inTemplate {
		return
	}
	outer := c.fn.inDiscardedBranch
	c.fn.inDiscardedBranch = true
	c.constantContext(func() tree.Expr {
		c.constexprBranch(discarded)
		return nil
	})
	c.fn.inDiscardedBranch = outer
}

// constexprBranch checks an arm of "if constexpr", which no jump may enter.
func (c *Checker) constexprBranch(s syntax.Stmt) *tree.Block {
	outer := c.fn.live
	c.guardScope(s.Pos(), c.basic.void, "jump enters a branch of 'if constexpr'")
	block := c.subStatement(s)
	c.fn.live = outer
	return block
}

// loop checks a while, do or for statement, its parts in the order in which they are written. [stmt.iter]
func (c *Checker) loop(s *syntax.Loop) {
	loop := &tree.Loop{Keyword: s.Keyword, Hints: c.loopHints(s.Hints)}
	_, loop.HasVariable = s.Init.(*syntax.DeclStmt)
	if s.Keyword == token.Do {
		loop.Body = c.loopBody(s.Body)
	}
	if s.Cond.X != nil || s.Cond.Decl != nil {
		// The variable of a condition is declared anew in each round.
		outer := c.fn.block
		setup := &tree.Block{}
		c.fn.block = setup
		loop.Cond = c.condition(c.conditionOperand(s.Cond))
		loop.Setup = setup.Stmts
		c.fn.block = outer
	}
	if s.Step != nil {
		loop.Step = c.discarded(c.expr(s.Step))
	}
	if s.Keyword != token.Do {
		loop.Body = c.loopBody(s.Body)
	}
	c.emit(loop)
}

func (c *Checker) loopBody(s syntax.Stmt) *tree.Block {
	c.fn.loops++
	block := c.subStatement(s)
	c.fn.loops--
	return block
}

// rangeFor rewrites "for (decl : range) body" as the standard does. [stmt.ranged]
//
//	auto &&__range = range;
//	auto __begin = begin(__range);
//	auto __end = end(__range);
//	for (; __begin != __end; ++__begin) { decl = *__begin; body }
func (c *Checker) rangeFor(s *syntax.RangeFor) {
	pos := s.Range.Pos()
	ref := func(v *tree.Var) tree.Expr { return c.variableRef(v, pos) }
	begin, end := c.declareRange(s)

	loop := &tree.Loop{Keyword: token.For, HasVariable: true, Hints: c.loopHints(s.Hints)}
	loop.Cond = c.condition(c.binary(token.Ne, ref(begin), ref(end), pos))
	loop.Step = c.discarded(c.unary(token.Inc, ref(begin), false, pos))
	loop.Body = c.nested(func() {
		c.declareElement(s.Var, begin, pos)
		c.emit(c.loopBody(s.Body))
	})
	c.emit(loop)
}

// declareRange evaluates the range of a loop, and returns the variables for its two ends.
func (c *Checker) declareRange(s *syntax.RangeFor) (begin, end *tree.Var) {
	pos := s.Range.Pos()
	auto := c.types.Unknown(tree.Auto, nil, nil, nil)
	whole := c.implicitVariable("__range", c.types.Reference(tree.RValueRef, auto), c.expr(s.Range), pos)
	first, last := c.rangeEnds(c.variableRef(whole, pos), c.variableRef(whole, pos))
	begin = c.implicitVariable("__begin", auto, first, pos)
	end = c.implicitVariable("__end", auto, last, pos)
	return begin, end
}

// declareElement checks "decl = *iterator;" at the start of a round.
func (c *Checker) declareElement(decl *syntax.SimpleDecl, iterator *tree.Var, pos source.Pos) {
	at := syntax.At(pos)
	element := &syntax.Unary{At: at, Op: token.Star, X: &syntax.Ident{At: at, Name: iterator.Name}}
	c.scope.isHeader = true
	c.add(c.scope, iterator)
	c.checkHeadSpecifiers(&decl.Specifiers, "a range-based for")
	c.declaration(initializedBy(decl, element))
}

// initializedBy returns a copy of the declaration of one variable, with "= x" added.
func initializedBy(d *syntax.SimpleDecl, x syntax.Expr) *syntax.SimpleDecl {
	item := *d.Items[0]
	item.Init = &syntax.Initializer{At: item.At, Args: []syntax.Expr{x}}
	copied := *d
	copied.Items = []*syntax.Item{&item}
	return &copied
}

// rangeEnds returns where a range begins and ends. x and again both refer to it, since no node may be used twice.
func (c *Checker) rangeEnds(x, again tree.Expr) (begin, end tree.Expr) {
	t, pos := x.Type(), x.Pos()
	beginName, endName := c.Names.Intern("begin"), c.Names.Intern("end")
	hasMember := func(name token.Name) bool { return c.lookupMember(t.Class, name, false, false).decl != nil }
	switch {
	case isBad(x) || !c.complete(t, pos, "cannot use incomplete type %s as a range"):
		return c.bad(pos), c.bad(pos)
	case t.Kind == tree.Array:
		return c.value(x), c.binary(token.Plus, again, c.lengthOf(t, pos), pos)
	case t.Kind == tree.Record && hasMember(beginName) && hasMember(endName):
		begin = c.call(c.member(x, plainName(beginName, pos)), nil, pos)
		end = c.call(c.member(again, plainName(endName, pos)), nil, pos)
		return begin, end
	case !c.succeeds(func() { c.callByName(beginName, nil, pos, x) }):
		c.errorf(pos, "invalid range expression of type %s; no viable 'begin' function available", t)
		return c.bad(pos), c.bad(pos)
	}
	return c.callByName(beginName, nil, pos, x), c.callByName(endName, nil, pos, again)
}

// statementExpr checks GNU's ({ ...; x; }).
func (c *Checker) statementExpr(e *syntax.StmtExpr) tree.Expr {
	if c.fn == nil {
		return c.badf(e.Pos(), "statement expression not allowed at file scope")
	}
	x := &tree.StmtExpr{Typed: prvalue(c.basic.void, e.Pos())}
	c.noteFloatChanges(c.fn.Func, e.Float)
	x.Body = c.nested(func() {
		c.guardScope(e.Pos(), c.basic.void, "jump enters a statement expression")
		x.Result = c.statementsWithValue(e.Stmts)
	})
	x.Body.Float = e.Float
	if x.Result != nil {
		x.T = x.Result.Type()
	}
	return x
}

// statementsWithValue checks a list of statements. If the last is an expression, it returns that in place of
// adding it to the block.
func (c *Checker) statementsWithValue(list []syntax.Stmt) tree.Expr {
	if len(list) == 0 {
		return nil
	}
	c.statements(list[:len(list)-1])
	last := c.chosenStmt(list[len(list)-1])
	if labeled, ok := last.(*syntax.Sequence); ok {
		return c.statementsWithValue(labeled.Stmts)
	}
	s, isExpr := last.(*syntax.ExprStmt)
	if !isExpr || s.X == nil {
		c.statement(last)
		return nil
	}
	x := c.value(c.expr(s.X))
	if x.Type().Kind == tree.Record {
		// It is copied before the block's variables end.
		return c.implicit(x.Type().Unqual, x, "a value")
	}
	return x
}
