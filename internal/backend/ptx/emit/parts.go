package emit

import (
	"slices"

	"gocc/internal/core/ir"
)

// This file takes values apart and puts them together: aggregates and vectors, which takes no instructions, and the
// bits of registers.

// partOf returns the operands of a field, an element or a lane.
func partOf(whole []operand, t *ir.Type, part int64) []operand {
	return whole[firstOperand(t, part):][:countOperands(t.Part(part))]
}

func (f *function) rearrange(v *ir.Value) []operand {
	whole, t := f.operands(v.Args[0]), v.Args[0].Type
	switch v.Op {
	case ir.OpExtract:
		return partOf(whole, t, v.AuxInt)
	case ir.OpInsert:
		whole = f.list(whole...)
		copy(partOf(whole, t, v.AuxInt), f.operands(v.Args[1]))
		return whole
	case ir.OpExtractLane:
		result := f.list(partOf(whole, t, 0)...)
		for lane := int64(1); lane < t.Len; lane++ {
			f.replaceIf(f.isIndex(v.Args[1], lane), result, partOf(whole, t, lane))
		}
		return result
	case ir.OpInsertLane:
		whole = f.list(whole...)
		inserted := f.operands(v.Args[1])
		for lane := range t.Len {
			f.replaceIf(f.isIndex(v.Args[2], lane), partOf(whole, t, lane), inserted)
		}
		return whole
	}
	both := slices.Concat(whole, f.operands(v.Args[1]))
	result := f.take(countOperands(v.Type))
	for _, lane := range v.Aux.(ir.Lanes) {
		result = append(result, partOf(both, t, int64(max(lane, 0)))...)
	}
	return result
}

func (f *function) isIndex(index *ir.Value, lane int64) operand {
	x := f.lowWord(index)
	switch {
	case x.is(lane):
		return immediate(pred, 1)
	case x.isNumber():
		return immediate(pred, 0)
	}
	return f.compare(ir.EQ, 32, x, immediate(b32, lane))
}

func (f *function) replaceIf(condition operand, old, with []operand) {
	for i := range old {
		switch {
		case condition.is(1):
			old[i] = with[i]
		case !condition.is(0):
			old[i] = f.choose(condition, with[i], old[i])
		}
	}
}

// pack returns the words of a vector that isPacked.
func (f *function) pack(lanes []operand, t *ir.Type) []operand {
	return f.regroup(lanes, t.Elem.Bits, 32)
}

func (f *function) unpack(words []operand, t *ir.Type) []operand {
	return f.regroup(words, 32, t.Elem.Bits)
}

// reinterpret returns the same bits as another type. The lanes of a vector are bytes at least.
func (f *function) reinterpret(x []operand, from, to *ir.Type) []operand {
	x = f.regroup(x, unitOf(from), unitOf(to))[:countOperands(to)]
	return f.asType(x, to.Lane())
}

// unitOf returns the bits that each operand of a scalar or a vector stands for, with any padding.
func unitOf(t *ir.Type) int64 {
	if t.Lane().Bits == 8 {
		return 8
	}
	return classOf(t.Lane()).bits()
}

// asType gives operands of the right width the class of a scalar.
func (f *function) asType(x []operand, t *ir.Type) []operand {
	result := f.take(len(x))
	for _, o := range x {
		result = append(result, f.reclass(o, classOf(t)))
	}
	return result
}

// reclass moves bits between a float's register and an integer's. ptxas makes no instruction of that. Sharing one
// register would mislead it: it takes a narrow store from one that holds a float for a conversion.
func (f *function) reclass(x operand, c class) operand {
	if x.class == c {
		return x
	}
	if x.isNumber() {
		x.class = c
		return x
	}
	if whole, ok := f.wholeOf([]operand{x}, c.bits()); ok && whole.class == c {
		return whole
	}
	result := f.op("mov", c.untyped()).gives(c, x)
	f.registers[result.reg].piece = piece{whole: x.reg, bits: uint8(c.bits())}
	return result
}

