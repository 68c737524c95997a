package syntax

import "gocc/internal/core/token"

// template-declaration: template < parameters > declaration
func (p *Parser) templateDeclaration() Decl {
	if p.peek(1) != token.Lt {
		return p.explicitInstantiation(false)
	}
	d := &TemplateDecl{At: At(p.advance().Pos)}
	defer p.restoreScope(p.scope)
	// An explicit specialization has no parameters, and declares no template.
	if p.peek(1) != token.Gt {
		p.push(templateScope)
	}
	d.Params = p.templateParameters()
	d.Decl = p.declaration()
	if d.Decl == nil {
		p.failAt(d.Pos(), "a template must declare something")
	}
	return d
}

// explicit-instantiation: extern? template simple-declaration
func (p *Parser) explicitInstantiation(extern bool) Decl {
	return &Instantiation{At: At(p.advance().Pos), Extern: extern, Decl: p.simpleDeclaration()}
}

// template-parameters: < template-parameter, ... >
func (p *Parser) templateParameters() (params []*TemplateParam) {
	p.descend()
	defer p.ascend()
	p.expect(token.Lt)
	outer := p.closesList
	p.closesList = true
	for more := !p.atListEnd(); more; more = p.accept(token.Comma) {
		params = append(params, p.templateParameter())
	}
	p.closeList()
	p.closesList = outer
	return params
}

// template-parameter: ((template template-parameters)? (class | typename) ...? identifier? | value-parameter)
// (= default)?
func (p *Parser) templateParameter() *TemplateParam {
	param := &TemplateParam{At: p.here()}
	kind := typeName
	param.IsTemplate = p.accept(token.Template)
	if param.IsTemplate {
		inner := p.push(templateScope)
		param.Params = p.templateParameters()
		kind = typeTemplate
		p.leave(inner)
	}
	if param.IsTemplate || p.atTypeParameter() {
		if !p.accept(token.Class) {
			p.expect(token.Typename)
		}
		param.IsPack = p.accept(token.Ellipsis)
		if p.at(token.Ident) {
			param.At = p.here()
			param.Name = p.advance().Name
		}
	} else {
		p.valueParameter(param)
		kind = valueName
	}
	if p.accept(token.Assign) {
		if kind == typeName {
			param.Default = p.typeID()
		} else {
			param.Default = p.conditionalExpression()
		}
	}
	p.declare(p.scope, param.Name, symbol{kind: kind, dependent: true, pack: param.IsPack})
	return param
}

// atTypeParameter tells "typename T" from the value parameter "typename T::type N".
func (p *Parser) atTypeParameter() bool {
	if !p.at(token.Class) && !p.at(token.Typename) {
		return false
	}
	next := p.peek(1)
	if next == token.Ident {
		next = p.peek(2)
	}
	switch next {
	case token.Comma, token.Gt, token.Shr, token.Assign, token.Ellipsis:
		return true
	}
	return false
}

// value-parameter: type-specifiers declarator
func (p *Parser) valueParameter(param *TemplateParam) {
	since := len(p.packs)
	param.Type = &TypeID{}
	p.typeSpecifiers(&param.Type.Specs)
	p.declarator(&param.Type.Declarator, paramDeclarator)
	if name := param.Type.Name; name != nil {
		param.At = name.At
		param.Name = name.Ident
	}
	param.IsPack = param.Type.IsPack
	if param.IsPack && len(p.packs) > since {
		param.Packs = p.takePacks(since, param.Pos())
	}
}
