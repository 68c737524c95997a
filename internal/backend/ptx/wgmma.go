package ptx

// This file reads wgmma, by which four warps multiply matrices that lie in shared memory.

import (
	"slices"

	"gocc/internal/core/ir"
)

var wgmmaRows = []row{
	{"wgmma.mma_async", types{floatSums, f16, f16}, multiplyInGroup},
	{"wgmma.mma_async", types{f32, bf16, bf16}, multiplyInGroup},
	{"wgmma.mma_async", types{f32, tf32, tf32}, multiplyInGroup},
	{"wgmma.mma_async", types{floatSums, fp8Factors, fp8Factors}, multiplyInGroup},
	{"wgmma.mma_async", types{s32, byteFactors, byteFactors}, multiplyInGroup},
	{"wgmma.mma_async", types{s32, b1, b1}, multiplyInGroup},
	{"wgmma.fence", nil, func(in *instruction) { in.controlGroup("fence") }},
	{"wgmma.commit_group", nil, func(in *instruction) { in.controlGroup("commit_group") }},
	{"wgmma.wait_group", nil, awaitGroup},
}

func (in *instruction) controlGroup(action string, args ...*ir.Value) {
	in.byWholeWarp()
	in.native("nvvm.wgmma."+action+".sync.aligned", ir.Void, args...)
}

func awaitGroup(in *instruction) { in.controlGroup("wait_group", ir.ConstInt(ir.I64, in.immediate(0))) }

// groupShape takes a shape with so many elements in a row of the left factor.
func (in *instruction) groupShape(k int64) shape {
	for _, word := range in.unread {
		if s := shapeNamed(word); s.m == 64 && s.k == k && s.n >= 8 && s.n <= 256 && s.n%8 == 0 {
			in.has(word)
			return s
		}
	}
	in.refuseWhole()
	return shape{}
}

// nextIsSet returns whether the next operand, a constant, is not the default but the other one that it may be.
func (in *instruction) nextIsSet(ifNot, ifSet int64) bool {
	return in.immediateAmong(in.operandsRead, ifNot, ifSet) == ifSet
}

// multiplyInGroup gives the runtime the members of its GroupOperands, and then the form of the product.
func multiplyInGroup(in *instruction) {
	const rowsOfWarp, bitsInRow = 16, 256
	in.byWholeWarp()
	result, factor := in.types[0], in.types[1]
	isSparse := factor != b1 && in.has("sp")
	k := bitsInRow / factor.bits()
	if isSparse {
		k *= 2
	}
	s := in.groupShape(k)
	if factor == b1 && in.isXor() {
		in.refuseWhole()
	}
	saturates := result == s32 && in.has("satfinite")

	leftDescriptor := ir.Zero(ir.I64)
	leftRegisters := in.padded(nil, 4)
	isLeftInRegisters := len(in.elements(in.operand(1))) > 1
	if isLeftInRegisters {
		leftRegisters = in.fragment(1, fragment{b32, 4})
	} else {
		leftDescriptor = in.source(1, b64)
	}
	rightDescriptor := in.source(2, b64)
	metadata, selector := i32(0), dense()
	if isSparse {
		metadata = in.source(3, b32)
		selector = in.sparseSelector(4, k, factor.bits())
	}
	adds := in.resize(in.source(in.operandsRead, pred), 32, false)

	var isNegated, isLeftTransposed, isRightTransposed bool
	if result != s32 {
		isLeftNegated := in.nextIsSet(1, -1)
		isNegated = isLeftNegated != in.nextIsSet(1, -1)
	}
	if factor.in(f16 | bf16) {
		isLeftTransposed = !isLeftInRegisters && in.nextIsSet(0, 1)
		isRightTransposed = in.nextIsSet(0, 1)
	}

	sums := fragmentOf(result, rowsOfWarp*s.n)
	args := slices.Concat([]*ir.Value{leftDescriptor, rightDescriptor, metadata, adds}, leftRegisters)
	args = append(args, in.fragment(0, sums)...)
	args = append(args, i32(s.n), i32(k), selector)
	for _, t := range in.types {
		args = append(args, MatrixElement(t.String()))
	}
	for _, flag := range []bool{isLeftInRegisters, isLeftTransposed, isRightTransposed, isNegated, saturates} {
		args = append(args, ir.ConstBool(flag))
	}
	in.setFragment(sums, "ptx.wgmma", args...)
}
