package codegen

import (
	"math"
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// onFloats lowers the floating-point builtins that are more than one operation.
func (c *builtinCall) onFloats(routine string) (*ir.Value, bool) {
	var holds *ir.Value
	switch routine {
	case "remainder-toward-zero":
		return c.b.Apply(ir.OpFRem, c.args...).Named("fmod"), true
	case "complex":
		return c.onComplex(), true
	case "two-results":
		return c.twoResults(), true
	case "fpclassify":
		// The arguments are a result for each class, and then the number.
		classes := builtins.ClassifyOrder()
		last := len(classes) - 1
		v := c.args[last]
		for i, class := range slices.Backward(classes[:last]) {
			v = c.b.Select(c.isInClass(len(classes), class), c.args[i], v).Named("fpclassify")
		}
		return v, true
	case "infinity-sign":
		sign := c.b.Select(c.isNegative(c.floatBits(0)), i32(-1), i32(1))
		return c.b.Select(c.isInClass(0, builtins.Infinite), sign, i32(0)), true
	case "is-class":
		class := builtins.ClassNamed(c.detail)
		if len(c.args) > 1 {
			class = builtins.FloatClass(c.immediate(1))
		}
		holds = c.isInClass(0, class)
	case "sign-bit":
		holds = c.isNegative(c.floatBits(0))
	case "compare":
		_, predicate, _ := ir.OpNamed("fcmp." + c.detail)
		holds = c.b.FCmp(ir.FloatPredicate(predicate), c.args[0], c.args[1]).Named("cmp")
	default:
		return nil, false
	}
	return c.zeroExtend(holds, c.result), true
}

// withoutLibrary computes the C functions that Clang expands for AMDGPU, and returns nil for any other.
func (c *builtinCall) withoutLibrary(name string) *ir.Value {
	if c.Target.Arch != target.AMDGCN || c.isLLVM14() {
		return nil
	}
	switch name {
	case "scalbn", "scalbnf":
		return c.intrinsic("ldexp.{0}.{1}")
	case "logb", "logbf":
		x, t := c.args[0], c.result
		pair := c.intrinsicOfType("frexp.{0}.i32", c.m.Struct(t, ir.I32))
		exponent := c.b.Op(ir.OpSIToFP, t, c.withConstant(ir.OpAdd, c.b.Extract(pair, 1), -1))
		magnitude := c.b.Apply(ir.OpFAbs, x)
		isFinite := c.b.FCmp(ir.FONE, magnitude, c.floatConstant(c.x.T, math.Inf(1)))
		v := c.b.Select(isFinite, exponent, magnitude)
		return c.b.Select(c.b.FCmp(ir.FOEQ, x, ir.Zero(t)), c.floatConstant(c.x.T, math.Inf(-1)), v)
	}
	return nil
}

func (c *builtinCall) floatBits(i int) *ir.Value {
	t := c.args[i].Type
	return c.bitCast(c.args[i], c.m.Like(t, c.m.Int(int64(c.computedAs(c.typeOf(i)).Lane().Bits()))))
}

func (c *builtinCall) isInClass(i int, class builtins.FloatClass) *ir.Value {
	x := c.args[i]
	if c.isLLVM14() {
		return c.isInClassByBits(c.floatBits(i), c.computedAs(c.typeOf(i)).Lane(), class)
	}
	return c.b.Intrinsic("is.fpclass.{0}", c.m.Like(x.Type, ir.I1), x, i32(int64(class)))
}

// isInClassByBits relies on each class being, apart from the sign, one range of bit patterns.
func (f *function) isInClassByBits(bits *ir.Value, number *tree.Type, wanted builtins.FloatClass) *ir.Value {
	kind, lane := number.Kind, bits.Type.Lane()
	pattern := func(v tree.Value) *ir.Value { return ir.Splat(bits.Type, f.scalarConstant(v, number, lane)) }
	// Each class ends where the next starts.
	ranges := [...]struct {
		class builtins.FloatClass
		first tree.Value
	}{
		{builtins.Zero, tree.Value{}},
		{builtins.Subnormal, tree.Value{Lo: 1}},
		{builtins.Normal, tree.SmallestNormal(kind)},
		{builtins.Infinite, tree.Infinity(kind)},
		{builtins.SignalingNaN, tree.NaN(kind, false, 1)},
		{builtins.QuietNaN, tree.NaN(kind, true, 0)},
		{0, tree.Value{}.WithSign(kind, true)},
	}
	allButSign := tree.IntValue(-1).Extended(int(lane.Bits)-1, true)
	magnitude := f.b.Apply(ir.OpAnd, bits, pattern(allButSign))
	holds := ir.Zero(f.m.Like(bits.Type, ir.I1))
	for i, r := range ranges {
		signs := wanted & r.class
		if signs == 0 {
			continue
		}
		isAbove := f.b.ICmp(ir.UGE, magnitude, pattern(r.first))
		isWithin := f.b.Apply(ir.OpAnd, isAbove, f.b.ICmp(ir.ULT, magnitude, pattern(ranges[i+1].first)))
		if signs == r.class&builtins.Negative {
			isWithin = f.b.Apply(ir.OpAnd, isWithin, f.isNegative(bits))
		} else if signs != r.class {
			isWithin = f.b.Apply(ir.OpAnd, isWithin, f.b.ICmp(ir.EQ, bits, magnitude))
		}
		holds = f.b.Apply(ir.OpOr, holds, isWithin)
	}
	return holds
}

// twoResults calls an intrinsic that returns a pair, of which the builtin stores the second part or both.
func (c *builtinCall) twoResults() *ir.Value {
	if c.x.Builtin.IsNewerThan(int(c.Target.LLVM)) || c.isLLVM14() {
		return c.library(strings.TrimPrefix(c.x.Builtin.Name, "__builtin_"))
	}
	x, last := c.args[0], len(c.args)-1
	name, second := c.detail+".{0}", c.Value(c.typeOf(last).Elem)
	if second != x.Type {
		name += "." + second.String() // the exponent of frexp
	}
	pair := c.b.Intrinsic(name, c.m.Struct(x.Type, second), x)
	first := c.b.Extract(pair, 0)
	if last == 2 {
		c.storeThrough(1, first)
	}
	c.storeThrough(last, c.b.Extract(pair, 1))
	return first
}
