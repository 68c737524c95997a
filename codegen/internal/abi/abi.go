// Package abi says how arguments and results travel on each target, as Clang has them travel.
package abi

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// Way is how one value travels.
type Way uint8

// The ways.
const (
	Direct    Way = iota // a scalar as itself
	Ignored              // not at all
	Coerced              // the bytes of a class, read as Type
	Paired               // the same, with the two fields of Type as an argument each
	Flattened            // the fields of a class's struct type, one by one
	ByValue              // by a pointer, which the call itself replaces with one to a copy
	ByRef                // by a pointer in Space to memory that the callee must copy
	Indirect             // by a pointer in Space to the object itself
)

// Passing describes one parameter or result.
type Passing struct {
	Way   Way
	Type  *ir.Type // for the ways up to Flattened
	Space target.Space
	// Offset is where the bytes that are Coerced start, and Align that of a copy ByValue if it is not the type's.
	Offset, Align int64
}

// Types lowers the types of the language.
type Types interface {
	Module() *ir.Module
	// Value is the type of a scalar in a register, and Memory that of any object.
	Value(t *tree.Type) *ir.Type
	Memory(t *tree.Type) *ir.Type
}

// Classify returns the passing of a function's result and parameters. Before those stand some hidden pointers, such
// as this.
func Classify(types Types, fn *tree.Type, isKernel bool, hidden int, wide Vectors) (result Passing, params []Passing) {
	var convention interface {
		result(*tree.Type) Passing
		param(*tree.Type) Passing
	} = nvptx{types}
	host := &systemV{Types: types, integers: IntegerRegisters - hidden, vectors: VectorRegisters, wide: wide}
	switch types.Module().Target.Arch {
	case target.AMDGCN:
		convention = &amdgpu{Types: types, isKernel: isKernel, registers: argumentRegisters}
	case target.X86:
		convention = host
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
	if result.Way == Indirect {
		host.takePointer()
	}
	for i, t := range fn.Params {
		if i >= wide.Named {
			host.wide = Vectors{}
		}
		switch {
		case isIndirect(t) && !isKernel:
			host.takePointer()
			params = append(params, Passing{Way: Indirect})
		case isKernel && isX87(t) && !types.Module().Target.IsHost():
			// The host sends it as it lies in memory.
			params = append(params, Passing{Way: Coerced, Type: types.Memory(t)})
		default:
			params = append(params, convention.param(t))
		}
	}
	return result, params
}

func isIndirect(t *tree.Type) bool {
	return t.Kind == tree.Record && (t.Class.PassedIndirectly || !t.Class.Complete)
}

// isX87 reports whether t is the host's long double, or a complex one. A GPU has another format for it in registers.
func isX87(t *tree.Type) bool {
	return t.Kind == tree.Float80 || t.Kind == tree.Complex && t.Elem.Kind == tree.Float80
}

func direct(types Types, t *tree.Type) Passing { return Passing{Way: Direct, Type: types.Value(t)} }

// KernelAlign returns the alignment of a kernel's parameter in the buffer of arguments.
func KernelAlign(types *tree.Types, t *tree.Type) int64 {
	// A 128-bit integer that travels as itself has the alignment of the back end, which is 8 where private pointers
	// are short.
	private := types.Pointer(types.Qualified(types.Basic(tree.Char), tree.InSpace(target.Private)))
	scalar := onlyElement(t)
	if scalar != nil && scalar.IsIntegral() && scalar.Align() == t.Align() && private.Size() == 4 {
		return min(t.Align(), 8)
	}
	return t.Unqual.Align()
}
