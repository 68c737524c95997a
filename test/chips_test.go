package test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// chipProbe has a builtin for each feature that only a chip's name implies, so that the IR would not show it.
const chipProbe = `
#if __has_builtin(__builtin_amdgcn_ds_gws_init)
#define AMD_GWS
#endif
#if __has_builtin(__builtin_amdgcn_image_load_1d_v4f32_i32)
#define AMD_IMAGES
#endif
#if __has_builtin(__builtin_amdgcn_global_load_lds)
#define AMD_LOAD_LDS
#endif
__attribute__((device)) void f() {}
`

var (
	chipName = regexp.MustCompile(`\b(gfx([89]|1\d)[\w-]*|sm_([5-9]\d|1\d\d)a?\b)`)
	chipFact = regexp.MustCompile(`"target-(cpu|features)"="[^"]*"|target datalayout.*|` +
		`#define \w*(AMD|amd|GFX|gfx|FMA|LDEXP|FP64|CUDA_ARCH__|CUDA_ARCH_FEAT|PTX|STRUCTIVE).*\S`)
)

// chipFacts returns the sorted set of what a compiler's IR and macros say about a chip.
func chipFacts(t *testing.T, compiler string, g gpu, chip string) []string {
	t.Helper()
	flags := []string{
		"-cc1", "-triple", g.triple, "-aux-triple", "x86_64-unknown-linux-gnu", "-fcuda-is-device",
		"-target-cpu", chip, "-x", g.language, "-", "-o", "-",
	}
	if g.language == "cuda" {
		flags = append(flags, "-target-feature", "+ptx90")
	}
	ir := testenv.Output(t, chipProbe, compiler, append(flags, "-emit-llvm")...)
	macros := testenv.Output(t, chipProbe, compiler, append(flags, "-E", "-dM")...)
	facts := chipFact.FindAllString(ir+macros, -1)
	slices.Sort(facts)
	return slices.Compact(facts)
}

// TestChips compares the features, the data layout and the macros of every chip that Clang knows,
// from gfx8 and sm_50 on.
func TestChips(t *testing.T) {
	t.Parallel()
	clang := testenv.Need(t, "clang")
	gocc := testenv.Gocc(t)
	for _, g := range []gpu{amd(), nvidia()} {
		stdout, stderr, err := testenv.Capture("", clang, "--target="+g.triple, "--print-supported-cpus")
		if err != nil {
			t.Fatal(err)
		}
		known := stdout + stderr
		chips := chipName.FindAllString(known, -1)
		if len(chips) < 20 {
			t.Fatalf("Clang lists too few chips:\n%s", known)
		}
		for _, chip := range chips {
			t.Run(chip, func(t *testing.T) {
				t.Parallel()
				got := chipFacts(t, gocc, g, chip)
				want := chipFacts(t, clang, g, chip)
				if !slices.Equal(got, want) {
					t.Errorf("gocc says:\n%s\nClang says:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
				}
			})
		}
	}
}
