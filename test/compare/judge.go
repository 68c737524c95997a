package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

type comparison struct {
	gocc, clang, opt, llc, ptxas string // llc and ptxas are empty if the IR need not go that far
	chip                         string
	flags, goccFlags, clangFlags []string
	isQuality                    bool
	keeper                       keeper
}

// A verdict holds the first thing that went wrong for gocc, for Clang, and for the comparison itself.
type verdict struct {
	fault, clangFault string
	err               error
}

// targetOf returns the chip and language for a file, and the flags that show Clang the vendor's toolkit.
func (c *comparison) targetOf(file string) (chip, language string, toolkit []string) {
	chip = cmp.Or(c.chip, map[string]string{".hip": "gfx90a"}[filepath.Ext(file)], "sm_80")
	switch isAMD, hip := strings.HasPrefix(chip, "gfx"), testenv.Find("hip-headers"); {
	case isAMD && hip != "" && c.isQuality:
		return chip, "hip", []string{"--hip-path=" + filepath.Dir(hip), "--hip-version=6.4.0", "-D__AMDGCN_WAVEFRONT_SIZE=" + map[bool]string{true: "32", false: "64"}[len(chip) > len("gfx90a")], "-isystem", hip, "--rocm-device-lib-path=" + filepath.Dir(testenv.Find("ocml"))}
	case isAMD:
		return chip, "hip", nil
	case testenv.Find("cuda-headers") != "":
		return chip, "cuda", append(testenv.ClangToolkitFlags(), map[bool][]string{true: {"-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1"}}[c.isQuality]...) // as nvcc and gocc
	}
	return chip, "cuda", []string{"--cuda-feature=+ptx80"}
}

func (c *comparison) judge(file string) (v verdict) {
	chip, language, toolkit := c.targetOf(file)
	arguments := func(own []string) []string {
		common := []string{"-x", language, "--offload-arch=" + chip, "--cuda-device-only", "-nogpulib", "-O0", "-w", "-S", "-emit-llvm", "-o", "-"}
		return slices.Concat(common, c.flags, own, []string{file})
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return verdict{err: err}
	}
	clangArguments := arguments(append(toolkit, c.clangFlags...))
	want, err := c.keeper.outcome(append([]string{string(source)}, clangArguments...), func() outcome {
		ir, err := testenv.Run("", c.clang, clangArguments...)
		return outcome{Fault: firstError(err), Kernels: kernels(ir)}
	})
	if err != nil {
		return verdict{err: err}
	}
	v.clangFault = want.Fault
	ir, err := testenv.Run("", c.gocc, arguments(c.goccFlags)...)
	if v.fault = firstError(err); v.fault != "" {
		return v
	}
	got, err := c.keeper.outcome([]string{ir, chip, c.llc, c.ptxas}, func() outcome {
		return outcome{Fault: c.backEndFault(ir, chip), Kernels: kernels(ir)}
	})
	if v.fault, v.err = got.Fault, err; v.fault == "" && v.clangFault == "" {
		v.fault = kernelDifference(got.Kernels, want.Kernels)
	}
	return v
}

// backEndFault takes the IR through the verifier, and as far beyond as was asked.
func (c *comparison) backEndFault(ir, chip string) string {
	if _, err := testenv.Run(ir, c.opt, "-passes=verify", "-disable-output"); err != nil {
		return "invalid IR: " + firstError(err)
	}
	if c.llc == "" {
		return ""
	}
	assembly, err := testenv.Run(ir, c.llc, "-O0", "-mcpu="+chip)
	if err != nil {
		return "llc refuses the IR: " + firstError(err)
	}
	if c.ptxas == "" || strings.HasPrefix(chip, "gfx") {
		return ""
	}
	// With -c the calls of libdevice may stay unresolved.
	if _, err := testenv.Run(assembly, c.ptxas, "-c", "-O0", "-arch="+chip, "-o", os.DevNull, "-"); err != nil {
		return "ptxas refuses the PTX: " + firstError(err)
	}
	return ""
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

func kernelDifference(got, want []string) string {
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
