package llvm

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// In a function that may change the rounding mode or read the flags of exceptions, each floating-point
// operation is a "constrained" intrinsic, which the optimizer neither folds nor moves.

func metadataText(text string) Value { return &Literal{T: types.Metadata, Text: "!" + Quote(text)} }

// constrained returns the strict form of an instruction or an intrinsic's name, or nil if it needs none.
func (b *Builder) constrained(operation string, result Type, operands ...Value) *ir.InstCall {
	if !b.Strict || len(operands) == 0 {
		return nil
	}
	from := operands[0].Type()
	overloads, rounds := b.Suffix(from), true
	name, predicate, _ := strings.Cut(operation, " ")
	switch name {
	case "fadd", "fsub", "fmul", "fdiv", "frem", "fma", "fmuladd", "sqrt", "rint", "nearbyint":
	case "sitofp", "uitofp", "fptrunc", "lrint", "llrint":
		overloads = b.Suffix(result) + "." + overloads
	case "fptosi", "fptoui", "fpext":
		overloads, rounds = b.Suffix(result)+"."+overloads, false
	case "fcmp":
		operands, rounds = append(operands, metadataText(predicate)), false
	default:
		return nil
	}
	if strings.HasPrefix(predicate, "ol") || strings.HasPrefix(predicate, "og") {
		name = "fcmps" // an ordering signals for any NaN
	}
	if rounds {
		operands = append(operands, metadataText("round.dynamic"))
	}
	operands = append(operands, metadataText("fpexcept.strict"))
	return b.CallNamed("llvm.experimental.constrained."+name+"."+overloads, result, operands...)
}

// constrainedIntrinsic is constrained for a name such as llvm.sqrt.f32.
func (b *Builder) constrainedIntrinsic(name string, result Type, args []Value) *ir.InstCall {
	rest, isIntrinsic := strings.CutPrefix(name, "llvm.")
	if !b.Strict || !isIntrinsic {
		return nil
	}
	operation, _, _ := strings.Cut(rest, ".")
	return b.constrained(operation, result, args...)
}

// markStrictCalls tells the optimizer that no callee may be treated as if the environment were the default one.
func (b *Builder) markStrictCalls() {
	for _, block := range b.Func.Blocks {
		for _, inst := range block.Insts {
			c, isCall := inst.(*call)
			if !isCall {
				continue
			}
			attrs := Attr("strictfp")
			for _, a := range c.FuncAttrs {
				attrs = attrs.With(Attr(a.String()))
			}
			c.FuncAttrs = []ir.FuncAttribute{attrs}
		}
	}
}
