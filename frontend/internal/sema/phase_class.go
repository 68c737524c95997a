package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// genericClass is a class template, or a class inside any template, as the first phase sees it.
// Within its own scope it is "the current instantiation". [temp.dep.type]
type genericClass struct {
	// class stays incomplete. It has the bases that depend on nothing, and serves for lookup and access.
	class *tree.Class
	scope *scope
	self  *tree.Type // the dependent type that stands for it
	outer *genericClass
	// template is what it is a definition of, or nil. Only the primary one has params.
	template tree.Decl
	params   []*generic

	hasDependentBase bool
	isBeingDefined   bool
}

// hasUnknownBase reports whether a class, which may be nil, may inherit what is not known yet.
func (class *genericClass) hasUnknownBase() bool {
	return class != nil && (class.hasDependentBase || class.scope.isVeiled)
}

// currentInstantiation returns the class around the code that t stands for, or nil.
func (p *firstPhase) currentInstantiation(t *tree.Type) *genericClass {
	class := p.enclosing
	for class != nil && (t == nil || class.self != t.Unqual) {
		class = class.outer
	}
	return class
}

// visitClassSpecifier walks a class that is the type of a declarator.
func (p *firstPhase) visitClassSpecifier(spec *syntax.ClassSpec, specs *syntax.Specifiers) *tree.Type {
	n := spec.Name
	switch {
	case spec.Defines:
		p.visitClassDeclaration(spec, nil, nil)
		return nil
	case n.IsPlain() && p.lookup(n.Ident, true).decl == nil:
		// "struct S *p" declares S, in a namespace or in a block that only an instantiation has. [basic.scope.pdecl]
		if specs.Flags&syntax.Friend != 0 {
			return nil
		}
		if p.scope.nearestBlockOrNamespace().kind == namespaceScope {
			p.declareMentioned(spec)
		}
		p.declareOutside(newGeneric(genericUnknown, n.Ident, n.Pos(), nil))
		return nil
	}
	if n.IsPlain() {
		if g, ok := p.lookup(n.Ident, true).decl.(*generic); ok && g.kind == genericAlias {
			p.pedanticf(n.Pos(), "%s is a typedef or a template parameter, and cannot follow '%s'", n.Ident, spec.Key)
		}
	}
	t := p.visitTypeName(n, true)
	if isKnown(t) {
		return usable(p.mentionedClass(spec))
	}
	return t
}

// declareOutside enters a name into the innermost block, or else into the outermost scope of the template.
func (p *firstPhase) declareOutside(g *generic) {
	s := p.scope
	for s.kind != blockScope && s.parent.kind != namespaceScope && (s.parent.kind != classScope || p.enclosing != nil) {
		s = s.parent
	}
	if s.kind != classScope {
		s.names.Set(g.Name, &entry{decl: g})
	}
}

// visitClassDeclaration walks a class. specs is nil if a declarator follows it.
func (p *firstPhase) visitClassDeclaration(spec *syntax.ClassSpec, specs *syntax.Specifiers, head templateHead) {
	n := spec.Name
	if specs != nil && specs.Flags&syntax.Friend != 0 {
		p.visitFriendClass(spec, specs, head)
		return
	}
	var named tree.Decl
	switch {
	case n == nil:
		// It has no name to declare.
	case n.IsPlain():
		kind := genericTag
		if head != nil {
			kind = genericTemplate
		}
		g := newGeneric(kind, n.Ident, n.Pos(), nil)
		if head == nil {
			g.t = p.typeStandingFor(g)
		}
		p.declare(g)
		named = p.lookupIn(p.scope.declaring(), n.Ident, true).decl
	case p.isOverqualified(n):
		// It has no name that could be declared.
	default:
		// The qualifier has been entered.
		named = p.lookup(n.Ident, true).decl
		if n.HasArgs && (named == nil || kindOf(named) != genericTemplate && !isTemplateDecl(named)) {
			p.errorf(n.Pos(), "%s is not a class template", n.Ident)
		} else if n.HasArgs && p.enclosing != nil && (p.isInjectedName(named) || isTemplateDecl(named)) {
			p.pedanticf(n.Pos(), "a specialization of %s must be declared in its scope, or around that", n.Ident)
		}
		p.visitArguments(unknownMeaning, &n.NamePart)
	}
	if !spec.Defines {
		return
	}
	class := p.newGenericClass(spec, named, head)
	if g, ok := named.(*generic); ok && !n.HasArgs {
		if g.class != nil && g.kind != genericUnknown {
			p.errorf(n.Pos(), "redefinition of %s", n.Ident).note(g.class.class.Pos, "previous definition is here")
		}
		g.class = class
	}
	p.visitClassBody(class, spec)
	if n == nil && specs != nil {
		// The members of an anonymous union are names of the scope around it. [class.union.anon]
		for name, e := range class.scope.names.All {
			p.declare(newGeneric(genericUnknown, name, e.decl.Info().Pos, nil))
		}
	}
}

// isOverqualified reports whether a member is declared with a qualified name, which is an error. [dcl.meaning]
func (p *firstPhase) isOverqualified(n *syntax.Name) bool {
	if !n.IsQualified() || p.enclosing == nil || !p.enclosing.isBeingDefined {
		return false
	}
	p.pedanticf(n.Pos(), "extra qualification on member %s", n.Ident)
	return true
}

