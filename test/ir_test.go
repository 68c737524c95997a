package test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/backend/llvm"
	"gocc/internal/core/ir"
	"gocc/internal/testenv"
)

// TestIRText checks that what codegen builds verifies, and that its text loses nothing:
// it reads back as itself, and gives the LLVM that the source does.
func TestIRText(t *testing.T) {
	gocc := testenv.Gocc(t)
	const prelude = "run/Inputs/prelude.h"
	var jobs [][]string
	for i, path := range testenv.Glob(t, "run/c[ox]*-[a-z]*.cu") {
		chip := []string{"--offload-arch=sm_80", "--offload-arch=gfx90a"}[i%2]
		jobs = append(jobs, []string{"--cuda-device-only", chip, "-nogpuinc", "-include", prelude, path})
	}
	for _, path := range testenv.Glob(t, "host/*.c*") {
		jobs = append(jobs, []string{path})
	}
	// What differs is the names of locals, and the order in which functions and what they share are written.
	numbering := regexp.MustCompile(`%"[^"]*"|[%!#][\w.]+|^\S+:$`)
	linesOf := func(text string) []string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			lines[i] = numbering.ReplaceAllString(line, "_")
		}
		slices.Sort(lines)
		return lines
	}
	for _, job := range jobs {
		t.Run(filepath.Base(job[len(job)-1]), func(t *testing.T) {
			t.Parallel()
			flags := []string{"-w", "-nogpulib", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-o", "-"}
			if isCXX20(job[len(job)-1]) {
				flags = append(flags, "-std=c++20")
			}
			args := slices.Concat(flags, job)
			text := testenv.Output(t, "", gocc, append(args, "-emit-gocc-ir")...)
			m, err := ir.Parse(text)
			if err != nil {
				t.Fatal(err)
			}
			if string(ir.Print(m)) != text {
				t.Error("the text does not read back as itself")
			}
			got := linesOf(string(llvm.Write(m, llvm.Options{})))
			want := linesOf(testenv.Output(t, "", gocc, append(args, "-emit-llvm")...))
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("the text gives %q where the source gives %q", got[i], want[i])
				}
			}
			if len(got) != len(want) {
				t.Errorf("the text gives %d lines, and the source %d", len(got), len(want))
			}
		})
	}
}

func TestTheManualsIRReads(t *testing.T) {
	page, err := os.ReadFile("../docs/ir.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```ir\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := ir.Parse(example); err != nil {
		t.Error(err)
	}
}
