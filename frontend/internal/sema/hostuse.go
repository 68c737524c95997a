package sema

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Instantiating host code has effects even where that code is not emitted: the device gets a kernel, or the host a variable
// to initialize. It happens also through what the code does not name: virtual functions, the members that the compiler
// writes, and the initializers of templates' variables. This file follows those.

// hostUses is how far that has got.
type hostUses struct {
	variables []*tree.Var // of templates, which code has referred to
	followed  map[*tree.Func]bool
	classes   map[*tree.Class]bool
}

// followHostUses checks all that the code checked so far needs on the host, as far as that could lead to the program's templates.
func (c *Checker) followHostUses() {
	c.keepVariablesForHost()
	h := &c.hostUses
	h.followed, h.classes = map[*tree.Func]bool{}, map[*tree.Class]bool{}
	c.checkSystemFunctions()
	for seenVars, more := 1, true; more && !c.Diags.Stopped(); {
		more = false
		for i := 0; i < len(h.variables); i++ {
			c.needInitializer(h.variables[i])
			c.followUses(&c.variable(h.variables[i]).usage)
		}
		h.variables = nil
		for ; seenVars < len(c.vars); seenVars++ {
			c.followUses(&c.vars[seenVars].usage)
		}
		c.instantiateWanted()
		for i := 0; i < len(c.funcs); i++ {
			if f := c.funcs[i].owner.(*tree.Func); f.Body != nil && !h.followed[f] {
				h.followed[f], more = true, true
				c.followBody(f)
			}
		}
		more = more || h.variables != nil
	}
}

// checkSystemFunctions checks those of a library on -isystem that the host will emit, or that may have such an effect.
func (c *Checker) checkSystemFunctions() {
	var kernels []token.Name
	for _, t := range c.templates {
		if t.prototype != nil && t.prototype.Side == tree.Kernel && !c.Target.IsHost() {
			kernels = appendUnique(kernels, t.prototype.Name)
		}
	}
	anyMayRunCode := c.Target.IsHost() && c.templatesMayRunCode()
	for _, info := range c.funcs {
		f := info.owner.(*tree.Func)
		isWritten := info.definition != nil && !f.IsBuiltIn() && !info.isInstantiated()
		if !isWritten || info.isStarted() || !c.mayReachUser(f) {
			continue
		}
		isEmitted := f.Side == tree.Host && !f.Inline && !f.Static
		if isEmitted || anyMayRunCode && f.Side != tree.Device || info.definition.Body.Mentions(kernels) {
			c.needBody(f, f.Pos)
		}
	}
}

func (c *Checker) followBody(f *tree.Func) {
	if f.Side == tree.Device || f.Side == tree.Kernel {
		return
	}
	c.followUses(&c.function(f).usage)
	if class := f.Owner(); class != nil && class.Dynamic && (f.Kind == tree.Constructor || f.Kind == tree.Destructor) && !c.hostUses.classes[class] {
		c.hostUses.classes[class] = true
		for _, virtual := range allVirtuals(nil, class) {
			if virtual.Pure {
				continue
			}
			c.followFunction(use{decl: virtual, pos: f.Pos})
			if virtual.Kind != tree.Destructor {
				continue
			}
			if deallocator := c.virtualDeallocator(virtual); deallocator != nil {
				c.followFunction(use{decl: deallocator, pos: f.Pos})
			}
		}
	}
}

func (c *Checker) followUses(u *usage) {
	for _, u := range u.uses {
		if _, ok := u.decl.(*tree.Func); ok {
			c.followFunction(u)
		}
	}
}

func (c *Checker) followFunction(u use) {
	f := u.decl.(*tree.Func)
	if c.settle(f); f.Side != tree.Device && f.Side != tree.Kernel && !f.Trivial && !c.function(f).isStarted() && !c.isDefinedElsewhere(f) && c.mayReachUser(f) {
		c.needBody(f, u.pos)
	}
}
