package cpu

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"gocc/internal/core/ir"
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
	return GPU{Chip: t.Chip, IsAMD: t.Arch == target.AMDGCN, SM: t.SM, WarpSize: t.WarpSize()}
}

// Unit is the device side of one source file.
type Unit struct {
	Key         int64 // by which its host side names it; see Image
	GPU         GPU
	Relocatable bool       // it shares its external symbols with other such units
	Module      *ir.Module `json:"-"` // with line tables
	Kernels     []Kernel
}

// Kernel is what a launch must know of one.
type Kernel struct {
	Name, Symbol string
	Params       []Param
	MaxThreads   int64

	// Only PTX can ask for these.
	RequiredBlock [3]int64
	MaxCluster    int64 // in blocks
	NeedsCluster  bool
}

// Param is a parameter of a kernel.
type Param struct{ Size, Align int64 }

// offsets returns where each argument lies in the runtime's buffer, and where the last one ends.
func (k Kernel) offsets() (offsets []int64, end int64) {
	for _, param := range k.Params {
		offset := alignUp(end, param.Align)
		offsets = append(offsets, offset)
		end = offset + param.Size
	}
	return offsets, end
}

// ModuleKey returns the Key of a module of PTX, given its place among those that are linked. No host side names such a
// unit; whoever loads the program finds it by moduleSymbol.
func ModuleKey(index int) int64 { return everyUnit - 1 - int64(index) }

func (u Unit) isModule() bool { return u.Key < everyUnit }

const moduleSymbol = "gocc_module"

// imagePrefix starts what a host side embeds in the place of the GPU's code.
const imagePrefix = "gocc-cpu:"

// Image returns what stands for a unit that is linked by the command that compiles it.
func Image(key int64) []byte { return fmt.Appendf(nil, "%s%d\x00", imagePrefix, key) }

// UnitSymbol returns the name by which the host's code that embeds an image refers to its kernels.
func UnitSymbol(image []byte) string {
	key, _, _ := bytes.Cut(bytes.TrimPrefix(image, []byte(imagePrefix)), []byte{0})
	return unitPrefix + string(key)
}

// The linker shows this name if relocatable code has not been linked for the device.
const unitPrefix = "__gocc_linked_device_code_"

// IsImage reports whether embedded device code is for the CPU.
func IsImage(code []byte) bool { return bytes.HasPrefix(code, []byte(imagePrefix)) }

// In an object file, a unit's Image is followed by packedMark, gocc's release, and a packedUnit in JSON.
// A zero byte ends each of the last two. Every release must keep the mark, so that it knows the others' objects.
const packedMark = "\x00gocc-cpu-unit-"

type packedUnit struct {
	Unit
	IR string // in the text form, which may change from one release to the next
}

// WithOwnKey gives a unit a key that differs from that of any other unit of a program.
// The setting is all that may make the host's side of one source differ while its device's side is the same.
func (u Unit) WithOwnKey(setting string) Unit {
	hash := fnv.New64a()
	hash.Write(ir.Print(u.Module))
	hash.Write([]byte(setting))
	// The high bit sets the key apart from those that a linking command counts out.
	u.Key = int64(hash.Sum64()>>2 | 1<<61)
	return u
}

// Pack returns an image that holds the whole unit, for an object file that the same release links later.
func Pack(u Unit, release string) ([]byte, error) {
	packed, err := json.Marshal(packedUnit{u, string(ir.Print(u.Module))})
	return fmt.Appendf(Image(u.Key), "%s%s\x00%s\x00", packedMark, release, packed), err
}

// HoldsUnits reports whether Unpack has anything to find in a file.
func HoldsUnits(file []byte) bool { return bytes.Contains(file, []byte(packedMark)) }

// Unpack returns the units in an object file or an archive.
func Unpack(file []byte, release string) ([]Unit, error) {
	var units []Unit
	for _, image := range bytes.Split(file, []byte(packedMark))[1:] {
		rest, isOurs := bytes.CutPrefix(image, []byte(release+"\x00"))
		if !isOurs {
			return nil, errors.New("its device code is from another release of gocc; rebuild it")
		}
		packed, _, _ := bytes.Cut(rest, []byte{0})
		u, err := unpackUnit(packed)
		if err != nil {
			return nil, fmt.Errorf("its device code is damaged (%w); rebuild it", err)
		}
		units = append(units, u)
	}
	return units, nil
}

func unpackUnit(text []byte) (Unit, error) {
	var packed packedUnit
	err := json.Unmarshal(text, &packed)
	if err == nil {
		packed.Module, err = ir.Parse(packed.IR)
	}
	return packed.Unit, err
}
