package opt

import (
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gocc/internal/core/ir"
)

var update = flag.Bool("update", false, "rewrite what the files in testdata expect")

// A file in testdata is named after a pass, perhaps with a suffix after a dot. It has a module for sm_80 in the IR's
// text form, and under this heading what the functions become. The pass runs between two rounds of tidying.
// For the name "all", the whole optimiser runs.
const wantHeading = "-- want --\n"

func TestPasses(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			input, want, _ := strings.Cut(string(text), wantHeading)
			m := parse(t, input)
			name, _, _ := strings.Cut(filepath.Base(path), ".")
			runPass(t, m, name)
			got := show(m)
			if *update {
				if err := os.WriteFile(path, []byte(input+wantHeading+got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(`target nvptx "sm_80" llvm 22` + "\n" + text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func runPass(t *testing.T, m *ir.Module, name string) {
	if name == "all" {
		if err := Optimize(t.Context(), m, Options{Verify: true}); err != nil {
			t.Fatal(err)
		}
		return
	}
	tested := passes[slices.IndexFunc(passes[:], func(p pass) bool { return p.name == name })]
	p := newProgram(m, false)
	w := &workspace{ctx: t.Context()}
	for _, fn := range slices.Concat(slices.Concat(p.floors...)...) {
		f := &function{Func: fn, workspace: w, program: p, forPTX: true, verifies: true}
		if tested.stage != first {
			f.tidy()
		}
		f.runRounds(tested)
		f.tidy()
		p.finish(f)
	}
}

func show(m *ir.Module) string {
	var text strings.Builder
	for _, f := range m.Funcs {
		if f.HasBody() {
			text.WriteString(f.String())
		}
	}
	return text.String()
}

// manyFunctions returns a module with enough work for several goroutines.
func manyFunctions(t *testing.T) *ir.Module {
	m := parse(t, tile)
	for seed := range uint64(24) {
		addRandomKernel(m, seed)
	}
	return m
}

func TestCoresDoNotMatter(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var results []string
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		m := manyFunctions(t)
		runPass(t, m, "all")
		results = append(results, show(m))
	}
	if results[0] != results[1] {
		t.Error("one core and four give different code")
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := manyFunctions(t)
	kernel := m.Lookup("k").Func
	before := kernel.String()
	if err := Optimize(ctx, m, Options{}); !errors.Is(err, context.Canceled) || kernel.String() != before {
		t.Errorf("the optimiser went on, and returned %v", err)
	}
}
