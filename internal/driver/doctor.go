package driver

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/driver/cli"
)

// doctor is the command gocc doctor. It says which jobs work here, and where their tools are.
func doctor(args []string, process Process) int {
	return invoke(args, cli.InDoctor, process, func(inv *invocation) error {
		if inv.Inputs != nil {
			return fmt.Errorf("gocc doctor takes no input, such as '%s'", inv.Inputs[0].Path)
		}
		needs := findNeeds(inv.Request)
		return inv.print(versionLine + describeJobs(needs) + describeNeeds(needs, inv.Request))
	})
}

// A need is a tool or a library that some jobs take.
type need struct {
	name          string
	debian, conda string // the packages that have it; Debian may have none that fits
	place         string // empty if it is missing
}

// jobs lists what gocc can do, with the names of the needs.
var jobs = [...]struct{ name, needs string }{
	{"PTX, and LLVM IR at -O0", ""},
	{"cubins and fat binaries", "ptxas fatbinary"},
	{"AMD code objects", "opt llc ld.lld"},
	{"printf, malloc and textures in those", "opt llc llvm-link ld.lld OCML"},
	{"gocc run, and a toolkit for the CPU", "opt llc linker"},
	{"programs for NVIDIA's GPUs", "opt llc linker ptxas libcudart"},
	{"programs for AMD's GPUs", "opt llc ld.lld linker libamdhip64"},
}

func findNeeds(r *build.Request) []need {
	tools := &toolchain.Finder{Paths: r.Tools}
	release := r.ChosenLLVM(tools, false)
	// Why a search has failed is left to the job that needs it.
	found := func(place string, err error) string {
		if err != nil {
			return ""
		}
		return place
	}
	inLLVM := func(name string) string { return found(tools.LLVMTool(context.Background(), name, release)) }
	llvm, lld := fmt.Sprintf("llvm-%d", release), fmt.Sprintf("lld-%d", release)
	return []need{
		{"opt", llvm, "llvm-tools", inLLVM("opt")},
		{"llc", llvm, "llvm-tools", inLLVM("llc")},
		{"llvm-link", llvm, "llvm-tools", inLLVM("llvm-link")},
		{"ld.lld", lld, "lld", inLLVM("ld.lld")},
		{"linker", "g++", "cxx-compiler", found(toolchain.LinkerDriver(r.Linker.Driver, true))},
		{"ptxas", "", "cuda-nvcc-tools", found(tools.CUDATool("ptxas"))},
		{"fatbinary", "", "cuda-nvcc-tools", found(tools.CUDATool("fatbinary"))},
		{"libcudart", "", "cuda-cudart-dev", found(tools.CUDALibraries())},
		{"OCML", "", "rocm-device-libs", found(tools.ROCmLibraries())},
		{"libamdhip64", "libamdhip64-dev", "hip-runtime-amd", found(tools.HIPLibraries())},
	}
}

func describeJobs(needs []need) string {
	var text strings.Builder
	text.WriteString("\nJobs:\n")
	for _, job := range jobs {
		isMet := func(n need) bool { return n.place != "" || !slices.Contains(strings.Fields(job.needs), n.name) }
		state := "works"
		if missing := slices.DeleteFunc(slices.Clone(needs), isMet); len(missing) > 0 {
			state = "add it with: " + installCommand(missing)
		}
		fmt.Fprintf(&text, "  %-37s %s\n", job.name, state)
	}
	return text.String()
}

// installCommand names Debian's packages if it has them all, and otherwise conda-forge's.
func installCommand(missing []need) string {
	var debian, conda []string
	for _, n := range missing {
		debian = append(debian, n.debian)
		conda = append(conda, n.conda)
	}
	if !slices.Contains(debian, "") {
		return "apt install " + strings.Join(slices.Compact(debian), " ")
	}
	return "conda install -c conda-forge " + strings.Join(slices.Compact(conda), " ")
}

func describeNeeds(needs []need, r *build.Request) string {
	var text survey
	text.WriteString("\nTools:\n")
	for _, n := range needs {
		text.show(n.name, cmp.Or(n.place, "missing"))
	}
	root := r.SystemRoot()
	if folders := toolchain.SystemHeaders(os.DirFS(root), true); len(folders) > 0 {
		text.show("headers", strings.TrimSuffix(root, "/")+"/"+folders[0])
	}
	text.WriteString("To look elsewhere, pass --llvm-path, --cuda-path or --rocm-path.\n")
	return text.String()
}
