package opt

// This file estimates what instructions cost, and what is left of a loop's body once its counters are constants.

import "gocc/internal/core/ir"

// costOf returns about how many of the GPU's instructions v becomes.
func costOf(v *ir.Value) int {
	switch v.Op {
	case ir.OpPhi, ir.OpJump, ir.OpBitCast, ir.OpTrunc, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpSpaceCast, ir.OpFreeze,
		ir.OpExtract, ir.OpInsert, ir.OpExtractLane, ir.OpInsertLane, ir.OpFNeg, ir.OpFAbs,
		ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpDescribe:
		return 0
	case ir.OpIndex:
		if v.Args[1].IsConst() {
			return 0
		}
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if v.Args[1].IsConst() {
			return 3
		}
		return 16
	case ir.OpFDiv, ir.OpFRem, ir.OpSqrt:
		return 8
	case ir.OpIntrinsic, ir.OpAsm:
		// One with many operands, as for the tensor cores, is several instructions.
		return max(len(v.Args)/2, 1)
	case ir.OpCall:
		return 8 + len(v.Args)
	}
	return 1
}

// A fate is what is known of a value in each copy of a loop.
type fate uint8

const (
	isFixed    fate = 1 << iota // it is a constant
	isInArray                   // it points to a known place in a small local array
	isCounted                   // it follows from the loop's counters
	needsInner                  // the rest holds only once an inner loop is unrolled too
)

type estimator struct {
	*function
	loop  *loop
	fates []fate // by ID, for the values of the loop
}

// estimateRound returns the cost of one round when it is folded, which is at least 1.
func (e *estimator) estimateRound(l *loop) (cost int, indexesArray bool) {
	e.loop = l
	if e.fates == nil {
		e.fates = make([]fate, e.NumValues())
	}
	for _, block := range l.blocks {
		for _, v := range block.Values {
			e.fates[v.ID] = 0
		}
	}
	for _, block := range l.blocks {
		for _, v := range block.Values {
			known := e.infer(v)
			e.fates[v.ID] = known
			indexesArray = indexesArray || known&(isInArray|isCounted) == isInArray|isCounted
			if !e.isFree(v) {
				cost += costOf(v)
			}
		}
	}
	return max(cost, 1), indexesArray
}

func (e *estimator) fateOf(v *ir.Value) fate {
	switch {
	case !e.loop.isInvariant(v):
		return e.fates[v.ID]
	case !v.Type.IsPointer():
		if v.IsConst() || e.mayBecomeFixed(v, 0) {
			return isFixed
		}
		return 0
	}
	root := rootOf(v)
	if root.Op == ir.OpAlloca && e.Module.SizeOf(root.AuxType()) <= largestInRegisters {
		return isInArray
	}
	if root.Op == ir.OpAddr && hasFixedContent(root.Symbol().Global) {
		return isFixed
	}
	return 0
}

// mayBecomeFixed reports whether an invariant follows from the counters of outer loops, which may be unrolled next.
func (e *estimator) mayBecomeFixed(v *ir.Value, depth int) bool {
	const deepest = 4
	switch {
	case v.IsConst():
		return true
	case v.Op == ir.OpPhi:
		outer := e.loop.nest.innermost[v.Block.ID]
		return outer != nil && outer.header == v.Block && outer.contains(e.loop.header) &&
			isNumber(v.Type) && incoming(v, outer.preheader).IsConst()
	case depth == deepest || len(v.Args) == 0 || !v.IsPure():
		return false
	}
	for _, arg := range v.Args {
		if !e.mayBecomeFixed(arg, depth+1) {
			return false
		}
	}
	return true
}

func (e *estimator) infer(v *ir.Value) fate {
	switch {
	case v.Op == ir.OpPhi:
		return e.inferPhi(v)
	case v.Op == ir.OpIndex:
		if pointer, index := e.fateOf(v.Args[0]), e.fateOf(v.Args[1]); pointer != 0 && index&isFixed != 0 {
			return pointer | index&^isFixed
		}
		return 0
	case len(v.Args) == 0 || !isRepeatable(v) && v.Op != ir.OpLoad && v.Op != ir.OpBranch && v.Op != ir.OpSwitch:
		return 0
	}
	var all fate
	for _, arg := range v.Args {
		known := e.fateOf(arg)
		if known&isFixed == 0 {
			return 0
		}
		all |= known
	}
	return all
}

// inferPhi takes a counter to be an integer or a pointer that starts as a constant, and is computed from itself.
func (e *estimator) inferPhi(phi *ir.Value) fate {
	l := e.loop.nest.innermost[phi.Block.ID]
	if l.header != phi.Block || !isNumber(phi.Type) && !phi.Type.IsPointer() {
		return 0
	}
	start := e.fateOf(incoming(phi, l.preheader))
	next := incoming(phi, l.latch)
	if start == 0 || len(next.Args) != 2 || next.Args[0] != phi || e.fateOf(next.Args[1])&isFixed == 0 {
		return 0
	}
	if l == e.loop {
		return start | isCounted
	}
	return start | needsInner | e.boundsFate(l)&isCounted
}

// boundsFate returns that of the limit in the test of an inner loop, as in j < i.
func (e *estimator) boundsFate(inner *loop) fate {
	end := inner.latch.Terminator()
	if end.Op != ir.OpBranch || end.Args[0].Op != ir.OpICmp {
		return 0
	}
	return e.fateOf(end.Args[0].Args[0]) | e.fateOf(end.Args[0].Args[1])
}

func (e *estimator) isFree(v *ir.Value) bool {
	known := e.fates[v.ID]
	switch v.Op {
	case ir.OpLoad:
		known |= e.fateOf(v.Args[0]) &^ isFixed
	case ir.OpStore:
		known = e.fateOf(v.Args[1]) &^ isFixed
	}
	return known&(isFixed|isInArray) != 0 && known&needsInner == 0
}
