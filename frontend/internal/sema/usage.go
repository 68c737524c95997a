package sema

import (
	"gocc/frontend/internal/reach"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file tells package reach what the code uses, and answers its questions.

// useFunction records that the code being checked needs f, and reports whether it may. [basic.def.odr]
func (c *Checker) useFunction(f *tree.Func, pos source.Pos) bool {
	f.Referenced = true
	if f.Deleted {
		if c.function(f).isDefaulted() {
			c.errorf(pos, "call to implicitly-deleted function %s", f).declaredHere(f)
		} else {
			c.errorf(pos, "call to deleted function %s", f).declaredHere(f)
		}
		return false
	}
	if why := c.unsatisfiedFunction(f, pos); why != nil {
		c.errorf(pos, "invalid reference to function %s: constraints not satisfied", f).unsatisfied(why)
		return false
	}
	c.checkAvailable(f, pos)
	if c.mayRun() && !f.Trivial && c.runsInProgram(f, pos) {
		c.graph.UseFunc(c.usage, f, pos)
	}
	return true
}

// useVariable records that the code being checked needs a variable that is not automatic.
func (c *Checker) useVariable(ref *tree.VarRef) {
	v := ref.Var
	c.checkAvailable(v, ref.At)
	if !c.mayRun() {
		return
	}
	runsOnHost := c.runsOnHost()
	mayRunOnHost := c.fn != nil && c.fn.Side == tree.HostDevice
	if runsOnHost || mayRunOnHost && !v.Type.IsConst() {
		c.graph.UseOnHost(v)
	}
	if !runsOnHost || c.Target.IsHost() {
		c.usage.UseVar(ref)
	}
}

// noteTemplateVariable has v instantiated, if it is a template's. A constant expression counts for that too.
func (c *Checker) noteTemplateVariable(v *tree.Var) {
	isDiscarded := c.fn != nil && c.fn.inDiscardedBranch
	if !c.isUnevaluated() && !isDiscarded {
		c.graph.UseTemplateVar(v)
	}
}

// forgetUse takes back the use of a constant that has been folded.
func (c *Checker) forgetUse(ref *tree.VarRef) { c.usage.Forget(ref) }

// deferErrorf records an error that is reported only if the code being checked is emitted.
func (c *Checker) deferErrorf(pos source.Pos, format string, args ...any) message {
	d := c.compose(diag.Error, pos, format, args)
	if d != nil {
		c.usage.Defer(d)
	}
	return message{c, d}
}

// program is the checker as a reach.Program.
type program struct{ c *Checker }

func (p program) NeedBody(f *tree.Func, pos source.Pos) {
	p.c.needBody(f, pos)
	if f.Body == nil {
		p.c.provideDeclared(f, pos)
	}
}

func (p program) NeedInitializer(v *tree.Var)             { p.c.needInitializer(v) }
func (p program) IsDefinedElsewhere(f *tree.Func) bool    { return p.c.isDefinedElsewhere(f) }
func (p program) Deallocator(f *tree.Func) *tree.Func     { return p.c.virtualDeallocator(f) }
func (p program) NeverThrows(f *tree.Func) bool           { return p.c.neverThrows(f) }
func (p program) Destructor(class *tree.Class) *tree.Func { return p.c.destructor(class) }

func (p program) IsTrivial(f *tree.Func) bool {
	p.c.settle(f)
	return f.Trivial
}

func (p program) Facts(d tree.Decl) reach.Facts {
	if v, isVar := d.(*tree.Var); isVar {
		info := p.c.variable(v)
		return reach.Facts{Templated: info.isTemplated(), Instantiated: info.isInstantiated(), Defined: v.Defined}
	}
	info := p.c.function(d.(*tree.Func))
	return reach.Facts{
		Templated:        info.isTemplated(),
		Instantiated:     info.isInstantiated(),
		Defined:          info.hasDefinition(),
		InlineIsExternal: info.definesExternal,
		MayCallOtherSide: info.unchecked,
	}
}

func (p program) Linkage(d tree.Decl) tree.Linkage {
	switch d := d.(type) {
	case *tree.Func:
		return p.c.functionLinkage(d)
	case *tree.Var:
		return p.c.variableLinkage(d)
	}
	return p.c.tableLinkage(d.(*tree.Class))
}
