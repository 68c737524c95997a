package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// onIntegers lowers the builtins on integers and their bits.
func (c *builtinCall) onIntegers(routine string) (*ir.Value, bool) {
	var count *ir.Value // in the type of the argument
	switch routine {
	case "count-zeros":
		return c.countZeros(), true
	case "popcount":
		count = c.b.Apply(ir.OpCtpop, c.args[0])
	case "parity":
		count = c.withConstant(ir.OpAnd, c.b.Apply(ir.OpCtpop, c.args[0]), 1)
	case "first-set":
		x := c.args[0]
		position := c.withConstant(ir.OpAdd, c.b.Apply(ir.OpCttz, x, ir.ConstBool(true)), 1)
		count = c.b.Select(c.isZero(x), ir.Zero(x.Type), position).Named("ffs")
	case "redundant-sign-bits":
		x := c.args[0]
		positive := c.b.Select(c.isNegative(x), c.not(x), x)
		zeros := c.b.Apply(ir.OpCtlz, positive, ir.ConstBool(false))
		count = c.withConstant(ir.OpSub, zeros, 1).With(ir.NoUnsignedWrap)
	case "rotate":
		return c.operation(c.detail, c.args[0], c.args[0], c.args[1]), true
	case "absolute":
		if c.result.IsFloat() {
			return c.b.Apply(ir.OpFAbs, c.args[0]), true
		}
		return c.b.Apply(ir.OpAbs, c.args[0], ir.ConstBool(c.detail != "wrapping")), true
	case "overflow":
		return c.overflow(), true
	case "carry":
		partial, first := c.checked("u"+c.detail, c.args[0], c.args[1])
		sum, second := c.checked("u"+c.detail, partial, c.args[2])
		c.storeThrough(3, c.zeroExtend(c.b.Apply(ir.OpOr, first, second), c.result))
		return sum, true
	case "align":
		return c.align(), true
	default:
		return nil, false
	}
	return c.b.Resize(count, c.result, false, "cast"), true
}

// countZeros may have a second argument, which is its result for 0.
func (c *builtinCall) countZeros() *ir.Value {
	x, hasFallback := c.args[0], len(c.args) > 1
	// With nvcc 0 has as many zeros as bits, as the instruction says and an optimizer must know.
	isUndefinedForZero := !c.followsNVCC() || !c.Optimize || hasFallback
	count := c.b.Resize(c.overloaded(c.detail, x, ir.ConstBool(isUndefinedForZero)), c.result, false, "cast")
	if hasFallback {
		return c.b.Select(c.isZero(x), c.args[1], count).Named("count")
	}
	return count
}

// checked applies an operation such as sadd, and also tells whether it overflowed.
func (f *function) checked(operation string, x, y *ir.Value) (result, overflowed *ir.Value) {
	pair := f.b.Intrinsic(operation+".with.overflow.{0}", f.m.Struct(x.Type, ir.I1), x, y)
	overflowed = f.b.Extract(pair, 1)
	return f.b.Extract(pair, 0), overflowed
}

// overflow computes in a type that holds every value of the operands and of the result.
func (c *builtinCall) overflow() *ir.Value {
	to := c.typeOf(2).Elem
	types := []*tree.Type{c.typeOf(0), c.typeOf(1), to}
	isSigned := slices.ContainsFunc(types, func(t *tree.Type) bool { return !t.IsUnsigned() })
	var widest, needed int64
	for _, t := range types {
		bits := int64(t.Bits())
		widest = max(widest, bits)
		if isSigned && t.IsUnsigned() {
			bits++
		}
		needed = max(needed, bits)
	}

	var exact, overflowed *ir.Value
	if c.detail == "mul" && (needed > widest || isSigned && needed > 64) {
		exact, overflowed = c.productOfMagnitudes(c.m.Int(widest), to)
	} else {
		wide, operation := c.m.Int(needed), "u"+c.detail
		if isSigned {
			operation = "s" + c.detail
		}
		exact, overflowed = c.checked(operation, c.widened(0, wide), c.widened(1, wide))
		if int64(to.Bits()) < needed {
			back := c.b.Resize(c.zeroExtend(exact, c.Value(to)), wide, !to.IsUnsigned(), "")
			overflowed = c.b.Apply(ir.OpOr, overflowed, c.b.ICmp(ir.NE, exact, back))
		}
	}
	c.storeThrough(2, c.zeroExtend(exact, c.Value(to)))
	return overflowed
}

