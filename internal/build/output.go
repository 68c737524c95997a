package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"gocc/internal/build/toolchain"
)

// Output is a file to be written, or the code that a host embeds.
type Output struct {
	Path    string // "-" for standard output
	Packing Packing
	Steps   []*Step
}

// Packing is how the products of an output's steps are put together.
type Packing uint8

// The packings.
const (
	Alone        Packing = iota // there is one step
	Concatenated                // text
	Bundled                     // as by clang-offload-bundler
	InFatBinary                 // by NVIDIA's fatbinary
	InSections                  // of the host's object, one for each GPU
	ForCPU                      // as device code that a later link moves to the CPU
	AsModule                    // that a program loads, and runs on the CPU
)

func (p *Plan) writesOutput() bool {
	return p.Action != CheckSyntax && p.Action != ListDependencies && !p.DiscardsOutput
}

// addDeviceOutputs is for a task without a host, whose GPUs' code is written to files.
func (p *Plan) addDeviceOutputs(t *Task) error {
	if !p.writesOutput() || p.Program != "" {
		return nil
	}
	for _, step := range t.Steps {
		p.addToOutput(t, step)
	}
	if p.makesModules() {
		endAsIR(t.Steps[0])
		t.Outputs[0].Packing = AsModule
	}
	if p.Bundle == Yes && t.Outputs[0].Packing == Alone {
		return errors.New("--gpu-bundle-output bundles only AMD code objects")
	}
	return nil
}

// addHostOutput is for a task with a host, which stands for all its sides. Only a dump shows each of them.
func (p *Plan) addHostOutput(t *Task) {
	if !p.writesOutput() || p.Program != "" {
		return
	}
	for _, step := range t.Steps {
		if step == t.Host || p.Action == DumpTree {
			p.addToOutput(t, step)
		}
	}
}

// addToOutput gives a step a file of its own, or a place in its task's container.
func (p *Plan) addToOutput(t *Task, step *Step) {
	name, packing := p.defaultOutput(t, step)
	shared := slices.IndexFunc(t.Outputs, func(out *Output) bool { return out.Packing == packing })
	if packing != Alone && shared >= 0 {
		t.Outputs[shared].Steps = append(t.Outputs[shared].Steps, step)
		return
	}
	out := &Output{Packing: packing, Steps: []*Step{step}}
	isText := p.Action == EmitAssembly && p.DeviceFile != FatBinary
	switch {
	case p.Output != "":
		out.Path = p.Output
	case packing == Concatenated, t.Input == "-" && isText:
		out.Path = "-"
	default:
		out.Path = filepath.Join(p.OutputFolder, name)
	}
	t.Outputs = append(t.Outputs, out)
}

// defaultOutput follows Clang's and nvcc's names for a file that the request does not name.
func (p *Plan) defaultOutput(t *Task, step *Step) (name string, packing Packing) {
	switch {
	case p.Action == Preprocess || p.Action == DumpTree:
		return "", Concatenated
	case p.DeviceFile == FatBinary:
		return Stem(t.Input) + ".fatbin", InFatBinary
	case p.DeviceFile == PTX:
		return step.Stem + ".ptx", Alone
	case p.DeviceFile == Cubin:
		return step.Stem + ".cubin", Alone
	case isAMDCodeObject(step) && p.isOffloaded(step) && p.Bundle.Or(true):
		return filepath.Base(t.Input) + "-" + offloadName(step) + ".hipfb", Bundled
	case !step.Build.Target.Hosted && step.Build.Product == toolchain.Loadable:
		return "a.out", Alone
	case step.PrintsOwnIR():
		return step.Stem + ".ir", Alone
	case isAMDCodeObject(step):
		return step.Stem + ".out", Alone
	}
	return step.Stem + step.Build.Product.Extension(), Alone
}

var errSeveralOutputs = errors.New("cannot specify -o when generating multiple output files")

// checkOutputs refuses, before any work is done, to write twice to one file.
func (p *Plan) checkOutputs() error {
	taken := map[string]bool{}
	for _, t := range p.Tasks {
		for _, out := range t.Outputs {
			switch {
			case !taken[out.Path]:
				taken[out.Path] = true
			case p.Output != "":
				return errSeveralOutputs
			case out.Path == "a.out":
				return errors.New("gocc does not link the code of several files for a GPU; pass -c")
			case out.Path != "-":
				return fmt.Errorf("two outputs would be called '%s'; compile their inputs separately", out.Path)
			}
		}
	}
	return nil
}
