package codegen

import (
	"math"

	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A GPU has no compiler library, which LLVM would call to convert or divide integers of 128 bits.

func (g *generator) needsWideHelp(t *tree.Type) bool {
	return !g.Target.IsHost() && t.IsIntegral() && t.Bits() > 64
}

func f64(x float64) *ir.Value { return ir.ConstInt(ir.F64, int64(math.Float64bits(x))) }

// wideToFloat converts the top 64 bits that matter, and scales them. The lowest of them also says whether any bit
// below was set, so that the one rounding is right.
func (f *function) wideToFloat(v *ir.Value, isSigned bool, to *ir.Type) *ir.Value {
	isNegative := ir.ConstBool(false)
	if isSigned {
		isNegative = f.isNegative(v)
		v = f.negatedWhen(isNegative, v)
	}
	high := f.zeroExtend(f.withConstant(ir.OpLShr, v, 64), ir.I64)
	excess := f.b.Apply(ir.OpSub, i64(64), f.b.Apply(ir.OpCtlz, high, ir.ConstBool(false))).Named("excess")
	shift := f.zeroExtend(excess, v.Type)
	top := f.b.Apply(ir.OpLShr, v, shift)
	isInexact := f.b.ICmp(ir.NE, f.b.Apply(ir.OpShl, top, shift), v).Named("inexact")
	bits := f.b.Apply(ir.OpOr, f.zeroExtend(top, ir.I64), f.zeroExtend(isInexact, ir.I64))
	rounded := f.b.Cast(ir.OpFPExt, f.b.Op(ir.OpUIToFP, to, bits), ir.F64, "")

	exponent := f.withConstant(ir.OpAdd, excess, doubleBias)
	scale := f.bitCast(f.withConstant(ir.OpShl, exponent, doubleFractionBits), ir.F64)
	magnitude := f.b.Apply(ir.OpFMul, rounded, scale)
	return f.b.Cast(ir.OpFPTrunc, f.negatedWhen(isNegative, magnitude), to, "conv")
}

// floatToWide converts each half of the magnitude by itself. A number that is out of range saturates.
func (f *function) floatToWide(x *ir.Value, isSigned bool) *ir.Value {
	wide := f.m.Int(128)
	x = f.b.Cast(ir.OpFPExt, x, ir.F64, "")
	magnitude := x
	if isSigned {
		magnitude = f.b.Apply(ir.OpFAbs, x)
	}
	half := func(x *ir.Value) *ir.Value { return f.zeroExtend(f.b.Op(ir.OpFPToUISat, ir.I64, x), wide) }
	high := f.roundTowardZero(f.b.Apply(ir.OpFMul, magnitude, f64(0x1p-64)))
	low := f.b.Apply(ir.OpFMA, high, f64(-0x1p64), magnitude)
	v := f.b.Apply(ir.OpOr, f.withConstant(ir.OpShl, half(high), 64), half(low))

	allOnes := ir.ConstInt(wide, -1)
	if !isSigned {
		return f.b.Select(f.b.FCmp(ir.FOGE, x, f64(0x1p128)), allOnes, v).Named("conv")
	}
	isNegative := f.b.FCmp(ir.FOLT, x, f64(0))
	largest := f.b.Apply(ir.OpAdd, f.withConstant(ir.OpLShr, allOnes, 1), f.zeroExtend(isNegative, wide))
	v = f.b.Select(f.b.FCmp(ir.FOGE, magnitude, f64(0x1p127)), largest, v)
	return f.negatedWhen(isNegative, v)
}

func (f *function) roundTowardZero(x *ir.Value) *ir.Value {
	return f.b.Intrinsic("trunc.{0}", x.Type, x)
}

// wideDivision applies / or % in LLVM 14. Later releases expand the instruction themselves.
func (f *function) wideDivision(op token.Kind, x, y *ir.Value, t *tree.Type) *ir.Value {
	var quotient *ir.Value
	if t.IsUnsigned() {
		quotient = f.b.Call(f.longDivision(), x, y)
	} else {
		dividend := f.negatedWhen(f.isNegative(x), x)
		divisor := f.negatedWhen(f.isNegative(y), y)
		signsDiffer := f.isNegative(f.b.Apply(ir.OpXor, x, y))
		quotient = f.negatedWhen(signsDiffer, f.b.Call(f.longDivision(), dividend, divisor))
	}
	if op == token.Percent {
		return f.b.Apply(ir.OpSub, x, f.b.Apply(ir.OpMul, quotient, y)).Named("rem")
	}
	return quotient
}

// longDivision returns the function that divides unsigned integers of 128 bits, one bit at a time.
func (g *generator) longDivision() *ir.Func {
	const name = "__gocc_divide_128"
	if known := g.lookupFunc(name); known != nil {
		return known
	}
	wide := g.m.Int(128)
	fn := g.newInternalFunc(name, ir.NewSignature(wide, wide, wide))
	g.later(func() {
		f := g.beginHelper(fn)
		divisor := fn.Params[1]
		rest, quotient := f.allocate(wide, 16, "rest"), f.allocate(wide, 16, "quotient")
		load := func(from address) *ir.Value { return f.b.Load(wide, from.ptr, from.align) }
		store := func(v *ir.Value, to address) { f.b.Store(v, to.ptr, to.align) }
		store(fn.Params[0], rest)
		store(ir.Zero(wide), quotient)
		f.forEachIndex(i64(0), i64(128), func(step *ir.Value) {
			bit := f.zeroExtend(f.b.Apply(ir.OpSub, i64(127), step), wide)
			left := load(rest)
			fits := f.b.ICmp(ir.UGE, f.b.Apply(ir.OpLShr, left, bit), divisor).Named("fits")
			taken := f.b.Select(fits, f.b.Apply(ir.OpShl, divisor, bit), ir.Zero(wide))
			store(f.b.Apply(ir.OpSub, left, taken), rest)
			earlier := f.withConstant(ir.OpShl, load(quotient), 1)
			store(f.b.Apply(ir.OpOr, earlier, f.zeroExtend(fits, wide)), quotient)
		})
		f.b.Return(load(quotient))
		f.finish()
	})
	return fn
}
