package toolchain

import (
	"context"
	"errors"
	"strings"

	"gocc/internal/core/target"
)

// An object holds AMD's relocatable code as clang-offload-bundler puts it there: bitcode, in a section for each chip.

// HostSections returns the names of those by which the bundler knows that an object is its own host's side.
// Each holds one zero. The bundler asks for the triple as its own Clang spells it.
func HostSections() []string {
	return []string{bundleMagic + "host-x86_64-unknown-linux-gnu-", bundleMagic + "host-x86_64-pc-linux-gnu-"}
}

// BitcodeSection returns the name of the section for a chip.
func BitcodeSection(chip string) string {
	return bundleMagic + "hip-amdgcn-amd-amdhsa--" + canonicalChip(chip)
}

// HIPUnit is an object with such code.
type HIPUnit struct {
	Images    []Image
	Undefined []string // the symbols that its host's side needs
}

// HIPUnits returns those in an object or an archive.
func HIPUnits(file []byte) (units []HIPUnit, err error) {
	for _, object := range objectsIn(file) {
		var unit HIPUnit
		for _, section := range object.Sections {
			start := strings.Index(section.Name, "-gfx") // releases spell the triple in several ways
			if start < 0 || !strings.HasPrefix(section.Name, bundleMagic+"hip") {
				continue
			}
			code, err := section.Data()
			if err != nil {
				return nil, err
			}
			unit.Images = append(unit.Images, Image{Chip: section.Name[start+1:], Code: code})
		}
		if unit.Images != nil {
			unit.Undefined = readSymbols(object, map[string]bool{})
			units = append(units, unit)
		}
	}
	return units, nil
}

// ChipOfBitcode returns the one that a module was compiled for.
func (r *Runner) ChipOfBitcode(ctx context.Context, release target.LLVM, module []byte) (string, error) {
	path, err := r.LLVMTool(ctx, "llvm-dis", release)
	if err != nil {
		return "", err
	}
	text, err := r.filter(ctx, module, []command{{doing: "reading bitcode", path: path, suffix: ".ll"}})
	_, rest, _ := strings.Cut(string(text), `"target-cpu"="`)
	chip, _, _ := strings.Cut(rest, `"`)
	if err == nil && target.ArchOfChip(chip) != target.AMDGCN {
		err = errors.New("the bitcode has no function for an AMD GPU")
	}
	return chip, err
}

// LinkBitcode returns the code object that is made of some modules, which have the device libraries in them already.
func (r *Runner) LinkBitcode(ctx context.Context, b *Build, modules []LinkInput) ([]byte, error) {
	c := command{doing: "linking the device code for " + b.Target.Chip, suffix: ".linked.bc"}
	var err error
	if c.path, err = r.LLVMTool(ctx, "llvm-link", b.Target.LLVM); err != nil {
		return nil, err
	}
	if err := r.addInputs(&c, modules); err != nil {
		return nil, err
	}
	c.add("-o", "-")
	linked, err := r.filter(ctx, nil, []command{c})
	if err != nil {
		return nil, err
	}
	whole := *b
	whole.Product = Loadable
	whole.IsLinked = true
	return r.Run(ctx, &whole, Module{Text: linked})
}
