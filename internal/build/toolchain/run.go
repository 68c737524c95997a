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
	// Keep, if set, receives each intermediate file, named by its suffix.
	Keep func(suffix string, data []byte) error
	// Log collects what the tools said without failing.
	Log strings.Builder
	// Assembled is what ptxas or the linker was last given.
	Assembled []byte

	scratch string
}

// step is one run of a tool.
type step struct {
	doing  string // completes "failed while"
	path   string
	args   []string
	suffix string // of its output
}

// Close removes the temporary files.
func (r *Runner) Close() {
	if r.scratch != "" {
		_ = os.RemoveAll(r.scratch) // nothing depends on it
	}
}

// temporary writes a file to the scratch folder, and returns its path.
func (r *Runner) temporary(name string, data []byte) (path string, err error) {
	if r.DryRun {
		return name, nil
	}
	if r.scratch == "" {
		if r.scratch, err = os.MkdirTemp("", "gocc-"); err != nil {
			return "", fmt.Errorf("cannot make a temporary folder: %w", err)
		}
	}
	path = filepath.Join(r.scratch, name)
	return path, os.WriteFile(path, data, 0o600)
}

func (r *Runner) keep(suffix string, data []byte) error {
	if r.Keep == nil || r.DryRun {
		return nil
	}
	return r.Keep(suffix, data)
}

func (r *Runner) announce(steps ...step) {
	if !r.Verbose && !r.DryRun {
		return
	}
	for _, s := range steps {
		for _, word := range append([]string{s.path}, s.args...) {
			r.Log.WriteString(" " + strconv.Quote(word))
		}
		r.Log.WriteByte('\n')
	}
}

func command(ctx context.Context, s step) (*exec.Cmd, *bytes.Buffer) {
	cmd, said := exec.CommandContext(ctx, s.path, s.args...), &bytes.Buffer{}
	// A crash's stack is dropped, and naming its frames would take seconds.
	cmd.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	// A tool may be a script whose own children keep its output open.
	cmd.Stderr, cmd.WaitDelay = said, time.Second
	return cmd, said
}

// filter sends data through tools that read standard input and write standard output.
func (r *Runner) filter(ctx context.Context, data []byte, steps []step) (output []byte, err error) {
	if r.announce(steps...); r.DryRun || len(steps) == 0 {
		return data, nil
	}
	if r.Keep == nil {
		return r.pipeline(ctx, data, steps)
	}
	for i, s := range steps {
		if data, err = r.pipeline(ctx, data, steps[i:i+1]); err == nil && i < len(steps)-1 {
			err = r.keep(s.suffix, data)
		}
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// pipeline starts all the tools at once: on a small kernel, most of their time goes into loading LLVM.
func (r *Runner) pipeline(ctx context.Context, data []byte, steps []step) ([]byte, error) {
	var output bytes.Buffer
	var pipes []*os.File
	closePipes := func() {
		for _, end := range pipes {
			_ = end.Close() // the children have their own copies
		}
	}
	cmds, said, errs := make([]*exec.Cmd, len(steps)), make([]*bytes.Buffer, len(steps)), make([]error, len(steps))
	var input io.Reader = bytes.NewReader(data)
	for i, s := range steps {
		cmds[i], said[i] = command(ctx, s)
		if cmds[i].Stdin, cmds[i].Stdout = input, &output; i < len(steps)-1 {
			read, write, err := os.Pipe()
			if err != nil {
				closePipes()
				return nil, err
			}
			input, cmds[i].Stdout, pipes = read, write, append(pipes, read, write)
		}
	}
	for i, cmd := range cmds {
		errs[i] = cmd.Start()
	}
	closePipes()
	for i, cmd := range cmds {
		if errs[i] == nil {
			errs[i] = cmd.Wait()
		}
	}
	for i, s := range steps {
		if errs[i] != nil && (!lostItsReader(errs[i]) || errors.Join(errs[i+1:]...) == nil) {
			return nil, failure(ctx, s, errs[i], said[i].String())
		}
		r.Log.Write(said[i].Bytes())
	}
	return output.Bytes(), nil
}

func lostItsReader(err error) bool {
	const llvmBrokenPipe = 74
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return false
	}
	status, ok := exit.Sys().(syscall.WaitStatus)
	return exit.ExitCode() == llvmBrokenPipe || ok && status.Signal() == syscall.SIGPIPE
}

// file is an input of a tool that cannot use pipes.
type file struct {
	name string
	data []byte
}

// inScratch runs a tool in the scratch folder, so that no temporary path gets into its output.
func (r *Runner) inScratch(ctx context.Context, s step, output string, inputs ...file) ([]byte, error) {
	if r.announce(s); r.DryRun {
		return nil, nil
	}
	for _, input := range inputs {
		if _, err := r.temporary(input.name, input.data); err != nil {
			return nil, err
		}
	}
	cmd, said := command(ctx, s)
	cmd.Dir, cmd.Stdout = r.scratch, said
	if err := cmd.Run(); err != nil {
		return nil, failure(ctx, s, err, said.String())
	}
	r.Log.Write(said.Bytes())
	data, err := os.ReadFile(filepath.Join(r.scratch, output))
	if err != nil {
		return nil, failure(ctx, s, errors.New("it wrote no output"), "")
	}
	return data, nil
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
		if len(lines) == mostLines || strings.HasPrefix(line, "PLEASE submit") || strings.HasPrefix(line, "Stack dump") {
			break
		}
		lines = append(lines, line[:min(len(line), longestLine)])
	}
	return lines
}

func (f *Failure) Error() string {
	return strings.Join(slices.Insert(f.complaint(), 0, f.Summary), "\n  ")
}

func failure(ctx context.Context, s step, err error, said string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	outcome := "failed"
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && !exit.Exited() {
		outcome = "crashed"
	}
	return &Failure{fmt.Sprintf("%s %s while %s (%v)", filepath.Base(s.path), outcome, s.doing, err), said}
}
