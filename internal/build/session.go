package build

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"gocc/codegen"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
)

// Reporter hears how a build goes, in the order of the inputs and from one goroutine.
type Reporter interface {
	// Compiled gets the diagnostics of a step. Its side is a chip or "host", or empty if the source has only one.
	Compiled(result *compile.Result, side string)
	// Print gets the commands that are shown, and what tools said without failing. The text may be empty.
	Print(text string)
	// Fail gets an error that has no place in a source, or nil.
	Fail(err error)
	// Failed reports whether there has been an error of either kind.
	Failed() bool
}

// Session is a plan at work.
type Session struct {
	*Plan
	Reporter Reporter
	// Disk takes the files. It may be nil if only Compile is called, and no intermediate file is saved.
	Disk *Disk
}

// Run carries out the whole plan, and returns the program if one was linked.
// The files then wait for the disk to be committed.
func (s *Session) Run(ctx context.Context) (program []byte) {
	if s.ptx.inputs != nil && !s.readModules() {
		return nil
	}
	var err error
	switch {
	case s.Action == MakeArchive:
		err = s.compileAndArchive(ctx)
	case s.Action == LinkDevice:
		err = s.compileAndLinkDevice(ctx)
	case !s.Links():
		if s.Compile(ctx, func(t *Task) error { return s.writeOutputs(ctx, t) }) {
			err = s.writeDeviceCode(ctx)
		}
	case s.linksOwnRuntime():
		program, err = s.buildForCPU(ctx)
	default:
		program, err = s.compileAndLink(ctx)
	}
	if ctx.Err() == nil {
		s.Reporter.Fail(err)
	}
	return program
}

// Compile runs every step, as many at a time as there are processors, and hands the tasks that succeeded to deliver
// in the order of the inputs. It reports whether all went well. After the end of the context it says nothing more.
func (s *Session) Compile(ctx context.Context, deliver func(t *Task) error) bool {
	if s.Disk != nil {
		s.Disk.Protect(s.binaryInputs()...)
	}
	wait := s.start(ctx)
	defer wait()
	for _, t := range s.Tasks {
		var err error
		if s.await(ctx, t) {
			err = deliver(t)
		}
		if ctx.Err() != nil {
			return false
		}
		s.Reporter.Fail(err)
		for _, step := range t.Steps {
			step.Result = nil // it holds the text of every header
		}
	}
	return !s.Reporter.Failed()
}

// start runs the steps in their order, and returns a function that waits for the last.
func (s *Session) start(ctx context.Context) (wait func()) {
	steps := s.steps()
	if len(steps) == 1 {
		// A small job is over before another thread would have started.
		s.runStep(ctx, steps[0])
		return func() {}
	}
	queue := make(chan *Step, len(steps))
	for _, step := range steps {
		queue <- step
	}
	close(queue)
	var workers sync.WaitGroup
	for range min(len(steps), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for step := range queue {
				s.runStep(ctx, step)
			}
		})
	}
	return workers.Wait
}

func (s *Session) runStep(ctx context.Context, step *Step) {
	defer close(step.done)
	tools := s.runnerFor(step.Stem)
	defer tools.Close()
	if step.Embeds != nil {
		step.Image = func() *codegen.Image { return s.awaitImage(ctx, step) }
	}
	result, err := step.Run(ctx, tools)
	if err == nil && step.standIn != nil && result.Module != nil {
		s.replaceDeviceCode(step, result)
	}
	if err == nil && s.holdsKernels(step) && result.Output != nil {
		err = s.addKernels(ctx, tools, step, result)
	}
	step.Result = result
	step.ptx = tools.Assembled
	// Packing the image may have left an error and a log already.
	step.err = cmp.Or(step.err, err)
	step.log += tools.Log.String()
}

// PTX returns that from which a step has made a cubin.
func (step *Step) PTX() []byte { return step.ptx }

func (step *Step) failed() bool { return step.err != nil || step.Result.Failed() }

// awaitImage returns the packed code of a host's GPUs, or nil if one of them has failed.
func (s *Session) awaitImage(ctx context.Context, host *Step) *codegen.Image {
	for _, step := range host.Embeds.Steps {
		<-step.done
		if step.failed() {
			return nil
		}
	}
	image := &codegen.Image{}
	if host.Embeds.Packing == InSections {
		image.Sections = sectionsOf(host.Embeds)
	} else {
		image.Code, host.log, host.err = s.pack(ctx, host.Embeds)
	}
	switch {
	case host.err != nil:
		return nil
	case host.Embeds.Packing == ForCPU:
		image = imageForCPU(image.Code)
	default:
		image.Unit = host.Embeds.Steps[0].Result.UnitID
	}
	image.IsEmpty = !slices.ContainsFunc(host.Embeds.Steps, func(gpu *Step) bool { return !gpu.Result.IsEmpty })
	return image
}

