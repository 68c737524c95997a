package main

// This file says what each polynomial approximates, where, and how well.

import "fmt"

// polynomial describes a function __gocc_NAME_polynomial(t) of the headers.
type polynomial struct {
	name     string
	about    string
	from, to float64 // the range of t
	bits     accuracy
	at       func(t number) formula
}

// accuracy is the least number of bits that are right in the result, for float and for double. 0 leaves a type out.
type accuracy [2]float64

// formula says how a polynomial p gives a result: result = offset + factor * p.
type formula struct {
	result, offset, factor number
}

func (p polynomial) samples() (samples []sample) {
	middle := of(p.from).add(of(p.to)).scaled(-1)
	radius := of(p.to).sub(middle)
	for _, node := range chebyshevNodes() {
		t := middle.add(node.mul(radius))
		f := p.at(t)
		samples = append(samples, sample{t, f.result.sub(f.offset).div(f.factor), f.factor.div(f.result).abs()})
	}
	return samples
}

// odd is for f(x) = x + x^3 p(x^2).
func odd(f func(number) number) func(number) formula {
	return func(t number) formula {
		x := t.sqrt()
		return formula{f(x), x, x.mul(t)}
	}
}

// logarithm is for log(1 + t) = t + t^2 p(t).
func logarithm(t number) formula { return formula{log(one.add(t)), t, t.square()} }

// logarithmTo is for log(1 + t) / unit = t c + t p(t), where c is the float nearest to 1 / unit.
func logarithmTo(unit number) func(number) formula {
	return func(t number) formula {
		return formula{log(one.add(t)).div(unit), t.mul(unit.inverse().rounded(24)), t}
	}
}

func elementary() []polynomial {
	const lowRoot, highRoot = -0.2929, 0.4143 // sqrt(1/2) - 1 and sqrt(2) - 1
	const quotient = 0.1178                   // s^2 for s = 2 (m - 1) / (m + 1) and m = sqrt(2)
	const octant = 0.63                       // (pi/4)^2, and what a quadrant that is chosen roughly adds
	twiceAtanh := func(s number) number { return atanh(s.scaled(-1)).scaled(1) }
	return []polynomial{
		{"exp", "exp(t) - 1 = t + t^2 p(t)", -0.3467, 0.3467, accuracy{26, 55}, func(t number) formula {
			return formula{exp(t).sub(one), t, t.square()}
		}},
		{"log", "log(1 + t) = t + t^2 p(t)", lowRoot, highRoot, accuracy{24.9, 0}, logarithm},
		{"log1p", "log(1 + t) = t + t^2 p(t), from -1/4 to 1/2", -0.2501, 0.5001, accuracy{25, 0}, logarithm},
		{"log2", "log2(1 + t) = t LOG2E + t p(t)", lowRoot, highRoot, accuracy{24.9, 0}, logarithmTo(ln2)},
		{"log10", "log10(1 + t) = t LOG10E + t p(t)", lowRoot, highRoot, accuracy{24.9, 0}, logarithmTo(ln10)},
		{"log_ratio", "log((2 + s) / (2 - s)) = s + s^3 p(s^2)", 0, quotient, accuracy{0, 57}, odd(twiceAtanh)},
		{
			"precise_log", "log((2 + s) / (2 - s)) = s + s^3 / 12 + s^5 p(s^2)", 0, quotient, accuracy{32, 65},
			func(t number) formula {
				s := t.sqrt()
				return formula{twiceAtanh(s), s.add(s.mul(t).div(of(12))), s.mul(t.square())}
			},
		},
		{"sin", "sin(x) = x + x^3 p(x^2)", 0, octant, accuracy{26, 56}, odd(sin)},
		{"cos", "cos(x) = 1 + x^2 p(x^2)", 0, octant, accuracy{26, 0}, func(t number) formula {
			return formula{cos(t.sqrt()), one, t}
		}},
		{"precise_cos", "cos(x) = 1 - x^2 / 2 + x^4 p(x^2)", 0, octant, accuracy{0, 56}, func(t number) formula {
			return formula{cos(t.sqrt()), one.sub(t.scaled(-1)), t.square()}
		}},
		{"tan", "tan(x) = x + x^3 p(x^2)", 0, octant, accuracy{25, 0}, odd(func(x number) number {
			return sin(x).div(cos(x))
		})},
		// Its constant term stands for the rest of pi, which differs with the format.
		{"sinpif", "sin(pi x) = x PI + x p(x^2)", 0, 0.0625, accuracy{26, 0}, sineOfHalfTurns(24)},
		{"sinpi", "sin(pi x) = x PI + x p(x^2)", 0, 0.0625, accuracy{0, 56}, sineOfHalfTurns(53)},
		{"cospi", "cos(pi x) = 1 + x^2 p(x^2)", 0, 0.0625, accuracy{26, 56}, func(t number) formula {
			return formula{cos(pi.mul(t.sqrt())), one, t}
		}},
		{"asin", "asin(x) = x + x^3 p(x^2)", 0, 0.3165, accuracy{25, 54.5}, odd(asin)},
		{"atan", "atan(x) = x + x^3 p(x^2)", 0, 1, accuracy{25.5, 55}, odd(atan)},
		{"sinh", "sinh(x) = x + x^3 p(x^2)", 0, 2.25, accuracy{25, 55}, odd(sinh)},
		{"tanhf", "tanh(x) = x + x^3 p(x^2), up to 1", 0, 1, accuracy{24.5, 0}, odd(tanh)},
		{"tanh", "tanh(x) = x + x^3 p(x^2), up to 5/8", 0, 0.3907, accuracy{0, 55}, odd(tanh)},
	}
}

