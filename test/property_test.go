package test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

func TestPreprocessedTextGivesTheSameIR(t *testing.T) {
	t.Parallel()
	gocc := testenv.Gocc(t)
	paths, _ := filepath.Glob("run/*.c*") // the patterns are valid
	api, _ := filepath.Glob("../examples/*.[ch][ui]*")
	api = append(api, "bench/inputs/iostream.cu", "bench/inputs/half.cu")
	unnamed := regexp.MustCompile(`(?m)^(; ModuleID|source_filename).*`)
	for i, path := range append(paths, api...) {
		flags := []gpu{nvidia(), amd()}[i%2].offloadFlags(path)
		prelude := []string{"-include", "run/Inputs/prelude.h", "-w", "-o", "-"}
		if i >= len(paths) {
			flags, prelude = []string{"--cuda-device-only", "-x", map[string]string{".cu": "cuda", ".hip": "hip"}[filepath.Ext(path)]}, prelude[2:]
		}
		direct := output(t, "", gocc, append(append(flags, prelude...), "-S", "-emit-llvm", path)...)
		text := output(t, "", gocc, append(append(flags, prelude...), "-E", path)...)
		again := output(t, text, gocc, append(flags, "-w", "-S", "-emit-llvm", "-", "-o", "-")...)
		if unnamed.ReplaceAllString(direct, "") != unnamed.ReplaceAllString(again, "") {
			t.Errorf("%s gives other IR after -E", path)
		}
	}
}

// expressions makes up arithmetic that has no undefined behaviour, over operands that LEAF wraps.
type expressions struct{ *rand.Rand }

func (e expressions) oneOf(words string) string {
	all := strings.Split(words, "|")
	return all[e.IntN(len(all))]
}

func (e expressions) integer(depth int) string {
	t := e.oneOf("bool|char|unsigned char|short|unsigned short|int|unsigned|long|unsigned long|__int128|unsigned __int128")
	if depth == 0 {
		return fmt.Sprintf("LEAF((%s)%#xul)", t, []uint64{e.Uint64(), e.Uint64N(70), -e.Uint64N(70), 1 << e.UintN(64)}[e.IntN(4)])
	}
	x, y := e.integer(depth-1), e.integer(e.IntN(depth))
	switch e.IntN(9) {
	case 0:
		return fmt.Sprintf("(%s)((%s)%s %s (%[2]s)%[5]s)", t, e.oneOf("unsigned|unsigned long|unsigned __int128"), x, e.oneOf("+|-|*"), y)
	case 1:
		return fmt.Sprintf("((long)(int)%s %s (short)%s)", x, e.oneOf("+|-|*"), y)
	case 2:
		return fmt.Sprintf("(%s %s (%s)(%s & 63 | 2))", x, e.oneOf("/|%"), strings.Replace(t, "bool", "int", 1), y)
	case 3:
		return fmt.Sprintf("(%s >> (%s & 31) ^ (unsigned long)%[1]s << (%s & 63))", e.integer(0), y, x)
	case 4:
		return fmt.Sprintf("(%s %s %s)", x, e.oneOf("&|^|&&|<|<=|==|!=|>"), y)
	case 5:
		return fmt.Sprintf("(%s ? %s%s : %s)", e.integer(0), e.oneOf("~|!|+"), x, y)
	case 6:
		return fmt.Sprintf("__builtin_%s((unsigned)%s | 256)", e.oneOf("clz|ctz|popcount|parity|bswap32|bitreverse32|ffs|clrsb"), x)
	case 7:
		return fmt.Sprintf("(%s %s %s)", e.floating(depth-1), e.oneOf("<|==|>="), e.floating(depth-1))
	}
	return fmt.Sprintf("(%s)%s", t, x)
}

func (e expressions) floating(depth int) string {
	t := e.oneOf("float|double|long double")
	switch {
	case depth == 0:
		return fmt.Sprintf("LEAF((%s)%.12e)", t, e.NormFloat64()*100)
	case e.IntN(3) == 0:
		return fmt.Sprintf("(%s)(long)%s", t, e.integer(depth-1))
	case e.IntN(3) == 0:
		return fmt.Sprintf("(%s)(%s %s %s)", t, e.floating(depth-1), e.oneOf("*|/"), e.floating(0))
	}
	return fmt.Sprintf("(%s)(%s %s %s)", t, e.floating(depth-1), e.oneOf("+|-"), e.floating(depth-1))
}

func TestConstantsAgreeWithExecution(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "llc")
	const count = 1000
	e := expressions{rand.New(rand.NewPCG(uint64(*firstSeed), 0))}
	var cases strings.Builder
	for i := range count {
		fmt.Fprintf(&cases, "CASE(%s)\n", []func(int) string{e.integer, e.integer, e.floating}[i%3](4))
	}
	program := fmt.Sprintf(`#include <stdio.h>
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
  for (int i = 0; i < 2 * %d; i++) folded[i] == run[i] ? same++ : printf("case %%d: %%La and %%La\n", i / 2, folded[i], run[i]);
  printf("%%d\n", same / 2);
}`, &cases, count)
	path := filepath.Join(t.TempDir(), "constants.cpp")
	if err := os.WriteFile(path, []byte(program), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := output(t, "", built(t, testenv.Gocc(t), "-w", "-ffp-contract=off", path)); got != fmt.Sprintln(count) {
		t.Error(got)
	}
}
