package test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestIntrinsics runs each intrinsic of the host on seeded arguments, from gocc's headers and from Clang's.
func TestIntrinsics(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	testenv.NeedAll(t, "llc", "libstdc++")
	info, _ := os.ReadFile("/proc/cpuinfo") // without it there is no such word
	if !slices.Contains(strings.Fields(string(info)), "avx2") {
		t.Skip("this processor lacks AVX2")
	}
	flags := []string{"-w", "-march=native", "intrinsics/all.cpp", "-lstdc++"}
	want := strings.Split(testenv.Output(t, "", built(t, clang, flags...)), "\n")
	for _, level := range []string{"-O0", "-O2"} {
		got := strings.Split(testenv.Output(t, "", built(t, testenv.Gocc(t), append(flags, level)...)), "\n")
		if len(got) != len(want) || len(got) < 1000 {
			t.Fatalf("at %s it prints %d lines, and from Clang %d", level, len(got), len(want))
		}
		for i := range got {
			if got[i] != want[i] {
				t.Errorf("at %s it prints %q, and from Clang %q", level, got[i], want[i])
			}
		}
	}
}
