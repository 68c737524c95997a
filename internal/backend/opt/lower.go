package opt

// The pass "lower" comes last, and picks the forms that the GPU has instructions for. They would hide from "fold" what
// they compute, so it does not make them itself.
//
//	a*b + c                      fma, if both allow contraction
//	x << n | y >> (32 - n)       a funnel shift

import "gocc/internal/core/ir"

func lower(f *function) bool {
	foldWith(f, lowerInstruction)
	return true
}

func lowerInstruction(f *folder, v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpFAdd, ir.OpFSub:
		return f.fuse(v)
	case ir.OpOr, ir.OpXor, ir.OpAdd:
		return f.funnel(v)
	case ir.OpIntrinsic:
		if intrinsicName(v) == "is.constant.{0}" {
			return ir.ConstBool(false)
		}
	case ir.OpAssumeAligned:
		return removed
	}
	return nil
}

// fuse prefers the product on the left, as nvcc does, so that a*b + c*d is rounded alike.
func (f *folder) fuse(sum *ir.Value) *ir.Value {
	if !sum.Has(ir.Contract) || sum.Has(ir.Strict) || sum.Type != ir.F32 && sum.Type != ir.F64 {
		return nil
	}
	negated := func(x *ir.Value, isNegated bool) *ir.Value {
		if isNegated {
			return f.apply(ir.OpFNeg, 0, x)
		}
		return x
	}
	for i, term := range sum.Args {
		isSubtracted := sum.Op == ir.OpFSub && i == 1
		if term.Op == ir.OpFNeg {
			term = term.Args[0]
			isSubtracted = !isSubtracted
		}
		if term.Op == ir.OpFMul && term.Has(ir.Contract) && !term.Has(ir.Strict) {
			rest := negated(sum.Args[1-i], sum.Op == ir.OpFSub && i == 0)
			return f.apply(ir.OpFMA, sum.Flags, negated(term.Args[0], isSubtracted), term.Args[1], rest)
		}
	}
	return nil
}

func (f *folder) funnel(v *ir.Value) *ir.Value {
	if v.Type != ir.I32 && v.Type != ir.I64 {
		return nil
	}
	for i, arg := range v.Args {
		high, n, isLeft := byConstant(arg, ir.OpShl)
		low, isRight := withConstant(v.Args[1-i], ir.OpLShr, v.Type.Bits-n)
		if isLeft && isRight && (v.Type == ir.I32 || high == low) {
			return f.apply(ir.OpFunnelLeft, 0, high, low, f.constant(v.Type, n))
		}
	}
	return nil
}
