package opt

// The pass "unroll-part" gives a loop that stays several copies of its body, if it is small or #pragma unroll asks for
// that. The loads of several rounds are then under way at once, and their addresses share one register.
//
// The copies need no tests between them if the count of rounds is a constant, or if the loop counts up to a limit:
//
//	for (; i < n; i += 1) A(i);      becomes      for (; i < n - 3; i += 4) { A(i); A(i+1); A(i+2); A(i+3); }
//	                                              for (; i < n; i += 1) A(i);
//
// Threads with different counts would then be in different loops, so one with a convergent operation keeps its tests.

import (
	"slices"

	"gocc/internal/core/ir"
)

// These follow nvcc, as measured.
const (
	// partBudget bounds the cost of the copies, and pragmaPartBudget that with a pragma which gives no count.
	partBudget       = 150
	pragmaPartBudget = 1200

	usualFactor   = 4
	countedFactor = 16 // if the rounds can be counted
)

// A division is how a loop is unrolled in part.
type division struct {
	factor int
	trips  trips
	// limit is not nil if the rounds run in groups while the counter is below it.
	counter, limit *ir.Value
	order          ir.Predicate
}

func unrollInPart(f *function) bool {
	var chosen []*loop
	divisions := map[*loop]division{}
	mustWait := map[*loop]bool{}
	for _, l := range slices.Backward(f.findLoops()) {
		if !mustWait[l] {
			divisions[l] = divide(f, l)
		}
		if divisions[l].factor > 1 {
			chosen = append(chosen, l)
			mustWait[l] = true
		}
		mustWait[l.parent] = mustWait[l.parent] || mustWait[l]
	}
	return f.copyLoops(chosen, func(u *unroller) { u.unrollBy(divisions[u.loop]) })
}

// divide plans the unrolling of a loop. A factor below 2 leaves it alone.
func divide(f *function, l *loop) division {
	hints := l.hints()
	isAskedFor := hints.UnrollCount > 1
	if hints.Unroll == ir.Disable || hints.UnrollCount == 1 || !isAskedFor && !l.isInnermost || l.has(mustNotBeCopied) {
		return division{}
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
		return division{}
	}

	const mostCounted = 1 << 12
	d := division{trips: f.countTrips(l, mostCounted)}
	counter, step := counterOf(l)
	runsInGroups := !d.trips.isExact && step != 0 && !l.has(joinsThreads)
	switch {
	case isAskedFor:
		d.factor = min(int(hints.UnrollCount), pragmaBudget/cost, mostCopies)
	case d.trips.isExact:
		d.factor = countedFactor
		for d.factor > 1 && (d.factor*cost > budget || (d.trips.count-1)%d.factor != 0) {
			d.factor /= 2
		}
	case runsInGroups && l.countExits() == 1 && !l.has(isCall):
		d.factor = usualFactor
		for d.factor*cost > budget {
			d.factor /= 2
		}
	}
	if runsInGroups && d.factor > 1 {
		d.findLimit(f.builderBeforeEnd(l.preheader), l, counter, int64(d.factor-1)*step)
	}
	return d
}

func isCall(v *ir.Value) bool { return v.Op == ir.OpCall }

// counterOf returns the phi that the header compares with a limit to stay, and the constant by which it grows.
func counterOf(l *loop) (counter *ir.Value, step int64) {
	exit, exits := l.exitOf(l.header)
	if !exits || exit != 1 || l.header == l.latch {
		return nil, 0
	}
	test := l.header.Terminator().Args[0]
	if !isCompare(test, ir.SLT) && !isCompare(test, ir.ULT) || !l.isInvariant(test.Args[1]) {
		return nil, 0
	}
	counter = test.Args[0]
	if counter.Op != ir.OpPhi || counter.Block != l.header || !isNumber(counter.Type) || counter.Type.Bits < 32 {
		return nil, 0
	}
	const longestStep = 1 << 16
	rest, step := splitConstant(incoming(counter, l.latch))
	if rest != counter || step < 0 || step > longestStep {
		return nil, 0
	}
	return counter, step
}

// findLimit lowers the loop's limit by what the counter gains in a group. It stops at the least integer.
func (d *division) findLimit(b *ir.Builder, l *loop, counter *ir.Value, gain int64) {
	test, t := l.header.Terminator().Args[0], counter.Type
	var atLeast *ir.Value
	if isCompare(test, ir.SLT) {
		atLeast = b.Apply(ir.OpSMax, test.Args[1], ir.ConstInt(t, ^largestSigned(t)+gain))
	} else {
		atLeast = b.Apply(ir.OpUMax, test.Args[1], ir.ConstInt(t, gain))
	}
	d.counter = counter
	d.limit = b.Apply(ir.OpSub, atLeast, ir.ConstInt(t, gain))
	d.order = ir.Predicate(test.AuxInt)
}

func (u *unroller) unrollBy(d division) {
	l := u.loop
	u.setHints(ir.LoopHints{Unroll: ir.Disable})
	if d.limit != nil {
		u.runInGroups(d)
		return
	}
	var staying *ir.Block
	if d.trips.isExact {
		// The loop's own test comes in the first round of each group, and must get the last round.
		staying = d.trips.test
		u.insertRounds(l.preheader, (d.trips.count-1)%d.factor, staying)
	}
	hints := l.latch.Terminator().Aux
	last := u.insertRounds(l.latch, d.factor-1, staying)
	l.latch.Terminator().Aux = nil
	last.Terminator().Aux = hints
}

// runInGroups puts a new loop before the old one, which is left the remaining rounds.
func (u *unroller) runInGroups(d division) {
	l := u.loop
	phis := l.header.Phis()
	header := u.gatherEdges([]*ir.Block{l.preheader}, l.header)
	u.added = append(u.added, header)
	groupPhis := make([]*ir.Value, len(phis))
	for i, phi := range phis {
		edge := slices.Index(phi.Edges(), header)
		groupPhis[i] = u.newPhi(phi.Type, header)
		groupPhis[i].AddIncoming(ir.Incoming{Value: phi.Args[edge], From: l.preheader})
		phi.Args[edge] = groupPhis[i]
	}
	header.Values = slices.Concat(groupPhis, header.Values)

	last := u.insertRounds(header, d.factor, l.header)
	if last == header {
		return
	}
	redirect(last, l.header, header)
	last.Terminator().Aux = l.latch.Terminator().Aux
	for i, phi := range phis {
		edge := slices.Index(phi.Edges(), last)
		groupPhis[i].AddIncoming(ir.Incoming{Value: phi.Args[edge], From: last})
		phi.Edges()[edge] = header
		phi.Args[edge] = groupPhis[i]
	}
	end := header.Terminator()
	hasGroup := u.builderBeforeEnd(header).ICmp(d.order, groupPhis[slices.Index(phis, d.counter)], d.limit)
	end.Op = ir.OpBranch
	end.Args = []*ir.Value{hasGroup}
	header.Succs = append(header.Succs, l.header)
}
