package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// visitDeclaration walks a member or a local declaration.
func (p *firstPhase) visitDeclaration(d syntax.Decl) {
	p.Where = d.Pos()
	switch d := d.(type) {
	case *syntax.SimpleDecl:
		p.visitSimple(d, nil)
	case *syntax.TemplateDecl:
		if p.routine != nil {
			p.errorf(d.Pos(), "templates cannot be declared inside of a function or local class")
			p.veil()
			return
		}
		p.visitTemplate(d, nil)
	case *syntax.AliasDecl:
		p.declareTypeName(d.Name, d.Pos(), p.visitTypeID(d.Type), d.Attrs)
	case *syntax.StaticAssert:
		// Whether it holds is a matter for each instantiation, even if it cannot. [dcl.pre]
		if p.visitOperands(d.Cond) == independent {
			p.constantCondition(d.Cond, "static assertion expression")
		}
	case *syntax.UsingDecl:
		for _, name := range d.Names {
			p.inPattern(name.Packs != nil, func() { p.visitUsing(name.Name) })
		}
	case *syntax.UsingEnum:
		if t := p.visitTypeName(d.Name, true); isKnown(t) && p.scope.isLocal() {
			p.declaration(d)
		} else {
			p.veil()
		}
	case *syntax.UsingDirective, *syntax.NamespaceAlias:
		p.declaration(d)
	case *syntax.AccessSpec, *syntax.AsmDecl, *syntax.SymbolPragma:
		// They declare nothing.
	case *syntax.AmbiguousDecl:
		if chosen, ok := d.Choose(p.meaningOf); ok {
			p.visitDeclaration(chosen)
		} else {
			p.veil()
		}
	default:
		p.veil()
	}
}

// visitUsing applies [namespace.udecl].
func (p *firstPhase) visitUsing(n *syntax.Name) {
	m, in := p.resolve(n, false)
	class := p.scope.class()
	if class == nil && !m.isUnknown && !m.isGeneric && !p.hasOwn(n.Ident) {
		p.usingDeclaration(n)
		return
	}
	if class != nil && in.class == p.enclosing {
		p.pedanticf(n.Pos(), "using declaration refers to its own class")
	}
	namesConstructors := len(n.Qualifiers) > 0 && n.Ident == n.Qualifiers[len(n.Qualifiers)-1].Ident
	if class != nil && in.scope != nil && in.class == nil {
		base := in.scope.class()
		if base != nil && !isBaseOf(base, class) && !p.enclosing.hasUnknownBase() {
			p.errorf(n.Pos(), "using declaration refers into %s, which is not a base class of %s", base, class.Name)
		}
		namesConstructors = namesConstructors || base != nil && n.Ident == base.Name
	}
	if !namesConstructors {
		p.demand(m, in, &n.NamePart, "undeclared identifier")
		p.declare(newGeneric(genericUnknown, n.Ident, n.Pos(), nil))
	}
}

// hasOwn reports whether the innermost scope has a name that only the first phase can compare with another.
func (p *firstPhase) hasOwn(name token.Name) bool {
	e := p.scope.names.Get(name)
	return e != nil && !e.imported
}

// visitSimple walks a declaration. head is the innermost list of template parameters, if it is the declaration's own.
func (p *firstPhase) visitSimple(d *syntax.SimpleDecl, head templateHead) {
	spec, isClass := d.Type.(*syntax.ClassSpec)
	if isClass && len(d.Items) == 0 {
		p.visitClassDeclaration(spec, &d.Specifiers, head)
		return
	}
	if len(d.Items) > 0 && d.Items[0].Func() != nil && d.Flags&syntax.Typedef == 0 {
		defer p.standOn(p.fn.Side)
		p.standOn(p.sideOf(&d.Specifiers, d.Items[0]))
	}
	uses := p.dependentUses
	base := p.visitSpecifiers(&d.Specifiers)
	isDependent := p.isSurelyDependent(&d.Specifiers, uses)
	for _, item := range d.Items {
		p.visitItem(&d.Specifiers, item, base, head)
		if isDependent && item.Name != nil && item.Func() == nil {
			p.markDependent(item.Name.Ident)
		}
	}
}

func (p *firstPhase) markDependent(name token.Name) {
	if e := p.scope.declaring().names.Get(name); e != nil {
		if g, ok := e.decl.(*generic); ok {
			g.isDependent = true
		}
	}
}

