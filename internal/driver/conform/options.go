package conform

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/pp"
)

const usage = `usage: gocc check-headers [flags] HEADER...

Compiles each header alone in every configuration, and reports what does not conform.
A LIST is separated by commas, and its flag may be repeated.

  -x LIST               languages: cuda, hip, c (freestanding); default cuda,hip
  -std=LIST             standards; default c++17,c11
  --side=LIST           device, host; default both
  --offload-arch=LIST   GPUs; default sm_52,sm_90,gfx90a,gfx1100
  -I, -isystem DIR      search DIR for headers
  -D NAME[=VALUE], -U NAME, -include FILE
  -nogpuinc             leave out the built-in CUDA and HIP declarations
  --reserved-names      also report names outside the implementation's namespace
  --fix                 rewrite asm and typeof as __asm__ and __typeof__
  --format=FORMAT       table, json or sarif
  --builtin             check gocc's own headers, on every GPU
`

type options struct {
	headers                            []string
	languages, standards, sides, chips []string
	search, systemSearch               []pp.Dir
	defines, includes                  string
	format                             string

	help, fix, builtIn, reservedNames, noPrelude bool
}

func parseOptions(args []string) (*options, error) {
	o := &options{format: "table"}
	switches := map[string]*bool{
		"-h":               &o.help,
		"--help":           &o.help,
		"--fix":            &o.fix,
		"--builtin":        &o.builtIn,
		"--reserved-names": &o.reservedNames,
		"-nogpuinc":        &o.noPrelude,
	}
	// The value of these follows at once, after a =, or in the next word.
	valued := strings.Fields("-x -std --std --side --offload-arch --format -isystem -include -I -D -U")
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		i := slices.IndexFunc(valued, func(name string) bool { return strings.HasPrefix(arg, name) })
		switch {
		case switches[arg] != nil:
			*switches[arg] = true
		case i >= 0:
			value := strings.TrimPrefix(arg[len(valued[i]):], "=")
			if arg == valued[i] && len(args) > 0 {
				value = args[0]
				args = args[1:]
			}
			if err := o.set(valued[i], value); err != nil {
				return nil, err
			}
		case strings.HasPrefix(arg, "-"):
			return nil, fmt.Errorf("unknown argument '%s'; see gocc check-headers --help", arg)
		case strings.ContainsAny(arg, "\"\n"):
			return nil, fmt.Errorf("no #include can name the header %q", arg)
		default:
			o.headers = append(o.headers, arg)
		}
	}
	if o.headers == nil && !o.builtIn && !o.help {
		return nil, errors.New("no header to check; see gocc check-headers --help")
	}
	return o, nil
}

func (o *options) set(flag, value string) error {
	if value == "" {
		return fmt.Errorf("argument to '%s' is missing", flag)
	}
	list := strings.Split(value, ",")
	switch flag {
	case "-x":
		o.languages = append(o.languages, list...)
		return oneOf(flag, list, "cuda", "hip", "c")
	case "--side":
		o.sides = append(o.sides, list...)
		return oneOf(flag, list, "device", "host")
	case "--format":
		o.format = value
		return oneOf(flag, []string{value}, "table", "json", "sarif")
	case "-std", "--std":
		o.standards = append(o.standards, list...)
	case "--offload-arch":
		o.chips = append(o.chips, list...)
	case "-I":
		o.search = append(o.search, pp.Dir{Path: value})
	case "-isystem":
		o.systemSearch = append(o.systemSearch, pp.Dir{Path: value, System: true})
	case "-include":
		o.includes += includeLine(value)
	case "-U":
		o.defines += "#undef " + value + "\n"
	case "-D":
		name, definition, hasDefinition := strings.Cut(value, "=")
		if !hasDefinition {
			definition = "1"
		}
		o.defines += "#define " + name + " " + definition + "\n"
	}
	return nil
}

func oneOf(flag string, values []string, allowed ...string) error {
	for _, value := range values {
		if !slices.Contains(allowed, value) {
			choices := strings.Join(allowed, ", ")
			return fmt.Errorf("invalid value '%s' for '%s'; the choices are %s", value, flag, choices)
		}
	}
	return nil
}

func includeLine(path string) string { return `#include "` + path + "\"\n" }
