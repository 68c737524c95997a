package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"syscall"

	"gocc/internal/backend/cpu"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/diag/verify"
)

// Version is gocc's release.
const Version = "0.1.0"

const (
	versionLine = "gocc version " + Version + "\n"
	interrupted = 130 // the exit status that shells give to Ctrl-C
)

// Streams are the standard ones of a process.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	// ExpectLargeJob, if set, is called when a source includes so much that its compilation will take a while.
	ExpectLargeJob func()
}

// Main runs a command line, and returns the exit status.
func Main(args []string, streams Streams) int {
	for _, command := range subcommands() {
		if len(args) > 0 && args[0] == command.name {
			return command.main(args[1:], streams.Out, streams.Err)
		}
	}
	return runCommand(args, inDriver, streams, func(s *session) error {
		if s.links() && s.cpu.isOn {
			_, err := s.buildForCPU()
			return err
		} else if s.links() {
			return s.compileAndLink()
		}
		return s.compile(s.writeOutputs)
	})
}

// session is one command line at work.
type session struct {
	*options
	*reporter
	streams       Streams
	pending       pendingFiles
	isInterrupted bool
}

// runCommand reads the options that all commands share, and reports what comes of the body.
func runCommand(args []string, m mode, streams Streams, body func(s *session) error) int {
	o, err := parse(args, m)
	o.headers.expectLargeJob = streams.ExpectLargeJob
	s := &session{options: o, reporter: newReporter(o, streams.Err), streams: streams}
	switch {
	case err != nil:
	case o.action == showHelp:
		err = writeToStream(streams.Out, []byte(help()))
	case o.action == showVersion:
		err = writeToStream(streams.Out, []byte(versionLine))
	default:
		if o.verbose || o.dryRun {
			s.print(versionLine)
		}
		if s.report(o.commandLineWarnings()); !s.failed && (o.hasInputs() || !o.verbose) {
			err = body(s)
		}
	}
	if s.isInterrupted {
		return interrupted
	}
	s.fail(err)
	s.fail(s.commit())
	return s.finish()
}

// compile runs every part, as many at a time as there are processors, and
// hands the tasks that succeeded to deliver in the order of the command line.
func (s *session) compile(deliver func(ctx context.Context, t *task) error) error {
	return s.compileThen(deliver, nil)
}

// compileThen also runs a last step, unless that is nil or something has failed.
func (s *session) compileThen(deliver func(ctx context.Context, t *task) error, last func(ctx context.Context) error) error {
	tasks, err := s.plan(s.streams.In)
	if err != nil {
		return err
	}
	var parts []*part
	for _, t := range tasks {
		parts = append(parts, t.parts...)
	}
	ctx := context.Background()
	// Without children or temporary files there is nothing to clear away, and a signal may simply end the process.
	if last != nil || slices.ContainsFunc(parts, func(p *part) bool { return p.Build.NeedsTools() }) {
		var stop context.CancelFunc
		signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
		if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
			signals = append(signals, syscall.SIGHUP)
		}
		ctx, stop = signal.NotifyContext(ctx, signals...)
		defer stop()
	}
	if s.verbose && parts != nil {
		s.print(describeSearch(parts[0]))
	}
	queue := make(chan *part, len(parts))
	for _, p := range parts {
		queue <- p
	}
	close(queue)
	work := func() {
		for p := range queue {
			s.runPart(ctx, p)
		}
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	if len(parts) == 1 {
		work()
	}
	for range min(len(queue), runtime.GOMAXPROCS(0)) {
		workers.Go(work)
	}
	for _, t := range tasks {
		if s.await(ctx, t) {
			err = deliver(ctx, t)
		}
		if s.isInterrupted = ctx.Err() != nil; s.isInterrupted {
			break
		}
		s.fail(err)
		for _, p := range t.parts {
			p.result, err = nil, nil
		}
	}
	if last != nil && !s.failed && !s.isInterrupted {
		err = last(ctx)
		s.isInterrupted = ctx.Err() != nil
		return err
	}
	return nil
}

func (s *session) newRunner() *toolchain.Runner {
	return &toolchain.Runner{Finder: &s.tools, Verbose: s.verbose, DryRun: s.dryRun}
}

// runnerFor returns one that keeps its intermediate files, if that is wanted, under names with a stem.
func (s *session) runnerFor(stem string) *toolchain.Runner {
	tools := s.newRunner()
	if folder := s.outputFolder; s.saveTemps != "" {
		if s.saveTemps == "obj" {
			folder = filepath.Dir(s.output)
		}
		tools.Keep = func(suffix string, data []byte) error {
			return s.emit(filepath.Join(folder, stem+suffix), intermediateFile, data)
		}
	}
	return tools
}

