package tree

// This file says which math builtins a GPU's back end cannot compute, and what they call instead.

import (
	"strings"

	"gocc/builtins"
	"gocc/internal/core/target"
)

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

// LackedFunction returns the name for double of the function that a call computes, if the back end lacks it.
func (x *BuiltinCall) LackedFunction(t *target.Target) string {
	name, isGeneric := strings.CutPrefix(x.Builtin.Name, "__builtin_")
	if !isGeneric || t.IsHost() || len(x.Args) == 0 {
		return ""
	}
	operand := x.Args[0].Type().Lane()
	if !operand.IsFloating() {
		return ""
	}
	if x.Builtin.Lowering == builtins.Library && !t.Hosted {
		return "" // a freestanding program brings its own C library
	}
	here := onEveryGPU
	if t.Arch == target.NVPTX {
		here |= onNVIDIA
	}
	if operand.Size() >= 8 {
		here |= inDouble
	}
	if t.LLVM == target.LLVM14 || operand.Kind == BFloat16 {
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

// VendorSymbol returns that of a math function in the library of a target's vendor, for double or for float.
func VendorSymbol(t *target.Target, name string, isDouble bool) string {
	if name == "scalbn" {
		name = "ldexp"
	}
	ocml := "__ocml_" + strings.Replace(name, "powi", "pown", 1)
	switch {
	case t.Arch == target.AMDGCN && isDouble:
		return ocml + "_f64"
	case t.Arch == target.AMDGCN:
		return ocml + "_f32"
	case isDouble:
		return "__nv_" + name
	}
	return "__nv_" + name + "f"
}
