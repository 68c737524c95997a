package sema

import (
	"iter"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file sees to it that no attribute is passed over in silence, wherever it stands.

// checkAttributes reports those that gocc does not know, cannot honour, or that mean nothing in their place.
func (c *Checker) checkAttributes(attrs iter.Seq[*syntax.Attr], place places) {
	for a := range attrs {
		if a.Args != nil || a.IsStandard || a.Form == syntax.Bracketed {
			c.checkAttributeForm(a, place)
		}
		honoured := honouredOn(a.Name)
		if honoured&place != 0 || a.Form == syntax.Implied || hasNoEffect(a.Name) {
			continue
		}
		switch {
		case honoured != 0:
			c.ignoreAttribute(a, "it does not apply to "+place.String())
		case isRefused(a.Name):
			c.reportOnce(diag.New(diag.Error, a.Pos(), "the attribute '%s' is not supported", a.Name))
		default:
			d := diag.New(diag.Warning, a.Pos(), "unknown attribute '%s' ignored", a.Name)
			d.Group = "unknown-attributes"
			c.reportOnce(d)
		}
	}
}

// ignoreAttribute warns of one that the vendor's compiler ignores too.
func (c *Checker) ignoreAttribute(a *syntax.Attr, reason string) {
	d := diag.New(diag.Warning, a.Pos(), "the attribute '%s' is ignored, since %s", a.Name, reason)
	d.Group = "ignored-attributes"
	c.reportOnce(d)
}

// reportOnce reports a mistake in an attribute once for all instantiations. No SFINAE context catches it, for it
// would then silently remove an overload.
func (c *Checker) reportOnce(d *diag.Diagnostic) {
	if c.attributeState.reported[d.Pos] {
		return
	}
	if c.attributeState.reported == nil {
		c.attributeState.reported = map[source.Pos]bool{}
	}
	c.attributeState.reported[d.Pos] = true
	c.report(d)
}

// String names a single place, for a message.
func (p places) String() string {
	switch p {
	case onFunction:
		return "a function"
	case onVariable:
		return "a variable"
	case onLocal:
		return "an automatic variable"
	case onParameter:
		return "a parameter"
	case onField:
		return "a non-static data member"
	case onTypedef:
		return "a typedef"
	case onClass:
		return "a class"
	case onEnum:
		return "an enumeration"
	case onNamespace:
		return "a namespace"
	case onStatement:
		return "a statement"
	}
	return "a type"
}

// place returns what d declares.
func (d *declarator) place() places {
	switch {
	case d.has(syntax.Typedef):
		return onTypedef
	case d.t.Kind == tree.Function:
		return onFunction
	case d.has(syntax.Static|syntax.Extern|syntax.ThreadLocal) || d.qualified || d.header.params != nil:
		return onVariable
	case d.home.kind == classScope:
		return onField
	case d.home.isLocal() && !d.hasAttr("shared"):
		return onLocal
	}
	return onVariable
}

// checkParameterAttributes checks those in a list of parameters.
func (c *Checker) checkParameterAttributes(chunk *syntax.FuncChunk) {
	for _, p := range chunk.Params {
		if hasAttrs(&p.Specs, &p.Declarator) {
			c.checkAttributes(attrsOf(&p.Specs, &p.Declarator), onParameter)
		}
	}
}

// checkStrayAttributes warns of those in a declaration that has no declarator for them to apply to:
//
//	__align__(16) struct S { int x; };
func (c *Checker) checkStrayAttributes(d *syntax.SimpleDecl) {
	for a := range eachAttr(d.Attrs) {
		if honouredOn(a.Name)&(onClass|onEnum) != 0 {
			c.ignoreAttribute(a, "it must follow the keyword struct, class, union or enum")
		}
	}
	c.checkAttributes(eachAttr(d.Attrs), anywhere)
}
