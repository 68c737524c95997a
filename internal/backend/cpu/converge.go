package cpu

import (
	"fmt"
	"slices"
)

// An operation without a mask joins the lanes of a warp that took the same path to it. A path lists, for each
// active call from the kernel inwards, the loops around the call with their rounds, and then the call itself.
// Places are numbered in the order of the source, so of two paths the smaller belongs to the lane that is behind.

// runsInStep reports whether the lanes of a warp should make an access together.
// Code that passes values through volatile shared memory without __syncwarp relies on that.
func (w *flow) runsInStep(a access) bool {
	if !a.isVolatile || a.isAtomic || !w.f.hasLines || w.shared == nil || w.local(a.pointer) != nil {
		return false
	}
	root, _ := w.root(a.pointer)
	return root[0] != '@' || w.symbols[root].isShared
}

// trackPath writes this function's part of the path before each instruction that needs it.
func (w *flow) trackPath() {
	f := w.f
	if f.effects&needsPath == 0 {
		return
	}
	base := f.temp()
	f.prologue = append(f.prologue, fmt.Sprintf("%s = call ptr %s(%s)", base, hook("path"), threadArgument))
	starts, rounds, place := make([]int, len(f.blocks)), map[*loop]string{}, 0
	for i, b := range f.blocks {
		place++
		starts[i] = place
		for _, in := range b.instructions {
			if w.effectsOf(in)&needsPath == 0 {
				continue
			}
			place++
			var steps []string
			for _, l := range w.loops {
				if !l.holds(i) {
					continue
				}
				if rounds[l] == "" {
					rounds[l] = f.temp()
				}
				round := f.temp()
				in.before = append(in.before, round+" = load i32, ptr "+rounds[l])
				steps = append(steps, fmt.Sprint(starts[l.first]), round)
			}
			w.writePath(in, base, append(steps, fmt.Sprint(place)))
		}
	}
	for _, l := range w.loops {
		if counter := rounds[l]; counter != "" {
			f.prologue = append(f.prologue, counter+" = alloca i32")
			w.onEntry(l, "store i32 0, ptr "+counter)
			old, next := f.temp(), f.temp()
			w.top(l).before = slices.Insert(w.top(l).before, 0, old+" = load i32, ptr "+counter, next+" = add i32 "+old+", 1", "store i32 "+next+", ptr "+counter)
		}
	}
}

func (w *flow) writePath(in *instruction, base string, steps []string) {
	at := base
	for _, step := range steps {
		next := w.f.temp()
		in.before, at = append(in.before, "store i32 "+step+", ptr "+at, next+" = getelementptr i32, ptr "+at+", i64 1"), next
	}
	in.before = append(in.before, callHook("set_path", "ptr "+at))
	for _, a := range accessesOf(in) {
		if w.runsInStep(a) {
			in.before = append(in.before, callHook("keep_step", "ptr "+a.pointer))
		}
	}
}
