package ptx

// This file describes the floating-point formats, and converts between any of them and f64 by integer arithmetic.
// That serves every mode of rounding on every target.

import (
	"math"

	"gocc/internal/core/ir"
)

// A format has a sign, and so many bits of exponent and of fraction.
type format struct {
	exponent, fraction int64
	specials           specials
}

// specials says what a format has besides finite numbers.
type specials uint8

const (
	infinitiesAndNaNs specials = iota // as in IEEE 754
	oneNaN                            // all ones
	onlyFinite
)

func formatOf(t dataType) format {
	switch t {
	case e2m1:
		return format{2, 1, onlyFinite}
	case e2m3:
		return format{2, 3, onlyFinite}
	case e3m2:
		return format{3, 2, onlyFinite}
	case e4m3:
		return format{4, 3, oneNaN}
	case e5m2:
		return format{5, 2, infinitiesAndNaNs}
	case f16:
		return format{5, 10, infinitiesAndNaNs}
	case bf16:
		return format{8, 7, infinitiesAndNaNs}
	case tf32:
		return format{8, 10, infinitiesAndNaNs}
	case f32:
		return format{8, 23, infinitiesAndNaNs}
	}
	return format{11, 52, infinitiesAndNaNs}
}

func (f format) bias() int64     { return 1<<(f.exponent-1) - 1 }
func (f format) sign() int64     { return 1 << (f.exponent + f.fraction) }
func (f format) one() int64      { return f.bias() << f.fraction }
func (f format) infinity() int64 { return (1<<f.exponent - 1) << f.fraction }

// nan returns what PTX calls the canonical NaN. In a format without any, it is the largest number.
func (f format) nan() int64 { return f.sign() - 1 }

func (f format) largest() int64 {
	switch f.specials {
	case infinitiesAndNaNs:
		return f.infinity() - 1
	case oneNaN:
		return f.nan() - 1
	}
	return f.nan()
}

type rounding struct {
	mode      string    // such as "rz"
	saturates bool      // what would be infinite becomes the largest number
	random    *ir.Value // for "rs", an i16 that is added as a fraction of the last place
}

// rounded rounds an f64 to a narrower format, and returns the bits as an i64.
func (b builder) rounded(f format, x *ir.Value, how rounding) *ir.Value {
	wide := formatOf(f64)
	bits := b.bitsOf(x)
	n := func(value int64) *ir.Value { return like(bits, value) }
	isNegative := b.is(ir.SLT, bits, 0)
	magnitude := b.masked(bits, ^wide.sign())
	biased := b.shiftBy(ir.OpLShr, magnitude, wide.fraction)
	leadingOne := b.Select(b.is(ir.EQ, biased, 0), n(0), n(1<<wide.fraction))
	significand := b.or(b.masked(magnitude, 1<<wide.fraction-1), leadingOne)

	// How far the exponent is above that of the least normal number. Below that, more bits are dropped.
	height := b.add(biased, n(f.bias()-wide.bias()-1))
	dropped := b.sub(n(wide.fraction-f.fraction), b.Apply(ir.OpSMin, height, n(0)))
	mostDropped := n(wide.fraction + 3)
	if how.random != nil {
		// The chance of rounding up must go on falling.
		significand = b.shift(ir.OpLShr, significand, b.Apply(ir.OpSMax, b.sub(dropped, mostDropped), n(0)))
	}
	dropped = b.Apply(ir.OpSMin, dropped, mostDropped)
	almostUnit := b.sub(b.Apply(ir.OpShl, n(1), dropped), n(1))
	almostHalf := b.shiftBy(ir.OpLShr, almostUnit, 1)

	mayGrow := ir.ConstBool(how.mode != "rz")
	increment := almostUnit
	switch how.mode {
	case "rs":
		increment = b.Apply(ir.OpShl, b.resize(how.random, 64, false), b.sub(dropped, n(how.random.Type.Bits)))
	case "rn":
		increment = b.add(almostHalf, b.masked(b.Apply(ir.OpLShr, significand, dropped), 1))
	case "rna":
		increment = b.add(almostHalf, n(1))
	case "rm":
		mayGrow = isNegative
	case "rp":
		mayGrow = b.not(isNegative)
	}
	kept := b.Apply(ir.OpLShr, b.add(significand, b.Select(mayGrow, increment, n(0))), dropped)
	code := b.add(b.shiftBy(ir.OpShl, b.Apply(ir.OpSMax, height, n(0)), f.fraction), kept)

	limit := n(f.largest())
	if !how.saturates {
		limit = b.Select(b.or(mayGrow, b.is(ir.EQ, magnitude, wide.infinity())), n(f.infinity()), limit)
	}
	code = b.or(b.Apply(ir.OpUMin, code, limit), b.Select(isNegative, n(f.sign()), n(0)))
	return b.Select(b.isNaN(x), n(f.nan()), code)
}

// decoded returns the f64 that some bits stand for.
func (b builder) decoded(f format, code *ir.Value) *ir.Value {
	wide := formatOf(f64)
	code = b.resize(code, 64, false)
	magnitude := b.masked(code, f.sign()-1)
	tiny := b.bitCast(b.shiftBy(ir.OpShl, magnitude, wide.fraction-f.fraction), ir.F64)
	x := b.Apply(ir.OpFMul, tiny, double(math.Ldexp(1, int(wide.bias()-f.bias()))))
	x = b.Select(b.is(ir.UGT, magnitude, f.largest()), like(x, wide.nan()), x)
	if f.specials == infinitiesAndNaNs {
		x = b.Select(b.is(ir.EQ, magnitude, f.infinity()), like(x, wide.infinity()), x)
	}
	return b.Select(b.is(ir.EQ, b.masked(code, f.sign()), 0), x, b.Apply(ir.OpFNeg, x))
}

// formatOfValue takes a float of the IR.
func formatOfValue(x *ir.Value) format { return formatOf(typeNamed(x.Type.String())) }

// flushed replaces a subnormal number by the zero of its sign.
func (b builder) flushed(x *ir.Value) *ir.Value {
	f, bits := formatOfValue(x), b.bitsOf(x)
	isTiny := b.is(ir.EQ, b.masked(bits, f.infinity()), 0)
	return b.bitCast(b.Select(isTiny, b.masked(bits, f.sign()), bits), x.Type)
}

// saturated limits x to the range from 0 to 1. NaN gives 0.
func (b builder) saturated(x *ir.Value) *ir.Value {
	zero, one := like(x, 0), like(x, formatOfValue(x).one())
	return b.Select(b.FCmp(ir.FOGT, x, zero), b.Select(b.FCmp(ir.FOLT, x, one), x, one), zero)
}

// rectified replaces a negative number by 0.
func (b builder) rectified(x *ir.Value) *ir.Value {
	zero := like(x, 0)
	return b.canonical(b.Select(b.FCmp(ir.FOLE, x, zero), zero, x))
}

// canonical replaces any NaN by the canonical one.
func (b builder) canonical(x *ir.Value) *ir.Value {
	return b.Select(b.isNaN(x), like(x, formatOfValue(x).nan()), x)
}