func (s *Session) newRunner() *toolchain.Runner {
	return &toolchain.Runner{Finder: s.tools, Verbose: s.Verbose, DryRun: s.DryRun, LogsAsNVCC: s.AsNVCC}
}

// runnerFor returns one that keeps its intermediate files, if that is wanted, under names with a stem.
func (s *Session) runnerFor(stem string) *toolchain.Runner {
	tools := s.newRunner()
	if s.SaveTemps == Nowhere {
		return tools
	}
	folder := cmp.Or(s.TempsFolder, s.OutputFolder)
	if s.SaveTemps == BesideOutput {
		folder = filepath.Dir(s.Output)
	}
	tools.Keep = func(suffix string, data []byte) error {
		return s.Disk.write(filepath.Join(folder, stem+suffix), intermediateFile, data)
	}
	return tools
}

// await reports on each step of a task as it ends, and returns whether all succeeded.
func (s *Session) await(ctx context.Context, t *Task) bool {
	succeeded := true
	for _, step := range t.Steps {
		<-step.done
		if ctx.Err() != nil {
			return false
		}
		if step == t.Host && len(t.Steps) > 1 {
			// After an error on the device, the host's side mostly finds the same again.
			if !succeeded {
				return false
			}
			step.Result.Messages = withoutRepeats(step.Result.Messages, t.Steps[0].Result.Messages)
		}
		s.Reporter.Compiled(step.Result, s.sideOf(step))
		s.Reporter.Print(step.log)
		s.Reporter.Fail(step.err)
		// As Clang does, -E shows its text in spite of errors.
		if step.Result.Failed() && s.Action == Preprocess && t.printsOutput() {
			s.Reporter.Fail(s.Disk.Write("-", step.Result.Output))
		}
		if step.failed() {
			succeeded = false
		}
	}
	return succeeded
}

func (t *Task) printsOutput() bool { return len(t.Outputs) > 0 && t.Outputs[0].Path == "-" }

func withoutRepeats(messages, earlier []diag.Message) []diag.Message {
	return slices.DeleteFunc(messages, func(m diag.Message) bool {
		isSame := func(said diag.Message) bool { return said.Location == m.Location && said.Text == m.Text }
		return slices.ContainsFunc(earlier, isSame)
	})
}

func (s *Session) writeOutputs(ctx context.Context, t *Task) error {
	if s.Action == Preprocess && t.Host != nil {
		t.Host.Result.Output = withDeviceSides(t.Host, t.Steps[:len(t.Steps)-1])
	}
	for _, out := range t.Outputs {
		data, err := s.Contents(ctx, out)
		if err == nil && !s.DryRun {
			err = s.Disk.Write(out.Path, data)
		}
		if err != nil {
			return err
		}
	}
	if t.Rule == nil || s.DryRun {
		return nil
	}
	return s.Disk.write(t.Rule.Path, ruleFile, s.ruleText(t))
}

// Contents returns those of an output whose task is being delivered.
func (s *Session) Contents(ctx context.Context, out *Output) ([]byte, error) {
	data, log, err := s.pack(ctx, out)
	s.Reporter.Print(log)
	return data, err
}

// pack puts the products of an output's steps together. It leaves the log to its caller, which may be a worker.
func (s *Session) pack(ctx context.Context, out *Output) (data []byte, log string, err error) {
	switch out.Packing {
	case ForCPU:
		data, err = s.packForCPU(out.Steps[0])
		return data, "", err
	case AsModule:
		data, err = s.packModule(ctx, out.Steps[0])
		return data, "", err
	case Bundled:
		return toolchain.Bundle(imagesOf(out)), "", nil
	case InFatBinary:
		if s.cpu.packsPTX {
			return toolchain.FatBinaryOfPTX(imagesOf(out)), "", nil
		}
		tools := s.newRunner()
		defer tools.Close()
		data, err = tools.FatBinary(ctx, imagesOf(out), s.fatBinaryOptions()...)
		return data, tools.Log.String(), err
	}
	data = out.Steps[0].Result.Output
	for _, step := range out.Steps[1:] {
		data = append(data, step.Result.Output...)
	}
	return data, "", nil
}

func (p *Plan) fatBinaryOptions() []string {
	if p.Job.Codegen.Relocatable {
		return append([]string{"--device-c"}, p.FatBinaryArgs...)
	}
	return p.FatBinaryArgs
}

func imagesOf(out *Output) (images []toolchain.Image) {
	for _, step := range out.Steps {
		isPTX := step.Build.Product == toolchain.Assembly
		images = append(images, toolchain.Image{Chip: step.Chip, IsPTX: isPTX, Code: step.Result.Output})
		if step.KeepsPTX {
			images = append(images, toolchain.Image{Chip: step.Build.Target.Chip, IsPTX: true, Code: step.ptx})
		}
	}
	return images
}
