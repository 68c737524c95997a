package llvm

import (
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// legalizer replaces one instruction.
type legalizer struct {
	*Writer
	b *ir.Builder
	v *ir.Value
}

// legalize leaves in f only what is one instruction, or one call of an intrinsic, in the dialect.
func (w *Writer) legalize(f *ir.Func) {
	if w.m.Target.LLVM == target.LLVM22 && !hasAny(f, mayBeIllegal) {
		return
	}
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		b.Math = v.Flags & (ir.Contract | ir.FastMath)
		return legalizer{w, b, v}.replacement()
	})
}

func hasAny(f *ir.Func, holds func(*ir.Value) bool) bool {
	for v := range f.Values() {
		if holds(v) {
			return true
		}
	}
	return false
}

// mayBeIllegal spares most functions the rewriting, in the newest dialect.
func mayBeIllegal(v *ir.Value) bool { return v.Op.Is(ir.GPU) || isAtomic(v) }

func (l legalizer) replacement() *ir.Value {
	v := l.v
	switch {
	case isAtomic(v):
		return l.atomic()
	case v.Op.Is(ir.GPU) && l.m.Target.Arch == target.NVPTX:
		return l.onNVIDIA()
	case v.Op.Is(ir.GPU) && l.m.Target.Arch == target.AMDGCN:
		return l.onAMD()
	case (v.Op == ir.OpLifetimeStart || v.Op == ir.OpLifetimeEnd) && l.lacks(target.UnsizedLifetimes):
		name := strings.Replace(intrinsicNames[v.Op], "{0}", "{1}", 1)
		return l.intrinsic(name, l.objectSize(v.Args[0]), v.Args[0])
	case l.isLLVM14:
		return l.inLLVM14()
	}
	return v
}

// intrinsic builds the one that gives the result of the instruction.
func (l legalizer) intrinsic(name string, args ...*ir.Value) *ir.Value {
	return l.b.Intrinsic(name, l.v.Type, args...).Named(l.v.Name)
}

func (l legalizer) axis() string { return ir.Axis(l.v.AuxInt).String() }

func (l legalizer) onNVIDIA() *ir.Value {
	const register = "nvvm.read.ptx.sreg."
	v, args := l.v, l.v.Args
	switch v.Op {
	case ir.OpThreadID:
		return l.intrinsic(register + "tid." + l.axis())
	case ir.OpBlockID:
		return l.intrinsic(register + "ctaid." + l.axis())
	case ir.OpBlockDim:
		return l.intrinsic(register + "ntid." + l.axis())
	case ir.OpGridDim:
		return l.intrinsic(register + "nctaid." + l.axis())
	case ir.OpLaneID:
		return l.intrinsic(register + "laneid")
	case ir.OpWarpSize:
		return l.intrinsic(register + "warpsize")
	case ir.OpBarrier:
		return l.nvidiaBarrier()
	case ir.OpBarrierReduce:
		return l.nvidiaBarrierReduce()
	case ir.OpWarpBarrier:
		return l.intrinsic("nvvm.bar.warp.sync", args...)
	case ir.OpActiveMask:
		if l.lacks(target.ActiveMaskIntrinsic) {
			const flags = ir.MayConverge | ir.NoUnwind
			asm := &ir.Asm{Template: "activemask.b32 $0;", Outputs: []string{"r"}, Volatile: true, Flags: flags}
			return l.b.Asm(asm, v.Type)
		}
		return l.intrinsic("nvvm.activemask")
	case ir.OpBallot:
		return l.nvidiaVote("ballot")
	case ir.OpVote:
		return l.nvidiaVote([...]string{ir.VoteAll: "all", ir.VoteAny: "any", ir.VoteUniform: "uni"}[v.AuxInt])
	case ir.OpShuffle:
		modes := [...]string{ir.ShuffleIndex: "idx", ir.ShuffleUp: "up", ir.ShuffleDown: "down", ir.ShuffleXor: "bfly"}
		if len(args) == 3 {
			return l.intrinsic("nvvm.shfl."+modes[v.AuxInt]+".{r}", args...)
		}
		return l.intrinsic("nvvm.shfl.sync."+modes[v.AuxInt]+".{r}", args[3], args[0], args[1], args[2])
	}
	return v
}

func (l legalizer) nvidiaBarrier() *ir.Value {
	barrier := l.v.Args[0]
	switch n, isKnown := barrier.Int(); {
	case !l.lacks(target.NumberedBarriers):
		return l.intrinsic("nvvm.barrier.cta.sync.aligned.all", barrier)
	case !isKnown:
		return l.intrinsic("nvvm.barrier.n", barrier)
	case n != 0:
		return l.intrinsic("nvvm.bar.sync", barrier)
	}
	return l.intrinsic("nvvm.barrier0")
}

