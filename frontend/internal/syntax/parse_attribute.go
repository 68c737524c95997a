package syntax

import "gocc/internal/core/token"

func (p *Parser) atAttribute() bool {
	switch p.tok.Kind {
	case token.Attribute, token.Declspec, token.Alignas:
		return true
	case token.Ident:
		return p.tok.Name == p.noinline
	}
	return p.at(token.LBracket) && p.peek(1) == token.LBracket
}

// attributes appends those at the cursor, in any spelling, to attrs.
func (p *Parser) attributes(attrs []Attr) []Attr {
	for p.atAttribute() {
		switch at := p.here(); p.tok.Kind {
		case token.Alignas:
			p.advance()
			attrs = append(attrs, Attr{At: at, Name: "aligned", Args: p.typeOrExpressionArguments()})
		case token.Ident:
			attrs = append(attrs, Attr{At: At(p.advance().Pos), Name: "noinline"})
		case token.Declspec:
			p.advance()
			outer := p.open(token.LParen)
			for p.tok.Name != 0 {
				attrs = append(attrs, p.attribute(Declspec, ""))
			}
			p.close(token.RParen, outer)
		case token.Attribute:
			p.advance()
			attrs = p.attributeList(attrs, token.LParen)
		default:
			attrs = p.attributeList(attrs, token.LBracket)
		}
	}
	return attrs
}

// attributeList reads attributes between doubled brackets.
func (p *Parser) attributeList(attrs []Attr, bracket token.Kind) []Attr {
	outer := p.open(bracket)
	p.expect(bracket)
	form, scope := GNU, ""
	if bracket == token.LBracket {
		form = Bracketed
	}
	if p.accept(token.Using) {
		scope = p.advance().Spelling(p.names)
		p.expect(token.Colon)
	}
	for more := true; more; more = p.accept(token.Comma) {
		if p.tok.Name != 0 {
			attrs = append(attrs, p.attribute(form, scope))
		}
	}
	p.expect(bracket + 1)
	p.close(bracket+1, outer)
	return attrs
}

func (p *Parser) attribute(form AttrForm, scope string) Attr {
	p.descend()
	defer p.ascend()
	name := p.advance()
	if p.accept(token.ColonColon) {
		scope = name.Spelling(p.names)
		name = p.advance()
	}
	attr := Attr{At: At(name.Pos), Form: form, Name: AttributeName(form, scope, name.Spelling(p.names))}
	// The name after "get =" is a member's, and looking "get" up would load std::get for every use of threadIdx.
	if attr.Name == "property" && p.at(token.LParen) && p.peek(2) == token.Assign && p.peek(3) == token.Ident && p.peek(4) == token.RParen {
		outer := p.open(token.LParen)
		if verb := p.advance(); verb.Spelling(p.names) != "get" {
			p.fail("expected 'get = function'")
		}
		p.advance()
		attr.Args = []Expr{&Ident{At: p.here(), Name: p.advance().Name}}
		p.close(token.RParen, outer)
		return attr
	}
	// Attributes that gocc does not know may have arguments that are no expressions.
	if p.at(token.LParen) && !p.try(func() bool { attr.Args = p.typeOrExpressionArguments(); return true }) {
		attr.Args = []Expr{&BadExpr{At: p.here()}}
		p.skipBrackets()
	}
	return attr
}
