package emit

import (
	"math"

	"gocc/builtins"
	"gocc/internal/core/ir"
)

// This file expands floating-point operations: those on halves that the chip lacks, and those that no chip has.

func (m *module) floatExpansion(v *ir.Value) expansion {
	from, to, sm := v.Args[0].Type.Lane(), v.Type.Lane(), m.Target.SM
	switch v.Op {
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		return nil
	case ir.OpFPToSISat, ir.OpFPToUISat:
		return expander.convertSaturating
	case ir.OpFPExt:
		return expandIf(from == ir.BF16, expander.widenBFloat)
	case ir.OpFPTrunc:
		return expandIf(to == ir.BF16 && (sm < 80 || from == ir.F64 && sm < 90), expander.narrowToBFloat)
	case ir.OpSIToFP, ir.OpUIToFP:
		return expandIf(to == ir.BF16 && sm < 90, expander.inWiderFloats)
	case ir.OpFPToSI, ir.OpFPToUI:
		return expandIf(from == ir.BF16, expander.inWiderFloats)
	}
	switch {
	case !isHalf(from) || sm >= firstWithHalves(v.Op, from):
		return nil
	case v.Op == ir.OpFNeg || v.Op == ir.OpFAbs || v.Op == ir.OpCopySign:
		return expander.onSignBit
	}
	return expander.inWiderFloats
}

// firstWithHalves returns the compute capability from which an operation has an instruction for f16 or bf16.
func firstWithHalves(op ir.Op, t *ir.Type) int {
	f16, bf16 := math.MaxInt, math.MaxInt
	switch op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFCmp, ir.OpFloor, ir.OpCeil, ir.OpRint:
		f16, bf16 = 53, 90
	case ir.OpFMA, ir.OpFMulAdd, ir.OpFNeg, ir.OpFAbs:
		f16, bf16 = 53, 80
	case ir.OpMinNum, ir.OpMaxNum:
		f16, bf16 = 80, 80
	}
	if t == ir.F16 {
		return f16
	}
	return bf16
}

// inWiderFloats computes in a type that has more than twice the digits, so that rounding twice does no harm.
func (e expander) inWiderFloats() *ir.Value {
	v, wider := e.v, ir.F32
	if v.Op == ir.OpFMA || v.Op == ir.OpSIToFP || v.Op == ir.OpUIToFP {
		wider = ir.F64
	}
	args := make([]*ir.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = arg
		if isHalf(arg.Type) {
			args[i] = e.b.Op(ir.OpFPExt, wider, arg)
		}
	}
	if !isHalf(v.Type) {
		return e.again(v.Type, args...)
	}
	return e.b.Op(ir.OpFPTrunc, v.Type, e.again(wider, args...))
}

func (e expander) bits(x *ir.Value) *ir.Value { return e.bitCast(x, e.Int(x.Type.Bits)) }

func (e expander) onSignBit() *ir.Value {
	const signBit = 0x8000
	x := e.bits(e.v.Args[0])
	if e.v.Op == ir.OpFNeg {
		return e.bitCast(e.with(ir.OpXor, x, signBit), e.v.Type)
	}
	x = e.with(ir.OpAnd, x, signBit-1)
	if e.v.Op == ir.OpCopySign {
		x = e.b.Apply(ir.OpOr, x, e.with(ir.OpAnd, e.bits(e.v.Args[1]), signBit))
	}
	return e.bitCast(x, e.v.Type)
}

// A bfloat is the upper half of a float.
func (e expander) widenBFloat() *ir.Value {
	single := e.bitCast(e.with(ir.OpShl, e.resize(e.bits(e.v.Args[0]), ir.I32), 16), ir.F32)
	return e.b.Cast(ir.OpFPExt, single, e.v.Type, "")
}

