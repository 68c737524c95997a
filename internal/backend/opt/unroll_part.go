package opt

// The pass "unroll-part" gives a loop that stays several copies of its body, if it is small or #pragma unroll asks for
// that. The loads of several rounds are then under way at once, and their addresses share one register.
//
// The copies need no tests between them if the count of rounds is a constant, or if the loop counts up to a limit:
//
//	for (; i < n; ++i) A(i);      becomes      for (; i < n - 3; i += 4) { A(i); A(i+1); A(i+2); A(i+3); }
//	                                           for (; i < n; ++i) A(i);
//
// Threads with different counts would then be in different loops, so one with a convergent operation keeps its tests.

import (
	"slices"

	"gocc/internal/core/ir"
)

// These follow nvcc, as measured.
const (
	// partBudget bounds the cost of the copies, and pragmaPartBudget that with a pragma which gives no count.
	partBudget       = 100
	pragmaPartBudget = 300

	usualFactor   = 4
	countedFactor = 16 // if the rounds can be counted
)

func unrollInPart(f *function) bool {
	plans := f.planLoops(func(l *loop) (plan, bool) {
		p := planInPart(f, l)
		return p, p.factor > 1
	})
	return f.copyLoops(plans, (*unroller).unrollInPart)
}

// planInPart leaves the factor below 2 if a loop is to stay as it is.
func planInPart(f *function, l *loop) plan {
	hints := l.hints()
	isAskedFor := hints.UnrollCount > 1
	if hints.Unroll == ir.Disable || hints.UnrollCount == 1 || !isAskedFor && !l.isInnermost || l.has(mustNotBeCopied) {
		return plan{}
	}
	cost := 1
	for _, block := range l.blocks {
		for _, v := range block.Values {
			cost += costOf(v)
		}
	}
	budget := partBudget
	if hints.Unroll != ir.NoWish {
		budget = pragmaPartBudget
	}
	if !isAskedFor && 2*cost > budget {
		return plan{}
	}

	const mostCounted = 1 << 12
	p := plan{loop: l, trips: f.countTrips(l, mostCounted)}
	counter, step := counterOf(l)
	runsInGroups := !p.trips.isExact && step != 0 && !l.has(joinsThreads)
	switch {
	case p.trips.isExact && p.trips.count < int(hints.UnrollCount):
	case isAskedFor:
		p.factor = min(int(hints.UnrollCount), pragmaBudget/cost, mostCopies)
	case p.trips.isExact && p.trips.test == l.latch:
		p.factor = countedFactor
		for p.factor > 1 && (p.factor*cost > budget || p.trips.count%p.factor != 0) {
			p.factor /= 2
		}
	case runsInGroups && l.countExits() == 1 && !l.has(isCall):
		p.factor = usualFactor
		for p.factor*cost > budget {
			p.factor /= 2
		}
	}
	if runsInGroups && p.factor > 1 {
		p.findLimit(f.builderBeforeEnd(l.preheader), counter, int64(p.factor-1)*step)
	}
	return p
}

func isCall(v *ir.Value) bool { return v.Op == ir.OpCall }

// counterOf returns the phi that the loop goes on with while that is below a limit, and the constant by which it grows.
func counterOf(l *loop) (counter *ir.Value, step int64) {
	exit, exits := l.exitOf(l.latch)
	if !exits || exit != 1 {
		return nil, 0
	}
	test := l.latch.Terminator().Args[0]
	if !isCompare(test, ir.SLT) && !isCompare(test, ir.ULT) || !l.isInvariant(test.Args[1]) {
		return nil, 0
	}
	const longestStep = 1 << 16
	next := test.Args[0]
	counter, step = splitConstant(next)
	if counter.Op != ir.OpPhi || counter.Block != l.header || incoming(counter, l.latch) != next ||
		counter.Type != ir.I32 && counter.Type != ir.I64 || step < 0 || step > longestStep {
		return nil, 0
	}
	return counter, step
}

