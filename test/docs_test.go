package test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// docInputs are the reader's own files, which the manual's commands name.
func docInputs() map[string]string {
	const cuda = "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }\n"
	const hip = "#include <hip/hip_runtime.h>\n" + cuda
	const fill = "template <class T, int N> __global__ void fill(T *out, char tag, T value) { out[N] = value + tag; }\n"
	// The empty lines put the race on the lines that the manual shows.
	sum := `__global__ void sum(float *out) {
  __shared__ float tile[128];
  int t = threadIdx.x;
` + strings.Repeat("\n", 5) + `  if (true) tile[t] = t;
  *out = tile[t ^ 64];
}
int main() { float *out; cudaMalloc(&out, 4); sum<<<1, 128>>>(out); cudaDeviceSynchronize(); }
`
	return map[string]string{
		"k.cu":     cuda,
		"app.cu":   cuda,
		"k.hip":    hip,
		"a.hip":    hip,
		"app.hip":  hip,
		"b.cpp":    "int b;\n",
		"util.c":   "int util;\n",
		"util.ptx": ".version 7.0\n.target sm_70\n.visible .func util() {}\n",
		"scale.c":  "__global__ void scale(void) {}\n",
		"fill.c":   "void fill(int *p) { *p = 1; }\n",
		"fill.cu":  fill,
		"sum.cu":   sum,
	}
}

// A docStep is a command of the manual. In a console block it follows a prompt, and its output follows it.
type docStep struct {
	command, shown string
	inConsole      bool
}

var (
	shellBlock = regexp.MustCompile("(?s)```(sh|console)\n(.*?)```")
	prompt     = regexp.MustCompile(`(?m)^\$ `)
)

func docSteps(page string) (steps []docStep) {
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		inConsole := block[1] == "console"
		texts := strings.SplitAfter(block[2], "\n")
		if inConsole {
			texts = prompt.Split(block[2], -1)
		}
		for _, text := range texts {
			text = strings.Replace(text, "go run ./cmd/gocc", "gocc", 1)
			command, shown, _ := strings.Cut(text, "\n")
			steps = append(steps, docStep{command, shown, inConsole})
		}
	}
	return steps
}

// Each gocc command of the manual succeeds, or in a console block prints just what stands after it.
func TestDocumentedCommands(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "llc", "lld", "ptxas", "libcudart", "libamdhip64", "libstdc++")
	gocc := testenv.Gocc(t)
	for _, page := range testenv.Glob(t, "../docs/*.md", "../README.md") {
		folder := t.TempDir()
		for name, text := range docInputs() {
			testenv.WriteFile(t, filepath.Join(folder, name), text)
		}
		if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../examples")); err != nil {
			t.Fatal(err)
		}
		for _, step := range docSteps(testenv.ReadFile(t, page)) {
			// A file that the page shows is there for the commands after it.
			if name, ok := strings.CutPrefix(step.command, "cat "); ok {
				testenv.WriteFile(t, filepath.Join(folder, name), step.shown)
				continue
			}
			args, isGocc := strings.CutPrefix(step.command, "gocc ")
			if !isGocc {
				continue
			}
			// The tests install HIP's runtime without the libraries that it needs.
			args = strings.Replace(args, "app.hip", "app.hip -Wl,--allow-shlib-undefined", 1)
			got, err := testenv.Run("", "sh", "-c", `cd "$1" && exec 2>&1 && "$0" `+args, gocc, folder)
			printsOtherwise := step.inConsole && got != step.shown
			mayFail := step.shown != "" // the page may be showing an error
			if printsOtherwise || err != nil && !mayFail {
				t.Errorf("%s: %s: %v\n%.1000s", page, step.command, err, got)
			}
		}
	}
}
