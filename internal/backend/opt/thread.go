package opt

// The pass "thread" lets an edge skip a test that it decides, as after inlining a function that returns a flag:
//
//	found = c ? true : f(); if (found) A; else B;      becomes      if (c || f()) A; else B;
//	if (c) A; if (c) B;                                becomes      if (c) { A; B; }
//
// The edge gets a copy of the block with the test, in which "fold" then finds a constant.

import (
	"slices"

	"gocc/internal/core/ir"
)

const (
	largestThreaded = 4 // the cost of the block
	mostThreaded    = 8 // edges into it
)

func threadJumps(f *function) bool {
	cfg := f.graph()
	var chosen []*ir.Block
	decided := make([][]decidingEdge, f.NumBlocks())
	for _, block := range f.Blocks {
		if edges := decidingEdges(cfg, block); edges != nil && isCheapToCopy(block, largestThreaded) {
			decided[block.ID] = edges
			chosen = append(chosen, block)
		}
	}
	if chosen == nil {
		return false
	}
	// Threads that parted before the test meet at it. Without it, they would enter a branch one after the other.
	joins := joiningSubtrees(f)
	chosen = slices.DeleteFunc(chosen, func(block *ir.Block) bool {
		return slices.ContainsFunc(block.Succs, func(succ *ir.Block) bool {
			return joins[succ.ID] && len(cfg.Preds(succ)) == 1 || cfg.Dominates(succ, block)
		})
	})
	if len(chosen) == 0 {
		return false
	}

	regions := make([]int32, f.NumBlocks())
	for i, block := range chosen {
		regions[block.ID] = int32(1 + i)
	}
	f.demoteEscaping(regions)
	added := make([][]*ir.Block, f.NumBlocks())
	c := f.newCloner(f.Func)
	for _, block := range chosen {
		for _, pred := range decided[block.ID] {
			if !slices.Contains(pred.block.Succs, block) {
				continue
			}
			like := c.duplicateFor(pred.block, block)
			if pred.outcome != nil {
				like.Terminator().Args[0] = pred.outcome
			}
			added[block.ID] = append(added[block.ID], like)
		}
		for _, phi := range block.Phis() {
			keepIncoming(phi, func(from *ir.Block) bool { return slices.Contains(from.Succs, block) })
		}
	}
	f.insertBlocks(added)
	f.pruneEdges()
	return true
}

// A decidingEdge comes from a block after which the next test is known.
type decidingEdge struct {
	block *ir.Block
	// outcome is nil if it follows from a constant that the edge gives to a phi.
	outcome *ir.Value
}

func decidingEdges(cfg *ir.CFG, block *ir.Block) (edges []decidingEdge) {
	end, preds := block.Terminator(), cfg.Preds(block)
	if end.Op != ir.OpBranch && end.Op != ir.OpSwitch || len(preds) < 2 || len(preds) > mostThreaded ||
		isLoopHeader(cfg, block) {
		return nil
	}
	test := end.Args[0]
	tested := test
	if test.Op == ir.OpICmp && test.Block == block && test.Args[1].Op == ir.OpConst {
		tested = test.Args[0]
	}
	for _, pred := range preds {
		if tested.Op == ir.OpPhi && tested.Block == block && incoming(tested, pred).Op == ir.OpConst {
			edges = append(edges, decidingEdge{pred, nil})
		} else if outcome := outcomeAfter(cfg, pred, block, test); outcome != nil {
			edges = append(edges, decidingEdge{pred, outcome})
		}
	}
	return edges
}

// outcomeAfter returns that of a test on an edge, if the last branch before has made the same one. Else it returns nil.
func outcomeAfter(cfg *ir.CFG, from, to *ir.Block, test *ir.Value) *ir.Value {
	if from.Terminator().Op == ir.OpJump && len(cfg.Preds(from)) == 1 {
		from, to = cfg.Preds(from)[0], from
	}
	if end := from.Terminator(); end.Op != ir.OpBranch || end.Args[0] != test || from.Succs[0] == from.Succs[1] {
		return nil
	}
	return ir.ConstBool(from.Succs[0] == to)
}

func isLoopHeader(cfg *ir.CFG, block *ir.Block) bool {
	return slices.ContainsFunc(cfg.Preds(block), func(pred *ir.Block) bool { return cfg.Dominates(block, pred) })
}

// joiningSubtrees says by ID which blocks dominate a convergent operation.
func joiningSubtrees(f *function) []bool {
	cfg := f.graph()
	joins := make([]bool, f.NumBlocks())
	for _, block := range slices.Backward(cfg.Order[1:]) {
		if joins[block.ID] || slices.ContainsFunc(block.Values, joinsThreads) {
			joins[block.ID] = true
			joins[cfg.Idom(block).ID] = true
		}
	}
	return joins
}
