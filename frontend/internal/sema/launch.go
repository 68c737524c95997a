package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// launch checks kernel<<<config>>>(args), which only the host can do. It becomes a call of the kernel's stub,
// which takes the configuration from the runtime:
//
//	__cudaPushCallConfiguration(config) ? (void)0 : kernel(args)
func (c *Checker) launch(call *syntax.Call) tree.Expr {
	pos := call.Pos()
	config := c.exprs(call.Launch)
	if len(config) < 2 || len(config) > 4 {
		return c.badf(pos, "a kernel launch takes a grid, a block, and optionally a size of shared memory and a stream")
	}
	config[0] = c.dimensions(config[0])
	config[1] = c.dimensions(config[1])
	configure := c.configurationFunction()
	if configure.overloads == nil {
		return c.badf(pos, "a kernel launch needs the runtime's declarations, which -nogpuinc leaves out")
	}
	if c.side() == tree.Device || c.side() == tree.Kernel {
		return c.badf(pos, "launching a kernel from device code is not supported")
	}
	failed := c.call(c.overloadSetOf(configure, pos), config, pos)

	x := c.callKernel(call)
	made, isCall := x.(*tree.Call)
	switch {
	case isCall && made.Func != nil && made.Func.Side != tree.Kernel:
		return c.badf(pos, "kernel call to non-global function %s", made.Func)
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

// dimensions makes {x, 1, 1} of a number in C, which has no constructor to make a dim3 of it.
func (c *Checker) dimensions(x tree.Expr) tree.Expr {
	if !c.isC() || !x.Type().IsArithmetic() {
		return x
	}
	one := constant(c.basic.integer, tree.IntValue(1), x.Pos())
	return &braceList{Typed: prvalue(c.basic.unresolved, x.Pos()), elements: []tree.Expr{x, one, one}}
}

// callKernel checks the call that a launch makes: the one call that may choose a kernel.
func (c *Checker) callKernel(call *syntax.Call) tree.Expr {
	callee := c.callee(call.Fn)
	args := c.exprs(call.Args)
	outer := c.launching
	c.launching = true
	x := c.call(callee, args, call.Pos())
	c.launching = outer
	return x
}

// configurationFunction looks up the one that <<<...>>> calls.
func (c *Checker) configurationFunction() found {
	names := []string{
		"__cudaPushCallConfiguration", "__hipPushCallConfiguration", "cudaConfigureCall", "hipConfigureCall",
	}
	if c.Lang.Offload == lang.HIP {
		names[0], names[1] = names[1], names[0]
	}
	if c.Target.IsHost() {
		names = names[:1] // the host's stubs fit only that one
	}
	for _, name := range names {
		if f := c.lookupIn(c.global, c.Names.Intern(name), false); f.decl != nil {
			return f
		}
	}
	return found{}
}

// stubThroughHandle follows the address of a kernel in HIP, which is that of a variable that points to the stub.
func (c *Checker) stubThroughHandle(kernel tree.Expr) tree.Expr {
	t, pos := kernel.Type(), kernel.Pos()
	handle := &tree.Cast{Typed: prvalue(c.types.Pointer(t), pos), Kind: tree.PointerCast, X: kernel}
	return &tree.Load{Typed: prvalue(t, pos), X: &tree.Deref{Typed: lvalue(t, pos), X: handle}}
}
