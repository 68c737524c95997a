package test

import (
	"path/filepath"
	"slices"
	"testing"

	"gocc/internal/testenv"
)

// hostFlags make Clang compile what gocc does, which has neither exceptions nor RTTI.
func hostFlags(path string) []string {
	if isC(path) {
		return []string{"-w", "-pthread", path, "-lm"}
	}
	return []string{"-w", "-pthread", "-fno-exceptions", "-fno-rtti", path, "-lstdc++", "-lm"}
}

// built links a program, and returns its path.
func built(t *testing.T, compiler string, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	output(t, "", compiler, slices.Concat(args, []string{"-o", program})...)
	return program
}

func TestHost(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	testenv.Need(t, "llc")
	testenv.Need(t, "libstdc++")
	paths, _ := filepath.Glob("host/*.c*") // the pattern is valid
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			want := output(t, "", built(t, clang, hostFlags(path)...))
			if want == "" {
				t.Fatal("the program prints nothing")
			}
			for _, level := range []string{"-O0", "-O2"} {
				if got := output(t, "", built(t, testenv.Gocc(t), append(hostFlags(path), level)...)); got != want {
					t.Errorf("at %s it prints\n%s\nand from Clang\n%s", level, got, want)
				}
			}
		})
	}
}
