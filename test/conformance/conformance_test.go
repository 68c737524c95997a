package conformance

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/builtins"
	"gocc/internal/testenv"
)

const olderDialect = "--llvm-version=14"

type chip struct {
	name, vendor string
	// features lift the PTX version to the one that the list of names was taken with.
	features   []string
	inLLVM14   bool  // the older dialect knows the chip
	releases   []int // those from 18 to 21 that it is checked with
	hasGeneric bool  // the builtins of every target are compared on it
}

func chips() []chip {
	ptx := []string{"--cuda-feature=+ptx88"}
	return []chip{
		{name: "sm_80", vendor: "nvidia", features: ptx, inLLVM14: true, releases: []int{18}, hasGeneric: true},
		{name: "sm_90", vendor: "nvidia", features: ptx, releases: []int{19, 20}},
		{name: "sm_100a", vendor: "nvidia", features: ptx, releases: []int{21}},
		{name: "gfx908", vendor: "amd", inLLVM14: true},
		{name: "gfx90a", vendor: "amd", inLLVM14: true, releases: []int{18}, hasGeneric: true},
		{name: "gfx942", vendor: "amd", releases: []int{19, 20}},
		{name: "gfx1100", vendor: "amd"},
		{name: "gfx950", vendor: "amd", releases: []int{21}},
		{name: "gfx1200", vendor: "amd"},
		{name: "gfx1250", vendor: "amd"},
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
	return testenv.ReadFile(t, filepath.Join("testdata", name))
}

// available returns the rows that `gocc builtins` lists.
func (c chip) available(t *testing.T, flags ...string) (rows []*builtins.Builtin) {
	args := append([]string{"builtins", "--offload-arch=" + c.name}, flags...)
	for line := range strings.Lines(testenv.Output(t, "", testenv.Gocc(t), args...)) {
		rows = append(rows, builtins.Find(strings.Fields(line)[0]))
	}
	return rows
}

func hasRow(rows []*builtins.Builtin, name string) bool {
	return slices.ContainsFunc(rows, func(row *builtins.Builtin) bool { return row.Name == name })
}

// compares reports whether calls of a builtin are compared on this chip.
func (c chip) compares(row *builtins.Builtin, known differences) bool {
	isGeneric := row.Needs == ""
	if isGeneric && !c.hasGeneric {
		return false
	}
	return !known.has("uncalled", row.Name)
}

// calls returns those that can be made up from prototypes.
func (c chip) calls(t *testing.T, known differences, flags ...string) (calls []call) {
	for _, row := range c.available(t, flags...) {
		if hasPrototype(row) && c.compares(row, known) {
			calls = append(calls, callsOf(row, known)...)
		}
	}
	if slices.Contains(flags, olderDialect) {
		// Some optional arguments are newer than their builtins.
		calls = slices.DeleteFunc(calls, call.passesOptional)
	}
	return calls
}

// written returns the functions that call the builtins whose types depend on their arguments, one to a line.
func (c chip) written(t *testing.T, flags ...string) string {
	text := read(t, c.vendor+".cu")
	if c.hasGeneric {
		text += read(t, "generic.cu")
	}
	rows := c.available(t, flags...)
	head := regexp.MustCompile(`^TEST (\w+)\(`)
	var kept strings.Builder
	for line := range strings.Lines(text) {
		m := head.FindStringSubmatch(line)
		if m == nil || hasRow(rows, builtinOf(m[1])) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func (c chip) source(t *testing.T, known differences, flags ...string) string {
	var text strings.Builder
	text.WriteString(read(t, "prelude.h") + c.written(t, flags...))
	for _, call := range c.calls(t, known, flags...) {
		text.WriteString(call.source(noneMoved, generic))
	}
	return text.String()
}

func (c chip) compileFlags(more ...string) []string {
	language := "cuda"
	if c.vendor == "amd" {
		language = "hip"
	}
	flags := []string{
		"-x", language, "-std=c++17", "--offload-arch=" + c.name, "--cuda-device-only", "-nogpuinc", "-nogpulib",
		"-O0", "-S", "-emit-llvm", "-o", "-", "-",
	}
	return append(flags, more...)
}

func TestEveryListedNameIsABuiltin(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		rows := c.available(t)
		for name := range strings.FieldsSeq(read(t, "names/"+c.name+".txt")) {
			has := hasRow(rows, name)
			if has == known.has("absent", name) {
				t.Errorf("%s: gocc has it: %t, and it is listed as absent: %t", name, has, has)
			}
		}
		written := c.written(t, c.features...)
		for _, row := range rows {
			isAtomic := row.Prototype == "?atomic" // these have suites of their own
			if isAtomic || hasPrototype(row) || !c.compares(row, known) {
				continue
			}
			if !strings.Contains(written, "TEST t"+row.Name+"__") {
				t.Errorf("%s has no prototype to make up a call from, and no call in testdata", row.Name)
			}
		}
	})
}

func TestCallsAgreeWithClang(t *testing.T) {
	eachChip(t, func(t *testing.T, c chip, known differences) {
		clang := testenv.Need(t, "clang")
		source := c.source(t, known, c.features...)
		flags := append(c.compileFlags(c.features...), "-w")
		clangOnly := []string{
			"-fno-caret-diagnostics", "-Xclang", "-disable-O0-optnone", "-Xclang", "-disable-llvm-passes",
		}
		got := cleaned(t, testenv.Output(t, source, testenv.Gocc(t), flags...))
		want := cleaned(t, testenv.Output(t, source, clang, slices.Concat(flags, clangOnly)...))
		if count := strings.Count(source, "\nTEST "); len(got) != count || len(want) != count {
			t.Fatalf("of %d functions gocc defines %d and Clang %d", count, len(got), len(want))
		}
		differs := map[string]bool{} // of the builtins that are listed as different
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
		source := c.source(t, known, olderDialect)
		ir := testenv.Output(t, source, testenv.Gocc(t), c.compileFlags(olderDialect, "-w")...)
		checkIntrinsicsAreKnown(t, ir, testenv.Need(t, "opt-14"))
	})
}

func TestLLVM18To21KnowTheirIntrinsics(t *testing.T) {
	testenv.Need(t, "older-llvm")
	eachChip(t, func(t *testing.T, c chip, known differences) {
		for _, release := range c.releases {
			dialect := fmt.Sprint("--llvm-version=", release)
			ir := testenv.Output(t, c.source(t, known, dialect), testenv.Gocc(t), c.compileFlags(dialect, "-w")...)
			checkIntrinsicsAreKnown(t, ir, fmt.Sprintf("%s-%d/bin/opt", testenv.OlderLLVM(), release))
		}
	})
}

// checkIntrinsicsAreKnown relies on opt giving attributes to those that it knows. Any other is an undefined function.
func checkIntrinsicsAreKnown(t *testing.T, ir, opt string) {
	t.Helper()
	for line := range strings.Lines(testenv.Output(t, ir, opt, "-S", "-passes=verify")) {
		isIntrinsic := strings.HasPrefix(line, "declare ") && strings.Contains(line, "@llvm.")
		hasAttributes := strings.Contains(line, ") #")
		if isIntrinsic && !hasAttributes {
			t.Errorf("%s does not know this: %s", opt, line)
		}
	}
}
