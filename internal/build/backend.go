package build

import (
	"errors"

	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// This file decides who makes PTX of the IR.

// Backend is what optimizes the code of NVIDIA's GPUs and writes its PTX.
type Backend uint8

// The back ends.
const (
	DefaultBackend Backend = iota
	OwnBackend
	LLVMBackend
)

// checkBackend refuses what only LLVM does, if the other back end is named.
func (p *Plan) checkBackend() error {
	switch {
	case p.Backend != OwnBackend || p.CPU.On:
		return nil
	case p.Job.Build.LLVMArgs != nil:
		return errors.New("-mllvm cannot be combined with --backend=gocc")
	case p.Debug.OnDevice:
		return errors.New("-G cannot be combined with --backend=gocc, which writes only line tables")
	}
	return nil
}

// usesOwnBackend reports whether a language's code goes to PTX without LLVM, if it is for NVIDIA's GPUs.
func (p *Plan) usesOwnBackend(l lang.Options) bool {
	endsInLLVM := p.EmitLLVM && !p.embedsDeviceCode(l)
	if !p.Action.makesCode() || endsInLLVM || p.CPU.On {
		return false
	}
	if p.Backend != DefaultBackend {
		return p.Backend == OwnBackend
	}
	level := p.deviceLevel(l)
	return level != "" && level != "0" && !p.asksForLLVM()
}

// asksForLLVM reports whether an option has a meaning only there.
func (p *Plan) asksForLLVM() bool {
	b := &p.Job.Build
	wantsItsRemarks := b.Remarks != "" && b.Remarks != "atomics"
	wantsVariables := p.Debug.OnDevice || p.debugsDevice() && p.Debug.DespiteOptimizing
	return b.LLVMArgs != nil || b.NoPasses || p.NamesLLVM || wantsItsRemarks || wantsVariables
}

// needsNoLLVM reports whether the build is known to be for NVIDIA's GPUs alone, by gocc's back end.
func (p *Plan) needsNoLLVM() bool {
	for _, g := range p.GPUs {
		if target.ArchOfChip(g.Chip) != target.NVPTX {
			return false
		}
	}
	isForNVIDIA := p.GPUs != nil || !p.hasHIPInput() && p.Native == NotNative && p.Triple == ""
	return isForNVIDIA && p.Sides == DeviceOnly && p.usesOwnBackend(lang.Options{Offload: lang.CUDA})
}
