package main

import (
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// The kernels of this file need their loops unrolled and their addresses shared to do as well as nvcc's.
func TestKernelsBesideNVCC(t *testing.T) {
	testenv.NeedAll(t, "nvcc", "ptxas")
	c := comparison{gocc: testenv.Gocc(t)}
	var report strings.Builder
	if err := c.reportBesideNVCC(&report, []string{"../bench/kernels/stencils.cu"}); err != nil {
		t.Fatal(err)
	}
	got := report.String()
	if !strings.HasPrefix(got, "| kernels") || !strings.Contains(got, "\n| 4 | 0.") ||
		!strings.HasSuffix(got, "| 0 | 0 | 0 |\n") {
		t.Errorf("a kernel is worse than nvcc's:\n%s", got)
	}
}
