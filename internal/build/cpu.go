package build

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"gocc/codegen"
	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// CPUOptions are those of a program whose kernels run on the CPU.
type CPUOptions struct {
	On     bool
	Checks bool // the program stops at a bad access, a divergent barrier or a race
	Runs   bool // the program is started, and written only if the request names a file
	// Library is the shared runtime of a toolkit. With it an object holds its kernels as machine code, and any
	// linker will do. Without it an object holds IR, and gocc links the runtime into the program.
	Library string
	// StandIns are files of PTX, one for each source with device code, whose place they take.
	StandIns []string
	// Compiler is the path of this gocc, which a program runs when it loads PTX. Without one it looks on PATH.
	Compiler string
}

func (p *Plan) linksOwnRuntime() bool { return p.CPU.On && p.CPU.Library == "" && p.Links() }

// cpuPlan is what planning finds out about such a program.
type cpuPlan struct {
	gpu             cpu.GPU
	sources         int64      // how many have a device side
	objects         []cpu.Unit // the device code in the linker's inputs, and the modules of PTX
	linked          [][]byte   // the objects and archives among those inputs
	undefined       []string   // the symbols that they need
	vendorLibraries []vendorLibrary
	packsPTX        bool     // a fat binary gets nothing else
	unlinked        []string // the linker's words that name a library which the program does without
}

// cpuLevel is how far kernels are optimized for the CPU unless a flag says.
const cpuLevel = "2"

const runtimeName = "<runtime>"

const canRunKernels = runtime.GOOS == "linux" && runtime.GOARCH == "amd64"

var errWrongMachine = errors.New("kernels run on the CPU only on x86-64 Linux")

// settleCPU chooses the one GPU of the program.
func (p *Plan) settleCPU() error {
	switch {
	case !p.CPU.On && p.CPU.Checks:
		return errors.New("--check needs 'gocc run' or --cpu")
	case !p.CPU.On:
		return nil
	case (p.Sides != BothSides || !p.compilesHost(lang.Options{})) && !p.makesModules():
		return errors.New("--cpu needs both the host's side and the device's")
	case p.LLVM == target.LLVM14:
		return errors.New("kernels run on the CPU only with LLVM 18 or later")
	case (p.Links() || p.makesModules()) && !canRunKernels:
		return errWrongMachine
	}
	if p.CPU.Library != "" {
		p.GPUs = closestToDefault(p.GPUs)
	}
	for i, g := range p.GPUs {
		if first := p.GPUs[0].Chip; g.Chip != first {
			return fmt.Errorf("a program imitates one GPU on the CPU, but both %s and %s are named", first, g.Chip)
		}
		p.GPUs[i].Machine = g.Chip
	}
	if err := p.readLinkedFiles(); err != nil {
		return err
	}
	if p.GPUs == nil && target.ArchOfChip(p.Chip) == 0 {
		p.GPUs = []GPU{MachineCodeFor(p.defaultImitatedChip())}
	}
	return nil
}

func (p *Plan) defaultImitatedChip() string {
	switch {
	case p.cpu.gpu.Chip != "": // an object has named it
		return p.cpu.gpu.Chip
	case p.hasHIPInput():
		return cpu.DefaultAMD.Chip
	}
	return cpu.DefaultNVIDIA.Chip
}

// unpackObjects takes the device code out of an object or an archive.
func (p *Plan) unpackObjects(path string) error {
	data, err := readBinary(path)
	if err != nil {
		return err
	}
	p.cpu.linked = append(p.cpu.linked, data)
	p.cpu.undefined = append(p.cpu.undefined, toolchain.Undefined(data)...)
	units, err := cpu.Unpack(data, Version)
	if err == nil && units == nil && bytes.Contains(data, []byte("RegisterFatBinary\x00")) {
		err = errors.New("its device code is for a real GPU, or for a toolkit; compile it with --cpu")
	}
	for _, u := range units {
		err = cmp.Or(err, p.imitate(u.GPU))
		p.cpu.objects = append(p.cpu.objects, u)
	}
	if err != nil {
		return fmt.Errorf("cannot link '%s': %w", path, err)
	}
	return nil
}

// imitate notes the GPU of one unit, which must be that of all.
func (p *Plan) imitate(g cpu.GPU) error {
	if old := p.cpu.gpu; old.Chip != "" && old != g {
		return fmt.Errorf("some device code is for %s with warps of %d, and some for %s with warps of %d",
			old.Chip, old.WarpSize, g.Chip, g.WarpSize)
	}
	p.cpu.gpu = g
	return nil
}

