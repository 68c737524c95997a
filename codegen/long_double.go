package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// Beside a host, a GPU keeps a long double in memory as the host does, in x87's format, so that the two can share it.
// It computes with a double, as the vendors' compilers do. Loads and stores convert.

// The two formats. An x87 number is a word of mantissa, with its leading one, and a word with the sign and exponent.
const (
	doubleFractionBits = 52
	doubleTopExponent  = 0x7ff
	x87TopExponent     = 0x7fff
	x87SignBit         = 15
	x87ExtraBits       = 63 - doubleFractionBits
	x87ExtraBias       = 16383 - 1023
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

func (g *generator) x87Words() llvm.Type { return g.m.Vector(llvm.I64, 2) }

// narrowedConstant returns a long double as the type lowered, which is its type in a register or in memory.
func (g *generator) narrowedConstant(v tree.Value, t *tree.Type, lowered llvm.Type) llvm.Value {
	switch {
	case t.Kind == tree.Complex:
		return g.m.Aggregate(lowered, 2, func(i int) llvm.Value {
			part := v.Object.Load(int64(i)*t.Elem.Size(), t.Elem.Size())
			return g.narrowedConstant(part, t.Elem, lowered.(*llvm.Struct).Fields[i])
		})
	case lowered == g.x87Words():
		words := [...]uint64{v.Lo, v.Hi}
		return g.m.Aggregate(lowered, len(words), func(i int) llvm.Value { return i64(int64(words[i])) })
	}
	return g.scalarConstant(v.Converted(tree.Float80, tree.Double), g.computedAs(t), lowered)
}

// eachPart applies convert to a number, or to both parts of a complex one.
func (f *function) eachPart(v llvm.Value, t *tree.Type, convert func(llvm.Value) llvm.Value) llvm.Value {
	if t.Kind != tree.Complex {
		return convert(v)
	}
	return f.complexOf(convert(f.b.ExtractValue(v, 0)), convert(f.b.ExtractValue(v, 1)))
}

// x87ToDouble rounds to nearest, ties to even.
func (f *function) x87ToDouble(words llvm.Value) llvm.Value {
	mantissa := f.b.ExtractLane(words, i32(0))
	top := f.b.ExtractLane(words, i32(1))
	x87Exponent := f.withConstant("and", top, x87TopExponent)
	exponent := f.withConstant("sub", x87Exponent, x87ExtraBias)

	// A result below the normal numbers has the exponent 1, and loses more bits.
	normalExponent := f.atLeastOne(exponent)
	lost := f.withConstant("add", f.b.Binary("sub", normalExponent, exponent, ""), x87ExtraBits-1)
	isTiny := f.b.Compare("icmp ugt", lost, i64(63), "")
	lost = f.withConstant("and", lost, 63)

	// Halving leaves room for the carry. The bit that it drops must still break a tie.
	halved := f.b.Binary("or", f.withConstant("lshr", mantissa, 1), f.withConstant("and", mantissa, 1), "")
	isOdd := f.withConstant("and", f.b.Binary("lshr", halved, lost, ""), 1)
	belowHalf := f.withConstant("sub", f.withConstant("lshr", f.b.Binary("shl", i64(1), lost, ""), 1), 1)
	nudged := f.b.Binary("add", halved, f.b.Binary("add", belowHalf, isOdd, ""), "")
	rounded := f.b.Binary("lshr", nudged, lost, "")

	// The leading one of the rounded mantissa adds the last 1 to the exponent.
	scale := f.withConstant("shl", f.withConstant("sub", normalExponent, 1), doubleFractionBits)
	bits := f.b.Select(isTiny, i64(0), f.b.Binary("add", scale, rounded, ""), "")

	const infinity = doubleTopExponent << doubleFractionBits
	const quiet = 1 << (doubleFractionBits - 1)
	bits = f.b.Select(f.b.Compare("icmp sge", exponent, i64(doubleTopExponent), ""), i64(infinity), bits, "")
	hasFraction := f.b.Compare("icmp ne", f.withConstant("shl", mantissa, 1), i64(0), "")
	isNaN := f.b.Binary("and", f.b.Compare("icmp eq", x87Exponent, i64(x87TopExponent), ""), hasFraction, "")
	nan := f.withConstant("or", f.withConstant("lshr", mantissa, x87ExtraBits), infinity|quiet)
	bits = f.b.Select(isNaN, nan, bits, "")

	sign := f.withConstant("shl", f.withConstant("lshr", top, x87SignBit), 63)
	return f.b.Cast("bitcast", f.b.Binary("or", bits, sign, ""), llvm.Double, "narrowed")
}

// doubleToX87 is exact.
func (f *function) doubleToX87(v llvm.Value) llvm.Value {
	bits := f.b.Cast("bitcast", v, llvm.I64, "")
	exponent := f.withConstant("and", f.withConstant("lshr", bits, doubleFractionBits), doubleTopExponent)
	fraction := f.withConstant("and", bits, 1<<doubleFractionBits-1)
	mantissa := f.b.Select(f.isZero(exponent), fraction, f.withConstant("or", fraction, 1<<doubleFractionBits), "")

	// Every double is normal in x87's format, so its first one moves to the top.
	zeros := f.overloaded("ctlz", f.withConstant("or", mantissa, 1), boolean(false))
	x87Exponent := f.b.Binary("sub", f.withConstant("add", f.atLeastOne(exponent), x87ExtraBias+x87ExtraBits), zeros, "")
	x87Exponent = f.b.Select(f.isZero(mantissa), i64(0), x87Exponent, "")
	isSpecial := f.b.Compare("icmp eq", exponent, i64(doubleTopExponent), "")
	x87Exponent = f.b.Select(isSpecial, i64(x87TopExponent), x87Exponent, "")

	sign := f.withConstant("shl", f.withConstant("lshr", bits, 63), x87SignBit)
	words := f.b.InsertLane(llvm.Zero(f.x87Words()), f.b.Binary("shl", mantissa, zeros, ""), i32(0))
	return f.b.InsertLane(words, f.b.Binary("or", x87Exponent, sign, ""), i32(1))
}

func (f *function) atLeastOne(n llvm.Value) llvm.Value {
	return f.b.Select(f.b.Compare("icmp sgt", n, i64(1), ""), n, i64(1), "")
}
