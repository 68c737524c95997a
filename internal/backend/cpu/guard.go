package cpu

import "slices"

// prepareGuards prepares a kernel that starts with a test, such as if (i < n), for the sweeps of rows.go. It must have
// no loop and never wait. Its main turn is the one to the first block that has something to do.
//
//	branch %c -> work, done   =>      %0: i1 = call @gocc.hook_steer(%thread, %c, i1 true)
//	                                  branch %0 -> turn, turn.1
//	                                turn:
//	                                  %1: i1 = call @gocc.hook_turn(%thread, i1 true)
//	                                  branch %1 -> leave, work
//	                                turn.1:
//	                                  %2: i1 = call @gocc.hook_turn(%thread, i1 false)
//	                                  branch %2 -> leave, done
func prepareGuards(p *program) {
	hasLoops := func(f *function) bool { return len(f.loops) > 0 }
	for _, k := range p.kernels {
		f := k.function
		if !p.canSweep(k) || f.effects.has(waits) || slices.ContainsFunc(k.reached, hasLoops) {
			continue
		}
		pro := f.findPrologue()
		if main, found := pro.mainTurn(); found {
			f.rows = guardedRows
			pro.reportTurns(main)
		}
	}
}

// mainTurn finds none if the prologue has no choice to make.
func (pro *prologue) mainTurn() (main edge, found bool) {
	turns := pro.turns()
	if len(turns) < 2 {
		return edge{}, false
	}
	for _, turn := range turns {
		to := turn.to()
		hasWork := len(to.Succs) > 0 || len(to.Values) > 1
		if hasWork && (!found || pro.place(to) < pro.place(main.to())) {
			main = turn
			found = true
		}
	}
	return main, found
}