// endAsIR prepares a device's step for the passes that move it to the CPU.
func endAsIR(device *Step) {
	device.Goal = compile.Module
	device.Build.Product = toolchain.IR
	device.Build.Closed = !device.Codegen.Relocatable
	device.ListKernels = true
	device.Codegen.LineTables = true
	device.Codegen.InSourceOrder = true
	device.Codegen.PackVariadics = true
}

// adaptToCPU makes a task's device side end as IR. Its host side holds that, or if this command links only names it.
func (p *Plan) adaptToCPU(t *Task) error {
	device := t.Steps[0]
	endAsIR(device)
	if p.linksOwnRuntime() {
		t.Host.Codegen.Image = imageForCPU(cpu.Image(p.cpu.sources))
		p.cpu.sources++
	} else {
		t.Host.Embeds = &Output{Packing: ForCPU, Steps: []*Step{device}}
	}
	return p.imitate(cpu.GPUOf(device.Build.Target))
}

func imageForCPU(code []byte) *codegen.Image {
	return &codegen.Image{Code: code, Companion: cpu.UnitSymbol(code)}
}

// packForCPU returns what the host embeds for a device's step: its IR, unless the object gets its machine code.
func (p *Plan) packForCPU(device *Step) ([]byte, error) {
	setting := device.Frontend.Defines + p.Host.Job.Frontend.Defines
	device.unit = unitOf(device).WithOwnKey(setting)
	if p.movesEachUnit() {
		return cpu.Image(device.unit.Key), nil
	}
	return cpu.Pack(device.unit, Version)
}

func unitOf(device *Step) cpu.Unit {
	unit := cpu.Unit{
		GPU:         cpu.GPUOf(device.Build.Target),
		Relocatable: device.Codegen.Relocatable,
		Module:      device.Result.Module,
	}
	if device.standIn != nil {
		unit.Kernels = device.standInKernels
		return unit
	}
	for _, k := range device.Result.Kernels {
		kernel := cpu.Kernel{Name: k.Name, Symbol: k.Symbol, MaxThreads: int64(k.Bounds.MaxThreads)}
		for _, param := range k.Params {
			kernel.Params = append(kernel.Params, cpu.Param{Size: param.Size, Align: param.Align})
		}
		unit.Kernels = append(unit.Kernels, kernel)
	}
	return unit
}

// runtimeTask is for a program that has the runtime linked in.
func (p *Plan) runtimeTask() (*Task, error) {
	if p.cpu.gpu.Chip == "" {
		// The program has no device code.
		chip := cpu.DefaultNVIDIA.Chip
		if len(p.GPUs) > 0 {
			chip = p.GPUs[0].Chip
		}
		t, err := p.targetFor(lang.Options{Offload: lang.CUDA}, chip)
		if err != nil {
			return nil, err
		}
		p.cpu.gpu = cpu.GPUOf(t)
	}
	config := p.cpuConfig()
	config.IsLean = config.MayBeLean()
	job, err := p.runtimeJob(config)
	if err != nil {
		return nil, err
	}
	return &Task{Input: runtimeName, Steps: []*Step{newStep(job, "")}}, nil
}

// runtimeJob compiles the runtime to IR. Neither the user's flags nor the machine's headers reach it.
func (p *Plan) runtimeJob(config cpu.Config) (*compile.Job, error) {
	host := DefaultOptions()
	host.LLVM = p.LLVM
	host.Contraction = ContractNowhere
	host.Job.Build.Level = "2"
	host.Job.Codegen.Aliasing = codegen.NoStrictAliasing
	host.Job.Frontend.Lang.Exceptions = lang.NoExceptions
	host.Job.Policy.NoWarnings = true
	own := Plan{Request: Request{Action: EmitAssembly, EmitLLVM: true, Hermetic: true, Options: host, Host: &host}}
	own.Job.Frontend.Files = p.Job.Frontend.Files
	own.Job.Trace = p.Job.Trace
	job, err := own.hostJobFor(host.Job.Frontend.Lang, nil)
	if err != nil {
		return nil, err
	}
	job.Goal = compile.Module
	job.Frontend.OnDemand = config.Part != cpu.SharedLibrary
	job.Name = runtimeName
	job.Text = cpu.RuntimeSource(config)
	return job, nil
}

func (p *Plan) cpuConfig() cpu.Config { return cpu.Config{GPU: p.cpu.gpu, Check: p.CPU.Checks} }
