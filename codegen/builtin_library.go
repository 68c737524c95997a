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

// A GPU has no C library, and LLVM's back ends abort on most intrinsics that would need one.
// The math builtins that they lack go to the vendor's library, libdevice or OCML, as sinf and its kin do.

// lacking says where the back end cannot compute a function.
type lacking uint8

const (
	onEveryGPU lacking = 1 << iota
	onNVIDIA
	inDouble
	inLLVM14 // and for __bf16, which has as little support
)

// whereLacking takes the name of a function for double.
func whereLacking(name string) lacking {
	switch name {
	case "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "cosh", "erf", "erfc", "expm1", "fdim",
		"hypot", "ilogb", "lgamma", "log1p", "modf", "nextafter", "remainder", "sincospi", "sinh",
		"tan", "tanh", "tgamma":
		return onEveryGPU
	case "cos", "exp", "log", "log10", "log2", "pow", "powi", "sin", "sincos":
		return onNVIDIA | inDouble
	case "exp10":
		return onNVIDIA | inDouble | inLLVM14
	case "exp2":
		return inDouble
	case "fmod", "ldexp", "logb", "scalbn": // NVPTX has an frem, but it is wrong for large quotients
		return onNVIDIA | inLLVM14
	case "llrint", "llround", "lrint", "lround":
		return onNVIDIA
	}
	return 0
}

// lackedFunction returns the name for double of the function that the call computes, if the back end lacks it.
func (c *builtinCall) lackedFunction() string {
	name, isGeneric := strings.CutPrefix(c.x.Builtin.Name, "__builtin_")
	if !isGeneric || c.Target.IsHost() || len(c.args) == 0 || !c.typeOf(0).Lane().IsFloating() {
		return ""
	}
	if c.x.Builtin.Lowering == builtins.Library && !c.Target.Hosted {
		return "" // a freestanding program brings its own C library
	}
	here := onEveryGPU
	if c.Target.Arch == target.NVPTX {
		here |= onNVIDIA
	}
	if c.typeOf(0).Lane().Size() >= 8 {
		here |= inDouble
	}
	if c.isLLVM14() || c.typeOf(0).Lane().Kind == tree.BFloat16 {
		here |= inLLVM14
	}
	for _, suffix := range [...]string{"", "f", "l", "f16"} {
		base := strings.TrimSuffix(strings.TrimPrefix(name, "elementwise_"), suffix)
		if whereLacking(base)&here != 0 {
			return base
		}
	}
	return ""
}

// withoutBackEnd lowers a call of a function that the back end lacks.
func (c *builtinCall) withoutBackEnd(name string) *ir.Value {
	x := c.args[0]
	switch name {
	case "llrint", "lrint", "llround", "lround":
		return c.floatToInteger(c.overloaded(strings.TrimLeft(name, "l"), x), c.x.T)
	case "modf":
		whole := c.roundTowardZero(x)
		c.storeThrough(1, whole)
		isInfinite := c.b.FCmp(ir.FOEQ, c.b.Apply(ir.OpFAbs, x), c.floatConstant(c.typeOf(0), math.Inf(1)))
		fraction := c.b.Select(isInfinite, ir.Zero(x.Type), c.b.Apply(ir.OpFSub, x, whole))
		return c.b.Apply(ir.OpCopySign, fraction, x)
	case "sincos", "sincospi":
		unit := strings.TrimPrefix(name, "sincos")
		c.storeThrough(1, c.vendorFunction("sin"+unit, x))
		c.storeThrough(2, c.vendorFunction("cos"+unit, x))
		return nil
	}
	if !x.Type.IsVector() {
		return c.vendorFunction(name, c.args...)
	}
	result := ir.Poison(x.Type)
	for lane := range x.Type.Len {
		args := make([]*ir.Value, len(c.args))
		for i, arg := range c.args {
			args[i] = c.extractLane(arg, i32(lane))
		}
		result = c.insertLane(result, c.vendorFunction(name, args...), i32(lane))
	}
	return result
}

// vendorFunction calls libdevice or OCML on scalars. It computes in float for the types of 16 bits.
func (c *builtinCall) vendorFunction(name string, args ...*ir.Value) *ir.Value {
	given, computed := args[0].Type, ir.F32
	if given == ir.F64 {
		computed = ir.F64
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if arg.Type.IsFloat() {
			args[i] = c.b.Cast(ir.OpFPExt, arg, computed, "")
		} else {
			args[i] = c.b.Resize(arg, ir.I32, true, "")
		}
	}
	symbol := c.vendorSymbol(name, computed)
	if name == "ilogb" {
		return c.callLibrary(symbol, ir.I32, args...)
	}
	return c.b.Cast(ir.OpFPTrunc, c.callLibrary(symbol, computed, args...), given, "")
}

func (g *generator) vendorSymbol(name string, t *ir.Type) string {
	if name == "scalbn" {
		name = "ldexp"
	}
	switch {
	case g.Target.Arch == target.AMDGCN:
		return "__ocml_" + strings.Replace(name, "powi", "pown", 1) + "_" + t.String()
	case t == ir.F32:
		return "__nv_" + name + "f"
	}
	return "__nv_" + name
}
