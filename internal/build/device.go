package build

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// gpusFor returns the GPUs that get a compilation each.
func (p *Plan) gpusFor(l lang.Options) ([]GPU, error) {
	isPlain := l.Offload == lang.NoOffload
	switch {
	case isPlain && p.compilesHost(l):
		return nil, nil
	case p.CC1 && p.compilesHost(l):
		return []GPU{{}}, nil // the host needs to know only the vendor
	case isPlain && p.Chip == "" && len(p.GPUs) == 1 && p.Triple != "":
		return p.GPUs, nil
	case isPlain || p.CC1:
		return []GPU{MachineCodeFor(p.Chip)}, nil
	case len(p.GPUs) > 0:
		return p.namedGPUs()
	case target.ArchOfChip(p.Chip) != 0:
		return nil, fmt.Errorf("for CUDA and HIP, name the GPU with --offload-arch=%s", p.Chip)
	case l.Offload == lang.HIP:
		return []GPU{MachineCodeFor(target.DefaultAMDChip)}, nil
	}
	return []GPU{MachineCodeFor(target.DefaultNVIDIAChip)}, nil
}

// namedGPUs returns those of the request that the output has a use for, each once.
func (p *Plan) namedGPUs() (gpus []GPU, err error) {
	// Before the assembler, only the chip that is compiled for counts.
	stopsEarly := !p.Action.makesCode() || p.Sides == DeviceOnly && (p.Action == EmitAssembly || p.EmitLLVM)
	hasRoomForPTX := p.DeviceFile == FatBinary || p.Sides != DeviceOnly
	for _, g := range p.GPUs {
		if stopsEarly {
			g.Machine = g.Chip
		}
		if i := slices.IndexFunc(gpus, g.isAmbiguousWith); i >= 0 {
			const format = "invalid offload arch combination '%s' and '%s': both or neither must name a setting"
			return nil, fmt.Errorf(format, gpus[i].Chip, g.Chip)
		}
		isOfUse := g.Machine != "" || hasRoomForPTX
		if isOfUse && !slices.Contains(gpus, g) {
			gpus = append(gpus, g)
		}
	}
	if gpus == nil {
		return nil, errors.New("a cubin needs a real architecture, such as sm_80, not only a virtual one")
	}
	return gpus, nil
}

// isAmbiguousWith reports whether one device could load the code of either, as with gfx90a and gfx90a:xnack+.
func (g GPU) isAmbiguousWith(other GPU) bool {
	processor, settings := g.splitChip()
	otherProcessor, otherSettings := other.splitChip()
	return processor == otherProcessor && !slices.Equal(settings, otherSettings)
}

// splitChip takes a chip such as gfx90a:xnack+:sramecc- apart. The settings are sorted, and without their signs.
func (g GPU) splitChip() (processor string, settings []string) {
	processor, rest, _ := strings.Cut(g.Chip, ":")
	settings = strings.FieldsFunc(rest, func(r rune) bool { return r == ':' || r == '+' || r == '-' })
	slices.Sort(settings)
	return processor, settings
}

// archFor returns the back end of a GPU's compilation.
func (p *Plan) archFor(l lang.Options, chip string) (target.Arch, error) {
	arch := target.ParseTriple(p.Triple)
	isGPUTriple := arch != 0 && arch != target.X86
	// In CUDA and HIP the triple is the host's, unless this is the device's compilation of -cc1.
	tripleIsOfHost := l.Offload != lang.NoOffload && (!p.CC1 || p.Sides != DeviceOnly)
	nvptx, amdgcn := target.NVPTX.Triple(), target.AMDGCN.Triple()

	host := p.AuxTriple
	switch {
	case tripleIsOfHost && p.CC1 && isGPUTriple:
		return 0, errors.New("the triple of a GPU needs -fcuda-is-device")
	case tripleIsOfHost:
		host = p.Triple
		arch = cmp.Or(target.ArchOfChip(chip), target.ParseTriple(p.AuxTriple), vendorOf(l.Offload))
	case p.Triple == "" && p.CC1:
		return 0, fmt.Errorf("no target: pass -triple %s or -triple %s", nvptx, amdgcn)
	case p.Triple == "":
		return 0, fmt.Errorf("plain C and C++ need --target=%s or --target=%s; for CUDA or HIP pass -x cuda or -x hip",
			nvptx, amdgcn)
	case !isGPUTriple:
		return 0, fmt.Errorf("the target '%s' is not supported here; gocc compiles for %s, %s and, as the host, %s",
			p.Triple, nvptx, amdgcn, target.X86.Triple())
	}
	hasKnownTypes := host == "" || strings.HasPrefix(host, "x86_64") && !strings.Contains(host, "windows")
	if !hasKnownTypes {
		return 0, fmt.Errorf("the host '%s' is not supported; gocc takes the types of x86-64 Linux", host)
	}
	if p.DeviceFile.isNVIDIAs() && arch != target.NVPTX {
		return 0, fmt.Errorf("%s is for NVIDIA's GPUs, not for %s", p.DeviceFile, cmp.Or(chip, p.Triple))
	}
	return arch, nil
}

