package test

import (
	"path/filepath"
	"testing"

	"gocc/internal/testenv"
)

// TestOpenMP compares what each program of openmp/ prints as gocc and as GCC build it. Both run on libgomp.
func TestOpenMP(t *testing.T) {
	t.Parallel()
	gcc := testenv.Need(t, "gcc")
	testenv.NeedAll(t, "llc", "opt", "libstdc++")
	gocc := testenv.Gocc(t)
	for _, path := range testenv.Glob(t, "openmp/*.c*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			flags := append(hostFlags(path), "-fopenmp")
			want := testenv.Output(t, "", built(t, gcc, flags...))
			if want == "" {
				t.Fatal("the program prints nothing")
			}
			for _, level := range []string{"-O0", "-O2"} {
				if got := testenv.Output(t, "", built(t, gocc, append(flags, level)...)); got != want {
					t.Errorf("at %s it prints\n%s\nand from GCC\n%s", level, got, want)
				}
			}
		})
	}
}
