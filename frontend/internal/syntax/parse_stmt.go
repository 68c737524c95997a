package syntax

import "gocc/internal/core/token"

// block: { local-labels* statement* }
func (p *Parser) block() *Block {
	b := &Block{At: p.here()}
	p.lastBlock = p.index
	defer p.leave(p.push(blockScope))
	outer := p.open(token.LBrace)
	b.Float = p.pragmas.Float(p.index)
	for p.at(token.Label) {
		b.Stmts = append(b.Stmts, p.localLabels())
	}
	for !p.at(token.RBrace) && !p.at(token.EOF) && !p.diags.Stopped() {
		start := p.mark()
		s := p.statement()
		if p.failed && p.trials == 0 {
			s = &BadStmt{At: At(start.tok.Pos)}
			p.recover(start)
		}
		b.Stmts = append(b.Stmts, s)
	}
	b.End = p.tok.Pos
	p.close(token.RBrace, outer)
	return b
}

// local-labels: __label__ identifier, ... ;
func (p *Parser) localLabels() Stmt {
	labels := &LocalLabels{At: At(p.advance().Pos)}
	for more := true; more; more = p.accept(token.Comma) {
		labels.Names = append(labels.Names, p.expect(token.Ident).Name)
	}
	p.expectSemicolon("label declaration")
	return labels
}

// subStatement is the body of a selection or loop, which has a scope of its own.
func (p *Parser) subStatement() Stmt {
	if p.at(token.LBrace) {
		return p.statement()
	}
	defer p.leave(p.push(blockScope))
	return p.statement()
}

// statement returns all the readings of a statement.
func (p *Parser) statement() Stmt {
	at := p.here()
	s, readings := withReadings(p, (*Parser).statementReading)
	if readings != nil {
		return &AmbiguousStmt{At: at, Readings: readings}
	}
	return s
}

// statement: loop-pragma* attributes bare-statement
func (p *Parser) statementReading() Stmt {
	p.descend()
	defer p.ascend()
	var hints []LoopHint
	if p.tok.Flags&token.AfterPragma != 0 {
		hints = p.loopHints()
	}
	if p.at(token.Hash) {
		hints = append(hints, p.expandedPragma()...)
	}
	if p.atAttribute() && !p.attributesStartDeclaration() {
		return &Attributed{At: p.here(), Attrs: p.attributes(nil), Stmt: p.bareStatement(hints)}
	}
	return p.bareStatement(hints)
}

func (p *Parser) attributesStartDeclaration() bool {
	return p.lookahead(func() bool {
		p.attributes(nil)
		return p.startsDeclaration()
	})
}

// bare-statement: block | if | switch | while | for | jump | return | try | asm |
// labeled-statement | simple-statement
func (p *Parser) bareStatement(hints []LoopHint) Stmt {
	at := p.here()
	kind := p.tok.Kind
	if hints != nil && !p.atLoop() && p.trials == 0 && !p.failed {
		p.diags.Warnf(hints[0].Pos(), "ignored-pragmas",
			"the pragma is ignored, because no for, while or do loop follows it")
	}
	switch kind {
	case token.LBrace:
		return p.block()
	case token.If:
		return p.ifStatement()
	case token.Switch:
		defer p.leave(p.push(blockScope))
		s := &Switch{At: At(p.advance().Pos)}
		s.Init, s.Cond = p.selectionHead()
		s.Body = p.subStatement()
		return s
	case token.While, token.Do:
		return p.whileStatement(hints)
	case token.For:
		return p.forStatement(hints)
	case token.Break, token.Continue, token.Goto:
		jump := &Jump{At: at, Keyword: p.advance().Kind}
		if kind == token.Goto && p.at(token.Star) {
			p.advance()
			jump.Target = p.expression()
		} else if kind == token.Goto {
			jump.Label = p.expect(token.Ident).Name
		}
		p.expectSemicolon(kind.String() + " statement")
		return jump
	case token.Return:
		ret := &Return{At: At(p.advance().Pos)}
		if !p.at(token.Semicolon) {
			ret.X = p.commaTail(p.initializerClause())
		}
		p.expectSemicolon("return statement")
		return ret
	case token.CoReturn:
		return p.coroutineReturn()
	case token.OpenMP:
		return p.directive()
	case token.Try:
		return p.tryStatement()
	case token.Asm:
		return p.asmStatement()
	case token.Label:
		p.fail("'__label__' must stand at the start of a block")
	}
	if p.atLabel() {
		return p.labeledStatement()
	}
	return p.simpleStatement()
}

