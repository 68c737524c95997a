package opt

// The pass "unroll" replaces a loop whose rounds can be counted by that many copies of its body. It does so if
//
//   - #pragma unroll asks for it;
//   - the copies are small; or
//   - the loop indexes a local array, which can then live in registers, and the copies are not huge.
//
// The copies keep their exits, and the last goes on into the loop. "fold" then finds that it is never reached.
// So a wrong count would cost only time. Inner loops come first, and an outer one waits until their copies are folded.

import (
	"slices"

	"gocc/internal/core/ir"
)

// Budgets for the cost of all the copies together. The first is nvcc's, as measured.
const (
	smallLoopBudget = 280
	arrayLoopBudget = 4096
	pragmaBudget    = 200_000

	mostCopies = 4096
	// largestInRegisters is in bytes. A larger array would be spilled anyway.
	largestInRegisters = 800
)

func unrollLoops(f *function) bool { return unrollWithin(f, smallLoopBudget, arrayLoopBudget) }

func unrollWithin(f *function, smallBudget, arrayBudget int) bool {
	loops := f.findLoops()
	if loops == nil {
		return false
	}
	var chosen []*loop
	rounds := map[*loop]int{}
	mustWait := map[*loop]bool{}
	e := &estimator{function: f, fates: make([]fate, f.NumValues())}
	for _, l := range slices.Backward(loops) {
		if !mustWait[l] {
			rounds[l] = roundsToUnroll(e, l, smallBudget, arrayBudget)
		}
		if rounds[l] > 0 {
			chosen = append(chosen, l)
		}
		mustWait[l.parent] = mustWait[l.parent] || mustWait[l] || rounds[l] > 0
	}
	return f.copyLoops(chosen, func(u *unroller) {
		u.insertRounds(u.loop.preheader, rounds[u.loop], nil)
		u.setHints(ir.LoopHints{Unroll: ir.Disable})
	})
}

// roundsToUnroll returns how many copies a loop gets, or 0.
func roundsToUnroll(e *estimator, l *loop, smallBudget, arrayBudget int) int {
	hints := l.hints()
	if hints.Unroll == ir.Disable || hints.UnrollCount == 1 || l.has(mustNotBeCopied) {
		return 0
	}
	cost, indexesArray := e.estimateRound(l)
	budget := smallBudget
	if indexesArray {
		budget = arrayBudget
	}
	most := budget / cost
	if hints.Unroll != ir.NoWish || hints.UnrollCount > 0 {
		most = pragmaBudget / cost
	}
	if hints.UnrollCount > 0 {
		most = min(most, int(hints.UnrollCount))
	}
	// A loop that tests first runs its header once more than its body, and one copy of the body is there anyway.
	most = min(max(most, 1), mostCopies)
	if l.isLeftFrom(l.header) && l.header != l.latch {
		most++
	}
	return e.countTrips(l, most).count
}

func mustNotBeCopied(v *ir.Value) bool {
	callee := v.Callee()
	return callee != nil && callee.Flags.Has(ir.NoDuplicate)
}
