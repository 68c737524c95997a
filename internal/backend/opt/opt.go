// Package opt optimises the IR of device code, for an emitter that hands PTX to ptxas. docs/optimizer.md gives the
// outline, and [passes] the steps. Each pass has a file that opens with what it does.
//
// ptxas allocates registers, schedules and selects instructions. What is left to do here is what it cannot: see through
// calls and C++'s objects, keep variables out of local memory, and tell it the space, width and offset of each access.
//
// No pass moves or copies a convergent operation so that other threads reach it, or touches a volatile or atomic
// access. Each takes time near-linear in the size of its function.
package opt

import (
	"context"
	"fmt"
	"slices"

	"gocc/internal/core/ir"
)

// Options hold for a whole module.
type Options struct {
	// Closed says that no other module will be linked with this one, so that a function which no kernel reaches can go.
	Closed bool
	// Verify checks the IR after every pass.
	Verify bool
}

// A pass changes one function.
type pass struct {
	name  string
	stage stage
	// run reports whether it has left work for the passes of the stage tidy.
	run func(*function) bool
	// rounds bounds how often it runs and is tidied up after. It may find more each time, as the next loop of a nest.
	// With 0 it runs once, and a later pass does the tidying.
	rounds int
}

type stage uint8

const (
	// The passes of tidy run after each other pass that asks for it, and again until they find no more.
	tidy stage = iota
	// first and then early are for every function, callees before callers. first sees it as codegen has left it.
	first
	early
	// late is for those that remain after inlining.
	late
)

// passes lists those of each stage in the order in which they run.
var passes = [...]pass{
	{"scalars", tidy, promoteScalars, 1},
	{"fold", tidy, fold, 1},
	{"dead", tidy, removeDead, 1},
	{"branches", tidy, straightenBranches, 1},
	{"selects", tidy, convertToSelects, 1},

	{"guards", first, removeGuards, 0},
	{"inline-small", first, inlineSmall, 0},
	{"rotate", first, rotateLoops, 0}, // while the variables are in memory, it needs no new phis

	{"inline", early, inlineRest, 4},
	{"choices", early, splitChoices, 4},
	{"thread", early, threadJumps, 2},
	{"own-loads", early, forwardOwnLoads, 1},
	{"unroll", early, unrollLoops, 12},

	{"choices", late, splitChoices, 4},
	{"thread", late, threadJumps, 2},
	{"rotate", late, rotateLoops, 1},
	{"expand", late, expandCopies, 0},
	{"spaces", late, inferSpaces, 0},
	{"read-only", late, markReadOnly, 0},
	{"hoist", late, hoistInvariants, 0}, // the limit of a loop may be a load
	{"accumulators", late, keepAccumulators, 1},
	{"unroll-part", late, unrollInPart, 4},
	{"addresses", late, shareAddresses, 0}, // it folds too
	{"loads", late, forwardLoads, 2},
	{"stores", late, removeOverwritten, 0},
	{"hoist", late, hoistInvariants, 0},
	{"vectors", late, mergeAccesses, 0},
	{"unrestrict", late, removeRestrictions, 0},
	{"divide", late, avoidDivisions, 0},
	{"lower", late, lower, 0}, // it folds too
	{"dead", late, removeDead, 0},
	{"branches", late, straightenBranches, 0},
	{"sink", late, sinkInstructions, 0},
}

// Optimize changes a module for NVIDIA's GPUs in place, and removes the symbols that are no longer needed.
// The result does not depend on the number of cores. If ctx ends, it soon returns that error, and the module is
// of no more use.
func Optimize(ctx context.Context, m *ir.Module, o Options) error {
	workers := newCrew(ctx)
	p := newProgram(m, o.Closed)
	for _, floor := range p.floors {
		workers.run(floor, func(w *workspace, fn *ir.Func) {
			f := &function{Func: fn, workspace: w, program: p, forPTX: true, verifies: o.Verify}
			f.pruneEdges()
			f.runStage(first)
			f.tidy()
			f.runStage(early)
			p.finish(f)
		})
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}

	p = newProgram(m, o.Closed)
	workers.run(slices.Concat(p.floors...), func(w *workspace, fn *ir.Func) {
		f := &function{Func: fn, workspace: w, program: p, forPTX: true, verifies: o.Verify}
		f.runStage(late)
		fn.Renumber()
	})
	workers.dismiss()
	return ctx.Err()
}

// Simplify moves the variables of a function into SSA values, folds, and removes what is dead or computed twice.
// It serves any target, and its result may go to LLVM. A variable that leaves memory loses its description.
func Simplify(fn *ir.Func) {
	if f := alone(fn); f != nil {
		f.tidy()
	}
}

// Inline replaces the direct calls that wanted picks by the bodies of their callees, and then those that came with
// the bodies. It leaves a call that cannot be inlined, such as that of a function with a dynamic alloca.
func Inline(fn *ir.Func, wanted func(call *ir.Value) bool) {
	f := alone(fn)
	for hasInlined := f != nil; hasInlined; {
		hasInlined = inlineCalls(f, func(call *ir.Value) bool { return wanted(call) && isCopyable(call.Callee()) })
	}
}

// UnrollFully simplifies a function, and unrolls the loops whose rounds can be counted, if they have a pragma that asks
// for it, or if the copies cost no more instructions than the budget. One that indexes a local array may cost more.
func UnrollFully(fn *ir.Func, budget int) {
	f := alone(fn)
	if f == nil {
		return
	}
	const deepestNest = 8
	f.tidy()
	for round := 0; round < deepestNest && unrollWithin(f, budget, arrayLoopBudget); round++ {
		f.tidy()
	}
}

// alone prepares a function for passes that need no others. It returns nil if none may run.
func alone(fn *ir.Func) *function {
	if !fn.HasBody() || !isOptimizable(fn) {
		return nil
	}
	f := &function{Func: fn, workspace: &workspace{ctx: context.Background()}}
	f.pruneEdges()
	return f
}

// isOptimizable rules out what only the host's code has, and a function that asks to be left alone.
func isOptimizable(f *ir.Func) bool {
	for _, block := range f.Blocks {
		if op := block.Terminator().Op; op == ir.OpInvoke || op == ir.OpIndirectJump {
			return false
		}
	}
	return !f.Flags.Has(ir.NoOptimize | ir.Naked)
}

func (f *function) runStage(s stage) {
	for _, p := range passes[:] {
		if p.stage == s {
			f.runRounds(p)
		}
	}
}

func (f *function) runRounds(p pass) {
	if p.rounds == 0 {
		f.run(p)
	}
	for round := 0; round < p.rounds && f.run(p); round++ {
		f.tidy()
	}
}

// tidy ends when no pass since the last folding has left work.
func (f *function) tidy() {
	const mostRounds = 16
	hasWork := true
	for range mostRounds {
		for _, p := range passes[:] {
			switch {
			case p.stage != tidy:
			case p.name != "fold":
				hasWork = f.run(p) || hasWork
			case hasWork:
				hasWork = f.run(p)
			default:
				return
			}
		}
	}
}

// run panics if it is asked to verify and the pass has broken the function.
func (f *function) run(p pass) bool {
	if f.isCancelled() {
		return false
	}
	hasLeftWork := p.run(f)
	f.recycle()
	if f.verifies {
		if err := ir.VerifySymbol(f.Module, &f.Symbol); err != nil {
			panic(fmt.Sprintf("after the pass %s: %v", p.name, err))
		}
	}
	return hasLeftWork
}
