package opt

// This file has the rules of "fold" for the few intrinsics whose constant results steer loops and branches.

import (
	"math/bits"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

func intrinsicName(v *ir.Value) string { return v.Aux.(*ir.Intrinsic).Name }

func (f *folder) simplifyIntrinsic(v *ir.Value) *ir.Value {
	switch intrinsicName(v) {
	case restriction:
		// The object is known, which says more.
		if root := rootOf(v.Args[0]); root.IsConst() || root.Op == ir.OpAlloca {
			return v.Args[0]
		}
	case "is.constant.{0}":
		if v.Args[0].Op == ir.OpConst {
			return ir.ConstBool(true)
		}
	case "nvvm.f2i.rz", "nvvm.f2i.rz.ftz", "nvvm.f2ll.rz", "nvvm.f2ll.rz.ftz", "nvvm.d2i.rz", "nvvm.d2ll.rz":
		return f.truncateConstant(v.Args[0], v.Type, true)
	case "nvvm.f2ui.rz", "nvvm.f2ui.rz.ftz", "nvvm.f2ull.rz", "nvvm.f2ull.rz.ftz", "nvvm.d2ui.rz", "nvvm.d2ull.rz":
		return f.truncateConstant(v.Args[0], v.Type, false)
	case "nvvm.mulhi.ui", "nvvm.mulhi.ull":
		x, isKnown := v.Args[0].Int()
		y, isOtherKnown := v.Args[1].Int()
		if isKnown && isOtherKnown {
			high, _ := bits.Mul64(uint64(x)<<(64-v.Type.Bits), unsigned(y, v.Type))
			return f.constant(v.Type, int64(high))
		}
	case "nvvm.prmt":
		return f.permuteBytes(v.Args[0], v.Args[1], v.Args[2])
	case "nvvm.isspacep.global":
		return isInSpace(v.Args[0], target.Global)
	case "nvvm.isspacep.shared":
		return isInSpace(v.Args[0], target.Shared)
	case "nvvm.isspacep.local":
		return isInSpace(v.Args[0], target.Private)
	}
	return nil
}

// permuteBytes computes PTX's prmt on constants.
func (f *folder) permuteBytes(low, high, selector *ir.Value) *ir.Value {
	if low.Op != ir.OpConst || high.Op != ir.OpConst || selector.Op != ir.OpConst {
		return nil
	}
	source := unsigned(high.AuxInt, ir.I32)<<32 | unsigned(low.AuxInt, ir.I32)
	var result int64
	for i := range 4 {
		nibble := selector.AuxInt >> (4 * i)
		picked := int8(source >> (8 * (nibble & 7)))
		if nibble&8 != 0 {
			picked >>= 7 // its sign
		}
		result |= int64(uint8(picked)) << (8 * i)
	}
	return f.constant(ir.I32, result)
}

// isInSpace returns whether a pointer leads into a space, or nil if that is not known.
func isInSpace(pointer *ir.Value, space target.Space) *ir.Value {
	root := rootOf(pointer)
	switch {
	case root.Op == ir.OpAlloca:
		return ir.ConstBool(space == target.Private)
	case root.Op == ir.OpAddr && (root.Type.Space == target.Shared || root.Type.Space == target.Global):
		return ir.ConstBool(space == root.Type.Space)
	}
	return nil
}
