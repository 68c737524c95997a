package ptx

// This file reads cvt.

import "gocc/internal/core/ir"

const (
	convertedIntegers = integers | u8 | s8
	convertedFloats   = floats | f16 | bf16
)

var convertRows = []row{
	{"cvt", types{convertedIntegers, convertedIntegers}, convertInteger},
	{"cvt", types{convertedIntegers, convertedFloats}, convertToInteger},
	{"cvt", types{convertedFloats, convertedIntegers}, convertFromInteger},
	{"cvt", types{convertedFloats, convertedFloats}, convertFloat},
	{"cvt", types{tf32, f32}, convertFloat},
	{"cvt", types{f16x2 | bf16x2 | tinyPairs, f32}, convertFloat},
	{"cvt", types{tinyPairs, f16x2 | bf16x2}, convertFloat},
	{"cvt", types{f16x2 | bf16x2, tinyPairs}, convertFloat},
	{"cvt.pack.sat", types{u16 | s16, s32}, convertAndPack},
	{"cvt.pack.sat", types{u2 | s2 | u4 | s4 | u8 | s8, s32, b32}, convertAndPack},
}

func convertInteger(in *instruction) {
	to, x := in.types[0], in.source(1, in.t)
	if in.has("sat") {
		x = in.clamp(in.resize(x, 2*max(to.bits(), in.t.bits()), in.t.isSigned()), to.bits(), to.isSigned())
	}
	in.set(to, in.resize(x, to.bits(), in.t.isSigned()))
}

// widened returns the number that x, of type t, stands for as an f32 or an f64.
func (b builder) widened(t dataType, x *ir.Value) *ir.Value {
	switch t {
	case f32, f64:
		return x
	case f16:
		return b.Op(ir.OpFPExt, ir.F32, x)
	case bf16:
		return b.bitCast(b.pack(ir.Zero(ir.BF16), x), ir.F32)
	}
	return b.decoded(formatOf(t), x)
}

// whole rounds to an integer by a mode such as "rzi".
func (b builder) whole(x *ir.Value, mode string) *ir.Value {
	switch mode {
	case "rni":
		return b.Apply(ir.OpRint, x)
	case "rmi":
		return b.Apply(ir.OpFloor, x)
	case "rpi":
		return b.Apply(ir.OpCeil, x)
	}
	return b.Intrinsic("trunc.{r}", x.Type, x)
}

// convertToInteger always saturates. NaN gives 0, or the top bit alone if either type has 64 bits.
func convertToInteger(in *instruction) {
	to := in.types[0]
	in.has("sat")
	x := in.whole(in.flusher()(in.widened(in.t, in.source(1, in.t))), in.choice("rni", "rzi", "rmi", "rpi"))
	result := in.Op(bySign(to, ir.OpFPToSISat, ir.OpFPToUISat), in.irType(to), x)
	if in.t == f64 || to.bits() == 64 {
		result = in.Select(in.isNaN(x), like(result, 1<<(to.bits()-1)), result)
	}
	in.set(to, result)
}

func convertFromInteger(in *instruction) {
	to, x := in.types[0], in.source(1, in.t)
	mode := in.choice("rn", "rz", "rm", "rp")
	in.has("ftz") // no integer is subnormal
	toFloat := bySign(in.t, ir.OpSIToFP, ir.OpUIToFP)
	var result *ir.Value
	switch {
	case mode == "rn" && to.in(floats), to == f64 && in.t.bits() < 64:
		result = in.Op(toFloat, in.irType(to), x)
	case to == f64:
		result = in.directedDouble(mode, x)
	default:
		result = in.narrowed(to, in.Op(toFloat, ir.F64, in.shortened(x)), mode, false)
	}
	in.set(to, in.limitedFloat(result, in.option("sat")))
}

// shortened makes an integer fit an f64. The bits that are lost leave the lowest of the others set, so that rounding
// the result to fewer bits is as good as rounding x.
func (in *instruction) shortened(x *ir.Value) *ir.Value {
	if in.t.bits() < 64 {
		return x
	}
	const lost, exact = 1<<11 - 1, 1 << 53
	fits := in.is(ir.ULT, x, exact)
	if in.t.isSigned() {
		fits = in.is(ir.ULT, in.add(x, like(x, exact)), 2*exact)
	}
	sticky := in.add(in.masked(x, lost), like(x, lost))
	return in.Select(fits, x, in.masked(in.or(x, sticky), ^lost))
}

// narrowed rounds an f32 or an f64 to type t.
func (b builder) narrowed(t dataType, x *ir.Value, mode string, saturates bool) *ir.Value {
	// Targets have instructions for the usual cases.
	if mode == "rn" && !saturates && (t == f32 || t == f16 && x.Type == ir.F32) {
		return b.canonical(b.Cast(ir.OpFPTrunc, x, b.irType(t), ""))
	}
	code := b.rounded(formatOf(t), b.Cast(ir.OpFPExt, x, ir.F64, ""), rounding{mode: mode, saturates: saturates})
	if t == tf32 {
		code = b.shiftBy(ir.OpShl, code, formatOf(f32).fraction-formatOf(tf32).fraction)
	}
	return b.reinterpret(code, b.irType(t), false)
}

func convertFloat(in *instruction) {
	to, from := in.types[0].lane(), in.t.lane()
	flushes, saturates, limit := in.has("ftz"), in.has("satfinite"), in.option("sat", "relu")
	wholeMode, mode := in.option("rni", "rzi", "rmi", "rpi"), in.option("rn", "rna", "rz", "rm", "rp")
	narrows := formatOf(to).fraction < formatOf(from).fraction
	if narrows && mode == "" && from.in(floats) || in.types[0].in(tinyPairs) && !saturates {
		in.refuseWhole()
	}
	if mode == "" {
		mode = "rn"
	}
	lanes := in.lanes(in.t, in.source(1, in.t))
	if in.types[0].isPair() && !in.t.isPair() {
		lanes = []*ir.Value{in.source(2, in.t), lanes[0]}
	}
	for i, x := range lanes {
		if flushes && from == f32 {
			x = in.flushed(x)
		}
		x = in.widened(from, x)
		if wholeMode != "" {
			x = in.whole(x, wholeMode)
		}
		x = in.limitedFloat(x, limit)
		if to.in(floats) && !narrows {
			x = in.Cast(ir.OpFPExt, x, in.irType(to), "")
		} else {
			x = in.narrowed(to, x, mode, saturates)
		}
		if flushes && to == f32 {
			x = in.flushed(x)
		}
		lanes[i] = x
	}
	if len(lanes) == 1 {
		in.set(to, lanes[0])
	} else {
		in.set(in.types[0], in.pack(lanes...))
	}
}

// convertAndPack shifts two saturated integers into a word from below.
func convertAndPack(in *instruction) {
	to := in.types[0]
	field := func(i int) *ir.Value {
		return in.resize(in.clamp(in.source(i, s32), to.bits(), to.isSigned()), to.bits(), false)
	}
	result := in.resize(in.pack(field(2), field(1)), 32, false)
	if to.bits() < 16 {
		result = in.or(result, in.shiftBy(ir.OpShl, in.source(3, b32), 2*to.bits()))
	}
	in.set(b32, result)
}
