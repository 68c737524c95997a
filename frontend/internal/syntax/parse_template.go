package syntax

import "gocc/internal/core/token"

// template-declaration: template < parameters > declaration
func (p *Parser) templateDeclaration() Decl {
	if p.peek(1) != token.Lt {
		return p.explicitInstantiation(false)
	}
	d := &TemplateDecl{At: At(p.advance().Pos)}
	defer func(outer *scope) { p.scope = outer }(p.scope)
	if p.peek(1) != token.Gt {
		p.push(templateScope)
	}
	d.Params = p.templateParameters()
	if d.Decl = p.declaration(); d.Decl == nil {
		p.failAt(d.Pos(), "a template must declare something")
	}
	return d
}

func (p *Parser) explicitInstantiation(extern bool) Decl {
	return &Instantiation{At: At(p.advance().Pos), Extern: extern, Decl: p.simpleDeclaration()}
}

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

func (p *Parser) templateParameter() *TemplateParam {
	param, kind := &TemplateParam{At: p.here()}, typeName
	if param.IsTemplate = p.accept(token.Template); param.IsTemplate {
		inner := p.push(templateScope)
		param.Params, kind = p.templateParameters(), typeTemplate
		p.leave(inner)
	}
	if param.IsTemplate || p.atTypeParameter() {
		if !p.accept(token.Class) {
			p.expect(token.Typename)
		}
		if param.IsPack = p.accept(token.Ellipsis); p.at(token.Ident) {
			param.At, param.Name = p.here(), p.advance().Name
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
	return next == token.Comma || next == token.Gt || next == token.Shr || next == token.Assign || next == token.Ellipsis
}

func (p *Parser) valueParameter(param *TemplateParam) {
	since := len(p.packs)
	param.Type = &TypeID{}
	p.typeSpecifiers(&param.Type.Specs)
	p.declarator(&param.Type.Declarator, paramDeclarator)
	if name := param.Type.Name; name != nil {
		param.At, param.Name = name.At, name.Ident
	}
	if param.IsPack = param.Type.IsPack; param.IsPack && len(p.packs) > since {
		param.Packs = p.takePacks(since, param.Pos())
	}
}
