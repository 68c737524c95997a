// Package abi says how arguments and results travel on each target, as Clang has them travel.
package abi

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/target"
	"gocc/internal/tree"
)

// Way is how one value travels.
type Way uint8

// The ways.
const (
	Direct    Way = iota // a scalar as itself
	Ignored              // not at all
	Coerced              // the bytes of a class, read as Type
	Flattened            // the fields of a class's struct type, one by one
	ByValue              // by a pointer, which the call itself replaces with one to a copy
	ByRef                // by a pointer in Space to memory that the callee must copy
	Indirect             // by a pointer in Space to the object itself
)

// Passing describes one parameter or result.
type Passing struct {
	Way   Way
	Type  llvm.Type // for Direct, Coerced and Flattened
	Space target.Space
}

// Types lowers the types of the language.
type Types interface {
	Module() *llvm.Module
	// Value is the type of a scalar in a register, and Memory that of any object.
	Value(t *tree.Type) llvm.Type
	Memory(t *tree.Type) llvm.Type
}

// Classify returns the passing of a function's result and parameters, without this.
func Classify(types Types, fn *tree.Type, isKernel bool) (result Passing, params []Passing) {
	var convention interface {
		result(*tree.Type) Passing
		param(*tree.Type) Passing
	} = nvptx{types}
	if types.Module().Target.Arch == target.AMDGCN {
		convention = &amdgpu{Types: types, isKernel: isKernel, registers: argumentRegisters}
	}
	switch t := fn.Elem; {
	case t.Kind == tree.Void:
		result = Passing{Way: Ignored}
	case isIndirect(t):
		// The object may be built anywhere, so the pointer is generic even where the stack has its own space.
		result = Passing{Way: Indirect}
	default:
		result = convention.result(t)
	}
	for _, t := range fn.Params {
		if isIndirect(t) && !isKernel {
			params = append(params, Passing{Way: Indirect})
		} else {
			params = append(params, convention.param(t))
		}
	}
	return result, params
}

func isIndirect(t *tree.Type) bool {
	return t.Kind == tree.Record && (t.Class.PassedIndirectly || !t.Class.Complete)
}

func direct(types Types, t *tree.Type) Passing { return Passing{Way: Direct, Type: types.Value(t)} }

// KernelAlign returns the alignment of a kernel's parameter in the buffer of arguments.
func KernelAlign(types *tree.Types, t *tree.Type) int64 {
	// A 128-bit integer that travels as itself has the alignment of the back end, which is 8 where private pointers are short.
	private := types.Pointer(types.Qualified(types.Basic(tree.Char), tree.InSpace(target.Private)))
	if scalar := onlyElement(t); scalar != nil && scalar.IsIntegral() && scalar.Align() == t.Align() && private.Size() == 4 {
		return min(t.Align(), 8)
	}
	return t.Unqual.Align()
}
