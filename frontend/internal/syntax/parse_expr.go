package syntax

import (
	"strings"

	"gocc/internal/core/token"
)

func (p *Parser) startsExpression() bool {
	switch kind := p.tok.Kind; kind {
	case token.Ident, token.Number, token.CharLit, token.StringLit, token.LParen, token.LBracket, token.ColonColon,
		token.Tilde, token.Not, token.Inc, token.Dec, token.Plus, token.Minus, token.Star, token.Amp,
		token.True, token.False, token.Nullptr, token.Null, token.This, token.Sizeof, token.Alignof, token.Noexcept,
		token.Typeid, token.New, token.Delete, token.Throw, token.Operator, token.Typename, token.Decltype, token.Typeof,
		token.StaticCast, token.ConstCast, token.ReinterpretCast, token.DynamicCast,
		token.Extension, token.Generic, token.Real, token.Imag:
		return true
	default:
		return isBasicKeyword(kind)
	}
}

// expression: assignment (, assignment)*
func (p *Parser) expression() Expr { return p.commaTail(p.assignment()) }

func (p *Parser) commaTail(x Expr) Expr {
	for length := 0; p.at(token.Comma) && p.peek(1) != token.Ellipsis; p.link(&length) {
		x = &Binary{At: p.here(), Op: p.advance().Kind, X: x, Y: p.assignment()}
	}
	return x
}

// assignment: conditional (assignment-operator initializer-clause)? | throw assignment?
func (p *Parser) assignment() Expr {
	if p.at(token.Throw) {
		throw := &Throw{At: At(p.advance().Pos)}
		if p.startsExpression() {
			throw.X = p.assignment()
		}
		return throw
	}
	x := p.conditionalExpression()
	if !p.tok.Kind.IsAssignment() || p.peek(1) == token.Ellipsis {
		return x
	}
	p.descend()
	defer p.ascend()
	return &Binary{At: p.here(), Op: p.advance().Kind, X: x, Y: p.initializerClause()}
}

// conditional: binary (? expression? : assignment)?
func (p *Parser) conditionalExpression() Expr {
	x := p.binary(1)
	if !p.at(token.Question) {
		return x
	}
	p.descend()
	defer p.ascend()
	c := &Conditional{At: At(p.advance().Pos), Cond: x}
	if !p.at(token.Colon) {
		c.Then = p.expression()
	}
	p.expect(token.Colon)
	c.Else = p.assignment()
	return c
}

func (p *Parser) binary(lowest int) Expr {
	x := p.unary()
	for length := 0; ; p.link(&length) {
		op := p.tok
		precedence := op.Kind.Precedence()
		if precedence < lowest || p.closesList && (op.Kind == token.Gt || op.Kind == token.Shr) || p.peek(1) == token.Ellipsis {
			return x
		}
		p.advance()
		x = &Binary{At: At(op.Pos), Op: op.Kind, X: x, Y: p.binary(precedence + 1)}
	}
}

// unary: prefix-operator unary | ( type-id ) unary | sizeof ... | new ... | delete ... | postfix
func (p *Parser) unary() Expr {
	p.descend()
	x := p.nestedUnary()
	p.ascend()
	return x
}

func (p *Parser) nestedUnary() Expr {
	at, start := p.here(), p.index
	switch p.tok.Kind {
	case token.Inc, token.Dec, token.Plus, token.Minus, token.Star, token.Amp, token.Tilde, token.Not, token.Real, token.Imag:
		return &Unary{At: at, Op: p.advance().Kind, X: p.unary()}
	case token.Extension:
		p.advance()
		return p.unary()
	case token.AndAnd:
		p.advance()
		return &LabelAddress{At: at, Label: p.expect(token.Ident).Name}
	case token.Sizeof, token.Alignof:
		return p.sizeQuery()
	case token.Noexcept:
		return &Query{At: at, Op: p.advance().Kind, X: p.parenthesized()}
	case token.New:
		return p.newExpression(at, false)
	case token.Delete:
		return p.deleteExpression(at, false)
	case token.ColonColon:
		if next := p.peek(1); next == token.New {
			return p.newExpression(at, p.accept(token.ColonColon))
		} else if next == token.Delete {
			return p.deleteExpression(at, p.accept(token.ColonColon))
		}
	case token.LParen:
		if t := p.castType(); t != nil {
			if p.at(token.LBrace) {
				return p.postfix(&CompoundLiteral{At: at, Type: t, List: p.initList()}, start)
			}
			return &Cast{At: at, Keyword: token.LParen, Type: t, X: p.unary()}
		}
	}
	return p.postfix(p.primary(), start)
}

