package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"gocc/internal/backend/cpu"
	"gocc/internal/backend/llvm"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
	"gocc/internal/toolkit"
)

// In a toolkit the system's linker makes the program, so kernels become machine code before that: when their file is
// compiled, or if they are relocatable when the device's code is linked. They all use one shared runtime.

// closestToDefault returns the one of several GPUs whose code the default chip would load, or else the oldest.
func closestToDefault(gpus []GPU) []GPU {
	if len(gpus) == 0 {
		return nil
	}
	distance := func(g GPU) int {
		const beyondAllOlder = 1000
		level, isNVIDIA := target.ComputeCapability(g.Chip)
		switch {
		case g.Chip == cpu.DefaultAMD.Chip:
			return 0
		case !isNVIDIA || level > cpu.DefaultNVIDIA.SM:
			return beyondAllOlder + level
		}
		return cpu.DefaultNVIDIA.SM - level
	}
	return []GPU{slices.MinFunc(gpus, func(a, b GPU) int { return cmp.Compare(distance(a), distance(b)) })}
}

func (p *Plan) movesEachUnit() bool {
	return p.CPU.Library != "" && !p.Job.Codegen.Relocatable && p.requestedProduct() == toolchain.Loadable
}

// holdsKernels reports whether a step makes the host's object, which must get the machine code of its kernels.
func (p *Plan) holdsKernels(step *Step) bool {
	return p.movesEachUnit() && step.Embeds != nil && !p.DryRun
}

// addKernels joins them to that object, if it registers any.
func (s *Session) addKernels(ctx context.Context, tools *toolchain.Runner, host *Step, result *compile.Result) error {
	unit := host.Embeds.Steps[0].unit
	if !slices.Contains(toolchain.Undefined(result.Output), cpu.UnitSymbol(cpu.Image(unit.Key))) {
		return nil
	}
	kernels, messages, err := s.kernelsObject(ctx, tools, unit.GPU, []cpu.Unit{unit})
	result.Messages = append(result.Messages, messages...)
	if kernels == nil {
		return err
	}
	link := toolchain.Link{Driver: s.Linker.Driver}
	link.AddWords("-r", "-nostdlib")
	link.AddObject("host.o", result.Output)
	link.AddObject("kernels.o", kernels)
	result.Output, err = tools.Link(ctx, link)
	return err
}

// refuseCodeForCPU is for a link for a GPU, where the host's linker would only miss a symbol.
func refuseCodeForCPU(inputs []deviceInput) error {
	for _, in := range inputs {
		if cpu.HoldsUnits(in.data) {
			return fmt.Errorf("cannot link '%s': its device code is for the CPU; rebuild it, or pass --cpu", in.Word)
		}
	}
	return nil
}

// linkDeviceForCPU returns an object with the kernels of all units that have not been linked before.
// If there are none it returns nil, unless an object is needed all the same.
func (s *Session) linkDeviceForCPU(ctx context.Context, inputs []deviceInput, isNeeded bool) ([]byte, error) {
	units := s.cpu.objects
	for _, in := range inputs {
		data, err := in.contents()
		if err != nil {
			return nil, err
		}
		found, err := cpu.Unpack(data, Version)
		if err == nil && in.hasCUDAUnits() {
			err = errors.New("its device code is for a real GPU; rebuild it with this toolkit")
		}
		if err != nil {
			return nil, fmt.Errorf("cannot link '%s': %w", in.Word, err)
		}
		for _, u := range found {
			if !anyDefines(inputs, cpu.UnitSymbol(cpu.Image(u.Key))) {
				units = append(units, u)
			}
		}
	}
	if s.DryRun || units == nil && !isNeeded {
		return nil, nil
	}
	for _, u := range units {
		if err := s.imitate(u.GPU); err != nil {
			return nil, err
		}
	}
	tools := s.runnerFor("gocc-kernels")
	defer tools.Close()
	object, messages, err := s.kernelsObject(ctx, tools, cmp.Or(s.cpu.gpu, cpu.DefaultNVIDIA), units)
	s.Reporter.Compiled(&compile.Result{Messages: messages}, "the CPU")
	s.Reporter.Print(tools.Log.String())
	return object, err
}

