package cpu

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// flushDenormals makes the functions that were compiled with -ftz take denormal floats for zero, and give none.
//
// The processor has a mode for that, which costs nothing but also holds for doubles and for instructions that must not
// flush. So it serves only the kernels that have none of those. In the rest, operands and results are flushed by code:
//
//	%s: f32 = fadd %x, %y     =>    %0: f32 = call @gocc.hook_flush(%thread, %x)
//	                                %1: f32 = call @gocc.hook_flush(%thread, %y)
//	                                %2: f32 = fadd %0, %1
//	                                %s: f32 = call @gocc.hook_flush(%thread, %2)
func flushDenormals(p *program) {
	suitsMode := map[*function]bool{}
	for _, f := range p.functions {
		suitsMode[f] = f.Flags.Has(ir.FlushDenormals) && f.suitsFlushingMode()
	}
	needsCode := map[*function]bool{}
	for _, k := range p.kernels {
		k.flushes = !slices.ContainsFunc(k.reached, func(f *function) bool { return !suitsMode[f] })
		for _, f := range k.reached {
			needsCode[f] = needsCode[f] || !k.flushes
		}
	}
	for _, f := range p.functions {
		if f.Flags.Has(ir.FlushDenormals) {
			f.flushByCode(needsCode[f])
		}
	}
}

// fromAsm marks, until this pass, the arithmetic of inline PTX, which says itself whether it flushes.
// Device code has no other use for the flag.
const fromAsm = ir.Strict

func isSingle(v *ir.Value) bool { return v.Type.Lane() == ir.F32 }

func isFloating(v *ir.Value) bool { return v.Type.Lane().IsFloat() }

// isTiny reports whether a value is a constant from which LLVM, which does not know the mode, may fold a denormal.
func isTiny(v *ir.Value) bool {
	const magnitude, rootOfLeastNormal = 0x7fffffff, 0x20000000
	if v.Op != ir.OpConst || v.Type != ir.F32 {
		return false
	}
	return v.AuxInt&magnitude != 0 && v.AuxInt&magnitude <= rootOfLeastNormal
}

func (f *function) suitsFlushingMode() bool {
	isOtherFloat := func(v *ir.Value) bool { return isFloating(v) && !isSingle(v) }
	for v := range f.Values() {
		if isOtherFloat(v) || slices.ContainsFunc(v.Args, isOtherFloat) || slices.ContainsFunc(v.Args, isTiny) {
			return false
		}
		if mayKeepDenormals(v) {
			return false
		}
	}
	return true
}

// mayKeepDenormals reports whether an instruction is one on which -ftz has no effect.
func mayKeepDenormals(v *ir.Value) bool {
	if v.Has(fromAsm) {
		return isFloating(v) || slices.ContainsFunc(v.Args, isFloating)
	}
	if aux, isIntrinsic := v.Aux.(*ir.Intrinsic); isIntrinsic {
		hasFloats := isFloating(v) || slices.ContainsFunc(v.Args, isFloating)
		return hasFloats && strings.HasPrefix(aux.Name, "nvvm.") && !strings.Contains(aux.Name, ".ftz")
	}
	return false
}

// flushes reports whether an instruction is to get code that flushes its floats.
func flushes(v *ir.Value, lacksMode bool) bool {
	if v.Has(fromAsm) {
		return false
	}
	switch v.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFMA, ir.OpFMulAdd, ir.OpFCmp, ir.OpMinNum, ir.OpMaxNum,
		ir.OpSqrt, ir.OpFloor, ir.OpCeil, ir.OpFPExt, ir.OpFPTrunc:
		// A bfloat16 keeps its denormals, which are also those of a float.
		return lacksMode && v.Type.Lane().Bits != 16 && v.Args[0].Type.Lane().Bits != 16
	}
	return false
}

func (f *function) flushByCode(lacksMode bool) {
	// A product that is fused with a sum is never rounded, and so never flushed.
	isFlushed := map[*ir.Value]bool{}
	for v := range f.Values() {
		if (v.Op == ir.OpFAdd || v.Op == ir.OpFSub) && v.Has(ir.Contract) {
			for _, arg := range v.Args {
				isFlushed[arg] = arg.Op == ir.OpFMul && arg.Has(ir.Contract)
			}
		}
	}
	flush := func(b *ir.Builder, v *ir.Value) *ir.Value {
		if v.Type != ir.F32 || isFlushed[v] {
			return v
		}
		flushed := f.program.hook(b, "flush", v)
		isFlushed[flushed] = true
		return flushed
	}
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if !flushes(v, lacksMode) {
			v.Flags &^= fromAsm
			return v
		}
		for i, arg := range v.Args {
			v.Args[i] = flush(b, arg)
		}
		copied := b.Duplicate(v)
		isFlushed[copied] = isFlushed[v]
		return flush(b, copied)
	})
}
