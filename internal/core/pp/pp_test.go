package pp

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/testenv"
)

type memoryFiles map[string]string

func (f memoryFiles) Read(name string) (string, error) {
	if text, ok := f[path.Clean(name)]; ok {
		return text, nil
	}
	return "", fs.ErrNotExist
}

func (memoryFiles) Same(a, b string) bool { return path.Clean(a) == path.Clean(b) }

func preprocess(text string, files Files) (*Preprocessor, Output) {
	names := token.NewNames()
	p := New(Config{
		Lang:     lang.Defaults(),
		Names:    names,
		Keywords: token.NewKeywords(names, lang.Defaults()),
		Diags:    &diag.List{Sources: &source.Map{}},
		Files:    files,
		Answer:   func(Query, string) int { return 0 },
		Clock:    func() string { return "Sun Feb  3 04:05:06 2030" },
	})
	p.ReadMain("main.cu", text)
	return p, p.Take()
}

func TestTokensKnowWhereTheyWereSpelledAndExpanded(t *testing.T) {
	files := memoryFiles{"a.h": "#define INNER 1\r\n#define OUTER(v) v \\\n + INNER"}
	p, out := preprocess("#include \"a.h\"\n  OUTER(x)", files)
	var got []string
	for _, tok := range out.Tokens[:len(out.Tokens)-1] {
		spelled := p.sources.Locate(p.sources.Spelled(tok.Pos))
		got = append(got, fmt.Sprint(p.spelling(tok), spelled, p.sources.Locate(tok.Pos)))
	}
	const want = "x{main.cu 2 9} {main.cu 2 9}, +{./a.h 3 2} {main.cu 2 3}, 1{./a.h 1 15} {main.cu 2 3}"
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyWholeGuardsSaveReading(t *testing.T) {
	for header, want := range map[string]int{
		"/**/\n#ifndef G\n#define G\n#if 1\n#else\n#endif\n#endif\n": 1,
		"#if !defined(G)\n#define G\n#endif":                         1,
		"#pragma once":                                               1,
		"#ifndef G\n#define G\n#endif\nx":                            2,
		"x\n#ifndef G\n#define G\n#endif":                            2,
		"#ifndef G\n#define G\n#else\n#endif":                        2,
		"#ifndef G\n#define G\n#endif\n#ifndef H\n#endif":            2,
		"#if !defined(G) || 1\n#define G\n#endif":                    2,
		"#ifndef G\n#endif":                                          2,
	} {
		p, _ := preprocess("#include \"a.h\"\n#include \"a.h\"", memoryFiles{"a.h": header})
		if got := len(p.sources.Files()) - 1; got != want {
			t.Errorf("%q is read %d times, want %d", header, got, want)
		}
	}
}

func TestDateAndTime(t *testing.T) {
	p, out := preprocess("__DATE__ __TIME__", nil)
	if got, want := string(p.Print(out, false)), "\"Feb  3 2030\" \"04:05:06\"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInputsThatNeverEndAreStopped(t *testing.T) {
	for want, text := range map[string]string{
		"#include nested too deeply":      `#include "a.h"`,
		"macro arguments are nested":      "#define f(x) x\n" + strings.Repeat("f(", 1100) + strings.Repeat(")", 1100),
		"expression is nested more than ": "#if " + strings.Repeat("(", 2000) + "\n#endif",
	} {
		p, _ := preprocess(text, memoryFiles{"a.h": `#include "a.h"`})
		if p.diags.Errors() == 0 || !strings.Contains(p.diags.Items[0].Message, want) {
			t.Errorf("%.30q: got %v, want %q", text, p.diags.Items, want)
		}
	}
}

func randomText(random *rand.Rand, pieces []string) string {
	var text strings.Builder
	for range 1 + random.IntN(24) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestNoTextCausesAPanic(t *testing.T) {
	pieces := strings.Split("\n#define f(a,...) |\n#define g |\n#if |\n#elif |\n#else|\n#endif|\n#include |"+
		"\n#line |\n#pragma |\n#undef |\n# 1 |"+
		"f(|f|g|a|(|)|)|,| |\n|\n|#|##|...|__VA_ARGS__|__VA_OPT__(|defined |_Pragma(|"+
		"__has_include(|__has_builtin(|__is_identifier(|__LINE__|"+
		"\"once\"|\"a.h\"|\"|'|''|'\\|\\|\\\n|\r|/*|*/|//|R\"(|)\"|R|u8|1|0x|.|<|>|%:|?|:|/|é|\xff|\\u00e9|"+
		"unroll |GCC diagnostic |push_macro(|message(|\x00", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		text := randomText(random, pieces)
		func() {
			defer func() {
				if fault := recover(); fault != nil {
					t.Fatalf("%q: %v", text, fault)
				}
			}()
			p, out := preprocess(text, memoryFiles{"a.h": "f(g"})
			p.Print(out, true)
			p.PrintMacros()
		}()
	}
}

func TestPrintedTokensReadBackAlike(t *testing.T) {
	pieces := strings.Fields(`a L u8 R e 1 1e 0x1p .5 "s" 'c' _x
		. ... .* -> - + > < = : :: % # / * & | ^ ! ; <: %> %: << >>=`)
	for i, piece := range pieces {
		pieces[i] = "id(" + piece + ")"
	}
	random := rand.New(rand.NewPCG(3, 4))
	spellings := func(p *Preprocessor, out Output) (text string) {
		for _, tok := range out.Tokens {
			text += p.spelling(tok) + " "
		}
		return text
	}
	for range 3000 {
		p, out := preprocess("#define id(x) x\nx "+randomText(random, pieces), nil)
		printed := string(p.Print(out, false))
		if got, want := spellings(preprocess(printed, nil)), spellings(p, out); got != want {
			t.Fatalf("%s is printed as %s", want, printed)
		}
	}
}

func BenchmarkHashcat(b *testing.B) {
	dir := testenv.Need(b, "hashcat")
	text := "#define __CUDACC__\n#define KERNEL_STATIC\n#define VECT_SIZE 1\n" +
		"#define XM2S(x) #x\n#define M2S(x) XM2S(x)\n" +
		"#define INCLUDE_PATH " + dir + "\n#include M2S(INCLUDE_PATH/m00000_a0-pure.cl)"
	for b.Loop() {
		p, out := preprocess(text, Disk{})
		p.Print(out, true)
	}
}

func FuzzPreprocessor(f *testing.F) {
	paths, _ := filepath.Glob("../../../test/preprocess/*.*") // the pattern is valid
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for sample := range strings.SplitSeq(string(text), "\n\n") {
			f.Add(sample)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, out := preprocess(text, memoryFiles{"a.h": "#pragma once\n#define f(x) #x x##x\nf(g"})
		p.Print(out, true)
		p.PrintMacros()
		if last := out.Tokens[len(out.Tokens)-1]; last.Kind != token.EOF {
			t.Errorf("the output ends with %v", last.Kind)
		}
		diag.Style{}.Format(p.diags.Messages(p.names))
	})
}
