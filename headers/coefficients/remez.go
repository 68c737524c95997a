package main

// This file finds the polynomial with the least greatest error at a set of points, by Remez's exchange algorithm.

import (
	"slices"
	"sync"
)

// sample is a point at which a polynomial should have a value. What counts is its error times the weight.
type sample struct{ t, value, weight number }

// chebyshevNodes lie in (-1, 1), closer toward the ends as the extremes of the error are.
// Neither an end nor the middle is among them, where a quotient such as sin(x) / x is only a limit.
var chebyshevNodes = sync.OnceValue(func() (nodes []number) {
	const count = 128
	for k := range count {
		nodes = append(nodes, cos(pi.mul(ofInt(2*k+1)).div(ofInt(2*count))).neg())
	}
	return nodes
})

// approximation is a polynomial, with the constant term first, and its greatest weighted error.
type approximation struct {
	coefficients []number
	err          number
}

func (a approximation) bits() float64 { return bitsOf(a.err) }

// fit returns the shortest polynomial that would be right to some bits, with its coefficients rounded to a format.
// They are rounded one at a time, and each time the later ones are fitted anew to make up for it.
func fit(samples []sample, f format, bits float64) approximation {
	best := remez(samples, 2)
	for best.bits() < bits {
		const mostBitsOfATerm = 12
		more := max(1, int((bits-best.bits())/mostBitsOfATerm))
		best = remez(samples, len(best.coefficients)+more)
	}
	var fixed []number
	free := best.coefficients
	for rest := samples; len(free) > 0; {
		c := f.round(free[0])
		fixed = append(fixed, c)
		free = free[1:]
		rest = withoutConstant(rest, c)
		if err := greatest(residuals(rest, free)); len(free) > 0 && best.err.mul(of(1.1)).less(err) {
			best.err = err
			if refitted := remez(rest, len(free)); refitted.err.less(err) {
				best = refitted
				free = refitted.coefficients
			}
		}
	}
	return approximation{fixed, greatest(residuals(samples, fixed))}
}

// withoutConstant returns the samples that q must fit, if c + t q(t) is to fit the given ones.
func withoutConstant(samples []sample, c number) (rest []sample) {
	for _, s := range samples {
		rest = append(rest, sample{s.t, s.value.sub(c).div(s.t), s.weight.mul(s.t.abs())})
	}
	return rest
}

// remez makes the error alternate with one size at terms + 1 points, and moves those to its extremes until they stay.
func remez(samples []sample, terms int) approximation {
	points := make([]int, terms+1)
	for i := range points {
		points[i] = (2*i + 1) * len(samples) / (2 * len(points))
	}
	// Where no polynomial can help at some point, that point decides the level, and the others may never settle.
	const mostExchanges = 10
	var best approximation
	for range mostExchanges {
		coefficients, level := levelled(samples, points)
		errors := residuals(samples, coefficients)
		worst := greatest(errors)
		if best.coefficients == nil || worst.less(best.err) {
			best = approximation{coefficients, worst}
		}
		points = extremes(errors, level.abs().mul(of(0.999)), terms+1)
		if len(points) <= terms || worst.less(level.abs().mul(of(1.03))) {
			break
		}
	}
	return best
}

// levelled returns the polynomial whose weighted error at the points is level, -level, level and so on.
// Its degree is too low to pass through them all, so the last divided difference must vanish. That gives the level.
func levelled(samples []sample, points []int) (coefficients []number, level number) {
	var t, values, signs []number
	sign := one
	for _, i := range points {
		t = append(t, samples[i].t)
		values = append(values, samples[i].value)
		signs = append(signs, sign.div(samples[i].weight))
		sign = sign.neg()
	}
	last := len(points) - 1
	for order := 1; order <= last; order++ {
		for i := last; i >= order; i-- {
			slope := t[i].sub(t[i-order]).inverse()
			values[i] = values[i].sub(values[i-1]).mul(slope)
			signs[i] = signs[i].sub(signs[i-1]).mul(slope)
		}
	}
	level = values[last].div(signs[last])

	// Newton's form is multiplied out from its innermost term.
	for i := last - 1; i >= 0; i-- {
		coefficients = slices.Insert(coefficients, 0, values[i].sub(signs[i].mul(level)))
		for k := range len(coefficients) - 1 {
			coefficients[k] = coefficients[k].sub(coefficients[k+1].mul(t[i]))
		}
	}
	return coefficients, level
}

// extremes returns the places of at most count errors that alternate in sign, and include the greatest.
// None is below the floor, so that the level rises with each exchange.
func extremes(errors []number, floor number, count int) (points []int) {
	bySize := func(i, j int) int { return errors[i].abs().f.Cmp(errors[j].abs().f) }
	for i, e := range errors {
		if e.abs().less(floor) {
			continue
		}
		last := len(points) - 1
		if last < 0 || e.f.Signbit() != errors[points[last]].f.Signbit() {
			points = append(points, i)
		} else if bySize(i, points[last]) > 0 {
			points[last] = i
		}
	}
	for len(points) > count {
		if last := len(points) - 1; bySize(points[0], points[last]) < 0 {
			points = points[1:]
		} else {
			points = points[:last]
		}
	}
	return points
}

func residuals(samples []sample, coefficients []number) (errors []number) {
	for _, s := range samples {
		errors = append(errors, s.value.sub(horner(coefficients, s.t)).mul(s.weight))
	}
	return errors
}

// horner works in place, since most of the program's time is spent here.
func horner(coefficients []number, t number) number {
	sum, product := fresh(), fresh()
	for _, c := range slices.Backward(coefficients) {
		sum.Add(product.Mul(sum, t.f), c.f)
	}
	return number{sum}
}

// greatest returns the greatest magnitude.
func greatest(numbers []number) number {
	most := zero
	for _, x := range numbers {
		if most.less(x.abs()) {
			most = x.abs()
		}
	}
	return most
}
