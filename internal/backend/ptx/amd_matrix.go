package ptx

// This file moves and multiplies matrices on AMD's GPUs, whose own instructions spread them differently over the
// lanes. It reads other lanes' registers one by one, so it is right but slow.
//
// In every fragment, a group of four lanes holds a row, of the right factor a column, and each lane a register of it.

import "gocc/internal/core/ir"

// groupAndMember returns which four lanes this one is among, and which of them it is.
func (in *instruction) groupAndMember() (group, member *ir.Value) {
	lane := in.laneID()
	return in.shiftBy(ir.OpLShr, lane, 2), in.masked(lane, 3)
}

// readWholeLane is readLane for a value of 32 or 64 bits.
func (b builder) readWholeLane(x, lane *ir.Value) *ir.Value {
	parts := b.unpack(b.bitsOf(x), ir.I32)
	for i, part := range parts {
		parts[i] = b.readLane(part, lane)
	}
	return b.reinterpret(b.pack(parts...), x.Type, false)
}

// halfAddresses returns where the two halves of this lane's register of a matrix lie. Each lane knows one row.
func (in *instruction) halfAddresses(row *ir.Value, matrix int, isTransposed bool) (addresses []*ir.Value) {
	group, member := in.groupAndMember()
	for half := range int64(2) {
		y, x := group, in.add(in.add(member, member), i32(half))
		if isTransposed {
			y, x = x, y
		}
		addresses = append(addresses, in.Index(ir.I16, in.readWholeLane(row, in.add(y, i32(8*int64(matrix)))), x))
	}
	return addresses
}

func (in *instruction) loadMatricesByLane(row *ir.Value, count int, isTransposed bool) {
	registers := make([]*ir.Value, count)
	for i := range registers {
		at := in.halfAddresses(row, i, isTransposed)
		registers[i] = in.pack(in.Load(ir.I16, at[0], 2), in.Load(ir.I16, at[1], 2))
	}
	in.syncWavefront()
	in.assignVector(in.operand(0), b32, registers)
}

func (in *instruction) storeMatricesByLane(row *ir.Value, registers []*ir.Value, isTransposed bool) {
	for i, register := range registers {
		at := in.halfAddresses(row, i, isTransposed)
		for half, x := range in.unpack(register, ir.I16) {
			in.Store(x, at[half], 2)
		}
	}
	in.syncWavefront()
}

func (in *instruction) transposeByLane(x *ir.Value) *ir.Value {
	group, member := in.groupAndMember()
	first := in.add(in.shiftBy(ir.OpShl, member, 3), in.shiftBy(ir.OpLShr, group, 1))
	position := in.shiftBy(ir.OpShl, in.masked(group, 1), 4)
	half := func(lane *ir.Value) *ir.Value {
		return in.resize(in.Apply(ir.OpLShr, in.readLane(x, lane), position), 16, false)
	}
	return in.pack(half(first), half(in.add(first, i32(4))))
}

// multiplyByLane reads a dense mma. A lane works out two neighbouring elements in one row, or in two that are 8 apart.
func (in *instruction) multiplyByLane(p Product, left, right, addend []*ir.Value) {
	result := in.types[0]
	isPlain := p.selector == nil && p.scale == "" && (p.Rounding == "" || p.Rounding == "rn")
	if !isPlain || in.mentions("kind::f8f6f4") {
		in.refuseWhole()
	}
	var sums []*ir.Value
	for _, register := range addend {
		sums = append(sums, in.elementsIn(in.types[3], register)...)
	}
	group, member := in.groupAndMember()
	rows := len(sums) / 2
	for k := range right {
		for source := range int64(4) {
			factor := func(t dataType, register, group *ir.Value) []*ir.Value {
				lane := in.add(in.shiftBy(ir.OpShl, group, 2), i32(source))
				return in.elementsIn(t, in.readWholeLane(register, lane))
			}
			even := in.add(member, member)
			odd := in.or(even, i32(1))
			columns := [][]*ir.Value{factor(in.types[2], right[k], even), factor(in.types[2], right[k], odd)}
			for row := range rows {
				x := factor(in.types[1], left[k*rows+row], group)
				for i, y := range columns {
					sums[2*row+i] = in.addProducts(sums[2*row+i], x, y, p)
				}
			}
		}
	}
	var registers []*ir.Value
	for i, sum := range sums {
		switch {
		case result == f16 && i%2 == 1:
			low := in.Op(ir.OpFPTrunc, ir.F16, sums[i-1])
			registers = append(registers, in.pack(low, in.Op(ir.OpFPTrunc, ir.F16, sum)))
		case p.Saturates:
			registers = append(registers, in.resize(in.clamp(sum, 32, true), 32, false))
		case result != f16:
			registers = append(registers, in.reinterpret(sum, in.irType(result), false))
		}
	}
	in.assignVector(in.operand(0), b32, registers)
}

// elementsIn returns those in a register, each as an f32, an f64 or an i64. Bits stay together.
func (b builder) elementsIn(t dataType, register *ir.Value) []*ir.Value {
	switch t {
	case b1:
		return []*ir.Value{register}
	case tf32:
		const unused = 1<<13 - 1
		return []*ir.Value{b.bitCast(b.masked(register, ^unused), ir.F32)}
	}
	elements := b.unpack(b.bitsOf(register), b.irType(t))
	for i, x := range elements {
		switch {
		case t.in(fp8Factors):
			elements[i] = b.Op(ir.OpFPTrunc, ir.F32, b.widened(t, x))
		case t.isFloat():
			elements[i] = b.widened(t, x)
		default:
			elements[i] = b.resize(x, 64, t.isSigned())
		}
	}
	return elements
}

func (in *instruction) addProducts(sum *ir.Value, x, y []*ir.Value, p Product) *ir.Value {
	for i := range x {
		switch {
		case sum.Type.IsFloat():
			sum = in.Apply(ir.OpFMA, x[i], y[i], sum)
		case in.types[1] != b1:
			sum = in.add(sum, in.mul(x[i], y[i]))
		case p.IsXor:
			sum = in.add(sum, in.resize(in.Apply(ir.OpCtpop, in.xor(x[i], y[i])), 64, false))
		default:
			sum = in.add(sum, in.resize(in.Apply(ir.OpCtpop, in.and(x[i], y[i])), 64, false))
		}
	}
	return sum
}
