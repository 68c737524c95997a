package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// placeShared gives every shared variable of the program an offset in a block's memory, and has each function ask the
// runtime for the addresses that it uses when it starts. A constant around such an address is one no longer.
//
//	global @tile: [32 x i32]
//	store %v, ptr (index @tile, i64 8 of i8)    =>    %tile: ptr = call @gocc.hook_shared(%thread, i64 0)
//	                                                  %0: ptr = index %tile, i64 8 of i8
//	                                                  store %v, %0
//
// The variables that are only declared are all one: dynamic shared memory, which comes last.
func placeShared(p *program) {
	if offsets := p.layOutShared(); len(offsets) > 0 {
		for _, f := range p.functions {
			f.replaceShared(offsets)
		}
		p.module.RemoveSymbols(p.isShared)
	}
}

// sharedSlot is the room that --check gives each shared variable, which lies near its middle.
// An index that is far out of bounds then still misses the next variable.
const sharedSlot = 1 << 20

// sharedPlace is the runtime's SharedVariable.
type sharedPlace struct {
	variable     *ir.Global // nil for dynamic shared memory
	offset, size int64
	packedOffset int64 // what the offset is without the slots of --check
}

// sharedWindow is what the 18 bits of an address in a matrix descriptor span.
const sharedWindow = 1 << 18

// layOutShared lets variables overlap that no kernel uses together. Those of each kernel end near dynamic shared
// memory, so that all that it uses lies within one sharedWindow, however much the others use.
func (p *program) layOutShared() map[*ir.Symbol]int64 {
	const leastAlign, dynamicAlign = 16, 1024
	alignOf := func(g *ir.Global) int64 { return max(g.Align, leastAlign) }
	users := map[*ir.Global][]*kernel{}
	sizes := map[*kernel]int64{}
	var end int64
	for _, k := range p.kernels {
		for _, g := range k.shared {
			if g.IsDefined() {
				users[g] = append(users[g], k)
				sizes[k] = alignUp(sizes[k], alignOf(g)) + p.module.SizeOf(g.Content)
			}
		}
		end = max(end, alignUp(sizes[k], dynamicAlign))
	}
	free := map[*kernel]int64{} // where its next variable may start
	for k, size := range sizes {
		free[k] = end - alignUp(size, dynamicAlign)
	}

	offsets := map[*ir.Symbol]int64{}
	for _, g := range p.shared {
		if !g.IsDefined() {
			continue
		}
		var start int64
		for _, k := range users[g] {
			start = max(start, alignUp(free[k], alignOf(g)))
		}
		size := p.module.SizeOf(g.Content)
		for _, k := range users[g] {
			free[k] = start + size
		}
		end = max(end, start+size)
		offsets[&g.Symbol] = p.addSharedPlace(g, start, size)
	}
	dynamic := p.addSharedPlace(nil, alignUp(end, dynamicAlign), 0)
	for _, g := range p.shared {
		if !g.IsDefined() {
			offsets[&g.Symbol] = dynamic
		}
	}
	return offsets
}

// addSharedPlace returns the offset. Under --check that keeps only the bits of the packed one that a descriptor has.
func (p *program) addSharedPlace(variable *ir.Global, packed, size int64) int64 {
	offset := packed
	if p.Check {
		offset = int64(len(p.sharedPlaces))*sharedSlot + sharedWindow + packed%sharedWindow
	}
	p.sharedPlaces = append(p.sharedPlaces, sharedPlace{variable, offset, size, packed})
	return offset
}

func (f *function) replaceShared(offsets map[*ir.Symbol]int64) {
	p := f.program
	if !slices.ContainsFunc(f.References(), p.isShared) {
		return
	}
	b := ir.NewBuilder(f.Func)
	addresses := map[*ir.Symbol]*ir.Value{}
	addressOf := func(s *ir.Symbol) *ir.Value {
		if p.isShared(s) && addresses[s] == nil {
			addresses[s] = p.hook(b, "shared", i64(offsets[s])).Named(s.SourceName)
			f.describeShared(b, s.Description, addresses[s])
		}
		return addresses[s]
	}
	b.AtEntry(func() {
		for v := range f.Values() {
			for i, arg := range v.Args {
				if arg.IsConst() {
					v.Args[i] = b.Materialize(arg, addressOf)
				}
			}
		}
	})
	b.Finish()
}

// staticShared returns the bytes of shared variables that a kernel uses, as a GPU would count them.
func (p *program) staticShared(k *kernel) int64 {
	var total int64
	for _, g := range k.shared {
		if g.IsDefined() {
			total = alignUp(total, max(g.Align, 1)) + p.module.SizeOf(g.Content)
		}
	}
	return total
}
