package opt

// This file has the rules of "fold" for comparisons of integers and pointers, and for selects.
// A comparison with a constant has that on the right, and is strict.

import "gocc/internal/core/ir"

func (f *folder) compare(p ir.Predicate, x, y *ir.Value) *ir.Value {
	v := f.newValue(ir.OpICmp, ir.I1, x, y)
	v.AuxInt = int64(p)
	return f.add(v)
}

func (f *folder) not(x *ir.Value) *ir.Value { return f.applyTo(ir.OpXor, 0, x, -1) }

// negatedCompare returns the opposite of a comparison, and nil for anything else.
func (f *folder) negatedCompare(test *ir.Value) *ir.Value {
	switch {
	case test.Op == ir.OpICmp:
		return f.compare(inverse(ir.Predicate(test.AuxInt)), test.Args[0], test.Args[1])
	case test.Op == ir.OpFCmp && !test.Has(ir.Strict):
		opposite := f.newValue(ir.OpFCmp, ir.I1, test.Args...).With(test.Flags)
		opposite.AuxInt = int64(floatInverse(ir.FloatPredicate(test.AuxInt)))
		return f.add(opposite)
	}
	return nil
}

func (f *folder) simplifyCompare(v *ir.Value) *ir.Value {
	p, x, y := ir.Predicate(v.AuxInt), v.Args[0], v.Args[1]
	switch {
	case v.Type != ir.I1:
		return nil
	case goesSecond(x, y):
		return f.compare(swapped(p), y, x)
	case same(x, y):
		return ir.ConstBool(holds(p, 0, 0))
	case x.Type.IsPointer():
		return f.comparePointers(p, x, y)
	case !isNumber(x.Type):
		return nil
	}
	if result, isKnown := f.decide(p, x, y); isKnown {
		return ir.ConstBool(result)
	}
	if result, isKnown := f.deduce(p, x, y); isKnown {
		return ir.ConstBool(result)
	}
	if n, isKnown := f.number(y); isKnown {
		return f.compareWithConstant(v, x, n)
	}
	if isEquality(p) && (isWidenedBool(x) || isWidenedBool(y)) && max(f.maxOf(x), f.maxOf(y)) == 1 {
		zero := f.constant(x.Type, 0)
		return f.apply(ir.OpXor, 0, f.compare(p, x, zero), f.compare(ir.NE, y, zero))
	}

	xRest, m := splitConstant(x)
	yRest, n := splitConstant(y)
	if xRest == yRest && keepsOrder(p, x, xRest) && keepsOrder(p, y, yRest) {
		return ir.ConstBool(holds(p, m, n))
	}
	if x.Type == ir.I64 && x.Op == y.Op && isExtension(x) && x.Args[0].Type == y.Args[0].Type {
		if x.Op == ir.OpZExt {
			p = asUnsigned(p)
		}
		return f.compare(p, x.Args[0], y.Args[0])
	}
	return nil
}

func isWidenedBool(v *ir.Value) bool { return v.Op == ir.OpZExt && v.Args[0].Type == ir.I1 }

func isExtension(v *ir.Value) bool { return v.Op == ir.OpZExt || v.Op == ir.OpSExt }

// keepsOrder reports whether sum, which is rest or rest plus a constant, does not wrap in the sense of p.
func keepsOrder(p ir.Predicate, sum, rest *ir.Value) bool {
	switch {
	case sum == rest || isEquality(p):
		return true
	case isSigned(p):
		return sum.Has(ir.NoSignedWrap)
	}
	return sum.Has(ir.NoUnsignedWrap)
}

// decide compares two integers by their bounds.
func (f *folder) decide(p ir.Predicate, x, y *ir.Value) (result, isKnown bool) {
	xLeast, xMost := f.span(x, isSigned(p))
	yLeast, yMost := f.span(y, isSigned(p))
	if isEquality(p) {
		n, isConstant := y.Int()
		if xMost < yLeast || yMost < xLeast || isConstant && unsigned(n, y.Type)&^f.onesOf(x) != 0 {
			return p == ir.NE, true
		}
		return p == ir.EQ, xLeast == xMost && yLeast == yMost
	}
	// An order holds everywhere if it holds at both extremes.
	p = asUnsigned(p)
	result = holds(p, int64(xLeast), int64(yMost))
	return result, result == holds(p, int64(xMost), int64(yLeast))
}

