package steps

// This file finds how each value differs among the threads that compute it together.
//
// It runs in two modes. Before the heads are chosen, it finds what would hold if every block started a step.
// Afterwards it finds what the steps can rely on: only a phi or a load at the start of one can be kept in a slot.

import (
	"math/bits"
	"slices"

	"gocc/internal/core/ir"
)

type kind uint8

const (
	steady    kind = iota // the same for all threads
	linear                // it grows by a stride from each thread of a piece to the next; see pieces.go
	irregular             // it follows from the thread's place in some other way
	held                  // it cannot be computed anew
)

type shape struct {
	kind kind
	// isKept says that a steady value is not computed anew, but lies in a slot.
	isKept bool
	// mayWrap says that the stride is only likely, so that it may guide a choice but prove nothing.
	mayWrap bool
	stride  int64
	cost    int   // of computing it anew
	loop    *loop // the innermost whose slots it follows from
}

// isFlat reports whether all the threads of a piece have the same value.
func (s shape) isFlat() bool { return s.kind <= linear && s.stride == 0 }

// counts reports whether each thread of a piece has one more than the last.
func (s shape) counts() bool { return s.kind == linear && s.stride == 1 && !s.mayWrap }

// These bound the instructions by which a value is computed anew: once in a step or a piece, or for each thread.
const (
	mostCostOnce     = 48
	mostCostInThread = 8
)

// findShapes takes every value to be steady at first, and goes round until that is no longer disproved of any.
func (s *splitter) findShapes() {
	s.shapes = make([]shape, s.NumValues())
	s.isJoin = map[*ir.Block]bool{}
	s.findSteering()
	for _, l := range s.loops {
		l.isDivergent = false
	}
	parts := map[*ir.Block]bool{}
	for changed := true; changed; {
		changed = false
		for _, block := range s.order {
			isEarly := s.startsStep(block)
			for _, v := range block.Values {
				found := s.classify(v, isEarly)
				if old := &s.shapes[v.ID]; found != *old && found.kind >= old.kind {
					*old = found
					changed = true
				}
				isEarly = isEarly && !writes(v)
			}
			if !parts[block] && !s.branchesSteadily(block) {
				parts[block] = true
				s.findJoins(block)
				changed = true
			}
		}
	}
}

// writes reports whether an instruction may change what a load gives.
func writes(v *ir.Value) bool {
	return v.Traits()&ir.Writes != 0 && !isWait(v) && !isLifetime(v) && v.Op != ir.OpAssume
}

// startsStep reports whether a block's first loads can be made once, before any thread runs.
func (s *splitter) startsStep(block *ir.Block) bool {
	return s.regionOf == nil || s.isHead[block] && !s.regionOf[block.ID].mayPause
}

func (s *splitter) branchesSteadily(block *ir.Block) bool {
	return len(block.Succs) < 2 || s.shapeAt(block.Terminator().Args[0], block).kind == steady
}

