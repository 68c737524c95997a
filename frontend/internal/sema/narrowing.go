package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/internal/core/tree"
)

// checkNarrowing reports a conversion that braces do not allow. One that could lose something is allowed only for
// a constant that it keeps. [dcl.init.list]
//
//	char a{65}, b{300}, c{n};  // b and c narrow
func (c *Checker) checkNarrowing(x tree.Expr, to *tree.Type) {
	if c.purpose == forRanking || c.isC() {
		return
	}
	from := x.Type()
	isNumber := to.IsArithmetic() || to.Kind == tree.Enumeration
	if !isNumber || from.Unqual == to.Unqual {
		return
	}
	const group = "c++11-narrowing"
	const advice = " in initializer list; insert an explicit cast"
	to = to.Underlying()
	if isAnyPointer(from) || from.IsFloating() && !to.IsFloating() {
		c.groupErrorf(x.Pos(), group, "type %s cannot be narrowed to %s"+advice, from, to)
		return
	}
	if !from.IsArithmetic() || holdsAllOf(to, x) {
		return
	}
	v, notConstant := c.eval.Value(x, eval.Strict)
	if notConstant != nil {
		c.groupErrorf(x.Pos(), group, "non-constant-expression cannot be narrowed from type %s to %s"+advice, from, to)
	} else if !survives(v, from, to) {
		c.groupErrorf(x.Pos(), group, "constant expression evaluates to %s which cannot be narrowed to type %s",
			c.printer.Value(v, from), to)
	}
}

// checkConvertedNarrowing looks at what follows the conversion function of x. Nothing of it is emitted.
//
//	struct Big { constexpr operator int() const { return 300; } };
//	char c{Big()};
func (c *Checker) checkConvertedNarrowing(x tree.Expr, to *tree.Type, direct bool) {
	if !to.IsArithmetic() || c.purpose == forRanking || c.followsNVCC() {
		return
	}
	r := c.userConversion(x, to.Unqual, direct)
	if r.winner() == nil {
		return
	}
	defer c.setEvaluation(c.setEvaluation(constantEvaluated))
	var converted tree.Expr
	if !c.succeeds(func() { converted = c.value(c.convertBy(r, x, to)) }) {
		return
	}
	// A constexpr function may give a constant even for an object that is reached through an unknown reference.
	if _, notConstant := c.eval.Value(converted, eval.Strict); notConstant == nil || !r.winner().Constexpr {
		c.checkNarrowing(converted, to)
	}
}

// holdsAllOf reports whether the type to has every value that x could have.
func holdsAllOf(to *tree.Type, x tree.Expr) bool {
	from := x.Type().Underlying()
	if from.IsFloating() {
		// Of the types of two bytes, none holds another.
		return to.Size() > from.Size() || to.Kind > from.Kind && to.Size() > 2
	}
	if to.IsFloating() {
		return false
	}
	if enum := x.Type().Enum; enum != nil && !enum.Fixed {
		if enum.Promoted.Size() == to.Size() && enum.Promoted.IsUnsigned() == to.IsUnsigned() {
			return true
		}
	}
	width := from.Bits()
	if load, ok := x.(*tree.Load); ok && tree.BitField(load.X) != nil {
		width = min(width, int(tree.BitField(load.X).Width))
	}
	if from.IsUnsigned() == to.IsUnsigned() {
		return to.Bits() >= width
	}
	return from.IsUnsigned() && to.Bits() > width
}

// survives reports whether a constant keeps its value in another type; a floating one need only stay in range.
func survives(v tree.Value, from, to *tree.Type) bool {
	if !to.IsFloating() {
		return fits(v.Big(from), to)
	}
	there, _ := eval.Convert(v, from, to)
	if from.IsFloating() {
		return !there.IsInf(to.Kind) || v.IsInf(from.Kind)
	}
	back, trouble := eval.Convert(there, to, from)
	return trouble == "" && back == v
}