// kernelsObject returns the machine code of some units, or else the messages or the error that say why there is none.
func (s *Session) kernelsObject(ctx context.Context, tools *toolchain.Runner, gpu cpu.GPU, units []cpu.Unit) (
	[]byte, []diag.Message, error,
) {
	config := cpu.Config{GPU: gpu, Check: s.CPU.Checks, Part: cpu.OnlyKernels}
	moved, problems, err := s.move(ctx, config, units)
	if err != nil || problems != nil {
		return nil, s.messagesOf(problems), err
	}
	m := s.runtimeModules(moved)[0]
	object, err := tools.Run(ctx, m.build, toolchain.Module{Text: llvm.Write(m.ir, m.options)})
	return object, nil, err
}

// move compiles the runtime, and moves units to the CPU with it.
func (p *Plan) move(ctx context.Context, config cpu.Config, units []cpu.Unit) (cpu.Output, []cpu.Problem, error) {
	in := cpu.Input{Config: config, Units: units}
	if err := p.compileRuntime(ctx, &in); err != nil {
		return cpu.Output{}, nil, err
	}
	moved, problems := cpu.Move(in)
	return moved, problems, nil
}

// compileRuntime gives an input the runtime that its configuration asks for.
func (p *Plan) compileRuntime(ctx context.Context, in *cpu.Input) error {
	job, err := p.runtimeJob(in.Config)
	if err != nil {
		return err
	}
	runtime, err := job.Run(ctx, nil) // it needs no tools
	if err != nil {
		return err
	}
	if runtime.Failed() {
		return fmt.Errorf("internal error in the runtime:\n%s", diag.Style{}.Format(runtime.Messages))
	}
	in.Runtime = runtime.Module
	in.Spare = runtime.Spare
	return nil
}

// NewRuntimePlan returns one for BuildCPULibrary, which takes only the tools and the GPU from a request.
func NewRuntimePlan(request *Request) *Plan {
	p := &Plan{Request: *NewRequest(), tools: &toolchain.Finder{Paths: request.Tools}}
	p.LLVM = request.ChosenLLVM(p.tools, false)
	p.Linker.Driver = request.Linker.Driver
	p.Chip = target.NewHost(p.LLVM, nil).Chip // a toolkit may be shared by several machines
	p.GPUs = closestToDefault(request.GPUs)
	p.Job.Frontend.Files = pp.Disk{}
	return p
}

// BuildCPULibrary returns the shared runtime. Programs name it by its path, so they start in any environment.
// It runs the compiler to translate PTX.
func (s *Session) BuildCPULibrary(ctx context.Context, path, compiler string) ([]byte, error) {
	config := cpu.Config{GPU: cpu.DefaultNVIDIA, Part: cpu.SharedLibrary, HasDriver: true, Compiler: compiler}
	if s.GPUs != nil {
		t, err := s.targetFor(lang.Options{Offload: lang.CUDA}, s.GPUs[0].Chip)
		if err != nil {
			return nil, err
		}
		config.GPU = cpu.GPUOf(t)
	}
	moved, _, err := s.move(ctx, config, nil) // no unit, no problem
	if err != nil {
		return nil, err
	}
	objects, err := s.assemble(ctx, s.runtimeModules(moved))
	if err != nil {
		return nil, err
	}
	link := toolchain.Link{Driver: s.Linker.Driver}
	link.AddObject("hot.o", objects[0])
	link.AddObject("cold.o", objects[1])
	link.AddObject("versions.ld", toolkit.VersionScript())
	// Its workers never end, so it must stay loaded.
	link.AddWords("-shared", "-pthread", "-lm", "-Wl,-z,nodelete", "-Wl,--no-undefined", "-Xlinker", "-soname="+path)
	// It looks for its own name libcuda.so.1, before any real driver.
	link.AddWords("-Wl,--disable-new-dtags,-rpath,$ORIGIN")
	return s.runLinker(ctx, link)
}
