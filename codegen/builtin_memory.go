package codegen

import "gocc/internal/core/ir"

// onMemory lowers the builtins on memory. Their pointers stay in their own address spaces.
func (c *builtinCall) onMemory(routine string) (*ir.Value, bool) {
	var flags ir.Flags
	if c.detail == ".inline" {
		flags = ir.Inline
	}
	switch routine {
	case "memcpy":
		c.copyArgument(ir.OpMemCopy, 0, 1).With(flags)
	case "memmove":
		c.copyArgument(ir.OpMemMove, 0, 1)
	case "bcopy":
		c.copyArgument(ir.OpMemMove, 1, 0)
	case "mempcpy":
		c.copyArgument(ir.OpMemCopy, 0, 1)
		return c.adapt(c.b.Index(ir.I8, c.args[0], c.args[2]), c.result), true
	case "memset":
		c.b.MemSet(c.args[0], c.aligns[0], c.zeroExtend(c.args[1], ir.I8), c.args[2]).With(flags)
	case "bzero":
		c.b.MemSet(c.args[0], c.aligns[0], ir.Zero(ir.I8), c.args[1])
	case "prefetch":
		const dataCache = 1
		c.b.Intrinsic("prefetch.{0}", ir.Void, append(c.args, i32(dataCache))...)
	case "assume-aligned":
		c.b.Op(ir.OpAssumeAligned, ir.Void, c.args...)
	case "object-size":
		return c.objectSize(), true
	case "alloca":
		align := c.Target.LargestAlignment()
		if len(c.args) > 1 {
			align = c.immediate(1) / 8 // it is given in bits
		}
		return c.adapt(c.b.DynamicAlloca(ir.I8, c.args[0], align), c.result), true
	case "nontemporal-load":
		return c.nontemporalLoad(), true
	case "nontemporal-store":
		t := c.typeOf(1).Elem
		c.b.Store(c.toMemory(c.args[0], t), c.args[1], c.aligns[1]).With(ir.NonTemporal | volatileIf(t))
	default:
		return nil, false
	}
	// Those that have a result and have not returned give their first argument.
	if c.result == ir.Void {
		return nil, true
	}
	return c.adapt(c.args[0], c.result), true
}

// copyArgument copies between the memory of two arguments. The third is the size.
func (c *builtinCall) copyArgument(op ir.Op, to, from int) *ir.Value {
	return c.b.Copy(op, c.args[to], c.aligns[to], c.args[from], c.aligns[from], c.args[2])
}

// objectSize leaves to the optimizer what sema could not tell.
func (c *builtinCall) objectSize() *ir.Value {
	const lowerBound = 2
	wantsLeast := ir.ConstBool(c.immediate(1)&lowerBound != 0)
	nullIsUnknown := ir.ConstBool(true)
	atRunTime := ir.ConstBool(c.detail == "dynamic")
	return c.b.Intrinsic("objectsize.{r}.{0}", c.result, c.args[0], wantsLeast, nullIsUnknown, atRunTime)
}

func (c *builtinCall) nontemporalLoad() *ir.Value {
	t := c.typeOf(0).Elem
	v := c.b.Load(c.Memory(t), c.args[0], c.aligns[0]).With(ir.NonTemporal | volatileIf(t))
	if c.isNarrowed(t) {
		return c.eachPart(v, t, c.x87ToDouble)
	}
	return c.b.Cast(ir.OpTrunc, v, c.result, "loadedv") // for a bool
}
