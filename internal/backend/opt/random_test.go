package opt

// This file makes up programs in the form that codegen gives them, and runs each before and after optimisation.

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"testing"

	"gocc/internal/core/ir"
)

var seeds = flag.Uint64("seeds", 150, "how many random programs to try")

// objectSize is that of each array and buffer.
const objectSize = 64

func TestRandomPrograms(t *testing.T) {
	compared := 0
	for seed := range *seeds {
		before, after := randomModule(t, seed), randomModule(t, seed)
		if err := Optimize(t.Context(), after, Options{Verify: true}); err != nil {
			t.Fatal(err)
		}
		for input := range uint64(4) {
			want, isDefined := runKernel(before, input)
			if !isDefined {
				continue
			}
			compared++
			if got, _ := runKernel(after, input); !bytes.Equal(got, want) {
				t.Fatalf("seed %d, input %d:\n%s\nbecomes\n%s\ngot  %x\nwant %x",
					seed, input, show(before), show(after), got, want)
			}
		}
	}
	if compared < int(*seeds) {
		t.Errorf("only %d runs were defined", compared)
	}
}

// runKernel returns the buffers. For some inputs two of them overlap.
func runKernel(m *ir.Module, input uint64) (buffers []byte, isDefined bool) {
	r := rand.New(rand.NewPCG(input, 0))
	c := &machine{m: m, symbols: map[*ir.Symbol]int64{}, thread: r.Int64N(1024)}
	c.allocate(3 * objectSize)
	for i := range c.memory {
		c.memory[i] = byte(r.IntN(3) * r.IntN(128))
	}
	args := []lanes{{0}, {int64(input%3) * objectSize / 2}, {2 * objectSize}, {wrap(edgyNumber(r), ir.I32)}}
	c.call(m.Lookup("k").Func, args)
	return c.memory[:3*objectSize], !c.isUndefined
}

func edgyNumber(r *rand.Rand) int64 {
	switch r.IntN(5) {
	case 0:
		return 1<<r.IntN(64) - r.Int64N(3) + 1
	case 1:
		return int64(r.Uint64())
	case 2:
		return 0xff << (8 * r.IntN(4))
	}
	return r.Int64N(14) - 3
}

type generator struct {
	*rand.Rand
	b        *ir.Builder
	callee   *ir.Func
	objects  []*ir.Value
	scalars  []*ir.Value // variables
	counters []*ir.Value
	leave    *ir.Block // the innermost loop
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

const tile = "global @tile: [64 x i8] space 3 internal align 16 = undef\n"

func randomModule(t *testing.T, seed uint64) *ir.Module {
	m := parse(t, tile)
	addRandomKernel(m, seed)
	return m
}

func addRandomKernel(m *ir.Module, seed uint64) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	helper := m.NewFunc("helper", ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr, ir.I32))
	helper.Linkage = ir.Internal
	g.define(helper)

	g.callee = helper
	kernel := m.NewFunc("k", ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr, ir.Ptr, ir.I32))
	kernel.Flags = ir.Kernel
	kernel.Sig.Params[2].Flags = ir.NoAlias
	g.define(kernel)
}

func (g *generator) define(f *ir.Func) {
	m, b := f.Module, f.Define(nil)
	g.b = b
	last := len(f.Params) - 1
	g.objects = append([]*ir.Value{}, f.Params[:last]...)
	if g.callee != nil {
		g.objects = append(g.objects, ir.ConstCast(ir.OpSpaceCast, m.Lookup("tile").Addr(), ir.Ptr))
	}
	for range 2 {
		array := b.Alloca(m.Array(pick(g, ir.I8, ir.I32), objectSize), 16)
		b.MemSet(array, 16, ir.ConstInt(ir.I8, g.Int64N(2)), ir.ConstInt(ir.I64, objectSize))
		g.objects = append(g.objects, array)
	}
	g.scalars = nil
	for range 3 {
		g.scalars = append(g.scalars, g.variable(pick(g, f.Params[last], g.number(ir.I32))))
	}
	g.statements(3)
	for i, scalar := range g.scalars {
		b.Store(b.Load(ir.I32, scalar, 4), b.Offset(f.Params[0], int64(4*i)), 4)
	}
	b.Return(nil)
	b.Finish()
}

