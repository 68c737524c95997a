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
	var text survey
	release := r.ChosenLLVM(tools, false)
	lookInLLVM := func(name, purpose string) {
		text.find(name, purpose, func() (string, error) { return tools.LLVMTool(context.Background(), name, release) })
	}
	lookInCUDA := func(name, purpose string) {
		text.find(name, purpose, func() (string, error) { return tools.CUDATool(name) })
	}

	lookInLLVM("opt", "anything else")
	lookInLLVM("llc", "assembly and machine code")
	lookInLLVM("llvm-link", "device libraries")
	lookInLLVM("ld.lld", "AMD code objects")
	lookInCUDA("ptxas", "cubins")
	lookInCUDA("fatbinary", "-fatbin")
	text.find("libdevice", "other compilers that use a toolkit of gocc's", tools.Libdevice)
	text.find("OCML", "printf, malloc, textures and AMD's own math on its GPUs", tools.ROCmLibraries)
	text.find("linker", "programs, also those of gocc run", func() (string, error) {
		return toolchain.LinkerDriver(r.Linker.Driver, true)
	})
	text.find("libcudart", "programs that use an NVIDIA GPU", tools.CUDALibraries)
	text.find("libamdhip64", "programs that use an AMD GPU", tools.HIPLibraries)

	root := r.SystemRoot()
	if folders := toolchain.SystemHeaders(os.DirFS(root), true); len(folders) > 0 {
		text.show("headers", strings.TrimSuffix(root, "/")+"/"+folders[0])
	}
	return text.String()
}
