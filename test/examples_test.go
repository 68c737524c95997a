package test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// TestExamples compiles each example that is one file, as the README does. Its kernel is named as the file is.
func TestExamples(t *testing.T) {
	gocc := testenv.Gocc(t)
	for _, path := range testenv.Glob(t, "../examples/*.cu", "../examples/*.hip") {
		kernel, _, _ := strings.Cut(filepath.Base(path), ".")
		chip := gpuFor(path).chip
		ir := testenv.Output(t, "", gocc,
			"--cuda-device-only", "--offload-arch="+chip, "-Werror", "-S", "-emit-llvm", path, "-o", "-")
		if !regexp.MustCompile(`define .*_kernel void @` + kernel + `\(`).MatchString(ir) {
			t.Errorf("the kernel %s is not defined in\n%s", kernel, ir)
		}
		testenv.Output(t, ir, testenv.Need(t, "llc"), "-O0", "-mcpu="+chip, "-filetype=null")
	}
}
