package gocc

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/diag"
	"gocc/internal/core/target"
	"gocc/internal/driver/clang"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/hipcc"
	"gocc/internal/driver/nvcc"
)

var errOneGPU = errors.New("one call compiles for one GPU")

// planFor returns a plan of one step, and the warnings about the flags.
func planFor(source Source, options Options) (*build.Plan, []diag.Message, error) {
	request, err := requestFor(source, options)
	if err != nil {
		return nil, nil, err
	}
	warnings, err := applyFlags(request, options.Flags)
	if err != nil {
		return nil, nil, err
	}
	request.Search.Angled = append(request.Search.Angled, ".") // the root of the file system comes after any -I
	plan, err := build.NewPlan(request)
	if err != nil {
		return nil, nil, err
	}
	if len(plan.Tasks[0].Steps) > 1 {
		return nil, nil, errOneGPU
	}
	return plan, warnings, nil
}

// requestFor takes all that the caller says by type.
func requestFor(source Source, options Options) (*build.Request, error) {
	arch := target.ArchOfChip(options.Arch)
	if arch == 0 {
		return nil, fmt.Errorf("the architecture must be a GPU such as sm_80 or gfx90a, not %q", options.Arch)
	}
	if strings.Contains(options.Arch, ",") { // as --offload-arch would allow
		return nil, errOneGPU
	}
	r := build.NewRequest()
	r.GPUs = []build.GPU{build.MachineCodeFor(options.Arch)}
	r.Sides = build.DeviceOnly
	r.Hermetic = !options.ToolkitHeaders
	r.DiscardsOutput = true // no file is written
	r.Job.ListKernels = true

	switch options.Format {
	case IR, Assembly:
		r.Action = build.EmitAssembly
	case Bitcode, Binary:
		r.Action = build.EmitObject
	default:
		return nil, fmt.Errorf("unknown format %d", options.Format)
	}
	r.EmitLLVM = options.Format == IR || options.Format == Bitcode

	fileSystem := files{source.FS}
	text := source.Text
	if text == "" && source.FS != nil {
		var err error
		text, err = fileSystem.Read(source.Name)
		if err != nil {
			return nil, fmt.Errorf("cannot read %q: %w", source.Name, err)
		}
	}
	r.Inputs = []build.Input{inputFor(source.Name, arch)}
	r.ReadInput = func(name string) (string, string, error) { return name, text, nil }
	r.Job.Frontend.Files = fileSystem
	if options.ToolkitHeaders {
		r.Job.Frontend.Files = filesAndDisk{fileSystem}
	}

	for _, name := range options.Instantiate {
		if err := r.Instantiate(name); err != nil {
			return nil, fmt.Errorf("cannot instantiate %q: %w", name, err)
		}
	}
	return r, nil
}

// inputFor gives a source the language that its name says, or else that of the GPU's vendor.
func inputFor(name string, arch target.Arch) build.Input {
	extension := path.Ext(name)
	if extension != ".cu" && extension != ".hip" {
		extension = ".cu"
		if arch == target.AMDGCN {
			extension = ".hip"
		}
	}
	if name == "" {
		name = "source" + extension
	}
	if extension == ".hip" {
		return build.Input{Path: name, Language: build.HIP}
	}
	return build.Input{Path: name, Language: build.CUDA}
}

// applyFlags reads the one part of the options that is text, and returns the warnings about it.
func applyFlags(request *build.Request, flags []string) ([]diag.Message, error) {
	if len(flags) == 0 {
		return nil, nil
	}
	c := cli.New(request, cli.InLibrary, clang.Dialect, nvcc.Dialect, hipcc.Dialect)
	err := c.Read(flags...)
	if len(request.Inputs) > 1 {
		err = errors.Join(err, fmt.Errorf("'%s' is not a flag", request.Inputs[1].Path))
	}
	if err != nil {
		return nil, err
	}
	if c.Language != "" {
		request.Inputs[0].Language, err = cli.ParseLanguage(c.Language)
		if err != nil {
			return nil, err
		}
	}
	c.WarnOfUnusedLinkWords()
	return c.Warnings(), c.Settle()
}
