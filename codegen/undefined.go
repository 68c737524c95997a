package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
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
	f.b.Store(f.b.Freeze(llvm.Undef(stored)), home.ptr, home.align, false)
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
func (f *function) shift(op token.Kind, opcode string, v, count llvm.Value) llvm.Value {
	t, name := v.Type(), operators[op][0]
	count = f.b.Resize(count, t, false, "sh_prom")
	lane, _ := llvm.Lanes(t)
	width := llvm.Width(lane)
	known, isKnown := count.(*llvm.Integer)
	isInRange := isKnown && known.N >= 0 && known.N < width
	if !f.followsNVCC() || isInRange || !isKnown && !f.Optimize {
		return f.b.Binary(opcode, v, count, name)
	}
	fits := f.b.Compare("icmp ult", count, f.constantOf(t, width), "sh_fits")
	if opcode == "ashr" {
		return f.b.Binary(opcode, v, f.b.Select(fits, count, f.constantOf(t, width-1), ""), name)
	}
	return f.b.Select(fits, f.b.Binary(opcode, v, count, name), llvm.Zero(t), "")
}

// divisor keeps a division by 0 defined. A GPU does not trap, so lanes that will not use a quotient compute it anyway,
// and LLVM would delete the path on which their divisor is 0 or unset.
func (f *function) divisor(v llvm.Value) llvm.Value {
	if !f.Optimize || f.Target.IsHost() || llvm.IsConstant(v) {
		return v
	}
	return f.b.Select(f.isZero(v), f.constantOf(v.Type(), 1), v, "divisor")
}

// elementCountDivision is the opcode that turns the bytes between two pointers into elements.
// With nvcc the pointers need not be a whole number of elements apart.
func (g *generator) elementCountDivision() string {
	if g.followsNVCC() {
		return "sdiv"
	}
	return "sdiv exact"
}

// floatToInteger converts toward zero. With nvcc a number that is out of range gives the nearest integer of 32 or 64
// bits, of which a narrower type keeps the low ones: (int)INFINITY is INT_MAX, and (unsigned char)300.0f is 44.
func (f *function) floatToInteger(v llvm.Value, to *tree.Type) llvm.Value {
	opcode, t := bySign(to.Lane(), "fptosi", "fptoui"), f.Value(to)
	if f.needsWideHelp(to) {
		return f.floatToWide(v, !to.IsUnsigned())
	}
	if !f.followsNVCC() || to.IsVector() {
		return f.b.Cast(opcode, v, t, "conv")
	}
	wide := f.m.Int(int64(max(to.Bits(), 32)))
	source := map[llvm.Type]string{llvm.Float: "f", llvm.Double: "d"}[v.Type()]
	result := map[llvm.Type]string{llvm.I32: "i", llvm.I64: "ll"}[wide]
	switch {
	case f.Optimize && !f.isLLVM14() && source != "":
		rounding := ".rz"
		if f.FlushDenormals && v.Type() == llvm.Float {
			rounding += ".ftz"
		}
		v = f.b.CallNamed("llvm.nvvm."+source+"2"+bySign(to, "", "u")+result+rounding, wide, v)
	case llvm.IsConstant(v):
		v = f.b.CallNamed("llvm."+opcode+".sat."+f.m.Suffix(wide)+"."+f.m.Suffix(v.Type()), wide, v)
	default:
		v = f.b.Cast(opcode, v, wide, "conv")
	}
	return f.b.Resize(v, t, false, "conv")
}

// isTrue tests the byte of a bool. With nvcc any but 0 is true, as after cudaMemset(flags, 0xfe, n).
func (f *function) isTrue(stored llvm.Value) llvm.Value {
	if !f.followsNVCC() {
		return f.b.Cast("trunc", stored, llvm.I1, "loadedv")
	}
	return f.b.Compare("icmp ne", stored, llvm.Zero(llvm.I8), "loadedv")
}

// mustEnd reports whether the optimizer may delete a loop that has a condition and no effects. nvcc keeps it.
func (f *function) mustEnd() bool {
	return f.key.f.Flags&tree.MustProgress != 0 && !f.followsNVCC()
}
