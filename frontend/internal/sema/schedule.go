package sema

import "gocc/internal/core/tree"

// This file decides when a body is checked. Whether it is emitted is for package reach to say.

// worklist is the checking that is put off.
type worklist struct {
	inClass     []*tree.Func    // defined in classes that are still open, whose later members they may use [class.mem]
	otherSide   []*tree.Func    // the user's that are not emitted here, until the end of the unit
	explicit    []instantiation // of function templates, which may be defined after them
	tentative   []tentativeDefinition
	constrained []*tree.Func // whose constraints are spelled out at the end, if they are used
}

// scheduleDefinition decides when the body of f is checked: at once if it is the user's
// code for this side, and otherwise when it is needed.
func (c *Checker) scheduleDefinition(f *tree.Func, inClass bool) {
	info := c.function(f)
	// A local class is checked with the function around it, even in a template. [temp.inst]
	isLocal := f.IsLocal()
	if f.Deleted || info.isInstantiated() && !isLocal {
		return
	}
	c.graph.DefineFunc(f)
	if info.definition == nil {
		return // it is defaulted
	}
	isLazy := c.OnDemand || c.Diags.Sources.InSystemHeader(f.Pos) && (!c.CheckAll || f.IsBuiltIn())
	if isLazy && !isLocal {
		return
	}
	switch {
	case !c.graph.HasSide(f.Side) && !isLocal:
		c.work.otherSide = append(c.work.otherSide, f)
	case inClass:
		c.work.inClass = append(c.work.inClass, f)
	default:
		c.needBody(f, f.Pos)
	}
}

// Finish checks what has been put off, and returns the unit, which is whole only if there was no error.
func (c *Checker) Finish() *tree.Unit {
	c.defineTentative()
	c.defineUndeclaredAliases()
	c.checkExplicitDefinitions()
	c.checkOtherSide()
	c.graph.InstantiateWanted()
	if c.BothSides && !c.Target.IsHost() {
		c.graph.KeepVarsForHost()
	}
	if !c.OnDemand {
		c.checkSystemFunctions()
		c.graph.FollowHostUses()
	}
	c.settleEarlyCalls()
	c.graph.Walk(c.unit)
	c.spellConstraints()
	c.warnUnusedFunctions()
	if c.Target.IsHost() {
		c.unit.TypeLinkage = c.typeLinkage
	}
	return c.unit
}

// checkOtherSide checks the functions that this side does not emit.
// The device always needs the host's, which instantiate its kernels.
func (c *Checker) checkOtherSide() {
	if c.Target.IsHost() && c.BothSides {
		return
	}
	// The list may grow meanwhile.
	for i := 0; i < len(c.work.otherSide); i++ {
		f := c.work.otherSide[i]
		c.needBody(f, f.Pos)
	}
}
