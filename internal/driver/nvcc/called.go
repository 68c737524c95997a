package nvcc

import (
	"os"
	"slices"

	"gocc/internal/build"
	"gocc/internal/driver/cli"
)

// This file holds what differs when gocc is called as nvcc, and not merely given nvcc's flags.

// WithEnvironment adds the arguments that nvcc takes from variables.
func WithEnvironment(args []string) []string {
	var hostCompiler []string
	if named := os.Getenv("NVCC_CCBIN"); named != "" {
		hostCompiler = []string{"-ccbin", named}
	}
	before := cli.SplitWords(os.Getenv("NVCC_PREPEND_FLAGS"))
	after := cli.SplitWords(os.Getenv("NVCC_APPEND_FLAGS"))
	return slices.Concat(hostCompiler, before, args, after)
}

// setDefaults chooses nvcc's, before any argument is read.
func (d *dialect) setDefaults() {
	d.AsNVCC = true
	d.Linker.Runtime = build.StaticRuntime
	d.Linker.IsCXX = true
	// Its users pass the warnings of GCC, and the linker's options whether anything is linked or not.
	d.SetWarning("no-unknown-warning-option")
	d.SetWarning("no-unused-command-line-argument")
	SilenceClangsWarnings(d.Command)
}

// SilenceClangsWarnings turns off those that a project of nvcc's has never seen, and might make errors.
func SilenceClangsWarnings(c *cli.Command) {
	for _, group := range []string{"literal-conversion", "cuda-compat", "ignored-pragmas", "ignored-attributes"} {
		c.SetWarning("no-" + group)
	}
}

// settleLevel makes -O concern the host alone.
func (d *dialect) settleLevel() {
	if !d.HasDeviceLevel {
		d.LevelIsForHost = true
	}
}
