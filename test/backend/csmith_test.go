package backend

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

var csmithFlags = []string{"-Itestdata", "-I/usr/include/csmith", "-w", "-Wno-narrowing"}

// TestCsmithKernels compares the checksums of csmith's programs as kernels with those from Clang on the host.
func TestCsmithKernels(t *testing.T) {
	testenv.NeedAll(t, "csmith", "clang")
	eachBatch(t, 25, func(t *testing.T, chip string, first, count int) {
		programs := map[int]string{}
		var seeds []int
		for seed := first; seed < first+count; seed++ {
			programs[seed] = csmithProgram(t, seed)
			if isValid(t, programs[seed]) {
				seeds = append(seeds, seed)
			}
		}
		join := func(name string) string {
			var text, calls strings.Builder
			for _, seed := range seeds {
				fmt.Fprintf(&text, "#include \"csmith.h\"\nnamespace csmith%d {\n%s}\n", seed, programs[seed])
				fmt.Fprintf(&calls, "  run<csmith%d::program>(%[1]d);\n", seed)
			}
			return testenv.TempFile(t, name, text.String()+"int main() {\n"+calls.String()+"}\n")
		}
		reference := filepath.Join(t.TempDir(), "reference")
		testenv.Output(t, "", testenv.Need(t, "clang"), append(csmithFlags, join("all.cpp"), "-o", reference)...)
		want := testenv.Output(t, "", reference)

		seeds = nil // only those that have ended
		for line := range strings.Lines(want) {
			seed, _ := strconv.Atoi(strings.Fields(line)[0])
			seeds = append(seeds, seed)
		}
		compareLines(t, throughPTX(t, chip, join("all.cu"), csmithFlags...), want)
		t.Logf("%d programs compared", len(seeds))
	})
}

// csmithProgram returns one whose variables and functions are the device's, and whose main is named program.
func csmithProgram(t *testing.T, seed int) string {
	command := exec.Command(testenv.Need(t, "csmith"),
		"--lang-cpp", "--cpp11", "--no-argc", "--max-funcs", "4", "--seed", strconv.Itoa(seed))
	command.Dir = t.TempDir() // it leaves a file there
	text, err := command.Output()
	if err != nil {
		t.Fatalf("csmith: %v", err)
	}
	program := strings.Replace(string(text), "int main (void)", "static int program()", 1)
	return regexp.MustCompile(`(?m)^static |^.*operator ?=`).ReplaceAllString(program, "__device__ $0")
}

// isValid leaves out what is no C++, and variables whose initializers lead back to them, which PTX cannot express.
func isValid(t *testing.T, program string) bool {
	args := slices.Concat(csmithFlags, strings.Fields("-x cuda --cuda-device-only --backend=gocc -O0 -S -o - -"))
	_, err := testenv.Run("#include \"csmith.h\"\n"+program, testenv.Gocc(t), args...)
	if err != nil && strings.Contains(err.Error(), "internal error") {
		t.Error(err)
	}
	return err == nil
}
