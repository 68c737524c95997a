package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/backend/ptx"
	"gocc/internal/core/ir"
)

// An amdProduct is what the name of an intrinsic such as amdgcn.mfma.f32.32x32x8f16 or
// amdgcn.swmmac.f32.16x16x32.fp8.bf8.v8f32.v2i32.v4i32.i32 says.
type amdProduct struct {
	instruction         string
	size, k             int64
	result, left, right string
}

// parseAMDProduct reports whether a name is that of one.
func parseAMDProduct(name string) (product amdProduct, ok bool) {
	words := strings.Split(name, ".")
	if len(words) < 4 || words[0] != "amdgcn" {
		return product, false
	}
	product.instruction, product.result = words[1], words[2]
	// The type of the factors may follow the shape without a dot.
	var columns int64
	var factors string
	rest := strings.Join(words[3:], ".")
	if _, err := fmt.Sscanf(rest, "%dx%dx%d%s", &product.size, &columns, &product.k, &factors); err != nil {
		return product, false
	}
	product.left, factors, _ = strings.Cut(strings.TrimPrefix(factors, "."), ".")
	product.right = product.left
	if product.left == "fp8" || product.left == "bf8" {
		product.right, _, _ = strings.Cut(factors, ".")
	}
	return product, product.size == columns
}

// amdElement returns the runtime's constant for a type of element, or nil.
func (p *program) amdElement(name string, isSigned bool) *ir.Value {
	switch name {
	case "i32":
		name = "s32"
	case "i8":
		name = "s8"
	case "xf32":
		name = "tf32"
	case "iu8", "iu4":
		name = name[1:]
		if isSigned {
			name = "s" + name[1:]
		}
	case "fp8":
		name = "e4m3"
	case "bf8":
		name = "e5m2"
	}
	if name[0] == 'e' && strings.HasPrefix(p.GPU.Chip, "gfx94") {
		name += "fnuz"
	}
	return ptx.MatrixElement(name)
}

// emulateAMDProduct serves MFMA and WMMA. It returns nil for another intrinsic, and for one whose layout is not known.
func (p *program) emulateAMDProduct(b *ir.Builder, name string, v *ir.Value) *ir.Value {
	product, isProduct := parseAMDProduct(name)
	if !isProduct || strings.HasPrefix(p.GPU.Chip, "gfx125") {
		return nil
	}
	args := slices.Clone(v.Args)
	var isSigned [2]bool
	if strings.HasPrefix(product.left, "iu") {
		// A flag stands before each factor.
		for i := range isSigned {
			flag, _ := args[i].Int()
			isSigned[i] = flag != 0
			args = slices.Delete(args, i, i+1)
		}
	}
	const left, right, addend, index = 0, 1, 2, 3
	isSparse := product.instruction == "smfmac" || product.instruction == "swmmac"
	registers, fields := args[:index], args[index:]
	if isSparse {
		registers, fields = args[:index+1], args[index+1:]
	}
	layout := p.packedLayout(registers)
	indexOffset := int64(0)
	if isSparse {
		indexOffset = p.module.OffsetOf(layout, index)
	}
	form := []*ir.Value{
		i32(product.size), i32(product.k),
		p.amdElement(product.left, isSigned[left]), p.amdElement(product.right, isSigned[right]),
		p.amdElement(product.result, true),
		i32(p.module.OffsetOf(layout, right)), i32(p.module.OffsetOf(layout, addend)), i32(indexOffset),
	}
	emulate := func(function string, rest ...*ir.Value) *ir.Value {
		return p.emulateAsWarp(b, function, v.Type, slices.Concat(registers, form, rest))
	}

	if product.instruction == "mfma" || product.instruction == "smfmac" {
		blocks := i32(max(v.Type.Len, 1) * int64(p.GPU.WarpSize) / (product.size * product.size))
		const widestKnown = 8 // of a sparse left factor, in bytes; gfx950 has wider ones
		switch {
		case !isSparse:
			return emulate("mfma", blocks, fields[0], fields[1], fields[2])
		case p.module.SizeOf(registers[left].Type) <= widestKnown:
			return emulate("mfma", blocks, fields[0], fields[1], i32(0))
		}
		return nil
	}
	// A last flag makes integers saturate, and chooses a half of each register for sums of 16 bits.
	saturates, isUpper := ir.ConstBool(false), ir.ConstBool(false)
	if product.result == "i32" {
		saturates = fields[0]
	} else if len(fields) > 0 {
		isUpper = fields[0]
	}
	if strings.HasPrefix(p.GPU.Chip, "gfx11") {
		return emulate("wmma_copied", saturates, isUpper)
	}
	return emulate("wmma_shared", saturates)
}
