package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// A declaration of a function or variable is first read on its own, as if it were new. This file then looks for an
// earlier one that it declares again, and checks that the two agree. The first stays, and stands for all.

// sameParameters reports whether two function types could not overload each other. [over.load]
func sameParameters(a, b *tree.Type) bool {
	return a.Ref == b.Ref && a.ThisQuals == b.ThisQuals && sameParameterTypes(a, b)
}

func sameParameterTypes(a, b *tree.Type) bool {
	return a.Variadic == b.Variadic && slices.Equal(a.Params, b.Params)
}

func sameSignature(a, b *tree.Func) bool {
	return sameParameters(a.Type, b.Type) && (a.Kind != tree.Conversion || a.Type.Elem == b.Type.Elem)
}

// hasSignatureOf reports whether d is a function with the signature of f.
func hasSignatureOf(d tree.Decl, f *tree.Func) bool {
	other, isFunc := d.(*tree.Func)
	return isFunc && sameSignature(other, f)
}

// eachRedeclarable visits the scopes whose members a declaration in home can declare again. Only a qualified name
// reaches into inline namespaces. [dcl.meaning]
func (c *Checker) eachRedeclarable(home *scope, isQualified bool, visit func(*scope)) {
	if isQualified {
		c.eachInline(home, visit)
	} else {
		visit(home)
	}
}

// previousFunction returns the declaration in s that f declares again, or nil. [over.dcl]
func (c *Checker) previousFunction(s *scope, isQualified bool, f *tree.Func) (previous *tree.Func) {
	c.eachRedeclarable(s, isQualified, func(s *scope) {
		// Two namespaces may each have one, of which the result type tells which is meant.
		isSettled := func() bool { return previous != nil && (!isQualified || previous.Type.Elem == f.Type.Elem) }
		for e := c.declared(s, f.Name); e != nil && !isSettled(); e = e.next {
			old, isFunc := e.decl.(*tree.Func)
			if !isFunc || !c.canRedeclare(e) {
				continue
			}
			// What a using-declaration brings in is another function, unless C linkage makes the two one.
			isForeign := e.imported && (!old.ExternC || !f.ExternC) && !c.yieldsToUser(old)
			if !isForeign && sameSignature(old, f) && !c.overloadsBySide(old, f) && c.haveSameConstraints(old, f) {
				previous = old
			}
		}
	})
	return previous
}

// earlierFunction returns the function that f declares again, or nil, and whether the scope of d has it already.
func (c *Checker) earlierFunction(d *declarator, f *tree.Func) (old *tree.Func, isVisible bool) {
	home := d.targetScope()
	old = c.previousFunction(home, d.qualified, f)
	if old == nil && c.isC() {
		old = c.previousCFunction(d, home, f)
	}
	if old != nil {
		// A function of the vendors' libraries may be defined further on. If it is not, provideDeclared sees to it.
		replacesBuiltIn := c.yieldsToUser(old) && home.kind == namespaceScope &&
			(d.Body != nil || !agreesWithBuiltIn(old, f) || c.vendorSymbol(f) != "")
		if !replacesBuiltIn {
			return old, home == d.home
		}
		c.replaceBuiltIns(home, f, func(other tree.Decl) bool { return other == old || hasSignatureOf(other, f) })
	}
	if home.kind == namespaceScope {
		if hidden := c.hiddenFunction(f); hidden != nil {
			return hidden, false
		}
	}
	matches := func(other tree.Decl) bool {
		return hasSignatureOf(other, f) && c.haveSameConstraints(other.(*tree.Func), f)
	}
	old, isVisible = c.onlySideDiffers(d, f, matches).(*tree.Func)
	return old, isVisible
}

// mergeFunction returns the function that a declaration belongs to, entering it into its scope if it is new.
func (c *Checker) mergeFunction(d *declarator, f *tree.Func) *tree.Func {
	home := d.targetScope()
	isInBlock := home != d.home
	old, isVisible := c.earlierFunction(d, f)
	switch {
	case old == nil && d.qualified:
		c.errorf(d.Pos(), "out-of-line definition of %s does not match any declaration in %s", d.Name.Ident, home.owner)
		return f
	case old != nil && home.kind == classScope && !d.qualified:
		c.errorf(d.Pos(), "class member cannot be redeclared").previously(old)
		return f
	case old != nil:
		c.redeclare(old, f, d)
		f = old
	case home.kind == classScope:
		c.declareMethod(d, f)
	case isInBlock:
		// The namespace has it from now on, though lookup there does not find it, just as with a friend.
		c.hiddenFriends[c.friendKeyOf(f)] = f
	}
	if old == nil && (f.ExternC || isInBlock) {
		c.checkOneEntity(f)
	}
	if f.ExternC && !c.inBuiltIn() {
		c.cLinkage[f.Name] = f
	}
	if !isVisible && !d.qualified {
		c.checkUnique(d.home, f)
		c.checkAgainstUsings(d.home, f)
		c.addAs(d.home, f.Name, f, old != nil && isInBlock)
	}
	return f
}

