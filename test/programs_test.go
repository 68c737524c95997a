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
	testenv.NeedAll(t, "opt", "llc")
	gocc := testenv.Gocc(t)
	all, err := programs.All("programs")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		ways := append(slices.Clone(p.GPUs), p.GPUs[0]+" --check")
		for _, way := range ways {
			t.Run(p.Name+"/"+way, func(t *testing.T) {
				t.Parallel()
				args := append(strings.Fields("run --offload-arch="+way), p.Args...)
				got, err := testenv.Run("", gocc, args...)
				if err != nil || got != p.Output {
					t.Errorf("%v\ngot:\n%swant:\n%s", err, got, p.Output)
				}
			})
		}
	}
}
