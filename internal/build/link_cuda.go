package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// This file links NVIDIA's relocatable code, which nvlink takes out of the host's objects by itself.

func isDeviceRuntime(file linkedFile) bool { return libraryStem(file.name) == "cudadevrt" }

// deviceRuntime returns the path of the library by which kernels launch kernels, or "" if it is not to be linked.
func (p *Plan) deviceRuntime() string {
	for _, file := range p.linkedFiles() {
		if isDeviceRuntime(file) && file.path != "" {
			return file.path
		}
	}
	folder, err := p.tools.CUDALibraries()
	if err != nil || p.Linker.NoDeviceRuntime {
		return ""
	}
	path := filepath.Join(folder, "libcudadevrt.a")
	if _, err := os.Stat(path); err != nil {
		return "" // few programs need it
	}
	return path
}

func (in deviceInput) hasCUDAUnits() bool { return in.tags(codegen.CUDAUnitPrefix) != nil }

func hasUnlinkedCUDAUnits(inputs []deviceInput) bool {
	isUnlinked := func(tag string) bool { return !anyDefines(inputs, codegen.CUDALinkedPrefix+tag) }
	return slices.ContainsFunc(inputs, func(in deviceInput) bool {
		return slices.ContainsFunc(in.tags(codegen.CUDAUnitPrefix), isUnlinked)
	})
}

// linkCUDA returns the host's object with the linked code, or the cubin or fat binary that the request asks for.
func (s *Session) linkCUDA(ctx context.Context, inputs []deviceInput) ([]byte, error) {
	chips, err := s.chipsForNVLink(inputs)
	if err != nil {
		return nil, err
	}
	if s.DeviceFile == Cubin && (len(chips) > 1 || !isRealChip(chips[0])) {
		return nil, errors.New("a linked cubin is for one real architecture, such as sm_80")
	}
	tools := s.runnerFor(Stem(s.Program) + "-dlink")
	defer tools.Close()
	defer func() { s.Reporter.Print(tools.Log.String()) }()

	link := toolchain.NVLink{Inputs: s.nvlinkInputs(inputs), Options: s.nvlinkOptions()}
	var images []toolchain.Image
	var tags []string
	for _, chip := range chips {
		link.Chip = chip
		cubin, linked, err := tools.NVLink(ctx, link)
		if err != nil {
			return nil, err
		}
		if isRealChip(chip) {
			images = append(images, toolchain.Image{Chip: chip, Code: cubin})
		}
		tags = append(tags, linked...)
	}
	slices.Sort(tags)
	tags = slices.Compact(tags)
	if s.DeviceFile == Cubin {
		return images[0].Code, nil
	}
	fatBinary, err := tools.FatBinary(ctx, images, append([]string{"-link"}, s.FatBinaryArgs...)...)
	if err != nil || s.DeviceFile == FatBinary {
		return fatBinary, err
	}
	return s.hostObject(ctx, tools, func(m *ir.Module) { codegen.GenerateLinked(m, lang.CUDA, fatBinary, tags) })
}

// nvlinkInputs returns those with code, and those with earlier links, from which nvlink learns what to leave out.
func (p *Plan) nvlinkInputs(inputs []deviceInput) (files []toolchain.LinkInput) {
	for _, in := range inputs {
		if in.Object != nil || in.hasCUDAUnits() || in.tags(codegen.CUDALinkedPrefix) != nil {
			files = append(files, in.LinkInput)
		}
	}
	if files == nil && inputs != nil {
		files = append(files, inputs[0].LinkInput) // it wants some file
	}
	// It drops this library if no kernel uses it, but only if it has found it by itself.
	if path := p.deviceRuntime(); path != "" {
		files = append(files, toolchain.LinkInput{Word: "-L" + filepath.Dir(path)})
		files = append(files, toolchain.LinkInput{Word: "-lcudadevrt"})
	}
	return files
}

func (p *Plan) nvlinkOptions() (options []string) {
	if p.Job.Policy.NoWarnings {
		options = append(options, "-w")
	}
	return append(options, p.Linker.NVLinkArgs...)
}

func isRealChip(chip string) bool { return strings.HasPrefix(chip, "sm_") }

// chipsForNVLink returns the real chips that the request names, or else those that the first unit has code for.
// Where there is only PTX it returns one virtual chip.
func (p *Plan) chipsForNVLink(inputs []deviceInput) (chips []string, err error) {
	anyChip := target.DefaultNVIDIAChip
	isNamed := false
	for _, g := range p.GPUs {
		if target.ArchOfChip(g.Chip) != target.NVPTX {
			continue
		}
		isNamed = true
		anyChip = g.Chip
		if g.Machine != "" && !slices.Contains(chips, g.Machine) {
			chips = append(chips, g.Machine)
		}
	}
	if first := slices.IndexFunc(inputs, deviceInput.hasCUDAUnits); !isNamed && first >= 0 {
		data, err := inputs[first].contents()
		if err != nil {
			return nil, err
		}
		chips = toolchain.RelocatableCubins(data)
	} else if !isNamed {
		chips = []string{anyChip}
	}
	if chips == nil {
		chips = []string{strings.Replace(anyChip, "sm_", "compute_", 1)}
	}
	return chips, nil
}
