package sema

import (
	"slices"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// usage is what the code of one function or initializer refers to, and what is wrong with it if it is emitted.
type usage struct {
	owner tree.Decl
	uses  []use
	held  []*diag.Diagnostic
	// compileTime says that the code is only ever interpreted.
	compileTime bool
}

type use struct {
	decl tree.Decl
	pos  source.Pos
	ref  *tree.VarRef // of a constant, whose use is taken back if only its value is needed
}

func (u *usage) hold(c *Checker, pos source.Pos, format string, args []any) message {
	d := c.compose(diag.Error, pos, format, args)
	if d != nil {
		u.held = append(u.held, d)
	}
	return message{c, d}
}

// forget takes back the use of a constant that has been folded.
func (u *usage) forget(ref *tree.VarRef) {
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
		if c.function(f).defaulted {
			c.errorf(pos, "call to implicitly-deleted function %s", f).declaredHere(f)
		} else {
			c.errorf(pos, "call to deleted function %s", f).declaredHere(f)
		}
		return false
	}
	c.checkAvailable(f, pos)
	if c.unevaluated || c.user.compileTime || f.Trivial {
		return true
	}
	c.user.uses = append(c.user.uses, use{decl: f, pos: pos})
	if info := c.function(f); !info.queued && (info.inTemplate || f.Side == tree.Kernel) {
		c.noteWanted(f, c.user.owner, pos)
		c.work.wanted = append(c.work.wanted, f)
	}
	return true
}

// noteWanted records who first needed f, for the chain of instantiations and its limit.
func (c *Checker) noteWanted(f *tree.Func, by tree.Decl, pos source.Pos) {
	info := c.function(f)
	info.queued, info.wantedAt = true, pos
	if user, ok := by.(*tree.Func); ok && info.inTemplate && c.function(user).inTemplate {
		info.wantedBy, info.depth = user, c.function(user).depth+1
	}
}

func (c *Checker) useVariable(ref *tree.VarRef) {
	v := ref.Var
	c.checkAvailable(v, ref.At)
	if c.unevaluated || c.user.compileTime {
		return
	}
	if c.runsOnHost() || c.fn != nil && c.fn.Side == tree.HostDevice && v.Storage != tree.HostMemory && !v.Type.IsConst() {
		c.noteHostUse(v)
	}
	if !c.runsOnHost() || c.Target.IsHost() {
		c.user.uses = append(c.user.uses, use{v, ref.At, ref})
	}
}

// noteHostUse keeps a device variable that the host may reach by its name.
func (c *Checker) noteHostUse(v *tree.Var) {
	if f, isLocal := v.Parent.(*tree.Func); isLocal && f.Side != tree.Host {
		return
	}
	if info := c.variable(v); !info.usedByHost && isEntry(v) && v.Order != 0 {
		info.usedByHost = true
		c.unit.Roots = append(c.unit.Roots, v)
	}
}
