package syntax

import "gocc/internal/core/token"

// initializer: = initializer-clause | ( arguments ) | init-list
func (p *Parser) initializer() *Initializer {
	switch at := p.here(); {
	case p.accept(token.Assign):
		return &Initializer{At: at, Style: CopyInit, Args: []Expr{p.assignedValue()}}
	case p.at(token.LBrace):
		return &Initializer{At: at, Style: BraceInit, Args: []Expr{p.initList()}}
	default:
		return &Initializer{At: at, Style: ParenInit, Args: p.arguments()}
	}
}

// assignedValue keeps the readings of an initializer apart where it sees more than the start of its declaration does.
func (p *Parser) assignedValue() Expr {
	seesMore := p.scope != p.construct.scope || p.scope.kind == classScope
	if seesMore && !p.at(token.LBrace) {
		return p.ambiguousExpression((*Parser).assignment)
	}
	return p.initializerClause()
}

func (p *Parser) atInitializer() bool {
	return p.at(token.Assign) || p.at(token.LParen) || p.at(token.LBrace)
}

// initializer-clause: assignment | init-list
func (p *Parser) initializerClause() Expr {
	if p.at(token.LBrace) {
		return p.initList()
	}
	return p.assignment()
}

// expansionOf wraps pattern if an ellipsis follows it.
func (p *Parser) expansionOf(pattern Expr, since int) Expr {
	if !p.at(token.Ellipsis) {
		return pattern
	}
	return &Expansion{At: p.here(), Pattern: pattern, Packs: p.acceptExpansion(since)}
}

// arguments: ( (initializer-clause ...?), ... )
func (p *Parser) arguments() []Expr { return p.argumentList(p.initializerClause) }

func (p *Parser) typeOrExpressionArguments() []Expr {
	return p.argumentList(func() Expr { return p.typeOrExpression(p.initializerClause) })
}

func (p *Parser) argumentList(argument func() Expr) (args []Expr) {
	outer := p.open(token.LParen)
	for more := !p.at(token.RParen); more; more = p.accept(token.Comma) {
		since := len(p.packs)
		args = append(args, p.expansionOf(argument(), since))
	}
	p.close(token.RParen, outer)
	return args
}

// init-list: { (designation? initializer-clause ...? ,)* }
func (p *Parser) initList() *InitList {
	p.descend()
	defer p.ascend()
	list := &InitList{At: p.here()}
	outer := p.open(token.LBrace)
	for more := true; more && !p.at(token.RBrace); more = p.accept(token.Comma) {
		if p.atDesignator() {
			list.Elements = append(list.Elements, p.designated())
			continue
		}
		since := len(p.packs)
		list.Elements = append(list.Elements, p.expansionOf(p.initializerClause(), since))
	}
	p.close(token.RBrace, outer)
	return list
}

// atDesignator tells "[1] = x" from a lambda by what follows the brackets.
func (p *Parser) atDesignator() bool {
	switch p.tok.Kind {
	case token.Dot:
		return true
	case token.Ident:
		return p.peek(1) == token.Colon
	case token.LBracket:
		return p.lookahead(func() bool {
			p.skipBrackets()
			return p.at(token.Assign) || p.at(token.Dot) || p.at(token.LBracket)
		})
	}
	return false
}

// designated: ((. identifier | [ index (... last)? ])+ = | identifier :) initializer-clause
func (p *Parser) designated() Expr {
	d := &Designated{At: p.here()}
	if p.at(token.Ident) {
		d.Path = []Designator{{At: d.At, Field: p.advance().Name}}
		p.advance()
		d.Value = p.initializerClause()
		return d
	}
	for p.at(token.Dot) || p.at(token.LBracket) {
		step := Designator{At: p.here()}
		if p.accept(token.Dot) {
			step.Field = p.expect(token.Ident).Name
		} else {
			outer := p.open(token.LBracket)
			step.Index = p.conditionalExpression()
			if p.accept(token.Ellipsis) {
				step.Last = p.conditionalExpression()
			}
			p.close(token.RBracket, outer)
		}
		d.Path = append(d.Path, step)
	}
	d.Direct = p.at(token.LBrace)
	if !d.Direct {
		p.expect(token.Assign)
	}
	d.Value = p.initializerClause()
	return d
}
