package ptx

import (
	"slices"

	"gocc/internal/core/ir"
)

// orderBlocks puts a function's blocks as structured source would have them, and drops those that cannot be reached.
//
// Compilers move rare paths to the end and rotate loops. But the CPU's passes take every jump backwards for a loop,
// and let the lanes of a warp meet again by running the one that is furthest behind. So a block comes after all that
// lead to it, other than around a loop; the blocks of a loop stand together; and otherwise the text decides.
//
//	entry: branch -> rare, join          entry: branch -> rare, join
//	join:  return                  =>    rare:  jump -> join
//	rare:  jump -> join                  join:  return
func orderBlocks(f *ir.Func) {
	cfg := ir.NewCFG(f)
	o := blockOrder{blocks: make([]orderedBlock, f.NumBlocks()), ready: map[*ir.Loop][]*ir.Block{}}
	for i, block := range f.Blocks {
		o.blocks[block.ID].inText = i
	}
	for i, block := range cfg.Order {
		o.blocks[block.ID].rank = i
	}
	for _, block := range cfg.Order {
		for _, succ := range block.Succs {
			if o.leadsForward(block, succ) {
				o.blocks[succ.ID].awaited++
			}
		}
	}
	for _, loop := range cfg.Loops() {
		for _, block := range loop.Blocks {
			o.blocks[block.ID].loop = loop
		}
	}
	o.ready[nil] = []*ir.Block{f.Blocks[0]}
	o.placeAll(nil)
	f.Blocks = o.placed
}

type blockOrder struct {
	blocks []orderedBlock           // by ID
	ready  map[*ir.Loop][]*ir.Block // the blocks and the inner loops' headers that await nothing; nil is the function
	placed []*ir.Block
}

type orderedBlock struct {
	inText, rank int      // its index as it was read, and in reverse postorder
	awaited      int      // the edges that lead forward to it from blocks without a place
	loop         *ir.Loop // the innermost around it
}

func (o *blockOrder) leadsForward(from, to *ir.Block) bool {
	return o.blocks[from.ID].rank < o.blocks[to.ID].rank
}

func (o *blockOrder) placeAll(loop *ir.Loop) {
	byText := func(a, b *ir.Block) int { return o.blocks[a.ID].inText - o.blocks[b.ID].inText }
	for len(o.ready[loop]) > 0 {
		next := slices.MinFunc(o.ready[loop], byText)
		o.ready[loop] = slices.DeleteFunc(o.ready[loop], func(block *ir.Block) bool { return block == next })
		o.place(next)
		if inner := o.blocks[next.ID].loop; inner != loop {
			o.placeAll(inner)
		}
	}
}

func (o *blockOrder) place(block *ir.Block) {
	o.placed = append(o.placed, block)
	for _, succ := range block.Succs {
		if !o.leadsForward(block, succ) {
			continue
		}
		state := &o.blocks[succ.ID]
		state.awaited--
		if state.awaited > 0 {
			continue
		}
		around := state.loop
		if around != nil && around.Header == succ {
			around = around.Parent
		}
		o.ready[around] = append(o.ready[around], succ)
	}
}
