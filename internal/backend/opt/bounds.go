package opt

// This file works out for "fold" what is known of each integer and pointer: which bits are clear, and how large it can
// be. It all starts from constants, masks and the hardware's limits, such as that threadIdx.x is below 1,024.
//
// That removes masks and tests, makes divisions unsigned, proves that sums do not wrap, and finds alignments.

import (
	"math/bits"

	"gocc/internal/core/ir"
)

// bounds are about a value as an unsigned number. The zero bounds say nothing.
type bounds struct {
	zeros uint64 // the bits that are clear
	limit uint64 // a number above the value, or 0 for 2⁶⁴
}

func atMost(n uint64) bounds { return bounds{zeros: ^lowBits(int64(bits.Len64(n))), limit: n + 1} }

// ones returns the bits that may be set in a value of type t.
func (b bounds) ones(t *ir.Type) uint64 { return ^b.zeros & maskOf(t) }

func (b bounds) max(t *ir.Type) uint64 { return min(b.limit-1, b.ones(t)) }

func (b bounds) lowZeros() int64 { return int64(bits.TrailingZeros64(^b.zeros)) }

func (b bounds) withLowZeros(n int64) bounds { return bounds{b.zeros | lowBits(n), b.limit} }

// either returns what holds of a value that has the bounds b or the other ones.
func (b bounds) either(other bounds) bounds {
	return bounds{b.zeros & other.zeros, max(b.limit-1, other.limit-1) + 1}
}

func (f *folder) boundsOf(v *ir.Value) bounds {
	if !v.IsConst() {
		return entry(f.bounds, v)
	}
	switch v.Op {
	case ir.OpAddr:
		if g := v.Symbol().Global; g != nil && g.Align != 0 {
			return bounds{zeros: uint64(g.Align - 1)}
		}
	case ir.OpSpaceCast, ir.OpIndex:
		return f.inferBounds(v)
	case ir.OpConst:
		if isNumber(v.Type) {
			n := unsigned(v.AuxInt, v.Type)
			return bounds{^n, n + 1}
		}
	}
	return bounds{}
}

func (f *folder) maxOf(v *ir.Value) uint64  { return f.boundsOf(v).max(v.Type) }
func (f *folder) onesOf(v *ir.Value) uint64 { return f.boundsOf(v).ones(v.Type) }

func (f *folder) isNonNegative(v *ir.Value) bool {
	return isNumber(v.Type) && f.maxOf(v) <= uint64(largestSigned(v.Type))
}

// inferBounds also gives v the flags that its arguments' bounds prove.
func (f *folder) inferBounds(v *ir.Value) bounds {
	t := v.Type
	if t.IsPointer() {
		return f.alignmentBounds(v)
	}
	if !isNumber(t) {
		return bounds{}
	}
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		return f.arithmeticBounds(v)
	case ir.OpAnd:
		x, y := f.boundsOf(v.Args[0]), f.boundsOf(v.Args[1])
		return bounds{x.zeros | y.zeros, min(x.max(t), y.max(t)) + 1}
	case ir.OpOr, ir.OpXor:
		return bounds{zeros: f.boundsOf(v.Args[0]).zeros & f.boundsOf(v.Args[1]).zeros}
	case ir.OpLShr:
		n, isKnown := v.Args[1].Int()
		if !isKnown || n < 0 {
			return atMost(f.maxOf(v.Args[0]))
		}
		return bounds{^(f.onesOf(v.Args[0]) >> n), f.maxOf(v.Args[0])>>n + 1}
	case ir.OpUDiv:
		// PTX does not say what a division by 0 gives, so any number will do.
		divisor, _ := v.Args[1].Int()
		return atMost(f.maxOf(v.Args[0]) / max(unsigned(divisor, t), 1))
	case ir.OpURem:
		return atMost(min(f.maxOf(v.Args[0]), f.maxOf(v.Args[1])-1))
	case ir.OpUMin:
		return atMost(min(f.maxOf(v.Args[0]), f.maxOf(v.Args[1])))
	case ir.OpSMax:
		if f.isNonNegative(v.Args[0]) != f.isNonNegative(v.Args[1]) {
			return atMost(uint64(largestSigned(t)))
		}
		return f.boundsOf(v.Args[0]).either(f.boundsOf(v.Args[1]))
	case ir.OpSMin:
		if f.isNonNegative(v.Args[0]) && f.isNonNegative(v.Args[1]) {
			return atMost(min(f.maxOf(v.Args[0]), f.maxOf(v.Args[1])))
		}
	case ir.OpUMax:
		return f.boundsOf(v.Args[0]).either(f.boundsOf(v.Args[1]))
	case ir.OpSelect:
		return f.boundsOf(v.Args[1]).either(f.boundsOf(v.Args[2]))
	case ir.OpCtlz, ir.OpCttz, ir.OpCtpop:
		return atMost(uint64(t.Bits))
	case ir.OpZExt:
		return bounds{^f.onesOf(v.Args[0]), f.maxOf(v.Args[0]) + 1}
	case ir.OpSExt:
		return bounds{zeros: f.boundsOf(v.Args[0]).zeros & maskOf(v.Args[0].Type) &^ (1 << (v.Args[0].Type.Bits - 1))}
	case ir.OpTrunc, ir.OpPtrToInt:
		return f.boundsOf(v.Args[0])
	case ir.OpThreadID, ir.OpBlockID, ir.OpBlockDim, ir.OpGridDim, ir.OpLaneID:
		return f.hardwareBounds(v)
	}
	return bounds{}
}

