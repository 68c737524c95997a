package driver

import (
	"io"

	"gocc/internal/driver/conform"
)

// subcommand is a job other than compiling, named by the first argument.
type subcommand struct {
	name, help string
	main       func(args []string, stdout, stderr io.Writer) int
}

func subcommands() []subcommand {
	return []subcommand{
		{"run", "build a program whose kernels run on the CPU, and start it", runProgram},
		{"builtins", "list the builtins that a GPU has", listBuiltins},
		{"kernels", "list a file's kernels and their parameters", listKernels},
		{"embed", "write a Go file with a file's code and its kernels' arguments", embed},
		{"doctor", "show which tools and libraries are found", doctor},
		{"check-headers", "compile headers alone in every language mode, and report what does not conform", func(args []string, stdout, stderr io.Writer) int {
			return conform.Main(args, stdout, stderr, Version)
		}},
	}
}
