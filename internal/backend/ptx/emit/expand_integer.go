package emit

import "gocc/internal/core/ir"

// This file expands the operations on integers that PTX has only for some widths.

func integerExpansion(v *ir.Value) expansion {
	t := v.Args[0].Type.Lane()
	isWord := t == ir.I32 || t == ir.I64
	switch v.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpICmp:
		return nil
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if isWide(t) {
			return expander.divideWide
		}
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax, ir.OpAbs:
		return expandIf(isWide(t) || t == ir.I1, expander.extremeByComparison)
	case ir.OpCttz:
		return expander.countTrailingZeros
	case ir.OpCtlz, ir.OpCtpop, ir.OpBitReverse, ir.OpByteSwap:
		if isWide(t) {
			return expander.inTwoParts
		}
		return expandIf(!isWord, expander.inWholeWords)
	case ir.OpFunnelLeft, ir.OpFunnelRight:
		return expandIf(t != ir.I32 && (t != ir.I64 || v.Args[2].Op != ir.OpConst), expander.funnelByShifts)
	}
	return expandIf(t == ir.I1, expander.onPredicates)
}

// onPredicates computes with one bit, where only 0 is a count and only 1 a divisor.
func (e expander) onPredicates() *ir.Value {
	switch e.v.Op {
	case ir.OpAdd, ir.OpSub:
		return e.b.Apply(ir.OpXor, e.v.Args...)
	case ir.OpMul:
		return e.b.Apply(ir.OpAnd, e.v.Args...)
	case ir.OpSRem, ir.OpURem:
		return ir.ConstBool(false)
	}
	return e.v.Args[0]
}

func (e expander) extremeByComparison() *ir.Value {
	x, y := e.v.Args[0], e.v.Args[1]
	if e.v.Op == ir.OpAbs {
		return e.negateIf(e.is(x, ir.SLT, 0), x)
	}
	p := map[ir.Op]ir.Predicate{ir.OpSMin: ir.SLT, ir.OpSMax: ir.SGT, ir.OpUMin: ir.ULT, ir.OpUMax: ir.UGT}[e.v.Op]
	return e.b.Select(e.b.ICmp(p, x, y), x, y)
}

func (e expander) negateIf(condition, x *ir.Value) *ir.Value {
	return e.b.Select(condition, e.b.Apply(ir.OpSub, ir.Zero(x.Type), x), x)
}

func (e expander) countTrailingZeros() *ir.Value {
	return e.b.Apply(ir.OpCtlz, e.b.Apply(ir.OpBitReverse, e.v.Args[0]), ir.ConstBool(false))
}

// inWholeWords extends the argument by zeros, and takes those out of the result.
func (e expander) inWholeWords() *ir.Value {
	t := e.v.Type
	word := e.Int(wordsFor(t.Bits))
	result := e.again(word, e.resize(e.v.Args[0], word))
	switch e.v.Op {
	case ir.OpCtlz:
		result = e.with(ir.OpSub, result, word.Bits-t.Bits)
	case ir.OpBitReverse, ir.OpByteSwap:
		result = e.with(ir.OpLShr, result, word.Bits-t.Bits)
	}
	return e.resize(result, t)
}

// inTwoParts applies the operation to the lowest 64 bits and to the rest.
func (e expander) inTwoParts() *ir.Value {
	x, t := e.v.Args[0], e.v.Type
	high := e.resize(e.with(ir.OpLShr, x, 64), e.Int(t.Bits-64))
	ofLow := e.resize(e.again(ir.I64, e.resize(x, ir.I64)), t)
	ofHigh := e.resize(e.again(high.Type, high), t)
	switch e.v.Op {
	case ir.OpCtlz:
		return e.b.Select(e.is(high, ir.EQ, 0), e.with(ir.OpAdd, ofLow, high.Type.Bits), ofHigh)
	case ir.OpCtpop:
		return e.b.Apply(ir.OpAdd, ofLow, ofHigh)
	}
	return e.b.Apply(ir.OpOr, e.with(ir.OpShl, ofLow, high.Type.Bits), ofHigh)
}

// funnelByShifts shifts the second part in two steps, so that no count reaches the width.
func (e expander) funnelByShifts() *ir.Value {
	main, other, t := e.v.Args[0], e.v.Args[1], e.v.Type
	along, against := ir.OpShl, ir.OpLShr
	if e.v.Op == ir.OpFunnelRight {
		main, other = other, main
		along, against = against, along
	}
	var count *ir.Value
	switch n, isKnown := e.v.Args[2].Int(); {
	case t == ir.I1, isKnown && n >= 0 && n%t.Bits == 0:
		return main
	case isKnown && n >= 0:
		return e.b.Apply(ir.OpOr, e.with(along, main, n%t.Bits), e.with(against, other, t.Bits-n%t.Bits))
	case t.Bits&(t.Bits-1) == 0:
		count = e.with(ir.OpAnd, e.v.Args[2], t.Bits-1)
	default:
		count = e.with(ir.OpURem, e.v.Args[2], t.Bits)
	}
	rest := e.b.Apply(ir.OpSub, ir.ConstInt(t, t.Bits-1), count)
	return e.b.Apply(ir.OpOr, e.b.Apply(along, main, count), e.b.Apply(against, e.with(against, other, 1), rest))
}

