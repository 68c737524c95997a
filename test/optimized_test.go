package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestOptimized checks that what gocc tells the optimizer is true: each language case
// must write the same words after LLVM's -O3 has acted on it as it does unoptimized.
func TestOptimized(t *testing.T) {
	clang := testenv.Need(t, "clang")
	gocc := testenv.Gocc(t)
	jit := newJIT(t)
	// The numbered cases, such as cxx-01-name.cu, are small, and would add time but little else.
	numbered := regexp.MustCompile(`^[^-]*-\d`)
	paths := slices.DeleteFunc(testenv.Glob(t, "run/c[ox]*-[a-z]*.cu"), numbered.MatchString)
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	// With these gocc writes IR for an optimizer, and runs none.
	forOptimizer := []string{"-O3", "-fstrict-aliasing", "-gline-tables-only", "-Xclang", "-disable-llvm-passes"}
	for i, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			args := gpuInTurn(i).goccArgs(path, "-ffp-contract=off")
			plain := testenv.Output(t, "", gocc, args...)
			annotated := testenv.Output(t, "", gocc, slices.Concat(args, forOptimizer)...)
			if !strings.Contains(annotated, "!tbaa") {
				t.Fatal("the IR was not written for an optimizer")
			}
			optimized := testenv.Output(t, onCPU(annotated), clang,
				"-O3", "-w", "-x", "ir", "-", "-S", "-emit-llvm", "-o", "-")
			compareWords(t, jit.run(t, optimized), jit.run(t, onCPU(plain)))
		})
	}
}
