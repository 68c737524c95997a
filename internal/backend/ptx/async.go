package ptx

// This file reads a thread's asynchronous copies, and the barriers in shared memory.

import (
	"fmt"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var asyncRows = []row{
	{"cp.async", nil, copyAsync},
	{"cp.async.commit_group", nil, func(in *instruction) { in.native("nvvm.cp.async.commit.group", ir.Void) }},
	{"cp.async.wait_all", nil, func(in *instruction) { in.native("nvvm.cp.async.wait.all", ir.Void) }},
	{"cp.async.wait_group", nil, awaitCopies},
	{"cp.async.mbarrier.arrive", types{b64}, arriveAfterCopies},
	{"mbarrier.init", types{b64}, initBarrier},
	{"mbarrier.inval", types{b64}, func(in *instruction) { in.native("nvvm.mbarrier.inval", ir.Void, in.mbarrier(0)) }},
	{"mbarrier.arrive", types{b64}, func(in *instruction) { in.arrive(false) }},
	{"mbarrier.arrive_drop", types{b64}, func(in *instruction) { in.arrive(true) }},
	{"mbarrier.expect_tx", types{b64}, expectBytes},
	{"mbarrier.complete_tx", types{b64}, func(in *instruction) { in.completeBytes(in.mbarrier(0), in.source(1, u32)) }},
	{"mbarrier.test_wait", types{b64}, testBarrier},
	{"mbarrier.try_wait", types{b64}, tryBarrier},
	{"mbarrier.pending_count", types{b64}, pendingCount},
}

// copyAsync may be told how many bytes to read, or by a predicate to read none. The rest are zeros.
func copyAsync(in *instruction) {
	in.skipCacheHints()
	cache := in.choice("ca", "cg")
	in.choice("shared", "shared::cta")
	in.choice("global")
	to := in.inSpace(in.address(0, target.Shared), target.Shared)
	from := in.inSpace(in.address(1, target.Global), target.Global)
	size := in.immediate(2)
	if size != 16 && (cache == "cg" || size != 4 && size != 8) {
		in.fail("cannot copy %d bytes", size)
	}
	read := i32(size)
	if in.hasOperand(3) {
		if reg := in.findRegister(in.operand(3).name); reg != nil && reg.typ == ir.I1 {
			read = in.Select(in.source(3, pred), i32(0), read)
		} else {
			read = in.source(3, u32)
		}
	}
	if !in.isForNVIDIA() {
		in.copyAtOnce(to, from, size, read)
		return
	}
	in.native(fmt.Sprintf("nvvm.cp.async.%s.shared.global.%d.s", cache, size), ir.Void, to, from, read)
}

func awaitCopies(in *instruction) { in.native("nvvm.cp.async.wait.group", ir.Void, in.source(0, u32)) }

// mbarrier returns the generic address of one. It takes the ordering too, since the strongest serves for all.
func (in *instruction) mbarrier(i int) *ir.Value {
	in.ordering("relaxed", "acquire", "release")
	in.scope()
	return in.generic(in.address(i, in.space()))
}

func arriveAfterCopies(in *instruction) {
	name := "nvvm.cp.async.mbarrier.arrive"
	if in.has("noinc") {
		name += ".noinc"
	}
	in.native(name, ir.Void, in.mbarrier(0))
}

func initBarrier(in *instruction) {
	in.native("nvvm.mbarrier.init", ir.Void, in.mbarrier(0), in.source(1, u32))
}

func (in *instruction) arrive(drops bool) {
	in.has("noComplete")
	count, bytes := i32(1), i32(0)
	if in.has("expect_tx") {
		bytes = in.source(2, u32)
	} else if in.hasOperand(2) {
		count = in.source(2, u32)
	}
	in.set(b64, in.native("ptx.mbarrier.arrive", ir.I64, in.mbarrier(1), count, bytes, ir.ConstBool(drops)))
}

func expectBytes(in *instruction) {
	in.native("ptx.mbarrier.expect_tx", ir.Void, in.mbarrier(0), in.source(1, u32))
}

func (in *instruction) completeBytes(barrier, bytes *ir.Value) {
	in.native("ptx.mbarrier.complete_tx", ir.Void, barrier, bytes)
}

func testBarrier(in *instruction) {
	if in.has("parity") {
		in.set(pred, in.native("ptx.mbarrier.test_parity", ir.I1, in.mbarrier(1), in.source(2, u32)))
	} else {
		in.set(pred, in.native("nvvm.mbarrier.test.wait", ir.I1, in.mbarrier(1), in.source(2, b64)))
	}
}

// tryBarrier may give up at once, whatever time its last operand suggests.
func tryBarrier(in *instruction) {
	if in.hasOperand(3) {
		in.source(3, u32)
	}
	testBarrier(in)
}

func pendingCount(in *instruction) {
	in.set(u32, in.native("nvvm.mbarrier.pending.count", ir.I32, in.source(1, b64)))
}
