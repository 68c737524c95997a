package driver

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/target"
	"gocc/internal/driver/clang"
	"gocc/internal/driver/cli"
	"gocc/internal/driver/hipcc"
)

// Build systems tell compilers apart by what --version prints, and learn their folders from -v.
// So under each name gocc has the words that they look for.

const versionLine = "gocc version " + build.Version + "\n"

// version returns what --version prints.
func (inv *invocation) version() string {
	asClang := "clang version " + clang.Version + " (" + strings.TrimSpace(versionLine) + ")\n"
	machine := "Target: " + target.X86.Triple() + "\nThread model: posix\n"
	switch inv.CalledAs {
	case cli.NVCC:
		return fmt.Sprintf(`nvcc: NVIDIA (R) Cuda compiler driver
This is %sIt takes the place of nvcc, and is no product of its makers
Cuda compilation tools, release %[2]d.%[3]d, V%[2]d.%[3]d.%[4]d
Build cuda_%[2]d.%[3]d.r%[2]d.%[3]d/gocc
`, versionLine, build.NVCCMajor, build.NVCCMinor, build.NVCCBuild)
	case cli.HIPCC:
		return "HIP version: " + hipcc.Version + "-0\n" + asClang + machine
	case cli.Clang, cli.ClangXX:
		return asClang + machine
	}
	return versionLine + "Takes the flags of clang version " + clang.Version + "\n" + machine
}

// banner returns what -v prints first.
func (inv *invocation) banner() string {
	if inv.CalledAs == cli.NVCC {
		return inv.nvccSettings()
	}
	text := inv.version()
	if root := inv.Tools.NamedROCmRoot(); root != "" {
		text += "Found HIP installation: " + root + ", version " + hipcc.Version + "\n"
	}
	return text
}

// nvccSettings returns the variables by which nvcc tells where its toolkit is.
func (inv *invocation) nvccSettings() string {
	var text strings.Builder
	set := func(name, value string) { fmt.Fprintf(&text, "#$ %s=%s\n", name, value) }
	if root := inv.Tools.CUDARoot(); root != "" {
		set("_HERE_", filepath.Join(root, "bin"))
		set("TOP", root)
		set("NVVMIR_LIBRARY_DIR", filepath.Join(root, "nvvm/libdevice"))
	}
	set("PATH", os.Getenv("PATH"))
	if folder := inv.Tools.LibraryHeaders(false); folder != "" {
		set("INCLUDES", toolchain.ShellWords([]string{"-I" + folder}))
	}
	if folder, err := inv.Tools.CUDALibraries(); err == nil {
		set("LIBRARIES", "  "+toolchain.ShellWords(build.NVCCLibraryFolders(folder)))
	}
	return text.String()
}

// describeSteps returns a line for each compilation that gocc does itself. CMake reads the default GPU from them.
func (inv *invocation) describeSteps(task *build.Task) string {
	var text strings.Builder
	for _, step := range task.Steps {
		t := step.Build.Target
		if inv.CalledAs != cli.NVCC {
			fmt.Fprintf(&text, " (in process) -triple %s -target-cpu %s %s\n", t.Arch.Triple(), t.Chip, step.Name)
			continue
		}
		side := "for the host"
		if !t.IsHost() {
			side = "-arch " + strings.Replace(t.Chip, "sm_", "compute_", 1)
		}
		fmt.Fprintf(&text, "#$ # in process: %s %s\n", side, step.Name)
	}
	return text.String()
}

// describeSearch is in the form that build tools read from a compiler's -v.
func describeSearch(step *build.Step) string {
	var quoted, angled string
	for _, dir := range slices.Concat(step.Frontend.Search, step.Frontend.After) {
		if dir.QuoteOnly {
			quoted += " " + dir.Path + "\n"
		} else {
			angled += " " + dir.Path + "\n"
		}
	}
	return "#include \"...\" search starts here:\n" + quoted +
		"#include <...> search starts here:\n" + angled +
		"End of search list.\n"
}
