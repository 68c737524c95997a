package ptx

// This file reads floating-point arithmetic. An approximate instruction gives the accurate result.

import "gocc/internal/core/ir"

const arithmeticFloats = floats | halves | f32x2

var floatRows = []row{
	{"add", types{arithmeticFloats}, func(in *instruction) { in.addFloats(ir.OpFAdd) }},
	{"sub", types{arithmeticFloats}, func(in *instruction) { in.addFloats(ir.OpFSub) }},
	{"mul", types{arithmeticFloats}, multiplyFloats},
	{"fma", types{arithmeticFloats}, func(in *instruction) { in.arithmetic("fma", ir.OpFMA, 3) }},
	{"add", types{f32, f16 | bf16}, func(in *instruction) { in.mixedArithmetic("add", ir.OpFAdd, 1) }},
	{"sub", types{f32, f16 | bf16}, func(in *instruction) { in.mixedArithmetic("add", ir.OpFSub, 1) }},
	{"fma", types{f32, f16 | bf16}, func(in *instruction) { in.mixedArithmetic("fma", ir.OpFMA, 2) }},
	{"mad", types{floats}, func(in *instruction) { in.arithmetic("fma", ir.OpFMA, 3) }},
	{"div", types{floats}, divideFloats},
	{"rcp", types{floats}, reciprocal},
	{"sqrt", types{floats}, squareRoot},
	{"rsqrt", types{floats}, func(in *instruction) { in.approximate(in.reciprocalRoot) }},
	{"sin", types{f32}, func(in *instruction) { in.approximateBy("sin") }},
	{"cos", types{f32}, func(in *instruction) { in.approximateBy("cos") }},
	{"lg2", types{f32}, func(in *instruction) { in.approximateBy("log2") }},
	{"ex2", types{f32 | halves}, func(in *instruction) { in.approximateBy("exp2") }},
	{"tanh", types{f32 | halves}, func(in *instruction) { in.approximate(in.hyperbolicTangent) }},
	{"abs", types{floats | halves}, func(in *instruction) { in.changeSign(ir.OpFAbs) }},
	{"neg", types{floats | halves}, func(in *instruction) { in.changeSign(ir.OpFNeg) }},
	{"copysign", types{floats}, copySign},
	{"min", types{floats | halves}, func(in *instruction) { in.floatExtreme(ir.OpMinNum) }},
	{"max", types{floats | halves}, func(in *instruction) { in.floatExtreme(ir.OpMaxNum) }},
}

// flusher takes .ftz, and returns what applies it.
func (in *instruction) flusher() func(*ir.Value) *ir.Value {
	if in.has("ftz") {
		return in.flushed
	}
	return func(x *ir.Value) *ir.Value { return x }
}

// setFloat computes each lane of the result, and applies .ftz, .sat and .relu.
func (in *instruction) setFloat(sources int, compute func(x []*ir.Value) *ir.Value) {
	in.setFloatOf(in.sources(sources), compute)
}

func (in *instruction) setFloatOf(operands []*ir.Value, compute func(x []*ir.Value) *ir.Value) {
	flush, limit := in.flusher(), in.option("sat", "relu")
	in.set(in.t, in.lanewise(in.t, operands, func(x []*ir.Value) *ir.Value {
		for i := range x {
			x[i] = flush(x[i])
		}
		return in.limitedFloat(flush(compute(x)), limit)
	}))
}

func (b builder) limitedFloat(x *ir.Value, limit string) *ir.Value {
	switch limit {
	case "sat":
		return b.saturated(x)
	case "relu":
		return b.rectified(x)
	}
	return x
}

// directedMode takes the mode of rounding, and returns "" for that to nearest.
func (in *instruction) directedMode() string {
	if in.has("rn") || in.t.in(f16|f16x2) {
		return ""
	}
	return in.option("rz", "rm", "rp")
}

// directed builds an operation that does not round to nearest, such as nvvm.add.rz.f.
func (in *instruction) directed(name, mode string, x ...*ir.Value) *ir.Value {
	if !in.isForNVIDIA() || x[0].Type == ir.BF16 {
		return in.directedByHand(name, mode, x)
	}
	suffix := ".f"
	if x[0].Type == ir.F64 {
		suffix = ".d"
	}
	return in.native("nvvm."+name+"."+mode+suffix, x[0].Type, x...)
}

// arithmetic reads an instruction that is op if it rounds to nearest, and otherwise the intrinsic of that name.
func (in *instruction) arithmetic(name string, op ir.Op, sources int) {
	mode := in.directedMode()
	clearsFill := op == ir.OpFMA && in.t.in(halves) && in.has("oob")
	in.setFloat(sources, func(x []*ir.Value) *ir.Value {
		result := in.roundedBy(mode, name, op, x)
		if clearsFill {
			return in.Select(in.or(in.isFill(x[0]), in.isFill(x[1])), like(result, 0), result)
		}
		return result
	})
}

