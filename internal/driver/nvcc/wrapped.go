package nvcc

import (
	"slices"
	"strings"
)

// sccache does not cache a call of nvcc. It asks with --dryrun --keep what nvcc would run, and runs and caches those
// commands. So gocc answers with a single one, which looks like Clang's and has nvcc's arguments wrapped in it:
//
//	gocc -x c++ -c k.cu -ok.o -D__NVCC__ --as-nvcc=-arch=sm_80 --as-nvcc=-dc

const (
	wrapper = "--as-nvcc="
	// hostCompilerSign tells sccache that a command is no line of bookkeeping.
	hostCompilerSign = "-D__NVCC__"
)

// Wrap returns the arguments by which gocc, under its own name, does what nvcc's would without --dryrun and --keep.
func Wrap(args []string, input, output string) []string {
	// Standing by itself, an output that ends in .ptx or .cubin would be renamed like one of nvcc's temporary files.
	wrapped := []string{"-x", "c++", "-c", input, "-o" + output, hostCompilerSign}
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; arg {
		case input, "-dryrun", "--dryrun", "-keep", "--keep":
		case "-o", "--output-file", "-keep-dir", "--keep-dir":
			i++ // and its value
		default:
			wrapped = append(wrapped, wrapper+arg)
		}
	}
	return wrapped
}

// Unwrap returns nvcc's arguments for a command that Wrap has made, and that a cache may have added to.
func Unwrap(args []string) (unwrapped []string, isWrapped bool) {
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, wrapper) }) {
		return nil, false
	}
	var outer []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case strings.HasPrefix(arg, wrapper):
			unwrapped = append(unwrapped, arg[len(wrapper):])
		case arg == "-x" && i+1 < len(args):
			i++
			if strings.HasSuffix(args[i], "cpp-output") {
				outer = append(outer, "-fpreprocessed")
			}
		case arg != "-c" && arg != hostCompilerSign:
			outer = append(outer, arg)
		}
	}
	return append(unwrapped, outer...), true
}
