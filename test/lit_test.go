package test

import (
	"context"
	"regexp"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/lit"
)

// litFeatures are the names that REQUIRES may use. lit/lit.cfg.py has the same list.
var litFeatures = []string{
	"llc", "opt", "llc-14", "opt-14", "clang", "clang-offload-bundler", "lld", "ptxas", "ninja", "ccache",
	"cmake", "meson", "clangd", "older-llvm", "gdb",
	"libdevice", "ocml", "libcudart", "libamdhip64", "cuda-headers", "libstdc++", "hashcat", "gtest",
}

// TestLit runs the cases of lit/ with the runner in Go.
func TestLit(t *testing.T) {
	config := lit.Config{
		Environ:  testenv.Environ(),
		Features: map[string]bool{},
		Substitutions: []lit.Substitution{
			{Name: "%gocc", Value: testenv.Gocc(t)},
			{Name: "%cuda_path", Value: testenv.CUDAPath()},
			{Name: "%older_llvm", Value: testenv.OlderLLVM()},
			{Name: "%rocm_path", Value: testenv.ROCmPath()},
		},
	}
	for _, feature := range litFeatures {
		config.Features[feature] = testenv.Find(feature) != ""
	}
	eachCase(t, "lit", func(t *testing.T, path string) {
		c, err := lit.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		reason, err := c.Skip(config.Features)
		if err != nil {
			t.Fatal(err)
		}
		if reason != "" {
			t.Skip(reason)
		}
		ctx, cancel := context.WithTimeout(t.Context(), testenv.Timeout)
		defer cancel()
		if err := c.Run(ctx, config, t.TempDir()); err != nil {
			t.Fatal(err)
		}
	})
}

// TestRealLit keeps the runner in Go honest by LLVM's own lit and FileCheck. It leaves out the folders that take long.
func TestRealLit(t *testing.T) {
	const slowFolders = ":: (api|builtins|cpu|debug|driver|host|projects|separate)/"
	report, err := testenv.Run("", testenv.Need(t, "lit"), "-sv", "--no-progress-bar", "--show-unsupported",
		"-Dgocc="+testenv.Gocc(t), "-Doutput="+t.TempDir(), "--filter-out", slowFolders, "lit")
	if err != nil {
		t.Fatal(report, err)
	}
	if unsupported := regexp.MustCompile(`Unsupported *: \d+`).FindString(report); unsupported != "" {
		t.Skip(unsupported)
	}
}
