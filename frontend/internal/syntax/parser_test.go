package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// prelude declares the names that the cases use.
const prelude = `struct T {}; struct U {}; int a, b, c; void g(...);
template <class> struct V {}; template <int> int f(int); `

type noLibrary struct{}

func (noLibrary) Load(token.Name) {}

// parsed is a text that has been parsed, bodies and all.
type parsed struct {
	names *token.Names
	diags *diag.List
	decls []Decl
	stmts []Stmt // of the last function
}

func parse(text string) *parsed {
	f := &parsed{names: token.NewNames(), diags: &diag.List{Sources: &source.Map{}}}
	keywords := token.NewKeywords(f.names, lang.Defaults())
	preprocessor := pp.New(pp.Config{Lang: lang.Defaults(), Names: f.names, Keywords: keywords, Diags: f.diags})
	preprocessor.ReadMain("main.cu", text)
	p := NewShared(f.names, keywords, f.diags, noLibrary{}).NewParser(preprocessor.Take(), false)
	for d := p.Next(); d != nil; d = p.Next() {
		f.decls = append(f.decls, d)
		if template, ok := d.(*TemplateDecl); ok {
			d = template.Decl
		}
		if simple, ok := d.(*SimpleDecl); ok && len(simple.Items) > 0 && simple.Items[0].Body != nil {
			_, block := simple.Items[0].Body.Parse(true)
			f.stmts = block.Stmts
		}
	}
	return f
}

// errors returns the messages as "line: text".
func (f *parsed) errors() (all []string) {
	for _, m := range f.diags.Messages(f.names) {
		all = append(all, fmt.Sprintf("%d: %s", m.Line, m.Text))
	}
	return all
}

// shape writes a node as nested lists, with just enough to tell one reading from another.
func (f *parsed) shape(n Node) string {
	list := func(head any, parts ...Expr) string {
		words := []string{fmt.Sprint(head)}
		for _, part := range parts {
			if part != nil {
				words = append(words, f.shape(part))
			}
		}
		return "(" + strings.Join(words, " ") + ")"
	}
	switch n := n.(type) {
	case *ExprStmt:
		return f.shape(n.X)
	case *DeclStmt:
		return f.shape(n.Decl)
	case *AmbiguousStmt:
		return f.shape(n.Likeliest())
	case *SimpleDecl:
		item := n.Items[0]
		var args []Expr
		if item.Init != nil {
			args = item.Init.Args
		}
		return list("declare "+f.name(item.Name)+derivation(item.Chunks), args...)
	case *TypeID:
		return "type" + derivation(n.Chunks)
	case *Ident:
		return f.names.Text(n.Name)
	case *Literal:
		return f.names.Text(n.Text)
	case *NameExpr:
		return f.name(n.Name)
	case *Member:
		return list("."+f.name(n.Name), n.X)
	case *Paren:
		return f.shape(n.X)
	case *Unary:
		return list(n.Op, n.X)
	case *Binary:
		return list(n.Op, n.X, n.Y)
	case *Query:
		return list(n.Op, n.X)
	case *Cast:
		return list("cast", n.X)
	case *Construct:
		return list("construct", n.Init.Args...)
	case *New:
		return list("new "+f.shape(n.Type), n.Placement...)
	case *InitList:
		return list("list", n.Elements...)
	case *Call:
		if n.Launch != nil {
			return list("launch", n.Launch...)
		}
		return list("call "+f.shape(n.Fn), n.Args...)
	case *Fold:
		if n.Left {
			return list("left-fold", n.Pattern, n.Init)
		}
		return list("right-fold", n.Pattern, n.Init)
	}
	return strings.TrimPrefix(fmt.Sprintf("%T", n), "*syntax.")
}

func (f *parsed) name(n *Name) string {
	if !n.HasArgs {
		return f.names.Text(n.Ident)
	}
	var args []string
	for _, arg := range n.Args {
		args = append(args, f.shape(arg))
	}
	return f.names.Text(n.Ident) + "<" + strings.Join(args, " ") + ">"
}

// derivation reads a declarator aloud, from the name outward.
func derivation(chunks []Chunk) (text string) {
	for _, c := range slices.Backward(chunks) {
		switch c.(type) {
		case *PointerChunk:
			text += ":pointer"
		case *ArrayChunk:
			text += ":array"
		case *FuncChunk:
			text += ":function"
		}
	}
	return text
}

