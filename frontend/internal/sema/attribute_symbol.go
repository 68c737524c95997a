package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// This file has the attributes that say how a function or variable is linked, and whether it is kept.

// symbolAttributes applies what functions and variables have in common.
func (c *Checker) symbolAttributes(s *tree.Symbol, d *declarator) {
	s.Alignment = max(s.Alignment, c.alignment(d.attrs))
	if d.AsmLabel != nil {
		s.AsmLabel = c.stringText(d.AsmLabel)
		c.checkRegisterVariable(d, s.AsmLabel)
	}
	if d.place()&onSymbol == 0 {
		return
	}
	for a := range d.attrs {
		switch a.Name {
		case "used":
			s.Used = true
		case "retain":
			s.Marks |= tree.Retained
		case "no_destroy":
			s.Marks |= tree.NoDestroy
		case "unavailable":
			s.Marks |= tree.Unavailable
		case "weak", "weak_import", "nv_weak", "common", "selectany":
			c.weaken(s, d, a)
		case "internal_linkage":
			s.Linkage = tree.Internal
		case "section":
			s.Section = c.stringArgument(a)
		case "visibility":
			if a.Form != syntax.Implied || !c.declaresCLibrary(d) {
				s.Visibility = c.visibility(a, s.Visibility)
			}
		case "tls_model":
			s.TLSModel = c.tlsModel(a)
		case "abi_tag":
			s.ABITags = c.abiTags(d.attrs, 0)
		case syntax.FloatPragmas:
			s.Float = a.Float
		case "constructor", "destructor", "init_priority":
			c.priority(s, a)
		case "alias", "weakref", "ifunc":
			c.redirect(s, d, a)
		}
	}
	c.applySymbolPragmas(s, d)
}

// weaken lets another unit's definition replace that of s.
func (c *Checker) weaken(s *tree.Symbol, d *declarator, a *syntax.Attr) {
	isStatic := s.Static && d.home.kind != classScope
	switch {
	case a.Name == "common" && (d.Init != nil || isStatic || d.has(syntax.Extern)):
		// Only a tentative definition can be common.
	case a.Name == "weak_import" && (d.Init != nil || d.Body != nil):
		c.ignoreAttribute(a, "this is a definition")
	case isStatic && !d.hasAttr("weakref"):
		c.errorf(a.Pos(), "a static declaration cannot have the attribute '%s'", a.Name)
	case a.Name == "selectany":
		s.Linkage = tree.Instantiated
	default:
		s.Linkage = tree.Weak
	}
}

// visibility returns the one that a gives to what has another so far. A pragma's only fills a gap.
func (c *Checker) visibility(a *syntax.Attr, earlier string) string {
	if a.Form == syntax.Implied && earlier != "" {
		return earlier
	}
	switch name := c.stringArgument(a); name {
	case "default", "hidden", "protected":
		return name
	case "internal":
		return "hidden"
	default:
		c.errorf(a.Pos(), "unknown visibility '%s'", name)
		return earlier
	}
}

// declaresCLibrary reports whether d is a declaration in a system header of C. The vendors' compilers
// have read those headers before any pragma of the program's, which therefore cannot hide what they declare.
func (c *Checker) declaresCLibrary(d *declarator) bool {
	return c.externC && c.Lang.Offload != lang.NoOffload && d.Body == nil && c.Diags.Sources.InSystemHeader(d.Pos())
}

func (c *Checker) tlsModel(a *syntax.Attr) tree.TLSModel {
	name := c.stringArgument(a)
	model := slices.Index([]string{"global-dynamic", "local-dynamic", "initial-exec", "local-exec"}, name)
	if model < 0 {
		c.errorf(a.Pos(), "unknown model of thread-local storage '%s'", name)
		return tree.GlobalDynamic
	}
	return tree.TLSModel(model)
}

// priority applies an attribute that orders what runs around main.
func (c *Checker) priority(s *tree.Symbol, a *syntax.Attr) {
	const lowest = 65535
	if c.Lang.Offload == lang.NoOffload && !c.Target.IsHost() {
		c.unsupported(a.Pos(), "the attribute '"+a.Name+"' on a GPU")
	}
	if n := c.integerArguments(a, 0, 1); len(n) == 1 {
		s.Priority = int32(min(max(n[0], 1), lowest))
	}
	if a.Name != "init_priority" && c.Target.IsHost() {
		s.Used = true // nothing else refers to a constructor or destructor function
	}
}

// alignDynamicShared aligns the launch's shared memory as nvcc does, whatever type it is declared with.
// Kernels declare it as an array of char, and then read it by vectors.
func (c *Checker) alignDynamicShared(v *tree.Var, d *declarator) {
	const least = 16
	if c.Lang.Offload == lang.CUDA && d.has(syntax.Extern) && v.Type.Kind == tree.Array && v.Type.Len <= 0 {
		v.Alignment = max(v.Alignment, least)
	}
}

// inheritAttributes adds to a variable what a later declaration of it says.
func inheritAttributes(old, later *tree.Var) {
	old.Alignment = max(old.Alignment, later.Alignment)
	old.Used = old.Used || later.Used
	old.Float = later.Float
	old.Marks |= later.Marks
	old.Section = cmp.Or(later.Section, old.Section)
	old.AsmLabel = cmp.Or(later.AsmLabel, old.AsmLabel)
	old.Visibility = cmp.Or(old.Visibility, later.Visibility)
	old.Linkage = cmp.Or(later.Linkage, old.Linkage)
	old.Priority = cmp.Or(later.Priority, old.Priority)
	old.TLSModel = cmp.Or(later.TLSModel, old.TLSModel)
	old.Redirect = cmp.Or(later.Redirect, old.Redirect)
}