// span returns the least and the greatest value of an integer. Signed ones are moved up to keep their order.
func (f *folder) span(x *ir.Value, signed bool) (least, most uint64) {
	t := x.Type
	var bias uint64
	if signed {
		bias = uint64(largestSigned(t)) + 1
	}
	if n, isKnown := f.number(x); isKnown {
		return unsigned(n, t) ^ bias, unsigned(n, t) ^ bias
	}
	if rest, n, isSum := byConstant(x, ir.OpAdd); isSum && n < 0 && signed && f.isNonNegative(rest) {
		return unsigned(n, t) ^ bias, unsigned(n+int64(f.maxOf(rest)), t) ^ bias
	}
	if signed && !f.isNonNegative(x) {
		return 0, maskOf(t)
	}
	if _, n, isSum := byConstant(x, ir.OpAdd); isSum && x.Has(ir.NoUnsignedWrap) {
		least = unsigned(n, t)
	} else if _, n, hasBits := byConstant(x, ir.OpOr); hasBits {
		least = unsigned(n, t)
	} else if x.Op == ir.OpBlockDim || x.Op == ir.OpGridDim {
		least = 1
	}
	most = f.maxOf(x)
	return min(least, most) ^ bias, most ^ bias
}

// compareWithConstant handles v, which compares x with n and is not decided. So n is no extreme that would wrap here.
func (f *folder) compareWithConstant(v, x *ir.Value, n int64) *ir.Value {
	p, t := ir.Predicate(v.AuxInt), x.Type
	with := func(p ir.Predicate, x *ir.Value, n int64) *ir.Value { return f.compare(p, x, f.constant(x.Type, n)) }
	switch {
	case t == ir.I1 && holds(p, -1, n):
		return x
	case t == ir.I1:
		return f.not(x)
	case p == ir.SLE || p == ir.ULE:
		return with(inverse(swapped(p)), x, n+1)
	case p == ir.SGE || p == ir.UGE:
		return with(inverse(swapped(p)), x, n-1)
	case p == ir.ULT && n == 1:
		return with(ir.EQ, x, 0)
	case p == ir.UGT && n == 0:
		return with(ir.NE, x, 0)
	}
	if chosen := f.distributeOverChoice(v, x); chosen != nil {
		return chosen
	}

	// PTX compares 32 bits, so a narrower number would be extended again.
	if isExtension(x) && (x.Args[0].Type == ir.I1 || x.Args[0].Type.Bits >= 32 || x.Args[0].Op == ir.OpZExt) {
		narrow := x.Args[0]
		if x.Op == ir.OpZExt && unsigned(n, t) <= maskOf(narrow.Type) {
			return with(asUnsigned(p), narrow, n)
		}
		if x.Op == ir.OpSExt && wrap(n, narrow.Type) == n {
			return with(p, narrow, n)
		}
	}
	if !isEquality(p) {
		return nil
	}
	if rest, m, isFlipped := byConstant(x, ir.OpXor); isFlipped {
		return with(p, rest, n^m)
	}
	if n == 0 && (x.Op == ir.OpSub || x.Op == ir.OpXor) {
		return f.compare(p, x.Args[0], x.Args[1])
	}
	if dividend, m, isRemainder := byConstant(x, ir.OpSRem); isRemainder && n == 0 && m > 0 && m&(m-1) == 0 {
		return with(p, f.applyTo(ir.OpAnd, 0, dividend, m-1), 0)
	}
	return nil
}

func (f *folder) comparePointers(p ir.Predicate, x, y *ir.Value) *ir.Value {
	xBase, m := splitOffset(x)
	yBase, n := splitOffset(y)
	if same(xBase, yBase) && !isSigned(p) {
		return ir.ConstBool(holds(asSigned(p), m, n))
	}
	if !isEquality(p) || x.Type != ir.Ptr {
		return nil
	}
	// Shared and local memory start at 0, but their generic addresses do not.
	root := rootOf(x)
	isObject := root.Op == ir.OpAlloca || root.Op == ir.OpAddr && root.Symbol().Linkage != ir.Weak
	if y.Op == ir.OpZero && isObject && (xBase == root || xBase.Op == ir.OpSpaceCast && xBase.Args[0] == root) {
		return ir.ConstBool(p == ir.NE)
	}
	if other := rootOf(y); root.Op == ir.OpAlloca && other.Op == ir.OpAlloca && x == root && y == other {
		return ir.ConstBool(p == ir.NE)
	}
	return nil
}

