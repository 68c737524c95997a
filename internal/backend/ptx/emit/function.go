package emit

import (
	"slices"

	"gocc/internal/core/ir"
)

// function writes one after another, and keeps its memory from each for the next.
type function struct {
	*module
	code
	fn     *ir.Func
	number int    // among the module's definitions
	name   string // as PTX spells it
	cfg    *ir.CFG

	blocks  []block // in the order of the text
	indexOf []int32 // of each of the IR's blocks there, by ID
	here    int32   // the block that is being selected
	moves   []move

	values []selected // by ID
	pool   []operand  // from which their lists come
	// shared holds the parts of addresses that have been computed, for the blocks that those dominate.
	shared    map[computation]operand
	templates map[string]string // of intrinsics, by their names

	frame   frame
	labels  int // counts those that are no block's
	symbols []*ir.Symbol
	scratch []byte // for the printer
}

// selected is what a value has become.
type selected struct {
	operands []operand
	place    place     // of a pointer
	phi      []operand // the registers that the edges into its block write
	uses     int32
	// isSignExtended says that some use would rather have a narrow load extend the sign.
	isSignExtended bool
}

func (f *function) writeDefinition(fn *ir.Func, number int) []byte {
	f.fn = fn
	f.number = number
	f.name = spell(&fn.Symbol)
	f.expand()
	f.start()
	f.layOut()
	f.countUses()
	f.selectAll()
	f.sweep()
	f.coalesce()
	return f.print()
}

func (f *function) start() {
	f.reset()
	f.cfg = ir.NewCFG(f.fn)
	f.blocks = f.blocks[:0]
	f.moves = f.moves[:0]
	f.indexOf = zeroed(f.indexOf, f.fn.NumBlocks())
	f.values = zeroed(f.values, f.fn.NumValues())
	f.pool = f.pool[:0]
	f.here = 0
	f.frame = frame{}
	f.labels = 0
	f.symbols = nil
	if f.shared == nil {
		f.shared = map[computation]operand{}
		f.templates = map[string]string{}
	}
	clear(f.shared)
}

// zeroed returns n zeros, in the memory of an old slice if that is enough.
func zeroed[T any](old []T, n int) []T {
	list := slices.Grow(old[:0], n)[:n]
	clear(list)
	return list
}

func (f *function) countUses() {
	instructions := 0
	for _, b := range f.blocks {
		instructions += len(b.Values)
		for _, v := range b.Values {
			for _, arg := range v.Args {
				f.values[arg.ID].uses++
			}
			if v.Op == ir.OpSExt || v.Op == ir.OpSIToFP {
				f.values[v.Args[0].ID].isSignExtended = true
			}
		}
	}
	// Growing step by step would copy each of these several times.
	room := instructions + instructions/2 + 16
	f.instructions = slices.Grow(f.instructions, room)
	f.registers = slices.Grow(f.registers, room)
	f.holes = slices.Grow(f.holes, 3*room)
	f.text = slices.Grow(f.text, 20*room)
}

// take returns an empty list with room for n operands.
func (f *function) take(n int) []operand {
	const chunk = 256
	if cap(f.pool)-len(f.pool) < n {
		f.pool = make([]operand, 0, max(n, chunk, min(2*cap(f.pool), 16*chunk)))
	}
	start := len(f.pool)
	f.pool = f.pool[:start+n]
	return f.pool[start : start : start+n]
}

// list returns a copy of some operands that may be kept.
func (f *function) list(operands ...operand) []operand {
	return append(f.take(len(operands)), operands...)
}

func (f *function) newRegisters(of class, n int) []operand {
	list := f.take(n)
	for range n {
		list = append(list, f.newRegister(of))
	}
	return list
}

// refer returns the name of a symbol, which the module must then declare.
func (f *function) refer(s *ir.Symbol) string {
	f.symbols = append(f.symbols, s)
	return spell(s)
}

func (f *function) refuse(format string, args ...any) { refuse(f.pos, format, args...) }

// when returns a modifier of an instruction, or nothing.
func when(holds bool, modifier string) string {
	if holds {
		return modifier
	}
	return ""
}
