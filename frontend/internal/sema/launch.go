package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// launch checks kernel<<<config>>>(args). On the host it becomes a call of the kernel's stub,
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
	isInDeviceCode := c.side() == tree.Device || c.side() == tree.Kernel
	mayRunOnDevice := isInDeviceCode || c.side() == tree.HostDevice && !c.Target.IsHost()
	if mayRunOnDevice && c.launchesFromDevice() {
		return c.launchFromDevice(call, config)
	}
	if isInDeviceCode {
		return c.badf(pos, "%s", c.whyNoLaunchFromDevice())
	}
	failed := c.call(c.overloadSetOf(configure, pos), config, pos)

	made := c.callKernel(call)
	switch {
	case made == nil || isBad(failed):
		return c.bad(pos)
	case !c.Target.IsHost():
		c.deviceErrorf(pos, "%s", c.whyNoLaunchFromDevice())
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

// callKernel checks the call that a launch makes: the one call that may choose a kernel. After an error it gives nil.
func (c *Checker) callKernel(call *syntax.Call) *tree.Call {
	callee := c.callee(call.Fn)
	args := c.exprs(call.Args)
	outer := c.launching
	c.launching = true
	x := c.call(callee, args, call.Pos())
	c.launching = outer

	made, isCall := x.(*tree.Call)
	switch {
	case isCall && made.Func != nil && made.Func.Side != tree.Kernel:
		c.errorf(call.Pos(), "kernel call to non-global function %s", made.Func)
	case isBad(x):
	case !isCall || made.T.Kind != tree.Void || made.Func == nil && made.Object != nil:
		c.errorf(call.Pos(), "only a kernel, or a pointer to one, can be launched")
	default:
		return made
	}
	return nil
}

// deviceLauncher looks up the built-in template that launches a kernel from device code.
func (c *Checker) deviceLauncher() found {
	return c.lookupIn(c.global, c.Names.Intern("__gocc_launch_from_device"), false)
}

// launchesFromDevice reports whether the language and the options allow that, as only then the template is declared.
func (c *Checker) launchesFromDevice() bool { return c.deviceLauncher().decl != nil }

func (c *Checker) whyNoLaunchFromDevice() string {
	if c.Lang.Offload == lang.HIP || c.Target.Arch == target.AMDGCN {
		return "launching a kernel from device code is possible only in CUDA, on NVIDIA's GPUs"
	}
	return "launching a kernel from device code needs relocatable device code: pass -rdc=true"
}

// launchFromDevice checks a launch as a call of the kernel, and hands the converted arguments to the launcher:
//
//	__gocc_launch_from_device(grid, block, shared, stream, &kernel, args...)
func (c *Checker) launchFromDevice(call *syntax.Call, config []tree.Expr) tree.Expr {
	pos := call.Pos()
	made := c.callKernel(call)
	if made == nil || isBad(config...) {
		return c.bad(pos)
	}
	defaults := []tree.Expr{
		constant(c.basic.integer, tree.IntValue(0), pos),
		&tree.Zero{Typed: prvalue(c.types.Basic(tree.NullPtr), pos)},
	}
	kernel := made.Callee
	if made.Func != nil {
		kernel = c.addressOf(&tree.FuncRef{Typed: lvalue(made.Func.Type, pos), Func: made.Func}, pos)
	}
	args := slices.Concat(config, defaults[len(config)-2:], []tree.Expr{kernel}, made.Args)
	return c.call(c.overloadSetOf(c.deviceLauncher(), pos), args, pos)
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
