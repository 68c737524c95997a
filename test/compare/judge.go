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

// A comparison holds the tools and the flags that apply to every file.
type comparison struct {
	gocc, clang, opt, llc, ptxas string // llc and ptxas are empty if the IR need not go that far
	chip                         string
	flags, goccFlags, clangFlags []string
	isQuality                    bool
	cache                        cache
}

// A verdict holds the first thing that went wrong for gocc, for Clang, and for the comparison itself.
type verdict struct {
	fault, clangFault string
	err               error
}

func isAMD(chip string) bool { return strings.HasPrefix(chip, "gfx") }

func (c *comparison) chipFor(file string) string {
	switch {
	case c.chip != "":
		return c.chip
	case filepath.Ext(file) == ".hip":
		return "gfx90a"
	}
	return "sm_80"
}

// toolkitFlags show Clang the vendor's toolkit, where it is installed.
func (c *comparison) toolkitFlags(chip string) []string {
	if isAMD(chip) {
		headers := testenv.Find("hip-headers")
		if headers == "" || !c.isQuality {
			return nil
		}
		waveSize := "64"
		if len(chip) > len("gfx90a") { // gfx10 and later
			waveSize = "32"
		}
		return []string{
			"--hip-path=" + filepath.Dir(headers), "--hip-version=6.4.0", "-D__AMDGCN_WAVEFRONT_SIZE=" + waveSize,
			"-isystem", headers, "--rocm-device-lib-path=" + filepath.Dir(testenv.Find("ocml")),
		}
	}
	if testenv.Find("cuda-headers") == "" {
		return []string{"--cuda-feature=+ptx80"}
	}
	flags := testenv.ClangToolkitFlags()
	if c.isQuality {
		flags = append(flags, "-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1") // as nvcc and gocc
	}
	return flags
}

// arguments return the command lines that compile a file's device side, with the flags of one mode.
func (c *comparison) arguments(file string, mode ...string) (gocc, clang []string) {
	chip := c.chipFor(file)
	language := "cuda"
	if isAMD(chip) {
		language = "hip"
	}
	common := slices.Concat([]string{"-x", language, "--offload-arch=" + chip, "--cuda-device-only"}, mode, c.flags)
	gocc = slices.Concat(common, c.goccFlags, []string{file})
	clang = slices.Concat(common, c.toolkitFlags(chip), c.clangFlags, []string{file})
	return gocc, clang
}

// peerOutcome runs the other compiler unless its outcome is cached for this text and these arguments.
func (c *comparison) peerOutcome(file string, args []string, run func() outcome) (outcome, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return outcome{}, err
	}
	return c.cache.outcome(append([]string{string(source)}, args...), run)
}

func (c *comparison) judge(file string) verdict {
	goccArgs, clangArgs := c.arguments(file, "-nogpulib", "-O0", "-w", "-S", "-emit-llvm", "-o", "-")
	want, err := c.peerOutcome(file, clangArgs, func() outcome {
		ir, err := testenv.Run("", c.clang, clangArgs...)
		return outcome{Fault: firstError(err), Kernels: kernels(ir)}
	})
	if err != nil {
		return verdict{err: err}
	}
	ir, err := testenv.Run("", c.gocc, goccArgs...)
	if err != nil {
		return verdict{fault: firstError(err), clangFault: want.Fault}
	}
	chip := c.chipFor(file)
	got, err := c.cache.outcome([]string{ir, chip, c.llc, c.ptxas}, func() outcome {
		return outcome{Fault: c.backEndFault(ir, chip), Kernels: kernels(ir)}
	})
	if err != nil {
		return verdict{err: err}
	}
	if got.Fault != "" || want.Fault != "" {
		return verdict{fault: got.Fault, clangFault: want.Fault}
	}
	return verdict{fault: kernelDifference(got.Kernels, want.Kernels)}
}

// judgeAll starts on the files in order, a number of them at once. Each one's verdict arrives on its own channel.
func (c *comparison) judgeAll(files []string, jobs int) []chan verdict {
	verdicts := make([]chan verdict, len(files))
	for i := range verdicts {
		verdicts[i] = make(chan verdict, 1)
	}
	slots := make(chan struct{}, jobs)
	go func() {
		for i, file := range files {
			slots <- struct{}{}
			go func() {
				verdicts[i] <- c.judge(file)
				<-slots
			}()
		}
	}()
	return verdicts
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
	if c.ptxas == "" || isAMD(chip) {
		return ""
	}
	// With -c the calls of libdevice may stay unresolved.
	if _, err := testenv.Run(assembly, c.ptxas, "-c", "-O0", "-arch="+chip, "-o", os.DevNull, "-"); err != nil {
		return "ptxas refuses the PTX: " + firstError(err)
	}
	return ""
}

var errorLine = regexp.MustCompile(`.*error: .*`)

// firstError returns the line that best says why a program failed, or "" if it did not.
func firstError(err error) string {
	if err == nil {
		return ""
	}
	status, messages, _ := strings.Cut(err.Error(), "\n")
	firstLine, _, _ := strings.Cut(messages, "\n")
	if strings.HasPrefix(status, "opt:") && firstLine != "" {
		return firstLine // the verifier explains itself before it says "error"
	}
	return cmp.Or(errorLine.FindString(messages), firstLine, status)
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

var kernelDefinition = regexp.MustCompile(`\ndefine [^@]*\b(?:ptx|amdgpu)_kernel [^@]*@("[^"]*"|[^(]*)`)

func kernels(ir string) (names []string) {
	for _, m := range kernelDefinition.FindAllStringSubmatch(ir, -1) {
		names = append(names, strings.Trim(m[1], `"`))
	}
	return names
}
