package tree

import (
	"math"
	"math/big"
)

// A floating-point Value holds the bits of IEEE 754's format: a sign, a biased exponent and a fraction. Formats up to
// a double's go through Go's float64. The wide ones go through big.Float.

// FloatFormat returns the bits of a floating type's fraction and exponent.
func FloatFormat(kind Kind) (fraction, exponent uint) {
	switch kind {
	case BFloat16:
		return 7, 8
	case Float16, Half:
		return 10, 5
	case Float:
		return 23, 8
	case Float80:
		return 63, 15
	case Float128:
		return 112, 15
	}
	return 52, 11
}

// IsWide reports whether the floating kind k has values that a double lacks.
func (k Kind) IsWide() bool { return k == Float80 || k == Float128 }

// Float returns the floating-point value v of a kind, exactly unless the kind is wide.
func (v Value) Float(kind Kind) float64 {
	if kind.IsWide() {
		return math.Float64frombits(v.Converted(kind, Double).Lo)
	}
	fraction, exponent := FloatFormat(kind)
	if fraction == 52 {
		return math.Float64frombits(v.Lo)
	}
	sign := v.Lo >> (fraction + exponent) << 63
	biased := int(v.Lo >> fraction & (1<<exponent - 1))
	mantissa := v.Lo & (1<<fraction - 1)
	if biased == highestExponent(kind) {
		// An infinity, or a NaN with its payload.
		return math.Float64frombits(sign | 0x7ff<<52 | mantissa<<(52-fraction))
	}
	if biased != 0 {
		mantissa |= 1 << fraction // the leading one, which a subnormal lacks
	}
	magnitude := math.Ldexp(float64(mantissa), max(biased, 1)-exponentBias(kind)-int(fraction))
	return math.Float64frombits(sign | math.Float64bits(magnitude))
}

// FloatValue rounds f to the nearest value of a kind, ties to even.
func FloatValue(kind Kind, f float64) Value {
	if kind.IsWide() {
		return Value{Lo: math.Float64bits(f)}.Converted(Double, kind)
	}
	fraction, exponent := FloatFormat(kind)
	bits := math.Float64bits(f)
	if fraction == 52 {
		return Value{Lo: bits}
	}
	sign := bits >> 63 << (fraction + exponent)
	infinity := uint64(highestExponent(kind)) << fraction
	switch {
	case math.IsNaN(f):
		payload := bits & (1<<52 - 1) >> (52 - fraction)
		quiet := uint64(1) << (fraction - 1)
		return Value{Lo: sign | infinity | payload | quiet}
	case math.IsInf(f, 0):
		return Value{Lo: sign | infinity}
	case f == 0:
		return Value{Lo: sign}
	}
	lowest := 1 - exponentBias(kind)
	scale := max(math.Ilogb(f), lowest)
	// The leading bit, and any carry from rounding, add themselves to the exponent.
	mantissa := uint64(math.RoundToEven(math.Ldexp(math.Abs(f), int(fraction)-scale)))
	return Value{Lo: sign | min(uint64(scale-lowest)<<fraction+mantissa, infinity)}
}

// signPosition is the bit that holds the sign. The x87 format also stores the leading one, below the exponent.
func signPosition(kind Kind) uint {
	fraction, exponent := FloatFormat(kind)
	if kind == Float80 {
		fraction++
	}
	return fraction + exponent
}

// SignBit reports whether the floating-point value v has its sign set.
func (v Value) SignBit(kind Kind) bool { return v != v.WithSign(kind, false) }

// WithSign returns the floating-point value v with its sign set or clear.
func (v Value) WithSign(kind Kind, negative bool) Value {
	at := signPosition(kind)
	word := &v.Lo
	if at >= 64 {
		word = &v.Hi
	}
	if negative {
		*word |= 1 << (at % 64)
	} else {
		*word &^= 1 << (at % 64)
	}
	return v
}

// FloatFields returns the biased exponent and the fraction of a floating-point value.
func (v Value) FloatFields(kind Kind) (biased int, fraction Value) {
	width, exponent := FloatFormat(kind)
	word := v.Lo
	if kind.IsWide() {
		word = v.Hi
	}
	shift := (signPosition(kind) - exponent) % 64
	biased = int(word>>shift) & highestExponent(kind)
	return biased, v.Extended(int(width), true)
}

// fromFields is the reverse of FloatFields, for a positive value.
func fromFields(kind Kind, biased int, fraction *big.Int) Value {
	width, exponent := FloatFormat(kind)
	bits := big.NewInt(int64(biased))
	bits.Lsh(bits, signPosition(kind)-exponent)
	bits.Or(bits, fraction)
	if kind == Float80 && biased != 0 {
		bits.SetBit(bits, int(width), 1)
	}
	return BigValue(bits)
}

