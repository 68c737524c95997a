package steps

// This file chooses the heads, which are the blocks at which steps start. Every other block belongs to the step that
// all its predecessors belong to, so nothing is copied.

import (
	"slices"

	"gocc/internal/core/ir"
)

// region is the blocks of one step.
type region struct {
	number   int
	blocks   []*ir.Block // in order, so the head comes first
	exits    []edge
	mayPause bool
	function *ir.Func
}

func (r *region) head() *ir.Block { return r.blocks[0] }

// splitAtSteadyLoads asks for a head where a load may give all threads the same address or condition.
func (s *splitter) splitAtSteadyLoads() {
	isCompared := map[*ir.Value]bool{}
	for v := range s.Values() {
		if v.Op == ir.OpFCmp && s.steers[v.ID] && s.shapes[v.ID].kind == steady {
			isCompared[v.Args[0]] = true
			isCompared[v.Args[1]] = true
		}
	}
	for _, block := range s.order {
		hasWritten := false
		for _, v := range slices.Clone(block.Values) {
			hasWritten = hasWritten || writes(v)
			if v.Op != ir.OpLoad || s.shapeAt(v.Args[0], block).kind != steady || pointerOf(v) == nil {
				continue
			}
			if isFixed(v.Args[0]) || v.Type.IsFloat() && !isCompared[v] {
				continue
			}
			if hasWritten {
				s.SplitBefore(v, "")
				hasWritten = false
			}
			s.wantsHead[v.Block] = true
		}
	}
	s.graph = newGraph(s.Func)
}

// splitAroundFewThreads asks for heads before and behind code that a test such as x == 0 leaves to a few threads.
// That test makes pieces too short for vectors, which the code around it is then spared.
func (s *splitter) splitAroundFewThreads() {
	accesses := func(block *ir.Block) bool {
		return slices.ContainsFunc(block.Values, func(v *ir.Value) bool { return pointerOf(v) != nil })
	}
	var tests []*ir.Value
	for _, block := range s.order {
		if end := block.Terminator(); end.Op == ir.OpBranch && s.picksFew(end.Args[0]) && accesses(block) {
			tests = append(tests, end)
		}
		if len(s.cfg.Preds(block)) > 1 && accesses(block) {
			if end := s.cfg.Idom(block).Terminator(); end.Op == ir.OpBranch && s.picksFew(end.Args[0]) {
				s.wantsHead[block] = true
			}
		}
	}
	for _, test := range tests {
		s.wantsHead[s.SplitBefore(test, "")] = true
	}
	s.graph = newGraph(s.Func)
}

func (s *splitter) picksFew(condition *ir.Value) bool {
	switch condition.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return slices.ContainsFunc(condition.Args, s.picksFew)
	case ir.OpICmp:
		c := s.cutOf(condition)
		if c.counter == nil {
			return false
		}
		bound, isKnown := c.other.Int()
		return ir.Predicate(condition.AuxInt) <= ir.NE || isKnown && bound > 0 && bound < shortestPiece
	}
	return false
}

// chooseHeads adds those that the shared loops need, and those that cost little because all threads of a step come
// there anyway: where one is wanted, and behind a steady branch, which then stays out of the loop over the threads.
func (s *splitter) chooseHeads() {
	s.isHead[s.order[0]] = true
	for _, l := range s.loops {
		if !l.isShared {
			continue
		}
		s.isHead[l.Header] = true
		for _, exit := range s.exitsOf(l) {
			if !s.isDeadEnd(exit.to()) {
				s.isHead[exit.to()] = true
			}
		}
	}

	headOf := make([]*ir.Block, s.NumBlocks())
	furthest := map[*ir.Block]int{} // by head: the last place to which an edge within its step leads
	for place, block := range s.order {
		l := s.loopOf(block)
		mayCut := l == nil || l.isShared
		head := s.commonHead(block, headOf)
		if head == nil || s.wantsHead[block] && mayCut && furthest[head] <= place {
			s.isHead[block] = true
			head = block
		}
		headOf[block.ID] = head
		endsStep := len(block.Succs) > 1 && mayCut && furthest[head] <= place && s.branchesSteadily(block)
		for _, succ := range block.Succs {
			switch {
			case isEnd(succ) || s.isHead[succ]:
			case endsStep:
				s.isHead[succ] = true
			case !s.isDeadEnd(succ):
				furthest[head] = max(furthest[head], s.place(succ))
			}
		}
	}
}

// commonHead returns that of all the earlier predecessors of a block, or nil if it must be a head itself.
func (s *splitter) commonHead(block *ir.Block, headOf []*ir.Block) (head *ir.Block) {
	if s.isHead[block] {
		return nil
	}
	for _, pred := range s.cfg.Preds(block) {
		if other := headOf[pred.ID]; head == nil {
			head = other
		} else if other != nil && other != head {
			return nil
		}
	}
	return head
}

// settleRegions gives an edge a step of its own where the step that it leaves cannot set the phis at its end.
func (s *splitter) settleRegions() {
	for {
		s.findRegions()
		s.findShapes()
		var edges []edge
		for _, r := range s.regions {
			edges = append(edges, s.unfitExits(r)...)
		}
		if edges == nil {
			return
		}
		for _, e := range edges {
			s.isHead[s.SplitEdge(e.from, e.succ, "")] = true
		}
		s.graph = newGraph(s.Func)
	}
}

func (s *splitter) findRegions() {
	s.regions = nil
	s.regionOf = make([]*region, s.NumBlocks())
	for _, block := range s.order {
		if s.isHead[block] {
			s.regionOf[block.ID] = &region{number: len(s.regions)}
			s.regions = append(s.regions, s.regionOf[block.ID])
		}
		r := s.regionOf[block.ID]
		r.blocks = append(r.blocks, block)
		r.mayPause = r.mayPause || slices.ContainsFunc(block.Values, s.MayPause)
		for i, succ := range block.Succs {
			if s.isHead[succ] || isEnd(succ) {
				r.exits = append(r.exits, edge{block, i})
			} else {
				s.regionOf[succ.ID] = r
			}
		}
	}
}

// unfitExits returns those that need a step of their own. Slots are set once, after the loop over the threads,
// and arrays within it.
func (s *splitter) unfitExits(r *region) (unfit []edge) {
	last := s.lastBlock(r)
	for _, exit := range r.exits {
		for _, phi := range exit.to().Phis() {
			fits := last == nil || len(r.exits) == 1
			if s.shapes[phi.ID].kind == steady {
				fits = last != nil && !r.mayPause
			}
			if !fits {
				unfit = append(unfit, exit)
				break
			}
		}
	}
	return unfit
}

// lastBlock returns the one by which all threads leave a region the same way, or nil.
func (s *splitter) lastBlock(r *region) *ir.Block {
	if len(r.exits) == 0 {
		return nil
	}
	last := r.exits[0].from
	if r.exits[len(r.exits)-1].from != last || len(r.exits) != len(last.Succs) || !s.branchesSteadily(last) {
		return nil
	}
	return last
}

// numberOf returns that of the step at a head, or of the end.
func (s *splitter) numberOf(block *ir.Block) int {
	if isEnd(block) {
		return len(s.regions)
	}
	return s.regionOf[block.ID].number
}
