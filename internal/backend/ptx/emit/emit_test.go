package emit

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gocc/internal/core/ir"
	"gocc/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the files of expected PTX")

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// TestSelection compares the PTX of each module in testdata with the file beside it, which ptxas must take.
func TestSelection(t *testing.T) {
	for _, path := range testenv.Glob(t, "testdata/*.ir") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			m := parse(t, testenv.ReadFile(t, path))
			got, err := Write(t.Context(), m, Options{})
			if err != nil {
				t.Fatal(err)
			}
			expected := strings.TrimSuffix(path, ".ir") + ".ptx"
			if *update {
				testenv.WriteFile(t, expected, string(got))
			}
			if string(got) != testenv.ReadFile(t, expected) {
				t.Errorf("the PTX differs from %s; -update shows how:\n%s", expected, got)
			}
			testenv.Output(t, "", testenv.Need(t, "ptxas"), "-arch", m.Target.Chip, "-c", "-o", os.DevNull, expected)
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ chip, instruction, want string }{
		{"sm_80", "%r: i32 = shuffle.up %n, %n, %n", "a shuffle without a mask of lanes needs a GPU before sm_70"},
		{"sm_80", "%r: i128 = atomic.add %p, i128 1 relaxed", "sm_80 has no atomic operations on 16 bytes"},
		{"sm_50", "%r: ptr = alloca %n of i8 align 4", "needs sm_52 and PTX 7.3"},
		{"sm_80", "%r: f32 = frem f32 1, f32 2", "PTX has no operation 'frem' for f32"},
		{"sm_80", `%r: i32 = intrinsic "eh.sjlj.setjmp"(%p)`, "PTX has no instruction for 'eh.sjlj.setjmp'"},
	} {
		const module = "target nvptx %q llvm 22\nfunc @f(%%p: ptr, %%n: i32) {\nentry:\n  %s\n  return\n}\n"
		_, err := Write(t.Context(), parse(t, fmt.Sprintf(module, c.chip, c.instruction)), Options{})
		if _, isRefusal := errors.AsType[*Error](err); !isRefusal || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.instruction, err, c.want)
		}
	}
}

func TestSameBytesOnAnyNumberOfCores(t *testing.T) {
	var text strings.Builder
	text.WriteString("target nvptx \"sm_80\" llvm 22\n")
	for i := range 40 {
		fmt.Fprintf(&text, "func @f%d(%%x0: i128) -> i128 {\nentry:\n", i)
		for j := range 10 * i {
			fmt.Fprintf(&text, "  %%x%d: i128 = %s %%x%d, %%x%d\n", j+1, [...]string{"add", "mul", "lshr"}[j%3], j, j/2)
		}
		fmt.Fprintf(&text, "  %%r: i128 = udiv %%x%d, %%x0\n  return %%r\n}\n", 10*i)
	}
	on := func(cores int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		ptx, err := Write(t.Context(), parse(t, text.String()), Options{})
		if err != nil {
			t.Fatal(err)
		}
		return ptx
	}
	if !bytes.Equal(on(1), on(4)) {
		t.Error("four workers write other bytes than one")
	}
}