func (c *builtinCall) widened(i int, to *ir.Type) *ir.Value {
	return c.b.Resize(c.args[i], to, !c.typeOf(i).IsUnsigned(), "")
}

// productOfMagnitudes multiplies without a sign. A signed product of over 64 bits is a library call that no GPU has.
func (c *builtinCall) productOfMagnitudes(t *ir.Type, to *tree.Type) (product, overflowed *ir.Value) {
	negative := ir.ConstBool(false)
	magnitudes := [...]*ir.Value{c.widened(0, t), c.widened(1, t)}
	for i, v := range magnitudes {
		if !c.typeOf(i).IsUnsigned() {
			isNegative := c.isNegative(v)
			negative = c.b.Apply(ir.OpXor, negative, isNegative)
			magnitudes[i] = c.negatedWhen(isNegative, v)
		}
	}
	magnitude, overflowed := c.checked("umul", magnitudes[0], magnitudes[1])

	allOnes, spare := ir.ConstInt(t, -1), t.Bits-int64(to.Bits())
	var limit *ir.Value
	if to.IsUnsigned() {
		limit = c.b.Select(negative, ir.Zero(t), c.withConstant(ir.OpLShr, allOnes, spare))
	} else {
		// There is one more negative number than positive ones.
		limit = c.b.Apply(ir.OpAdd, c.withConstant(ir.OpLShr, allOnes, spare+1), c.zeroExtend(negative, t))
	}
	product = c.negatedWhen(negative, magnitude)
	return product, c.b.Apply(ir.OpOr, overflowed, c.b.ICmp(ir.UGT, magnitude, limit))
}

// align rounds an integer or a pointer to a multiple of a power of two, or tests for one.
func (c *builtinCall) align() *ir.Value {
	v, t := c.args[0], c.m.Int(int64(c.typeOf(0).Bits()))
	alignment := c.b.Resize(c.args[1], t, false, "alignment")
	lowBits := func() *ir.Value { return c.withConstant(ir.OpSub, alignment, 1) }
	switch {
	case c.detail == "test":
		bits := c.b.Cast(ir.OpPtrToInt, v, t, "src_addr")
		return c.isZero(c.b.Apply(ir.OpAnd, bits, lowBits()).Named("set_bits"))
	case c.detail == "up" && v.Type.IsPointer():
		v = c.b.Index(ir.I8, v, lowBits()).Named("over_boundary")
	case c.detail == "up":
		v = c.b.Apply(ir.OpAdd, v, lowBits()).Named("over_boundary")
	}
	if v.Type.IsPointer() {
		return c.alignedDown(v, alignment)
	}
	return c.b.Apply(ir.OpAnd, v, c.not(lowBits())).Named("aligned_result")
}

// alignedDown clears the low bits of a pointer. The alignment is an integer of the pointer's size.
func (f *function) alignedDown(ptr, align *ir.Value) *ir.Value {
	var mask *ir.Value
	if n, isKnown := align.Int(); isKnown {
		mask = ir.ConstInt(align.Type, -n)
	} else {
		mask = f.negate(align).Named("mask")
	}
	if f.isLLVM14() {
		// That release's back ends do not all select llvm.ptrmask.
		bits := f.b.Op(ir.OpPtrToInt, align.Type, ptr)
		return f.b.Index(ir.I8, ptr, f.b.Apply(ir.OpSub, f.b.Apply(ir.OpAnd, bits, mask), bits)).Named("aligned")
	}
	return f.b.Intrinsic("ptrmask.{0}.{1}", ptr.Type, ptr, mask)
}
