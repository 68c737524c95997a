package test

// These tests run whole modules of PTX on the CPU.

import (
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestHandWrittenPTX links two modules that check their own results.
func TestHandWrittenPTX(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "opt", "llc")
	got := testenv.Output(t, "", testenv.Gocc(t),
		"run", "-fgpu-rdc", "ptx/module.cu", "--use-ptx=ptx/module.ptx", "ptx/library.ptx")
	const want = "cudaSuccess after 119 checks; managed is 11\nagainst .reqntid: cudaErrorInvalidValue\n"
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

// TestCompiledPTX runs a program with the device code that other compilers make of it. The fault that it has on
// request must be found at its line of the source.
func TestCompiledPTX(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	const source = "ptx/compiled.cu"
	compilers := map[string][]string{
		"nvcc": {"-arch=sm_80", "-lineinfo", "-ptx"},
		"clang": {
			"--offload-arch=sm_80", "--cuda-feature=+ptx80", "--cuda-device-only", "-nogpuinc", "-nogpulib",
			"-O2", "-gline-tables-only", "-S",
		},
	}
	for name, flags := range compilers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			module, program := filepath.Join(folder, "k.ptx"), filepath.Join(folder, "program")
			testenv.Output(t, "", testenv.Need(t, name), append(flags, "-w", "-DKERNELS_ONLY", source, "-o", module)...)
			testenv.Output(t, "", testenv.Gocc(t), "--cpu", "--check", source, "--use-ptx="+module, "-o", program)
			if got := testenv.Output(t, "", program); got != "thread 63 has 6\n64 of 64 right\n" {
				t.Errorf("got:\n%s", got)
			}
			_, err := testenv.Run("", program, "overrun")
			if err == nil || !strings.Contains(err.Error(), "compiled.cu:52:") {
				t.Errorf("the overrun gives %v", err)
			}
		})
	}
}