func (p *Parser) atLoop() bool { return p.at(token.For) || p.at(token.While) || p.at(token.Do) }

// simple-statement: declaration | expression? ;
func (p *Parser) simpleStatement() Stmt {
	for p.at(token.Extension) {
		p.advance()
	}
	if p.startsDeclaration() {
		at := p.here()
		if d := p.declaration(); d != nil {
			return &DeclStmt{Decl: d}
		}
		return &ExprStmt{At: at}
	}
	s := &ExprStmt{At: p.here()}
	if p.atWord("co_return") || p.atWord("co_yield") || p.atWord("co_await") {
		p.fail("coroutines need -std=c++20")
	}
	if !p.at(token.Semicolon) {
		s.X = p.expression()
	}
	p.expectSemicolon("expression")
	return s
}

// startsDeclaration settles the ambiguity of [stmt.ambig]: what can be a declaration is one.
//
//	T(a) = 1;     // declares a
//	T(a)->m = 1;  // an expression
func (p *Parser) startsDeclaration() bool {
	switch p.tok.Kind {
	case token.Using, token.StaticAssert, token.Namespace, token.Template:
		return true
	}
	certain := p.startsType()
	if certain == no {
		return p.atAttribute()
	}
	if !p.startsExpression() {
		return true
	}
	isOneWord := p.peek(1) == token.Ident && !p.at(token.ColonColon) && !p.at(token.Typename)
	if certain == yes && isOneWord {
		return true
	}
	isDeclaration := certain == yes
	p.wouldParse(func() {
		var specs Specifiers
		isTrait := p.at(token.Ident) && p.atTypeTrait()
		if p.atName() && !isTrait {
			p.name(anyName)
		} else {
			p.specifiers(&specs, false)
		}
		if p.failed {
			return
		}
		isCall := p.at(token.LParen) && certain == perhaps
		if isCall || p.at(token.LBrace) || p.at(token.Dot) {
			isDeclaration = false
		} else if p.at(token.LParen) || certain == perhaps {
			isDeclaration = p.readsAsVariable(specs.Type, certain)
		}
	})
	return isDeclaration
}

// readsAsVariable consumes what follows a type, and reports whether it is a whole declarator.
// spec is nil if the type is a name.
func (p *Parser) readsAsVariable(spec TypeSpec, isType certainty) bool {
	p.qualifiers()
	var d Declarator
	p.declarator(&d, namedDeclarator)
	p.rejectStrayArrow(spec, &d)
	if p.failed || !d.Name.IsPlain() {
		return false
	}
	// With a unknown, "a * b" multiplies if b is a variable.
	if isType != yes && p.isValue(d.Name.Ident) {
		return false
	}
	return p.atInitializer() || p.at(token.Semicolon) || p.at(token.Comma) || p.at(token.Colon)
}

func (p *Parser) atLabel() bool {
	return p.at(token.Case) || p.at(token.Default) || p.at(token.Ident) && p.peek(1) == token.Colon
}

// labeled-statement: ((identifier | default | case conditional (... conditional)?) :)+ statement?
//
// The labels are read in a loop, since switches list them by the thousand.
func (p *Parser) labeledStatement() Stmt {
	s := &Sequence{At: p.here()}
	for p.atLabel() {
		t := p.advance()
		switch t.Kind {
		case token.Ident:
			s.Stmts = append(s.Stmts, &Label{At: At(t.Pos), Name: t.Name})
		case token.Default:
			s.Stmts = append(s.Stmts, &Case{At: At(t.Pos)})
		default:
			c := &Case{At: At(t.Pos), Value: p.conditionalExpression()}
			if p.accept(token.Ellipsis) {
				c.Last = p.conditionalExpression()
			}
			s.Stmts = append(s.Stmts, c)
		}
		p.expect(token.Colon)
	}
	if !p.at(token.RBrace) {
		s.Stmts = append(s.Stmts, p.statement())
	}
	return s
}

