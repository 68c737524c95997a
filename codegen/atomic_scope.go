package codegen

import (
	"strconv"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// LLVM's NVPTX back end gives every native atomicrmw the scope of the device, which is too narrow for memory that the
// host or another GPU changes. On the way to PTX, an operation with another scope is therefore written as assembly.

// droppedScope returns PTX's name for the scope of the operation, if the back end would not write it.
func (a *atomicAccess) droppedScope() string {
	const firstWithScopes = 60
	switch {
	case !a.WritesPTX || a.Target.SM < firstWithScopes || !a.isReadModifyWrite() || a.t.Size() > 8:
	case a.t.Quals.Space() == target.Shared:
	case a.x.Scope == tree.SystemScope:
		return "sys"
	case a.x.Scope >= tree.BlockScope:
		return "cta"
	}
	return ""
}

// ptxOperation returns the end of the name of an atom instruction, or "" if the operation takes a loop.
func (a *atomicAccess) ptxOperation() string {
	name := map[string]string{
		"xchg": "exch.b", "and": "and.b", "or": "or.b", "xor": "xor.b", "add": "add.u", "sub": "add.u", "fadd": "add.f",
		"min": "min.s", "max": "max.s", "umin": "min.u", "umax": "max.u", "uinc_wrap": "inc.u", "udec_wrap": "dec.u",
	}[a.operation()]
	if name == "" || a.t.Size() < wordSize || a.x.Op >= tree.AtomicIncWrap && a.t.Size() != wordSize {
		return ""
	}
	return name + strconv.FormatInt(8*a.t.Size(), 10)
}

// scopedInstruction emits a relaxed operation that has a ptxOperation, and returns the value that the object had.
func (a *atomicAccess) scopedInstruction() llvm.Value {
	operand := a.operand
	if a.operation() == "sub" {
		operand = a.b.Binary("sub", llvm.Zero(a.lowered), operand, "")
	}
	register := map[llvm.Type]string{llvm.I32: "r", llvm.I64: "l", llvm.Float: "f", llvm.Double: "d"}[a.lowered]
	text := "atom." + a.droppedScope() + "." + a.ptxOperation() + " $0, [$1], $2;"
	sig := a.m.Signature(a.lowered, []llvm.Type{a.bytePointer(), a.lowered}, false)
	instruction := a.b.InlineAsm(sig, text, "="+register+",l,"+register+",~{memory}", true)
	call := a.b.Call(sig, instruction, []llvm.Value{a.b.Adapt(a.ptr, a.bytePointer()), operand}, "")
	call.FastMathFlags = nil
	return call
}