func (s *session) runPart(ctx context.Context, p *part) {
	defer close(p.done)
	tools := s.runnerFor(p.stem)
	defer tools.Close()
	if p.embeds != nil {
		p.Image = func() []byte { return s.awaitImage(ctx, p) }
	}
	result, err := p.Run(ctx, tools)
	p.result, p.err, p.log, p.ptx = result, cmp.Or(p.err, err), p.log+tools.Log.String(), tools.Assembled
}

// await reports on each part of a task as it ends, and returns whether all succeeded.
func (s *session) await(ctx context.Context, t *task) (succeeded bool) {
	succeeded = true
	for _, p := range t.parts {
		if <-p.done; ctx.Err() != nil {
			return false
		}
		if p == t.host && len(t.parts) > 1 {
			// After an error on the device, the host's side mostly finds the same again.
			if !succeeded {
				break
			}
			p.result.Messages = slices.DeleteFunc(p.result.Messages, func(m diag.Message) bool {
				return slices.ContainsFunc(t.parts[0].result.Messages, func(said diag.Message) bool { return said.Location == m.Location && said.Text == m.Text })
			})
		}
		if s.verify != nil {
			differences := verify.Differences(p.result.Messages, p.result.Sources, s.verify, s.ignoreSurprises)
			s.print(differences)
			s.failed = s.failed || differences != ""
		} else if s.report(p.result.Messages); s.namesGPU(p) {
			s.summarize(p.result.Messages, " when compiling for "+p.Build.Target.Chip)
		} else if p.Build.Target.GPU != nil && s.mode != inCC1 {
			s.summarize(p.result.Messages, " when compiling for host")
		} else {
			s.summarize(p.result.Messages, "")
		}
		s.print(p.log)
		s.fail(p.err)
		if p.result.Failed() && s.action == preprocess && t.outputs[0].path == "-" {
			s.fail(writeToStream(s.streams.Out, p.result.Output))
		}
		succeeded = succeeded && p.err == nil && !p.result.Failed()
	}
	return succeeded
}

func (s *session) writeOutputs(ctx context.Context, t *task) error {
	if s.action == preprocess && t.host != nil {
		var devices []*compile.Result
		for _, p := range t.parts[:len(t.parts)-1] {
			devices = append(devices, p.result)
		}
		t.host.result.Output = compile.WithDeviceSides(t.host.result, devices)
	}
	for _, out := range t.outputs {
		data, err := s.pack(ctx, out)
		if err == nil && !s.dryRun {
			err = s.emit(out.path, plainFile, data)
		}
		if err != nil {
			return err
		}
	}
	if !s.dependencies.wanted || s.dryRun {
		return nil
	}
	return s.emit(s.rulePath(t), ruleFile, s.rule(t))
}

// pack returns the contents of an output.
func (s *session) pack(ctx context.Context, out *output) ([]byte, error) {
	data, log, err := s.packed(ctx, out)
	s.print(log)
	return data, err
}

func (s *session) packed(ctx context.Context, out *output) (data []byte, log string, err error) {
	var images []toolchain.Image
	for _, p := range out.parts {
		images = append(images, toolchain.Image{Chip: p.chip, IsPTX: p.Build.Product == toolchain.Assembly, Code: p.result.Output})
		if p.keepsPTX {
			images = append(images, toolchain.Image{Chip: p.chip, IsPTX: true, Code: p.ptx})
		}
	}
	switch out.packing {
	case forCPU:
		data, err = cpu.Pack(unitOf(out.parts[0]))
		return data, "", err
	case bundled:
		return toolchain.Bundle(images), "", nil
	case fatBinary:
		tools := s.newRunner()
		defer tools.Close()
		data, err = tools.FatBinary(ctx, images, s.job.Codegen.Relocatable, s.fatbinaryArgs)
		return data, tools.Log.String(), err
	}
	data = images[0].Code
	for _, image := range images[1:] {
		data = append(data, image.Code...)
	}
	return data, "", nil
}

// describeSearch is in the form that build tools read from a compiler's -v.
func describeSearch(p *part) string {
	quoted, angled := "", ""
	for _, dir := range slices.Concat(p.Frontend.Search, p.Frontend.After) {
		if dir.QuoteOnly {
			quoted += " " + dir.Path + "\n"
		} else {
			angled += " " + dir.Path + "\n"
		}
	}
	return fmt.Sprintf("Target: %s\n#include \"...\" search starts here:\n%s#include <...> search starts here:\n%sEnd of search list.\n",
		p.Build.Target.Arch.Triple(), quoted, angled)
}
