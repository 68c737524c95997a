package toolchain

import (
	"cmp"
	"slices"
	"strings"

	"gocc/internal/core/target"
)

// Product is what becomes of a module.
type Product uint8

// The products, in the order in which they arise.
const (
	IR Product = iota
	Bitcode
	Assembly // PTX, AMDGCN or x86-64
	Object   // one that must still be linked
	Loadable // a cubin or a code object
)

// Extension returns the usual one of a product's file.
func (p Product) Extension() string {
	switch p {
	case IR:
		return ".ll"
	case Bitcode:
		return ".bc"
	case Assembly:
		return ".s"
	}
	return ".o"
}

// Build says how a module becomes its product.
type Build struct {
	Target  *target.Target
	Product Product
	Machine string // the chip that ptxas assembles for, if it is not the target
	// Level is what follows -O: 0 to 3, s or z. Empty is 0.
	Level    string
	NoPasses bool // run no optimizer, whatever the level
	// OwnBackend says that the module is PTX already, so that no tool of LLVM runs.
	OwnBackend bool
	// Closed says that no other code will be linked to the module.
	Closed bool
	// IsLinked says that the module is AMD's code for a whole program, whose kernels only the optimizer can tell.
	IsLinked bool
	// TakesLibraries says that bitcode gets the vendor's libraries now, while the options that choose them are known.
	TakesLibraries bool

	NoLibraries bool
	LineTables  bool
	DebugInfo   bool // there is more than those
	// The host's functions, and its variables, may each get a section, which the linker can then drop.
	FunctionSections, DataSections bool
	ChecksAddresses                bool   // the host's code gets the checks of AddressSanitizer
	CodeModel                      string // of the host; empty is small

	FastMath, FlushDenormals             bool
	ApproximateDivision, ApproximateSqrt bool
	CoarseDivision                       bool   // an approximate one need not cope with huge divisors
	Remarks                              string // matches the passes that report what they did
	CodeObjectVersion, MaxRegisters      int
	LLVMArgs, PtxasArgs                  []string
}

// Optimizes reports whether the level is above 0.
func (b *Build) Optimizes() bool { return b.Level != "" && b.Level != "0" }

// NeedsTools reports whether the product is more than what the front end writes.
func (b *Build) NeedsTools() bool { return b.Product != IR || b.needsPasses() }

func (b *Build) needsPasses() bool { return (b.Optimizes() || b.ChecksAddresses) && !b.NoPasses }

// MachineChip returns the chip whose machine code is made.
func (b *Build) MachineChip() string { return cmp.Or(b.Machine, b.Target.Chip) }

// ptxasLevel leaves ptxas at its best, as nvcc does, unless nothing is to be optimized or its own options say.
func (b *Build) ptxasLevel() []string {
	namesLevel := func(arg string) bool { return strings.HasPrefix(arg, "-O") || strings.HasPrefix(arg, "--opt-level") }
	switch {
	case slices.ContainsFunc(b.PtxasArgs, namesLevel):
		return nil
	case b.Optimizes() && !b.DebugInfo:
		return []string{"-O3"}
	}
	return []string{"-O0"}
}

// machineLevel returns the level of llc, which has none for size.
func (b *Build) machineLevel() string {
	if b.Level == "s" || b.Level == "z" {
		return "-O2"
	}
	return "-O" + cmp.Or(b.Level, "0")
}

func (b *Build) codeObjectVersion() int {
	return cmp.Or(b.CodeObjectVersion, b.Target.LLVM.CodeObjectVersion())
}

// machineArgs holds the features that belong to the whole module; the others stand on its functions.
func (b *Build) machineArgs() (args []string) {
	if b.Target.Chip != "" {
		args = append(args, "-mcpu="+b.Target.Chip)
	}
	features := slices.DeleteFunc(slices.Clone(b.Target.Features), func(f string) bool { return !isOfModule(f) })
	if len(features) > 0 {
		args = append(args, "-mattr="+features.String())
	}
	return args
}

func isOfModule(feature string) bool {
	switch feature[1:] {
	case "xnack", "sramecc", "cumode", "tgsplit", "wavefrontsize32", "wavefrontsize64":
		return true
	}
	return strings.HasPrefix(feature, "+ptx")
}

// lastArgs end the command lines of opt and llc.
func (b *Build) lastArgs() (args []string) {
	if b.Remarks != "" {
		args = append(args, "-pass-remarks="+b.Remarks)
	}
	return slices.Concat(args, b.LLVMArgs, []string{"-o", "-"})
}
