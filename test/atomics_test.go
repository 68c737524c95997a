package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"gocc/internal/testenv"
)

// TestOlderAtomics executes the loops and fences that stand in for what LLVM 14 and the oldest chips cannot select.
func TestOlderAtomics(t *testing.T) {
	t.Parallel()
	clang, lli := testenv.Need(t, "clang"), testenv.Need(t, "lli")
	gocc, host := testenv.Gocc(t), filepath.Join(t.TempDir(), "host.o")
	output(t, "", clang, "-O1", "-fPIC", "-c", "run/Inputs/host.c", "-o", host)
	execute := func(t *testing.T, ir string) string {
		t.Helper()
		ir = regexp.MustCompile(`\n.*@llvm\.nvvm\.membar.*`).ReplaceAllString(ir, "")
		return output(t, onCPU(ir), lli, "-O0", "--extra-object="+host, "-")
	}
	const path = "run/atomics.cu"
	want := execute(t, output(t, "", clang, slices.Concat(nvidia().clangFlags(path), caseFlags(path))...))
	for _, c := range []struct {
		gpu
		version, llc string
	}{
		{gpu{chip: "sm_52", language: "cuda"}, "14", "llc-14"}, {gpu{chip: "sm_52", language: "cuda"}, "22", "llc"}, {amd(), "14", "llc-14"},
	} {
		t.Run(c.chip+"-llvm"+c.version, func(t *testing.T) {
			ir := output(t, "", gocc, slices.Concat(c.offloadFlags(path), caseFlags(path), []string{"--llvm-version=" + c.version})...)
			output(t, ir, testenv.Need(t, c.llc), "-O0", "-mcpu="+c.chip, "-o", "-")
			compareWords(t, execute(t, ir), want)
		})
	}
}
