package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/lang"
	"gocc/internal/source"
	"gocc/internal/target"
	"gocc/internal/tree"
)

// declaredSide returns where a function can run, and whether that is only implied.
func (c *Checker) declaredSide(d *declarator) (side tree.Side, implicit bool) {
	host, device := hasAttr(d.attrs, "host"), hasAttr(d.attrs, "device")
	switch {
	case hasAttr(d.attrs, "global") || hasAttr(d.attrs, "device_kernel") || hasAttr(d.attrs, c.ownKernelAttribute()):
		if host || device {
			c.errorf(d.Pos(), "a __global__ function cannot also be __host__ or __device__")
		}
		return tree.Kernel, false
	case host && device || d.has(syntax.ForcedHostDevice):
		return tree.HostDevice, !host || !device
	case device || c.Lang.Offload == lang.NoOffload:
		return tree.Device, false
	case host:
		return tree.Host, false
	case d.has(syntax.Constexpr) || d.Definition == syntax.Defaulted || d.Definition == syntax.Deleted:
		return tree.HostDevice, true
	case c.Lang.DefaultDevice:
		return tree.Device, false
	}
	return tree.Host, false
}

func (c *Checker) ownKernelAttribute() string {
	if c.Target.Arch == target.NVPTX {
		return "nvptx_kernel"
	}
	return "amdgpu_kernel"
}

func (c *Checker) kernelProblem(f *tree.Func, d *declarator) string {
	switch result := f.Type.Elem; {
	case f.HasThis() && !d.qualified:
		return "a kernel function must be a free function or a static member function"
	case result.Kind != tree.Void && !result.Dependent && result.Kind != tree.Auto:
		return "a kernel function must have a void return type"
	case f.Type.Variadic:
		return "a kernel function cannot be variadic"
	case f.Constexpr:
		return "a kernel function cannot be constexpr"
	}
	return ""
}

// overloadsBySide reports whether two functions with one signature are different functions.
func (c *Checker) overloadsBySide(old, f *tree.Func) bool {
	if old.Side == f.Side || old.Kind == tree.Destructor {
		return false
	}
	if old.Side == tree.HostDevice && f.Side == tree.Device || f.Side == tree.HostDevice && old.Side == tree.Device {
		// A device function stands beside a constexpr one of the system's headers, which it then replaces on the device.
		implied := func(f *tree.Func) bool { return c.function(f).implicitSide && f.Constexpr && f.Owner() == nil }
		return implied(old) && !f.Constexpr || implied(f) && !old.Constexpr
	}
	return old.Side <= tree.Device && f.Side <= tree.Device
}

// preference ranks a callee by its side, from Clang's table for the device side of a compilation.
type preference uint8

const (
	never preference = iota
	wrongSide
	eitherSide
	sameSide
	native
)

var preferences = [...][4]preference{
	//                Host    Device  HostDevice  Kernel
	tree.Host:       {native, never, eitherSide, native},
	tree.Device:     {never, native, eitherSide, never},
	tree.HostDevice: {wrongSide, sameSide, eitherSide, wrongSide},
	tree.Kernel:     {never, native, eitherSide, never},
}

// side returns where the code being checked runs. Outside functions that is wherever its variable lives.
func (c *Checker) side() tree.Side {
	if c.fn != nil {
		return c.fn.Side
	}
	if v, ok := c.initialized.(*tree.Var); ok && v.Storage == tree.HostMemory && !v.Type.IsConst() && !c.unevaluated {
		return tree.Host
	}
	return tree.HostDevice
}

func (c *Checker) preferenceFor(callee *tree.Func) preference {
	p := preferences[c.side()][callee.Side]
	if p == never && c.unevaluated {
		return wrongSide
	}
	return p
}

// chooseStorage decides where a variable lives.
func (c *Checker) chooseStorage(v *tree.Var, d *declarator) {
	for a := range d.attrs {
		storage := tree.Storage(slices.Index([]string{"device", "constant", "shared", "managed"}, a.Name)) + tree.DeviceMemory
		switch {
		case storage < tree.DeviceMemory || storage > tree.ManagedMemory:
		case v.Storage > tree.DeviceMemory && storage > tree.DeviceMemory && storage != v.Storage:
			c.errorf(a.Pos(), "a variable can be in only one of __constant__, __shared__ and __managed__ memory")
		default:
			v.Storage = max(v.Storage, storage)
		}
	}
	local := d.home.isLocal()
	onDevice := local && c.fn != nil && c.fn.Side != tree.Host
	switch {
	case v.Storage == tree.ManagedMemory && c.Target.Arch == target.AMDGCN:
		c.unsupported(v.Pos, "__managed__ on AMD GPUs")
	case d.has(syntax.ThreadLocal) && (onDevice || v.Storage != tree.Automatic):
		c.deviceErrorf(v.Pos, "thread-local storage is not supported on the device")
	case v.Storage == tree.SharedMemory && local && !onDevice:
		c.errorf(v.Pos, "__shared__ local variables are not allowed in __host__ functions")
	case v.Storage == tree.SharedMemory && d.has(syntax.Extern) && !d.t.Dependent && (d.t.Kind != tree.Array || d.t.Len != tree.UnknownLen):
		c.errorf(v.Pos, "an extern __shared__ variable must be an array with no size")
	case v.Storage == tree.SharedMemory:
	case v.Storage != tree.Automatic && local && !d.has(syntax.Static|syntax.Extern):
		c.errorf(v.Pos, "__constant__, __device__ and __managed__ are not allowed on non-static local variables")
	case v.Storage != tree.Automatic || local && !d.has(syntax.Static|syntax.Extern|syntax.ThreadLocal):
	case onDevice && !d.has(syntax.Extern) || c.Lang.Offload == lang.NoOffload || c.Lang.DefaultDevice:
		v.Storage = tree.DeviceMemory
	default:
		v.Storage = tree.HostMemory
	}
}

