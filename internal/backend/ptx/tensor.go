package ptx

// This file reads the copies that follow a tensor map, known as TMA, and the instructions that change such a map.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var tensorRows = []row{
	{"cp.async.bulk.tensor", nil, copyTensor},
	{"cp.reduce.async.bulk.tensor", nil, copyTensor},
	{"tensormap.replace", types{b32 | b64}, replaceInTensorMap},
	{"tensormap.cp_fenceproxy", nil, publishTensorMap},
}

const maxTensorRank = 5

// A traversal says which rows of a tensor a copy takes. The numbers are those of the runtime's Traversal.
type traversal int64

const (
	byTile traversal = iota
	byPixels
	byFourRows
)

func (in *instruction) tensorRank() int { return int(in.choice("1d", "2d", "3d", "4d", "5d")[0] - '0') }

func (in *instruction) traversal(isLoad bool, rank int) traversal {
	pixels, fourRows := "im2col_no_offs", "tile::scatter4"
	if isLoad {
		pixels, fourRows = "im2col", "tile::gather4"
	}
	switch {
	case rank >= 3 && in.has(pixels):
		return byPixels
	case rank == 2 && in.has(fourRows):
		return byFourRows
	}
	in.has("tile")
	return byTile
}

// tensorAddress returns the map and the coordinates of an operand such as [map, {x, y}].
func (in *instruction) tensorAddress(i, count int) (tensorMap *ir.Value, coordinates []*ir.Value) {
	o := in.operand(i)
	if o.kind != addressOperand || len(o.parts) != 2 {
		in.fail("needs a tensor map and coordinates as operand %d", i+1)
	}
	return in.generic(in.pointer(o.parts[0], target.Generic)), in.vector(o.parts[1], s32, count)
}

// padded extends some numbers to 32 bits, and adds zeros until there are so many.
func (b builder) padded(numbers []*ir.Value, count int) []*ir.Value {
	all := slices.Repeat([]*ir.Value{i32(0)}, count)
	for i, n := range numbers {
		all[i] = b.resize(n, 32, false)
	}
	return all
}

// copyTensor gives the runtime the members of its TensorCopy.
func copyTensor(in *instruction) {
	in.skipCacheHints()
	in.has("cta_group::1")
	to, from := in.direction()
	isLoad := from == target.Global
	if to == from || isLoad && in.mentions("reduce") {
		in.refuseWhole()
	}
	rank := in.tensorRank()
	way := in.traversal(isLoad, rank)
	count := rank
	if way == byFourRows {
		count = 1 + 4
	}

	tensorAt, boxAt := 0, 1
	barrier := ir.Zero(ir.Ptr)
	var offsets []*ir.Value
	if isLoad {
		tensorAt, boxAt = 1, 0
		barrier = in.generic(in.address(2, target.Shared))
		if way == byPixels {
			offsets = in.vector(in.operand(3), u16, rank-2)
		}
	}
	tensorMap, coordinates := in.tensorAddress(tensorAt, count)
	box := in.generic(in.address(boxAt, target.Shared))
	in.native("ptx.copy_tensor", ir.Void, slices.Concat(
		[]*ir.Value{tensorMap, box, barrier},
		in.padded(coordinates, maxTensorRank),
		in.padded(offsets, maxTensorRank-2),
		[]*ir.Value{i32(int64(rank)), i32(int64(way)), in.receivers(), in.bulkReduction()},
	)...)
}

// tensorMapFields are numbered as the runtime's TensorField.
var tensorMapFields = []string{
	"global_address", "rank", "elemtype", "interleave_layout", "swizzle_mode", "swizzle_atomicity", "fill_mode",
	"box_dim", "global_dim", "global_stride", "element_stride",
}

func replaceInTensorMap(in *instruction) {
	in.choice("tile")
	in.choice("b1024")
	field := slices.Index(tensorMapFields, in.choice(tensorMapFields...))
	tensorMap := in.generic(in.address(0, in.space()))
	var dimension int64
	if field >= slices.Index(tensorMapFields, "box_dim") {
		dimension = in.immediate(1)
		if dimension < 0 || dimension >= maxTensorRank {
			in.fail("has no dimension %d", dimension)
		}
	}
	value := in.resize(in.source(in.operandsRead, in.t), 64, false)
	in.native("ptx.tensormap.replace", ir.Void, tensorMap, i32(int64(field)), i32(dimension), value)
}

func publishTensorMap(in *instruction) {
	const size = 128
	in.byWholeWarp()
	in.choice("tensormap::generic")
	in.choice("release")
	to := in.generic(in.address(0, in.space()))
	from := in.generic(in.address(1, in.space()))
	if in.immediate(2) != size {
		in.fail("copies %d bytes", size)
	}
	in.native("ptx.copy_tensor_map", ir.Void, to, from)
	in.Fence(ir.Release, in.scope())
}
