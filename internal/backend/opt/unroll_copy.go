package opt

// This file copies the rounds of a loop, for "unroll" and "unroll-part".

import (
	"slices"

	"gocc/internal/core/ir"
)

// An unroller copies one loop.
type unroller struct {
	*function
	cloner cloner
	loop   *loop
	added  []*ir.Block
}

// copyLoops calls unroll for each of some loops, none of which is within another. It reports whether there are any.
func (f *function) copyLoops(loops []*loop, unroll func(*unroller)) bool {
	if len(loops) == 0 {
		return false
	}
	regions := make([]int32, f.NumBlocks())
	for i, l := range loops {
		for _, block := range l.blocks {
			regions[block.ID] = int32(1 + i)
		}
	}
	f.demoteEscaping(regions)

	added := make([][]*ir.Block, f.NumBlocks())
	c := f.newCloner(f.Func)
	for _, l := range loops {
		u := &unroller{function: f, cloner: c, loop: l}
		unroll(u)
		added[l.header.ID] = u.added
		c = u.cloner
	}
	f.insertBlocks(added)
	f.pruneEdges()
	return true
}

func (u *unroller) setHints(hints ir.LoopHints) { u.loop.latch.Terminator().Aux = &hints }

// insertRounds puts n copies of the loop's body on the edge from a block to the header, and returns the last one's
// latch. If staying is not nil, its copies no longer leave the loop.
func (u *unroller) insertRounds(from *ir.Block, n int, staying *ir.Block) *ir.Block {
	l := u.loop
	phis := l.header.Phis()
	values := make([]*ir.Value, len(phis))
	for i, phi := range phis {
		values[i] = incoming(phi, from)
	}
	var first, last *ir.Block
	for round := 0; round < n && !u.isCancelled(); round++ {
		for i, phi := range phis {
			u.cloner.setValue(phi, values[i])
		}
		header := u.copyRound(staying)
		for i, phi := range phis {
			values[i] = u.cloner.value(incoming(phi, l.latch))
		}
		if first == nil {
			first = header
		} else {
			redirect(last, l.header, header)
		}
		last = u.cloner.block(l.latch)
	}
	if first == nil {
		return from
	}

	redirect(from, l.header, first)
	for i, phi := range phis {
		edge := slices.Index(phi.Edges(), from)
		phi.Edges()[edge] = last
		phi.Args[edge] = values[i]
	}
	return last
}

// copyRound returns the copy of the header, whose phis must have been given values. The copy leads back to the header.
func (u *unroller) copyRound(staying *ir.Block) *ir.Block {
	l, c := u.loop, &u.cloner
	for _, block := range l.blocks {
		values := block.Values
		if block == l.header {
			values = values[len(block.Phis()):]
		}
		like := c.newBlock(block)
		c.copyInto(like, values)
		u.added = append(u.added, like)
	}
	for _, block := range l.blocks {
		like := c.block(block)
		c.connect(like.Values)
		like.Succs = slices.Clone(block.Succs)
		for i, succ := range block.Succs {
			if !l.contains(succ) {
				c.addExit(block, succ)
			} else if succ != l.header {
				like.Succs[i] = c.block(succ)
			}
		}
	}
	c.block(l.latch).Terminator().Aux = nil
	if staying != nil {
		u.stay(staying, c.block(staying))
	}
	return c.block(l.header)
}

// stay makes the branch of a test, or of its copy, go on in the loop.
func (u *unroller) stay(test, like *ir.Block) {
	like.Terminator().Args[0] = ir.ConstBool(u.loop.contains(test.Succs[0]))
}
