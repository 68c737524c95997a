package ptx

// This file reads logic, shifts and the instructions on fields of bits.

import "gocc/internal/core/ir"

var bitRows = []row{
	{"and", types{words | pred}, func(in *instruction) { in.apply(ir.OpAnd, 2) }},
	{"or", types{words | pred}, func(in *instruction) { in.apply(ir.OpOr, 2) }},
	{"xor", types{words | pred}, func(in *instruction) { in.apply(ir.OpXor, 2) }},
	{"not", types{words | pred}, func(in *instruction) { in.set(in.t, in.not(in.source(1, in.t))) }},
	{"cnot", types{words}, func(in *instruction) { in.set(in.t, in.is(ir.EQ, in.source(1, in.t), 0)) }},
	{"lop3", types{b32}, logicByTable},
	{"shl", types{words}, func(in *instruction) { in.setShifted(ir.OpShl) }},
	{"shr", types{words | integers}, func(in *instruction) { in.setShifted(bySign(in.t, ir.OpAShr, ir.OpLShr)) }},
	{"shf", types{b32}, funnelShift},
	{"prmt", types{b32}, permuteBytes},
	{"popc", types{b32 | b64}, func(in *instruction) { in.set(u32, in.Apply(ir.OpCtpop, in.source(1, in.t))) }},
	{"clz", types{b32 | b64}, func(in *instruction) { in.set(u32, in.leadingZeros(in.source(1, in.t))) }},
	{"brev", types{b32 | b64}, func(in *instruction) { in.apply(ir.OpBitReverse, 1) }},
	{"bfind", types{u32 | u64 | s32 | s64}, findHighestBit},
	{"fns", types{b32}, findSetBit},
	{"bfe", types{u32 | u64 | s32 | s64}, extractField},
	{"bfi", types{b32 | b64}, insertField},
	{"bmsk", types{b32}, fieldMask},
	{"szext", types{u32 | s32}, extendField},
}

// apply reads an instruction that is one operation of the IR.
func (in *instruction) apply(op ir.Op, sources int) {
	in.set(in.t, in.Apply(op, in.sources(sources)...))
}

func logicByTable(in *instruction) {
	word, isSet := in.results()
	result := in.truthTable(in.immediate(4)&0xff, in.sources(3))
	if in.hasOperand(5) {
		in.assign(isSet, pred, in.Apply(choose(in, logicOperations), in.is(ir.NE, result, 0), in.source(5, pred)))
	} else if !isSet.isSink() {
		in.fail("needs .and or .or to set a predicate")
	}
	in.assign(word, b32, result)
}

// truthTable builds the function of some inputs whose results are the bits of table. The first input picks its half.
func (b builder) truthTable(table int64, inputs []*ir.Value) *ir.Value {
	if len(inputs) == 0 {
		return i32(-table)
	}
	half := 1 << (len(inputs) - 1)
	ifClear, ifSet := table&(1<<half-1), table>>half
	result := b.truthTable(ifClear, inputs[1:])
	if ifClear == ifSet {
		return result
	}
	return b.xor(result, b.and(inputs[0], b.truthTable(ifClear^ifSet, inputs[1:])))
}

func (in *instruction) setShifted(op ir.Op) {
	in.set(in.t, in.shift(op, in.source(1, in.t), in.source(2, u32)))
}

// limited applies .clamp or .wrap to counts of bits in a word.
func (in *instruction) limited(counts ...*ir.Value) []*ir.Value {
	wraps := in.choice("clamp", "wrap") == "wrap"
	for i, count := range counts {
		if wraps {
			counts[i] = in.masked(count, 31)
		} else {
			counts[i] = in.Apply(ir.OpUMin, count, i32(32))
		}
	}
	return counts
}

func funnelShift(in *instruction) {
	x := in.sources(3)
	both := in.pack(x[0], x[1])
	count := in.resize(in.limited(x[2])[0], 64, false)
	if in.choice("l", "r") == "l" {
		count = in.sub(like(count, 32), count)
	}
	in.set(b32, in.resize(in.Apply(ir.OpLShr, both, count), 32, false))
}

// permuteModes holds for each mode of prmt the four selectors that it chooses from, the first lowest.
var permuteModes = []named[int64]{
	{"f4e", 0x6543_5432_4321_3210}, {"b4e", 0x0123_7012_6701_5670}, {"rc8", 0x3333_2222_1111_0000},
	{"ecl", 0x3333_3222_3211_3210}, {"ecr", 0x3210_2210_1110_0000}, {"rc16", 0x3232_1010_3232_1010},
}

