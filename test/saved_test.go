package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

const cleanSource = `#include "scale.h"
// A comment.
#define TWICE(x) \
  ((x) + (x))
/* Another. */
__global__ void scale(int *out) { *out = TWICE(FACTOR) + __LINE__ + sizeof R"(a
b)"; }
`

// savedIR returns the IR of a source in a folder of the given name, without the lines that name the file.
func savedIR(t *testing.T, folder string, save func(string) string) (string, error) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), folder)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"k.cu": cleanSource, "scale.h": "// A comment.\n#define FACTOR 3\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(save(text)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	ir, err := testenv.Run("", testenv.Gocc(t), "--cuda-device-only", "-w", "-S", "-emit-llvm", filepath.Join(folder, "k.cu"), "-o", "-")
	return regexp.MustCompile(`(?m)^(; ModuleID|source_filename).*`).ReplaceAllString(ir, ""), err
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	replacing := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	want, err := savedIR(t, "plain", replacing())
	if err != nil || !strings.Contains(want, "@_Z5scalePi") {
		t.Fatalf("%v\n%s", err, want)
	}
	for name, save := range map[string]func(string) string{
		"byte order mark":         func(text string) string { return "\ufeff" + text },
		"CRLF":                    replacing("\n", "\r\n"),
		"no final newline":        func(text string) string { return strings.TrimSuffix(text, "\n") },
		"Latin-1":                 replacing("comment", "caf\xe9", "Another", "\xfcber"),
		"GBK":                     replacing("comment.", "\xd6\xd0\xce\xc4", "Another", "\xb2\xe2"),
		"GBK ending in backslash": replacing("comment.", "\xd6\xd0\x95\\"),
		"space after a backslash": replacing("\\\n", "\\ \t\n"),
		"no-break space":          replacing("int *", "int\u00a0*"),
		"é and $ 'in' a#path":     replacing(),
	} {
		if got, err := savedIR(t, name, save); got != want {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
	wide := func(text string) string { return strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	for cause, save := range map[string]func(string) string{
		"UTF-16":      func(text string) string { return "\xff\xfe" + wide(text) },
		"curly quote": replacing(`R"(a`, "“a” R\"("),
		"binary file": func(string) string { return "\x7fELF\x02\x01\x01\x00\x00\xff" },
	} {
		if _, err := savedIR(t, "bad", save); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error does not name %s: %v", cause, err)
		}
	}
}

func TestOutputThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	earlier := filepath.Join(folder, "k.ll")
	if err := os.WriteFile(earlier, []byte("earlier"), 0o644); err != nil {
		t.Fatal(err)
	}
	reader, closedPipe, err := os.Pipe()
	if err != nil || reader.Close() != nil {
		t.Fatal(err)
	}
	compile := []string{testenv.Gocc(t), "--cuda-device-only", "-S", "-emit-llvm", "../examples/matmul.cu", "-o"}
	for cause, command := range map[string][]string{
		"broken pipe":    append(compile, "-"),
		"no space left":  append(compile, "/dev/full"),
		"file too large": append([]string{"prlimit", "--fsize=100"}, append(compile, earlier)...),
	} {
		var said strings.Builder
		run := exec.Command(command[0], command[1:]...)
		run.Stdout, run.Stderr = closedPipe, &said
		if err := run.Run(); run.ProcessState.ExitCode() != 1 || !strings.Contains(said.String(), cause) {
			t.Errorf("%s: %v: %s", cause, err, &said)
		}
	}
	left, _ := os.ReadDir(folder) // a failure shows below
	if text, _ := os.ReadFile(earlier); string(text) != "earlier" || len(left) != 1 {
		t.Errorf("the earlier output holds %.20q, among %d files", text, len(left))
	}
}
