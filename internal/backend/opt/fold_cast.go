package opt

// This file has the rules of "fold" for conversions, and for the parts of vectors and aggregates.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// resize truncates an integer or extends it with zeros.
func (f *folder) resize(x *ir.Value, t *ir.Type) *ir.Value { return f.resizeBy(ir.OpZExt, x, t) }

func (f *folder) resizeBy(extension ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case x.Type == t:
		return x
	case x.Type.Bits > t.Bits:
		return f.build(ir.OpTrunc, t, x)
	}
	return f.build(extension, t, x)
}

func (f *folder) simplifyCast(v *ir.Value) *ir.Value {
	x, t := v.Args[0], v.Type
	switch {
	case x.Type == t:
		return x
	case isUndefined(x) && (v.Op == ir.OpTrunc || v.Op >= ir.OpPtrToInt):
		return ir.Undef(t)
	case v.Op == ir.OpBitCast:
		return f.simplifyBitCast(x, t)
	case t.IsVector():
		return nil
	}
	switch v.Op {
	case ir.OpTrunc:
		return f.simplifyTrunc(v, x, t)
	case ir.OpZExt, ir.OpSExt:
		return f.simplifyExtension(v, x, t)
	case ir.OpPtrToInt:
		if x.Op == ir.OpIntToPtr && x.Args[0].Type.Bits == 8*f.Module.AccessSize(x.Type) && isFlat(x.Type) {
			return f.resize(x.Args[0], t)
		}
		if x.Op == ir.OpZero {
			return ir.Zero(t)
		}
	case ir.OpIntToPtr:
		return f.simplifyIntToPtr(x, t)
	case ir.OpSpaceCast:
		if x.Op == ir.OpSpaceCast && x.Type == ir.Ptr && x.Args[0].Type == t {
			return x.Args[0]
		}
		if x.IsConst() {
			return ir.ConstCast(ir.OpSpaceCast, x, t)
		}
	default:
		return f.simplifyFloatCast(v, x, t)
	}
	return nil
}

// isFlat reports whether a pointer keeps all 64 bits of an integer. One into shared memory may have only 32.
func isFlat(t *ir.Type) bool { return t.Space == target.Generic || t.Space == target.Global }

func (f *folder) simplifyIntToPtr(x *ir.Value, t *ir.Type) *ir.Value {
	if isInt(x, 0) {
		return ir.Zero(t)
	}
	rest, offset := splitConstant(x)
	if rest.Op == ir.OpPtrToInt && rest.Args[0].Type == t && x.Type.Bits == 8*f.Module.AccessSize(t) {
		return f.offset(rest.Args[0], offset)
	}
	return nil
}

func (f *folder) simplifyTrunc(v, x *ir.Value, t *ir.Type) *ir.Value {
	if n, isKnown := x.Int(); isKnown {
		return f.constant(t, n)
	}
	switch x.Op {
	case ir.OpTrunc, ir.OpZExt:
		return f.resize(x.Args[0], t)
	case ir.OpSExt:
		return f.resizeBy(ir.OpSExt, x.Args[0], t)
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor:
		if t == ir.I32 && isWidened(x.Args[0], t) && isWidened(x.Args[1], t) {
			return f.apply(x.Op, 0, f.resize(x.Args[0], t), f.resize(x.Args[1], t))
		}
	case ir.OpShl:
		if n, isKnown := x.Args[1].Int(); isKnown && t == ir.I32 && 0 <= n && n < t.Bits && isWidened(x.Args[0], t) {
			return f.applyTo(ir.OpShl, 0, f.resize(x.Args[0], t), n)
		}
	}
	if !isNumber(x.Type) {
		return nil
	}
	if simpler := f.ignoring(x, maskOf(t), 0); simpler != x {
		return f.resize(simpler, t)
	}
	if whole, n, isField := byConstant(x, ir.OpLShr); isField && n > 0 {
		if simpler := f.ignoring(whole, maskOf(t)<<n&maskOf(x.Type), 0); simpler != whole {
			return f.resize(f.applyTo(ir.OpLShr, 0, simpler, n), t)
		}
	}
	return f.distributeOverChoice(v, x)
}

// isWidened reports whether cutting v to type t takes no instruction.
func isWidened(v *ir.Value, t *ir.Type) bool {
	return v.Op == ir.OpConst || isExtension(v) && v.Args[0].Type.Bits <= t.Bits
}

