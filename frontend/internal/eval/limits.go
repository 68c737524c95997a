package eval

import (
	"fmt"

	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// docs/limits.md states these. A constant that passed one in silence would be initialized at run time, too late for
// other initializers that read it.
const (
	evaluationsAtTheLimit = 4
	// foldingLimit is for code that could as well run.
	foldingLimit = 1 << 20
	// potentialLimit is for a function that has not been called.
	potentialLimit = 1 << 8
	// stepsForAnElement come with each one that an initializer lists, so that no table is too long.
	stepsForAnElement = 256
	stepsBetweenPolls = 4096
	bytesInAStep      = 1 << 10

	// An object takes real memory up to its last byte that is not zero.
	largestStored = 1 << 26
	allStored     = 1 << 30
	// smallObject is too little to count, since the limit on nested calls bounds how many are alive.
	smallObject = 1 << 16
)

const (
	raiseSteps = "; use -fconstexpr-steps=N to raise the limit"
	raiseDepth = "; use -fconstexpr-depth=N to raise the limit"
	tooLarge   = "the object is too large to be initialized at compile time"
)

func (r *run) step(pos source.Pos) bool { return r.spend(1, pos) }

// spend reports whether the evaluation may go on after some more steps.
func (r *run) spend(steps int64, pos source.Pos) bool {
	limit := int64(r.lang.ConstexprSteps)
	usualLimit := int64(lang.Defaults().ConstexprSteps)
	total := &r.requiredSteps
	if r.mode == Fold {
		limit = min(limit, foldingLimit)
		usualLimit = foldingLimit
		total = &r.foldingSteps
	}
	r.steps += steps
	*total += steps
	switch {
	case r.failure != nil:
		return false
	case r.steps%stepsBetweenPolls == stepsBetweenPolls-1 && r.definitions.IsStopped():
		r.fail(pos, "the compilation has ended")
	case r.mode == Potential && r.steps > potentialLimit:
		r.giveUp()
	case r.steps > limit:
		r.fail(pos, fmt.Sprintf("evaluation took more than %d steps", limit)+raiseSteps)
	case *total > evaluationsAtTheLimit*max(limit, usualLimit) && r.steps > stepsForAnElement:
		r.exhaust(pos, "all evaluations together took too many steps"+raiseSteps)
	}
	return r.failure == nil
}

// allowForElement pays for an element that stands in the source, and is evaluated once.
func (r *run) allowForElement(pos source.Pos) {
	if r.depth == 0 && r.repeating == 0 {
		r.spend(-stepsForAnElement, pos)
	}
}

func (r *run) exhaust(pos source.Pos, reason string) {
	if r.failure == nil {
		r.failure = &Failure{Pos: pos, Reason: reason, Cause: Exhausted}
	}
}

// hasRoom reports whether to write size bytes that need not be zero.
// Beyond what an object can hold the evaluation goes on without them, to learn whether it is a constant at all.
func (r *run) hasRoom(at tree.Value, size int64, pos source.Pos) bool {
	end := at.Int() + size
	growth := end - int64(len(at.Object.Bytes))
	switch {
	case size == 0 || growth <= 0 || end <= smallObject:
		// It takes no memory worth counting.
	case end > largestStored:
		if r.droppedAt == 0 {
			r.droppedAt = pos
		}
		return false
	default:
		r.allBytes += growth
		if r.allBytes > allStored {
			r.exhaust(pos, tooLarge)
		}
	}
	return r.spend(size/bytesInAStep, pos)
}
