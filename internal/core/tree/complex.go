package tree

import (
	"math"

	"gocc/internal/core/token"
)

// Calculator works on numbers of one floating type and on truth values, which both are an N.
// It lets the interpreter and a GPU compute complex numbers by the same steps.
type Calculator[N any] interface {
	Number(f float64) N
	// Apply takes the four arithmetic operators and the comparisons for numbers, and & and | for truth values.
	Apply(op token.Kind, x, y N) N
	Choose(cond, x, y N) N
	CopySign(magnitude, sign N) N
	// Binade returns the largest power of two that x reaches, and at least the smallest normal number.
	Binade(x N) N
}

// ComplexRules are the rules of C17 G.5.1 for (a + bi) and (c + di), by which an infinite operand does not give a NaN.
type ComplexRules[N any] struct{ Calculator[N] }

func (r ComplexRules[N]) isNaN(x N) N { return r.Apply(token.Ne, x, x) }

func (r ComplexRules[N]) magnitude(x N) N { return r.CopySign(x, r.Number(0)) }

func (r ComplexRules[N]) isInf(x N) N {
	return r.Apply(token.Eq, r.magnitude(x), r.Number(math.Inf(1)))
}

func (r ComplexRules[N]) isFinite(x N) N {
	return r.Apply(token.Lt, r.magnitude(x), r.Number(math.Inf(1)))
}

func (r ComplexRules[N]) either(test func(N) N, x, y N) N {
	return r.Apply(token.Pipe, test(x), test(y))
}

func (r ComplexRules[N]) both(test func(N) N, x, y N) N { return r.Apply(token.Amp, test(x), test(y)) }

// direction turns an infinity into 1 and anything else into 0, with the same sign.
func (r ComplexRules[N]) direction(x N) N {
	return r.CopySign(r.Choose(r.isInf(x), r.Number(1), r.Number(0)), x)
}

// cross returns a*b op c*d.
func (r ComplexRules[N]) cross(a, b N, op token.Kind, c, d N) N {
	return r.Apply(op, r.Apply(token.Star, a, b), r.Apply(token.Star, c, d))
}

// PlainProduct returns the schoolbook product, and whether Product must be asked instead.
func (r ComplexRules[N]) PlainProduct(a, b, c, d N) (re, im, isLost N) {
	re, im = r.cross(a, c, token.Minus, b, d), r.cross(a, d, token.Plus, b, c)
	return re, im, r.both(r.isNaN, re, im)
}

// Product multiplies.
func (r ComplexRules[N]) Product(a, b, c, d N) (re, im N) {
	re, im, isLost := r.PlainProduct(a, b, c, d)
	times := func(x, y N) N { return r.Apply(token.Star, x, y) }
	left, right := r.either(r.isInf, a, b), r.either(r.isInf, c, d)
	overflows := r.Apply(token.Pipe, r.either(r.isInf, times(a, c), times(b, d)), r.either(r.isInf, times(a, d), times(b, c)))
	recovers := r.Apply(token.Amp, isLost, r.Apply(token.Pipe, r.Apply(token.Pipe, left, right), overflows))
	tamed := func(x, isInfinite N) N {
		return r.Choose(r.Apply(token.Pipe, isInfinite, r.isNaN(x)), r.direction(x), x)
	}
	x, y, _ := r.PlainProduct(tamed(a, left), tamed(b, left), tamed(c, right), tamed(d, right))
	infinity := r.Number(math.Inf(1))
	return r.Choose(recovers, times(infinity, x), re), r.Choose(recovers, times(infinity, y), im)
}

// Quotient divides. It scales the divisor by a power of two, so that its square neither overflows nor vanishes.
func (r ComplexRules[N]) Quotient(a, b, c, d N) (re, im N) {
	zero, infinity := r.Number(0), r.Number(math.Inf(1))
	larger := r.Choose(r.Apply(token.Gt, r.magnitude(c), r.magnitude(d)), c, d)
	scale := r.Choose(r.both(r.isFinite, c, d), r.Binade(larger), r.Number(1))
	over := func(x, y N) N { return r.Apply(token.Slash, x, y) }
	numerator := func(a, b, c, d N) (re, im N) {
		return r.cross(a, c, token.Plus, b, d), r.cross(b, c, token.Minus, a, d)
	}
	c, d = over(c, scale), over(d, scale)
	square := r.cross(c, c, token.Plus, d, d)
	re, im = numerator(a, b, c, d)
	re, im = over(over(re, square), scale), over(over(im, square), scale)
	isLost := r.both(r.isNaN, re, im)
	replace := func(cond, factor, x, y N) {
		cond = r.Apply(token.Amp, isLost, cond)
		re, im = r.Choose(cond, r.Apply(token.Star, factor, x), re), r.Choose(cond, r.Apply(token.Star, factor, y), im)
	}
	x, y := numerator(a, b, r.direction(c), r.direction(d))
	replace(r.Apply(token.Amp, r.either(r.isInf, c, d), r.both(r.isFinite, a, b)), zero, x, y)
	x, y = numerator(r.direction(a), r.direction(b), c, d)
	replace(r.Apply(token.Amp, r.either(r.isInf, a, b), r.both(r.isFinite, c, d)), infinity, x, y)
	replace(r.Apply(token.Eq, square, zero), r.CopySign(infinity, c), a, b)
	return re, im
}