// typeFollows classifies what stands after the parenthesis at the cursor.
func (p *Parser) typeFollows() certainty {
	start := p.cursor
	p.advance()
	certain := p.startsType()
	p.cursor = start
	return certain
}

// castType reads "( type-id )" if that starts a cast or a compound literal.
func (p *Parser) castType() (t *TypeID) {
	certain := p.typeFollows()
	if certain != no && p.try(func() bool {
		outer := p.open(token.LParen)
		t = p.typeID()
		p.close(token.RParen, outer)
		if certain == perhaps && !endsInPointer(t) {
			return p.at(token.Ident) || p.at(token.Number) || p.at(token.LBrace) || p.at(token.Sizeof)
		}
		return t.Func() == nil && (p.startsExpression() || p.at(token.LBrace))
	}) {
		return t
	}
	return nil
}

func (p *Parser) sizeQuery() Expr {
	q := &Query{At: p.here(), Op: p.advance().Kind}
	if q.Op == token.Sizeof && p.accept(token.Ellipsis) {
		p.expect(token.LParen)
		size := &SizeofPack{At: q.At, Name: p.expect(token.Ident).Name}
		p.expect(token.RParen)
		p.dependentUses++
		return size
	}
	if p.at(token.LParen) && p.typeFollows() != no && p.try(func() bool {
		outer := p.open(token.LParen)
		t, isType := p.typeOrExpression(p.expression).(*TypeID)
		p.close(token.RParen, outer)
		q.X = t
		return isType && !p.at(token.LBrace)
	}) {
		return q
	}
	q.X = p.unary()
	return q
}

// new: new ( placement )? (( type-id ) | specifiers ptr-operator* [ size ]*) initializer?
func (p *Parser) newExpression(at At, global bool) Expr {
	p.advance()
	n := &New{At: at, Global: global}
	parenthesizedType := func() bool {
		if !p.at(token.LParen) || p.typeFollows() != yes {
			return false
		}
		outer := p.open(token.LParen)
		n.Type = p.typeID()
		p.close(token.RParen, outer)
		return !p.at(token.Ident) && p.startsType() == no
	}
	hasType := p.try(parenthesizedType)
	if !hasType && p.at(token.LParen) {
		n.Placement = p.arguments()
		hasType = p.try(parenthesizedType)
	}
	if !hasType {
		n.Type = &TypeID{}
		p.typeSpecifiers(&n.Type.Specs)
		for p.at(token.Star) {
			n.Type.Chunks = append(n.Type.Chunks, p.pointerOperator())
		}
		for first := len(n.Type.Chunks); p.at(token.LBracket); {
			n.Type.Chunks = append(n.Type.Chunks[:first:first], append([]Chunk{p.arraySuffix()}, n.Type.Chunks[first:]...)...)
		}
	}
	if p.at(token.LParen) || p.at(token.LBrace) {
		n.Init = p.initializer()
	}
	return n
}

func (p *Parser) deleteExpression(at At, global bool) Expr {
	p.advance()
	d := &Delete{At: at, Global: global, Array: p.at(token.LBracket) && p.peek(1) == token.RBracket}
	if d.Array {
		p.skipBrackets()
	}
	d.X = p.unary()
	return d
}

// atLaunch takes << < for <<<, as nvcc does; no expression can continue that way.
func (p *Parser) atLaunch() bool { return p.at(token.Shl) && p.peek(1) == token.Lt }

