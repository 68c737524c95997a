package driver

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"path"
	"strings"
	"text/tabwriter"

	"gocc/builtins"
	"gocc/internal/core/target"
)

const builtinsUsage = `usage: gocc builtins --offload-arch=GPU [options] [PATTERN...]

Lists the builtins that a GPU has, each with its prototype and the features that it needs.
A pattern is part of a name, or a whole name with the wildcards *, ? and [].

  --offload-arch=GPU    the chip, such as sm_80 or gfx90a
  --cuda-feature=+NAME  a feature of an NVIDIA chip, such as +ptx88
  --llvm-version=N      the dialect: 22 (the default), 18 to 21, or 14
`

// listBuiltins is the command gocc builtins.
func listBuiltins(args []string, process Process) int {
	gpu, patterns, err := parseBuiltinsArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(process.Stdout, builtinsUsage)
	} else if err == nil {
		err = writeBuiltins(process.Stdout, gpu, patterns)
	}
	if err != nil {
		return complain(process, err)
	}
	return exitSuccess
}

func parseBuiltinsArgs(args []string) (gpu *target.Target, patterns []string, err error) {
	flags := flag.NewFlagSet("builtins", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	chip := flags.String("offload-arch", "", "")
	release := flags.Int("llvm-version", int(target.LLVM22), "")
	var features []string
	flags.Func("cuda-feature", "", func(feature string) error {
		if !strings.HasPrefix(feature, "+") && !strings.HasPrefix(feature, "-") {
			return errors.New("a feature starts with + or -")
		}
		features = append(features, feature)
		return nil
	})
	// Package flag stops at the first word that is no flag, but more may follow a pattern.
	for {
		if err := flags.Parse(args); err != nil {
			return nil, nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		patterns = append(patterns, flags.Arg(0))
		args = flags.Args()[1:]
	}
	gpu, err = namedGPU(*chip, target.LLVM(*release), features)
	return gpu, patterns, err
}

func namedGPU(chip string, release target.LLVM, features []string) (*target.Target, error) {
	arch := target.ArchOfChip(chip)
	switch {
	case chip == "":
		return nil, errors.New("name a GPU with --offload-arch")
	case arch == 0:
		return nil, fmt.Errorf("unsupported GPU architecture '%s'", chip)
	case !release.IsSupported():
		return nil, fmt.Errorf("LLVM %d is not supported; use 18 to 22, or 14", release)
	case arch != target.NVPTX && features != nil:
		return nil, errors.New("--cuda-feature is for NVIDIA's chips")
	}
	return target.New(arch, chip, release, features)
}

func writeBuiltins(w io.Writer, gpu *target.Target, patterns []string) error {
	var rows strings.Builder
	for _, row := range builtins.All() {
		wanted, err := matchesAny(row.Name, patterns)
		if err != nil {
			return err
		}
		if !wanted || !row.IsIn(int(gpu.LLVM)) || !gpu.Supports(gpu.Features, row.Needs) {
			continue
		}
		prototype := row.Prototype
		if prototype[0] == '?' {
			prototype = "(by its arguments)"
		}
		rows.WriteString(row.Name + "\t" + cmp.Or(row.Needs, "any") + "\t" + prototype + "\n")
	}
	if rows.Len() == 0 {
		return fmt.Errorf("no builtin of %s matches '%s'", gpu.Chip, strings.Join(patterns, "' or '"))
	}
	return writeTable(w, rows.String())
}

// writeTable aligns the columns of lines, which tabs separate.
func writeTable(w io.Writer, lines string) error {
	const padding = 2
	table := tabwriter.NewWriter(w, 0, 0, padding, ' ', 0)
	if _, err := io.WriteString(table, lines); err != nil {
		return err
	}
	return table.Flush()
}

func matchesAny(name string, patterns []string) (bool, error) {
	for _, pattern := range patterns {
		matches, err := path.Match(pattern, name)
		if err != nil {
			return false, fmt.Errorf("malformed pattern '%s'", pattern)
		}
		if matches || strings.Contains(name, pattern) {
			return true, nil
		}
	}
	return patterns == nil, nil
}