func (e expander) divideWide() *ir.Value {
	x, y := e.v.Args[0], e.v.Args[1]
	if e.v.Op == ir.OpUDiv || e.v.Op == ir.OpURem {
		quotient, remainder := e.longDivision(x, y)
		if e.v.Op == ir.OpUDiv {
			return quotient
		}
		return remainder
	}
	xIsNegative, yIsNegative := e.is(x, ir.SLT, 0), e.is(y, ir.SLT, 0)
	quotient, remainder := e.longDivision(e.negateIf(xIsNegative, x), e.negateIf(yIsNegative, y))
	if e.v.Op == ir.OpSDiv {
		return e.negateIf(e.b.Apply(ir.OpXor, xIsNegative, yIsNegative), quotient)
	}
	return e.negateIf(xIsNegative, remainder)
}

// longDivision moves the divisor up to the dividend's first bit, and then finds one bit of the quotient a round.
func (e expander) longDivision(x, y *ir.Value) (quotient, remainder *ir.Value) {
	b, t := e.b, x.Type
	leadingZeros := func(v *ir.Value) *ir.Value { return e.resize(b.Apply(ir.OpCtlz, v, ir.ConstBool(false)), ir.I32) }
	distance := e.with(ir.OpSMax, b.Apply(ir.OpSub, leadingZeros(y), leadingZeros(x)), 0)
	aligned := b.Apply(ir.OpShl, y, e.resize(distance, t))
	before, loop, done := b.Here(), e.newBlock(), e.newBlock()

	b.Start(loop)
	carried := func(first *ir.Value) *ir.Value { return b.Phi(ir.Incoming{Value: first, From: before}) }
	rest, divisor, found, rounds := carried(x), carried(aligned), carried(ir.Zero(t)), carried(distance)
	fits := b.ICmp(ir.UGE, rest, divisor)
	remainder = b.Select(fits, b.Apply(ir.OpSub, rest, divisor), rest)
	quotient = b.Apply(ir.OpOr, e.with(ir.OpShl, found, 1), e.resize(fits, t))
	rest.AddIncoming(b.Leaving(remainder))
	divisor.AddIncoming(b.Leaving(e.with(ir.OpLShr, divisor, 1)))
	found.AddIncoming(b.Leaving(quotient))
	rounds.AddIncoming(b.Leaving(e.with(ir.OpSub, rounds, 1)))
	b.Branch(e.is(rounds, ir.NE, 0), loop, done)
	b.Start(done)
	return quotient, remainder
}

// withOverflow takes sadd.with.overflow and its kin.
func (e expander) withOverflow(operation string) *ir.Value {
	return e.pair(e.overflowing(operation))
}

// overflowing returns the wrapped result of an operation such as "sadd", and whether the true one differs.
func (e expander) overflowing(operation string) (result, overflows *ir.Value) {
	b, x, y := e.b, e.v.Args[0], e.v.Args[1]
	op, _, _ := ir.OpNamed(operation[1:])
	result = b.Apply(op, x, y)
	switch operation {
	case "uadd":
		return result, b.ICmp(ir.ULT, result, x)
	case "usub":
		return result, b.ICmp(ir.ULT, x, y)
	case "sadd":
		return result, b.Apply(ir.OpXor, b.ICmp(ir.SLT, result, x), e.is(y, ir.SLT, 0))
	case "ssub":
		return result, b.Apply(ir.OpXor, b.ICmp(ir.SLT, result, x), e.is(y, ir.SGT, 0))
	}
	extend := func(v *ir.Value) *ir.Value { return b.Resize(v, e.Int(2*x.Type.Bits), operation == "smul", "") }
	return result, b.ICmp(ir.NE, b.Apply(ir.OpMul, extend(x), extend(y)), extend(result))
}

// saturating takes sadd.sat and its kin.
func (e expander) saturating(operation string) *ir.Value {
	t := e.v.Type
	result, overflows := e.overflowing(operation)
	var limit *ir.Value
	switch operation {
	case "uadd":
		limit = ir.ConstInt(t, -1)
	case "usub":
		limit = ir.Zero(t)
	default:
		// The wrapped result has the wrong sign.
		least := e.with(ir.OpShl, ir.ConstInt(t, 1), t.Bits-1)
		limit = e.b.Apply(ir.OpXor, e.with(ir.OpAShr, result, t.Bits-1), least)
	}
	return e.b.Select(overflows, limit, result)
}
