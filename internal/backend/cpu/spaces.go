package cpu

import (
	"slices"

	"gocc/internal/backend/ptx"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// lowerSpaces rewrites, in each unit, the instructions whose meaning would be lost with their address spaces.
//
// On the CPU every pointer is a full address. But a program may count on the number of a pointer into shared memory
// or a kernel's parameters being a small offset, and on that of a pointer into the stack or into NVIDIA's constant
// memory fitting in 32 bits. So the runtime converts:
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
		switch pointer := v.Args[0]; {
		case pointer.Type.Space == target.Shared || isInCluster(b, pointer):
			return resize(b, b.Intrinsic("cpu.shared_offset", ir.I64, pointer), v.Type)
		case pointer.Type.Space == ptx.ParamSpace:
			return resize(b, b.Intrinsic("cpu.param_offset", ir.I64, pointer), v.Type)
		}
	case ir.OpIntToPtr:
		return lowerAddress(b, v)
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

func lowerAddress(b *ir.Builder, v *ir.Value) *ir.Value {
	number := v.Args[0]
	switch space := v.Type.Space; {
	case space == target.Shared:
		return b.Intrinsic("cpu.shared_address", v.Type, resize(b, number, ir.I64))
	case space == ptx.ParamSpace:
		return b.Intrinsic("cpu.param_address", v.Type, resize(b, number, ir.I64))
	case space == target.Private && number.Type == ir.I32:
		return b.Intrinsic("cpu.local_address", v.Type, number)
	case b.Func.Module.Target.Arch != target.NVPTX:
		return v
	case space == target.Private:
		return fromEitherWidth(b, v, "cpu.local_address")
	case space == target.Constant:
		return fromEitherWidth(b, v, "cpu.constant_address")
	}
	return v
}

// fromEitherWidth serves PTX, which may keep such an address in 32 bits, and extend it again with zeros.
func fromEitherWidth(b *ir.Builder, v *ir.Value, fromLowHalf string) *ir.Value {
	number := resize(b, v.Args[0], ir.I64)
	isShort := b.ICmp(ir.ULT, number, i64(1<<32))
	restored := b.Intrinsic(fromLowHalf, v.Type, resize(b, number, ir.I32))
	return b.Select(isShort, restored, b.Op(ir.OpIntToPtr, v.Type, number))
}

func holdsShortPointers(t *ir.Type) bool {
	if t.Elem != nil {
		return holdsShortPointers(t.Elem)
	}
	return t.Space == target.Shared || t.Space == target.Private || slices.ContainsFunc(t.Fields, holdsShortPointers)
}
