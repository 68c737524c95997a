package cpu

import (
	"iter"
	"slices"

	"gocc/internal/core/ir"
)

// loop is a run of blocks that ends in a jump to its first. Blocks stand in the order of the source, so unlike a
// natural loop it includes the statements before a break, which the lanes of a warp reach in different rounds.
type loop struct {
	first, last int // indices in Func.Blocks

	// spin:
	isPolled    bool // it may wait for another thread, so it calls the runtime in each round
	isCounted   bool // its end depends on a local that it steps
	onlyWatches bool // nothing that it stores can end it, but through what it observes
}

func (l *loop) holds(place int) bool { return l.first <= place && place <= l.last }

// findLoops numbers the blocks, and takes each jump backwards for a loop.
func (f *function) findLoops() {
	f.places = make([]int, f.NumBlocks())
	for i, block := range f.Blocks {
		f.places[block.ID] = i
	}
	startingAt := map[int]*loop{}
	for i, block := range f.Blocks {
		for _, succ := range block.Succs {
			first := f.place(succ)
			if first > i {
				continue
			}
			if startingAt[first] == nil {
				startingAt[first] = &loop{first: first}
				f.loops = append(f.loops, startingAt[first])
			}
			startingAt[first].last = i
		}
	}
	slices.SortFunc(f.loops, func(a, b *loop) int { return a.first - b.first })
}

// place returns a block's index. A pass that adds blocks must clear f.loops, after which nothing asks.
func (f *function) place(block *ir.Block) int { return f.places[block.ID] }

func (f *function) blocksOf(l *loop) []*ir.Block { return f.Blocks[l.first : l.last+1] }

// leadingBack returns the blocks of a loop from which a thread may come to another round.
func (f *function) leadingBack(l *loop) map[*ir.Block]bool {
	blocks := f.blocksOf(l)
	leadsBack := map[*ir.Block]bool{blocks[0]: true}
	repeats := func(block *ir.Block) bool { return leadsBack[block] }
	for changed := true; changed; {
		changed = false
		for _, block := range slices.Backward(blocks) {
			if !leadsBack[block] && slices.ContainsFunc(block.Succs, repeats) {
				leadsBack[block] = true
				changed = true
			}
		}
	}
	return leadsBack
}

// valuesOf visits the instructions of a loop.
func (f *function) valuesOf(l *loop) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for _, block := range f.blocksOf(l) {
			for _, v := range block.Values {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// computes reports whether a value is an instruction of a loop.
func (f *function) computes(l *loop, v *ir.Value) bool {
	return v.Block != nil && l.holds(f.place(v.Block))
}

// storeOnEntry sets a new local to a constant before every jump into a loop, and returns that local.
func (f *function) storeOnEntry(l *loop, constant *ir.Value) *ir.Value {
	b := ir.NewBuilder(f.Func)
	align := f.Module.AlignOf(constant.Type)
	local := b.Alloca(constant.Type, align)
	isInside := func(block *ir.Block) bool { return l.holds(f.place(block)) }
	for _, block := range f.Blocks {
		if !isInside(block) && slices.ContainsFunc(block.Succs, isInside) {
			b.Before(block.Terminator())
			b.Store(constant, local, align)
		}
	}
	b.Finish()
	return local
}

// atTop returns a builder that stands where each round of a loop starts.
func (f *function) atTop(l *loop) *ir.Builder {
	top := f.Blocks[l.first]
	b := ir.NewBuilder(f.Func)
	b.Before(top.Values[len(top.Phis())])
	b.Pos = 0
	return b
}
