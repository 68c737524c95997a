package ptx

// This file rounds in a direction on a target that rounds only to nearest: it finds on which side of that result the
// exact one lies, and perhaps takes a step.

import "gocc/internal/core/ir"

// directedByHand computes an "add", "mul", "fma", "div", "rcp" or "sqrt" by a mode such as "rz".
func (in *instruction) directedByHand(name, mode string, x []*ir.Value) *ir.Value {
	if t := typeNamed(x[0].Type.String()); t != f64 {
		// Rounding twice in one direction does no harm, and the product of two floats is exact.
		for i := range x {
			x[i] = in.Op(ir.OpFPExt, ir.F64, in.widened(t, x[i]))
		}
		if name == "fma" {
			name, x = "add", []*ir.Value{in.Apply(ir.OpFMul, x[0], x[1]), x[2]}
		}
		return in.narrowed(t, in.directedByHand(name, mode, x), mode, false)
	}
	switch name {
	case "add":
		return in.directedSum(mode, x[0], x[1])
	case "mul":
		product := in.Apply(ir.OpFMul, x...)
		isAbove, isBelow := in.compareProduct(x[0], x[1], product)
		return in.stepped(mode, product, isAbove, isBelow)
	case "rcp":
		return in.directedQuotient(mode, double(1), x[0])
	case "div":
		return in.directedQuotient(mode, x[0], x[1])
	case "sqrt":
		root := in.Apply(ir.OpSqrt, x[0])
		isBelow, isAbove := in.compareProduct(root, root, in.Apply(ir.OpFAbs, x[0]))
		return in.stepped(mode, root, isAbove, isBelow)
	}
	in.refuseWhole()
	return nil
}

// compareProduct returns whether the exact x*y is above z, and whether it is below. A difference that is too small to
// be a number still has its sign.
func (b builder) compareProduct(x, y, z *ir.Value) (isAbove, isBelow *ir.Value) {
	isNegative := func(difference *ir.Value) *ir.Value {
		return b.and(b.is(ir.SLT, b.bitsOf(difference), 0), b.not(b.isNaN(difference)))
	}
	isAbove = isNegative(b.Apply(ir.OpFMA, b.Apply(ir.OpFNeg, x), y, z))
	isBelow = isNegative(b.Apply(ir.OpFMA, x, y, b.Apply(ir.OpFNeg, z)))
	// Two zeros of unlike signs leave a negative one, though they are equal.
	isZero := func(v *ir.Value) *ir.Value { return b.FCmp(ir.FOEQ, v, double(0)) }
	mayDiffer := b.not(b.and(b.or(isZero(x), isZero(y)), isZero(z)))
	return b.and(isAbove, mayDiffer), b.and(isBelow, mayDiffer)
}

func (b builder) directedSum(mode string, x, y *ir.Value) *ir.Value {
	isFirstLarger := b.FCmp(ir.FOGE, b.Apply(ir.OpFAbs, x), b.Apply(ir.OpFAbs, y))
	larger, smaller := b.Select(isFirstLarger, x, y), b.Select(isFirstLarger, y, x)
	sum := b.Apply(ir.OpFAdd, x, y)
	taken := b.Apply(ir.OpFSub, sum, larger) // of the smaller, exactly
	if mode == "rm" {
		// Only in this mode do numbers that cancel give -0.
		signs := b.or(b.bitsOf(x), b.bitsOf(y))
		zero := b.bitCast(b.masked(signs, formatOf(f64).sign()), ir.F64)
		sum = b.Select(b.FCmp(ir.FOEQ, sum, double(0)), zero, sum)
	}
	return b.stepped(mode, sum, b.FCmp(ir.FOGT, smaller, taken), b.FCmp(ir.FOLT, smaller, taken))
}

func (b builder) directedQuotient(mode string, x, y *ir.Value) *ir.Value {
	quotient := b.Apply(ir.OpFDiv, x, y)
	dividend := b.Apply(ir.OpFMul, x, b.Apply(ir.OpCopySign, double(1), y))
	isBelow, isAbove := b.compareProduct(quotient, b.Apply(ir.OpFAbs, y), dividend)
	return b.stepped(mode, quotient, isAbove, isBelow)
}

// stepped takes the nearest double, and whether the exact result is above it or below.
func (b builder) stepped(mode string, nearest, isAbove, isBelow *ir.Value) *ir.Value {
	bits := b.bitsOf(nearest)
	isNegative := b.is(ir.SLT, bits, 0)
	upwards := b.Select(isNegative, like(bits, -1), like(bits, 1))
	var moves, step *ir.Value
	switch mode {
	case "rp":
		moves, step = isAbove, upwards
	case "rm":
		moves, step = isBelow, b.sub(like(bits, 0), upwards)
	default:
		moves, step = b.Select(isNegative, isAbove, isBelow), like(bits, -1)
	}
	return b.bitCast(b.Select(moves, b.add(bits, step), bits), ir.F64)
}

// directedDouble converts an integer of 64 bits, whose halves are exact doubles.
func (in *instruction) directedDouble(mode string, x *ir.Value) *ir.Value {
	if in.isForNVIDIA() {
		return in.native("nvvm."+bySign(in.t, "ll", "ull")+"2d."+mode, ir.F64, x)
	}
	high := in.Op(bySign(in.t, ir.OpSIToFP, ir.OpUIToFP), ir.F64, in.masked(x, -1<<32))
	return in.directedSum(mode, high, in.Op(ir.OpUIToFP, ir.F64, in.resize(x, 32, false)))
}
