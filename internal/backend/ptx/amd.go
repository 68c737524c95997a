package ptx

// This file does on AMD's GPUs what NVIDIA's have an instruction or a register for. amd_warp.go has the warps.

import (
	"math"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// onAMD builds what takes the place of an intrinsic that native is asked for. It reports whether there is such a thing.
func (in *instruction) onAMD(name string, args []*ir.Value) (result *ir.Value, isKnown bool) {
	switch name {
	case "nvvm.nanosleep": // which may end early
		return in.Intrinsic("amdgcn.s.sleep", ir.Void, i32(1)), true
	case "nvvm.isspacep.shared":
		return in.Intrinsic("amdgcn.is.shared", ir.I1, args[0]), true
	case "nvvm.isspacep.local":
		return in.Intrinsic("amdgcn.is.private", ir.I1, args[0]), true
	case "nvvm.isspacep.global":
		isShared := in.Intrinsic("amdgcn.is.shared", ir.I1, args[0])
		return in.not(in.or(isShared, in.Intrinsic("amdgcn.is.private", ir.I1, args[0]))), true
	case specialPrefix + "clock", specialPrefix + "clock64":
		return in.Intrinsic("readcyclecounter", ir.I64), true
	case specialPrefix + "warpid":
		return in.shiftBy(ir.OpLShr, in.threadRank(), 5), true
	case "ptx.carry":
		return in.is(ir.NE, in.Load(ir.I8, in.carryFlag(), 1), 0), true
	case "ptx.set_carry":
		return in.Store(in.resize(args[0], 8, false), in.carryFlag(), 1), true
	case "ptx.movmatrix":
		return in.transposeByLane(args[0]), true
	case "ptx.tanh":
		return in.tanhByPower(args[0]), true
	case "nvvm.cp.async.commit.group", "nvvm.cp.async.wait.group", "nvvm.cp.async.wait.all",
		"ptx.griddepcontrol.wait", "ptx.griddepcontrol.launch_dependents":
		return nil, true // a copy ends at once, and a kernel before the next starts
	}
	if relation, isMask := strings.CutPrefix(name, specialPrefix+"lanemask."); isMask {
		return in.laneMask(relation), true
	}
	if operation, isReduction := strings.CutPrefix(name, "nvvm.redux.sync."); isReduction {
		return in.reduceByBallots(operation, args[0], args[1]), true
	}
	if strings.HasPrefix(name, "nvvm.match.any.sync.") {
		return in.matchByBallots(args[1], args[0]), true
	}
	return nil, false
}

// threadRank counts the threads of a block as its warps do.
func (in *instruction) threadRank() *ir.Value {
	rank := in.coordinate("tid", "z")
	for _, axis := range []string{"y", "x"} {
		rank = in.add(in.mul(rank, in.coordinate("ntid", axis)), in.coordinate("tid", axis))
	}
	return rank
}

// scratch returns the address of some shared memory that all of a module's asm statements use.
func (b builder) scratch(name string, content *ir.Type) *ir.Value {
	m := b.Func.Module
	if s := m.Lookup(name); s != nil {
		return s.Addr()
	}
	g := m.NewGlobal(name, content, target.Shared)
	g.Linkage = ir.Internal
	g.Align = m.AlignOf(content)
	g.Init = ir.Undef(content)
	return g.Addr()
}

// carryFlag returns where the thread keeps it: in shared memory, since it may pass from one function to another. Once
// those are inlined, the optimizer hands the flag on in a register, and drops the variable that nothing reads.
func (in *instruction) carryFlag() *ir.Value {
	const largestBlock = 1024
	return in.Index(ir.I8, in.scratch("ptx..carry", in.Func.Module.Array(ir.I8, largestBlock)), in.threadRank())
}

// wholeBlockBarrier serves a GPU that has one barrier, which orders no memory by itself.
func (in *instruction) wholeBlockBarrier(number *ir.Value) {
	if n, isKnown := number.Int(); !isKnown || n != 0 {
		in.refuse("a barrier other than 0")
	}
	in.Fence(ir.Release, ir.BlockScope)
	in.Op(ir.OpBarrier, ir.Void, number)
	in.Fence(ir.Acquire, ir.BlockScope)
}

// countInBlock returns for how many of the block's threads a condition holds.
func (in *instruction) countInBlock(number, vote *ir.Value) *ir.Value {
	counter := in.scratch("ptx..votes", ir.I32)
	in.Atomic(ir.AtomicExchange, counter, i32(0), ir.Relaxed, ir.BlockScope)
	in.wholeBlockBarrier(number)
	in.Atomic(ir.AtomicAdd, counter, in.resize(vote, 32, false), ir.Relaxed, ir.BlockScope)
	in.wholeBlockBarrier(number)
	count := in.Load(ir.I32, counter, 4)
	in.wholeBlockBarrier(number)
	return count
}

// copyAtOnce is cp.async: it fills size bytes, of which it reads some.
func (b builder) copyAtOnce(to, from *ir.Value, size int64, read *ir.Value) {
	b.MemSet(to, size, ir.Zero(ir.I8), i32(size))
	b.Copy(ir.OpMemCopy, to, size, from, size, b.Apply(ir.OpUMin, read, i32(size)))
}

// tanhByPower is within the 2^-11 that PTX allows. Near 0 the quotient would cancel, and a series serves.
func (b builder) tanhByPower(x *ir.Value) *ir.Value {
	number := func(n float32) *ir.Value { return like(x, int64(math.Float32bits(n))) }
	magnitude := b.Apply(ir.OpFAbs, x)
	power := b.Intrinsic("exp2.{r}", ir.F32, b.Apply(ir.OpFMul, magnitude, number(2*math.Log2E)))
	large := b.Apply(ir.OpFSub, number(1), b.Apply(ir.OpFDiv, number(2), b.Apply(ir.OpFAdd, power, number(1))))
	small := b.Apply(ir.OpFMul, x, b.Apply(ir.OpFMA, b.Apply(ir.OpFMul, x, x), number(-1.0/3), number(1)))
	return b.Select(b.FCmp(ir.FOLT, magnitude, number(1.0/32)), small, b.Apply(ir.OpCopySign, large, x))
}
