package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file decides in which memory a variable lives, and applies the rules that each has for its initializer.

// storageOfAttribute returns what __device__, __constant__, __shared__ or __managed__ asks for, and for any other
// attribute Automatic.
func storageOfAttribute(name string) tree.Storage {
	switch name {
	case "device":
		return tree.DeviceMemory
	case "constant":
		return tree.ConstantMemory
	case "shared":
		return tree.SharedMemory
	case "managed":
		return tree.ManagedMemory
	}
	return tree.Automatic
}

// writtenStorage returns what the attributes of a variable ask for, or Automatic. __device__ may stand beside another.
func (c *Checker) writtenStorage(d *declarator) tree.Storage {
	written := tree.Automatic
	for a := range d.attrs {
		storage := storageOfAttribute(a.Name)
		if written > tree.DeviceMemory && storage > tree.DeviceMemory && storage != written {
			c.errorf(a.Pos(), "a variable can be in only one of __constant__, __shared__ and __managed__ memory")
			continue
		}
		written = max(written, storage)
	}
	return written
}

// chooseStorage decides where a variable lives.
func (c *Checker) chooseStorage(v *tree.Var, d *declarator) {
	v.Storage = c.writtenStorage(d)
	v.ThreadLocal = d.has(syntax.ThreadLocal)
	v.Roaming = v.ThreadLocal || v.Storage == tree.ManagedMemory && c.Target.Arch != target.NVPTX
	isWritten := v.Storage != tree.Automatic
	isLocal := d.home.isLocal()
	mayBeOnDevice := isLocal && c.fn != nil && c.fn.Side != tree.Host
	// Each side has its own static locals of a __host__ __device__ function.
	isOnDevice := mayBeOnDevice && (c.fn.Side != tree.HostDevice || !c.Target.IsHost())
	switch {
	case v.ThreadLocal && (isOnDevice || isWritten || c.hasOnlyDevice()):
		c.deviceErrorf(v.Pos, "thread-local storage is not supported on the device")
	case v.Storage == tree.SharedMemory && isLocal && !mayBeOnDevice:
		c.errorf(v.Pos, "__shared__ local variables are not allowed in __host__ functions")
	case v.Storage == tree.SharedMemory:
		c.alignDynamicShared(v, d)
	case isWritten:
		if isLocal && !d.has(syntax.Static|syntax.Extern) {
			c.errorf(v.Pos, "__constant__, __device__ and __managed__ are not allowed on non-static local variables")
		}
	case isLocal && !d.has(syntax.Static|syntax.Extern|syntax.ThreadLocal):
		v.Storage = tree.Automatic
	case isOnDevice && !d.has(syntax.Extern),
		c.hasOnlyDevice(),
		c.Lang.DefaultDevice && c.Lang.Offload != lang.NoOffload:
		v.Storage = tree.DeviceMemory
	default:
		v.Storage = tree.HostMemory
	}
}

// checkStaticInitializer applies the rules for a variable that is not automatic, and keeps its Init only if that is
// to be run. given says that an initializer is written, and failure is why it is no constant, or nil.
func (c *Checker) checkStaticInitializer(v *tree.Var, given bool, failure *eval.Failure) {
	switch v.Storage {
	case tree.Automatic:
		return
	case tree.HostMemory:
		c.checkHostInitializer(v, failure)
	case tree.SharedMemory:
		c.checkSharedInitializer(v, given)
		v.Init = nil
	default:
		c.checkDeviceInitializer(v, given, failure)
		v.Init = nil
	}
}

func (c *Checker) checkHostInitializer(v *tree.Var, failure *eval.Failure) {
	if v.Value != nil && c.Lang.Offload != lang.NoOffload {
		c.graph.UsePointeesOnHost(v.Value)
	}
	switch {
	case !c.Target.IsHost():
		// Device code may use a constant of the host's, and gets a copy.
		v.Promoted = failure == nil && c.isReadOnly(v) && !pointsTo(v.Value, isOnlyOnHost)
		v.Init = nil
	case failure == nil:
		v.Init = nil
	case c.isC():
		c.errorf(v.Pos, "initializer element is not a compile-time constant").because(failure)
	}
}

