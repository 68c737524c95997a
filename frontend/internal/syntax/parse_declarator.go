package syntax

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

type declaratorMode uint8

const (
	namedDeclarator    declaratorMode = iota // may be followed by an initializer in parentheses
	memberDeclarator                         // named, and a parenthesis after it opens parameters
	paramDeclarator                          // the name is optional
	abstractDeclarator                       // there is no name
)

// declarator: ptr-operator* (name | ( declarator ))? ([ size ] | ( parameters ))*
//
// It returns the scope of the last parameter list. After a qualified name it leaves
// the qualifier's members visible, and the caller restores the scope.
func (p *Parser) declarator(d *Declarator, mode declaratorMode) (params *scope) {
	p.descend()
	defer p.ascend()
	for p.atPointerOperator() {
		d.Chunks = append(d.Chunks, p.pointerOperator())
	}
	if mode == paramDeclarator && p.at(token.Ellipsis) && (p.peek(1) != token.RParen || len(p.packs) > 0) {
		d.IsPack = p.accept(token.Ellipsis)
	}
	var inner Declarator
	switch {
	case p.at(token.LParen) && p.opensDeclarator(mode):
		outer := p.open(token.LParen)
		d.Attrs = p.attributes(d.Attrs)
		params = p.declarator(&inner, max(mode, memberDeclarator))
		p.close(token.RParen, outer)
		d.Name, d.IsPack, d.Attrs = inner.Name, d.IsPack || inner.IsPack, append(d.Attrs, inner.Attrs...)
	case mode == paramDeclarator && p.at(token.Ident):
		d.Name = &Name{NamePart: NamePart{At: p.here(), Ident: p.advance().Name}}
	case mode < paramDeclarator:
		d.Name = p.declaredName()
	}
	first := len(d.Chunks)
	for {
		if p.atAttribute() && (d.Name != nil || len(d.Chunks) > first) {
			d.Attrs = p.attributes(d.Attrs)
		}
		if p.at(token.LBracket) {
			d.Chunks = append(d.Chunks, p.arraySuffix())
			continue
		}
		if !p.at(token.LParen) || mode == namedDeclarator && !p.opensParameters() {
			break
		}
		f, scope := p.functionSuffix(d)
		if d.Chunks = append(d.Chunks, f); params == nil {
			params = scope
		}
	}
	slices.Reverse(d.Chunks[first:])
	d.Chunks = append(d.Chunks, inner.Chunks...)
	return params
}

func (p *Parser) declaredName() *Name {
	if next := p.peek(1); p.at(token.Ident) && next != token.ColonColon && next != token.Lt {
		return &Name{NamePart: NamePart{At: p.here(), Ident: p.advance().Name}}
	}
	n := p.name(declaredName)
	if n.qualifier != nil && !p.failed {
		p.enterQualifier(n.qualifier)
	}
	return n.Name
}

// opensDeclarator tells a parenthesis that groups from one that opens parameters.
func (p *Parser) opensDeclarator(mode declaratorMode) bool {
	return mode < paramDeclarator || p.lookahead(func() bool {
		p.advance()
		p.attributes(nil)
		return p.atPointerOperator() || p.at(token.LParen) || p.at(token.LBracket) ||
			mode == paramDeclarator && p.at(token.Ident) && p.startsType() != yes
	})
}

// opensParameters tells a parameter list from an initializer in parentheses.
func (p *Parser) opensParameters() bool {
	certain := no
	p.lookahead(func() bool {
		p.advance()
		switch {
		case p.at(token.RParen) || p.at(token.Ellipsis) || !p.startsExpression() || p.atAttribute():
			certain = certainIf(!p.at(token.LBrace))
		case p.startsType() == yes && !slices.Contains([]token.Kind{token.LParen, token.LBrace, token.Lt, token.ColonColon}, p.peek(1)) &&
			!p.at(token.Typename) && !p.at(token.ColonColon):
			certain = yes // a type of one word starts an expression only before a bracket
		case p.startsType() == yes || p.startsType() == perhaps && p.declaring().kind != blockScope && !p.atName() ||
			p.startsType() == perhaps && p.peek(1) == token.Star:
			certain = perhaps
		}
		return true
	})
	if certain != perhaps {
		return certain == yes
	}
	// When it reads as neither, the parameter list gives the better message.
	return p.lookahead(func() bool { p.parameters(&FuncChunk{}); return true }) ||
		!p.lookahead(func() bool { p.arguments(); return true })
}

