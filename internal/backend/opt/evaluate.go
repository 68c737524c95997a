package opt

// This file computes operations on integers of up to 64 bits. As in the IR, a number is kept sign-extended.

import (
	"math/bits"

	"gocc/internal/core/ir"
)

// wrap cuts n to the width of t.
func wrap(n int64, t *ir.Type) int64 {
	unused := max(64-t.Bits, 0)
	return n << unused >> unused
}

// maskOf has a bit for each of an integer's or a pointer's.
func maskOf(t *ir.Type) uint64 {
	if t.IsPointer() {
		return ^uint64(0)
	}
	return lowBits(t.Bits)
}

func lowBits(n int64) uint64 { return 1<<n - 1 }

func unsigned(n int64, t *ir.Type) uint64 { return uint64(n) & maskOf(t) }

func largestSigned(t *ir.Type) int64 { return int64(maskOf(t) >> 1) }

// log2 returns the exponent of n, if as an unsigned integer of type t it is a power of two.
func log2(n int64, t *ir.Type) (exponent int64, isPower bool) {
	u := unsigned(n, t)
	return int64(bits.TrailingZeros64(u)), bits.OnesCount64(u) == 1
}

// evaluate applies an operation on integers of type t. Arguments that it does not have are ignored.
// It refuses a division by zero. A shift by the width or more shifts every bit out.
func evaluate(op ir.Op, t *ir.Type, x, y, z int64) (result int64, ok bool) {
	ux, uy := unsigned(x, t), unsigned(y, t)
	if y == 0 && ir.OpSDiv <= op && op <= ir.OpURem {
		return 0, false
	}
	switch op {
	case ir.OpAdd:
		result = x + y
	case ir.OpSub:
		result = x - y
	case ir.OpMul:
		result = x * y
	case ir.OpSDiv:
		result = x / y
	case ir.OpUDiv:
		result = int64(ux / uy)
	case ir.OpSRem:
		result = x % y
	case ir.OpURem:
		result = int64(ux % uy)
	case ir.OpAnd:
		result = x & y
	case ir.OpOr:
		result = x | y
	case ir.OpXor:
		result = x ^ y
	case ir.OpShl:
		result = x << uy
	case ir.OpLShr:
		result = int64(ux >> uy)
	case ir.OpAShr:
		result = x >> uy
	case ir.OpSMin:
		result = min(x, y)
	case ir.OpSMax:
		result = max(x, y)
	case ir.OpUMin:
		result = int64(min(ux, uy))
	case ir.OpUMax:
		result = int64(max(ux, uy))
	case ir.OpAbs:
		result = max(x, -x)
	case ir.OpCtlz:
		result = t.Bits - int64(bits.Len64(ux))
	case ir.OpCttz:
		result = min(int64(bits.TrailingZeros64(ux)), t.Bits)
	case ir.OpCtpop:
		result = int64(bits.OnesCount64(ux))
	case ir.OpBitReverse:
		result = int64(bits.Reverse64(ux) >> (64 - t.Bits))
	case ir.OpByteSwap:
		result = int64(bits.ReverseBytes64(ux) >> (64 - t.Bits))
	case ir.OpFunnelLeft:
		count := unsigned(z, t) % uint64(t.Bits)
		result = int64(ux<<count | uy>>(uint64(t.Bits)-count))
	case ir.OpFunnelRight:
		count := unsigned(z, t) % uint64(t.Bits)
		result = int64(ux<<(uint64(t.Bits)-count) | uy>>count)
	default:
		return 0, false
	}
	return wrap(result, t), true
}

// holds compares two integers of one type. Sign extension keeps their unsigned order too.
func holds(p ir.Predicate, x, y int64) bool {
	switch p {
	case ir.EQ:
		return x == y
	case ir.SLT:
		return x < y
	case ir.ULT:
		return uint64(x) < uint64(y)
	case ir.SGT, ir.UGT:
		return holds(swapped(p), y, x)
	}
	return !holds(inverse(p), x, y)
}

// inverse returns the predicate that holds just when p does not.
func inverse(p ir.Predicate) ir.Predicate {
	return [...]ir.Predicate{
		ir.EQ: ir.NE, ir.NE: ir.EQ,
		ir.SLT: ir.SGE, ir.SLE: ir.SGT, ir.SGT: ir.SLE, ir.SGE: ir.SLT,
		ir.ULT: ir.UGE, ir.ULE: ir.UGT, ir.UGT: ir.ULE, ir.UGE: ir.ULT,
	}[p]
}

// swapped returns the predicate that says the same of the arguments in the other order.
func swapped(p ir.Predicate) ir.Predicate {
	return [...]ir.Predicate{
		ir.EQ: ir.EQ, ir.NE: ir.NE,
		ir.SLT: ir.SGT, ir.SLE: ir.SGE, ir.SGT: ir.SLT, ir.SGE: ir.SLE,
		ir.ULT: ir.UGT, ir.ULE: ir.UGE, ir.UGT: ir.ULT, ir.UGE: ir.ULE,
	}[p]
}

func isEquality(p ir.Predicate) bool { return p == ir.EQ || p == ir.NE }

func isSigned(p ir.Predicate) bool { return ir.SLT <= p && p <= ir.SGE }

// asSigned returns the signed predicate of the same direction.
func asSigned(p ir.Predicate) ir.Predicate {
	if p >= ir.ULT {
		return p - ir.ULT + ir.SLT
	}
	return p
}

// asUnsigned returns the unsigned predicate of the same direction.
func asUnsigned(p ir.Predicate) ir.Predicate {
	if isSigned(p) {
		return p - ir.SLT + ir.ULT
	}
	return p
}

// sumFits reports whether x+y is a signed integer of type t.
func sumFits(x, y int64, t *ir.Type) bool { return (wrap(x+y, t) < x) == (y < 0) }
