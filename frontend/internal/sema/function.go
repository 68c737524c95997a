package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (c *Checker) registerFunc(f *tree.Func, info funcInfo) *tree.Func {
	c.countSize(functionSize)
	c.graph.AddFunc(f)
	info.decl = f
	info.declared = f.Type
	c.funcs = append(c.funcs, &info)
	return f
}

// prototypeOf returns the function itself, or what a template's specializations have in common.
func (c *Checker) prototypeOf(d tree.Decl) *tree.Func {
	if t, ok := d.(*tree.Template); ok {
		return c.template(t).prototype
	}
	f, _ := d.(*tree.Func)
	return f
}

func (c *Checker) declareFunction(d *declarator) {
	if d.has(syntax.Friend) {
		c.friendFunction(d)
		return
	}
	f := c.newFunction(d)
	switch {
	case f == nil:
	case d.header.params != nil:
		c.declareFunctionTemplate(d, f)
	case d.header.specialization:
		c.specializeFunction(d, f)
	case d.Name.HasArgs:
		c.errorf(d.Pos(), "template specialization requires 'template<>'")
	default:
		c.finishDeclaration(c.mergeFunction(d, f), d)
	}
}

// newFunction makes what one declaration says on its own.
func (c *Checker) newFunction(d *declarator) *tree.Func {
	f := &tree.Func{Symbol: tree.Symbol{Entity: c.entity(d.name, d.Pos()), Type: d.t}, Flags: tree.MustProgress}
	if f.Parent = d.home.owner; d.home.isLocal() {
		f.Parent = d.home.enclosingNamespace().owner
	}
	class := f.Owner()
	switch {
	case d.Name.Kind == syntax.DestructorName:
		f.Kind = tree.Destructor
	case d.Name.Kind == syntax.ConversionName:
		f.Kind = tree.Conversion
	case d.specs.Type == nil && class != nil && d.name == class.Name:
		f.Kind, f.Name, d.name = tree.Constructor, c.words.constructor, c.words.constructor
	case d.specs.Type == nil:
		c.errorf(d.Pos(), "a type specifier is required for all declarations")
		return nil
	}
	f.Static, f.Constexpr, f.Virtual = d.has(syntax.Static), d.has(syntax.Constexpr), d.has(syntax.Virtual)
	f.Static = f.Static || class != nil && isAllocationName(c.text(f.Name))
	f.ExternC = c.externC && class == nil && !f.Static && !d.hasAttr("overloadable") || c.isMain(f)
	if c.hasCLinkage() {
		f.ExternC, f.Flags = !d.hasAttr("overloadable"), 0
	}
	info := funcInfo{origin: c.originHere()}
	info.funcSpecifiers = funcSpecifiers{explicit: d.has(syntax.Explicit), final: d.Final}
	f.Side, info.sideSource = c.declaredSide(d)
	if !c.checkFunctionForm(d, f) {
		return nil
	}
	return c.registerFunc(f, info)
}

func (c *Checker) isMain(f *tree.Func) bool {
	return f.Parent == c.global.owner && c.text(f.Name) == "main"
}

func isAllocationName(name string) bool {
	return strings.HasPrefix(name, "operator new") || strings.HasPrefix(name, "operator delete")
}

func (c *Checker) checkFunctionForm(d *declarator, f *tree.Func) bool {
	class, problem := f.Owner(), ""
	switch {
	case f.Kind != tree.Ordinary && (class == nil || f.Static):
		problem = "a destructor or conversion function must be a non-static member"
	case f.Kind != tree.Ordinary && d.specs.Type != nil:
		problem = "a destructor or conversion function cannot have a return type"
	case f.Kind >= tree.Destructor && len(f.Type.Params) > 0:
		problem = "a destructor or conversion function cannot have parameters"
	case f.Kind == tree.Destructor && d.Name.Ident != class.Name:
		problem = "expected the class name after '~' to name a destructor"
	case isQualifiedFunction(f.Type) && (!f.HasThis() || f.Kind == tree.Constructor || f.Kind == tree.Destructor):
		problem = "only a non-static member function can have a qualifier"
	case f.Virtual && (!f.HasThis() || d.qualified || f.Kind == tree.Constructor || d.header.params != nil || class.IsUnion()):
		problem = "'virtual' cannot appear on this declaration"
	case f.Virtual && f.Constexpr:
		problem = "a virtual function cannot be constexpr"
	case d.has(syntax.Explicit) && d.qualified || d.has(syntax.Extern) && class != nil && !d.qualified:
		problem = "this specifier cannot appear here"
	case d.has(syntax.Explicit) && f.Kind != tree.Constructor && f.Kind != tree.Conversion:
		problem = "'explicit' can only appear on a constructor or conversion function"
	case d.has(syntax.Mutable | syntax.ThreadLocal | syntax.Register):
		problem = "this storage class cannot appear on a function"
	case d.Init != nil || d.BitWidth != nil:
		problem = "a function cannot have an initializer"
	case d.Name.Kind == syntax.OperatorName:
		problem = c.operatorProblem(f, d.qualified)
	}
	if problem == "" && f.Side == tree.Kernel {
		problem = c.kernelProblem(f, d)
	}
	if problem != "" {
		c.errorf(d.Pos(), "%s", problem)
	}
	return problem == ""
}

