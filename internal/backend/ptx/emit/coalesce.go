package emit

// This file lets two registers be one where that spares a move:
//
//	add.s32 %r2, %r1, 1;                       add.s32 %r1, %r1, 1;
//	mov.b32 %r1, %r2;       // for a phi  =>
//
// It needs no sets of live registers. A block follows those that dominate it, so a value that is last read at some
// point of the text is dead below it, unless a jump leads back to between its definition and there.

// A moment orders what happens in a function.
type moment int64

func duringInstruction(block, i int32) moment { return moment(block)<<32 | moment(i) }

func (m moment) block() int32 { return int32(m >> 32) }

// After a block's instructions come the moves of its loop's back edge, and then its branch and its other edges.
func onBackEdge(block int32) moment { return moment(block+1)<<32 - 2 }
func onLeaving(block int32) moment  { return moment(block+1)<<32 - 1 }

func (f *function) coalesce() {
	f.findLastReads()
	for i := range f.blocks {
		f.joinTies(int32(i))
	}
	for i := range f.blocks {
		b := &f.blocks[i]
		// A move on the way back would be in the loop, so that edge chooses first.
		edges := b.edges
		if b.numEdges == 2 && edges[1].to < edges[0].to {
			edges[0], edges[1] = edges[1], edges[0]
		}
		for _, e := range edges[:b.numEdges] {
			for _, m := range f.moves[e.start:e.end] {
				if from := f.actual(m.from.reg); from != 0 && f.mayComputeInPlace(m.to, from, int32(i)) {
					f.joinRegisters(from, m.to)
				}
			}
		}
	}
}

func (f *function) findLastReads() {
	read := func(reg int32, at moment) {
		r := &f.registers[reg]
		r.lastRead = max(r.lastRead, at)
	}
	for index := range int32(len(f.blocks)) {
		b := &f.blocks[index]
		for i := b.start; i < b.end; i++ {
			for _, h := range f.holesOf(i) {
				if f.instructions[i].isLive && !h.isWritten {
					read(h.reg, duringInstruction(index, i))
				}
			}
		}
		read(b.condition.reg, onLeaving(index))
		for _, e := range b.edges[:b.numEdges] {
			at := onLeaving(index)
			if e.to == b.loop {
				at = onBackEdge(index)
			}
			for _, m := range f.moves[e.start:e.end] {
				if f.registers[m.to].isLive {
					read(m.from.reg, at)
				}
			}
		}
	}
}

// actual returns the register that is printed for reg.
func (f *function) actual(reg int32) int32 {
	for f.registers[reg].joined != 0 {
		reg = f.registers[reg].joined
	}
	return reg
}

func (f *function) joinRegisters(old, into int32) {
	f.registers[old].joined = into
	r := &f.registers[into]
	r.lastRead = max(r.lastRead, f.registers[old].lastRead)
}

// joinTies lets an asm statement change its input in place, if nothing reads that later and no loop reads it again.
// A copy between two wgmma would make ptxas run them one after the other.
func (f *function) joinTies(index int32) {
	b := &f.blocks[index]
	for i := b.start; i < b.end; i++ {
		tie := &f.instructions[i]
		holes := f.holesOf(i)
		if !tie.isTie || !tie.isLive || len(holes) < 2 {
			continue
		}
		input := &f.registers[holes[1].reg]
		if input.lastRead == duringInstruction(index, i) && b.loop <= input.block {
			f.joinRegisters(holes[0].reg, f.actual(holes[1].reg))
			tie.isLive = false
		}
	}
}

// mayComputeInPlace reports whether the instruction that writes from may write a phi's register instead, which an edge
// out of some block would move it to.
func (f *function) mayComputeInPlace(phi, from, block int32) bool {
	to, source := &f.registers[phi], &f.registers[from]
	if source.isPhi || !to.isLive {
		return false
	}
	if to.block > block {
		// The phi is dead here. Further on, another edge may write it.
		return source.block == block && source.lastRead <= onLeaving(block)
	}
	written := duringInstruction(source.block, source.writer)
	if f.instructions[source.writer].isVerbatim {
		written--
	}
	header := &f.blocks[to.block]
	isInLoop := f.blocks[source.block].loop == to.block && f.cfg.Dominates(header.Block, f.blocks[block].Block)
	return isInLoop && header.backEdges == 1 && to.lastRead <= written
}

// mayMoveEarly reports whether the moves of an edge may come before the branch, and so also on the other way.
func (f *function) mayMoveEarly(block int32, e edge) bool {
	if e.to > block {
		// ptxas may keep both ends of such a copy in registers all along the other way, which can be a whole loop.
		const mostCopies = 2
		copies := 0
		for _, m := range f.moves[e.start:e.end] {
			if f.isRealMove(m) && !m.from.isNumber() {
				copies++
			}
		}
		return copies <= mostCopies
	}
	for _, m := range f.moves[e.start:e.end] {
		isNeeded := f.registers[m.to].lastRead > onBackEdge(block) || f.blocks[block].loop != e.to
		if isNeeded && f.isRealMove(m) {
			return false
		}
	}
	return true
}

func (f *function) isRealMove(m move) bool {
	return f.registers[m.to].isLive && f.actual(m.from.reg) != m.to
}
