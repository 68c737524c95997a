package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// registerFunc gives a new function its ID and its state.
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
	if f == nil {
		return
	}
	switch {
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

// newFunction makes what one declaration says on its own, as if it were the first. It returns nil after an error.
func (c *Checker) newFunction(d *declarator) *tree.Func {
	f := &tree.Func{Symbol: tree.Symbol{Entity: c.entity(d.name, d.Pos()), Type: d.t}, Flags: tree.MustProgress}
	f.Parent = d.targetScope().owner
	f.Typedef = d.typedef
	class := f.Owner()
	f.Kind = functionKind(d, class)
	switch {
	case f.Kind == tree.Constructor:
		f.Name = c.words.constructor
		d.name = f.Name
	case f.Kind == tree.Ordinary && d.specs.Type == nil:
		c.errorf(d.Pos(), "a type specifier is required for all declarations")
		return nil
	}
	// A class's operator new and operator delete are static without saying so. [class.free]
	f.Static = d.has(syntax.Static) || class != nil && isAllocationName(c.text(f.Name))
	f.Constexpr = d.has(syntax.Constexpr)
	f.Virtual = d.has(syntax.Virtual)
	if c.hasCLinkage() {
		f.ExternC = !d.hasAttr("overloadable")
		f.Flags &^= tree.MustProgress
	} else {
		isInExternC := c.externC && class == nil && !f.Static && !d.hasAttr("overloadable")
		f.ExternC = isInExternC || c.isMain(f)
	}

	info := funcInfo{origin: c.originHere()}
	info.funcSpecifiers = funcSpecifiers{explicit: c.isExplicit(d), final: d.Final}
	f.Side, info.sideSource = c.declaredSide(d)
	if problem := c.functionProblem(d, f); problem != "" {
		c.errorf(d.Pos(), "%s", problem)
		return nil
	}
	c.checkConstexprSpecifiers(f, d)
	info.constraints = c.functionConstraints(d, f)
	if info.constraints != nil && d.header.params == nil {
		c.noteConstrained(f)
	}
	return c.registerFunc(f, info)
}

// functionKind tells it by the name. class is nil for a function that is no member.
func functionKind(d *declarator, class *tree.Class) tree.FuncKind {
	switch {
	case d.Name.Kind == syntax.DestructorName:
		return tree.Destructor
	case d.Name.Kind == syntax.ConversionName:
		return tree.Conversion
	case d.specs.Type == nil && class != nil && d.name == class.Name:
		return tree.Constructor
	}
	return tree.Ordinary
}

// targetScope returns the scope that a function or an extern variable belongs to. One that is declared in a block
// is a member of the namespace around that. [basic.link]
func (d *declarator) targetScope() *scope {
	if d.home.isLocal() {
		return d.home.enclosingNamespace()
	}
	return d.home
}

// functionProblem says what is wrong with the form of a function's declaration, or returns "".
func (c *Checker) functionProblem(d *declarator, f *tree.Func) string {
	class := f.Owner()
	isStructor := f.Kind == tree.Constructor || f.Kind == tree.Destructor
	switch {
	case f.Kind != tree.Ordinary && (class == nil || f.Static):
		return "a destructor or conversion function must be a non-static member"
	case f.Kind != tree.Ordinary && d.writesResult():
		return "a constructor, destructor or conversion function cannot have a return type"
	case f.Kind == tree.Ordinary && class != nil && f.Name == class.Name:
		return "a constructor cannot have a return type"
	case (f.Kind == tree.Destructor || f.Kind == tree.Conversion) && (len(f.Type.Params) > 0 || f.Type.Variadic):
		return "a destructor or conversion function cannot have parameters"
	case f.Kind == tree.Destructor && d.Name.Ident != class.Name:
		return "expected the class name after '~' to name a destructor"
	case isQualifiedFunction(f.Type) && (!f.HasThis() || isStructor):
		return "only a non-static member function can have a qualifier"
	case (d.Override || d.Final || d.Definition == syntax.Pure) && (!d.isInOwnClass() || d.header.params != nil):
		return "only a virtual function in its class can be pure, 'override' or 'final'"
	case definesType(d.specs.Type) && !c.isC():
		return "a type cannot be defined in the result type of a function"
	case d.Func() != nil && d.Func().Trailing != nil && isVoidSpec(d.specs.Type):
		return "a function with a trailing return type must be declared with 'auto'"
	case f.Virtual && placeholderIn(f.Type.Elem) != nil:
		return "a function with a deduced return type cannot be virtual"
	case f.Virtual && !mayBeVirtual(d, f):
		return "'virtual' cannot appear on this declaration"
	case f.Virtual && f.Constexpr && !c.Lang.HasCXX20():
		return "a virtual function cannot be constexpr before C++20"
	case d.has(syntax.Explicit) && d.qualified, d.has(syntax.Extern) && class != nil && !d.qualified:
		return "this specifier cannot appear here"
	case d.has(syntax.Explicit) && f.Kind != tree.Constructor && f.Kind != tree.Conversion:
		return "'explicit' can only appear on a constructor or conversion function"
	case d.has(syntax.Mutable | syntax.ThreadLocal | syntax.Register):
		return "this storage class cannot appear on a function"
	case d.Init != nil || d.BitWidth != nil:
		return "a function cannot have an initializer"
	}
	if problem := c.nameProblem(d, f); problem != "" {
		return problem
	}
	if f.Side == tree.Kernel {
		return kernelProblem(f, d)
	}
	return ""
}

// nameProblem applies the rules for the functions that have a special name.
func (c *Checker) nameProblem(d *declarator, f *tree.Func) string {
	switch {
	case d.Name.Kind == syntax.OperatorName:
		return c.operatorProblem(d, f)
	case d.Name.Kind == syntax.LiteralOperator:
		return c.literalOperatorProblem(d, f)
	case c.isMain(f) && !c.isC() && f.Side != tree.Kernel:
		return c.mainProblem(d, f)
	}
	return ""
}

// isVoidSpec tells a written void from the lack of a type, which functionType cannot.
func isVoidSpec(spec syntax.TypeSpec) bool {
	basic, isBasic := spec.(*syntax.BasicType)
	return isBasic && basic.Kind == tree.Void
}

// writesResult reports whether any part of a return type stands in the declaration of a function.
func (d *declarator) writesResult() bool {
	chunk := d.Func()
	return d.specs.Type != nil || d.specs.Quals != 0 || len(d.Chunks) > 1 || chunk != nil && chunk.Trailing != nil
}

// mayBeVirtual reports whether a declaration may say so. [dcl.fct.spec], [temp.mem], [class.union]
func mayBeVirtual(d *declarator, f *tree.Func) bool {
	isMethodInClass := f.HasThis() && !d.qualified && f.Kind != tree.Constructor
	return isMethodInClass && d.header.params == nil && !f.Owner().IsUnion()
}

// finishDeclaration adds what one declaration says to the function that it belongs to.
func (c *Checker) finishDeclaration(f *tree.Func, d *declarator) {
	info := c.function(f)
	if f.Template == nil || info.isSpecialized() {
		c.functionAttributes(f, d)
		c.checkGridConstantsAgree(f, d)
	}
	if f.Template == nil && hasAttrs(d.specs, &d.Declarator) {
		c.noteNodiscard(f, d.attrs)
	}
	c.addDefaults(f, d)
	c.checkUnusedDefaults(f, d)
	if c.isC() {
		c.noteCDeclaration(f, d)
	}
	def := &definition{d, c.frozen()}
	// The declarations must agree, so the user's first stands for all.
	isKnown := (f.Type.Noexcept || info.exceptionSpec.isConditional) && !info.isTemplated() && c.isUsers(f)
	if chunk := d.Func(); chunk != nil && chunk.Noexcept != nil && !d.t.Noexcept && !isKnown {
		info.exceptionSpec = exceptionSpec{isConditional: true, pending: def}
		if c.checksUnused(d.Pos()) {
			c.whenComplete(func() { c.isNoexcept(f) })
		}
	}

	inClass := c.scope.declaring().kind == classScope && (!d.qualified || d.has(syntax.Friend))
	defines := d.Body != nil || d.Definition == syntax.Defaulted || d.Definition == syntax.Deleted
	// [dcl.inline], [dcl.constexpr]
	if d.has(syntax.Inline|syntax.Constexpr) || inClass && defines {
		f.Inline = true
	}
	if d.has(syntax.Inline) {
		f.Flags |= tree.InlineHint
	}
	if !defines {
		return
	}
	switch {
	case c.isGNUExternInline(d, f) && isFortified(d):
		// It checks its arguments and calls the library's function, whose symbol it therefore cannot have.
		f.AsmLabel = c.text(f.Name) + ".fortified"
		f.Linkage = tree.Internal
	case c.isGNUExternInline(d, f):
		// Its body is only a copy of a library's function, and may well call the real one. So it is dropped.
		f.Inline = false
		info.definesExternal = false
		c.checkDroppedBody(f, def)
		return
	}
	c.defineFunction(f, def, inClass)
}

// defineFunction gives f its definition, and has that checked now or later.
func (c *Checker) defineFunction(f *tree.Func, def *definition, inClass bool) {
	info := c.function(f)
	if info.hasDefinition() {
		// A template's definition of a member gives way to an explicit specialization of it.
		if isOutOfLineInstance := c.inTemplate && def.qualified; !isOutOfLineInstance {
			c.errorf(def.Pos(), "redefinition of %s", f).note(f.Pos, "previous definition is here")
		}
		return
	}
	info.markDefined()
	f.Pos = def.Pos()
	switch def.Definition {
	case syntax.Deleted:
		f.Deleted = true
	case syntax.Defaulted:
		if op, isComparison := c.comparisonNamed(f.Name); isComparison {
			c.defaultComparison(f, op, def.declarator, inClass)
		} else {
			c.checkDefaultedSignature(f, def.declarator)
			c.defaultFunction(f, inClass)
		}
	default:
		info.definition = def
	}
	c.scheduleDefinition(f, inClass)
}

// checkDroppedBody finds the errors in a definition that f does not keep, by giving it to a copy that nothing calls.
func (c *Checker) checkDroppedBody(f *tree.Func, def *definition) {
	if def.Body == nil || !c.checksUnused(def.Pos()) {
		return
	}
	copied := *f
	copied.Inline = true
	c.registerFunc(&copied, funcInfo{definitionState: definitionState{defined, def}})
	c.whenComplete(func() { c.needBody(&copied, def.Pos()) })
}

// isFortified knows the functions of _FORTIFY_SOURCE by the attributes that glibc gives them.
func isFortified(d *declarator) bool { return d.hasAttr("always_inline") && d.hasAttr("artificial") }

// isGNUExternInline reports whether a definition is an "extern inline" in GNU's sense, which defines no symbol,
// and that the host can do without.
func (c *Checker) isGNUExternInline(d *declarator, f *tree.Func) bool {
	if !c.Target.IsHost() || !d.has(syntax.Extern) || !d.has(syntax.Inline) {
		return false
	}
	hasGNURules := d.hasAttr("gnu_inline") || c.Lang.Year == 1989
	// The user's always_inline function need not exist anywhere else.
	isOnlyCopy := f.Flags&tree.AlwaysInline != 0 && !c.Diags.Sources.InSystemHeader(d.Pos())
	return hasGNURules && !isOnlyCopy
}

// resultType returns what f returns, checking its body if that decides. [dcl.spec.auto]
func (c *Checker) resultType(f *tree.Func, pos source.Pos) *tree.Type {
	if placeholderIn(f.Type.Elem) == nil {
		return f.Type.Elem
	}
	c.needBody(f, pos)
	if f.Invalid {
		return c.bad(pos).Type()
	}
	if placeholderIn(f.Type.Elem) != nil {
		return c.badTypef(pos, "function %s with deduced return type cannot be used before it is defined", f)
	}
	return f.Type.Elem
}

// fullType returns the type of f for taking its address.
func (c *Checker) fullType(f *tree.Func, pos source.Pos) *tree.Type {
	if c.resultType(f, pos).Kind == tree.Invalid {
		return c.basic.invalid
	}
	c.isNoexcept(f) // which completes the type
	return f.Type
}
