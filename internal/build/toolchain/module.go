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

// A module goes through as many of these as its product needs:
//
//	llvm-link | opt | llc        filters, which are joined by pipes
//	ptxas, or ld.lld             the finisher, which needs files

// Module is LLVM's text or the PTX of gocc's own back end, and what the choice of tools must know of it.
type Module struct {
	Text []byte
	// Await may take the place of Text for the host's code. The tools are then started before it is called.
	Await     func() ([]byte, error)
	Kernels   []string // the symbols that a closed module must still show
	Undefined []string // those that it only declares
}

// Run turns a module into the product.
func (r *Runner) Run(ctx context.Context, b *Build, module Module) ([]byte, error) {
	if !b.NeedsTools() {
		return module.Text, nil
	}
	if b.OwnBackend {
		return r.finish(ctx, b, module.Text)
	}
	// Every tool is found before any is started.
	filters, err := r.filters(ctx, b, module)
	if err != nil {
		return nil, err
	}
	finisher, err := r.finisher(ctx, b)
	if err != nil {
		return nil, err
	}
	if module.Await != nil && r.Keep == nil && !r.DryRun {
		r.announce(filters...)
		return r.pipeline(ctx, &awaited{get: module.Await}, filters)
	}
	if module.Await != nil {
		module.Text, err = module.Await()
		if err != nil {
			return nil, err
		}
	}
	if err := r.keep(".unoptimized.ll", module.Text); err != nil {
		return nil, err
	}
	code, err := r.filter(ctx, module.Text, filters)
	if err != nil {
		return nil, err
	}
	isPTX := b.Target.Arch == target.NVPTX && b.Product >= Assembly
	if isPTX && !b.Target.Lacks(target.UntypedRegisters) {
		code = repairStores(code)
	}
	if finisher == nil {
		return code, nil
	}
	if err := r.keep(filters[len(filters)-1].suffix, code); err != nil {
		return nil, err
	}
	r.Assembled = code
	return r.inScratch(ctx, *finisher, file{name: finisher.input, data: code})
}

// finish makes the product of PTX.
func (r *Runner) finish(ctx context.Context, b *Build, ptx []byte) ([]byte, error) {
	if b.Product == Assembly {
		return ptx, nil
	}
	if err := r.keep(".s", ptx); err != nil {
		return nil, err
	}
	r.Assembled = ptx
	return r.Assemble(ctx, b, ptx)
}

// awaited gets its text when it is first read.
type awaited struct {
	get  func() ([]byte, error)
	text *bytes.Reader
}

func (a *awaited) Read(into []byte) (int, error) {
	if a.text == nil {
		text, err := a.get()
		if err != nil {
			return 0, err
		}
		a.text = bytes.NewReader(text)
	}
	return a.text.Read(into)
}

// Assemble returns the cubin that ptxas makes of some PTX.
func (r *Runner) Assemble(ctx context.Context, b *Build, ptx []byte) ([]byte, error) {
	ptxas, err := r.finisher(ctx, b)
	if err != nil {
		return nil, err
	}
	return r.inScratch(ctx, *ptxas, file{name: ptxas.input, data: ptx})
}

// filters returns the commands from the module's text as far as LLVM's back end goes.
func (r *Runner) filters(ctx context.Context, b *Build, module Module) ([]command, error) {
	var filters []command
	libraries, err := r.libraries(b, module.Undefined)
	if err != nil {
		return nil, err
	}
	if libraries != nil {
		filters = append(filters, libraryLinker(libraries))
	}
	// The host's back end needs nothing done first, and opt takes long to load.
	goesStraightToBackEnd := b.Target.IsHost() && b.Product >= Assembly && !b.needsPasses() && !b.Closed
	if !goesStraightToBackEnd {
		optimizer, err := r.optimizer(b, module.Kernels)
		if err != nil {
			return nil, err
		}
		filters = append(filters, optimizer)
	}
	if b.Product >= Assembly {
		filters = append(filters, backEnd(b))
	}
	for i := range filters {
		filters[i].path, err = r.LLVMTool(ctx, filters[i].path, b.Target.LLVM)
		if err != nil {
			return nil, err
		}
	}
	return filters, nil
}

// libraries returns the vendor's bitcode files, if the module calls anything in them.
func (r *Runner) libraries(b *Build, undefined []string) (paths []string, err error) {
	if b.Product < Assembly && !b.TakesLibraries || b.NoLibraries || b.Target.IsHost() {
		return nil, nil
	}
	isAMD := b.Target.Arch == target.AMDGCN
	prefixes := []string{"__nv_"}
	if isAMD {
		prefixes = []string{"__ocml_", "__ockl_", "__oclc_"}
	}
	symbol := firstWithPrefix(undefined, prefixes)
	if symbol == "" {
		return nil, nil
	}
	if isAMD {
		paths, err = r.rocmFiles(b)
	} else {
		var libdevice string
		libdevice, err = r.Libdevice()
		paths = []string{libdevice}
	}
	if err != nil {
		return nil, fmt.Errorf("the code uses %s: %w", symbol, err)
	}
	return paths, nil
}

// firstWithPrefix returns the first name that has one of the prefixes, or "".
func firstWithPrefix(names, prefixes []string) string {
	for _, name := range names {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			return name
		}
	}
	return ""
}

func libraryLinker(libraries []string) command {
	args := append([]string{"--only-needed", "--internalize", "--suppress-warnings", "-o", "-", "-"}, libraries...)
	return command{doing: "linking the device library", path: "llvm-link", args: args, suffix: ".linked.bc"}
}