func (p *Parser) atPointerOperator() bool {
	switch p.tok.Kind {
	case token.Star, token.Amp, token.AndAnd:
		return true
	case token.Ident:
		if next := p.peek(1); next != token.ColonColon && next != token.Lt {
			return false
		}
	case token.ColonColon, token.Decltype:
	default:
		return false
	}
	return p.lookahead(func() bool {
		p.name(anyName)
		return p.at(token.ColonColon) && p.peek(1) == token.Star
	})
}

// ptr-operator: (* | & | && | name :: *) qualifiers
func (p *Parser) pointerOperator() *PointerChunk {
	c := &PointerChunk{At: p.here()}
	if p.atName() {
		c.Class = p.name(anyName).Name
		p.expect(token.ColonColon)
	}
	c.Op = p.advance().Kind
	for c.Quals = p.qualifiers(); p.atAttribute(); c.Quals |= p.qualifiers() {
		c.Attrs = p.attributes(c.Attrs)
	}
	return c
}

func (p *Parser) qualifiers() (quals tree.Quals) {
	for qualifierBits[p.tok.Kind] != 0 {
		quals |= qualifierBits[p.advance().Kind]
	}
	return quals
}

func (p *Parser) arraySuffix() *ArrayChunk {
	c := &ArrayChunk{At: p.here()}
	outer := p.open(token.LBracket)
	if c.Quals = p.qualifiers(); !p.at(token.RBracket) {
		c.Size = p.expression()
	}
	p.close(token.RBracket, outer)
	return c
}

// functionSuffix: ( parameters ) qualifiers ref-qualifier? exception-specification? (-> type-id)?
func (p *Parser) functionSuffix(d *Declarator) (*FuncChunk, *scope) {
	f := &FuncChunk{At: p.here()}
	params := p.parameters(f)
	f.Quals = p.qualifiers()
	if p.accept(token.Amp) {
		f.Ref = tree.LValueOnly
	} else if p.accept(token.AndAnd) {
		f.Ref = tree.RValueOnly
	}
	d.Attrs = p.functionTail(f, d.Attrs)
	p.leave(params)
	return f, params
}

// parameters leaves their scope open.
func (p *Parser) parameters(f *FuncChunk) *scope {
	params := p.push(blockScope)
	outer := p.open(token.LParen)
	for more := !p.at(token.RParen); more && !p.at(token.Ellipsis); more = p.accept(token.Comma) {
		f.Params = append(f.Params, p.parameter())
	}
	f.Variadic = p.accept(token.Ellipsis)
	p.close(token.RParen, outer)
	return params
}

func (p *Parser) parameter() *Param {
	param := &Param{}
	outerPacks, uses := p.packs, p.dependentUses
	p.packs = nil
	if p.specifiers(&param.Specs, false); param.Specs.Type == nil {
		p.fail("expected parameter declarator")
	}
	_, isAuto := param.Specs.Type.(*AutoType)
	if isAuto {
		// It is a pack as soon as an ellipsis follows.
		p.packs = append(p.packs, 0)
	}
	if p.declarator(&param.Declarator, paramDeclarator); isAuto {
		p.packs = nil
	} else if param.IsPack {
		param.Packs = p.takePacks(0, param.Pos())
	}
	p.packs = append(outerPacks, p.packs...)
	if dependent := p.dependentUses > uses || isAuto; param.Name != nil && (param.IsPack || dependent) {
		p.declare(p.scope, param.Name.Ident, symbol{kind: valueName, pack: param.IsPack, dependent: dependent})
	} else if param.Name != nil {
		p.declareValue(p.scope, param.Name.Ident)
	}
	if p.accept(token.Assign) {
		param.Default = p.initializerClause()
	}
	return param
}

// functionTail reads the exception specification and trailing return type of a function or lambda.
func (p *Parser) functionTail(f *FuncChunk, attrs []Attr) []Attr {
	attrs = p.attributes(attrs)
	switch at := p.here(); {
	case p.accept(token.Noexcept):
		if f.Noexcept = (&Literal{At: at, Kind: token.True}); p.at(token.LParen) {
			f.Noexcept = p.parenthesized()
		}
	case p.accept(token.Throw):
		if p.peek(1) == token.RParen {
			f.Noexcept = &Literal{At: at, Kind: token.True}
		}
		p.skipBrackets()
	}
	if attrs = p.attributes(attrs); p.accept(token.Arrow) {
		f.Trailing = p.typeID()
		attrs = takeFunctionAttributes(attrs, f.Trailing)
	}
	return attrs
}
