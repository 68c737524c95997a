package vendors

import (
	"fmt"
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

func (e entry) kind() string {
	kind, _, _ := strings.Cut(string(e), " ")
	return kind
}

// prelude stands before the probes. Its kernel template makes gocc check host functions.
const prelude = `template <class T> __attribute__((host, device)) T val();
template <class T> __attribute__((global)) void kernel() {}
template <class T>
constexpr long kind = __is_arithmetic(T) ? 10 * sizeof(T) + __is_signed(T) + __is_floating_point(T) : 1;
template <> constexpr long kind<void> = 0;
`

// probeFunction returns a line that defines a function for some sides, such as "host, device".
func probeFunction(sides string, index int, body string) string {
	return fmt.Sprintf("__attribute__((%s)) void probe%d() { %s }", sides, index, body)
}

// probe returns a line that compiles if the entry holds.
func (e entry) probe(index int) string {
	kind, claim, _ := strings.Cut(string(e), " ")
	expression, result, _ := strings.Cut(claim, " -> ")
	assertion := func(condition string) string { return "static_assert(" + condition + `, "");` }
	switch kind {
	case "function":
		name, spelling, _ := strings.Cut(claim, " ")
		return "inline " + probeFunction("host, device", index, "using F = "+spelling+"; F *f = "+name+";")
	case "number":
		return assertion(claim)
	case "call":
		hasType := fmt.Sprintf("__is_same(__remove_cv(decltype(%s)), __remove_cv(%s))", expression, result)
		return probeFunction("device", index, "(void)"+expression+"; "+assertion(hasType))
	case "host":
		return probeFunction("host", index, "(void)"+claim+";")
	case "name":
		return probeFunction("device", index, "using "+claim+";")
	case "use":
		hasKind := fmt.Sprintf("kind<__remove_cvref(decltype(%s))> == %s", expression, result)
		return probeFunction("device", index, "(void)("+expression+"); "+assertion(hasKind))
	}
	panic("an entry of no known kind: " + e)
}

// A compiler is a program with its flags and the text that every source starts with.
type compiler struct {
	program string
	flags   []string
	start   string
}

func (c compiler) run(source string, flags ...string) (string, error) {
	args := slices.Concat(c.flags, flags, []string{"-w", "-ferror-limit=0", "-"})
	return testenv.Run(c.start+source, c.program, args...)
}

// blamedLine matches an error, or a note that leads from one in a header back to the source.
var blamedLine = regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: (?:error|note: (?:in |called by|while |required))`)

// refused returns the indexes of the lines that lead to an error.
func (c compiler) refused(t *testing.T, lines []string) map[int]bool {
	t.Helper()
	indexes := map[int]bool{}
	_, err := c.run(prelude+strings.Join(lines, "\n"), "-fsyntax-only")
	if err == nil {
		return indexes
	}
	messages := err.Error()
	firstLine := 1 + strings.Count(c.start+prelude, "\n")
	for _, m := range blamedLine.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(m[1]) // the pattern admits only digits
		if line >= firstLine {
			indexes[line-firstLine] = true
		}
	}
	stoppedEarly := strings.Contains(messages, "fatal error") || strings.Contains(messages, "internal error")
	if len(indexes) == 0 || stoppedEarly {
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
	const function = `extern "C" __attribute__((device)) long number%d() { constexpr long value = %s; return value; }`
	for i, x := range expressions {
		lines = append(lines, fmt.Sprintf(function, i, x))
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
