package conform

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "h.h")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func command(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = Main(args, &out, &errs, "0")
	return status, out.String(), errs.String()
}

// findings returns each as "line rule where".
func findings(t *testing.T, text string, flags ...string) (found []string) {
	t.Helper()
	status, out, errs := command(append(flags, "--format=json", write(t, text))...)
	var r report
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		t.Fatal(err, errs)
	}
	for _, f := range r.Findings {
		t.Log(f.Message)
		found = append(found, fmt.Sprint(f.Line, " ", f.Rule, " ", r.where(f)))
	}
	if status != min(len(found), 1) {
		t.Errorf("exit status %d with %d findings", status, len(found))
	}
	return found
}

const (
	once   = "#pragma once\n"
	device = "static __device__ inline "
)

const ordinary = once + `#include <stdint.h>
typedef struct { float4 position; uint32_t id; } particle;
extern __device__ int counter;
static __device__ const int table[2] = {1, 2};
static __device__ inline uint32_t lane(void) {
  uint32_t id;
#if defined __CUDA_ARCH__
  __asm__ volatile("mov.u32 %0, %%laneid;" : "=r"(id));
#else
  id = threadIdx.x % 64; // asm("in a comment")
#endif
  return id;
}
__host__ __device__ inline float energy(const particle *p) { return p->position.x * p->position.x; }
static __global__ void step(particle *p) { p[lane()].position.y = energy(p) + table[1]; }
`

func TestRules(t *testing.T) {
	for _, c := range []struct{ name, flags, text, want string }{
		{"conforming", "", ordinary, ""},
		{"missing include", "", once + "FILE *log_file(void);", "2 self-contained all"},
		{"missing file", "", once + `#include "absent.h"`, "2 self-contained all"},
		{"C++ only", "", once + "template <class T> struct box;", "2 self-contained c11"},
		{"narrowed", "-std=c++17", once + "template <class T> struct box;", ""},
		{"host body", "", once + "static inline int f(void) { return missing; }", "2 self-contained all"},
		{"host side", "", once + "#if !defined __CUDA_ARCH__ && !defined __HIP_DEVICE_COMPILE__\n#error host\n#endif",
			"3 self-contained host"},
		{"defines", "-DT=int", once + "T f(void);", ""},
		{"freestanding", "-xc", once + "static inline int f(void) { return threadIdx.x; }",
			"2 self-contained all"},
		{"no guard", "", "\nstruct s { int x; };", "2 include-twice all"},
		{"needs no guard", "", "int f(void);", ""},
		{"asm", "", once + device + `void f(void) { asm volatile(""); }`, "2 reserved-spelling c11"},
		{"asm in GNU C", "-std=gnu11,c++17", once + device + `void f(void) { asm(""); }`, ""},
		{"skipped asm", "", "#if 0\nasm(\"\");\n#endif", "2 reserved-spelling c11"},
		{"typeof", "", once + "extern typeof(1) x;", "2 reserved-spelling all"},
		{"typeof in a macro", "", "#define SAME(x) typeof(x)", "1 reserved-spelling all"},
		{"escape", "", once + "template <class T> __device__ void f(T x) {\n" +
			`__asm__("mov.u32 %0, %laneid;" : "=r"(x)); }`,
			"2 self-contained c11;3 asm-template all"},
		{"escape from a macro", "", once + "#define T \"%\"\n" + device + `void f(void) { __asm__(T ::: "memory"); }`,
			"3 asm-template sm_52,sm_90,gfx90a,gfx1100"},
		{"too few operands", "-xcuda",
			once + device + `void f(int x) { __asm__("add.s32 %0, %1, %2;" : "=r"(x) : "r"(x)); }`,
			"2 asm-operands all"},
		{"too many operands", "-xcuda",
			once + device + `void f(int x) { __asm__("neg.s32 %0, %1;" : "=r"(x) : "r"(x), "r"(0)); }`,
			"2 asm-operands all"},
		{"constraint", "", once + device + `void f(int x) { __asm__("" : "+v"(x)); }`, "2 asm-constraint sm_52,sm_90"},
		{"builtin", "-xhip",
			once + device + "float f(float *p) { return __builtin_amdgcn_ds_atomic_fadd_f64((double *)p, 1); }",
			"2 builtin-guard gfx1100"},
		{"builtin on both sides", "",
			once + "__host__ __device__ inline int f(void) { return __nvvm_read_ptx_sreg_tid_x(); }",
			"2 builtin-guard gfx90a,gfx1100"},
		{"guarded builtin", "",
			once + "#ifdef __CUDA_ARCH__\n" + device + "int f(void) { return __nvvm_read_ptx_sreg_tid_x(); }\n#endif",
			""},
		{"definitions", "", once + "__device__ int f(void) { return 1; }\nint x;\n__global__ void k(void) {}",
			"2 duplicate-definition all;3 duplicate-definition all;4 duplicate-definition all"},
		{"const is external in C", "-xc", once + "const int x = 1;", "2 duplicate-definition all"},
		{"names", "--reserved-names", once + "#include <stdint.h>\n#define LIMIT(n) n\n" +
			device + "uint32_t __f(int __a,\nint b) { return __a + b + threadIdx.x; }",
			"3 reserved-name all;5 reserved-name all"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := strings.Join(findings(t, c.text, strings.Fields(c.flags)...), ";"); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestFixTouchesOnlyTheSpellings(t *testing.T) {
	const text = "\ufeff#pragma once\r\n#if 0\r\n#include <asm/x.h>\r\n" +
		"\tUasmU  volatile (\"asm(\"); // asm(\xff\r\nUty\\\r\npeofU(s.asm(1)) x;\r\n#endif\r\n#define A UasmU"
	path := write(t, strings.ReplaceAll(text, "U", ""))
	status, out, _ := command("--fix", path)
	if got, _ := os.ReadFile(path); string(got) != strings.ReplaceAll(text, "U", "__") {
		t.Errorf("the file is now %q", got)
	}
	if status != 0 || !strings.Contains(out, "fixed 3 spellings") {
		t.Errorf("status %d, output %q", status, out)
	}
}

func TestFormats(t *testing.T) {
	path := write(t, once+"int x;\n")
	_, table, _ := command(path)
	row := strings.Fields(strings.Split(table, "\n")[1])
	if !slices.Equal(row[:3], []string{path + ":2:5", "duplicate-definition", "all"}) {
		t.Errorf("the table is:\n%s", table)
	}
	_, sarif, _ := command("--format", "sarif", path)
	namesRule := strings.Contains(sarif, `"ruleId": "duplicate-definition"`)
	if !json.Valid([]byte(sarif)) || !namesRule || !strings.Contains(sarif, `"startLine": 2`) {
		t.Errorf("the log is:\n%s", sarif)
	}
}

func TestBadCommandLines(t *testing.T) {
	for args, want := range map[string]string{
		"":                             "no header",
		"absent.h":                     "cannot read",
		"/dev/zero":                    "larger than",
		"--frob h":                     "unknown argument",
		"-x go h":                      "invalid value",
		"h -I":                         "is missing",
		"-std=c++99 h":                 "-std=c++99",
		"--offload-arch=sm_1 h":        "sm_1",
		"-xhip --offload-arch=sm_80 h": "no configuration",
	} {
		if status, _, errs := command(strings.Fields(args)...); status != 1 || !strings.Contains(errs, want) {
			t.Errorf("%q: status %d, %q", args, status, errs)
		}
	}
}
