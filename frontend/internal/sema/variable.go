package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

func (c *Checker) registerVar(v *tree.Var) *tree.Var {
	c.graph.AddVar(v)
	c.vars = append(c.vars, &varInfo{decl: v, origin: c.originHere()})
	return v
}

func (c *Checker) declareVariable(d *declarator) {
	switch {
	case d.Name == nil || d.Name.Kind != syntax.Identifier:
		c.errorf(d.Pos(), "expected the name of a variable")
	case d.BitWidth != nil:
		c.errorf(d.Pos(), "a static member cannot be a bit-field")
	case d.has(syntax.Virtual | syntax.Explicit | syntax.Friend | syntax.Mutable):
		c.errorf(d.Pos(), "this specifier cannot appear on a variable")
	case d.header.params != nil || d.Name.HasArgs:
		c.variableTemplateDeclaration(d)
	case d.home.isLocal() && !d.has(syntax.Extern):
		c.declareLocal(d, c.newVariable(d))
	default:
		c.declareGlobal(d)
	}
}

func (c *Checker) newVariable(d *declarator) *tree.Var {
	v := &tree.Var{Symbol: tree.Symbol{Entity: c.entity(d.name, d.Pos()), Type: d.t}}
	v.Static, v.Constexpr, v.Inline = d.has(syntax.Static), d.has(syntax.Constexpr), d.has(syntax.Inline)
	if v.Constexpr {
		v.Type = c.types.Qualified(v.Type, tree.Const)
	}
	if hasAttrs(d.specs, &d.Declarator) || d.AsmLabel != nil || !d.home.isLocal() || d.specs.Flags != 0 {
		c.symbolAttributes(&v.Symbol, d)
		c.chooseStorage(v, d)
	}
	return v
}

func (c *Checker) declareLocal(d *declarator, v *tree.Var) {
	if v.Storage != tree.Automatic {
		v.Discriminator = c.localNumber(v.Name)
		c.registerVar(v)
	} else if v.Type.Quals.Space() != target.Generic {
		v.Type = c.badTypef(v.Pos, "an automatic variable cannot be in an address space")
	}
	v.Defined, v.Referenced = true, (d.specs.Attrs != nil || d.Attrs != nil) && allowsUnused(d)
	c.addUnique(d.home, v)
	if c.initializeVariable(v, d.Init); v.RunsCode() && c.Target.IsHost() && c.fn != nil {
		c.emit(&tree.Declare{Var: v})
	}
	c.graph.KeepVarIfUsed(v)
	c.startLifetime(v)
}

func (c *Checker) declareGlobal(d *declarator) {
	v, home := c.newVariable(d), d.home
	if home.isLocal() {
		home = home.enclosingNamespace()
	}
	v.Parent, v.ExternC = home.owner, c.externC && home.kind == namespaceScope && !v.Static || c.hasCLinkage()
	inClass := home.kind == classScope && !d.qualified
	if v.Static = v.Static || home.kind == classScope; inClass {
		v.Inline = v.Inline || v.Constexpr
	}
	if v = c.mergeVariable(d, home, v); v == nil {
		return
	}
	if v.Redirect != nil && d.Init == nil {
		c.defineRedirectedVariable(v)
		return
	}
	c.graph.KeepVarIfUsed(v)
	info := c.variable(v)
	if info.extern = info.extern || d.has(syntax.Extern) || c.hasCLinkage(); c.isTentative(d) {
		c.work.tentative = append(c.work.tentative, tentativeDefinition{v, &definition{d, c.frozen()}})
		c.graph.DefineVar(v)
		return
	}
	if d.header.specialization {
		// The template's initializer has not been needed if it is still pending.
		if info.stage == defined && !info.isSpecialized() {
			info.stage = undefined
		}
		info.definition = nil
		info.origin = explicitlySpecialized
		v.Defined = false
	}
	defines := d.Init != nil && !inClass || !d.has(syntax.Extern) && (!inClass || v.Inline) && (!d.header.specialization || d.Init != nil)
	switch {
	case defines && v.Defined && (v.Constexpr && d.qualified && d.Init == nil || c.inTemplate):
		return
	case defines && v.Defined || d.Init != nil && info.hasDefinition():
		c.errorf(d.Pos(), "redefinition of %s", v).note(v.Pos, "previous definition is here")
		return
	case d.Init != nil && d.home.isLocal():
		c.errorf(d.Pos(), "a local extern declaration cannot have an initializer")
		return
	case d.Init != nil && inClass && !v.Inline && (!v.Type.IsConst() || !v.Type.IsIntegral() && v.Type.Kind < tree.Auto):
		c.errorf(d.Pos(), "in-class initializer for static data member of type %s requires 'constexpr' or 'inline'", v.Type)
	}
	if v.Defined = v.Defined || defines; (defines || d.Init != nil) && !info.hasDefinition() {
		info.setInitializer(&definition{d, c.frozen()})
		if !info.isInstantiated() {
			c.needInitializer(v)
		}
	}
	if defines {
		c.graph.DefineVar(v)
	}
}

