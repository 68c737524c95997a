package sema

import (
	"gocc/internal/source"
	"gocc/internal/tree"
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
		path = append(path, c.function(root).wantedAt)
	}
	if c.entryUses == nil {
		c.entryUses = map[tree.Decl][]source.Pos{}
	}
	c.entryUses[u.decl] = path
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
	return d.(*tree.Var).Defined
}