func (p *firstPhase) sideOf(specs *syntax.Specifiers, item *syntax.Item) tree.Side {
	side, _ := p.declaredSide(&declarator{Item: item, specs: specs, home: p.scope.declaring()})
	return side
}

func (p *firstPhase) visitItem(specs *syntax.Specifiers, item *syntax.Item, base *tree.Type, head templateHead) {
	if specs.Flags&syntax.Typedef == 0 && item.Func() != nil {
		p.visitFunction(specs, item, base, head)
		return
	}
	t := p.visitDeclarator(base, &item.Declarator)
	n := item.Name
	isField := p.declaresMember() && specs.Flags&syntax.Static == 0 && head == nil
	if n != nil && specs.Flags&syntax.Friend == 0 {
		p.checkVariableForm(specs, item, t, isField)
	}
	switch {
	case item.Bindings != nil:
		p.visitInitializer(item.Init, nil)
		p.declareBindings(item)
	case n == nil:
		p.visitWhole(item.BitWidth)
	case specs.Flags&syntax.Typedef != 0:
		p.declareTypeName(n.Ident, n.Pos(), t, nil)
	case specs.Flags&syntax.Friend != 0:
		if t != nil && (t.Kind != tree.Function && !t.Dependent || t.Kind == tree.Auto) {
			p.errorf(n.Pos(), "only a class or a function can be a friend")
		}
	case p.isOverqualified(n):
		p.declare(newGeneric(genericUnknown, n.Ident, n.Pos(), nil))
	case isKnown(t) && t.Kind == tree.Function:
		p.declare(newGeneric(genericFunction, n.Ident, n.Pos(), nil))
	case p.scope.declaring().isLocal():
		p.visitLocal(specs, item, t)
	case isField && !n.IsQualified():
		p.visitField(specs, item, t)
	default:
		p.visitStatic(specs, item, t, head)
	}
}

// declaresMember reports whether a declaration stands in a generic class, and not in a block within that.
func (p *firstPhase) declaresMember() bool {
	home := p.scope.declaring()
	return !home.isLocal() && p.isGenericScope(home)
}

func (p *firstPhase) declareTypeName(name token.Name, pos source.Pos, t *tree.Type, attrs []syntax.Attr) {
	if isKnown(t) {
		t = usable(p.withoutPlaceholder(t, pos))
	}
	switch {
	case hasArguments(attrs):
		p.declare(newGeneric(genericAlias, name, pos, nil))
	case isKnown(t):
		p.declare(&tree.Alias{Entity: tree.Entity{Name: name, Pos: pos}, Type: t})
	default:
		p.declare(newGeneric(genericAlias, name, pos, t))
	}
}

func (p *firstPhase) declareBindings(item *syntax.Item) {
	for _, binding := range item.Bindings {
		p.declare(newGeneric(genericVariable, binding.Name, binding.Pos(), nil))
	}
}

// declareUninitialized declares the variable of a handler or of a range-based for.
func (p *firstPhase) declareUninitialized(d *syntax.SimpleDecl) {
	base := p.visitSpecifiers(&d.Specifiers)
	for _, item := range d.Items {
		t := p.visitDeclarator(base, &item.Declarator)
		p.declareBindings(item)
		if item.Name != nil {
			p.declare(newGeneric(genericVariable, item.Name.Ident, item.Pos(), p.objectTypeOf(&d.Specifiers, t)))
		}
	}
}

// objectTypeOf returns the type of a variable that is declared as t, or nil if an initializer has to complete that.
func (p *firstPhase) objectTypeOf(specs *syntax.Specifiers, t *tree.Type) *tree.Type {
	if t == nil || placeholderIn(t) != nil || lacksBound(t) || t.Kind == tree.Void {
		return nil
	}
	if specs.Flags&syntax.Constexpr != 0 {
		return p.types.Qualified(t, tree.Const)
	}
	return t
}

