package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// This file has what guard.go and stride.go share.
//
// A kernel that never waits runs a row of its block at a time, in a loop that LLVM may vectorize. The usual test,
// whether a thread has any work, would make that a loop of masked accesses, which are slow. So the runtime first makes
// a sweep over the row that only asks whether every thread passes the test, and if so a sweep that assumes it. The
// kernel tells the runtime which way it turns, and LLVM makes one loop of each sweep. See hook_run_rows.

// rowForm says which sweeps a kernel is prepared for. It is the runtime's RowForm.
type rowForm int

const (
	plainRows   rowForm = iota
	guardedRows         // it starts with a test
	stridedRows         // the test is that of a loop
)

// canSweep reports whether a kernel may still be given a rowForm.
func (p *program) canSweep(k *kernel) bool {
	// A debugger would see a thread pass a line several times.
	if k.function.Description != nil {
		return false
	}
	// A larger kernel spends its time elsewhere, and would take long to compile several times.
	const mostInstructions = 2000
	size := 0
	for _, f := range k.reached {
		for _, block := range f.Blocks {
			size += len(block.Values)
		}
	}
	return !p.Check && size <= mostInstructions && k.function.rows == plainRows
}

// isRepeatable reports whether an instruction may run again, or not at all, without anything but locals noticing.
func (f *function) isRepeatable(v *ir.Value) bool {
	accesses := accessesOf(v)
	if accesses == nil || f.effectsOf(v)&^acts != 0 {
		return f.effectsOf(v) == 0 && v.Op != ir.OpSwitch && v.Op != ir.OpIndirectJump
	}
	for _, a := range accesses {
		if localOf(a.pointer) != nil {
			continue
		}
		if a.writes || !f.readsFixedMemory(v, a) && !f.isUntouchedArgument(rootOf(a.pointer)) {
			return false
		}
	}
	return true
}

// isInMemory reports whether a parameter is the address of its argument.
func isInMemory(param ir.Param) bool { return param.Has(ir.ByValue | ir.ByRef) }

// isUntouchedArgument reports whether a value is the address of an argument that is only ever read.
func (f *function) isUntouchedArgument(v *ir.Value) bool {
	i := slices.Index(f.Params, v)
	return i >= 0 && isInMemory(f.Sig.Params[i]) && f.strongestUse(v) <= isRead
}

// edge is the way from a block to one of its successors.
type edge struct {
	from *ir.Block
	succ int
}

func (e edge) to() *ir.Block { return e.from.Succs[e.succ] }

// prologue is the start of a kernel, which decides whether a thread has work.
type prologue struct {
	*function
	// isEarly holds the blocks that a thread runs before anything that is not repeatable, and from which it may get
	// further. The first block of a loop may be one, but not the rest.
	isEarly map[*ir.Block]bool
	leave   *ir.Block // which returns; see divert
}

func (f *function) findPrologue() *prologue {
	pro := &prologue{function: f, isEarly: map[*ir.Block]bool{}}
	isLate := map[*ir.Block]bool{}
	isFinal := func(v *ir.Value) bool { return !f.isRepeatable(v) }
	for i, block := range f.Blocks {
		isInBody := func(l *loop) bool { return l.holds(i) && (i != l.first || i == l.last) }
		isInLoop := slices.ContainsFunc(f.loops, isInBody)
		if !isLate[block] && !isInLoop && len(block.Succs) > 0 && !slices.ContainsFunc(block.Values, isFinal) {
			pro.isEarly[block] = true
			continue
		}
		for _, succ := range block.Succs {
			isLate[succ] = true
		}
	}
	return pro
}

// turns returns the edges that leave the prologue.
func (pro *prologue) turns() []edge {
	var turns []edge
	for _, block := range pro.Blocks {
		for i, succ := range block.Succs {
			if pro.isEarly[block] && !pro.isEarly[succ] {
				turns = append(turns, edge{block, i})
			}
		}
	}
	return turns
}

// reportTurns has each way out of the prologue tell the runtime whether it is the main one, and lets the runtime steer
// every branch before it that way. Afterwards the kernel has no loops to speak of: none of them waits.
func (pro *prologue) reportTurns(main edge) {
	p := pro.program
	pro.steerTo(main)
	turns := pro.turns()
	// The main turn's sibling may lead to more of the prologue, but from there no longer to the main turn.
	for i := range main.from.Succs {
		if sibling := (edge{main.from, i}); !slices.Contains(turns, sibling) {
			turns = append(turns, sibling)
		}
	}
	for _, turn := range turns {
		pro.divert(turn, func(b *ir.Builder) *ir.Value { return p.hook(b, "turn", ir.ConstBool(turn == main)) })
	}
	pro.loops = nil
}

func (pro *prologue) steerTo(main edge) {
	leadsToMain := map[*ir.Block]bool{}
	for _, block := range slices.Backward(pro.Blocks[:pro.place(main.from)+1]) {
		if !pro.isEarly[block] {
			continue
		}
		isRight := make([]bool, len(block.Succs))
		for i, succ := range block.Succs {
			isRight[i] = edge{block, i} == main || block != main.from && leadsToMain[succ]
		}
		leadsToMain[block] = slices.Contains(isRight, true)
		if branch := block.Terminator(); branch.Op == ir.OpBranch && isRight[0] != isRight[1] {
			b := ir.NewBuilder(pro.Func)
			b.Before(branch)
			branch.Args[0] = pro.program.hook(b, "steer", branch.Args[0], ir.ConstBool(isRight[0]))
		}
	}
}

// divert puts instructions on an edge. They give the condition on which the thread leaves the kernel instead.
func (pro *prologue) divert(e edge, build func(*ir.Builder) *ir.Value) {
	b := ir.NewBuilder(pro.Func)
	if pro.leave == nil {
		pro.leave = pro.NewBlock("leave")
		b.Start(pro.leave)
		b.Return(nil)
	}
	to := e.to()
	between := pro.SplitEdge(e.from, e.succ, "turn")
	between.Terminator().Remove()
	b.AtEnd(between)
	b.Branch(build(b), pro.leave, to)
}