func (f *folder) arithmeticBounds(v *ir.Value) bounds {
	t := v.Type
	x, y := f.boundsOf(v.Args[0]), f.boundsOf(v.Args[1])
	lowZeros := min(x.lowZeros(), y.lowZeros())
	var most, excess uint64
	switch v.Op {
	case ir.OpAdd:
		most, excess = bits.Add64(x.max(t), y.max(t), 0)
	case ir.OpSub:
		excess = 1
		if n, isKnown := v.Args[0].Int(); isKnown && unsigned(n, t) >= y.max(t) {
			most, excess = unsigned(n, t), 0
		}
	case ir.OpMul:
		excess, most = bits.Mul64(x.max(t), y.max(t))
		lowZeros = x.lowZeros() + y.lowZeros()
	case ir.OpShl:
		n, isKnown := v.Args[1].Int()
		if !isKnown || n < 0 || n >= t.Bits {
			return bounds{}.withLowZeros(x.lowZeros())
		}
		excess, most = bits.Mul64(x.max(t), 1<<n)
		lowZeros = n
	}

	var result bounds
	areNonNegative := f.isNonNegative(v.Args[0]) && f.isNonNegative(v.Args[1])
	switch {
	case excess == 0 && most <= uint64(largestSigned(t)):
		v.Flags |= ir.NoUnsignedWrap | ir.NoSignedWrap
		result = atMost(most)
	case v.Has(ir.NoSignedWrap) && areNonNegative && v.Op != ir.OpSub:
		v.Flags |= ir.NoUnsignedWrap
		result = atMost(uint64(largestSigned(t)))
	case excess == 0 && most <= maskOf(t):
		v.Flags |= ir.NoUnsignedWrap
		result = atMost(most)
	case areNonNegative && v.Op == ir.OpSub:
		v.Flags |= ir.NoSignedWrap
	case v.Op == ir.OpAdd && f.isNonNegative(v.Args[0]) && v.Args[1].Op == ir.OpConst && v.Args[1].AuxInt < 0:
		v.Flags |= ir.NoSignedWrap
	}
	if v.Op == ir.OpShl {
		result.zeros |= x.zeros << lowZeros
	}
	return result.withLowZeros(lowZeros)
}

// alignmentBounds knows only the low bits of a pointer.
func (f *folder) alignmentBounds(v *ir.Value) bounds {
	switch v.Op {
	case ir.OpAlloca:
		return bounds{zeros: uint64(v.AuxInt - 1)}
	case ir.OpSpaceCast:
		return f.boundsOf(v.Args[0])
	case ir.OpIndex:
		moved := f.boundsOf(v.Args[1]).lowZeros() + int64(bits.TrailingZeros64(uint64(strideOf(f.Module, v))))
		return bounds{}.withLowZeros(min(f.boundsOf(v.Args[0]).lowZeros(), moved))
	}
	return bounds{}
}

func (f *folder) hardwareBounds(v *ir.Value) bounds {
	if !f.forPTX {
		return bounds{}
	}
	threads := [...]uint64{ir.X: 1024, ir.Y: 1024, ir.Z: 64}[v.AuxInt]
	if f.Launch.MaxThreads > 0 {
		threads = min(threads, uint64(f.Launch.MaxThreads))
	}
	blocks := [...]uint64{ir.X: 1<<31 - 1, ir.Y: 1<<16 - 1, ir.Z: 1<<16 - 1}[v.AuxInt]
	switch v.Op {
	case ir.OpThreadID:
		return atMost(threads - 1)
	case ir.OpBlockDim:
		return atMost(threads)
	case ir.OpBlockID:
		return atMost(blocks - 1)
	case ir.OpGridDim:
		return atMost(blocks)
	}
	return atMost(uint64(f.Module.Target.WarpSize() - 1))
}

// boundsOfPhi knows one kind of argument that the walk has not seen yet: the phi plus a step that it has seen.
func (f *folder) boundsOfPhi(phi *ir.Value) bounds {
	if !isNumber(phi.Type) && !phi.Type.IsPointer() {
		return bounds{}
	}
	result := atMost(0)
	for i, from := range phi.Edges() {
		arg := phi.Args[i]
		switch {
		case !f.mayTake(from, f.block):
		case f.states[from.ID] == reached || arg.IsConst():
			result = result.either(f.boundsOf(arg))
		default:
			result = result.either(f.boundsOfNext(phi, arg))
		}
	}
	return result
}

// boundsOfNext returns bounds that a round of a loop keeps, if the phi had them before.
func (f *folder) boundsOfNext(phi, next *ir.Value) bounds {
	if len(next.Args) != 2 || next.Args[0] != phi {
		return bounds{}
	}
	step := f.resolve(next.Args[1])
	switch next.Op {
	case ir.OpAdd:
		var kept bounds
		if next.Has(ir.NoSignedWrap) && f.isNonNegative(step) {
			kept = atMost(uint64(largestSigned(phi.Type)))
		}
		return kept.withLowZeros(f.boundsOf(step).lowZeros())
	case ir.OpLShr, ir.OpUDiv:
		return bounds{limit: 1}
	case ir.OpAShr, ir.OpSDiv:
		if f.isNonNegative(step) {
			return bounds{zeros: 1 << (phi.Type.Bits - 1)}
		}
	case ir.OpIndex:
		moved := f.boundsOf(step).lowZeros() + int64(bits.TrailingZeros64(uint64(strideOf(f.Module, next))))
		return bounds{}.withLowZeros(moved)
	}
	return bounds{}
}
