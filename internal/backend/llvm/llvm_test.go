package llvm

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/core/ir"
)

// TestDialects writes each file of testdata in both dialects. A comment that starts with a dialect's number holds text
// that must come next in its output, and one with "both" holds for either. Text after "not" must occur nowhere.
func TestDialects(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.ir")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		for _, dialect := range []string{"22", "14"} {
			t.Run(filepath.Base(path)+"/"+dialect, func(t *testing.T) { checkFile(t, path, dialect) })
		}
	}
}

func checkFile(t *testing.T, path, dialect string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	m, err := ir.Parse(strings.Replace(string(text), "llvm 22", "llvm "+dialect, 1))
	if err != nil {
		t.Fatal(err)
	}
	output := string(Write(m, Options{LineTables: true, WritesPTX: true}))
	// What has been legalized is still IR.
	if err := ir.Verify(m); err != nil {
		t.Error(err)
	}
	rest := output
	for line := range strings.Lines(string(text)) {
		_, comment, _ := strings.Cut(strings.TrimSpace(line), "; ")
		label, want, _ := strings.Cut(comment, ": ")
		switch label {
		case dialect, "both":
			var found bool
			_, rest, found = strings.Cut(rest, want)
			if !found {
				t.Fatalf("%q does not come next in:\n%s", want, output)
			}
		case "not " + dialect:
			if strings.Contains(output, want) {
				t.Fatalf("%q occurs in:\n%s", want, output)
			}
		}
	}
}
