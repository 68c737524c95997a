// Package driver is the gocc command: its subcommands, what it prints, and its exit status.
//
// Package cli and the dialects clang, nvcc and hipcc turn the arguments into a plan, and package build runs that.
package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gocc/internal/build"
	"gocc/internal/core/diag"
	"gocc/internal/driver/clang"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/conform"
	"gocc/internal/driver/hipcc"
	"gocc/internal/driver/nvcc"
	"gocc/internal/toolkit"
)

// The exit statuses.
const (
	exitSuccess     = 0
	exitFailure     = 1
	exitInterrupted = 130 // what shells give to Ctrl-C
)

// Process is what the command needs of the one that it runs in.
type Process struct {
	Name           string // by which it was started
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// ExpectLargeJob, if set, is called when a source includes so much that its compilation will take a while.
	ExpectLargeJob func()

	executable string
	toolkit    toolkit.Settings // of the one that the executable lies in
}

// Main runs a command line, and returns the exit status.
func Main(args []string, process Process) int {
	process.executable, _ = os.Executable() // without it, gocc is in no toolkit
	var err error
	process.toolkit, err = toolkit.Around(process.executable)
	if err != nil {
		return complain(process, err)
	}
	if unwrapped, isWrapped := nvcc.Unwrap(args); isWrapped {
		process.Name = "nvcc"
		return invoke(unwrapped, cli.InDriver, process, (*invocation).compile)
	}
	switch name := cli.NameOf(process.Name); {
	case filepath.Base(process.Name) == "hipconfig":
		return hipconfig(args, process)
	case name == cli.NVCC:
		args = nvcc.WithEnvironment(args)
	case name == cli.HIPCC:
		args = hipcc.WithEnvironment(args)
	case name == cli.GOCC && len(args) > 0:
		for _, command := range subcommands() {
			if args[0] == command.name {
				return command.main(args[1:], process)
			}
		}
		args = asDeviceLink(args, process.toolkit)
	}
	return invoke(args, cli.InDriver, process, (*invocation).compile)
}

// compile is the job that needs no subcommand.
func (inv *invocation) compile() error {
	if inv.Runs && !inv.Links() {
		return errors.New("-run needs a whole program, so it takes no flag that asks for another output")
	}
	if inv.isAskedForCommands() {
		return inv.showWrappedCommand()
	}
	if program := inv.programToRun(); program != "" {
		return inv.runLinkedProgram(program)
	}
	return inv.execute(func(ctx context.Context, s *build.Session) {
		if s.Run(ctx) != nil && inv.Runs {
			inv.afterwards = func() error { return inv.runLinkedProgram(s.Program) }
		}
	})
}

// subcommand is a job other than compiling, named by the first argument.
type subcommand struct {
	name, help string
	main       func(args []string, process Process) int
}

func subcommands() []subcommand {
	return []subcommand{
		{"run", "build a program whose kernels run on the CPU, and start it", runProgram},
		{"toolkit", "lay out a folder in which gocc is nvcc and hipcc", makeToolkit},
		{"builtins", "list the builtins that a GPU has", listBuiltins},
		{"kernels", "list a file's kernels and their parameters", listKernels},
		{"embed", "write a Go file with a file's code and its kernels' arguments", embed},
		{"doctor", "show which jobs work here, and what to install for the others", doctor},
		{"check-headers", "compile headers alone in every language mode, and report what does not conform",
			checkHeaders},
		{"rtc-server", "compile for a toolkit's libnvrtc and libhiprtc, which start it themselves", serveRTC},
	}
}

func checkHeaders(args []string, process Process) int {
	return conform.Main(args, process.Stdout, process.Stderr, build.Version)
}

// invocation is one command line at work.
type invocation struct {
	*cli.Command
	args          []string
	process       Process
	reporter      *reporter
	disk          *build.Disk
	isInterrupted bool
	afterwards    func() error // is done once the files have been written
	status        int          // of a program that ran in gocc's place

	json        bool   // for gocc kernels
	packageName string // for gocc embed
}

// dialects are those that gocc takes, in the order of --help.
func (inv *invocation) dialects() []cli.Dialect {
	return []cli.Dialect{
		cli.NameOf(inv.process.Name).Dialect, inv.toolkitDefaults,
		clang.Dialect, nvcc.Dialect, hipcc.Dialect, inv.subcommandFlags, clang.CC1,
	}
}

func (inv *invocation) subcommandFlags(c *cli.Command) cli.Rules {
	s := c.Section("For gocc kernels and gocc embed", cli.AboutCommand, cli.InKernels)
	s.Bare("--json", "list the kernels as JSON", cli.Set(&inv.json, true))
	s.In(cli.InEmbed).Named("--package", "NAME: the Go file's package; by default $GOPACKAGE",
		cli.Store(&inv.packageName))
	return cli.Rules{}
}

