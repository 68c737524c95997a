package cpu

import "gocc/internal/core/ir"

// watchLoops makes each polled loop call the runtime at its top, which lets other threads run and finds deadlocks.
//
// A round was idle if it read the same values as the last, and stored nothing that could end the loop. So every atomic
// or volatile read adds what it gave to a sum in the thread, and every store says that the round has worked. If all
// threads stay idle, the program is stuck.
//
//	                                        store [4 x i64] zero, %watch        before the loop
//	top:                              top:  call @gocc.hook_poll(%thread, %watch, i1 false)
//	  %v: i32 = load %p volatile  =>        %v: i32 = load %p volatile
//	                                        call @gocc.hook_observe(%thread, %p, %v)
//	  store %v, %q                          store %v, %q
//	                                        call @gocc.hook_work(%thread, %watch)
func watchLoops(p *program) {
	for _, f := range p.functions {
		if f.effects.has(observes) || len(f.loops) > 0 {
			f.watchLoops()
		}
	}
}

func (f *function) watchLoops() {
	p := f.program
	watches := map[*loop]*ir.Value{}
	for _, l := range f.loops {
		if l.isPolled {
			watches[l] = f.startWatch(l)
		}
	}
	if f.waitsByRecursion {
		b := ir.NewBuilder(f.Func)
		b.AtEntry(func() { p.hook(b, "poll_recursion") })
		b.Finish()
	}
	isPrivate := map[*ir.Value]bool{}
	if len(watches) > 0 {
		for v := range f.Values() {
			isPrivate[v] = f.changesOnlyLocals(v)
		}
	}
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		var worked []*ir.Value
		isIgnored := false
		for _, l := range f.loops {
			if !l.isPolled || l.isCounted || !l.holds(f.place(b.Here())) {
				continue
			}
			if !l.onlyWatches && f.mayWork(v, true) && !isPrivate[v] {
				worked = append(worked, watches[l])
			}
			// What cannot end the loop, such as an atomic count of its rounds, must not make it look busy.
			if l.onlyWatches && !p.polls[v] && f.effectsOf(v).has(observes) {
				isIgnored = true
			}
		}
		var seen *ir.Value
		if isIgnored {
			seen = p.hook(b, "seen")
		}
		b.Add(v)
		p.observe(b, v)
		if isIgnored {
			p.hook(b, "set_seen", seen)
		}
		for _, watch := range worked {
			p.hook(b, "work", watch)
		}
		return v
	})
}

// startWatch adds the call at a loop's top, and returns the local that holds the runtime's Watch.
func (f *function) startWatch(l *loop) *ir.Value {
	const watchWords = 4
	watch := f.storeOnEntry(l, ir.Zero(f.Module.Array(ir.I64, watchWords))).Named("watch")
	var firstWithLine *ir.Value
	for v := range f.valuesOf(l) {
		if f.hasSite(v) {
			firstWithLine = v
			break
		}
	}
	b := f.atTop(l)
	if firstWithLine != nil {
		f.setSite(b, firstWithLine)
	}
	f.program.hook(b, "poll", watch, ir.ConstBool(l.isCounted))
	return watch
}

// observe tells the runtime what an atomic or volatile read gave.
func (p *program) observe(b *ir.Builder, v *ir.Value) {
	for _, a := range accessesOf(v) {
		if !a.observes() {
			continue
		}
		read := v
		if v.Op == ir.OpCompareSwap {
			read = b.Extract(v, 0)
		}
		word := asWord(b, read)
		if word == nil {
			word = i64(0)
		}
		p.hook(b, "observe", a.pointer, word)
	}
}
