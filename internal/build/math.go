package build

// This file decides where the math functions of AMD's GPUs come from. NVIDIA's always come from the built-in headers.

import (
	"gocc/internal/build/compile"
	"gocc/internal/core/target"
)

// mathMacros returns the directive that has the built-in headers do without OCML, if a job must.
// IR, and code built with -nogpulib, keeps its calls of OCML, since whoever links that brings the library.
func (p *Plan) mathMacros(j *compile.Job) string {
	const lacksOCML = "#define __gocc_lacks_ocml 1\n"
	switch {
	case j.Build.Target.Arch != target.AMDGCN:
		return ""
	case p.CPU.On:
		return lacksOCML
	case !p.Action.makesCode() || p.EmitLLVM || j.Build.NoLibraries:
		return ""
	}
	if _, err := p.Tools.ROCmLibraries(); err != nil {
		return lacksOCML
	}
	return ""
}
