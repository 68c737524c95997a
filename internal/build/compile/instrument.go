package compile

import (
	"gocc/codegen"
	"gocc/internal/backend/llvm"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// emitInstrumented stands for emit in a job whose module is changed as a whole before it is written.
func (j *Job) emitInstrumented(unit *tree.Unit, config codegen.Config, r *Result) {
	m := ir.NewModule(config.Target)
	m.SourceName = j.Name
	codegen.Generate(m, unit, config, nil)
	if config.Diags.Errors() > 0 {
		return
	}
	j.Instrument(m)
	switch {
	case j.Goal == Module:
		r.Module = m
	case j.PrintsOwnIR():
		r.Output = ir.Print(m)
	default:
		r.Output = llvm.Write(m, j.LLVMOptions())
	}
}
