package reach

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// An entry is a kernel or a device variable. The host finds it by its symbol, so the two sides must agree on them.

func isEntry(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Func:
		return d.Side == tree.Kernel
	case *tree.Var:
		return d.Storage == tree.DeviceMemory || d.Storage == tree.ConstantMemory || d.Storage == tree.ManagedMemory
	}
	return false
}

// isLocalToDeviceCode reports whether v is a static local of which each side that emits its function has its own.
func isLocalToDeviceCode(v *tree.Var) bool {
	f, isLocal := v.Parent.(*tree.Func)
	return isLocal && f.Side != tree.Host
}

// UseOnHost notes that host code names v. If that is a device variable, it is kept, even if it is static:
//
//	static __device__ int counter;
//	void reset() { cudaMemcpyToSymbol(counter, &zero, sizeof zero); }
func (g *Graph) UseOnHost(v *tree.Var) {
	if !isEntry(v) || isLocalToDeviceCode(v) || v.IsBuiltIn() || g.IsUsedByHost(v) {
		return
	}
	g.vars[v.ID].isUsedByHost = true
	g.roots = append(g.roots, v)
}

// IsUsedByHost reports whether v is a device variable that the host may look up, so that its symbol must be visible.
func (g *Graph) IsUsedByHost(v *tree.Var) bool { return g.vars[v.ID].isUsedByHost }

// UsePointeesOnHost keeps the device variables whose addresses are in the value of a variable of the host,
// as in a table of symbols.
func (g *Graph) UsePointeesOnHost(value *tree.Object) {
	for _, reloc := range value.Relocs {
		if v, isVar := reloc.Value.Object.Decl.(*tree.Var); isVar {
			g.UseOnHost(v)
		}
	}
}

// KeepVarsForHost keeps all of the device's variables that are not constant. The host's uses of one may all stand
// under #ifndef __CUDA_ARCH__, where the device's side does not see them.
func (g *Graph) KeepVarsForHost() {
	for _, d := range g.roots {
		if v, isVar := d.(*tree.Var); isVar && !v.Type.IsConst() {
			g.UseOnHost(v)
		}
	}
}

// noteEntryUse remembers how the host's emitted code first came to an entry, in case the device turns out to lack it.
func (g *Graph) noteEntryUse(d tree.Decl, by call) {
	if !g.Target.IsHost() || !isEntry(d) || g.entryUses[d] != nil {
		return
	}
	path := []source.Pos{by.pos}
	for by.outer != nil {
		by = *by.outer
		path = append(path, by.pos)
	}
	if root, isFunc := by.from.(*tree.Func); isFunc && root.Linkage == tree.Instantiated {
		path = append(path, g.Request(root).Pos)
	}
	g.entryUses[d] = path
}

// entries returns those that the unit defines, out of all that it emits.
func (g *Graph) entries() []tree.Entry {
	var entries []tree.Entry
	for _, d := range g.emitted {
		if isEntry(d) && isDefinedHere(d) {
			linkage := g.Program.DeclaredLinkage(d)
			entries = append(entries, tree.Entry{Decl: d, Linkage: linkage, UsedAt: g.entryUses[d]})
		}
	}
	return entries
}

func isDefinedHere(d tree.Decl) bool {
	if f, isFunc := d.(*tree.Func); isFunc {
		return f.Body != nil && f.Linkage != tree.Elsewhere
	}
	v := d.(*tree.Var)
	return v.Defined && !isLocalToDeviceCode(v)
}
