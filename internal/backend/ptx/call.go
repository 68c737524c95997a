package ptx

// This file reads calls, returns and the instructions for the stack. function.go says how arguments travel.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var callRows = []row{
	{"call", nil, call},
	{"ret", nil, ret},
	{"alloca", types{u32 | u64}, allocateOnStack},
	{"stacksave", types{u32 | u64}, saveStack},
	{"stackrestore", types{u32 | u64}, restoreStack},
}

// call reads any form of: call (results), callee, (arguments), prototype.
func call(in *instruction) {
	in.has("uni")
	next := 0
	list := func() []operand {
		if !in.hasOperand(next) || in.operands[next].kind != listOperand {
			return nil
		}
		next++
		return in.operand(next - 1).parts
	}
	results := list()
	name := in.operand(next)
	next++
	args := list()

	var callee *ir.Value
	var sig *ir.Signature
	if name.kind != nameOperand || in.findRegister(name.name) != nil {
		callee = in.pointer(name, target.Generic)
		sig = in.indirectSignature(in.operand(next).name)
	} else {
		f := in.callable(name.name)
		callee, sig = f.Addr(), f.Sig
	}
	if len(sig.Params) > 0 && sig.Params[0].Has(ir.StructResult) {
		args = append(results[:len(results):len(results)], args...)
		results = nil
	}
	passed := in.arguments(args, sig)
	in.putResults(results, in.CallAs(&ir.Call{Sig: sig, Flags: ir.MayConverge}, callee, passed...))
}

func (in *instruction) callable(name string) *ir.Func {
	f := in.findFunction(name)
	if f == nil || f.Flags.Has(ir.Kernel) || f.Sig.Variadic {
		in.fail("needs a function that is declared, which '%s' is not", name)
	}
	return f
}

// indirectSignature takes the name of a prototype, of a list of functions, or of an array of their addresses.
func (in *instruction) indirectSignature(name string) *ir.Signature {
	switch list := in.list(name); {
	case list != nil && list.kind == prototypeStatement:
		return signatureOf(in.Func.Module, list.prototype)
	case list != nil && list.kind == callTargetsStatement:
		return in.callable(list.targets[0]).Sig
	}
	if table := in.findVariable(name); table != nil && table.address.Symbol() != nil {
		for _, s := range table.address.Symbol().References() {
			if s.Func != nil {
				return in.callable(s.Name).Sig
			}
		}
	}
	in.fail("needs a prototype or a list of its targets, which '%s' is not", name)
	return nil
}

func (in *instruction) arguments(args []operand, sig *ir.Signature) (passed []*ir.Value) {
	const inMemory = ir.ByValue | ir.ByRef | ir.StructResult
	m := in.Func.Module
	for i, param := range sig.Params {
		// The arguments of "..." are one array without a size, which may be left out.
		isOpenArray := param.Has(inMemory) && m.SizeOf(param.Pointee) == 0
		switch {
		case i == len(args) && isOpenArray:
			passed = append(passed, ir.Zero(param.Type))
		case i >= len(args) || len(args) > len(sig.Params):
			in.fail("has the wrong number of arguments or results")
		case param.Has(inMemory):
			address := in.parameter(args[i], m.SizeOf(param.Pointee))
			if address == nil {
				in.fail("needs a .param variable for an array")
			}
			passed = append(passed, in.inSpace(address, param.Type.Space))
		default:
			passed = append(passed, in.take(args[i], param.Type))
		}
	}
	if len(args) > len(passed) {
		in.fail("has the wrong number of arguments or results")
	}
	return passed
}

func (in *instruction) putResults(results []operand, v *ir.Value) {
	switch {
	case len(results) == 0 && v.Type == ir.Void:
		return
	case len(results) == 1 && v.Type != ir.Void:
		in.put(results[0], v)
	case len(results) > 1 && len(results) == len(v.Type.Fields):
		for i, result := range results {
			in.put(result, in.Extract(v, int64(i)))
		}
	default:
		in.fail("has the wrong number of results")
	}
}

// parameter returns the address of a variable that must hold some bytes, or nil if the operand is no variable.
func (in *instruction) parameter(o operand, size int64) *ir.Value {
	v := in.findVariable(o.name)
	if o.kind != nameOperand || v == nil || v.address.IsConst() || in.findRegister(o.name) != nil {
		return nil
	}
	if v.size < size {
		in.fail("needs %d bytes, but '%s' has %d", size, o.name, v.size)
	}
	return v.address
}

// laneType returns that of each register which holds a part of an argument or a result of type t.
func (in *instruction) laneType(t *ir.Type, lanes int) dataType {
	bits := in.Func.Module.AccessSize(t) * 8
	for _, lane := range []dataType{b8, b16, b32, b64, b128} {
		switch {
		case t.Kind == ir.KindStruct || t.Kind == ir.KindArray:
			in.fail("needs a .param variable for a struct")
		case t == ir.I1 && lanes == 1:
			return pred
		case lane.bits()*int64(lanes) == bits:
			return lane
		}
	}
	in.fail("cannot pass %d bits in %d registers", bits, lanes)
	return 0
}

// take returns what a register, a constant or a .param variable holds.
func (in *instruction) take(o operand, t *ir.Type) *ir.Value {
	if address := in.parameter(o, in.Func.Module.AccessSize(t)); address != nil {
		return in.Load(t, address, 1)
	}
	lanes := len(in.elements(o))
	return in.reinterpret(in.pack(in.vector(o, in.laneType(t, lanes), lanes)...), t, false)
}

// put undoes take.
func (in *instruction) put(o operand, v *ir.Value) {
	if address := in.parameter(o, in.Func.Module.AccessSize(v.Type)); address != nil {
		in.Store(v, address, 1)
		return
	}
	lane := in.laneType(v.Type, len(in.elements(o)))
	in.assignVector(o, lane, in.unpack(in.bitsOf(v), in.irType(lane)))
}

// ret in an asm statement leaves whichever function the compiler has put it in, so it is clear only in a kernel.
func ret(in *instruction) {
	in.has("uni")
	switch {
	case in.definition != nil:
		in.leave()
	case in.Func.Flags.Has(ir.Kernel):
		in.Return(nil)
	default:
		unsupported(in.line, "'ret' in the asm of a device function")
	}
}

func allocateOnStack(in *instruction) {
	const usualAlign, largestAlign = 8, 1 << 23
	align := int64(usualAlign)
	if in.hasOperand(2) {
		align = in.immediate(2)
	}
	if align < 1 || align > largestAlign || align&(align-1) != 0 {
		in.fail("cannot align to %d", align)
	}
	memory := in.DynamicAlloca(ir.I8, in.source(1, in.t), max(align, usualAlign))
	in.set(in.t, in.inSpace(memory, target.Private))
}

func saveStack(in *instruction) {
	m := in.Func.Module
	in.set(in.t, in.inSpace(in.Op(ir.OpStackSave, m.Pointer(m.Target.StackSpace())), target.Private))
}

func restoreStack(in *instruction) {
	saved := in.pointer(in.operand(0), target.Private)
	in.Op(ir.OpStackRestore, ir.Void, in.inSpace(saved, in.Func.Module.Target.StackSpace()))
}
