package codegen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// amdScope returns the name of a scope on AMDGPU. LLVM 14 has no clusters, so there it takes the device around one.
func (g *generator) amdScope(scope tree.Scope, oneSpace bool) string {
	if scope == tree.ClusterScope && g.isLLVM14() {
		scope = tree.DeviceScope
	}
	return target.AMDScope(int(scope), oneSpace)
}

// syncScope returns the name of the narrowest scope that the back end knows and that holds the one given.
func (g *generator) syncScope(scope tree.Scope) string {
	switch {
	case g.Target.Arch == target.AMDGCN:
		return g.amdScope(scope, false)
	case g.Target.IsHost() && scope == tree.ThreadScope:
		return "singlethread"
	case g.isLLVM14() || scope == tree.SystemScope || g.Target.IsHost():
		return ""
	case scope >= tree.BlockScope:
		return "block"
	case scope == tree.ClusterScope && g.Target.SM >= 90:
		return "cluster"
	}
	return "device"
}

// ordering returns LLVM's for an operation, strengthening an order that it cannot have.
func ordering(order tree.Ordering, op tree.AtomicOp) enum.AtomicOrdering {
	if !op.Allows(int64(order)) {
		return enum.AtomicOrderingSequentiallyConsistent
	}
	return [...]enum.AtomicOrdering{
		enum.AtomicOrderingMonotonic, enum.AtomicOrderingAcquire, enum.AtomicOrderingAcquire, enum.AtomicOrderingRelease,
		enum.AtomicOrderingAcquireRelease, enum.AtomicOrderingSequentiallyConsistent,
	}[order]
}

// withOrder emits an operation for a constant order, or for each that a variable one may be. An invalid one counts as the strongest.
func (f *function) withOrder(order llvm.Value, op tree.AtomicOp, emit func(tree.Ordering) llvm.Value) llvm.Value {
	if known, ok := order.(*llvm.Integer); ok {
		return emit(tree.Ordering(min(uint64(known.N), uint64(tree.SequentiallyConsistent))))
	}
	done, strongest := llvm.NewBlock("atomic.continue"), llvm.NewBlock("seqcst")
	choice := f.b.Switch(order, strongest)
	var results []*ir.Incoming
	arm := func(block *llvm.Block, order tree.Ordering) {
		f.b.Start(block)
		v := emit(order)
		results = append(results, f.b.Leaving(v))
		f.b.Jump(done)
	}
	for i, name := range [...]string{tree.Relaxed: "monotonic", tree.Acquire: "acquire", tree.Release: "release", tree.AcquireRelease: "acqrel"} {
		if name == "" || !op.Allows(int64(i)) {
			continue
		}
		block := llvm.NewBlock(name)
		if tree.Ordering(i) == tree.Acquire {
			choice.Cases = append(choice.Cases, &ir.Case{X: i32(int64(tree.Consume)), Target: block})
		}
		choice.Cases = append(choice.Cases, &ir.Case{X: i32(int64(i)), Target: block})
		arm(block, tree.Ordering(i))
	}
	arm(strongest, tree.SequentiallyConsistent)
	if f.b.Start(done); results[0].X == nil {
		return nil
	}
	return f.b.Phi("", results...)
}

// fence orders every address space. NVPTX's back end selects none for one thread, and in LLVM 14 none at all.
func (f *function) fence(order tree.Ordering, scope tree.Scope) {
	switch isNVPTX := f.Target.Arch == target.NVPTX; {
	case order == tree.Relaxed:
	case isNVPTX && scope == tree.ThreadScope:
		f.asm(&tree.Asm{Volatile: true, Clobbers: []string{"memory"}})
	case isNVPTX && f.isLLVM14():
		f.b.CallNamed("llvm.nvvm.membar."+[...]string{"sys", "gl", "gl", "cta", "cta"}[scope], llvm.Void)
	default:
		f.b.Add(&ir.InstFence{Ordering: ordering(order, tree.AtomicFence), SyncScope: f.syncScope(scope)})
	}
}

// betweenFences gives an order to an operation that the back end treats as relaxed.
func (f *function) betweenFences(order tree.Ordering, scope tree.Scope, op tree.AtomicOp, emit func() llvm.Value) llvm.Value {
	if order == tree.SequentiallyConsistent {
		f.fence(order, scope)
	} else if order >= tree.Release {
		f.fence(tree.Release, scope)
	}
	v := emit()
	if order != tree.Relaxed && order != tree.Release && op != tree.AtomicStore {
		f.fence(tree.Acquire, scope)
	}
	return v
}

// strongerOrder returns the weakest order that includes those of an exchange that succeeds and of one that fails.
func strongerOrder(success, failure tree.Ordering) tree.Ordering {
	if success == tree.Release && failure != tree.Relaxed {
		return max(tree.AcquireRelease, failure)
	}
	return max(success, failure)
}
