package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// declareFunctionTemplate declares the template whose specializations have in common what prototype says.
func (c *Checker) declareFunctionTemplate(d *declarator, prototype *tree.Func) *tree.Template {
	if d.Name.HasArgs {
		c.errorf(d.Pos(), "function template partial specialization is not allowed")
		return nil
	}
	if _, isComparison := c.comparisonNamed(prototype.Name); isComparison && d.Definition == syntax.Defaulted {
		c.errorf(d.Pos(), "a template of a comparison operator cannot be defaulted")
	}
	isFriend := d.has(syntax.Friend)
	t, visible := c.previousTemplate(d, prototype)
	switch {
	case t == nil && d.qualified:
		c.errorf(d.Pos(), "out-of-line definition of %s does not match any declaration in %s",
			d.Name.Ident, d.home.owner)
		return nil
	case t == nil:
		t = c.newFunctionTemplate(d, prototype)
		if isFriend {
			c.hiddenTemplates = append(c.hiddenTemplates, t)
		}
	default:
		c.checkTemplateRedeclaration(t, d)
		c.addTemplateDefaults(t, d.header)
		c.joinTemplateSides(t, prototype)
		c.checkSameTemplateExceptionSpec(t, d)
		if info := c.template(t); d.Body == nil && hasAttrs(d.specs, &d.Declarator) {
			info.redeclarations = append(info.redeclarations, &definition{d, c.listOf(d.header).scope})
		}
	}
	if !visible && !isFriend {
		c.dropHidden(d.home, t)
		c.addUnique(d.home, t)
	}
	info := c.template(t)
	c.templateAttributes(info.prototype, d)
	inClass := c.scope.declaring().kind == classScope && !d.qualified
	if d.has(syntax.Inline|syntax.Constexpr) || inClass && d.Body != nil {
		info.prototype.Inline = true
	}
	if d.Definition == syntax.Deleted {
		info.prototype.Deleted = true
	}
	if d.Body == nil {
		return t
	}
	if info.definition == nil || d.header.specialization {
		info.definition = &definition{d, c.listOf(d.header).scope}
	} else if !c.inTemplate || isFriend && info.definition.Item != d.Item {
		// Each instance of a class brings its friend's definition again.
		c.errorf(d.Pos(), "redefinition of %s", t).note(info.definition.Pos(), "previous definition is here")
	}
	return t
}

// checkTemplateRedeclaration refuses what only the first declaration of a function template can say.
// [dcl.fct.default], [dcl.fct.def.delete]
func (c *Checker) checkTemplateRedeclaration(t *tree.Template, d *declarator) {
	prototype := c.template(t).prototype
	if d.header.specialization || c.inTemplate || !c.isUserCode(t.Pos) {
		return
	}
	switch {
	case slices.ContainsFunc(d.params, param.hasDefault):
		c.pedanticf(d.Pos(), "default arguments cannot be added to a function template").previously(t)
	case prototype.Deleted && (d.Body != nil || d.Definition == syntax.Deleted):
		c.errorf(d.Pos(), "redefinition of %s", t).previously(t)
	case c.isPedantic(d.Pos()):
		c.checkDeletedFirst(t, d)
	}
}

func (c *Checker) newFunctionTemplate(d *declarator, prototype *tree.Func) *tree.Template {
	t := c.newTemplate(tree.FuncTemplate, prototype.Entity, d.header)
	info := c.template(t)
	if !prototype.IsBuiltIn() {
		// Its own name is not yet declared in its signature. [basic.scope.pdecl]
		info.scope.limit = min(info.scope.limit, prototype.Order-1)
	}
	t.Signature = prototype.Type
	info.prototype = prototype
	info.constraints = c.function(prototype).constraints
	info.declaration = &definition{d, info.scope}
	c.addDefaults(prototype, d)
	if prototype.Kind == tree.Constructor {
		class := c.class(prototype.Owner())
		class.hasConstructor = true
		isProvided := d.Definition != syntax.Deleted || d.has(syntax.Explicit) || c.Lang.Year >= 2020
		class.providesConstructor = class.providesConstructor || isProvided
	}
	return t
}

// previousTemplate returns the template that d redeclares, or nil. One that only a friend has declared is not visible.
func (c *Checker) previousTemplate(d *declarator, f *tree.Func) (previous *tree.Template, visible bool) {
	// A template's result type is part of its signature. [temp.over.link]
	isAlike := func(other tree.Decl) bool {
		t, ok := other.(*tree.Template)
		if !ok || t.Name != f.Name || !sameTemplateParams(t.Params, d.header.kinds) {
			return false
		}
		old := c.template(t).prototype
		return old != nil && sameParameters(old.Type, f.Type) && old.Type.Elem == f.Type.Elem &&
			c.haveSameConstraints(old, f)
	}
	isSame := func(t *tree.Template) bool { return isAlike(t) && !c.overloadsBySide(c.template(t).prototype, f) }

	c.eachRedeclarable(d.home, d.qualified, func(s *scope) {
		for e := c.declared(s, f.Name); e != nil; e = e.next {
			if t, ok := e.decl.(*tree.Template); ok && !e.imported && c.canRedeclare(e) && isSame(t) {
				previous = t
			}
		}
	})
	if previous != nil && c.yieldsToUser(previous) && d.home.kind == namespaceScope && d.Body != nil {
		c.replaceBuiltIns(d.home, f, isAlike)
		return nil, false
	}
	// Two members of a specialization may have become alike, and an alias such as void_t can erase what differs.
	if previous != nil && (d.home.kind != classScope || d.qualified) {
		return previous, true
	}
	for _, hidden := range c.hiddenTemplates {
		if hidden.Parent == f.Parent && isSame(hidden) {
			return hidden, false
		}
	}
	previous, _ = c.onlySideDiffers(d, f, isAlike).(*tree.Template)
	return previous, previous != nil
}