// isFill reports whether a half is the NaN that a copy of a tensor gives for an element that is out of bounds.
func (b builder) isFill(x *ir.Value) *ir.Value {
	return b.is(ir.EQ, b.masked(b.bitsOf(x), 0x7fff), 0x7ff7)
}

func (in *instruction) roundedBy(mode, name string, op ir.Op, x []*ir.Value) *ir.Value {
	if mode == "" {
		return in.Apply(op, x...)
	}
	if op == ir.OpFSub {
		x[1] = in.Apply(ir.OpFNeg, x[1])
	}
	return in.directed(name, mode, x...)
}

// mixedArithmetic takes some halves, and then an f32.
func (in *instruction) mixedArithmetic(name string, op ir.Op, halfCount int) {
	x := in.sources(halfCount)
	for i := range x {
		x[i] = in.widened(in.t, x[i])
	}
	x = append(x, in.source(1+halfCount, f32))
	in.has("rn")
	in.set(f32, in.limitedFloat(in.roundedBy(in.option("rz", "rm", "rp"), name, op, x), in.option("sat")))
}

func divideFloats(in *instruction) {
	if in.t == f64 || !in.has("approx") {
		in.has("full")
		in.arithmetic("div", ir.OpFDiv, 2)
		return
	}
	// It multiplies by the reciprocal, which is 0 for a divisor beyond 2^126.
	in.setFloat(2, func(x []*ir.Value) *ir.Value {
		isHuge := in.FCmp(ir.FOGT, in.Apply(ir.OpFAbs, x[1]), like(x[1], (127+126)<<23))
		vanished := in.Apply(ir.OpFMul, x[0], in.Apply(ir.OpCopySign, like(x[1], 0), x[1]))
		return in.Select(isHuge, vanished, in.Apply(ir.OpFDiv, x...))
	})
}

func (b builder) inverse(x *ir.Value) *ir.Value {
	return b.Apply(ir.OpFDiv, like(x, formatOfValue(x).one()), x)
}

func reciprocal(in *instruction) {
	in.has("approx")
	mode := in.directedMode()
	in.setFloat(1, func(x []*ir.Value) *ir.Value {
		if mode == "" {
			return in.inverse(x[0])
		}
		return in.directed("rcp", mode, x[0])
	})
}

func squareRoot(in *instruction) {
	in.has("approx")
	in.arithmetic("sqrt", ir.OpSqrt, 1)
}

// approximate reads a function of one number. That of a half is computed as an f32.
func (in *instruction) approximate(function func(*ir.Value) *ir.Value) {
	in.choice("approx")
	in.setFloat(1, func(x []*ir.Value) *ir.Value {
		if !in.t.in(halves) {
			return function(x[0])
		}
		return in.Op(ir.OpFPTrunc, x[0].Type, function(in.Op(ir.OpFPExt, ir.F32, x[0])))
	})
}

func (in *instruction) approximateBy(intrinsic string) {
	in.approximate(func(x *ir.Value) *ir.Value { return in.Intrinsic(intrinsic+".{r}", x.Type, x) })
}

func (b builder) reciprocalRoot(x *ir.Value) *ir.Value {
	result := b.inverse(b.Apply(ir.OpSqrt, b.Cast(ir.OpFPExt, x, ir.F64, "")))
	return b.Cast(ir.OpFPTrunc, result, x.Type, "")
}

func (in *instruction) hyperbolicTangent(x *ir.Value) *ir.Value {
	return in.native("ptx.tanh", ir.F32, x)
}

func (in *instruction) changeSign(op ir.Op) {
	in.setFloat(1, func(x []*ir.Value) *ir.Value { return in.Apply(op, x[0]) })
}

// copySign takes the sign from its first source.
func copySign(in *instruction) {
	in.set(in.t, in.Apply(ir.OpCopySign, in.source(2, in.t), in.source(1, in.t)))
}

func (in *instruction) floatExtreme(op ir.Op) {
	keepsNaN, multipliesSigns, ignoresSigns := in.has("NaN"), in.has("xorsign"), in.has("abs")
	sources := 2
	if in.t == f32 && in.hasOperand(3) {
		sources = 3
	}
	in.setFloat(sources, func(x []*ir.Value) *ir.Value {
		var result *ir.Value
		for _, next := range x {
			if ignoresSigns {
				next = in.Apply(ir.OpFAbs, next)
			}
			switch {
			case result == nil:
				result = next
			case keepsNaN:
				nan := like(next, formatOfValue(next).nan())
				result = in.Select(in.FCmp(ir.FUNO, result, next), nan, in.Apply(op, result, next))
			default:
				result = in.Apply(op, result, next)
			}
		}
		if multipliesSigns {
			signs := in.bitCast(in.xor(in.bitsOf(x[0]), in.bitsOf(x[1])), result.Type)
			result = in.Apply(ir.OpCopySign, result, signs)
		}
		return in.canonical(result)
	})
}
