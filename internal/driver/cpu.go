package driver

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// runProgram is the command gocc run. Unless something fails, the program takes this process over.
func runProgram(args []string, process Process) int {
	var programArgs []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, programArgs = args[:i], args[i+1:]
	}
	var program []byte
	var name string
	status := invoke(args, cli.InDriver, process, func(inv *invocation) error {
		if !inv.Links() || inv.Linker.Has("-shared") {
			return errors.New("'gocc run' builds a whole program, so it takes no flag that asks for another output")
		}
		inv.CPU.On = true
		inv.CPU.Library = ""
		inv.CPU.Runs = true
		name = programName(inv.Request)
		return inv.execute(func(ctx context.Context, s *build.Session) { program = s.Run(ctx) })
	})
	if status != exitSuccess || program == nil {
		return status
	}
	err := replaceProcess(program, append([]string{name}, programArgs...))
	return complain(process, fmt.Errorf("cannot start the program: %w; 'gocc --cpu -o FILE' writes it instead", err))
}

// programName returns what a program that is run gets as argv[0].
func programName(r *build.Request) string {
	switch {
	case r.Output != "":
		return r.Output
	case len(r.Inputs) == 0 || r.Inputs[0].Path == "-":
		return "a.out"
	}
	source := r.Inputs[0].Path
	return strings.TrimSuffix(source, filepath.Ext(source))
}