// operatorProblem checks the parameters of an overloaded operator. [over.oper]
func (c *Checker) operatorProblem(f *tree.Func, qualified bool) string {
	name := c.text(f.Name)
	op, operands := strings.TrimPrefix(name, "operator"), len(f.Type.Params)
	if f.Owner() != nil {
		operands++
	}
	takesClass := slices.ContainsFunc(f.Type.Params, func(t *tree.Type) bool {
		t = t.NonReference()
		return t.Kind == tree.Record || t.Kind == tree.Enumeration || t.Dependent
	})
	switch unary, both := isListed(" ! ~ -> ", op), isListed(" + - * & ++ -- ", op); {
	case isAllocationName(name) && !f.Type.Dependent && (operands == 0 || (f.Type.Elem.Kind == tree.Void) != strings.Contains(op, "delete")):
		return "'" + name + "' has the wrong result or parameters"
	case isAllocationName(name) || f.Type.Dependent && qualified:
	case f.Static && f.Owner() != nil && isListed(" () [] ", op):
	case !f.HasThis() && (f.Owner() != nil || isListed(" = () [] -> ", op)):
		return "overloaded '" + name + "' must be a non-static member function"
	case f.Owner() == nil && !takesClass:
		return "overloaded '" + name + "' must have at least one parameter of class or enumeration type"
	case op != "()" && (operands != 1 || !unary && !both) && (operands != 2 || unary) && !f.Type.Dependent:
		return "overloaded '" + name + "' has the wrong number of parameters"
	}
	return ""
}

// sameParameters reports whether two function types could not overload each other.
func sameParameters(a, b *tree.Type) bool {
	return a.Variadic == b.Variadic && a.Ref == b.Ref && a.ThisQuals == b.ThisQuals && slices.Equal(a.Params, b.Params)
}

func sameSignature(a, b *tree.Func) bool {
	return sameParameters(a.Type, b.Type) && (a.Kind != tree.Conversion || a.Type.Elem == b.Type.Elem)
}

// previousFunction returns the declaration in s that f declares again, or nil.
func (c *Checker) previousFunction(s *scope, f *tree.Func) (previous *tree.Func) {
	c.eachInline(s, func(s *scope) {
		for e := c.declared(s, f.Name); e != nil && previous == nil; e = e.next {
			old, ok := e.decl.(*tree.Func)
			if ok && c.canRedeclare(e) && (!e.imported || old.ExternC && f.ExternC || c.yieldsToUser(old)) &&
				sameSignature(old, f) && !c.overloadsBySide(old, f) {
				previous = old
			}
		}
	})
	return previous
}

