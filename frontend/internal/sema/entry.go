package sema

import (
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// isEntry reports whether d is a kernel or a device variable, which the host finds by its symbol.
func isEntry(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Func:
		return d.Side == tree.Kernel
	case *tree.Var:
		return d.Storage == tree.DeviceMemory || d.Storage == tree.ConstantMemory || d.Storage == tree.ManagedMemory
	}
	return false
}

// noteEntryUse remembers how the host's emitted code first came to an entry.
func (c *Checker) noteEntryUse(u use, from tree.Decl, chain *caller) {
	if !c.Target.IsHost() || !isEntry(u.decl) || c.entryUses[u.decl] != nil {
		return
	}
	path := []source.Pos{u.pos}
	for ; chain != nil && chain.decl != nil; chain = chain.next {
		path = append(path, chain.pos)
		from = chain.decl
	}
	if root, ok := from.(*tree.Func); ok && root.Linkage == tree.Instantiated {
		path = append(path, c.function(root).request.pos)
	}
	if c.entryUses == nil {
		c.entryUses = map[tree.Decl][]source.Pos{}
	}
	c.entryUses[u.decl] = path
}

// keepVariablesForHost keeps the device's static variables, whose uses may all stand under #ifndef __CUDA_ARCH__.
func (c *Checker) keepVariablesForHost() {
	if !c.BothSides || c.Target.IsHost() {
		return
	}
	for _, d := range c.unit.Roots {
		if v, ok := d.(*tree.Var); ok && !v.Type.IsConst() {
			c.noteHostUse(v)
		}
	}
}

// notePointees keeps the device variables whose addresses a variable of the host holds, as a table of symbols does.
func (c *Checker) notePointees(v *tree.Var) {
	if v.Value == nil || c.Lang.Offload == lang.NoOffload {
		return
	}
	for _, r := range v.Value.Relocs {
		if pointee, ok := r.Value.Object.Decl.(*tree.Var); ok && isEntry(pointee) {
			c.noteHostUse(pointee)
		}
	}
}

// listEntries gives the unit those that it defines, out of all that it emits.
func (c *Checker) listEntries(emitted []tree.Decl) {
	for _, d := range emitted {
		if isEntry(d) && isDefinedHere(d) {
			c.unit.Entries = append(c.unit.Entries, tree.Entry{Decl: d, UsedAt: c.entryUses[d]})
		}
	}
}

func isDefinedHere(d tree.Decl) bool {
	if f, ok := d.(*tree.Func); ok {
		return f.Body != nil && f.Linkage != tree.Elsewhere
	}
	v := d.(*tree.Var)
	if f, isLocal := v.Parent.(*tree.Func); isLocal && f.Side != tree.Host {
		return false // each side that emits the function has its own
	}
	return v.Defined
}