// asInteger is reclass for an operand of any class.
func (f *function) asInteger(x operand) operand { return f.reclass(x, integerClass(x.class.bits())) }

// regroup cuts or joins operands of 8, 16, 32 or 64 bits into those of another such width. The lowest come first.
func (f *function) regroup(x []operand, from, to int64) []operand {
	if from == to {
		return x
	}
	result := f.take(int((int64(len(x))*from + to - 1) / to))
	if from > to {
		for _, o := range x {
			result = append(result, f.split(f.asInteger(o), to)...)
		}
		return result
	}
	for pieces := range slices.Chunk(x, int(to/from)) {
		padded := append(f.take(int(to/from)), pieces...)
		for len(padded) < cap(padded) {
			padded = append(padded, undefined(pieces[0].class))
		}
		result = append(result, f.join(padded, from))
	}
	return result
}

func (f *function) split(x operand, bits int64) []operand {
	n := int(x.class.bits() / bits)
	c := integerClass(bits)
	pieces := f.take(n)
	switch {
	case x.isNumber():
		for i := range int64(n) {
			number := extendNumber(x.number>>(i*bits), bits, signed)
			pieces = append(pieces, operand{class: c, isUndef: x.isUndef, number: number})
		}
		return pieces
	case x.class == b64 && bits < 32:
		return f.regroup(f.split(x, 32), 32, bits)
	case bits == 8:
		const threeZeros = 0x4440
		word := f.resize(x, x.class.bits(), 32, anySign)
		for i := range int64(n) {
			pieces = append(pieces, f.permuteBytes(word, immediate(b32, 0), threeZeros+i).extendedBy(unsigned))
		}
	default:
		pieces = f.newRegisters(c, n)
		f.op("mov", x.class.untyped()).write(pieces...).read(x)
	}
	for i, o := range pieces {
		f.registers[o.reg].piece = piece{whole: x.reg, index: uint8(i), bits: uint8(bits)}
	}
	return pieces
}

func (f *function) joinHalves(low, high operand) operand {
	return f.join([]operand{low, high}, low.class.bits())
}

func (f *function) join(pieces []operand, bits int64) operand {
	c := integerClass(int64(len(pieces)) * bits)
	if whole, ok := f.wholeOf(pieces, bits); ok {
		return f.asInteger(whole)
	}
	if !slices.ContainsFunc(pieces, func(o operand) bool { return !o.isNumber() }) {
		whole := undefined(c)
		for i, o := range pieces {
			whole.number |= extendNumber(o.number, bits, unsigned) << (int64(i) * bits)
			whole.isUndef = whole.isUndef && o.isUndef
		}
		return whole
	}
	const twoBytes, twoHalves = 0x3340, 0x5410
	switch {
	case c == b64 && bits < 32:
		return f.join(f.regroup(f.list(pieces...), bits, 32), 32)
	case bits == 8 && c == b16:
		return f.resize(f.permuteBytes(pieces[0], pieces[1], twoBytes), 32, 16, anySign)
	case bits == 8:
		low := f.permuteBytes(pieces[0], pieces[1], twoBytes)
		return f.permuteBytes(low, f.permuteBytes(pieces[2], pieces[3], twoBytes), twoHalves)
	}
	low, high := f.inRegister(f.asInteger(pieces[0])), f.inRegister(f.asInteger(pieces[1]))
	result := f.newRegister(c)
	f.op("mov", c.untyped()).write(result).readVector(low, high)
	return result
}

// wholeOf returns the register that has been cut into exactly these pieces, if there is one.
func (f *function) wholeOf(pieces []operand, bits int64) (whole operand, ok bool) {
	reg := f.registers[pieces[0].reg].piece.whole
	for i, o := range pieces {
		if f.registers[o.reg].piece != (piece{whole: reg, index: uint8(i), bits: uint8(bits)}) {
			return operand{}, false
		}
	}
	whole = operand{class: f.registers[reg].class, reg: reg}
	return whole, whole.class.bits() == int64(len(pieces))*bits
}
