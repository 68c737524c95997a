package gocc_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"gocc"
)

func ExampleCompile() {
	source := gocc.Source{Name: "saxpy.cu", Text: `
		__global__ void saxpy(int n, float a, const float *x, float *y) {
			int i = blockIdx.x * blockDim.x + threadIdx.x;
			if (i < n) y[i] += a * x[i];
		}`}
	// Format: gocc.Assembly would give optimized PTX.
	result, err := gocc.Compile(context.Background(), source, gocc.Options{Arch: "sm_80"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(string(result.Output), "ptx_kernel"))
	kernel := result.Kernels[0]
	fmt.Println(kernel.MangledName)
	for _, p := range kernel.Params {
		fmt.Println(p.Offset, p.Size, p.Type, p.Name)
	}
	// Output:
	// true
	// _Z5saxpyifPKfPf
	// 0 4 int n
	// 4 4 float a
	// 8 8 const float * x
	// 16 8 float * y
}

func ExampleCompile_instantiate() {
	files := fstest.MapFS{ // or an embed.FS, or os.DirFS
		"kernels/reduce.hip": {Data: []byte(`
			#include "sum.h"
			template <class T, int N> __global__ void __launch_bounds__(N) reduce(const T *in, T *out) {
				*out = sum(in, N);
			}`)},
		"kernels/sum.h": {Data: []byte(`
			template <class T> __device__ T sum(const T *in, int n) { return n ? *in + sum(in + 1, n - 1) : 0; }`)},
	}
	result, err := gocc.Compile(context.Background(), gocc.Source{Name: "kernels/reduce.hip", FS: files},
		gocc.Options{Arch: "gfx90a", Instantiate: []string{"reduce<float, 256>", "reduce<int, 64>"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, k := range result.Kernels {
		fmt.Println(k.Name, k.MangledName, k.LaunchBounds.MaxThreads)
	}
	// Output:
	// reduce<float, 256> _Z6reduceIfLi256EEvPKT_PS0_ 256
	// reduce<int, 64> _Z6reduceIiLi64EEvPKT_PS0_ 64
}

func ExampleCompile_diagnostics() {
	source := gocc.Source{Name: "broken.cu", Text: "__global__ void k(int *p) { *p = VALUE; }"}
	options := gocc.Options{Arch: "sm_80", Flags: []string{"-DVALUE=zzz"}}
	result, err := gocc.Compile(context.Background(), source, options)
	if err != nil {
		d := result.Diagnostics[0]
		fmt.Println(d.Severity, d.File, d.Line, d.Column, d.Message)
		fmt.Println(d.Notes[0].Message)
	}
	// Output:
	// error broken.cu 1 34 use of undeclared identifier 'zzz'
	// expanded from macro 'VALUE'
}
