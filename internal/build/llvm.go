package build

import (
	"context"
	"slices"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/target"
)

// settleLLVM chooses the dialect by what is installed. IR that no tool will read is the same on every machine.
func (p *Plan) settleLLVM() {
	endsAsText := p.EmitLLVM && p.Action == EmitAssembly
	optimizes := p.Job.Build.Optimizes() && !p.Job.Build.NoPasses
	if !p.Action.makesCode() || endsAsText && !optimizes || p.needsNoLLVM() {
		return
	}
	isAMDs := func(g GPU) bool { return target.ArchOfChip(g.Chip) == target.AMDGCN }
	isForAMD := slices.ContainsFunc(p.GPUs, isAMDs) || p.GPUs == nil && p.hasHIPInput()
	p.LLVM = p.ChosenLLVM(p.tools, isForAMD)
}

// ChosenLLVM returns the release that the options name, or else the best that is installed.
func (o *Options) ChosenLLVM(tools *toolchain.Finder, isForAMD bool) target.LLVM {
	if o.NamesLLVM {
		return o.LLVM
	}
	return tools.InstalledLLVM(context.Background(), isForAMD)
}
