package compile

// This file reads the inline PTX of code for AMD's GPUs into the IR.

import (
	"gocc/codegen"
	"gocc/internal/backend/ptx"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// generate is codegen.Generate, but leaves no PTX in code for AMD's GPUs.
func generate(m *ir.Module, unit *tree.Unit, config codegen.Config, finished func(*ir.Func)) func(*tree.Func) {
	switch {
	case config.Target.Arch != target.AMDGCN:
		return codegen.Generate(m, unit, config, finished)
	case finished != nil:
		return codegen.Generate(m, unit, config, func(f *ir.Func) {
			readPTX(f, config.Diags)
			finished(f)
		})
	}
	addSpare := codegen.Generate(m, unit, config, nil)
	for _, f := range m.Funcs {
		readPTX(f, config.Diags)
	}
	return addSpare
}

func isPTX(v *ir.Value) bool { return v.Op == ir.OpAsm && target.IsPTX(v.Aux.(*ir.Asm).Template) }

func holdsPTX(f *ir.Func) bool {
	for v := range f.Values() {
		if isPTX(v) {
			return true
		}
	}
	return false
}

func readPTX(f *ir.Func, diags *diag.List) {
	if !holdsPTX(f) {
		return
	}
	var inliner ptx.Inliner
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if !isPTX(v) {
			return v
		}
		result, err := inliner.Read(b, v)
		if err == nil {
			return result
		}
		diags.Errorf(v.Pos, "%s cannot run on an AMD GPU", err.InAsm(v.Aux.(*ir.Asm).Template))
		if v.Type == ir.Void {
			return nil
		}
		return ir.Poison(v.Type)
	})
}
