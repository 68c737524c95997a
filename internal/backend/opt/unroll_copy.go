package opt

// This file copies the rounds of a loop, for "unroll" and "unroll-part".

import (
	"slices"

	"gocc/internal/core/ir"
)

// A plan says how a loop is unrolled.
type plan struct {
	loop  *loop
	trips trips
	// factor is the copies of the body in a loop that stays. It is 0 if the loop goes.
	factor int
	// If limit is not nil, the rounds run in groups while the counter is below it.
	counter, limit *ir.Value
	order          ir.Predicate
}

// hasLeavingCopies reports whether any copy has an exit. If none has, the code after the loop need not change.
func (p plan) hasLeavingCopies() bool {
	return p.factor > 0 || !p.trips.isExact || p.loop.countExits() > 1
}

// An unroller copies one loop.
type unroller struct {
	*function
	plan
	cloner *cloner
	added  []*ir.Block
}

// planLoops asks for the plan of each loop, inner ones first, and skips those around a loop that has one.
func (f *function) planLoops(planFor func(*loop) (p plan, isWanted bool)) (plans []plan) {
	mustWait := map[*loop]bool{}
	for _, l := range slices.Backward(f.findLoops()) {
		if !mustWait[l] {
			p, isWanted := planFor(l)
			if !isWanted {
				continue
			}
			plans = append(plans, p)
		}
		mustWait[l.parent] = true
	}
	return plans
}

// copyLoops calls unroll for each plan, and reports whether there are any.
func (f *function) copyLoops(plans []plan, unroll func(*unroller)) bool {
	if plans == nil {
		return false
	}
	if slices.ContainsFunc(plans, plan.hasLeavingCopies) {
		regions := make([]int32, f.NumBlocks())
		for i, p := range plans {
			for _, block := range p.loop.blocks {
				regions[block.ID] = int32(1 + i)
			}
		}
		f.demoteEscaping(regions)
	}

	added := make([][]*ir.Block, f.NumBlocks())
	c := f.newCloner(f.Func)
	for _, p := range plans {
		u := &unroller{function: f, plan: p, cloner: &c}
		unroll(u)
		added[p.loop.header.ID] = u.added
		c.forget(p.loop.blocks)
	}
	f.insertBlocks(added)
	f.pruneEdges()
	return true
}

func (u *unroller) setHints(hints ir.LoopHints) { u.loop.latch.Terminator().Aux = &hints }

// insertRounds puts copies of the loop's body on the edge from a block to the header, and returns the last one's latch.
// So many of them lack the test that counts the rounds, and so many after those have it.
func (u *unroller) insertRounds(from *ir.Block, staying, testing int) *ir.Block {
	l := u.loop
	phis := l.header.Phis()
	values := make([]*ir.Value, len(phis))
	for i, phi := range phis {
		values[i] = incoming(phi, from)
	}
	var first, last *ir.Block
	for round := 0; round < staying+testing && !u.isCancelled(); round++ {
		for i, phi := range phis {
			u.cloner.setValue(phi, values[i])
		}
		header := u.copyRound(round < staying)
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
func (u *unroller) copyRound(stays bool) *ir.Block {
	l, c := u.loop, u.cloner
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
			switch {
			case succ == l.header:
			case l.contains(succ):
				like.Succs[i] = c.block(succ)
			case block != u.trips.test || !stays:
				c.addExit(block, succ)
			}
		}
	}
	c.block(l.latch).Terminator().Aux = nil
	if stays {
		exit, _ := l.exitOf(u.trips.test)
		like := c.block(u.trips.test)
		makeJump(like.Terminator(), like.Succs[1-exit])
	}
	return c.block(l.header)
}