// mergeFunction returns the function that a declaration belongs to, entering it into its scope if it is new.
func (c *Checker) mergeFunction(d *declarator, f *tree.Func) *tree.Func {
	home := d.home
	if home.isLocal() {
		home = home.enclosingNamespace()
	}
	old := c.previousFunction(home, f)
	if old == nil && c.isC() {
		old = c.previousCFunction(d, home, f)
	}
	if old != nil && c.yieldsToUser(old) && home.kind == namespaceScope && (d.Body != nil || !c.agreesWithBuiltIn(old, f)) {
		c.replaceBuiltIns(home, f, func(other tree.Decl) bool {
			g, ok := other.(*tree.Func)
			return ok && (g == old || sameSignature(g, f))
		})
		old = nil
	}
	visible := old != nil && home == d.home
	if old == nil && home.kind == namespaceScope {
		old = c.hiddenFunction(home, f)
	}
	if old == nil {
		old, _ = c.onlySideDiffers(d, f, func(other tree.Decl) bool { g, ok := other.(*tree.Func); return ok && sameSignature(g, f) }).(*tree.Func)
		visible = old != nil
	}
	switch {
	case old == nil && d.qualified:
		c.errorf(d.Pos(), "out-of-line definition of %s does not match any declaration in %s", d.Name.Ident, home.owner)
		return f
	case old != nil && home.kind == classScope && !d.qualified:
		c.errorf(d.Pos(), "class member cannot be redeclared").note(old.Pos, "previous declaration is here")
		return f
	case old != nil:
		c.redeclare(old, f)
		f = old
	case home.kind == classScope:
		c.declareMethod(d, f)
	case home != d.home:
		c.hiddenFriends[c.friendKeyOf(f)] = f
	}
	if f.ExternC && !c.inBuiltIn() {
		c.cLinkage[f.Name] = f
	}
	if !visible && !d.qualified {
		c.checkUnique(d.home, f)
		c.addAs(d.home, f.Name, f, old != nil && d.home != home)
	}
	return f
}

func (c *Checker) agreesWithBuiltIn(builtIn, f *tree.Func) bool {
	return builtIn.Type.Elem == f.Type.Elem && (builtIn.Side == f.Side || builtIn.Side == tree.HostDevice) && !f.Static
}

// hiddenFunction returns f's earlier declaration as a friend, in a block, or with C linkage in another namespace.
func (c *Checker) hiddenFunction(home *scope, f *tree.Func) *tree.Func {
	if old := c.hiddenFriends[c.friendKeyOf(f)]; old != nil && !c.overloadsBySide(old, f) {
		return old
	}
	old, ok := c.cLinkage[f.Name].(*tree.Func)
	if !ok || !f.ExternC || c.overloadsBySide(old, f) || c.inBuiltIn() {
		return nil
	}
	if !sameSignature(old, f) && (!c.isC() || !c.areCompatible(old.Type, f.Type)) {
		c.errorf(f.Pos, "conflicting types for %s", f.Name).note(old.Pos, "previous declaration is here")
		return nil
	}
	return old
}

func (c *Checker) redeclare(old, f *tree.Func) {
	problem := ""
	switch info := c.function(old); {
	case c.yieldsToUser(old):
	case c.isC() && !c.areCompatible(old.Type, f.Type):
		problem = "conflicting types for '" + c.text(f.Name) + "'"
	case info.declared.Elem != f.Type.Elem && !c.isC():
		problem = "functions that differ only in their return type cannot be overloaded"
	case f.Static && !old.Static && f.Owner() == nil:
		problem = "static declaration follows non-static declaration"
	case f.ExternC && !old.ExternC && !old.Static:
		problem = "this declaration has a different language linkage"
	case f.Constexpr != old.Constexpr && !c.function(f).isSpecialized():
		problem = "constexpr must appear on every declaration of a function, or on none"
	case old.Side != f.Side && info.sideSource != sideImplied && c.function(f).sideSource != sideImplied && !c.Lang.DefaultDevice && !c.joinSides(old, f):
		problem = f.Side.String() + " function cannot overload " + old.Side.String() + " function"
	}
	if problem != "" {
		c.errorf(f.Pos, "%s", problem).note(old.Pos, "previous declaration is here")
	}
}

// finishDeclaration adds what one declaration says to the function that it belongs to.
func (c *Checker) finishDeclaration(f *tree.Func, d *declarator) {
	info := c.function(f)
	if f.Template == nil || info.isSpecialized() {
		c.functionAttributes(f, d)
		c.checkGridConstantsAgree(f, d)
	}
	info.mustUse = info.mustUse || d.hasAttr("nodiscard") || d.hasAttr("warn_unused_result")
	if c.addDefaults(f, d); c.isC() {
		c.noteCDeclaration(f, d)
	}
	def := &definition{d, c.frozen()}
	if chunk := d.Func(); chunk != nil && chunk.Noexcept != nil && !d.t.Noexcept {
		info.exceptionSpec = exceptionSpec{isConditional: true, pending: def}
	}
	inClass := c.scope.declaring().kind == classScope && (!d.qualified || d.has(syntax.Friend))
	defines := d.Body != nil || d.Definition == syntax.Defaulted || d.Definition == syntax.Deleted
	if f.Inline = f.Inline || d.has(syntax.Inline|syntax.Constexpr) || inClass && defines; d.has(syntax.Inline) {
		f.Flags |= tree.InlineHint
	}
	if !defines || c.standsInForLibrary(f, d) {
		return
	}
	if info.hasDefinition() && (!c.inTemplate || !d.qualified) {
		c.errorf(d.Pos(), "redefinition of %s", f).note(f.Pos, "previous definition is here")
	}
	if info.hasDefinition() {
		return
	}
	info.markDefined()
	f.Pos = d.Pos()
	switch d.Definition {
	case syntax.Deleted:
		f.Deleted = true
	case syntax.Defaulted:
		c.defaultFunction(f, inClass)
	default:
		info.definition = def
	}
	c.scheduleDefinition(f, inClass)
}

