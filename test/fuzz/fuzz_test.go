package fuzz

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gocc"
	"gocc/internal/testenv"
)

const prelude = "__device__ unsigned tid(), bid(); __device__ void barrier();\n"

// sources returns the text of the other suites' cases.
func sources(t testing.TB, extensions string) (texts []string) {
	for _, folder := range []string{"../run", "../errors", "../lit/*"} {
		for extension := range strings.FieldsSeq(extensions) {
			paths, _ := filepath.Glob(folder + "/*" + extension) // the pattern is valid
			for _, path := range paths {
				text, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				texts = append(texts, regexp.MustCompile(`(?m)^\s*//.*\n`).ReplaceAllString(string(text), ""))
			}
		}
	}
	return texts
}

// compiled returns the IR, or nil if the source is refused as it should be: soon, and with a message of gocc's own.
func compiled(t *testing.T, text, arch string, flags ...string) []byte {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	result, err := gocc.Compile(ctx, gocc.Source{Name: "k", Text: prelude + text}, gocc.Options{Arch: arch, Flags: flags})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		t.Fatalf("no end for %s %v:\n%s", arch, flags, text)
	case err != nil && (len(result.Diagnostics) == 0 || isFault(result.Diagnostics)):
		t.Fatalf("%v\nfor %s %v:\n%s", err, arch, flags, text)
	}
	return result.Output
}

func isFault(list []gocc.Diagnostic) bool {
	return slices.ContainsFunc(list, func(d gocc.Diagnostic) bool {
		return strings.HasPrefix(d.Message, "internal error") || strings.Contains(d.Message, "%!s(") || strings.Contains(d.Message, "%!(")
	})
}

func verify(t *testing.T, ir []byte, text string) {
	t.Helper()
	if ir == nil {
		return
	}
	if _, err := testenv.Run(string(ir), testenv.Need(t, "opt"), "-passes=verify", "-disable-output"); err != nil {
		t.Fatalf("%v\nfor:\n%s", err, text)
	}
}

func archOf(isAMD bool) string { return map[bool]string{false: "sm_80", true: "gfx90a"}[isAMD] }

func fuzzText(f *testing.F, extensions, standard string) {
	const longestSeed = 1500
	for i, text := range sources(f, extensions) {
		if len(text) < longestSeed {
			f.Add(text, i%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, text string, isAMD bool) { compiled(t, text, archOf(isAMD), standard) })
}

func FuzzCXX(f *testing.F) { fuzzText(f, ".cu .hip .cpp", "-std=c++17") }

func FuzzC(f *testing.F) { fuzzText(f, ".c", "-std=gnu11") }

func FuzzAsm(f *testing.F) {
	f.Add("add.s32 %0, %1, %2; {%%tid} %= $x %[in]", "=r", "r", "n", "memory", uint8(0), false)
	f.Add("v_add_f32 %0, %1, %c2", "+&v", "0", "s", "vcc", uint8(9), true)
	f.Add("ld.b64 %0, %1;", "=l", "m", "{v1}", "cc", uint8(130), false)
	f.Fuzz(func(t *testing.T, template, output, first, second, clobber string, types uint8, isAMD bool) {
		names := []string{"int", "float", "long", "double", "short", "char *", "bool", "float2"}
		text := fmt.Sprintf("__device__ void f(%s &a, %s b) { asm(%s : %s(a) : [in] %s(b), %s(3) : %s); }", names[types%8], names[types/8%8],
			strconv.Quote(template), strconv.Quote(output), strconv.Quote(first), strconv.Quote(second), strconv.Quote(clobber))
		verify(t, compiled(t, text, archOf(isAMD)), text)
	})
}

// mutator edits whole words and lines, which leaves a program far more often valid than edits of bytes do.
type mutator struct {
	words [][]string
	isC   []bool
}

func newMutator(t testing.TB) (m mutator) {
	word := regexp.MustCompile(`\s*(\w+|"[^"\n]*"|<<<|>>>|::|->|\+\+|--|&&|\|\||\.\.\.|[-+*/|&^<>=!]=|\S)`)
	for _, extensions := range []string{".cu .hip", ".c"} {
		for _, text := range sources(t, extensions) {
			if words := word.FindAllString(text, -1); len(words) > 1 && !strings.Contains(text, "expected-error") && !strings.Contains(text, "error-here") {
				m.words, m.isC = append(m.words, words), append(m.isC, extensions == ".c")
			}
		}
	}
	return m
}

func (m mutator) check(t *testing.T, seed uint64) (isAccepted bool) {
	random := rand.New(rand.NewPCG(seed, 1))
	which := random.IntN(len(m.words))
	words := slices.Clone(m.words[which])
	kinds := [][]string{
		strings.Fields("int char bool long unsigned float double void short _Float16 __bf16 __int128 auto float2 int* int& volatile"),
		strings.Fields("const volatile static inline constexpr extern virtual typedef __device__ __shared__ __constant__ __global__ __host__"),
		strings.Fields("+ - * / % << >> & | ^ && || < == != = += *= <<= , ! ~ ++ --"),
		strings.Fields(`0 1 -1 64 0.5 1e40f 4294967296 nullptr "s" {} this true`),
		strings.Fields("struct union class"),
	}
	for range 1 + random.IntN(2) {
		i, j := random.IntN(len(words)), random.IntN(len(words))
		kind := slices.IndexFunc(kinds, func(kind []string) bool { return slices.Contains(kind, strings.TrimSpace(words[i])) })
		switch pick := random.IntN(8); {
		case kind >= 0 && pick < 6:
			words[i] = " " + kinds[kind][random.IntN(len(kinds[kind]))] + " "
		case pick < 4:
			words[i] = " " + words[min(max(i+j%40-20, 0), len(words)-1)] + " "
		case pick < 6:
			kind := kinds[random.IntN(len(kinds))]
			words[i] += " " + kind[random.IntN(len(kind))] + " "
		default:
			words[i] = ""
		}
	}
	flags := [][]string{{}, {}, {"-O1"}, {"-gline-tables-only"}}[random.IntN(4)]
	if m.isC[which] {
		flags = append(flags, "-std=gnu11")
	}
	text := strings.Join(words, "")
	ir := compiled(t, text, archOf(random.IntN(2) == 0), flags...)
	verify(t, ir, text)
	return ir != nil
}

func FuzzPipeline(f *testing.F) {
	m := newMutator(f)
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) { m.check(t, seed) })
}

func TestWhatIsAcceptedIsValidIR(t *testing.T) {
	m, accepted := newMutator(t), 0
	for seed := range uint64(400) {
		if m.check(t, seed) {
			accepted++
		}
	}
	if accepted < 20 {
		t.Errorf("only %d damaged programs were accepted, which shows too little", accepted)
	}
}
