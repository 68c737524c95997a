package test

import (
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/programs"
)

// TestPrograms runs each for its GPUs, and for the first of them once more under --check, which must find nothing.
func TestPrograms(t *testing.T) {
	testenv.Need(t, "opt")
	testenv.Need(t, "llc")
	gocc := testenv.Gocc(t)
	all, err := programs.All("programs")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		for _, way := range append(p.GPUs, p.GPUs[0]+" --check") {
			t.Run(p.Name+"/"+way, func(t *testing.T) {
				t.Parallel()
				got, err := testenv.Run("", gocc, slices.Concat(strings.Fields("run --offload-arch="+way), p.Args)...)
				if err != nil || got != p.Output {
					t.Errorf("%v\ngot:\n%swant:\n%s", err, got, p.Output)
				}
			})
		}
	}
}
