package driver

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"gocc/internal/build/toolchain"
)

// doctor shows where each tool was found. A missing one is no failure, since IR needs none.
func doctor(args []string, stdout, stderr io.Writer) int {
	return runCommand(args, inDoctor, Streams{Out: stdout, Err: stderr}, func(s *session) error {
		if s.inputs != nil {
			return fmt.Errorf("gocc doctor takes no input, such as '%s'", s.inputs[0].path)
		}
		var text strings.Builder
		text.WriteString(versionLine + "LLVM IR at -O0 needs nothing below.\n")
		show := func(name, purpose string) func(string, error) {
			return func(path string, err error) {
				if err != nil {
					path = fmt.Sprintf("missing, and needed for %s\n%14s%v", purpose, "", err)
				}
				fmt.Fprintf(&text, "  %-11s %s\n", name, path)
			}
		}
		for _, tool := range [][2]string{
			{"opt", "anything else"}, {"llc", "assembly and machine code"}, {"llvm-link", "device libraries"}, {"ld.lld", "AMD code objects"},
		} {
			show(tool[0], tool[1])(s.tools.LLVMTool(context.Background(), tool[0], s.llvm))
		}
		show("ptxas", "cubins")(s.tools.CUDATool("ptxas"))
		show("fatbinary", "-fatbin")(s.tools.CUDATool("fatbinary"))
		show("libdevice", "math functions on NVIDIA GPUs")(s.tools.Libdevice())
		show("OCML", "math functions and printf on AMD GPUs")(s.tools.ROCmLibraries())
		show("linker", "programs, also those of gocc run")(toolchain.LinkerDriver(s.link.driver, true))
		show("libcudart", "programs that use an NVIDIA GPU")(s.tools.CUDALibraries())
		show("libamdhip64", "programs that use an AMD GPU")(s.tools.HIPLibraries())
		if folders := toolchain.SystemHeaders(os.DirFS(s.systemRoot()), true); folders != nil {
			show("headers", "")(strings.TrimSuffix(s.systemRoot(), "/")+"/"+folders[0], nil)
		}
		return writeToStream(stdout, []byte(text.String()))
	})
}
