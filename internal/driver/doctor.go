package driver

import (
	"context"
	"fmt"
	"os"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/driver/cli"
)

// doctor is the command gocc doctor. A missing tool is no failure, since IR needs none.
func doctor(args []string, process Process) int {
	return invoke(args, cli.InDoctor, process, func(inv *invocation) error {
		if inv.Inputs != nil {
			return fmt.Errorf("gocc doctor takes no input, such as '%s'", inv.Inputs[0].Path)
		}
		return inv.print(versionLine + "LLVM IR at -O0 needs nothing below.\n" + describeTools(inv.Request))
	})
}

// describeTools says where each tool and library is found, or what to install.
func describeTools(r *build.Request) string {
	tools := &toolchain.Finder{Paths: r.Tools}
	var text strings.Builder
	show := func(name, place string) { fmt.Fprintf(&text, "  %-11s %s\n", name, place) }
	look := func(name, purpose string, find func() (string, error)) {
		place, err := find()
		if err != nil {
			place = fmt.Sprintf("missing, and needed for %s\n%14s%v", purpose, "", err)
		}
		show(name, place)
	}
	lookInLLVM := func(name, purpose string) {
		look(name, purpose, func() (string, error) { return tools.LLVMTool(context.Background(), name, r.LLVM) })
	}
	lookInCUDA := func(name, purpose string) {
		look(name, purpose, func() (string, error) { return tools.CUDATool(name) })
	}

	lookInLLVM("opt", "anything else")
	lookInLLVM("llc", "assembly and machine code")
	lookInLLVM("llvm-link", "device libraries")
	lookInLLVM("ld.lld", "AMD code objects")
	lookInCUDA("ptxas", "cubins")
	lookInCUDA("fatbinary", "-fatbin")
	look("libdevice", "math functions on NVIDIA GPUs", tools.Libdevice)
	look("OCML", "math functions and printf on AMD GPUs", tools.ROCmLibraries)
	look("linker", "programs, also those of gocc run", func() (string, error) {
		return toolchain.LinkerDriver(r.Linker.Driver, true)
	})
	look("libcudart", "programs that use an NVIDIA GPU", tools.CUDALibraries)
	look("libamdhip64", "programs that use an AMD GPU", tools.HIPLibraries)

	root := r.SystemRoot()
	if folders := toolchain.SystemHeaders(os.DirFS(root), true); len(folders) > 0 {
		show("headers", strings.TrimSuffix(root, "/")+"/"+folders[0])
	}
	return text.String()
}
