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

// distinct returns the items of a list, each once and in their order.
func distinct(list []string) (items []string) {
	for _, item := range list {
		if !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

func orDefault(named []string, defaults ...string) []string {
	if named == nil {
		return defaults
	}
	return distinct(named)
}

// matrix returns the configurations that the options name.
func (o *options) matrix() (rows []row, err error) {
	chips := orDefault(o.chips, "sm_52", "sm_90", "gfx90a", "gfx1100")
	standards := orDefault(o.standards, "c++17", "c11")
	if o.builtIn && o.headers == nil {
		chips = orDefault(o.chips, target.Chips()...)
		standards = orDefault(o.standards, "c++17")
	}
	gpus, err := targetsOf(chips)
	if err != nil {
		return nil, err
	}
	for _, language := range orDefault(o.languages, "cuda", "hip") {
		for _, name := range standards {
			standard, known := lang.ParseStandard(name)
			if !known {
				return nil, fmt.Errorf("invalid or unsupported value '%s' in '-std=%[1]s'", name)
			}
			base := row{language: language, standard: name, options: lang.Defaults()}
			base.options.Standard = standard
			rows = append(rows, o.rowsOf(base, gpus)...)
		}
	}
	if rows == nil {
		return nil, errors.New("the languages, standards, sides and GPUs that were named leave no configuration")
	}
	return rows, nil
}

func targetsOf(chips []string) (gpus []*target.Target, err error) {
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
	return gpus, nil
}

// rowsOf returns the rows of one language and standard: one for each GPU that the language has, and one for the host.
func (o *options) rowsOf(base row, gpus []*target.Target) (rows []row) {
	var vendor target.Arch // plain C is for every GPU, and has no host
	switch base.language {
	case "cuda":
		base.options.Offload = lang.CUDA
		vendor = target.NVPTX
	case "hip":
		base.options.Offload = lang.HIP
		vendor = target.AMDGCN
	default:
		if base.options.CXX {
			return nil
		}
		base.options.Freestanding = true
		base.options.DefaultDevice = true
	}
	offloads := base.options.Offload != lang.NoOffload
	sides := orDefault(o.sides, "device", "host")
	for _, gpu := range gpus {
		if offloads && gpu.Arch != vendor {
			continue
		}
		own := *gpu
		own.Hosted = offloads
		base.gpu = &own
		if slices.Contains(sides, "device") {
			rows = append(rows, base)
		}
	}
	if offloads && base.gpu != nil && slices.Contains(sides, "host") {
		base.gpu = target.NewHost(target.LLVM22, base.gpu) // beside the last of them
		rows = append(rows, base)
	}
	return rows
}
