package opt

// This file has the rules of "fold" for arithmetic and logic on integers. Their canonical form has a constant on the
// right, adds a negative constant rather than subtract, and shifts rather than multiply by a power of two.

import "gocc/internal/core/ir"

func (f *folder) simplifyInteger(v *ir.Value) *ir.Value {
	if !isNumber(v.Type) {
		return nil
	}
	if result := f.evaluateInteger(v); result != nil {
		return result
	}
	if len(v.Args) < 2 {
		return nil
	}
	x, y := v.Args[0], v.Args[1]
	if n, isKnown := f.number(y); isKnown && len(v.Args) == 2 {
		if simpler := f.simplifyByConstant(v, x, n); simpler != nil {
			return simpler
		}
	}
	switch v.Op {
	case ir.OpAdd:
		return f.simplifySum(x, y)
	case ir.OpSub:
		return f.simplifyDifference(x, y)
	case ir.OpAnd, ir.OpOr:
		return f.simplifyLogic(v.Op, x, y)
	case ir.OpXor:
		return f.simplifyXor(x, y)
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		return f.simplifyExtreme(v.Op, x, y)
	case ir.OpAShr:
		if f.isNonNegative(x) {
			return f.apply(ir.OpLShr, v.Flags, x, y)
		}
	case ir.OpSDiv:
		if f.isNonNegative(x) && f.isNonNegative(y) {
			return f.apply(ir.OpUDiv, v.Flags, x, y)
		}
	case ir.OpSRem:
		if f.isNonNegative(x) && f.isNonNegative(y) {
			return f.apply(ir.OpURem, 0, x, y)
		}
	case ir.OpUDiv, ir.OpURem:
		return f.simplifyUnsignedDivision(v, x, y)
	case ir.OpAbs:
		if f.isNonNegative(x) {
			return x
		}
	case ir.OpFunnelLeft:
		if isInt(v.Args[2], 0) {
			return x
		}
	case ir.OpFunnelRight:
		if isInt(v.Args[2], 0) {
			return y
		}
	}
	return nil
}

func (f *folder) evaluateInteger(v *ir.Value) *ir.Value {
	var numbers [3]int64
	for i, arg := range v.Args {
		n, isKnown := f.number(arg)
		if !isKnown {
			return nil
		}
		numbers[i] = n
	}
	result, ok := evaluate(v.Op, v.Type, numbers[0], numbers[1], numbers[2])
	if !ok || isShift(v.Op) && !f.forPTX && unsigned(numbers[1], v.Type) >= uint64(v.Type.Bits) {
		return nil
	}
	return f.constant(v.Type, result)
}

func isShift(op ir.Op) bool { return op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr }

// simplifyByConstant handles v, which is x op n.
func (f *folder) simplifyByConstant(v, x *ir.Value, n int64) *ir.Value {
	t := v.Type
	if chosen := f.distributeOverChoice(v, x); chosen != nil {
		return chosen
	}
	switch v.Op {
	case ir.OpAdd:
		return f.simplifyAddConstant(v, x, n)
	case ir.OpSub:
		flags := v.Flags & ir.NoSignedWrap
		if wrap(-n, t) == n {
			flags = 0
		}
		return f.applyTo(ir.OpAdd, flags, x, -n)
	case ir.OpMul:
		return f.simplifyMulConstant(v, x, n)
	case ir.OpAnd:
		return f.simplifyMask(x, n)
	case ir.OpOr, ir.OpXor:
		return f.simplifySetBits(v.Op, x, n)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return f.simplifyShift(v, x, n)
	case ir.OpSDiv:
		if exponent, isPower := log2(n, t); isPower && n > 0 && (v.Has(ir.Exact) || f.isMultiple(x, exponent)) {
			return f.applyTo(ir.OpAShr, ir.Exact, x, exponent)
		}
		if factor, m, isProduct := asProduct(x); isProduct && x.Has(ir.NoSignedWrap) && n > 0 && m%n == 0 {
			return f.applyTo(ir.OpMul, ir.NoSignedWrap, factor, m/n)
		}
	case ir.OpSRem:
		if exponent, isPower := log2(n, t); isPower && f.isMultiple(x, exponent) {
			return f.constant(t, 0)
		}
	case ir.OpUDiv:
		if exponent, isPower := log2(n, t); isPower {
			return f.applyTo(ir.OpLShr, v.Flags, x, exponent)
		}
	case ir.OpURem:
		if _, isPower := log2(n, t); isPower {
			return f.applyTo(ir.OpAnd, 0, x, n-1)
		}
		if f.maxOf(x) < unsigned(n, t) {
			return x
		}
	}
	return nil
}

