package vendors

// The files of testdata/ are lists, with an item on each line.

import (
	"cmp"
	"flag"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the lists in testdata/")

// readLines leaves out the empty ones.
func readLines(t *testing.T, path string) []string {
	t.Helper()
	return strings.FieldsFunc(testenv.ReadFile(t, path), func(r rune) bool { return r == '\n' })
}

// expand returns a line for each choice of alternatives, which are written as [this|that].
func expand(line string) (lines []string) {
	before, rest, found := strings.Cut(line, "[")
	if !found {
		return []string{line}
	}
	choices, after, _ := strings.Cut(rest, "]")
	for choice := range strings.SplitSeq(choices, "|") {
		lines = append(lines, expand(before+choice+after)...)
	}
	return lines
}

// sorted returns a sorted copy, without repeats.
func sorted[T cmp.Ordered](list []T) []T { return slices.Compact(slices.Sorted(slices.Values(list))) }

// checkList fails for an entry that is not in the sorted file.
func checkList(t *testing.T, path string, entries []entry) {
	if *update {
		var text strings.Builder
		for _, e := range entries {
			text.WriteString(string(e) + "\n")
		}
		testenv.WriteFile(t, path, text.String())
	}
	known := readLines(t, path)
	for _, e := range entries {
		if _, found := slices.BinarySearch(known, string(e)); !found {
			t.Errorf("%s lacks: %s", path, e)
		}
	}
}
