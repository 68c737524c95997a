package sema

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// What the header checks ask about a unit, which they do not emit.

// CheckBodies checks what has been put off, without asking what the device would need.
func (c *Checker) CheckBodies() {
	c.defineTentative()
	c.checkOtherSide()
	c.graph.InstantiateWanted()
}

// DeferredErrors returns the errors of __host__ __device__ functions that wait for the device to use them.
func (c *Checker) DeferredErrors() []*diag.Diagnostic { return c.graph.Unreported() }

// StrongDefinitions returns the functions and variables that no other unit may define too.
func (c *Checker) StrongDefinitions() (decls []tree.Decl) {
	for _, info := range c.funcs {
		f := info.decl
		if f.IsBuiltIn() || f.Deleted || info.definition == nil || f.IsLocal() {
			continue
		}
		// A kernel is always visible to the host, but only one that is like any external function can clash.
		isShared := f.Side == tree.Kernel && (f.Static || f.Inline || c.isPrivate(f) || info.isInstantiated())
		if !isShared && c.functionLinkage(f) == tree.External {
			decls = append(decls, f)
		}
	}
	for _, info := range c.vars[1:] {
		v := info.decl
		if v.IsBuiltIn() || v.Invalid || !v.Defined || v.IsLocal() {
			continue
		}
		// Nor does it count that the host's use makes a static variable visible.
		if v.Linkage == tree.External && c.declaredLinkage(v) == tree.External {
			decls = append(decls, v)
		}
	}
	return decls
}

// Declarations returns all that has a name in any namespace.
func (c *Checker) Declarations(name token.Name) (decls []tree.Decl) {
	c.loadLibrary(name)
	for _, namespace := range c.namespaces {
		for e := namespace.names.Get(name); e != nil; e = e.next {
			decls = append(decls, e.decl)
		}
	}
	return decls
}
