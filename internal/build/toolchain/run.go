package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Runner runs the tools for one output. It must be closed.
type Runner struct {
	*Finder
	// Verbose logs each command, and DryRun does only that.
	Verbose, DryRun bool
	LogsAsNVCC      bool // and not as Clang
	// Keep, if set, receives each intermediate file, named by its suffix.
	Keep func(suffix string, data []byte) error
	// Log collects what the tools said without failing.
	Log strings.Builder
	// Assembled is what ptxas or the linker was last given.
	Assembled []byte

	scratch string
}

// command is one run of a tool.
type command struct {
	doing  string // completes "failed while"
	path   string
	args   []string
	input  string // the name of its file, if it does not read standard input
	suffix string // of its output
}

func (c *command) add(args ...string) { c.args = append(c.args, args...) }

func (c *command) addIf(holds bool, args ...string) {
	if holds {
		c.add(args...)
	}
}

// Close removes the temporary files.
func (r *Runner) Close() {
	if r.scratch != "" {
		_ = os.RemoveAll(r.scratch) // nothing depends on it
	}
}

// temporaryPath returns that of a name in the scratch folder.
func (r *Runner) temporaryPath(name string) (string, error) {
	if r.DryRun {
		return name, nil
	}
	if r.scratch == "" {
		folder, err := os.MkdirTemp("", "gocc-")
		if err != nil {
			return "", fmt.Errorf("cannot make a temporary folder: %w", err)
		}
		r.scratch = folder
	}
	path := filepath.Join(r.scratch, name)
	return path, os.MkdirAll(filepath.Dir(path), 0o700)
}

// temporary writes a file to the scratch folder, and returns its path.
func (r *Runner) temporary(name string, data []byte) (string, error) {
	path, err := r.temporaryPath(name)
	if err != nil || r.DryRun {
		return path, err
	}
	return path, os.WriteFile(path, data, 0o600)
}

func (r *Runner) keep(suffix string, data []byte) error {
	if r.Keep == nil || r.DryRun {
		return nil
	}
	return r.Keep(suffix, data)
}

// announce logs commands, if that is wanted.
func (r *Runner) announce(commands ...command) {
	if !r.Verbose && !r.DryRun {
		return
	}
	for _, c := range commands {
		r.Log.WriteString(CommandLine(r.LogsAsNVCC, slices.Concat([]string{c.path}, c.args)))
	}
}

// CommandLine returns a command as Clang's -### shows it, or nvcc's -v.
func CommandLine(asNVCC bool, words []string) string {
	if asNVCC {
		return "#$ " + ShellWords(words) + "\n"
	}
	var line strings.Builder
	for _, word := range words {
		line.WriteString(" " + strconv.Quote(word))
	}
	return line.String() + "\n"
}

// ShellWords joins words, and quotes those that a shell would take apart.
func ShellWords(words []string) string {
	words = slices.Clone(words)
	for i, word := range words {
		if strings.ContainsAny(word, " \t\"'\\$&|;<>()*?") {
			words[i] = strconv.Quote(word)
		}
	}
	return strings.Join(words, " ")
}

// process is a command that is about to run, or has run.
type process struct {
	*exec.Cmd
	said bytes.Buffer // on its standard error
	err  error
}

func newProcess(ctx context.Context, c command) *process {
	p := &process{Cmd: exec.CommandContext(ctx, c.path, c.args...)}
	p.Stderr = &p.said
	// A crash's stack is dropped, and naming its frames would take seconds.
	p.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	p.Cancel = func() error {
		// A tool may be a script whose own children keep its output open. Set beforehand, the delay would also fail
		// a tool that has ended well, if a busy machine is slow to read its output.
		p.WaitDelay = time.Second
		return p.Process.Kill()
	}
	return p
}

