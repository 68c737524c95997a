package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// Beside a host, a GPU keeps a long double in memory as the host does, in x87's format, so that the two can share it.
// It computes with a double, as the vendors' compilers do. Loads and stores convert.

// The two formats. An x87 number is a word of mantissa, with its leading one, and a word with the sign and exponent.
const (
	doubleFractionBits = 52
	doubleBias         = 1023
	doubleTopExponent  = 0x7ff
	x87TopExponent     = 0x7fff
	x87SignBit         = 15
	x87ExtraBits       = 63 - doubleFractionBits
	x87ExtraBias       = 16383 - doubleBias
)

// isNarrowed reports whether t is a long double, or a complex one, that is wider in memory than in a register.
func (g *generator) isNarrowed(t *tree.Type) bool {
	if t.Kind == tree.Complex {
		t = t.Elem
	}
	return t.Kind == tree.Float80 && !g.Target.IsHost()
}

// computedAs returns the type whose format a value of type t has in a register.
func (g *generator) computedAs(t *tree.Type) *tree.Type {
	if !g.isNarrowed(t) {
		return t
	}
	double := g.unit.Types.Basic(tree.Double)
	if t.Kind == tree.Complex {
		return g.unit.Types.Complex(double)
	}
	return double
}

func (g *generator) x87Words() *ir.Type { return g.m.Vector(ir.I64, 2) }

// narrowedConstant returns a long double as the type lowered, which is its type in a register or in memory.
func (g *generator) narrowedConstant(v tree.Value, t *tree.Type, lowered *ir.Type) *ir.Value {
	switch {
	case t.Kind == tree.Complex:
		part := func(i int64) *ir.Value {
			return g.narrowedConstant(v.Object.Load(i*t.Elem.Size(), t.Elem.Size()), t.Elem, lowered.Fields[i])
		}
		return ir.ConstAggregate(lowered, part(0), part(1))
	case lowered == g.x87Words():
		return ir.ConstAggregate(lowered, i64(int64(v.Lo)), i64(int64(v.Hi)))
	}
	return g.scalarConstant(v.Converted(tree.Float80, tree.Double), g.computedAs(t), lowered)
}

// eachPart applies convert to a number, or to both parts of a complex one.
func (f *function) eachPart(v *ir.Value, t *tree.Type, convert func(*ir.Value) *ir.Value) *ir.Value {
	if t.Kind != tree.Complex {
		return convert(v)
	}
	return f.complexOf(convert(f.b.Extract(v, 0)), convert(f.b.Extract(v, 1)))
}

// x87ToDouble rounds to nearest, ties to even.
func (f *function) x87ToDouble(words *ir.Value) *ir.Value {
	mantissa := f.extractLane(words, i32(0))
	top := f.extractLane(words, i32(1))
	x87Exponent := f.withConstant(ir.OpAnd, top, x87TopExponent)
	exponent := f.withConstant(ir.OpSub, x87Exponent, x87ExtraBias)

	// A result below the normal numbers has the exponent 1, and loses more bits.
	normalExponent := f.atLeastOne(exponent)
	lost := f.withConstant(ir.OpAdd, f.b.Apply(ir.OpSub, normalExponent, exponent), x87ExtraBits-1)
	isTiny := f.b.ICmp(ir.UGT, lost, i64(63))
	lost = f.withConstant(ir.OpAnd, lost, 63)

	// Halving leaves room for the carry. The bit that it drops must still break a tie.
	halved := f.b.Apply(ir.OpOr, f.withConstant(ir.OpLShr, mantissa, 1), f.withConstant(ir.OpAnd, mantissa, 1))
	isOdd := f.withConstant(ir.OpAnd, f.b.Apply(ir.OpLShr, halved, lost), 1)
	belowHalf := f.withConstant(ir.OpSub, f.withConstant(ir.OpLShr, f.b.Apply(ir.OpShl, i64(1), lost), 1), 1)
	nudged := f.b.Apply(ir.OpAdd, halved, f.b.Apply(ir.OpAdd, belowHalf, isOdd))
	rounded := f.b.Apply(ir.OpLShr, nudged, lost)

	// The leading one of the rounded mantissa adds the last 1 to the exponent.
	scale := f.withConstant(ir.OpShl, f.withConstant(ir.OpSub, normalExponent, 1), doubleFractionBits)
	bits := f.b.Select(isTiny, i64(0), f.b.Apply(ir.OpAdd, scale, rounded))

	const infinity = doubleTopExponent << doubleFractionBits
	const quiet = 1 << (doubleFractionBits - 1)
	bits = f.b.Select(f.b.ICmp(ir.SGE, exponent, i64(doubleTopExponent)), i64(infinity), bits)
	hasFraction := f.b.ICmp(ir.NE, f.withConstant(ir.OpShl, mantissa, 1), i64(0))
	isNaN := f.b.Apply(ir.OpAnd, f.b.ICmp(ir.EQ, x87Exponent, i64(x87TopExponent)), hasFraction)
	nan := f.withConstant(ir.OpOr, f.withConstant(ir.OpLShr, mantissa, x87ExtraBits), infinity|quiet)
	bits = f.b.Select(isNaN, nan, bits)

	sign := f.withConstant(ir.OpShl, f.withConstant(ir.OpLShr, top, x87SignBit), 63)
	return f.b.Cast(ir.OpBitCast, f.b.Apply(ir.OpOr, bits, sign), ir.F64, "narrowed")
}

// doubleToX87 is exact.
func (f *function) doubleToX87(v *ir.Value) *ir.Value {
	bits := f.bitCast(v, ir.I64)
	exponent := f.withConstant(ir.OpAnd, f.withConstant(ir.OpLShr, bits, doubleFractionBits), doubleTopExponent)
	fraction := f.withConstant(ir.OpAnd, bits, 1<<doubleFractionBits-1)
	mantissa := f.b.Select(f.isZero(exponent), fraction, f.withConstant(ir.OpOr, fraction, 1<<doubleFractionBits))

	// Every double is normal in x87's format, so its first one moves to the top.
	zeros := f.b.Apply(ir.OpCtlz, f.withConstant(ir.OpOr, mantissa, 1), ir.ConstBool(false))
	rebiased := f.withConstant(ir.OpAdd, f.atLeastOne(exponent), x87ExtraBias+x87ExtraBits)
	x87Exponent := f.b.Apply(ir.OpSub, rebiased, zeros)
	x87Exponent = f.b.Select(f.isZero(mantissa), i64(0), x87Exponent)
	isSpecial := f.b.ICmp(ir.EQ, exponent, i64(doubleTopExponent))
	x87Exponent = f.b.Select(isSpecial, i64(x87TopExponent), x87Exponent)

	sign := f.withConstant(ir.OpShl, f.withConstant(ir.OpLShr, bits, 63), x87SignBit)
	words := f.insertLane(ir.Zero(f.x87Words()), f.b.Apply(ir.OpShl, mantissa, zeros), i32(0))
	return f.insertLane(words, f.b.Apply(ir.OpOr, x87Exponent, sign), i32(1))
}

func (f *function) atLeastOne(n *ir.Value) *ir.Value {
	return f.b.Select(f.b.ICmp(ir.SGT, n, i64(1)), n, i64(1))
}
