package steps

// This file gives the function a plain form, and puts its blocks in the order in which the runtime prefers them.

import (
	"slices"

	"gocc/internal/core/ir"
)

// graph lists the blocks so that each loop's stand together, and only the edge from a loop's last block to its first
// leads backwards. It leaves out the blocks that only return.
type graph struct {
	cfg       *ir.CFG
	order     []*ir.Block
	places    []int   // by a block's ID, its index in order
	innermost []*loop // likewise
	loops     []*loop // an outer one before those in it
}

type loop struct {
	*ir.Loop
	parent      *loop
	depth       int
	first, last int // places

	isDivergent bool // threads may leave it in different rounds
	isShared    bool // threads take its rounds together, so it consists of steps
}

func (l *loop) holds(place int) bool { return l.first <= place && place <= l.last }

func (l *loop) latch() *ir.Block { return l.Latches[0] }

func (g *graph) place(block *ir.Block) int { return g.places[block.ID] }

func (g *graph) loopOf(block *ir.Block) *loop { return g.innermost[block.ID] }

// edge is the way from a block to one of its successors.
type edge struct {
	from *ir.Block
	succ int
}

func (e edge) to() *ir.Block { return e.from.Succs[e.succ] }

func isEnd(block *ir.Block) bool { return block.Terminator().Op == ir.OpReturn }

// exitsOf returns the edges that leave a loop, but for those on which the thread ends.
func (g *graph) exitsOf(l *loop) (exits []edge) {
	for _, block := range l.Blocks {
		for i, succ := range block.Succs {
			if !isEnd(succ) && !l.holds(g.place(succ)) {
				exits = append(exits, edge{block, i})
			}
		}
	}
	return exits
}

func newGraph(f *ir.Func) *graph {
	g := &graph{cfg: ir.NewCFG(f), places: make([]int, f.NumBlocks()), innermost: make([]*loop, f.NumBlocks())}
	for _, natural := range g.cfg.Loops() {
		l := &loop{Loop: natural, parent: g.loopOf(natural.Header), depth: 1}
		if l.parent != nil {
			l.depth = l.parent.depth + 1
		}
		for _, block := range l.Blocks {
			g.innermost[block.ID] = l
		}
		g.loops = append(g.loops, l)
	}
	g.list(g.cfg.Order, nil)
	return g
}

// list appends the blocks of a loop, or of the whole function.
func (g *graph) list(blocks []*ir.Block, within *loop) {
	for _, block := range blocks {
		switch l := g.loopOf(block); {
		case isEnd(block):
			g.places[block.ID] = len(g.places)
		case l == within:
			g.places[block.ID] = len(g.order)
			g.order = append(g.order, block)
		case l.Header == block && l.parent == within:
			l.first = len(g.order)
			g.list(l.Blocks, l)
			l.last = len(g.order) - 1
		}
	}
}

func (g *graph) isReducible() bool {
	for _, block := range g.order {
		for _, succ := range block.Succs {
			if g.place(succ) <= g.place(block) && !g.cfg.Dominates(succ, block) {
				return false
			}
		}
	}
	return true
}

// normalize starts a block at each wait, hint and return, and gives each loop one way in and one way back.
// It reports whether the function can be split.
func (s *splitter) normalize() bool {
	for v := range s.Values() {
		isDynamic := v.Op == ir.OpAlloca && (len(v.Args) > 0 || v.Block != s.Blocks[0])
		if isDynamic || v.Op == ir.OpIndirectJump || v.Op == ir.OpStackSave {
			return false
		}
	}
	for _, v := range slices.Backward(slices.Collect(s.Values())) {
		switch {
		case isWait(v):
			s.isolateWait(v)
		case isIntrinsic(v, Hint):
			s.wantsHead[s.SplitBefore(v, "")] = true
			v.Remove()
		case v.Op == ir.OpReturn:
			s.isolateReturn(v)
		}
	}
	g := newGraph(s.Func)
	if !g.isReducible() {
		return false
	}
	for _, l := range g.loops {
		isInside := func(block *ir.Block) bool { return g.cfg.Reachable(block) && l.holds(g.place(block)) }
		preds := g.cfg.Preds(l.Header)
		latches := slices.DeleteFunc(slices.Clone(preds), func(pred *ir.Block) bool { return !isInside(pred) })
		s.funnel(l.Header, slices.DeleteFunc(slices.Clone(preds), isInside))
		if len(latches) > 1 || g.loopOf(latches[0]) != l {
			s.funnel(l.Header, latches)
		}
	}
	s.graph = newGraph(s.Func)
	return true
}

// isolateWait passes the operands through phis, which get homes as all those of a step's first block do.
func (s *splitter) isolateWait(wait *ir.Value) {
	before := wait.Block
	block := s.SplitBefore(wait, "wait")
	b := ir.NewBuilder(s.Func)
	b.Before(wait)
	for i, arg := range wait.Args {
		if _, isNumber := arg.Int(); !isNumber || publishes(wait) && i == len(wait.Args)-1 {
			wait.Args[i] = b.Phi(ir.Incoming{Value: arg, From: before})
		}
	}
	s.isHead[block] = true
}

// isolateReturn lets the edges into a block that only returns stay edges to the end.
func (s *splitter) isolateReturn(ret *ir.Value) {
	block := ret.Block
	if !slices.ContainsFunc(block.Values, func(v *ir.Value) bool { return v != ret && !isLifetime(v) }) {
		block.Values = []*ir.Value{ret}
		if block != s.Blocks[0] {
			return
		}
	}
	s.SplitBefore(ret, "end")
}

// funnel leads the edges from some predecessors through a new block.
func (s *splitter) funnel(to *ir.Block, preds []*ir.Block) {
	between := s.NewBlock("")
	b := ir.NewBuilder(s.Func)
	b.Start(between)
	for _, phi := range to.Phis() {
		args, edges := phi.Args, phi.Edges()
		phi.Args = nil
		phi.Aux = new(ir.Edges)
		var moved []ir.Incoming
		for i, from := range edges {
			if in := (ir.Incoming{Value: args[i], From: from}); slices.Contains(preds, from) {
				moved = append(moved, in)
			} else {
				phi.AddIncoming(in)
			}
		}
		if len(moved) == 1 {
			phi.AddIncoming(b.Leaving(moved[0].Value))
		} else {
			phi.AddIncoming(b.Leaving(b.Phi(moved...)))
		}
	}
	b.Jump(to)
	for _, pred := range preds {
		for i, succ := range pred.Succs {
			if succ == to {
				pred.Succs[i] = between
			}
		}
	}
}
