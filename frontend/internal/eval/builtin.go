package eval

import (
	"math/bits"

	"gocc/internal/tree"
)

// builtin evaluates the builtins that Clang allows in a constant expression. They are told apart by their rows' operands.
func (r *run) builtin(x *tree.BuiltinCall) tree.Value {
	switch x.Builtin.Operand {
	case "is-constant-evaluated":
		if r.mode != Fold {
			return tree.BoolValue(true)
		}
	case "expect":
		return r.operand(x.Args[0])
	case "assume":
		return tree.Value{}
	case "fabs.{0}":
		return tree.Value{Lo: r.operand(x.Args[0]).Lo &^ signBit(x.T)}
	case "popcount":
		return tree.IntValue(int64(bits.OnesCount64(r.operand(x.Args[0]).Lo)))
	case "bswap.{0}":
		return tree.Value{Lo: bits.ReverseBytes64(r.operand(x.Args[0]).Lo) >> (64 - x.T.Bits())}
	case "count-zeros ctlz":
		if v := r.operand(x.Args[0]); v.Lo != 0 {
			return tree.IntValue(int64(x.Args[0].Type().Bits() - bits.Len64(v.Lo)))
		}
	case "count-zeros cttz":
		if v := r.operand(x.Args[0]); v.Lo != 0 {
			return tree.IntValue(int64(bits.TrailingZeros64(v.Lo)))
		}
	}
	return r.fail(x.At, "this call of "+x.Builtin.Name+" is not allowed in a constant expression")
}