// checkOneEntity refuses a function and a variable that would be one entity, though no scope has both: they have
// C linkage, or belong to one namespace. d is new, and is declared in a block or with C linkage. [basic.link]
func (c *Checker) checkOneEntity(d tree.Decl) {
	s := tree.SymbolOf(d)
	old := c.cLinkage[s.Name]
	if ns, isInNamespace := s.Parent.(*tree.Namespace); old == nil && isInNamespace && c.fn != nil {
		old = c.lookupIn(c.namespaces[ns.ID], s.Name, false).decl
	}
	_, isVar := old.(*tree.Var)
	_, isFunc := old.(*tree.Func)
	if !isVar && !isFunc || isFunc == isFunction(d) || c.isC() || old.Info().IsBuiltIn() {
		return
	}
	isInOneScope := old.Info().Parent == s.Parent && c.fn == nil // which checkUnique sees to
	if !isInOneScope && (old.Info().Parent == s.Parent || tree.SymbolOf(old).ExternC && s.ExternC) {
		c.errorf(s.Pos, "%s is declared both as a function and as a variable", s.Name).previously(old)
	}
}

// agreesWithBuiltIn reports whether the user's prototype f can be taken for one of the built-in function.
func agreesWithBuiltIn(builtIn, f *tree.Func) bool {
	hasSide := builtIn.Side == f.Side || builtIn.Side == tree.HostDevice
	return builtIn.Type.Elem == f.Type.Elem && hasSide && !f.Static
}

// hiddenFunction returns f's earlier declaration as a friend, in a block, or with C linkage in another namespace.
func (c *Checker) hiddenFunction(f *tree.Func) *tree.Func {
	if old := c.hiddenFriends[c.friendKeyOf(f)]; old != nil && !c.overloadsBySide(old, f) {
		return old
	}
	// Only one function of a name can have C linkage. [dcl.link]
	old, isFunc := c.cLinkage[f.Name].(*tree.Func)
	if !isFunc || !f.ExternC || c.overloadsBySide(old, f) || c.inBuiltIn() {
		return nil
	}
	if sameSignature(old, f) || c.isC() && c.areCompatible(old.Type, f.Type) {
		return old
	}
	c.errorf(f.Pos, "conflicting types for %s", f.Name).previously(old)
	return nil
}

// redeclare checks that f agrees with the declaration that it repeats.
func (c *Checker) redeclare(old, f *tree.Func, d *declarator) {
	if c.yieldsToUser(old) {
		return
	}
	var problem string
	switch {
	case c.isC() && !c.areCompatible(old.Type, f.Type):
		problem = "conflicting types for '" + c.text(f.Name) + "'"
	case !c.isC() && c.function(old).declared.Elem != f.Type.Elem:
		problem = "functions that differ only in their return type cannot be overloaded"
	case f.Static && !old.Static && f.Owner() == nil:
		problem = "static declaration follows non-static declaration"
	case f.ExternC && !old.ExternC && !old.Static:
		problem = "this declaration has a different language linkage"
	case f.Constexpr != old.Constexpr && !c.function(f).isSpecialized():
		problem = "constexpr must appear on every declaration of a function, or on none"
	case f.Immediate != old.Immediate && c.function(old).escalatedBy == nil && !c.function(f).isSpecialized():
		problem = "consteval must appear on every declaration of a function, or on none"
	case !c.reconcileSides(old, f):
		problem = f.Side.String() + " function cannot overload " + old.Side.String() + " function"
	default:
		if !c.isC() && c.isInUserCode(d.Pos()) {
			c.checkAdditions(old, d)
			c.checkSameExceptionSpec(old, f, d)
		}
		return
	}
	c.errorf(f.Pos, "%s", problem).previously(old)
}

// checkAdditions refuses what d, which declares old again, could have said only the first time.
func (c *Checker) checkAdditions(old *tree.Func, d *declarator) {
	c.checkDeletedFirst(old, d)
	c.checkAddedDefaults(old, d)
	c.checkAddedAttributes(old, d)
	if old.Owner() != nil && d.Body == nil && d.Definition == syntax.NoDefinition {
		c.errorf(d.Pos(), "out-of-line declaration of a member must be a definition").previously(old)
	}
}

