package ptx

// This file reads an instruction's sources and writes its results.

import (
	"math"

	"gocc/internal/core/ir"
)

func (in *instruction) hasOperand(i int) bool { return i < len(in.operands) }

func (in *instruction) operand(i int) operand {
	if !in.hasOperand(i) {
		in.refuseUnread() // which may be the reason
		in.fail("needs more than %d operands", len(in.operands))
	}
	in.operandsRead = max(in.operandsRead, i+1)
	return in.operands[i]
}

// source returns the value of an operand, which has type t.
func (in *instruction) source(i int, t dataType) *ir.Value { return in.value(in.operand(i), t) }

// sources returns the values of the operands after the result, which have the instruction's type.
func (in *instruction) sources(count int) (all []*ir.Value) {
	for i := range count {
		all = append(all, in.source(1+i, in.t))
	}
	return all
}

// immediate returns an operand that must be an integer constant.
func (in *instruction) immediate(i int) int64 {
	o := in.operand(i)
	if o.kind != integerOperand {
		in.fail("needs a constant as operand %d", i+1)
	}
	return o.number
}

// value takes the low bits of a register that is wider than t.
func (in *instruction) value(o operand, t dataType) *ir.Value {
	to := in.irType(t)
	switch o.kind {
	case integerOperand, singleOperand, doubleOperand:
		return in.number(o, t)
	case elementOperand:
		address, space := in.element(o)
		return in.reinterpret(in.inSpace(address, space), to, false)
	case nameOperand:
		v := in.named(o)
		if (v.Type == ir.I1) != (t == pred) || o.isNegated && t != pred {
			in.fail("cannot take '%s' as a .%s", o.spelling(), t)
		}
		if o.isNegated {
			return in.not(v)
		}
		v = in.reinterpret(v, to, false)
		if o.number != 0 {
			v = in.bitCast(in.add(in.bitsOf(v), ir.ConstInt(in.intType(to.Bits), o.number)), to)
		}
		return v
	}
	in.fail("needs a register or a constant")
	return nil
}

func (in *instruction) number(o operand, t dataType) *ir.Value {
	bits, fits := o.bitsAs(t)
	switch {
	case fits:
		return ir.ConstInt(in.irType(t), bits)
	case o.kind == integerOperand:
		in.fail("cannot take an integer as a .%s", t)
	default:
		in.fail("cannot take a floating-point constant as a .%s", t)
	}
	return nil
}

// bitsAs converts a constant to a type, if it suits that.
func (o operand) bitsAs(t dataType) (bits int64, fits bool) {
	switch {
	case o.kind == integerOperand && t == pred:
		return truth(o.number != 0).number, true
	case o.kind == integerOperand:
		return o.number, !t.isFloat() || o.number == 0
	case o.kind == doubleOperand && t.in(f32|b32):
		return int64(math.Float32bits(float32(o.double()))), true
	case o.kind == singleOperand && t == f64:
		return int64(math.Float64bits(float64(math.Float32frombits(uint32(o.number))))), true
	}
	return o.number, o.kind == singleOperand && t.in(f32|b32) || o.kind == doubleOperand && t.in(f64|b64)
}

// named returns the value of a register or a special register, or the address of a variable or a function.
func (in *instruction) named(o operand) *ir.Value {
	if o.hasMinus {
		in.fail("cannot negate '%s'", o.spelling())
	}
	if reg := in.findRegister(o.spelling()); reg != nil {
		return in.load(reg)
	}
	if v := in.findVariable(o.spelling()); v != nil {
		return in.inSpace(v.address, v.space)
	}
	if v := in.specialRegister(o); v != nil {
		return v
	}
	if f := in.findFunction(o.spelling()); f != nil {
		return f.Addr()
	}
	in.refuseName(o)
	return nil
}

func (in *instruction) refuseName(o operand) {
	switch {
	case o.selector != "" && in.findRegister(o.name) != nil:
		in.refuse("the selector '.%s' on an operand", o.selector)
	case o.name[0] == '%':
		unsupported(in.line, "the register '%s'", o.spelling())
	}
	invalid(in.line, "'%s' is not declared", o.spelling())
}

// set writes the first operand with a value of type t.
func (in *instruction) set(t dataType, v *ir.Value) { in.assign(in.operand(0), t, v) }

// assign extends the value, by the sign of t, if the register is wider.
func (in *instruction) assign(o operand, t dataType, v *ir.Value) {
	if o.isSink() {
		return
	}
	if o.kind != nameOperand || o.isNegated || o.hasMinus || o.number != 0 {
		in.fail("needs a register for its result")
	}
	reg := in.findRegister(o.spelling())
	if reg == nil {
		in.refuseName(o)
	}
	if (reg.typ == ir.I1) != (t == pred) {
		in.fail("cannot write a .%s to '%s'", t, o.spelling())
	}
	in.store(reg, v, t.isSigned())
}

// results returns the two parts of a first operand such as d|p. The second is _ if it is left out.
func (in *instruction) results() (first, second operand) {
	o := in.operand(0)
	if o.kind == pairOperand {
		return o.parts[0], o.parts[1]
	}
	return o, operand{kind: nameOperand, name: "_"}
}

// elements returns those of a vector, whether in braces or in one register. Anything else is its own only element.
func (in *instruction) elements(o operand) []operand {
	if o.kind == vectorOperand {
		return o.parts
	}
	length := 0
	if scope := in.declaring(o.name); scope != nil {
		length = scope.vectors[o.spelling()]
	}
	if o.selector == "" && isCoordinateName(o.name) {
		length = 4
	}
	if length == 0 {
		return []operand{o}
	}
	all := make([]operand, length)
	for i := range all {
		all[i] = operand{kind: nameOperand, name: o.name, selector: laneNames[i : i+1]}
	}
	return all
}

func (in *instruction) exactly(count int, o operand) []operand {
	all := in.elements(o)
	if len(all) != count {
		in.fail("needs a vector of %d, not of %d", count, len(all))
	}
	return all
}

// vector returns the values of an operand's elements.
func (in *instruction) vector(o operand, t dataType, count int) (values []*ir.Value) {
	for _, element := range in.exactly(count, o) {
		values = append(values, in.value(element, t))
	}
	return values
}

func (in *instruction) assignVector(o operand, t dataType, values []*ir.Value) {
	for i, element := range in.exactly(len(values), o) {
		in.assign(element, t, values[i])
	}
}

// vectorLength takes .v2, .v4 or .v8, and gives 1 without one.
func (in *instruction) vectorLength() int {
	if word := in.option("v2", "v4", "v8"); word != "" {
		return int(word[1] - '0')
	}
	return 1
}
