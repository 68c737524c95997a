package ptx

// This file reads integer arithmetic, with and without the carry flag.

import "gocc/internal/core/ir"

var integerRows = []row{
	{"add", types{integers | u16x2 | s16x2}, addIntegers},
	{"addc", types{integers}, addIntegers},
	{"sub", types{integers}, subtractIntegers},
	{"subc", types{integers}, subtractIntegers},
	{"mul", types{integers}, multiplyIntegers},
	{"mad", types{integers}, multiplyAddIntegers},
	{"madc", types{integers}, multiplyAddIntegers},
	{"mul24", types{u32 | s32}, func(in *instruction) { in.set(in.t, in.product24()) }},
	{"mad24", types{u32 | s32}, func(in *instruction) { in.setSum(in.product24(), in.source(3, in.t)) }},
	{"sad", types{integers}, sumOfDifference},
	{"div", types{integers}, func(in *instruction) { in.divide(bySign(in.t, ir.OpSDiv, ir.OpUDiv)) }},
	{"rem", types{integers}, func(in *instruction) { in.divide(bySign(in.t, ir.OpSRem, ir.OpURem)) }},
	{"abs", types{signed}, absoluteInteger},
	{"neg", types{signed}, negateInteger},
	{"min", types{integers | u16x2 | s16x2}, func(in *instruction) { in.extreme(ir.OpSMin, ir.OpUMin) }},
	{"max", types{integers | u16x2 | s16x2}, func(in *instruction) { in.extreme(ir.OpSMax, ir.OpUMax) }},
	{"dp4a", types{u32 | s32, u32 | s32}, func(in *instruction) { in.dotProduct(ir.I8, 0) }},
	{"dp2a.lo", types{u32 | s32, u32 | s32}, func(in *instruction) { in.dotProduct(ir.I16, 0) }},
	{"dp2a.hi", types{u32 | s32, u32 | s32}, func(in *instruction) { in.dotProduct(ir.I16, 2) }},
}

func addIntegers(in *instruction) {
	x := in.sources(2)
	if in.t.isPair() {
		in.set(in.t, in.lanewise(in.t, x, func(x []*ir.Value) *ir.Value { return in.add(x[0], x[1]) }))
	} else {
		in.setSum(x[0], x[1])
	}
}

// takesCarry reports whether the instruction is addc, subc or madc.
func (in *instruction) takesCarry() bool { return in.name[len(in.name)-1] == 'c' }

// setSum ends an instruction that adds, and takes its .sat or .cc.
func (in *instruction) setSum(x, y *ir.Value) {
	switch {
	case in.takesCarry():
		in.setCarried(x, y, in.readCarry(), in.has("cc"))
	case in.has("cc"):
		in.setCarried(x, y, ir.ConstBool(false), true)
	case in.t == s32 && in.has("sat"):
		in.set(in.t, in.Intrinsic("sadd.sat.{r}", x.Type, x, y))
	default:
		in.set(in.t, in.add(x, y))
	}
}

// subtractIntegers adds the complement, as the hardware does. So the flag is set if there is no borrow, which shows
// where addc follows sub.cc.
func subtractIntegers(in *instruction) {
	x := in.sources(2)
	switch {
	case in.takesCarry():
		in.setCarried(x[0], in.not(x[1]), in.readCarry(), in.has("cc"))
	case in.has("cc"):
		in.setCarried(x[0], in.not(x[1]), ir.ConstBool(true), true)
	case in.t == s32 && in.has("sat"):
		in.set(in.t, in.Intrinsic("ssub.sat.{r}", x[0].Type, x...))
	default:
		in.set(in.t, in.sub(x[0], x[1]))
	}
}

func (in *instruction) setCarried(x, y, carry *ir.Value, setsCarry bool) {
	partial := in.add(x, y)
	sum := in.add(partial, in.resize(carry, x.Type.Bits, false))
	if setsCarry {
		in.writeCarry(in.or(in.ICmp(ir.ULT, partial, x), in.ICmp(ir.ULT, sum, partial)))
	}
	in.set(in.t, sum)
}

