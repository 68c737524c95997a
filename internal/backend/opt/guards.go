package opt

// The pass "guards" removes what codegen has put around shifts and divisions to keep LLVM from assuming too much.
// PTX's instructions do by themselves what the guards say. It runs first, while they still have their form:
//
//	select (icmp.ult n, 32), (shl x, n), 0     becomes  shl x, n
//	ashr x, (select (icmp.ult n, 32), n, 31)   becomes  ashr x, n
//	udiv x, (select (icmp.eq d, 0), 1, d)      becomes  udiv x, d

import "gocc/internal/core/ir"

func removeGuards(f *function) bool {
	for v := range f.Values() {
		switch v.Op {
		case ir.OpSelect:
			shift := v.Args[1]
			isShift := shift.Op == ir.OpShl || shift.Op == ir.OpLShr
			if isShift && testsCount(v.Args[0], shift.Args[1]) && isInt(v.Args[2], 0) {
				v.Args[0] = ir.ConstBool(true)
			}
		case ir.OpAShr:
			count := v.Args[1]
			if count.Op == ir.OpSelect && testsCount(count.Args[0], count.Args[1]) &&
				isInt(count.Args[2], v.Type.Bits-1) {
				v.Args[1] = count.Args[1]
			}
		case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
			divisor := v.Args[1]
			if divisor.Op == ir.OpSelect && isInt(divisor.Args[1], 1) && testsZero(divisor.Args[0], divisor.Args[2]) {
				v.Args[1] = divisor.Args[2]
			}
		}
	}
	return false
}

// testsCount reports whether test asks if a count is below its width, which is one that PTX's shifts have.
func testsCount(test, count *ir.Value) bool {
	hasInstruction := count.Type == ir.I32 || count.Type == ir.I64
	return hasInstruction && isCompare(test, ir.ULT) && test.Args[0] == count && isInt(test.Args[1], count.Type.Bits)
}

// testsZero reports whether test compares x itself with 0. Where the program does that, it loads x twice.
func testsZero(test, x *ir.Value) bool {
	return isCompare(test, ir.EQ) && test.Args[0] == x && isInt(test.Args[1], 0)
}