func (l legalizer) nvidiaBarrierReduce() *ir.Value {
	reduction := [...]string{ir.ReduceAnd: "and", ir.ReduceOr: "or", ir.ReduceCount: "popc"}[l.v.AuxInt]
	if !l.lacks(target.NumberedReductions) {
		return l.intrinsic("nvvm.barrier.cta.red."+reduction+".aligned.all", l.v.Args...)
	}
	// The older intrinsics have only barrier 0, and take and give an int.
	condition := l.b.Resize(l.v.Args[1], ir.I32, false, "")
	return l.b.Resize(l.b.Intrinsic("nvvm.barrier0."+reduction, ir.I32, condition), l.v.Type, false, "")
}

func (l legalizer) nvidiaVote(mode string) *ir.Value {
	if args := l.v.Args; len(args) == 2 {
		return l.intrinsic("nvvm.vote."+mode+".sync", args[1], args[0])
	}
	return l.intrinsic("nvvm.vote."+mode, l.v.Args...)
}

// These give the addresses of what describes a launch on AMD's GPUs. Their sizes let reads be merged and moved.
var (
	amdDispatchPacket    = &ir.Intrinsic{Name: "amdgcn.dispatch.ptr", Align: 4, Readable: 64}
	amdImplicitArguments = &ir.Intrinsic{Name: "amdgcn.implicitarg.ptr", Align: 8, Readable: 256}
)

func (l legalizer) onAMD() *ir.Value {
	// Offsets in the HSA dispatch packet, and in the implicit arguments since code object version 5.
	const packetBlockDim, packetGridThreads, implicitBlockDim = 4, 12, 12
	const largestBlock = 1024
	switch l.v.Op {
	case ir.OpThreadID:
		return l.intrinsic("amdgcn.workitem.id." + l.axis())
	case ir.OpBlockID:
		return l.intrinsic("amdgcn.workgroup.id." + l.axis())
	case ir.OpBlockDim:
		if l.codeObjectVersion() == 4 {
			return l.launchField(amdDispatchPacket, packetBlockDim, ir.I16, largestBlock+1)
		}
		return l.launchField(amdImplicitArguments, implicitBlockDim, ir.I16, largestBlock+1)
	case ir.OpGridThreads:
		return l.launchField(amdDispatchPacket, packetGridThreads, ir.I32, 0)
	case ir.OpWarpSize:
		return l.intrinsic("amdgcn.wavefrontsize")
	case ir.OpBarrier:
		return l.intrinsic("amdgcn.s.barrier")
	case ir.OpBallot:
		lanes := l.v.Type
		if l.isLLVM14 {
			// That back end selects only a ballot as wide as the wavefront.
			lanes = l.m.Int(int64(l.m.Target.WarpSize()))
		}
		return l.b.Resize(l.b.Intrinsic("amdgcn.ballot.{r}", lanes, l.v.Args[0]), l.v.Type, false, "")
	}
	return l.v
}

// launchField reads one of three fields, for x, y and z. Its value is positive, and below the limit if there is one.
func (l legalizer) launchField(segment *ir.Intrinsic, first int64, t *ir.Type, limit int64) *ir.Value {
	size := l.m.SizeOf(t)
	start := l.b.Op(ir.OpIntrinsic, l.m.Pointer(target.Constant))
	start.Aux = segment
	field := l.b.Load(t, l.b.Offset(start, first+size*l.v.AuxInt), size).With(ir.Invariant)
	field.Aux = &ir.Access{Low: 1, High: limit}
	return l.b.Resize(field, l.v.Type, false, "")
}

func (l legalizer) inLLVM14() *ir.Value {
	v := l.v
	switch v.Op {
	case ir.OpStackSave:
		return l.intrinsic("stacksave")
	case ir.OpStackRestore:
		return l.intrinsic("stackrestore", v.Args...)
	case ir.OpExtractLane:
		// Its back ends cannot select a variable lane out of three.
		if v.Args[0].Type.Len == 3 && !v.Args[1].IsConst() {
			v.Args[0] = l.b.Permute(v.Args[0], nil, ir.Lanes{0, 1, 2, -1})
		}
	}
	return v
}

// objectSize returns the bytes of an alloca, or -1 for "all of it".
func (l legalizer) objectSize(pointer *ir.Value) *ir.Value {
	if pointer.Op == ir.OpAlloca && len(pointer.Args) == 0 {
		return ir.ConstInt(ir.I64, l.m.SizeOf(pointer.AuxType()))
	}
	return ir.ConstInt(ir.I64, -1)
}
