package emit

import (
	"math"

	"gocc/internal/core/ir"
)

// This file selects floating-point arithmetic and conversions. The expansion has left only what the chip has.

func floatType(t *ir.Type) string {
	switch t {
	case ir.F16:
		return ".f16"
	case ir.BF16:
		return ".bf16"
	case ir.F32:
		return ".f32"
	}
	return ".f64"
}

func pairType(t *ir.Type) string {
	if t == ir.F16 {
		return ".f16x2"
	}
	return ".bf16x2"
}

// flush returns the modifier for an instruction that reads or writes a type.
func (f *function) flush(t *ir.Type) string {
	return when(t == ir.F32 && f.fn.Flags.Has(ir.FlushDenormals), ".ftz")
}

var floatComparisons = [...]string{
	ir.FOEQ: ".eq", ir.FONE: ".ne", ir.FOLT: ".lt", ir.FOLE: ".le", ir.FOGT: ".gt", ir.FOGE: ".ge", ir.FORD: ".num",
	ir.FUEQ: ".equ", ir.FUNE: ".neu", ir.FULT: ".ltu", ir.FULE: ".leu", ir.FUGT: ".gtu", ir.FUGE: ".geu",
	ir.FUNO: ".nan",
}

// float computes a number, or a pair of halves. The suffix is the instruction's type.
func (f *function) float(v *ir.Value, suffix string, args []operand) operand {
	t, c := v.Args[0].Type.Lane(), args[0].class
	if isHalf(t) {
		for i := range args {
			args[i] = f.inRegister(args[i])
		}
	}
	ftz := f.flush(t)
	// ptxas fuses a product and a sum only if neither names its rounding.
	rounding := when(!v.Has(ir.Contract), ".rn")
	toIntegral := func(mode string) operand { return f.op("cvt", mode, ftz, suffix, suffix).gives(c, args...) }
	switch v.Op {
	case ir.OpFAdd:
		return f.op("add", rounding, ftz, suffix).gives(c, args...)
	case ir.OpFSub:
		return f.op("sub", rounding, ftz, suffix).gives(c, args...)
	case ir.OpFMul:
		return f.op("mul", rounding, ftz, suffix).gives(c, args...)
	case ir.OpFMA, ir.OpFMulAdd:
		return f.op("fma.rn", ftz, suffix).gives(c, args...)
	case ir.OpFDiv:
		return f.divide(v, t, args[0], args[1])
	case ir.OpSqrt:
		if f.isApproximateRoot(v) {
			return f.op("sqrt.approx", ftz, suffix).gives(c, args...)
		}
		return f.op("sqrt.rn", ftz, suffix).gives(c, args...)
	case ir.OpFNeg:
		return f.op("neg", ftz, suffix).gives(c, args...)
	case ir.OpFAbs:
		return f.op("abs", ftz, suffix).gives(c, args...)
	case ir.OpCopySign:
		return f.op("copysign", suffix).gives(c, args[1], args[0])
	case ir.OpMinNum:
		return f.op("min", ftz, suffix).gives(c, args...)
	case ir.OpMaxNum:
		return f.op("max", ftz, suffix).gives(c, args...)
	case ir.OpFloor:
		return toIntegral(".rmi")
	case ir.OpCeil:
		return toIntegral(".rpi")
	case ir.OpRint:
		return toIntegral(".rni")
	case ir.OpFCmp:
		return f.op("setp", floatComparisons[v.AuxInt], ftz, suffix).gives(pred, args...)
	}
	f.refuse("PTX has no operation '%s' for %s", v.Opcode(), t)
	return operand{}
}

func (f *function) isApproximateRoot(v *ir.Value) bool {
	return v.Op == ir.OpSqrt && v.Type == ir.F32 && (f.ApproximateSqrt || v.Has(ir.Approximate))
}

func (f *function) divide(v *ir.Value, t *ir.Type, x, y operand) operand {
	isReciprocal := t == ir.F32 && x.is(int64(math.Float32bits(1))) || t == ir.F64 && x.is(int64(math.Float64bits(1)))
	accuracy := ".rn"
	switch {
	case t != ir.F32 || !f.ApproximateDivision && !v.Has(ir.Approximate):
	case isReciprocal || f.CoarseDivision || v.Has(ir.Approximate):
		accuracy = ".approx"
	default:
		accuracy = ".full"
	}
	if divisor := v.Args[1]; isReciprocal && accuracy == ".approx" && f.isApproximateRoot(divisor) {
		return f.op("rsqrt.approx", f.flush(t), ".f32").gives(y.class, f.operand(divisor.Args[0]))
	}
	if isReciprocal {
		return f.op("rcp", accuracy, f.flush(t), floatType(t)).gives(y.class, y)
	}
	return f.op("div", accuracy, f.flush(t), floatType(t)).gives(y.class, x, y)
}

// worksOnPairs reports whether an operation on a vector has an instruction for two lanes at once.
func worksOnPairs(v *ir.Value) bool {
	switch v.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFMA, ir.OpFMulAdd, ir.OpFNeg, ir.OpFAbs, ir.OpMinNum, ir.OpMaxNum:
		return isPacked(v.Type)
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return isPacked(v.Type)
	}
	return false
}

func (f *function) onPairs(v *ir.Value, args laneArgs) []operand {
	for i := range v.Args {
		args[i] = f.pack(args[i], v.Type)
	}
	result := f.take(len(args[0]))
	for word := range args[0] {
		var pairs [len(args)]operand
		for i := range v.Args {
			pairs[i] = args[i][word]
		}
		if v.Type.IsInt() {
			result = append(result, f.logic(v.Op, pairs[0], pairs[1]))
		} else {
			result = append(result, f.float(v, pairType(v.Type.Elem), pairs[:len(v.Args)]))
		}
	}
	return f.unpack(result, v.Type)
}

// convert changes the format of a number. A float that is out of an integer's range gives the nearest of 32 or 64 bits.
func (f *function) convert(op ir.Op, x operand, from, to *ir.Type) operand {
	if isWide(from) || isWide(to) {
		f.refuse("PTX cannot convert from %s to %s", from, to)
	}
	s := signedIf(op == ir.OpSIToFP || op == ir.OpFPToSI)
	switch op {
	case ir.OpSIToFP, ir.OpUIToFP:
		x = f.inRegister(f.resize(x, from.Bits, wordsFor(from.Bits), s))
		return f.op("cvt.rn", floatType(to), x.class.integer(s)).gives(classOf(to), x)
	case ir.OpFPToSI, ir.OpFPToUI:
		x = f.inRegister(x)
		c := integerClass(wordsFor(to.Bits))
		return f.resize(f.op("cvt.rzi", f.flush(from), c.integer(s), floatType(from)).gives(c, x), c.bits(), to.Bits, s)
	}
	x = f.inRegister(x)
	ftz := when(from == ir.F64 || to == ir.F64, f.flush(from)+f.flush(to))
	return f.op("cvt", when(op == ir.OpFPTrunc, ".rn"), ftz, floatType(to), floatType(from)).gives(classOf(to), x)
}

// wordsFor rounds a width of up to 64 bits up to whole words.
func wordsFor(bits int64) int64 { return (bits + 31) &^ 31 }
