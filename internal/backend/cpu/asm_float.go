package cpu

import (
	"strings"

	"gocc/internal/core/ir"
)

// ptxFloat returns the floating-point type that has a name in PTX, or nil.
func ptxFloat(b *ir.Builder, name string) *ir.Type {
	switch name {
	case "f16":
		return ir.F16
	case "bf16":
		return ir.BF16
	case "f16x2":
		return b.Func.Module.Vector(ir.F16, 2)
	case "bf16x2":
		return b.Func.Module.Vector(ir.BF16, 2)
	case "f32":
		return ir.F32
	case "f64":
		return ir.F64
	}
	return nil
}

// These say what an opcode without its types is. A rounding mode that is left out is the default, to nearest.
var (
	ptxFloatOps = map[string]ir.Op{
		"add": ir.OpFAdd, "sub": ir.OpFSub, "mul": ir.OpFMul, "neg": ir.OpFNeg, "fma": ir.OpFMA, "abs": ir.OpFAbs,
		"min": ir.OpMinNum, "max": ir.OpMaxNum, "cvt.rmi": ir.OpFloor, "cvt.rpi": ir.OpCeil,
	}
	ptxFloatIntrinsics = map[string]string{"min.NaN": "minimum", "max.NaN": "maximum", "tanh.approx": "tanh"}
	ptxComparisons     = map[string]ir.FloatPredicate{
		"setp.eq": ir.FOEQ, "setp.ne": ir.FONE, "setp.lt": ir.FOLT, "setp.le": ir.FOLE,
		"setp.gt": ir.FOGT, "setp.ge": ir.FOGE, "setp.equ": ir.FUEQ, "setp.neu": ir.FUNE,
		"setp.ltu": ir.FULT, "setp.leu": ir.FULE, "setp.gtu": ir.FUGT, "setp.geu": ir.FUGE,
	}
)

// asmFloat builds the instructions that the headers name for half and bfloat16, whose operands and results are their
// bits. It takes the parts of an opcode such as fma.rn.f16x2 or cvt.rn.bf16.f32, and returns nil for any other.
func asmFloat(b *ir.Builder, parts []string, v *ir.Value) *ir.Value {
	firstType := len(parts)
	for firstType > 1 && ptxFloat(b, parts[firstType-1]) != nil {
		firstType--
	}
	if firstType == len(parts) {
		return nil
	}
	name := strings.TrimSuffix(strings.Join(parts[:firstType], "."), ".rn")
	to, from := ptxFloat(b, parts[firstType]), ptxFloat(b, parts[len(parts)-1])
	operands := func() (all []*ir.Value) {
		for _, arg := range v.Args {
			all = append(all, bitCast(b, arg, from))
		}
		return all
	}
	if op, found := ptxFloatOps[name]; found {
		return bitCast(b, b.Apply(op, operands()...), v.Type)
	}
	if intrinsic, found := ptxFloatIntrinsics[name]; found {
		return bitCast(b, b.Intrinsic(intrinsic+".{r}", from, operands()...), v.Type)
	}
	if predicate, found := ptxComparisons[name]; found {
		both := operands()
		return resize(b, b.FCmp(predicate, both[0], both[1]), v.Type)
	}
	if name == "cvt" {
		return bitCast(b, convertFloats(b, operands(), to), v.Type)
	}
	return nil
}

// convertFloats converts one number, or two into the lanes of a pair.
func convertFloats(b *ir.Builder, numbers []*ir.Value, to *ir.Type) *ir.Value {
	from := numbers[0]
	if to.IsVector() {
		from = ir.Poison(b.Func.Module.Like(to, from.Type))
		for i, number := range numbers {
			from = b.InsertLane(from, number, i32(i))
		}
	}
	if to.Lane().Bits < from.Type.Lane().Bits {
		return b.Op(ir.OpFPTrunc, to, from)
	}
	return b.Op(ir.OpFPExt, to, from)
}
