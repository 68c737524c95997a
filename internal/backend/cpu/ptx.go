package cpu

import (
	"strings"

	"gocc/internal/backend/ptx"
	"gocc/internal/core/ir"
)

// readPTX has package ptx replace the inline assembly of each unit, and the intrinsics that are best read as such.
// It may name the unit's variables and its address spaces, so this comes first.
//
//	%1: i32 = asm "ld.shared.u32 $0, [$1];"(%n)    =>    %0: ptr3 = inttoptr %n
//	                                                     %1: i32 = load %0 align 4
//
// What cannot be read is marked for refusal.
func readPTX(p *program) {
	for _, unit := range p.Units {
		for _, f := range unit.Module.Funcs {
			if !p.holdsPTX(f) {
				continue
			}
			var inliner ptx.Inliner
			f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
				if instruction := p.asInstruction(v); instruction != nil {
					return p.readAsm(&inliner, b, instruction)
				}
				if v.Op != ir.OpAsm {
					return v
				}
				return p.readAsm(&inliner, b, v)
			})
		}
	}
}

func (p *program) holdsPTX(f *ir.Func) bool {
	for v := range f.Values() {
		if v.Op == ir.OpAsm || p.asInstruction(v) != nil {
			return true
		}
	}
	return false
}

func (p *program) readAsm(inliner *ptx.Inliner, b *ir.Builder, v *ir.Value) *ir.Value {
	asm := v.Aux.(*ir.Asm)
	text := strings.TrimSpace(asm.Template)
	// An empty statement only stands in the optimizer's way, on any GPU.
	switch {
	case text == "" && v.Type == ir.Void:
		return b.Fence(ir.SequentiallyConsistent, ir.ThreadScope)
	case text == "" && len(v.Args) == 1 && v.Args[0].Type == v.Type && asm.Inputs[0] == "0":
		return b.Apply(ir.OpFreeze, v.Args[0])
	case p.GPU.IsAMD: // its PTX has been read, as for the GPU itself
		return markForRefusal(b, v.Type, "inline asm")
	}
	if b.Func.Flags.Has(ir.FlushDenormals) {
		b.Math = fromAsm
	}
	result, err := inliner.Read(b, v)
	b.Math = 0
	if err == nil {
		return result
	}
	return markForRefusal(b, v.Type, err.InAsm(text))
}