// The tokens and the parser's own table settle these, so no doubt is left for sema.
func TestAmbiguitiesThatTheParserSettles(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		// A declaration or an expression. [stmt.ambig]
		{"T * x;", "(declare x:pointer)"},
		{"a * b;", "(* a b)"},
		{"T(x);", "(declare x)"},
		{"T(x) = 1;", "(declare x 1)"},
		{"T(a)->m;", "(.m (construct a))"},
		{"T(a) << 1;", "(<< (construct a) 1)"},
		{"T(*x)[2];", "(declare x:pointer:array)"},
		{"T* x[2];", "(declare x:array:pointer)"},
		{"int T; T * b;", "(* T b)"},
		{"{ int T; } T * b;", "(declare b:pointer)"},

		// A function or an object. [dcl.ambig.res]
		{"T x();", "(declare x:function)"},
		{"T x(U(y));", "(declare x:function)"},
		{"T x(U());", "(declare x:function)"},
		{"T x(U(1));", "(declare x (construct 1))"},
		{"T x((U(a)));", "(declare x (construct a))"},
		{"T x(a);", "(declare x a)"},

		// A type or an expression.
		{"(T) - a;", "(cast (- a))"},
		{"(b) - a;", "(- b a)"},
		{"(T()) - a;", "(- (construct) a)"},
		{"(T){1};", "CompoundLiteral"},
		{"sizeof(T());", "(sizeof type:function)"},
		{"sizeof(T(1));", "(sizeof (construct 1))"},
		{"sizeof(T) * a;", "(* (sizeof type) a)"},
		{"new (T);", "(new type)"},
		{"new (a) T;", "(new type a)"},
		{"::new (a) (T*);", "(new type:pointer a)"},
		{"new T*[a];", "(new type:array:pointer)"},

		// Template arguments or comparisons. [temp.names]
		{"f<1>(a);", "(call f<1> a)"},
		{"a < b > (c);", "(> (< a b) c)"},
		{"f<(1 > 2)>(a);", "(call f<(> 1 2)> a)"},
		{"V<V<T>> x;", "(declare x)"},
		{"g<<<a >> 1, b >> 2>>>();", "(launch (>> a 1) (>> b 2))"},
		{"g<<<a, f<1>(b)>>>();", "(launch a (call f<1> b))"},

		// Precedence, folds and brackets.
		{"a = b = c - 1 - 2 * 3;", "(= a (= b (- (- c 1) (* 2 3))))"},
		{"(xs + ... + 1);", "(right-fold xs 1)"},
		{"(1 + ... + xs);", "(left-fold xs 1)"},
		{"(..., xs);", "(left-fold xs)"},
		{"T x{[0] = 1, [a] {}};", "(declare x (list Designated Lambda))"},
	} {
		f := parse(prelude + "template <class... Xs> void test(Xs... xs) { " + test.text + " }")
		if errors := f.errors(); errors != nil {
			t.Errorf("%s: %q", test.text, errors)
			continue
		}
		last := f.stmts[len(f.stmts)-1]
		if _, isAmbiguous := last.(*AmbiguousStmt); isAmbiguous {
			t.Errorf("%s is left in doubt", test.text)
		}
		if got := f.shape(last); got != test.want {
			t.Errorf("%s reads as %s, want %s", test.text, got, test.want)
		}
	}
}

// In these the meaning of x depends on which specialization or class it is a member of.
func TestReadingsThatSemaChoosesFrom(t *testing.T) {
	const members = `
		template <int> struct A { static int x; };
		template <> struct A<1> { typedef int x; };
		struct B { template <int> int x(int); } v;`
	for _, test := range []struct {
		text    string
		meaning Meaning
		want    string
	}{
		{"A<1>::x(b);", Meaning{IsType: true}, "(declare b)"},
		{"A<1>::x(b);", Meaning{}, "(call x b)"},
		{"A<1>::x * b;", Meaning{IsType: true}, "(declare b:pointer)"},
		{"A<1>::x * b;", Meaning{}, "(* x b)"},
		{"c = (A<1>::x) - b;", Meaning{IsType: true}, "(= c (cast (- b)))"},
		{"c = (A<1>::x) - b;", Meaning{}, "(= c (- x b))"},
		{"v.x < 1 > (b);", Meaning{IsTemplate: true}, "(call (.x<1> v) b)"},
		{"v.x < 1 > (b);", Meaning{}, "(> (< (.x v) 1) b)"},
		// A reading that is parsed late does not see what is declared after it.
		{"A<1>::x * T(b); int T;", Meaning{}, "(* x (construct b))"},
	} {
		f := parse(prelude + members + "void test() { " + test.text + " }")
		ambiguous, ok := f.stmts[0].(*AmbiguousStmt)
		if !ok {
			t.Errorf("%s has the one reading %s", test.text, f.shape(f.stmts[0]))
			continue
		}
		chosen, ok := ambiguous.Choose(func(*Doubt) (Meaning, bool) { return test.meaning, true })
		if !ok || f.errors() != nil {
			t.Errorf("%s with %+v: %q", test.text, test.meaning, f.errors())
		} else if got := f.shape(chosen); got != test.want {
			t.Errorf("%s with %+v reads as %s, want %s", test.text, test.meaning, got, test.want)
		}
	}
}

