package ptx

// This file reads the barriers of blocks and clusters.

import "gocc/internal/core/ir"

var barrierRows = []row{
	{"bar", nil, barrier},
	{"barrier", nil, barrier},
	{"bar", types{u32 | pred}, reduceAtBarrier},
	{"barrier", types{u32 | pred}, reduceAtBarrier},
	{"barrier.cluster.arrive", nil, func(in *instruction) { in.clusterBarrier("arrive") }},
	{"barrier.cluster.wait", nil, func(in *instruction) { in.clusterBarrier("wait") }},
}

func barrier(in *instruction) {
	in.has("cta")
	isAligned := in.has("aligned") || in.name == "bar"
	waits := in.choice("sync", "arrive") == "sync"
	number := in.source(0, u32)
	switch {
	case !waits:
		in.native("nvvm.barrier.cta.arrive.count", ir.Void, number, in.source(1, u32))
	case in.hasOperand(1):
		in.native("nvvm.barrier.cta.sync.count", ir.Void, number, in.source(1, u32))
	case !in.isForNVIDIA():
		in.wholeBlockBarrier(number)
	case isAligned:
		in.Op(ir.OpBarrier, ir.Void, number)
	default:
		in.native("nvvm.barrier.cta.sync.all", ir.Void, number)
	}
}

func reduceAtBarrier(in *instruction) {
	in.has("cta")
	in.has("aligned")
	in.choice("red")
	reduction := ir.ReduceCount
	if in.t == pred {
		reduction = choose(in, []named[ir.Reduction]{{"and", ir.ReduceAnd}, {"or", ir.ReduceOr}})
	} else {
		in.choice("popc")
	}
	number := in.source(1, u32)
	isWholeBlock := !in.hasOperand(3)
	vote := in.source(min(max(len(in.operands)-1, 2), 3), pred)
	if isWholeBlock && in.isForNVIDIA() {
		in.set(in.t, in.Variant(ir.OpBarrierReduce, int64(reduction), in.irType(in.t), number, vote))
		return
	}
	count := func(vote *ir.Value) *ir.Value {
		if isWholeBlock {
			return in.countInBlock(number, vote)
		}
		return in.native("ptx.barrier.count_votes", ir.I32, number, in.source(2, u32), vote)
	}
	switch reduction {
	case ir.ReduceAnd:
		in.set(pred, in.is(ir.EQ, count(in.not(vote)), 0))
	case ir.ReduceOr:
		in.set(pred, in.is(ir.NE, count(vote), 0))
	case ir.ReduceCount:
		in.set(u32, count(vote))
	}
}

func (in *instruction) clusterBarrier(step string) {
	in.has("aligned")
	in.ordering("relaxed", "release", "acquire")
	in.native("nvvm.barrier.cluster."+step, ir.Void)
}