func (e expander) narrowToBFloat() *ir.Value {
	b, x := e.b, e.v.Args[0]
	if x.Type == ir.F64 {
		// Rounding to odd keeps in the last bit that something was lost, which the second rounding needs to know.
		single := b.Intrinsic("nvvm.d2f.rz", ir.F32, x)
		isInexact := b.FCmp(ir.FONE, b.Op(ir.OpFPExt, ir.F64, single), x)
		odd := b.Apply(ir.OpOr, e.bits(single), e.resize(isInexact, ir.I32))
		return b.Op(ir.OpFPTrunc, ir.BF16, e.bitCast(odd, ir.F32))
	}
	const almostHalf, nan = 0x7fff, 0x7fff
	bits := e.bits(x)
	isOdd := e.with(ir.OpAnd, e.with(ir.OpLShr, bits, 16), 1)
	rounded := e.with(ir.OpLShr, b.Apply(ir.OpAdd, e.with(ir.OpAdd, bits, almostHalf), isOdd), 16)
	return e.bitCast(e.resize(b.Select(b.FCmp(ir.FUNO, x, x), ir.ConstInt(ir.I32, nan), rounded), ir.I16), ir.BF16)
}

// convertSaturating adds to the instruction, which saturates at 32 or 64 bits, a narrower range and 0 for a NaN.
func (e expander) convertSaturating() *ir.Value {
	x, t := e.v.Args[0], e.v.Type
	word := e.Int(wordsFor(t.Bits))
	var result *ir.Value
	if e.v.Op == ir.OpFPToSISat {
		result = e.b.Op(ir.OpFPToSI, word, x)
		if t != word {
			result = e.with(ir.OpSMin, e.with(ir.OpSMax, result, -1<<(t.Bits-1)), 1<<(t.Bits-1)-1)
		}
	} else {
		result = e.b.Op(ir.OpFPToUI, word, x)
		if t != word {
			result = e.with(ir.OpUMin, result, 1<<t.Bits-1)
		}
	}
	return e.resize(e.b.Select(e.b.FCmp(ir.FUNO, x, x), ir.Zero(word), result), t)
}

// number returns a constant of type f32 or f64.
func number(t *ir.Type, x float64) *ir.Value {
	if t == ir.F32 {
		return ir.ConstInt(t, int64(math.Float32bits(float32(x))))
	}
	return ir.ConstInt(t, int64(math.Float64bits(x)))
}

// nvvm calls NVIDIA's intrinsic for an operation on a float or a double, which flushes as the function does.
func (e expander) nvvm(operation string, x *ir.Value) *ir.Value {
	if x.Type == ir.F64 {
		return e.b.Intrinsic("nvvm."+operation+".d", x.Type, x)
	}
	return e.b.Intrinsic("nvvm."+operation+when(e.b.Func.Flags.Has(ir.FlushDenormals), ".ftz")+".f", x.Type, x)
}

// roundAway adds the largest number below a half, so that only a tie or more reaches the next integer.
func (e expander) roundAway() *ir.Value {
	x := e.v.Args[0]
	almostHalf := number(x.Type, 0.5)
	almostHalf = ir.ConstInt(x.Type, almostHalf.AuxInt-1)
	return e.nvvm("trunc", e.b.Apply(ir.OpFAdd, x, e.b.Apply(ir.OpCopySign, almostHalf, x)))
}

// propagateNaN gives what min or max does, which put -0 below +0, unless an argument is a NaN.
func (e expander) propagateNaN(op ir.Op, x, y *ir.Value) *ir.Value {
	if !e.hasExtremesWithNaN(x.Type) {
		return e.b.Select(e.b.FCmp(ir.FUNO, x, y), e.b.Apply(ir.OpFAdd, x, y), e.b.Apply(op, x, y))
	}
	name := "nvvm.fmin"
	if op == ir.OpMaxNum {
		name = "nvvm.fmax"
	}
	flush := when(x.Type == ir.F32 && e.b.Func.Flags.Has(ir.FlushDenormals), ".ftz")
	return e.b.Intrinsic(name+flush+".nan."+x.Type.Lane().String()+when(x.Type.IsVector(), "x2"), x.Type, x, y)
}

func (m *module) hasExtremesWithNaN(t *ir.Type) bool {
	return m.Target.SM >= 80 && (t == ir.F32 || isHalf(t) || t.Len == 2 && isHalf(t.Elem))
}

