package emit

import "gocc/internal/core/ir"

// This file recognizes the few runs of operations that are one instruction, and that ptxas would leave as they are.

func (f *function) idiom(v *ir.Value) (result operand, ok bool) {
	switch v.Op {
	case ir.OpSelect:
		if isGuardedShift(v) {
			return f.operand(v.Args[1]), true
		}
		if count := guardedCount(v); count != nil {
			return f.operand(count), true
		}
	case ir.OpOr, ir.OpTrunc:
		return f.asHalves(v)
	case ir.OpAnd, ir.OpZExt, ir.OpSExt:
		return f.asByte(v)
	}
	return result, false
}

// isGuardedShift recognizes n < 32 ? x << n : 0, which is what the shift's instruction does by itself.
func isGuardedShift(v *ir.Value) bool {
	guard, shift := v.Args[0], v.Args[1]
	otherwise, isNumber := v.Args[2].Int()
	isShift := (shift.Op == ir.OpShl || shift.Op == ir.OpLShr) && (v.Type == ir.I32 || v.Type == ir.I64)
	if !isShift || !isNumber || otherwise != 0 || guard.Op != ir.OpICmp || ir.Predicate(guard.AuxInt) != ir.ULT {
		return false
	}
	limit, _ := guard.Args[1].Int()
	count := shift.Args[1]
	isExtended := (count.Op == ir.OpZExt || count.Op == ir.OpSExt) && count.Args[0].Type == ir.I32
	if isExtended && guard.Args[0] == count.Args[0] {
		return limit == v.Type.Bits
	}
	// The instruction sees only 32 bits of the count.
	return limit == v.Type.Bits && guard.Args[0] == count && (isExtended || v.Type == ir.I32)
}

// guardedCount recognizes x ? clz(x) : 32, and returns the count, whose instruction gives that for 0 by itself.
func guardedCount(v *ir.Value) *ir.Value {
	guard, count, ofZero := v.Args[0], v.Args[1], v.Args[2]
	if guard.Op != ir.OpICmp || ir.Predicate(guard.AuxInt) > ir.NE || !isNumber(guard.Args[1], 0) {
		return nil
	}
	if ir.Predicate(guard.AuxInt) == ir.EQ {
		count, ofZero = ofZero, count
	}
	wide := count
	if count.Op == ir.OpTrunc {
		wide = count.Args[0]
	}
	if wide.Op != ir.OpCtlz || wide.Type.IsVector() || !isNumber(ofZero, wide.Type.Bits) {
		return nil
	}
	counted := wide.Args[0]
	if counted == guard.Args[0] || counted.Op == ir.OpBitReverse && counted.Args[0] == guard.Args[0] {
		return count
	}
	return nil
}

func isNumber(v *ir.Value, n int64) bool {
	value, isKnown := v.Int()
	return isKnown && value == n
}

// asByte recognizes the extension of one of a word's middle bytes, for which prmt needs no shift.
func (f *function) asByte(v *ir.Value) (result operand, ok bool) {
	shift := v.Args[0]
	switch {
	case v.Type != ir.I32:
		return result, false
	case v.Op == ir.OpAnd && isNumber(v.Args[1], 0xff):
	case v.Op != ir.OpAnd && shift.Op == ir.OpTrunc && shift.Type == ir.I8:
		shift = shift.Args[0]
	default:
		return result, false
	}
	isShift := (shift.Op == ir.OpLShr || shift.Op == ir.OpAShr) && shift.Type == ir.I32
	if !isShift || !isNumber(shift.Args[1], 8) && !isNumber(shift.Args[1], 16) {
		return result, false
	}
	const threeZeros, threeSigns = 0x4440, 0x8880
	index := shift.Args[1].AuxInt / 8
	digits := threeZeros + index
	if v.Op == ir.OpSExt {
		digits = threeSigns + 0x1111*index
	}
	return f.permuteBytes(f.operand(shift.Args[0]), immediate(b32, 0), digits), true
}

// asHalves recognizes the shifts by which a word is cut in two or made of two, which is how a pair of halves in a class
// comes out of memory. For a mov with braces, ptxas uses the instructions that address half a register.
func (f *function) asHalves(v *ir.Value) (result operand, ok bool) {
	shifted := func(x *ir.Value, op ir.Op) *ir.Value {
		if x.Op == op && x.Args[1].Op == ir.OpConst && 2*x.Args[1].AuxInt == x.Type.Bits {
			return x.Args[0]
		}
		return nil
	}
	isHalfOf := func(half, whole *ir.Type) bool {
		return half == ir.I16 && whole == ir.I32 || half == ir.I32 && whole == ir.I64
	}
	if v.Op == ir.OpTrunc {
		whole, index := v.Args[0], 0
		if upper := shifted(whole, ir.OpLShr); upper != nil {
			whole, index = upper, 1
		}
		if v.Type != ir.I16 || whole.Type != ir.I32 {
			return result, false
		}
		return f.split(f.operand(whole), 16)[index], true
	}
	isExtended := func(x *ir.Value) bool { return x != nil && x.Op == ir.OpZExt && isHalfOf(x.Args[0].Type, x.Type) }
	for i, low := range v.Args {
		if high := shifted(v.Args[1-i], ir.OpShl); isExtended(low) && isExtended(high) {
			return f.joinHalves(f.operand(low.Args[0]), f.operand(high.Args[0])), true
		}
	}
	return result, false
}