// postfix reads what follows x, whose first token has the index start.
func (p *Parser) postfix(x Expr, start int) Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	for ; ; p.descend() {
		switch at := p.here(); p.tok.Kind {
		case token.LBracket:
			outer := p.open(token.LBracket)
			x = &Index{At: at, X: x, Index: p.commaTail(p.initializerClause())}
			p.close(token.RBracket, outer)
		case token.LParen:
			if p.isBuiltinName(x) {
				x = &Call{At: At(x.Pos()), Fn: x, Args: p.typeOrExpressionArguments()}
			} else {
				x = &Call{At: At(x.Pos()), Fn: x, Args: p.arguments()}
			}
		case token.Dot, token.Arrow:
			member := access{object: x, arrow: p.advance().Kind == token.Arrow, start: start}
			x = &Member{X: x, Arrow: member.arrow, Name: p.memberName(member)}
		case token.Inc, token.Dec:
			x = &Unary{At: at, Op: p.advance().Kind, Postfix: true, X: x}
		default:
			if !p.atLaunch() {
				return x
			}
			x = &Call{At: At(x.Pos()), Fn: x, Launch: p.launchConfiguration(), Args: p.arguments()}
		}
	}
}

// isBuiltinName reports whether x may name a built-in, some of which take types.
func (p *Parser) isBuiltinName(x Expr) bool {
	id, ok := x.(*Ident)
	return ok && strings.HasPrefix(p.names.Text(id.Name), "__") && !p.isValue(id.Name)
}

func (p *Parser) memberName(member access) *Name {
	if next := p.peek(1); p.at(token.Ident) && next != token.Lt && next != token.ColonColon {
		return &Name{NamePart: NamePart{At: p.here(), Ident: p.advance().Name}}
	}
	p.descend()
	defer p.ascend()
	n := parsedName{Name: &Name{}, start: p.index, member: member}
	p.freshName(&n, memberName)
	return n.Name
}

// launchConfiguration: <<< assignment (, assignment)* >>>
func (p *Parser) launchConfiguration() (config []Expr) {
	p.advance()
	p.advance()
	outer := p.closesList
	for more := true; more; more = p.accept(token.Comma) {
		// A shift or comparison may stand inside, so > closes only the last argument.
		var arg Expr
		p.closesList = false
		if !p.try(func() bool { arg = p.initializerClause(); return p.at(token.Comma) }) {
			arg = p.lastLaunchArgument()
		}
		config = append(config, arg)
	}
	for range len(">>>") {
		p.closeList()
	}
	p.closesList = outer
	return config
}

func (p *Parser) lastLaunchArgument() Expr {
	p.closesList = true
	x := p.initializerClause()
	for p.at(token.Shr) && p.peek(1) != token.Gt && p.peek(1) != token.Shr {
		x = &Binary{At: p.here(), Op: p.advance().Kind, X: x, Y: p.binary(token.Plus.Precedence())}
	}
	return x
}

func (p *Parser) primary() Expr {
	at := p.here()
	switch kind := p.tok.Kind; kind {
	case token.Ident:
		if next := p.peek(1); next != token.ColonColon && next != token.Lt && next != token.LBrace {
			if kind, found := p.identMeaning(); !kind.isType() {
				p.noteUse(p.tok.Name, found)
				return &Ident{At: at, Name: p.advance().Name}
			}
		}
		return p.nameExpression()
	case token.Number, token.CharLit, token.True, token.False, token.Nullptr, token.Null, token.This:
		for s := p.scope; s != nil && kind == token.This; s = s.parent {
			s.noteFree(0)
		}
		return &Literal{At: at, Kind: kind, Text: p.advance().Name}
	case token.StringLit:
		return p.stringLiteral()
	case token.LParen:
		return p.parenthesizedOrFold()
	case token.LBracket:
		return p.lambda()
	case token.ColonColon, token.Operator, token.Decltype:
		return p.nameExpression()
	case token.StaticCast, token.ConstCast, token.ReinterpretCast, token.DynamicCast:
		p.advance()
		p.expect(token.Lt)
		t := p.typeID()
		p.closeList()
		return &Cast{At: at, Keyword: kind, Type: t, X: p.parenthesized()}
	case token.Typeid:
		p.advance()
		outer := p.open(token.LParen)
		defer p.close(token.RParen, outer)
		return &Query{At: at, Op: kind, X: p.typeOrExpression(p.expression)}
	case token.Generic:
		return p.genericSelection()
	case token.Typename, token.Typeof:
		spec, _ := p.typeSpecifier(0, false)
		return p.construction(&TypeID{Specs: Specifiers{At: at, Type: spec}})
	}
	if isBasicKeyword(p.tok.Kind) {
		t := &TypeID{}
		p.typeSpecifiers(&t.Specs)
		return p.construction(t)
	}
	p.fail("expected expression")
	return &BadExpr{At: at}
}

