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

const bundleMagic = "__CLANG_OFFLOAD_BUNDLE__"

// Bundle puts AMD code objects into the container of clang-offload-bundler, which hipModuleLoad reads.
//
// That starts with its magic and the number of entries. Then come the offset, the size, the length of the name and
// the name of each entry, and last their contents, each on a page of its own.
func Bundle(images []Image) []byte {
	const (
		alignment = 4096
		fieldSize = 8
	)
	var entries []file
	for _, image := range images {
		entries = append(entries, file{name: bundleEntryName(image.Chip), data: image.Code})
	}
	slices.SortFunc(entries, func(a, b file) int { return strings.Compare(a.name, b.name) })
	entries = slices.Insert(entries, 0, file{name: "host-x86_64-unknown-linux-gnu-"}) // which is always empty

	headerSize := len(bundleMagic) + fieldSize
	for _, entry := range entries {
		headerSize += 3*fieldSize + len(entry.name)
	}
	header := binary.LittleEndian.AppendUint64([]byte(bundleMagic), uint64(len(entries)))
	bundle := make([]byte, headerSize)
	for _, entry := range entries {
		padding := (alignment - len(bundle)%alignment) % alignment
		bundle = append(bundle, make([]byte, padding)...)
		for _, field := range [...]int{len(bundle), len(entry.data), len(entry.name)} {
			header = binary.LittleEndian.AppendUint64(header, uint64(field))
		}
		header = append(header, entry.name...)
		bundle = append(bundle, entry.data...)
	}
	copy(bundle, header)
	return bundle
}

func bundleEntryName(chip string) string { return "hipv4-amdgcn-amd-amdhsa--" + canonicalChip(chip) }

// canonicalChip has the settings of a chip in alphabetical order, as the runtime expects.
func canonicalChip(chip string) string {
	parts := strings.Split(chip, ":")
	slices.Sort(parts[1:])
	return strings.Join(parts, ":")
}

// FatBinary puts cubins and PTX into NVIDIA's container, whose format only the toolkit knows.
func (r *Runner) FatBinary(ctx context.Context, images []Image, options ...string) ([]byte, error) {
	path, err := r.CUDATool("fatbinary")
	if err != nil {
		return nil, err
	}
	c := command{doing: "packing the fat binary", path: path}
	c.add("-64", "--create="+outputFile)
	c.add(options...)
	var inputs []file
	for i, image := range images {
		kind := "elf"
		if image.IsPTX {
			kind = "ptx"
		}
		name := fmt.Sprintf("input%d.%s", i, kind)
		inputs = append(inputs, file{name: name, data: image.Code})
		c.add(fmt.Sprintf("--image3=kind=%s,sm=%s,file=%s", kind, strings.TrimPrefix(image.Chip, "sm_"), name))
	}
	return r.inScratch(ctx, c, inputs...)
}
