package cpu

import (
	"strings"

	"gocc/internal/core/ir"
)

// lowerMemory leaves the CPU's two scopes of the GPU's six. The threads of a block share one thread of the CPU, so
// within a block only the compiler has to keep the order.
//
//	atomic.add %p, %n relaxed scope block     =>    atomic.add %p, %n relaxed scope thread
//	fence seq_cst scope device                =>    fence seq_cst
//
// It also turns NVIDIA's intrinsics for fences, scoped atomics and cached loads into the operations that they are,
// so that later passes see every access.
//
//	intrinsic "nvvm.membar.cta"()             =>    fence seq_cst scope thread
func lowerMemory(p *program) {
	for _, f := range p.functions {
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			switch v.Op {
			case ir.OpLoad, ir.OpStore, ir.OpAtomic, ir.OpCompareSwap, ir.OpFence:
				narrowScope(v)
			case ir.OpIntrinsic:
				return lowerMemoryIntrinsic(b, v)
			}
			return v
		})
	}
}

// gpuAccessFlags are those that only a GPU's back end understands.
const gpuAccessFlags = ir.OneSpace | ir.NotPrivate | ir.NotFineGrained | ir.NotRemote | ir.IgnoreDenormals |
	ir.DefaultScope | ir.FenceGlobal | ir.FenceShared | ir.NonTemporal

func narrowScope(v *ir.Value) {
	v.Flags &^= gpuAccessFlags
	access := v.Access()
	switch access.Scope {
	case ir.DeviceScope, ir.ClusterScope:
		access.Scope = ir.SystemScope
	case ir.BlockScope, ir.WarpScope:
		access.Scope = ir.ThreadScope
	default:
		return
	}
	v.Aux = &access
}

func lowerMemoryIntrinsic(b *ir.Builder, v *ir.Value) *ir.Value {
	name, isNVIDIAs := strings.CutPrefix(v.Aux.(*ir.Intrinsic).Name, "nvvm.")
	if !isNVIDIAs {
		return v
	}
	switch parts := strings.Split(name, "."); {
	case name == "membar.cta":
		return b.Fence(ir.SequentiallyConsistent, ir.ThreadScope)
	case parts[0] == "membar" || name == "fence.sc.cluster":
		return b.Fence(ir.SequentiallyConsistent, ir.SystemScope)
	case parts[0] == "ldu" || parts[0] == "ldg":
		align, _ := v.Args[1].Int()
		return b.Load(v.Type, v.Args[0], align)
	case parts[0] == "atomic" && parts[1] == "cas":
		return b.Extract(b.CompareSwap(v.Args[0], v.Args[1], v.Args[2], ir.Relaxed, ir.Relaxed, ir.SystemScope), 0)
	case parts[0] == "atomic":
		return ptxAtomic(b, parts[1], v.Args[0], v.Args[1])
	}
	return v
}

// ptxAtomics holds PTX's atomic operations on signed integers.
var ptxAtomics = map[string]ir.AtomicOp{
	"exch": ir.AtomicExchange, "add": ir.AtomicAdd, "and": ir.AtomicAnd, "or": ir.AtomicOr, "xor": ir.AtomicXor,
	"min": ir.AtomicSMin, "max": ir.AtomicSMax, "inc": ir.AtomicIncWrap, "dec": ir.AtomicDecWrap,
}

// ptxAtomic adds the operation that has a name in ptxAtomics. PTX has only the sum of floating-point numbers.
func ptxAtomic(b *ir.Builder, name string, pointer, operand *ir.Value) *ir.Value {
	op, isKnown := ptxAtomics[name]
	if !isKnown {
		panic("cpu: PTX has no atomic operation " + name)
	}
	if op == ir.AtomicAdd && operand.Type.IsFloat() {
		op = ir.AtomicFAdd
	}
	return b.Atomic(op, pointer, operand, ir.Relaxed, ir.SystemScope)
}
