package ptxrun

import (
	"math"
	"strconv"
)

// A format is one of PTX's types.
type format struct {
	bits     int // of one element's place
	lanes    int
	isSigned bool // an integer
	// A floating format has an exponent. Those with no infinity use all of its values for numbers.
	exponent, fraction int
	largest            uint64
	hasInfinity        bool
	hasNaN             bool
}

var formats = makeFormats()

func makeFormats() map[string]format {
	all := map[string]format{"pred": {bits: 1, lanes: 1}}
	for bits := 8; bits <= 64; bits *= 2 {
		size := strconv.Itoa(bits)
		all["b"+size] = format{bits: bits, lanes: 1}
		all["u"+size] = format{bits: bits, lanes: 1}
		all["s"+size] = format{bits: bits, lanes: 1, isSigned: true}
	}
	for name, f := range map[string]format{
		"f16":  standard(5, 10),
		"bf16": standard(8, 7),
		"f32":  standard(8, 23),
		"f64":  standard(11, 52),
		"e5m2": standard(5, 2),
		"e4m3": {bits: 8, exponent: 4, fraction: 3, largest: 0x7e, hasNaN: true},
		"e2m3": {bits: 8, exponent: 2, fraction: 3, largest: 0x1f},
		"e3m2": {bits: 8, exponent: 3, fraction: 2, largest: 0x1f},
		"e2m1": {bits: 4, exponent: 2, fraction: 1, largest: 7},
	} {
		f.lanes = 1
		all[name] = f
		f.lanes = 2
		all[name+"x2"] = f
	}
	return all
}

// standard returns a format in the manner of IEEE 754.
func standard(exponent, fraction int) format {
	f := format{bits: 1 + exponent + fraction, exponent: exponent, fraction: fraction, hasInfinity: true, hasNaN: true}
	f.largest = mask(exponent)<<fraction - 1
	return f
}

func mask(bits int) uint64 { return math.MaxUint64 >> (64 - bits) }

func (f format) isFloat() bool { return f.exponent > 0 }
func (f format) bias() int     { return int(mask(f.exponent - 1)) }
func (f format) sign() uint64  { return 1 << (f.exponent + f.fraction) }

// extend widens an integer to 64 bits.
func (f format) extend(bits uint64) uint64 {
	if f.isSigned {
		return uint64(int64(bits) << (64 - f.bits) >> (64 - f.bits))
	}
	return bits & mask(f.bits*f.lanes)
}

// decode returns the value of a float's low bits.
func (f format) decode(bits uint64) float64 {
	code := bits & (f.sign() - 1)
	exponent := int(code >> f.fraction)
	significand := code & mask(f.fraction)
	if exponent > 0 {
		significand |= 1 << f.fraction
	}
	size := math.Ldexp(float64(significand), max(exponent, 1)-f.bias()-f.fraction)
	if f.hasInfinity && code == f.largest+1 {
		size = math.Inf(1)
	} else if code > f.largest {
		size = math.NaN()
	}
	if bits&f.sign() != 0 {
		return math.Copysign(size, -1)
	}
	return math.Copysign(size, 1)
}

// encode rounds as the instruction says. A value that is not exact must have been rounded to odd.
func (f format) encode(x float64, in *instruction) uint64 {
	if math.IsNaN(x) {
		return f.sign() - 1
	}
	if f.bits == 64 {
		return math.Float64bits(x)
	}
	code := f.largest + 1
	if !math.IsInf(x, 0) {
		_, exponent := math.Frexp(x)
		exponent = max(exponent-1+f.bias(), 1)
		if x == 0 {
			exponent = 1
		}
		steps := in.roundToInteger(math.Ldexp(x, f.bias()+f.fraction-exponent))
		code = min(uint64(exponent-1)<<f.fraction+uint64(math.Abs(steps)), code)
		roundsTowardZero := in.has("rz") || in.has("rm") && x > 0 || in.has("rp") && x < 0
		if roundsTowardZero {
			code = min(code, f.largest)
		}
	}
	if in.has("satfinite") {
		code = min(code, f.largest)
	}
	if math.Signbit(x) {
		code |= f.sign()
	}
	return f.flush(code, in)
}

// flush makes a denormal zero under .ftz, which concerns half only where no wider type takes part.
func (f format) flush(bits uint64, in *instruction) uint64 {
	applies := f.bits == 32 || in.name != "cvt"
	isDenormal := (bits>>f.fraction)&mask(f.exponent) == 0
	if applies && isDenormal && in.has("ftz") {
		return bits & f.sign()
	}
	return bits
}

func (in *instruction) roundToInteger(x float64) float64 {
	switch {
	case in.has("rz", "rzi"):
		return math.Trunc(x)
	case in.has("rm", "rmi"):
		return math.Floor(x)
	case in.has("rp", "rpi"):
		return math.Ceil(x)
	}
	return math.RoundToEven(x)
}

// toOdd returns, given a rounded value and the sign of what it lacks, the one of its two neighbours whose last bit
// is set. Rounding that to a narrower format is as good as rounding the exact value.
func toOdd(rounded, rest float64) float64 {
	isOdd := math.Float64bits(rounded)&1 != 0
	isExact := rest == 0 || math.IsNaN(rest)
	if isOdd || isExact || math.IsInf(rounded, 0) {
		return rounded
	}
	return math.Nextafter(rounded, math.Copysign(math.Inf(1), rest))
}
