package test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// docInputs stand for the reader's own files in the manual's commands.
func docInputs() map[string]string {
	const program = "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }\n"
	return map[string]string{
		"k.cu": program, "k.hip": "#include <hip/hip_runtime.h>\n" + program, "app.cu": program, "app.hip": "#include <hip/hip_runtime.h>\n" + program,
		"a.hip": "#include <hip/hip_runtime.h>\n" + program, "b.cpp": "int b;\n", "util.c": "int util;\n", "scale.c": "__global__ void scale(void) {}\n",
		"fill.c":  "void fill(int *p) { *p = 1; }\n",
		"fill.cu": "template <class T, int N> __global__ void fill(T *out, char tag, T value) { out[N] = value + tag; }\n",
		"sum.cu": `__global__ void sum(float *out) {
  __shared__ float tile[128];
  int t = threadIdx.x;
` + strings.Repeat("\n", 5) + `  if (true) tile[t] = t;
  *out = tile[t ^ 64];
}
int main() { float *out; cudaMalloc(&out, 4); sum<<<1, 128>>>(out); cudaDeviceSynchronize(); }
`,
	}
}

// Each gocc command of the manual succeeds, or in a console block prints just what stands after it.
func TestDocumentedCommands(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"llc", "lld", "ptxas", "libcudart", "libamdhip64", "libstdc++"} {
		testenv.Need(t, tool)
	}
	gocc := testenv.Gocc(t)
	pages, _ := filepath.Glob("../docs/*.md") // the pattern is valid
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		folder := t.TempDir()
		save := func(name, text string) {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		for name, text := range docInputs() {
			save(name, text)
		}
		if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../examples")); err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```(sh|console)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			isConsole, steps := block[1] == "console", strings.SplitAfter(block[2], "\n")
			if isConsole {
				steps = regexp.MustCompile(`(?m)^\$ `).Split(block[2], -1)
			}
			for _, step := range steps {
				command, shown, _ := strings.Cut(strings.Replace(step, "go run ./cmd/gocc", "gocc", 1), "\n")
				if name, ok := strings.CutPrefix(command, "cat "); ok {
					save(name, shown)
				} else if args, ok := strings.CutPrefix(command, "gocc "); ok {
					// The tests install HIP's runtime without the libraries that it needs.
					args = strings.Replace(args, "app.hip", "app.hip -Wl,--allow-shlib-undefined", 1)
					script := `cd "$1" && exec 2>&1 && "$0" ` + args
					if got, err := testenv.Run("", "sh", "-c", script, gocc, folder); isConsole && got != shown || shown == "" && err != nil {
						t.Errorf("%s: %s: %v\n%.1000s", page, command, err, got)
					}
				}
			}
		}
	}
}
