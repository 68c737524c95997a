package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// launch checks kernel<<<config>>>(args), which only the host can do.
func (c *Checker) launch(call *syntax.Call) tree.Expr {
	pos := call.Pos()
	config := c.exprs(call.Launch)
	if len(config) < 2 || len(config) > 4 {
		return c.badf(pos, "a kernel launch takes a grid, a block, and optionally a size of shared memory and a stream")
	}
	for i, x := range config[:2] {
		// C has no constructor to make a dim3 of a number.
		if one := constant(c.basic.integer, tree.IntValue(1), x.Pos()); c.isC() && x.Type().IsArithmetic() {
			config[i] = &braceList{Typed: prvalue(c.basic.unresolved, x.Pos()), elements: []tree.Expr{x, one, one}}
		}
	}
	var configure found
	for _, name := range c.configurationFunctions() {
		if configure.decl == nil {
			configure = c.lookupIn(c.global, c.Names.Intern(name), false)
		}
	}
	if configure.overloads == nil {
		return c.badf(pos, "a kernel launch needs the runtime's declarations, which -nogpuinc leaves out")
	}
	if c.side() == tree.Device || c.side() == tree.Kernel {
		return c.badf(pos, "launching a kernel from device code is not supported")
	}
	failed := c.call(c.overloadSetOf(configure, pos), config, pos)
	defer func(outer bool) { c.work.launching = outer }(c.work.launching)
	fn, args := c.callee(call.Fn), c.exprs(call.Args)
	c.work.launching = true
	x := c.call(fn, args, pos)
	if made, ok := x.(*tree.Call); ok && made.Func != nil && made.Func.Side != tree.Kernel {
		return c.badf(pos, "kernel call to non-global function %s", made.Func)
	}
	made, isCall := x.(*tree.Call)
	switch {
	case isBad(x, failed):
		return c.bad(pos)
	case !isCall || made.T.Kind != tree.Void || made.Func == nil && made.Object != nil:
		return c.badf(pos, "only a kernel, or a pointer to one, can be launched")
	case !c.Target.IsHost():
		c.deviceErrorf(pos, "cannot use a kernel launch in device code")
		return &tree.HostOnly{Typed: prvalue(c.basic.void, pos)}
	case made.Func == nil && c.Lang.Offload == lang.HIP:
		made.Callee = c.stubThroughHandle(made.Callee)
	}
	return &tree.Conditional{Typed: made.Typed, Cond: c.condition(failed), Then: c.nothing(pos), Else: made}
}

// configurationFunctions returns the names of those that <<<...>>> may call, best first. The host's stubs fit only the first.
func (c *Checker) configurationFunctions() []string {
	names := []string{"__cudaPushCallConfiguration", "__hipPushCallConfiguration", "cudaConfigureCall", "hipConfigureCall"}
	if c.Lang.Offload == lang.HIP {
		names[0], names[1] = names[1], names[0]
	}
	if c.Target.IsHost() {
		return names[:1]
	}
	return names
}

// stubThroughHandle follows the address of a kernel in HIP, which is that of a variable that points to the stub.
func (c *Checker) stubThroughHandle(kernel tree.Expr) tree.Expr {
	t, pos := kernel.Type(), kernel.Pos()
	handle := &tree.Cast{Typed: prvalue(c.types.Pointer(t), pos), Kind: tree.PointerCast, X: kernel}
	return &tree.Load{Typed: prvalue(t, pos), X: &tree.Deref{Typed: lvalue(t, pos), X: handle}}
}