// vendorOf returns the back end for the GPUs that the runtime of CUDA or HIP drives.
func vendorOf(offload lang.Offload) target.Arch {
	if offload == lang.HIP {
		return target.AMDGCN
	}
	return target.NVPTX
}

func (p *Plan) targetFor(l lang.Options, chip string) (*target.Target, error) {
	arch, err := p.archFor(l, chip)
	if err != nil {
		return nil, err
	}
	// One command line may name the GPUs of both vendors, with flags that only one of them has.
	features := slices.DeleteFunc(slices.Clone(p.Features), func(change string) bool {
		if arch == target.NVPTX {
			return isAMDMode(change)
		}
		// As in Clang, -mno-wavefrontsize64 only takes its opposite back.
		return isPTXVersion(change) || change == "-wavefrontsize64" && !p.CC1
	})
	release := p.LLVM
	if p.CPU.On || arch == target.NVPTX && p.usesOwnBackend(l) {
		release = target.LLVM22 // whose intrinsics gocc's own passes know; no back end of LLVM sees them
	}
	t, err := target.New(arch, chip, release, features)
	if err != nil {
		return nil, err
	}
	t.Hosted = l.Offload != lang.NoOffload
	if t.Hosted {
		t.Host, err = p.hostBesideGPU()
		if err != nil {
			return nil, err
		}
	}
	t.Atomics = p.Atomics
	t.ExplainAtomics = p.ExplainAtomics
	for _, g := range p.GPUs {
		if level, isNVIDIA := target.ComputeCapability(g.Chip); isNVIDIA {
			t.ArchList = append(t.ArchList, level)
		}
	}
	return t, nil
}

// isAMDMode reports whether a change of a feature is one that a flag such as -mcumode makes.
func isAMDMode(change string) bool { return change[1:] == "wavefrontsize64" || change[1:] == "cumode" }

func isPTXVersion(change string) bool { return strings.HasPrefix(change, "+ptx") }

// deviceJobFor returns the compilation of a language for a GPU, still without its source.
func (p *Plan) deviceJobFor(l lang.Options, g GPU) (*compile.Job, error) {
	t, err := p.targetFor(l, g.Chip)
	if err != nil {
		return nil, err
	}
	j := p.Job
	j.Build.Target = t
	j.Build.Product = p.deviceProduct(l, t, g)
	j.Build.Level = p.deviceLevel(l)
	j.Build.OwnBackend = t.Arch == target.NVPTX && p.usesOwnBackend(l)
	p.addDeviceDebugInfo(&j)
	if g.Machine != g.Chip {
		j.Build.Machine = g.Machine
	}
	isLinkedLater := !t.Hosted || p.CC1 || p.KeepsUnused || j.Codegen.Relocatable
	j.Build.Closed = !isLinkedLater && j.Build.Product >= toolchain.Assembly
	p.complete(&j, l, &p.Options)
	return &j, nil
}

// embedsDeviceCode reports whether the code of a language's GPUs goes into the host's.
func (p *Plan) embedsDeviceCode(l lang.Options) bool {
	return p.compilesHost(l) && p.Action.makesCode()
}

func (p *Plan) deviceProduct(l lang.Options, t *target.Target, g GPU) toolchain.Product {
	product := p.requestedProduct()
	if product != toolchain.Loadable && !p.embedsDeviceCode(l) {
		return product
	}
	// Machine code is wanted.
	isVirtual := g.Chip != "" && g.Machine == ""
	isPlainObject := !t.Hosted && p.Action == EmitObject && p.DeviceFile == ""
	switch {
	case isVirtual:
		return toolchain.Assembly
	case p.CC1 || isPlainObject:
		return toolchain.Object
	case p.Job.Codegen.Relocatable && t.Arch == target.NVPTX:
		return toolchain.Object
	case p.Job.Codegen.Relocatable:
		return toolchain.Bitcode // AMD's code is linked as bitcode
	}
	return toolchain.Loadable
}

// deviceLevel returns how far a GPU's code is optimized. As by nvcc and hipcc, machine code is unless a flag says not.
func (p *Plan) deviceLevel(l lang.Options) string {
	const best = "3"
	if p.debugsUnoptimized() {
		return "0"
	}
	isEmbedded := p.embedsDeviceCode(l)
	if level := p.Job.Build.Level; level != "" {
		isForHost := p.LevelIsForHost && (p.AsNVCC || level != "0" && isEmbedded)
		if isForHost && !p.CPU.On {
			return best
		}
		return level
	}
	isMachineCode := isEmbedded || p.requestedProduct() >= toolchain.Assembly
	switch {
	case p.CPU.On:
		return cpuLevel
	case isMachineCode && !p.CC1:
		return best
	}
	return p.DefaultLevel
}
