package emit

import (
	"slices"

	"gocc/internal/core/ir"
)

// block is one of the IR's in its place in the text.
type block struct {
	*ir.Block
	start, end int32 // its instructions
	// The block leaves by its first edge if there is no condition or that holds, and else by its second.
	condition operand
	isNegated bool
	edges     [2]edge
	numEdges  int

	// loop is the last block up to here to which a jump from here or later leads back, or -1.
	loop      int32
	backEdges int32 // that lead to it
	isNamed   bool  // a jump needs its label
}

// layOut orders the blocks that can be reached: each after those that dominate it, a loop in one piece, and the arms
// of a branch as in the source. That is a reverse postorder whose search takes first what is to come last.
func (f *function) layOut() {
	type visit struct {
		block   *ir.Block
		pending []*ir.Block // taken from the end
	}
	withExits := f.successorsAndExits()
	seen := make([]bool, f.fn.NumBlocks())
	var stack []visit
	enter := func(b *ir.Block) {
		seen[b.ID] = true
		pending, isHeader := withExits[b]
		if !isHeader {
			pending = b.Succs
		}
		stack = append(stack, visit{b, pending})
	}
	enter(f.fn.Blocks[0])
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if len(top.pending) == 0 {
			f.blocks = append(f.blocks, block{Block: top.block})
			stack = stack[:len(stack)-1]
			continue
		}
		next := top.pending[len(top.pending)-1]
		top.pending = top.pending[:len(top.pending)-1]
		if !seen[next.ID] {
			enter(next)
		}
	}
	slices.Reverse(f.blocks)
	for i, b := range f.blocks {
		f.indexOf[b.ID] = int32(i)
	}
	f.findBackEdges()
}

// successorsAndExits returns for each loop's header its successors, and then the blocks by which the loop is left.
func (f *function) successorsAndExits() map[*ir.Block][]*ir.Block {
	loops := f.cfg.Loops()
	if loops == nil {
		return nil
	}
	lists := make(map[*ir.Block][]*ir.Block, len(loops))
	within := make([]*ir.Block, f.fn.NumBlocks())
	for _, loop := range loops {
		for _, b := range loop.Blocks {
			within[b.ID] = loop.Header
		}
		list := slices.Clone(loop.Header.Succs)
		for _, b := range loop.Blocks {
			for _, succ := range b.Succs {
				if within[succ.ID] != loop.Header {
					list = append(list, succ)
				}
			}
		}
		lists[loop.Header] = list
	}
	return lists
}

func (f *function) findBackEdges() {
	var open []int32 // the targets of the jumps back over the current block, sorted
	for i := int32(len(f.blocks)) - 1; i >= 0; i-- {
		b := &f.blocks[i]
		for _, succ := range b.Succs {
			if to := f.indexOf[succ.ID]; to <= i {
				f.blocks[to].backEdges++
				if at, isOpen := slices.BinarySearch(open, to); !isOpen {
					open = slices.Insert(open, at, to)
				}
			}
		}
		b.loop = -1
		if len(open) > 0 {
			b.loop = open[len(open)-1]
		}
		if b.loop == i {
			open = open[:len(open)-1]
		}
	}
}
