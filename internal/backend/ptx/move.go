package ptx

// This file reads mov.

import "gocc/internal/core/ir"

var moveRows = []row{{"mov", types{scalars | b128 | pred}, move}}

// move also packs a vector into a register, and unpacks one.
func move(in *instruction) {
	if length := in.vectorLength(); length > 1 {
		in.assignVector(in.operand(0), in.t, in.vector(in.operand(1), in.t, length))
		return
	}
	to, from := in.elements(in.operand(0)), in.elements(in.operand(1))
	var x *ir.Value
	if len(from) == 1 {
		x = in.value(from[0], in.t)
	} else {
		x = in.pack(in.vector(in.operand(1), in.partType(len(from)), len(from))...)
	}
	if len(to) == 1 {
		in.assign(to[0], in.t, x)
		return
	}
	part := in.partType(len(to))
	in.assignVector(in.operand(0), part, in.unpack(in.bitsOf(x), in.irType(part)))
}

// partType returns that of each of some parts of the instruction's type.
func (in *instruction) partType(parts int) dataType {
	for _, t := range []dataType{b8, b16, b32, b64} {
		if t.bits()*int64(parts) == in.t.bits() {
			return t
		}
	}
	in.fail("cannot take a vector of %d", parts)
	return 0
}
