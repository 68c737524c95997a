package build

import (
	"context"
	"errors"
	"os"
	"slices"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
)

// addNativeGPUs adds those of this machine that the language's runtime can drive.
func (p *Plan) addNativeGPUs() error {
	if p.CPU.On {
		return nil // the default is the GPU that the CPU has
	}
	var chips []string
	if p.hasHIPInput() {
		chips = toolchain.AMDChips(os.DirFS("/"))
	} else {
		chips = toolchain.NVIDIAChips(context.Background())
	}
	for _, chip := range chips {
		p.GPUs = append(p.GPUs, MachineCodeFor(chip))
	}
	switch {
	case chips != nil || p.Inputs == nil:
		return nil
	case p.Native == NativeOnly:
		return errors.New("this machine has no GPU for --offload-arch=native; name one, such as sm_80 or gfx90a")
	}
	p.NoEmbeddedPTX = false
	p.Warnings = append(p.Warnings, "this machine has no GPU for '-arch=native', so the default is used")
	return nil
}

func (p *Plan) hasHIPInput() bool {
	return slices.ContainsFunc(p.Inputs, func(in Input) bool {
		language, _ := p.languageOf(in, &p.Options) // taskFor reports an input that has none
		return language.Offload == lang.HIP
	})
}
