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
	all, err := filepath.Glob("*.cu")
	if err != nil || all == nil {
		t.Fatalf("found no programs: %v", err)
	}
	common := slices.DeleteFunc(all, func(name string) bool { return name == "hopper.cu" })
	// These expect CUDA's meanings, so they stay CUDA on AMD's GPU.
	smallFloats := []string{"half.cu", "bfloat16.cu", "minifloats.cu"}
	inHIP := slices.DeleteFunc(slices.Clone(common), func(name string) bool { return slices.Contains(smallFloats, name) })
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
	testenv.Need(t, "opt")
	testenv.Need(t, "llc")
	gocc := testenv.Gocc(t)
	level := "-O" + cmp.Or(os.Getenv("GOCC_API_LEVEL"), "0") // optimizing takes twice as long
	for _, c := range chips(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "api")
			if _, err := testenv.Run("", gocc, append(c.arguments("--cpu", level, "-o", program), c.programs...)...); err != nil {
				t.Fatal(err)
			}
			passes(t, program)
			for _, family := range c.fatal {
				passes(t, program, family)
			}
		})
	}
}

func passes(t *testing.T, program string, arguments ...string) {
	printed, err := testenv.Run("", program, arguments...)
	if err != nil || strings.Contains(printed, ": 0 values") || !strings.Contains(printed, "\n0 of ") {
		t.Errorf("%v\n%s", err, printed)
	} else {
		t.Log(printed)
	}
}

// TestWrongValuesAreNoticed plants one fault in each family, and the last has none.
func TestWrongValuesAreNoticed(t *testing.T) {
	testenv.Need(t, "opt")
	testenv.Need(t, "llc")
	const source = "testdata/planted.cu"
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	printed, err := testenv.Run("", testenv.Gocc(t), "run", "-O0", "--offload-arch=sm_80", source)
	if err == nil {
		t.Error("the program's exit status is 0")
	}
	for _, family := range regexp.MustCompile(`(?m)^FAMILY\((\w+)`).FindAllStringSubmatch(string(text), -1) {
		summary := regexp.MustCompile(`(?m)^` + family[1] + `: \d+ values, (\d+) wrong`).FindStringSubmatch(printed)
		if summary == nil || (summary[1] == "0") != (family[1] == "sound") {
			t.Errorf("%s is misjudged in\n%s", family[1], printed)
		}
	}
}
