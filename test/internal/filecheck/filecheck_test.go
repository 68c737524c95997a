package filecheck

import (
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// An example is a file of checks, with inputs that pass and inputs that fail.
type example struct {
	name, args, checks string
	good, bad          []string
}

func examples() []example {
	return []example{
		{"order", "", "CHECK: a\nCHECK: b", []string{"a b", "a\n\nb"}, []string{"b a", "a", ""}},
		{"blank space", "", "CHECK: a  b", []string{"a\t b", "a b\r\n"}, []string{"ab", "a\nb"}},
		{"strict blank space", "--strict-whitespace", "CHECK: a  b", []string{"a  b"}, []string{"a b"}},
		{"next", "", "CHECK: a\nCHECK-NEXT: b", []string{"a\nxb"}, []string{"a b\nb", "a\n\nb"}},
		{"same", "", "CHECK: a\nCHECK-SAME: b", []string{"a b"}, []string{"a\nb"}},
		{
			"empty", "", "CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b",
			[]string{"a x\n\nb"}, []string{"a\nb", "a\nx\n\nb", "a\n\n\nb"},
		},
		{
			"not", "", "CHECK: a\nCHECK-NOT: x\nCHECK: b\nCHECK-NOT: y",
			[]string{"x a y b x"}, []string{"a x b", "a b y"},
		},
		{"count", "", "CHECK-COUNT-2: a\nCHECK-NOT: a", []string{"a\na"}, []string{"a", "a a a"}},
		{"dag", "", "CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", []string{"b a c", "a b c"}, []string{"a c b"}},
		{"dag overlap", "", "CHECK-DAG: a\nCHECK-DAG: a", []string{"a a"}, []string{"a"}},
		{
			"dag groups", "", "CHECK-DAG: a\nCHECK-DAG: b\nCHECK-NOT: x\nCHECK-DAG: c",
			[]string{"b x a c x"}, []string{"a b x c", "a c b"},
		},
		{
			"label", "", "CHECK-LABEL: f:\nCHECK: a\nCHECK-NOT: x\nCHECK-LABEL: g:",
			[]string{"f: a g: x"}, []string{"f: g: a g:", "f: a x g:"},
		},
		{"regex", "", "CHECK: a{{b|c}}d.", []string{"acd."}, []string{"ab", "acdx"}},
		{"regex stays on its line", "", "CHECK: a{{[^x]*}}{{.*}}b", []string{"a b"}, []string{"a\nb"}},
		{"backslash quotes", "", `CHECK: {{\d[\]}}`, []string{`d\`}, []string{`1\`}},
		{"longest", "", "CHECK: {{a|ab}}\nCHECK-NOT: b", []string{"ab"}, []string{"abb"}},
		{"anchors", "", "CHECK: {{^}}a{{$}}", []string{"x\na\n"}, []string{"xa\n", "ax"}},
		{
			"variable", "", "CHECK: [[V:%[a-z.]+]] =\nCHECK: use [[V]]",
			[]string{"%a.b =\nuse %a.b"}, []string{"%a.b =\nuse %axb"},
		},
		{"variable on its own line", "", "CHECK: <[[V:(a|b)]] [[V]]>", []string{"<a b> <b b>"}, []string{"<a b>"}},
		{"variable in brackets", "", "CHECK: [[[V:[0-9]]]]\nCHECK: [[V]]", []string{"[1] 1"}, []string{"[1] 2"}},
		{"numbers", "", "CHECK: r[[#N:]]\nCHECK: r[[#N+2]] [[#]]", []string{"r9 r11 5"}, []string{"r9 r10 5"}},
		{"line", "", "\nCHECK: [[@LINE+1]]:[[@LINE-1]]:[[#@LINE]]", []string{"3:1:2"}, []string{"2:2:2"}},
		{"literal", "", "CHECK{LITERAL}: [[a]] {{b}}", []string{"[[a]] {{b}}"}, []string{"a b"}},
		{"unicode", "", "CHECK: é{{ü+}}", []string{"éü"}, []string{"eu"}},
		{
			"prefixes", "--check-prefixes=A,A-B -check-prefix C", "A: a\nA-B-NEXT: b\nXA: z\nC: c\nCHECK: z",
			[]string{"a\nb c"}, []string{"a b c"},
		},
		{"comments", "", "RUN: CHECK: x\nCOM: CHECK: y\nCHECK: a", []string{"a"}, []string{"x y"}},
		{
			"implicit not", "--implicit-check-not=x", "CHECK: a\nCHECK: x b",
			[]string{"a x b"}, []string{"x a x b", "a x x b", "a x b x"},
		},
		{"implicit not alone", "--implicit-check-not=x", "nothing", []string{"a"}, []string{"x"}},
		{"full lines", "--match-full-lines", "CHECK: a b", []string{"x\n  a b \n"}, []string{"a b c"}},
		{"definition", "-DV=a.b", "CHECK: [[V]]", []string{"a.b"}, []string{"axb"}},
		{"allow empty", "--allow-empty", "CHECK-NOT: a", []string{""}, []string{"a"}},
		{"empty input", "", "CHECK-NOT: a", []string{"b"}, []string{""}},
		{"unused prefix", "--check-prefixes=A,B", "A: a", nil, []string{"a"}},
		{"unused prefix allowed", "--check-prefixes=A,B --allow-unused-prefixes", "A: a", []string{"a"}, nil},
		{"undefined variable", "", "CHECK-NOT: [[V]]", nil, []string{"a"}},
		{"empty pattern", "", "CHECK:\n", nil, []string{"a"}},
		{"next comes first", "", "CHECK-NEXT: a", nil, []string{"\na"}},
		{"two suffixes", "", "CHECK: a\nCHECK-NEXT-NOT: b", nil, []string{"a"}},
		{"variable in a label", "-DV=a", "CHECK-LABEL: [[V]]", nil, []string{"a"}},
		{"perl syntax", "", "CHECK: {{a.*?}}", nil, []string{"a"}},
		{"unknown option", "--frobnicate", "CHECK: a", nil, []string{"a"}},
	}
}

func testExamples(t *testing.T, check func(args []string, input string) error) {
	file := filepath.Join(t.TempDir(), "checks")
	for _, e := range examples() {
		testenv.WriteFile(t, file, e.checks)
		args := append([]string{file}, strings.Fields(e.args)...)
		for _, input := range e.good {
			if err := check(args, input); err != nil {
				t.Errorf("%s: %q is refused: %v", e.name, input, err)
			}
		}
		for _, input := range e.bad {
			if check(args, input) == nil {
				t.Errorf("%s: %q is accepted", e.name, input)
			}
		}
	}
}

func TestMatcher(t *testing.T) {
	testExamples(t, func(args []string, input string) error { return Run(args, "", strings.NewReader(input)) })
}

func TestRealFileCheckAgrees(t *testing.T) {
	fileCheck := testenv.Need(t, "FileCheck")
	testExamples(t, func(args []string, input string) error {
		_, err := testenv.Run(input, fileCheck, args...)
		return err
	})
}
