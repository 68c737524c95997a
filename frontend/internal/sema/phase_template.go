package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// visitTemplate walks template <...> Decl. heads holds the lists before this one that no class has taken yet.
func (p *firstPhase) visitTemplate(d *syntax.TemplateDecl, heads []*scope) {
	outer, outerScope, outerRights := p.site, p.scope, p.rights
	defer func() {
		p.site = outer
		p.scope = outerScope
		p.rights = outerRights
	}()
	name, isFriend := declaredName(d.Decl)
	if name != nil && !isFriend && (name.IsQualified() || name.HasArgs) {
		p.rights.all = true // [temp.spec]
	}
	switch {
	case d.Params == nil && heads != nil:
		p.errorf(d.Pos(), "a member cannot be explicitly specialized unless the templates around it are")
		return
	case d.Params == nil && isFriend:
		p.errorf(d.Pos(), "an explicit specialization cannot be declared as a friend")
	}
	if d.Params != nil {
		p.visitHead(d.Params)
		p.visitConstraint(d.Requires)
		heads = append(heads, p.scope)
	}
	switch inner := d.Decl.(type) {
	case *syntax.TemplateDecl:
		p.checkOuterHead(d.Params)
		p.visitTemplate(inner, heads)
	case *syntax.AliasDecl:
		p.checkPrimaryHead(d.Params, inner.Name)
		p.forbidTypeDefinition(&inner.Type.Specs, "an alias template")
		p.visitTypeID(inner.Type)
		p.declare(newGeneric(genericTemplate, inner.Name, inner.Pos(), nil))
	case *syntax.SimpleDecl:
		if name != nil && name.IsQualified() && !isFriend && outerScope.declaring().kind == namespaceScope {
			p.visitOutOfLine(inner, name, d.Params, heads)
			return
		}
		if len(heads) > 1 && !isFriend {
			p.errorf(d.Pos(), "extraneous template parameter list")
		}
		p.checkTemplateForm(inner, d.Params)
		p.visitSimple(inner, d.Params)
	case *syntax.ConceptDecl:
		p.visitConstraint(inner.Constraint)
	default:
		p.veil()
	}
}

// visitHead enters the scope of a list of template parameters, and declares them. [temp.param]
func (p *firstPhase) visitHead(head []*syntax.TemplateParam) {
	s := p.push(templateScope)
	p.params = slices.Grow(slices.Clip(p.params), len(head))
	for _, param := range head {
		g := newGeneric(genericAlias, param.Name, param.Pos(), nil)
		g.isPack = param.IsPack
		g.isDependent = true
		g.Discriminator = int32(len(p.params))
		switch {
		case param.IsTemplate:
			g.kind = genericTemplate
			g.head = param.Params
			if param.Params == nil {
				p.errorf(param.Pos(), "a template template parameter must have parameters of its own")
			}
			p.visitInnerHead(param.Params)
		case param.Type != nil:
			g.kind = genericConstant
			p.inPattern(param.Packs != nil, func() { g.t = p.visitTypeID(param.Type) })
			if g.t != nil && (placeholderIn(g.t) != nil || !g.t.IsArithmetic() && g.t.Kind != tree.Enumeration) {
				g.t = nil
			}
		default:
			g.t = p.genericArg(len(p.params), tree.Parameter{Kind: tree.IsType}).Type
		}
		if !param.IsInvented {
			p.inPattern(param.IsPack, func() { p.visitTypeConstraint(param.Concept) })
		}
		if param.Default != nil {
			p.visitDefaultArgument(param)
		}
		p.checkShadowing(&g.Entity, true)
		if param.Name != 0 {
			s.names.Set(param.Name, &entry{decl: g})
		}
		p.params = append(p.params, g)
	}
}

// visitInnerHead walks the parameters of a template template parameter.
func (p *firstPhase) visitInnerHead(head []*syntax.TemplateParam) {
	outer, params := p.scope, p.params
	// It may be a pack that expands another.
	p.inPattern(true, func() { p.visitHead(head) })
	p.checkDefaultsGoOn(head, func(i int) bool { return head[i].Default != nil })
	p.scope = outer
	p.params = params
}

func (p *firstPhase) visitDefaultArgument(param *syntax.TemplateParam) {
	pos := syntax.Start(param.Default)
	if param.IsPack {
		p.errorf(pos, "a template parameter pack cannot have a default argument")
		return
	}
	arg := p.visitArgument(param.Default)
	wanted := kindOfParameter(param)
	if arg.kind != tree.NoArg && arg.kind != wanted {
		p.errorf(pos, "the default argument of this template parameter must be %s", describeKind(wanted))
	} else if arg.lacksTypename && wanted == tree.IsTemplate {
		p.pedanticf(pos, "the default argument of this template parameter must be a template")
	}
}

// checkPrimaryHead applies what [temp.param] asks of a class, variable or alias template.
func (p *firstPhase) checkPrimaryHead(head []*syntax.TemplateParam, name token.Name) {
	declared := p.lookupIn(p.scope.declaring(), name, false)
	if declared.overloads != nil {
		return // it is a function, by a typedef
	}
	for i, param := range head {
		// One that expands a pack of the class around has a fixed length.
		if param.IsPack && param.Packs == nil && i < len(head)-1 {
			p.errorf(param.Pos(), "a template parameter pack must be the last template parameter")
			return
		}
	}
	// An earlier declaration may have given the other defaults.
	switch old := declared.decl.(type) {
	case *tree.Template:
		if len(old.Params) == len(head) {
			p.checkDefaultsGoOn(head, p.template(old).hasDefault)
		}
	case nil:
		p.checkDefaultsGoOn(head, func(i int) bool { return head[i].Default != nil })
	}
}