// substituteDeclarator works out a declaration of a function template again, in the current scope,
// which binds its parameters.
func (c *Checker) substituteDeclarator(generic *declarator, prototype *tree.Func) *declarator {
	d := *generic
	d.params = nil
	defer func(outer *tree.Func) { c.signatureOf = outer }(c.signatureOf)
	c.signatureOf = prototype
	if prototype.HasThis() && d.Func() != nil {
		c.this = c.types.Qualified(prototype.Owner().Type, prototype.Type.ThisQuals)
	}
	d.t = c.specifiedType(d.specs)
	if d.t.Kind != tree.Invalid {
		d.t = c.itemType(d.specs, d.Item, d.t, &d.params)
	}
	return &d
}

// functionInstance returns the specialization for args, or nil if substitution fails. [temp.deduct]
func (c *Checker) functionInstance(t *tree.Template, list []tree.Arg, pos source.Pos) *tree.Func {
	info := c.template(t)
	args := c.types.Args(list)
	if known := info.instances[args]; known != nil {
		return known.(*tree.Func)
	}
	var f *tree.Func
	if info.inherited == nil {
		f = c.substituteOnce(t, args, pos)
	} else if base := c.functionInstance(info.inherited, list, pos); base != nil {
		f = c.inheritedConstructor(t.Owner(), base)
	}
	if f != nil {
		f.Instance = tree.Instance{Template: t, Args: args}
		info.remember(args, f)
		if info.constraints != nil {
			c.noteConstrained(f)
		}
	}
	return f
}

// substituteFunction makes the declaration of a specialization. Its body, default arguments and noexcept wait
// until they are needed, and are no part of the immediate context. [temp.inst]
func (c *Checker) substituteFunction(t *tree.Template, args *tree.Args, pos source.Pos) *tree.Func {
	info := c.template(t)
	if !c.pushInstantiation(pos, t) {
		return nil
	}
	defer c.popInstantiation()
	defer c.leave(c.substituting(c.bind(&info.parameterList, args.List)))
	c.placeSignature(info.prototype)
	c.rights = accessRights{of: t}
	c.rights.all = info.guideFor != nil // in place of those of a class that may never be instantiated
	d := c.substituteDeclarator(info.declaration.declarator, info.prototype)
	explicit := d.t.Kind != tree.Invalid && c.isExplicit(d)
	if d.t.Kind == tree.Invalid || c.substitutionFailed() {
		return nil
	}
	isFreeOperator := d.Name != nil && d.Name.Kind == syntax.OperatorName && t.Owner() == nil
	if isFreeOperator && !slices.ContainsFunc(d.t.Params, mayBeClassOrEnum) && !isAllocationName(c.text(t.Name)) {
		c.errorf(pos, "overloaded %s must have at least one parameter of class or enumeration type", t.Name) // CWG 2052
		return nil
	}
	if info.guideFor != nil {
		d.t = c.types.WithElem(d.t, c.guideResult(info.guideFor, args.List))
	}
	f := *info.prototype
	from := c.function(info.prototype)
	f.Type = d.t
	c.registerFunc(&f, funcInfo{
		origin:         instantiated,
		funcSpecifiers: funcSpecifiers{explicit: explicit, isGuide: from.isGuide},
		sideSource:     from.sideSource,
		lambda:         from.lambda,
	})
	c.addDefaults(&f, d)
	if chunk := d.Func(); chunk != nil && chunk.Noexcept != nil && !d.t.Noexcept {
		c.function(&f).exceptionSpec = exceptionSpec{isConditional: true, pending: &definition{d, c.scope}}
	}
	return &f
}

// instantiateDefinition attaches the body of its template to a specialization, if the template has one by now.
func (c *Checker) instantiateDefinition(f *tree.Func) {
	c.countInstantiation(f.Pos)
	t := c.template(f.Template)
	if t.definition == nil {
		c.applyOutOfLine(f.Template)
	}
	defer c.leave(c.enter(c.scope))
	c.placeSignature(f)
	c.instanceAttributes(f)
	if t.definition == nil {
		return
	}
	c.instanceAttributesOf(f, t.definition)
	info := c.function(f)
	f.Inline = t.prototype.Inline
	f.Pos = t.definition.Pos()
	info.markDefined()
	info.definition = &definition{c.substituteDeclarator(t.definition.declarator, t.prototype), c.scope}
}

