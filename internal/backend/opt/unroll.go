package opt

// The pass "unroll" replaces a loop whose rounds can be counted by that many copies of its body. It does so if
//
//   - #pragma unroll asks for it;
//   - the copies are small; or
//   - the loop indexes a local array, which can then live in registers, and the copies are not huge.
//
// Inner loops come first, and an outer one waits until their copies are folded.

import (
	"strings"

	"gocc/internal/core/ir"
)

// Budgets for the cost of all the copies together. The first is nvcc's, as measured.
const (
	smallLoopBudget = 280
	arrayLoopBudget = 4096
	pragmaBudget    = 32_768

	mostCopies = 4096
	// mostMatrixProducts bounds the copies of wmma.mma, over thousands of which ptxas takes minutes.
	mostMatrixProducts = 1024
	// largestInRegisters is in bytes. A larger array would be spilled anyway.
	largestInRegisters = 800
)

func unrollLoops(f *function) bool { return unrollWithin(f, smallLoopBudget, arrayLoopBudget) }

func unrollWithin(f *function, smallBudget, arrayBudget int) bool {
	e := &estimator{function: f}
	plans := f.planLoops(func(l *loop) (plan, bool) {
		counted := tripsToUnroll(e, l, smallBudget, arrayBudget)
		return plan{loop: l, trips: counted}, counted.count > 0
	})
	return f.copyLoops(plans, (*unroller).unrollFully)
}

func (u *unroller) unrollFully() {
	l, test := u.loop, u.trips.test
	if !u.trips.isExact {
		// The copies keep their exits, and the last goes on into the loop, which "fold" should find unreachable.
		u.insertRounds(l.preheader, 0, u.trips.count)
		u.setHints(ir.LoopHints{Unroll: ir.Disable})
		return
	}
	// The loop itself becomes the last round.
	u.insertRounds(l.preheader, u.trips.count-1, 0)
	exit, _ := l.exitOf(test)
	test.Terminator().Aux = nil
	makeJump(test.Terminator(), test.Succs[exit])
}

// tripsToUnroll returns those of a loop that is worth unrolling, and else none.
func tripsToUnroll(e *estimator, l *loop, smallBudget, arrayBudget int) trips {
	hints := l.hints()
	if hints.Unroll == ir.Disable || hints.UnrollCount == 1 || l.has(mustNotBeCopied) {
		return trips{}
	}
	cost, indexesArray := e.estimateRound(l)
	budget := smallBudget
	if indexesArray {
		budget = arrayBudget
	}
	most := budget / cost
	if hints.Unroll != ir.NoWish || hints.UnrollCount > 0 {
		most = min(pragmaBudget/cost, mostMatrixProducts/max(countMatrixProducts(l), 1))
	}
	if hints.UnrollCount > 0 {
		most = min(most, int(hints.UnrollCount))
	}
	// A loop that tests first runs its header once more than its body, and one copy of the body is there anyway.
	most = min(max(most, 1), mostCopies)
	if !l.isLeftFrom(l.latch) {
		most++
	}
	return e.countTrips(l, most)
}

func countMatrixProducts(l *loop) (count int) {
	for _, block := range l.blocks {
		for _, v := range block.Values {
			if v.Op == ir.OpIntrinsic && strings.Contains(intrinsicName(v), ".mma.") {
				count++
			}
		}
	}
	return count
}

func mustNotBeCopied(v *ir.Value) bool {
	callee := v.Callee()
	return callee != nil && callee.Flags.Has(ir.NoDuplicate)
}
