package llvm

import "github.com/llir/llvm/ir"

// pool hands out memory that is used again for the next function, since a finished one is kept only as text.
type pool[T any] struct {
	chunks      [][]T
	chunk, used int
}

// take returns room for n values, which may hold old ones.
func (p *pool[T]) take(n int) []T {
	const smallest, doublings = 32, 6
	for ; p.chunk < len(p.chunks) && p.used+n > len(p.chunks[p.chunk]); p.chunk++ {
		p.used = 0
	}
	if p.chunk == len(p.chunks) {
		p.chunks = append(p.chunks, make([]T, max(n, smallest<<min(p.chunk, doublings))))
	}
	p.used += n
	return p.chunks[p.chunk][p.used-n : p.used : p.used]
}

func (p *pool[T]) hold(v T) *T {
	held := &p.take(1)[0]
	*held = v
	return held
}

func (p *pool[T]) reset() { p.chunk, p.used = 0, 0 }

// pools holds the common parts of the one function that is being built.
type pools struct {
	loads    pool[ir.InstLoad]
	stores   pool[ir.InstStore]
	elements pool[elementPointer]
	binaries pool[binary]
	casts    pool[cast]
	calls    pool[call]
	args     pool[ir.Arg]
	values   pool[Value]
	lists    pool[ir.Instruction]
}

func (p *pools) reset() {
	for _, each := range [...]interface{ reset() }{&p.loads, &p.stores, &p.elements, &p.binaries, &p.casts, &p.calls, &p.args, &p.values, &p.lists} {
		each.reset()
	}
}

// Values returns an empty list with room for n values, which lasts until the function is finished.
func (b *Builder) Values(n int) []Value { return b.values.take(n)[:0] }

// Argument is WithAttr for attributes that are used often, which lasts until the function is finished.
func (b *Builder) Argument(v Value, attrs []ir.ParamAttribute) Value {
	return b.args.hold(ir.Arg{Value: v, Attrs: attrs})
}

// push appends to a block. Its list grows within the pool while it is short.
func (b *Builder) push(block *Block, inst ir.Instruction) {
	const shortest, longest = 16, 512
	if n := len(block.Insts); n == cap(block.Insts) && n < longest {
		block.Insts = append(b.lists.take(max(2*n, shortest))[:0], block.Insts...)
	}
	block.Insts = append(block.Insts, inst)
}
