package build

// This file takes PTX to the CPU: the inputs that are modules, and those that stand in for a source's device code.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/backend/ptx"
	"gocc/internal/build/compile"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// ptxPlan is what planning finds out about such files.
type ptxPlan struct {
	inputs   []ptxFile
	standIns []ptxFile
	target   *target.Target
}

type ptxFile struct {
	path, text string
	chip       string // empty if the header is wrong, which reading the file will report
	level      int    // its compute capability
}

// oldestChip runs the PTX of those before it too.
const oldestChip, oldestLevel = "sm_50", 50

func openPTX(paths []string) (files []ptxFile, err error) {
	for _, path := range paths {
		data, err := readBinary(path)
		if err != nil {
			return nil, err
		}
		files = append(files, newPTXFile(path, string(data)))
	}
	return files, nil
}

func newPTXFile(path, text string) ptxFile {
	file := ptxFile{path: path, text: text}
	file.chip, _ = ptx.ChipOf(text)
	file.level, _ = target.ComputeCapability(file.chip)
	if file.level < oldestLevel {
		file.chip = oldestChip
	}
	return file
}

// settlePTX takes the PTX among the inputs of a program for the CPU. Unless a GPU is named, the newest that any of it
// is for is imitated.
func (p *Plan) settlePTX() (err error) {
	if !p.CPU.On && p.CPU.StandIns != nil {
		return errors.New("--use-ptx needs 'gocc run' or --cpu")
	}
	if !p.CPU.On {
		return nil
	}
	for _, path := range p.DeviceCode {
		if deviceFileOf(path) != PTX {
			return fmt.Errorf("'%s' is code for a real GPU, which cannot run on the CPU", path)
		}
		if !p.Links() && p.Action != LinkDevice && p.Action != CheckSyntax {
			return fmt.Errorf("'%s' is PTX, which goes to the CPU only in a command that links", path)
		}
	}
	if p.ptx.inputs, err = openPTX(p.DeviceCode); err != nil {
		return err
	}
	if p.ptx.standIns, err = openPTX(p.CPU.StandIns); err != nil {
		return err
	}
	files := slices.Concat(p.ptx.inputs, p.ptx.standIns)
	if files == nil {
		return nil
	}
	newest := slices.MaxFunc(files, func(a, b ptxFile) int { return a.level - b.level })
	if p.GPUs == nil {
		p.GPUs = []GPU{MachineCodeFor(newest.chip)}
	}
	chip := closestToDefault(p.GPUs)[0].Chip
	if level, isNVIDIA := target.ComputeCapability(chip); !isNVIDIA || level < newest.level {
		return fmt.Errorf("'%s' is PTX for %s, which %s cannot run", newest.path, newest.chip, chip)
	}
	if p.ptx.target, err = p.targetFor(lang.Options{Offload: lang.CUDA}, chip); err != nil {
		return err
	}
	return p.imitate(cpu.GPUOf(p.ptx.target))
}

// assignStandIns gives the PTX of --use-ptx to the sources that have device code, in their order.
func (p *Plan) assignStandIns() error {
	if p.ptx.standIns == nil {
		return nil
	}
	devices := slices.DeleteFunc(p.steps(), func(s *Step) bool { return s.Build.Target.IsHost() })
	if len(devices) != len(p.ptx.standIns) {
		return errors.New("--use-ptx must be given once for each source that has device code")
	}
	for i, step := range devices {
		step.standIn = &p.ptx.standIns[i]
	}
	return nil
}

// readPTX returns a unit without a key, or else the errors.
func (p *Plan) readPTX(file ptxFile) (cpu.Unit, []diag.Message) {
	module, errs := ptx.ReadModule(file.path, file.text, p.ptx.target)
	if errs != nil {
		if limit := p.Job.Policy.ErrorLimit; limit > 0 {
			errs = errs[:min(len(errs), limit)]
		}
		return cpu.Unit{}, file.messagesOf(errs)
	}
	unit := cpu.Unit{GPU: cpu.GPUOf(p.ptx.target), Module: module.IR}
	for _, k := range module.Kernels {
		kernel := cpu.Kernel{
			Name: k.Func.Name, Symbol: k.Func.Name, MaxThreads: k.Func.Launch.MaxThreads,
			RequiredBlock: k.RequiredBlock, MaxCluster: k.Func.Launch.MaxClusterBlocks, NeedsCluster: k.NeedsCluster,
		}
		for _, param := range k.Params {
			kernel.Params = append(kernel.Params, cpu.Param(param))
		}
		unit.Kernels = append(unit.Kernels, kernel)
	}
	return unit, nil
}

func (file ptxFile) messagesOf(errs []*ptx.Error) (messages []diag.Message) {
	lines := strings.Split(file.text, "\n")
	for _, err := range errs {
		line := strings.TrimRight(lines[err.Line-1], "\r\x00")
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		m := diag.Message{Severity: diag.Error, Text: err.What(), SourceLine: line}
		m.File = file.path
		m.Line = err.Line
		m.Column = 1 + indent
		messages = append(messages, m)
	}
	return messages
}

// readModules reads the inputs that are PTX, and reports whether they are sound. They share their visible symbols.
func (s *Session) readModules() bool {
	var modules []*ir.Module
	for i, file := range s.ptx.inputs {
		unit, messages := s.readPTX(file)
		s.Reporter.Compiled(&compile.Result{Messages: messages}, "")
		unit.Key = cpu.ModuleKey(i)
		unit.Relocatable = true
		s.cpu.objects = append(s.cpu.objects, unit)
		modules = append(modules, unit.Module)
	}
	if s.Reporter.Failed() {
		return false
	}
	ptx.WidenCommon(modules)
	return true
}

// replaceDeviceCode puts a step's PTX in the place of what it has compiled.
func (p *Plan) replaceDeviceCode(step *Step, result *compile.Result) {
	unit, messages := p.readPTX(*step.standIn)
	result.Messages = append(result.Messages, messages...)
	result.Module = unit.Module
	// The source knows what a message should call each kernel.
	for _, fromSource := range result.Kernels {
		i := slices.IndexFunc(unit.Kernels, func(k cpu.Kernel) bool { return k.Symbol == fromSource.Symbol })
		if i >= 0 {
			unit.Kernels[i].Name = fromSource.Name
		}
	}
	step.standInKernels = unit.Kernels
}
