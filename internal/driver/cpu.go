package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// cpuOptions are those of a program whose kernels run on the CPU.
type cpuOptions struct {
	isOn, checks bool
	runs         bool // the program is started, and written only if -o says so

	// What planning finds:
	gpu             cpu.GPU
	sources         int64      // how many have a device side
	objects         []cpu.Unit // the device code in the linker's inputs
	linked          [][]byte   // the objects and archives among those inputs
	undefined       []string   // the symbols that they need
	vendorLibraries []vendorLibrary
	unlinked        []string // the linker's words that name a library which the program does without
}

// The chips that are imitated unless one is named. Clang's defaults lack much that programs use, such as arithmetic on halves.
const cpuNVIDIAChip, cpuAMDChip = "sm_80", "gfx90a"

// cpuLevel is how far kernels are optimized for the CPU unless a flag says.
const cpuLevel = "2"

const runtimeName = "<runtime>"

func cpuFlags() []flag {
	return []flag{
		{"--cpu", bare, inDriver, "link gocc's own runtime, which runs the kernels on the CPU; 'gocc run' implies it",
			does(func(o *options) { o.cpu.isOn = true })},
		{"--check", bare, inDriver, "stop at a kernel's bad access, divergent barrier or race on shared memory",
			does(func(o *options) { o.cpu.checks = true })},
	}
}

// runProgram is the command gocc run. Unless something fails, the program takes this process over.
func runProgram(args []string, stdout, stderr io.Writer) int {
	var programArgs []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, programArgs = args[:i], args[i+1:]
	}
	var program []byte
	var name string
	status := runCommand(args, inDriver, Streams{In: os.Stdin, Out: stdout, Err: stderr}, func(s *session) (err error) {
		if !s.links() || slices.ContainsFunc(s.link.words, func(w linkWord) bool { return w.text == "-shared" }) {
			return errors.New("'gocc run' builds a whole program, so it takes no flag that asks for another output")
		}
		s.cpu.isOn, s.cpu.runs, name = true, true, s.programName()
		program, err = s.buildForCPU()
		return err
	})
	if status != 0 || program == nil {
		return status
	}
	err := execute(program, append([]string{name}, programArgs...))
	_, _ = fmt.Fprintf(stderr, "gocc: error: cannot start the program: %v; 'gocc --cpu -o FILE' writes it instead\n", err) // there is nowhere else to say it
	return 1
}

// programName returns what a program that is run gets as argv[0].
func (o *options) programName() string {
	if o.output != "" || len(o.inputs) == 0 || o.inputs[0].path == "-" {
		return cmp.Or(o.output, "a.out")
	}
	return strings.TrimSuffix(o.inputs[0].path, filepath.Ext(o.inputs[0].path))
}

// settleCPU chooses the one GPU of the program.
func (o *options) settleCPU() error {
	switch {
	case !o.cpu.isOn && o.cpu.checks:
		return errors.New("--check needs 'gocc run' or --cpu")
	case !o.cpu.isOn:
		return nil
	case o.deviceOnly || o.hostOnly || !o.compilesHost(lang.Options{}):
		return errors.New("--cpu needs both the host's side and the device's")
	case o.llvm != target.LLVM22:
		return fmt.Errorf("kernels run on the CPU only with LLVM %d", target.LLVM22)
	case o.links() && (runtime.GOOS != "linux" || runtime.GOARCH != "amd64"):
		return errors.New("kernels run on the CPU only on x86-64 Linux")
	}
	for i, g := range o.gpus {
		if o.gpus[i].machine = g.chip; g.chip != o.gpus[0].chip {
			return fmt.Errorf("a program imitates one GPU on the CPU, but both %s and %s are named", o.gpus[0].chip, g.chip)
		}
	}
	if err := o.readLinkedFiles(); err != nil || o.gpus != nil {
		return err
	}
	chip := cpuNVIDIAChip
	if o.cpu.gpu.Chip != "" {
		chip = o.cpu.gpu.Chip
	} else if slices.ContainsFunc(o.inputs, func(in input) bool { l, _ := o.languageOf(in); return l.Offload == lang.HIP }) {
		chip = cpuAMDChip
	}
	if target.ArchOfChip(o.targetChip) == 0 {
		o.gpus = []gpu{{chip, chip}}
	}
	return nil
}