// invoke does what all commands that take the compiler's flags share, around a body, and returns the exit status.
func invoke(args []string, mode cli.Mode, process Process, body func(inv *invocation) error) int {
	inv := &invocation{args: args, process: process}
	var err error
	inv.Command, err = cli.Parse(args, mode, inv.dialects()...)
	inv.reporter = newReporter(inv.Report, process.Stderr)
	inv.disk = &build.Disk{Stdin: process.Stdin, Stdout: process.Stdout, ExpectLargeJob: process.ExpectLargeJob}
	inv.disk.Protect(inv.ResponseFiles...)
	if err == nil {
		err = inv.dispatch(body)
	}
	if inv.isInterrupted {
		return exitInterrupted
	}
	inv.reporter.Fail(err)
	inv.reporter.Fail(inv.disk.Commit(inv.reporter.Failed()))
	if inv.afterwards != nil && !inv.reporter.Failed() {
		inv.reporter.Fail(inv.afterwards())
	}
	return cmp.Or(inv.reporter.finish(), inv.status)
}

// dispatch runs the body, unless the flags ask for something else.
func (inv *invocation) dispatch(body func(inv *invocation) error) error {
	if inv.Verbose || inv.DryRun {
		inv.reporter.Print(inv.banner())
	}
	switch query := inv.hostQuery(); {
	case inv.ShowHelp:
		return inv.print(inv.usage())
	case inv.ShowVersion:
		return inv.print(inv.version())
	case inv.Answer != "":
		return inv.print(inv.Answer)
	case query != nil:
		return inv.askHostCompiler(query)
	}
	inv.reporter.report(inv.Warnings())
	asksOnlyForVersion := inv.Verbose && !inv.HasInputs()
	if inv.reporter.Failed() || asksOnlyForVersion {
		return nil
	}
	return body(inv)
}

// print writes to standard output.
func (inv *invocation) print(text string) error { return inv.disk.Write("-", []byte(text)) }

func (inv *invocation) usage() string {
	var text strings.Builder
	text.WriteString(`Usage: gocc [options] file...
       gocc run [options] file... [-- argument...]
       gocc COMMAND [options] ...

gocc compiles CUDA, HIP, C and C++. @FILE reads more options from a file.

Commands:
`)
	for _, command := range subcommands() {
		text.WriteString(cli.HelpLine(command.name, command.help))
	}
	return text.String() + cli.Help(inv.dialects()...)
}

// execute makes the plan, and has a function run it under a context that Ctrl-C ends.
func (inv *invocation) execute(run func(ctx context.Context, s *build.Session)) error {
	if err := inv.readEnvironment(); err != nil {
		return err
	}
	plan, err := inv.Plan()
	if err != nil {
		return err
	}
	ctx := context.Background()
	// Without children or temporary files there is nothing to clear away, and a signal may simply end the process.
	if plan.NeedsTools() {
		signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
		if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
			signals = append(signals, syscall.SIGHUP)
		}
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, signals...)
		defer stop()
	}
	inv.describe(plan)
	run(ctx, &build.Session{Plan: plan, Reporter: inv.reporter, Disk: inv.disk})
	inv.isInterrupted = ctx.Err() != nil
	return nil
}

// describe gives the warnings about a plan, and what -v shows of it.
func (inv *invocation) describe(plan *build.Plan) {
	for _, text := range plan.Warnings {
		if !inv.Job.Policy.NoWarnings {
			inv.reporter.report([]diag.Message{{Severity: diag.Warning, Text: text}})
		}
	}
	if !inv.Verbose && !inv.DryRun {
		return
	}
	for _, task := range plan.Tasks {
		inv.reporter.Print(inv.describeSteps(task))
	}
	if inv.Verbose && len(plan.Tasks) > 0 && inv.CalledAs != cli.NVCC {
		inv.reporter.Print(describeSearch(plan.Tasks[0].Steps[0]))
	}
}

// readEnvironment completes the request with what a command knows and the library does not.
func (inv *invocation) readEnvironment() error {
	inv.ReadInput = inv.readInput
	inv.Job.Frontend.Files = inv.disk
	inv.Job.Trace = os.Getenv("GOCC_TRACE") != ""
	code := &inv.Job.Codegen
	if code.Directory == "" && inv.RecordsDirectory() {
		code.Directory, _ = os.Getwd() // the lines are of use without it
	}
	// A reproducible build fixes __DATE__ and __TIME__.
	if epoch := os.Getenv("SOURCE_DATE_EPOCH"); epoch != "" {
		const bitsUntilYear6325 = 37
		seconds, err := strconv.ParseUint(epoch, 10, bitsUntilYear6325)
		if err != nil {
			return fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds, not '%s'", epoch)
		}
		inv.Job.Frontend.Clock = func() string { return time.Unix(int64(seconds), 0).UTC().Format(time.ANSIC) }
	}
	return nil
}

// readInput considers that one which cannot be read may be a slip for a subcommand.
func (inv *invocation) readInput(path string) (name, text string, err error) {
	name, text, err = inv.disk.ReadInput(path)
	if err == nil {
		return name, text, nil
	}
	var commands []string
	for _, command := range subcommands() {
		commands = append(commands, command.name)
	}
	if near := cli.Nearest(path, slices.Values(commands)); near != "" {
		err = fmt.Errorf("%w; did you mean 'gocc %s ...'?", err, near)
	}
	return "", "", err
}
