package compile

import (
	"context"

	"gocc/codegen"
	"gocc/internal/backend/llvm"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// emit generates the IR of a unit, and gives the result the form of it that the job asks for.
func (j *Job) emit(ctx context.Context, unit *tree.Unit, config codegen.Config, r *Result) {
	m := ir.NewModule(config.Target)
	m.SourceName = j.Name
	switch {
	case j.Goal == Module:
		add := generate(m, unit, config, nil)
		r.Module = m
		r.Spare = spareFunctions(unit, config.Diags, add)
	case j.PrintsOwnIR():
		generate(m, unit, config, nil)
		if err := ir.Verify(m); err != nil {
			panic(err)
		}
		r.Output = ir.Print(m)
	case j.Build.OwnBackend:
		r.Output = j.writePTX(ctx, m, unit, config)
	default:
		// Each function is written as soon as it is generated, so that only one is ever in memory.
		writer := llvm.NewWriter(m, j.LLVMOptions())
		generate(m, unit, config, writer.WriteFunc)
		r.Output = writer.Finish()
		r.undefined = writer.Undefined()
	}
}

// spareFunctions is for gocc's own source, so an error in one is an internal fault.
func spareFunctions(unit *tree.Unit, diags *diag.List, add func(*tree.Func)) map[string]func() {
	spare := make(map[string]func(), len(unit.Spare))
	for _, f := range unit.Spare {
		spare[unit.Names.Text(f.Name)] = func() {
			unit.Demand(f)
			if diags.Errors() == 0 {
				add(f)
			}
			if diags.Errors() > 0 {
				panic(diag.Style{}.Format(diags.Messages(unit.Names)))
			}
		}
	}
	return spare
}

// PrintsOwnIR reports whether the job's output is the text form of gocc's IR.
func (j *Job) PrintsOwnIR() bool { return j.OwnIR && j.Build.Product == toolchain.IR }

func (j *Job) writesPTX() bool {
	return j.Build.Target.Arch == target.NVPTX && j.Build.Product >= toolchain.Assembly
}

// LLVMOptions returns how the job's module is written for LLVM.
func (j *Job) LLVMOptions() llvm.Options {
	return llvm.Options{
		LineTables:        j.Codegen.LineTables && !j.Codegen.DebugInfo,
		Paths:             j.Codegen.DebugPaths,
		DWARFVersion:      j.Codegen.DWARFVersion,
		Directory:         j.Codegen.Directory,
		Optimized:         j.Codegen.Optimize,
		SharedLibrary:     j.Codegen.SharedLibrary,
		FlushDenormals:    j.Codegen.FlushDenormals,
		CodeObjectVersion: j.Codegen.CodeObjectVersion,
		WritesPTX:         j.writesPTX(),

		MarksBranchTargets: j.Codegen.FlowProtection&codegen.MarkBranchTargets != 0,
		HasShadowStack:     j.Codegen.FlowProtection&codegen.ShadowStack != 0,
	}
}
