package emit

import "gocc/internal/core/ir"

// This file selects the arithmetic of integers that fit one register, and of predicates.

func (f *function) integer(v *ir.Value, bits int64, x, y, z operand) operand {
	c := x.class
	withSign := func(name string, s sign) operand {
		x, y = f.extend(x, bits, s), f.extend(y, bits, s)
		return f.op(name, c.integer(s)).gives(c, x, y)
	}
	switch v.Op {
	case ir.OpAdd:
		return f.sum(v, x, y)
	case ir.OpSub:
		if x.is(0) && !y.isNumber() {
			return f.op("neg", c.signed()).gives(c, y)
		}
		return f.op("sub", c.signed()).gives(c, x, y)
	case ir.OpMul:
		return f.product(v, x, y)
	case ir.OpSDiv:
		return withSign("div", signed)
	case ir.OpUDiv:
		return withSign("div", unsigned).extendedBy(unsigned)
	case ir.OpSRem:
		return withSign("rem", signed)
	case ir.OpURem:
		return withSign("rem", unsigned).extendedBy(unsigned)
	case ir.OpSMin:
		return withSign("min", signed).extendedBy(signed)
	case ir.OpSMax:
		return withSign("max", signed).extendedBy(signed)
	case ir.OpUMin:
		return withSign("min", unsigned).extendedBy(unsigned)
	case ir.OpUMax:
		return withSign("max", unsigned).extendedBy(unsigned)
	case ir.OpAbs:
		x = f.extend(x, bits, signed)
		return f.op("abs", c.signed()).gives(c, x)

	case ir.OpAnd, ir.OpOr, ir.OpXor:
		if y.isNumber() && !y.is(-1) && bits < c.bits() {
			y = f.extend(y, bits, unsigned)
		}
		return f.logic(v.Op, x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return f.shift(v.Op, bits, x, f.resize(y, bits, 32, unsigned))
	case ir.OpICmp:
		return f.compare(ir.Predicate(v.AuxInt), bits, x, y)

	// The expansion has left these only for 32 and 64 bits.
	case ir.OpCtlz:
		return f.resize(f.op("clz", c.untyped()).gives(b32, x), 32, bits, unsigned)
	case ir.OpCtpop:
		return f.resize(f.op("popc", c.untyped()).gives(b32, x), 32, bits, unsigned)
	case ir.OpBitReverse:
		return f.op("brev", c.untyped()).gives(c, x)
	case ir.OpByteSwap:
		return f.swapBytes(x)
	case ir.OpFunnelLeft, ir.OpFunnelRight:
		return f.funnel(v.Op, x, y, z)
	}
	f.refuse("PTX has no operation '%s'", v.Opcode())
	return operand{}
}

// sum takes in a product that has no other use. One from another block may have been moved out of a loop.
func (f *function) sum(v *ir.Value, x, y operand) operand {
	c := x.class
	for i, addend := range [...]operand{y, x} {
		term := v.Args[i]
		if term.Op != ir.OpMul || term.Block != v.Block || f.values[term.ID].uses > 1 || v.Type.IsVector() {
			continue
		}
		if a, b, s := f.narrowFactors(term); s != anySign {
			return f.op("mad.wide", b32.integer(s)).gives(c, a, b, addend)
		}
		a, b := f.operand(term.Args[0]), f.operand(term.Args[1])
		return f.op("mad.lo", c.signed()).gives(c, a, b, addend)
	}
	return f.op("add", c.signed()).gives(c, x, y)
}

func (f *function) product(v *ir.Value, x, y operand) operand {
	if a, b, s := f.narrowFactors(v); s != anySign {
		return f.op("mul.wide", b32.integer(s)).gives(b64, a, b)
	}
	return f.op("mul.lo", x.class.signed()).gives(x.class, x, y)
}

// narrowFactors returns those of a product of 64 bits in 32, and their sign, if they fit.
func (f *function) narrowFactors(v *ir.Value) (x, y operand, s sign) {
	for _, s := range [...]sign{signed, unsigned} {
		if v.Type == ir.I64 && fitsWord(v.Args[0], s) && fitsWord(v.Args[1], s) {
			return f.lowWord(v.Args[0]), f.lowWord(v.Args[1]), s
		}
	}
	return x, y, anySign
}

// fitsWord reports whether an integer is the extension of its low 32 bits.
func fitsWord(v *ir.Value, s sign) bool {
	switch v.Op {
	case ir.OpConst:
		return v.AuxInt == extendNumber(v.AuxInt, 32, s)
	case ir.OpSExt:
		return s == signed && v.Args[0].Type.Bits <= 32
	case ir.OpZExt:
		return v.Args[0].Type.Bits < 32 || s == unsigned && v.Args[0].Type.Bits == 32
	}
	return false
}

// lowWord returns 32 bits of an integer, without making more first. A narrower one is extended by its sign.
func (f *function) lowWord(v *ir.Value) operand {
	s := signed
	if v.Op == ir.OpSExt || v.Op == ir.OpZExt {
		s = signedIf(v.Op == ir.OpSExt)
		v = v.Args[0]
	}
	return f.resize(f.operands(v)[0], min(v.Type.Bits, 64), 32, s)
}

func (f *function) logic(op ir.Op, x, y operand) operand {
	c := x.class
	if x.isNumber() {
		x, y = y, x
	}
	isAllOnes := y.isNumber() && extendNumber(y.number, c.bits(), signed) == -1
	switch {
	case isAllOnes && op == ir.OpXor:
		return f.not(x)
	case isAllOnes && op == ir.OpAnd, y.is(0) && op != ir.OpAnd:
		return x
	case isAllOnes, y.is(0):
		return y
	}
	result := f.op(op.String(), c.untyped()).gives(c, x, y)
	switch {
	case x.extended == y.extended:
		result.extended = x.extended
	case op == ir.OpAnd && (x.extended == unsigned || y.extended == unsigned):
		result.extended = unsigned
	}
	return result
}

func (f *function) not(x operand) operand {
	if x.isNumber() {
		return immediate(x.class, ^x.number)
	}
	return f.op("not", x.class.untyped()).gives(x.class, x)
}

// shift takes a count of 32 bits. One that is the register's width or more shifts everything out.
func (f *function) shift(op ir.Op, bits int64, x, count operand) operand {
	c := x.class
	switch {
	case count.is(0), x.is(0):
		return x
	case op == ir.OpShl:
		return f.op("shl", c.untyped()).gives(c, x, count)
	}
	s := signedIf(op == ir.OpAShr)
	x = f.extend(x, bits, s)
	return f.op("shr", c.integer(s)).gives(c, x, count).extendedBy(s)
}

var comparisons = [...]string{
	ir.EQ: ".eq", ir.NE: ".ne",
	ir.SLT: ".lt", ir.SLE: ".le", ir.SGT: ".gt", ir.SGE: ".ge",
	ir.ULT: ".lt", ir.ULE: ".le", ir.UGT: ".gt", ir.UGE: ".ge",
}

func signOf(p ir.Predicate) sign { return signedIf(ir.SLT <= p && p <= ir.SGE) }

func (f *function) compare(p ir.Predicate, bits int64, x, y operand) operand {
	s := signOf(p)
	switch {
	case bits == 1 && p == ir.NE:
		return f.logic(ir.OpXor, x, y)
	case bits == 1 && p == ir.EQ:
		return f.not(f.logic(ir.OpXor, x, y))
	case bits == 1:
		x, y = f.resize(x, 1, 32, s), f.resize(y, 1, 32, s)
		bits = 32
	case p <= ir.NE && (x.extended == signed || bits == x.class.bits()):
		s = signed // either will do
	}
	x, y = f.extend(x, bits, s), f.extend(y, bits, s)
	return f.op("setp", comparisons[p], x.class.integer(s)).gives(pred, x, y)
}

func (f *function) swapBytes(x operand) operand {
	if x.class == b32 {
		return f.permuteBytes(x, immediate(b32, 0), 0x0123)
	}
	halves := f.split(x, 32)
	return f.joinHalves(f.swapBytes(halves[1]), f.swapBytes(halves[0]))
}

// permuteBytes picks four of the eight bytes of two words, each by a digit.
func (f *function) permuteBytes(low, high operand, digits int64) operand {
	return f.op("prmt.b32").gives(b32, low, high, immediate(b32, digits))
}

// funnel shifts a pair of registers. For 64 bits the count is a number, and each half is a shift of two words.
func (f *function) funnel(op ir.Op, high, low, count operand) operand {
	if high.class == b32 && op == ir.OpFunnelLeft {
		return f.op("shf.l.wrap.b32").gives(b32, low, high, count)
	}
	if high.class == b32 {
		return f.op("shf.r.wrap.b32").gives(b32, low, high, count)
	}
	right := count.number & 63
	if op == ir.OpFunnelLeft {
		right = 64 - right
	}
	words := f.regroup([]operand{low, high}, 64, 32)[right/32:]
	if right%32 == 0 {
		return f.joinHalves(words[0], words[1])
	}
	rest := immediate(b32, right%32)
	lower := f.funnel(ir.OpFunnelRight, words[1], words[0], rest)
	return f.joinHalves(lower, f.funnel(ir.OpFunnelRight, words[2], words[1], rest))
}

// extend fills the register above an integer of some width.
func (f *function) extend(x operand, bits int64, s sign) operand {
	c := x.class
	switch {
	case x.isNumber():
		x.number = extendNumber(x.number, bits, s)
	case bits == c.bits(), x.extended == s, s == anySign:
		return x
	case s == unsigned:
		x = f.op("and", c.untyped()).gives(c, x, immediate(c, 1<<bits-1))
	case bits == 8:
		x = f.op("cvt.s32.s8").gives(c, x)
	default:
		x = f.op("bfe", c.signed()).gives(c, x, immediate(b32, 0), immediate(b32, bits))
	}
	return x.extendedBy(s)
}

// resize converts between integers of up to 64 bits.
func (f *function) resize(x operand, from, to int64, s sign) operand {
	c := integerClass(to)
	switch {
	case from == to:
		return x
	case x.isNumber():
		return operand{class: c, isUndef: x.isUndef && to < from, number: extendNumber(x.number, from, s)}
	case from == 1:
		return f.choose(x, immediate(c, extendNumber(1, 1, s)), immediate(c, 0)).extendedBy(s)
	case to == 1:
		lowest := f.logic(ir.OpAnd, x, immediate(x.class, 1))
		return f.compare(ir.NE, x.class.bits(), lowest, immediate(x.class, 0))
	case to < from:
		s = anySign
	default:
		x = f.extend(x, from, s)
	}
	if x.class != c {
		x = f.op("cvt", c.integer(s), x.class.integer(s)).gives(c, x)
	}
	if x.class.bits() == to {
		s = anySign
	}
	return x.extendedBy(s)
}

// choose returns one of two operands.
func (f *function) choose(condition, then, otherwise operand) operand {
	c := then.class
	switch {
	case condition.isNumber() && condition.number&1 == 0, then.isUndef:
		return otherwise
	case condition.isNumber(), otherwise.isUndef, then == otherwise:
		return then
	case c == pred && then.isNumber() && then.number&1 != 0:
		return f.logic(ir.OpOr, condition, otherwise)
	case c == pred:
		ifNot := f.logic(ir.OpAnd, f.not(condition), otherwise)
		return f.logic(ir.OpOr, f.logic(ir.OpAnd, condition, then), ifNot)
	}
	result := f.op("selp", c.declared()).gives(c, then, otherwise, condition)
	if then.extended == otherwise.extended {
		result.extended = then.extended
	}
	return result
}

func (f *function) selection(v *ir.Value) []operand {
	conditions, then, otherwise := f.operands(v.Args[0]), f.operands(v.Args[1]), f.operands(v.Args[2])
	inWords := isPacked(v.Type) && len(conditions) == 1
	if inWords {
		then, otherwise = f.pack(then, v.Type), f.pack(otherwise, v.Type)
	}
	result := f.take(len(then))
	for i := range then {
		result = append(result, f.choose(conditions[i*len(conditions)/len(then)], then[i], otherwise[i]))
	}
	if inWords {
		return f.unpack(result, v.Type)
	}
	return result
}
