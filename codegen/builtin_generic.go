package codegen

import (
	"strings"

	"gocc/codegen/internal/llvm"
)

// generic lowers the builtins about the program's flow and arguments, and those that choose an intrinsic by the type of a lane.
func (c *builtinCall) generic(routine string) (llvm.Value, bool) {
	switch routine {
	case "identity":
		return c.args[0], true
	case "expect":
		return c.expect(), true
	case "is-constant-evaluated":
		return boolean(false), true
	case "abort":
		if c.Target.IsHost() {
			c.library("abort")
		} else {
			c.b.CallNamed("llvm.trap", llvm.Void)
		}
		fallthrough
	case "unreachable":
		c.b.Unreachable()
		return nil, true
	case "frame-address":
		frame := c.m.Pointer(llvm.I8, c.Target.StackSpace())
		return c.b.Adapt(c.b.CallNamed("llvm.frameaddress."+c.m.Suffix(frame), frame, c.args[0]), c.result), true
	case "next-argument":
		return c.nextArgument(), true
	case "by-lane":
		return c.overloaded(c.nameForLane(), c.args...), true
	case "reduce":
		return c.intrinsic("vector.reduce." + c.nameForLane() + ".{0}"), true
	}
	return nil, false
}

// nameForLane chooses among the names for signed, unsigned and floating-point lanes.
func (c *builtinCall) nameForLane() string {
	names, t := strings.Fields(c.detail), c.typeOf(0)
	if t.Lane().IsFloating() {
		return names[2]
	}
	return bySign(t, names[0], names[1])
}

func (c *builtinCall) expect() llvm.Value {
	switch {
	case !c.Optimize:
		return c.args[0]
	case len(c.args) > 2:
		return c.overloaded("expect.with.probability", c.args...)
	}
	return c.overloaded("expect", c.args...)
}

// alignedDown clears the low bits of a pointer. The alignment is an integer of the pointer's size.
func (f *function) alignedDown(ptr, align llvm.Value) llvm.Value {
	t := align.Type()
	var mask llvm.Value
	if known, ok := align.(*llvm.Integer); ok {
		mask = llvm.ConstInt(t, -known.N)
	} else {
		mask = f.b.Binary("sub", llvm.Zero(t), align, "mask")
	}
	ptr = f.b.PointingTo(ptr, llvm.I8)
	if f.isLLVM14() {
		// That release's back ends do not all select llvm.ptrmask.
		bits := f.b.Cast("ptrtoint", ptr, t, "")
		return f.b.Element(llvm.I8, ptr, f.b.Binary("sub", f.b.Binary("and", bits, mask, ""), bits, ""), "aligned")
	}
	return f.b.CallNamed("llvm.ptrmask."+f.m.Suffix(ptr.Type())+"."+f.m.Suffix(t), ptr.Type(), ptr, mask)
}
