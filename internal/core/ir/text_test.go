package ir

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const header = "target nvptx \"sm_80\" llvm 22\n"

// parse reads a module that lacks its first line.
func parse(t *testing.T, text string) *Module {
	t.Helper()
	m, err := Parse(header + text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// expect verifies a module, and compares its text but for the first line.
func expect(t *testing.T, m *Module, want string) {
	t.Helper()
	_, got, _ := strings.Cut(string(Print(m)), "\n")
	if strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if err := Verify(m); err != nil {
		t.Error(err)
	}
}

func samples(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("testdata/*.ir")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	if texts == nil {
		t.Fatal("no samples")
	}
	return texts
}

func TestSamplesPrintAsTheyAreWritten(t *testing.T) {
	for _, text := range samples(t) {
		m, err := Parse(text)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		if got := string(Print(m)); got != text {
			t.Errorf("got:\n%s\nwant:\n%s", got, text)
		}
	}
}

func TestEveryOperationHasARow(t *testing.T) {
	names := map[string]bool{}
	for op := range numOps {
		if row := ops[op]; row.name == "" || names[row.name] || !strings.Contains(row.typing, "-> ") {
			t.Errorf("operation %d has the row %v", op, row)
		}
		names[op.String()] = true
	}
	if Cleanup != 1<<(len(flagNames)-1) || CheckAddresses != 1<<(len(funcFlagNames)-1) ||
		Packed != 1<<(len(paramFlagNames)-1) {
		t.Error("a set of flags has another number of names")
	}
}

// Each case is a body for f(%n: i32, %p: ptr), or else a whole module. Its faulty line ends in the expected error.
func TestErrorsNameTheirLine(t *testing.T) {
	for _, text := range []string{
		"%a: i32 = frob %n ; expected an operation\nreturn",
		"%a: i1 = icmp.less %n, %n ; has no variant 'less'\nreturn",
		"%a: i32 = add %n, %b ; '%b' is not defined\nreturn",
		"%n: i32 = thread_id.x ; defined twice\nreturn",
		"jump -> nowhere ; 'nowhere' is not defined",
		"call @g() ; 'g' is not declared\nreturn",
		"%a: i8 = freeze i8 256 ; is no i8\nreturn",
		"%a: i32 = load %p align 4 swiftly ; unexpected 'swiftly'\nreturn",

		"%a: i32 = add %n, i64 1 ; add is 'I I -> I', not 'i32 i64 -> i32'\nreturn",
		"%a: i32 = and %n, %n nsw ; cannot have one of its flags\nreturn",
		"%a: i64 = trunc %n ; must be narrower\nreturn",
		"%a: f64 = bitcast %n ; must keep the size\nreturn",
		"%a: i32 = load %p align 3 ; no power of two\nreturn",
		"%a: i32 = load %p align 4 release ; cannot release\nreturn",
		"%a: i32 = atomic.fadd %p, %n relaxed ; wrong kind\nreturn",
		"%a: ptr = field %p of {i8} part 1 ; has no part 1\nreturn",
		"return %n ; has type i32, not void",
		"branch i1 true -> a ; has 1 successors, not 2\na:\nreturn",
		"switch %n, i32 1, i32 1 -> a, a, a ; two cases are equal\na:\nreturn",
		"jump -> a\na: ; no terminator\n%a: i32 = thread_id.x",
		"return ; a terminator stands within\nreturn",
		"invoke @f(%n) -> a, b ; must unwind to a landing pad\na:\nreturn\nb:\nreturn",
		"jump -> a\na:\n%e: {ptr, i32} = landing_pad @f cleanup ; only unwinding\nresume %e",
		"invoke @f(%n) -> a, b\na:\nreturn\nb:\n%e: {ptr, i32} = landing_pad @f ; needs a clause\nresume %e",
		"%a: i32 = invoke @f() -> a, b\na:\nreturn\nb:\n%e: {ptr, i32} = landing_pad @f cleanup\n" +
			"barrier %a ; does not dominate\nreturn",
		"%a: i32 = add %b, %n ; does not dominate\n%b: i32 = thread_id.x\nreturn",
		"branch i1 true -> a, b\na:\n%a: i32 = thread_id.x\njump -> b\nb:\nbarrier %a ; does not dominate\nreturn",
		"branch i1 true -> a, a\na:\n%a: i32 = phi %n from entry ; one argument for each edge\nreturn",
		"jump -> a\na:\ntrap\n%a: i32 = phi %n from entry ; stands after\nreturn",

		"global @g: i32 internal ; must be external or weak",
		"global @g: i32 = 1\nglobal @g: i8 ; declared twice",
		"global @g: [2 x i8] = {1} ; the parts are not those of the type",
		"global @g: $s ; 's' is not declared",
		"global @g: " + strings.Repeat("[1 x ", 3000) + " ; nested more than",
	} {
		if !strings.HasPrefix(text, "global") {
			text = "func @f(%n: i32, %p: ptr) {\nentry:\n" + text + "\n}"
		}
		before, after, _ := strings.Cut(header+text, " ; ")
		want, _, _ := strings.Cut(after, "\n")
		line := 1 + strings.Count(before, "\n")

		_, err := Parse(header + text)
		var fault *ParseError
		if !errors.As(err, &fault) || fault.Line != line || !strings.Contains(fault.Text, want) {
			t.Errorf("got %v, want line %d: %s", err, line, want)
		}
	}
}

// checkRoundTrip asks that a text be refused at a line, or else print as one that reads back the same.
func checkRoundTrip(t *testing.T, text string) {
	m, err := Parse(text)
	if err != nil {
		if line := err.(*ParseError).Line; line < 1 || line > 1+strings.Count(text, "\n") {
			t.Fatalf("%v in:\n%s", err, text)
		}
		return
	}
	first := string(Print(m))
	again, err := Parse(first)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, first)
	}
	if second := string(Print(again)); second != first {
		t.Fatalf("printed:\n%s\nand then:\n%s", first, second)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(checkRoundTrip)
}

func TestSamplesWithWordsExchanged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range samples(t) {
		for range 1500 {
			words := strings.Split(text, " ")
			words[random.IntN(len(words))] = words[random.IntN(len(words))]
			checkRoundTrip(t, strings.Join(words, " "))
		}
	}
}
