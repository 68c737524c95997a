package ptx

// This file reads the conversions that came with block scaling: stochastic rounding, and the scales of type ue8m0.

import "gocc/internal/core/ir"

var blockConvertRows = []row{
	{"cvt.rs", types{f16x2 | bf16x2 | tinyQuads, f32}, convertAtRandom},
	{"cvt", types{ue8m0x2, f32 | bf16x2}, convertToScales},
	{"cvt", types{bf16x2, ue8m0x2}, convertFromScales},
}

// convertAtRandom rounds away from zero if adding some random bits to those that are dropped gives a carry.
func convertAtRandom(in *instruction) {
	to := in.types[0]
	saturates, limit := in.has("satfinite"), in.option("relu")
	var sources, fractions []*ir.Value // the highest lane first
	if to.in(tinyQuads) {
		sources = in.vector(in.operand(1), f32, 4)
		fractions = in.fourFractions(in.source(2, b32), to)
	} else {
		sources = []*ir.Value{in.source(1, f32), in.source(2, f32)}
		halves := in.unpack(in.source(3, b32), ir.I16)
		unused := 16 - (formatOf(f32).fraction - formatOf(to.lane()).fraction)
		fractions = []*ir.Value{in.shiftBy(ir.OpShl, halves[1], unused), in.shiftBy(ir.OpShl, halves[0], unused)}
	}
	if to.in(tinyQuads) && !saturates {
		in.refuseWhole()
	}
	lanes := make([]*ir.Value, len(sources))
	for i, x := range sources {
		x = in.Op(ir.OpFPExt, ir.F64, in.limitedFloat(x, limit))
		code := in.rounded(formatOf(to.lane()), x, rounding{mode: "rs", saturates: saturates, random: fractions[i]})
		lanes[len(lanes)-1-i] = in.resize(code, to.lane().bits(), false)
	}
	in.set(to, in.pack(lanes...))
}

// fourFractions gives each pair of lanes the 16 random bits that the ISA assigns to it. That does not say how the
// two share them. Here the second takes them in reverse, so that the bits which matter most differ.
func (b builder) fourFractions(random *ir.Value, t dataType) []*ir.Value {
	pairs := b.unpack(random, ir.I16)
	if t == e2m1x4 {
		bytes := b.unpack(random, ir.I8)
		pairs = []*ir.Value{b.pack(bytes[0], bytes[2]), b.pack(bytes[1], bytes[3])}
	}
	return []*ir.Value{pairs[1], b.Apply(ir.OpBitReverse, pairs[1]), pairs[0], b.Apply(ir.OpBitReverse, pairs[0])}
}

// A scale is the exponent of an f32 alone, without a sign, a zero or an infinity. Its least is a subnormal f32.
const scaleNaN = 0xff

func convertToScales(in *instruction) {
	roundsUp := in.choice("rz", "rp") == "rp"
	largest := i32(scaleNaN)
	if in.has("satfinite") {
		largest = i32(scaleNaN - 1)
	}
	lanes := in.lanes(in.t, in.source(1, in.t))
	if in.t == f32 {
		lanes = []*ir.Value{in.source(2, f32), lanes[0]}
	}
	f := formatOf(f32)
	for i, x := range lanes {
		x = in.widened(in.t.lane(), x)
		magnitude := in.masked(in.bitsOf(x), f.sign()-1)
		if roundsUp {
			isAboveLeast := in.is(ir.UGT, magnitude, 1<<(f.fraction-1))
			magnitude = in.Select(isAboveLeast, in.add(magnitude, i32(1<<f.fraction-1)), i32(0))
		}
		exponent := in.Apply(ir.OpUMin, in.shiftBy(ir.OpLShr, magnitude, f.fraction), largest)
		lanes[i] = in.resize(in.Select(in.isNaN(x), i32(scaleNaN), exponent), 8, false)
	}
	in.set(ue8m0x2, in.pack(lanes...))
}

func convertFromScales(in *instruction) {
	in.choice("rn")
	f := formatOf(bf16)
	in.set(bf16x2, in.lanewise(in.t, in.sources(1), func(x []*ir.Value) *ir.Value {
		bits := in.shiftBy(ir.OpShl, in.resize(x[0], 16, false), f.fraction)
		bits = in.Apply(ir.OpUMax, bits, like(bits, 1<<(f.fraction-1)))
		return in.Select(in.is(ir.EQ, x[0], scaleNaN), like(bits, f.nan()), bits)
	}))
}
