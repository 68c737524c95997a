package opt

// This file has the rules of "fold" for floating-point numbers. Each gives the bits that the GPU would compute.
// So nothing is reassociated, a NaN is never made up, and where denormals are flushed none is computed with.

import (
	"math"
	"math/big"

	"gocc/internal/core/ir"
)

// real returns the value of a constant f32 or f64, unless that is a NaN or would be flushed.
func (f *folder) real(v *ir.Value) (x float64, isKnown bool) {
	switch {
	case v.Op != ir.OpConst:
		return 0, false
	case v.Type == ir.F32:
		x = float64(math.Float32frombits(uint32(v.AuxInt)))
	case v.Type == ir.F64:
		x = math.Float64frombits(uint64(v.AuxInt))
	default:
		return 0, false
	}
	return x, !math.IsNaN(x) && !f.wouldFlush(x, v.Type)
}

func (f *folder) flushes(t *ir.Type) bool { return t == ir.F32 && f.Flags.Has(ir.FlushDenormals) }

func (f *folder) wouldFlush(x float64, t *ir.Type) bool {
	const leastNormal = 0x1p-126
	return f.flushes(t) && x != 0 && math.Abs(x) < leastNormal
}

// realConstant rounds x to type t. It returns nil if it cannot tell what the GPU would get.
func (f *folder) realConstant(t *ir.Type, x float64) *ir.Value {
	switch {
	case math.IsNaN(x) || f.wouldFlush(x, t):
		return nil
	case t == ir.F32:
		return f.constant(t, int64(math.Float32bits(float32(x))))
	case t == ir.F64:
		return f.constant(t, int64(math.Float64bits(x)))
	}
	return nil
}

func (f *folder) simplifyFloat(v *ir.Value) *ir.Value {
	x := v.Args[0]
	if x.Type.IsVector() {
		return nil
	}
	if result := f.evaluateFloat(v); result != nil {
		return result
	}
	if f.flushes(x.Type) {
		return f.divideByPowerOfTwo(v)
	}
	if v.Op == ir.OpFNeg && x.Op == ir.OpFNeg {
		return x.Args[0]
	}
	if v.Op == ir.OpFAbs && (x.Op == ir.OpFNeg || x.Op == ir.OpFAbs) {
		return f.apply(ir.OpFAbs, v.Flags, x.Args[0])
	}
	if len(v.Args) != 2 {
		return nil
	}

	y, isKnown := f.real(v.Args[1])
	isZero := isKnown && y == 0
	switch {
	case v.Op == ir.OpFAdd && isZero && (math.Signbit(y) || v.Has(ir.NoSignedZeros)),
		v.Op == ir.OpFSub && isZero && (!math.Signbit(y) || v.Has(ir.NoSignedZeros)),
		v.Op == ir.OpFMul && isKnown && y == 1:
		return x
	case v.Op == ir.OpFMul && isKnown && y == -1:
		return f.apply(ir.OpFNeg, v.Flags, x)
	case v.Op == ir.OpFCmp && x.Op == ir.OpFPExt && !f.flushes(ir.F32):
		if narrow := f.narrowed(v.Args[1]); narrow != nil && x.Args[0].Type == ir.F32 {
			return f.rebuild(v, v.Type, x.Args[0], narrow)
		}
	}
	return f.divideByPowerOfTwo(v)
}

func (f *folder) divideByPowerOfTwo(v *ir.Value) *ir.Value {
	if v.Op != ir.OpFDiv {
		return nil
	}
	y, isKnown := f.real(v.Args[1])
	const largestExponent = 100 // the reciprocal is normal in both types
	fraction, exponent := math.Frexp(y)
	isExact := math.Abs(fraction) == 0.5 || v.Has(ir.Reciprocal) && y != 0 && !math.IsInf(y, 0)
	if !isKnown || !isExact || max(exponent, -exponent) > largestExponent {
		return nil
	}
	return f.apply(ir.OpFMul, v.Flags, v.Args[0], f.realConstant(v.Type, 1/y))
}

// evaluateFloat computes in f64. That has more than twice the digits of f32, so rounding again does no harm
// to a sum, a product, a quotient or a root.
func (f *folder) evaluateFloat(v *ir.Value) *ir.Value {
	var reals [3]float64
	for i, arg := range v.Args {
		x, isKnown := f.real(arg)
		if !isKnown {
			return nil
		}
		reals[i] = x
	}
	x, y := reals[0], reals[1]
	var result float64
	switch v.Op {
	case ir.OpFAdd:
		result = x + y
	case ir.OpFSub:
		result = x - y
	case ir.OpFMul:
		result = x * y
	case ir.OpFDiv:
		result = x / y
	case ir.OpFRem:
		result = math.Mod(x, y)
	case ir.OpFNeg:
		result = -x
	case ir.OpFCmp:
		return ir.ConstBool(floatHolds(ir.FloatPredicate(v.AuxInt), x, y))
	case ir.OpFMA, ir.OpFMulAdd:
		result = fusedSum(v.Type, x, y, reals[2])
	case ir.OpFAbs:
		result = math.Abs(x)
	case ir.OpCopySign:
		result = math.Copysign(x, y)
	case ir.OpMinNum:
		result = min(x, y)
	case ir.OpMaxNum:
		result = max(x, y)
	case ir.OpSqrt:
		result = math.Sqrt(x)
	case ir.OpFloor:
		result = math.Floor(x)
	case ir.OpCeil:
		result = math.Ceil(x)
	case ir.OpRint:
		result = math.RoundToEven(x)
	}
	return f.realConstant(v.Type, result)
}