// mergeVariable returns the variable that a declaration belongs to, or nil after an error.
func (c *Checker) mergeVariable(d *declarator, home *scope, v *tree.Var) *tree.Var {
	old := c.previousVariable(home, v)
	visible := old != nil && home == d.home
	if old == nil && home.kind == namespaceScope && !c.inBuiltIn() {
		// Declared in a block, or with C linkage in another namespace.
		if hidden, ok := c.cLinkage[v.Name].(*tree.Var); ok && (hidden.Parent == v.Parent || hidden.ExternC && v.ExternC) {
			old = hidden
		}
	}
	if old != nil && d.home.isLocal() && old.Storage == tree.SharedMemory && !old.Defined && old.Type != v.Type {
		// Kernels view their dynamic shared memory as different types under one name, which nvcc allows in templates.
		old = nil
	}
	switch {
	case old == nil && d.qualified:
		c.errorf(d.Pos(), "no static member or variable named %s in %s", v.Name, home.owner)
		return nil
	case old == nil:
		if c.registerVar(v); (v.ExternC || home != d.home) && !c.inBuiltIn() {
			c.cLinkage[v.Name] = v
		}
	case home.kind == classScope && !d.qualified:
		c.errorf(d.Pos(), "duplicate member %s", v.Name).note(old.Pos, "previous declaration is here")
		return nil
	default:
		c.redeclareVariable(old, v)
		v = old
	}
	if !visible && !d.qualified {
		c.checkUnique(d.home, v)
		c.addAs(d.home, v.Name, v, home != d.home)
	}
	return v
}

func (c *Checker) previousVariable(home *scope, v *tree.Var) *tree.Var {
	for e := c.declared(home, v.Name); e != nil; e = e.next {
		if old, ok := e.decl.(*tree.Var); ok && !e.imported && (!c.yieldsToUser(old) || home.kind == classScope) {
			return old
		}
	}
	return nil
}

func (c *Checker) redeclareVariable(old, v *tree.Var) {
	a, b := c.types.Canonical(old.Type), c.types.Canonical(v.Type)
	switch {
	case c.isC() && a.Kind != tree.Array && a.Quals == b.Quals && c.areCompatible(a, b):
	case a == b || placeholderIn(a) != nil || placeholderIn(b) != nil || v.Constexpr && a.Unqual == b.Unqual:
	case a.Kind == tree.Array && b.Kind == tree.Array && a.Elem == b.Elem && min(a.Len, b.Len) == tree.UnknownLen:
		if b.Len != tree.UnknownLen {
			old.Type = v.Type
		}
	default:
		c.errorf(v.Pos, "redeclaration of %s with a different type: %s vs %s", v.Name, b, a).note(old.Pos, "previous declaration is here")
	}
	inheritAttributes(old, v)
	if old.ThreadLocal != v.ThreadLocal {
		c.errorf(v.Pos, "%s must be thread-local in every declaration, or in none", v.Name).note(old.Pos, "previous declaration is here")
	}
	old.Constexpr, old.Inline = old.Constexpr || v.Constexpr, old.Inline || v.Inline
	if old.Storage == tree.HostMemory {
		old.Storage = v.Storage
	}
}

// needInitializer checks the initializer of a variable that is not local, if that is still to do.
func (c *Checker) needInitializer(v *tree.Var) {
	if v.ID == 0 {
		return
	}
	info := c.variable(v)
	if !info.hasDefinition() && info.isTemplated() && (!c.Target.IsHost() || !c.isExternal(v.Owner()) || v.Template != nil) {
		c.applyOutOfLine(v)
	}
	def := info.definition
	if def == nil || info.isStarted() || !c.pushInstantiation(v.Pos, v) {
		return
	}
	defer c.popInstantiation()
	defer c.leave(c.enter(def.scope))
	c.usage = c.graph.Usage(v)
	c.initializing = v
	c.inTemplate = info.isTemplated()
	c.placeInitializer(v)
	info.stage = beingChecked
	c.initializeVariable(v, def.Init)
	info.stage = checked
}

func (c *Checker) initializeVariable(v *tree.Var, init *syntax.Initializer) {
	in := initializer{pos: v.Pos}
	if init != nil {
		check := func() tree.Expr { in = c.initializerOf(init); return nil }
		if v.Constexpr && v.Type.IsScalar() && v.Type.Kind != tree.Pointer {
			c.constantContext(check)
		} else {
			check()
		}
	}
	c.initializeWith(v, in, init)
}