func sineOfHalfTurns(digits int) func(number) formula {
	return func(t number) formula {
		x := t.sqrt()
		return formula{sin(pi.mul(x)), x.mul(pi.rounded(digits)), x}
	}
}

// absolute is for a polynomial that is f itself, and whose error counts as it stands.
func absolute(f number) formula { return formula{one, one.sub(f), one} }

// exponentOfErfc is for erf(x) = 1 - exp(-z), with z = offset + factor * p. An error in z shrinks by erfc(x) / erf(x).
func exponentOfErfc(x, offset, factor number) formula {
	z := minusLogErfc(x)
	size := exp(z).sub(one)
	return formula{size, offset.add(size).sub(z), factor}
}

// scaledErfc is for (1 + 2x) erfcx(x) = 1 + p(t), with t = (x - middle) / (x + middle).
func scaledErfc(middle float64) func(number) formula {
	return func(t number) formula {
		x := of(middle).mul(one.add(t)).div(one.sub(t))
		return formula{erfcx(x).mul(one.add(x.scaled(1))), one, one}
	}
}

// inverseErf is for erfinv(y) = y + y p(t), with t = -log(1 - y^2) / unit - middle.
func inverseErf(unit number, middle float64) func(number) formula {
	return func(t number) formula {
		y := one.sub(exp(t.add(of(middle)).mul(unit).neg())).sqrt()
		return formula{erfcRoot(log(one.sub(y)).neg()), y, y}
	}
}

// inverseErfcTail is for erfcinv(y) = s + p(t), with s = sqrt(-log(y)) and t = 1 / sqrt(s) - 3/8.
func inverseErfcTail(t number) formula {
	s := t.add(of(0.375)).square().inverse()
	return formula{erfcRoot(s.square()), s, one}
}