func (f *folder) simplifyExtension(v, x *ir.Value, t *ir.Type) *ir.Value {
	if n, isKnown := f.number(x); isKnown && (v.Op == ir.OpSExt || n >= 0) {
		return f.constant(t, n)
	} else if isKnown && x.Type.Bits < 64 {
		return f.constant(t, int64(unsigned(n, x.Type)))
	}
	switch {
	case x.Op == ir.OpZExt || x.Op == v.Op:
		return f.build(x.Op, t, x.Args[0])
	case v.Op == ir.OpSExt && f.isNonNegative(x):
		return f.build(ir.OpZExt, t, x)
	case v.Op == ir.OpZExt && x.Op == ir.OpTrunc && x.Args[0].Type == t && isNumber(t):
		if whole := x.Args[0]; t.Bits <= 32 || f.maxOf(whole) <= maskOf(x.Type) {
			return f.applyTo(ir.OpAnd, 0, whole, int64(maskOf(x.Type)))
		}
	}
	return f.distributeOverChoice(v, x)
}

func (f *folder) simplifyBitCast(x *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case x.Op == ir.OpBitCast:
		return f.build(ir.OpBitCast, t, x.Args[0])
	case x.Op == ir.OpZero || x.Op == ir.OpConst && x.Aux == nil && x.AuxInt == 0:
		return ir.Zero(t)
	case x.Op == ir.OpConst && x.Aux == nil && !t.IsVector():
		return f.constant(t, x.AuxInt)
	}
	return nil
}

// partIndex returns which part an extraction or an insertion is about.
func partIndex(v *ir.Value) (i int64, isKnown bool) {
	if v.Op == ir.OpExtract || v.Op == ir.OpInsert {
		return v.AuxInt, true
	}
	i, isKnown = v.Args[len(v.Args)-1].Int()
	return i, isKnown && 0 <= i && i < v.Args[0].Type.Len
}

// extract builds the extraction of a lane, an element or a field.
func (f *folder) extract(whole *ir.Value, i int64) *ir.Value {
	if whole.Type.IsVector() {
		return f.build(ir.OpExtractLane, whole.Type.Elem, whole, f.constant(ir.I32, i))
	}
	v := f.newValue(ir.OpExtract, whole.Type.Part(i), whole)
	v.AuxInt = i
	return f.add(v)
}

func (f *folder) simplifyExtract(v *ir.Value) *ir.Value {
	i, isKnown := partIndex(v)
	if !isKnown {
		return nil
	}
	const longestChain = 1024
	whole := v.Args[0]
	for steps := 0; (whole.Op == ir.OpInsert || whole.Op == ir.OpInsertLane) && steps < longestChain; steps++ {
		at, isKnown := partIndex(whole)
		if !isKnown {
			break
		}
		if at == i {
			return whole.Args[1]
		}
		whole = whole.Args[0]
	}
	switch whole.Op {
	case ir.OpUndef, ir.OpPoison:
		return ir.Undef(v.Type)
	case ir.OpZero:
		return ir.Zero(v.Type)
	case ir.OpAggregate:
		return whole.Args[i]
	case ir.OpData:
		return f.constant(v.Type, int64(whole.DataBits(i)))
	case ir.OpPermute:
		lane, lanes := int64(whole.Aux.(ir.Lanes)[i]), whole.Args[0].Type.Len
		if lane < 0 {
			return ir.Undef(v.Type)
		}
		return f.extract(whole.Args[lane/lanes], lane%lanes)
	case ir.OpBitCast:
		if from := whole.Args[0]; from.Type.Len == whole.Type.Len {
			return f.build(ir.OpBitCast, v.Type, f.extract(from, i))
		}
	}
	if whole != v.Args[0] {
		return f.extract(whole, i)
	}
	return nil
}

// simplifyInsert finds a whole that has been taken apart and is put together again.
func (f *folder) simplifyInsert(v *ir.Value) *ir.Value {
	var source *ir.Value
	for i := v.Type.NumParts() - 1; i >= 0; i-- {
		if v.Op != ir.OpInsert && v.Op != ir.OpInsertLane {
			return nil
		}
		part := v.Args[1]
		if part.Op != ir.OpExtract && part.Op != ir.OpExtractLane || part.Args[0].Type != v.Type {
			return nil
		}
		to, isToKnown := partIndex(v)
		from, isFromKnown := partIndex(part)
		if !isToKnown || !isFromKnown || to != i || from != i || source != nil && source != part.Args[0] {
			return nil
		}
		source = part.Args[0]
		v = v.Args[0]
	}
	return source
}
