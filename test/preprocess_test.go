package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// samePreprocessing compares the tokens that the two compilers write for -E.
func samePreprocessing(t *testing.T, gocc, clang string, args ...string) {
	t.Helper()
	tokens := regexp.MustCompile(`(?m)^#pragma.*|\w*"(?:[^"\\\n]|\\.)*"|[\w$.\x{80}-\x{10ffff}]+|\+\+|--|->|<<|>>|&&|\|\||##|[-+*/%&|^<>=!]=|\S`)
	args = append([]string{"-E", "-P", "-w", "-nogpulib"}, args...)
	got, want := tokens.FindAllString(output(t, "", gocc, args...), -1), tokens.FindAllString(output(t, "", clang, args...), -1)
	if len(want) == 0 {
		t.Error("the case has no tokens")
	} else if !slices.Equal(got, want) {
		first := 0
		for first < min(len(got), len(want)) && got[first] == want[first] {
			first++
		}
		around := func(tokens []string) string {
			return strings.Join(tokens[max(first-12, 0):min(first+12, len(tokens))], " ")
		}
		t.Errorf("%s\ngocc:  %s\nClang: %s", args, around(got), around(want))
	}
}

// TestPreprocess runs each file in preprocess/ under several standards.
func TestPreprocess(t *testing.T) {
	clang, gocc := testenv.Need(t, "clang"), testenv.Gocc(t)
	eachCase(t, "preprocess", func(t *testing.T, path string) {
		for _, mode := range [][2]string{{"c++", "c++17"}, {"c++", "gnu++14"}, {"c", "c11"}, {"c", "gnu11"}} {
			samePreprocessing(t, gocc, clang, "--target="+amd().triple, "-mcpu="+amd().chip, "-x", mode[0], "-std="+mode[1],
				"-Ipreprocess/Inputs/first", "-isystem", "preprocess/Inputs/second", path)
		}
	})
}

func TestPreprocessHashcat(t *testing.T) {
	t.Parallel()
	kernel := filepath.Join(testenv.Need(t, "hashcat"), "m00000_a0-pure.cl")
	samePreprocessing(t, testenv.Gocc(t), testenv.Need(t, "clang"), append(nvidia().offloadFlags(kernel), "-D__CUDACC__", "@bench/inputs/hashcat.rsp", kernel)...)
}
