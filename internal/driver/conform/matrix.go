package conform

import (
	"errors"
	"fmt"
	"slices"

	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// row is one configuration. On the host side the GPU gives only the sizes of types.
type row struct {
	language, standard string
	options            lang.Options
	gpu                *target.Target
}

func (r row) String() string {
	where := r.gpu.Chip
	if r.gpu.IsHost() {
		where = "host"
	}
	return r.language + "/" + r.standard + "/" + where
}

// reserves reports whether the plain spelling of asm or typeof is a keyword.
func (r row) reserves(word string) bool { return r.options.GNU || r.options.CXX && word == "asm" }

func orDefault(list []string, defaults ...string) (unique []string) {
	if list == nil {
		return defaults
	}
	for _, item := range list {
		if !slices.Contains(unique, item) {
			unique = append(unique, item)
		}
	}
	return unique
}

func (o *options) matrix() (rows []row, err error) {
	chips, standards := orDefault(o.chips, "sm_52", "sm_90", "gfx90a", "gfx1100"), orDefault(o.standards, "c++17", "c11")
	if o.builtIn && o.headers == nil {
		chips, standards = orDefault(o.chips, target.Chips()...), orDefault(o.standards, "c++17")
	}
	var gpus []*target.Target
	for _, chip := range chips {
		arch := target.ArchOfChip(chip)
		if arch == 0 {
			return nil, fmt.Errorf("unsupported GPU architecture '%s'", chip)
		}
		gpu, err := target.New(arch, chip, target.LLVM22, nil)
		if err != nil {
			return nil, err
		}
		gpus = append(gpus, gpu)
	}
	for _, language := range orDefault(o.languages, "cuda", "hip") {
		for _, name := range standards {
			base, known := row{language: language, standard: name, options: lang.Defaults()}, false
			if base.options.Standard, known = lang.ParseStandard(name); !known {
				return nil, fmt.Errorf("invalid or unsupported value '%s' in '-std=%[1]s'", name)
			}
			rows = append(rows, o.rowsOf(base, gpus)...)
		}
	}
	if rows == nil {
		return nil, errors.New("the languages, standards, sides and GPUs that were named leave no configuration")
	}
	return rows, nil
}

// rowsOf returns the rows of one language and standard.
func (o *options) rowsOf(base row, gpus []*target.Target) (rows []row) {
	sides, arch := orDefault(o.sides, "device", "host"), target.Arch(0)
	switch base.language {
	case "cuda":
		base.options.Offload, arch = lang.CUDA, target.NVPTX
	case "hip":
		base.options.Offload, arch = lang.HIP, target.AMDGCN
	default:
		if base.options.CXX {
			return nil
		}
		base.options.Freestanding, base.options.DefaultDevice = true, true
	}
	for _, gpu := range gpus {
		if arch == 0 || gpu.Arch == arch {
			own := *gpu
			own.Hosted, base.gpu = arch != 0, &own
			if slices.Contains(sides, "device") {
				rows = append(rows, base)
			}
		}
	}
	if base.gpu != nil && arch != 0 && slices.Contains(sides, "host") {
		base.gpu = target.NewHost(target.LLVM22, base.gpu)
		rows = append(rows, base)
	}
	return rows
}
