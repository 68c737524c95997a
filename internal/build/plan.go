package build

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// Plan is a request with its steps decided. It is run once.
type Plan struct {
	Request  // with its defaults filled in
	Tasks    []*Task
	Program  string   // the one file that all inputs are linked or archived into, or ""
	Warnings []string // about the request

	tools *toolchain.Finder
	cpu   cpuPlan
	ptx   ptxPlan
}

// Task is all that is made from one input.
type Task struct {
	Input   string
	Steps   []*Step
	Host    *Step // the last of the steps, or nil
	Outputs []*Output
	Rule    *Rule // for make, or nil
}

// Step is the compilation of a source for one GPU, or for the host.
type Step struct {
	*compile.Job
	Chip     string  // that the code is for, with its settings
	Stem     string  // the start of the names of its files
	Embeds   *Output // for the host, the code of its GPUs
	KeepsPTX bool    // beside its cubin

	standIn *ptxFile // that takes the place of a GPU's code on the CPU

	// The rest is set when done is closed. Result is dropped again once its task has been delivered.
	done   chan struct{}
	Result *compile.Result
	ptx    []byte
	unit   cpu.Unit // of a device's step that is packed for the CPU
	log    string
	err    error

	standInKernels []cpu.Kernel
}

func newStep(job *compile.Job, stem string) *Step {
	return &Step{Job: job, Stem: stem, done: make(chan struct{})}
}

