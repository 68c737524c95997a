package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/tree"
)

// This file refuses an attribute that has the wrong arguments, or stands where C++ does not allow it. [dcl.attr]

func (c *Checker) checkAttributeForm(a *syntax.Attr, place places) {
	if a.Form == syntax.Implied {
		return
	}
	isNoString := func(arg syntax.Expr) bool {
		_, isString := syntax.Unparen(arg).(*syntax.StringLiteral)
		return !isString
	}
	switch {
	case a.Form == syntax.Bracketed && a.Position == syntax.OnNothing:
		c.pedanticf(a.Pos(), "an attribute in double brackets cannot stand here")
	case a.Form == syntax.Bracketed && a.Position == syntax.OnType && a.IsStandard:
		c.pedanticf(a.Pos(), "the attribute '%s' cannot be applied to a type", a.Name)
	case a.Args != nil && takesNoArguments(a.Name):
		c.reportOnce(diag.New(diag.Error, a.Pos(), "the attribute '%s' takes no arguments", a.Name))
	case takesStrings(a.Name) && slices.ContainsFunc(a.Args, isNoString):
		c.reportOnce(diag.New(diag.Error, a.Pos(), "the attribute '%s' requires a string", a.Name))
	case !a.IsStandard && a.Name != "fallthrough":
		return
	case a.Name == "aligned" && len(a.Args) != 1:
		c.reportOnce(diag.New(diag.Error, a.Pos(), "'alignas' takes one type or one number"))
	case a.Name == "aligned" && place&(onFunction|onParameter|onStatement) == place:
		c.strictErrorf(a.Pos(), "'alignas' cannot be applied to %s", place.String())
	case a.Name == "noreturn" && place&(onVariable|onLocal|onField|onParameter|onClass|onStatement) == place,
		a.Name == "fallthrough" && place != onStatement:
		c.strictErrorf(a.Pos(), "the attribute '%s' cannot be applied to %s", a.Name, place.String())
	case !suitsPlace(a.Name, place):
		c.pedanticf(a.Pos(), "the attribute '%s' cannot be applied to %s", a.Name, place.String())
	}
}

// suitsPlace applies the rules that nvcc has only a warning for, to one of C++'s own attributes.
func suitsPlace(name string, place places) bool {
	switch name {
	case "likely", "unlikely":
		return place&onStatement != 0
	case "no_unique_address":
		return place&onField != 0
	case "nodiscard":
		return place != onStatement
	}
	return true
}

func takesNoArguments(name string) bool {
	switch name {
	case "noreturn", "carries_dependency", "fallthrough", "maybe_unused", "likely", "unlikely", "no_unique_address",
		"always_inline", "noinline", "flatten", "gnu_inline", "artificial", "cold", "hot", "const", "pure", "nothrow",
		"leaf", "naked", "returns_twice", "returns_nonnull", "used", "unused", "retain", "weak", "common", "nocommon",
		"packed", "may_alias", "transparent_union", "no_instrument_function":
		return true
	}
	return false
}

func takesStrings(name string) bool {
	return name == "deprecated" || name == "unavailable" || name == "abi_tag"
}

// checkFallthrough requires that the attribute stands on an empty statement in a switch. [dcl.attr.fallthrough]
func (c *Checker) checkFallthrough(s *syntax.Attributed) {
	if !hasAttr(eachAttr(s.Attrs), "fallthrough") {
		return
	}
	if marked, isExpr := s.Stmt.(*syntax.ExprStmt); !isExpr || marked.X != nil {
		c.strictErrorf(s.Pos(), "the attribute 'fallthrough' applies only to an empty statement")
	} else if c.fn.switching == nil {
		c.errorf(s.Pos(), "the attribute 'fallthrough' is outside a switch statement")
	}
}

// checkAddedAttributes refuses those on d, which declares old again, that earlier code could not have done without.
func (c *Checker) checkAddedAttributes(old *tree.Func, d *declarator) {
	for a := range d.attrs {
		addsNoReturn := a.IsStandard && a.Name == "noreturn" && old.Flags&tree.NoReturn == 0
		addsTag := a.Name == "abi_tag" && old.ABITags == nil
		if addsNoReturn || addsTag {
			c.errorf(a.Pos(), "the attribute '%s' must be on the first declaration of %s", a.Name, old).previously(old)
		}
	}
}
