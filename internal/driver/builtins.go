package driver

import (
	"cmp"
	"errors"
	stdflag "flag"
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
  --llvm-version=N      the dialect, 22 (the default) or 14
`

// listBuiltins is `gocc builtins`.
func listBuiltins(args []string, stdout, stderr io.Writer) int {
	gpu, patterns, err := parseBuiltinsArgs(args)
	if errors.Is(err, stdflag.ErrHelp) {
		_, err = io.WriteString(stdout, builtinsUsage)
	} else if err == nil {
		err = writeBuiltins(stdout, gpu, patterns)
	}
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "gocc: error:", err)
		return 1
	}
	return 0
}

func parseBuiltinsArgs(args []string) (gpu *target.Target, patterns []string, err error) {
	flags := stdflag.NewFlagSet("builtins", stdflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	chip, release := flags.String("offload-arch", "", ""), flags.Int("llvm-version", int(target.LLVM22), "")
	var features []string
	flags.Func("cuda-feature", "", func(feature string) error {
		if !strings.HasPrefix(feature, "+") && !strings.HasPrefix(feature, "-") {
			return errors.New("a feature starts with + or -")
		}
		features = append(features, feature)
		return nil
	})
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		patterns = append(patterns, flags.Arg(0))
	}
	arch, dialect := target.ArchOfChip(*chip), target.LLVM(*release)
	switch {
	case err != nil:
	case *chip == "":
		err = errors.New("name a GPU with --offload-arch")
	case arch == 0:
		err = fmt.Errorf("unsupported GPU architecture '%s'", *chip)
	case dialect != target.LLVM14 && dialect != target.LLVM22:
		err = fmt.Errorf("LLVM %d is not supported; use 22 or 14", dialect)
	case arch != target.NVPTX && features != nil:
		err = errors.New("--cuda-feature is for NVIDIA's chips")
	default:
		gpu, err = target.New(arch, *chip, dialect, features)
	}
	return gpu, patterns, err
}

func writeBuiltins(w io.Writer, gpu *target.Target, patterns []string) error {
	var rows strings.Builder
	for _, row := range builtins.All() {
		wanted, err := matchesAny(row.Name, patterns)
		if err != nil {
			return err
		}
		if !wanted || !gpu.Supports(gpu.Features, row.Needs) || gpu.LLVM == target.LLVM14 && !row.InLLVM14() {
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
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, rows.String())
	return cmp.Or(err, table.Flush())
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