// standsInForLibrary reports whether a definition is GNU's "extern inline", a copy of a library's function that may well call the real one.
func (c *Checker) standsInForLibrary(f *tree.Func, d *declarator) bool {
	isCopy := c.Target.IsHost() && d.has(syntax.Extern) && d.has(syntax.Inline) && (d.hasAttr("gnu_inline") || c.Lang.Year == 1989) &&
		(f.Flags&tree.AlwaysInline == 0 || c.Diags.Sources.InSystemHeader(d.Pos()))
	if isCopy {
		f.Inline, c.function(f).definesExternal = false, false
	}
	return isCopy
}

func (c *Checker) addDefaults(f *tree.Func, d *declarator) {
	info := c.function(f)
	for i, p := range d.params {
		if p.syntax.Default == nil {
			if i > 0 && i <= len(info.defaults) && info.defaults[i-1].x != nil && info.defaults[i].x == nil && !p.syntax.IsPack {
				c.errorf(p.syntax.Pos(), "missing default argument on parameter %d", i+1)
			}
			continue
		}
		if info.defaults == nil {
			info.defaults = make([]lateExpr, len(d.params))
		}
		if info.defaults[i].x != nil && !c.yieldsToUser(f) && !d.home.isLocal() {
			c.errorf(p.syntax.Default.Pos(), "redefinition of default argument")
		}
		info.defaults[i] = lateExpr{p.syntax.Default, c.frozen()}
	}
}

// isNoexcept works out the exception specification of f when it is first needed.
func (c *Checker) isNoexcept(f *tree.Func) bool {
	info := c.function(f)
	if def := info.exceptionSpec.pending; def != nil {
		info.exceptionSpec.pending = nil
		defer c.leave(c.enter(def.scope.child(paramScope)))
		c.inTemplate = info.isTemplated()
		c.rights = accessRights{of: f}
		if f.HasThis() {
			c.this = c.types.Qualified(f.Owner().Type, f.Type.ThisQuals)
		}
		c.placeSignature(f)
		c.parameters(def.Func())
		holds, _ := c.constantCondition(def.Func().Noexcept, "noexcept specifier")
		c.setNoexcept(f, holds)
	} else if (info.isDefaultedAtFirst() || f.Kind == tree.Destructor) && !f.Type.Noexcept && !info.exceptionSpec.isConditional {
		return c.specialIsNoexcept(f)
	}
	return f.Type.Noexcept || info.nothrow
}

func (c *Checker) setNoexcept(f *tree.Func, noexcept bool) {
	traits := f.Type.Traits
	traits.Noexcept = noexcept
	f.Type = c.types.Function(f.Type.Elem, f.Type.Params, traits)
}

// resultType returns what f returns, checking its body if that decides.
func (c *Checker) resultType(f *tree.Func, pos source.Pos) *tree.Type {
	if placeholderIn(f.Type.Elem) != nil {
		if c.needBody(f, pos); f.Invalid {
			return c.bad(pos).Type()
		}
		if placeholderIn(f.Type.Elem) != nil {
			return c.badTypef(pos, "function %s with deduced return type cannot be used before it is defined", f)
		}
	}
	return f.Type.Elem
}

// fullType returns the type of f for taking its address.
func (c *Checker) fullType(f *tree.Func, pos source.Pos) *tree.Type {
	if c.resultType(f, pos).Kind == tree.Invalid {
		return c.basic.invalid
	}
	c.isNoexcept(f)
	return f.Type
}
