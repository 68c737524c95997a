package source

import (
	"slices"
	"strings"
)

// A PrefixMap changes the paths that a compiler records, so that its output does not depend on where it has run.
// Each item is OLD=NEW.
type PrefixMap []string

// Apply replaces the start of a path by the last item that fits, as GCC and Clang do.
func (m PrefixMap) Apply(path string) string {
	for _, item := range slices.Backward(m) {
		old, replacement, _ := strings.Cut(item, "=")
		if rest, fits := strings.CutPrefix(path, old); fits {
			return replacement + rest
		}
	}
	return path
}
