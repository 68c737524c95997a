package codegen

import (
	"math"
	"strings"

	"gocc/builtins"
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// onFloats lowers the floating-point builtins that are more than one intrinsic.
func (c *builtinCall) onFloats(routine string) (llvm.Value, bool) {
	var holds llvm.Value
	switch routine {
	case "remainder-toward-zero":
		return c.b.Binary("frem", c.args[0], c.args[1], "fmod"), true
	case "complex":
		return c.onComplex(), true
	case "two-results":
		return c.twoResults(strings.TrimSuffix(c.detail, "|")), true
	case "fpclassify":
		order := builtins.ClassifyOrder()
		v := c.args[len(order)-1]
		for i := len(order) - 2; i >= 0; i-- {
			v = c.b.Select(c.isInClass(len(order), order[i]), c.args[i], v, "fpclassify")
		}
		return v, true
	case "infinity-sign":
		sign := c.b.Select(c.isNegative(c.floatBits(0)), i32(-1), i32(1), "")
		return c.b.Select(c.isInClass(0, builtins.Infinite), sign, i32(0), ""), true
	case "is-class":
		class := builtins.ClassNamed(c.detail)
		if len(c.args) > 1 {
			class = builtins.FloatClass(c.immediate(1))
		}
		holds = c.isInClass(0, class)
	case "sign-bit":
		holds = c.isNegative(c.floatBits(0))
	case "compare":
		holds = c.b.Compare("fcmp "+c.detail, c.args[0], c.args[1], "cmp")
	default:
		return nil, false
	}
	return c.b.Resize(holds, c.result, false, ""), true
}

// withoutLibrary computes the C functions that Clang expands for AMDGPU, and returns nil for any other.
func (c *builtinCall) withoutLibrary(name string) llvm.Value {
	if c.Target.Arch != target.AMDGCN || c.isLLVM14() {
		return nil
	}
	switch name {
	case "scalbn", "scalbnf":
		return c.intrinsic("ldexp.{0}.{1}")
	case "logb", "logbf":
		x, t := c.args[0], c.result
		infinity := func(sign int) llvm.Value {
			return c.scalarConstant(tree.FloatValue(c.x.T.Kind, math.Inf(sign)), c.x.T, t)
		}
		pair := c.b.CallNamed("llvm.frexp."+c.m.Suffix(t)+".i32", c.m.Struct(false, t, llvm.I32), x)
		exponent := c.b.Cast("sitofp", c.withConstant("add", c.b.ExtractValue(pair, 1), -1), t, "")
		magnitude := c.overloaded("fabs", x)
		v := c.b.Select(c.b.Compare("fcmp one", magnitude, infinity(1), ""), exponent, magnitude, "")
		return c.b.Select(c.b.Compare("fcmp oeq", x, llvm.Zero(t), ""), infinity(-1), v, "")
	}
	return nil
}

// lanesLike returns lane, or a vector of it if t is one.
func (g *generator) lanesLike(t, lane llvm.Type) llvm.Type {
	if _, n := llvm.Lanes(t); n > 0 {
		return g.m.Vector(lane, n)
	}
	return lane
}

func (c *builtinCall) floatBits(i int) llvm.Value {
	return c.b.Cast("bitcast", c.args[i], c.lanesLike(c.args[i].Type(), c.m.Int(int64(c.computedAs(c.typeOf(i)).Lane().Bits()))), "")
}

func (c *builtinCall) isInClass(i int, class builtins.FloatClass) llvm.Value {
	t := c.args[i].Type()
	if !c.isLLVM14() {
		return c.b.CallNamed("llvm.is.fpclass."+c.m.Suffix(t), c.lanesLike(t, llvm.I1), c.args[i], i32(int64(class)))
	}
	// Apart from the sign, each class is one range of bit patterns.
	number := c.computedAs(c.typeOf(i)).Lane()
	kind, bits := number.Kind, c.floatBits(i)
	lane, _ := llvm.Lanes(bits.Type())
	pattern := func(v tree.Value) llvm.Value {
		return c.m.Splat(bits.Type(), c.scalarConstant(v, number, lane))
	}
	last := tree.IntValue(-1).Extended(int(llvm.Width(lane))-1, true)
	magnitude, holds := c.b.Binary("and", bits, pattern(last), ""), llvm.Zero(c.lanesLike(t, llvm.I1))
	least, infinity, quiet := tree.SmallestNormal(kind), tree.Infinity(kind), tree.NaN(kind, true, 0)
	signaling, one := tree.NaN(kind, false, 1), tree.Value{Lo: 1}
	for _, r := range [...]struct {
		class      builtins.FloatClass
		first, end tree.Value
	}{
		{builtins.Zero, tree.Value{}, one}, {builtins.Subnormal, one, least}, {builtins.Normal, least, infinity}, {builtins.Infinite, infinity, signaling},
		{builtins.SignalingNaN, signaling, quiet}, {builtins.QuietNaN, quiet, tree.Value{}.WithSign(kind, true)},
	} {
		if class&r.class == 0 {
			continue
		}
		inRange := c.b.Binary("and", c.b.Compare("icmp uge", magnitude, pattern(r.first), ""), c.b.Compare("icmp ult", magnitude, pattern(r.end), ""), "")
		if class&r.class == r.class&builtins.Negative {
			inRange = c.b.Binary("and", inRange, c.isNegative(bits), "")
		} else if class&r.class != r.class {
			inRange = c.b.Binary("and", inRange, c.b.Compare("icmp eq", bits, magnitude, ""), "")
		}
		holds = c.b.Binary("or", holds, inRange, "")
	}
	return holds
}

// twoResults calls an intrinsic that returns a pair, of which the builtin stores the second part or both.
func (c *builtinCall) twoResults(name string) llvm.Value {
	if c.isLLVM14() {
		return c.library(strings.TrimPrefix(c.x.Builtin.Name, "__builtin_"))
	}
	last := len(c.args) - 1
	first, second := c.args[0].Type(), c.Value(c.typeOf(last).Elem)
	if name += "." + c.m.Suffix(first); second != first {
		name += "." + c.m.Suffix(second)
	}
	pair := c.b.CallNamed("llvm."+name, c.m.Struct(false, first, second), c.args[0])
	v := c.b.ExtractValue(pair, 0)
	if last == 2 {
		c.storeScalar(v, address{ptr: c.args[1], align: c.aligns[1]}, c.typeOf(1).Elem)
	}
	c.storeScalar(c.b.ExtractValue(pair, 1), address{ptr: c.args[last], align: c.aligns[last]}, c.typeOf(last).Elem)
	return v
}
