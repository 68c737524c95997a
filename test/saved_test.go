package test

import (
	"os"
	"os/exec"
	"path/filepath"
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
b)" + R"(
)"[0]; }
`

// A saver changes a text as an editor may when it saves it.
type saver func(text string) string

func replacing(pairs ...string) saver { return strings.NewReplacer(pairs...).Replace }

// savedIR returns the IR of a source in a folder of the given name, without the lines that name the file.
func savedIR(t *testing.T, folder string, save saver) (string, error) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), folder)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	source := filepath.Join(folder, "k.cu")
	testenv.WriteFile(t, source, save(cleanSource))
	testenv.WriteFile(t, filepath.Join(folder, "scale.h"), save("// A comment.\n#define FACTOR 3\n"))
	ir, err := testenv.Run("", testenv.Gocc(t), "--cuda-device-only", "-w", "-S", "-emit-llvm", source, "-o", "-")
	return withoutFileName(ir), err
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	t.Parallel()
	want, err := savedIR(t, "plain", replacing())
	if err != nil || !strings.Contains(want, "@_Z5scalePi") {
		t.Fatalf("%v\n%s", err, want)
	}
	// None of these changes the program. The name is also that of the folder.
	for name, save := range map[string]saver{
		"byte order mark":         func(text string) string { return "\ufeff" + text },
		"CRLF":                    replacing("\n", "\r\n"),
		"CR":                      replacing("\n", "\r"),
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
	// These are errors, which say what is wrong with the file.
	for cause, save := range map[string]saver{
		"UTF-16":      func(text string) string { return "\xff\xfe" + wide(text) },
		"curly quote": replacing(`R"(a`, "“a” R\"("),
		"binary file": func(string) string { return "\x7fELF\x02\x01\x01\x00\x00\xff" },
	} {
		if _, err := savedIR(t, "bad", save); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error does not name %s: %v", cause, err)
		}
	}
	flags := filepath.Join(t.TempDir(), "flags.rsp")
	testenv.WriteFile(t, flags, "\xff\xfe"+wide("--version"))
	if _, err := testenv.Run("", testenv.Gocc(t), "@"+flags); err == nil || !strings.Contains(err.Error(), "UTF-16") {
		t.Errorf("the error about a response file does not name UTF-16: %v", err)
	}
}

func TestOutputThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	earlier := filepath.Join(folder, "k.ll")
	testenv.WriteFile(t, earlier, "earlier")
	reader, closedPipe, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	gocc := testenv.Gocc(t)
	compileTo := func(path string) []string {
		return []string{gocc, "--cuda-device-only", "-S", "-emit-llvm", "../examples/matmul.cu", "-o", path}
	}
	for cause, args := range map[string][]string{
		"broken pipe":    compileTo("-"),
		"no space left":  compileTo("/dev/full"),
		"file too large": append([]string{"prlimit", "--fsize=100"}, compileTo(earlier)...),
	} {
		var stderr strings.Builder
		command := exec.Command(args[0], args[1:]...)
		command.Stdout = closedPipe
		command.Stderr = &stderr
		err := command.Run()
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), cause) {
			t.Errorf("%s: %v: %s", cause, err, &stderr)
		}
	}
	// A write that fails leaves the earlier output whole, and no temporary file.
	left, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	if text := testenv.ReadFile(t, earlier); text != "earlier" || len(left) != 1 {
		t.Errorf("the earlier output holds %.20q, among %d files", text, len(left))
	}
}