// floatFormat returns the bits of a type's fraction, and those of its infinity.
func floatFormat(t *ir.Type) (fraction, infinity int64) {
	fraction = map[*ir.Type]int64{ir.BF16: 7, ir.F16: 10, ir.F32: 23, ir.F64: 52}[t]
	return fraction, (1<<(t.Bits-1) - 1) >> fraction << fraction
}

// isInClass relies on each class being, apart from the sign, one range of bit patterns.
func (e expander) isInClass() *ir.Value {
	b, x := e.b, e.v.Args[0]
	wanted := builtins.FloatClass(e.v.Args[1].AuxInt)
	fraction, infinity := floatFormat(x.Type)
	const nan = builtins.SignalingNaN | builtins.QuietNaN
	compareMagnitude := func(p ir.FloatPredicate) *ir.Value {
		return b.FCmp(p, b.Apply(ir.OpFAbs, x), ir.ConstInt(x.Type, infinity))
	}
	switch wanted {
	case nan:
		return b.FCmp(ir.FUNO, x, x)
	case builtins.Infinite:
		return compareMagnitude(ir.FOEQ)
	case builtins.Normal | builtins.Subnormal | builtins.Zero:
		return compareMagnitude(ir.FOLT)
	}
	ranges := [...]struct {
		class       builtins.FloatClass
		first, last int64
	}{
		{builtins.Zero, 0, 0},
		{builtins.Subnormal, 1, 1<<fraction - 1},
		{builtins.Normal, 1 << fraction, infinity - 1},
		{builtins.Infinite, infinity, infinity},
		{builtins.SignalingNaN, infinity + 1, infinity + 1<<(fraction-1) - 1},
		{builtins.QuietNaN, infinity + 1<<(fraction-1), infinity + 1<<fraction - 1},
	}
	bits := e.bits(x)
	signBit := int64(-1) << (x.Type.Bits - 1)
	holds := ir.ConstBool(false)
	for _, r := range ranges {
		tested := bits
		switch wanted & r.class {
		case 0:
			continue
		case r.class:
			tested = e.with(ir.OpAnd, bits, ^signBit)
		case r.class & builtins.Negative:
			tested = e.with(ir.OpXor, bits, signBit)
		}
		holds = b.Apply(ir.OpOr, holds, e.is(e.with(ir.OpSub, tested, r.first), ir.ULE, r.last-r.first))
	}
	return holds
}

// splitExponent is frexp. A subnormal number is first scaled up until it is normal.
func (e expander) splitExponent() *ir.Value {
	b, x := e.b, e.v.Args[0]
	if isHalf(x.Type) {
		parts := e.again(e.Struct(ir.F32, ir.I32), b.Op(ir.OpFPExt, ir.F32, x))
		return e.pair(b.Op(ir.OpFPTrunc, x.Type, b.Extract(parts, 0)), b.Extract(parts, 1))
	}
	fraction, infinity := floatFormat(x.Type)
	half := number(x.Type, 0.5).AuxInt
	isSubnormal := e.is(e.with(ir.OpAnd, e.bits(x), infinity), ir.EQ, 0)
	scaled := b.Select(isSubnormal, b.Apply(ir.OpFMul, x, number(x.Type, math.Ldexp(1, int(fraction)))), x)
	field := e.with(ir.OpAnd, e.bits(scaled), infinity)
	bias := b.Select(isSubnormal, ir.ConstInt(ir.I32, half>>fraction+fraction), ir.ConstInt(ir.I32, half>>fraction))
	exponent := b.Apply(ir.OpSub, e.resize(e.with(ir.OpLShr, field, fraction), ir.I32), bias)
	mantissa := e.bitCast(e.with(ir.OpOr, e.with(ir.OpAnd, e.bits(scaled), ^infinity), half), x.Type)
	isSpecial := b.Apply(ir.OpOr, e.is(field, ir.EQ, 0), e.is(field, ir.EQ, infinity))
	return e.pair(b.Select(isSpecial, x, mantissa), b.Select(isSpecial, ir.Zero(ir.I32), exponent))
}
