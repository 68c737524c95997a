package toolchain

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// Image is the code for one GPU.
type Image struct {
	Chip  string // with its settings, as in gfx90a:xnack+
	IsPTX bool
	Code  []byte
}

// Bundle puts AMD code objects into the container of clang-offload-bundler, which hipModuleLoad reads.
func Bundle(images []Image) []byte {
	const magic, alignment, fieldSize = "__CLANG_OFFLOAD_BUNDLE__", 4096, 8
	entries := []Image{{Chip: "host-x86_64-unknown-linux-gnu-"}}
	for _, image := range images {
		parts := strings.Split(image.Chip, ":")
		slices.Sort(parts[1:])
		entries = append(entries, Image{Chip: "hipv4-amdgcn-amd-amdhsa--" + strings.Join(parts, ":"), Code: image.Code})
	}
	slices.SortFunc(entries[1:], func(a, b Image) int { return strings.Compare(a.Chip, b.Chip) })
	headerSize := len(magic) + fieldSize
	for _, entry := range entries {
		headerSize += 3*fieldSize + len(entry.Chip)
	}
	header := binary.LittleEndian.AppendUint64([]byte(magic), uint64(len(entries)))
	bundle := make([]byte, headerSize)
	for _, entry := range entries {
		bundle = append(bundle, make([]byte, -len(bundle)&(alignment-1))...)
		for _, field := range [...]int{len(bundle), len(entry.Code), len(entry.Chip)} {
			header = binary.LittleEndian.AppendUint64(header, uint64(field))
		}
		header, bundle = append(header, entry.Chip...), append(bundle, entry.Code...)
	}
	copy(bundle, header)
	return bundle
}

// FatBinary puts cubins and PTX into NVIDIA's container, whose format only the toolkit knows.
func (r *Runner) FatBinary(ctx context.Context, images []Image, relocatable bool, options []string) ([]byte, error) {
	path, err := r.CUDATool("fatbinary")
	if err != nil {
		return nil, err
	}
	s := step{doing: "packing the fat binary", path: path, args: []string{"-64", "--create=" + finalFile}}
	if relocatable {
		s.args = append(s.args, "--device-c")
	}
	s.args = append(s.args, options...)
	var inputs []file
	for i, image := range images {
		kind := "elf"
		if image.IsPTX {
			kind = "ptx"
		}
		inputs = append(inputs, file{fmt.Sprintf("input%d.%s", i, kind), image.Code})
		s.args = append(s.args, fmt.Sprintf("--image3=kind=%s,sm=%s,file=%s", kind, strings.TrimPrefix(image.Chip, "sm_"), inputs[i].name))
	}
	return r.inScratch(ctx, s, finalFile, inputs...)
}
