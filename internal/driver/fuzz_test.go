package driver

import (
	"strings"
	"testing"

	"gocc/internal/driver/cli"
)

// FuzzFlags goes as far as it can without reading a file or starting a tool.
func FuzzFlags(f *testing.F) {
	for _, flag := range allFlags() {
		f.Add(flag.Name + "\n1")
		f.Add("--offload-arch=gfx90a:xnack+\n" + flag.Name + "=sm_80,a=b")
	}
	f.Add("-gencode\narch=compute_80,code=[sm_80,compute_80]\n-Xcompiler\n-DA=1,-Ib\n-std=gnu11")
	f.Fuzz(func(t *testing.T, line string) {
		for _, readsFiles := range []string{"@", "-opt", "--cpu", "-fcuda-include-gpubinary"} {
			if strings.Contains(line, readsFiles) {
				return
			}
		}
		args := append([]string{"k.cu"}, strings.Split(line, "\n")...)
		// Any outcome but a panic will do.
		_, _ = planOf(args, cli.InDriver)
		_, _ = planOf(args, cli.InCC1)
		_, _ = planOf(args, cli.InLibrary)

		plan, err := planOf(append([]string{"--cuda-device-only", "-S", "-emit-llvm"}, args...), cli.InDriver)
		if err != nil || plan.NeedsTools() {
			return
		}
		result, err := plan.Tasks[0].Steps[0].Run(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range result.Messages {
			if strings.HasPrefix(m.Text, "internal error") {
				t.Error(m.Text)
			}
		}
	})
}
