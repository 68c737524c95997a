package emit

import (
	"cmp"
	"slices"

	"gocc/internal/core/ir"
)

// This file selects terminators and phis. A phi has registers of its own, which moves on the edges into its block
// write, all at once.

// An edge leads from a jump or a branch to a block.
type edge struct {
	to         int32
	start, end int32 // its moves
}

type move struct {
	to       int32
	from     operand
	previous int32 // the move before it into the same register, plus 1
}

// declarePhis gives each its registers, since an edge may be selected before its block.
func (f *function) declarePhis() {
	for i, b := range f.blocks {
		for _, phi := range b.Phis() {
			registers := f.fill(f.take(countOperands(phi.Type)), phi.Type, operand{})
			if isPacked(phi.Type) {
				registers = f.pack(registers, phi.Type)
			}
			for j := range registers {
				registers[j] = f.newRegister(registers[j].class)
				f.registers[registers[j].reg].isPhi = true
				f.registers[registers[j].reg].block = int32(i)
			}
			f.values[phi.ID].phi = registers
		}
	}
}

func (f *function) unpackPhi(phi *ir.Value) []operand {
	if isPacked(phi.Type) {
		return f.unpack(f.values[phi.ID].phi, phi.Type)
	}
	return f.values[phi.ID].phi
}

// leave adds an edge to the current block.
func (f *function) leave(to *ir.Block) {
	b := &f.blocks[f.here]
	e := edge{to: f.indexOf[to.ID], start: int32(len(f.moves))}
	at := 0 // the phis of a block mostly list their edges in the same order
	for _, phi := range to.Phis() {
		if edges := phi.Edges(); at >= len(edges) || edges[at] != b.Block {
			at = slices.Index(edges, b.Block)
		}
		incoming := f.operands(phi.Args[at])
		if isPacked(phi.Type) {
			incoming = f.pack(incoming, phi.Type)
		}
		for i, o := range f.values[phi.ID].phi {
			if !incoming[i].isUndef {
				f.moves = append(f.moves, move{to: o.reg, from: incoming[i], previous: f.registers[o.reg].writer})
				f.registers[o.reg].writer = int32(len(f.moves))
			}
		}
	}
	e.end = int32(len(f.moves))
	b.edges[b.numEdges] = e
	b.numEdges++
}

func (f *function) terminate(v *ir.Value) {
	succs := f.blocks[f.here].Succs
	switch v.Op {
	case ir.OpJump:
		f.leave(succs[0])
	case ir.OpBranch:
		f.branch(v.Args[0], succs[0], succs[1])
	case ir.OpSwitch:
		f.dispatch(v, succs)
	case ir.OpIndirectJump:
		address := f.operand(v.Args[0])
		for _, to := range succs {
			f.jumpIf(f.compare(ir.EQ, 64, address, immediate(b64, addressOfBlock(to))), to)
		}
		f.op("trap")
	case ir.OpReturn:
		if len(v.Args) > 0 {
			f.pass(resultName, f.fn.Sig.Result, v.Args[0])
		}
		f.op("ret")
	case ir.OpUnreachable:
		// Without an end, ptxas would see a way into the next block, and let threads meet again too late for a barrier.
		f.op("exit")
	default:
		f.refuse("PTX has no operation '%s'", v.Opcode())
	}
}

func (f *function) branch(condition *ir.Value, then, otherwise *ir.Block) {
	b := &f.blocks[f.here]
	if condition.Op == ir.OpXor && condition.Args[1].Op == ir.OpConst && condition.Args[1].AuxInt != 0 {
		b.isNegated = true
		condition = condition.Args[0]
	}
	holds := f.operand(condition)
	switch {
	case then == otherwise, holds.isNumber() && (holds.number&1 != 0) != b.isNegated:
		f.leave(then)
	case holds.isNumber():
		f.leave(otherwise)
	default:
		b.condition = holds
		f.leave(then)
		f.leave(otherwise)
	}
}

// A block has no address in PTX, so a number stands for it.
func addressOfBlock(b *ir.Block) int64 { return int64(b.ID) + 1 }

func blockAddress(v *ir.Value) int64 {
	blocks := v.Args[0].Symbol().Func.Blocks
	i := slices.IndexFunc(blocks, func(b *ir.Block) bool { return b.Name == string(v.Aux.(ir.Text)) })
	if i < 0 {
		return -1 // nothing jumps there
	}
	return addressOfBlock(blocks[i])
}

// sayBlock names one that has no phis.
func (f *function) sayBlock(b *ir.Block) {
	index := f.indexOf[b.ID]
	f.blocks[index].isNamed = true
	f.text = f.appendLabel(f.text, index)
}

func (f *function) jumpIf(condition operand, to *ir.Block) {
	f.op("@").mention(condition, false).say(" bra ")
	f.sayBlock(to)
}

// newLabel returns the number of one that is no block's.
func (f *function) newLabel() int32 {
	f.labels++
	return int32(len(f.blocks) + f.labels)
}

type switchCase struct {
	value int64
	to    *ir.Block
}

func (f *function) dispatch(v *ir.Value, succs []*ir.Block) {
	bits := v.Args[0].Type.Bits
	if bits > 64 {
		x := f.operands(v.Args[0])
		for i := 1; i < len(succs); i++ {
			f.jumpIf(f.wideCompare(ir.EQ, bits, x, f.operands(v.Args[i])), succs[i])
		}
		f.search(operand{}, nil, succs[0])
		return
	}
	cases := make([]switchCase, len(succs)-1)
	for i := range cases {
		cases[i] = switchCase{v.Args[i+1].AuxInt, succs[i+1]}
	}
	slices.SortFunc(cases, func(a, b switchCase) int { return cmp.Compare(a.value, b.value) })
	f.search(f.inRegister(f.resize(f.operand(v.Args[0]), bits, wordsFor(bits), signed)), cases, succs[0])
}

// search halves the sorted cases until few are left. Where they are dense, ptxas makes a table of the comparisons.
func (f *function) search(x operand, cases []switchCase, otherwise *ir.Block) {
	const few = 3
	compare := func(p ir.Predicate, c switchCase) operand {
		return f.compare(p, x.class.bits(), x, immediate(x.class, c.value))
	}
	for len(cases) > few {
		middle := len(cases) / 2
		upper := f.newLabel()
		isUpper := compare(ir.SGT, cases[middle-1])
		f.op("@").mention(isUpper, false).say(" bra ")
		f.text = f.appendLabel(f.text, upper)
		f.search(x, cases[:middle], otherwise)
		f.verbatim()
		f.text = append(f.appendLabel(f.text, upper), ":\n"...)
		cases = cases[middle:]
	}
	for _, c := range cases {
		f.jumpIf(compare(ir.EQ, c), c.to)
	}
	f.op("bra.uni ")
	f.sayBlock(otherwise)
}
