package sema

import (
	"gocc/frontend/internal/reach"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// To Clang, a function's side is part of what it is. nvcc adds up what all its declarations say, and real code leaves
// __device__ off a prototype or a definition. This file follows nvcc where Clang's rules would end in an error.

// earlyCall is a call from the device of a host function that a later declaration may yet give to the device too:
//
//	int f();
//	__global__ void k() { f(); }
//	__device__ int f() { return 1; }
type earlyCall struct {
	callee  *tree.Func
	by      *reach.Usage
	failure *diag.Diagnostic
}

// reconcileSides reports whether two declarations of a function can agree on its side, and makes them.
func (c *Checker) reconcileSides(old, f *tree.Func) bool {
	isImplied := c.function(old).sideSource == sideImplied || c.function(f).sideSource == sideImplied
	return old.Side == f.Side || isImplied || c.Lang.DefaultDevice || c.joinSides(old, f)
}

// joinSides gives old the sides of another declaration too, and reports whether the two can be one function.
func (c *Checker) joinSides(old, f *tree.Func) bool {
	if old.Side == tree.Kernel || f.Side == tree.Kernel {
		return false
	}
	if f.Side == tree.Host {
		return true
	}
	if old.Side != f.Side && !c.function(old).isStarted() {
		old.Side = tree.HostDevice
	}
	return old.Side == tree.HostDevice
}

// joinTemplateSides is joinSides for a template and the specializations that it has already.
func (c *Checker) joinTemplateSides(t *tree.Template, f *tree.Func) {
	info := c.template(t)
	if info.prototype.Side == f.Side || c.function(f).sideSource == sideImplied || c.yieldsToUser(t) {
		return
	}
	if !c.joinSides(info.prototype, f) {
		return
	}
	for _, d := range info.instances {
		if instance := d.(*tree.Func); !c.function(instance).isSpecialized() {
			c.joinSides(instance, f)
		}
	}
}

// onlySideDiffers returns what f would declare again but for its side, where f cannot be meant as an overload:
// it defines a member, or the device has called the other already.
func (c *Checker) onlySideDiffers(d *declarator, f *tree.Func, matches func(tree.Decl) bool) tree.Decl {
	if !d.qualified && (c.earlyCalls == nil || d.home.kind != namespaceScope) {
		return nil
	}
	for e := d.home.names.Get(f.Name); e != nil; e = e.next {
		if !isFunction(e.decl) || e.imported || c.isDefined(e.decl) {
			continue
		}
		isAwaited := c.function(c.prototypeOf(e.decl)).sideSource == sideAwaited
		if (d.qualified || isAwaited) && matches(e.decl) {
			return e.decl
		}
	}
	return nil
}

// isDefined reports whether a function or a function template has a definition so far.
func (c *Checker) isDefined(d tree.Decl) bool {
	if t, ok := d.(*tree.Template); ok {
		return c.template(t).definition != nil
	}
	return c.function(d.(*tree.Func)).hasDefinition()
}

// acrossSides returns the function that nvcc would call where all that fit are of the wrong side, or nil.
func (c *Checker) acrossSides(r resolution, pos source.Pos) *tree.Func {
	if r.best != nil || c.inSFINAE() || c.isC() {
		return nil
	}
	var others []*candidate
	for _, cand := range r.all {
		if cand.onlySide {
			other := *cand
			other.viable = true
			others = append(others, &other)
		}
	}
	choice := c.choose(others)
	if choice.best == nil || choice.ambiguous {
		return nil
	}
	f := choice.best.fn
	switch {
	case f.Side == tree.Host && !c.isDefined(choice.best.decl) && !c.Diags.Sources.InSystemHeader(f.Pos):
		// The error is made now, while the candidates are known, and kept in case no such declaration comes.
		failure := c.compose(diag.Error, pos, "no matching function for call to %s", []any{f.Name})
		c.noteCandidates(message{c, failure}, r)
		c.noteInstantiations(failure)
		c.function(c.prototypeOf(choice.best.decl)).sideSource = sideAwaited
		c.earlyCalls = append(c.earlyCalls, earlyCall{f, c.usage, failure})
		return f
	case f.Side == tree.Device && !c.Target.IsHost():
		// The host's side reports it, unless the call stands under #ifdef __CUDA_ARCH__ or it sees another function.
		if !f.IsBuiltIn() {
			c.warnf(pos, "cuda-compat",
				"call to __device__ function %s from host code, which compiles only if the host sees another one", f)
		}
		return f
	}
	return nil
}

// settleEarlyCalls reports those whose functions have stayed the host's.
func (c *Checker) settleEarlyCalls() {
	for _, call := range c.earlyCalls {
		f := call.callee
		// The declaration that adds the side may be that of a template's member, which is applied on demand.
		c.applyOutOfLine(f)
		if f.Template != nil {
			c.applyOutOfLine(f.Template)
		}
		if f.Side == tree.Host {
			c.Diags.Report(call.failure)
			call.by.Drop(f)
		}
	}
	c.earlyCalls = nil
}
