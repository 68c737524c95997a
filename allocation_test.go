package gocc_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"gocc"
)

// allocated returns how many objects and bytes a compilation takes.
// Unlike its time, they are the same on every machine.
func allocated(t *testing.T, text string) (objects, bytes float64) {
	t.Helper()
	source := gocc.Source{Name: "k.cu", Text: text}
	// The first call of a process also allocates what all calls share.
	if _, err := gocc.Compile(context.Background(), gocc.Source{}, gocc.Options{Arch: "sm_80"}); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := gocc.Compile(context.Background(), source, gocc.Options{Arch: "sm_80"}); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs), float64(after.TotalAlloc - before.TotalAlloc)
}

const smallKernel = `__global__ void saxpy(int n, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = fmaf(a, x[i], y[i]);
}`

func TestAllocationsStayLow(t *testing.T) {
	for name, c := range map[string]struct {
		text           string
		objects, bytes float64
	}{
		"nothing":      {"", 2500, 300e3},
		"small kernel": {smallKernel, 7000, 850e3},
		"half and groups": {`#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>
namespace cg = cooperative_groups;
__global__ void sum(const half2 *x, float *out) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  atomicAdd(out, cg::reduce(warp, __low2float(__hmul2(x[0], x[1])), cg::plus<float>()));
}`, 30000, 3.2e6},
	} {
		if objects, bytes := allocated(t, c.text); objects > c.objects || bytes > c.bytes {
			t.Errorf("%s: %.0f objects in %.0f bytes, over the budget of %.0f in %.0f",
				name, objects, bytes, c.objects, c.bytes)
		}
	}
}

func TestAllocationsGrowInProportion(t *testing.T) {
	for name, parts := range map[string][4]string{
		"functions": {"", "__device__ int f%[1]d(int x) { return x + %[1]d; }", "", "*x = f%d(*x);"},
		"macros":    {"", "#define M%[1]d(x) ((x) ^ %[1]d)", "", "*x = M%d(*x);"},
		"elements":  {"__device__ int table[] = {", "%d,", "};", "// %d"},
		"instances": {"template <int N> struct S { static constexpr int n = N; };", "// %d", "", "*x += S<%d>::n;"},
	} {
		source := func(count int) string {
			var outer, inner strings.Builder
			for n := range count {
				fmt.Fprintf(&outer, parts[1]+"\n", n)
				fmt.Fprintf(&inner, parts[3]+"\n", n)
			}
			return fmt.Sprintf("%s\n%s%s\n__global__ void all(int *x) {\n%s}", parts[0], &outer, parts[2], &inner)
		}
		objects, bytes := allocated(t, source(1000))
		if moreObjects, moreBytes := allocated(t, source(10000)); moreObjects > 12*objects || moreBytes > 12*bytes {
			t.Errorf("ten times the %s take %.1f times the objects and %.1f times the bytes",
				name, moreObjects/objects, moreBytes/bytes)
		}
	}
}

func TestCompilationsLeaveNothingBehind(t *testing.T) {
	inUse := func(calls int) uint64 {
		for n := range calls {
			allocated(t, fmt.Sprintf("#define saxpy kernel%d\n%s", n, smallKernel))
		}
		var usage runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&usage)
		return usage.HeapAlloc
	}
	const noise = 64 << 10
	first := inUse(10)
	later := inUse(200)
	if later > first+noise {
		t.Errorf("200 more compilations leave %d more bytes in use", later-first)
	}
}
