package ptx

// This file fuses a product with the sum that takes it, as ptxas does where neither names its rounding. Compilers
// leave that to it, so a module's results depend on it.
//
//	mul.f32 p, a, b;
//	sub.f32 d, c, p;     =>    fma.rn.f32 d, -a, b, c;

import (
	"slices"

	"gocc/internal/core/ir"
)

// A product is what a register holds, until it is written again.
type product struct {
	factors []*ir.Value
	block   *ir.Block // only there are the factors known to be at hand
	t       dataType
	flushes bool
}

// mayFuse holds only in a module, since the source around an asm statement has its own rules.
func (in *instruction) mayFuse() bool {
	return in.definition != nil && !slices.ContainsFunc(roundings, in.mentions)
}

func multiplyFloats(in *instruction) {
	factors := in.sources(2)
	in.arithmetic("mul", ir.OpFMul, 2)
	if reg := in.findRegister(in.operand(0).spelling()); reg != nil && in.mayFuse() && !in.mentions("sat") {
		reg.product = &product{factors: factors, block: in.Here(), t: in.t, flushes: in.mentions("ftz")}
	}
}

// productIn returns that of a source, or nil if it holds none that this instruction can fuse with.
func (in *instruction) productIn(i int) *product {
	reg := in.findRegister(in.operand(i).spelling())
	if reg == nil || reg.product == nil || !in.mayFuse() {
		return nil
	}
	if p := reg.product; p.block == in.Here() && p.t == in.t && p.flushes == in.mentions("ftz") {
		return p
	}
	return nil
}

// addFloats reads add and sub.
func (in *instruction) addFloats(op ir.Op) {
	x := in.sources(2)
	first, second := in.productIn(1), in.productIn(2)
	var subtracted int // among the operands of the fma
	switch {
	case first != nil:
		x, subtracted = append(slices.Clone(first.factors), x[1]), 2
	case second != nil:
		x, subtracted = append(slices.Clone(second.factors), x[0]), 0
	default:
		in.arithmetic("add", op, 2)
		return
	}
	in.setFloatOf(x, func(x []*ir.Value) *ir.Value {
		if op == ir.OpFSub {
			x[subtracted] = in.Apply(ir.OpFNeg, x[subtracted])
		}
		return in.Apply(ir.OpFMA, x...)
	})
}