// if: if constexpr? selection-head statement (else statement)?
//
// A chain of "else if" is read in a loop, so that its length does not count as nesting.
func (p *Parser) ifStatement() Stmt {
	defer p.restoreScope(p.scope)
	var first Stmt
	slot := &first // where the next if goes
	length := 0
	for {
		s := &If{At: At(p.advance().Pos)}
		*slot = s
		if p.atConstevalTest() {
			p.constevalIf(s)
			return first
		}
		s.Constexpr = p.accept(token.Constexpr)
		p.push(blockScope)
		s.Init, s.Cond = p.selectionHead()
		if s.Init == nil && s.Cond.Decl == nil {
			// Empty scopes would slow down every lookup in a long chain.
			p.leave(p.scope)
		}
		s.Then = p.subStatement()
		if !p.accept(token.Else) {
			return first
		}
		if !p.at(token.If) {
			s.Else = p.subStatement()
			return first
		}
		slot = &s.Else
		p.link(&length)
	}
}

// selection-head: ( simple-statement? condition )
func (p *Parser) selectionHead() (init Stmt, cond Condition) {
	outer := p.open(token.LParen)
	if p.semicolonAhead() {
		init = p.simpleStatement()
	}
	cond = p.condition()
	p.close(token.RParen, outer)
	return init, cond
}

// semicolonAhead reports whether one stands before the closing parenthesis.
func (p *Parser) semicolonAhead() bool {
	for i, depth := p.index, 0; !p.failed && depth >= 0; i++ {
		switch kind := p.tokens[i].Kind; {
		case isOpener(kind):
			depth++
		case isCloser(kind):
			depth--
		case kind == token.EOF || kind == token.Semicolon && depth == 0:
			return kind == token.Semicolon
		}
	}
	return false
}

// condition: expression | specifiers declarator initializer
func (p *Parser) condition() Condition {
	// In "for (; bool(f()); )" the semicolon makes a declaration of what, without an initializer, can be none.
	lacksInitializer := func() bool {
		p.specifiers(&Specifiers{}, false)
		isCall := p.at(token.LParen)
		p.declarator(&Declarator{}, namedDeclarator)
		return isCall && !p.at(token.Assign) && !p.at(token.LBrace)
	}
	if !p.startsDeclaration() || p.startsExpression() && p.lookahead(lacksInitializer) {
		return Condition{X: p.ambiguousExpression((*Parser).expression)}
	}
	d := p.singleDeclaration()
	if !p.at(token.Assign) && !p.at(token.LBrace) {
		p.fail("variable declaration in condition must have an initializer")
	}
	d.Items[0].Init = p.initializer()
	return Condition{Decl: d}
}

// while: while ( condition ) statement | do statement while ( expression ) ;
func (p *Parser) whileStatement(hints []LoopHint) Stmt {
	loop := &Loop{At: p.here(), Keyword: p.advance().Kind, Hints: hints}
	if loop.Keyword == token.Do {
		loop.Body = p.subStatement()
		p.expect(token.While)
		loop.Cond.X = p.parenthesized()
		p.expectSemicolon("do/while statement")
		return loop
	}
	defer p.leave(p.push(blockScope))
	outer := p.open(token.LParen)
	loop.Cond = p.condition()
	p.close(token.RParen, outer)
	loop.Body = p.subStatement()
	return loop
}

// for: for ( simple-statement condition? ; expression? ) statement | range-for
func (p *Parser) forStatement(hints []LoopHint) Stmt {
	loop := &Loop{At: p.here(), Keyword: p.advance().Kind, Hints: hints}
	defer p.leave(p.push(blockScope))
	outer := p.open(token.LParen)
	if !p.semicolonAhead() && p.startsDeclaration() {
		return p.rangeFor(loop, outer)
	}
	loop.Init = p.simpleStatement()
	if p.startsType() != no && !p.semicolonAhead() {
		return &Block{At: loop.At, Stmts: []Stmt{loop.Init, p.rangeFor(loop, outer)}, End: p.tok.Pos}
	}
	if !p.at(token.Semicolon) {
		loop.Cond = p.condition()
	}
	p.expect(token.Semicolon)
	if !p.at(token.RParen) {
		loop.Step = p.ambiguousExpression((*Parser).expression)
	}
	p.close(token.RParen, outer)
	loop.Body = p.subStatement()
	return loop
}

