package opt

// This file finds the loops of a function, and gives them the form that the passes on loops expect.

import (
	"slices"

	"gocc/internal/core/ir"
)

// A loop has one edge into its header from outside, and one from a block within that is in no inner loop.
type loop struct {
	header    *ir.Block
	preheader *ir.Block // it ends with a jump
	latch     *ir.Block
	blocks    []*ir.Block // with those of inner loops, in reverse postorder
	parent    *loop

	isInnermost bool
	nest        *nest
	// The loops within this one have the numbers after its own, up to end.
	number, end int
}

// A nest is all the loops of a function.
type nest struct {
	loops     []*loop // each before those within it
	innermost []*loop // by the ID of a block
}

func (l *loop) contains(block *ir.Block) bool {
	if block == nil || int(block.ID) >= len(l.nest.innermost) {
		return false
	}
	inner := l.nest.innermost[block.ID]
	return inner != nil && l.number <= inner.number && inner.number < l.end
}

// isInvariant reports whether v is computed before the loop.
func (l *loop) isInvariant(v *ir.Value) bool { return !l.contains(v.Block) }

func (l *loop) hints() ir.LoopHints { return l.latch.Terminator().LoopHints() }

// exitOf returns which of a block's two successors leaves the loop, if it ends with a branch and just one does.
func (l *loop) exitOf(block *ir.Block) (succ int, exits bool) {
	if block.Terminator().Op != ir.OpBranch || l.contains(block.Succs[0]) == l.contains(block.Succs[1]) {
		return 0, false
	}
	if l.contains(block.Succs[0]) {
		return 1, true
	}
	return 0, true
}

func (l *loop) isLeftFrom(block *ir.Block) bool {
	return slices.ContainsFunc(block.Succs, func(succ *ir.Block) bool { return !l.contains(succ) })
}

func (l *loop) countExits() int {
	n := 0
	for _, block := range l.blocks {
		if l.isLeftFrom(block) {
			n++
		}
	}
	return n
}

// lastSureBlock returns the deepest block that runs whenever the loop is entered, as do those that dominate it.
func (l *loop) lastSureBlock(cfg *ir.CFG) *ir.Block {
	sure := l.latch
	for _, block := range l.blocks {
		for l.isLeftFrom(block) && !cfg.Dominates(sure, block) {
			sure = cfg.Idom(sure)
		}
	}
	return sure
}

// has reports whether any instruction of the loop passes a test.
func (l *loop) has(test func(*ir.Value) bool) bool {
	return slices.ContainsFunc(l.blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Values, test) })
}

// joinsThreads reports whether it matters which threads reach v together. Assembly without effects is convergent only
// for want of knowing better, but may hold a shuffle.
func joinsThreads(v *ir.Value) bool { return v.Traits()&ir.Convergent != 0 }

// findLoops adds the blocks that a loop lacks.
func (f *function) findLoops() []*loop {
	if len(f.Blocks) == 1 {
		return nil
	}
	found := f.graph().Loops()
	if found == nil {
		return nil
	}
	if f.normalize(found) {
		found = f.graph().Loops()
	}
	return f.newNest(found).loops
}

// newNest takes loops that need not have the form yet, if only their blocks are asked for.
func (f *function) newNest(found []*ir.Loop) *nest {
	n := &nest{innermost: make([]*loop, f.NumBlocks())}
	for _, natural := range found {
		header := natural.Header
		l := &loop{header: header, preheader: f.graph().Idom(header), latch: natural.Latches[0], blocks: natural.Blocks}
		l.parent = n.innermost[header.ID]
		l.nest = n
		for _, block := range l.blocks {
			n.innermost[block.ID] = l
		}
		n.loops = append(n.loops, l)
	}
	n.number()
	return n
}

// number sizes each subtree from the leaves up, and then gives each its range from the roots down.
func (n *nest) number() {
	sizes := make(map[*loop]int, len(n.loops))
	for _, l := range slices.Backward(n.loops) {
		sizes[l]++
		sizes[l.parent] += sizes[l]
		l.isInnermost = sizes[l] == 1
	}
	outside := new(loop)
	for _, l := range n.loops {
		parent := l.parent
		if parent == nil {
			parent = outside
		}
		l.number = parent.end
		l.end = l.number + 1
		parent.end += sizes[l]
	}
}

// normalize reports whether it has added a block.
func (f *function) normalize(loops []*ir.Loop) bool {
	cfg := f.graph()
	added := make([][]*ir.Block, f.NumBlocks())
	hasAdded := false
	innermost := make([]*ir.Loop, f.NumBlocks())
	for _, l := range loops {
		for _, block := range l.Blocks {
			innermost[block.ID] = l
		}
	}
	for _, l := range loops {
		var outside, inside []*ir.Block
		for _, pred := range cfg.Preds(l.Header) {
			if cfg.Dominates(l.Header, pred) {
				inside = append(inside, pred)
			} else {
				outside = append(outside, pred)
			}
		}
		if len(outside) > 1 || outside[0].Terminator().Op != ir.OpJump {
			added[l.Header.ID] = append(added[l.Header.ID], f.gatherEdges(outside, l.Header))
		}
		if len(inside) > 1 || inside[0].Terminator().Op == ir.OpSwitch || innermost[inside[0].ID] != l {
			latch := f.gatherEdges(inside, l.Header)
			for _, old := range inside {
				if end := old.Terminator(); end.Aux != nil && innermost[old.ID] == l {
					latch.Terminator().Aux = end.Aux
					end.Aux = nil
				}
			}
			added[l.Header.ID] = append(added[l.Header.ID], latch)
		}
		hasAdded = hasAdded || added[l.Header.ID] != nil
	}
	if hasAdded {
		f.insertBlocks(added)
		f.cfg = nil
	}
	return hasAdded
}

// gatherEdges returns a new block through which the edges from some blocks to another now lead.
func (f *function) gatherEdges(from []*ir.Block, to *ir.Block) *ir.Block {
	between := f.NewBlock("")
	b := ir.NewBuilder(f.Func)
	b.AtEnd(between)
	standAt(b, from[0].Terminator())
	isGathered := make(map[*ir.Block]bool, len(from))
	for _, pred := range from {
		isGathered[pred] = true
		redirect(pred, to, between)
	}
	for _, phi := range to.Phis() {
		var gathered []ir.Incoming
		for i, pred := range phi.Edges() {
			if isGathered[pred] {
				gathered = append(gathered, ir.Incoming{Value: phi.Args[i], From: pred})
			}
		}
		joined := gathered[0].Value
		if slices.ContainsFunc(gathered, func(in ir.Incoming) bool { return !same(in.Value, joined) }) {
			joined = b.Phi(gathered...)
		}
		keepIncoming(phi, func(pred *ir.Block) bool { return !isGathered[pred] })
		phi.AddIncoming(b.Leaving(joined))
	}
	b.Jump(to)
	return between
}
