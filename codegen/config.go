package codegen

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// Config is what code generation works with.
type Config struct {
	Target *target.Target
	Diags  *diag.List

	// Optimize says that an optimizer will read the IR, which then allows inlining and says what is known of memory.
	Optimize   bool
	Aliasing   Aliasing
	WrapSigned bool // signed arithmetic wraps

	// Contract lets a multiplication and an addition be fused, where no pragma says otherwise.
	Contract bool
	// ContractInStatement fuses only those of one expression.
	ContractInStatement bool
	// FastMath lets floating-point operations be reordered and approximated, and assumes that they are finite.
	FastMath        bool
	MathShortcuts   tree.FloatMode // the parts of that which hold without it
	FlushDenormals  bool           // those of float only
	UnsafeFPAtomics bool

	LineTables   bool
	DebugInfo    bool   // types, scopes and variables are described too
	Directory    string // that either names as the current one
	DebugPaths   source.PrefixMap
	DWARFVersion int // 0 is the default

	// InSourceOrder keeps the blocks of a function as their statements stand. The CPU runtime relies on that to follow
	// divergence.
	InSourceOrder bool
	// PackVariadics passes the arguments for "..." in a buffer, as a GPU's back end would. The CPU's has another way.
	PackVariadics bool
	// WritesPTX says that this build goes on to PTX, which cannot express all that the IR can.
	WritesPTX bool
	// Relocatable says that other units may be linked to this one.
	Relocatable       bool
	CodeObjectVersion int // of AMDGPU, from 4 to 6; 0 is the dialect's default
	MaxRegisters      int // for each thread of a kernel on NVPTX; 0 is no limit

	// The rest concerns the host.
	Offload lang.Offload
	IsCXX   bool
	NoRTTI  bool // virtual tables do not point to the description of their class
	// Exceptions says that a call may throw, and must then run the cleanups of its scopes.
	Exceptions bool
	// Image is the device's code. Without it, nothing is registered with the GPU's runtime.
	Image *Image
	// CallsStubsAsNVCC says that the kernel of another unit is launched by the name that nvcc gives it, not Clang.
	CallsStubsAsNVCC bool
	// DeviceSymbols are those of the unit's entries in the image, if they are known. One that it lacks has "".
	DeviceSymbols map[tree.Decl]string
	// SharedLibrary says that the code may go into one, where another module can replace its symbols.
	SharedLibrary     bool
	HiddenByDefault   bool
	HiddenInlines     bool // inline functions are hidden unless they say otherwise
	StackProtector    StackProtector
	ProbesStack       bool // a large frame touches each of its pages
	KeepsFramePointer bool
	NoTailCalls       bool
	NullIsValid       bool // a pointer that has been read through may still be null
	FlowProtection    FlowProtection
	ChecksAddresses   bool // AddressSanitizer will instrument the code
	NoBuiltins        bool // a function with the name of one of the C library need not behave like it
}

// Aliasing says whether the optimizer may assume that objects of different types do not overlap.
type Aliasing uint8

// The choices. The default is strict on the host alone.
const (
	DefaultAliasing Aliasing = iota
	StrictAliasing
	NoStrictAliasing
)

// StackProtector says which of the host's functions check their frames before they return.
type StackProtector uint8

// The levels of -fstack-protector.
const (
	ProtectNone StackProtector = iota
	ProtectBuffers
	ProtectStrong
	ProtectAll
)

// FlowProtection is a set of the parts of Intel's CET that the host's code is fit for. It is the value of __CET__.
type FlowProtection uint8

// The parts.
const (
	MarkBranchTargets FlowProtection = 1 << iota
	ShadowStack
)

// Image is the device's code, as the host embeds it.
type Image struct {
	Code []byte
	// Companion, if set, is a symbol of another object, without which the code cannot be registered.
	Companion string
	// IsEmpty says that the code defines nothing.
	IsEmpty bool
	// Unit, if set, is the ID of code that the vendor's way of linking has yet to make loadable.
	Unit string
	// Sections take the place of Code for such a unit of HIP.
	Sections []Section
}

// Section is a part of an object that the host's linker leaves out.
type Section struct {
	Name string
	Data []byte
}
