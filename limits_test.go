package gocc_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"gocc"
)

func inKernel(body string) string { return "__global__ void k(int *p, int x) {\n" + body + "\n}" }

// numbered repeats a pattern in which %[1]d is its number and %[2]d the next.
func numbered(pattern string, count int) string {
	var text strings.Builder
	for n := range count {
		text.WriteString(strings.NewReplacer("%[1]d", fmt.Sprint(n), "%[2]d", fmt.Sprint(n+1)).Replace(pattern))
	}
	return text.String()
}

func compileAs(t *testing.T, standard, text string) (*gocc.Result, error) {
	files := fstest.MapFS{"k.cu": {Data: []byte(text)}}
	options := gocc.Options{Arch: "sm_80", Flags: []string{"-std=" + standard}}
	return gocc.Compile(t.Context(), gocc.Source{Name: "k.cu", FS: files}, options)
}

func TestLargeProgramsCompile(t *testing.T) {
	for name, text := range map[string]string{
		"a long sum":       inKernel("*p = " + strings.Repeat("x + ", 100_000) + "x;"),
		"many else if":     inKernel(numbered("if (x == %[1]d) *p = %[2]d; else ", 10_000) + ";"),
		"a huge array":     "__device__ int a, zeros[1ll << 34], few[1ll << 32] = {1, 2}, *pointers[1 << 30] = {&a};",
		"a huge local one": inKernel("int a[1 << 28] = {1, x}; *p = a[x];"),
	} {
		for _, standard := range []string{"c++17", "gnu11"} {
			if result, err := compileAs(t, standard, text); err != nil || len(result.Output) > 100*len(text)+4096 {
				t.Errorf("%s, in %s: %.200v, with %d bytes of IR", name, standard, err, len(result.Output))
			}
		}
	}
}

func TestEachLimitIsAnErrorAtALine(t *testing.T) {
	const many = 300_000
	both := [][2]string{
		{"nested too deeply", `#include "k.cu"`},
		{"too much macro expansion",
			"#define T(x) x x x x x x x x\n" + strings.Repeat("T(", 30) + "1" + strings.Repeat(")", 30)},
		{"too much macro expansion",
			"#define C(x) x##x\n#define T(x) C(x)\n" + strings.Repeat("T(", 60) + "a" + strings.Repeat(")", 60)},
		{"at most 4096 parameters", "#define F(" + numbered("a%[1]d, ", 5000) + "z)"},
		{"nested more than", inKernel("*p = " + strings.Repeat("(", many) + "x" + strings.Repeat(")", many) + ";")},
		{"nested more than", strings.Repeat("struct {", many) + strings.Repeat("} a;", many)},
		{"nested more than", "typedef int t0;" + numbered("typedef t%[1]d *t%[2]d;", 3000)},
		{"chain of operators", inKernel("*p = " + strings.Repeat("x + ", many) + "x;")},
		{"made of more than", "typedef int t0;" + numbered("typedef void (*t%[2]d)(t%[1]d, t%[1]d);", 60)},
		{"members nested more than", "struct s0 { int a; };" + numbered("struct s%[2]d { struct s%[1]d a; };", 3000)},
		{"with those of its members",
			"struct s0 { char c; };" + numbered("struct s%[2]d { struct s%[1]d a, b; };", 40)},
		{"at most 32768 characters", "double d = 1." + strings.Repeat("1", many) + ";"},
		{"too large", "char a[1ull << 62][16];"},
		{"ranges of designators", "__device__ int a[] = {[0 ... 1 << 30] = 1};"},
	}
	onlyCXX := [][2]string{
		{"nested more than", "int " + strings.Repeat("__attribute__((aligned(", many) + "8"},
		{"nested more than", "namespace " + strings.Repeat("a::", many) + "a {}"},
		{"paths to its bases", "struct s0 {};" +
			numbered("struct l%[1]d : s%[1]d {}; struct r%[1]d : s%[1]d {}; struct s%[2]d : l%[1]d, r%[1]d {};", 40)},
		{"4096 overloads", numbered("struct s%[1]d; void f(s%[1]d *);", 5000)},
		{"using-directives", "namespace n0 { int a; }" +
			numbered("namespace n%[2]d { using namespace n%[1]d; }", 2000) + "int b = n2000::a;"},
		{"maximum depth", "template <int N> struct S { static const int v = S<N + 1>::v; }; int a = S<0>::v;"},
		{"worth of code", "template <int D, long N> struct S {" + numbered("int f%[1]d(int a, int b);", 300) +
			"S<D - 1, 2 * N> l; S<D - 1, 2 * N + 1> r; };" +
			"template <long N> struct S<0, N> {}; int size = sizeof(S<16, 0>);"},
		{"worth of code", "template <int D, long N> __device__ int f(int x) { x += \"" +
			strings.Repeat("a", 60_000) + "\"[x];" +
			"if constexpr (D > 0) return f<D - 1, 2 * N>(x) + f<D - 1, 2 * N + 1>(x); else return x; }" +
			inKernel("*p = f<16, 0>(x);")},
		{"worth of code", "template <int D, long N> __device__ void f() { asm(\"" +
			strings.Repeat("a", 60_000) + "\");" +
			"if constexpr (D > 0) f<D - 1, 2 * N>(), f<D - 1, 2 * N + 1>(); }" + inKernel("f<12, 0>();")},
		{"-fconstexpr-steps", "constexpr int f() { for (;;); } constexpr int a = f();"},
		{"too large to be initialized", "struct B { char a[1 << 22]; }; " +
			"constexpr int f() { B a = {}; for (a.a[4000000] = 1;;) a = B(a); } constexpr int a = f();"},
		{"-fconstexpr-depth", "constexpr int f(int n) { return f(n + 1); } constexpr int a = f(0);"},
		{"too large to be initialized",
			"constexpr int f() { char a[1 << 30] = {}; return a[1 << 29] = 1; } constexpr int a = f();"},
		{"ways out", "struct S { __device__ ~S(); };" +
			inKernel("for (;;) {"+numbered("S s%[1]d; if (x == %[1]d) break;", 2000)+"}")},
		{"no viable conversion", "template <class, class> struct P {}; typedef int t0;" +
			numbered("typedef P<t%[1]d, t%[1]d> t%[2]d;", 60) + "int a = t60();"},
	}
	for standard, cases := range map[string][][2]string{"gnu11": both[1:], "c++17": append(both, onlyCXX...)} {
		for _, c := range cases {
			result, err := compileAs(t, standard, c[1])
			if err == nil || !strings.Contains(result.Log, c[0]) || result.Diagnostics[0].Line == 0 {
				t.Errorf("%.60q, in %s, does not say %q at a line: %.300s", c[1], standard, c[0], result.Log)
			}
		}
	}
}
