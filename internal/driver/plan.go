package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// task is all that is made from one input.
type task struct {
	input   string
	parts   []*part
	host    *part // the last of the parts, or nil
	outputs []*output
}

// part is the compilation for one GPU, or for the host.
type part struct {
	*compile.Job
	chip     string           // that the code is for, with its settings
	stem     string           // the start of the names of its files
	embeds   *output          // for the host, the code of its GPUs
	keepsPTX bool             // beside its cubin
	later    *toolchain.Build // for a host whose IR is needed first, how that becomes an object

	done   chan struct{}
	ptx    []byte
	result *compile.Result
	log    string
	err    error
}

// packing is how the parts of an output are put together.
type packing uint8

const (
	alone packing = iota
	concatenated
	bundled
	fatBinary
	forCPU
)

// output is a file to be written.
type output struct {
	path    string
	packing packing
	parts   []*part
}

// plan reads the inputs, and decides what is made of each.
func (o *options) plan(stdin io.Reader) (tasks []*task, err error) {
	if err := o.settle(); err != nil {
		return nil, err
	}
	if !o.hasInputs() {
		return nil, errors.New("no input files")
	}
	if err := o.settleCPU(); err != nil {
		return nil, err
	}
	if o.job.Frontend.Clock, err = clock(); err != nil {
		return nil, err
	}
	o.job.Frontend.Files = &o.headers
	o.job.Trace = os.Getenv("GOCC_TRACE") != ""
	if code := &o.job.Codegen; code.LineTables && code.Directory == "" {
		code.Directory, _ = os.Getwd() // the lines are of use without it
	}
	var errs []error
	for _, in := range o.inputs {
		name, text, err := read(in.path, stdin)
		if err != nil {
			errs = append(errs, withNearestCommand(err, in.path))
			continue
		}
		t, err := o.taskFor(in, name, text)
		tasks, errs = append(tasks, t), append(errs, err)
	}
	if o.cpu.isOn && o.links() {
		t, err := o.runtimeTask()
		tasks, errs = append(tasks, t), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return tasks, o.checkOutputs(tasks)
}

func withNearestCommand(err error, word string) error {
	var names []string
	for _, command := range subcommands() {
		names = append(names, command.name)
	}
	if near := nearest(word, slices.Values(names)); near != "" {
		return fmt.Errorf("%w; did you mean 'gocc %s ...'?", err, near)
	}
	return err
}

// clock returns the source of __DATE__ and __TIME__ for a reproducible build, or nil.
func clock() (func() string, error) {
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return nil, nil
	}
	seconds, err := strconv.ParseUint(epoch, 10, 37)
	if err != nil {
		return nil, fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds, not '%s'", epoch)
	}
	return func() string { return time.Unix(int64(seconds), 0).UTC().Format(time.ANSIC) }, nil
}

func (o *options) taskFor(in input, name, text string) (*task, error) {
	l, err := o.languageOf(in)
	if err != nil {
		return nil, err
	}
	gpus, err := o.gpusFor(l)
	if err != nil {
		return nil, err
	}
	t, hasHost := &task{input: in.path}, o.compilesHost(l)
	for _, g := range gpus {
		job, err := o.jobFor(l, g)
		if err != nil {
			return nil, err
		}
		job.Name, job.Text = name, text
		if l.Offload == lang.HIP && in.language == "" && filepath.Ext(in.path) == ".cu" {
			job.Frontend.Defines += "#define __gocc_cuda_source\n"
		}
		p := &part{Job: job, chip: cmp.Or(g.machine, g.chip), stem: stem(in.path), done: make(chan struct{})}
		if o.namesGPU(p) && (o.vendor == "" || o.vendor == "--genco" || len(gpus) > 1) {
			p.stem += "-" + offloadName(p) + "-" + p.chip
		}
		if t.parts = append(t.parts, p); o.writesOutput() && !hasHost {
			o.addToOutput(t, p)
		}
	}
	if hasHost {
		return t, o.addHost(t, in, name, text)
	}
	if o.bundle == yes && len(t.outputs) > 0 && t.outputs[0].packing == alone {
		return nil, errors.New("--gpu-bundle-output bundles only AMD code objects")
	}
	return t, nil
}

func (o *options) writesOutput() bool {
	return o.action != checkSyntax && o.action != listDependencies && !o.discardsOutput
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (o *options) namesGPU(p *part) bool {
	return p.Build.Target.Hosted && !p.Build.Target.IsHost() && o.mode != inCC1
}

func offloadName(p *part) string {
	return map[lang.Offload]string{lang.CUDA: "cuda-", lang.HIP: "hip-"}[p.Frontend.Lang.Offload] + p.Build.Target.Arch.Triple()
}

// addToOutput follows Clang's and nvcc's names for a file that -o does not name.
func (o *options) addToOutput(t *task, p *part) {
	isCodeObject := p.Build.Target.Arch == target.AMDGCN && p.Build.Product == toolchain.Loadable
	out := &output{path: p.stem + [...]string{".ll", ".bc", ".s", ".o", ".o"}[p.Build.Product]}
	switch {
	case o.action == preprocess:
		out.packing = concatenated
	case o.vendor == "-fatbin":
		out.path, out.packing = stem(t.input)+".fatbin", fatBinary
	case o.vendor == "-ptx" || o.vendor == "-cubin":
		out.path = p.stem + "." + o.vendor[1:]
	case isCodeObject && o.namesGPU(p) && o.bundle.or(true):
		out.path, out.packing = filepath.Base(t.input)+"-"+offloadName(p)+".hipfb", bundled
	case !p.Build.Target.Hosted && p.Build.Product == toolchain.Loadable:
		out.path = "a.out"
	case isCodeObject:
		out.path = p.stem + ".out"
	}
	isText := o.action == emitAssembly && o.vendor != "-fatbin"
	if out.path = filepath.Join(o.outputFolder, out.path); o.action == preprocess || t.input == "-" && isText {
		out.path = "-"
	}
	out.path = cmp.Or(o.output, out.path)
	if i := slices.IndexFunc(t.outputs, func(old *output) bool { return old.packing == out.packing }); i >= 0 && out.packing != alone {
		out = t.outputs[i]
	} else {
		t.outputs = append(t.outputs, out)
	}
	out.parts = append(out.parts, p)
}

// checkOutputs refuses, before any work is done, to write twice to one file.
func (o *options) checkOutputs(tasks []*task) error {
	taken := map[string]bool{}
	for _, t := range tasks {
		for _, out := range t.outputs {
			switch {
			case taken[out.path] && o.output != "":
				return errors.New("cannot specify -o when generating multiple output files")
			case taken[out.path] && out.path == "a.out":
				return errors.New("gocc does not link the code of several files for a GPU; pass -c")
			case taken[out.path] && out.path != "-":
				return fmt.Errorf("two outputs would be called '%s'; compile their inputs separately", out.path)
			}
			taken[out.path] = true
		}
	}
	return nil
}
