package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// generic is a name that a template declares, and whose meaning only an instantiation completes.
// It stands in the scopes of the first phase, beside the ordinary variables and typedefs that depend on nothing.
type generic struct {
	tree.Entity
	kind   genericKind
	isPack bool
	// isDependent says that it is a template parameter, or has a type that names one.
	isDependent bool
	isMutable   bool
	// t is the type that it has or names, or nil if that cannot be written down; see phase_type.go.
	t         *tree.Type
	class     *genericClass           // that it names, once that is defined
	head      []*syntax.TemplateParam // of a template template parameter
	signature *signature              // of a function
	earlier   *generic                // overload of a function
}

type genericKind uint8

const (
	genericVariable genericKind = iota
	genericConstant             // a prvalue: a template parameter or an enumerator
	genericField
	genericFunction
	genericVarTemplate
	genericAlias // a template parameter or a typedef
	genericTag   // a class or an enumeration
	genericTemplate
	// genericUnknown may be anything, as the name that "using Base<T>::name" brings in may.
	genericUnknown
)

func (g *generic) mayBeType() bool { return g.kind >= genericAlias }
func (g *generic) isType() bool    { return g.mayBeType() && g.kind != genericUnknown }

// isMethod reports whether all functions of the name need an object.
func (g *generic) isMethod() bool {
	for ; g != nil; g = g.earlier {
		if g.signature == nil || !g.signature.hasThis {
			return false
		}
	}
	return true
}

// imaginedValue is what the ordinary checker takes for a value whose type alone is known.
func (c *Checker) imaginedValue(g *generic, pos source.Pos) tree.Expr {
	t := g.t
	if g.kind == genericField && !g.isMutable {
		t = c.types.Qualified(t, c.fn.firstPhase.thisQuals)
	}
	if g.kind != genericConstant || t.Kind == tree.Record {
		t = c.types.Reference(tree.LValueRef, t)
	}
	return imagined(t, pos)
}

func newGeneric(kind genericKind, name token.Name, pos source.Pos, t *tree.Type) *generic {
	return &generic{Entity: tree.Entity{Name: name, Pos: pos}, kind: kind, t: t}
}

// declare enters a name into the innermost scope, if that is the template's own. Of several meanings it keeps one.
func (p *firstPhase) declare(d tree.Decl) {
	entity := d.Info()
	home := p.scope.declaring()
	p.checkShadowing(entity, home.kind == paramScope)
	if entity.Name == 0 || !home.isLocal() && !p.isGenericScope(home) {
		return
	}
	entity.Parent = home.owner
	if g, ok := d.(*generic); ok && g.kind == genericVariable && home.isLocal() {
		entity.Parent = p.fn.Func // the scope's owner may be a class, of which this is no member
	}
	entity.Order = p.nextOrder()
	old := home.names.Get(entity.Name)
	if old == nil && home.continuesParent() {
		old = home.parent.names.Get(entity.Name)
	}
	if old != nil {
		d = p.redeclared(old.decl, d)
	}
	home.names.Set(entity.Name, &entry{decl: d})
}

func (p *firstPhase) isGenericScope(s *scope) bool {
	return p.enclosing != nil && s.owner == tree.Decl(p.enclosing.class)
}

// redeclared returns what a name means once one scope has declared it twice. [basic.scope.declarative]
func (p *firstPhase) redeclared(old, d tree.Decl) tree.Decl {
	was, is := kindOf(old), kindOf(d)
	entity := d.Info()
	isValue := func(k genericKind) bool { return k < genericAlias }
	isTypedef := func(k genericKind) bool { return k == genericAlias }
	switch {
	case was == genericUnknown || is == genericUnknown:
		// Only an instantiation can tell.
	case is == genericField && p.isInjectedName(old):
		// A data member may have the name of its class. [class.mem]
	case was == genericFunction && is == genericFunction:
		g := d.(*generic)
		g.earlier, _ = old.(*generic)
		p.checkOverload(g)
		return g
	case was == genericTag && is == genericTag, was == genericTemplate && is == genericTemplate:
		return old
	case was == genericTag && isValue(is), isValue(was) && is == genericTag:
		// The class is hidden, but not from "struct S". [basic.scope.hiding]
	case was == genericTag && isTypedef(is):
		return old
	case isTypedef(was) && isTypedef(is) && !differ(writtenType(old), writtenType(d)):
		if p.scope.declaring().kind == classScope {
			p.pedanticf(entity.Pos, "redefinition of %s", entity.Name).previously(old)
		}
		return d
	default:
		p.errorf(entity.Pos, "redefinition of %s", entity.Name).note(old.Info().Pos, "previous definition is here")
	}
	return &generic{Entity: *entity, kind: genericUnknown}
}

