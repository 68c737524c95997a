package steps

// This file chooses the loops whose rounds the threads take together.
//
// A loop that waits must be one. Another stays within a thread, unless the loop over the threads is the better one to
// have innermost: LLVM vectorizes no other, and a kernel is written so that neighbouring threads read neighbouring
// memory.

import (
	"slices"

	"gocc/internal/core/ir"
)

func (s *splitter) chooseLoops() {
	hasInner := map[*loop]bool{}
	for _, l := range s.loops {
		l.isShared = slices.ContainsFunc(l.Blocks, func(block *ir.Block) bool { return waitOf(block) != nil })
		hasInner[l.parent] = true
	}
	for _, l := range s.loops {
		if !hasInner[l] && s.paysToShare(l) {
			s.shareWithOuter(l)
		}
	}
	for _, l := range s.loops {
		if l.isShared {
			s.separateInductions(l)
		}
	}
}

// shareWithOuter shares a loop and all those around it, if it can.
func (s *splitter) shareWithOuter(l *loop) bool {
	if l == nil || l.isShared {
		return true
	}
	l.isShared = s.keepsRunsLong(l) && s.shareWithOuter(l.parent)
	return l.isShared
}

// paysToShare reports whether a loop's body can be vectorized over the threads, with no more accesses that are
// scattered than that are in order.
func (s *splitter) paysToShare(l *loop) bool {
	inOrder, scattered := 0, 0
	differs, isSerial := false, false
	for _, block := range l.Blocks {
		for _, v := range block.Values {
			pointer := pointerOf(v)
			if v.Type.IsVector() || pointer == nil && v.Op != ir.OpAtomic && (writes(v) || v.Op == ir.OpCall) {
				return false
			}
			differs = differs || v.Type != ir.Void && !s.shapes[v.ID].isFlat()
			isSerial = isSerial || v.Op == ir.OpAtomic
			if pointer == nil {
				continue
			}
			accessed := v.Type
			if v.Op == ir.OpStore {
				accessed = v.Args[0].Type
			}
			switch at := s.shapeAt(pointer, block); {
			case at.isFlat():
			case at.kind == linear && at.stride == s.Module.SizeOf(accessed):
				inOrder++
			default:
				scattered++
			}
		}
	}
	if l.isDivergent || isSerial {
		return inOrder > 0 && scattered <= inOrder // only the order of the accesses makes up for the steps
	}
	return differs && scattered <= inOrder
}

// keepsRunsLong reports whether many neighbours enter a loop together and stay together in it.
func (s *splitter) keepsRunsLong(l *loop) bool {
	for _, block := range l.Blocks {
		if slices.ContainsFunc(block.Values, s.MayPause) {
			return false
		}
	}
	for _, exit := range s.exitsOf(l) {
		if !s.isDeadEnd(exit.to()) && !s.shapeAt(exit.from.Terminator().Args[0], exit.from).isFlat() {
			return false
		}
	}
	for block := l.Header; block != s.order[0] && waitOf(block) == nil; block = s.cfg.Idom(block) {
		if preds := s.cfg.Preds(block); len(preds) == 1 && !s.keepsRun(preds[0], block) {
			return false
		}
	}
	return true
}

// keepsRun reports whether the threads that take an edge are neighbours, and more than one.
func (s *splitter) keepsRun(from, to *ir.Block) bool {
	if s.branchesSteadily(from) {
		return true
	}
	if l := s.loopOf(from); l != nil && !l.holds(s.place(to)) {
		return true // they all leave the loop in the end
	}
	condition := from.Terminator().Args[0]
	if condition.Op == ir.OpICmp && s.cutOf(condition).counter != nil {
		singlesOut := ir.Predicate(condition.AuxInt) == ir.EQ && to == from.Succs[0] ||
			ir.Predicate(condition.AuxInt) == ir.NE && to == from.Succs[1]
		return !singlesOut
	}
	return s.shapeAt(condition, from).isFlat()
}

// induction is a phi to which each round of its loop adds something steady.
type induction struct {
	first *ir.Value
	next  *ir.Value // the sum, difference or offset
	step  *ir.Value
}

func (s *splitter) inductionOf(phi *ir.Value) (induction, bool) {
	l := s.loopOf(phi.Block)
	if l == nil || l.Header != phi.Block || phi.Type.IsVector() {
		return induction{}, false
	}
	back := slices.Index(phi.Edges(), l.latch())
	in := induction{first: phi.Args[1-back], next: phi.Args[back]}
	switch op := in.next.Op; {
	case (op == ir.OpAdd || op == ir.OpSub || op == ir.OpIndex) && in.next.Args[0] == phi:
		in.step = in.next.Args[1]
	case op == ir.OpAdd && in.next.Args[1] == phi:
		in.step = in.next.Args[0]
	default:
		return induction{}, false
	}
	return in, s.shapeAt(in.step, in.next.Block).kind == steady
}

// separateInductions lets all threads share one counter where each had its own.
//
//	%i = phi %first, %next            %u = phi 0, %v
//	                            =>    %i = add %first, %u
//	%next = add %i, %step             %next = add %i, %step
//	                                  %v = add %u, %step
func (s *splitter) separateInductions(l *loop) {
	b := ir.NewBuilder(s.Func)
	for _, phi := range slices.Clone(l.Header.Phis()) {
		in, isInduction := s.inductionOf(phi)
		if !isInduction || s.shapeAt(in.first, l.Header).kind == steady {
			continue
		}
		counterType := phi.Type
		if counterType.IsPointer() {
			counterType = ir.I64
		}
		preheader := phi.Edges()[1-slices.Index(phi.Edges(), l.latch())]
		b.Before(phi)
		counter := b.Phi(ir.Incoming{Value: ir.Zero(counterType), From: preheader})

		b.After(in.next)
		sum := in.next.Op
		if sum == ir.OpIndex {
			sum = ir.OpAdd
		}
		next := b.Apply(sum, counter, b.Resize(in.step, counterType, true, ""))
		counter.AddIncoming(ir.Incoming{Value: next, From: l.latch()})

		// The phi itself becomes the sum, so that its uses need not change.
		phi.Remove()
		phi.Op = ir.OpAdd
		phi.Aux = nil
		phi.Args = []*ir.Value{in.first, counter}
		if in.next.Op == ir.OpIndex {
			phi.Op = ir.OpIndex
			phi.Aux = in.next.Aux
		}
		b.Before(l.Header.Values[len(l.Header.Phis())])
		b.Add(phi)
		s.shapes = append(s.shapes, make([]shape, s.NumValues()-len(s.shapes))...)
	}
}
