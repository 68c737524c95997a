package codegen

import "gocc/codegen/internal/llvm"

// generic lowers the builtins that every target has.
func (c *builtinCall) generic(routine string) (llvm.Value, bool) {
	switch routine {
	case "count-zeros":
		return c.b.Resize(c.overloaded(c.detail, c.args[0], boolean(true)), c.result, false, "cast"), true
	case "popcount":
		return c.b.Resize(c.overloaded("ctpop", c.args[0]), c.result, false, "cast"), true
	case "expect":
		return c.args[0], true
	case "is-constant-evaluated":
		return boolean(false), true
	case "memcpy", "memmove":
		c.memoryIntrinsic(routine, address{ptr: c.args[0], align: 1}, address{ptr: c.args[1], align: 1}, c.args[2], false)
		return c.args[0], true
	case "memset":
		c.memoryIntrinsic(routine, address{ptr: c.args[0], align: 1}, address{ptr: c.b.Resize(c.args[1], llvm.I8, false, "")}, c.args[2], false)
		return c.args[0], true
	case "unreachable":
		c.b.Unreachable()
		return nil, true
	}
	return nil, false
}