func (f *folder) isMultiple(x *ir.Value, exponent int64) bool {
	return f.boundsOf(x).lowZeros() >= exponent
}

// asProduct matches a multiplication by a constant, or the shift that stands for one.
func asProduct(v *ir.Value) (x *ir.Value, factor int64, matches bool) {
	if x, n, isShift := byConstant(v, ir.OpShl); isShift {
		return x, 1 << uint64(n), 0 <= n && n < v.Type.Bits-1
	}
	return byConstant(v, ir.OpMul)
}

// distributeOverChoice applies v, whose other arguments are constants, to both constants between which x chooses.
func (f *folder) distributeOverChoice(v, x *ir.Value) *ir.Value {
	if x.Op != ir.OpSelect || x.Args[1].Op != ir.OpConst || x.Args[2].Op != ir.OpConst || v.Op.Is(ir.MayTrap) {
		return nil
	}
	on := func(chosen *ir.Value) *ir.Value {
		if len(v.Args) == 1 {
			return f.rebuild(v, v.Type, chosen)
		}
		return f.rebuild(v, v.Type, chosen, v.Args[1])
	}
	return f.build(ir.OpSelect, v.Type, x.Args[0], on(x.Args[1]), on(x.Args[2]))
}

func (f *folder) simplifyAddConstant(v, x *ir.Value, n int64) *ir.Value {
	if n == 0 {
		return x
	}
	if inner, m, isSum := byConstant(x, ir.OpAdd); isSum {
		flags := v.Flags & x.Flags
		if !sumFits(m, n, v.Type) {
			flags &^= ir.NoSignedWrap
		}
		return f.applyTo(ir.OpAdd, flags, inner, m+n)
	}
	if x.Op == ir.OpSub {
		if m, isKnown := x.Args[0].Int(); isKnown {
			flags := v.Flags & x.Flags & ir.NoSignedWrap
			if !sumFits(m, n, v.Type) {
				flags = 0
			}
			return f.apply(ir.OpSub, flags, f.constant(v.Type, m+n), x.Args[1])
		}
	}
	return nil
}

func (f *folder) simplifySum(x, y *ir.Value) *ir.Value {
	for range 2 {
		if x.Op == ir.OpSub && x.Args[1] == y {
			return x.Args[0]
		}
		if x.Op == ir.OpSub && isInt(x.Args[0], 0) {
			return f.apply(ir.OpSub, 0, y, x.Args[1])
		}
		x, y = y, x
	}
	return nil
}

// splitConstant returns v as the sum of a value and a number, which may be 0.
func splitConstant(v *ir.Value) (*ir.Value, int64) {
	if x, n, isSum := byConstant(v, ir.OpAdd); isSum {
		return x, n
	}
	return v, 0
}

func (f *folder) simplifyDifference(x, y *ir.Value) *ir.Value {
	t := x.Type
	xRest, m := splitConstant(x)
	yRest, n := splitConstant(y)
	switch {
	case xRest == yRest:
		return f.constant(t, m-n)
	case otherArg(x, ir.OpAdd, y) != nil:
		return otherArg(x, ir.OpAdd, y)
	case otherArg(y, ir.OpAdd, x) != nil:
		return f.apply(ir.OpSub, 0, f.constant(t, 0), otherArg(y, ir.OpAdd, x))
	case y.Op == ir.OpSub && same(y.Args[0], x):
		return y.Args[1]
	case y.Op == ir.OpSub && isInt(y.Args[0], 0):
		return f.apply(ir.OpAdd, 0, x, y.Args[1])
	case x.Op == ir.OpPtrToInt && y.Op == ir.OpPtrToInt && t == ir.I64:
		return f.distance(y.Args[0], x.Args[0])
	}
	return nil
}

func (f *folder) simplifyMulConstant(v, x *ir.Value, n int64) *ir.Value {
	t := v.Type
	exponent, isPower := log2(n, t)
	switch {
	case n == 0:
		return f.constant(t, 0)
	case isPower && n > 0:
		return f.applyTo(ir.OpShl, v.Flags, x, exponent)
	case n == -1:
		return f.apply(ir.OpSub, v.Flags&ir.NoSignedWrap, f.constant(t, 0), x)
	}
	return f.mergeProducts(v, x, n)
}