func (s *splitter) findSteering() {
	s.steers = make([]bool, s.NumValues())
	var queue []*ir.Value
	for _, block := range s.order {
		for _, v := range block.Values {
			if pointer := pointerOf(v); pointer != nil {
				queue = append(queue, pointer)
			}
		}
		if len(block.Succs) > 1 && !s.onlySelects(block) {
			queue = append(queue, block.Terminator().Args[0])
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v.IsConst() || s.steers[v.ID] {
			continue
		}
		s.steers[v.ID] = true
		switch {
		case v.Op == ir.OpSelect && v.Type != ir.I1:
			queue = append(queue, v.Args[1:]...)
		case v.IsPure() || isDivision(v) || v.Op == ir.OpPhi:
			queue = append(queue, v.Args...)
		}
	}
}

// onlySelects reports whether the ways out of a block compute a little and meet again, which needs no mask.
func (s *splitter) onlySelects(block *ir.Block) bool {
	behind := func(way *ir.Block) *ir.Block {
		const little = 8
		body := way.Values[:len(way.Values)-1]
		isShort := len(way.Succs) == 1 && len(s.cfg.Preds(way)) == 1 && len(body) <= little
		if isShort && !slices.ContainsFunc(body, func(v *ir.Value) bool { return !v.IsPure() }) {
			return way.Succs[0]
		}
		return way
	}
	return len(block.Succs) == 2 && behind(block.Succs[0]) == behind(block.Succs[1])
}

// shapeAt returns that of a value where a block uses it. Behind a loop that threads leave in different rounds, the
// loop's slots are those of the last thread to leave.
func (s *splitter) shapeAt(v *ir.Value, user *ir.Block) shape {
	if v.IsConst() {
		return shape{}
	}
	found := s.shapes[v.ID]
	for found.loop != nil && !found.loop.holds(s.place(user)) {
		if found.loop.isDivergent {
			return shape{kind: held}
		}
		found.loop = found.loop.parent
	}
	if found.isKept {
		found.cost = 1
	}
	return found
}

func (s *splitter) classify(v *ir.Value, isEarly bool) shape {
	switch v.Op {
	case ir.OpThreadID:
		if ir.Axis(v.AuxInt) == ir.X {
			return shape{kind: linear, stride: 1}
		}
		return shape{kind: linear}
	case ir.OpAlloca:
		return shape{kind: linear, stride: max(s.Module.SizeOf(v.AuxType()), 1), mayWrap: true}
	case ir.OpPhi:
		return s.classifyPhi(v)
	case ir.OpLoad:
		switch pointer := pointerOf(v); {
		case pointer != nil && isFixed(pointer):
			return shape{cost: 1}
		case pointer != nil && isEarly && s.shapeAt(pointer, v.Block).kind == steady:
			return shape{isKept: true, loop: s.loopOf(v.Block)}
		}
	}
	if publishes(v) {
		return shape{kind: linear, stride: s.Module.SizeOf(v.Args[len(v.Args)-1].Type), mayWrap: true}
	}
	if v.Op == ir.OpCall || !v.IsPure() && !isDivision(v) {
		return shape{kind: held}
	}
	return s.classifyComputation(v)
}

func isDivision(v *ir.Value) bool {
	switch v.Op {
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		return !v.Type.IsVector()
	}
	return false
}

// isFixed reports whether an address is at a known place within what a parameter points to.
func isFixed(pointer *ir.Value) bool {
	for isOffset(pointer) && (pointer.Op == ir.OpField || pointer.Args[1].IsConst()) {
		pointer = pointer.Args[0]
	}
	return pointer.Op == ir.OpParam
}

func isPublished(phi *ir.Value) bool {
	wait := waitOf(phi.Block)
	return wait != nil && publishes(wait) && wait.Args[len(wait.Args)-1] == phi
}

func (s *splitter) classifyPhi(phi *ir.Value) shape {
	block := phi.Block
	if s.isJoin[block] || s.regionOf != nil && !s.isHead[block] || isPublished(phi) {
		return shape{kind: held}
	}
	if in, isInduction := s.inductionOf(phi); isInduction && s.regionOf == nil {
		if first := s.shapeAt(in.first, block); first.kind == linear || first.kind == irregular {
			first.loop = s.loopOf(block)
			return first // as it will be after separateInductions
		}
	}
	for _, arg := range phi.Args {
		if s.shapeAt(arg, block).kind != steady {
			return shape{kind: held}
		}
	}
	return shape{isKept: true, loop: s.loopOf(block)}
}

func (s *splitter) classifyComputation(v *ir.Value) shape {
	result := shape{cost: 1}
	isFlat := true
	costInThread := 1
	for _, arg := range v.Args {
		operand := s.shapeAt(arg, v.Block)
		result.kind = max(result.kind, operand.kind)
		result.cost += operand.cost
		result.mayWrap = result.mayWrap || operand.mayWrap
		if operand.loop != nil && (result.loop == nil || operand.loop.depth > result.loop.depth) {
			result.loop = operand.loop
		}
		isFlat = isFlat && operand.isFlat()
		if operand.kind == irregular {
			costInThread += operand.cost
		}
	}
	switch {
	case result.kind == steady:
		result.isKept = result.cost > mostCostOnce
		return result
	case result.kind == held || result.cost > 2*mostCostOnce:
		return shape{kind: held}
	case isFlat || result.kind == linear && s.findStride(v, &result):
		return result
	case costInThread > mostCostInThread || !v.Type.IsInt() && !v.Type.IsPointer():
		return shape{kind: held}
	case isDivision(v) && !v.Args[1].IsConst():
		return shape{kind: held}
	}
	return shape{kind: irregular, cost: costInThread, loop: result.loop}
}

// findStride takes an operation on linear values, and reports whether its result is linear too.
func (s *splitter) findStride(v *ir.Value, result *shape) bool {
	if v.Type.IsVector() {
		return false
	}
	strideOf := func(i int) int64 { return s.shapeAt(v.Args[i], v.Block).stride }
	switch v.Op {
	case ir.OpAdd:
		result.stride = strideOf(0) + strideOf(1)
	case ir.OpSub:
		result.stride = strideOf(0) - strideOf(1)
	case ir.OpMul, ir.OpShl:
		factor, isKnown := v.Args[1].Int()
		if !isKnown {
			return false
		}
		if v.Op == ir.OpShl {
			factor = 1 << (factor & 63)
		}
		result.stride = strideOf(0) * factor
	case ir.OpTrunc:
		result.stride = strideOf(0)
	case ir.OpZExt, ir.OpSExt:
		result.stride = strideOf(0)
		result.mayWrap = result.mayWrap || result.stride != 1 || v.Args[0].Type != ir.I32
	case ir.OpIndex:
		result.stride = strideOf(0) + strideOf(1)*s.Module.SizeOf(v.AuxType())
		result.mayWrap = true
	default:
		cut := s.cutOf(v)
		if cut.isRemainder {
			result.stride = 1
		}
		return cut.counter != nil
	}
	return result.stride != 0 || !result.mayWrap
}

// shortestPiece is the number of threads that fill a vector.
const shortestPiece = 8

// A cut is an operation on a value that counts, whose result stays the same, or counts too, for many threads in a row.
type cut struct {
	counter     *ir.Value // nil for another operation
	other       *ir.Value // what it is compared with, or divided by
	isRemainder bool
}

func (s *splitter) cutOf(v *ir.Value) cut {
	if !s.steers[v.ID] || len(v.Args) != 2 || v.Args[0].Type != ir.I32 && v.Args[0].Type != ir.I64 {
		return cut{}
	}
	c := cut{counter: v.Args[0], other: v.Args[1]}
	if v.Op == ir.OpICmp && s.shapeAt(c.counter, v.Block).isFlat() {
		c.counter, c.other = c.other, c.counter
	}
	if !s.shapeAt(c.counter, v.Block).counts() || !s.shapeAt(c.other, v.Block).isFlat() {
		return cut{}
	}
	number, isKnown := c.other.Int()
	switch v.Op {
	case ir.OpICmp:
		return c
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		c.isRemainder = v.Op == ir.OpURem || v.Op == ir.OpSRem
		if !isKnown {
			return c
		}
	case ir.OpLShr, ir.OpAShr:
		number = 1 << (number & 63)
	case ir.OpAnd:
		c.isRemainder = number > 0
		number = max(number+1, -number)
		isKnown = isKnown && bits.OnesCount64(uint64(number)) == 1
	default:
		return cut{}
	}
	if !isKnown || number < shortestPiece || number > 1<<30 {
		return cut{}
	}
	c.other = ir.ConstInt(v.Type, number)
	return c
}
