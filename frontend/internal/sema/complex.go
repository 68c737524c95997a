package sema

import (
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Operations on complex numbers are rewritten as operations on their parts. A real operand
// gets no imaginary part of zero, since that would change signed zeros and infinities. (C17 G.5)

func isComplex(t *tree.Type) bool { return t.Kind == tree.Complex }

// mixesComplex reports whether both types are numbers, and at least one is complex.
func mixesComplex(a, b *tree.Type) bool {
	return isComplex(a) && (isComplex(b) || b.IsArithmetic()) || isComplex(b) && a.IsArithmetic()
}

// realType returns the type of the parts of a complex number, and any other type as it is.
func realType(t *tree.Type) *tree.Type {
	if isComplex(t) {
		return t.Elem.Unqual
	}
	return t
}

func (c *Checker) complexType(part *tree.Type, pos source.Pos) *tree.Type {
	isIntegerPart := part.IsInteger() && part.Kind != tree.Bool
	isFloatingPart := part.IsFloating() && part.Kind != tree.BFloat16 && part.Kind != tree.Half
	if !isIntegerPart && !isFloatingPart {
		return c.badTypef(pos, "the parts of a complex number cannot have type %s", part)
	}
	return c.types.Complex(part)
}

// commonComplex applies the usual arithmetic conversions, which do not promote the parts of a complex number.
func (c *Checker) commonComplex(a, b *tree.Type) *tree.Type {
	if a.Unqual == b.Unqual {
		return a.Unqual
	}
	if isComplex(a) && isComplex(b) && max(a.Elem.Kind, b.Elem.Kind) < tree.Int {
		return c.types.Complex(c.types.Basic(max(a.Elem.Kind, b.Elem.Kind)))
	}
	return c.types.Complex(c.commonArithmetic(realType(a), realType(b)))
}

// complexRank ranks a conversion to or from a complex number. C++ drops an imaginary part only by a cast.
func (c *Checker) complexRank(from, to *tree.Type) rank {
	switch {
	case !mixesComplex(from, to):
		return impossible
	case to.Kind == tree.Bool:
		return converted
	case !isComplex(to):
		return rankIf(c.isC(), betweenDomains)
	case !isComplex(from):
		return betweenDomains
	case c.promotedType(from.Elem) == to.Elem || from.Elem.Kind == tree.Float && to.Elem.Kind == tree.Double:
		return promotion
	}
	return converted
}

func (c *Checker) complexOf(t *tree.Type, re, im tree.Expr, pos source.Pos) tree.Expr {
	parts := []tree.Element{
		{Index: 0, Value: c.convertScalar(re, t.Elem)},
		{Index: 1, Value: c.convertScalar(im, t.Elem)},
	}
	return &tree.Aggregate{Typed: prvalue(t, pos), Elements: parts, Filler: &tree.Zero{Typed: prvalue(t.Elem, pos)}}
}

// complexPart returns the real part of z for the index 0, and the imaginary part for 1.
func (c *Checker) complexPart(z tree.Expr, index int64, pos source.Pos) tree.Expr {
	result := tree.Typed{T: z.Type().Elem, At: pos, Cat: z.Category()}
	return &tree.Lane{Typed: result, X: z, Index: c.intConstant(index, pos)}
}

// withParts evaluates the number x once, for body to use its parts. A real number's imaginary part is nil.
func (c *Checker) withParts(x tree.Expr, body func(re, im tree.Expr) tree.Expr) tree.Expr {
	if isConstant(x) && !isComplex(x.Type()) {
		return body(x, nil)
	}
	if pair, ok := x.(*tree.Aggregate); ok {
		if re, im := pair.Elements[0].Value, pair.Elements[1].Value; isConstant(re) && isConstant(im) {
			return body(re, im)
		}
	}
	return evaluateOnce(x, func(z tree.Expr) tree.Expr {
		if !isComplex(z.Type()) {
			return body(z, nil)
		}
		return body(c.complexPart(z, 0, z.Pos()), c.complexPart(z, 1, z.Pos()))
	})
}

// convertComplex is convertScalar where either type is complex.
func (c *Checker) convertComplex(x tree.Expr, to *tree.Type) tree.Expr {
	pos := x.Pos()
	if !isComplex(x.Type()) {
		return c.complexOf(to, x, constant(to.Elem, tree.Value{}, pos), pos)
	}
	return c.withParts(x, func(re, im tree.Expr) tree.Expr {
		switch {
		case isComplex(to):
			return c.complexOf(to, re, im, pos)
		case to.Kind == tree.Bool:
			return c.logical(token.OrOr, c.convertScalar(re, to), c.convertScalar(im, to), pos)
		}
		return c.convertScalar(re, to)
	})
}

// imaginary returns the literal n if its suffix has GNU's i or j, and no literal operator claims that.
// Otherwise it returns nil.
func (c *Checker) imaginary(n token.NumberParts, pos source.Pos) tree.Expr {
	i := strings.IndexAny(n.Suffix, "ijIJ")
	if i < 0 {
		return nil
	}
	if !c.isC() && c.lookupLiteralOperator(n.Suffix).overloads != nil {
		return nil
	}
	n.Suffix = n.Suffix[:i] + n.Suffix[i+1:]
	im := c.builtInNumber(n, pos)
	if im == nil {
		return nil
	}
	return c.complexOf(c.types.Complex(im.T), constant(im.T, tree.Value{}, pos), im, pos)
}

// realOrImaginary checks __real__ x and __imag__ x, which take real numbers too.
func (c *Checker) realOrImaginary(op token.Kind, x tree.Expr, pos source.Pos) tree.Expr {
	switch t := x.Type(); {
	case isComplex(t) && op == token.Real:
		return c.complexPart(x, 0, pos)
	case isComplex(t):
		return c.complexPart(x, 1, pos)
	case !t.IsArithmetic():
		return c.badf(pos, "invalid type %s to '%s'", t, op)
	case op == token.Imag:
		return c.after(x, constant(t.Unqual, tree.Value{}, pos))
	}
	return x
}

// complexUnary checks +z, -z and the conjugate ~z.
func (c *Checker) complexUnary(op token.Kind, z tree.Expr, pos source.Pos) tree.Expr {
	if op == token.Plus {
		return z
	}
	return c.withParts(z, func(re, im tree.Expr) tree.Expr {
		if op == token.Minus {
			re = c.builtInUnary(op, re, false, pos)
		}
		return c.complexOf(z.Type(), re, c.builtInUnary(token.Minus, im, false, pos), pos)
	})
}

func (c *Checker) complexBinary(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if needsIntegers(op) || op.IsComparison() && !isEquality(op) {
		return c.invalidOperands(x, y, pos)
	}
	x, y = c.promote(x), c.promote(y)
	t := c.commonComplex(x.Type(), y.Type())
	if t.Elem.Kind == tree.Float16 && !op.IsComparison() {
		// Halves are computed as floats, and rounded once at the end.
		wide := c.types.Complex(c.basic.float)
		x, y = c.convertScalar(x, t), c.convertScalar(y, t)
		return c.convertScalar(c.complexOperation(op, x, y, wide, pos), t)
	}
	return c.complexOperation(op, x, y, t, pos)
}

// complexOperation computes x op y in the complex type t.
func (c *Checker) complexOperation(op token.Kind, x, y tree.Expr, t *tree.Type, pos source.Pos) tree.Expr {
	converted := func(x tree.Expr, mayStayReal bool) tree.Expr {
		if mayStayReal && !isComplex(x.Type()) && t.Elem.IsFloating() && !op.IsComparison() {
			return c.convertScalar(x, t.Elem)
		}
		return c.convertScalar(x, t)
	}
	x, y = converted(x, op != token.Slash), converted(y, true)
	// The full product and quotient must mind infinities, which is left to codegen and the interpreter.
	if x.Type() == y.Type() && t.Elem.IsFloating() && isStarOrSlash(op) {
		return &tree.Binary{Typed: prvalue(t, pos), Op: op, X: x, Y: y}
	}
	return c.withParts(x, func(xRe, xIm tree.Expr) tree.Expr {
		return c.withParts(y, func(yRe, yIm tree.Expr) tree.Expr {
			return c.partwise(op, xRe, xIm, yRe, yIm, t, pos)
		})
	})
}

// partwise computes (a + bi) op (e + fi). Either b or f may be nil.
func (c *Checker) partwise(op token.Kind, a, b, e, f tree.Expr, t *tree.Type, pos source.Pos) tree.Expr {
	apply := func(x tree.Expr, op token.Kind, y tree.Expr) tree.Expr {
		return c.convertScalar(c.arithmetic(op, x, y, pos), t.Elem)
	}
	// cross is a*b op e*f.
	cross := func(a, b tree.Expr, op token.Kind, e, f tree.Expr) tree.Expr {
		return apply(apply(a, token.Star, b), op, apply(e, token.Star, f))
	}
	var re, im tree.Expr
	switch scales := isStarOrSlash(op); {
	case op == token.Eq:
		return c.logical(token.AndAnd, c.arithmetic(op, a, e, pos), c.arithmetic(op, b, f, pos), pos)
	case op == token.Ne:
		return c.logical(token.OrOr, c.arithmetic(op, a, e, pos), c.arithmetic(op, b, f, pos), pos)
	case scales && f == nil:
		re, im = apply(a, op, e), apply(b, op, e)
	case scales && b == nil:
		re, im = apply(a, op, e), apply(a, op, f)
	case op == token.Star:
		re = cross(a, e, token.Minus, b, f)
		im = cross(a, f, token.Plus, b, e)
	case op == token.Slash:
		square := cross(e, e, token.Plus, f, f)
		re = apply(cross(a, e, token.Plus, b, f), op, square)
		im = apply(cross(b, e, token.Minus, a, f), op, square)
	case f == nil:
		re, im = apply(a, op, e), b
	case b == nil:
		re, im = apply(a, op, e), c.builtInUnary(op, f, false, pos)
	default:
		re, im = apply(a, op, e), apply(b, op, f)
	}
	return c.complexOf(t, re, im, pos)
}

// complex checks a builtin on complex numbers. The detail names its part's type, and has "real" after it if its
// result is one. Without a detail it is __builtin_complex(re, im).
func (g *genericCall) complex(detail string) *tree.Type {
	if detail == "" {
		t := g.args[0].Type()
		switch {
		case !t.IsFloating():
			return g.mustBe(0, "a floating-point number")
		case g.args[1].Type() != t:
			return g.mustBe(1, "of the type of the first")
		}
		return g.complexType(t, g.pos)
	}
	word, isReal := strings.CutSuffix(detail, " real")
	t := g.types.Complex(g.prototypeType(word, 0))
	for i, x := range g.args {
		g.args[i] = g.implicit(t, x, "a parameter")
	}
	if isReal {
		return t.Elem
	}
	return t
}