// permuteBytes picks a byte by each nibble of the selector. The nibble's top bit asks for that byte's sign instead.
func permuteBytes(in *instruction) {
	x := in.sources(3)
	both, selector := in.pack(x[0], x[1]), in.resize(x[2], 64, false)
	if len(in.unread) > 0 {
		selectors := like(both, choose(in, permuteModes))
		selector = in.Apply(ir.OpLShr, selectors, in.shiftBy(ir.OpShl, in.masked(selector, 3), 4))
	}
	var bytes []*ir.Value
	for i := range int64(4) {
		nibble := in.shiftBy(ir.OpLShr, selector, 4*i)
		picked := in.resize(in.Apply(ir.OpLShr, both, in.shiftBy(ir.OpShl, in.masked(nibble, 7), 3)), 8, false)
		wantsSign := in.is(ir.NE, in.masked(nibble, 8), 0)
		bytes = append(bytes, in.Select(wantsSign, in.shiftBy(ir.OpAShr, picked, 7), picked))
	}
	in.set(b32, in.pack(bytes...))
}

func (b builder) leadingZeros(x *ir.Value) *ir.Value {
	return b.resize(b.Apply(ir.OpCtlz, x, ir.ConstBool(false)), 32, false)
}

// findHighestBit looks for the highest one that is no copy of the sign.
func findHighestBit(in *instruction) {
	x, top := in.source(1, in.t), in.t.bits()-1
	if in.t.isSigned() {
		x = in.xor(x, in.shiftBy(ir.OpAShr, x, top))
	}
	result := in.leadingZeros(x)
	if !in.has("shiftamt") {
		result = in.sub(i32(top), result)
	}
	in.set(u32, in.Select(in.is(ir.EQ, x, 0), i32(-1), result))
}

// findSetBit counts set bits from a base on, upwards or downwards. An offset of 0 looks only at the base.
func findSetBit(in *instruction) {
	x := in.sources(3)
	mask, base, offset := x[0], x[1], x[2]
	goesDown, staysPut := in.is(ir.SLT, offset, 0), in.is(ir.EQ, offset, 0)
	mirrored := func(position *ir.Value) *ir.Value { return in.Select(goesDown, in.sub(i32(31), position), position) }
	mask = in.Select(goesDown, in.Apply(ir.OpBitReverse, mask), mask)
	mask = in.and(mask, in.shift(ir.OpShl, in.Select(staysPut, i32(1), i32(-1)), mirrored(base)))
	wanted := in.Select(staysPut, i32(1), in.Apply(ir.OpAbs, offset, ir.ConstBool(false)))
	hasEnough := func(bits *ir.Value) *ir.Value { return in.ICmp(ir.UGE, in.Apply(ir.OpCtpop, bits), wanted) }
	position := i32(0)
	for step := int64(16); step > 0; step /= 2 {
		further := in.add(position, i32(step))
		position = in.Select(hasEnough(in.and(mask, in.lowBits(ir.I32, further))), position, further)
	}
	in.set(b32, in.Select(hasEnough(mask), mirrored(position), i32(-1)))
}

// fieldBound returns the position or the length of a field, of which only the low byte counts.
func (in *instruction) fieldBound(i int) *ir.Value { return in.masked(in.source(i, u32), 0xff) }

func extractField(in *instruction) {
	moved := in.shift(bySign(in.t, ir.OpAShr, ir.OpLShr), in.source(1, in.t), in.fieldBound(2))
	in.set(in.t, in.extended(moved, in.fieldBound(3)))
}

// extended keeps the low bits of x, and fills the rest by the sign of the instruction's type.
func (in *instruction) extended(x, length *ir.Value) *ir.Value {
	mask := in.lowBits(x.Type, length)
	field := in.and(x, mask)
	if !in.t.isSigned() {
		return field
	}
	sign := in.xor(mask, in.shiftBy(ir.OpLShr, mask, 1))
	return in.sub(in.xor(field, sign), sign)
}

func insertField(in *instruction) {
	x := in.sources(2)
	position := in.fieldBound(3)
	mask := in.shift(ir.OpShl, in.lowBits(x[0].Type, in.fieldBound(4)), position)
	field := in.and(in.shift(ir.OpShl, x[0], position), mask)
	in.set(in.t, in.or(field, in.and(x[1], in.not(mask))))
}

func fieldMask(in *instruction) {
	x := in.limited(in.sources(2)...)
	in.set(b32, in.shift(ir.OpShl, in.lowBits(ir.I32, x[1]), x[0]))
}

func extendField(in *instruction) {
	in.set(in.t, in.extended(in.source(1, in.t), in.limited(in.source(2, u32))[0]))
}
