package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// forwardProgress matches what only says which language it was: C++ may assume that loops and functions end.
var forwardProgress = regexp.MustCompile(`\bmustprogress |, !llvm.loop !\d+`)

// simplified returns the lines of IR once opt has evened out the ways to say one thing.
func simplified(t *testing.T, opt, ir string) []string {
	t.Helper()
	const combine = "instcombine<no-verify-fixpoint>"
	const passes = "-passes=function(sroa,early-cse," + combine + ",simplifycfg," + combine + "),strip"
	ir = testenv.Output(t, forwardProgress.ReplaceAllString(ir, ""), opt, "-S", passes)
	return strings.Split(ir, "\n")
}

var mangledFunction = regexp.MustCompile(`@_Z\w+\(`)

// inBothLanguages returns the IR of a case as C and as C++, if it is a program in both.
func inBothLanguages(t *testing.T, gocc, path string) (asC, asCXX string, ok bool) {
	g := gpuFor(path)
	flags := []string{
		"-w", "-nogpulib", "--cuda-device-only", "-S", "-emit-llvm", "-o", "-", "-include", "stdbool.h",
		"-I", filepath.Dir(path), "-x", g.language, "--offload-arch=" + g.chip, "-",
	}
	usesHeaders := filepath.Dir(path) != "run"
	if !usesHeaders {
		flags = append(flags, "-nogpuinc", "-include", "run/Inputs/prelude.h")
	}
	source := strings.ReplaceAll(testenv.ReadFile(t, path), `extern "C" __`, "__")
	asC, err := testenv.Run(source, gocc, append(flags, "-std=gnu11")...)
	if err != nil || !strings.Contains(asC, "\ndefine ") {
		return "", "", false
	}
	asCXX, err = testenv.Run(source, gocc, append(flags, "-std=gnu++17")...)
	if err != nil {
		return "", "", false
	}
	// A call such as sin(1.0f) means another function in C++, which has more overloads.
	sameOverloads := slices.Equal(mangledFunction.FindAllString(asC, -1), mangledFunction.FindAllString(asCXX, -1))
	return asC, asCXX, sameOverloads || !usesHeaders
}

// TestSameIRAsC compiles every case as C and as C++. Where both accept it, the IR must be the same.
func TestSameIRAsC(t *testing.T) {
	gocc := testenv.Gocc(t)
	opt := testenv.Need(t, "opt")
	compared := 0
	for _, path := range testenv.Glob(t, "run/*.c*", "lit/*/*.[ch]*") {
		asC, asCXX, ok := inBothLanguages(t, gocc, path)
		if !ok {
			continue
		}
		compared++
		if asC == asCXX {
			continue
		}
		got, want := simplified(t, opt, asC), simplified(t, opt, asCXX)
		if i := firstDifference(got, want); i < min(len(got), len(want)) {
			t.Errorf("%s\nas C:   %s\nas C++: %s", path, got[i], want[i])
		}
	}
	t.Log(compared, "cases")
	if compared < 5 {
		t.Errorf("only %d cases are both C and C++", compared)
	}
}

func TestBuiltInHeadersConform(t *testing.T) {
	report, messages, err := testenv.Capture("", testenv.Gocc(t), "check-headers", "--builtin",
		"--offload-arch=sm_52,sm_80,sm_120,gfx90a,gfx1100,gfx1200")
	if err != nil || !strings.HasPrefix(messages+report, "0 findings") {
		t.Errorf("%v\n%s%s", err, messages, report)
	}
}
