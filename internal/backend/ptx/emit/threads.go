package emit

import (
	"gocc/internal/core/ir"
)

// threads selects the operations that ask for a thread's place, or join it with others.
func (f *function) threads(v *ir.Value) []operand {
	args := f.take(len(v.Args))
	for _, arg := range v.Args {
		o := f.operand(arg)
		if o.class == pred {
			o = f.inRegister(o)
		}
		args = append(args, o)
	}
	special := func(name ...string) operand {
		result := f.newRegister(b32)
		f.op("mov.u32").write(result).next().say(name...)
		return result
	}
	var result operand
	switch v.Op {
	case ir.OpThreadID:
		result = special("%tid.", ir.Axis(v.AuxInt).String())
	case ir.OpBlockID:
		result = special("%ctaid.", ir.Axis(v.AuxInt).String())
	case ir.OpBlockDim:
		result = special("%ntid.", ir.Axis(v.AuxInt).String())
	case ir.OpGridDim:
		result = special("%nctaid.", ir.Axis(v.AuxInt).String())
	case ir.OpLaneID:
		result = special("%laneid")
	case ir.OpWarpSize:
		result = special("WARP_SZ")

	case ir.OpBarrier:
		f.op("bar.sync").read(args...)
		return nil
	case ir.OpWarpBarrier:
		f.op("bar.warp.sync").read(args...)
		return nil
	case ir.OpBarrierReduce:
		reductions := [...]string{ir.ReduceAnd: ".and.pred", ir.ReduceOr: ".or.pred", ir.ReduceCount: ".popc.u32"}
		result = f.op("bar.red", reductions[v.AuxInt]).gives(classOf(v.Type), args...)
	case ir.OpActiveMask:
		result = f.op("activemask.b32").gives(b32)
	case ir.OpBallot:
		result = f.op("vote", f.sync("vote", len(args) == 2), ".ballot.b32").gives(b32, args...)
	case ir.OpVote:
		modes := [...]string{ir.VoteAll: ".all", ir.VoteAny: ".any", ir.VoteUniform: ".uni"}
		result = f.op("vote", f.sync("vote", len(args) == 2), modes[v.AuxInt], ".pred").gives(pred, args...)
	case ir.OpShuffle:
		modes := [...]string{
			ir.ShuffleIndex: ".idx", ir.ShuffleUp: ".up", ir.ShuffleDown: ".down", ir.ShuffleXor: ".bfly",
		}
		args[0] = f.inRegister(args[0])
		result = f.op("shfl", f.sync("shuffle", len(args) == 4), modes[v.AuxInt], ".b32").gives(args[0].class, args...)
	default:
		f.refuse("PTX has no operation '%s'", v.Opcode())
	}
	// The other threads count on this one, whether or not it needs the result.
	f.current().isLive = v.Op.Is(ir.Convergent)
	if v.Type.IsInt() && v.Op != ir.OpShuffle {
		result = f.resize(result, result.class.bits(), v.Type.Bits, unsigned)
	}
	return f.list(result)
}

// sync returns the modifier of an instruction for a warp, which may go without a mask of lanes only on old chips.
func (f *function) sync(what string, hasMask bool) string {
	if !hasMask && f.Target.SM >= 70 && f.Target.PTX >= 64 {
		f.refuse("a %s without a mask of lanes needs a GPU before sm_70", what)
	}
	return when(hasMask, ".sync")
}
