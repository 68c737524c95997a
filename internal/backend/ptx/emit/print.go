package emit

import (
	"slices"
	"strconv"

	"gocc/internal/core/ir"
)

// printer writes the text of a function whose instructions are settled.
type printer struct {
	*function
	out      []byte
	counts   [numClasses]int32 // of the registers that have been printed
	location location
}

func (f *function) print() []byte {
	p := printer{function: f, out: f.scratch[:0]}
	if f.hasLines() {
		p.printLocation(f.locations[f.fn.Pos])
	}
	f.nameTargets()
	for i := range int32(len(f.blocks)) {
		p.printBlock(i)
	}
	f.scratch = p.out

	const roomForHead = 512
	text := make([]byte, 0, len(p.out)+(len(f.name)+32)*(1+len(f.fn.Params))+roomForHead)
	text = f.appendHead(text, f.fn)
	text = append(appendDirectives(append(text, '\n'), f.fn), "{\n"...)
	if f.registers[f.frame.base.reg].isLive {
		text = appendArray(append(text, "\t.local"...), frameName+strconv.Itoa(f.number), f.frame.size, f.frame.align)
		text = append(text, ";\n"...)
	}
	for c, count := range p.counts {
		if count > 0 {
			text = appendAll(text, "\t.reg ", classes[c].declared, " ", classes[c].prefix, "<")
			text = append(strconv.AppendInt(text, int64(count)+1, 10), ">;\n"...)
		}
	}
	text = append(append(text, '\n'), p.out...)
	return append(text, "}\n"...)
}

func appendAll(text []byte, words ...string) []byte {
	for _, word := range words {
		text = append(text, word...)
	}
	return text
}

func (f *function) appendLabel(text []byte, index int32) []byte {
	text = strconv.AppendInt(append(text, "$L__BB"...), int64(f.number), 10)
	return strconv.AppendInt(append(text, '_'), int64(index), 10)
}

// nameTargets turns each branch so that its first edge is the one to jump by, and finds the blocks that need labels.
func (f *function) nameTargets() {
	for i := range int32(len(f.blocks)) {
		b := &f.blocks[i]
		if b.numEdges == 2 && (b.edges[0].to == i+1 || !f.mayMoveEarly(i, b.edges[0])) {
			if f.mayMoveEarly(i, b.edges[1]) {
				slices.Reverse(b.edges[:])
				b.isNegated = !b.isNegated
			}
		}
		for j, e := range b.edges[:b.numEdges] {
			if e.to != i+1 || j < b.numEdges-1 {
				f.blocks[e.to].isNamed = true
			}
		}
	}
}

func (p *printer) printBlock(index int32) {
	b := &p.blocks[index]
	if b.isNamed {
		p.out = append(p.appendLabel(p.out, index), ":\n"...)
	}
	if b.backEdges > 0 && p.forbidsUnrolling(b.Block) {
		p.out = append(p.out, "\t.pragma \"nounroll\";\n"...)
	}
	for i := b.start; i < b.end; i++ {
		if p.instructions[i].isLive {
			p.printInstruction(i)
		}
	}
	if b.numEdges == 0 {
		return
	}
	if b.numEdges == 2 {
		p.printBranch(index)
	}
	last := b.edges[b.numEdges-1]
	p.printMoves(last)
	if last.to != index+1 {
		p.printJump("\tbra.uni ", last.to)
	}
}

// forbidsUnrolling reports whether a loop is to stay as it is, which ptxas must be told at its header.
func (f *function) forbidsUnrolling(header *ir.Block) bool {
	return slices.ContainsFunc(f.cfg.Preds(header), func(latch *ir.Block) bool {
		hints := latch.Terminator().LoopHints()
		return (hints.Unroll == ir.Disable || hints.UnrollCount == 1) && f.cfg.Dominates(header, latch)
	})
}

// printBranch writes the jump by a block's first edge.
func (p *printer) printBranch(index int32) {
	b := &p.blocks[index]
	if p.hasLines() {
		p.printLocation(p.locations[b.Terminator().Pos])
	}
	guard := func(isNegated bool) {
		p.out = appendAll(p.out, "\t@", when(isNegated, "!"))
		p.printRegister(b.condition.reg)
	}
	taken := b.edges[0]
	if p.mayMoveEarly(index, taken) {
		p.printMoves(taken)
		guard(b.isNegated)
		p.printJump(" bra ", taken.to)
		return
	}
	around := p.newLabel()
	guard(!b.isNegated)
	p.printJump(" bra ", around)
	p.printMoves(taken)
	p.printJump("\tbra.uni ", taken.to)
	p.out = append(p.appendLabel(p.out, around), ":\n"...)
}

func (p *printer) printJump(opcode string, to int32) {
	p.out = append(p.appendLabel(append(p.out, opcode...), to), ";\n"...)
}

func (p *printer) printInstruction(i int32) {
	in := &p.instructions[i]
	if p.hasLines() {
		p.printLocation(p.locations[in.pos])
	}
	start, end := in.text, int32(len(p.text))
	if int(i)+1 < len(p.instructions) {
		end = p.instructions[i+1].text
	}
	if !in.isVerbatim {
		p.out = append(p.out, '\t')
	}
	for _, h := range p.holesOf(i) {
		p.out = append(p.out, p.text[start:h.at]...)
		p.printRegister(h.reg)
		start = h.at
	}
	p.out = append(p.out, p.text[start:end]...)
	if !in.isVerbatim {
		p.out = append(p.out, ";\n"...)
	}
}

func (p *printer) printRegister(reg int32) {
	r := &p.registers[p.actual(reg)]
	if r.printed == 0 {
		p.counts[r.class]++
		r.printed = p.counts[r.class]
	}
	p.out = strconv.AppendInt(append(p.out, classes[r.class].prefix...), int64(r.printed), 10)
}

// printMoves writes those of an edge, which count as happening at once: a register is written after all its reads.
func (p *printer) printMoves(e edge) {
	moves := slices.DeleteFunc(p.moves[e.start:e.end], func(m move) bool { return !p.isRealMove(m) })
	for i := range moves {
		moves[i].from.reg = p.actual(moves[i].from.reg)
		p.registers[moves[i].from.reg].awaited++
	}
	for len(moves) > 0 {
		waiting := moves[:0]
		for _, m := range moves {
			if p.registers[m.to].awaited > 0 {
				waiting = append(waiting, m)
				continue
			}
			p.printMove(m.to, m.from)
			p.registers[m.from.reg].awaited--
		}
		if len(waiting) == len(moves) {
			// Only cycles are left, as of two variables that swap. A spare register opens one.
			first := &moves[0].from
			spare := p.newRegister(first.class)
			p.printMove(spare.reg, *first)
			p.registers[first.reg].awaited--
			*first = spare
		}
		moves = waiting
	}
}

func (p *printer) printMove(to int32, from operand) {
	p.out = appendAll(p.out, "\tmov", from.class.declared(), " ")
	p.printRegister(to)
	p.out = append(p.out, ", "...)
	if from.isNumber() {
		p.out = appendNumber(p.out, from)
	} else {
		p.printRegister(from.reg)
	}
	p.out = append(p.out, ";\n"...)
}
