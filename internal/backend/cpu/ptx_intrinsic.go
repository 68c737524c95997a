package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/backend/ptx/emit"
	"gocc/internal/core/ir"
)

// asInstruction returns an asm statement that does what one of NVIDIA's intrinsics does, if the runtime has no
// emulation of that, and otherwise nil. A builtin then means just what its instruction means to the reader.
//
//	%1: f32 = intrinsic "nvvm.fmax.nan.f"(%a, %b)    =>    %1: f32 = asm "max.NaN.f32 $0, $1, $2;"(%a, %b)
func (p *program) asInstruction(v *ir.Value) *ir.Value {
	if v.Op != ir.OpIntrinsic || v.Type == ir.Void {
		return nil
	}
	name, isNVIDIAs := strings.CutPrefix(v.Aux.(*ir.Intrinsic).Name, "nvvm.")
	if !isNVIDIAs || p.runtimeHas(emulationName(intrinsicName(v))) {
		return nil
	}
	name, _, _ = strings.Cut(name, ".{")
	template := emit.TemplateOf(name, v.Type)
	if template == "" {
		return nil
	}
	asm := &ir.Asm{}
	results := []*ir.Type{v.Type}
	if v.Type.Kind == ir.KindStruct {
		results = v.Type.Fields
	}
	for _, t := range results {
		asm.Outputs = append(asm.Outputs, constraintFor(t))
	}
	for _, arg := range v.Args {
		asm.Inputs = append(asm.Inputs, constraintFor(arg.Type))
	}
	constraints := slices.Concat(asm.Outputs, asm.Inputs)
	if slices.Contains(constraints, "") {
		return nil
	}
	if !strings.Contains(template, "$") {
		operands := make([]string, len(constraints))
		for i := range operands {
			operands[i] = fmt.Sprint("$", i)
		}
		template += " " + strings.Join(operands, ", ")
	}
	asm.Template = "{ " + template + "; }"
	return &ir.Value{Op: ir.OpAsm, Type: v.Type, Args: v.Args, Aux: asm}
}

// constraintFor returns the class of PTX's registers that holds a number or a short vector, or "".
func constraintFor(t *ir.Type) string {
	switch max(t.Len, 1) * t.Lane().Bits {
	case 1:
		return "b"
	case 16:
		return "h"
	case 32:
		return "r"
	case 64:
		return "l"
	}
	return ""
}
