package lit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"gocc/test/internal/filecheck"
)

// Config is what lit.cfg.py is to lit.
type Config struct {
	Environ       []string
	Substitutions []Substitution
	// Features says which are installed. A case may run the program of that name only if it requires the feature.
	Features map[string]bool
}

// transcript collects what the commands of a pipeline write, side by side.
type transcript struct {
	sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	return t.text.Write(p)
}

// Run executes the RUN lines in one shell, in the empty folder dir.
func (c *Case) Run(ctx context.Context, config Config, dir string) error {
	commands, err := c.commands(config.Substitutions, filepath.Join(dir, filepath.Base(c.path)+".tmp"))
	if err != nil {
		return err
	}
	var output transcript
	shell, err := interp.New(
		interp.Dir(dir),
		interp.Env(expand.ListEnviron(config.Environ...)),
		interp.Params("-o", "pipefail"),
		interp.StdIO(nil, &output, &output),
		interp.ExecHandlers(func(external interp.ExecHandlerFunc) interp.ExecHandlerFunc {
			return executor{c, config.Features, external}.run
		}),
	)
	if err != nil {
		return err
	}
	for _, command := range commands {
		output.text.Reset()
		program, err := syntax.NewParser().Parse(strings.NewReader(command.text), "")
		if err == nil {
			err = shell.Run(ctx, program)
		}
		if err != nil {
			return c.errorAt(command, fmt.Errorf("%w\n$ %s\n%.8000s", err, command.text, &output.text))
		}
	}
	return nil
}

// An executor runs the programs of a case. Those that come with lit are built in.
type executor struct {
	*Case
	features map[string]bool
	external interp.ExecHandlerFunc
}

func (e executor) run(ctx context.Context, args []string) error {
	shell := interp.HandlerCtx(ctx)
	program := args[0]
	switch program {
	case "not":
		return e.invert(ctx, args[1:])
	case "FileCheck":
		if shell.Stdin == nil {
			shell.Stdin = strings.NewReader("")
		}
		return exitStatus(ctx, program, filecheck.Run(args[1:], shell.Dir, shell.Stdin))
	case "split-file":
		return exitStatus(ctx, program, splitFile(args[1:], shell.Dir))
	}
	// The feature of ld.lld is lld, and that of llc-22 is llc.
	feature := strings.TrimSuffix(strings.TrimPrefix(program, "ld."), "-22")
	_, isFeature := e.features[feature]
	if isFeature && !e.declares(feature) {
		return fmt.Errorf("the case runs %s, so it needs the line REQUIRES: %s", program, feature)
	}
	return e.external(ctx, args)
}

// exitStatus makes a built-in program fail as a real one does. Any other kind of error would end the shell.
func exitStatus(ctx context.Context, program string, err error) error {
	if err == nil {
		return nil
	}
	_, _ = fmt.Fprintf(interp.HandlerCtx(ctx).Stderr, "%s: %v\n", program, err) // the status reports the failure
	return interp.ExitStatus(1)
}

// invert succeeds if the command fails. A crash, or a program that is missing, is not the failure that a case means.
func (e executor) invert(ctx context.Context, args []string) error {
	const firstAbnormalStatus = 126
	if len(args) == 0 {
		return errors.New("not: no command follows")
	}
	err := e.run(ctx, args)
	if err == nil {
		return exitStatus(ctx, "not", fmt.Errorf("%s succeeded", args[0]))
	}
	if status, exited := errors.AsType[interp.ExitStatus](err); exited && status < firstAbnormalStatus {
		return nil
	}
	return err
}

var partHeading = regexp.MustCompile(`(?m)^(?://|.)--- (\S+)\r?\n`)

// splitFile writes each part that a line `//--- name` begins to a file of that name.
func splitFile(args []string, dir string) error {
	keepsLineNumbers := false
	var paths []string
	for _, arg := range args {
		switch {
		case arg == "--leading-lines":
			keepsLineNumbers = true
		case filepath.IsAbs(arg):
			paths = append(paths, arg)
		default:
			paths = append(paths, filepath.Join(dir, arg))
		}
	}
	if len(paths) != 2 {
		return errors.New("usage: split-file [--leading-lines] FILE FOLDER")
	}
	file, folder := paths[0], paths[1]
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	headings := partHeading.FindAllSubmatchIndex(text, -1)
	for i, heading := range headings {
		name := string(text[heading[2]:heading[3]])
		start, end := heading[1], len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		part := text[start:end]
		if keepsLineNumbers {
			newline := []byte("\n")
			padding := bytes.Repeat(newline, bytes.Count(text[:start], newline))
			part = append(padding, part...)
		}
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, part, 0o666); err != nil {
			return err
		}
	}
	return nil
}
