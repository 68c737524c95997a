package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

type comparison struct {
	gocc, clang, opt             string
	chip                         string
	flags, goccFlags, clangFlags []string
}

// A verdict holds the first thing that went wrong for gocc, and for Clang.
type verdict struct{ fault, clangFault string }

func (c *comparison) judge(file string) (v verdict) {
	chip := cmp.Or(c.chip, map[string]string{".hip": "gfx90a"}[filepath.Ext(file)], "sm_80")
	language, toolkit := "cuda", []string{"--cuda-feature=+ptx80"}
	if strings.HasPrefix(chip, "gfx") {
		language, toolkit = "hip", nil
	} else if testenv.Find("cuda-headers") != "" {
		toolkit = testenv.ClangToolkitFlags()
	}
	compile := func(compiler string, own []string) (string, error) {
		common := []string{"-x", language, "--offload-arch=" + chip, "--cuda-device-only", "-nogpulib", "-O0", "-w", "-S", "-emit-llvm", "-o", "-"}
		return testenv.Run("", compiler, slices.Concat(common, c.flags, own, []string{file})...)
	}
	want, err := compile(c.clang, append(toolkit, c.clangFlags...))
	v.clangFault = firstError(err)
	got, err := compile(c.gocc, c.goccFlags)
	if v.fault = firstError(err); v.fault != "" {
		return v
	}
	if _, err := testenv.Run(got, c.opt, "-passes=verify", "-disable-output"); err != nil {
		v.fault = "invalid IR: " + firstError(err)
	} else if v.clangFault == "" {
		v.fault = kernelDifference(got, want)
	}
	return v
}

func firstError(err error) string {
	if err == nil {
		return ""
	}
	status, said, _ := strings.Cut(err.Error(), "\n")
	firstLine, _, _ := strings.Cut(said, "\n")
	if strings.HasPrefix(status, "opt:") && firstLine != "" {
		return firstLine // the verifier explains itself before it says "error"
	}
	return cmp.Or(regexp.MustCompile(`.*error: .*`).FindString(said), firstLine, status)
}

func kernelDifference(gotIR, wantIR string) string {
	got, want := kernels(gotIR), kernels(wantIR)
	for _, name := range want {
		if !slices.Contains(got, name) {
			return fmt.Sprintf("only Clang has the kernel '%s'", name)
		}
	}
	for _, name := range got {
		if !slices.Contains(want, name) {
			return fmt.Sprintf("only gocc has the kernel '%s'", name)
		}
	}
	return ""
}

func kernels(ir string) (names []string) {
	for _, m := range regexp.MustCompile(`\ndefine [^@]*\b(?:ptx|amdgpu)_kernel [^@]*@("[^"]*"|[^(]*)`).FindAllStringSubmatch(ir, -1) {
		names = append(names, strings.Trim(m[1], `"`))
	}
	return names
}
