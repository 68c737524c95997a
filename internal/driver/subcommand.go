package driver

import "io"

// subcommand is a job other than compiling, named by the first argument.
type subcommand struct {
	name, help string
	main       func(args []string, stdout, stderr io.Writer) int
}

func subcommands() []subcommand {
	return []subcommand{
		{"kernels", "list a file's kernels and their parameters", listKernels},
		{"embed", "write a Go file with a file's code and its kernels' arguments", embed},
		{"doctor", "show which tools and libraries are found", doctor},
	}
}