func (g *generator) variable(initial *ir.Value) *ir.Value {
	home := g.b.Alloca(ir.I32, 4)
	g.b.Store(initial, home, 4)
	return home
}

func (g *generator) number(t *ir.Type) *ir.Value { return ir.ConstInt(t, edgyNumber(g.Rand)) }

func (g *generator) integerType() *ir.Type {
	return pick(g, ir.I8, ir.I16, ir.I32, ir.I32, ir.I32, ir.I64)
}

func (g *generator) statements(depth int) {
	for range 1 + g.IntN(4) {
		g.statement(depth)
	}
}

func (g *generator) statement(depth int) {
	b := g.b
	switch n := g.IntN(14); {
	case n < 2 && depth > 0:
		g.choice(depth - 1)
	case n < 4 && depth > 0:
		g.loop(depth - 1)
	case n == 4 && g.callee != nil:
		b.Call(g.callee, g.object(), g.object(), g.expression(ir.I32, 1))
	case n == 5 && g.leave != nil:
		stay := b.Func.NewBlock("")
		b.Branch(g.condition(2), g.leave, stay)
		b.Start(stay)
	case n == 6:
		align := pick[int64](g, 1, 4, 16)
		size := ir.ConstInt(ir.I64, 1+g.Int64N(16))
		b.Copy(ir.OpMemMove, g.address(align, 16), align, g.address(align, 16), align, size)
	case n == 7:
		g.neighbours()
	case n < 11:
		t := g.integerType()
		b.Store(g.expression(t, 3), g.address(t.Bits/8, t.Bits/8), t.Bits/8)
	default:
		b.Store(g.expression(ir.I32, 4), pick(g, g.scalars...), 4)
	}
}

// neighbours copies some parts of one aligned struct to another.
func (g *generator) neighbours() {
	t := g.integerType()
	size := t.Bits / 8
	to, from := g.address(16, 16), g.address(16, 16)
	for range 4 {
		offset := g.Int64N(min(4, 16/size)) * size
		part := g.b.Load(t, g.b.Offset(from, offset), alignAt(16, offset))
		g.b.Store(g.b.Apply(ir.OpXor, part, g.number(t)), g.b.Offset(to, offset), alignAt(16, offset))
	}
}

func (g *generator) choice(depth int) {
	b := g.b
	then, otherwise, after := b.Func.NewBlock(""), b.Func.NewBlock(""), b.Func.NewBlock("")
	if g.IntN(4) == 0 {
		choice := b.Switch(b.Apply(ir.OpAnd, g.expression(ir.I32, 1), ir.ConstInt(ir.I32, 3)), after)
		choice.AddCase(ir.ConstInt(ir.I32, 0), then)
		choice.AddCase(ir.ConstInt(ir.I32, 1), pick(g, then, otherwise, after))
	} else {
		b.Branch(g.condition(2), then, pick(g, otherwise, after))
	}
	for _, arm := range []*ir.Block{then, otherwise} {
		b.Start(arm)
		g.statement(depth)
		b.Jump(after)
	}
	b.Start(after)
}

func (g *generator) loop(depth int) {
	b := g.b
	small := func() *ir.Value {
		if g.IntN(2) == 0 {
			return ir.ConstInt(ir.I32, g.Int64N(12))
		}
		return b.Apply(ir.OpAnd, g.expression(ir.I32, 1), ir.ConstInt(ir.I32, 7))
	}
	counter, limit := g.variable(pick(g, ir.Zero(ir.I32), small())), small()
	head, body, after := b.Func.NewBlock(""), b.Func.NewBlock(""), b.Func.NewBlock("")
	b.Start(head)
	b.Branch(b.ICmp(pick(g, ir.SLT, ir.ULT, ir.SLE), b.Load(ir.I32, counter, 4), limit), body, after)
	b.Start(body)
	outer := g.leave
	g.leave = after
	g.counters = append(g.counters, counter)
	g.statements(depth)
	g.counters = g.counters[:len(g.counters)-1]
	g.leave = outer
	next := b.Apply(ir.OpAdd, b.Load(ir.I32, counter, 4), ir.ConstInt(ir.I32, 1+g.Int64N(2))).With(ir.NoSignedWrap)
	b.Store(next, counter, 4)
	b.Jump(head).Aux = &ir.LoopHints{UnrollCount: pick[int64](g, 0, 0, 1, 2, 3)}
	b.Start(after)
}

