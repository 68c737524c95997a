package syntax

import "gocc/internal/core/token"

// template-declaration: template < parameters > requires-clause? (declaration | concept-definition)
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
	d.Requires = p.requiresClause()
	if p.at(token.Concept) {
		d.Decl = p.conceptDefinition()
		return d
	}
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
	depth := p.scope.parent.templateDepth()
	for more := !p.atListEnd(); more; more = p.accept(token.Comma) {
		param := p.templateParameter()
		param.Depth = depth
		param.Index = len(params)
		params = append(params, param)
	}
	p.closeList()
	p.closesList = outer
	return params
}

// templateDepth counts the lists of template parameters that s lies in.
func (s *scope) templateDepth() (depth int) {
	for ; s != nil; s = s.parent {
		if s.kind == templateScope {
			depth++
		}
	}
	return depth
}

// template-parameter: ((template template-parameters)? (class | typename) ...? identifier? | value-parameter |
// constrained-parameter) (= default)?
func (p *Parser) templateParameter() *TemplateParam {
	param := &TemplateParam{At: p.here()}
	kind := typeName
	since := len(p.packs)
	param.IsTemplate = p.accept(token.Template)
	if param.IsTemplate {
		inner := p.push(templateScope)
		param.Params = p.templateParameters()
		param.Requires = p.requiresClause()
		kind = typeTemplate
		p.leave(inner)
	}
	switch {
	case param.IsTemplate || p.atTypeParameter():
		if !p.accept(token.Class) {
			p.expect(token.Typename)
		}
		param.IsPack = p.accept(token.Ellipsis)
		if param.IsPack && len(p.packs) > since {
			param.Packs = p.takePacks(since, param.Pos())
		}
		if p.at(token.Ident) {
			param.At = p.here()
			param.Name = p.advance().Name
		}
	case p.atTypeConstraint():
		p.constrainedParameter(param)
	default:
		p.valueParameter(param)
		kind = valueName
	}
	if p.accept(token.Assign) {
		if kind == typeName {
			p.implyTypename()
			param.Default = p.typeID()
		} else {
			param.Default = p.valueArgument()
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
	p.implyTypename()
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

// valueArgument reads a template argument that is no type: conditional-expression | braced-list
func (p *Parser) valueArgument() Expr {
	if p.at(token.LBrace) {
		return p.initList()
	}
	return p.conditionalExpression()
}
