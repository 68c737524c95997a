package ptx

// These tests are of the form that a module's IR takes, and of what is refused. test/ptx runs modules.

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

const header = ".version 8.0 .target sm_90 .address_size 64\n"

// readModule returns the text form of the IR, which it checks, or else the errors.
func readModule(t *testing.T, text string) string {
	t.Helper()
	chip, err := target.New(target.NVPTX, "sm_90", target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, errs := ReadModule("k.ptx", text, chip)
	var said strings.Builder
	for _, err := range errs {
		if err.Line < 1 || err.Line > 1+strings.Count(text, "\n") {
			t.Fatalf("%q has no %v", text, err)
		}
		said.WriteString(err.Error() + "\n")
	}
	if errs != nil {
		return said.String()
	}
	if err := ir.Verify(m.IR); err != nil {
		t.Fatalf("%q gives invalid IR: %v", text, err)
	}
	return string(ir.Print(m.IR))
}

// Each text is a module without its header. What it gives must hold the wanted parts, in their order.
var modules = []struct {
	text string
	want []string
}{
	{ // A register that is set once is a value, and an address in global memory is an offset from its parameter.
		`.entry k(.param .u64 p) { .reg .b32 t; .reg .b64 a<3>;
		ld.param.u64 a0, [p]; mov.u32 t, %tid.x; mul.wide.u32 a1, t, 4; add.u64 a2, a1, a0; st.global.u32 [a2], t; }`,
		[]string{"entry:\n  %1: i32 = thread_id", "%4: ptr1 = inttoptr %0", "%5: ptr1 = index %4, %3", "store %1, %5"},
	},
	{ // An address that a loop steps keeps its variable.
		`.shared .b32 tile[8]; .entry k() { .reg .b32 a; .reg .pred p; mov.u32 a, tile;
		again: st.shared.u32 [a], 0; add.u32 a, a, 4; setp.lt.u32 p, a, 32; @p bra again; }`,
		[]string{"alloca of i32", "ptr3 = index @tile"},
	},
	{ // The distance between two variables leads out of either.
		`.global .b8 x; .global .b8 y; .entry k() { .reg .b64 a, b;
		mov.u64 a, x; mov.u64 b, y; sub.u64 b, b, a; add.u64 a, a, b; st.global.u8 [a], 0; }`,
		[]string{"= add", "ptr1 = inttoptr", "store"},
	},
	{ // Only a product and a sum that name no rounding are fused.
		`.func (.reg .f32 d) f(.reg .f32 a) { mul.f32 d, a, a; sub.f32 d, a, d; mul.rn.f32 d, d, a; add.f32 d, d, a; }`,
		[]string{"= fneg", "= fma", "= fmul", "= fadd"},
	},
	{
		`.entry k() { .reg .pred p; @p bra rare; join: trap; ret; rare: membar.gl; bra join; }`,
		[]string{"branch", "fence", "trap"},
	},
	{
		`.entry k() { .loc 1 7 3
		.loc 2 90 1, function_name f, inlined_at 1 7 3
		trap; } .file 1 "/src" "k.cu" .file 2 "/usr/include/h.h"`,
		[]string{`at "/src/k.cu":7:3`, "trap at 7:3"},
	},

	{".entry k() { frob; }\n.func f() {\nbra out; }", []string{"line 2: the instruction 'frob'", "line 4: the label"}},
	{".entry k() { ret;", []string{"expected '}' before the end"}},
	{".func f() {} .func f() {}", []string{"'f' is defined twice"}},
	{".global .b8 f; .func f();", []string{"'f' is declared as two different things"}},
	{".func f(.param .b32 a); .entry k() { call f; }", []string{"wrong number of arguments"}},
	{".func f(.param .b8 a[8]); .entry k() { .param .b32 a; call f, (a); }", []string{"needs 8 bytes, but 'a' has 4"}},
	{".entry k() { call k; }", []string{"needs a function that is declared, which 'k' is not"}},
	{".func f(); .func g(); .alias f, g;", []string{"'.alias' needs"}},
	{".global .b8 a[2] = {1, 2, 3};", []string{"'a' needs a list of at most 2 initializers"}},
	{".global .b8 a[];", []string{"the array 'a' needs a size"}},
	{".shared .b8 s; .global .u64 p = s;", []string{"can name only functions, and .global and .const variables"}},
	{".global .u8 a[1] = {0xff(a)};", []string{"a part of an address in the initializer of 'a' is not supported"}},
	{".global .texref t;", []string{"'.texref' in a declaration is not supported"}},
	{".entry k() { l: .branchtargets a<99999>; }", []string{"a list of more than 65536 labels"}},
}

func TestModules(t *testing.T) {
	for _, c := range modules {
		got := readModule(t, header+c.text)
		rest := got
		for _, want := range c.want {
			var found bool
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Errorf("%s\nlacks %q:\n%s", c.text, want, got)
				break
			}
		}
	}
}

// FuzzReadModule checks that any text gives valid IR, or errors at its lines.
func FuzzReadModule(f *testing.F) {
	for _, c := range modules {
		f.Add(header + c.text)
	}
	paths, _ := filepath.Glob("../../../test/ptx/*.ptx") // the pattern is valid
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) { readModule(t, text) })
}