func (p *Parser) nameExpression() Expr {
	n := p.name(anyName)
	switch isType := n.kind.isType() && !n.needsTypename; {
	case isType && p.at(token.LParen) && (n.symbol != nil || n.Kind == DecltypeName),
		p.at(token.LBrace) && (isType || n.kind == unknown || n.kind == undeclared), n.Kind == DecltypeName:
		return p.construction(namedTypeID(n.Name))
	case n.IsPlain():
		return &Ident{At: n.At, Name: n.Ident}
	}
	return &NameExpr{Name: n.Name}
}

func (p *Parser) construction(t *TypeID) Expr {
	if !p.at(token.LParen) && !p.at(token.LBrace) {
		p.fail("expected '(' for function-style cast or type construction")
	}
	return &Construct{At: At(t.Pos()), Type: t, Init: p.initializer()}
}

func (p *Parser) stringLiteral() *StringLiteral {
	s := &StringLiteral{At: p.here(), Parts: []token.Name{p.expect(token.StringLit).Name}}
	for p.at(token.StringLit) {
		s.Parts = append(s.Parts, p.advance().Name)
	}
	return s
}

// parenthesized returns the expression inside the parentheses that the grammar demands.
func (p *Parser) parenthesized() Expr {
	outer := p.open(token.LParen)
	defer p.close(token.RParen, outer)
	return p.expression()
}

func isFoldOperator(k token.Kind) bool {
	return k.Precedence() > 0 || k.IsAssignment() || k == token.Comma
}

// ( expression ) | ({ statements }) | ( (expression op)? ... (op expression)? )
func (p *Parser) parenthesizedOrFold() Expr {
	at, since := p.here(), len(p.packs)
	outer := p.open(token.LParen)
	defer p.close(token.RParen, outer)
	if p.at(token.LBrace) {
		return &StmtExpr{Block: p.block()}
	}
	f := &Fold{At: at}
	if !p.at(token.Ellipsis) {
		x := p.expression()
		if !isFoldOperator(p.tok.Kind) || p.peek(1) != token.Ellipsis {
			return &Paren{At: at, X: x}
		}
		f.Op, f.Pattern = p.advance().Kind, x
	}
	ellipsis := p.advance()
	if f.Left = len(p.packs) <= since; f.Left || !p.at(token.RParen) {
		if !isFoldOperator(p.tok.Kind) || f.Pattern != nil && p.tok.Kind != f.Op {
			p.fail("expected the fold's operator")
		}
		if f.Op, f.Init = p.advance().Kind, p.unary(); f.Left {
			f.Pattern, f.Init = f.Init, f.Pattern
		}
	}
	f.Packs = p.takePacks(since, ellipsis.Pos)
	return f
}

func (p *Parser) genericSelection() Expr {
	g := &Generic{At: At(p.advance().Pos)}
	outer := p.open(token.LParen)
	for g.X = p.assignment(); p.accept(token.Comma); {
		var choice Association
		if !p.accept(token.Default) {
			choice.Type = p.typeID()
		}
		p.expect(token.Colon)
		choice.Value = p.assignment()
		g.Choices = append(g.Choices, choice)
	}
	p.close(token.RParen, outer)
	return g
}