// mergeVariable returns the variable that a declaration belongs to, or nil after an error.
func (c *Checker) mergeVariable(d *declarator, v *tree.Var) *tree.Var {
	home := d.targetScope()
	isInBlock := home != d.home
	old := c.previousVariable(home, v)
	if old == nil && d.qualified {
		// A qualified name reaches into inline namespaces. [dcl.meaning]
		c.eachInline(home, func(s *scope) { old = cmp.Or(old, c.previousVariable(s, v)) })
	}
	isVisible := old != nil && !isInBlock
	if old == nil && home.kind == namespaceScope {
		old = c.hiddenVariable(v)
	}
	isDynamicShared := old != nil && old.Storage == tree.SharedMemory && !old.Defined
	if isDynamicShared && isInBlock && old.Type != v.Type {
		// Kernels view their dynamic shared memory as different types under one name, which nvcc allows in templates.
		old = nil
	}
	switch {
	case old == nil && d.qualified:
		c.errorf(d.Pos(), "no static member or variable named %s in %s", v.Name, home.owner)
		return nil
	case old == nil:
		c.registerVar(v)
		if v.ExternC || isInBlock {
			c.checkOneEntity(v)
		}
		if (v.ExternC || isInBlock) && !c.inBuiltIn() {
			c.cLinkage[v.Name] = v
		}
	case home.kind == classScope && !d.qualified:
		c.errorf(d.Pos(), "duplicate member %s", v.Name).previously(old)
		return nil
	default:
		c.redeclareVariable(old, v)
		v = old
	}
	if !isVisible && !d.qualified {
		c.checkUnique(d.home, v)
		c.addAs(d.home, v.Name, v, isInBlock)
	}
	return v
}

func (c *Checker) previousVariable(home *scope, v *tree.Var) *tree.Var {
	for e := c.declared(home, v.Name); e != nil; e = e.next {
		old, isVar := e.decl.(*tree.Var)
		if isVar && !e.imported && (!c.yieldsToUser(old) || home.kind == classScope) {
			return old
		}
	}
	return nil
}

// hiddenVariable returns v's earlier declaration in a block, or with C linkage in another namespace, or nil.
func (c *Checker) hiddenVariable(v *tree.Var) *tree.Var {
	old, isVar := c.cLinkage[v.Name].(*tree.Var)
	if !isVar || c.inBuiltIn() {
		return nil
	}
	if old.Parent == v.Parent || old.ExternC && v.ExternC {
		return old
	}
	return nil
}

// redeclareVariable adds to old what another declaration says, and checks that they agree.
func (c *Checker) redeclareVariable(old, v *tree.Var) {
	c.mergeVariableTypes(old, v)
	inheritAttributes(old, v)
	if old.ThreadLocal != v.ThreadLocal && !c.variable(old).isThreadPrivate {
		c.errorf(v.Pos, "%s must be thread-local in every declaration, or in none", v.Name).previously(old)
	}
	if v.Static && !old.Static {
		c.errorf(v.Pos, "static declaration of %s follows non-static declaration", v.Name).previously(old)
	}
	if v.ExternC && !old.ExternC && !old.Static {
		c.strictErrorf(v.Pos, "declaration of %s has a different language linkage", v.Name).previously(old)
	}
	old.Constexpr = old.Constexpr || v.Constexpr
	old.Inline = old.Inline || v.Inline
	if old.Storage == tree.HostMemory {
		old.Storage = v.Storage
	}
}

// mergeVariableTypes requires one type, but that the bound of an array may be left out. [basic.link]
func (c *Checker) mergeVariableTypes(old, v *tree.Var) {
	a, b := c.types.Canonical(old.Type), c.types.Canonical(v.Type)
	if c.isC() && a.Kind != tree.Array && a.Quals == b.Quals && c.areCompatible(a, b) {
		return
	}
	isDeduced := placeholderIn(a) != nil || placeholderIn(b) != nil
	if a == b || isDeduced || v.Constexpr && a.Unqual == b.Unqual {
		return
	}
	areLikeArrays := a.Kind == tree.Array && b.Kind == tree.Array && a.Elem == b.Elem
	if !areLikeArrays || a.Len != tree.UnknownLen && b.Len != tree.UnknownLen {
		c.errorf(v.Pos, "redeclaration of %s with a different type: %s vs %s", v.Name, b, a).previously(old)
		return
	}
	if b.Len != tree.UnknownLen {
		old.Type = v.Type
	}
}
