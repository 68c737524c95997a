package opt

// This file finds common subexpressions for "fold", in a hash table with open addressing.
//
// The walk never returns to a subtree of the dominator tree that it has left. So an entry that does not dominate the
// instruction at hand is of no more use, and that instruction takes its slot.

import (
	"math/bits"
	"slices"

	"gocc/internal/core/ir"
)

type numbering struct {
	slots []numbered // a power of two of them, at most half in use
	count int
}

type numbered struct {
	v    *ir.Value
	hash uint32
}

func (n *numbering) reset(expected int) {
	n.slots = cleared(n.slots, 1<<bits.Len(uint(2*expected)))
	n.count = 0
}

// findOrAdd returns an instruction that dominates v and is equal to it, or else v.
func (f *folder) findOrAdd(v *ir.Value) *ir.Value {
	n := &f.numbering
	if 2*n.count >= len(n.slots) {
		n.grow()
	}
	hash := hashOf(v)
	for i := hash; ; i++ {
		slot := &n.slots[int(i)&(len(n.slots)-1)]
		switch {
		case slot.v == nil:
			n.count++
		case slot.hash != hash || !areEqual(slot.v, v):
			continue
		case f.dominators.Dominates(slot.v.Block, v.Block) || f.liftsTwins && f.lift(slot.v):
			return slot.v
		}
		*slot = numbered{v, hash}
		return v
	}
}

// lift moves a cheap instruction out of a branch that has just ended, so that it serves the block at hand too:
//
//	if (i < n) x = p[i]; if (i + 1 < n) y = p[i + 1];
//
// It reports whether it could.
func (f *folder) lift(twin *ir.Value) bool {
	const farthest, longestBlock = 3, 256
	if !isSafeToSpeculate(twin) || costOf(twin) > 1 || twin.Type == ir.I1 || len(twin.Block.Values) > longestBlock {
		return false
	}
	cfg := f.dominators
	to := cfg.Idom(twin.Block)
	if !cfg.Dominates(to, f.block) {
		to = cfg.Idom(to)
	}
	above := f.block
	for climbed := 0; above != to; climbed++ {
		if above == nil || climbed == farthest {
			return false
		}
		above = cfg.Idom(above)
	}
	for _, arg := range twin.Args {
		if arg.Block != nil && !cfg.Dominates(arg.Block, to) {
			return false
		}
	}
	twin.Remove()
	twin.Block = to
	to.Values = slices.Insert(to.Values, len(to.Values)-1, twin)
	return true
}

func (n *numbering) grow() {
	old := n.slots
	n.slots = make([]numbered, 2*len(old))
	for _, known := range old {
		if known.v == nil {
			continue
		}
		i := int(known.hash) & (len(n.slots) - 1)
		for n.slots[i].v != nil {
			i = (i + 1) & (len(n.slots) - 1)
		}
		n.slots[i] = known
	}
}

func mix(h uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15
	h *= goldenRatio
	return h ^ h>>29
}

// hashOf does not depend on the order of a commutative operation's arguments.
func hashOf(v *ir.Value) uint32 {
	h := mix(uint64(v.Op) + uint64(v.AuxInt)<<8 + uint64(v.Type.Bits)<<16)
	for _, arg := range v.Args {
		if v.Op.Is(ir.Commutative) {
			h += hashOfArg(arg)
		} else {
			h = mix(h) + hashOfArg(arg)
		}
	}
	if v.Op == ir.OpPhi {
		h += uint64(v.Block.ID)
	}
	return uint32(mix(h) >> 32)
}

func hashOfArg(arg *ir.Value) uint64 {
	if !arg.IsConst() {
		return mix(uint64(arg.ID))
	}
	h := mix(uint64(arg.AuxInt)) + uint64(arg.Op)
	if arg.Op == ir.OpAddr {
		// Names differ most towards their ends.
		const enough = 12
		name := arg.Symbol().Name
		for i := max(0, len(name)-enough); i < len(name); i++ {
			h = 31*h + uint64(name[i])
		}
	}
	for _, part := range arg.Args {
		h = mix(h) + hashOfArg(part)
	}
	return mix(h)
}

// areEqual tells apart instructions that promise different things, since other passes need the promises.
func areEqual(a, b *ir.Value) bool {
	if a.Op != b.Op || a.Type != b.Type || a.AuxInt != b.AuxInt || a.Flags != b.Flags {
		return false
	}
	if a.Op.Is(ir.Commutative) && same(a.Args[0], b.Args[1]) && same(a.Args[1], b.Args[0]) {
		return true
	}
	if !slices.EqualFunc(a.Args, b.Args, same) {
		return false
	}
	switch aux := a.Aux.(type) {
	case *ir.Edges:
		return a.Block == b.Block && slices.Equal(aux.From, b.Edges())
	case ir.Lanes:
		return slices.Equal(aux, b.Aux.(ir.Lanes))
	case *ir.Intrinsic:
		return aux.Name == b.Aux.(*ir.Intrinsic).Name
	case *ir.Call:
		return true
	}
	return a.Aux == b.Aux
}
