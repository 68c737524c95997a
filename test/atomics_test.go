package test

import (
	"regexp"
	"testing"

	"gocc/internal/testenv"
)

// TestOlderAtomics executes the loops and fences that emulate what LLVM 14 and the oldest chips cannot select.
func TestOlderAtomics(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	gocc := testenv.Gocc(t)
	jit := newJIT(t)
	membar := regexp.MustCompile(`\n.*@llvm\.nvvm\.membar.*`)
	execute := func(t *testing.T, ir string) string {
		t.Helper()
		return jit.run(t, onCPU(membar.ReplaceAllString(ir, "")))
	}
	const path = "run/atomics.cu"
	want := execute(t, testenv.Output(t, "", clang, nvidia().clangArgs(path)...))
	maxwell := gpu{chip: "sm_52", language: "cuda"}
	for _, c := range []struct {
		gpu
		version, llc string
	}{
		{maxwell, "14", "llc-14"},
		{maxwell, "22", "llc"},
		{amd(), "14", "llc-14"},
	} {
		t.Run(c.chip+"-llvm"+c.version, func(t *testing.T) {
			ir := testenv.Output(t, "", gocc, c.goccArgs(path, "--llvm-version="+c.version)...)
			testenv.Output(t, ir, testenv.Need(t, c.llc), "-O0", "-mcpu="+c.chip, "-o", "-")
			compareWords(t, execute(t, ir), want)
		})
	}
}
