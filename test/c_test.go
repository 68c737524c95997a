package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// cleanedUp leaves out what only says which language it was: C++ may assume that loops and functions end.
func cleanedUp(t *testing.T, opt, ir string) string {
	t.Helper()
	const passes = "-passes=function(sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg,instcombine<no-verify-fixpoint>),strip"
	ir = regexp.MustCompile(`\bmustprogress |, !llvm.loop !\d+`).ReplaceAllString(ir, "")
	return output(t, ir, opt, "-S", passes)
}

// TestSameIRAsC compiles every case as C and as C++. Where both accept it, the IR must be the same.
func TestSameIRAsC(t *testing.T) {
	gocc, opt := testenv.Gocc(t), testenv.Need(t, "opt")
	run, _ := filepath.Glob("run/*.c*")
	lit, _ := filepath.Glob("lit/*/*.[ch]*")
	compared, symbol := 0, regexp.MustCompile(`@_Z\w+\(`)
	for _, path := range slices.Concat(run, lit) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		g, flags := nvidia(), []string{"-w", "-nogpulib", "--cuda-device-only", "-S", "-emit-llvm", "-o", "-", "-include", "stdbool.h", "-I", filepath.Dir(path)}
		if filepath.Ext(path) == ".hip" {
			g = amd()
		}
		if flags = append(flags, "-x", g.language, "--offload-arch="+g.chip, "-"); slices.Contains(run, path) {
			flags = append(flags, "-nogpuinc", "-include", "run/Inputs/prelude.h")
		}
		source := strings.ReplaceAll(string(text), `extern "C" __`, "__")
		asC, err := testenv.Run(source, gocc, append(flags, "-std=gnu11")...)
		if err != nil || !strings.Contains(asC, "\ndefine ") {
			continue
		}
		asCXX, err := testenv.Run(source, gocc, append(flags, "-std=gnu++17")...)
		// A call such as sin(1.0f) means another function in C++, which has more overloads.
		if err != nil || slices.Contains(lit, path) && !slices.Equal(symbol.FindAllString(asC, -1), symbol.FindAllString(asCXX, -1)) {
			continue
		}
		if compared++; asC == asCXX {
			continue
		}
		got, want := strings.Split(cleanedUp(t, opt, asC), "\n"), strings.Split(cleanedUp(t, opt, asCXX), "\n")
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				t.Errorf("%s\nas C:   %s\nas C++: %s", path, got[i], want[i])
				break
			}
		}
	}
	if t.Log(compared, "cases"); compared < 5 {
		t.Errorf("only %d cases are both C and C++", compared)
	}
}

func TestBuiltInHeadersConform(t *testing.T) {
	report, err := exec.Command(testenv.Gocc(t), "check-headers", "--builtin").CombinedOutput()
	if err != nil || !strings.HasPrefix(string(report), "0 findings") {
		t.Errorf("%v\n%s", err, report)
	}
}
