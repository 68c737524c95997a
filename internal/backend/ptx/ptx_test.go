package ptx

// These tests are of what is refused, and of the IR's being valid. What instructions compute is tested by running
// them, in test/programs/ptx-*.cu.

import (
	"fmt"
	"strings"
	"testing"

	"gocc/internal/core/ir"
)

const (
	nvidia = `nvptx "sm_90"`
	amd    = `amdgcn "gfx90a"`
)

// readAsm reads a template whose $0 and $1 have 32 bits, $2 has 64, and $3 is the constant 4. It checks the IR.
func readAsm(t *testing.T, gpu, template string) *Error {
	t.Helper()
	m, err := ir.Parse(`target ` + gpu + ` llvm 22
func @f(%n: i32, %p: ptr) -> i32 {
entry:
  %r: i32 = asm ""(%n, %p, i32 4) outputs "r" inputs "r" "l" "n"
  return %r
}`)
	if err != nil {
		t.Fatal(err)
	}
	var refusal *Error
	m.Funcs[0].Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if v.Op != ir.OpAsm {
			return v
		}
		v.Aux.(*ir.Asm).Template = template
		var result *ir.Value
		result, refusal = new(Inliner).Read(b, v)
		if refusal != nil {
			return ir.Poison(v.Type)
		}
		return result
	})
	if err := ir.Verify(m); err != nil {
		t.Fatalf("%q gives invalid IR: %v", template, err)
	}
	return refusal
}

var refusals = []struct{ gpu, template, want string }{
	{nvidia, "add.u32 $0, $1, 1;\n/* two\nlines */ frob.b32 $0;", "line 3: the instruction 'frob.b32'"},
	{nvidia, "popc.b16 $0, $1;", "line 1: the instruction 'popc.b16' is not supported"},
	{nvidia, "mul.u32 $0, $1, $1;", "line 1: the instruction 'mul.u32' is not supported"},
	{nvidia, "add.sat.u32 $0, $1, $1;", "line 1: the modifier '.sat' of 'add.sat.u32' is not supported"},
	{nvidia, "ld.shared::grid.b32 $0, [$1];", "the modifier '.shared::grid' of"},
	{nvidia, "not.b32 $0, $1, $1;", "line 1: operand 3 of 'not.b32' is not supported"},
	{nvidia, "add.u32 $0.b10, $1, $1;", "the selector '.b10' on an operand of"},
	{nvidia, "vadd2.u32.u32.u32 $0, $1.h40, $1, $1;", "cannot take the selector '.h40'"},
	{nvidia, "mov.u32 $0, %envreg32;", "line 1: the register '%envreg32' is not supported"},
	{nvidia, "bra out;", "a branch to 'out' outside its asm statement is not supported"},
	{nvidia, "{ in: } bra in;", "a branch to 'in'"},
	{nvidia, ".tex .u64 x;", "line 1: the directive '.tex' is not supported"},

	{nvidia, "add.u32 $0, $1;", "line 1: 'add.u32' needs more than 2 operands"},
	{nvidia, "add.u32 $0, $1 $1;", "line 1: expected ',' or ';' before '%1'"},
	{nvidia, "{ .reg .b32 x; } mov.b32 $0, x;", "line 1: 'x' is not declared"},
	{nvidia, ".reg .b32 r<2>; mov.b32 $0, r2;", "'r2' is not declared"},
	{nvidia, "@$1 bra end; end:", "'bra' cannot take '%1' as a .pred"},
	{nvidia, ".reg .pred p; @p bra a; @p mov.b32 $3, 1; a:", "'mov.b32' needs a register for its result"},
	{nvidia, "ld.v$3.b32 {$0, $0}, [$2];", "'ld.v4.b32' needs a vector of 4, not of 2"},
	{nvidia, "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [$2, {$1}], [$1];", "needs a vector of 2"},
	{nvidia, "wgmma.mma_async.sync.aligned.m64n12k16.f32.f16.f16 {$0}, $2, $2, 1, 1, 1, 0, 0;", "the instruction"},
	{nvidia, "a: a:", "the label 'a' is defined twice"},
	{nvidia, "}", "'}' closes no block"},
	{nvidia, "mov.b32 $0, 1 / 0;", "a constant is divided by zero"},
	{nvidia, "mov.b32 $0, 09;", "'09' is no number"},
	{nvidia, strings.Repeat("{", 100), "a block that nests more than 64 deep"},
	{nvidia, "mov.b32 $0, " + strings.Repeat("-", 100) + "1;", "an operand that nests more than 64 deep"},
	{nvidia, ".local .b8 big[65536][65536];", "an array of more than"},

	{amd, "bar.sync 1, 64;", "the instruction 'bar.sync' is not supported"},
	{amd, "bar.sync 1;", "a barrier other than 0 of 'bar.sync' is not supported"},
	{amd, "mov.u32 $0, %envreg3;", "the register '%envreg3' is not supported"},
	{amd, "fma.rz.f64 $2, $2, $2, $2;", "the instruction 'fma.rz.f64' is not supported"},
	{amd, "exit;", "the instruction 'exit' is not supported"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got := readAsm(t, c.gpu, c.template); got == nil || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%q gives %v, not %q", c.template, got, c.want)
		}
	}
}

func TestTypesHaveTheirNames(t *testing.T) {
	got := fmt.Sprint(pred, b128, u64, s16x2, e5m2, e5m2x2, tf32, f32x2)
	if want := "pred b128 u64 s16x2 e5m2 e5m2x2 tf32 f32x2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// FuzzRead checks that any text gives valid IR, with or without an error. Its seeds name every row.
func FuzzRead(f *testing.F) {
	for _, c := range refusals {
		f.Add(c.template)
	}
	for _, rows := range rowsByWord() {
		for _, row := range rows {
			opcode := row.name
			for _, set := range row.types {
				opcode += "." + (set & -set).String()
			}
			f.Add(opcode + " $0, $1, $3;")
			f.Add("{ .reg .pred p; again: @!p " + opcode + " {$0}|p, [$2+4], $1, p; bra again; }")
		}
	}
	f.Fuzz(func(t *testing.T, template string) {
		// A refusal is fine. What is accepted has been verified.
		_ = readAsm(t, nvidia, template)
		_ = readAsm(t, amd, template)
	})
}