// mergeProducts handles v, which is x times n, if x is a product with a constant too.
func (f *folder) mergeProducts(v, x *ir.Value, n int64) *ir.Value {
	factor, m, isProduct := asProduct(x)
	if !isProduct {
		return nil
	}
	flags := v.Flags & x.Flags
	if product := wrap(m*n, v.Type); m <= 0 || n <= 0 || product/m != n {
		flags = 0
	}
	return f.applyTo(ir.OpMul, flags, factor, m*n)
}

// simplifyMask handles x & n.
func (f *folder) simplifyMask(x *ir.Value, n int64) *ir.Value {
	mask := unsigned(n, x.Type)
	if f.onesOf(x)&^mask == 0 {
		return x
	}
	if inner, m, isMasked := byConstant(x, ir.OpAnd); isMasked {
		return f.applyTo(ir.OpAnd, 0, inner, m&n)
	}
	if simpler := f.ignoring(x, mask, 0); simpler != x {
		return f.applyTo(ir.OpAnd, 0, simpler, n)
	}
	return nil
}

// ignoring returns a part of x that equals it in the bits that are needed, or else x. It builds nothing.
func (f *folder) ignoring(x *ir.Value, needed uint64, depth int) *ir.Value {
	const deepest = 6
	if depth == deepest || !isNumber(x.Type) {
		return x
	}
	switch x.Op {
	case ir.OpAdd:
		// Nothing carries into the needed bits from a term that lies wholly above them.
		for i, term := range x.Args {
			if needed>>f.boundsOf(term).lowZeros() == 0 {
				return f.ignoring(x.Args[1-i], needed, depth+1)
			}
		}
	case ir.OpOr, ir.OpXor:
		for i, term := range x.Args {
			if f.onesOf(term)&needed == 0 {
				return f.ignoring(x.Args[1-i], needed, depth+1)
			}
		}
	case ir.OpAnd:
		if mask, isKnown := x.Args[1].Int(); isKnown && needed&^uint64(mask) == 0 {
			return f.ignoring(x.Args[0], needed, depth+1)
		}
	}
	return x
}

// simplifySetBits handles x | n and x ^ n.
func (f *folder) simplifySetBits(op ir.Op, x *ir.Value, n int64) *ir.Value {
	t := x.Type
	if n == 0 {
		return x
	}
	if op == ir.OpOr && f.onesOf(x)&^unsigned(n, t) == 0 {
		return f.constant(t, n)
	}
	if inner, m, isAlike := byConstant(x, op); isAlike {
		both, _ := evaluate(op, t, m, n, 0)
		return f.applyTo(op, 0, inner, both)
	}
	if op == ir.OpXor && t == ir.I1 {
		return f.negatedCompare(x)
	}
	return nil
}

// simplifyLogic handles x & y and x | y.
func (f *folder) simplifyLogic(op ir.Op, x, y *ir.Value) *ir.Value {
	dual := ir.OpAnd + ir.OpOr - op
	for range 2 {
		if x == y || otherArg(x, op, y) != nil || otherArg(y, dual, x) != nil {
			return x
		}
		// The bits that a mask has split are put together again.
		whole, m, isMasked := byConstant(x, ir.OpAnd)
		other, n, isOtherMasked := byConstant(y, ir.OpAnd)
		if op == ir.OpOr && isMasked && isOtherMasked && whole == other {
			return f.applyTo(ir.OpAnd, 0, whole, m|n)
		}
		if op == ir.OpOr {
			if joined := f.rejoinHalves(x, y); joined != nil {
				return joined
			}
		}
		x, y = y, x
	}
	return nil
}

// rejoinHalves matches zext(trunc w) | zext(trunc(w >> n)) << n, as "scalars" builds it, where w is as wide as both.
func (f *folder) rejoinHalves(low, high *ir.Value) *ir.Value {
	shifted, n, isShifted := byConstant(high, ir.OpShl)
	if !isShifted || 2*n != low.Type.Bits || low.Op != ir.OpZExt || shifted.Op != ir.OpZExt {
		return nil
	}
	low, shifted = low.Args[0], shifted.Args[0]
	if low.Op != ir.OpTrunc || shifted.Op != ir.OpTrunc || low.Type.Bits != n || shifted.Type.Bits != n {
		return nil
	}
	if whole, isHigh := withConstant(shifted.Args[0], ir.OpLShr, n); isHigh && whole == low.Args[0] {
		return f.resize(whole, high.Type)
	}
	return nil
}

