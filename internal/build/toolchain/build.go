package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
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
	// Closed says that no other code will be linked to the module.
	Closed      bool
	NoLibraries bool
	LineTables  bool
	// The host's functions, and its variables, may each get a section, which the linker can then drop.
	FunctionSections, DataSections bool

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
func (b *Build) NeedsTools() bool { return b.Product != IR || b.Optimizes() && !b.NoPasses }

// MachineChip returns the chip whose machine code is made.
func (b *Build) MachineChip() string { return cmp.Or(b.Machine, b.Target.Chip) }

// ptxasLevel leaves ptxas at its best, as nvcc does, unless nothing is to be optimized or its own options say.
func (b *Build) ptxasLevel() []string {
	namesLevel := func(arg string) bool { return strings.HasPrefix(arg, "-O") || strings.HasPrefix(arg, "--opt-level") }
	switch {
	case slices.ContainsFunc(b.PtxasArgs, namesLevel):
		return nil
	case b.Optimizes():
		return []string{"-O3"}
	}
	return []string{"-O0"}
}

func (b *Build) machineLevel() string {
	if b.Level == "s" || b.Level == "z" {
		return "-O2"
	}
	return "-O" + cmp.Or(b.Level, "0")
}

// NewestCodeObjectVersion returns the last format of AMD's code objects that a release writes. It is also the default.
func NewestCodeObjectVersion(release target.LLVM) int {
	if release == target.LLVM14 {
		return 4
	}
	return 6
}

func (b *Build) codeObjectVersion() int {
	return cmp.Or(b.CodeObjectVersion, NewestCodeObjectVersion(b.Target.LLVM))
}

// machineArgs holds the features that belong to the whole module; the others stand on its functions.
func (b *Build) machineArgs() (args []string) {
	if b.Target.Chip != "" {
		args = append(args, "-mcpu="+b.Target.Chip)
	}
	features := slices.DeleteFunc(slices.Clone(b.Target.Features), func(f string) bool {
		return !strings.HasPrefix(f, "+ptx") && !slices.Contains([]string{"xnack", "sramecc", "cumode", "tgsplit", "wavefrontsize32", "wavefrontsize64"}, f[1:])
	})
	if len(features) > 0 {
		args = append(args, "-mattr="+features.String())
	}
	return args
}

// lastArgs end the command lines of opt and llc.
func (b *Build) lastArgs() (args []string) {
	if b.Remarks != "" {
		args = append(args, "-pass-remarks="+b.Remarks)
	}
	return slices.Concat(args, b.LLVMArgs, []string{"-o", "-"})
}

// Run turns a module's text into the product. Kernels are the symbols that a closed module must still show.
func (r *Runner) Run(ctx context.Context, b *Build, module []byte, kernels []string) ([]byte, error) {
	if !b.NeedsTools() {
		return module, nil
	}
	filters, err := r.filters(ctx, b, module, kernels)
	if err != nil {
		return nil, err
	}
	last, input, err := r.lastStep(ctx, b)
	if err != nil {
		return nil, err
	}
	if err := r.keep(".unoptimized.ll", module); err != nil {
		return nil, err
	}
	code, err := r.filter(ctx, module, filters)
	if b.Target.Arch == target.NVPTX && b.Target.LLVM != target.LLVM14 && b.Product >= Assembly && err == nil {
		code = repairStores(code)
	}
	if err != nil || last.path == "" {
		return code, err
	}
	if err := r.keep(filters[len(filters)-1].suffix, code); err != nil {
		return nil, err
	}
	r.Assembled = code
	return r.inScratch(ctx, last, finalFile, file{input, code})
}

// filters returns the steps from the module's text as far as LLVM's back end goes.
func (r *Runner) filters(ctx context.Context, b *Build, module []byte, kernels []string) (steps []step, err error) {
	libraries, err := r.libraries(b, module)
	if err != nil {
		return nil, err
	}
	if libraries != nil {
		args := append([]string{"--only-needed", "--internalize", "--suppress-warnings", "-o", "-", "-"}, libraries...)
		steps = append(steps, step{"linking the device library", "llvm-link", args, ".linked.bc"})
	}
	optimizer, err := r.optimizer(b, kernels)
	if err != nil {
		return nil, err
	}
	// The host's back end needs nothing done first, and opt takes long to load.
	if !b.Target.IsHost() || b.Optimizes() || b.Product < Assembly || b.Closed {
		steps = append(steps, optimizer)
	}
	if b.Product >= Assembly {
		steps = append(steps, backEnd(b))
	}
	for i := 0; i < len(steps) && err == nil; i++ {
		steps[i].path, err = r.LLVMTool(ctx, steps[i].path, b.Target.LLVM)
	}
	return steps, err
}

// libraries returns the vendor's bitcode files, if the module calls anything in them.
func (r *Runner) libraries(b *Build, module []byte) (paths []string, err error) {
	if b.Product < Assembly || b.NoLibraries || b.Target.IsHost() {
		return nil, nil
	}
	prefixes := []string{"__nv_"}
	if b.Target.Arch == target.AMDGCN {
		prefixes = []string{"__ocml_", "__ockl_", "__oclc_"}
	}
	symbol := undefinedSymbol(module, prefixes)
	switch {
	case symbol == "":
	case b.Target.Arch == target.AMDGCN:
		paths, err = r.rocmFiles(b)
	default:
		paths = make([]string, 1)
		paths[0], err = r.Libdevice()
	}
	if err != nil {
		return nil, fmt.Errorf("the code uses %s: %w", symbol, err)
	}
	return paths, nil
}

