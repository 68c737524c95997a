package test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestOptimized checks that what gocc tells the optimizer is true: each language case
// must write the same words after LLVM's -O3 has acted on it as it does unoptimized.
func TestOptimized(t *testing.T) {
	clang, lli := testenv.Need(t, "clang"), testenv.Need(t, "lli")
	gocc, host := testenv.Gocc(t), filepath.Join(t.TempDir(), "host.o")
	output(t, "", clang, "-O1", "-fPIC", "-c", "run/Inputs/host.c", "-o", host)
	paths, err := filepath.Glob("run/c[ox]*-[a-z]*.cu")
	// The numbered cases are small, and would add time but little else.
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.ContainsAny(strings.Split(path, "-")[1][:1], "0123456789") })
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for i, path := range paths {
		g := []gpu{nvidia(), amd()}[i%2]
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			flags := slices.Concat(g.offloadFlags(path), caseFlags(path), []string{"-ffp-contract=off"})
			plain := output(t, "", gocc, flags...)
			annotated := output(t, "", gocc, append(flags, "-O3", "-fstrict-aliasing", "-gline-tables-only", "-Xclang", "-disable-llvm-passes")...)
			if !strings.Contains(annotated, "!tbaa") {
				t.Fatal("the IR was not written for an optimizer")
			}
			optimized := output(t, onCPU(annotated), clang, "-O3", "-w", "-x", "ir", "-", "-S", "-emit-llvm", "-o", "-")
			compareWords(t, output(t, optimized, lli, "-O0", "--extra-object="+host, "-"), output(t, onCPU(plain), lli, "-O0", "--extra-object="+host, "-"))
		})
	}
}
