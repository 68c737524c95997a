package cpu

import "gocc/internal/core/ir"

// lowerArithmetic gives a result to what C++ leaves undefined but a GPU does not, since programs come to rely on it.
//
//   - A float that an integer cannot hold is clamped.
//   - Of the minimum and maximum, -0 is less than +0.
//   - A division never traps.
//   - On NVIDIA's GPUs, a shift by the width or more shifts every bit out.
//
// For example:
//
//	%q: i32 = udiv %x, %y     =>    %0: i1 = icmp.eq %y, i32 0
//	                                %1: i32 = select %0, i32 1, %y
//	                                %q: i32 = udiv %x, %1
func lowerArithmetic(p *program) {
	for _, f := range p.functions {
		f.Rewrite(p.lowerArithmeticValue)
	}
}

func (p *program) lowerArithmeticValue(b *ir.Builder, v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.OpFPToSI:
		return b.Op(ir.OpFPToSISat, v.Type, v.Args[0])
	case ir.OpFPToUI:
		return b.Op(ir.OpFPToUISat, v.Type, v.Args[0])
	case ir.OpMinNum:
		return b.Intrinsic("minimumnum.{r}", v.Type, v.Args...).With(v.Flags &^ ir.Strict)
	case ir.OpMaxNum:
		return b.Intrinsic("maximumnum.{r}", v.Type, v.Args...).With(v.Flags &^ ir.Strict)
	case ir.OpUDiv, ir.OpURem:
		if hasVariableRightOperand(v) {
			return divideUnsigned(b, v.Op, v.Args[0], v.Args[1])
		}
	case ir.OpSDiv, ir.OpSRem:
		if hasVariableRightOperand(v) {
			return divideSigned(b, v.Op, v.Args[0], v.Args[1])
		}
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if hasVariableRightOperand(v) && !p.GPU.IsAMD {
			return shiftClamped(b, v.Op, v.Args[0], v.Args[1])
		}
	}
	return v
}

func hasVariableRightOperand(v *ir.Value) bool { return !v.Args[1].IsConst() && !v.Type.IsVector() }

func divideUnsigned(b *ir.Builder, op ir.Op, x, y *ir.Value) *ir.Value {
	isZero := b.ICmp(ir.EQ, y, ir.Zero(y.Type))
	return b.Apply(op, x, b.Select(isZero, ir.ConstInt(y.Type, 1), y))
}

// divideSigned also avoids dividing by -1, which x86-64 refuses to do to the least integer.
func divideSigned(b *ir.Builder, op ir.Op, x, y *ir.Value) *ir.Value {
	one := ir.ConstInt(y.Type, 1)
	isZeroOrMinusOne := b.ICmp(ir.ULT, b.Apply(ir.OpAdd, y, one), ir.ConstInt(y.Type, 2))
	result := b.Apply(op, x, b.Select(isZeroOrMinusOne, one, y))
	if op == ir.OpSRem {
		return result
	}
	return b.Select(isZeroOrMinusOne, b.Apply(ir.OpSub, ir.Zero(y.Type), result), result)
}

func shiftClamped(b *ir.Builder, op ir.Op, x, count *ir.Value) *ir.Value {
	t := x.Type
	fits := b.ICmp(ir.ULT, count, ir.ConstInt(t, t.Bits))
	if op == ir.OpAShr {
		return b.Apply(op, x, b.Select(fits, count, ir.ConstInt(t, t.Bits-1)))
	}
	return b.Select(fits, b.Apply(op, x, count), ir.Zero(t))
}
