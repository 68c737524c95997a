package emit

import (
	"math/big"
	"slices"

	"gocc/internal/core/ir"
)

// This file selects the arithmetic of integers that take several words of 64 bits.

var zeroWord = immediate(b64, 0)

func (f *function) wideConstant(v *ir.Value) []operand {
	words := f.take(countOperands(v.Type))
	rest := v.Unsigned()
	for range cap(words) {
		low := new(big.Int).And(rest, new(big.Int).SetUint64(1<<64-1))
		words = append(words, immediate(b64, int64(low.Uint64())))
		rest.Rsh(rest, 64)
	}
	return words
}

func (f *function) wide(v *ir.Value, bits int64, x, y []operand) []operand {
	switch v.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		result := f.take(len(x))
		for i := range x {
			result = append(result, f.logic(v.Op, x[i], y[i]).extendedBy(anySign))
		}
		return result
	case ir.OpAdd, ir.OpSub:
		return f.withCarry(v.Op.String(), x, y)
	case ir.OpMul:
		return f.wideProduct(x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return f.wideShift(v.Op, bits, x, f.resize(y[0], 64, 32, unsigned))
	case ir.OpICmp:
		return f.list(f.wideCompare(ir.Predicate(v.AuxInt), bits, x, y))
	}
	f.refuse("PTX has no operation '%s' for %d bits", v.Opcode(), bits)
	return nil
}

// extendTop fills the last word above an integer of some width.
func (f *function) extendTop(x []operand, bits int64, s sign) []operand {
	if bits%64 == 0 {
		return x
	}
	x = f.list(x...)
	top := x[len(x)-1]
	used := bits % 64
	if s == signed && !top.isNumber() {
		top = f.op("bfe.s64").gives(b64, top, immediate(b32, 0), immediate(b32, used))
	} else {
		top = f.extend(top.extendedBy(anySign), used, s)
	}
	x[len(x)-1] = top.extendedBy(anySign)
	return x
}

// resizeWords converts between integers of any widths.
func (f *function) resizeWords(x []operand, from, to int64, s sign) []operand {
	switch {
	case to <= 64:
		return f.list(f.resize(x[0], min(from, 64), to, s))
	case to <= from:
		return x[:(to+63)/64]
	}
	words := f.take(int(to+63) / 64)
	if from <= 64 {
		words = append(words, f.resize(x[0], from, 64, s))
	} else {
		words = append(words, f.extendTop(x, from, s)...)
	}
	filler := f.wordAbove(words, s)
	for len(words) < cap(words) {
		words = append(words, filler)
	}
	return words
}

// wordAbove returns the word that would extend some others.
func (f *function) wordAbove(words []operand, s sign) operand {
	if s == signed {
		return f.shift(ir.OpAShr, 64, words[len(words)-1], immediate(b32, 63)).extendedBy(anySign)
	}
	return zeroWord
}

// withCarry adds or subtracts. The steps are one instruction here, since no register shows that each needs the last.
func (f *function) withCarry(name string, x, y []operand) []operand {
	result := f.newRegisters(b64, len(x))
	f.verbatim()
	for i := range x {
		f.separator = " "
		f.say("\t", name, when(i > 0, "c"), when(i < len(x)-1, ".cc"), ".s64")
		f.write(result[i]).read(x[i], y[i]).say(";\n")
	}
	return result
}

// wideProduct multiplies as in school, and leaves out the words that are known to be 0.
func (f *function) wideProduct(x, y []operand) []operand {
	n := len(x)
	total := f.list(slices.Repeat([]operand{zeroWord}, n)...)
	isFirst := true
	for i := range n {
		for j := range n - i {
			if x[i].is(0) || y[j].is(0) {
				continue
			}
			at := i + j
			if at == n-1 {
				total[at] = f.op("mad.lo.s64").gives(b64, x[i], y[j], total[at])
				isFirst = false
				continue
			}
			term := slices.Repeat([]operand{zeroWord}, n-at)
			term[0] = f.op("mul.lo.s64").gives(b64, x[i], y[j])
			term[1] = f.op("mul.hi.u64").gives(b64, x[i], y[j])
			if !isFirst {
				term = f.withCarry("add", total[at:], term)
			}
			copy(total[at:], term)
			isFirst = false
		}
	}
	return total
}

// wideShift moves whole words first, and then the bits that are left of the count.
func (f *function) wideShift(op ir.Op, bits int64, x []operand, count operand) []operand {
	// A shift to the left is the mirror image of one to the right.
	along, against := ir.OpLShr, ir.OpShl
	filler := zeroWord
	if op == ir.OpShl {
		along, against = against, along
		x = f.list(x...)
		slices.Reverse(x)
	} else {
		s := signedIf(op == ir.OpAShr)
		x = f.extendTop(x, bits, s)
		filler = f.wordAbove(x, s)
	}
	wordAt := func(i int) operand {
		if i < len(x) {
			return x[i]
		}
		return filler
	}
	bitsOfCount := func(mask int64) operand {
		if count.isNumber() {
			return immediate(b32, count.number&mask)
		}
		return f.logic(ir.OpAnd, count, immediate(b32, mask))
	}
	for step := 1; step < len(x); step *= 2 {
		moves := bitsOfCount(int64(64 * step))
		if moves.isNumber() {
			moves = immediate(pred, min(moves.number, 1))
		} else {
			moves = f.compare(ir.NE, 32, moves, immediate(b32, 0))
		}
		moved := f.take(len(x))
		for i := range x {
			moved = append(moved, f.choose(moves, wordAt(i+step), x[i]))
		}
		x = moved
	}

	result := x
	if rest := bitsOfCount(63); !rest.is(0) {
		opposite := immediate(b32, 64-rest.number)
		if !rest.isNumber() {
			opposite = f.op("sub.s32").gives(b32, immediate(b32, 64), rest)
		}
		result = f.take(len(x))
		for i := range x {
			word := f.logic(ir.OpOr, f.shift(along, 64, x[i], rest), f.shift(against, 64, wordAt(i+1), opposite))
			result = append(result, word.extendedBy(anySign))
		}
	}
	if op == ir.OpShl {
		slices.Reverse(result)
	}
	return result
}

// wideCompare lets each word decide unless it is equal, from the lowest up. Only the last has a sign.
func (f *function) wideCompare(p ir.Predicate, bits int64, x, y []operand) operand {
	x, y = f.extendTop(x, bits, signOf(p)), f.extendTop(y, bits, signOf(p))
	if p <= ir.NE {
		differences := zeroWord
		for i := range x {
			differences = f.logic(ir.OpOr, differences, f.logic(ir.OpXor, x[i], y[i]))
		}
		return f.compare(p, 64, differences, zeroWord)
	}
	withoutSign := p
	if signOf(p) == signed {
		withoutSign += ir.ULT - ir.SLT
	}
	holds := f.compare(withoutSign, 64, x[0], y[0])
	for i := 1; i < len(x); i++ {
		question := withoutSign
		if i == len(x)-1 {
			question = p
		}
		holds = f.choose(f.compare(ir.EQ, 64, x[i], y[i]), holds, f.compare(question, 64, x[i], y[i]))
	}
	return holds
}
