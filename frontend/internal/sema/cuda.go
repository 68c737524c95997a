package sema

import (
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
func (c *Checker) gpu() *target.Target {
	if c.Target.GPU != nil {
		return c.Target.GPU
	}
	return c.Target
}

// hasOnlyDevice reports whether plain C or C++ is being compiled for a GPU, so that all is the device's.
func (c *Checker) hasOnlyDevice() bool { return c.Lang.Offload == lang.NoOffload && !c.Target.IsHost() }

// ownKernelAttribute returns the one that makes a kernel of a function in plain C or C++ for this GPU.
func (c *Checker) ownKernelAttribute() string {
	if c.gpu().Arch == target.NVPTX {
		return "nvptx_kernel"
	}
	return "amdgpu_kernel"
}

// kernelProblem says why f cannot be a kernel, or returns "".
func kernelProblem(f *tree.Func, d *declarator) string {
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
		// A device function may stand beside a constexpr one of the system's headers, and replaces it on the device.
		return c.isImpliedByConstexpr(old) && !f.Constexpr || c.isImpliedByConstexpr(f) && !old.Constexpr
	}
	hasOneSide := func(f *tree.Func) bool { return f.Side == tree.Host || f.Side == tree.Device }
	return hasOneSide(old) && hasOneSide(f)
}

func (c *Checker) isImpliedByConstexpr(f *tree.Func) bool {
	return c.function(f).sideSource == sideImplied && f.Constexpr && f.Owner() == nil
}

// targetErrorf reports what the side being compiled cannot do, unless the code is the other side's.
// In a __host__ __device__ function the error is deferred until that is emitted.
func (c *Checker) targetErrorf(pos source.Pos, format string, args ...any) message {
	if c.isUnused || c.inFirstPhase() {
		return message{}
	}
	if c.fn == nil {
		return c.errorf(pos, format, args...)
	}
	if c.fn.Side == tree.HostDevice {
		if c.isUnevaluated() || c.inSFINAE() {
			return message{}
		}
		return c.deferErrorf(pos, format, args...)
	}
	if isHostCode := c.fn.Side == tree.Host; isHostCode != c.Target.IsHost() {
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
