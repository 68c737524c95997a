package ptx

import (
	"slices"

	"gocc/internal/core/ir"
)

// slotSet says, by ID, which values are slots: allocas that are only ever loaded and stored whole.
type slotSet []bool

// of returns the slot that a load or a store uses, or nil.
func (s slotSet) of(v *ir.Value) *ir.Value {
	if v.Op != ir.OpLoad && v.Op != ir.OpStore {
		return nil
	}
	if pointer := v.Args[len(v.Args)-1]; s.has(pointer) {
		return pointer
	}
	return nil
}

func (s slotSet) has(v *ir.Value) bool { return int(v.ID) < len(s) && s[v.ID] }

func findSlots(f *ir.Func) slotSet {
	slots := make(slotSet, f.NumValues())
	for v := range f.Values() {
		slots[v.ID] = v.Op == ir.OpAlloca && len(v.Args) == 0 && v.AuxType().IsInt()
		for i, arg := range v.Args {
			if !slots[arg.ID] {
				continue
			}
			isLoad := v.Op == ir.OpLoad && v.Type == arg.AuxType()
			isStore := v.Op == ir.OpStore && i == 1 && v.Args[0].Type == arg.AuxType()
			slots[arg.ID] = (isLoad || isStore) && !v.Has(ir.Volatile)
		}
	}
	return slots
}

// promote takes the registers and parameters out of memory that need no phi, which in a compiler's output is most.
// The rest stay in their slots like the variables of a source, where the CPU's passes look for the counters of loops.
//
//	store %0, %r1
//	%1: i32 = load %r1         =>    %2: i32 = add %0, i32 1
//	%2: i32 = add %1, i32 1
//
// A load gets the value of a store before it in its block, or of the slot's only store if that dominates it.
func promote(f *ir.Func) slotSet {
	slots, cfg := findSlots(f), ir.NewCFG(f)
	stores := make([]int, len(slots))
	for v := range f.Values() {
		if slot := slots.of(v); slot != nil && v.Op == ir.OpStore {
			stores[slot.ID]++
		}
	}
	// Blocks stand after those that dominate them, so the store that counts has been seen.
	lastStore := make([]*ir.Value, len(slots))
	isStillLoaded := make([]bool, len(slots))
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		slot := slots.of(v)
		if slot == nil {
			return v
		}
		switch last := lastStore[slot.ID]; {
		case v.Op == ir.OpStore:
			lastStore[slot.ID] = v
		case last != nil && (last.Block == b.Here() || stores[slot.ID] == 1 && cfg.Dominates(last.Block, b.Here())):
			return last.Args[0]
		default:
			isStillLoaded[slot.ID] = true
		}
		return v
	})
	for _, block := range f.Blocks {
		block.Values = slices.DeleteFunc(block.Values, func(v *ir.Value) bool {
			slot := slots.of(v)
			return slot != nil && !isStillLoaded[slot.ID]
		})
	}
	return slots
}

// removeUnused drops what computes a value that nothing needs. Every use stands after its definition.
func removeUnused(f *ir.Func) {
	isUsed := make([]bool, f.NumValues())
	for _, block := range slices.Backward(f.Blocks) {
		for i, v := range slices.Backward(block.Values) {
			isIdle := v.Op == ir.OpAlloca || v.Traits()&(ir.Reads|ir.Writes|ir.Convergent|ir.Terminator) == 0
			if isIdle && !isUsed[v.ID] && v.Type != ir.Void {
				block.Values[i] = nil
				continue
			}
			for _, arg := range v.Args {
				isUsed[arg.ID] = true
			}
		}
		block.Values = slices.DeleteFunc(block.Values, func(v *ir.Value) bool { return v == nil })
	}
}

// clearSlots gives each a value at the start. On a GPU it is harmless to branch on a register that was never set.
func clearSlots(f *ir.Func, slots slotSet) {
	b := ir.NewBuilder(f)
	b.AtEntry(func() {
		for _, v := range f.Blocks[0].Values {
			if slots.has(v) {
				b.Store(ir.Zero(v.AuxType()), v, v.AuxInt)
			}
		}
	})
	b.Finish()
}