func (c *Checker) checkSharedInitializer(v *tree.Var, given bool) {
	isEmpty := v.Init == nil || c.doesNothing(v.Init)
	switch {
	case !isEmpty && !given && isStaticLocal(v):
		c.warnf(v.Pos, "cuda-compat", "the constructor of %s is not run, since the variable is __shared__", v.Name)
	case !isEmpty || given && v.Type.Innermost().Kind != tree.Record:
		c.initializerErrorf(v, "initialization is not supported for __shared__ variables")
	}
}

// checkDeviceInitializer applies the limits of a GPU, which runs no code before a kernel starts or after it ends.
func (c *Checker) checkDeviceInitializer(v *tree.Var, given bool, failure *eval.Failure) {
	isEmpty := v.Init == nil || c.doesNothing(v.Init)
	isDynamic := failure != nil && !isEmpty
	switch {
	case v.Type.Quals.Space() == target.Shared && given:
		c.initializerErrorf(v, "a variable in shared memory cannot have an initializer")
	case isDynamic && c.isC():
		c.initializerErrorf(v, "initializer element is not a compile-time constant").because(failure)
	case isDynamic:
		c.initializerErrorf(v, "dynamic initialization is not supported for "+
			"__device__, __constant__, __shared__ and __managed__ variables").because(failure)
	case v.Marks&tree.NoDestroy == 0 && !c.isEmptyFunction(v.Type.Destructor()):
		c.initializerErrorf(v, "a variable in device memory cannot have a destructor that does anything")
	case pointsTo(v.Value, isShared):
		c.initializerErrorf(v, "the address of a __shared__ variable is not known before the kernel runs, "+
			"so it cannot initialize %s", v.Name)
	default:
		v.Value = v.Address()
		// What the host can never write goes to constant memory.
		isInGlobalMemory := v.Storage == tree.DeviceMemory && v.Type.Quals.Space() == target.Generic
		isFixed := failure == nil && c.isReadOnly(v) && (isStaticLocal(v) || v.Constexpr)
		v.Promoted = isInGlobalMemory && isFixed
	}
}

// initializerErrorf reports an error about v. For a local one that counts only if its function is the device's.
func (c *Checker) initializerErrorf(v *tree.Var, format string, args ...any) message {
	if isStaticLocal(v) {
		return c.deviceErrorf(v.Pos, format, args...)
	}
	return c.errorf(v.Pos, format, args...)
}

func isStaticLocal(v *tree.Var) bool {
	_, isInFunction := v.Parent.(*tree.Func)
	return isInFunction
}

func isShared(v *tree.Var) bool     { return v.Storage == tree.SharedMemory }
func isOnlyOnHost(v *tree.Var) bool { return v.Storage == tree.HostMemory && !v.Promoted }

// isReadOnly reports whether nothing writes to v once it is initialized.
func (c *Checker) isReadOnly(v *tree.Var) bool {
	return (v.Type.IsConst() || v.Constexpr) && !c.hasMutable(v.Type) && (v.Type.Destructor() == nil || v.Constexpr)
}

// pointsTo reports whether a constant, which may be nil, holds the address of another variable of some kind.
func pointsTo(o *tree.Object, isOfKind func(*tree.Var) bool) bool {
	return o != nil && slices.ContainsFunc(o.Relocs, func(r tree.Reloc) bool {
		v, isVar := r.Value.Object.Decl.(*tree.Var)
		return isVar && !r.Value.Object.IsTemporary && v.Value != o && isOfKind(v)
	})
}

// doesNothing reports whether x calls at most what CUDA calls an empty constructor.
func (c *Checker) doesNothing(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Uninitialized:
		return true
	case *tree.Construct:
		return len(x.Args) == 0 && !x.ZeroFirst && !x.Ctor.Owner().Dynamic && c.isEmptyFunction(x.Ctor)
	}
	return false
}

// isEmptyFunction reports whether a constructor or destructor, which may be nil, is empty in CUDA's sense:
// it has no statements, and what it calls for its bases and members is empty too.
func (c *Checker) isEmptyFunction(f *tree.Func) bool {
	if f == nil {
		return true
	}
	c.needBody(f, f.Pos)
	if f.Body == nil || len(f.Body.Stmts) > 0 {
		return false
	}
	if f.Kind == tree.Destructor {
		isEmpty := func(t *tree.Type, _ *tree.Field) bool { return c.isEmptyFunction(t.Destructor()) }
		return c.allParts(f.Owner(), isEmpty)
	}
	return !slices.ContainsFunc(f.Inits, func(e tree.Element) bool { return !c.doesNothing(e.Value) })
}