func special() []polynomial {
	return []polynomial{
		{"erf", "erf(x) = x + x p(x^2)", 0, 1, accuracy{24.5, 0}, func(t number) formula {
			x := t.sqrt()
			return formula{erf(x), x, x}
		}},
		{"erf_tail", "erf(x) = 1 - 2^p(x), from 1 to 4", 1, 4, accuracy{25, 0}, func(x number) formula {
			return exponentOfErfc(x, zero, ln2.neg())
		}},
		{"erf_exponent", "erf(x) = 1 - exp(-x - x p(x))", 0, 6, accuracy{0, 54}, func(x number) formula {
			return exponentOfErfc(x, x, x)
		}},
		{"erfcxf", "(1 + 2x) erfcx(x) = 1 + p((x - 2) / (x + 2))", -1, 1, accuracy{24.5, 0}, scaledErfc(2)},
		{"erfcx", "(1 + 2x) erfcx(x) = 1 + p((x - 4) / (x + 4))", -1, 1, accuracy{0, 54}, scaledErfc(4)},
		{"erfinvf", "erfinv(y) = y + y p(-log2(1 - y^2))", 0, 7, accuracy{25, 0}, inverseErf(ln2, 0)},
		{"erfinv", "erfinv(y) = y + y p(-log(1 - y^2) - 2)", -2, 2.86, accuracy{0, 54}, inverseErf(one, 2)},
		{
			"erfcinvf", "erfcinv(y) = s + p(1 / sqrt(s) - 3/8), with s = sqrt(-log(y))", -0.062, 0.277,
			accuracy{25, 0}, inverseErfcTail,
		},
		{
			"erfcinv", "erfcinv(y) = s + p(1 / sqrt(s) - 3/8), with s = sqrt(-log(y))", -0.184, 0.277,
			accuracy{0, 54}, inverseErfcTail,
		},
		{"lgamma_1", "lgamma(1 + t) = t p(t)", -0.3126, 0.6876, accuracy{24.5, 54.5}, func(t number) formula {
			return formula{lgamma(one.add(t)), zero, t}
		}},
		{"lgamma_2", "lgamma(2 + t) = t p(t)", -0.5001, 0.5001, accuracy{24.5, 54.5}, func(t number) formula {
			return formula{lgamma(two.add(t)), zero, t}
		}},
		{
			"stirling", "lgamma(x) = (x - 1/2) log(x) - x + log(2 pi) / 2 + p(1 / x^2) / x, from 8 on", 0, 1.0 / 64,
			accuracy{27, 56}, func(t number) formula {
				x := t.sqrt().inverse()
				return formula{one, one.sub(lgamma(x)).add(stirling(x)), x.inverse()}
			},
		},
		{"tgamma", "1 / tgamma(1 + t) = 1 + t p(t)", -0.5, 0.5, accuracy{25.5, 55}, func(t number) formula {
			return formula{exp(lgamma(one.add(t)).neg()), one, t}
		}},
	}
}

// besselPiece is a stretch on which a Bessel function is one polynomial in the distance t from a middle.
type besselPiece struct {
	from, to, middle float64
	isZero           bool // the middle is only near the function's zero, which takes its place
}

// besselFunction is J or Y of the order 0 or 1, with the pieces that lie between its series at 0 and its waves from 8.
type besselFunction struct {
	name   string
	at     func(x number) number
	pieces []besselPiece
}

func besselFunctions() []besselFunction {
	at := func(f func(int, number) number, order int) func(number) number {
		return func(x number) number { return f(order, x) }
	}
	return []besselFunction{
		{"j0", at(besselJ, 0), []besselPiece{{1.5, 4, 2.4, true}, {4, 7, 5.52, true}, {7, 8, 8.65, true}}},
		{"j1", at(besselJ, 1), []besselPiece{{2.25, 5.5, 3.83, true}, {5.5, 8, 7.02, true}}},
		{"y0", at(besselY, 0), []besselPiece{
			{0.625, 1.375, 0.89, true}, {1.375, 2.75, 2, false}, {2.75, 5.5, 3.96, true}, {5.5, 8, 7.09, true},
		}},
		{"y1", at(besselY, 1), []besselPiece{{1.5, 3.5, 2.2, true}, {3.5, 7, 5.43, true}, {7, 8, 8.6, true}}},
	}
}

