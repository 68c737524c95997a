package ptx

// This file gives PTX its warps on AMD's GPUs. Masks and lane numbers are built into the instructions with 32 bits and
// with 5, so a wavefront of 64 lanes is two warps, which see nothing of each other.

import "gocc/internal/core/ir"

// laneInWavefront counts the lanes below this one.
func (b builder) laneInWavefront() *ir.Value {
	lane := b.Intrinsic("amdgcn.mbcnt.lo", ir.I32, i32(-1), i32(0))
	if b.Func.Module.Target.WarpSize() == warpSize {
		return lane
	}
	return b.Intrinsic("amdgcn.mbcnt.hi", ir.I32, i32(-1), lane)
}

// firstOfWarp returns where in the wavefront this lane's warp starts.
func (b builder) firstOfWarp() *ir.Value { return b.masked(b.laneInWavefront(), warpSize) }

func (in *instruction) laneMask(relation string) *ir.Value {
	own := in.Apply(ir.OpShl, i32(1), in.laneID())
	below := in.sub(own, i32(1))
	switch relation {
	case "lt":
		return below
	case "le":
		return in.or(below, own)
	case "ge":
		return in.not(below)
	case "gt":
		return in.not(in.or(below, own))
	}
	return own
}

// ballotInWavefront takes the condition, and perhaps a mask.
func (b builder) ballotInWavefront(args ...*ir.Value) *ir.Value {
	all := b.Op(ir.OpBallot, ir.I64, args[0])
	lanes := b.resize(b.Apply(ir.OpLShr, all, b.resize(b.firstOfWarp(), 64, false)), 32, false)
	if len(args) > 1 {
		return b.and(lanes, args[1])
	}
	return lanes
}

func (b builder) voteInWavefront(mode ir.VoteMode, args []*ir.Value) *ir.Value {
	ayes := b.ballotInWavefront(args...)
	noes := b.ballotInWavefront(append([]*ir.Value{b.not(args[0])}, args[1:]...)...)
	switch mode {
	case ir.VoteAll:
		return b.is(ir.EQ, noes, 0)
	case ir.VoteAny:
		return b.is(ir.NE, ayes, 0)
	}
	return b.or(b.is(ir.EQ, ayes, 0), b.is(ir.EQ, noes, 0))
}

// readLane returns the word that a lane of this warp has.
func (b builder) readLane(x, lane *ir.Value) *ir.Value {
	return b.Intrinsic("amdgcn.ds.bpermute", ir.I32, b.shiftBy(ir.OpShl, b.or(b.firstOfWarp(), lane), 2), x)
}

// syncWavefront holds back only the compiler, since the lanes run in step.
func (b builder) syncWavefront() {
	b.Fence(ir.Release, ir.WarpScope)
	b.Intrinsic("amdgcn.wave.barrier", ir.Void)
	b.Fence(ir.Acquire, ir.WarpScope)
}

func (b builder) hasBit(x *ir.Value, bit int64) *ir.Value { return b.is(ir.NE, b.masked(x, 1<<bit), 0) }

// matchByBallots keeps the lanes that agree with this one in each bit.
func (b builder) matchByBallots(x, mask *ir.Value) *ir.Value {
	same := b.ballotInWavefront(ir.ConstBool(true), mask)
	for bit := range x.Type.Bits {
		isSet := b.hasBit(x, bit)
		set := b.ballotInWavefront(isSet)
		same = b.and(same, b.Select(isSet, set, b.not(set)))
	}
	return same
}

// reduceByBallots finds the result bit by bit from the top, which works for any mask.
func (b builder) reduceByBallots(operation string, x, mask *ir.Value) *ir.Value {
	// Flipping some bits makes each extreme the unsigned maximum, and the conjunction a disjunction.
	flip := i32(0)
	switch operation {
	case "umin", "and":
		flip = i32(-1)
	case "max":
		flip = i32(1 << 31)
	case "min":
		flip = i32(1<<31 - 1)
	}
	x = b.xor(x, flip)
	result := i32(0)
	for bit := int64(31); bit >= 0; bit-- {
		set := b.ballotInWavefront(b.hasBit(x, bit), mask)
		isAnySet := b.is(ir.NE, set, 0)
		digit := b.resize(isAnySet, 32, false)
		switch operation {
		case "add":
			digit = b.Apply(ir.OpCtpop, set)
		case "xor":
			digit = b.masked(b.Apply(ir.OpCtpop, set), 1)
		case "min", "max", "umin", "umax":
			mask = b.Select(isAnySet, set, mask) // the others have lost
		}
		result = b.add(result, b.shiftBy(ir.OpShl, digit, bit))
	}
	return b.xor(result, flip)
}