func (f *folder) simplifySelect(v *ir.Value) *ir.Value {
	test, then, otherwise := v.Args[0], v.Args[1], v.Args[2]
	if n, isKnown := f.number(test); isKnown {
		if n != 0 {
			return then
		}
		return otherwise
	}
	switch {
	case same(then, otherwise) || isUndefined(otherwise) && f.forPTX:
		return then
	case isUndefined(then) && f.forPTX:
		return otherwise
	case test.Type != ir.I1:
		return nil
	case then.Op == ir.OpSelect && then.Args[0] == test:
		return f.rebuild(v, v.Type, test, then.Args[1], otherwise)
	case otherwise.Op == ir.OpSelect && otherwise.Args[0] == test:
		return f.rebuild(v, v.Type, test, then, otherwise.Args[2])
	case v.Type == ir.I1:
		return f.selectAsLogic(test, then, otherwise)
	case isNumber(v.Type) && isInt(then, 1) && isInt(otherwise, 0):
		return f.build(ir.OpZExt, v.Type, test)
	case isNumber(v.Type) && isInt(then, 0) && isInt(otherwise, 1):
		return f.build(ir.OpZExt, v.Type, f.not(test))
	case isNumber(v.Type) && test.Op == ir.OpICmp && test.Args[0].Type == v.Type:
		return f.selectAsExtreme(ir.Predicate(test.AuxInt), test.Args[0], test.Args[1], then, otherwise)
	}
	if negated, isNot := withConstant(test, ir.OpXor, -1); isNot {
		return f.rebuild(v, v.Type, negated, otherwise, then)
	}
	return nil
}

func (f *folder) selectAsLogic(test, then, otherwise *ir.Value) *ir.Value {
	// To LLVM, the argument that is not chosen may be poison.
	if !f.forPTX && (!then.IsConst() || !otherwise.IsConst()) {
		return nil
	}
	switch {
	case isInt(otherwise, 0) || otherwise == test:
		return f.apply(ir.OpAnd, 0, test, then)
	case isInt(then, -1) || then == test:
		return f.apply(ir.OpOr, 0, test, otherwise)
	case isInt(then, 0):
		return f.apply(ir.OpAnd, 0, f.not(test), otherwise)
	case isInt(otherwise, -1):
		return f.apply(ir.OpOr, 0, f.not(test), then)
	}
	return nil
}

// selectAsExtreme handles x p y ? then : otherwise.
func (f *folder) selectAsExtreme(p ir.Predicate, x, y, then, otherwise *ir.Value) *ir.Value {
	if !same(then, x) {
		p = inverse(p)
		then, otherwise = otherwise, then
	}
	if !same(then, x) {
		return nil
	}
	n, isConstant := y.Int()
	if otherwise.Op == ir.OpSub && isInt(otherwise.Args[0], 0) && otherwise.Args[1] == x && isConstant &&
		(p == ir.SGT && (n == 0 || n == -1) || p == ir.SGE && (n == 0 || n == 1)) {
		return f.apply(ir.OpAbs, 0, x, ir.ConstBool(false))
	}
	// A comparison with a constant has been made strict, as x <= 7 into x < 8.
	if m, isKnown := otherwise.Int(); isKnown && isConstant && !isEquality(p) {
		isBelow := asSigned(p) == ir.SLT || asSigned(p) == ir.SGE
		if (isBelow && m == n-1 || !isBelow && m == n+1) && holds(asKind(ir.SLT, p), m, n) == isBelow {
			y = otherwise
		}
	}
	if !same(otherwise, y) {
		return nil
	}
	switch p {
	case ir.EQ:
		return y
	case ir.NE:
		return x
	case ir.SLT, ir.SLE:
		return f.apply(ir.OpSMin, 0, x, y)
	case ir.SGT, ir.SGE:
		return f.apply(ir.OpSMax, 0, x, y)
	case ir.ULT, ir.ULE:
		return f.apply(ir.OpUMin, 0, x, y)
	}
	return f.apply(ir.OpUMax, 0, x, y)
}

// asKind returns the signed predicate p, or its unsigned twin if like is unsigned.
func asKind(p, like ir.Predicate) ir.Predicate {
	if isSigned(like) {
		return p
	}
	return asUnsigned(p)
}
