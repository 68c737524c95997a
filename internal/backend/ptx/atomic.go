package ptx

// This file reads atomic operations and fences.

import "gocc/internal/core/ir"

const atomicTypes = words | u32 | u64 | s32 | s64 | floats | halves

var atomicRows = []row{
	{"atom", types{atomicTypes}, atomic},
	{"atom", types{b128}, atomic},
	{"red", types{atomicTypes}, atomic},
	{"membar", nil, func(in *instruction) { in.Fence(ir.SequentiallyConsistent, in.scope()) }},
	{"fence", nil, fence},
	{"membar.proxy", nil, proxyFence},
	{"fence.proxy", nil, proxyFence},
}

func (in *instruction) atomicOperation() ir.AtomicOp {
	if in.t == b128 {
		in.choice("exch")
		return ir.AtomicExchange
	}
	if in.t.isFloat() {
		in.has("noftz")
		return choose(in, []named[ir.AtomicOp]{{"add", ir.AtomicFAdd}, {"min", ir.AtomicFMin}, {"max", ir.AtomicFMax}})
	}
	return choose(in, []named[ir.AtomicOp]{
		{"exch", ir.AtomicExchange}, {"add", ir.AtomicAdd}, {"inc", ir.AtomicIncWrap}, {"dec", ir.AtomicDecWrap},
		{"and", ir.AtomicAnd}, {"or", ir.AtomicOr}, {"xor", ir.AtomicXor},
		{"min", bySign(in.t, ir.AtomicSMin, ir.AtomicUMin)}, {"max", bySign(in.t, ir.AtomicSMax, ir.AtomicUMax)},
	})
}

// atomic reads atom, and red, which has no result. Each element of a vector is atomic by itself.
func atomic(in *instruction) {
	if in.t == b128 {
		in.needNVIDIA()
	}
	in.skipCacheHints()
	order := max(in.ordering("relaxed", "acquire", "release", "acq_rel"), ir.Relaxed)
	scope := in.scope()
	first := 0
	if in.name == "atom" {
		first = 1
	}
	pointer := in.address(first, in.space())
	if in.name == "atom" && in.t.in(words|b128) && in.has("cas") {
		failure := ir.Relaxed
		if order.Acquires() {
			failure = ir.Acquire
		}
		swap := in.CompareSwap(pointer, in.source(2, in.t), in.source(3, in.t), order, failure, scope)
		in.set(in.t, in.Extract(swap, 0))
		return
	}
	op := in.atomicOperation()
	values := in.vector(in.operand(first+1), in.t, in.vectorLength())
	for i, x := range values {
		if in.t.isPair() {
			x = in.bitCast(x, in.Func.Module.Vector(in.irType(in.t.lane()), 2))
		}
		old := in.Atomic(op, in.Offset(pointer, int64(i)*in.t.bits()/8), x, order, scope)
		values[i] = in.bitCast(old, in.irType(in.t))
	}
	if in.name == "atom" {
		in.assignVector(in.operand(0), in.t, values)
	}
}

// fence may order more than it is asked to.
func fence(in *instruction) {
	in.ignore("mbarrier_init", "sync_restrict::")
	order := in.ordering("sc", "acq_rel", "acquire", "release")
	if order == ir.NotAtomic {
		order = ir.AcquireRelease
	}
	in.Fence(order, in.scope())
}

// proxyFence orders the ways in which a GPU reaches memory, which are all one here.
func proxyFence(in *instruction) {
	if in.choice("alias", "async", "async::generic", "tensormap::generic") == "tensormap::generic" {
		in.operandsRead = len(in.operands) // they say which map is acquired
	}
	in.option("global", "shared::cta", "shared::cluster")
	fence(in)
}