// findLimit lowers the loop's limit by what the counter gains within a group. It stops at the least integer.
func (p *plan) findLimit(b *ir.Builder, counter *ir.Value, gain int64) {
	test, t := p.loop.latch.Terminator().Args[0], counter.Type
	var atLeast *ir.Value
	if isCompare(test, ir.SLT) {
		atLeast = b.Apply(ir.OpSMax, test.Args[1], ir.ConstInt(t, ^largestSigned(t)+gain))
	} else {
		atLeast = b.Apply(ir.OpUMax, test.Args[1], ir.ConstInt(t, gain))
	}
	p.trips.test = p.loop.latch
	p.counter = counter
	p.limit = b.Apply(ir.OpSub, atLeast, ir.ConstInt(t, gain))
	p.order = ir.Predicate(test.AuxInt)
}

func (u *unroller) unrollInPart() {
	l := u.loop
	u.setHints(ir.LoopHints{Unroll: ir.Disable})
	if u.limit != nil {
		u.runInGroups()
		return
	}
	hints := l.latch.Terminator().Aux
	l.latch.Terminator().Aux = nil
	if !u.trips.isExact || u.trips.test != l.latch {
		u.insertRounds(l.latch, 0, u.factor-1).Terminator().Aux = hints
		return
	}
	// The odd rounds come first, and then only the last of each group needs the test.
	exit, _ := l.exitOf(l.latch)
	u.insertRounds(l.preheader, u.trips.count%u.factor, 0)
	u.insertRounds(l.latch, u.factor-2, 1).Terminator().Aux = hints
	makeJump(l.latch.Terminator(), l.latch.Succs[1-exit])
}

// runInGroups puts a new loop before the old one, which is left the remaining rounds.
func (u *unroller) runInGroups() {
	l := u.loop
	phis := l.header.Phis()
	first := u.gatherEdges([]*ir.Block{l.preheader}, l.header)
	u.added = append(u.added, first)
	groupPhis := make([]*ir.Value, len(phis))
	for i, phi := range phis {
		edge := slices.Index(phi.Edges(), first)
		start := ir.Incoming{Value: phi.Args[edge], From: l.preheader}
		groupPhis[i] = u.newPhi(phi.Type, first)
		groupPhis[i].AddIncoming(start)
		phi.Args[edge] = groupPhis[i]
		phi.AddIncoming(start)
	}
	first.Values = slices.Concat(groupPhis, first.Values)
	u.branchOnLimit(l.preheader, incoming(u.counter, l.preheader), first, l.header)

	last := u.insertRounds(first, u.factor-1, 1)
	for i, phi := range phis {
		groupPhis[i].AddIncoming(ir.Incoming{Value: incoming(phi, last), From: last})
	}
	next := incoming(u.counter, last)
	u.branchOnLimit(last, next, first, u.splitOffTerminator(last)).Aux = l.latch.Terminator().Aux
}

// branchOnLimit replaces the jump at the end of a block.
func (u *unroller) branchOnLimit(block *ir.Block, counter *ir.Value, group, rest *ir.Block) *ir.Value {
	end := block.Terminator()
	end.Args = []*ir.Value{u.builderBeforeEnd(block).ICmp(u.order, counter, u.limit)}
	end.Op = ir.OpBranch
	block.Succs = []*ir.Block{group, rest}
	return end
}

// splitOffTerminator moves that of a block into a new one, to which the block then jumps.
func (u *unroller) splitOffTerminator(block *ir.Block) *ir.Block {
	end, tail := block.Terminator(), u.NewBlock("")
	u.added = append(u.added, tail)
	tail.Succs = block.Succs
	for _, succ := range tail.Succs {
		for _, phi := range succ.Phis() {
			phi.Edges()[slices.Index(phi.Edges(), block)] = tail
		}
	}
	b := ir.NewBuilder(u.Func)
	b.AtEnd(tail)
	b.Add(end)
	block.Values = block.Values[:len(block.Values)-1]
	b.AtEnd(block)
	standAt(b, end)
	b.Jump(tail)
	return tail
}
