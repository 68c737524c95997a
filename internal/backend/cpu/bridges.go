package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// bridgeCalls fits each call to its callee, in a program that links modules of PTX. Those pass every number as an
// integer, while code from source has floats and pointers, which x86-64 passes in other registers.
//
//	func @scale(%x: i32) -> i32
//	%y: f32 = call @scale(%x)      =>    %0: i32 = bitcast %x
//	                                     %1: i32 = call @scale(%0)
//	                                     %y: f32 = bitcast %1
//
// A call that cannot be fitted so is refused, as NVIDIA's linker refuses prototypes that differ.
func bridgeCalls(p *program) {
	if len(p.Units) < 2 || !slices.ContainsFunc(p.Units, Unit.isModule) {
		return
	}
	for _, f := range p.functions {
		f.Rewrite(f.bridge)
	}
}

func (f *function) bridge(b *ir.Builder, v *ir.Value) *ir.Value {
	callee := v.Callee()
	if callee == nil || !callee.IsDefined() {
		return v
	}
	said, sig := v.Aux.(*ir.Call).Sig, callee.Sig
	if !canBridge(said.Result, sig.Result) || !slices.EqualFunc(said.Params, sig.Params, canBridge) {
		name := f.program.sourceName(&callee.Symbol)
		return f.cannotRun(v, "a call of '"+name+"', which is defined with other types,")
	}
	args := make([]*ir.Value, len(sig.Params))
	for i, param := range sig.Params {
		args[i] = bridged(b, v.Args[1+i], said.Params[i], param.Type)
	}
	return bridged(b, b.Call(callee, args...), sig.Result, v.Type)
}

// passedBits returns how many a number has as an argument in PTX, and 0 for anything else.
func passedBits(t *ir.Type) int64 {
	const word, address = 32, 64
	switch t.Kind {
	case ir.KindPointer:
		return address
	case ir.KindInt:
		return max(t.Bits, word)
	case ir.KindFloat:
		return t.Bits
	}
	return 0
}

func canBridge(a, b ir.Param) bool {
	if isInMemory(a) != isInMemory(b) {
		return false
	}
	return a.Type == b.Type || passedBits(a.Type) != 0 && passedBits(a.Type) == passedBits(b.Type)
}

func bridged(b *ir.Builder, v *ir.Value, from ir.Param, to *ir.Type) *ir.Value {
	switch {
	case v.Type == to:
		return v
	case v.Type.IsInt() && to.IsInt():
		return b.Resize(v, to, from.Has(ir.SignExtend), "")
	case to.IsPointer():
		return b.Op(ir.OpIntToPtr, to, asWord(b, v))
	}
	return bitCast(b, resize(b, asWord(b, v), b.Func.Module.Int(to.Bits)), to)
}
