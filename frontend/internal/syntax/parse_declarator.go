package syntax

import (
	"slices"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// declaratorMode says whether a declarator has a name, and what may follow it.
type declaratorMode uint8

func (m declaratorMode) needsName() bool { return m == namedDeclarator || m == memberDeclarator }

// inParentheses returns the mode of a nested declarator, where no initializer can stand.
func (m declaratorMode) inParentheses() declaratorMode {
	if m == namedDeclarator {
		return memberDeclarator
	}
	return m
}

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
	// "int..." before the ")" is C's ellipsis, and "T..." declares a pack if T is one. [dcl.fct]
	if mode == paramDeclarator && p.at(token.Ellipsis) && (p.peek(1) != token.RParen || len(p.packs) > 0) {
		p.advance()
		d.IsPack = true
	}
	var inner Declarator
	switch {
	case p.at(token.LParen) && p.opensDeclarator(mode):
		outer := p.open(token.LParen)
		d.Attrs = p.attributes(d.Attrs)
		params = p.declarator(&inner, mode.inParentheses())
		p.close(token.RParen, outer)
		d.Name = inner.Name
		d.IsPack = d.IsPack || inner.IsPack
		d.Attrs = append(d.Attrs, inner.Attrs...)
	case mode == paramDeclarator && p.at(token.Ident):
		d.Name = p.plainName()
	case mode.needsName():
		d.Name = p.declaredName()
	}
	first := len(d.Chunks)
	for {
		if p.atAttribute() && (d.Name != nil || len(d.Chunks) > first) {
			d.Attrs = p.attributes(d.Attrs)
		}
		if p.at(token.LBracket) {
			d.Chunks = append(d.Chunks, p.arraySuffix(p.assignment))
			continue
		}
		if !p.at(token.LParen) || mode == namedDeclarator && !p.opensParameters(d) {
			break
		}
		context := typeOrValue
		if mode.needsName() && params == nil && d.Name != nil && (d.Name.IsQualified() || p.isInClass()) {
			context = typeOnly
		}
		f, scope := p.functionSuffix(d, context)
		d.Chunks = append(d.Chunks, f)
		if params == nil {
			params = scope
		}
	}
	// Suffixes apply from the right, and what is in parentheses last: (*p)[2][3] is [3], [2], *. [dcl.meaning]
	slices.Reverse(d.Chunks[first:])
	d.Chunks = append(d.Chunks, inner.Chunks...)
	return params
}

// declaredName reads the name in a declarator, and enters the scope of its qualifier.
func (p *Parser) declaredName() *Name {
	if p.atPlainIdent() {
		return p.plainName()
	}
	n := p.name(declaredName)
	if n.qualifier != nil && !p.failed {
		p.enterQualifier(n.qualifier)
	}
	return n.Name
}

// opensDeclarator tells a parenthesis that groups from one that opens parameters. [dcl.ambig.res]
//
//	void f(int (x));  // an int named x
//	void f(int (T));  // a function that takes a T
func (p *Parser) opensDeclarator(mode declaratorMode) bool {
	return mode.needsName() || p.lookahead(func() bool {
		p.advance()
		p.attributes(nil)
		if p.atPointerOperator() || p.at(token.LParen) || p.at(token.LBracket) {
			return true
		}
		return mode == paramDeclarator && p.at(token.Ident) && p.startsType() != yes
	})
}

// opensParameters tells a parameter list from an initializer in parentheses. What can be parameters is. [dcl.ambig.res]
//
//	S a(T(x));  // declares a function
//	S b(T(1));  // declares an object
func (p *Parser) opensParameters(d *Declarator) bool {
	// A member's definition needs no "typename" in "void A<T>::f(T::type) {}", but "int A<T>::n(T::value);" is none.
	isDefinition := func() bool {
		p.parameters(&FuncChunk{}, typeOnly)
		return !p.at(token.Semicolon)
	}
	return p.mustOpenParameters() || d.Name != nil && d.Name.IsQualified() && p.lookahead(isDefinition)
}

func (p *Parser) mustOpenParameters() bool {
	certain := no
	p.wouldParse(func() {
		p.advance()
		certain = p.startsParameters()
	})
	if certain != perhaps {
		return certain == yes
	}
	if p.wouldParse(func() { p.parameters(&FuncChunk{}, typeOrValue) }) {
		return true
	}
	// When it reads as neither, the parameter list gives the better message.
	return !p.wouldParse(func() { p.arguments() })
}

// startsParameters judges by the first tokens after the parenthesis, which mostly spares a trial.
func (p *Parser) startsParameters() certainty {
	if !p.startsExpression() || p.atAttribute() {
		return certainIf(!p.at(token.LBrace))
	}
	switch p.startsType() {
	case yes:
		if p.at(token.Typename) || p.at(token.ColonColon) {
			return perhaps
		}
		// A type of one word starts an expression only before a bracket.
		switch p.peek(1) {
		case token.LParen, token.LBrace, token.Lt, token.ColonColon:
			return perhaps
		}
		return yes
	case perhaps:
		if p.declaring().kind != blockScope && !p.atName() || p.peek(1) == token.Star {
			return perhaps
		}
	}
	return no
}

func (p *Parser) atPointerOperator() bool {
	switch p.tok.Kind {
	case token.Star, token.Amp, token.AndAnd:
		return true
	case token.Ident, token.ColonColon, token.Decltype:
		return !p.atPlainIdent() && p.lookahead(func() bool {
			p.name(anyName)
			return p.at(token.ColonColon) && p.peek(1) == token.Star
		})
	}
	return false
}

