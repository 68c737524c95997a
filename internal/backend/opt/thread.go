package opt

// The pass "thread" lets an edge skip a test that it decides, as after inlining a function that returns a flag:
//
//	found = c ? true : f(); if (found) A; else B;      becomes      if (c || f()) A; else B;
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
	for _, block := range f.Blocks {
		if decidingPhi(block) != nil && !isLoopHeader(cfg, block) && isCheapToCopy(block, largestThreaded) {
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
		phi := decidingPhi(block)
		for i := 0; phi != nil && i < len(phi.Args); i++ {
			if from := phi.Edges()[i]; phi.Args[i].Op == ir.OpConst && slices.Contains(from.Succs, block) {
				added[block.ID] = append(added[block.ID], c.duplicateFor(from, block))
			}
		}
		for _, phi := range block.Phis() {
			keepIncoming(phi, func(from *ir.Block) bool { return slices.Contains(from.Succs, block) })
		}
	}
	f.insertBlocks(added)
	f.pruneEdges()
	return true
}

// decidingPhi returns the phi of a block on which alone its branch or switch depends, if that has a constant.
func decidingPhi(block *ir.Block) *ir.Value {
	end := block.Terminator()
	if block.Values[0].Op != ir.OpPhi || end.Op != ir.OpBranch && end.Op != ir.OpSwitch {
		return nil
	}
	test := end.Args[0]
	if test.Op == ir.OpICmp && test.Block == block && test.Args[1].Op == ir.OpConst {
		test = test.Args[0]
	}
	isConstant := func(v *ir.Value) bool { return v.Op == ir.OpConst }
	if test.Op != ir.OpPhi || test.Block != block || len(test.Args) > mostThreaded ||
		!slices.ContainsFunc(test.Args, isConstant) {
		return nil
	}
	return test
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
