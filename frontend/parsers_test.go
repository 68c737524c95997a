package frontend

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

type noFiles struct{}

func (noFiles) Read(string) (string, error) { return "", os.ErrNotExist }
func (noFiles) Same(a, b string) bool       { return a == b }

func preprocessCase(t *testing.T, path string, standard lang.Standard) *Source {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gpu, err := target.New(target.NVPTX, "sm_80", target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	options := lang.Defaults()
	options.Offload = lang.CUDA
	s := Preprocess(Config{
		Lang: options, Target: gpu, Names: token.NewNames(), Diags: &diag.List{Sources: &source.Map{}},
		Files: noFiles{}, Prelude: true,
	}, path, strings.ReplaceAll(string(text), `extern "C" __`, "__"))
	s.Lang.Standard = standard
	return s
}

// dump writes a tree with its positions, a line to a node.
func dump(out *strings.Builder, s *Source, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return
		}
		if body, ok := v.Interface().(*syntax.Body); ok {
			_, block := body.Parse(true)
			v = reflect.ValueOf(block)
		}
		dump(out, s, v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			dump(out, s, v.Index(i))
		}
	case reflect.Struct:
		out.WriteString("\n" + v.Type().Name())
		for i := range v.NumField() {
			field := v.Type().Field(i)
			// These serve only C++'s rules for where an attribute may stand.
			isPlacement := v.Type() == reflect.TypeFor[syntax.Attr]() &&
				(field.Name == "Position" || field.Name == "IsStandard")
			if field.IsExported() && !v.Field(i).IsZero() && !isPlacement {
				out.WriteString(" " + field.Name + "=")
				dump(out, s, v.Field(i))
			}
		}
		out.WriteString(";")
	default:
		switch value := v.Interface().(type) {
		case token.Name:
			out.WriteString("`" + s.Names.Text(value) + "`")
		case syntax.At:
			fmt.Fprint(out, s.Diags.Sources.Locate(value.Pos()).Line, ":", value)
		default:
			fmt.Fprint(out, value)
		}
	}
}

// trees returns the declarations that parse without an error, by their positions.
func trees(s *Source) map[source.Pos]string {
	result := map[source.Pos]string{}
	next := s.parser()
	for {
		errors := s.Diags.Errors()
		d := next()
		if d == nil {
			return result
		}
		var out strings.Builder
		dump(&out, s, reflect.ValueOf(d))
		if s.Diags.Errors() == errors {
			result[d.Pos()] = out.String()
		}
	}
}

// TestParsersAgree gives every declaration of the executing cases to both parsers.
func TestParsersAgree(t *testing.T) {
	paths, _ := filepath.Glob("../test/run/*.c*")
	// C takes these for something else, or has an error that an earlier one hides.
	cxxOnly := regexp.MustCompile(`\n(Construct|NameExpr|New|Delete|AutoType|TemplateDecl|Bad\w+)\b|` +
		`Kind=(true|false|nullptr|this)|Op=(noexcept|typeid|alignof)|Style=`)
	cOnly := regexp.MustCompile("\nBad|BasicType At=[0-9:]+;|`(and|or|not|xor|sizeof)`")
	const name = " Name=\nName NamePart=\nNamePart At=[0-9:]+ Ident=`(\\w+)`"
	tag := regexp.MustCompile(`(?:Class|Enum)Spec [^\n]*?` + name)
	namedType := regexp.MustCompile("NamedType" + name)
	compared := 0
	for _, path := range paths {
		c := preprocessCase(t, path, lang.Standard{Year: 2011, GNU: true})
		cxxTrees := trees(preprocessCase(t, path, lang.Defaults().Standard))
		tags := map[string]bool{}
		for _, tree := range cxxTrees {
			for _, m := range tag.FindAllStringSubmatch(tree, -1) {
				tags[m[1]] = true
			}
		}
		for pos, got := range trees(c) {
			want, known := cxxTrees[pos]
			// C takes a bare tag, as in sizeof(S), for a value.
			isTag := func(m []string) bool { return tags[m[1]] }
			usesTag := slices.ContainsFunc(namedType.FindAllStringSubmatch(want, -1), isTag)
			if !known || usesTag && got != want || cxxOnly.MatchString(want) || cOnly.MatchString(got) {
				continue
			}
			compared++
			gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Errorf("%s: C gives %s\nC++ gives %s", path, gotLines[i], wantLines[i])
					break
				}
			}
		}
	}
	t.Log(compared, "declarations")
	if compared < 100 {
		t.Errorf("only %d declarations were compared", compared)
	}
}

// TestDamagedC removes, repeats and swaps tokens. The parser must end, and speak only in its own words.
func TestDamagedC(t *testing.T) {
	paths, _ := filepath.Glob("../test/run/*.c")
	foreign := regexp.MustCompile(`piece|unexpected [^c]|IDENTIFIER|internal|predefined|%!`)
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		s := preprocessCase(t, paths[round%len(paths)], lang.Standard{Year: 2011, GNU: true})
		for range 1 + round%5 {
			tokens := s.output.Tokens
			i, j := random.IntN(len(tokens)-1), random.IntN(len(tokens)-1)
			switch random.IntN(3) {
			case 0:
				s.output.Tokens = slices.Delete(tokens, i, i+1)
			case 1:
				s.output.Tokens = slices.Insert(tokens, i, tokens[j])
			default:
				tokens[i], tokens[j] = tokens[j], tokens[i]
			}
		}
		s.output.Pragmas = nil
		trees(s)
		for _, d := range s.Diags.Items {
			if d.Pos == 0 || foreign.MatchString(d.Message) {
				t.Errorf("round %d: %s", round, d.Message)
			}
		}
	}
}

func TestDeepC(t *testing.T) {
	const n = 200000
	for _, text := range []string{
		"int x = " + strings.Repeat("(", n) + "1" + strings.Repeat(")", n) + ";",
		"int x = " + strings.Repeat("- ", n) + "1;",
		"int x = " + strings.Repeat("(int)", n) + "1;",
		"int x = " + strings.Repeat("1 ? 1, ", n) + "1;",
		"int " + strings.Repeat("*", n) + "x;",
		"void f(int a) {" + strings.Repeat("a = ", n) + "1; }",
		"void f(int a) {" + strings.Repeat("if (a) ", n) + "; }",
		strings.Repeat("typeof(", n) + "int" + strings.Repeat(")", n) + " x;",
	} {
		path := filepath.Join(t.TempDir(), "deep.c")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s := preprocessCase(t, path, lang.Standard{Year: 2011, GNU: true})
		trees(s)
		if len(s.Diags.Items) == 0 || !strings.Contains(s.Diags.Items[0].Message, "nested more than") {
			t.Errorf("%.30s: %s", text, s.Diags.Format(s.Names))
		}
	}
}
