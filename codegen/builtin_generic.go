package codegen

import (
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// generic lowers the builtins about the program's flow and arguments, and those that go by the type of a lane.
func (c *builtinCall) generic(routine string) (*ir.Value, bool) {
	switch routine {
	case "identity":
		return c.args[0], true
	case "expect":
		return c.expect(), true
	case "is-constant-evaluated":
		return ir.ConstBool(false), true
	case "abort":
		if c.Target.IsHost() {
			c.library("abort")
		} else {
			c.b.Op(ir.OpTrap, ir.Void)
		}
		c.b.Unreachable()
		return nil, true
	case "unreachable":
		c.b.Unreachable()
		return nil, true
	case "barrier":
		return c.b.Op(ir.OpBarrier, ir.Void, i32(0)), true
	case "frame-address":
		frame := c.intrinsicOfType("frameaddress.{r}", c.m.Pointer(c.Target.StackSpace()))
		return c.adapt(frame, c.result), true
	case "stack-save":
		return c.b.Op(ir.OpStackSave, c.result), true
	case "stack-restore":
		c.b.Op(ir.OpStackRestore, ir.Void, c.args[0])
		return nil, true
	case "setjmp":
		return c.setJump(), true
	case "longjmp":
		c.b.Intrinsic("eh.sjlj.longjmp", ir.Void, c.args[0])
		c.b.Unreachable()
		return nil, true
	case "next-argument":
		return c.nextArgument(), true
	case "by-lane":
		return c.overloaded(c.nameForLane(), c.args...), true
	case "reduce":
		return c.intrinsic("vector.reduce." + c.nameForLane() + ".{0}"), true
	}
	return nil, false
}

// isConstant is __builtin_constant_p of what sema could not fold.
func (f *function) isConstant(x tree.Expr) *ir.Value {
	if !f.Optimize || !tree.IsLocalArithmetic(x, f.key.f) {
		return i32(0)
	}
	return f.zeroExtend(f.b.Intrinsic("is.constant.{0}", ir.I1, f.scalar(x)), ir.I32)
}

// setJump fills in the words of the buffer that LLVM leaves to its caller: the frame and the stack pointer.
func (c *builtinCall) setJump() *ir.Value {
	const frameWord, stackWord = 0, 2
	buffer := c.args[0]
	store := func(v *ir.Value, word int64) {
		c.b.Store(v, c.b.Index(v.Type, buffer, i32(word)), pointerSize)
	}
	store(c.b.Intrinsic("frameaddress.{r}", buffer.Type, i32(0)), frameWord)
	store(c.b.Op(ir.OpStackSave, buffer.Type), stackWord)
	return c.b.Intrinsic("eh.sjlj.setjmp", ir.I32, buffer)
}

// nameForLane chooses among the row's names for signed, unsigned and floating-point lanes.
func (c *builtinCall) nameForLane() string {
	names, t := strings.Fields(c.detail), c.typeOf(0)
	if t.Lane().IsFloating() {
		return names[2]
	}
	return bySign(t, names[0], names[1])
}

func (c *builtinCall) expect() *ir.Value {
	switch {
	case !c.Optimize:
		return c.args[0]
	case len(c.args) > 2:
		return c.intrinsic("expect.with.probability.{0}")
	}
	return c.b.Apply(ir.OpExpect, c.args...)
}
