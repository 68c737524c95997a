package cpu

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"gocc/codegen"
	"gocc/internal/core/target"
)

// GPU is what the runtime imitates.
type GPU struct {
	Chip         string
	IsAMD        bool
	SM, WarpSize int
}

// GPUOf describes a target.
func GPUOf(t *target.Target) GPU {
	return GPU{Chip: t.Chip, IsAMD: t.Arch == target.AMDGCN, SM: int(t.SM), WarpSize: int(t.WarpSize())}
}

// Unit is the device side of one source file.
type Unit struct {
	Key         int64 // by which its host side names it; see Image
	GPU         GPU
	Relocatable bool   // it shares its external symbols with other such units
	IR          string // with line tables
	Kernels     []Kernel
}

// Kernel is what a launch must know of one.
type Kernel struct {
	Name, Symbol string
	Params       []Param
	MaxThreads   int64
}

// Param is the place of a kernel's parameter among the arguments.
type Param struct{ Offset, Size, Align int64 }

// Kernels keeps what matters here of the compiler's list.
func Kernels(all []codegen.Kernel) (kept []Kernel) {
	for _, k := range all {
		kernel := Kernel{Name: k.Name, Symbol: k.Symbol, MaxThreads: int64(k.Bounds.MaxThreads)}
		// A cubin's offsets need not be aligned, as those in the runtime's buffer must.
		end := int64(0)
		for _, p := range k.Params {
			offset := (end + p.Align - 1) / p.Align * p.Align
			kernel.Params = append(kernel.Params, Param{offset, p.Size, p.Align})
			end = offset + p.Size
		}
		kept = append(kept, kernel)
	}
	return kept
}

// imagePrefix starts what a host side embeds in the place of the GPU's code. The runtime knows it too.
const imagePrefix = "gocc-cpu:"

// Image returns what stands for a unit that is linked by the command that compiles it.
func Image(key int64) []byte { return fmt.Appendf(nil, "%s%d\x00", imagePrefix, key) }

// IsImage reports whether embedded device code is for the CPU.
func IsImage(code []byte) bool { return bytes.HasPrefix(code, []byte(imagePrefix)) }

const packedMark = "\x00gocc-cpu-unit-1\x00"

// Pack returns an image that holds the whole unit, for an object file that is linked later.
func Pack(u Unit) ([]byte, error) {
	hash := fnv.New64a()
	hash.Write([]byte(u.IR))
	u.Key = int64(hash.Sum64()>>2 | 1<<61)
	text, err := json.Marshal(u)
	return fmt.Appendf(Image(u.Key), "%s%s\x00", packedMark, text), err
}

// Unpack returns the units in an object file or an archive.
func Unpack(file []byte) (units []Unit, err error) {
	images := bytes.Split(file, []byte(packedMark))[1:]
	for _, image := range images {
		text, _, _ := bytes.Cut(image, []byte{0})
		var u Unit
		if err := json.Unmarshal(text, &u); err != nil {
			return nil, errors.New("its device code is damaged")
		}
		units = append(units, u)
	}
	if units == nil && bytes.Contains(file, []byte("RegisterFatBinary\x00")) {
		return nil, errors.New("its device code is for a real GPU; compile it with --cpu")
	}
	return units, nil
}
