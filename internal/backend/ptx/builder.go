package ptx

// This file has shorthands for the IR that instructions are made of.

import (
	"math"

	"gocc/internal/core/ir"
)

type builder struct{ *ir.Builder }

func i32(n int64) *ir.Value { return ir.ConstInt(ir.I32, n) }

// like returns a constant of the type of x.
func like(x *ir.Value, n int64) *ir.Value { return ir.ConstInt(x.Type, n) }

func double(x float64) *ir.Value { return ir.ConstInt(ir.F64, int64(math.Float64bits(x))) }

func (b builder) intType(bits int64) *ir.Type { return b.Func.Module.Int(bits) }

func (b builder) add(x, y *ir.Value) *ir.Value { return b.Apply(ir.OpAdd, x, y) }
func (b builder) sub(x, y *ir.Value) *ir.Value { return b.Apply(ir.OpSub, x, y) }
func (b builder) mul(x, y *ir.Value) *ir.Value { return b.Apply(ir.OpMul, x, y) }
func (b builder) and(x, y *ir.Value) *ir.Value { return b.Apply(ir.OpAnd, x, y) }
func (b builder) or(x, y *ir.Value) *ir.Value  { return b.Apply(ir.OpOr, x, y) }
func (b builder) xor(x, y *ir.Value) *ir.Value { return b.Apply(ir.OpXor, x, y) }
func (b builder) not(x *ir.Value) *ir.Value    { return b.xor(x, like(x, -1)) }

func (b builder) masked(x *ir.Value, mask int64) *ir.Value { return b.and(x, like(x, mask)) }

func (b builder) is(p ir.Predicate, x *ir.Value, n int64) *ir.Value { return b.ICmp(p, x, like(x, n)) }

func (b builder) isNaN(x *ir.Value) *ir.Value { return b.FCmp(ir.FUNO, x, x) }

// shiftBy shifts by a constant that is less than the width.
func (b builder) shiftBy(op ir.Op, x *ir.Value, count int64) *ir.Value {
	if count == 0 {
		return x
	}
	return b.Apply(op, x, like(x, count))
}

// shift takes a count of any width, and gives a result for every one: all bits may be shifted out.
func (b builder) shift(op ir.Op, x, count *ir.Value) *ir.Value {
	width := x.Type.Bits
	shifted := b.Apply(op, x, b.resize(b.Apply(ir.OpUMin, count, like(count, width-1)), width, false))
	if op == ir.OpAShr {
		return shifted
	}
	return b.Select(b.is(ir.ULT, count, width), shifted, like(x, 0))
}

// lowBits returns a number of type t with count ones at its low end.
func (b builder) lowBits(t *ir.Type, count *ir.Value) *ir.Value {
	return b.not(b.shift(ir.OpShl, ir.ConstInt(t, -1), count))
}

func (b builder) resize(x *ir.Value, bits int64, isSigned bool) *ir.Value {
	return b.Resize(x, b.intType(bits), isSigned, "")
}

// clamp limits a signed integer to the range of a narrower one, and keeps its type.
func (b builder) clamp(x *ir.Value, bits int64, isSigned bool) *ir.Value {
	zero := like(x, 0)
	if !isSigned {
		largest := b.lowBits(x.Type, i32(bits))
		return b.Apply(ir.OpSMin, b.Apply(ir.OpSMax, x, zero), largest)
	}
	largest := b.lowBits(x.Type, i32(bits-1))
	return b.Apply(ir.OpSMin, b.Apply(ir.OpSMax, x, b.not(largest)), largest)
}

// bitsOf returns a number, a vector or a pointer as an integer.
func (b builder) bitsOf(x *ir.Value) *ir.Value {
	t := x.Type
	switch t.Kind {
	case ir.KindPointer:
		return b.Op(ir.OpPtrToInt, ir.I64, x)
	case ir.KindVector:
		return b.bitCast(x, b.intType(t.Len*t.Elem.Bits))
	}
	return b.bitCast(x, b.intType(t.Bits))
}

func (b builder) bitCast(x *ir.Value, to *ir.Type) *ir.Value { return b.Cast(ir.OpBitCast, x, to, "") }

// reinterpret gives the bits of x another type. They are cut or extended to fit.
func (b builder) reinterpret(x *ir.Value, to *ir.Type, isSigned bool) *ir.Value {
	switch {
	case x.Type == to:
		return x
	case to.IsPointer():
		return b.Op(ir.OpIntToPtr, to, b.bitsOf(x))
	}
	return b.bitCast(b.resize(b.bitsOf(x), max(to.Len, 1)*to.Lane().Bits, isSigned), to)
}

// unpack splits an integer into parts of a type, the lowest first.
func (b builder) unpack(x *ir.Value, part *ir.Type) (parts []*ir.Value) {
	for at := int64(0); at < x.Type.Bits; at += part.Bits {
		parts = append(parts, b.reinterpret(b.shiftBy(ir.OpLShr, x, at), part, false))
	}
	return parts
}

// pack undoes unpack.
func (b builder) pack(parts ...*ir.Value) *ir.Value {
	width := parts[0].Type.Bits
	t := b.intType(width * int64(len(parts)))
	whole := b.reinterpret(parts[0], t, false)
	for i, part := range parts[1:] {
		whole = b.or(whole, b.shiftBy(ir.OpShl, b.reinterpret(part, t, false), width*int64(i+1)))
	}
	return whole
}

// lanes returns the two numbers in a pair, or x alone.
func (b builder) lanes(t dataType, x *ir.Value) []*ir.Value {
	if !t.isPair() {
		return []*ir.Value{x}
	}
	return b.unpack(x, b.irType(t.lane()))
}

// lanewise computes with operands of type t, once for each half if that is a pair.
func (b builder) lanewise(t dataType, operands []*ir.Value, compute func(x []*ir.Value) *ir.Value) *ir.Value {
	if !t.isPair() {
		return compute(operands)
	}
	var low, high []*ir.Value
	for _, x := range operands {
		both := b.lanes(t, x)
		low = append(low, both[0])
		high = append(high, both[1])
	}
	return b.pack(compute(low), compute(high))
}

// bySign chooses between the two forms of an operation.
func bySign[Op any](t dataType, ifSigned, ifUnsigned Op) Op {
	if t.isSigned() {
		return ifSigned
	}
	return ifUnsigned
}
