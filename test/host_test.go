package test

import (
	"path/filepath"
	"slices"
	"testing"

	"gocc/internal/testenv"
)

// hostFlags returns those with which Clang builds a case.
func hostFlags(path string) []string {
	if isC(path) {
		return []string{"-w", "-pthread", path, "-lm"}
	}
	flags := []string{"-w", "-pthread", path, "-lstdc++", "-lm"}
	if isCXX20(path) {
		flags = append(flags, "-std=c++20")
	}
	return flags
}

// built returns the path of the program or the object that a compiler makes.
func built(t *testing.T, compiler string, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	testenv.Output(t, "", compiler, slices.Concat(args, []string{"-o", program})...)
	return program
}

// TestHost compares what each program of host/ prints as gocc and as Clang build it.
func TestHost(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	testenv.NeedAll(t, "llc", "libstdc++")
	gocc := testenv.Gocc(t)
	for _, path := range testenv.Glob(t, "host/*.c*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			want := testenv.Output(t, "", built(t, clang, hostFlags(path)...))
			if want == "" {
				t.Fatal("the program prints nothing")
			}
			for _, level := range []string{"-O0", "-O2"} {
				program := built(t, gocc, append(hostFlags(path), level)...)
				if got := testenv.Output(t, "", program); got != want {
					t.Errorf("at %s it prints\n%s\nand from Clang\n%s", level, got, want)
				}
			}
		})
	}
}