// The flag belongs to the thread, since programs wrap each instruction of a chain in a function of its own.
func (in *instruction) readCarry() *ir.Value { return in.native("ptx.carry", ir.I1) }

func (in *instruction) writeCarry(carry *ir.Value) { in.native("ptx.set_carry", ir.Void, carry) }

// product returns the part of it that .lo, .hi or .wide names, and its type.
func (in *instruction) product() (*ir.Value, dataType) {
	x := in.sources(2)
	part := in.choice("lo", "hi", "wide")
	if part == "lo" {
		return in.mul(x[0], x[1]), in.t
	}
	bits, isSigned := in.t.bits(), in.t.isSigned()
	whole := in.mul(in.resize(x[0], 2*bits, isSigned), in.resize(x[1], 2*bits, isSigned))
	switch {
	case part == "hi":
		return in.resize(in.shiftBy(ir.OpLShr, whole, bits), bits, false), in.t
	case bits == 16:
		return whole, bySign(in.t, s32, u32)
	case bits == 64:
		in.refuseWhole()
	}
	return whole, bySign(in.t, s64, u64)
}

func multiplyIntegers(in *instruction) {
	product, t := in.product()
	in.set(t, product)
}

func multiplyAddIntegers(in *instruction) {
	product, t := in.product()
	in.setSum(product, in.source(3, t))
}

// product24 returns the low or the high 32 of the 48 bits.
func (in *instruction) product24() *ir.Value {
	factor := func(i int) *ir.Value {
		return in.resize(in.resize(in.source(i, in.t), 24, false), 64, in.t.isSigned())
	}
	whole := in.mul(factor(1), factor(2))
	if in.choice("lo", "hi") == "hi" {
		whole = in.shiftBy(ir.OpLShr, whole, 16)
	}
	return in.resize(whole, 32, false)
}

func sumOfDifference(in *instruction) {
	x := in.sources(3)
	larger := in.Apply(bySign(in.t, ir.OpSMax, ir.OpUMax), x[0], x[1])
	smaller := in.Apply(bySign(in.t, ir.OpSMin, ir.OpUMin), x[0], x[1])
	in.set(in.t, in.add(x[2], in.sub(larger, smaller)))
}

// divide never traps. PTX leaves the result for a divisor of 0 open; here it is all ones.
func (in *instruction) divide(op ir.Op) {
	x := in.sources(2)
	isZero := in.is(ir.EQ, x[1], 0)
	isHarmful := isZero
	if in.t.isSigned() {
		overflows := in.and(in.is(ir.EQ, x[0], -1<<(in.t.bits()-1)), in.is(ir.EQ, x[1], -1))
		isHarmful = in.or(isZero, overflows)
	}
	result := in.Apply(op, x[0], in.Select(isHarmful, like(x[1], 1), x[1]))
	in.set(in.t, in.Select(isZero, like(result, -1), result))
}

func absoluteInteger(in *instruction) {
	in.set(in.t, in.Apply(ir.OpAbs, in.source(1, in.t), ir.ConstBool(false)))
}

func negateInteger(in *instruction) {
	x := in.source(1, in.t)
	in.set(in.t, in.sub(like(x, 0), x))
}

func (in *instruction) extreme(ifSigned, ifUnsigned ir.Op) {
	rectifies := in.t.in(s32|s16x2) && in.has("relu")
	in.set(in.t, in.lanewise(in.t, in.sources(2), func(x []*ir.Value) *ir.Value {
		result := in.Apply(bySign(in.t, ifSigned, ifUnsigned), x...)
		if rectifies {
			return in.Apply(ir.OpSMax, result, like(result, 0))
		}
		return result
	}))
}

// dotProduct multiplies the parts of the first source with the bytes of the second, from some byte on.
func (in *instruction) dotProduct(part *ir.Type, firstByte int) {
	x := in.sources(3)
	bytes := in.unpack(x[1], ir.I8)[firstByte:]
	sum := x[2]
	for i, left := range in.unpack(x[0], part) {
		right := in.resize(bytes[i], 32, in.types[1].isSigned())
		sum = in.add(sum, in.mul(in.resize(left, 32, in.types[0].isSigned()), right))
	}
	in.set(b32, sum)
}
