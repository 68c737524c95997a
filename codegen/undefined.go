package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// C++ leaves some operations undefined that have one result on a GPU, and kernels rely on it.
// LLVM would take such an operation as proof that the code around it never runs. This file gives each its result.

// followsNVCC reports whether the optimizer must assume no more than nvcc does, which is less than Clang and hipcc do.
func (g *generator) followsNVCC() bool { return g.Target.Arch == target.NVPTX }

// giveArbitraryValue makes a variable that has no initializer hold some value, where LLVM would let it hold none:
//
//	int first;
//	if (lane == 0) first = atomicAdd(counter, 1);
//	float angle = __shfl_sync(all, sinf(first), 0);
//
// A branch on no value is undefined, as is passing none to a vendor's library, so LLVM would send every lane in.
// Arrays and larger classes may stay in memory, where the store would cost time.
func (f *function) giveArbitraryValue(home address, t *tree.Type) {
	const largestClass = 16
	if !f.Optimize || f.Target.IsHost() || t.IsVolatile() || t.Kind == tree.Array {
		return
	}
	stored := f.Memory(t)
	if t.Kind == tree.Record {
		if dataSize(t) == 0 || dataSize(t) > largestClass {
			return
		}
		stored = f.m.Int(8 * dataSize(t))
	}
	f.b.Store(f.b.Apply(ir.OpFreeze, ir.Undef(stored)), home.ptr, home.align)
}

// mayLeaveUnset reports whether an initializer may leave some of its object without a value.
func mayLeaveUnset(init tree.Expr) bool {
	switch init.(type) {
	case nil, *tree.Uninitialized, *tree.Construct:
		return true
	}
	return false
}

// shift applies << or >>. NVIDIA's GPUs shift every bit out when the count is the width or more, so that
// (1u << 32) - 1 is a full mask. The back end knows the guard, and writes the plain instruction for it.
func (f *function) shift(op ir.Op, v, count *ir.Value, name string) *ir.Value {
	t, width := v.Type, v.Type.IntBits()
	count = f.b.Resize(count, t, false, "sh_prom")
	n, isKnown := count.Int()
	needsGuard := isKnown && (n < 0 || n >= width) || !isKnown && f.Optimize
	if !f.followsNVCC() || !needsGuard {
		return f.b.Apply(op, v, count).Named(name)
	}
	fits := f.b.ICmp(ir.ULT, count, f.splat(t, width)).Named("sh_fits")
	if op == ir.OpAShr {
		return f.b.Apply(op, v, f.b.Select(fits, count, f.splat(t, width-1))).Named(name)
	}
	return f.b.Select(fits, f.b.Apply(op, v, count).Named(name), ir.Zero(t))
}

// divisor keeps a division by 0 defined. A GPU does not trap, so lanes that will not use a quotient compute it anyway,
// and LLVM would delete the path on which their divisor is 0 or unset.
func (f *function) divisor(v *ir.Value) *ir.Value {
	if !f.Optimize || f.Target.IsHost() || v.IsConst() {
		return v
	}
	return f.b.Select(f.isZero(v), f.splat(v.Type, 1), v).Named("divisor")
}

// elementCountFlags are those of the division that turns the bytes between two pointers into elements.
// With nvcc the pointers need not be a whole number of elements apart.
func (g *generator) elementCountFlags() ir.Flags {
	if g.followsNVCC() {
		return 0
	}
	return ir.Exact
}

// floatToInteger converts toward zero. With nvcc a number that is out of range gives the nearest integer of 32 or 64
// bits, of which a narrower type keeps the low ones: (int)INFINITY is INT_MAX, and (unsigned char)300.0f is 44.
func (f *function) floatToInteger(v *ir.Value, to *tree.Type) *ir.Value {
	if f.needsWideHelp(to) {
		return f.floatToWide(v, !to.IsUnsigned())
	}
	op, t := bySign(to.Lane(), ir.OpFPToSI, ir.OpFPToUI), f.Value(to)
	if !f.followsNVCC() || to.IsVector() {
		return f.b.Cast(op, v, t, "conv")
	}
	wide := f.m.Int(int64(max(to.Bits(), 32)))
	switch {
	case f.Optimize && !f.isLLVM14() && (v.Type == ir.F32 || v.Type == ir.F64):
		v = f.b.Intrinsic(f.nvvmConversion(v.Type, to), wide, v)
	case v.IsConst():
		v = f.b.Op(bySign(to, ir.OpFPToSISat, ir.OpFPToUISat), wide, v)
	default:
		// Nothing will fold it, and the instruction saturates.
		v = f.b.Cast(op, v, wide, "conv")
	}
	return f.b.Resize(v, t, false, "conv")
}

// nvvmConversion returns the name of the intrinsic for that instruction, such as nvvm.f2ull.rz.
func (g *generator) nvvmConversion(from *ir.Type, to *tree.Type) string {
	result := bySign(to, "i", "ui")
	if to.Bits() > 32 {
		result = bySign(to, "ll", "ull")
	}
	switch {
	case from == ir.F64:
		return "nvvm.d2" + result + ".rz"
	case g.FlushDenormals:
		return "nvvm.f2" + result + ".rz.ftz"
	}
	return "nvvm.f2" + result + ".rz"
}

// isTrue tests the byte of a bool. With nvcc any but 0 is true, as after cudaMemset(flags, 0xfe, n).
func (f *function) isTrue(stored *ir.Value) *ir.Value {
	if !f.followsNVCC() {
		return f.b.Cast(ir.OpTrunc, stored, ir.I1, "loadedv")
	}
	return f.isNonZero(stored).Named("loadedv")
}

// mustEnd reports whether the optimizer may delete a loop that has a condition and no effects. nvcc keeps it.
func (f *function) mustEnd() bool {
	return f.key.f.Flags&tree.MustProgress != 0 && !f.followsNVCC()
}
