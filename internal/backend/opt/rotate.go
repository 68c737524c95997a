package opt

// The pass "rotate" moves the test of a loop from its top to its bottom, and puts a copy before the loop:
//
//	while (c) A;      becomes      if (c) do A; while (c);
//
// A round then has one branch, and "hoist" knows that the body runs.

import (
	"slices"

	"gocc/internal/core/ir"
)

// largestRotated bounds the cost of the header, which is copied.
const largestRotated = 32

func rotateLoops(f *function) bool {
	loops := slices.DeleteFunc(f.findLoops(), func(l *loop) bool { return !canRotate(l) })
	if len(loops) == 0 {
		return false
	}
	regions := make([]int32, f.NumBlocks())
	for i, l := range loops {
		regions[l.header.ID] = int32(1 + i)
	}
	f.demoteEscaping(regions)

	added := make([][]*ir.Block, f.NumBlocks())
	c := f.newCloner(f.Func)
	for _, l := range loops {
		added[l.header.ID] = []*ir.Block{c.duplicateFor(l.preheader, l.header)}
		l.header.Terminator().Aux = l.latch.Terminator().Aux
		l.latch.Terminator().Aux = nil
	}
	f.insertBlocks(added)
	f.pruneEdges()
	return true
}

func canRotate(l *loop) bool {
	_, testsFirst := l.exitOf(l.header)
	return testsFirst && l.latch.Terminator().Op == ir.OpJump && isCheapToCopy(l.header, largestRotated)
}

// isCheapToCopy reports whether some threads may run a copy of a block, and it costs no more than a budget.
func isCheapToCopy(block *ir.Block, budget int) bool {
	for _, v := range block.Values {
		budget -= costOf(v)
		if budget < 0 || joinsThreads(v) || mustNotBeCopied(v) {
			return false
		}
	}
	return true
}
