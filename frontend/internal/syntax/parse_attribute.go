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

// attributes: (alignas ( ... ) | __noinline__ | __declspec ( attribute* ) | __attribute__? attribute-list)*
//
// It appends them to attrs.
func (p *Parser) attributes(attrs []Attr) []Attr {
	for p.atAttribute() {
		switch at := p.here(); p.tok.Kind {
		case token.Alignas:
			p.advance()
			attrs = append(attrs, Attr{At: at, IsStandard: true, Name: "aligned", Args: p.typeOrExpressionArguments()})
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

// attributesAt is attributes where they do not belong to what is declared.
func (p *Parser) attributesAt(position AttrPosition, attrs []Attr) []Attr {
	first := len(attrs)
	attrs = p.attributes(attrs)
	for i := first; i < len(attrs); i++ {
		attrs[i].Position = position
	}
	return attrs
}

// attrPosition returns that of an attribute which follows the specifiers read so far.
func (s *Specifiers) attrPosition(hasType bool) AttrPosition {
	switch {
	case hasType:
		return OnType
	case s.Flags != 0 || s.Quals != 0:
		return OnNothing
	}
	return OnEntity
}

// attribute-list: (( attribute?, ... )) | [[ (using scope :)? attribute?, ... ]]
func (p *Parser) attributeList(attrs []Attr, bracket token.Kind) []Attr {
	outer := p.open(bracket)
	p.expect(bracket)
	form := GNU
	if bracket == token.LBracket {
		form = Bracketed
	}
	scope := ""
	if p.accept(token.Using) {
		scope = p.advance().Spelling(p.names)
		p.expect(token.Colon)
	}
	for more := true; more; more = p.accept(token.Comma) {
		if p.tok.Name != 0 {
			attrs = append(attrs, p.attribute(form, scope))
		}
	}
	p.expect(closerOf(bracket))
	p.close(closerOf(bracket), outer)
	return attrs
}

// attribute: (scope ::)? name (( arguments ))?
func (p *Parser) attribute(form AttrForm, scope string) Attr {
	p.descend()
	defer p.ascend()
	name := p.advance()
	if p.accept(token.ColonColon) {
		if scope != "" {
			p.failAt(name.Pos, "an attribute cannot have a namespace of its own after 'using'")
		}
		scope = name.Spelling(p.names)
		name = p.advance()
	}
	attr := Attr{At: At(name.Pos), Form: form, Name: AttributeName(form, scope, name.Spelling(p.names))}
	attr.IsStandard = form == Bracketed && scope == "" && StandardAttribute(attr.Name) != 0
	if !p.at(token.LParen) {
		return attr
	}
	if attr.IsStandard && p.peek(1) == token.RParen {
		p.fail("the attribute '%s' cannot have an empty list of arguments", attr.Name)
	}
	if attr.Name == "property" && p.atPropertyGetter() {
		attr.Args = []Expr{p.propertyGetter()}
		return attr
	}
	// Attributes that gocc does not know may have arguments that are no expressions.
	if !p.parses(func() { attr.Args = p.typeOrExpressionArguments() }) {
		attr.Args = []Expr{&BadExpr{At: p.here()}}
		p.skipBrackets()
	}
	return attr
}

func (p *Parser) atPropertyGetter() bool {
	return p.peek(2) == token.Assign && p.peek(3) == token.Ident && p.peek(4) == token.RParen
}

// property-getter: ( get = identifier )
//
// It is not read as an assignment, because looking "get" up would load std::get for every use of threadIdx.
func (p *Parser) propertyGetter() *Ident {
	outer := p.open(token.LParen)
	verb := p.advance()
	if verb.Spelling(p.names) != "get" {
		p.fail("expected 'get = function'")
	}
	p.advance()
	getter := &Ident{At: p.here(), Name: p.advance().Name}
	p.close(token.RParen, outer)
	return getter
}
