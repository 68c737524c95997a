package test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"gocc/internal/testenv"
)

// cachedSource differs by side, so that a cache which looks at only one of them gives a stale object.
const cachedSource = `#include "side.h"
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define NUMBER ON_DEVICE
#else
#define NUMBER ON_HOST
#endif
__host__ __device__ inline int number() { return NUMBER; }
static __global__ void store(int *p) { *p = number(); }
int launch(int *p) {
  store<<<1, 1>>>(p);
  return number();
}
`

// cachedCompilers are the commands that a build puts a cache in front of.
func cachedCompilers() map[string]string {
	return map[string]string{
		"nvcc":      "nvcc -arch=sm_80 -c k.cu",
		"nvcc-rdc":  `nvcc -arch=sm_80 -rdc=true -c "$PWD/k.cu" -MD -MF k.d`,
		"hipcc":     "hipcc --offload-arch=gfx90a -x hip -c k.cu",
		"gocc-cuda": `"$CUDA_PATH/libexec/gocc" --offload-arch=sm_80 -c k.cu`,
	}
}

// writeSides dates the files back, as caches distrust one that has just been written.
func writeSides(t *testing.T, folder string, onHost, onDevice int) {
	t.Helper()
	header := fmt.Sprintf("#define ON_HOST %d\n#define ON_DEVICE %d\n", onHost, onDevice)
	earlier := time.Now().Add(-time.Hour + time.Duration(onHost+onDevice)*time.Minute)
	for name, text := range map[string]string{"k.cu": cachedSource, "side.h": header} {
		path := filepath.Join(folder, name)
		testenv.WriteFile(t, path, text)
		if err := os.Chtimes(path, earlier, earlier); err != nil {
			t.Fatal(err)
		}
	}
}

// checkCache compares what comes through a cache with what the compiler writes, while the source changes.
func checkCache(t *testing.T, toolkit, cache, compiler string, hits func() string) {
	t.Helper()
	folder := t.TempDir()
	compare := fmt.Sprintf("rm -f k.o && %s -o plain.o && %s %[1]s -o k.o && cmp plain.o k.o", compiler, cache)
	for _, numbers := range [][2]int{{1, 1}, {1, 2}, {3, 2}} {
		writeSides(t, folder, numbers[0], numbers[1])
		inToolkit(t, toolkit, folder, compare)
	}
	before := hits()
	inToolkit(t, toolkit, folder, compare)
	if hits() == before {
		t.Errorf("%s: an unchanged source missed the cache", compiler)
	}
}

func TestCcache(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc", "lld", "ptxas", "ccache")
	toolkit := makeToolkit(t)
	ccache := "env CCACHE_DIR=" + t.TempDir() + " ccache"
	hits := func() string { return inToolkit(t, toolkit, ".", ccache+" --print-stats | grep _cache_hit") }
	for name, compiler := range cachedCompilers() {
		t.Run(name, func(t *testing.T) { checkCache(t, toolkit, ccache, compiler, hits) })
	}
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return strings.TrimPrefix(listener.Addr().String(), "127.0.0.1:")
}

// Debian's sccache caches a call of nvcc as a whole, and the newer one takes it apart.
func TestSccache(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc", "lld", "ptxas")
	toolkit := makeToolkit(t)
	for _, release := range []string{"sccache", "newer-sccache"} {
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			sccache := fmt.Sprintf("env SCCACHE_DIR=%s SCCACHE_SERVER_PORT=%s SCCACHE_IDLE_TIMEOUT=120 %s",
				t.TempDir(), freePort(t), testenv.Need(t, release))
			inToolkit(t, toolkit, ".", sccache+" --start-server")
			defer inToolkit(t, toolkit, ".", sccache+" --stop-server")
			hits := func() string {
				return regexp.MustCompile(`Cache hits +\d+`).FindString(inToolkit(t, toolkit, ".", sccache+" -s"))
			}
			for name, compiler := range cachedCompilers() {
				// Debian's does not know HIP, and passes it through.
				if release != "sccache" || name != "hipcc" {
					t.Run(name, func(t *testing.T) { checkCache(t, toolkit, sccache, compiler, hits) })
				}
			}
		})
	}
}
