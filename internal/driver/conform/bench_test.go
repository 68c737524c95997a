package conform

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"gocc/internal/testenv"
)

// BenchmarkAgainstClang reports the time of checking one header over the default matrix,
// as a share of one CUDA compile by Clang.
func BenchmarkAgainstClang(b *testing.B) {
	gocc, clang := testenv.Gocc(b), testenv.Need(b, "clang")
	testenv.Need(b, "cuda-headers")
	path := filepath.Join(b.TempDir(), "ordinary.h")
	if err := os.WriteFile(path, []byte(ordinary), 0o644); err != nil {
		b.Fatal(err)
	}
	timed := func(program string, args ...string) time.Duration {
		start := time.Now()
		if _, err := testenv.Run("", program, args...); err != nil {
			b.Fatal(err)
		}
		return time.Since(start)
	}
	var ours, theirs time.Duration
	for b.Loop() {
		ours += timed(gocc, "check-headers", path)
		theirs += timed(clang, "-x", "cuda", "--cuda-path="+testenv.CUDAPath(), "--offload-arch=sm_80",
			"--cuda-device-only", "-nogpulib", "-w", "-S", "-emit-llvm", "-o", os.DevNull, path)
	}
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "of-clang")
	b.ReportMetric(0, "ns/op")
}
