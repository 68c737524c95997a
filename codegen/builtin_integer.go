package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// onIntegers lowers the builtins on integers and their bits.
func (c *builtinCall) onIntegers(routine string) (llvm.Value, bool) {
	var v llvm.Value
	switch routine {
	case "count-zeros":
		// With nvcc 0 has as many zeros as bits, as the instruction says and an optimizer must know.
		isUndefinedForZero := boolean(!c.followsNVCC() || !c.Optimize || len(c.args) > 1)
		v = c.b.Resize(c.overloaded(c.detail, c.args[0], isUndefinedForZero), c.result, false, "cast")
		if len(c.args) > 1 {
			v = c.b.Select(c.isZero(c.args[0]), c.args[1], v, "count")
		}
	case "popcount":
		v = c.overloaded("ctpop", c.args[0])
	case "parity":
		v = c.withConstant("and", c.overloaded("ctpop", c.args[0]), 1)
	case "first-set":
		position := c.withConstant("add", c.overloaded("cttz", c.args[0], boolean(true)), 1)
		v = c.b.Select(c.isZero(c.args[0]), llvm.Zero(position.Type()), position, "ffs")
	case "redundant-sign-bits":
		x := c.args[0]
		positive := c.b.Select(c.isNegative(x), c.withConstant("xor", x, -1), x, "")
		v = c.withConstant("sub nuw", c.overloaded("ctlz", positive, boolean(false)), 1)
	case "rotate":
		return c.overloaded(c.detail, c.args[0], c.args[0], c.args[1]), true
	case "absolute":
		if llvm.IsFloat(c.result) {
			return c.overloaded("fabs", c.args[0]), true
		}
		return c.overloaded("abs", c.args[0], boolean(c.detail != "wrapping")), true
	case "overflow":
		return c.overflow(), true
	case "carry":
		partial, first := c.checked("u"+c.detail, c.args[0], c.args[1])
		sum, second := c.checked("u"+c.detail, partial, c.args[2])
		c.b.Store(c.b.Resize(c.b.Binary("or", first, second, ""), c.result, false, ""), c.args[3], c.aligns[3], false)
		return sum, true
	case "align":
		return c.align(), true
	default:
		return nil, false
	}
	return c.b.Resize(v, c.result, false, "cast"), true
}

func (f *function) withConstant(opcode string, v llvm.Value, n int64) llvm.Value {
	return f.b.Binary(opcode, v, f.constantOf(v.Type(), n), "")
}

func (f *function) isZero(v llvm.Value) llvm.Value {
	return f.b.Compare("icmp eq", v, llvm.Zero(v.Type()), "iszero")
}

func (f *function) isNegative(v llvm.Value) llvm.Value {
	return f.b.Compare("icmp slt", v, llvm.Zero(v.Type()), "isneg")
}

// checked applies an operation such as sadd, and also tells whether it overflowed.
func (f *function) checked(operation string, x, y llvm.Value) (result, overflowed llvm.Value) {
	t := x.Type()
	pair := f.b.CallNamed("llvm."+operation+".with.overflow."+f.m.Suffix(t), f.m.Struct(false, t, llvm.I1), x, y)
	overflowed = f.b.ExtractValue(pair, 1)
	return f.b.ExtractValue(pair, 0), overflowed
}

// overflow computes in a type that holds every value of the operands and of the result.
func (c *builtinCall) overflow() llvm.Value {
	to := c.typeOf(2).Elem
	types := [...]*tree.Type{c.typeOf(0), c.typeOf(1), to}
	signed, widest, width := false, 0, 0
	for _, t := range types {
		signed, widest = signed || !t.IsUnsigned(), max(widest, t.Bits())
	}
	for _, t := range types {
		if width = max(width, t.Bits()); signed && t.IsUnsigned() {
			width = max(width, t.Bits()+1)
		}
	}
	var exact, overflowed llvm.Value
	if c.detail == "mul" && (width > widest || signed && width > 64) {
		exact, overflowed = c.productOfMagnitudes(c.m.Int(int64(widest)), to)
	} else {
		wide, operation := c.m.Int(int64(width)), "u"+c.detail
		if signed {
			operation = "s" + c.detail
		}
		exact, overflowed = c.checked(operation, c.widened(0, wide), c.widened(1, wide))
		if to.Bits() < width {
			back := c.b.Resize(c.b.Resize(exact, c.Value(to), false, ""), wide, !to.IsUnsigned(), "")
			overflowed = c.b.Binary("or", overflowed, c.b.Compare("icmp ne", exact, back, ""), "")
		}
	}
	c.storeScalar(c.b.Resize(exact, c.Value(to), false, ""), c.pointer(2), to)
	return overflowed
}

func (c *builtinCall) widened(i int, to llvm.Type) llvm.Value {
	return c.b.Resize(c.args[i], to, !c.typeOf(i).IsUnsigned(), "")
}

// productOfMagnitudes multiplies without a sign, since a signed product of over 64 bits is a library call that no GPU has.
func (c *builtinCall) productOfMagnitudes(t llvm.Type, to *tree.Type) (product, overflowed llvm.Value) {
	negative, magnitudes := boolean(false), [...]llvm.Value{c.widened(0, t), c.widened(1, t)}
	for i, v := range magnitudes {
		if !c.typeOf(i).IsUnsigned() {
			isNegative := c.isNegative(v)
			negative, magnitudes[i] = c.b.Binary("xor", negative, isNegative, ""), c.negatedWhen(isNegative, v)
		}
	}
	magnitude, overflowed := c.checked("umul", magnitudes[0], magnitudes[1])
	var limit llvm.Value
	if spare := llvm.Width(t) - int64(to.Bits()); to.IsUnsigned() {
		limit = c.b.Select(negative, llvm.Zero(t), c.withConstant("lshr", llvm.ConstInt(t, -1), spare), "")
	} else {
		limit = c.b.Binary("add", c.withConstant("lshr", llvm.ConstInt(t, -1), spare+1), c.b.Resize(negative, t, false, ""), "")
	}
	return c.negatedWhen(negative, magnitude), c.b.Binary("or", overflowed, c.b.Compare("icmp ugt", magnitude, limit, ""), "")
}

// align rounds an integer or a pointer to a multiple of a power of two, or tests for one.
func (c *builtinCall) align() llvm.Value {
	v, t := c.args[0], c.m.Int(int64(c.typeOf(0).Bits()))
	isPointer := c.typeOf(0).Kind == tree.Pointer
	alignment := c.b.Resize(c.args[1], t, false, "alignment")
	lowBits := func() llvm.Value { return c.withConstant("sub", alignment, 1) }
	switch {
	case c.detail == "test":
		return c.isZero(c.b.Binary("and", c.b.Cast("ptrtoint", v, t, "src_addr"), lowBits(), "set_bits"))
	case c.detail == "up" && isPointer:
		v = c.b.Element(llvm.I8, v, lowBits(), "over_boundary")
	case c.detail == "up":
		v = c.b.Binary("add", v, lowBits(), "over_boundary")
	}
	if isPointer {
		return c.alignedDown(v, alignment)
	}
	return c.b.Binary("and", v, c.withConstant("xor", lowBits(), -1), "aligned_result")
}
