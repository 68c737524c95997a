package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// Scripts stand in for the program, since there may be no GPU.
func TestTheFolderJudgesItsPrograms(t *testing.T) {
	for _, tool := range []string{"opt", "llc", "ptxas", "libcudart"} {
		testenv.Need(t, tool)
	}
	testenv.Gocc(t)
	o := options{folder: t.TempDir(), names: []string{"histogram"}}
	if err := o.run(); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(o.folder, "histogram")
	program, err := os.ReadFile(path)
	if !strings.Contains(string(program), ".nv_fatbin") || strings.Contains(string(program), "libcudart.so.") {
		t.Errorf("the program lacks its device code, or needs the toolkit (%v)", err)
	}
	for script, want := range map[string]string{"cat histogram.out": "0 of 1", "cat histogram.out; exit 3": "> exit status 3", "echo other": "FAIL histogram"} {
		if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o777); err != nil {
			t.Fatal(err)
		}
		said, err := testenv.Run("", "sh", filepath.Join(o.folder, "run.sh"))
		if !strings.Contains(said, want) || (err == nil) != (want == "0 of 1") {
			t.Errorf("%s: %v\n%s", script, err, said)
		}
	}
}

func TestAnUnknownProgramIsNamed(t *testing.T) {
	if err := (options{folder: t.TempDir(), names: []string{"typo"}}).run(); err == nil || !strings.Contains(err.Error(), "'typo'") {
		t.Errorf("got %v", err)
	}
}