// inlineAsNVCC raises the size up to which a function that is declared inline is inlined, from 325. Kernels count on
// nvcc for that: a tile that is passed by reference would otherwise leave its registers, and ptxas can take minutes
// over a wgmma on it.
const inlineAsNVCC = "-inlinehint-threshold=2000"

func (r *Runner) optimizer(b *Build, kernels []string) (command, error) {
	c := command{doing: "optimizing", path: "opt", suffix: ".optimized.bc"}
	var passes []string
	if b.Closed {
		passes = append(passes, "internalize", "globaldce")
		public, err := r.publicSymbols(kernels)
		if err != nil {
			return c, err
		}
		c.add(public...)
	}
	if !b.NoPasses && (b.Optimizes() || b.Product >= Assembly) {
		passes = append(passes, "default<O"+cmp.Or(b.Level, "0")+">")
	}
	if b.ChecksAddresses && !b.NoPasses {
		passes = append(passes, addressSanitizer(b.Target.LLVM))
		c.add("-asan-use-after-scope")
	}
	c.addIf(passes != nil, "-passes="+strings.Join(passes, ","))
	c.addIf(b.IsLinked, "-amdgpu-internalize-symbols")
	c.addIf(b.Product == IR, "-S")
	c.addIf(b.Product >= Assembly, b.machineArgs()...)
	if b.Target.Arch == target.NVPTX && !b.Target.Lacks(target.ReflectOptions) {
		// libdevice asks for these, and takes no answer to mean that it may approximate.
		c.addIf(!b.ApproximateSqrt, "-nvvm-reflect-add=__CUDA_PREC_SQRT=1")
		c.addIf(!b.ApproximateDivision, "-nvvm-reflect-add=__CUDA_PREC_DIV=1")
	}
	c.addIf(b.Target.Arch == target.NVPTX && b.Optimizes(), inlineAsNVCC)
	c.add(b.lastArgs()...)
	return c, nil
}

func addressSanitizer(release target.LLVM) (passes string) {
	if release == target.LLVM14 {
		return "require<asan-globals-md>,asan-module"
	}
	return "asan"
}

// publicSymbols returns the arguments of opt that keep some symbols from being made internal.
func (r *Runner) publicSymbols(symbols []string) ([]string, error) {
	const longestArgument = 4 << 10
	list := strings.Join(symbols, ",")
	switch {
	case list == "":
		return nil, nil
	case len(list) <= longestArgument:
		return []string{"-internalize-public-api-list=" + list}, nil
	}
	path, err := r.temporary("kernels.txt", []byte(strings.Join(symbols, "\n")+"\n"))
	return []string{"-internalize-public-api-file=" + path}, err
}

func backEnd(b *Build) command {
	machine := cmp.Or(b.Target.Chip, b.Target.Arch.String())
	c := command{doing: "generating code for " + machine, path: "llc", suffix: ".s"}
	c.add(b.machineArgs()...)
	c.add(b.machineLevel())
	if b.Target.Arch == target.NVPTX {
		c.addIf(b.ApproximateDivision && b.CoarseDivision, "-nvptx-prec-divf32=0")
		c.addIf(b.ApproximateDivision && !b.CoarseDivision, "-nvptx-prec-divf32=1")
		c.addIf(b.ApproximateSqrt, "-nvptx-prec-sqrtf32=0")
		// Only the newest releases of ptxas take a folder of its own in .file.
		c.addIf(b.LineTables, "-dwarf-directory=0")
		// The comments would name the source's folder, and ptxas refuses what is not ASCII even there.
		c.addIf(b.LineTables, "-asm-verbose=0")
		c.add(b.lastArgs()...)
		return c
	}
	c.add("-relocation-model=pic")
	if b.Target.IsHost() {
		c.addIf(b.FunctionSections, "-function-sections")
		c.addIf(b.DataSections, "-data-sections")
		c.addIf(b.CodeModel != "", "-code-model="+b.CodeModel)
	} else if b.Target.LLVM == target.LLVM14 {
		// Later releases read it from the module.
		c.add("-amdhsa-code-object-version=" + strconv.Itoa(b.codeObjectVersion()))
	}
	if b.Product >= Object {
		c.add("-filetype=obj")
		c.suffix = ".o"
	}
	c.add(b.lastArgs()...)
	return c
}

// finisher returns the assembler or linker, or nil if the product needs none.
func (r *Runner) finisher(ctx context.Context, b *Build) (c *command, err error) {
	switch {
	case b.Target.Arch == target.NVPTX && b.Product >= Object:
		c = &command{doing: "assembling for " + b.Target.Chip, input: "input.ptx"}
		c.add("-m64")
		c.add(b.ptxasLevel()...)
		c.add("--gpu-name", b.MachineChip(), "--output-file", outputFile, c.input)
		c.addIf(b.DebugInfo, "-g", "--dont-merge-basicblocks", "--return-at-end")
		c.addIf(b.LineTables && !b.DebugInfo, "-lineinfo")
		c.addIf(b.MaxRegisters != 0, "-maxrregcount="+strconv.Itoa(b.MaxRegisters))
		c.addIf(b.Product == Object, "-c")
		c.add(b.PtxasArgs...)
		c.path, err = r.CUDATool("ptxas")
	case b.Product == Loadable:
		c = &command{doing: "linking the code object", input: "input.o"}
		c.add("-m", "elf64_amdgpu", "--no-undefined", "-shared", "-o", outputFile, c.input)
		c.path, err = r.LLVMTool(ctx, lld, b.Target.LLVM)
	}
	return c, err
}
