package sema

import (
	"gocc/internal/token"
	"gocc/internal/tree"
)

// Host code instantiates kernels also through what it does not name: virtual functions, the members that the compiler
// writes, and the initializers of variable templates. This file follows those, for a device that never emits them.

// hostUses is how far that has got.
type hostUses struct {
	variables []*tree.Var // of templates, which code has referred to
	followed  map[*tree.Func]bool
	classes   map[*tree.Class]bool
}

func (c *Checker) noteTemplateVariable(v *tree.Var) {
	if v.Storage == tree.HostMemory && (!v.Constexpr || !v.Type.IsIntegral()) && !c.unevaluated && c.variable(v).inTemplate {
		c.hostUses.variables = append(c.hostUses.variables, v)
	}
}

// followHostUses checks all that the code checked so far needs on the host, as far as that could lead to a kernel.
func (c *Checker) followHostUses() {
	if !c.work.hostMatters {
		return
	}
	h := &c.hostUses
	h.followed, h.classes = map[*tree.Func]bool{}, map[*tree.Class]bool{}
	c.checkSystemLaunchers()
	for seenVars, more := 1, true; more && !c.Diags.Stopped(); {
		more = false
		for i := 0; i < len(h.variables); i++ {
			if v := h.variables[i]; c.mayReachUser(v) {
				c.needInitializer(v)
				c.followUses(&c.variable(v).usage)
			}
		}
		for h.variables = nil; seenVars < len(c.vars); seenVars++ {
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

// checkSystemLaunchers checks the functions of a library on -isystem that the host will emit, or that name a kernel template.
func (c *Checker) checkSystemLaunchers() {
	var kernels []token.Name
	for _, t := range c.templates {
		if t.prototype != nil && t.prototype.Side == tree.Kernel {
			kernels = appendUnique(kernels, t.prototype.Name)
		}
	}
	for _, info := range c.funcs {
		f := info.owner.(*tree.Func)
		if info.definition != nil && info.state == notStarted && (!info.inTemplate || info.specialized) && f.Order != 0 && c.mayReachUser(f) &&
			(f.Side == tree.Host && !f.Inline && !f.Static || info.definition.Body.Mentions(kernels)) {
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
			if !virtual.Pure {
				c.followFunction(use{decl: virtual, pos: f.Pos})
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
	if c.settle(f); f.Side != tree.Device && f.Side != tree.Kernel && !f.Trivial && c.function(f).state == notStarted && !c.isDefinedElsewhere(f) && c.mayReachUser(f) {
		c.needBody(f, u.pos)
	}
}