// checkDeviceInitializer applies the limits on what has no code to run before a kernel starts.
func (c *Checker) checkDeviceInitializer(v *tree.Var, given bool, failure *eval.Failure) {
	if v.Storage == tree.Automatic {
		return
	}
	_, isLocal := v.Parent.(*tree.Func)
	isEmpty := v.Init == nil || c.doesNothing(v.Init)
	readOnly := (v.Type.IsConst() || v.Constexpr) && !c.hasMutable(v.Type) && v.Type.Destructor() == nil && failure == nil
	report := c.errorf
	if isLocal {
		report = c.deviceErrorf
	}
	switch {
	case v.Storage == tree.HostMemory:
		v.Promoted = readOnly && !c.pointsIntoHost(v.Value)
	case v.Storage == tree.SharedMemory && (!isEmpty || given && v.Type.Innermost().Kind != tree.Record):
		report(v.Pos, "initialization is not supported for __shared__ variables")
	case v.Storage == tree.SharedMemory:
	case v.Type.Quals.Space() == target.Shared && given:
		report(v.Pos, "a variable in shared memory cannot have an initializer")
	case failure != nil && !isEmpty && c.isC():
		report(v.Pos, "initializer element is not a compile-time constant").because(failure)
	case failure != nil && !isEmpty:
		report(v.Pos, "dynamic initialization is not supported for __device__, __constant__, __shared__ and __managed__ variables").because(failure)
	case !c.isEmptyFunction(v.Type.Destructor()):
		report(v.Pos, "a variable in device memory cannot have a destructor that does anything")
	case pointsIntoShared(v.Value):
		report(v.Pos, "the address of a __shared__ variable is not known before the kernel runs, so it cannot initialize %s", v.Name)
	default:
		v.Value, v.Promoted = v.Address(), readOnly && v.Storage == tree.DeviceMemory && (isLocal || v.Constexpr) && v.Type.Quals.Space() == target.Generic
	}
	v.Init = nil
}

func eachPointee(o *tree.Object, is func(*tree.Var) bool) bool {
	return o != nil && slices.ContainsFunc(o.Relocs, func(r tree.Reloc) bool {
		v, ok := r.Value.Object.Decl.(*tree.Var)
		return ok && !r.Value.Object.IsTemporary && v.Value != o && is(v)
	})
}

func pointsIntoShared(o *tree.Object) bool {
	return eachPointee(o, func(v *tree.Var) bool { return v.Storage == tree.SharedMemory })
}

func (c *Checker) pointsIntoHost(o *tree.Object) bool {
	return eachPointee(o, func(v *tree.Var) bool { return v.Storage == tree.HostMemory && !v.Promoted })
}

// doesNothing reports whether x is what CUDA calls an empty constructor.
func (c *Checker) doesNothing(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Uninitialized:
		return true
	case *tree.Construct:
		return len(x.Args) == 0 && !x.ZeroFirst && !x.Ctor.Owner().Dynamic && c.isEmptyFunction(x.Ctor)
	}
	return false
}

func (c *Checker) isEmptyFunction(f *tree.Func) bool {
	if f == nil {
		return true
	}
	if c.needBody(f, f.Pos); f.Body == nil || len(f.Body.Stmts) > 0 {
		return false
	}
	if f.Kind == tree.Destructor {
		return c.allParts(f.Owner(), func(t *tree.Type, _ *tree.Field) bool { return c.isEmptyFunction(t.Destructor()) })
	}
	return !slices.ContainsFunc(f.Inits, func(e tree.Element) bool { return !c.doesNothing(e.Value) })
}

// deviceErrorf reports what is wrong only on the device. In a __host__ __device__ function that waits until it is emitted.
func (c *Checker) deviceErrorf(pos source.Pos, format string, args ...any) message {
	switch {
	case c.fn == nil || c.fn.Side == tree.Device || c.fn.Side == tree.Kernel:
		return c.errorf(pos, format, args...)
	case c.fn.Side == tree.HostDevice && !c.unevaluated && c.trap == nil:
		return c.user.hold(c, pos, format, args)
	}
	return message{}
}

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
	for _, name := range [...]string{"__cudaPushCallConfiguration", "__hipPushCallConfiguration", "cudaConfigureCall", "hipConfigureCall"} {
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
	c.call(c.overloadSetOf(configure, pos), config, pos)
	defer func(outer bool) { c.work.launching = outer }(c.work.launching)
	fn, args := c.callee(call.Fn), c.exprs(call.Args)
	c.work.launching = true
	x := c.call(fn, args, pos)
	if made, ok := x.(*tree.Call); ok && made.Func != nil && made.Func.Side != tree.Kernel {
		return c.badf(pos, "kernel call to non-global function %s", made.Func)
	}
	if isBad(x) {
		return x
	}
	return c.hostOnly(c.basic.void, tree.PRValue, pos, "a kernel launch")
}