// center returns the exact middle of a piece.
func (f besselFunction) center(p besselPiece) number {
	if !p.isZero {
		return of(p.middle)
	}
	const h = -70
	return solve(of(p.middle), func(x number) number {
		value := f.at(x)
		return value.div(f.at(x.add(one.scaled(h))).sub(value)).scaled(h)
	})
}

func (f besselFunction) polynomials() (list []polynomial) {
	for i, piece := range f.pieces {
		center := f.center(piece)
		about := fmt.Sprintf("%s(%g + t) = p(t)", f.name, piece.middle)
		if piece.isZero {
			about = fmt.Sprintf("%s(z + t) = t p(t), for its zero z near %g", f.name, piece.middle)
		}
		list = append(list, polynomial{
			fmt.Sprintf("%s_%d", f.name, i+1), about, piece.from - center.float64(), piece.to - center.float64(),
			accuracy{24, 53}, func(t number) formula {
				if piece.isZero {
					return formula{f.at(center.add(t)), zero, t}
				}
				return formula{f.at(center.add(t)), zero, one}
			},
		})
	}
	return list
}

func bessel() []polynomial {
	list := []polynomial{
		{"j0", "j0(x) = 1 + x^2 p(x^2)", 0, 2.25, accuracy{25, 54}, func(t number) formula {
			return formula{besselJ(0, t.sqrt()), one, t}
		}},
		{"j1", "j1(x) = x p(x^2)", 0, 5.07, accuracy{25, 54}, func(t number) formula {
			return formula{besselJ(1, t.sqrt()), zero, t.sqrt()}
		}},
		{"y0", "y0(x) = 2/pi log(x) j0(x) + p(x^2)", 0, 0.391, accuracy{26, 55}, func(t number) formula {
			return absolute(besselYRest(0, t.sqrt()))
		}},
		{"y1", "y1(x) = 2/pi (log(x) j1(x) - 1/x) + x p(x^2)", 0, 2.25, accuracy{26, 55}, func(t number) formula {
			return formula{one, one.sub(besselYRest(1, t.sqrt())), t.sqrt()}
		}},
		{"i0", "i0(x) = 1 + x^2 p(x^2)", 0, 64, accuracy{24.5, 54}, func(t number) formula {
			return formula{besselSeries(0, 1, t.sqrt()), one, t}
		}},
		{"i1", "i1(x) = x p(x^2)", 0, 64, accuracy{24.5, 54}, func(t number) formula {
			return formula{besselSeries(1, 1, t.sqrt()), zero, t.sqrt()}
		}},
	}
	for _, f := range besselFunctions() {
		list = append(list, f.polynomials()...)
	}
	return append(append(list, besselTails(0)...), besselTails(1)...)
}

// besselTails returns the polynomials of an order for x from 8 on.
func besselTails(order int) []polynomial {
	name := func(format string) string { return fmt.Sprintf(format, order) }
	return []polynomial{
		{
			name("amplitude_%d"), name("j%d and y%[1]d have the amplitude p(1 / x^2) / sqrt(x)"), 0, 1.0 / 64,
			accuracy{23, 51}, func(t number) formula {
				p, q := besselWave(order, t.sqrt().inverse())
				return absolute(p.square().add(q.square()).scaled(1).div(pi).sqrt())
			},
		},
		{
			name("phase_%d"), name("The phase of j%d and y%[1]d is ahead of its limit by p(1 / x^2) / x"), 0, 1.0 / 64,
			accuracy{23, 51}, func(t number) formula {
				p, q := besselWave(order, t.sqrt().inverse())
				return formula{one, one.sub(atan(q.div(p))), t.sqrt()}
			},
		},
		{
			name("i%d_tail"), name("i%d(x) = exp(x) / sqrt(x) p(1/x - 1/16)"), -0.0625, 0.0625,
			accuracy{24.5, 54}, func(t number) formula {
				return formula{dampedBesselI(order, t.add(of(0.0625)).inverse()), zero, one}
			},
		},
	}
}
