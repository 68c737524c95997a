package conformance

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gocc/builtins"
	"gocc/internal/testenv"
)

const olderDialect = "--llvm-version=14"

type chip struct {
	name, vendor string
	// features lift the PTX version to the one that the list of names was taken with.
	features []string
	// inLLVM14 says that the older dialect knows the chip, and hasGeneric that the generic builtins are compared on it.
	inLLVM14, hasGeneric bool
}

func chips() []chip {
	ptx := []string{"--cuda-feature=+ptx88"}
	return []chip{
		{"sm_80", "nvidia", ptx, true, true}, {"sm_90", "nvidia", ptx, false, false}, {"sm_100a", "nvidia", ptx, false, false},
		{"gfx908", "amd", nil, true, false}, {"gfx90a", "amd", nil, true, true}, {"gfx942", "amd", nil, false, false}, {"gfx1100", "amd", nil, false, false},
		{"gfx950", "amd", nil, false, false}, {"gfx1200", "amd", nil, false, false}, {"gfx1250", "amd", nil, false, false},
	}
}

func eachChip(t *testing.T, test func(*testing.T, chip, differences)) {
	for _, c := range chips() {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			test(t, c, loadDifferences(t, c.vendor))
		})
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func output(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	text, err := testenv.Run(input, program, args...)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// available returns the rows that `gocc builtins` lists.
func (c chip) available(t *testing.T, flags ...string) (rows []*builtins.Builtin) {
	for line := range strings.Lines(output(t, "", testenv.Gocc(t), append([]string{"builtins", "--offload-arch=" + c.name}, flags...)...)) {
		rows = append(rows, builtins.Find(strings.Fields(line)[0]))
	}
	return rows
}

func (c chip) calls(t *testing.T, known differences, flags ...string) (calls []call) {
	for _, row := range c.available(t, flags...) {
		if hasPrototype(row) && (row.Needs != "" || c.hasGeneric) && !known.has("uncalled", row.Name) {
			calls = append(calls, callsOf(row, known)...)
		}
	}
	if slices.Contains(flags, olderDialect) {
		// Some optional arguments are newer than their builtins.
		calls = slices.DeleteFunc(calls, func(c call) bool { return len(c.args) > 0 && c.sig.params[len(c.args)-1].isOptional })
	}
	return calls
}

// written returns the functions that call the builtins whose types depend on their arguments, one to a line.
func (c chip) written(t *testing.T, flags ...string) string {
	text := read(t, c.vendor+".cu")
	if c.hasGeneric {
		text += read(t, "generic.cu")
	}
	rows, name := c.available(t, flags...), regexp.MustCompile(`^TEST (\w+)\(`)
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if m := name.FindStringSubmatch(line); m == nil || slices.Contains(rows, builtins.Find(builtinOf(m[1]))) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func (c chip) source(t *testing.T, known differences, flags ...string) string {
	var text strings.Builder
	text.WriteString(read(t, "prelude.h") + c.written(t, flags...))
	for _, call := range c.calls(t, known, flags...) {
		text.WriteString(call.source(-1, 0))
	}
	return text.String()
}

func (c chip) compileFlags(more ...string) []string {
	language := map[string]string{"nvidia": "cuda", "amd": "hip"}[c.vendor]
	return slices.Concat([]string{"-x", language, "-std=c++17", "--offload-arch=" + c.name, "--cuda-device-only", "-nogpuinc", "-nogpulib",
		"-O0", "-S", "-emit-llvm", "-o", "-", "-"}, more)
}

func TestEveryListedNameIsABuiltin(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		names, err := os.ReadFile(filepath.Join("testdata", "names", c.name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		rows, written := c.available(t), c.written(t, c.features...)
		for name := range strings.FieldsSeq(string(names)) {
			if has := slices.Contains(rows, builtins.Find(name)); has == known.has("absent", name) {
				t.Errorf("%s: gocc has it: %t, and it is listed as absent: %t", name, has, has)
			}
		}
		for _, row := range rows {
			// The atomic families have suites of their own.
			isCompared := (row.Needs != "" || c.hasGeneric) && row.Prototype != "?atomic" && !known.has("uncalled", row.Name)
			if isCompared && !hasPrototype(row) && !strings.Contains(written, "TEST t"+row.Name+"__") {
				t.Errorf("%s has no prototype to make up a call from, and no call in testdata", row.Name)
			}
		}
	})
}

func TestCallsAgreeWithClang(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		clang, source, flags := testenv.Need(t, "clang"), c.source(t, known, c.features...), append(c.compileFlags(c.features...), "-w")
		got := cleaned(t, output(t, source, testenv.Gocc(t), flags...))
		want := cleaned(t, output(t, source, clang, append(flags, "-fno-caret-diagnostics", "-Xclang", "-disable-O0-optnone", "-Xclang", "-disable-llvm-passes")...))
		if count := strings.Count(source, "\nTEST "); len(got) != count || len(want) != count {
			t.Fatalf("of %d functions gocc defines %d and Clang %d", count, len(got), len(want))
		}
		differs := map[string]bool{}
		for _, function := range slices.Sorted(maps.Keys(want)) {
			name := builtinOf(function)
			ours, theirs := known.rewritten(name, got[function]), known.rewritten(name, want[function])
			if known.has("other", name) {
				differs[name] = differs[name] || ours != theirs
			} else if ours != theirs {
				t.Errorf("%s: gocc emits\n%sand Clang\n%s", function, ours, theirs)
			}
		}
		for name, does := range differs {
			if !does {
				t.Errorf("%s is listed as different, but is not", name)
			}
		}
		t.Logf("%d calls", len(want))
	})
}

