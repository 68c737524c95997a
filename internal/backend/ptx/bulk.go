package ptx

// This file reads the bulk copies of contiguous bytes, and what they share with those of tensors.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var bulkRows = []row{
	{"cp.async.bulk", nil, copyBulk},
	{"cp.reduce.async.bulk", types{b32 | b64 | u32 | s32 | u64 | s64 | f16 | bf16 | floats}, reduceBulk},
	{"cp.async.bulk.prefetch", nil, prefetchBulk},
	{"cp.async.bulk.commit_group", nil, commitBulk},
	{"cp.async.bulk.wait_group", nil, awaitBulk},
	{"st.bulk", nil, clearBulk},
}

// bulkReductions are numbered as the runtime's Reduction. The first is a plain copy.
var bulkReductions = []string{"", "add", "min", "max", "inc", "dec", "and", "or", "xor"}

// bulkElements are numbered as the runtime's TensorElement. PTX's sum of f32 flushes denormals.
var bulkElements = []dataType{u8, u16, u32 | b32, s32, u64 | b64, s64, f16, 0, f32, f64, bf16}

// bulkReduction takes the operation of an instruction that has .reduce, and gives the number of a copy otherwise.
func (in *instruction) bulkReduction() *ir.Value {
	if !in.mentions("reduce") {
		return i32(0)
	}
	return i32(int64(slices.Index(bulkReductions, in.choice(bulkReductions[1:]...))))
}

// direction takes the spaces to which and from which a bulk copy goes, and the way in which it says that it has ended.
func (in *instruction) direction() (to, from target.Space) {
	to = in.space()
	from = in.space()
	switch {
	case to == target.Global && from == target.Shared:
		in.choice("bulk_group")
	case to == target.Shared && (from == target.Global || from == target.Shared):
		in.choice(completesBytes)
	default:
		in.refuseWhole()
	}
	return to, from
}

// receivers returns the mask of a multicast, which is the last operand. Without one it has the runtime's UNICAST.
func (in *instruction) receivers() *ir.Value {
	if !in.has("multicast::cluster") {
		return i32(-1)
	}
	return in.resize(in.source(in.operandsRead, b16), 32, false)
}

// bulkOperands returns the destination, the source, the size, and the barrier or null.
func (in *instruction) bulkOperands() []*ir.Value {
	in.skipCacheHints()
	to, from := in.direction()
	barrier := ir.Zero(ir.Ptr)
	if to == target.Shared {
		barrier = in.generic(in.address(3, to))
	}
	return []*ir.Value{in.generic(in.address(0, to)), in.generic(in.address(1, from)), in.source(2, u32), barrier}
}

func copyBulk(in *instruction) {
	byteMask := i32(0xffff)
	if last := len(in.operands) - 1; in.has("cp_mask") && last >= 0 {
		byteMask = in.resize(in.value(in.operands[last], b16), 32, false)
		in.operands = in.operands[:last]
	}
	operands := in.bulkOperands()
	in.native("ptx.copy_bulk", ir.Void, append(operands, in.receivers(), byteMask)...)
}

func reduceBulk(in *instruction) {
	in.has("noftz")
	element := i32(int64(slices.IndexFunc(bulkElements, in.t.in)))
	in.native("ptx.reduce_bulk", ir.Void, append(in.bulkOperands(), in.bulkReduction(), element)...)
}

// prefetchBulk serves tensors too.
func prefetchBulk(in *instruction) {
	if in.has("tensor") {
		in.tensorRank()
		in.ignore("tile", "im2col")
	}
	adviseCache(in)
}

func commitBulk(in *instruction) { in.native("nvvm.cp.async.bulk.commit.group", ir.Void) }

func awaitBulk(in *instruction) {
	name := "nvvm.cp.async.bulk.wait.group"
	if in.has("read") {
		name += ".read"
	}
	in.native(name, ir.Void, i32(in.immediate(0)))
}

func clearBulk(in *instruction) {
	in.has("weak")
	if in.immediate(2) != 0 {
		in.fail("can only store zeros")
	}
	in.native("ptx.clear_bulk", ir.Void, in.generic(in.address(0, in.space())), in.source(1, u32))
}
