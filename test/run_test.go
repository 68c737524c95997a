package test

import (
	"regexp"
	"slices"
	"testing"

	"gocc/internal/testenv"
)

var definition = regexp.MustCompile(`\ndefine (internal|private|linkonce)?[^@]*@([\w$.]+)`)

// externalFunctions returns the functions that a module must define, whether or not it uses them.
func externalFunctions(ir string) (names []string) {
	for _, m := range definition.FindAllStringSubmatch(ir, -1) {
		isDiscardable := m[1] != ""
		if !isDiscardable {
			names = append(names, m[2])
		}
	}
	return names
}

// TestRun executes the kernel of each file in run/ as gocc and as Clang compile it, and compares what they write.
func TestRun(t *testing.T) {
	clang := testenv.Need(t, "clang")
	llc := testenv.Need(t, "llc")
	gocc := testenv.Gocc(t)
	jit := newJIT(t)
	eachCase(t, "run", func(t *testing.T, path string) {
		for _, g := range []gpu{nvidia(), amd()} {
			t.Run(g.chip, func(t *testing.T) {
				want := testenv.Output(t, "", clang, g.clangArgs(path)...)
				got := testenv.Output(t, "", gocc, g.goccArgs(path)...)
				testenv.Output(t, got, llc, "-O0", "-mcpu="+g.chip, "-filetype=null")
				compareWords(t, jit.run(t, onCPU(got)), jit.run(t, onCPU(want)))
				defined := externalFunctions(got)
				for _, name := range externalFunctions(want) {
					if !slices.Contains(defined, name) {
						t.Errorf("only Clang defines %s", name)
					}
				}
			})
			t.Run(g.chip+"-llvm14", func(t *testing.T) {
				opt := testenv.Need(t, "opt-14")
				ir := testenv.Output(t, "", gocc, g.goccArgs(path, "--llvm-version=14")...)
				testenv.Output(t, ir, opt, "-passes=verify", "-disable-output")
			})
		}
	})
}
