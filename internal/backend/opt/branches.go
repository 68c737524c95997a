package opt

// The pass "branches" straightens the flow of control. It sends edges past blocks that only jump, turns a switch with
// one case into a branch, and joins a block to its only predecessor. Branches on constants are the business of "fold".

import (
	"slices"

	"gocc/internal/core/ir"
)

// straightenBranches reports whether it has removed a choice, or a phi.
func straightenBranches(f *function) bool {
	if len(f.Blocks) == 1 {
		return false
	}
	hasSkipped := skipEmptyBlocks(f)
	hasDecided := false
	for _, block := range f.Blocks {
		if simplifyChoice(f, block) {
			hasDecided = true
		}
	}
	if hasSkipped || hasDecided {
		f.pruneEdges()
	}
	return joinBlocks(f) || hasDecided
}

// skipEmptyBlocks leaves a block that leads to phis: PTX needs a place for their copies anyway.
func skipEmptyBlocks(f *function) bool {
	leadsTo := make([]*ir.Block, f.NumBlocks())
	hasSkipped := false
	for _, block := range slices.Backward(f.graph().Order) {
		for i, succ := range block.Succs {
			if to := leadsTo[succ.ID]; to != nil {
				block.Succs[i] = to
				hasSkipped = true
			}
		}
		first := block.Values[0]
		if first.Op == ir.OpJump && first.Aux == nil && block.Succs[0].Values[0].Op != ir.OpPhi {
			leadsTo[block.ID] = block.Succs[0]
		}
	}
	return hasSkipped
}

// simplifyChoice reports whether the block has lost an edge.
func simplifyChoice(f *function, block *ir.Block) bool {
	end := block.Terminator()
	if end.Op != ir.OpBranch && end.Op != ir.OpSwitch {
		return false
	}
	var only *ir.Block
	for _, succ := range block.Succs {
		switch {
		case succ == only || succ.Values[0].Op == ir.OpUnreachable && f.forPTX:
		case only == nil:
			only = succ
		default:
			branchOnOneCase(f, block)
			return false
		}
	}
	if only == nil {
		only = block.Succs[0]
	}
	makeJump(end, only)
	return true
}

func branchOnOneCase(f *function, block *ir.Block) {
	end := block.Terminator()
	if end.Op != ir.OpSwitch || len(end.Args) != 2 {
		return
	}
	matches := f.builderBeforeEnd(block).ICmp(ir.EQ, end.Args[0], end.Args[1])
	end.Op = ir.OpBranch
	end.Args = append(end.Args[:0], matches)
	slices.Reverse(block.Succs)
}

// joinBlocks reports whether a phi has gone.
func joinBlocks(f *function) bool {
	cfg := f.graph()
	var joinedTo []*ir.Block
	for _, block := range cfg.Order {
		if joinedTo != nil && joinedTo[block.ID] != nil {
			continue
		}
		for block.Terminator().Op == ir.OpJump && len(cfg.Preds(block.Succs[0])) == 1 {
			if joinedTo == nil {
				joinedTo = make([]*ir.Block, f.NumBlocks())
			}
			joinedTo[block.Succs[0].ID] = block
			absorbSuccessor(f, block)
		}
	}
	if joinedTo == nil {
		return false
	}
	f.cfg = nil
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *ir.Block) bool { return joinedTo[b.ID] != nil })
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			edges := phi.Edges()
			for i, from := range edges {
				if to := joinedTo[from.ID]; to != nil {
					edges[i] = to
				}
			}
		}
	}
	return f.applyReplacements()
}

func absorbSuccessor(f *function, block *ir.Block) {
	next := block.Succs[0]
	phis := next.Phis()
	for _, phi := range phis {
		f.replace(phi, phi.Args[0])
	}
	rest := next.Values[len(phis):]
	for _, v := range rest {
		v.Block = block
	}
	block.Values = append(block.Values[:len(block.Values)-1], rest...)
	block.Succs = next.Succs
}
