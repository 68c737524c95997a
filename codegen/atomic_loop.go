package codegen

import (
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// wordSize is the fewest bytes that the GPUs compare and swap.
const wordSize = 4

// needsLoop reports whether the operation is one that LLVM 14 lacks or cannot select. LLVM 22 expands all of them itself.
func (a *atomicAccess) needsLoop() bool {
	op, isFloat, isNarrow := a.x.Op, llvm.IsFloat(a.lowered), a.t.Size() < wordSize
	switch {
	case !a.isLLVM14():
		return false
	case op >= tree.AtomicIncWrap || isFloat && op > tree.AtomicSub:
		return true
	case a.Target.IsHost():
		return false
	case a.Target.Arch == target.AMDGCN:
		// The function's attribute would allow an instruction that the block around this operation forbids.
		isForbidden := isFloat && a.UnsafeFPAtomics && a.options()&(target.FineGrainedMemory|target.IgnoreDenormalMode) != target.IgnoreDenormalMode
		return isNarrow && op != tree.AtomicCompareExchange || isForbidden && a.t.Quals.Space() != target.Shared
	case op <= tree.AtomicStore:
		return false
	}
	return isNarrow || op == tree.AtomicNand || isFloat && (op == tree.AtomicSub || a.t.Size() == 8 && a.Target.SM < 60)
}

// inLoop applies update to the object by a relaxed compare-and-swap of the word that holds it, and returns the value that it had.
func (a *atomicAccess) inLoop(update func(old llvm.Value) llvm.Value) llvm.Value {
	bits, word, ptr := a.m.Int(8*a.t.Size()), a.m.Int(8*max(a.t.Size(), wordSize)), a.ptr
	var shift llvm.Value
	if bits != word {
		offset := a.b.Binary("and", a.b.Cast("ptrtoint", ptr, word, ""), i32(wordSize-1), "")
		ptr, shift = a.b.Element(llvm.I8, ptr, a.b.Binary("sub", i32(0), offset, ""), "word"), a.b.Binary("shl", offset, i32(3), "shift")
	}
	narrow := func(v llvm.Value) llvm.Value {
		if shift != nil {
			v = a.b.Resize(a.b.Binary("lshr", v, shift, ""), bits, false, "")
		}
		return v
	}
	first := a.load(word, ptr, enum.AtomicOrderingMonotonic)
	if a.x.Op == tree.AtomicLoad {
		return narrow(first)
	}
	entry, loop, done := a.b.Leaving(first), llvm.NewBlock("atomic.loop"), llvm.NewBlock("atomic.done")
	a.b.Start(loop)
	seen := a.b.Phi("seen", entry)
	oldBits := narrow(seen)
	old := a.b.Cast("bitcast", oldBits, a.lowered, "")
	next := a.b.Cast("bitcast", update(old), bits, "")
	if shift != nil {
		changed := a.b.Resize(a.b.Binary("xor", oldBits, next, ""), word, false, "")
		next = a.b.Binary("xor", seen, a.b.Binary("shl", changed, shift, ""), "")
	}
	found, swapped := a.swap(ptr, seen, next, false, tree.Relaxed, tree.Relaxed)
	seen.Incs = append(seen.Incs, a.b.Leaving(found))
	a.b.Branch(swapped, done, loop)
	if a.b.Start(done); a.x.Op == tree.AtomicStore {
		return nil
	}
	return old
}