// NewPlan reads the inputs of a request, and decides what is made of each.
func NewPlan(request *Request) (*Plan, error) {
	p := &Plan{Request: *request, tools: &toolchain.Finder{Paths: request.Tools}}
	p.GPUs = slices.Clone(p.GPUs)
	if err := p.settle(); err != nil {
		return nil, err
	}
	if !p.HasInputs() {
		return nil, errors.New("no input files")
	}
	if err := p.settlePTX(); err != nil {
		return nil, err
	}
	if err := p.settleCPU(); err != nil {
		return nil, err
	}
	if err := p.checkDeviceCode(); err != nil {
		return nil, err
	}
	switch {
	case p.Links():
		p.Program = cmp.Or(p.Output, filepath.Join(p.OutputFolder, "a.out"))
	case p.Action == MakeArchive:
		p.Program = cmp.Or(p.Output, filepath.Join(p.OutputFolder, "a.a"))
	case p.Action == LinkDevice:
		p.Program = cmp.Or(p.Output, filepath.Join(p.OutputFolder, "a_dlink"+p.DeviceFile.extension()))
	}

	var errs []error
	for _, in := range p.Inputs {
		task, err := p.taskFor(in)
		p.Tasks = append(p.Tasks, task)
		errs = append(errs, err)
	}
	if p.linksOwnRuntime() {
		task, err := p.runtimeTask()
		p.Tasks = append(p.Tasks, task)
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if err := p.assignStandIns(); err != nil {
		return nil, err
	}
	if err := p.checkOutputs(); err != nil {
		return nil, err
	}
	return p, nil
}

// settle draws the conclusions that hold for every input.
func (p *Plan) settle() error {
	if p.CC1 && p.Action == Link {
		p.Action = CheckSyntax
		if p.EmitLLVM {
			p.Action = EmitAssembly
		}
	}
	if p.Action == LinkDevice {
		p.Job.Codegen.Relocatable = true
	}
	if p.CPU.Library != "" && (p.Sides != BothSides || !p.namesHost()) && !p.makesModules() {
		p.CPU = CPUOptions{} // one side alone is compiled as for a GPU
		if p.DeviceFile == FatBinary && p.Action != LinkDevice {
			p.settleFatBinary()
		}
	}
	if err := p.checkBackend(); err != nil {
		return err
	}
	p.settleLLVM()
	const oldest = 4
	version := p.Job.Codegen.CodeObjectVersion
	if version != 0 && (version < oldest || version > p.LLVM.CodeObjectVersion()) {
		return fmt.Errorf("code object version %d is not supported with LLVM %d", version, p.LLVM)
	}
	if p.Native != NotNative {
		if err := p.addNativeGPUs(); err != nil {
			return err
		}
	}
	if p.AsNVCC {
		return p.settleAsNVCC()
	}
	return nil
}

// NeedsTools reports whether running the plan starts another program.
func (p *Plan) NeedsTools() bool {
	return p.Program != "" || slices.ContainsFunc(p.steps(), func(s *Step) bool { return s.Build.NeedsTools() })
}

func (p *Plan) steps() (steps []*Step) {
	for _, t := range p.Tasks {
		if t.Input == runtimeName {
			steps = append(slices.Clone(t.Steps), steps...) // it waits for nothing, and all else waits for it
		} else {
			steps = append(steps, t.Steps...)
		}
	}
	return steps
}

// source is an input that has been read.
type source struct {
	Input
	name, text string
}

func (p *Plan) taskFor(in Input) (*Task, error) {
	name, text, err := p.ReadInput(in.Path)
	if err != nil {
		return nil, err
	}
	src := source{Input: in, name: name, text: text}
	src.recognizePreprocessed()
	l, err := p.languageOf(in, &p.Options)
	if err != nil {
		return nil, err
	}
	t := &Task{Input: in.Path}
	if err := p.addGPUs(t, src, l); err != nil {
		return nil, err
	}
	if p.compilesHost(l) {
		err = p.addHost(t, src)
	} else {
		err = p.addDeviceOutputs(t)
	}
	if err != nil {
		return nil, err
	}
	if p.Dependencies.Wanted {
		t.Rule = p.ruleFor(t)
	}
	return t, nil
}

// addGPUs gives a task a step for each GPU.
func (p *Plan) addGPUs(t *Task, src source, l lang.Options) error {
	gpus, err := p.gpusFor(l)
	if err != nil {
		return err
	}
	gpus, wantsPTX := withoutPTXOfCubins(gpus)
	for _, g := range gpus {
		job, err := p.deviceJobFor(l, g)
		if err != nil {
			return err
		}
		if err := src.giveTo(job); err != nil {
			return err
		}
		job.UnitSeed = p.unitSeed(src)
		// hipcc reads a .cu file as HIP, though its author expects CUDA's names.
		if l.Offload == lang.HIP && src.Language == ByExtension && filepath.Ext(src.Path) == ".cu" {
			job.Frontend.Defines += "#define __gocc_cuda_source\n"
		}
		step := newStep(job, Stem(src.Path))
		step.Chip = cmp.Or(g.Machine, g.Chip)
		step.KeepsPTX = wantsPTX[g]
		// Clang always puts the GPU into a file's name, and nvcc only if there are several.
		if p.isOffloaded(step) && (!p.DeviceFile.isNVIDIAs() || len(gpus) > 1) {
			step.Stem += "-" + offloadName(step) + "-" + step.Chip
		}
		t.Steps = append(t.Steps, step)
	}
	return nil
}

// withoutPTXOfCubins leaves out each virtual GPU whose PTX arises on the way to another's cubin, as for -arch=sm_80.
// It also returns those others.
func withoutPTXOfCubins(all []GPU) (gpus []GPU, wantsPTX map[GPU]bool) {
	wantsPTX = map[GPU]bool{}
	for _, g := range all {
		i := slices.IndexFunc(all, func(other GPU) bool { return other.Chip == g.Chip && other.Machine != "" })
		if g.Machine == "" && i >= 0 {
			wantsPTX[all[i]] = true
		} else {
			gpus = append(gpus, g)
		}
	}
	return gpus, wantsPTX
}

// unitSeed returns what the ID of a relocatable unit is made from, or "" for its tokens.
// Those differ between the sides, which matters if each is compiled by a command of its own.
func (p *Plan) unitSeed(src source) string {
	if p.UnitSeed != "" || p.Sides == BothSides || !p.Job.Codegen.Relocatable {
		return p.UnitSeed
	}
	return src.name + "\n" + p.Job.Frontend.Defines + src.text
}

// Stem returns a file's name without its folder and extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// isOffloaded reports whether a step is for one of the GPUs of CUDA or HIP, which its files and messages then name.
func (p *Plan) isOffloaded(s *Step) bool {
	return s.Build.Target.Hosted && !s.Build.Target.IsHost() && !p.CC1
}

func offloadName(s *Step) string {
	triple := s.Build.Target.Arch.Triple()
	if s.Frontend.Lang.Offload == lang.HIP {
		return "hip-" + triple
	}
	return "cuda-" + triple
}

// sideOf returns what the count of a step's diagnostics says that it compiled for, or "" if there is only one side.
func (p *Plan) sideOf(s *Step) string {
	switch t := s.Build.Target; {
	case p.isOffloaded(s):
		return t.Chip
	case t.GPU != nil && !p.CC1:
		return "host"
	}
	return ""
}

func isAMDCodeObject(s *Step) bool {
	return s.Build.Target.Arch == target.AMDGCN && s.Build.Product == toolchain.Loadable
}
