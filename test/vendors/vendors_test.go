package vendors

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the lists in testdata/")

type vendor struct {
	name, includes string
	folder         string   // holds its headers
	clang          []string // flags with which Clang compiles them
	declaring      []string // further flags with which they show their device functions
	gocc           []string
	macros         string // a pattern for the names of its constants
	internal       string // a pattern for the names that are no part of its API
}

func TestCUDA(t *testing.T) {
	folder := filepath.Dir(first(t, testenv.CUDAPath()+"/targets/*/include/cuda.h", testenv.CUDAPath()+"/include/cuda.h"))
	vendor{
		name: "cuda", includes: "#include <cuda_runtime.h>\n#include <cuda.h>\n#include <cuComplex.h>\n", folder: folder,
		clang:     []string{"-x", "c++", "-I", folder},
		declaring: []string{"-D__CUDACC__", "-D__CUDA_ARCH__=900", "-D__CUDACC_VER_MAJOR__=12", "-D__NV_NO_HOST_COMPILER_CHECK"},
		gocc:      []string{"-x", "cuda", "--offload-arch=sm_90"},
		macros:    `cuda[A-Z]|CU_[A-Z]`,
		internal:  `^__(nv|cuda|internal|\w*Atomic)|_impl|_v\d$|_pt(sz|ds)$`,
	}.compare(t)
}

func TestHIP(t *testing.T) {
	folder := filepath.Dir(first(t, "/usr/include/hip/hip_runtime.h"))
	vendor{
		name: "hip", includes: "#include <hip/hip_runtime.h>\n#include <hip/hip_complex.h>\n", folder: folder,
		clang:    []string{"-x", "hip", "-nogpuinc", "-nogpulib", "--cuda-device-only", "--offload-arch=gfx90a", "-D__AMDGCN_WAVEFRONT_SIZE=64"},
		gocc:     []string{"-x", "hip", "--offload-arch=gfx90a"},
		macros:   `hip[A-Z]`,
		internal: `^(__(ocml|ockl|llvm|hip)|hc_|hip_|amd_|__HIP|__memory_|__make_mantissa)|_spt$`,
	}.compare(t)
}

func first(t *testing.T, patterns ...string) string {
	for _, pattern := range patterns {
		if found, _ := filepath.Glob(pattern); found != nil {
			return found[0]
		}
	}
	t.Skipf("%s is not installed", patterns[0])
	return ""
}

func (v vendor) runClang(t *testing.T, source string, flags ...string) (string, error) {
	return testenv.Run(v.includes+source, testenv.Need(t, "clang"), slices.Concat(v.clang, flags, []string{"-w", "-ferror-limit=0", "-"})...)
}

// refused returns the indexes of the lines, after the includes, at which a compiler has reported an error.
func (v vendor) refused(t *testing.T, err error) map[int]bool {
	lines := map[int]bool{}
	if err == nil {
		return lines
	}
	for _, m := range regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: error`).FindAllStringSubmatch(err.Error(), -1) {
		line, _ := strconv.Atoi(m[1])
		lines[line-1-strings.Count(v.includes, "\n")] = true
	}
	if len(lines) == 0 || strings.Contains(err.Error(), "fatal error") || strings.Contains(err.Error(), "internal error") {
		t.Fatal(err)
	}
	return lines
}

// values has Clang evaluate the expressions. It leaves out those that are no numbers, such as the size of an opaque type.
func (v vendor) values(t *testing.T, expressions []string) (equations []string) {
	source := func(without map[int]bool) string {
		var b strings.Builder
		for i, x := range expressions {
			if !without[i] {
				fmt.Fprintf(&b, "constexpr long value%d = %s; __attribute__((device)) long number%[1]d = value%[1]d;\n", i, x)
			}
		}
		return b.String()
	}
	_, err := v.runClang(t, source(nil), "-fsyntax-only")
	ir, err := v.runClang(t, source(v.refused(t, err)), "-S", "-emit-llvm", "-o", "-")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile(`@number(\d+) = .*global i64 (-?\d+)`).FindAllStringSubmatch(ir, -1) {
		i, _ := strconv.Atoi(m[1])
		equations = append(equations, expressions[i]+" == "+m[2])
	}
	return equations
}

func (v vendor) compare(t *testing.T) {
	t.Parallel()
	// Clang refuses a few of the lines that are meant for nvcc, and lists the rest.
	dump, _ := v.runClang(t, "", append(v.declaring, "-fsyntax-only", "-fno-color-diagnostics", "-Xclang", "-ast-dump")...)
	declared := readDump(dump, v.folder)
	macros, err := v.runClang(t, "", "-E", "-dM")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile(`(?m)^#define ((?:`+v.macros+`)\w*) \S`).FindAllStringSubmatch(macros, -1) {
		declared.numbers = append(declared.numbers, m[1])
	}
	name, internal := regexp.MustCompile(`^(?:\w+\()?(\w+)`), regexp.MustCompile(v.internal)
	isInternal := func(entry string) bool { return internal.MatchString(name.FindStringSubmatch(entry)[1]) }
	functions, equations := slices.DeleteFunc(declared.functions, isInternal), v.values(t, slices.DeleteFunc(declared.numbers, isInternal))
	if len(functions) < 500 || len(equations) < 500 {
		t.Fatalf("Clang lists only %d functions and %d numbers", len(functions), len(equations))
	}

	var probe strings.Builder
	for i, function := range functions {
		name, spelling, _ := strings.Cut(function, " ")
		fmt.Fprintf(&probe, "inline __host__ __device__ void probe%d() { using F = %s; F *f = %s; }\n", i, spelling, name)
	}
	for _, equation := range equations {
		fmt.Fprintf(&probe, "static_assert(%s, \"\");\n", equation)
	}
	_, err = testenv.Run(v.includes+probe.String(), testenv.Gocc(t), append(v.gocc, "--cuda-device-only", "-fsyntax-only", "-w", "-ferror-limit=0", "-")...)
	refused := v.refused(t, err)
	v.checkList(t, "functions", functions, func(i int) bool { return refused[i] })
	v.checkList(t, "numbers", equations, func(i int) bool { return refused[len(functions)+i] })
}

// checkList fails for a difference that is not on the list.
func (v vendor) checkList(t *testing.T, kind string, entries []string, differs func(int) bool) {
	var differing []string
	for i, entry := range entries {
		if differs(i) {
			differing = append(differing, entry)
		}
	}
	t.Logf("%d of %d %s agree", len(entries)-len(differing), len(entries), kind)
	path := "testdata/" + v.name + "-" + kind + ".txt"
	if slices.Sort(differing); *update {
		if err := os.WriteFile(path, []byte(strings.Join(append(differing, ""), "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	known, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range differing {
		if !strings.Contains("\n"+string(known), "\n"+entry+"\n") {
			t.Errorf("gocc differs from the vendor's headers in %s", entry)
		}
	}
}
