package ir

import "strings"

// Traits returns what the intrinsic may do. One that is not listed here may do anything.
func (i *Intrinsic) Traits() Traits {
	name, isNVVM := strings.CutPrefix(i.Name, "nvvm.")
	family, rest, _ := strings.Cut(name, ".")
	if isNVVM {
		return nvvmTraits(family, rest)
	}
	switch family {
	case "acos", "asin", "atan", "atan2", "cos", "cosh", "sin", "sinh", "tan", "tanh",
		"exp", "exp10", "exp2", "log", "log10", "log2", "pow", "powi", "ldexp", "frexp", "modf", "sincos",
		"canonicalize", "fabs", "maximum", "maximumnum", "minimum", "minimumnum",
		"llrint", "llround", "lrint", "lround", "nearbyint", "round", "roundeven", "trunc",
		"sadd", "smul", "ssub", "uadd", "umul", "usub", "is", "objectsize", "ptrmask", "vector":
		return 0
	case "restrict": // the optimiser's own, which it removes again
		if rest == "scope" {
			return Pinned
		}
		return 0
	}
	return opaque
}

func nvvmTraits(family, rest string) Traits {
	switch family {
	case "abs", "add", "ceil", "cos", "div", "ex2", "fabs", "floor", "fma", "fmax", "fmin", "lg2", "mul", "neg",
		"rcp", "round", "rsqrt", "saturate", "sin", "sqrt", "tanh", "trunc",
		"fns", "lohi", "mul24", "mulhi", "prmt", "sad", "isspacep", "reflect",
		"d2f", "d2i", "d2ll", "d2ui", "d2ull", "f2bf16", "f2f16", "f2h", "f2i", "f2ll", "f2tf32", "f2ui", "f2ull",
		"i2d", "i2f", "ll2d", "ll2f", "ui2d", "ui2f", "ull2d", "ull2f", "ff", "ff2bf16x2", "ff2f16x2",
		"bf16x2", "e2m1x2", "e2m3x2", "e3m2x2", "e4m3x2", "e5m2x2", "f16x2", "f32x4", "ue8m0x2":
		return 0
	case "ldg", "ldu":
		return Reads | MayTrap
	case "read":
		if isFixedRegister(strings.TrimPrefix(rest, "ptx.sreg.")) {
			return 0
		}
	}
	return opaque
}

// isFixedRegister reports whether a special register keeps its value for as long as a thread runs.
func isFixedRegister(name string) bool {
	family, _, _ := strings.Cut(name, ".")
	switch family {
	case "lanemask", "cluster", "clusterid", "nclusterid", "gridid", "nsmid", "nwarpid":
		return true
	}
	return false
}