func (p *firstPhase) isInjectedName(d tree.Decl) bool {
	g, ok := d.(*generic)
	return ok && g.class == p.enclosing
}

// kindOf also sorts the ordinary declarations that the scopes of the first phase hold.
func kindOf(d tree.Decl) genericKind {
	switch d := d.(type) {
	case *generic:
		return d.kind
	case *tree.Alias:
		return genericAlias
	case *tree.Var:
		if d.Storage == tree.Automatic {
			return genericVariable
		}
	}
	return genericUnknown
}

func writtenType(d tree.Decl) *tree.Type {
	if g, ok := d.(*generic); ok {
		return g.t
	}
	return namedType(d)
}

// checkShadowing refuses the name of a template parameter to all that is declared in its scope. [temp.local]
// nvcc lets another parameter pass.
func (p *firstPhase) checkShadowing(entity *tree.Entity, isParameter bool) {
	i := slices.IndexFunc(p.params, func(param *generic) bool { return param.Name == entity.Name })
	if i < 0 || entity.Name == 0 {
		return
	}
	report := p.errorf
	if isParameter {
		report = p.pedanticf
	}
	report(entity.Pos, "declaration of %s shadows template parameter", entity.Name).
		note(p.params[i].Pos, "template parameter is declared here")
}

// veil says that the innermost scope may have names that the first phase does not know of.
func (p *firstPhase) veil() {
	if home := p.scope.declaring(); home.isLocal() || p.isGenericScope(home) {
		home.isVeiled = true
	}
}

// meaning is what the first phase finds for a name.
type meaning struct {
	found
	// isUnknown says that only an instantiation can look it up, or that its error has been reported.
	isUnknown bool
	// isGeneric says that its qualifier is the current instantiation, which the ordinary checker cannot look into.
	isGeneric bool
}

var unknownMeaning = meaning{isUnknown: true}

// opening is what the qualifiers of a name lead to. The zero one is that of an unqualified name.
type opening struct {
	scope     *scope
	class     *genericClass // whose scope that is, or nil
	isUnknown bool
}

// resolve looks up all parts of a name, and walks the arguments of all but the last.
func (p *firstPhase) resolve(n *syntax.Name, typesOnly bool) (meaning, opening) {
	in := p.openingOf(n.Global, n.Qualifiers)
	return p.resolvePart(in, &n.NamePart, typesOnly), in
}

func (p *firstPhase) openingOf(isGlobal bool, qualifiers []syntax.NamePart) (in opening) {
	if isGlobal {
		in.scope = p.global
	}
	for i := range qualifiers {
		in = p.open(in, &qualifiers[i])
	}
	return in
}

// open returns what "part::" leads to.
func (p *firstPhase) open(in opening, part *syntax.NamePart) opening {
	var t *tree.Type
	if part.Kind == syntax.DecltypeName {
		t = p.visitTypeID(part.Type)
	} else {
		m := p.demand(p.resolvePart(in, part, true), in, part, "undeclared identifier")
		if ns := p.namespaceOf(m.decl); ns != nil {
			return opening{scope: ns}
		}
		t = p.typeMeant(m, part)
	}
	if class := p.currentInstantiation(t); class != nil {
		return opening{scope: class.scope, class: class}
	}
	if !isKnown(t) {
		return opening{isUnknown: true}
	}
	q := p.typeQualifier(p.withoutPlaceholder(t, part.Pos()), part.Pos())
	return opening{scope: q.scope, isUnknown: q.scope == nil}
}

