package driver

import "io"

// subcommand is a job other than compiling, named by the first argument.
type subcommand struct {
	name, help string
	main       func(args []string, stdout, stderr io.Writer) int
}

func subcommands() []subcommand {
	return []subcommand{}
}