func (v Value) unsigned() *big.Int {
	n := new(big.Int).SetUint64(v.Hi)
	return n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(v.Lo))
}

// highestExponent returns the biased exponent of the infinities and NaNs.
func highestExponent(kind Kind) int {
	_, exponent := FloatFormat(kind)
	return 1<<exponent - 1
}

func exponentBias(kind Kind) int { return highestExponent(kind) / 2 }

// Infinity returns the positive infinity of a floating kind.
func Infinity(kind Kind) Value { return fromFields(kind, highestExponent(kind), new(big.Int)) }

// SmallestNormal returns the least positive value of a floating kind that has full precision.
func SmallestNormal(kind Kind) Value { return fromFields(kind, 1, new(big.Int)) }

// NaN returns the positive NaN of a floating kind that holds as much of a payload as fits.
func NaN(kind Kind, quiet bool, payload uint64) Value {
	width, _ := FloatFormat(kind)
	fraction := Value{Lo: payload}.Extended(int(width)-1, true).unsigned()
	if quiet {
		fraction.SetBit(fraction, int(width)-1, 1)
	} else if fraction.Sign() == 0 {
		// With no bit set it would be an infinity.
		fraction.SetBit(fraction, int(width)-2, 1)
	}
	return fromFields(kind, highestExponent(kind), fraction)
}

// IsNaN reports whether the floating-point value v is not a number.
func (v Value) IsNaN(kind Kind) bool {
	biased, fraction := v.FloatFields(kind)
	return biased == highestExponent(kind) && !fraction.IsZero()
}

// IsInf reports whether the floating-point value v is an infinity.
func (v Value) IsInf(kind Kind) bool {
	biased, fraction := v.FloatFields(kind)
	return biased == highestExponent(kind) && fraction.IsZero()
}

// Exact returns the floating-point value v, which is no NaN.
func (v Value) Exact(kind Kind) *big.Float {
	width, _ := FloatFormat(kind)
	biased, fraction := v.FloatFields(kind)
	mantissa := fraction.unsigned()
	if biased != 0 {
		mantissa.SetBit(mantissa, int(width), 1)
	}
	x := new(big.Float)
	if biased == highestExponent(kind) {
		x.SetInf(false)
	} else {
		x.SetInt(mantissa)
		x.SetMantExp(x, max(biased, 1)-exponentBias(kind)-int(width))
	}
	if v.SignBit(kind) {
		x.Neg(x)
	}
	return x
}

// Truncating returns a zero that is fit to take a result for RoundedValue.
func Truncating() *big.Float { return new(big.Float).SetPrec(128).SetMode(big.ToZero) }

// RoundedValue rounds x to the nearest value of a kind, ties to even. If x is not exact, it must come from Truncating.
func RoundedValue(kind Kind, x *big.Float) Value {
	width, _ := FloatFormat(kind)
	if x.Sign() == 0 {
		return Value{}.WithSign(kind, x.Signbit())
	}
	bias := exponentBias(kind)
	biased := max(x.MantExp(nil)-1+bias, 1)
	if x.IsInf() || biased >= highestExponent(kind) {
		return Infinity(kind).WithSign(kind, x.Signbit())
	}
	// Count x in halves of the last place: the lowest bit of that count says whether x has reached the midpoint.
	scaled := new(big.Float).SetMantExp(x, int(width)+1+bias-biased)
	halves, accuracy := scaled.Abs(scaled).Int(nil)
	isTie := accuracy == big.Exact && x.Acc() == big.Exact
	isOdd := halves.Bit(1) == 1
	roundsUp := halves.Bit(0) == 1 && (isOdd || !isTie)
	mantissa := halves.Rsh(halves, 1)
	if roundsUp {
		mantissa.Add(mantissa, big.NewInt(1))
	}
	// The leading bit, and any carry from rounding, add themselves to the exponent.
	biased += int(new(big.Int).Rsh(mantissa, width).Int64()) - 1
	fraction := BigValue(mantissa).Extended(int(width), true).unsigned()
	return fromFields(kind, biased, fraction).WithSign(kind, x.Signbit())
}

// Converted rounds the floating-point value v to another kind.
// A NaN turns quiet, and keeps the high bits of its payload.
func (v Value) Converted(from, to Kind) Value {
	switch {
	case !from.IsWide() && !to.IsWide():
		return FloatValue(to, v.Float(from))
	case !v.IsNaN(from):
		return RoundedValue(to, v.Exact(from))
	}
	have, _ := FloatFormat(from)
	want, _ := FloatFormat(to)
	_, fraction := v.FloatFields(from)
	payload := fraction.unsigned()
	payload.Lsh(payload, want)
	payload.Rsh(payload, have)
	payload.SetBit(payload, int(want)-1, 1)
	return fromFields(to, highestExponent(to), payload).WithSign(to, v.SignBit(from))
}