// LLVM takes any name that starts with llvm. for an intrinsic, but gives attributes only to those that it knows.
func TestLLVM14KnowsItsIntrinsics(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		if !c.inLLVM14 {
			return
		}
		ir := output(t, c.source(t, known, olderDialect), testenv.Gocc(t), c.compileFlags(olderDialect, "-w")...)
		for line := range strings.Lines(output(t, ir, testenv.Need(t, "opt-14"), "-S", "-passes=verify")) {
			if strings.HasPrefix(line, "declare ") && strings.Contains(line, "@llvm.") && !strings.Contains(line, ") #") {
				t.Errorf("LLVM 14 does not know this: %s", line)
			}
		}
	})
}

type movedPointer struct {
	function string
	from, to int
}

func spelledPointer(space int) string {
	if space == 0 {
		return "ptr"
	}
	return fmt.Sprintf("ptr addrspace(%d)", space)
}

func (m movedPointer) isDisjoint() bool {
	const global, constant = 1, 4
	return m.from != m.to && m.from != 0 && m.to != 0 && (m.from != global || m.to != constant)
}

// pointerCalls passes each pointer parameter from each space, one function to a line.
func pointerCalls(calls []call) (source string, moved []movedPointer) {
	var text strings.Builder
	for _, c := range calls {
		for i, p := range c.sig.params {
			if p.stars == "" || c.suffix != "0" || c.args[i] != "" {
				continue
			}
			for _, space := range []int{0, 1, 3, 5} {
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
		var messages strings.Builder
		compile := exec.Command(testenv.Gocc(t), c.compileFlags(c.features...)...)
		compile.Stdin, compile.Stderr = strings.NewReader(read(t, "prelude.h")+"#line 1 \"calls\"\n"+source), &messages
		ir, err := compile.Output()
		if err != nil {
			t.Fatalf("%v\n%s", err, regexp.MustCompile(`.*error:.*\n`).FindAllString(messages.String(), 10))
		}
		warnings := map[int]string{}
		for _, m := range regexp.MustCompile(`calls:(\d+):\d+: warning: (.*)`).FindAllStringSubmatch(messages.String(), -1) {
			line, _ := strconv.Atoi(m[1])
			warnings[line] = m[2]
		}
		bodies := functions(output(t, string(ir), opt, "-S", "-passes=sroa"))
		for i, m := range moved {
			casts, want := strings.Count(bodies[m.function], "addrspacecast "+spelledPointer(m.from)+" %p to "+spelledPointer(m.to)+"\n"), 0
			if m.from != m.to {
				want = 1
			}
			if casts != want {
				t.Errorf("%s has %d casts from space %d to %d:\n%s", m.function, casts, m.from, m.to, bodies[m.function])
			}
			if warning := warnings[i+1]; strings.Contains(warning, builtinOf(m.function)) != m.isDisjoint() {
				t.Errorf("%s goes from space %d to %d with the warning %q", m.function, m.from, m.to, warning)
			}
		}
		t.Logf("%d pointers", len(moved))
	})
}