// filter sends data through tools that read standard input and write standard output.
func (r *Runner) filter(ctx context.Context, data []byte, commands []command) (output []byte, err error) {
	r.announce(commands...)
	if r.DryRun || len(commands) == 0 {
		return data, nil
	}
	if r.Keep == nil {
		return r.pipeline(ctx, bytes.NewReader(data), commands)
	}
	// What passes between the tools is to be kept, so they run one by one.
	for i, c := range commands {
		data, err = r.pipeline(ctx, bytes.NewReader(data), []command{c})
		if err == nil && i < len(commands)-1 {
			err = r.keep(c.suffix, data)
		}
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// pipeline starts all the tools at once: on a small kernel, most of their time goes into loading LLVM.
func (r *Runner) pipeline(ctx context.Context, input io.Reader, commands []command) ([]byte, error) {
	processes := make([]*process, len(commands))
	for i, c := range commands {
		processes[i] = newProcess(ctx, c)
	}
	var output bytes.Buffer
	processes[0].Stdin = input
	processes[len(processes)-1].Stdout = &output
	if err := startJoined(processes); err != nil {
		return nil, err
	}
	for _, p := range processes {
		if p.err == nil {
			p.err = p.Wait()
		}
	}
	// The first that failed is to blame, unless it only lost a reader which failed too.
	hasFailed := func(p *process) bool { return p.err != nil }
	for i, p := range processes {
		isVictim := lostItsReader(p.err) && slices.ContainsFunc(processes[i+1:], hasFailed)
		if hasFailed(p) && !isVictim {
			return nil, failure(ctx, commands[i], p.err, p.said.String())
		}
		r.logUnlessHint(p.said.String())
	}
	return output.Bytes(), nil
}

// logUnlessHint leaves out LLVM's warnings that it has not followed a hint such as #pragma unroll. The code is right
// all the same, and nvcc gives none.
func (r *Runner) logUnlessHint(said string) {
	for line := range strings.Lines(said) {
		if !strings.Contains(line, "the optimizer was unable to perform the requested transformation") {
			r.Log.WriteString(line)
		}
	}
}

// startJoined starts processes with a pipe from each to the next. One that cannot start keeps its error.
func startJoined(processes []*process) error {
	var ends []*os.File
	defer func() {
		for _, end := range ends {
			_ = end.Close() // the children have their own copies
		}
	}()
	for i := range len(processes) - 1 {
		read, write, err := os.Pipe()
		if err != nil {
			return err
		}
		ends = append(ends, read, write)
		processes[i].Stdout = write
		processes[i+1].Stdin = read
	}
	for _, p := range processes {
		p.err = p.Start()
	}
	return nil
}

func lostItsReader(err error) bool {
	const llvmBrokenPipe = 74
	exit, hasRun := errors.AsType[*exec.ExitError](err)
	if !hasRun {
		return false
	}
	status, hasStatus := exit.Sys().(syscall.WaitStatus)
	return exit.ExitCode() == llvmBrokenPipe || hasStatus && status.Signal() == syscall.SIGPIPE
}

// file is an input of a tool that cannot use pipes.
type file struct {
	name string
	data []byte
}

// outputFile is what such a tool is told to write.
const outputFile = "output"

// inScratch runs a tool in the scratch folder, so that no temporary path gets into its output.
func (r *Runner) inScratch(ctx context.Context, c command, inputs ...file) ([]byte, error) {
	r.announce(c)
	if r.DryRun {
		return nil, nil
	}
	for _, input := range inputs {
		if _, err := r.temporary(input.name, input.data); err != nil {
			return nil, err
		}
	}
	p := newProcess(ctx, c)
	p.Dir = r.scratch
	p.Stdout = &p.said
	if err := p.Run(); err != nil {
		return nil, failure(ctx, c, err, p.said.String())
	}
	r.Log.Write(p.said.Bytes())
	data, err := os.ReadFile(filepath.Join(r.scratch, outputFile))
	if err != nil {
		return nil, failure(ctx, c, errors.New("it wrote no output"), "")
	}
	return data, nil
}

// inPlace runs a tool in the current folder, where the paths of the command line hold.
func (r *Runner) inPlace(ctx context.Context, c command) error {
	r.announce(c)
	if r.DryRun {
		return nil
	}
	p := newProcess(ctx, c)
	p.Stdout = &p.said
	err := p.Run()
	said := strings.ReplaceAll(p.said.String(), r.scratch+string(filepath.Separator), "")
	if err != nil {
		return failure(ctx, c, err, said)
	}
	r.Log.WriteString(said)
	return nil
}

// Failure is the error of a tool that was started.
type Failure struct {
	// Summary names the tool and the step.
	Summary string
	// Said is all that it wrote to its standard error.
	Said string
}

// complaint returns the first lines of what the tool said, without its stack.
func (f *Failure) complaint() (lines []string) {
	const mostLines, longestLine = 10, 300
	for line := range strings.FieldsFuncSeq(f.Said, func(r rune) bool { return r == '\n' || r == '\r' }) {
		startsStack := strings.HasPrefix(line, "PLEASE submit") || strings.HasPrefix(line, "Stack dump")
		if startsStack || len(lines) == mostLines {
			break
		}
		lines = append(lines, line[:min(len(line), longestLine)])
	}
	return lines
}

// Errors returns the text of each error that the tool reported, without its heading.
func (f *Failure) Errors() (texts []string) {
	heading := regexp.MustCompile(`^.*?\b(?:error|ERROR|fatal) *: +`)
	for _, line := range f.complaint() {
		// ptxas ends by saying that there were errors.
		if start := heading.FindString(line); start != "" && !strings.Contains(line, "aborted due to errors") {
			texts = append(texts, line[len(start):])
		}
	}
	return texts
}

func (f *Failure) Error() string {
	return strings.Join(slices.Insert(f.complaint(), 0, f.Summary), "\n  ")
}

func failure(ctx context.Context, c command, err error, said string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	outcome := "failed"
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && !exit.Exited() {
		outcome = "crashed"
	}
	summary := fmt.Sprintf("%s %s while %s (%v)", filepath.Base(c.path), outcome, c.doing, err)
	return &Failure{Summary: summary, Said: said}
}
