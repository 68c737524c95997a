package clang

import (
	"errors"
	"slices"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/target"
	"gocc/internal/driver/cli"
)

func (d dialect) targetFlags() {
	s := d.Section("Target", cli.AboutSide, cli.InOffload)
	s.Joined("--offload-arch= --cuda-gpu-arch= --amdgpu-target=", "GPU,...: compile for each, such as sm_80 or gfx90a",
		d.addGPUs)
	s.Joined("--no-offload-arch= --no-cuda-gpu-arch=", "GPU: take one out again, or all", cli.Takes(d.removeGPU))
	s.Joined("--target=", "TRIPLE: compile plain C or C++ for a GPU", cli.Store(&d.Triple))
	s.Separate("-target", "", cli.Store(&d.Triple))
	s.Joined("-march= -mcpu=", "CHIP: the host's processor, such as x86-64-v3 or native, or the GPU for --target",
		cli.Store(&d.Chip))

	s.Joined("--cuda-feature=", "FEATURE: add or remove one, such as +ptx80", d.addFeatures)
	s.Bare("-mwavefrontsize64", "run 64 threads to a wave on AMD GPUs that have a choice",
		d.changesFeature("+wavefrontsize64"))
	s.Bare("-mno-wavefrontsize64", "", d.changesFeature("-wavefrontsize64"))
	s.Bare("-mcumode", "keep a block within one compute unit on RDNA", d.changesFeature("+cumode"))
	s.Bare("-mno-cumode", "", d.changesFeature("-cumode"))
	s.In(cli.InAll).Joined("-mcode-object-version=", "N: the format of AMD code objects",
		cli.Number(&d.Job.Codegen.CodeObjectVersion))
	s.Bare("-m64", "", cli.WithoutEffect) // there is no other size
}

// processorFlags choose the instructions of the host. They define macros, so -Xcompiler gives them to both sides.
func (d dialect) processorFlags() {
	s := d.Section("The host's processor", cli.AboutSource, cli.InOffload)
	changes := func(change string) cli.Setter {
		return cli.Does(func() { d.HostFeatures = append(d.HostFeatures, change) })
	}
	for name := range target.HostFeatureNames() {
		help := ""
		if name == "avx2" {
			help = "use an extension, or with -mno-avx2 do not; likewise -mfma, -msse4.2 and so on"
		}
		s.Bare("-m"+name, help, changes("+"+name))
		s.Bare("-mno-"+name, "", changes("-"+name))
	}
	s.Joined("-mtune=", "PROCESSOR: make the code fastest on it", cli.Store(&d.TuneFor))

	s.Bare("-mmmx -msse -msse2 -mfxsr -mfpmath=sse", "", cli.WithoutEffect) // every x86-64 has them
	s.Bare("-m32 -mx32 -mno-sse -mno-sse2 -mno-mmx -mno-80387 -mgeneral-regs-only -msoft-float -mfpmath=387", "",
		cli.Refused("gocc's host code is for the 64-bit System V ABI, with its registers"))
}

func (d dialect) addGPUs(list string) error {
	for chip := range strings.SplitSeq(list, ",") {
		switch chip {
		case "":
			return errors.New("name the GPU, such as sm_80 or gfx90a")
		case "native":
			d.Native = build.NativeOnly
		default:
			d.GPUs = append(d.GPUs, build.MachineCodeFor(chip))
		}
	}
	return nil
}

func (d dialect) removeGPU(chip string) {
	d.GPUs = slices.DeleteFunc(d.GPUs, func(g build.GPU) bool { return g.Chip == chip || chip == "all" })
}

func (d dialect) addFeatures(list string) error {
	for change := range strings.SplitSeq(list, ",") {
		if len(change) < 2 || change[0] != '+' && change[0] != '-' {
			return errors.New("a feature starts with + or -")
		}
		d.Features = append(d.Features, change)
	}
	return nil
}

// changesFeature returns a setter that replaces whatever has been said of a feature.
func (d dialect) changesFeature(change string) cli.Setter {
	return cli.Does(func() {
		d.Features = slices.DeleteFunc(d.Features, func(old string) bool { return old[1:] == change[1:] })
		d.Features = append(d.Features, change)
	})
}
