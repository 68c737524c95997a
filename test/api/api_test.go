package api

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// chip is one build, into which its programs are linked together so that the runtime is compiled once.
type chip struct {
	name     string
	flags    string
	programs []string
	fatal    []string // families that run in a process of their own
}

func chips(t *testing.T) []chip {
	all := testenv.Glob(t, "*.cu")
	common := slices.DeleteFunc(all, func(name string) bool { return name == "hopper.cu" })
	// These expect CUDA's meanings, so they stay CUDA on AMD's GPU.
	smallFloats := []string{"half.cu", "bfloat16.cu", "minifloats.cu"}
	inHIP := slices.DeleteFunc(slices.Clone(common), func(name string) bool {
		return slices.Contains(smallFloats, name)
	})
	return []chip{
		{"sm_80", "", common, []string{"assert", "trap", "breakpoint"}},
		{"gfx90a", "-x hip", inHIP, []string{"assert", "trap", "breakpoint", "abort"}},
		{"gfx908", "-DWARP=64", smallFloats, nil},
		{"gfx942", "-x hip", []string{"hip_floats.cu"}, nil},
		{"sm_90", "--cuda-feature=+ptx84", []string{"hopper.cu", "minifloats.cu", "atomics.cu", "bfloat16.cu"}, nil},
		{"gfx1100", "-x hip -DWARP=32", []string{"warp.cu", "groups.cu"}, nil},
	}
}

func (c chip) arguments(more ...string) []string {
	return slices.Concat([]string{"--offload-arch=" + c.name}, strings.Fields(c.flags), more)
}

func TestDeviceFunctions(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	gocc := testenv.Gocc(t)
	level := "-O" + cmp.Or(os.Getenv("GOCC_API_LEVEL"), "0") // optimizing takes twice as long
	for _, c := range chips(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "api")
			args := append(c.arguments("--cpu", level, "-o", program), c.programs...)
			testenv.Output(t, "", gocc, args...)
			passes(t, program)
			for _, family := range c.fatal {
				passes(t, program, family)
			}
		})
	}
}

// passes runs a program, whose every family must have checked some values and found none wrong.
func passes(t *testing.T, program string, arguments ...string) {
	printed, err := testenv.Run("", program, arguments...)
	hasEmptyFamily := strings.Contains(printed, ": 0 values")
	noneFailed := strings.Contains(printed, "\n0 of ")
	if err != nil || hasEmptyFamily || !noneFailed {
		t.Errorf("%v\n%s", err, printed)
		return
	}
	t.Log(printed)
}

// TestWrongValuesAreNoticed plants one fault in each family, and the last has none.
func TestWrongValuesAreNoticed(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	const source = "testdata/planted.cu"
	printed, err := testenv.Run("", testenv.Gocc(t), "run", "-O0", "--offload-arch=sm_80", source)
	if err == nil {
		t.Error("the program's exit status is 0")
	}
	familyHead := regexp.MustCompile(`(?m)^FAMILY\((\w+)`)
	for _, m := range familyHead.FindAllStringSubmatch(testenv.ReadFile(t, source), -1) {
		family := m[1]
		summary := regexp.MustCompile(`(?m)^` + family + `: \d+ values, (\d+) wrong`).FindStringSubmatch(printed)
		if summary == nil {
			t.Errorf("%s has no summary in\n%s", family, printed)
			continue
		}
		passed := summary[1] == "0"
		if isSound := family == "sound"; passed != isSound {
			t.Errorf("%s is misjudged in\n%s", family, printed)
		}
	}
}
