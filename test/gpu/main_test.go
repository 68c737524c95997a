package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// Scripts take the program's place, since there may be no GPU.
func TestTheFolderJudgesItsPrograms(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc", "ptxas", "libcudart")
	testenv.Gocc(t) // so that a change to the compiler runs this test again
	o := options{folder: t.TempDir(), names: []string{"histogram"}}
	if err := o.run(); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(o.folder, "histogram")
	program := testenv.ReadFile(t, path)
	if !strings.Contains(program, ".nv_fatbin") {
		t.Error("the program lacks its device code")
	}
	if strings.Contains(program, "libcudart.so.") {
		t.Error("the program needs the toolkit")
	}
	for _, test := range []struct {
		script, want string
		passes       bool
	}{
		{"cat histogram.out", "0 of 1", true},
		{"cat histogram.out; exit 3", "> exit status 3", false},
		{"echo other", "FAIL histogram", false},
	} {
		if err := os.WriteFile(path, []byte("#!/bin/sh\n"+test.script), 0o777); err != nil {
			t.Fatal(err)
		}
		report, err := testenv.Run("", "sh", filepath.Join(o.folder, "run.sh"))
		passed := err == nil
		if !strings.Contains(report, test.want) || passed != test.passes {
			t.Errorf("%s: %v\n%s", test.script, err, report)
		}
	}
}

func TestAnUnknownProgramIsNamed(t *testing.T) {
	o := options{folder: t.TempDir(), names: []string{"typo"}}
	if err := o.run(); err == nil || !strings.Contains(err.Error(), "'typo'") {
		t.Errorf("got %v", err)
	}
}
