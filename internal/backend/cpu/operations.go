package cpu

import (
	"strings"

	"gocc/internal/core/ir"
)

// lowerOperations turns the IR's operations on threads, blocks and warps into calls of the runtime. They have stayed
// until now, so that the passes before could read them.
//
// The runtime's function is named after the operation and its variant, and is the same for both vendors. It moves
// every value as an integer.
//
//	%x: i32 = thread_id.x                     =>    %x: i32 = call @gocc.op_thread_id_x(%thread)
//	%y: i1 = vote.any %c, %mask               =>    %y: i1 = call @gocc.op_vote_any_masked(%thread, %c, %mask)
func lowerOperations(p *program) {
	for _, f := range p.functions {
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			if !v.Op.Is(ir.GPU) {
				return v
			}
			performer := p.performer(v)
			args := []*ir.Value{thread(b)}
			for i, arg := range v.Args {
				args = append(args, bitCast(b, arg, performer.Sig.Params[1+i].Type))
			}
			result := b.Call(performer, args...)
			if v.Type.IsInt() {
				return resize(b, result, v.Type)
			}
			return bitCast(b, result, v.Type)
		})
	}
}

// isCoordinate reports whether an operation tells a thread where it stands in its launch.
func isCoordinate(op ir.Op) bool { return op.Is(ir.GPU) && !op.Is(ir.Convergent) }

// isCollective reports whether an operation joins the threads of a block or a warp.
func isCollective(op ir.Op) bool { return op.Is(ir.GPU) && op.Is(ir.Convergent) }

// performer returns the runtime's function for a coordinate or a collective operation.
func (p *program) performer(v *ir.Value) *ir.Func {
	name := "op_" + strings.ReplaceAll(v.Opcode(), ".", "_")
	if hasOptionalMask(v) {
		name += "_masked"
	}
	return p.runtime(name)
}

func hasOptionalMask(v *ir.Value) bool {
	switch v.Op {
	case ir.OpBallot, ir.OpVote:
		return len(v.Args) == 2
	case ir.OpShuffle:
		return len(v.Args) == 4
	}
	return false
}
