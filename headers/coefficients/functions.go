package main

// This file computes the functions that are approximated, by their series. Speed matters little.

import (
	"math/big"
	"sync"
)

var (
	ln2    = atanh(ofInt(3).inverse()).scaled(1)
	ln10   = log(ofInt(10))
	pi     = number{fresh().Set(piTo(precision))}
	rootPi = pi.sqrt()
)

// series sums the terms that follow first, each made from the one before. The second has k = 1.
func series(first number, next func(term number, k int) number) number {
	sum, term := first, first
	for k := 1; !term.negligibleBeside(sum, precision-32); k++ {
		term = next(term, k)
		sum = sum.add(term)
	}
	return sum
}

// ratioSeries is series for terms in the ratio factor * numerator / denominator.
func ratioSeries(first, factor number, ratio func(k int) (numerator, denominator int)) number {
	return series(first, func(term number, k int) number {
		numerator, denominator := ratio(k)
		return term.mul(factor).mul(ofInt(numerator)).div(ofInt(denominator))
	})
}

// piTo uses Machin's formula, pi / 4 = 4 atan(1/5) - atan(1/239).
func piTo(bits uint) *big.Float {
	bits += 32
	arccotangent := func(n int64) *big.Int {
		sum := new(big.Int)
		power := new(big.Int).Lsh(big.NewInt(1), bits)
		power.Quo(power, big.NewInt(n))
		for k := int64(1); power.Sign() != 0; k += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(k)))
			power.Quo(power, big.NewInt(-n*n))
		}
		return sum
	}
	quarter := new(big.Int).Lsh(arccotangent(5), 2)
	quarter.Sub(quarter, arccotangent(239))
	return new(big.Float).SetMantExp(new(big.Float).SetInt(quarter), 2-int(bits))
}

func exp(x number) number {
	n := int(x.div(ln2).float64())
	rest := x.sub(ln2.mul(ofInt(n)))
	return ratioSeries(one, rest, func(k int) (int, int) { return 1, k }).scaled(n)
}

func atanh(x number) number {
	return ratioSeries(x, x.square(), func(k int) (int, int) { return 2*k - 1, 2*k + 1 })
}

func log(x number) number {
	n := x.mul(of(0.75)).exponent()
	m := x.scaled(-n)
	return atanh(m.sub(one).div(m.add(one))).scaled(1).add(ln2.mul(ofInt(n)))
}

func sin(x number) number {
	return ratioSeries(x, x.square(), func(k int) (int, int) { return -1, 2 * k * (2*k + 1) })
}

func cos(x number) number {
	return ratioSeries(one, x.square(), func(k int) (int, int) { return -1, 2 * k * (2*k - 1) })
}

func sinh(x number) number { return exp(x).sub(exp(x.neg())).scaled(-1) }

func tanh(x number) number { return one.sub(two.div(exp(x.scaled(1)).add(one))) }

// atan uses Euler's series.
func atan(x number) number {
	spread := one.add(x.square())
	return ratioSeries(x.div(spread), x.square().div(spread), func(k int) (int, int) { return 2 * k, 2*k + 1 })
}

func asin(x number) number { return atan(x.div(one.sub(x.square()).sqrt())) }

// grownErf is erf(x) exp(x^2), whose series has terms of one sign.
func grownErf(x number) number {
	return ratioSeries(x.scaled(1).div(rootPi), x.square(), func(k int) (int, int) { return 2, 2*k + 1 })
}

func erf(x number) number { return grownErf(x).div(exp(x.square())) }

// erfcx is erfc(x) exp(x^2). Where the difference would cancel, Laplace's continued fraction converges quickly.
func erfcx(x number) number {
	if x.less(of(5)) {
		return exp(x.square()).sub(grownErf(x))
	}
	tail := x
	for k := 20 + int(400/x.float64()); k > 0; k-- {
		tail = x.add(ofInt(k).scaled(-1).div(tail))
	}
	return tail.mul(rootPi).inverse()
}

// minusLogErfc is -log(erfc(x)).
func minusLogErfc(x number) number { return x.square().sub(log(erfcx(x))) }

// solve finds a root by the steps of Newton's method, each of which doubles the digits that are right.
func solve(x number, step func(x number) number) number {
	for {
		change := step(x)
		x = x.sub(change)
		if change.negligibleBeside(x, 60) {
			return x
		}
	}
}

// erfcRoot returns the x with erfc(x) = exp(-w).
func erfcRoot(w number) number {
	return solve(w.div(w.add(one).sqrt()), func(x number) number {
		scaled := erfcx(x)
		return x.square().sub(log(scaled)).sub(w).mul(scaled).mul(rootPi).scaled(-1)
	})
}