func (f *folder) simplifyXor(x, y *ir.Value) *ir.Value {
	if x == y {
		return f.constant(x.Type, 0)
	}
	if other := otherArg(x, ir.OpXor, y); other != nil {
		return other
	}
	return otherArg(y, ir.OpXor, x)
}

func (f *folder) simplifyShift(v, x *ir.Value, n int64) *ir.Value {
	t := v.Type
	switch {
	case n == 0:
		return x
	case 0 < n && n < t.Bits:
	case !f.forPTX:
		return nil
	case v.Op == ir.OpAShr:
		return f.applyTo(ir.OpAShr, 0, x, t.Bits-1)
	default:
		return f.constant(t, 0)
	}

	if inner, m, isAlike := byConstant(x, v.Op); isAlike && 0 < m && m < t.Bits {
		switch {
		case m+n < t.Bits:
			return f.applyTo(v.Op, v.Flags&x.Flags, inner, m+n)
		case v.Op == ir.OpAShr:
			return f.applyTo(v.Op, 0, inner, t.Bits-1)
		}
		return f.constant(t, 0)
	}
	if v.Op == ir.OpShl {
		return f.simplifyShiftLeft(v, x, n)
	}
	if inner, m, isShifted := byConstant(x, ir.OpShl); isShifted && 0 < m && m < t.Bits {
		losesNothing := v.Op == ir.OpLShr && x.Has(ir.NoUnsignedWrap) || v.Op == ir.OpAShr && x.Has(ir.NoSignedWrap)
		switch {
		case losesNothing && m >= n:
			return f.applyTo(ir.OpShl, x.Flags, inner, m-n)
		case losesNothing:
			return f.applyTo(v.Op, 0, inner, n-m)
		case v.Op == ir.OpLShr && m == n:
			return f.applyTo(ir.OpAnd, 0, inner, int64(maskOf(t)>>n))
		}
	}
	if simpler := f.ignoring(x, maskOf(t)&^lowBits(n), 0); simpler != x {
		return f.applyTo(v.Op, 0, simpler, n)
	}
	return nil
}

func (f *folder) simplifyShiftLeft(v, x *ir.Value, n int64) *ir.Value {
	t := v.Type
	if (x.Op == ir.OpLShr || x.Op == ir.OpAShr) && isInt(x.Args[1], n) {
		if x.Has(ir.Exact) {
			return x.Args[0]
		}
		return f.applyTo(ir.OpAnd, 0, x.Args[0], -1<<n)
	}
	// A field that was shifted down and masked goes back to its place.
	if field, mask, isMasked := byConstant(x, ir.OpAnd); isMasked {
		if whole, isShifted := withConstant(field, ir.OpLShr, n); isShifted {
			return f.applyTo(ir.OpAnd, 0, whole, mask<<n)
		}
	}
	if x.Op == ir.OpMul && n < t.Bits-1 {
		return f.mergeProducts(v, x, 1<<n)
	}
	return nil
}

func (f *folder) simplifyExtreme(op ir.Op, x, y *ir.Value) *ir.Value {
	if x == y || otherArg(x, op, y) != nil {
		return x
	}
	order := ir.ULE
	if op == ir.OpSMin || op == ir.OpSMax {
		order = ir.SLE
	}
	isLess, isKnown := f.decide(order, x, y)
	switch {
	case !isKnown:
		return nil
	case isLess == (op == ir.OpSMin || op == ir.OpUMin):
		return x
	}
	return y
}

func (f *folder) simplifyUnsignedDivision(v, x, y *ir.Value) *ir.Value {
	// A division of 64 bits is a subroutine.
	if v.Type == ir.I64 && max(f.maxOf(x), f.maxOf(y)) <= maskOf(ir.I32) {
		return f.resize(f.apply(v.Op, v.Flags, f.resize(x, ir.I32), f.resize(y, ir.I32)), ir.I64)
	}
	if y.Op == ir.OpShl && isInt(y.Args[0], 1) {
		if v.Op == ir.OpUDiv {
			return f.apply(ir.OpLShr, 0, x, y.Args[1])
		}
		return f.apply(ir.OpAnd, 0, x, f.applyTo(ir.OpAdd, 0, y, -1))
	}
	return nil
}
