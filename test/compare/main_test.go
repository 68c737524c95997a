package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"gocc/internal/testenv"
)

func TestVerdicts(t *testing.T) {
	testenv.NeedAll(t, "clang", "opt")
	t.Setenv("GOCC", testenv.Gocc(t))
	const kernel = "__attribute__((global)) void k() {}\n"
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"same.cu":       kernel,
		"sub/same.hip":  kernel,
		"lost.cu":       "#ifdef THEIRS\n" + kernel + "#endif\n",
		"extra.cu":      "#ifdef OURS\n" + kernel + "#endif\n",
		"refused.cu":    "#ifdef OURS\n#error no\n#endif\n",
		"only-gocc.cu":  "#ifdef THEIRS\n#error no\n#endif\n",
		"not-source.md": "words",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	err := run([]string{"-clang=-DTHEIRS", "-gocc=-DOURS", ".", "--", "-nogpuinc"}, &got)
	const want = `extra.cu: FAIL: only gocc has the kernel '_Z1kv'
lost.cu: FAIL: only Clang has the kernel '_Z1kv'
only-gocc.cu: only gocc takes it: only-gocc.cu:2:2: error: no
refused.cu: FAIL: refused.cu:2:2: error: no
    1  error: no
    1  only Clang has the kernel '…'
    1  only gocc has the kernel '…'
Clang takes 5 of 6 files; gocc agrees on 2 of those, and takes 1 more
`
	if err == nil || got.String() != want {
		t.Errorf("got %v and\n%swant an error and\n%s", err, &got, want)
	}
}

func TestCachedOutcomes(t *testing.T) {
	c := cache(t.TempDir())
	runs := 0
	tool := func() outcome {
		runs++
		return outcome{Kernels: []string{"k"}}
	}
	for _, inputs := range [][]string{{"a", "b"}, {"a", "b"}, {"a b"}} {
		if o, err := c.outcome(inputs, tool); err != nil || len(o.Kernels) != 1 {
			t.Fatalf("got %v and %v, want one kernel", o, err)
		}
	}
	if runs != 2 {
		t.Errorf("the tool ran %d times for 2 different inputs", runs)
	}
}

func TestBackEnd(t *testing.T) {
	c := comparison{opt: testenv.Need(t, "opt"), llc: testenv.Need(t, "llc"), ptxas: testenv.Need(t, "ptxas")}
	for instruction, want := range map[string]string{"membar.gl;": "", "nonsense;": "ptxas refuses the PTX"} {
		ir := fmt.Sprintf(`target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k() {
  call void asm sideeffect %q, ""()
  ret void
}
`, instruction)
		if got, _, _ := strings.Cut(c.backEndFault(ir, "sm_80"), ":"); got != want {
			t.Errorf("%s: got %q, want %q", instruction, got, want)
		}
	}
}
