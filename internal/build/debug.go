package build

import (
	"gocc/internal/build/compile"
	"gocc/internal/core/target"
)

// This file decides what debug information each side gets, and what that does to a GPU's optimization.

// DebugOptions are the wishes for more than line tables.
type DebugOptions struct {
	Wanted bool // by -g
	// IsForHost says that Wanted is meant for the host alone, as by nvcc.
	IsForHost bool
	// OnDevice is nvcc's -G, which turns the GPU's optimizations off unless KeepsOptimizing.
	OnDevice, KeepsOptimizing bool
	// DespiteOptimizing gives NVIDIA's code all of it at any level, for which ptxas must then not optimize.
	DespiteOptimizing bool
}

// RecordsDirectory reports whether any side gets line tables or more, which name the current folder.
func (r *Request) RecordsDirectory() bool {
	records := func(o *Options) bool { return o.Job.Codegen.LineTables || o.Debug.Wanted || o.Debug.OnDevice }
	return records(&r.Options) || r.Host != nil && records(r.Host)
}

// debugsDevice reports whether more than line tables is asked for the GPUs.
// Under gocc's own name, -g holds for kernels on the CPU whatever flags stand beside it.
func (p *Plan) debugsDevice() bool {
	isForHost := p.Debug.IsForHost && (p.AsNVCC || !p.CPU.On)
	return p.Debug.OnDevice || p.Debug.Wanted && !isForHost
}

// debugsUnoptimized reports whether the GPUs' code is left as it is written, for a debugger's sake.
func (p *Plan) debugsUnoptimized() bool {
	if p.Debug.OnDevice {
		return !p.Debug.KeepsOptimizing
	}
	namesLevel := p.Job.Build.Level != "" && (!p.LevelIsImplied || !p.CPU.On)
	return p.debugsDevice() && !namesLevel
}

// addDeviceDebugInfo is for a job that has its target and its level.
func (p *Plan) addDeviceDebugInfo(j *compile.Job) {
	if !p.debugsDevice() {
		return
	}
	// ptxas takes only lines for code that it optimizes.
	isForPtxas := j.Build.Target.Arch == target.NVPTX && !p.CPU.On
	if isForPtxas && j.Build.Optimizes() && !p.Debug.DespiteOptimizing || j.Build.OwnBackend {
		j.Codegen.LineTables = true
		return
	}
	addDebugInfo(j)
}

func addDebugInfo(j *compile.Job) {
	j.Frontend.KeepsTypedefs = true
	j.Codegen.LineTables = true
	j.Codegen.DebugInfo = true
	j.Build.DebugInfo = true
}
