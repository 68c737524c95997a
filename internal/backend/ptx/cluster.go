package ptx

// This file reads the instructions by which the blocks of a cluster reach each other's shared memory.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var clusterRows = []row{
	{"mapa", types{u32 | u64}, mapToBlock},
	{"getctarank", types{u32 | u64}, rankOfBlock},
	{"st.async", types{storable}, func(in *instruction) { in.updateAsync(store) }},
	{"red.async", types{b32 | u32 | s32 | u64 | s64}, func(in *instruction) { in.updateAsync(atomic) }},
	{"clusterlaunchcontrol.try_cancel", types{b128}, tryToCancel},
	{"clusterlaunchcontrol.query_cancel.is_canceled", types{pred, b128}, isCanceled},
	{"clusterlaunchcontrol.query_cancel", types{b32, b128}, canceledBlock},
}

// completesBytes is the modifier of an instruction that tells an mbarrier how much it has written.
const completesBytes = "mbarrier::complete_tx::bytes"

func mapToBlock(in *instruction) {
	space := in.space()
	mapped := in.native("nvvm.mapa", ir.Ptr, in.generic(in.pointer(in.operand(1), space)), in.source(2, u32))
	if space != target.Generic {
		mapped = in.bitsOf(in.inSpace(mapped, space))
	}
	in.set(in.t, mapped)
}

func rankOfBlock(in *instruction) {
	in.set(u32, in.native("nvvm.getctarank", ir.I32, in.generic(in.pointer(in.operand(1), in.space()))))
}

// updateAsync reads st.async or red.async as the plain instruction, and then completes its bytes if it has a barrier.
func (in *instruction) updateAsync(plain func(*instruction)) {
	space := target.Generic
	if in.mentions("shared::cluster") {
		space = target.Shared
	}
	in.has(completesBytes)
	if in.name == "st" && in.hasOperand(2) {
		in.has("cluster")
	}
	plain(in)
	if in.hasOperand(2) {
		bytes := int64(len(in.elements(in.operand(1)))) * in.t.bits() / 8
		in.completeBytes(in.generic(in.address(2, space)), i32(bytes))
	}
}

// tryToCancel never takes over another cluster's work, which PTX allows. Its answer is all zeros.
func tryToCancel(in *instruction) {
	in.choice("async")
	in.choice(completesBytes)
	space := in.space()
	answer := in.generic(in.address(0, space))
	barrier := in.generic(in.address(1, space))
	in.native("ptx.try_cancel", ir.Void, answer, barrier, ir.ConstBool(in.has("multicast::cluster::all")))
}

func isCanceled(in *instruction) { in.set(pred, in.is(ir.NE, in.source(1, b128), 0)) }

// canceledBlock has no defined result, since no block is ever canceled.
func canceledBlock(in *instruction) {
	in.choice("get_first_ctaid", "get_first_ctaid::x", "get_first_ctaid::y", "get_first_ctaid::z")
	in.assignVector(in.operand(0), b32, in.unpack(in.source(1, b128), ir.I32)[:min(in.vectorLength(), 4)])
}
