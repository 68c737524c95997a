package driver

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gocc/internal/driver/hipcc"
)

// hipconfig is the program of that name, which tells a build where HIP is. As AMD's, it ends no line unless asked.
func hipconfig(args []string, process Process) int {
	root := cmp.Or(process.toolkit.Root, os.Getenv("ROCM_PATH"))
	if root == "" {
		return complain(process, errors.New("hipconfig is part of a toolkit; make one with 'gocc toolkit DIR'"))
	}
	compilers := filepath.Join(root, "llvm/bin")
	flags := " -D__HIP_PLATFORM_HCC__= -D__HIP_PLATFORM_AMD__= -I" + filepath.Join(root, "include")
	full := fmt.Sprintf("HIP version: %s-0\n%s\nHIP_PATH: %[3]s\nROCM_PATH: %[3]s\nHIP_COMPILER: clang\n"+
		"HIP_PLATFORM: amd\nHIP_RUNTIME: rocclr\nHIP_CLANG_PATH: %s\nCPP_CONFIG:%s\n",
		hipcc.Version, versionLine, root, compilers, flags)

	var text strings.Builder
	for _, arg := range args {
		switch arg {
		case "-p", "--path", "-R", "--rocmpath":
			text.WriteString(root)
		case "-l", "--hipclangpath":
			text.WriteString(compilers)
		case "-C", "--cpp_config":
			text.WriteString(flags)
		case "-c", "--compiler":
			text.WriteString("clang")
		case "-P", "--platform":
			text.WriteString("amd")
		case "-r", "--runtime":
			text.WriteString("rocclr")
		case "-v", "--version":
			text.WriteString(hipcc.Version + "-0")
		case "-n", "--newline":
			text.WriteString("\n")
		case "-f", "--full", "--check":
			text.WriteString(full)
		default:
			return complain(process, fmt.Errorf("unknown argument: '%s'; hipconfig takes --path, --rocmpath, "+
				"--hipclangpath, --cpp_config, --compiler, --platform, --runtime, --version, --newline and --full",
				arg))
		}
	}
	if len(args) == 0 {
		text.WriteString(full)
	}
	if _, err := fmt.Fprint(process.Stdout, text.String()); err != nil {
		return complain(process, err)
	}
	return exitSuccess
}
