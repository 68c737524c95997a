package target

import (
	"fmt"
	"slices"
	"strconv"
)

// LLVM is the release whose dialect of IR is written.
type LLVM int

// The dialects. Only LLVM 14's has typed pointers.
const (
	LLVM14 LLVM = 14
	LLVM18 LLVM = 18
	LLVM19 LLVM = 19
	LLVM20 LLVM = 20
	LLVM21 LLVM = 21
	LLVM22 LLVM = 22
)

// CurrentLLVMs are the releases that gocc takes up without being asked, the best first.
var CurrentLLVMs = [...]LLVM{LLVM22, LLVM21, LLVM20, LLVM19, LLVM18}

// IsSupported reports whether gocc writes the dialect of a release.
func (release LLVM) IsSupported() bool {
	return release == LLVM14 || slices.Contains(CurrentLLVMs[:], release)
}

// ParseLLVM reads the number of a release.
func ParseLLVM(text string) (LLVM, error) {
	number, err := strconv.Atoi(text)
	if err != nil || !LLVM(number).IsSupported() {
		return 0, fmt.Errorf("LLVM %s is not supported; gocc writes the IR of LLVM 18 to 22, and of LLVM 14", text)
	}
	return LLVM(number), nil
}

// CodeObjectVersion returns the last format of AMD's code objects that a release writes. It is also the default.
func (release LLVM) CodeObjectVersion() int {
	switch release {
	case LLVM14:
		return 4
	case LLVM18:
		return 5
	}
	return 6
}

// Addition is something that LLVM has gained since release 18. Its value is the first release that has it.
type Addition LLVM

// The additions to the IR.
const (
	OverloadedRuntimeIntrinsics Addition = 19 // va_start and eh.typeid.for name their pointer's type
	UnsignedOffsets             Addition = 19 // getelementptr nuw
	MathFlagsOnCasts            Addition = 20
	UnsizedLifetimes            Addition = 22
)

// The additions to NVPTX.
const (
	ActiveMaskIntrinsic    Addition = 19
	GridConstants          Addition = 19
	ClusterDimensions      Addition = 20
	OrderedAccesses        Addition = 20 // loads, stores and fences keep their order and scope
	NarrowAtomics          Addition = 20
	ClusterAddressSpace    Addition = 21
	LaunchAttributes       Addition = 21 // before them, annotations say what a kernel is launched with
	NumberedBarriers       Addition = 21
	ReflectOptions         Addition = 21 // opt can be told how to answer libdevice's questions
	TensorAddressSpace     Addition = 21
	UntypedRegisters       Addition = 21
	WrappingAtomics        Addition = 21
	GridConstantAttributes Addition = 22
	NumberedReductions     Addition = 22 // barriers that reduce
	OrderedSwaps           Addition = 22 // cmpxchg keeps its order and scope
	WideAtomics            Addition = 22 // of 16 bytes
)

// The additions to AMDGPU.
const (
	WideLaneMoves    Addition = 20
	AtomicMetadata   Addition = 20 // before it, only a whole function can allow unsafe atomics
	FencedSpaces     Addition = 21
	ClusterScope     Addition = 22
	ChipFeatureNames Addition = 22 // all those of amdTable
)

// Lacks reports whether the target's release of LLVM is older than an addition.
func (t *Target) Lacks(a Addition) bool { return t.LLVM < LLVM(a) }

// DataLayout returns LLVM's description of the target's memory.
func (t *Target) DataLayout() string {
	// Each part stands with the first release that has it.
	since := func(release LLVM, part string) string {
		if t.LLVM < release {
			return ""
		}
		return part
	}
	switch t.Arch {
	case X86:
		return "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-" + since(LLVM18, "i128:128-") +
			"f80:128-n8:16:32:64-S128"
	case NVPTX:
		return "e-" + since(LLVM21, "p6:32:32-") + "i64:64-i128:128-" + since(LLVM22, "i256:256-") +
			"v16:16-v32:32-n16:32:64"
	}
	buffers := "p7:160:256:256:32-p8:128:128" + since(LLVM21, ":128:48") + "-p9:192:256:256:32-"
	return "e-" + since(LLVM22, "m:e-") + "p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-" +
		since(LLVM18, buffers) + "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-" +
		"v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7" + since(LLVM18, ":8:9")
}