// resolvePart looks up one part of a name. It leaves it to the caller to report one that is missing.
func (p *firstPhase) resolvePart(in opening, part *syntax.NamePart, typesOnly bool) meaning {
	if part.Type != nil && !isKnown(p.visitTypeID(part.Type)) || in.isUnknown {
		return unknownMeaning
	}
	if in.scope == nil {
		return p.resolveUnqualified(p.keyOf(part), typesOnly)
	}
	m := meaning{found: p.lookupIn(in.scope, p.keyOf(part), typesOnly), isGeneric: in.class != nil}
	if m.isGeneric && m.decl == nil && (in.class.hasUnknownBase() || part.Kind != syntax.Identifier) {
		return unknownMeaning
	}
	return m
}

func (p *firstPhase) resolveUnqualified(name token.Name, typesOnly bool) meaning {
	f := p.lookup(name, typesOnly)
	for s := p.scope; s != f.where && s.kind != namespaceScope; s = s.parent {
		if s.isVeiled {
			return unknownMeaning
		}
	}
	return meaning{found: f}
}

// demand reports a name that is missing. missing words that for an unqualified one.
func (p *firstPhase) demand(m meaning, in opening, part *syntax.NamePart, missing string) meaning {
	switch {
	case m.isUnknown:
		return m
	case m.decl != nil:
		p.checkFound(m, part)
		return m
	case in.class != nil:
		p.pedanticf(part.Pos(), "no member named %s in %s", part.Ident, in.class.class.Name)
	default:
		p.reportMissing(qualifier{scope: in.scope}, part, missing)
	}
	return unknownMeaning
}

// checkFound applies the rules that hold however a name is used. The access to a function is checked with its call.
func (p *firstPhase) checkFound(m meaning, part *syntax.NamePart) {
	g, isGeneric := m.decl.(*generic)
	if m.naming != nil && !isGeneric && m.overloads == nil && !isInstanceMember(m.decl) {
		p.checkAccess(m.decl, m.naming, m.holder, part.Pos())
	}
	mayBeTemplate := isGeneric && g.kind == genericUnknown
	if part.AfterTemplate && !mayBeTemplate && !p.namesTemplate(m) {
		p.pedanticf(part.Pos(), "%s follows the keyword 'template', but is not a template", part.Ident)
	}
}

func (p *firstPhase) namesTemplate(m meaning) bool {
	if g, ok := m.decl.(*generic); ok {
		return g.kind == genericTemplate || g.kind == genericVarTemplate || g.hasTemplate()
	}
	namesClassTemplate := p.templateFrom(m.decl, 0) != nil
	return namesClassTemplate || isTemplateDecl(m.decl) || slices.ContainsFunc(m.overloads, isTemplateDecl)
}

// noteUse requires that a pack is named only in the pattern of an expansion. [temp.variadic]
func (p *firstPhase) noteUse(g *generic, pos source.Pos) {
	if g.isDependent {
		p.dependentUses++
	}
	if g.isPack && p.expansions == 0 {
		p.errorf(pos, "unexpanded parameter pack %s", g.Name)
	}
}

// inPattern runs visit, as the pattern of an expansion if there is one.
func (p *firstPhase) inPattern(isExpanded bool, visit func()) {
	if isExpanded {
		p.expansions++
		defer func() { p.expansions-- }()
	}
	visit()
}

// meaningOf answers a doubt of the parser's, where no template argument has a say.
func (p *firstPhase) meaningOf(doubt *syntax.Doubt) (meaning syntax.Meaning, isKnown bool) {
	// The name is walked again with its reading, which reports what is wrong with it.
	mark := len(p.pending)
	m := unknownMeaning
	hasKnownObject := false
	p.withSFINAE(func() {
		if doubt.Object != nil {
			hasKnownObject = p.visit(doubt.Object) != typeDependent
		} else {
			m, _ = p.resolve(doubt.Name, false)
		}
	})
	p.pending = p.pending[:mark]
	switch {
	case hasKnownObject:
		return p.Checker.meaningOf(doubt)
	case m.decl == nil:
		return meaning, false
	}
	g, isGeneric := m.decl.(*generic)
	meaning = syntax.Meaning{IsType: isTypeName(m.decl), IsTemplate: p.namesTemplate(m)}
	return meaning, !isGeneric || g.kind != genericUnknown
}

// hasTemplate reports whether a function template is among the overloads.
func (g *generic) hasTemplate() bool {
	for ; g != nil; g = g.earlier {
		if g.signature != nil && g.signature.head != nil {
			return true
		}
	}
	return false
}