// range-for: for ( simple-statement? specifiers declarator : range ) statement, from the specifiers on
//
// head has what stands before the parenthesis, and outer is what opening that returned.
func (p *Parser) rangeFor(head *Loop, outer bool) Stmt {
	r := &RangeFor{At: head.At, Var: p.singleDeclaration(), Hints: head.Hints}
	p.expect(token.Colon)
	r.Range = p.commaTail(p.initializerClause())
	p.close(token.RParen, outer)
	r.Body = p.subStatement()
	return r
}

// try: try block handlers
func (p *Parser) tryStatement() *Try {
	try := &Try{At: At(p.advance().Pos), Body: p.block()}
	p.handlers(try)
	return try
}

// handlers: (catch ( parameter | ... ) block)+
func (p *Parser) handlers(try *Try) {
	for more := true; more; more = p.at(token.Catch) {
		h := Handler{At: p.here()}
		p.expect(token.Catch)
		params := p.push(blockScope)
		p.expect(token.LParen)
		if !p.accept(token.Ellipsis) {
			param := p.parameter()
			if param.Default != nil || param.IsPack {
				p.fail("a handler declares one variable, without an initializer")
			}
			item := &Item{At: param.Specs.At, Declarator: param.Declarator}
			h.Param = &SimpleDecl{Specifiers: param.Specs, Items: []*Item{item}}
		}
		p.expect(token.RParen)
		h.Body = p.block()
		p.leave(params)
		try.Handlers = append(try.Handlers, h)
	}
}

// asm: asm qualifiers ( template (: outputs (: inputs (: clobbers (: labels)?)?)?)? ) ;
func (p *Parser) asmStatement() Stmt {
	a := &Asm{At: At(p.advance().Pos)}
	isGoto := false
	for p.at(token.Volatile) || p.at(token.Inline) || p.at(token.Goto) {
		isGoto = isGoto || p.at(token.Goto)
		a.Volatile = a.Volatile || p.at(token.Volatile)
		p.advance()
	}
	outer := p.open(token.LParen)
	a.Template = p.stringLiteral()
	a.Extended = p.acceptColon()
	if a.Extended {
		a.Outputs = p.asmOperands()
	}
	if p.acceptColon() {
		a.Inputs = p.asmOperands()
	}
	if p.acceptColon() {
		for more := p.at(token.StringLit); more; more = p.accept(token.Comma) {
			a.Clobbers = append(a.Clobbers, p.stringLiteral())
		}
	}
	if isGoto && !p.acceptColon() {
		p.fail("expected ':' and the labels of the asm goto")
	}
	for more := isGoto; more; more = p.accept(token.Comma) {
		a.Labels = append(a.Labels, Ident{At: p.here(), Name: p.expect(token.Ident).Name})
	}
	p.close(token.RParen, outer)
	p.expectSemicolon("asm statement")
	return a
}

// acceptColon also takes half of a "::".
func (p *Parser) acceptColon() bool {
	if p.at(token.ColonColon) {
		p.tok.Kind = token.Colon
		return true
	}
	return p.accept(token.Colon)
}

// asm-operands: (([ identifier ])? string ( expression )), ...
func (p *Parser) asmOperands() (operands []AsmOperand) {
	more := p.at(token.StringLit) || p.at(token.LBracket)
	for more {
		var operand AsmOperand
		if p.accept(token.LBracket) {
			operand.Name = p.expect(token.Ident).Name
			p.expect(token.RBracket)
		}
		operand.Constraint = p.stringLiteral()
		operand.X = p.parenthesized()
		operands = append(operands, operand)
		more = p.accept(token.Comma) || p.at(token.StringLit) // nvcc needs no comma
	}
	return operands
}
