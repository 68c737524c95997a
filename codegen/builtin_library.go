package codegen

import (
	"math"
	"slices"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// A GPU has no C library, and LLVM's back ends abort on most intrinsics that would need one.
// The math builtins that they lack become calls under the names of the vendor's library, libdevice or OCML.
// The built-in headers define those, unless the build has OCML.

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

// vendorFunction calls such a function on scalars. It computes in float for the types of 16 bits.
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
	symbol := tree.VendorSymbol(c.Target, name, computed == ir.F64)
	if name == "ilogb" {
		return c.callVendor(symbol, ir.I32, args)
	}
	return c.b.Cast(ir.OpFPTrunc, c.callVendor(symbol, computed, args), given, "")
}

func (c *builtinCall) callVendor(symbol string, result *ir.Type, args []*ir.Value) *ir.Value {
	if provided := c.unit.Provided[symbol]; provided != nil {
		return c.b.Call(c.generator.function(provided, mangle.Complete), args...)
	}
	return c.callLibrary(symbol, result, args...)
}
