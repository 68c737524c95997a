package target

import (
	"slices"
	"strconv"
	"strings"
)

// Macro is a predefined macro. Its name may carry a parameter list.
type Macro struct{ Name, Value string }

// Macros returns the macros that identify the GPU.
func (t *Target) Macros() []Macro {
	if t.Arch == NVPTX {
		return t.nvidiaMacros()
	}
	return t.amdMacros()
}

func (t *Target) nvidiaMacros() []Macro {
	arch := strconv.Itoa(t.SM * 10)
	macros := []Macro{
		{"__NVPTX__", "1"}, {"__PTX__", "1"}, {"__CUDA_ARCH__", arch},
		{"__GCC_CONSTRUCTIVE_SIZE", "64"}, {"__GCC_DESTRUCTIVE_SIZE", "64"},
	}
	// sm_90a has what only that chip has, and sm_100f what its family has.
	if strings.HasSuffix(t.Chip, "a") {
		macros = append(macros, Macro{"__CUDA_ARCH_FEAT_SM" + strconv.Itoa(t.SM) + "_ALL", "1"})
		macros = append(macros, Macro{"__CUDA_ARCH_SPECIFIC__", arch})
	}
	if strings.HasSuffix(t.Chip, "a") || strings.HasSuffix(t.Chip, "f") {
		macros = append(macros, Macro{"__CUDA_ARCH_FAMILY_SPECIFIC__", arch})
	}
	return macros
}

// ArchListMacro returns __CUDA_ARCH_LIST__, which is the same on the host's side and for every chip.
func (t *Target) ArchListMacro() Macro {
	levels := append([]int{t.SM}, t.ArchList...)
	slices.Sort(levels)
	var values []string
	for _, level := range slices.Compact(levels) {
		values = append(values, strconv.Itoa(level*10))
	}
	return Macro{"__CUDA_ARCH_LIST__", strings.Join(values, ",")}
}

func (t *Target) amdMacros() []Macro {
	macros := []Macro{
		{"__AMD__", "1"}, {"__AMDGPU__", "1"}, {"__AMDGCN__", "1"}, {"__PIC__", "2"}, {"__pic__", "2"},
		{"__HAS_FMAF__", "1"}, {"__HAS_FP64__", "1"}, {"__HAS_LDEXPF__", "1"}, {"FP_FAST_FMA", "1"},
		{"__GCC_CONSTRUCTIVE_SIZE", "128"}, {"__GCC_DESTRUCTIVE_SIZE", "128"},
	}
	// RDNA spreads a block over a pair of compute units, unless it is told to keep to one.
	cuMode := "1"
	if t.Features.Has("gfx10-insts") && !t.Features.Has("gfx1250-insts") && !t.Features.Has("cumode") {
		cuMode = "0"
	}
	macros = append(macros, Macro{"__AMDGCN_CUMODE__", cuMode})
	if t.Chip == "" {
		return macros
	}
	// gfx90a and gfx9-4-generic are both of gfx9.
	generation, _, isGeneric := strings.Cut(t.Chip, "-")
	if !isGeneric {
		generation = t.Chip[:len(t.Chip)-2]
	}
	name := strings.ReplaceAll(t.Chip, "-", "_")
	macros = append(macros,
		Macro{"__" + name + "__", "1"},
		Macro{"__" + strings.ToUpper(generation) + "__", "1"},
		Macro{"__amdgcn_processor__", `"` + name + `"`},
		Macro{"__amdgcn_target_id__", `"` + t.id + `"`},
	)
	if t.fastFMA {
		macros = append(macros, Macro{"FP_FAST_FMAF", "1"})
	}
	for _, feature := range t.Features {
		if name := feature[1:]; name == "xnack" || name == "sramecc" {
			value := "0"
			if feature[0] == '+' {
				value = "1"
			}
			macros = append(macros, Macro{"__amdgcn_feature_" + name + "__", value})
		}
	}
	return macros
}
