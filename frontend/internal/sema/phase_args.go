package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// A template argument that depends on a parameter cannot be converted, but it has a kind and a place. [temp.arg]
//
//	template <class T> std::array<T, T> f();  // the second must be a value, whatever T is

// argument is what the first phase knows about one. The kind is NoArg where that is open.
type argument struct {
	kind    tree.ArgKind
	isKnown bool
	// lacksTypename says that it is a dependent name which is a value only for want of that word.
	lacksTypename bool
}

// visitArguments walks the template arguments of a name, and reports whether none depends on a parameter.
func (p *firstPhase) visitArguments(m meaning, part *syntax.NamePart) (areKnown bool) {
	if !part.HasArgs {
		return true
	}
	head, hasDefault := p.headOf(m.decl)
	areKnown = true
	next := 0 // in head
	for i, e := range part.Args {
		arg := p.visitArgument(e)
		areKnown = areKnown && arg.isKnown
		if head == nil {
			continue
		}
		if next == len(head) && !isExpansion(e) {
			p.errorf(part.Pos(), "too many template arguments for %s", part.Ident).declaredHere(m.decl)
			head = nil
			continue
		}
		if next < len(head) {
			p.checkArgumentKind(e, arg, head[next], i)
		}
		switch {
		case next < len(head) && head[next].IsPack:
			// It takes all that are left.
		case isExpansion(e):
			if t, ok := m.decl.(*tree.Template); ok && t.Kind == tree.AliasTemplate {
				p.pedanticf(e.Pos(), "a pack cannot be expanded into the fixed parameters of the alias template %s", t)
			}
			if concept := asConcept(m.decl); concept != nil {
				p.errorf(e.Pos(), "a pack cannot be expanded into the fixed parameters of the concept %s", concept)
			}
			head = nil
		default:
			next++
		}
	}
	if next < len(head) && !head[next].IsPack && !hasDefault(next) {
		p.errorf(part.Pos(), "too few template arguments for %s", part.Ident).declaredHere(m.decl)
	}
	return areKnown
}

func isExpansion(e syntax.Expr) bool {
	_, ok := e.(*syntax.Expansion)
	return ok
}

// headOf returns the parameters of a concept, or of a class, alias or variable template, or nil.
func (p *firstPhase) headOf(d tree.Decl) (head []*syntax.TemplateParam, hasDefault func(int) bool) {
	switch d := d.(type) {
	case *generic:
		if d.class != nil && d.class.template != nil && d.class.template != tree.Decl(d) {
			return p.headOf(d.class.template)
		}
		return d.head, func(i int) bool { return d.head[i].Default != nil }
	case *tree.Template:
		info := p.template(d)
		hasFixedHead := d.Kind == tree.ClassTemplate || d.Kind == tree.VarTemplate || d.Kind == tree.Concept ||
			info.alias != nil
		if hasFixedHead {
			return info.params, info.hasDefault
		}
	}
	return nil, nil
}

func kindOfParameter(param *syntax.TemplateParam) tree.ArgKind {
	switch {
	case param.IsTemplate:
		return tree.IsTemplate
	case param.Type != nil:
		return tree.IsValue
	}
	return tree.IsType
}

func (p *firstPhase) checkArgumentKind(e syntax.Expr, arg argument, param *syntax.TemplateParam, index int) {
	var m message
	switch wanted := kindOfParameter(param); {
	case arg.lacksTypename && wanted == tree.IsType:
		m = p.pedanticf(syntax.Start(e), "template argument %d must be a type; did you forget 'typename'?", index+1)
	case arg.lacksTypename && wanted == tree.IsTemplate:
		m = p.pedanticf(syntax.Start(e), "template argument %d must be a template; did you forget 'template'?", index+1)
	case arg.kind != tree.NoArg && arg.kind != wanted:
		m = p.errorf(syntax.Start(e), "template argument %d must be %s", index+1, describeKind(wanted))
	}
	m.note(param.Pos(), "template parameter is declared here")
}

func describeKind(kind tree.ArgKind) string {
	switch kind {
	case tree.IsType:
		return "a type"
	case tree.IsTemplate:
		return "a template"
	}
	return "an expression"
}

// visitArgument decides whether e is a type, a template or a value, however the parser has read it.
func (p *firstPhase) visitArgument(e syntax.Expr) (arg argument) {
	if expansion, ok := e.(*syntax.Expansion); ok {
		p.inPattern(true, func() { arg = p.visitArgument(expansion.Pattern) })
		arg.isKnown = false
		return arg
	}
	id, isType := e.(*syntax.TypeID)
	n := syntax.NameOf(e)
	switch {
	case isType && (n == nil || id.Specs.Attrs != nil):
		return argument{kind: tree.IsType, isKnown: isKnown(p.visitTypeID(id))}
	case n == nil || isFunctionNameVariable(p.text(n.Ident)):
		return argument{kind: tree.IsValue, isKnown: p.visitWhole(e) == independent}
	}
	p.checkTypenameKeyword(n)
	m, in := p.resolve(n, false)
	m = p.demand(m, in, &n.NamePart, "undeclared identifier")
	g, isGeneric := m.decl.(*generic)
	switch {
	case m.isUnknown || isGeneric && g.kind == genericUnknown:
		p.visitArguments(m, &n.NamePart)
		return argument{lacksTypename: !isType && n.IsDependent && !n.AfterTemplate && in.isUnknown}
	case !isTypeName(m.decl):
		return argument{kind: tree.IsValue, isKnown: p.valueMeant(m, &n.NamePart) == independent}
	}
	t := p.typeMeant(m, &n.NamePart)
	return argument{kind: p.kindOfTypeName(m.decl, n.HasArgs), isKnown: isKnown(t)}
}

// kindOfTypeName leaves the kind open for the name of a class template in its own scope, which is both. [temp.local]
func (p *firstPhase) kindOfTypeName(d tree.Decl, hasArgs bool) tree.ArgKind {
	if hasArgs {
		return tree.IsType
	}
	switch d := d.(type) {
	case *tree.Template:
		return tree.IsTemplate
	case *tree.Class:
		if d.Template != nil {
			return tree.NoArg
		}
	case *generic:
		if d.kind == genericTemplate && d.t != nil {
			return tree.NoArg
		}
		if d.kind == genericTemplate {
			return tree.IsTemplate
		}
	}
	return tree.IsType
}

// ownSpecialization returns the current instantiation if a template's arguments are its own parameters,
// and otherwise nil. [temp.dep.type]
func (p *firstPhase) ownSpecialization(template tree.Decl, part *syntax.NamePart) *tree.Type {
	if g, ok := template.(*generic); ok && g.class != nil {
		template = g.class.template
	}
	for class := p.enclosing; class != nil; class = class.outer {
		if class.template == template && class.params != nil && slices.EqualFunc(part.Args, class.params, p.names) {
			return class.self
		}
	}
	return nil
}

// names reports whether an argument is just a parameter, of this declaration or of another of the same template.
func (p *firstPhase) names(e syntax.Expr, param *generic) bool {
	if expansion, ok := e.(*syntax.Expansion); ok {
		e = expansion.Pattern
	}
	n := syntax.NameOf(e)
	if n == nil || !n.IsPlain() {
		return false
	}
	g, ok := p.lookup(n.Ident, false).decl.(*generic)
	if !ok {
		return false
	}
	if g.kind == genericAlias {
		return g.t != nil && g.t == param.t
	}
	return slices.Index(p.params, g) == int(param.Discriminator)
}

func isFunctionNameVariable(name string) bool {
	return name == "__func__" || name == "__FUNCTION__" || name == "__PRETTY_FUNCTION__"
}