// stirlingTerms returns B(2k) / (2k (2k - 1)) for k = 1, 2, ..., with Bernoulli's numbers by their recurrence.
var stirlingTerms = sync.OnceValue(func() (terms []number) {
	bernoulli := []*big.Rat{big.NewRat(1, 1)}
	for m := int64(1); m <= 50; m++ {
		sum := new(big.Rat)
		for k, b := range bernoulli {
			binomial := new(big.Rat).SetInt(new(big.Int).Binomial(m+1, int64(k)))
			sum.Add(sum, binomial.Mul(binomial, b))
		}
		sum.Mul(sum, big.NewRat(-1, m+1))
		bernoulli = append(bernoulli, sum)
		if m%2 == 0 {
			terms = append(terms, number{fresh().SetRat(sum)}.div(of(float64(m*(m-1)))))
		}
	}
	return terms
})

// stirlingStart is where those terms give 150 bits.
const stirlingStart = 32

var halfLogTwoPi = log(pi.scaled(1)).scaled(-1)

// stirling is the main part of lgamma for a large x.
func stirling(x number) number { return x.sub(of(0.5)).mul(log(x)).sub(x).add(halfLogTwoPi) }

func lgamma(x number) number {
	product := one
	for ; x.less(of(stirlingStart)); x = x.add(one) {
		product = product.mul(x)
	}
	return stirling(x).add(horner(stirlingTerms(), x.square().inverse()).div(x)).sub(log(product))
}

// eulerGamma is H(n - 1) - digamma(n), with the derivative of Stirling's series for the digamma function.
var eulerGamma = func() number {
	n := of(stirlingStart)
	sum := n.scaled(1).inverse().sub(log(n))
	for k := 1; k < stirlingStart; k++ {
		sum = sum.add(ofInt(k).inverse())
	}
	power := one
	for k, term := range stirlingTerms() {
		power = power.div(n.square())
		sum = sum.add(term.mul(ofInt(2*k + 1)).mul(power))
	}
	return sum
}()

// besselSeries sums the power series of J or, with a sign of 1, of I, for the order 0 or 1.
func besselSeries(order, sign int, x number) number {
	first := one
	if order == 1 {
		first = x.scaled(-1)
	}
	return ratioSeries(first, x.square(), func(k int) (int, int) { return sign, 4 * k * (k + order) })
}

func besselJ(order int, x number) number { return besselSeries(order, -1, x) }

// besselYRest is what remains of Y(x) without its logarithm, 2/pi log(x) J(x), and without the pole of order 1.
func besselYRest(order int, x number) number {
	term := one
	if order == 1 {
		term = x.scaled(-1)
	}
	harmonics := ofInt(order) // H(k) + H(k + order)
	sum := term.mul(harmonics)
	for k := 1; !term.negligibleBeside(one, precision-32); k++ {
		term = term.mul(x.square()).div(ofInt(-4 * k * (k + order)))
		harmonics = harmonics.add(ofInt(2*k + order).div(ofInt(k * (k + order))))
		sum = sum.add(term.mul(harmonics))
	}
	return eulerGamma.sub(ln2).mul(besselJ(order, x)).scaled(1).sub(sum).div(pi)
}

func besselY(order int, x number) number {
	singular := log(x).mul(besselJ(order, x)).sub(ofInt(order).div(x))
	return singular.scaled(1).div(pi).add(besselYRest(order, x))
}

// hankelStart is where Hankel's asymptotic series give 100 bits, and the power series still does.
const hankelStart = 36

// hankelTerms returns a(k) / x^k for k = 0, 1, ..., up to the smallest or until they do not matter.
func hankelTerms(order int, x number) []number {
	terms := []number{one}
	for k := 1; k < 2*hankelStart && !terms[k-1].negligibleBeside(one, 120); k++ {
		ratio := ofInt(4*order*order - (2*k-1)*(2*k-1)).div(ofInt(8 * k).mul(x))
		terms = append(terms, terms[k-1].mul(ratio))
	}
	return terms
}

// besselWave returns the p and q of J(x) + i Y(x) = sqrt(2 / (pi x)) (p + i q) exp(i (x - (2 order + 1) pi / 4)).
func besselWave(order int, x number) (p, q number) {
	if x.less(of(hankelStart)) {
		angle := x.sub(pi.mul(ofInt(2*order + 1)).scaled(-2))
		turns := int(angle.div(pi.scaled(1)).float64())
		angle = angle.sub(pi.mul(ofInt(2 * turns)))
		size := pi.mul(x).scaled(-1).sqrt()
		j, y := besselJ(order, x).mul(size), besselY(order, x).mul(size)
		sine, cosine := sin(angle), cos(angle)
		return j.mul(cosine).add(y.mul(sine)), y.mul(cosine).sub(j.mul(sine))
	}
	parts := [4]number{zero, zero, zero, zero} // by the power of i
	for k, term := range hankelTerms(order, x) {
		parts[k%4] = parts[k%4].add(term)
	}
	return parts[0].sub(parts[2]), parts[1].sub(parts[3])
}

// dampedBesselI is I(x) sqrt(x) / exp(x).
func dampedBesselI(order int, x number) number {
	if x.less(of(hankelStart)) {
		return besselSeries(order, 1, x).mul(x.sqrt()).div(exp(x))
	}
	return horner(hankelTerms(order, x), one.neg()).div(pi.scaled(1).sqrt())
}
