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

// TestChips compares the features, the data layout and the macros of every chip that Clang knows from gfx8 and sm_50 on.
func TestChips(t *testing.T) {
	t.Parallel()
	clang, gocc := testenv.Need(t, "clang"), testenv.Gocc(t)
	facts := regexp.MustCompile(`"target-(cpu|features)"="[^"]*"|target datalayout.*|#define \w*(AMD|amd|GFX|gfx|FMA|LDEXP|FP64|CUDA_ARCH__|CUDA_ARCH_FEAT|PTX|STRUCTIVE).*\S`)
	describe := func(t *testing.T, compiler string, flags []string) []string {
		t.Helper()
		text := output(t, chipProbe, compiler, append(flags, "-emit-llvm")...) + output(t, chipProbe, compiler, append(flags, "-E", "-dM")...)
		found := facts.FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	for _, g := range []gpu{amd(), nvidia()} {
		known := output(t, "", "sh", "-c", `"$0" --target=$1 --print-supported-cpus 2>&1`, clang, g.triple)
		chips := regexp.MustCompile(`\b(gfx([89]|1\d)[\w-]*|sm_([5-9]\d|1\d\d)a?\b)`).FindAllString(known, -1)
		if len(chips) < 20 {
			t.Fatalf("Clang lists too few chips:\n%s", known)
		}
		for _, chip := range chips {
			t.Run(chip, func(t *testing.T) {
				t.Parallel()
				flags := []string{"-cc1", "-triple", g.triple, "-aux-triple", "x86_64-unknown-linux-gnu", "-fcuda-is-device", "-target-cpu", chip, "-x", g.language, "-", "-o", "-"}
				if g.language == "cuda" {
					flags = slices.Clip(append(flags, "-target-feature", "+ptx90"))
				}
				got, want := describe(t, gocc, flags), describe(t, clang, flags)
				if !slices.Equal(got, want) {
					t.Errorf("gocc says:\n%s\nClang says:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
				}
			})
		}
	}
}
