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
// Every case is computed and then chosen from, since a Calculator cannot branch.
type ComplexRules[N any] struct{ Calculator[N] }

func (r ComplexRules[N]) isNaN(x N) N { return r.Apply(token.Ne, x, x) }

func (r ComplexRules[N]) or(x, y N) N { return r.Apply(token.Pipe, x, y) }

func (r ComplexRules[N]) and(x, y N) N { return r.Apply(token.Amp, x, y) }

func (r ComplexRules[N]) times(x, y N) N { return r.Apply(token.Star, x, y) }

func (r ComplexRules[N]) over(x, y N) N { return r.Apply(token.Slash, x, y) }

func (r ComplexRules[N]) magnitude(x N) N { return r.CopySign(x, r.Number(0)) }

func (r ComplexRules[N]) isInf(x N) N {
	return r.Apply(token.Eq, r.magnitude(x), r.Number(math.Inf(1)))
}

func (r ComplexRules[N]) isFinite(x N) N {
	return r.Apply(token.Lt, r.magnitude(x), r.Number(math.Inf(1)))
}

func (r ComplexRules[N]) either(test func(N) N, x, y N) N { return r.or(test(x), test(y)) }

func (r ComplexRules[N]) both(test func(N) N, x, y N) N { return r.and(test(x), test(y)) }

// direction turns an infinity into 1 and anything else into 0, with the same sign.
func (r ComplexRules[N]) direction(x N) N {
	return r.CopySign(r.Choose(r.isInf(x), r.Number(1), r.Number(0)), x)
}

// cross returns a*b op c*d.
func (r ComplexRules[N]) cross(a, b N, op token.Kind, c, d N) N {
	return r.Apply(op, r.times(a, b), r.times(c, d))
}

// PlainProduct returns the schoolbook product, and whether Product must be asked instead.
func (r ComplexRules[N]) PlainProduct(a, b, c, d N) (re, im, isLost N) {
	re = r.cross(a, c, token.Minus, b, d)
	im = r.cross(a, d, token.Plus, b, c)
	return re, im, r.both(r.isNaN, re, im)
}

// Product multiplies. Where both parts come out as NaN though an operand is infinite or a term has overflowed,
// the result is an infinity, whose direction is found by multiplying again.
func (r ComplexRules[N]) Product(a, b, c, d N) (re, im N) {
	re, im, isLost := r.PlainProduct(a, b, c, d)
	leftIsInf := r.either(r.isInf, a, b)
	rightIsInf := r.either(r.isInf, c, d)
	realOverflows := r.either(r.isInf, r.times(a, c), r.times(b, d))
	imagOverflows := r.either(r.isInf, r.times(a, d), r.times(b, c))
	overflows := r.or(realOverflows, imagOverflows)
	recovers := r.and(isLost, r.or(r.or(leftIsInf, rightIsInf), overflows))

	finite := func(x, isInf N) N { return r.Choose(r.or(isInf, r.isNaN(x)), r.direction(x), x) }
	x, y, _ := r.PlainProduct(finite(a, leftIsInf), finite(b, leftIsInf), finite(c, rightIsInf), finite(d, rightIsInf))
	infinity := r.Number(math.Inf(1))
	re = r.Choose(recovers, r.times(infinity, x), re)
	im = r.Choose(recovers, r.times(infinity, y), im)
	return re, im
}

// Quotient divides. It scales the divisor by a power of two, so that its square neither overflows nor vanishes.
func (r ComplexRules[N]) Quotient(a, b, c, d N) (re, im N) {
	zero, infinity := r.Number(0), r.Number(math.Inf(1))
	larger := r.Choose(r.Apply(token.Gt, r.magnitude(c), r.magnitude(d)), c, d)
	scale := r.Choose(r.both(r.isFinite, c, d), r.Binade(larger), r.Number(1))
	numerator := func(a, b, c, d N) (re, im N) {
		return r.cross(a, c, token.Plus, b, d), r.cross(b, c, token.Minus, a, d)
	}
	c = r.over(c, scale)
	d = r.over(d, scale)
	square := r.cross(c, c, token.Plus, d, d)
	re, im = numerator(a, b, c, d)
	re = r.over(r.over(re, square), scale)
	im = r.over(r.over(im, square), scale)

	// Three cases give NaN in both parts, and must not.
	isLost := r.both(r.isNaN, re, im)
	replace := func(cond, factor, x, y N) {
		cond = r.and(isLost, cond)
		re = r.Choose(cond, r.times(factor, x), re)
		im = r.Choose(cond, r.times(factor, y), im)
	}
	// A finite number over an infinite one is zero.
	x, y := numerator(a, b, r.direction(c), r.direction(d))
	replace(r.and(r.either(r.isInf, c, d), r.both(r.isFinite, a, b)), zero, x, y)
	// An infinite number over a finite one is infinite.
	x, y = numerator(r.direction(a), r.direction(b), c, d)
	replace(r.and(r.either(r.isInf, a, b), r.both(r.isFinite, c, d)), infinity, x, y)
	// And so is a number over zero.
	replace(r.Apply(token.Eq, square, zero), r.CopySign(infinity, c), a, b)
	return re, im
}