// matchDeclaration returns the specialization that a declaration names, or the member of a class's specialization.
// [temp.deduct.decl]
//
//	template <> void f(int*);  // f<int> of f(T*), which is more specialized than f(T)
func (c *Checker) matchDeclaration(d *declarator, f *tree.Func) *tree.Func {
	if d.qualified && !d.Name.HasArgs {
		if member := c.memberNamedBy(d, f); member != nil {
			return member
		}
	}
	written := c.templateArgs(d.Name.Args)
	var all []*candidate
	for _, other := range c.templatesNamedBy(d, f.Name) {
		if t, ok := other.(*tree.Template); ok {
			cand := &candidate{decl: t, ordering: orderingContext{wholeType: true}, side: eitherSide}
			if c.template(t).prototype.Side == f.Side {
				cand.side = native
			}
			cand.fn, cand.failure = c.deduceFromType(t, written, f.Type, d.Pos())
			if cand.fn != nil {
				sameResult := c.function(cand.fn).declared.Elem == f.Type.Elem
				cand.viable = sameResult && sameParameters(cand.fn.Type, f.Type)
			}
			all = append(all, cand)
		}
	}
	return c.chosen(c.choose(all), d.Pos(), "function template for", d.Name.Ident)
}

// templatesNamedBy returns the overloads that a specialization may be of. Those include the templates that only friends
// have declared, and for a friend itself those of the namespaces further out. [temp.friend]
func (c *Checker) templatesNamedBy(d *declarator, name token.Name) []tree.Decl {
	overloads := slices.Clip(c.lookupIn(d.home, name, false).overloads)
	if overloads == nil && d.has(syntax.Friend) && !d.qualified {
		defer c.restoreScope(c.scope)
		c.scope = d.home.view(c.scope.limit)
		return c.lookup(name, false).overloads
	}
	for _, hidden := range c.hiddenTemplates {
		if hidden.Name == name && hidden.Parent == d.home.owner {
			overloads = appendUnique(overloads, tree.Decl(hidden))
		}
	}
	return overloads
}

// memberNamedBy returns the function that is no template and that an explicit instantiation or specialization names,
// or nil. Of several that differ in their constraints it is the most constrained among those that are satisfied.
func (c *Checker) memberNamedBy(d *declarator, f *tree.Func) *tree.Func {
	if c.function(f).constraints != nil || f.Owner() == nil {
		return c.previousFunction(d.home, d.qualified, f)
	}
	var all []*candidate
	hasConstrained := false
	for e := d.home.names.Get(f.Name); e != nil; e = e.next {
		if member, ok := e.decl.(*tree.Func); ok && !e.imported && sameSignature(member, f) {
			hasConstrained = hasConstrained || c.function(member).constraints != nil
			all = append(all, &candidate{fn: member, viable: c.unsatisfiedFunction(member, d.Pos()) == nil})
		}
	}
	if !hasConstrained {
		return c.previousFunction(d.home, d.qualified, f)
	}
	return c.best(all).winner()
}

// specializeFunction checks an explicit specialization. It is inline, deleted or constexpr only if it says so itself.
// [temp.expl.spec]
func (c *Checker) specializeFunction(d *declarator, declared *tree.Func) {
	f := c.matchDeclaration(d, declared)
	if f == nil {
		return
	}
	info := c.function(f)
	if !info.isTemplated() {
		c.pedanticf(d.Pos(), "%s is not a specialization of a template, or a member of one", f).declaredHere(f)
	}
	if !d.qualified && f.Template != nil && f.Parent != d.home.owner && !isInlineNamespace(f.Parent) {
		c.pedanticf(d.Pos(), "a specialization of %s must be declared in its namespace, or name that", f.Template)
	}
	if slices.ContainsFunc(d.params, param.hasDefault) {
		c.pedanticf(d.Pos(), "an explicit specialization cannot have default arguments")
		info.defaults = nil
	}
	if info.isSpecialized() && c.isPedantic(d.Pos()) {
		c.checkDeletedFirst(f, d)
		if f.Constexpr != declared.Constexpr {
			c.errorf(d.Pos(), "either all declarations of %s are constexpr, or none is", f).previously(f)
		}
	}
	if !info.isSpecialized() {
		if info.isStarted() {
			c.errorf(d.Pos(), "explicit specialization of %s after instantiation", f)
			return
		}
		if use := c.graph.Request(f).Pos; use != 0 {
			c.pedanticf(d.Pos(), "explicit specialization of %s after instantiation", f).note(use, "first needed here")
		}
		info.origin = explicitlySpecialized
		info.definitionState = definitionState{}
		c.inheritFromTemplate(f)
		f.Inline = false
		f.Deleted = false
		f.Constexpr = declared.Constexpr
		f.Immediate = declared.Immediate
		f.Order = declared.Order
		if declared.Side != tree.Host {
			f.Side = declared.Side
		}
	}
	c.finishDeclaration(f, d)
}