// visitLocal declares a variable of a block. Only a plain one, or a number whose value is known, is an ordinary
// variable. Any other could be a constant in an instantiation.
func (p *firstPhase) visitLocal(specs *syntax.Specifiers, item *syntax.Item, t *tree.Type) {
	n := item.Name
	home := p.scope.declaring()
	if specs.Flags&syntax.Extern != 0 {
		p.declare(newGeneric(genericUnknown, n.Ident, n.Pos(), nil))
		return
	}
	g := newGeneric(genericVariable, n.Ident, n.Pos(), p.objectTypeOf(specs, t))
	p.declare(g)
	if specs.Flags&syntax.Constexpr != 0 && t != nil {
		t = p.types.Qualified(t, tree.Const)
	}
	if t != nil && t.Dependent && t.IsReference() && item.Init == nil {
		p.errorf(n.Pos(), "the reference %s needs an initializer", n.Ident)
	}
	v := newVar(g.Entity, t)
	d := p.visitOperands(argumentsOf(item.Init)...)
	switch {
	case !isKnown(t) || hasAttrs(specs, &item.Declarator):
		p.checkOperands(item.Init, d)
		return
	case d == typeDependent:
		if g.t != nil {
			p.completeObject(t, n.Pos(), "variable")
		}
	default:
		v.Constexpr = specs.Flags&syntax.Constexpr != 0 && d == independent && t.IsArithmetic()
		p.initializeVariable(v, item.Init)
		g.t = p.objectTypeOf(specs, usable(v.Type))
		if v.Invalid {
			g.t = nil
		}
	}
	if g.t == nil {
		return
	}
	isPlain := !isConstantType(g.t) && specs.Flags == 0
	hasValue := d == independent && v.Value != nil
	isNumber := hasValue && g.t.IsConst() && g.t.IsIntegral() && specs.Flags&syntax.Static == 0
	if e := home.names.Get(n.Ident); e.decl == tree.Decl(g) && (isPlain || isNumber) {
		e.decl = v
	}
}

func argumentsOf(init *syntax.Initializer) []syntax.Expr {
	if init == nil {
		return nil
	}
	return init.Args
}

// checkOperands checks by themselves those of an initializer that visitOperands has left.
func (p *firstPhase) checkOperands(init *syntax.Initializer, d dependence) {
	if d != typeDependent {
		mark := len(p.pending)
		p.pending = append(p.pending, argumentsOf(init)...)
		p.flush(mark)
	}
}

// visitInitializer walks one, which may be nil, and converts it to t if both are known.
func (p *firstPhase) visitInitializer(init *syntax.Initializer, t *tree.Type) {
	if init == nil {
		return
	}
	d := p.visitOperands(init.Args...)
	if d != typeDependent && isKnown(t) {
		p.initialize(t, p.initializerOf(init), "a variable")
	} else {
		p.checkOperands(init, d)
	}
}

// visitStatic walks a static data member or a variable template.
func (p *firstPhase) visitStatic(specs *syntax.Specifiers, item *syntax.Item, t *tree.Type, head templateHead) {
	n := item.Name
	t = p.objectTypeOf(specs, t)
	p.visitArguments(unknownMeaning, &n.NamePart)
	if n.IsPlain() {
		g := newGeneric(genericVariable, n.Ident, n.Pos(), t)
		if head != nil {
			g = newGeneric(genericVarTemplate, n.Ident, n.Pos(), nil)
		}
		p.declare(g)
	}
	class := p.scope.declaring().class()
	isInClass := class != nil && !n.IsQualified()
	isInline := specs.Flags&(syntax.Inline|syntax.Constexpr) != 0
	switch {
	case isInClass && (p.routine != nil || class.Name == 0):
		p.errorf(n.Pos(), "static data member %s not allowed in a local or unnamed class", n.Ident)
	case isInClass && head != nil && specs.Flags&syntax.Static == 0:
		p.errorf(n.Pos(), "the non-static data member %s cannot be a template", n.Ident)
	case isInClass && item.Init != nil && !isInline && isKnown(t) && !mayBeIntegralConstant(t):
		p.pedanticf(n.Pos(), "a static member of type %s needs 'constexpr' or 'inline' to be initialized here", t)
	case specs.Flags&(syntax.Constexpr|syntax.Extern) == syntax.Constexpr && item.Init == nil && !n.IsQualified():
		if isKnown(t) && t.IsScalar() {
			p.pedanticf(n.Pos(), "constexpr variable %s must be initialized by a constant expression", n.Ident)
		}
	}
	p.visitInitializer(item.Init, t)
}
