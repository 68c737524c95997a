package build

// This file makes the code that a program loads by itself on the CPU: modules, which are shared objects with the
// symbol gocc_module, and fat binaries of PTX.

import (
	"context"
	"errors"
	"os"
	"strings"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// makesModules reports whether the CPU's code takes the place of the code objects that hipModuleLoad would get.
func (p *Plan) makesModules() bool {
	isLoadable := p.Sides == DeviceOnly && p.Action == EmitObject && !p.EmitLLVM && !p.Job.Codegen.Relocatable
	return p.CPU.On && isLoadable && !p.DeviceFile.isNVIDIAs() && (p.DeviceFile == CodeObjects || p.hasHIPInput())
}

// settleFatBinary leaves only PTX in the fat binaries of a toolkit for the CPU, whose driver can load nothing else.
func (p *Plan) settleFatBinary() {
	p.cpu.packsPTX = true
	if p.GPUs == nil {
		p.GPUs = []GPU{{Chip: target.DefaultNVIDIAChip}}
	}
	for i := range p.GPUs {
		p.GPUs[i].Machine = ""
	}
}

// packModule returns nil if something has been reported instead.
func (s *Session) packModule(ctx context.Context, device *Step) ([]byte, error) {
	if s.DryRun {
		return nil, nil
	}
	unit := unitOf(device)
	unit.Key = cpu.ModuleKey(0)
	return s.buildModule(ctx, unit)
}

func (s *Session) buildModule(ctx context.Context, unit cpu.Unit) ([]byte, error) {
	// The variables of the runtime that it has give way to those of whoever loads it.
	config := cpu.Config{GPU: unit.GPU, Check: s.CPU.Checks, Part: cpu.Everything}
	moved, problems, err := s.move(ctx, config, []cpu.Unit{unit})
	if err != nil || problems != nil {
		s.Reporter.Compiled(&compile.Result{Messages: s.messagesOf(problems)}, "the CPU")
		return nil, err
	}
	objects, err := s.assemble(ctx, s.runtimeModules(moved))
	if err != nil {
		return nil, err
	}
	link := toolchain.Link{Driver: s.Linker.Driver}
	link.AddObject("kernels.o", objects[0])
	link.AddObject("runtime.o", objects[1])
	link.AddWords("-shared", "-pthread", "-lm")
	return s.runLinker(ctx, link)
}

// CPUDriver is a libcuda for a process that loads it by itself, and has no gocc command to translate PTX.
type CPUDriver struct {
	Library []byte
	plan    *Plan
}

// NewCPUDriver builds one with the tools that the environment names.
func NewCPUDriver(ctx context.Context) (*CPUDriver, error) {
	if !canRunKernels {
		return nil, errWrongMachine
	}
	d := &CPUDriver{plan: NewRuntimePlan(NewRequest())}
	session := Session{Plan: d.plan, Reporter: &errorCollector{}}
	var err error
	d.Library, err = session.BuildCPULibrary(ctx, "libgocc-driver.so", "gocc")
	return d, err
}

// Translate returns the module for some PTX, which cuModuleLoadData takes. It is safe for concurrent use.
func (d *CPUDriver) Translate(ctx context.Context, ptx []byte) ([]byte, error) {
	plan := *d.plan
	plan.Chip = ""                                  // this machine's processor
	plan.CPU.Checks = os.Getenv("GOCC_CHECK") != "" // as the library itself decides
	file := newPTXFile("module.ptx", string(ptx))
	var err error
	plan.ptx.target, err = plan.targetFor(lang.Options{Offload: lang.CUDA}, file.chip)
	if err != nil {
		return nil, err
	}
	plan.ptx.inputs = []ptxFile{file}
	report := &errorCollector{}
	session := Session{Plan: &plan, Reporter: report}
	if !session.readModules() {
		return nil, report.err
	}
	module, err := session.buildModule(ctx, plan.cpu.objects[0])
	return module, errors.Join(report.err, err)
}

// errorCollector is a Reporter that keeps only what has gone wrong.
type errorCollector struct{ err error }

func (c *errorCollector) Compiled(result *compile.Result, _ string) {
	if result.Failed() {
		c.Fail(errors.New(strings.TrimSpace(diag.Style{}.Format(result.Messages))))
	}
}

func (c *errorCollector) Print(string)   {}
func (c *errorCollector) Fail(err error) { c.err = errors.Join(c.err, err) }
func (c *errorCollector) Failed() bool   { return c.err != nil }
