package test

import (
	"context"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/lit"
)

// litFeatures are the names that REQUIRES may use. lit/lit.cfg.py has the same list.
const litFeatures = "llc opt llc-14 opt-14 clang clang-offload-bundler lld ptxas libdevice ocml libcudart libamdhip64 ninja ccache cuda-headers libstdc++ hashcat"

// eachCase runs a parallel subtest for each source file under dir. Folders named Inputs hold no cases.
func eachCase(t *testing.T, dir string, test func(t *testing.T, path string)) {
	root, err := filepath.Abs(dir)
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "Inputs" {
			return fs.SkipDir
		}
		if slices.Contains([]string{".cu", ".hip", ".c", ".cpp", ".test"}, filepath.Ext(path)) {
			count++
			t.Run(strings.TrimPrefix(path, root+"/"), func(t *testing.T) { t.Parallel(); test(t, path) })
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("%d cases in %s: %v", count, dir, err)
	}
}

func TestLit(t *testing.T) {
	config := lit.Config{Environ: testenv.Environ(), Features: map[string]bool{}, Substitutions: []lit.Substitution{
		{Name: "%gocc", Value: testenv.Gocc(t)}, {Name: "%cuda_path", Value: testenv.CUDAPath()}, {Name: "%rocm_path", Value: testenv.ROCmPath()},
	}}
	for feature := range strings.FieldsSeq(litFeatures) {
		config.Features[feature] = testenv.Find(feature) != ""
	}
	eachCase(t, "lit", func(t *testing.T, path string) {
		c, err := lit.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if reason, err := c.Skip(config.Features); err != nil {
			t.Fatal(err)
		} else if reason != "" {
			t.Skip(reason)
		}
		ctx, cancel := context.WithTimeout(t.Context(), testenv.Timeout)
		defer cancel()
		if err := c.Run(ctx, config, t.TempDir()); err != nil {
			t.Fatal(err)
		}
	})
}

func TestRealLit(t *testing.T) {
	report, err := testenv.Run("", testenv.Need(t, "lit"), "-sv", "--no-progress-bar", "--show-unsupported", "-Dgocc="+testenv.Gocc(t), "-Doutput="+t.TempDir(), "lit")
	if err != nil {
		t.Fatal(report, err)
	}
	if unsupported := regexp.MustCompile(`Unsupported *: \d+`).FindString(report); unsupported != "" {
		t.Skip(unsupported)
	}
}
