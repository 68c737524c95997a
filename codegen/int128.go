package codegen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// A GPU has no compiler library, which LLVM would call to convert or divide integers of 128 bits.

func (g *generator) needsWideHelp(t *tree.Type) bool {
	return !g.Target.IsHost() && t.IsIntegral() && t.Bits() > 64
}

func (f *function) negatedWhen(negate, v llvm.Value) llvm.Value {
	return f.b.Select(negate, f.b.Binary("sub", llvm.Zero(v.Type()), v, ""), v, "")
}

func (f *function) doubleConstant(x float64) llvm.Value {
	return f.scalarConstant(tree.FloatValue(tree.Double, x), f.unit.Types.Basic(tree.Double), llvm.Double)
}

// wideToFloat converts the top 64 bits that matter, and scales them. The lowest of them also says whether any bit
// below was set, so that the one rounding is right.
func (f *function) wideToFloat(v llvm.Value, isSigned bool, to llvm.Type) llvm.Value {
	wide, isNegative := v.Type(), boolean(false)
	if isSigned {
		isNegative = f.isNegative(v)
		v = f.negatedWhen(isNegative, v)
	}
	high := f.b.Resize(f.withConstant("lshr", v, 64), llvm.I64, false, "")
	excess := f.b.Binary("sub", i64(64), f.overloaded("ctlz", high, boolean(false)), "excess")
	shift := f.b.Resize(excess, wide, false, "")
	top := f.b.Binary("lshr", v, shift, "")
	isInexact := f.b.Compare("icmp ne", f.b.Binary("shl", top, shift, ""), v, "inexact")
	bits := f.b.Binary("or", f.b.Resize(top, llvm.I64, false, ""), f.b.Resize(isInexact, llvm.I64, false, ""), "")
	rounded := f.b.Cast("fpext", f.b.Cast("uitofp", bits, to, ""), llvm.Double, "")

	const bias, fractionBits = 1023, 52
	exponent := f.withConstant("add", excess, bias)
	scale := f.b.Cast("bitcast", f.withConstant("shl", exponent, fractionBits), llvm.Double, "")
	magnitude := f.b.Binary("fmul", rounded, scale, "")
	return f.b.Cast("fptrunc", f.b.Select(isNegative, f.b.Negate(magnitude), magnitude, ""), to, "conv")
}

// floatToWide converts each half of the magnitude by itself. A number that is out of range saturates.
func (f *function) floatToWide(x llvm.Value, isSigned bool) llvm.Value {
	wide := f.m.Int(128)
	x = f.b.Cast("fpext", x, llvm.Double, "")
	magnitude := x
	if isSigned {
		magnitude = f.overloaded("fabs", x)
	}
	half := func(x llvm.Value) llvm.Value {
		return f.b.Resize(f.b.CallNamed("llvm.fptoui.sat.i64.f64", llvm.I64, x), wide, false, "")
	}
	high := f.overloaded("trunc", f.b.Binary("fmul", magnitude, f.doubleConstant(0x1p-64), ""))
	low := f.overloaded("fma", high, f.doubleConstant(-0x1p64), magnitude)
	v := f.b.Binary("or", f.withConstant("shl", half(high), 64), half(low), "")
	largest, limit := llvm.ConstInt(wide, -1), 0x1p128
	if !isSigned {
		return f.b.Select(f.b.Compare("fcmp oge", x, f.doubleConstant(limit), ""), largest, v, "conv")
	}
	isNegative := f.b.Compare("fcmp olt", x, llvm.Zero(llvm.Double), "")
	largest = f.b.Binary("add", f.withConstant("lshr", largest, 1), f.b.Resize(isNegative, wide, false, ""), "")
	v = f.b.Select(f.b.Compare("fcmp oge", magnitude, f.doubleConstant(limit/2), ""), largest, v, "")
	return f.negatedWhen(isNegative, v)
}

// wideDivision gives a quotient or a remainder in LLVM 14. Later releases expand the instruction themselves.
func (f *function) wideDivision(x, y llvm.Value, isSigned, wantsRemainder bool) llvm.Value {
	divide := f.longDivision()
	var quotient llvm.Value
	if isSigned {
		magnitudes := []llvm.Value{f.negatedWhen(f.isNegative(x), x), f.negatedWhen(f.isNegative(y), y)}
		signsDiffer := f.isNegative(f.b.Binary("xor", x, y, ""))
		quotient = f.negatedWhen(signsDiffer, f.b.Call(divide.Sig, divide, magnitudes, ""))
	} else {
		quotient = f.b.Call(divide.Sig, divide, []llvm.Value{x, y}, "")
	}
	if wantsRemainder {
		return f.b.Binary("sub", x, f.b.Binary("mul", quotient, y, ""), "rem")
	}
	return quotient
}

// longDivision returns the function that divides unsigned integers of 128 bits, one bit at a time.
func (g *generator) longDivision() *ir.Func {
	const name = "__gocc_divide_128"
	if known, ok := g.m.Symbol(name).(*ir.Func); ok {
		return known
	}
	wide := g.m.Int(128)
	fn := g.m.NewFunc(name, g.m.Signature(wide, []llvm.Type{wide, wide}, false))
	fn.Linkage = enum.LinkageInternal
	fn.FuncAttrs = []ir.FuncAttribute{llvm.Attr("nounwind").With(g.targetAttrs)}
	g.queue = append(g.queue, func() {
		f := g.begin(fn, funcKey{f: &tree.Func{}}, &signature{})
		rest, quotient := f.allocate(wide, 16, "rest"), f.allocate(wide, 16, "quotient")
		f.b.Store(fn.Params[0], rest.ptr, rest.align, false)
		f.b.Store(llvm.Zero(wide), quotient.ptr, quotient.align, false)
		f.count(i64(0), i64(128), func(step llvm.Value) {
			bit := f.b.Resize(f.b.Binary("sub", i64(127), step, ""), wide, false, "")
			left := f.b.Load(wide, rest.ptr, rest.align, false)
			fits := f.b.Compare("icmp uge", f.b.Binary("lshr", left, bit, ""), fn.Params[1], "fits")
			taken := f.b.Select(fits, f.b.Binary("shl", fn.Params[1], bit, ""), llvm.Zero(wide), "")
			f.b.Store(f.b.Binary("sub", left, taken, ""), rest.ptr, rest.align, false)
			earlier := f.withConstant("shl", f.b.Load(wide, quotient.ptr, quotient.align, false), 1)
			digit := f.b.Resize(fits, wide, false, "")
			f.b.Store(f.b.Binary("or", earlier, digit, ""), quotient.ptr, quotient.align, false)
		})
		f.b.Return(f.b.Load(wide, quotient.ptr, quotient.align, false))
		f.b.Finish()
	})
	return fn
}
