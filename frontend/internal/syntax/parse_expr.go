package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/token"
)

func (p *Parser) startsExpression() bool {
	switch p.tok.Kind {
	case token.Ident, token.ColonColon, token.Operator, token.LParen, token.LBracket,
		token.Number, token.CharLit, token.StringLit, token.True, token.False, token.Nullptr, token.Null, token.This,
		token.Tilde, token.Not, token.Inc, token.Dec, token.Plus, token.Minus, token.Star, token.Amp,
		token.Sizeof, token.Alignof, token.Noexcept, token.Typeid, token.New, token.Delete, token.Throw,
		token.Typename, token.Decltype, token.Typeof,
		token.StaticCast, token.ConstCast, token.ReinterpretCast, token.DynamicCast,
		token.CoAwait, token.CoYield, token.Requires, token.Extension, token.Generic, token.Real, token.Imag:
		return true
	}
	return IsBasicKeyword(p.tok.Kind)
}

// expression: assignment (, assignment)*
func (p *Parser) expression() Expr { return p.commaTail(p.assignment()) }

// commaTail reads the rest of an expression whose first operand is x.
func (p *Parser) commaTail(x Expr) Expr {
	length := 0
	for p.at(token.Comma) && !p.atFoldOperator() {
		op := p.advance()
		x = &Binary{At: At(op.Pos), Op: op.Kind, X: x, Y: p.assignment()}
		p.link(&length)
	}
	return x
}

