package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// declaredSide returns where a function can run, and whether that is only implied.
func (c *Checker) declaredSide(d *declarator) (tree.Side, sideSource) {
	host, device := d.hasAttr("host"), d.hasAttr("device")
	switch {
	case c.Lang.Offload == lang.NoOffload && c.Target.IsHost():
		return tree.Host, sideDeclared
	case d.hasAttr("global") || d.hasAttr("device_kernel") || d.hasAttr(c.ownKernelAttribute()):
		if host || device {
			c.errorf(d.Pos(), "a __global__ function cannot also be __host__ or __device__")
		}
		return tree.Kernel, sideDeclared
	case host && device:
		return tree.HostDevice, sideDeclared
	case d.has(syntax.ForcedHostDevice):
		return tree.HostDevice, sideImplied
	case device || c.Lang.Offload == lang.NoOffload:
		return tree.Device, sideDeclared
	case host:
		return tree.Host, sideDeclared
	case d.has(syntax.Constexpr) || d.Definition == syntax.Defaulted || d.Definition == syntax.Deleted:
		return tree.HostDevice, sideImplied
	case c.Lang.DefaultDevice:
		return tree.Device, sideDeclared
	}
	return tree.Host, sideDeclared
}

// gpu returns the target of device code, or the host where there is none.
func (c *Checker) gpu() *target.Target { return cmp.Or(c.Target.GPU, c.Target) }

func (c *Checker) ownKernelAttribute() string {
	if c.gpu().Arch == target.NVPTX {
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
		implied := func(f *tree.Func) bool {
			return c.function(f).sideSource == sideImplied && f.Constexpr && f.Owner() == nil
		}
		return implied(old) && !f.Constexpr || implied(f) && !old.Constexpr
	}
	return old.Side <= tree.Device && f.Side <= tree.Device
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
	mayBeOnDevice := local && c.fn != nil && c.fn.Side != tree.Host
	onDevice := mayBeOnDevice && (c.fn.Side != tree.HostDevice || !c.Target.IsHost())
	v.ThreadLocal = d.has(syntax.ThreadLocal)
	v.Roaming = v.ThreadLocal || v.Storage == tree.ManagedMemory && c.Target.Arch != target.NVPTX
	switch {
	case v.ThreadLocal && (onDevice || v.Storage != tree.Automatic || c.Lang.Offload == lang.NoOffload && !c.Target.IsHost()):
		c.deviceErrorf(v.Pos, "thread-local storage is not supported on the device")
	case v.Storage == tree.SharedMemory && local && !mayBeOnDevice:
		c.errorf(v.Pos, "__shared__ local variables are not allowed in __host__ functions")
	case v.Storage == tree.SharedMemory:
		c.alignDynamicShared(v, d)
	case v.Storage != tree.Automatic && local && !d.has(syntax.Static|syntax.Extern):
		c.errorf(v.Pos, "__constant__, __device__ and __managed__ are not allowed on non-static local variables")
	case v.Storage != tree.Automatic || local && !d.has(syntax.Static|syntax.Extern|syntax.ThreadLocal):
	case onDevice && !d.has(syntax.Extern) || c.Lang.Offload == lang.NoOffload && !c.Target.IsHost() || c.Lang.DefaultDevice && c.Lang.Offload != lang.NoOffload:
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
	if v.Storage == tree.HostMemory && v.Value != nil && c.Lang.Offload != lang.NoOffload {
		c.graph.UsePointeesOnHost(v.Value)
	}
	if v.Storage == tree.HostMemory && c.Target.IsHost() {
		c.checkHostInitializer(v, failure)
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
	case v.Storage == tree.SharedMemory && !isEmpty && !given && isLocal:
		c.warnf(v.Pos, "cuda-compat", "the constructor of %s is not run, since the variable is __shared__", v.Name)
	case v.Storage == tree.SharedMemory && (!isEmpty || given && v.Type.Innermost().Kind != tree.Record):
		report(v.Pos, "initialization is not supported for __shared__ variables")
	case v.Storage == tree.SharedMemory:
	case v.Type.Quals.Space() == target.Shared && given:
		report(v.Pos, "a variable in shared memory cannot have an initializer")
	case failure != nil && !isEmpty && c.isC():
		report(v.Pos, "initializer element is not a compile-time constant").because(failure)
	case failure != nil && !isEmpty:
		report(v.Pos, "dynamic initialization is not supported for __device__, __constant__, __shared__ and __managed__ variables").because(failure)
	case v.Marks&tree.NoDestroy == 0 && !c.isEmptyFunction(v.Type.Destructor()):
		report(v.Pos, "a variable in device memory cannot have a destructor that does anything")
	case pointsIntoShared(v.Value):
		report(v.Pos, "the address of a __shared__ variable is not known before the kernel runs, so it cannot initialize %s", v.Name)
	default:
		v.Value, v.Promoted = v.Address(), readOnly && v.Storage == tree.DeviceMemory && (isLocal || v.Constexpr) && v.Type.Quals.Space() == target.Generic
	}
	v.Init = nil
}

// checkHostInitializer keeps an initializer that is no constant, to be run.
func (c *Checker) checkHostInitializer(v *tree.Var, failure *eval.Failure) {
	if failure == nil {
		v.Init = nil
	} else if c.isC() {
		c.errorf(v.Pos, "initializer element is not a compile-time constant").because(failure)
	}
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

// targetErrorf reports what the side being compiled cannot do. In a __host__ __device__ function that waits until it is emitted.
func (c *Checker) targetErrorf(pos source.Pos, format string, args ...any) message {
	switch {
	case c.fn == nil:
	case c.fn.Side == tree.HostDevice && !c.isUnevaluated() && !c.inSFINAE():
		return c.deferErrorf(pos, format, args...)
	case c.fn.Side == tree.HostDevice || (c.fn.Side == tree.Host) != c.Target.IsHost():
		return message{}
	}
	return c.errorf(pos, format, args...)
}

// deviceErrorf reports what is wrong only on the device.
func (c *Checker) deviceErrorf(pos source.Pos, format string, args ...any) message {
	if c.Target.IsHost() {
		return message{}
	}
	return c.targetErrorf(pos, format, args...)
}
