package gocc_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"gocc"
	"gocc/internal/testenv"
)

// This file pins what the manual of release 0.1 promises of the library; test/lit/driver/promises.test does so for the
// command. A change that makes either fail breaks users' programs, and needs an upgrade step in CHANGELOG.md.

// Every name and type, as a user's code spells them.
var (
	_ func(context.Context, gocc.Source, gocc.Options) (*gocc.Result, error) = gocc.Compile

	_ = gocc.Source{Name: string(""), Text: string(""), FS: fs.FS(nil)}
	_ = gocc.Options{Arch: string(""), Format: gocc.Format(0), Instantiate: []string{}, Flags: []string{}}
	_ = gocc.Result{Output: []byte{}, Kernels: []gocc.Kernel{}, Diagnostics: []gocc.Diagnostic{}, Log: string("")}
	_ = gocc.Param{Name: string(""), Type: string(""), Offset: int(0), Size: int(0)}
	_ = gocc.LaunchBounds{MaxThreads: int(0), MinBlocks: int(0), MaxClusterBlocks: int(0)}
)

func promisedFiles() fs.FS {
	return fstest.MapFS{
		"kernels/reduce.cu": {Data: []byte(`#include "beside.h"
#include <searched.h>
#include <root.h>
template <class T, int N> __global__ void __launch_bounds__(N, TILE) reduce(const T *in, Count n, char) {}
`)},
		"kernels/beside.h":   {Data: []byte("typedef short Short;")},
		"include/searched.h": {Data: []byte("typedef Short Number;")},
		"root.h":             {Data: []byte("typedef Number Count;")},
	}
}

func promisedOptions(arch string, format gocc.Format) gocc.Options {
	return gocc.Options{
		Arch: arch, Format: format, Instantiate: []string{"reduce<float,256>"},
		Flags: []string{"-DTILE=2", "-Iinclude"},
	}
}

func TestPromisedKernels(t *testing.T) {
	t.Setenv("PATH", "") // IR is made in process
	source := gocc.Source{Name: "kernels/reduce.cu", FS: promisedFiles()}
	result, err := gocc.Compile(t.Context(), source, promisedOptions("sm_80", gocc.IR))
	if err != nil {
		t.Fatal(err)
	}
	want := []gocc.Kernel{{
		Name: "reduce<float,256>", MangledName: "_Z6reduceIfLi256EEvPKT_sc",
		Params: []gocc.Param{
			{Name: "in", Type: "const float *", Offset: 0, Size: 8},
			{Name: "n", Type: "short", Offset: 8, Size: 2},
			{Name: "", Type: "char", Offset: 10, Size: 1},
		},
		LaunchBounds: gocc.LaunchBounds{MaxThreads: 256, MinBlocks: 2},
	}}
	if !reflect.DeepEqual(result.Kernels, want) {
		t.Errorf("got %+v, want %+v", result.Kernels, want)
	}
	if !bytes.Contains(result.Output, []byte("alloca")) {
		t.Errorf("IR is optimized without -O:\n%s", result.Output)
	}
}

func TestPromisedFormats(t *testing.T) {
	formats := [...]gocc.Format{gocc.IR, gocc.Bitcode, gocc.Assembly, gocc.Binary}
	if formats != [...]gocc.Format{0, 1, 2, 3} {
		t.Errorf("the formats are numbered %v", formats)
	}
	testenv.Need(t, "llc")
	testenv.Need(t, "lld")
	ptxas := "--ptxas-path=" + testenv.Need(t, "ptxas")
	for _, c := range []struct {
		arch   string
		format gocc.Format
		mark   string
	}{
		{"sm_80", gocc.Bitcode, "BC\xc0\xde"},
		{"sm_80", gocc.Assembly, ".entry _Z6reduce"},
		{"sm_80", gocc.Binary, "\x7fELF"},
		{"gfx90a:xnack+", gocc.IR, "amdgpu_kernel"},
		{"gfx90a:xnack+", gocc.Assembly, ".amdhsa_kernel _Z6reduce"},
		{"gfx90a:xnack+", gocc.Binary, "\x7fELF"},
	} {
		options := promisedOptions(c.arch, c.format)
		options.Flags = append(options.Flags, ptxas)
		result, err := gocc.Compile(t.Context(), gocc.Source{Name: "kernels/reduce.cu", FS: promisedFiles()}, options)
		if err != nil || !bytes.Contains(result.Output, []byte(c.mark)) {
			t.Errorf("format %d for %s lacks %q: %v", c.format, c.arch, c.mark, err)
		}
	}
}

func TestPromisedDiagnostics(t *testing.T) {
	severities := [...]gocc.Severity{gocc.Note, gocc.Remark, gocc.Warning, gocc.Error}
	if severities != [...]gocc.Severity{"note", "remark", "warning", "error"} {
		t.Errorf("the severities are %v", severities)
	}
	source := gocc.Source{Name: "k.hip", Text: "#warning careful\nint twice;\nint twice = 2;\n"}
	result, err := gocc.Compile(t.Context(), source, gocc.Options{Arch: "gfx90a"})
	if err == nil || result.Output != nil || len(result.Diagnostics) != 2 {
		t.Fatalf("got %+v and %v", result, err)
	}
	warning := gocc.Diagnostic{
		Severity: gocc.Warning, File: "k.hip", Line: 1, Column: 2, Message: "careful", Flag: "-W#warnings",
	}
	if got := result.Diagnostics[0]; !reflect.DeepEqual(got, warning) || got.String() != "k.hip:1:2: warning: careful" {
		t.Errorf("got %#v, want %#v", got, warning)
	}
	if notes := result.Diagnostics[1].Notes; len(notes) != 1 || notes[0].Severity != gocc.Note || notes[0].Line != 2 {
		t.Errorf("the error's notes are %+v", notes)
	}
	if !strings.Contains(result.Log, "int twice = 2;") {
		t.Errorf("the log lacks the source line:\n%s", result.Log)
	}
}

func TestPromisedCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := gocc.Compile(ctx, gocc.Source{Text: "int x;"}, gocc.Options{Arch: "sm_80"})
	if result == nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v", result, err)
	}
}