func (p *firstPhase) checkDefaultsGoOn(head []*syntax.TemplateParam, hasDefault func(int) bool) {
	for i := 1; i < len(head); i++ {
		if hasDefault(i-1) && !hasDefault(i) && !head[i].IsPack {
			p.errorf(head[i].Pos(), "template parameter missing a default argument")
			return
		}
	}
}

// refuseDefaults is for a head that may have none. where completes the message.
func (p *firstPhase) refuseDefaults(head []*syntax.TemplateParam, where string) {
	if i := slices.IndexFunc(head, func(param *syntax.TemplateParam) bool { return param.Default != nil }); i >= 0 {
		p.pedanticf(syntax.Start(head[i].Default), "a default template argument is not allowed %s", where)
	}
}

func (p *firstPhase) checkOuterHead(head []*syntax.TemplateParam) {
	p.refuseDefaults(head, "in the definition of a class template's member")
}

// checkTemplateForm refuses what cannot be a template, and a head that does not suit what it declares.
// [temp.pre], [temp.param], [temp.mem]
func (p *firstPhase) checkTemplateForm(d *syntax.SimpleDecl, head []*syntax.TemplateParam) {
	name, isFriend := declaredName(d)
	if head == nil || name == nil {
		return
	}
	class, isClass := d.Type.(*syntax.ClassSpec)
	isFunction := len(d.Items) > 0 && d.Items[0].Func() != nil
	_, isEnum := d.Type.(*syntax.EnumSpec)
	switch {
	case isEnum && len(d.Items) == 0:
		p.errorf(name.Pos(), "an enumeration cannot be a template")
	case len(d.Items) > 1:
		p.errorf(d.Items[1].Pos(), "a template can declare only one entity")
	case len(d.Items) == 1 && isClass && class.Defines:
		p.errorf(class.Pos(), "a class template cannot be defined with a declarator")
	case d.Flags&syntax.Typedef != 0:
		p.errorf(name.Pos(), "a typedef cannot be a template")
	case isFriend && (!isFunction || d.Items[0].Body == nil && d.Items[0].Definition == syntax.NoDefinition):
		p.refuseDefaults(head, "on a friend that is no function definition")
	case isFunction:
		p.checkFunctionForm(d, head)
	case name.HasArgs:
		p.refuseDefaults(head, "in a partial specialization")
	default:
		p.checkPrimaryHead(head, name.Ident)
	}
}

func (p *firstPhase) checkFunctionForm(d *syntax.SimpleDecl, head []*syntax.TemplateParam) {
	item := d.Items[0]
	n := item.Name
	params := item.Func().Params
	switch text := p.text(n.Ident); {
	case n.Kind == syntax.DestructorName && !n.IsQualified():
		p.errorf(n.Pos(), "a destructor cannot be a template")
	case item.Definition == syntax.Defaulted:
		p.errorf(n.Pos(), "a function template cannot be defaulted")
	case d.Flags&syntax.Virtual != 0:
		p.errorf(n.Pos(), "a member function template cannot be virtual")
	case n.HasArgs && !n.IsQualified():
		p.errorf(n.Pos(), "function template partial specialization is not allowed")
	case text == "main" && !n.IsQualified() && p.declaresInGlobal(d):
		p.errorf(n.Pos(), "'main' cannot be a template")
	case isAllocationName(text) && (len(params) == 0 || len(params) == 1 && !params[0].IsPack):
		p.errorf(n.Pos(), "a template of %s must have at least two parameters", n.Ident)
	case n.Kind == syntax.LiteralOperator && len(params) > 0:
		p.errorf(n.Pos(), "a literal operator template cannot have any parameters")
	case n.Kind == syntax.LiteralOperator && !p.suitsLiteralOperator(head):
		p.errorf(n.Pos(), "the template parameters of a literal operator must be 'char...' or 'class T, T...'")
	}
}

func (p *firstPhase) declaresInGlobal(d *syntax.SimpleDecl) bool {
	home := p.scope.declaring()
	if d.Flags&syntax.Friend != 0 {
		home = home.enclosingNamespace()
	}
	return home.owner == p.global.owner
}

// suitsLiteralOperator applies [over.literal], with GNU's form for strings.
func (p *firstPhase) suitsLiteralOperator(head []*syntax.TemplateParam) bool {
	last := head[len(head)-1]
	if last.Type == nil {
		return false
	}
	t := p.visitTypeID(last.Type)
	switch len(head) {
	case 1:
		takesClass := !last.IsPack && p.Lang.HasCXX20() && (t == nil || !t.IsScalar())
		return takesClass || last.IsPack && !differ(t, p.basic.char)
	case 2:
		first := p.params[len(p.params)-2]
		return last.IsPack && !first.isPack && first.kind == genericAlias && t == first.t
	}
	return false
}

// checkFriendHead compares a friend class template with the one that it names. [temp.friend]
func (p *firstPhase) checkFriendHead(n *syntax.Name, head []*syntax.TemplateParam) {
	p.checkShadowing(&tree.Entity{Name: n.Ident, Pos: n.Pos()}, true)
	f := p.lookup(n.Ident, true)
	old, _ := p.headOf(f.decl)
	isNear := f.where != nil && (f.where.kind != namespaceScope || f.where.owner == p.scope.enclosingNamespace().owner)
	if old != nil && isNear && !slices.EqualFunc(old, head, areAlike) {
		p.errorf(n.Pos(), "template parameters differ from those of the previous declaration").declaredHere(f.decl)
	}
}

// areAlike reports whether two template parameters have the same form. [temp.over.link]
func areAlike(a, b *syntax.TemplateParam) bool {
	sameKind := kindOfParameter(a) == kindOfParameter(b) && a.IsPack == b.IsPack
	return sameKind && slices.EqualFunc(a.Params, b.Params, areAlike)
}
