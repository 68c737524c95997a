package ptxrun

import "math"

// floats are one lane of the sources of an instruction.
type floats struct {
	*instruction
	format
	a, b, c float64
}

// A product holds the factors of each lane.
type product [2]struct{ a, b float64 }

var floatOperations = map[string]func(floats) float64{
	"add":      func(x floats) float64 { return x.fused(x.a, 1, x.b) },
	"sub":      func(x floats) float64 { return x.fused(x.a, 1, -x.b) },
	"mul":      func(x floats) float64 { return x.a * x.b },
	"fma":      func(x floats) float64 { return x.fused(x.a, x.b, x.c) },
	"div":      func(x floats) float64 { return x.quotient(x.a, x.b) },
	"rcp":      func(x floats) float64 { return x.quotient(1, x.a) },
	"sqrt":     floats.root,
	"rsqrt":    func(x floats) float64 { return 1 / math.Sqrt(x.a) },
	"ex2":      func(x floats) float64 { return math.Exp2(x.a) },
	"lg2":      func(x floats) float64 { return math.Log2(x.a) },
	"sin":      func(x floats) float64 { return math.Sin(x.a) },
	"cos":      func(x floats) float64 { return math.Cos(x.a) },
	"tanh":     func(x floats) float64 { return math.Tanh(x.a) },
	"neg":      func(x floats) float64 { return -x.a },
	"abs":      func(x floats) float64 { return math.Abs(x.a) },
	"copysign": func(x floats) float64 { return math.Copysign(x.b, x.a) },
	"min":      func(x floats) float64 { return x.unlessNaN(min(x.a, x.b)) },
	"max":      func(x floats) float64 { return x.unlessNaN(max(x.a, x.b)) },
}

// element returns one lane of a register as the instruction sees it.
func (f format) element(bits uint64, lane int, in *instruction) float64 {
	return f.decode(f.flush(bits>>(lane*f.bits), in))
}

// mayFuse says whether ptxas is free to fuse the instruction with another, which it is not once a rounding is named.
func (in *instruction) mayFuse() bool {
	return !in.has("rn", "rz", "rm", "rp")
}

func computeFloat(t *thread, in *instruction) {
	f := in.types[0]
	var value uint64
	var factors product
	for lane := range f.lanes {
		var sources [3]float64
		for i, o := range in.operands[1:] {
			sources[i] = f.element(t.get(o), lane, in)
		}
		x := floats{in, f, sources[0], sources[1], sources[2]}
		factors[lane].a = x.a
		factors[lane].b = x.b
		exact, isFused := t.sumWithProduct(x, lane)
		if !isFused {
			exact = floatOperations[in.name](x)
		}
		value |= f.encode(in.clamp(exact), in) << (lane * f.bits)
	}
	t.set(in.operands[0], value)
	if in.name == "mul" && in.mayFuse() && !in.has("sat") {
		t.products[in.operands[0].slot] = factors
	}
}

// sumWithProduct computes an add or a sub as an fma, if one of its sources is a product that may be fused.
func (t *thread) sumWithProduct(x floats, lane int) (sum float64, isFused bool) {
	isSum := x.name == "add" || x.name == "sub"
	if !isSum || !x.mayFuse() {
		return 0, false
	}
	sign := 1.0
	if x.name == "sub" {
		sign = -1
	}
	if p, found := t.products[x.operands[1].slot]; found {
		return x.fused(p[lane].a, p[lane].b, sign*x.b), true
	}
	if p, found := t.products[x.operands[2].slot]; found {
		return x.fused(sign*p[lane].a, p[lane].b, x.a), true
	}
	return 0, false
}

func (in *instruction) clamp(x float64) float64 {
	switch {
	case in.has("sat") && math.IsNaN(x):
		return 0
	case in.has("sat"):
		return min(max(x, 0), 1)
	case in.has("relu"):
		return max(x, 0)
	}
	return x
}

// fused returns a*b + c. A double is always rounded to the nearest.
func (x floats) fused(a, b, c float64) float64 {
	sum := math.FMA(a, b, c)
	if x.bits == 64 {
		return sum
	}
	product := float64(a * b) // exact
	if sum == 0 && x.has("rm") {
		return -(-product - c) // rounding down makes an exact zero negative
	}
	if math.Abs(product) > math.Abs(c) {
		return toOdd(sum, c-(sum-product))
	}
	return toOdd(sum, product-(sum-c))
}

func (x floats) quotient(a, b float64) float64 {
	switch {
	case x.bits == 64:
		return a / b
	case x.name == "div" && x.has("approx") && math.Abs(b) > 0x1p126: // its reciprocal vanishes
		return a * math.Copysign(0, b)
	}
	return toOdd(a/b, math.FMA(-(a/b), b, a)/b)
}

func (x floats) root() float64 {
	root := math.Sqrt(x.a)
	if x.bits == 64 {
		return root
	}
	return toOdd(root, math.FMA(-root, root, x.a))
}

// unlessNaN returns the extreme of two numbers, or else the one that is a number.
func (x floats) unlessNaN(extreme float64) float64 {
	switch {
	case x.has("NaN"):
		return extreme
	case math.IsNaN(x.a):
		return x.b
	case math.IsNaN(x.b):
		return x.a
	}
	return extreme
}

func convert(t *thread, in *instruction) {
	to, from := in.types[0], in.types[1]
	var value uint64
	for lane := range to.lanes {
		source := t.get(in.operands[1]) >> (lane * from.bits)
		if len(in.operands) == 3 { // the first source becomes the upper lane
			source = t.get(in.operands[2-lane])
		}
		value |= convertElement(in, to, from, source) << (lane * to.bits)
	}
	t.set(in.operands[0], value)
}

func convertElement(in *instruction, to, from format, source uint64) uint64 {
	if !from.isFloat() && !to.isFloat() {
		return to.extend(from.extend(source))
	}
	if !from.isFloat() {
		return to.encode(integerValue(from.extend(source), from.isSigned, to.bits < 64), in)
	}
	x := from.element(source, 0, in)
	if in.has("rni", "rzi", "rmi", "rpi") {
		x = in.roundToInteger(x)
	}
	if to.isFloat() {
		return to.encode(in.clamp(x), in)
	}
	// A float saturates on its way to an integer.
	top := uint64(1) << (to.bits - 1)
	switch {
	case math.IsNaN(x) && (to.bits == 64 || from.bits == 64):
		return to.extend(top)
	case math.IsNaN(x), x <= 0 && !to.isSigned:
		return 0
	case !to.isSigned && x >= 2*float64(top):
		return mask(to.bits)
	case !to.isSigned:
		return uint64(x)
	case x >= float64(top):
		return top - 1
	}
	return uint64(int64(max(x, -float64(top))))
}

// integerValue returns an integer as a double: the nearest, or rounded to odd for a narrower format to round again.
func integerValue(bits uint64, isSigned, roundsToOdd bool) float64 {
	if isSigned && int64(bits) < 0 {
		return -integerValue(-bits, false, roundsToOdd)
	}
	if roundsToOdd && bits >= 1<<53 && bits&mask(11) != 0 {
		bits = bits&^mask(11) | 1<<11
	}
	return float64(bits)
}
