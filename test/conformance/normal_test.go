package conformance

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// functions returns the body of each test function.
func functions(ir string) map[string]string {
	bodies := map[string]string{}
	for _, definition := range strings.Split(ir, "\ndefine ")[1:] {
		_, rest, _ := strings.Cut(definition, "@")
		name, _, _ := strings.Cut(rest, "(")
		_, body, _ := strings.Cut(rest, "{\n")
		body, _, _ = strings.Cut(body, "\n}")
		if strings.HasPrefix(name, "t__") {
			bodies[name] = body + "\n"
		}
	}
	return bodies
}

var (
	// hint matches what only helps an optimizer or a reader: flags, attributes, metadata and comments.
	hint = regexp.MustCompile(
		` (contract|noundef|nonnull|nuw|nsw|inbounds|dereferenceable(_or_null)?\(\d+\)|range\([^)]*\)|#\d+)|` +
			`, !(range|noundef|srcloc|align|nonnull|alias\.scope|noalias) !\d+| !\d+|  +; preds.*`)
	// ordered matches the instructions with a result whose order matters.
	ordered = regexp.MustCompile(
		`^(atomicrmw|cmpxchg|alloca|phi|load (atomic|volatile))|@llvm\.(nvvm|amdgcn)|@\w+\(`)
	value = regexp.MustCompile(`%\d+`)
	// unnamed matches a variable, whose number depends on how many others a compiler has made.
	unnamed = regexp.MustCompile(`@\d+`)
)

// cleaned runs the same passes on either compiler's IR, and returns each function in a form that can be compared.
func cleaned(t *testing.T, ir string) map[string]string {
	const passes = "-passes=function(sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg,dce),strip"
	ir = testenv.Output(t, ir, testenv.Need(t, "opt"), "-S", passes)
	bodies := functions(hint.ReplaceAllString(ir, ""))
	for name, body := range bodies {
		bodies[name] = asEffects(unnamed.ReplaceAllString(body, "@unnamed"))
	}
	return bodies
}

// asEffects keeps the instructions whose order matters, and writes each of the others into its users as an expression.
func asEffects(body string) string {
	var effects strings.Builder
	meanings := map[string]string{}
	count := 0
	for line := range strings.Lines(body) {
		name, instruction, hasResult := strings.Cut(strings.TrimSpace(line), " = ")
		if !hasResult {
			instruction = name
		}
		isOrdered := ordered.MatchString(instruction)
		instruction = value.ReplaceAllStringFunc(instruction, func(use string) string {
			return cmp.Or(meanings[use], use)
		})
		switch {
		case !hasResult:
			effects.WriteString(instruction + "\n")
		case isOrdered:
			count++
			meanings[name] = "%r" + strconv.Itoa(count)
			effects.WriteString(meanings[name] + " = " + instruction + "\n")
		default:
			meanings[name] = "(" + instruction + ")"
		}
	}
	return effects.String()
}
