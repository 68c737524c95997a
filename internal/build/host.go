package build

import (
	"fmt"
	"slices"

	"gocc/codegen"
	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// compilesHost reports whether an input of a language has a side for the host, or is for the host alone.
func (p *Plan) compilesHost(l lang.Options) bool {
	if l.Offload != lang.NoOffload {
		return p.Sides != DeviceOnly
	}
	return p.Host != nil && p.namesHost()
}

// addHost gives a task its host's side, which is its output and embeds whatever its other steps make.
func (p *Plan) addHost(t *Task, src source) error {
	l, err := p.languageOf(src.Input, p.Host)
	if err != nil {
		return err
	}
	// The host takes macros and builtins from its first GPU, even if that is not compiled for.
	var gpu *target.Target
	if len(t.Steps) > 0 {
		gpu = t.Steps[0].Build.Target
	}
	if p.Sides == HostOnly || p.CC1 || p.Action == Preprocess && p.OnlyMacros {
		t.Steps = nil
	}
	job, err := p.hostJobFor(l, gpu)
	if err != nil {
		return err
	}
	if err := src.giveTo(job); err != nil {
		return err
	}
	job.UnitSeed = p.unitSeed(src)
	t.Host = newStep(job, Stem(t.Input))
	connectSides(t.Steps, job)

	if t.Steps != nil && p.Action.makesCode() {
		if p.CPU.On {
			err = p.adaptToCPU(t)
		} else {
			t.Host.Embeds, err = p.containerFor(t.Steps, l.Offload)
		}
		if err != nil {
			return err
		}
	}
	if p.CPU.Checks {
		job.Codegen.LineTables = true
		job.Instrument = cpu.CheckHost
	}
	if p.linksOwnRuntime() {
		job.Goal = compile.Module // the runtime must know what it calls
	}
	if p.ImagePath != "" {
		image, err := readBinary(p.ImagePath)
		if err != nil {
			return err
		}
		job.Codegen.Image = &codegen.Image{Code: image}
		if job.Codegen.Relocatable && l.Offload == lang.CUDA {
			job.Codegen.Image.Unit = compile.UnitID(image)
		}
	}
	t.Steps = append(t.Steps, t.Host)
	p.addHostOutput(t)
	return nil
}

// notNil is for code that may be empty, as in a dry run, where nil would mean that there is none.
func notNil(code []byte) []byte {
	if code == nil {
		return []byte{}
	}
	return code
}

// hostJobFor returns the compilation of a language for the host, still without its source.
// The GPU is nil for plain C and C++.
func (p *Plan) hostJobFor(l lang.Options, gpu *target.Target) (*compile.Job, error) {
	host, err := p.Host.hostTarget(p.LLVM, gpu)
	if err != nil {
		return nil, err
	}
	j := p.Host.Job

	// The surroundings are the same for both sides.
	j.Frontend.Files = p.Job.Frontend.Files
	j.Frontend.Clock = p.Job.Frontend.Clock
	j.Codegen.Directory = p.Job.Codegen.Directory
	j.Trace = p.Job.Trace

	// These concern the device.
	j.Instantiate = nil
	j.Codegen.FlushDenormals = false

	j.Codegen.Relocatable = gpu != nil && p.Job.Codegen.Relocatable
	j.Codegen.CallsStubsAsNVCC = p.AsNVCC || j.Codegen.Relocatable

	if p.Host.Debug.Wanted {
		addDebugInfo(&j)
	}
	if l.Freestanding {
		j.Codegen.NoBuiltins = true
	}
	j.Build.Target = host
	j.Build.Product = min(p.requestedProduct(), toolchain.Object)
	p.complete(&j, l, p.Host)
	return &j, nil
}

// connectSides has each GPU agree with those before it, and the host with all. Steps start in that order,
// so none waits for one that has not started.
func connectSides(gpus []*Step, host *compile.Job) {
	host.Frontend.BothSides = len(gpus) > 0
	for _, step := range gpus {
		step.Frontend.BothSides = true
		step.Side = compile.NewSide(step.Chip)
		step.Earlier = slices.Clone(host.Earlier)
		host.Earlier = append(host.Earlier, step.Side)
	}
}

// containerFor returns that for the code of every GPU, which the language's runtime must be able to load.
func (p *Plan) containerFor(gpus []*Step, offload lang.Offload) (*Output, error) {
	out := &Output{Packing: InFatBinary, Steps: slices.Clone(gpus)}
	runtime := "CUDA"
	if offload == lang.HIP {
		out.Packing = Bundled
		runtime = "HIP"
	}
	if offload == lang.HIP && p.Job.Codegen.Relocatable {
		out.Packing = InSections
	}
	for _, step := range gpus {
		if step.Build.Target.Arch != vendorOf(offload) {
			return nil, fmt.Errorf("the runtime of %s cannot drive %s; pass --cuda-device-only, or use 'gocc run'",
				runtime, step.Chip)
		}
		if offload == lang.CUDA && !p.NoEmbeddedPTX {
			step.KeepsPTX = true
		}
		step.Build.TakesLibraries = out.Packing == InSections
	}
	return out, nil
}
