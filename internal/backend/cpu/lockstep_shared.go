package cpu

// This file keeps the lanes of a warp in step where they pass values through plain shared memory, on the chips whose
// lanes have one program counter.

import (
	"maps"
	"slices"

	"gocc/internal/backend/cpu/steps"
	"gocc/internal/core/ir"
)

// sharedUse is an access to shared memory since the last wait.
type sharedUse struct {
	pointer *ir.Value
	writes  bool
}

// keepStepInShared puts a wait between a read and a write of one variable at different addresses.
//
//	s[x] += s[x - 1];     =>    left = s[x - 1];  own = s[x];  wait;  s[x] = own + left;
func (fl *flattener) keepStepInShared() {
	cfg := ir.NewCFG(fl.f)
	atEnd := make([]map[sharedUse]bool, fl.f.NumBlocks())
	needsWait := map[*ir.Value]bool{}
	for changed := true; changed; {
		changed = false
		for _, block := range cfg.Order {
			uses := map[sharedUse]bool{}
			for _, pred := range cfg.Preds(block) {
				maps.Copy(uses, atEnd[pred.ID])
			}
			for _, v := range block.Values {
				fl.noteSharedUse(v, uses, needsWait)
			}
			for use := range atEnd[block.ID] {
				uses[use] = true // so that the sets only grow
			}
			changed = changed || len(uses) > len(atEnd[block.ID])
			atEnd[block.ID] = uses
		}
	}
	fl.f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if needsWait[v] {
			fl.waits = append(fl.waits, wait{name: "keep_step", converges: true})
			b.Intrinsic(steps.Wait, ir.Void, i32(len(fl.waits)-1), ir.Zero(ir.Ptr))
		}
		return v
	})
}

func (fl *flattener) noteSharedUse(v *ir.Value, uses map[sharedUse]bool, needsWait map[*ir.Value]bool) {
	if isWait(v) {
		clear(uses)
	}
	// Where a loop computes an address anew, its lanes may get to what others have used before.
	for use := range uses {
		if use.pointer == v {
			delete(uses, use)
			uses[sharedUse{rootOf(v), use.writes}] = true
		}
	}
	for _, a := range accessesOf(v) {
		variable := rootOf(a.pointer).Symbol()
		if variable == nil || !fl.isShared(variable) || a.isAtomic {
			continue
		}
		conflicts := func(earlier sharedUse) bool {
			other := rootOf(earlier.pointer).Symbol()
			isSameVariable := other == variable || !other.IsDefined() && !variable.IsDefined()
			return isSameVariable && earlier.pointer != a.pointer && earlier.writes != a.writes
		}
		if needsWait[v] || slices.ContainsFunc(slices.Collect(maps.Keys(uses)), conflicts) {
			needsWait[v] = true
			clear(uses)
		}
		uses[sharedUse{a.pointer, a.writes}] = true
	}
}
