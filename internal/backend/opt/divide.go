package opt

// The pass "divide" avoids integer divisions, of which the GPU has none: ptxas spends 20 instructions on one of 32
// bits and 70 on one of 64, even if the divisor is a constant.
//
//   - A division by a constant becomes a multiplication by its scaled reciprocal, after Granlund and Montgomery.
//   - A remainder is x - (x/y)*y, if that quotient is cheap or is computed anyway.
//   - A division of 64 bits tests whether one of 32 will do, as it nearly always does.

import (
	"math/big"

	"gocc/internal/core/ir"
)

// A quotient names a division.
type quotient struct {
	isSigned bool
	x, y     int32 // the IDs of its arguments
	constant int64
}

func quotientOf(v *ir.Value) quotient {
	return quotient{isSignedDivision(v), v.Args[0].ID, v.Args[1].ID, v.Args[0].AuxInt}
}

func isDivision(v *ir.Value) bool {
	return ir.OpSDiv <= v.Op && v.Op <= ir.OpURem && (v.Type == ir.I32 || v.Type == ir.I64)
}

func isSignedDivision(v *ir.Value) bool { return v.Op == ir.OpSDiv || v.Op == ir.OpSRem }
func isRemainder(v *ir.Value) bool      { return v.Op == ir.OpSRem || v.Op == ir.OpURem }

func avoidDivisions(f *function) bool {
	if !f.has(isDivision) {
		return false
	}
	isComputed := map[quotient]bool{}
	for v := range f.Values() {
		if isDivision(v) && !isRemainder(v) {
			isComputed[quotientOf(v)] = true
		}
	}
	foldWith(f, func(f *folder, v *ir.Value) *ir.Value {
		if !isDivision(v) {
			return nil
		}
		x, y := v.Args[0], v.Args[1]
		var q *ir.Value
		switch d, _ := y.Int(); {
		case d != 0 && isSignedDivision(v):
			q = f.divideSigned(x, d)
		case d != 0:
			q = f.divideUnsigned(x, unsigned(d, v.Type))
		case isRemainder(v) && isComputed[quotientOf(v)]:
			q = f.apply(v.Op-ir.OpSRem+ir.OpSDiv, 0, x, y)
		}
		if q == nil || !isRemainder(v) {
			return q
		}
		return f.apply(ir.OpSub, 0, x, f.apply(ir.OpMul, 0, q, y))
	})
	if f.has(isLongDivision) {
		f.Rewrite(tryShortDivision)
		f.cfg = nil
	}
	return true
}

// reciprocal returns the least shift, from some on, and the multiplier m for which (x*m) >> shift is x/d for every x
// up to most.
func reciprocal(d, most uint64, leastShift int64) (m *big.Int, shift int64) {
	divisor, largest := new(big.Int).SetUint64(d), new(big.Int).SetUint64(most)
	for shift = leastShift; ; shift++ {
		scale := new(big.Int).Lsh(big.NewInt(1), uint(shift))
		m = new(big.Int).Div(scale, divisor)
		m.Add(m, big.NewInt(1))
		excess := new(big.Int).Mul(m, divisor)
		excess.Sub(excess, scale)
		if excess.Mul(excess, largest).Cmp(scale) < 0 {
			return m, shift
		}
	}
}

// multiplyHigh returns the upper half of the product of x and the low bits of m.
func (f *folder) multiplyHigh(x *ir.Value, m *big.Int, signed bool) *ir.Value {
	name := "nvvm.mulhi."
	if !signed {
		name += "u"
	}
	if x.Type == ir.I64 {
		name += "ll"
	} else {
		name += "i"
	}
	return f.intrinsic(name, x, ir.ConstBits(x.Type, m))
}

func (f *folder) divideUnsigned(x *ir.Value, d uint64) *ir.Value {
	width, most := x.Type.Bits, f.maxOf(x)
	if most/2 < d {
		return f.resize(f.compare(ir.UGE, x, f.constant(x.Type, int64(d))), x.Type)
	}
	if m, shift := reciprocal(d, most, 0); m.IsUint64() && m.Uint64() <= maskOf(x.Type)/most {
		return f.applyTo(ir.OpLShr, 0, f.applyTo(ir.OpMul, 0, x, int64(m.Uint64())), shift)
	}
	m, shift := reciprocal(d, most, width)
	switch {
	case int64(m.BitLen()) <= width:
		return f.applyTo(ir.OpLShr, 0, f.multiplyHigh(x, m, false), shift-width)
	case d%2 == 0:
		return f.divideUnsigned(f.applyTo(ir.OpLShr, 0, x, 1), d/2)
	}
	// The multiplier's top bit stands for adding x, which must not overflow.
	high := f.multiplyHigh(x, m, false)
	half := f.applyTo(ir.OpLShr, 0, f.apply(ir.OpSub, 0, x, high), 1)
	return f.applyTo(ir.OpLShr, 0, f.apply(ir.OpAdd, 0, half, high), shift-width-1)
}

func (f *folder) divideSigned(x *ir.Value, d int64) *ir.Value {
	t, width := x.Type, x.Type.Bits
	magnitude := unsigned(max(d, -d), t)
	var q *ir.Value
	if exponent, isPower := log2(int64(magnitude), t); isPower && exponent == 0 {
		q = x
	} else if isPower {
		// A negative number is raised by d-1 first, to round toward zero.
		bias := f.applyTo(ir.OpLShr, 0, f.applyTo(ir.OpAShr, 0, x, width-1), width-exponent)
		q = f.applyTo(ir.OpAShr, 0, f.apply(ir.OpAdd, 0, x, bias), exponent)
	} else {
		m, shift := reciprocal(magnitude, 1<<(width-1), width)
		q = f.multiplyHigh(x, m, true)
		if int64(m.BitLen()) == width {
			q = f.apply(ir.OpAdd, 0, q, x) // the multiplier was read as a negative one
		}
		q = f.apply(ir.OpAdd, 0, f.applyTo(ir.OpAShr, 0, q, shift-width), f.applyTo(ir.OpLShr, 0, q, width-1))
	}
	if d < 0 {
		return f.apply(ir.OpSub, 0, f.constant(t, 0), q)
	}
	return q
}

func isLongDivision(v *ir.Value) bool { return isDivision(v) && v.Type == ir.I64 }

func tryShortDivision(b *ir.Builder, v *ir.Value) *ir.Value {
	if !isLongDivision(v) {
		return v
	}
	x, y, f := v.Args[0], v.Args[1], b.Func
	short, long, after := f.NewBlock("short"), f.NewBlock("long"), f.NewBlock("")
	high := b.Apply(ir.OpLShr, b.Apply(ir.OpOr, x, y), ir.ConstInt(ir.I64, 32))
	b.Branch(b.ICmp(ir.EQ, b.Resize(high, ir.I32, false, ""), ir.Zero(ir.I32)), short, long)

	b.Start(short)
	op := ir.OpUDiv
	if isRemainder(v) {
		op = ir.OpURem
	}
	narrow := b.Apply(op, b.Resize(x, ir.I32, false, ""), b.Resize(y, ir.I32, false, ""))
	quick := b.Leaving(b.Resize(narrow, ir.I64, false, ""))
	b.Jump(after)

	b.Start(long)
	slow := b.Leaving(b.Duplicate(v))
	b.Start(after)
	return b.Phi(quick, slow)
}