func TestChoosingAReadingThatIsNoCXXReportsItsError(t *testing.T) {
	f := parse(`template <int> struct A { static int x; }; template <> struct A<1> { typedef int x; };
		void test() { A<1>::x * 2; }`)
	if errors := f.errors(); errors != nil {
		t.Fatalf("errors before the choice: %q", errors)
	}
	_, ok := f.stmts[0].(*AmbiguousStmt).Choose(func(*Doubt) (Meaning, bool) { return Meaning{IsType: true}, true })
	if want := []string{"2: expected unqualified-id"}; ok || !slices.Equal(f.errors(), want) {
		t.Errorf("got %v and %q, want %q", ok, f.errors(), want)
	}
}

// One mistake gives one message, and what follows it is parsed.
func TestRecoveryInABody(t *testing.T) {
	for _, test := range []struct{ text, message, first string }{
		{"a = ;", "expected expression", "BadStmt"},
		{"a = 1", "expected ';' after expression", "(= a 1)"},
		{"a = 1 2;", "expected ';' after expression", "BadStmt"},
		{"g(a, (b;", "expected ')'", "BadStmt"},
		{"for (a = ; a; a++) { b; }", "expected expression", "BadStmt"},
		{"if (a +) { b; } else { c; }", "expected expression", "BadStmt"},
		{"g(+, [] { b; }, c);", "expected expression", "BadStmt"},
		{"{ a = }", "expected expression", "Block"},
		{"long char x;", "these type specifiers cannot be combined", "BadStmt"},
		{"a = “b”;", "unexpected curly quote “ <U+201C>; write a straight quote", "BadStmt"},
		{"g(a...);", "pack expansion does not contain any unexpanded parameter packs", "BadStmt"},
		{"void h() {}", "function definition is not allowed here", "BadStmt"},
	} {
		f := parse(prelude + "void test() {\n" + test.text + "\nc = 2; }")
		if want := []string{"3: " + test.message}; !slices.Equal(f.errors(), want) {
			t.Errorf("%s: got %q, want %q", test.text, f.errors(), want)
		}
		var got []string
		for _, s := range f.stmts {
			got = append(got, f.shape(s))
		}
		if want := []string{test.first, "(= c 2)"}; !slices.Equal(got, want) {
			t.Errorf("%s: the body is %q, want %q", test.text, got, want)
		}
	}
}

func TestRecoveryInANamespace(t *testing.T) {
	for _, test := range []struct{ text, message string }{
		{"struct S {}", "expected ';' after struct"},
		{"struct S { int x = ; int y; };", "expected expression"},
		{"namespace n { int 1; }", "expected unqualified-id"},
		{"}", "extraneous closing brace ('}')"},
		{"void h(int, 1) { int x; }", "expected parameter declarator"},
		{`extern "Ada" { int x; }`, "unknown linkage language"},
		{"template <class T> concept C = true;", "concepts need -std=c++20"},
		{"export module m;", "modules are not supported"},
		{"template <class T> void f(int, T::type x);", "missing 'typename' prior to dependent type name 'type'"},
	} {
		f := parse(test.text + "\nstruct Next next;")
		if want := []string{"1: " + test.message}; !slices.Equal(f.errors(), want) {
			t.Errorf("%s: got %q, want %q", test.text, f.errors(), want)
		}
		if got := f.shape(f.decls[len(f.decls)-1]); got != "(declare next)" {
			t.Errorf("%s: the next declaration is %s", test.text, got)
		}
	}
}

func TestNestingIsLimitedButChainsAreNot(t *testing.T) {
	const n = 2 * NestingLimit
	tooDeep := []string{fmt.Sprintf("1: code is nested more than %d deep", NestingLimit)}
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"parentheses": {strings.Repeat("(", n) + "a" + strings.Repeat(")", n) + ";", tooDeep},
		"blocks":      {strings.Repeat("{", n) + strings.Repeat("}", n), tooDeep},
		"subscripts":  {"a" + strings.Repeat("[0]", n) + ";", tooDeep},
		"sums":        {strings.Repeat("a + ", n) + "a;", nil},
		"else if":     {strings.Repeat("if (a) ; else ", n) + ";", nil},
		"labels":      {strings.Repeat("case 1: ", n) + ";", nil},
	} {
		f := parse("void test(int a) { " + test.text + " }")
		if !slices.Equal(f.errors(), test.want) {
			t.Errorf("%s: got %q, want %q", name, f.errors(), test.want)
		}
	}
}