func (g *generator) object() *ir.Value {
	if g.IntN(8) == 0 {
		return g.b.Select(g.condition(0), pick(g, g.objects...), pick(g, g.objects...))
	}
	return pick(g, g.objects...)
}

// address returns one with an alignment, and with room for some bytes.
func (g *generator) address(align, room int64) *ir.Value {
	b := g.b
	places := (objectSize-room)/align + 1
	stride := b.Func.Module.Array(ir.I8, align)
	if g.IntN(3) > 0 {
		return b.Index(stride, g.object(), ir.ConstInt(ir.I64, g.Int64N(min(places, 5))))
	}
	// The sum of two indexes of which one is a product.
	bit := func() *ir.Value { return b.Apply(ir.OpAnd, g.leaf(), ir.ConstInt(ir.I32, 1)) }
	row := b.Apply(ir.OpAdd, bit(), ir.ConstInt(ir.I32, g.Int64N(2))).With(ir.NoSignedWrap)
	index := b.Apply(ir.OpAdd, b.Apply(ir.OpMul, row, bit()).With(ir.NoSignedWrap), bit()).With(ir.NoSignedWrap)
	return b.Index(stride, g.object(), b.Resize(index, ir.I64, g.IntN(2) == 0, ""))
}

func (g *generator) leaf() *ir.Value {
	switch n := g.IntN(8); {
	case n < 4 && len(g.counters) > 0:
		return g.b.Load(ir.I32, pick(g, g.counters...), 4)
	case n == 4:
		return g.b.Variant(ir.OpThreadID, int64(ir.X), ir.I32)
	}
	return g.b.Load(ir.I32, pick(g, g.scalars...), 4)
}

func (g *generator) condition(depth int) *ir.Value {
	b := g.b
	if depth > 0 && g.IntN(4) == 0 {
		second, after := b.Func.NewBlock(""), b.Func.NewBlock("")
		b.Branch(g.condition(depth-1), second, after)
		early := ir.Incoming{Value: ir.ConstBool(g.IntN(2) == 0), From: b.Func.Blocks[len(b.Func.Blocks)-1]}
		b.Start(second)
		late := b.Leaving(g.condition(depth - 1))
		b.Start(after)
		return b.Phi(early, late)
	}
	t := g.integerType()
	return b.ICmp(ir.Predicate(g.IntN(int(ir.UGE)+1)), g.expression(t, depth), g.expression(t, depth/2))
}

func (g *generator) expression(t *ir.Type, depth int) *ir.Value {
	b := g.b
	isSigned := g.IntN(2) == 0
	switch n := g.IntN(16); {
	case depth == 0 && n < 7:
		return g.number(t)
	case depth == 0:
		return b.Resize(g.leaf(), t, isSigned, "")
	case n < 2:
		return b.Load(t, g.address(t.Bits/8, t.Bits/8), t.Bits/8)
	case n < 4:
		return b.Resize(g.expression(g.integerType(), depth-1), t, isSigned, "")
	case n == 4:
		return b.Resize(g.condition(depth-1), t, isSigned, "")
	case n == 5:
		x, y := g.expression(t, depth-1), g.expression(t, 0)
		near := y
		if n, isKnown := y.Int(); isKnown {
			near = ir.ConstInt(t, n+g.Int64N(3)-1)
		}
		return b.Select(b.ICmp(ir.Predicate(g.IntN(int(ir.UGE)+1)), x, y), pick(g, x, near), pick(g, x, near))
	case n < 8:
		count := ir.ConstInt(t, pick(g, 1, 8, t.Bits/2, g.Int64N(t.Bits)))
		return b.Apply(pick(g, ir.OpShl, ir.OpLShr, ir.OpAShr), g.expression(t, depth-1), count)
	case n == 8:
		divisor := b.Apply(ir.OpOr, g.expression(t, 0), ir.ConstInt(t, 1<<g.IntN(3)))
		return b.Apply(pick(g, ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem), g.expression(t, depth-1), divisor)
	}
	op := pick(g, ir.OpAdd, ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSMin, ir.OpUMax)
	v := b.Apply(op, g.expression(t, depth-1), g.expression(t, g.IntN(depth)))
	if op <= ir.OpMul && g.IntN(6) == 0 {
		v.Flags = ir.NoSignedWrap
	}
	return v
}
