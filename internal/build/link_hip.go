package build

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// This file links AMD's relocatable code, which is bitcode. So it is optimized once more, across its units.

// sectionsOf returns those in which a host's object holds the code of its GPUs.
func sectionsOf(out *Output) (sections []codegen.Section) {
	for _, name := range toolchain.HostSections() {
		sections = append(sections, codegen.Section{Name: name, Data: []byte{0}})
	}
	for _, image := range imagesOf(out) {
		sections = append(sections, codegen.Section{Name: toolchain.BitcodeSection(image.Chip), Data: image.Code})
	}
	return sections
}

// hipUnit is one that has yet to be linked.
type hipUnit struct {
	file   string
	images []toolchain.Image
}

// unlinkedHIPUnits returns them, and the tags by which their host's sides ask for the linked code.
func unlinkedHIPUnits(inputs []deviceInput) (units []hipUnit, tags []string, err error) {
	for _, in := range inputs {
		if isArchiveName(in.Word) && in.tags(codegen.HIPUnitPrefix) == nil {
			continue
		}
		data, err := in.contents()
		if err != nil {
			return nil, nil, err
		}
		found, err := toolchain.HIPUnits(data)
		if err != nil {
			return nil, nil, fmt.Errorf("the device code of '%s' is damaged (%w); rebuild it", in.Word, err)
		}
		for _, unit := range found {
			isWanted := func(name string) bool { return strings.HasPrefix(name, codegen.HIPLinkedPrefix) }
			// Clang's unit asks for nothing if it has only device functions.
			if i := slices.IndexFunc(unit.Undefined, isWanted); i >= 0 {
				if anyDefines(inputs, unit.Undefined[i]) {
					continue
				}
				tags = append(tags, strings.TrimPrefix(unit.Undefined[i], codegen.HIPLinkedPrefix))
			}
			units = append(units, hipUnit{file: in.Word, images: unit.Images})
		}
	}
	slices.Sort(tags)
	return units, slices.Compact(tags), nil
}

// linkHIP returns the host's object with the linked code, or nil if no unit asks for one.
func (s *Session) linkHIP(ctx context.Context, inputs []deviceInput) ([]byte, error) {
	if s.DryRun {
		return nil, nil // the inputs need not exist
	}
	units, tags, err := unlinkedHIPUnits(inputs)
	if err != nil || tags == nil {
		return nil, err
	}
	var images []toolchain.Image
	for _, chip := range s.chipsForHIPLink(units[0]) {
		code, err := s.linkCodeObject(ctx, chip, units)
		if err != nil {
			return nil, err
		}
		images = append(images, toolchain.Image{Chip: chip, Code: code})
	}
	bundle := toolchain.Bundle(images)
	tools := s.runnerFor(Stem(s.Program) + "-hip-link")
	defer tools.Close()
	object, err := s.hostObject(ctx, tools, func(m *ir.Module) { codegen.GenerateLinked(m, lang.HIP, bundle, tags) })
	s.Reporter.Print(tools.Log.String())
	return object, err
}

// chipsForHIPLink returns AMD's chips among those of the request, or else those that a unit has code for.
func (p *Plan) chipsForHIPLink(first hipUnit) (chips []string) {
	for _, g := range p.GPUs {
		if target.ArchOfChip(g.Chip) == target.AMDGCN && !slices.Contains(chips, g.Chip) {
			chips = append(chips, g.Chip)
		}
	}
	if chips != nil {
		return chips
	}
	for _, image := range first.images {
		chips = append(chips, image.Chip)
	}
	return chips
}

func (s *Session) linkCodeObject(ctx context.Context, chip string, units []hipUnit) ([]byte, error) {
	var modules []toolchain.LinkInput
	for _, unit := range units {
		i := slices.IndexFunc(unit.images, func(image toolchain.Image) bool { return servesChip(image.Chip, chip) })
		if i < 0 {
			const format = "'%s' has no device code for %s; compile it with --offload-arch=%[2]s"
			return nil, fmt.Errorf(format, unit.file, chip)
		}
		modules = append(modules, toolchain.LinkInput{Word: Stem(unit.file) + ".bc", Object: unit.images[i].Code})
	}
	t, err := s.targetFor(lang.Options{Offload: lang.HIP}, chip)
	if err != nil {
		return nil, err
	}
	build := s.Job.Build
	build.Target = t
	build.Level = cmp.Or(build.Level, "3") // what was compiled at -O0 stays as it is
	build.CodeObjectVersion = s.Job.Codegen.CodeObjectVersion

	tools := s.runnerFor(Stem(s.Program) + "-hip-amdgcn-amd-amdhsa-" + chip)
	defer tools.Close()
	code, err := tools.LinkBitcode(ctx, &build, modules)
	s.Reporter.Print(tools.Log.String())
	return code, err
}

// servesChip reports whether code for a chip such as gfx90a can be linked for one such as gfx90a:xnack+.
func servesChip(compiledFor, chip string) bool {
	wanted := strings.Split(chip, ":")
	isUnwanted := func(part string) bool { return !slices.Contains(wanted, part) }
	return !slices.ContainsFunc(strings.Split(compiledFor, ":"), isUnwanted)
}
