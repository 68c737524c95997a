package cpu

import "gocc/internal/core/ir"

// trackPaths lets the runtime tell which lanes of a warp came the same way, since those are the ones that an
// operation without a mask joins.
//
// A path lists, for each active call from the kernel inwards, the loops around the call with their rounds, and then
// the call itself. Loops and calls are numbered in the order of the source, so of two paths the smaller belongs to the
// lane that is behind. Before each instruction that needs the path, a function writes its own part of it:
//
//	                                %path: ptr = call @gocc.hook_path(%thread)    the caller's part ends here
//	loop:                     loop: ...                                           %round counts up
//	  %m: i32 = active_mask   =>    %0: ptr = call @gocc.hook_extend_path(%thread, %path, i32 2)     the loop
//	                                %1: ptr = call @gocc.hook_extend_path(%thread, %0, %round)
//	                                %2: ptr = call @gocc.hook_extend_path(%thread, %1, i32 3)        the instruction
//	                                %m: i32 = active_mask
//
// An access that the lanes make in step then waits for the others on its path.
func trackPaths(p *program) {
	for _, f := range p.functions {
		if f.effects.has(needsPath) {
			f.trackPath()
		}
	}
}

func (f *function) trackPath() {
	p := f.program
	blockNumbers := make([]int, len(f.Blocks))
	numbers := map[*ir.Value]int{}
	number := 0
	for i, block := range f.Blocks {
		number++
		blockNumbers[i] = number
		for _, v := range block.Values {
			if f.effectsOf(v).has(needsPath) {
				number++
				numbers[v] = number
			}
		}
	}
	rounds := map[*loop]*ir.Value{}
	for _, l := range f.loops {
		for v := range f.valuesOf(l) {
			if numbers[v] != 0 {
				rounds[l] = f.countRounds(l)
				break
			}
		}
	}
	for l := range rounds {
		leadsBack := f.leadingBack(l)
		for v := range f.valuesOf(l) {
			f.convergesOnItsWayOut = f.convergesOnItsWayOut || numbers[v] != 0 && !leadsBack[v.Block]
		}
	}

	var start *ir.Value
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if numbers[v] == 0 {
			return v
		}
		if start == nil {
			b.AtEntry(func() { start = p.hook(b, "path").Named("path") })
		}
		end := start
		for _, l := range f.loops {
			if l.holds(f.place(b.Here())) {
				end = p.hook(b, "extend_path", end, i32(blockNumbers[l.first]))
				end = p.hook(b, "extend_path", end, b.Load(ir.I32, rounds[l], 4))
			}
		}
		p.hook(b, "extend_path", end, i32(numbers[v]))
		for _, a := range accessesOf(v) {
			switch {
			case !f.runsInStep(a):
			case p.GPU.keepsStep():
				p.hook(b, "keep_step")
			default:
				p.hook(b, "keep_step_if_shared", a.pointer)
			}
		}
		if f.isStepFence(v) {
			p.hook(b, "keep_step")
		}
		return v
	})
}

// countRounds returns a new local that counts those of a loop.
func (f *function) countRounds(l *loop) *ir.Value {
	round := f.storeOnEntry(l, i32(0)).Named("round")
	b := f.atTop(l)
	b.Store(b.Apply(ir.OpAdd, b.Load(ir.I32, round, 4), i32(1)), round, 4)
	return round
}
