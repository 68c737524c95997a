package emit

import (
	"strings"

	"gocc/internal/core/ir"
)

// intrinsicExpansion covers the intrinsics that are not one instruction of NVIDIA's.
func intrinsicExpansion(v *ir.Value) expansion {
	name := v.Aux.(*ir.Intrinsic).Name
	switch {
	case strings.HasPrefix(name, "nvvm.atomic."):
		return expander.scopedAtomic
	case name == "nvvm.reflect":
		return expander.reflect
	}
	return expandIf(!strings.HasPrefix(name, "nvvm."), expander.generalIntrinsic)
}

func (e expander) generalIntrinsic() *ir.Value {
	b, args, t := e.b, e.v.Args, e.v.Type
	name, _, _ := strings.Cut(e.v.Aux.(*ir.Intrinsic).Name, ".{")
	operation, variant, _ := strings.Cut(name, ".")
	switch {
	case variant == "with.overflow":
		return e.withOverflow(operation)
	case variant == "sat":
		return e.saturating(operation)
	case operation == "vector":
		return e.reduce(strings.TrimPrefix(variant, "reduce."))
	}
	switch name {
	case "fabs.f64":
		return b.Apply(ir.OpFAbs, args...)
	case "nearbyint", "roundeven":
		return b.Apply(ir.OpRint, args...)
	case "minimumnum":
		return b.Apply(ir.OpMinNum, args...)
	case "maximumnum":
		return b.Apply(ir.OpMaxNum, args...)
	case "minimum":
		return e.propagateNaN(ir.OpMinNum, args[0], args[1])
	case "maximum":
		return e.propagateNaN(ir.OpMaxNum, args[0], args[1])
	case "is.fpclass":
		return e.isInClass()
	case "frexp":
		return e.splitExponent()
	case "trunc", "round", "canonicalize", "exp2":
		return e.onOneFloat(name)

	case "expect.with.probability":
		return args[0]
	case "ptrmask":
		offset := b.Apply(ir.OpAnd, b.Op(ir.OpPtrToInt, args[1].Type, args[0]), e.with(ir.OpXor, args[1], -1))
		return b.Index(ir.I8, args[0], b.Apply(ir.OpSub, ir.Zero(offset.Type), offset))
	case "is.constant":
		return ir.ConstBool(args[0].Op == ir.OpConst)
	case "objectsize":
		return b.Select(args[1], ir.Zero(t), ir.ConstInt(t, -1)) // the least that is sure, or the most
	case "get.rounding":
		const toNearest = 1
		return ir.ConstInt(t, toNearest)
	case "returnaddress", "frameaddress":
		return ir.Zero(t) // which says that it is not known
	case "prefetch", "clear_cache":
		return nil
	case "debugtrap":
		return b.Intrinsic("nvvm.brkpt", t)
	case "readcyclecounter":
		return b.Intrinsic("nvvm.read.ptx.sreg.clock64", t)
	case "readsteadycounter":
		return b.Intrinsic("nvvm.read.ptx.sreg.globaltimer", t)
	}
	refuse(e.v.Pos, "PTX has no instruction for '%s'", name)
	return nil
}

func (e expander) onOneFloat(name string) *ir.Value {
	x := e.v.Args[0]
	switch {
	case isHalf(x.Type):
		return e.inWiderFloats()
	case name == "trunc":
		return e.nvvm("trunc", x)
	case name == "round":
		return e.roundAway()
	case name == "exp2":
		return e.nvvm("ex2.approx", x)
	}
	return e.b.Apply(ir.OpFMul, x, number(x.Type, 1))
}

// reduce combines the lanes of a vector.
func (e expander) reduce(operation string) *ir.Value {
	vector := e.v.Args[0]
	op, _, _ := ir.OpNamed(operation)
	switch operation {
	case "fmax", "fmaximum":
		op = ir.OpMaxNum
	case "fmin", "fminimum":
		op = ir.OpMinNum
	}
	result := e.b.ExtractLane(vector, ir.Zero(ir.I32))
	for i := int64(1); i < vector.Type.Len; i++ {
		lane := e.b.ExtractLane(vector, ir.ConstInt(ir.I32, i))
		if strings.HasSuffix(operation, "imum") {
			result = e.propagateNaN(op, result, lane)
		} else {
			result = e.b.Apply(op, result, lane)
		}
	}
	return result
}

// reflect answers what NVIDIA's libraries ask about the compilation.
func (e expander) reflect() *ir.Value {
	var question string
	e.v.VisitSymbols(func(s *ir.Symbol) {
		if s.Global != nil && s.IsDefined() && s.Global.Init.Op == ir.OpData {
			question = strings.TrimRight(string(s.Global.Init.Aux.(ir.Text)), "\x00")
		}
	})
	var holds bool
	switch question {
	case "":
		refuse(e.v.Pos, "the argument of __nvvm_reflect must be a string literal")
	case "__CUDA_ARCH":
		return ir.ConstInt(ir.I32, int64(10*e.Target.SM))
	case "__CUDA_FTZ":
		holds = e.b.Func.Flags.Has(ir.FlushDenormals)
	case "__CUDA_PREC_DIV":
		holds = !e.ApproximateDivision
	case "__CUDA_PREC_SQRT":
		holds = !e.ApproximateSqrt
	}
	return e.resize(ir.ConstBool(holds), ir.I32)
}
