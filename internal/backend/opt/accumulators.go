package opt

// The pass "accumulators" moves a place that an innermost loop updates through one pointer into a variable:
//
//	do c[i] += a[k]; while (...);      becomes      t = c[i]; do t += a[k]; while (...); c[i] = t;
//
// If the loop may read the place through another pointer too, the stores stay in it, and only the loads go.

import (
	"slices"

	"gocc/internal/core/ir"
)

// An accumulator is a place that a loop stores to in each round.
type accumulator struct {
	loop     *loop
	store    *ir.Value
	accesses []*ir.Value
	// exit is the block from which alone the loop is left, or nil if the stores must stay.
	exit *ir.Block
}

func keepAccumulators(f *function) bool {
	var a *aliases
	var found []accumulator
	for _, l := range f.findLoops() {
		isFixedStore := func(v *ir.Value) bool { return v.Op == ir.OpStore && l.isInvariant(v.Args[1]) }
		if !l.isInnermost || !l.has(isFixedStore) || l.has(hasUnknownEffect) {
			continue
		}
		if a == nil {
			a = f.findAliases()
		}
		found = append(found, findAccumulators(a, l)...)
	}
	if found == nil {
		return false
	}
	b := ir.NewBuilder(f.Func)
	after := map[*loop]*ir.Block{}
	for _, sum := range found {
		if sum.exit != nil && after[sum.loop] == nil {
			succ, _ := sum.loop.exitOf(sum.exit)
			after[sum.loop] = f.SplitEdge(sum.exit, succ, "")
		}
		sum.moveToVariable(b, after[sum.loop])
	}
	b.Finish()
	f.cfg = nil
	return true
}

func hasUnknownEffect(v *ir.Value) bool {
	return v.Traits()&(ir.Reads|ir.Writes) != 0 && (accessedType(v) == nil || !isPlain(v))
}

func pointerOf(access *ir.Value) *ir.Value { return access.Args[len(access.Args)-1] }

func findAccumulators(a *aliases, l *loop) (found []accumulator) {
	var accesses []*ir.Value
	for _, block := range l.blocks {
		for _, v := range block.Values {
			if accessedType(v) != nil {
				accesses = append(accesses, v)
			}
		}
	}
	if len(accesses) > longestSearch {
		return nil
	}
	cfg := a.f.graph()
	sure := l.lastSureBlock(cfg)
	for _, v := range accesses {
		isTaken := func(sum accumulator) bool { return slices.Contains(sum.accesses, v) }
		if v.Op != ir.OpStore || !l.isInvariant(v.Args[1]) || !cfg.Dominates(v.Block, sure) ||
			slices.ContainsFunc(found, isTaken) {
			continue
		}
		sum := accumulator{loop: l, store: v}
		if _, isBranch := l.exitOf(sure); isBranch && l.countExits() == 1 {
			sum.exit = sure
		}
		if sum.collect(a, accesses) {
			found = append(found, sum)
		}
	}
	return found
}

// collect finds the accesses of the place. It reports whether they alone write it, and something is to be gained.
func (sum *accumulator) collect(a *aliases, all []*ir.Value) bool {
	at := a.locationOf(sum.store, 1)
	for _, v := range all {
		switch {
		case same(pointerOf(v), pointerOf(sum.store)) && accessedType(v) == accessedType(sum.store):
			sum.accesses = append(sum.accesses, v)
		case !a.mayOverlap(at, a.locationOf(v, len(v.Args)-1)):
		case v.Op == ir.OpStore:
			return false
		default:
			sum.exit = nil
		}
	}
	return sum.exit != nil || slices.ContainsFunc(sum.accesses, func(v *ir.Value) bool { return v.Op == ir.OpLoad })
}

// moveToVariable takes the block that follows the loop, if the stores can leave it.
func (sum *accumulator) moveToVariable(b *ir.Builder, after *ir.Block) {
	pointer, t, align := pointerOf(sum.store), accessedType(sum.store), sum.store.AuxInt
	home := b.Alloca(t, align)
	b.Before(sum.loop.preheader.Terminator())
	b.Store(b.Load(t, pointer, align), home, align)
	for _, v := range sum.accesses {
		if v.Op == ir.OpStore && sum.exit == nil {
			b.Before(v)
			b.Store(v.Args[0], home, align)
		} else {
			v.Args[len(v.Args)-1] = home
		}
	}
	if sum.exit != nil {
		b.Before(after.Terminator())
		standAt(b, sum.store)
		b.Store(b.Load(t, home, align), pointer, align)
	}
}
