package steps

// This file finds where threads that part at a branch meet again. A phi there differs from thread to thread, even if
// each of its arguments is steady.

import (
	"maps"
	"slices"

	"gocc/internal/core/ir"
)

// findJoins gives each way out of a block a label, and carries the labels forward in the order of the blocks until
// only one place has threads. A block that two labels reach is a join. If some threads are about to repeat a loop
// around the branch while others have left it, the loop is divergent, and each of its exits starts a way of its own.
func (s *splitter) findJoins(branch *ir.Block) {
	// A block has twice its place, and the edge back from a block one more.
	labels := map[int]int{}
	newest := 0
	newLabel := func() int {
		newest++
		return newest
	}
	follow := func(from, to *ir.Block, label int) {
		if isEnd(to) || s.isDeadEnd(to) {
			return
		}
		stop := 2 * s.place(to)
		if s.place(to) <= s.place(from) {
			stop = 2*s.place(from) + 1
		} else if other := labels[stop]; other != 0 && other != label {
			s.isJoin[to] = true
			label = newLabel()
		}
		labels[stop] = label
	}

	for _, succ := range branch.Succs {
		follow(branch, succ, newLabel())
	}
	for len(labels) > 1 {
		stop := slices.Min(slices.Collect(maps.Keys(labels)))
		block, label := s.order[stop/2], labels[stop]
		delete(labels, stop)
		if stop%2 == 0 {
			for _, succ := range block.Succs {
				follow(block, succ, label)
			}
		} else if l := s.loopOf(block); l.holds(s.place(branch)) {
			l.isDivergent = true
			for _, exit := range s.exitsOf(l) {
				follow(exit.from, exit.to(), newLabel())
			}
		}
	}
}

// isDeadEnd reports whether a thread fails in a block, within the step that has led it there.
func (s *splitter) isDeadEnd(block *ir.Block) bool {
	return block.Terminator().Op == ir.OpUnreachable && len(s.cfg.Preds(block)) == 1 && !s.isHead[block]
}
