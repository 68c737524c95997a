package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// ppToken matches a pragma, a string, a name or a number, and then the punctuators.
var ppToken = regexp.MustCompile(`(?m)^#pragma.*|\w*"(?:[^"\\\n]|\\.)*"|[\w$.\x{80}-\x{10ffff}]+|` +
	`\+\+|--|->|<<|>>|&&|\|\||##|[-+*/%&|^<>=!]=|\S`)

// samePreprocessing compares the tokens that the two compilers write for -E.
func samePreprocessing(t *testing.T, gocc, clang string, args ...string) {
	t.Helper()
	args = append([]string{"-E", "-P", "-w", "-nogpulib"}, args...)
	got := ppToken.FindAllString(testenv.Output(t, "", gocc, args...), -1)
	want := ppToken.FindAllString(testenv.Output(t, "", clang, args...), -1)
	if len(want) == 0 {
		t.Error("the case has no tokens")
		return
	}
	if slices.Equal(got, want) {
		return
	}
	first := firstDifference(got, want)
	around := func(tokens []string) string {
		const context = 12
		return strings.Join(tokens[max(first-context, 0):min(first+context, len(tokens))], " ")
	}
	t.Errorf("%s\ngocc:  %s\nClang: %s", args, around(got), around(want))
}

// TestPreprocess runs each file in preprocess/ under several standards.
func TestPreprocess(t *testing.T) {
	clang := testenv.Need(t, "clang")
	gocc := testenv.Gocc(t)
	modes := []struct{ language, standard string }{{"c++", "c++17"}, {"c++", "gnu++14"}, {"c", "c11"}, {"c", "gnu11"}}
	eachCase(t, "preprocess", func(t *testing.T, path string) {
		for _, mode := range modes {
			samePreprocessing(t, gocc, clang,
				"--target="+amd().triple, "-mcpu="+amd().chip, "-x", mode.language, "-std="+mode.standard,
				"-Ipreprocess/Inputs/first", "-isystem", "preprocess/Inputs/second", path)
		}
	})
}

func TestPreprocessHashcat(t *testing.T) {
	t.Parallel()
	kernel := filepath.Join(testenv.Need(t, "hashcat"), "m00000_a0-pure.cl")
	args := append(nvidia().offloadFlags(kernel), "-D__CUDACC__", "@bench/inputs/hashcat.rsp", kernel)
	samePreprocessing(t, testenv.Gocc(t), testenv.Need(t, "clang"), args...)
}
