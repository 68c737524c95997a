// Package target describes GPUs, and their host, as data: features, address spaces and macros.
package target

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Arch is a family of processors.
type Arch uint8

// The architectures.
const (
	NVPTX Arch = iota + 1
	AMDGCN
	X86 // the host: x86-64 Linux
)

func (a Arch) String() string { return [...]string{NVPTX: "nvptx", AMDGCN: "amdgcn", X86: "x86"}[a] }

// Triple returns LLVM's name for a.
func (a Arch) Triple() string {
	return [...]string{NVPTX: "nvptx64-nvidia-cuda", AMDGCN: "amdgcn-amd-amdhsa", X86: "x86_64-pc-linux-gnu"}[a]
}

// ParseTriple returns the architecture that a triple names, or 0.
func ParseTriple(triple string) Arch {
	switch name, system, _ := strings.Cut(triple, "-"); name {
	case "nvptx64":
		return NVPTX
	case "amdgcn":
		return AMDGCN
	case "x86_64", "amd64":
		if isLinux(system) {
			return X86
		}
	}
	return 0
}

// ArchOfChip returns the architecture that a chip's name belongs to, or 0.
func ArchOfChip(chip string) Arch {
	switch {
	case strings.HasPrefix(chip, "sm_"):
		return NVPTX
	case strings.HasPrefix(chip, "gfx"):
		return AMDGCN
	}
	return 0
}

// Space is an address space, numbered as both back ends number them.
type Space uint32

// The address spaces.
const (
	Generic  Space = 0
	Global   Space = 1
	Shared   Space = 3
	Constant Space = 4
	Private  Space = 5
	Buffer   Space = 8 // AMD's buffer descriptors
)

// Overlaps reports whether one object can have an address in both spaces.
func (s Space) Overlaps(other Space) bool {
	if s == other || s == Generic || other == Generic {
		return true
	}
	// Constant memory is global memory that is only read.
	return s == Global && other == Constant || s == Constant && other == Global
}

// Target is one GPU, or the host, with the features that the command line leaves it.
type Target struct {
	Arch Arch
	LLVM LLVM
	Chip string // empty when -cc1 names none
	// Hosted says that the code shares its types and macros with an x86-64 Linux host.
	Hosted bool
	// GPU is the other side, where the target is the host's side of CUDA or HIP.
	GPU *Target
	// Host is the other side, where the target is the device's side of CUDA or HIP.
	Host     *Target
	Features Features
	TuneFor  string // the processor on which the host's code should be fastest, if that is not Chip
	// Atomics are the options of the command line, and ExplainAtomics asks for a remark at each floating-point atomic.
	Atomics        AtomicOptions
	ExplainAtomics bool

	SM  int // the compute capability times ten, on NVPTX
	PTX int // the PTX version times ten
	// ArchList is the compute capability of each NVIDIA chip that the source is compiled for, if there are several.
	ArchList []int

	oldestPTX int // that the chip and the command line allow
	fastFMA   bool
	id        string // the chip with its settings, as in gfx90a:xnack+
}

// New returns the target for a chip, which may carry settings such as :xnack+.
// Each change is a feature's name after + or -.
func New(arch Arch, id string, llvm LLVM, changes []string) (*Target, error) {
	name, settings, _ := strings.Cut(id, ":")
	t := &Target{Arch: arch, LLVM: llvm, Chip: name, id: id}
	var err error
	if arch == NVPTX {
		err = t.selectNVIDIA(settings, changes)
	} else {
		err = t.selectAMD(settings, changes)
	}
	return t, err
}

func (t *Target) unknownChip() error {
	return fmt.Errorf("unsupported GPU architecture '%s' for %s", t.id, t.Arch.Triple())
}

func (t *Target) chipIsTooNew() error {
	return fmt.Errorf("LLVM %d does not know the GPU architecture '%s'", t.LLVM, t.Chip)
}

// PointerSize returns the bytes in a pointer into a space.
func (t *Target) PointerSize(space Space) int64 {
	const (
		region     = 2 // AMD's global data share
		constant32 = 6 // AMD's constants with short addresses
		tensor     = 6 // NVIDIA's tensor memory
	)
	switch t.Arch {
	case AMDGCN:
		switch space {
		case Buffer:
			return 16
		case Shared, Private, region, constant32:
			return 4
		}
	case NVPTX:
		if space == tensor && !t.Lacks(TensorAddressSpace) {
			return 4
		}
	}
	return 8
}

// StackSpace returns the space in which local variables are allocated.
func (t *Target) StackSpace() Space {
	if t.Arch == AMDGCN {
		return Private
	}
	return Generic
}

// GlobalSpace returns the space of an ordinary variable that is not on the stack.
func (t *Target) GlobalSpace() Space {
	if t.IsHost() {
		return Generic
	}
	return Global
}

// NullIsZero reports whether the null pointer of a space has all its bits clear.
func (t *Target) NullIsZero(space Space) bool {
	return t.Arch != AMDGCN || space != Shared && space != Private
}

// LargestAlignment is what the aligned attribute means without an argument.
func (t *Target) LargestAlignment() int64 {
	if t.Hosted {
		return 16
	}
	return 8
}

// WarpSize returns the number of threads that run in step.
func (t *Target) WarpSize() int {
	if t.Features.Has("wavefrontsize64") {
		return 64
	}
	return 32
}

// Supports reports whether the target, with the given features, meets a requirement:
// terms joined by commas, each a choice of features joined by bars. On NVPTX, sm_70
// and ptx63 also stand for every later version. The name of an Arch counts as a feature.
func (t *Target) Supports(features Features, requirement string) bool {
	for term := range strings.SplitSeq(requirement, ",") {
		if term != "" && !t.hasAnyOf(features, term) {
			return false
		}
	}
	return true
}

func (t *Target) hasAnyOf(features Features, choices string) bool {
	for feature := range strings.SplitSeq(choices, "|") {
		if features.Has(feature) || feature == t.Arch.String() {
			return true
		}
		if atLeast(feature, "sm_", t.SM) || atLeast(feature, "ptx", t.PTX) {
			return true
		}
	}
	return false
}

// atLeast reports whether a feature is a prefix and a version, and have has reached that.
func atLeast(feature, prefix string, have int) bool {
	digits, ok := strings.CutPrefix(feature, prefix)
	if !ok {
		return false
	}
	want, err := strconv.Atoi(digits)
	return err == nil && have >= want
}

// Features is a sorted set of names, each after + or -.
type Features []string

// Has reports whether a feature is on.
func (f Features) Has(name string) bool {
	_, found := slices.BinarySearch(f, "+"+name)
	return found
}

// With returns f after changes, each a name after + or -.
func (f Features) With(changes ...string) Features {
	result := slices.Clone(f)
	for _, change := range changes {
		if change[1:] == llvm14AddWithoutResult {
			change = change[:1] + addWithoutResult
		}
		// A wavefront has one size.
		isSize := strings.HasPrefix(change, "+wavefrontsize")
		result = slices.DeleteFunc(result, func(old string) bool {
			return old[1:] == change[1:] || isSize && strings.HasPrefix(old, "+wavefrontsize")
		})
		result = append(result, change)
	}
	return result.sorted()
}

// sorted makes a set of a list, in place.
func (f Features) sorted() Features {
	slices.Sort(f)
	return slices.Compact(f)
}

func (f Features) String() string { return strings.Join(f, ",") }