// unpackObjects takes the device code out of an object or an archive.
func (o *options) unpackObjects(path string) error {
	data, err := readBinary(path)
	if err != nil {
		return err
	}
	o.cpu.linked = append(o.cpu.linked, data)
	o.cpu.undefined = append(o.cpu.undefined, toolchain.Undefined(data)...)
	units, err := cpu.Unpack(data)
	for _, u := range units {
		err = cmp.Or(err, o.imitate(u.GPU))
		o.cpu.objects = append(o.cpu.objects, u)
	}
	if err != nil {
		return fmt.Errorf("cannot link '%s': %w", path, err)
	}
	return nil
}

// imitate notes the GPU of one unit, which must be that of all.
func (o *options) imitate(g cpu.GPU) error {
	if old := o.cpu.gpu; old.Chip != "" && old != g {
		return fmt.Errorf("some device code is for %s with warps of %d, and some for %s with warps of %d", old.Chip, old.WarpSize, g.Chip, g.WarpSize)
	}
	o.cpu.gpu = g
	return nil
}

// adaptToCPU makes a task's device side end as IR, which its host side either holds or, if this command links, only names.
func (o *options) adaptToCPU(t *task) error {
	device := t.parts[0]
	device.Build.Product, device.Build.NoPasses, device.Build.Closed = toolchain.IR, true, !device.Codegen.Relocatable
	device.ListKernels = true
	device.Codegen.LineTables = true
	device.Codegen.InSourceOrder = true
	device.Codegen.PackVariadics = true
	if o.links() {
		t.host.Codegen.Image, o.cpu.sources = cpu.Image(o.cpu.sources), o.cpu.sources+1
	} else {
		t.host.embeds = &output{packing: forCPU, parts: []*part{device}}
	}
	return o.imitate(cpu.GPUOf(device.Build.Target))
}

func unitOf(device *part) cpu.Unit {
	return cpu.Unit{
		GPU: cpu.GPUOf(device.Build.Target), Relocatable: device.Codegen.Relocatable,
		IR: string(device.result.Output), Kernels: cpu.Kernels(device.result.Kernels),
	}
}

// runtimeTask compiles the runtime to IR. Neither the user's flags nor the machine's headers reach it.
func (o *options) runtimeTask() (*task, error) {
	if o.cpu.gpu.Chip == "" {
		t, err := o.targetFor(lang.Options{Offload: lang.CUDA}, cmp.Or(append(o.gpus, gpu{})[0].chip, cpuNVIDIAChip))
		if err != nil {
			return nil, err
		}
		o.cpu.gpu = cpu.GPUOf(t)
	}
	own, err := parse(strings.Fields("-S -emit-llvm -O2 -w -nostdlibinc -fno-strict-aliasing -ffp-contract=off"), inDriver)
	if err != nil {
		return nil, err
	}
	own.job.Frontend.Files, own.job.Trace = o.job.Frontend.Files, o.job.Trace
	job, err := own.hostJobFor(own.job.Frontend.Lang, nil)
	if err != nil {
		return nil, err
	}
	job.Name, job.Text, job.Frontend.Search, job.Build.NoPasses = runtimeName, cpu.RuntimeSource(o.cpuConfig()), nil, true
	return &task{input: runtimeName, parts: []*part{{Job: job, done: make(chan struct{})}}}, nil
}

func (o *options) cpuConfig() cpu.Config { return cpu.Config{GPU: o.cpu.gpu, Check: o.cpu.checks} }

// deferTools makes a host's job end as IR, and returns how to go on from there.
func deferTools(job *compile.Job) *toolchain.Build {
	later := job.Build
	job.Build.Product, job.Build.NoPasses = toolchain.IR, true
	return &later
}