// ptr-operator: (* | & | && | name :: *) qualifiers
func (p *Parser) pointerOperator() *PointerChunk {
	c := &PointerChunk{At: p.here()}
	if p.atName() {
		c.Class = p.name(anyName).Name
		p.expect(token.ColonColon)
	}
	c.Op = p.advance().Kind
	c.Quals = p.qualifiers()
	for p.atAttribute() {
		c.Attrs = p.attributesAt(OnType, c.Attrs)
		c.Quals |= p.qualifiers()
	}
	return c
}

// qualifiers: (const | volatile | restrict)*
func (p *Parser) qualifiers() (quals tree.Quals) {
	for qualifierBits[p.tok.Kind] != 0 {
		quals |= qualifierBits[p.advance().Kind]
	}
	return quals
}

// array-suffix: [ qualifiers size? ]
func (p *Parser) arraySuffix(size func() Expr) *ArrayChunk {
	c := &ArrayChunk{At: p.here()}
	outer := p.open(token.LBracket)
	c.Quals = p.qualifiers()
	if !p.at(token.RBracket) {
		c.Size = size()
	}
	p.close(token.RBracket, outer)
	return c
}

// function-suffix: parameters qualifiers (& | &&)? function-tail
func (p *Parser) functionSuffix(d *Declarator, context parameterContext) (*FuncChunk, *scope) {
	f := &FuncChunk{At: p.here()}
	params := p.parameters(f, context)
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

// parameterContext says whether a dependent name that starts a parameter is a type without "typename".
type parameterContext uint8

const (
	typeOrValue parameterContext = iota
	typeOnly                     // as for a member, a lambda or a requires-expression
)

func (p *Parser) isInClass() bool { return p.declaring().kind == classScope }

// parameters: ( (parameter ,)* ...? )
//
// It leaves their scope open, for the trailing return type.
func (p *Parser) parameters(f *FuncChunk, context parameterContext) *scope {
	params := p.push(blockScope)
	outer := p.open(token.LParen)
	for more := !p.at(token.RParen); more && !p.at(token.Ellipsis); more = p.accept(token.Comma) {
		if context == typeOnly {
			p.implyTypename()
		}
		param := p.parameter()
		p.invent(param, len(f.Params))
		f.Params = append(f.Params, param)
	}
	f.Variadic = p.accept(token.Ellipsis)
	p.close(token.RParen, outer)
	return params
}

// parameter: specifiers declarator (= initializer-clause)?
func (p *Parser) parameter() *Param {
	param := &Param{}
	uses := p.dependentUses
	// An ellipsis in the declarator expands only the packs in this parameter's type.
	outerPacks := p.packs
	p.packs = nil
	p.specifiers(&param.Specs, false)
	if param.Specs.Type == nil {
		p.fail("expected parameter declarator")
	}
	_, isAuto := param.Specs.Type.(*AutoType)
	inSpecifiers := len(p.packs)
	if isAuto {
		// It is a pack as soon as an ellipsis follows.
		p.packs = append(p.packs, 0)
	}
	p.declarator(&param.Declarator, paramDeclarator)
	p.rejectStrayArrow(param.Specs.Type, &param.Declarator)
	if isAuto {
		p.packs = p.packs[:min(inSpecifiers, len(p.packs))]
	}
	if param.IsPack && (!isAuto || len(p.packs) > 0) {
		param.Packs = p.takePacks(0, param.Pos())
	}
	p.packs = append(outerPacks, p.packs...)

	if param.Name != nil {
		dependent := p.dependentUses > uses || isAuto
		if param.IsPack || dependent {
			p.declare(p.scope, param.Name.Ident, symbol{kind: valueName, pack: param.IsPack, dependent: dependent})
		} else {
			p.declareValue(p.scope, param.Name.Ident)
		}
	}
	if p.accept(token.Assign) {
		param.Default = p.initializerClause()
	}
	return param
}

// throw-list: ( (type-id ...? (, type-id ...?)*)? )
func (p *Parser) throwList(at At) *ThrowList {
	list := &ThrowList{At: at}
	outer := p.open(token.LParen)
	for more := !p.at(token.RParen); more; more = p.accept(token.Comma) {
		since := len(p.packs)
		t := p.typeID()
		list.Types = append(list.Types, ThrownType{t, p.acceptExpansion(since)})
	}
	p.close(token.RParen, outer)
	return list
}

// function-tail: attributes (noexcept (( expression ))? | throw throw-list)? attributes (-> type-id)?
func (p *Parser) functionTail(f *FuncChunk, attrs []Attr) []Attr {
	attrs = p.attributesAt(OnType, attrs)
	switch at := p.here(); {
	case p.accept(token.Noexcept):
		if p.at(token.LParen) {
			f.Noexcept = p.parenthesized()
		} else {
			f.Noexcept = &Literal{At: at, Kind: token.True}
		}
	case p.accept(token.Throw):
		f.Throws = p.throwList(at)
		f.Noexcept = &Literal{At: at, Kind: token.False}
		if f.Throws.Types == nil {
			f.Noexcept = &Literal{At: at, Kind: token.True}
		}
	}
	attrs = p.attributesAt(OnType, attrs)
	if p.accept(token.Arrow) {
		p.implyTypename()
		f.Trailing = p.typeID()
		attrs = takeFunctionAttributes(attrs, f.Trailing)
	}
	return attrs
}
