package cpu

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// lowerSpaces rewrites, in each unit, the instructions whose meaning would be lost with their address spaces.
//
// On the CPU every pointer is a full address. But a program may count on the number of a pointer into shared memory
// being a small offset, and on AMD's GPUs on that of a pointer into the stack having 32 bits. So the runtime converts:
//
//	%n: i32 = ptrtoint %p     =>    %0: i64 = intrinsic "cpu.shared_offset"(%p)
//	                                %n: i32 = trunc %0
//
// A type that holds one of AMD's 32-bit pointers would grow, while the offsets and sizes in the code stayed.
// Stepping through one is marked for refusal.
func lowerSpaces(p *program) {
	for _, unit := range p.Units {
		for _, f := range unit.Module.Funcs {
			if f.HasBody() {
				f.Rewrite(lowerSpace)
			}
		}
	}
}

func lowerSpace(b *ir.Builder, v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpPtrToInt:
		if pointer := v.Args[0]; pointer.Type.Space == target.Shared || isInCluster(b, pointer) {
			return resize(b, b.Intrinsic("cpu.shared_offset", ir.I64, pointer), v.Type)
		}
	case ir.OpIntToPtr:
		number := v.Args[0]
		if v.Type.Space == target.Shared {
			return b.Intrinsic("cpu.shared_address", v.Type, resize(b, number, ir.I64))
		}
		if v.Type.Space == target.Private && number.Type == ir.I32 {
			return b.Intrinsic("cpu.local_address", v.Type, number)
		}
	case ir.OpIndex, ir.OpElement, ir.OpField:
		gpu := b.Func.Module.Target
		if gpu.Arch == target.AMDGCN && holdsShortPointers(v.AuxType()) {
			markForRefusal(b, ir.Void, "a class or array that holds 32-bit pointers")
		}
	}
	return v
}

// isInCluster reports whether a pointer is to the shared memory of any block of a cluster.
func isInCluster(b *ir.Builder, pointer *ir.Value) bool {
	const clusterShared target.Space = 7
	return pointer.Type.Space == clusterShared && b.Func.Module.Target.Arch == target.NVPTX
}

func holdsShortPointers(t *ir.Type) bool {
	if t.Elem != nil {
		return holdsShortPointers(t.Elem)
	}
	return t.Space == target.Shared || t.Space == target.Private || slices.ContainsFunc(t.Fields, holdsShortPointers)
}
