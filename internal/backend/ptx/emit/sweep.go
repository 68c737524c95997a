package emit

// sweep finds the instructions and the phis that an effect or a branch depends on. Only those are printed.
func (f *function) sweep() {
	var pending []int32
	need := func(reg int32) {
		if r := &f.registers[reg]; reg != 0 && !r.isLive {
			r.isLive = true
			pending = append(pending, reg)
		}
	}
	needOperands := func(i int32) {
		for _, h := range f.holesOf(i) {
			if !h.isWritten {
				need(h.reg)
			}
		}
	}
	for i := range f.instructions {
		if f.instructions[i].isLive {
			needOperands(int32(i))
		}
	}
	for i := range f.blocks {
		need(f.blocks[i].condition.reg)
	}
	for len(pending) > 0 {
		r := &f.registers[pending[len(pending)-1]]
		pending = pending[:len(pending)-1]
		switch {
		case r.isPhi:
			for at := r.writer; at != 0; at = f.moves[at-1].previous {
				need(f.moves[at-1].from.reg)
			}
		case !f.instructions[r.writer].isLive:
			f.instructions[r.writer].isLive = true
			needOperands(r.writer)
		}
	}
}
