package sema

import (
	"slices"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// usage is what the code of one function or initializer refers to, and what is wrong with it if it is emitted.
type usage struct {
	owner    tree.Decl
	uses     []use
	deferred []*diag.Diagnostic
}

type use struct {
	decl tree.Decl
	pos  source.Pos
	ref  *tree.VarRef // of a constant, whose use is taken back if only its value is needed
}

// deferErrorf records an error that is reported only if the code being checked is emitted.
func (c *Checker) deferErrorf(pos source.Pos, format string, args ...any) message {
	d := c.compose(diag.Error, pos, format, args)
	if d != nil {
		c.usage.deferred = append(c.usage.deferred, d)
	}
	return message{c, d}
}

// forgetUse takes back the use of a constant that has been folded.
func (c *Checker) forgetUse(ref *tree.VarRef) {
	u := c.usage
	const farthest = 64
	for i := len(u.uses) - 1; i >= max(len(u.uses)-farthest, 0); i-- {
		if u.uses[i].ref == ref {
			u.uses = slices.Delete(u.uses, i, i+1)
			return
		}
	}
}

// useFunction records that the code being checked needs f, and reports whether it may.
func (c *Checker) useFunction(f *tree.Func, pos source.Pos) bool {
	if f.Referenced = true; f.Deleted {
		if c.function(f).isDefaulted() {
			c.errorf(pos, "call to implicitly-deleted function %s", f).declaredHere(f)
		} else {
			c.errorf(pos, "call to deleted function %s", f).declaredHere(f)
		}
		return false
	}
	c.checkAvailable(f, pos)
	if !c.mayRun() || f.Trivial {
		return true
	}
	c.usage.uses = append(c.usage.uses, use{decl: f, pos: pos})
	if info := c.function(f); !info.request.isMade && (info.isTemplated() || f.Side == tree.Kernel) {
		c.noteWanted(f, c.usage.owner, pos)
		c.work.wanted = append(c.work.wanted, f)
	}
	return true
}

// noteWanted records who first needed f, for the chain of instantiations and its limit.
func (c *Checker) noteWanted(f *tree.Func, by tree.Decl, pos source.Pos) {
	info := c.function(f)
	info.request.isMade, info.request.pos = true, pos
	if user, ok := by.(*tree.Func); ok && info.isTemplated() && c.function(user).isTemplated() {
		info.request.by, info.request.depth = user, c.function(user).request.depth+1
	}
}

func (c *Checker) useVariable(ref *tree.VarRef) {
	v := ref.Var
	c.checkAvailable(v, ref.At)
	if !c.mayRun() {
		return
	}
	if c.runsOnHost() || c.fn != nil && c.fn.Side == tree.HostDevice && v.Storage != tree.HostMemory && !v.Type.IsConst() {
		c.noteHostUse(v)
	}
	if !c.runsOnHost() || c.Target.IsHost() {
		c.usage.uses = append(c.usage.uses, use{v, ref.At, ref})
	}
}

// noteHostUse keeps a device variable that the host may reach by its name.
func (c *Checker) noteHostUse(v *tree.Var) {
	if f, isLocal := v.Parent.(*tree.Func); isLocal && f.Side != tree.Host {
		return
	}
	if info := c.variable(v); !info.usedByHost && isEntry(v) && !v.IsBuiltIn() {
		info.usedByHost = true
		c.unit.Roots = append(c.unit.Roots, v)
	}
}
