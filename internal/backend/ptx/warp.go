package ptx

// This file reads the instructions by which the lanes of a warp work together. They count on its having 32;
// amd_warp.go says what that means on AMD's GPUs.

import (
	"math"

	"gocc/internal/core/ir"
)

var warpRows = []row{
	{"bar.warp.sync", nil, syncWarp},
	{"activemask", types{b32}, activeMask},
	{"shfl", types{b32}, shuffle},
	{"vote", types{pred}, vote},
	{"vote", types{b32}, ballot},
	{"match", types{b32 | b64}, match},
	{"redux.sync", types{b32 | u32 | s32}, reduceWarp},
	{"redux.sync", types{f32}, reduceFloats},
	{"elect.sync", nil, elect},
}

func (in *instruction) laneID() *ir.Value {
	if !in.isForNVIDIA() {
		return in.masked(in.laneInWavefront(), warpSize-1)
	}
	return in.Op(ir.OpLaneID, ir.I32)
}

// lanesWhere takes a condition, and perhaps a mask.
func (in *instruction) lanesWhere(args ...*ir.Value) *ir.Value {
	if !in.isForNVIDIA() {
		return in.ballotInWavefront(args...)
	}
	return in.Op(ir.OpBallot, ir.I32, args...)
}

func syncWarp(in *instruction) {
	mask := in.source(0, b32)
	if in.isForNVIDIA() {
		in.Op(ir.OpWarpBarrier, ir.Void, mask)
	} else {
		in.syncWavefront()
	}
}

func activeMask(in *instruction) {
	if in.isForNVIDIA() {
		in.set(b32, in.Op(ir.OpActiveMask, ir.I32))
	} else {
		in.set(b32, in.ballotInWavefront(ir.ConstBool(true)))
	}
}

// withMask adds to some sources the operand after them, which an instruction has if it has .sync.
func (in *instruction) withMask(sources ...*ir.Value) []*ir.Value {
	if in.has("sync") {
		return append(sources, in.source(1+len(sources), b32))
	}
	return sources
}

func shuffle(in *instruction) {
	mode := choose(in, []named[ir.ShuffleMode]{
		{"idx", ir.ShuffleIndex}, {"up", ir.ShuffleUp}, {"down", ir.ShuffleDown}, {"bfly", ir.ShuffleXor},
	})
	x := in.withMask(in.sources(3)...)
	result, isValid := in.results()
	if !in.isForNVIDIA() {
		lane, isWithin := in.sourceLane(mode, x[1], x[2])
		in.assign(result, b32, in.readLane(x[0], in.Select(isWithin, lane, in.laneID())))
		in.assign(isValid, pred, isWithin)
		return
	}
	in.assign(result, b32, in.Variant(ir.OpShuffle, int64(mode), ir.I32, x...))
	if !isValid.isSink() {
		_, isWithin := in.sourceLane(mode, x[1], x[2])
		in.assign(isValid, pred, isWithin)
	}
}

// sourceLane returns that of a shuffle, and whether it is within the limit. The control word holds that limit, and the
// bits of a lane's number that tell segments apart.
func (in *instruction) sourceLane(mode ir.ShuffleMode, operand, control *ir.Value) (lane, isWithin *ir.Value) {
	self := in.laneID()
	operand = in.masked(operand, warpSize-1)
	segment := in.masked(in.shiftBy(ir.OpLShr, control, 8), warpSize-1)
	inSegment := func(n *ir.Value) *ir.Value { return in.or(in.and(self, segment), in.and(n, in.not(segment))) }
	limit := inSegment(in.masked(control, warpSize-1))
	switch mode {
	case ir.ShuffleUp:
		lane = in.sub(self, operand)
		return lane, in.ICmp(ir.SGE, lane, limit)
	case ir.ShuffleDown:
		lane = in.add(self, operand)
	case ir.ShuffleXor:
		lane = in.xor(self, operand)
	default:
		lane = inSegment(operand)
	}
	return lane, in.ICmp(ir.SLE, lane, limit)
}

func vote(in *instruction) {
	mode := choose(in, []named[ir.VoteMode]{{"all", ir.VoteAll}, {"any", ir.VoteAny}, {"uni", ir.VoteUniform}})
	args := in.withMask(in.source(1, pred))
	if in.isForNVIDIA() {
		in.set(pred, in.Variant(ir.OpVote, int64(mode), ir.I1, args...))
	} else {
		in.set(pred, in.voteInWavefront(mode, args))
	}
}

func ballot(in *instruction) {
	in.choice("ballot")
	in.set(b32, in.lanesWhere(in.withMask(in.source(1, pred))...))
}

// present returns the lanes of a mask that have not exited.
func (in *instruction) present(mask *ir.Value) *ir.Value {
	return in.lanesWhere(ir.ConstBool(true), mask)
}

func match(in *instruction) {
	in.choice("sync")
	x, mask := in.source(1, in.t), in.source(2, b32)
	same := in.native("nvvm.match.any.sync."+x.Type.String(), ir.I32, mask, x)
	if in.choice("any", "all") == "any" {
		in.set(b32, same)
		return
	}
	lanes, agree := in.results()
	allSame := in.ICmp(ir.EQ, same, in.present(mask))
	in.assign(lanes, b32, in.Select(allSame, same, i32(0)))
	in.assign(agree, pred, allSame)
}

func reduceWarp(in *instruction) {
	operation := in.choice("add", "min", "max", "and", "or", "xor")
	if !in.t.isSigned() && (operation == "min" || operation == "max") {
		operation = "u" + operation
	}
	in.set(in.t, in.native("nvvm.redux.sync."+operation, ir.I32, in.sources(2)...))
}

// reduceFloats compares integers that stand in the order of the numbers. A NaN is the one that wins, or that loses.
func reduceFloats(in *instruction) {
	operation, x := in.choice("min", "max"), in.source(1, f32)
	if in.has("abs") {
		x = in.Apply(ir.OpFAbs, x)
	}
	ordered := func(bits *ir.Value) *ir.Value {
		return in.xor(bits, in.masked(in.shiftBy(ir.OpAShr, bits, 31), math.MaxInt32))
	}
	nan := i32(math.MaxInt32)
	if in.has("NaN") == (operation == "min") {
		nan = i32(math.MinInt32)
	}
	key := in.Select(in.isNaN(x), nan, ordered(in.bitsOf(x)))
	extreme := in.native("nvvm.redux.sync."+operation, ir.I32, key, in.source(2, b32))
	in.set(f32, in.canonical(in.bitCast(ordered(extreme), ir.F32)))
}

// elect chooses the lowest lane.
func elect(in *instruction) {
	leader := in.Apply(ir.OpCttz, in.present(in.source(1, b32)), ir.ConstBool(false))
	lane, isLeader := in.results()
	in.assign(lane, u32, leader)
	in.assign(isLeader, pred, in.ICmp(ir.EQ, leader, in.laneID()))
}