func (p *firstPhase) visitFriendClass(spec *syntax.ClassSpec, specs *syntax.Specifiers, head templateHead) {
	switch {
	case spec.Defines:
		p.errorf(spec.Pos(), "cannot define a type in a friend declaration")
	case head == nil:
		p.visitClassSpecifier(spec, specs)
	case spec.Name.HasArgs:
		p.errorf(spec.Pos(), "a partial specialization cannot be declared as a friend")
	case spec.Name.IsQualified():
		m, in := p.resolve(spec.Name, true)
		p.demand(m, in, &spec.Name.NamePart, "unknown template")
	default:
		p.checkFriendHead(spec.Name, head)
	}
}

func (p *firstPhase) newGenericClass(spec *syntax.ClassSpec, named tree.Decl, head templateHead) *genericClass {
	entity := tree.Entity{Pos: spec.Pos(), Parent: p.scope.declaring().owner}
	if spec.Name != nil {
		entity.Name = spec.Name.Ident
	}
	class := &genericClass{class: p.newClass(entity, spec.Key, p.scope), outer: p.enclosing}
	class.scope = p.class(class.class).scope
	if g, ok := named.(*generic); ok && g.kind == genericTag && g.t != nil {
		class.self = g.t
	} else {
		class.self = p.typeStandingFor(class.class)
	}
	if spec.Name != nil && (head != nil || spec.Name.HasArgs) {
		class.template = named
		if !spec.Name.HasArgs {
			class.params = slices.Clone(p.params[len(p.params)-len(head):])
		}
	}
	if _, isOutermost := named.(*tree.Template); isOutermost {
		p.phase.classes[spec] = class
	}
	return class
}

// typeStandingFor returns a dependent type that is like no other.
func (p *firstPhase) typeStandingFor(d tree.Decl) *tree.Type {
	return p.types.Unknown(tree.TemplateParam, nil, nil, p.types.Term(tree.Term{Decl: d}))
}

func (p *firstPhase) visitClassBody(class *genericClass, spec *syntax.ClassSpec) {
	outer, outerScope, outerRights, this := p.site, p.scope, p.rights, p.this
	waiting := len(p.afterClass)
	p.rights.of = class.class
	for i := range spec.Bases {
		p.visitBase(class, &spec.Bases[i])
	}
	p.enclosing = class
	p.scope = class.scope
	p.object = noObject
	p.this = nil
	p.fence = fence{order: p.nextOrder()}
	p.rights.all = p.rights.all || class.hasUnknownBase()
	if spec.Name != nil {
		injected := &generic{Entity: class.class.Entity, kind: genericTag, t: class.self, class: class}
		injected.Parent = class.class
		if class.template != nil {
			injected.kind = genericTemplate
		}
		class.scope.names.Set(injected.Name, &entry{decl: injected})
	}
	class.isBeingDefined = true
	for _, member := range spec.Members {
		p.visitDeclaration(member)
	}
	class.isBeingDefined = false
	p.site = outer
	p.scope = outerScope
	p.rights = outerRights
	p.this = this
	if class.outer == nil || !class.outer.isBeingDefined || p.routine != nil && outerScope.isLocal() {
		walks := slices.Clone(p.afterClass[waiting:])
		p.afterClass = p.afterClass[:waiting]
		for _, walk := range walks {
			walk()
		}
	}
}

// visitBase adds a base that depends on nothing. Unqualified lookup does not look into any other. [temp.dep]
func (p *firstPhase) visitBase(class *genericClass, b *syntax.BaseSpec) {
	var t *tree.Type
	p.inPattern(b.Packs != nil, func() {
		if n := syntax.NameOf(b.Type); n != nil {
			t = p.visitTypeName(n, true)
		} else {
			t = p.visitTypeID(b.Type)
		}
	})
	switch {
	case b.Dependent:
		class.hasDependentBase = true
	case isKnown(t):
		known := len(class.class.Bases)
		p.addBase(class.class, b)
		class.scope.isVeiled = class.scope.isVeiled || len(class.class.Bases) == known
	default:
		// It is a member of the template, or has one among its arguments. The instantiation will look into it.
		class.scope.isVeiled = true
	}
	if enclosing := p.currentInstantiation(t); enclosing != nil && enclosing.isBeingDefined {
		p.pedanticf(b.Type.Pos(), "base class has incomplete type %s", enclosing.class.Name)
	}
}

// visitField declares a non-static data member. [class.mem]
func (p *firstPhase) visitField(specs *syntax.Specifiers, item *syntax.Item, t *tree.Type) {
	n := item.Name
	if n.HasArgs {
		p.errorf(n.Pos(), "the data member %s cannot have template arguments", n.Ident)
	}
	if isKnown(t) {
		t = usable(p.withoutPlaceholder(t, n.Pos()))
	}
	if isKnown(t) && (lacksBound(t) || !p.completeObject(t, n.Pos(), "field")) {
		t = nil
	}
	if p.currentInstantiation(t) == p.enclosing {
		p.errorf(n.Pos(), "field has incomplete type %s", p.enclosing.class.Name)
	}
	if item.BitWidth != nil && p.visitOperands(item.BitWidth) == independent && isKnown(t) {
		p.bitFieldWidth(&tree.Field{Entity: tree.Entity{Name: n.Ident, Pos: n.Pos()}, Type: t}, item.BitWidth)
	}
	g := newGeneric(genericField, n.Ident, n.Pos(), t)
	g.isMutable = specs.Flags&syntax.Mutable != 0
	p.declare(g)
	if item.Init != nil {
		p.whenComplete(func(p *firstPhase) {
			p.object = genericObject
			p.thisQuals = 0
			p.visitInitializer(item.Init, t)
		})
	}
}