// initializeWith deduces the type of v if need be, and builds and evaluates its initializer.
func (c *Checker) initializeWith(v *tree.Var, in initializer, written *syntax.Initializer) {
	if placeholderIn(v.Type) != nil {
		v.Type = c.deduceVariableType(v.Type, in, written)
	}
	t := v.Type
	if t.Kind == tree.Array && t.Len == tree.UnknownLen && in.given {
		t = t.Elem
	}
	if t.Kind == tree.Function || !c.completeObject(t, v.Pos, "variable") {
		v.Invalid = true
		return
	}
	if v.Constexpr && !c.isLiteral(t) {
		c.errorf(v.Pos, "constexpr variable cannot have non-literal type %s", t)
	}
	if in.list != nil {
		in.list.isStatic = v.Storage != tree.Automatic && !t.IsReference()
	}
	x := c.initialize(v.Type, in, "a variable")
	if isBad(x) {
		v.Invalid = v.Constexpr || v.Type.IsConst() || t != v.Type
		return
	}
	if t != v.Type {
		v.Type = c.types.Array(t, x.Type().Len)
	}
	if v.Storage != tree.SharedMemory && v.Marks&tree.NoDestroy == 0 {
		c.needDestructor(v.Type, v.Pos)
	}
	if v.Type.IsReference() || v.Type.LivesInMemory() {
		extendTemporaries(x, v, v.Type.IsReference())
	}
	if _, none := x.(*tree.Uninitialized); !none {
		v.Init, v.Extent = x, extent(x)
	}
	c.evaluateInitializer(v, in.given)
}

func (c *Checker) evaluateInitializer(v *tree.Var, given bool) {
	automatic, t := v.Storage == tree.Automatic, v.Type
	if v.Init == nil || v.Storage == tree.SharedMemory {
		c.checkDeviceInitializer(v, given, nil)
		if !automatic && v.Storage != tree.SharedMemory || v.Constexpr {
			v.Value = v.Address()
		}
		return
	}
	_, isList := v.Init.(*tree.Aggregate)
	_, isString := v.Init.(*tree.Constant)
	if automatic && !v.Constexpr && !t.IsConst() && (!t.LivesInMemory() || !isList && !isString) {
		return
	}
	if automatic && !v.Constexpr && c.roundsAtRunTime(t.Innermost()) {
		return
	}
	mode := eval.Initial
	if v.Constexpr {
		mode = eval.Strict
	} else if automatic && !t.IsIntegral() {
		mode = eval.Fold
	}
	failure := c.eval.Initialize(v, v.Init, mode)
	if failure == nil {
		v.Value = v.Address()
	} else if v.Constexpr {
		if v.Invalid = true; failure.Decl == nil || !failure.Decl.Info().Invalid {
			c.errorf(v.Pos, "constexpr variable %s must be initialized by a constant expression", v.Name).because(failure)
		}
		return
	}
	if failure != nil && v.Storage == tree.HostMemory {
		c.keepInitializerStatic(v, failure)
	}
	c.checkDeviceInitializer(v, given, failure)
}

// keepInitializerStatic keeps a limit of the interpreter from changing when a variable gets its value. [basic.start.static]
func (c *Checker) keepInitializerStatic(v *tree.Var, failure *eval.Failure) {
	const beforeAllOthers = 1
	switch failure.Cause {
	case eval.TooLarge:
		v.Priority = beforeAllOthers
	case eval.Exhausted:
		c.errorf(v.Pos, "cannot tell whether the initializer of %s is a constant", v.Name).because(failure)
	}
}

// extendTemporaries makes those that the initializer of v binds references to live as long as v. [class.temporary]
func extendTemporaries(x tree.Expr, v *tree.Var, bound bool) {
	switch x := x.(type) {
	case *tree.Temporary:
		if bound {
			x.Owner = v
			extendTemporaries(x.Init, v, false)
		}
	case *tree.Aggregate:
		for _, e := range x.Elements {
			// The array of an initializer_list is held by a pointer that comes straight from its decay.
			decay, isCast := e.Value.(*tree.Cast)
			holdsList := isCast && decay.Kind == tree.Decay && x.T.Class != nil && x.T.Class.Template != nil
			extendTemporaries(e.Value, v, e.Field != nil && e.Field.Type.IsReference() || holdsList)
		}
	case *tree.Member:
		extendTemporaries(x.X, v, bound && !x.Field.Type.IsReference())
	case *tree.MemberAt:
		extendTemporaries(x.X, v, bound)
	case *tree.Index:
		if decay, ok := x.Pointer.(*tree.Cast); ok && decay.Kind == tree.Decay {
			extendTemporaries(decay.X, v, bound)
		}
	case *tree.BaseCast:
		extendTemporaries(x.X, v, bound)
	case *tree.Cast:
		extendTemporaries(x.X, v, bound)
	case *tree.DefaultInit:
		extendTemporaries(x.X, v, bound)
	case *tree.Comma:
		extendTemporaries(x.Y, v, bound)
	case *tree.Conditional:
		extendTemporaries(x.Then, v, bound)
		extendTemporaries(x.Else, v, bound)
	}
}

// implicitVariable declares a local variable that the program does not name, such as the range of a loop.
func (c *Checker) implicitVariable(name string, t *tree.Type, x tree.Expr, pos source.Pos) *tree.Var {
	v := &tree.Var{Symbol: tree.Symbol{Entity: c.entity(c.Names.Intern(name), pos), Type: t}, Defined: true}
	c.initializeWith(v, copyOf(x), nil)
	c.startLifetime(v)
	return v
}
