package opt

// The pass "hoist" moves out of a loop what is the same in each round: pure instructions, and loads of memory that the
// loop does not change. Inner loops come first, so an instruction may leave several.

import (
	"slices"

	"gocc/internal/core/ir"
)

type hoister struct {
	*function
	aliases *aliases
	loop    *loop
	b       *ir.Builder // at the end of the preheader

	writes []write
	// A block that dominates this one runs whenever the loop is entered.
	surelyRuns *ir.Block
}

func hoistInvariants(f *function) bool {
	loops := f.findLoops()
	if loops == nil {
		return false
	}
	h := &hoister{function: f, aliases: f.findAliases(), b: ir.NewBuilder(f.Func)}
	for _, l := range slices.Backward(loops) {
		h.enter(l)
		for _, block := range l.blocks {
			if l.nest.innermost[block.ID] == l {
				block.Values = slices.DeleteFunc(block.Values, h.hoist)
			}
		}
	}
	return true
}

func (h *hoister) enter(l *loop) {
	h.loop = l
	h.b.Before(l.preheader.Terminator())
	h.writes = h.writes[:0]
	h.surelyRuns = l.lastSureBlock(h.graph())
	for _, block := range l.blocks {
		for _, v := range block.Values {
			h.writes = h.aliases.appendWrites(h.writes, v)
		}
	}
}

// isSure reports whether v runs whenever the loop is entered.
func (h *hoister) isSure(v *ir.Value) bool { return h.graph().Dominates(v.Block, h.surelyRuns) }

// hoist reports whether it has moved v.
func (h *hoister) hoist(v *ir.Value) bool {
	for _, arg := range v.Args {
		if !h.loop.isInvariant(arg) {
			return false
		}
	}
	isEveryRound := h.graph().Dominates(v.Block, h.loop.latch)
	switch {
	case v.Op == ir.OpLoad:
		if !h.canHoistLoad(v) {
			return false
		}
	case !isRepeatable(v) || v.Op == ir.OpCall && !h.isSure(v):
		return false
	case !isEveryRound && costOf(v) > 1:
		return false
	}
	h.b.Add(v)
	return true
}

func (h *hoister) canHoistLoad(load *ir.Value) bool {
	if !isPlain(load) || !h.isSure(load) && !isFreeLoad(load) {
		return false
	}
	at := h.aliases.locationOf(load, 0)
	return h.aliases.neverChanges(load, at) || !h.aliases.mayChange(at, h.writes)
}
