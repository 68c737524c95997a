package toolchain

import (
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strings"
)

// NVLink says how NVIDIA's relocatable code is linked for one chip.
type NVLink struct {
	// Chip is such as sm_80. With one such as compute_80 the units are only listed, for the driver to link.
	Chip    string
	Inputs  []LinkInput // objects, archives and fat binaries
	Options []string
}

// NVLink returns the cubin, and the tags of the units that are in it. Those that were linked before are left out.
func (r *Runner) NVLink(ctx context.Context, l NVLink) (cubin []byte, tags []string, err error) {
	c := command{doing: "linking the device code for " + l.Chip}
	if c.path, err = r.CUDATool("nvlink"); err != nil {
		return nil, nil, err
	}
	list, err := r.temporaryPath(l.Chip + ".h") // it writes none that exists
	if err != nil {
		return nil, nil, err
	}
	output, err := r.temporary(outputFile, nil)
	if err != nil {
		return nil, nil, err
	}
	c.add("-m64", "--arch="+l.Chip, "-cpu-arch=X86_64", "--register-link-binaries="+list)
	c.add(l.Options...)
	if err := r.addInputs(&c, l.Inputs); err != nil {
		return nil, nil, err
	}
	c.addIf(strings.HasPrefix(l.Chip, "sm_"), "-o", output)
	if err := r.inPlace(ctx, c); err != nil || r.DryRun {
		return nil, nil, err
	}
	listed, err := os.ReadFile(list)
	if err != nil {
		return nil, nil, err
	}
	for word := range strings.FieldsSeq(string(listed)) {
		if tag, isUnit := strings.CutPrefix(word, "DEFINE_REGISTER_FUNC("); isUnit {
			tags = append(tags, strings.TrimSuffix(tag, ")"))
		}
	}
	cubin, err = os.ReadFile(output)
	return cubin, tags, err
}

// RelocatableCubins returns the chips for which an object or an archive has NVIDIA's relocatable machine code.
func RelocatableCubins(file []byte) (chips []string) {
	for _, object := range objectsIn(file) {
		section := object.Section("__nv_relfatbin")
		if section == nil {
			continue
		}
		data, _ := section.Data() // what is wrong with it is left for nvlink to say
		for _, chip := range CubinsIn(data) {
			if !slices.Contains(chips, chip) {
				chips = append(chips, chip)
			}
		}
	}
	return chips
}

// fatEntry is how each entry of a fat binary starts.
type fatEntry struct {
	Kind, Version uint16
	HeaderSize    uint32
	Size          uint64
	_             [3]uint32
	Level         uint32 // 80 for sm_80
	_             [2]uint32
	Flags         uint64
}

// CubinsIn returns the chips for which a fat binary has machine code.
func CubinsIn(fatBinary []byte) (chips []string) {
	const headerSize, kindOfCubin, onlyThisChip, onlyThisFamily = 16, 2, 1 << 20, 1 << 21
	for offset := uint64(headerSize); offset < uint64(len(fatBinary)); {
		var e fatEntry
		if _, err := binary.Decode(fatBinary[offset:], binary.LittleEndian, &e); err != nil || e.HeaderSize == 0 {
			break
		}
		chip := fmt.Sprint("sm_", e.Level)
		if e.Flags&onlyThisChip != 0 {
			chip += "a"
		} else if e.Flags&onlyThisFamily != 0 {
			chip += "f"
		}
		if e.Kind == kindOfCubin {
			chips = append(chips, chip)
		}
		offset += uint64(e.HeaderSize) + min(e.Size, uint64(len(fatBinary)))
	}
	return chips
}
