package fuzz

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gocc"
	"gocc/internal/testenv"
)

const prelude = "__device__ unsigned tid(), bid(); __device__ void barrier();\n"

var commentLine = regexp.MustCompile(`(?m)^\s*//.*\n`)

// sources returns the text of the other suites' cases.
func sources(t testing.TB, extensions ...string) (texts []string) {
	for _, folder := range []string{"../run", "../errors", "../lit/*"} {
		for _, extension := range extensions {
			paths, _ := filepath.Glob(folder + "/*" + extension) // the pattern is valid
			for _, path := range paths {
				texts = append(texts, commentLine.ReplaceAllString(testenv.ReadFile(t, path), ""))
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
	source := gocc.Source{Name: "k", Text: prelude + text}
	result, err := gocc.Compile(ctx, source, gocc.Options{Arch: arch, Flags: flags})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		t.Fatalf("no end for %s %v:\n%s", arch, flags, text)
	case err != nil && (len(result.Diagnostics) == 0 || slices.ContainsFunc(result.Diagnostics, isFault)):
		t.Fatalf("%v\nfor %s %v:\n%s", err, arch, flags, text)
	}
	return result.Output
}

// isFault reports whether a diagnostic shows a mistake of gocc's: a panic, or a format without its arguments.
func isFault(d gocc.Diagnostic) bool {
	isMisformatted := strings.Contains(d.Message, "%!s(") || strings.Contains(d.Message, "%!(")
	return isMisformatted || strings.HasPrefix(d.Message, "internal error")
}

// verify has LLVM check the IR of a text, if there is any.
func verify(t *testing.T, ir []byte, text string) {
	t.Helper()
	if ir == nil {
		return
	}
	if _, err := testenv.Run(string(ir), testenv.Need(t, "opt"), "-passes=verify", "-disable-output"); err != nil {
		t.Fatalf("%v\nfor:\n%s", err, text)
	}
}

func archOf(isAMD bool) string {
	if isAMD {
		return "gfx90a"
	}
	return "sm_80"
}

func fuzzText(f *testing.F, standard string, extensions ...string) {
	const longestSeed = 1500
	for i, text := range sources(f, extensions...) {
		if len(text) < longestSeed {
			f.Add(text, i%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, text string, isAMD bool) { compiled(t, text, archOf(isAMD), standard) })
}

func FuzzCXX(f *testing.F) { fuzzText(f, "-std=c++17", ".cu", ".hip", ".cpp") }

func FuzzC(f *testing.F) { fuzzText(f, "-std=gnu11", ".c") }

func FuzzAsm(f *testing.F) {
	f.Add("add.s32 %0, %1, %2; {%%tid} %= $x %[in]", "=r", "r", "n", "memory", uint8(0), false)
	f.Add("v_add_f32 %0, %1, %c2", "+&v", "0", "s", "vcc", uint8(9), true)
	f.Add("ld.b64 %0, %1;", "=l", "m", "{v1}", "cc", uint8(130), false)
	f.Fuzz(func(t *testing.T, template, output, first, second, clobber string, types uint8, isAMD bool) {
		names := []string{"int", "float", "long", "double", "short", "char *", "bool", "float2"}
		params := fmt.Sprintf("%s &a, %s b", names[types%8], names[types/8%8])
		operands := fmt.Sprintf("%q(a) : [in] %q(b), %q(3) : %q", output, first, second, clobber)
		text := fmt.Sprintf("__device__ void f(%s) { asm(%q : %s); }", params, template, operands)
		verify(t, compiled(t, text, archOf(isAMD)), text)
	})
}

// A program is a valid case, cut into words that keep the blank space before them.
type program struct {
	words []string
	isC   bool
}

// A mutator edits whole words, which leaves a program far more often valid than edits of bytes do.
type mutator []program

var wordPattern = regexp.MustCompile(`\s*(\w+|"[^"\n]*"|<<<|>>>|::|->|\+\+|--|&&|\|\||\.\.\.|[-+*/|&^<>=!]=|\S)`)

func newMutator(t testing.TB) (m mutator) {
	add := func(text string, isC bool) {
		words := wordPattern.FindAllString(text, -1)
		isInvalid := strings.Contains(text, "expected-error") || strings.Contains(text, "error-here")
		if len(words) > 1 && !isInvalid {
			m = append(m, program{words, isC})
		}
	}
	for _, text := range sources(t, ".cu", ".hip") {
		add(text, false)
	}
	for _, text := range sources(t, ".c") {
		add(text, true)
	}
	return m
}

// wordClasses hold words of which one often fits where another stands.
var wordClasses = [][]string{
	strings.Fields(`int char bool long unsigned float double void short
		_Float16 __bf16 __int128 auto float2 int* int& volatile`),
	strings.Fields(`const volatile static inline constexpr extern virtual typedef
		__device__ __shared__ __constant__ __global__ __host__`),
	strings.Fields("+ - * / % << >> & | ^ && || < == != = += *= <<= , ! ~ ++ --"),
	strings.Fields(`0 1 -1 64 0.5 1e40f 4294967296 nullptr "s" {} this true`),
	strings.Fields("struct union class"),
}

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// mutate changes one word.
func mutate(random *rand.Rand, words []string) {
	i := random.IntN(len(words))
	distance := random.IntN(len(words))%40 - 20
	word := strings.TrimSpace(words[i])
	class := slices.IndexFunc(wordClasses, func(class []string) bool { return slices.Contains(class, word) })
	switch pick := random.IntN(8); {
	case class >= 0 && pick < 6: // another of its class
		words[i] = " " + oneOf(random, wordClasses[class]) + " "
	case pick < 4: // one from nearby
		nearby := min(max(i+distance, 0), len(words)-1)
		words[i] = " " + words[nearby] + " "
	case pick < 6: // one more after it
		words[i] += " " + oneOf(random, oneOf(random, wordClasses)) + " "
	default:
		words[i] = ""
	}
}

// check compiles the damaged program that the seed picks.
func (m mutator) check(t *testing.T, seed uint64) (isAccepted bool) {
	random := rand.New(rand.NewPCG(seed, 1))
	original := oneOf(random, m)
	words := slices.Clone(original.words)
	for range 1 + random.IntN(2) {
		mutate(random, words)
	}
	flags := oneOf(random, [][]string{{}, {}, {"-O1"}, {"-gline-tables-only"}})
	if original.isC {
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
	m := newMutator(t)
	accepted := 0
	for seed := range uint64(400) {
		if m.check(t, seed) {
			accepted++
		}
	}
	if accepted < 20 {
		t.Errorf("only %d damaged programs were accepted, which shows too little", accepted)
	}
}
