package opt

// The pass "sink" moves a pure instruction down to the last block that is still above all its uses, though never into
// a loop. Its result then does not hold a register while the blocks between run, and it runs only if it is needed.
// ptxas schedules within a block, but seldom moves anything this far.
//
// An instruction stays if its arguments would hold more registers in its stead.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

type sinker struct {
	*function
	loops *nest
	ranks []int32 // by the ID of a block: its place in reverse postorder

	// These are by the ID of a value.
	lowest   []*ir.Block // the nearest block that dominates the uses seen so far
	lastRank []int32     // of a block with a use
}

func sinkInstructions(f *function) bool {
	if len(f.Blocks) == 1 {
		return false
	}
	s := &sinker{function: f, loops: f.newNest(f.graph().Loops())}
	s.findUses()
	arrivals := make([][]*ir.Value, f.NumBlocks())
	for _, block := range slices.Backward(f.graph().Order) {
		for _, v := range slices.Backward(block.Values) {
			if to := s.destination(v); to != block {
				v.Block = to
				arrivals[to.ID] = append(arrivals[to.ID], v)
			}
			for _, arg := range v.Args {
				if v.Op != ir.OpPhi {
					s.noteUse(arg, v.Block)
				}
			}
		}
	}
	for _, block := range f.Blocks {
		block.Values = slices.DeleteFunc(block.Values, func(v *ir.Value) bool { return v.Block != block })
		slices.Reverse(arrivals[block.ID])
		block.Values = slices.Insert(block.Values, len(block.Phis()), arrivals[block.ID]...)
	}
	return false
}

// findUses notes those of phis, which may come before their arguments, and the last of all.
func (s *sinker) findUses() {
	s.ranks = make([]int32, s.NumBlocks())
	s.lowest = make([]*ir.Block, s.NumValues())
	s.lastRank = make([]int32, s.NumValues())
	for i, block := range s.graph().Order {
		s.ranks[block.ID] = int32(i)
	}
	for v := range s.Values() {
		for i, arg := range v.Args {
			at := v.Block
			if v.Op == ir.OpPhi {
				at = v.Edges()[i]
				s.noteUse(arg, at)
			}
			s.lastRank[arg.ID] = max(s.lastRank[arg.ID], s.ranks[at.ID])
		}
	}
}

func (s *sinker) noteUse(v *ir.Value, at *ir.Block) {
	const longestClimb = 64
	if v.Block == nil {
		return
	}
	cfg := s.graph()
	if other := s.lowest[v.ID]; other != nil {
		if s.ranks[other.ID] < s.ranks[at.ID] {
			at, other = other, at
		}
		for climbed := 0; !cfg.Dominates(at, other); climbed++ {
			at = cfg.Idom(at)
			if climbed == longestClimb {
				at = v.Block
			}
		}
	}
	s.lowest[v.ID] = at
}

func (s *sinker) destination(v *ir.Value) *ir.Block {
	to := s.lowest[v.ID]
	if to == nil || to == v.Block || !isRepeatable(v) && !isFreeLoad(v) {
		return v.Block
	}
	for l := s.loops.innermost[to.ID]; l != nil && !l.contains(v.Block); l = s.loops.innermost[to.ID] {
		to = l.preheader
	}
	prolonged := int64(0)
	for _, arg := range v.Args {
		if s.lastRank[arg.ID] < s.ranks[to.ID] {
			prolonged += s.registersOf(arg)
		}
	}
	if prolonged > s.registersOf(v) && !costsNoRegister(v) {
		return v.Block
	}
	for _, arg := range v.Args {
		s.lastRank[arg.ID] = max(s.lastRank[arg.ID], s.ranks[to.ID])
	}
	return to
}

// registersOf returns how many a value holds while it waits for its use. A predicate has a register of another kind.
func (s *sinker) registersOf(v *ir.Value) int64 {
	switch {
	case costsNoRegister(v) || v.Type == ir.I1:
		return 0
	case v.Type.IsPointer() && v.Type.Space == target.Shared:
		return 1
	}
	return (s.Module.SizeOf(v.Type) + wordSize - 1) / wordSize
}

// costsNoRegister reports whether an instruction can read v from the constant bank, where a kernel's parameters lie.
func costsNoRegister(v *ir.Value) bool {
	if v.Op == ir.OpSpaceCast {
		v = v.Args[0]
	}
	return v.Block == nil || v.Op == ir.OpBlockDim || v.Op == ir.OpGridDim || isFreeLoad(v)
}