// fusedSum returns x*y + z, rounded once to type t.
func fusedSum(t *ir.Type, x, y, z float64) float64 {
	sum := math.FMA(x, y, z)
	if t == ir.F64 || sum == 0 || math.IsNaN(sum) || math.IsInf(sum, 0) {
		return sum
	}
	const enough = 1024 // bits for the whole range of f32's products
	rounded, _ := new(big.Float).SetPrec(enough).Add(big.NewFloat(x*y), big.NewFloat(z)).Float32()
	return float64(rounded)
}

// floatHolds compares two numbers that are no NaNs.
func floatHolds(p ir.FloatPredicate, x, y float64) bool {
	switch p {
	case ir.FOEQ, ir.FUEQ:
		return x == y
	case ir.FONE, ir.FUNE:
		return x != y
	case ir.FOLT, ir.FULT:
		return x < y
	case ir.FOLE, ir.FULE:
		return x <= y
	case ir.FOGT, ir.FUGT:
		return x > y
	case ir.FOGE, ir.FUGE:
		return x >= y
	}
	return p == ir.FORD
}

func floatInverse(p ir.FloatPredicate) ir.FloatPredicate {
	return [...]ir.FloatPredicate{
		ir.FOEQ: ir.FUNE, ir.FONE: ir.FUEQ, ir.FOLT: ir.FUGE, ir.FOLE: ir.FUGT, ir.FOGT: ir.FULE, ir.FOGE: ir.FULT,
		ir.FUEQ: ir.FONE, ir.FUNE: ir.FOEQ, ir.FULT: ir.FOGE, ir.FULE: ir.FOGT, ir.FUGT: ir.FOLE, ir.FUGE: ir.FOLT,
		ir.FORD: ir.FUNO, ir.FUNO: ir.FORD,
	}[p]
}

// narrowed returns the f32 that an f64 equals, or nil.
func (f *folder) narrowed(v *ir.Value) *ir.Value {
	if v.Type != ir.F64 {
		return nil
	}
	if v.Op == ir.OpFPExt && v.Args[0].Type == ir.F32 {
		return v.Args[0]
	}
	if x, isKnown := f.real(v); isKnown && float64(float32(x)) == x {
		return f.realConstant(ir.F32, x)
	}
	return nil
}

func (f *folder) simplifyFloatCast(v, x *ir.Value, t *ir.Type) *ir.Value {
	switch v.Op {
	case ir.OpSIToFP, ir.OpUIToFP:
		return f.simplifyIntToFloat(v, x, t)
	case ir.OpFPToSI, ir.OpFPToUI, ir.OpFPToSISat, ir.OpFPToUISat:
		return f.truncateConstant(x, t, v.Op == ir.OpFPToSI || v.Op == ir.OpFPToSISat)
	}
	if value, isKnown := f.real(x); isKnown {
		return f.realConstant(t, value)
	}
	if v.Op != ir.OpFPTrunc || t != ir.F32 || f.flushes(t) {
		return nil
	}
	// As in evaluateFloat, the detour through f64 changes nothing: x * 0.5 is x * 0.5f.
	if x.Op == ir.OpFAdd || x.Op == ir.OpFSub || x.Op == ir.OpFMul || x.Op == ir.OpFDiv && f.forPTX {
		left, right := f.narrowed(x.Args[0]), f.narrowed(x.Args[1])
		switch {
		case left == nil || right == nil:
		case x.Op != ir.OpFDiv:
			return f.apply(x.Op, x.Flags, left, right)
		case same(left, f.realConstant(t, 1)):
			return f.intrinsic("nvvm.rcp.rn.f", right)
		default:
			return f.intrinsic("nvvm.div.rn.f", left, right) // fdiv may be told to be approximate
		}
	}
	if x.Op == ir.OpSqrt && f.forPTX && f.narrowed(x.Args[0]) != nil {
		return f.intrinsic("nvvm.sqrt.rn.f", f.narrowed(x.Args[0]))
	}
	return f.narrowed(x)
}

func (f *folder) simplifyIntToFloat(v, x *ir.Value, t *ir.Type) *ir.Value {
	if n, isKnown := f.number(x); isKnown && isNumber(x.Type) {
		switch {
		case v.Op == ir.OpSIToFP && t == ir.F32:
			return f.realConstant(t, float64(float32(n)))
		case v.Op == ir.OpSIToFP:
			return f.realConstant(t, float64(n))
		case t == ir.F32:
			return f.realConstant(t, float64(float32(unsigned(n, x.Type))))
		}
		return f.realConstant(t, float64(unsigned(n, x.Type)))
	}
	if isWidenedBool(x) && (t == ir.F32 || t == ir.F64) {
		return f.build(ir.OpSelect, t, x.Args[0], f.realConstant(t, 1), f.realConstant(t, 0))
	}
	if x.Op == ir.OpZExt && x.Args[0].Type == ir.I32 {
		return f.build(ir.OpUIToFP, t, x.Args[0])
	}
	return nil
}

// truncateConstant converts a constant to an integer toward zero. One that is out of range saturates, as in PTX.
func (f *folder) truncateConstant(v *ir.Value, t *ir.Type, signed bool) *ir.Value {
	x, isKnown := f.real(v)
	if !isKnown || !isNumber(t) {
		return nil
	}
	x = math.Trunc(x)
	half := math.Ldexp(1, int(t.Bits-1))
	switch {
	case signed && -half <= x && x < half:
		return f.constant(t, int64(x))
	case !signed && 0 <= x && x < 2*half:
		return f.constant(t, int64(uint64(x)))
	case math.IsNaN(x):
		return nil
	case signed && x < 0:
		return f.constant(t, -1<<(t.Bits-1))
	case signed:
		return f.constant(t, 1<<(t.Bits-1)-1)
	case x < 0:
		return f.constant(t, 0)
	}
	return f.constant(t, -1)
}
