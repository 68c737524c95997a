package test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

func TestPreprocessedTextGivesTheSameIR(t *testing.T) {
	t.Parallel()
	gocc := testenv.Gocc(t)
	// The preprocessed text holds the prelude already.
	check := func(path string, flags []string, prelude ...string) {
		flags = append(flags, "-w", "-o", "-")
		direct := testenv.Output(t, "", gocc, slices.Concat(flags, prelude, []string{"-S", "-emit-llvm", path})...)
		text := testenv.Output(t, "", gocc, slices.Concat(flags, prelude, []string{"-E", path})...)
		again := testenv.Output(t, text, gocc, append(flags, "-S", "-emit-llvm", "-")...)
		if withoutFileName(direct) != withoutFileName(again) {
			t.Errorf("%s gives other IR after -E", path)
		}
	}
	for i, path := range testenv.Glob(t, "run/*.c*") {
		check(path, gpuInTurn(i).offloadFlags(path), "-include", "run/Inputs/prelude.h")
	}
	// These use the built-in headers.
	paths := testenv.Glob(t, "../examples/*.[ch][ui]*", "bench/inputs/iostream.cu", "bench/inputs/half.cu")
	for _, path := range paths {
		check(path, []string{"--cuda-device-only", "-x", gpuFor(path).language})
	}
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// expressions makes up arithmetic that has no undefined behaviour, over operands that LEAF wraps.
type expressions struct{ *rand.Rand }

var integerTypes = []string{
	"bool", "char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long",
	"__int128", "unsigned __int128",
}

func (e expressions) oneOf(words ...string) string { return oneOf(e.Rand, words...) }

func (e expressions) integer(depth int) string {
	t := e.oneOf(integerTypes...)
	if depth == 0 {
		value := oneOf(e.Rand, e.Uint64(), e.Uint64N(70), -e.Uint64N(70), 1<<e.UintN(64))
		return fmt.Sprintf("LEAF((%s)%#xul)", t, value)
	}
	x, y := e.integer(depth-1), e.integer(e.IntN(depth))
	switch e.IntN(9) {
	case 0: // unsigned arithmetic wraps
		unsigned := e.oneOf("unsigned", "unsigned long", "unsigned __int128")
		return fmt.Sprintf("(%s)((%s)%s %s (%s)%s)", t, unsigned, x, e.oneOf("+", "-", "*"), unsigned, y)
	case 1: // these operands are too narrow to overflow
		return fmt.Sprintf("((long)(int)%s %s (short)%s)", x, e.oneOf("+", "-", "*"), y)
	case 2: // the divisor is neither 0 nor -1
		if t == "bool" {
			t = "int"
		}
		return fmt.Sprintf("(%s %s (%s)(%s & 63 | 2))", x, e.oneOf("/", "%"), t, y)
	case 3:
		shifted := e.integer(0)
		return fmt.Sprintf("(%s >> (%s & 31) ^ (unsigned long)%s << (%s & 63))", shifted, y, shifted, y)
	case 4:
		return fmt.Sprintf("(%s %s %s)", x, e.oneOf("&", "^", "&&", "<", "<=", "==", "!=", ">"), y)
	case 5:
		return fmt.Sprintf("(%s ? %s%s : %s)", e.integer(0), e.oneOf("~", "!", "+"), x, y)
	case 6: // the argument is not 0
		builtin := e.oneOf("clz", "ctz", "popcount", "parity", "bswap32", "bitreverse32", "ffs", "clrsb")
		return fmt.Sprintf("__builtin_%s((unsigned)%s | 256)", builtin, x)
	case 7:
		return fmt.Sprintf("(%s %s %s)", e.floating(depth-1), e.oneOf("<", "==", ">="), e.floating(depth-1))
	}
	return fmt.Sprintf("(%s)%s", t, x)
}

func (e expressions) floating(depth int) string {
	t := e.oneOf("float", "double", "long double")
	if depth == 0 {
		return fmt.Sprintf("LEAF((%s)%.12e)", t, e.NormFloat64()*100)
	}
	if e.IntN(3) == 0 {
		return fmt.Sprintf("(%s)(long)%s", t, e.integer(depth-1))
	}
	if e.IntN(3) == 0 {
		return fmt.Sprintf("(%s)(%s %s %s)", t, e.floating(depth-1), e.oneOf("*", "/"), e.floating(0))
	}
	return fmt.Sprintf("(%s)(%s %s %s)", t, e.floating(depth-1), e.oneOf("+", "-"), e.floating(depth-1))
}

// TestConstantsAgreeWithExecution has one program compute each expression twice: as a constant, and from volatiles.
func TestConstantsAgreeWithExecution(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "llc")
	const count = 1000
	const depth = 4
	e := expressions{rand.New(rand.NewPCG(uint64(*firstSeed), 0))}
	var cases strings.Builder
	for i := range count {
		generate := e.integer
		if i%3 == 2 {
			generate = e.floating
		}
		fmt.Fprintf(&cases, "CASE(%s)\n", generate(depth))
	}
	source := fmt.Sprintf(`#include <stdio.h>
template <class T> T hidden(T x) { volatile T copy = x; return copy; }
#define CASE(x) (long double)(x), (long double)bits(x),
template <class T> constexpr unsigned long bits(T x) { if constexpr (__is_integral(T)) return x; else return 0; }
int main() {
#define LEAF(x) (x)
  static constexpr long double folded[] = {%s};
#undef LEAF
#define LEAF(x) hidden(x)
  const long double run[] = {%[1]s};
  int same = 0;
  for (int i = 0; i < 2 * %d; i++)
    folded[i] == run[i] ? same++ : printf("case %%d: %%La and %%La\n", i / 2, folded[i], run[i]);
  printf("%%d\n", same / 2);
}`, &cases, count)
	path := testenv.TempFile(t, "constants.cpp", source)
	program := built(t, testenv.Gocc(t), "-w", "-ffp-contract=off", path)
	if got := testenv.Output(t, "", program); got != fmt.Sprintln(count) {
		t.Error(got)
	}
}
