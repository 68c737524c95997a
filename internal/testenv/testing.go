package testenv

// The functions of this file end the test where others would return an error.

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// Gocc is Build for a test.
func Gocc(t testing.TB) string {
	t.Helper()
	if err := dependOnSource(); err != nil {
		t.Fatal(err)
	}
	path, err := Build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// dependOnSource looks at all of the compiler's source, since `go test` reuses a result until a file that the test
// looked at changes.
func dependOnSource() error {
	root, err := Root()
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
}

// Need is Find for a test, which it skips if the tool is not installed.
func Need(t testing.TB, name string) string {
	t.Helper()
	path := Find(name)
	if path == "" {
		t.Skipf("%s is not installed", name)
	}
	return path
}

// NeedAll skips the test unless these are installed. It is for the tools that gocc itself will run.
func NeedAll(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		Need(t, name)
	}
}

// Output is Run for a program that must succeed.
func Output(t testing.TB, input, program string, args ...string) string {
	t.Helper()
	text, err := Run(input, program, args...)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// Glob returns the files of each pattern in turn. Every pattern must match, so that no suite passes by being empty.
func Glob(t testing.TB, patterns ...string) []string {
	t.Helper()
	var all []string
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		if len(paths) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		all = append(all, paths...)
	}
	return all
}

// ReadFile returns the text of a file.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// WriteFile creates or replaces a file.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// TempFile writes a file into a temporary folder of its own, and returns its path.
func TempFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	WriteFile(t, path, text)
	return path
}
