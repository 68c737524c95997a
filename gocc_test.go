package gocc_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"gocc"
	"gocc/internal/testenv"
)

const kernel = `
namespace math {
struct Pair { char tag; double value; };
template <class T> __global__ void fill(T *out, Pair p) { out[threadIdx.x] = p.value; }
}
typedef float real;
extern "C" __global__ void zero(int *out) { *out = 0; }
`

func TestMistakesAreErrors(t *testing.T) {
	noLLVM := []string{"--backend=llvm", "--llvm-path", t.TempDir()}
	for want, options := range map[string]gocc.Options{
		"must be a GPU":                  {},
		"unsupported GPU architecture":   {Arch: "sm_1"},
		"one GPU":                        {Arch: "sm_80,sm_90"},
		"unknown format":                 {Arch: "sm_80", Format: 99},
		"did you mean '-ffast-math'":     {Arch: "sm_80", Flags: []string{"-ffast-mth"}},
		"'-o x' is only for":             {Arch: "sm_80", Flags: []string{"-o", "x"}},
		"'@file' is not a flag":          {Arch: "sm_80", Flags: []string{"@file"}},
		"unknown warning option":         {Arch: "sm_80", Flags: []string{"-Werror", "-Wzzz"}},
		"'gocc.go' file not found":       {Arch: "sm_80", Flags: []string{"-include", "gocc.go"}},
		"expected the name of a kernel":  {Arch: "sm_80", Instantiate: []string{"a; b"}},
		"<instantiate>:1:1: error: use ": {Arch: "sm_80", Instantiate: []string{"absent"}},
		"cannot find 'opt'":              {Arch: "sm_80", Format: gocc.Assembly, Flags: noLLVM},
	} {
		result, err := gocc.Compile(t.Context(), gocc.Source{Text: kernel}, options)
		if err == nil || !strings.Contains(err.Error(), want) || result.Output != nil {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestInstancesKeepTheirSpelling(t *testing.T) {
	options := gocc.Options{Arch: "sm_80", Instantiate: []string{"math::fill< real >", "math::fill<float>"}}
	result, err := gocc.Compile(t.Context(), gocc.Source{Text: kernel}, options)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, k := range result.Kernels {
		got = append(got, k.Name+"="+k.MangledName)
	}
	const symbol = "_ZN4math4fillIfEEvPT_NS_4PairE"
	const want = "zero=zero math::fill< real >=" + symbol + " math::fill<float>=" + symbol
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if p := result.Kernels[1].Params[1]; p != (gocc.Param{Name: "p", Type: "math::Pair", Offset: 8, Size: 16}) {
		t.Errorf("got %+v", p)
	}
	if !bytes.Contains(result.Output, []byte(symbol)) || bytes.Contains(result.Output, []byte("__gocc_instance")) {
		t.Errorf("the IR should hold the instance, and nothing that asked for it:\n%s", result.Output)
	}
}

func TestHeadersComeFromTheFileSystem(t *testing.T) {
	const text = "#include \"../once.h\"\n#include <once.h>\n#include <n.h>\n__device__ int x = N + M;"
	files := fstest.MapFS{
		"src/k.cu":         {Data: []byte(text)},
		"once.h":           {Data: []byte("#pragma once\nconst int M = 2;")},
		"first/n.h/folder": {},
		"second/n.h":       {Data: []byte("#define N 40")},
	}
	options := gocc.Options{Arch: "sm_80", Flags: []string{"-Ifirst", "-Isecond"}}
	result, err := gocc.Compile(t.Context(), gocc.Source{Name: "src/k.cu", FS: files}, options)
	if err != nil || !bytes.Contains(result.Output, []byte("i32 42")) {
		t.Errorf("%v\n%s", err, result.Output)
	}
	_, err = gocc.Compile(t.Context(), gocc.Source{Name: "absent.cu", FS: files}, gocc.Options{Arch: "sm_80"})
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	outputs := make([][]byte, 16)
	var calls sync.WaitGroup
	for i := range outputs {
		calls.Go(func() {
			options := gocc.Options{Arch: []string{"sm_80", "gfx90a"}[i%2], Instantiate: []string{"math::fill<int>"}}
			result, err := gocc.Compile(t.Context(), gocc.Source{Text: kernel}, options)
			outputs[i] = result.Output
			if err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	for i, output := range outputs {
		if !bytes.Equal(output, outputs[i%2]) {
			t.Errorf("output %d differs", i)
		}
	}
}

// hookedFS calls a function whenever a file is opened, and has every file, empty.
type hookedFS func()

func (hook hookedFS) Open(name string) (fs.File, error) {
	hook()
	return fstest.MapFS{name: {}}.Open(name)
}

func TestCancellationEndsACompilation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// Each level doubles the instantiations, to half a million.
	source := gocc.Source{FS: hookedFS(cancel), Text: `#include "cancels.h"
		template <int N, long Path> __device__ void f() {
			if constexpr (N > 0) f<N - 1, 2 * Path>(), f<N - 1, 2 * Path + 1>();
		}
		__global__ void k() { f<19, 0>(); }`}
	for range 2 {
		result, err := gocc.Compile(ctx, source, gocc.Options{Arch: "sm_80"})
		if !errors.Is(err, context.Canceled) || result.Output != nil {
			t.Errorf("got %v", err)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	options := gocc.Options{Arch: "sm_80"}
	for _, text := range []string{"", `#include "x.h"`} {
		source := gocc.Source{Text: text, FS: hookedFS(func() { panic("broken") })}
		if _, err := gocc.Compile(t.Context(), source, options); err == nil {
			t.Errorf("%q: the file system's fault was lost", text)
		}
	}
	for _, opening := range []string{"(", "{", "-", "F(", "a<"} {
		text := "#define F(x) x\ntemplate <class> struct a; __device__ int x = " + strings.Repeat(opening, 20_000)
		if _, err := gocc.Compile(t.Context(), gocc.Source{Text: text}, options); err == nil {
			t.Errorf("a run of %q was accepted", opening)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		start := random.IntN(len(kernel) - 20)
		text := kernel[:start] + kernel[start+random.IntN(20):]
		result, err := gocc.Compile(t.Context(), gocc.Source{Text: text}, options)
		if (err == nil) == (result.Output == nil) {
			t.Errorf("%v, with %d bytes of output, for:\n%s", err, len(result.Output), text)
		}
	}
}

func TestEachFormat(t *testing.T) {
	for _, tool := range []string{"opt", "llc", "lld", "ptxas"} {
		testenv.Need(t, tool)
	}
	for _, c := range []struct {
		arch   string
		format gocc.Format
		want   string
	}{
		{"sm_80", gocc.Bitcode, "BC\xc0\xde"},
		{"sm_80", gocc.Assembly, ".entry zero("},
		{"sm_90", gocc.Binary, ".text.zero"},
		{"gfx90a", gocc.Assembly, ".amdhsa_kernel zero"},
		{"gfx1100", gocc.Binary, "zero.kd"},
	} {
		flags := []string{"-O3", "--cuda-path=" + testenv.CUDAPath()}
		options := gocc.Options{Arch: c.arch, Format: c.format, Flags: flags}
		result, err := gocc.Compile(t.Context(), gocc.Source{Text: kernel}, options)
		isELF := bytes.HasPrefix(result.Output, []byte("\x7fELF"))
		if err != nil || !bytes.Contains(result.Output, []byte(c.want)) || c.format == gocc.Binary && !isELF {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestVariablesAndTypes(t *testing.T) {
	const text = `
		enum Mode : unsigned char { off };
		namespace n { __constant__ Mode modes[3]; }
		template <class T> __device__ T slot;
		template __device__ double slot<double>;
		static __device__ int hidden;
		template <class T> __global__ void k(const struct Opaque *) { slot<T> = hidden++; }`
	options := gocc.Options{Arch: "sm_80", Instantiate: []string{"k<double>"}}
	result, err := gocc.Compile(t.Context(), gocc.Source{Text: text}, options)
	wantVariables := []gocc.Variable{
		{Name: "n::modes", MangledName: "_ZN1n5modesE", Type: "Mode[3]", Size: 3},
		{Name: "slot<double>", MangledName: "_Z4slotIdE", Type: "double", Size: 8},
	}
	if err != nil || !slices.Equal(result.Variables, wantVariables) {
		t.Errorf("got %+v and the error %v", result.Variables, err)
	}
	wantTypes := map[string]gocc.Type{
		"Mode[3]":        {Kind: gocc.Array, Size: 3, Elem: "Mode"},
		"Mode":           {Kind: gocc.Unsigned, Size: 1},
		"double":         {Kind: gocc.Float, Size: 8},
		"const Opaque *": {Kind: gocc.Pointer, Size: 8, Elem: "const Opaque"},
		"const Opaque":   {Kind: gocc.Other},
	}
	if !maps.Equal(result.Types, wantTypes) {
		t.Errorf("got %+v", result.Types)
	}
}

func TestToolkitHeadersAreOptIn(t *testing.T) {
	toolkit := t.TempDir()
	err := os.CopyFS(toolkit, fstest.MapFS{"include/cub/cub.cuh": {Data: []byte("#define FROM_TOOLKIT 40")}})
	if err != nil {
		t.Fatal(err)
	}
	source := gocc.Source{
		Text: "#include <cub/cub.cuh>\n#include \"own.h\"\n__device__ int x = FROM_TOOLKIT + OWN;",
		FS:   fstest.MapFS{"own.h": {Data: []byte("#define OWN 2")}},
	}
	for _, isAllowed := range []bool{false, true} {
		options := gocc.Options{Arch: "sm_80", Flags: []string{"--cuda-path=" + toolkit}, ToolkitHeaders: isAllowed}
		result, err := gocc.Compile(t.Context(), source, options)
		if bytes.Contains(result.Output, []byte("i32 42")) != isAllowed {
			t.Errorf("with ToolkitHeaders %t, the error is %v", isAllowed, err)
		}
	}
}

func TestErrorsOfToolsAreDiagnostics(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc", "ptxas")
	const text = "__global__ void k(int i) { __shared__ volatile char big[60000]; big[i] = 0; }"
	options := gocc.Options{Arch: "sm_80", Format: gocc.Binary}
	for want, flag := range map[string]string{"too much shared data": "-O2", "no-such": "-Xptxas=-no-such"} {
		options.Flags = []string{flag, "--cuda-path=" + testenv.CUDAPath()}
		result, err := gocc.Compile(t.Context(), gocc.Source{Text: text}, options)
		says := func(d gocc.Diagnostic) bool { return d.Severity == gocc.Error && strings.Contains(d.Message, want) }
		if err == nil || !slices.ContainsFunc(result.Diagnostics, says) || !strings.Contains(result.Log, want) {
			t.Errorf("got %v and the error %v, want %q", result.Diagnostics, err, want)
		}
	}
}