// undefinedSymbol returns the first symbol with one of the prefixes that a module declares and does not define.
func undefinedSymbol(module []byte, prefixes []string) string {
	for line := range bytes.Lines(module) {
		if !bytes.HasPrefix(line, []byte("declare ")) && (line[0] != '@' || !bytes.Contains(line, []byte(" = external "))) {
			continue
		}
		_, rest, _ := strings.Cut(string(line), "@")
		name := rest[:max(strings.IndexAny(rest, "( "), 0)]
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			return name
		}
	}
	return ""
}

func (r *Runner) optimizer(b *Build, kernels []string) (step, error) {
	var args, passes []string
	if b.Closed {
		const longestArgument = 4 << 10
		passes = append(passes, "internalize", "globaldce")
		if list := strings.Join(kernels, ","); len(list) > longestArgument {
			path, err := r.temporary("kernels.txt", []byte(strings.Join(kernels, "\n")+"\n"))
			if err != nil {
				return step{}, err
			}
			args = append(args, "-internalize-public-api-file="+path)
		} else if list != "" {
			args = append(args, "-internalize-public-api-list="+list)
		}
	}
	if !b.NoPasses && (b.Optimizes() || b.Product >= Assembly) {
		passes = append(passes, "default<O"+cmp.Or(b.Level, "0")+">")
	}
	if passes != nil {
		args = append(args, "-passes="+strings.Join(passes, ","))
	}
	switch {
	case b.Product == IR:
		args = append(args, "-S")
	case b.Product >= Assembly:
		args = append(args, b.machineArgs()...)
	}
	if b.Target.Arch == target.NVPTX && b.Target.LLVM != target.LLVM14 {
		// libdevice asks for these, and takes no answer to mean that it may approximate.
		if !b.ApproximateSqrt {
			args = append(args, "-nvvm-reflect-add=__CUDA_PREC_SQRT=1")
		}
		if !b.ApproximateDivision {
			args = append(args, "-nvvm-reflect-add=__CUDA_PREC_DIV=1")
		}
	}
	return step{"optimizing", "opt", slices.Concat(args, b.lastArgs()), ".optimized.bc"}, nil
}

func backEnd(b *Build) step {
	s := step{"generating code for " + cmp.Or(b.Target.Chip, b.Target.Arch.String()), "llc", append(b.machineArgs(), b.machineLevel()), ".s"}
	add := func(holds bool, arg string) {
		if holds {
			s.args = append(s.args, arg)
		}
	}
	if b.Target.Arch == target.NVPTX {
		add(b.ApproximateDivision && b.CoarseDivision, "-nvptx-prec-divf32=0")
		add(b.ApproximateDivision && !b.CoarseDivision, "-nvptx-prec-divf32=1")
		add(b.ApproximateSqrt, "-nvptx-prec-sqrtf32=0")
		// Only the newest releases of ptxas take a folder of its own in .file.
		add(b.LineTables, "-dwarf-directory=0")
	} else {
		add(true, "-relocation-model=pic")
		add(b.FunctionSections && b.Target.IsHost(), "-function-sections")
		add(b.DataSections && b.Target.IsHost(), "-data-sections")
		add(b.Target.LLVM == target.LLVM14 && !b.Target.IsHost(), "-amdhsa-code-object-version="+strconv.Itoa(b.codeObjectVersion()))
		if b.Product >= Object {
			s.args, s.suffix = append(s.args, "-filetype=obj"), ".o"
		}
	}
	s.args = slices.Concat(s.args, b.lastArgs())
	return s
}

const finalFile = "output"

// lastStep returns the assembler or linker, if the product needs one, and the name of its input.
func (r *Runner) lastStep(ctx context.Context, b *Build) (s step, input string, err error) {
	switch {
	case b.Target.Arch == target.NVPTX && b.Product >= Object:
		s.doing, input = "assembling for "+b.Target.Chip, "input.ptx"
		s.args = append([]string{"-m64"}, b.ptxasLevel()...)
		s.args = append(s.args, "--gpu-name", b.MachineChip(), "--output-file", finalFile, input)
		if b.LineTables {
			s.args = append(s.args, "-lineinfo")
		}
		if b.MaxRegisters != 0 {
			s.args = append(s.args, "-maxrregcount="+strconv.Itoa(b.MaxRegisters))
		}
		if b.Product == Object {
			s.args = append(s.args, "-c")
		}
		s.args = append(s.args, b.PtxasArgs...)
		s.path, err = r.CUDATool("ptxas")
	case b.Product == Loadable:
		s.doing, input = "linking the code object", "input.o"
		s.args = []string{"-m", "elf64_amdgpu", "--no-undefined", "-shared", "-o", finalFile, input}
		s.path, err = r.LLVMTool(ctx, "ld.lld", b.Target.LLVM)
	}
	return s, input, err
}
