package conformance

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// A movedPointer is an argument in one address space for a parameter in another, or in the same.
type movedPointer struct {
	function string
	from, to int
}

func spelledPointer(space int) string {
	if space == generic {
		return "ptr"
	}
	return fmt.Sprintf("ptr addrspace(%d)", space)
}

// isDisjoint reports whether no object lies in both spaces, which deserves a warning.
func (m movedPointer) isDisjoint() bool {
	if m.from == m.to || m.from == generic || m.to == generic {
		return false
	}
	return m.from != global || m.to != constant
}

// pointerCalls passes each pointer parameter from each space, one function to a line.
func pointerCalls(calls []call) (source string, moved []movedPointer) {
	var text strings.Builder
	for _, c := range calls {
		if c.suffix != "0" {
			continue // one call of each builtin will do
		}
		for i, p := range c.sig.params {
			if p.stars == "" || c.args[i] != "" {
				continue
			}
			for _, space := range []int{generic, global, shared, private} {
				variant := c
				variant.suffix = fmt.Sprintf("%d_%d", i, space)
				m := movedPointer{variant.function(), space, p.space}
				if p.keepsType {
					m.to = space
				}
				text.WriteString(variant.source(i, space))
				moved = append(moved, m)
			}
		}
	}
	return text.String(), moved
}

func TestPointersComeFromAnySpace(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		opt := testenv.Need(t, "opt")
		source, moved := pointerCalls(c.calls(t, known, c.features...))
		source = read(t, "prelude.h") + "#line 1 \"calls\"\n" + source
		ir, messages, err := testenv.Capture(source, testenv.Gocc(t), c.compileFlags(c.features...)...)
		if err != nil {
			status, _, _ := strings.Cut(err.Error(), "\n")
			t.Fatalf("%s\n%s", status, regexp.MustCompile(`.*error:.*\n`).FindAllString(messages, 10))
		}
		warnings := map[int]string{} // by line
		warningLine := regexp.MustCompile(`calls:(\d+):\d+: warning: (.*)`)
		for _, m := range warningLine.FindAllStringSubmatch(messages, -1) {
			line, _ := strconv.Atoi(m[1])
			warnings[line] = m[2]
		}
		bodies := functions(testenv.Output(t, ir, opt, "-S", "-passes=sroa"))
		for i, m := range moved {
			cast := "addrspacecast " + spelledPointer(m.from) + " %p to " + spelledPointer(m.to) + "\n"
			body := bodies[m.function]
			casts := strings.Count(body, cast)
			want := 0
			if m.from != m.to {
				want = 1
			}
			if casts != want {
				t.Errorf("%s has %d casts from space %d to %d:\n%s", m.function, casts, m.from, m.to, body)
			}
			warning := warnings[i+1]
			isWarned := strings.Contains(warning, builtinOf(m.function))
			if isWarned != m.isDisjoint() {
				t.Errorf("%s goes from space %d to %d with the warning %q", m.function, m.from, m.to, warning)
			}
		}
		t.Logf("%d pointers", len(moved))
	})
}
