package vendors

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// An entry is a kind, a space, and a claim that holds for the vendor's headers.
//
//	function NAME TYPE       a function has exactly this type
//	number X == N            a constant, size, alignment or offset has this value
//	call CALL -> TYPE        device code can make this call, which has this type
//	host CALL                so can host code
//	name PATH                a namespace has this member
//	use EXPRESSION -> KIND   device code can hold this expression, whose type is of this kind
type entry string

func (e entry) kind() string { kind, _, _ := strings.Cut(string(e), " "); return kind }

// prelude stands before the probes. Its kernel template makes gocc check host functions.
const prelude = `template <class T> __attribute__((host, device)) T val(); template <class T> __attribute__((global)) void kernel() {} ` +
	`template <class T> constexpr long kind = __is_arithmetic(T) ? 10 * sizeof(T) + __is_signed(T) + __is_floating_point(T) : 1; ` +
	`template <> constexpr long kind<void> = 0;` + "\n"

// probe returns a line that compiles if the entry holds.
func (e entry) probe(index int) string {
	kind, claim, _ := strings.Cut(string(e), " ")
	expression, result, _ := strings.Cut(claim, " -> ")
	side, body := "device", ""
	switch kind {
	case "function":
		name, spelling, _ := strings.Cut(claim, " ")
		return fmt.Sprintf("inline __attribute__((host, device)) void probe%d() { using F = %s; F *f = %s; }", index, spelling, name)
	case "number":
		return "static_assert(" + claim + `, "");`
	case "call":
		body = fmt.Sprintf(`(void)%s; static_assert(__is_same(__remove_cv(decltype(%[1]s)), __remove_cv(%s)), "");`, expression, result)
	case "host":
		side, body = "host", "(void)"+claim+";"
	case "name":
		body = "using " + claim + ";"
	case "use":
		body = fmt.Sprintf(`(void)(%s); static_assert(kind<__remove_cvref(decltype(%[1]s))> == %s, "");`, expression, result)
	}
	return fmt.Sprintf("__attribute__((%s)) void probe%d() { %s }", side, index, body)
}

// A compiler is a program with its flags and the text that every source starts with.
type compiler struct {
	program string
	flags   []string
	start   string
}

func (c compiler) run(source string, flags ...string) (string, error) {
	return testenv.Run(c.start+source, c.program, slices.Concat(c.flags, flags, []string{"-w", "-ferror-limit=0", "-"})...)
}

// refused returns the indexes of the lines that lead to an error.
func (c compiler) refused(t *testing.T, lines []string) map[int]bool {
	t.Helper()
	indexes := map[int]bool{}
	_, err := c.run(prelude+strings.Join(lines, "\n"), "-fsyntax-only")
	if err == nil {
		return indexes
	}
	for _, m := range regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: (?:error|note: (?:in |called by|while |required))`).FindAllStringSubmatch(err.Error(), -1) {
		line, _ := strconv.Atoi(m[1])
		if index := line - 2 - strings.Count(c.start, "\n"); index >= 0 {
			indexes[index] = true
		}
	}
	if len(indexes) == 0 || strings.Contains(err.Error(), "fatal error") || strings.Contains(err.Error(), "internal error") {
		t.Fatal(err)
	}
	return indexes
}

// sift divides the entries into those that hold for the compiler and the rest.
func (c compiler) sift(t *testing.T, entries []entry) (holding, failing []entry) {
	t.Helper()
	var lines []string
	for i, e := range entries {
		lines = append(lines, e.probe(i))
	}
	refused := c.refused(t, lines)
	for i, e := range entries {
		if refused[i] {
			failing = append(failing, e)
		} else {
			holding = append(holding, e)
		}
	}
	return holding, failing
}

// evaluate returns the values of those expressions that have one, unlike the size of an opaque type.
func (c compiler) evaluate(t *testing.T, expressions []string) map[string]string {
	t.Helper()
	var lines []string
	for i, x := range expressions {
		lines = append(lines, fmt.Sprintf(`extern "C" __attribute__((device)) long number%d() { constexpr long value = %s; return value; }`, i, x))
	}
	for i := range c.refused(t, lines) {
		lines[i] = ""
	}
	ir, err := c.run(prelude+strings.Join(lines, "\n"), "-O0", "-S", "-emit-llvm", "-o", "-")
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for _, m := range regexp.MustCompile(`(?s)@number(\d+)\(\).*?ret i64 (-?\d+)`).FindAllStringSubmatch(ir, -1) {
		i, _ := strconv.Atoi(m[1])
		values[expressions[i]] = m[2]
	}
	return values
}

func readLines(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
}

// expand returns a line for each choice of alternatives, which are written as [this|that].
func expand(line string) (lines []string) {
	before, rest, found := strings.Cut(line, "[")
	if !found {
		return []string{line}
	}
	choices, after, _ := strings.Cut(rest, "]")
	for choice := range strings.SplitSeq(choices, "|") {
		lines = append(lines, expand(before+choice+after)...)
	}
	return lines
}
