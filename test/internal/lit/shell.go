package lit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	shell, err := interp.New(interp.Dir(dir), interp.Env(expand.ListEnviron(config.Environ...)), interp.Params("-o", "pipefail"),
		interp.StdIO(nil, &output, &output), interp.ExecHandlers(c.builtins(config)))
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

// builtins stands in for the programs that come with lit.
func (c *Case) builtins(config Config) func(interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(external interp.ExecHandlerFunc) (run interp.ExecHandlerFunc) {
		return func(ctx context.Context, args []string) error {
			shell := interp.HandlerCtx(ctx)
			var err error
			switch args[0] {
			case "not":
				return invert(ctx, run, args[1:])
			case "FileCheck":
				if shell.Stdin == nil {
					shell.Stdin = strings.NewReader("")
				}
				err = filecheck.Run(args[1:], shell.Dir, shell.Stdin)
			case "split-file":
				err = splitFile(args[1:], shell.Dir)
			default:
				feature := strings.TrimSuffix(strings.TrimPrefix(args[0], "ld."), "-22")
				if _, isFeature := config.Features[feature]; isFeature && !c.declares(feature) {
					return fmt.Errorf("the case runs %s, so it needs the line REQUIRES: %s", args[0], feature)
				}
				return external(ctx, args)
			}
			if err != nil {
				_, _ = fmt.Fprintf(shell.Stderr, "%s: %v\n", args[0], err) // the status reports the failure
				return interp.ExitStatus(1)
			}
			return nil
		}
	}
}

// invert succeeds if the command fails. A crash, or a program that is missing, is not the failure that a case means.
func invert(ctx context.Context, run interp.ExecHandlerFunc, args []string) error {
	const firstAbnormalStatus = 126
	if len(args) == 0 {
		return errors.New("not: no command follows")
	}
	err := run(ctx, args)
	if err == nil {
		_, _ = fmt.Fprintf(interp.HandlerCtx(ctx).Stderr, "not: %s succeeded\n", args[0]) // the status reports the failure
		return interp.ExitStatus(1)
	}
	if status, exited := errors.AsType[interp.ExitStatus](err); exited && status < firstAbnormalStatus {
		return nil
	}
	return err
}

// splitFile writes each part that a line `//--- name` begins to a file of that name.
func splitFile(args []string, dir string) error {
	keepLines := slices.Contains(args, "--leading-lines")
	if args = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--leading-lines" }); len(args) != 2 {
		return errors.New("usage: split-file [--leading-lines] FILE FOLDER")
	}
	for i, path := range args {
		if !filepath.IsAbs(path) {
			args[i] = filepath.Join(dir, path)
		}
	}
	text, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	marks := regexp.MustCompile(`(?m)^(?://|.)--- (\S+)\r?\n`).FindAllSubmatchIndex(text, -1)
	for i, mark := range marks {
		part := text[mark[1]:]
		if i+1 < len(marks) {
			part = text[mark[1]:marks[i+1][0]]
		}
		if keepLines {
			part = append(bytes.Repeat([]byte("\n"), bytes.Count(text[:mark[1]], []byte("\n"))), part...)
		}
		path := filepath.Join(args[1], string(text[mark[2]:mark[3]]))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, part, 0o666)); err != nil {
			return err
		}
	}
	return nil
}