// assignment: conditional (assignment-operator initializer-clause)? | throw assignment? | suspension
func (p *Parser) assignment() Expr {
	if p.at(token.Throw) {
		throw := &Throw{At: At(p.advance().Pos)}
		if p.startsExpression() {
			throw.X = p.assignment()
		}
		return throw
	}
	if p.at(token.CoYield) {
		return p.suspension()
	}
	x := p.conditionalExpression()
	if !p.tok.Kind.IsAssignment() || p.atFoldOperator() {
		return x
	}
	p.descend()
	defer p.ascend()
	op := p.advance()
	return &Binary{At: At(op.Pos), Op: op.Kind, X: x, Y: p.initializerClause()}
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

// binary: unary (binary-operator unary)*
//
// It climbs precedences, and stops at an operator that binds less tightly than lowest.
func (p *Parser) binary(lowest int) Expr {
	x := p.unary()
	length := 0
	for {
		op := p.tok
		precedence := op.Kind.Precedence()
		endsArguments := p.closesList && (op.Kind == token.Gt || op.Kind == token.Shr)
		if precedence < lowest || endsArguments || p.atFoldOperator() {
			return x
		}
		p.advance()
		x = &Binary{At: At(op.Pos), Op: op.Kind, X: x, Y: p.binary(precedence + 1)}
		p.link(&length)
	}
}

// unary: prefix-operator unary | && label | ( type-id ) unary | size-query | noexcept ( expression ) |
// new-expression | delete-expression | suspension | postfix
func (p *Parser) unary() Expr {
	p.descend()
	defer p.ascend()
	at := p.here()
	start := p.index
	kind := p.tok.Kind
	isGlobal := kind == token.ColonColon && (p.peek(1) == token.New || p.peek(1) == token.Delete)
	if isGlobal {
		p.advance()
		kind = p.tok.Kind
	}
	var x Expr
	switch kind {
	case token.Inc, token.Dec, token.Plus, token.Minus, token.Star, token.Amp, token.Tilde, token.Not,
		token.Real, token.Imag:
		p.advance()
		x = &Unary{At: at, Op: kind, X: p.unary()}
	case token.CoAwait:
		x = p.suspension()
	case token.Extension:
		p.advance()
		x = p.unary()
	case token.AndAnd:
		p.advance()
		x = &LabelAddress{At: at, Label: p.expect(token.Ident).Name}
	case token.Sizeof, token.Alignof:
		x = p.sizeQuery()
	case token.Noexcept:
		p.advance()
		was := p.setUnevaluated(true)
		x = &Query{At: at, Op: kind, X: p.parenthesized()}
		p.setUnevaluated(was)
	case token.New:
		x = p.newExpression(at, isGlobal)
	case token.Delete:
		x = p.deleteExpression(at, isGlobal)
	case token.LParen:
		t := p.castType()
		switch {
		case t == nil:
			x = p.postfix(p.primary(), start)
		case p.at(token.LBrace):
			x = p.postfix(&CompoundLiteral{At: at, Type: t, List: p.initList()}, start)
		default:
			x = &Cast{At: at, Keyword: token.LParen, Type: t, X: p.unary()}
		}
	default:
		x = p.postfix(p.primary(), start)
	}
	return x
}

// typeFollows classifies what stands after the parenthesis at the cursor.
func (p *Parser) typeFollows() certainty {
	start := p.cursor
	p.advance()
	certain := p.startsType()
	p.cursor = start
	return certain
}

// castType reads "( type-id )" if that starts a cast or a compound literal, and otherwise returns nil.
func (p *Parser) castType() *TypeID {
	certain := p.typeFollows()
	if certain == no {
		return nil
	}
	var t *TypeID
	isCast := p.try(func() bool {
		t = p.parenthesizedType()
		if certain == perhaps && !endsInPointer(t) {
			// An unknown name is a type only before what cannot follow an operand: "(a) x", but not "(a) - x".
			return p.at(token.Ident) || p.at(token.Number) || p.at(token.LBrace) || p.at(token.Sizeof)
		}
		// Nothing is cast to a function, so "(T()) + x" adds to a temporary.
		return t.Func() == nil && (p.startsExpression() || p.at(token.LBrace) || p.at(token.AndAnd))
	})
	if !isCast {
		return nil
	}
	return t
}

// size-query: sizeof ... ( identifier ) | (sizeof | alignof) (( type-id ) | unary)
func (p *Parser) sizeQuery() Expr {
	q := &Query{At: p.here(), Op: p.advance().Kind}
	if q.Op == token.Sizeof && p.accept(token.Ellipsis) {
		p.expect(token.LParen)
		size := &SizeofPack{At: q.At, Name: p.expect(token.Ident).Name}
		p.expect(token.RParen)
		p.dependentUses++
		return size
	}
	typeOperand := func() bool {
		outer := p.open(token.LParen)
		t, isType := p.typeOrExpression(p.expression).(*TypeID)
		p.close(token.RParen, outer)
		q.X = t
		return isType && !p.at(token.LBrace) // "(T){1}" is a compound literal
	}
	was := p.setUnevaluated(true)
	defer p.setUnevaluated(was)
	if p.at(token.LParen) && p.typeFollows() != no {
		p.setUnevaluated(was) // the n of sizeof(int[n]) is evaluated
		if p.try(typeOperand) {
			return q
		}
		p.setUnevaluated(true)
	}
	q.X = p.unary()
	return q
}

// new-expression: new arguments? (( type-id ) | new-type-id) initializer?
func (p *Parser) newExpression(at At, global bool) Expr {
	p.advance()
	n := &New{At: at, Global: global}
	typeInParentheses := func() bool {
		if !p.at(token.LParen) || p.typeFollows() != yes {
			return false
		}
		n.Type = p.parenthesizedType()
		// If another type follows, this was the placement: new (T(x)) U.
		return !p.at(token.Ident) && p.startsType() == no
	}
	hasType := p.try(typeInParentheses)
	if !hasType && p.at(token.LParen) {
		n.Placement = p.arguments()
		if n.Placement == nil {
			p.fail("expected the placement arguments or the type of 'new'")
		}
		hasType = p.try(typeInParentheses)
	}
	if !hasType {
		n.Type = p.newTypeID()
	}
	if p.at(token.LParen) || p.at(token.LBrace) {
		n.Init = p.initializer()
	}
	return n
}

// new-type-id: type-specifiers (* qualifiers)* array-suffix*
func (p *Parser) newTypeID() *TypeID {
	t := &TypeID{}
	p.implyTypename()
	p.typeSpecifiers(&t.Specs)
	for p.at(token.Star) {
		t.Chunks = append(t.Chunks, p.pointerOperator())
	}
	first := len(t.Chunks)
	for p.at(token.LBracket) {
		t.Chunks = append(t.Chunks, p.arraySuffix(p.expression))
	}
	slices.Reverse(t.Chunks[first:])
	return t
}

// delete-expression: delete ([ ])? unary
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

// postfix: primary ([ expression ] | launch-configuration? arguments | (. | ->) member-name | ++ | --)*
//
// x is the primary, and start the index of its first token.
func (p *Parser) postfix(x Expr, start int) Expr {
	// Each suffix makes the tree one deeper, though the parser does not recurse.
	defer func(depth int) { p.depth = depth }(p.depth)
	for ; ; p.descend() {
		switch at := p.here(); p.tok.Kind {
		case token.LBracket:
			if p.atAttribute() {
				p.fail("'[[' can only start an attribute; put a lambda in a subscript in parentheses")
			}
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

// member-name: template? name
func (p *Parser) memberName(member access) *Name {
	if p.atPlainIdent() {
		return p.plainName()
	}
	p.descend()
	defer p.ascend()
	n := parsedName{Name: &Name{}, start: p.index, member: member}
	p.freshName(&n, memberName)
	return n.Name
}

// launch-configuration: <<< initializer-clause, ... >>>
func (p *Parser) launchConfiguration() (config []Expr) {
	p.advance()
	p.advance()
	outer := p.closesList
	for more := true; more; more = p.accept(token.Comma) {
		// A shift or comparison may stand inside, so > closes only the last argument.
		var arg Expr
		p.closesList = false
		hasNext := p.try(func() bool {
			arg = p.initializerClause()
			return p.at(token.Comma)
		})
		if !hasNext {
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

// lastLaunchArgument takes a ">>" for a shift unless it is part of the ">>>", as in <<<1, n >> 1>>>.
func (p *Parser) lastLaunchArgument() Expr {
	p.closesList = true
	x := p.initializerClause()
	for p.at(token.Shr) && p.peek(1) != token.Gt && p.peek(1) != token.Shr {
		x = &Binary{At: p.here(), Op: p.advance().Kind, X: x, Y: p.binary(token.Plus.Precedence())}
	}
	return x
}

// primary: name | literal | string | parenthesized-or-fold | lambda | construction | generic-selection |
// named-cast < type-id > ( expression ) | typeid ( type-id | expression ) | requires-expression
func (p *Parser) primary() Expr {
	at := p.here()
	switch kind := p.tok.Kind; kind {
	case token.Ident:
		// Most operands are a variable's bare name, which needs no Name to be built.
		if p.atPlainIdent() && p.peek(1) != token.LBrace {
			meaning, found := p.identMeaning()
			if !meaning.isType() {
				p.noteUse(p.tok.Name, found)
				return &Ident{At: at, Name: p.advance().Name}
			}
		}
		return p.nameExpression()
	case token.Number, token.CharLit, token.True, token.False, token.Nullptr, token.Null:
		return &Literal{At: at, Kind: kind, Text: p.advance().Name}
	case token.This:
		for s := p.scope; s != nil; s = s.parent {
			p.noteFree(s, 0)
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
		p.implyTypename()
		t := p.typeID()
		p.closeList()
		return &Cast{At: at, Keyword: kind, Type: t, X: p.parenthesized()}
	case token.Typeid:
		p.advance()
		outer := p.open(token.LParen)
		defer p.close(token.RParen, outer)
		return &Query{At: at, Op: kind, X: p.typeOrExpression(p.expression)}
	case token.Requires:
		return p.requiresExpression()
	case token.Generic:
		return p.genericSelection()
	case token.Typename, token.Typeof:
		spec, _ := p.typeSpecifier(0, false)
		return p.construction(&TypeID{Specs: Specifiers{At: at, Type: spec}})
	}
	if IsBasicKeyword(p.tok.Kind) {
		t := &TypeID{}
		p.typeSpecifiers(&t.Specs)
		return p.construction(t)
	}
	p.fail("expected expression")
	return &BadExpr{At: at}
}

// nameExpression reads a name as an operand, or as the type of a construction.
func (p *Parser) nameExpression() Expr {
	n := p.name(anyName)
	switch {
	case p.startsConstruction(&n):
		return p.construction(namedTypeID(n.Name))
	case n.IsPlain():
		return &Ident{At: n.At, Name: n.Ident}
	case n.IsQualified() && (n.qualifier == nil || n.qualifier.kind == classScope):
		p.noteQualifiedMember(n.Ident)
	}
	return &NameExpr{Name: n.Name}
}

// startsConstruction reports whether the name just read is the T of T(x) or T{x}.
func (p *Parser) startsConstruction(n *parsedName) bool {
	isType := n.kind.isType() && !n.IsDependent
	switch {
	case n.Kind == DecltypeName:
		return true
	case p.at(token.LParen):
		// What is only likely to be a type stays a call, and sema finds out.
		return isType && n.symbol != nil
	case p.at(token.LBrace):
		return isType || n.kind == unknown || n.kind == undeclared
	}
	return false
}

// construction: type (arguments | init-list), after the type
func (p *Parser) construction(t *TypeID) Expr {
	if !p.at(token.LParen) && !p.at(token.LBrace) {
		p.fail("expected '(' for function-style cast or type construction")
	}
	return &Construct{At: At(t.Pos()), Type: t, Init: p.initializer()}
}

// string: string-literal+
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
	return k.Precedence() > 0 && k != token.Spaceship || k.IsAssignment() || k == token.Comma
}

// atFoldOperator reports whether the operator at the cursor belongs to a fold, as the + of (x + ...).
func (p *Parser) atFoldOperator() bool {
	return p.peek(1) == token.Ellipsis && isFoldOperator(p.tok.Kind)
}

// parenthesized-or-fold: ( expression ) | ( block ) | ( (expression op)? ... (op unary)? )
func (p *Parser) parenthesizedOrFold() Expr {
	at := p.here()
	since := len(p.packs)
	outer := p.open(token.LParen)
	defer p.close(token.RParen, outer)
	if p.at(token.LBrace) {
		return &StmtExpr{Block: p.block()}
	}
	f := &Fold{At: at}
	if !p.at(token.Ellipsis) {
		x := p.expression()
		if !p.atFoldOperator() {
			return &Paren{At: at, X: x}
		}
		switch x.(type) {
		case *Binary, *Conditional, *Throw:
			p.failAt(Start(x), "an operand of a fold expression needs parentheses around its own operator")
		}
		f.Op = p.advance().Kind
		f.Pattern = x
	}
	ellipsis := p.advance()
	// It is a left fold if no pack stands before the ellipsis. [expr.prim.fold]
	f.Left = len(p.packs) <= since
	if f.Left || !p.at(token.RParen) {
		if !isFoldOperator(p.tok.Kind) || f.Pattern != nil && p.tok.Kind != f.Op {
			p.fail("expected the fold's operator")
		}
		f.Op = p.advance().Kind
		f.Init = p.unary()
		if f.Left {
			f.Pattern, f.Init = f.Init, f.Pattern
		}
	}
	f.Packs = p.takePacks(since, ellipsis.Pos)
	return f
}

// generic-selection: _Generic ( assignment (, (type-id | default) : assignment)* )
func (p *Parser) genericSelection() Expr {
	g := &Generic{At: At(p.advance().Pos)}
	outer := p.open(token.LParen)
	g.X = p.assignment()
	for p.accept(token.Comma) {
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
