package tree

import (
	"slices"

	"gocc/internal/core/token"
)

// This file answers questions about a class's virtual functions.

// AddVirtual records one that c declares.
func (c *Class) AddVirtual(f *Func) {
	if c.virtualsByName == nil {
		c.virtualsByName = map[token.Name][]*Func{}
	}
	c.Virtuals = append(c.Virtuals, f)
	c.virtualsByName[f.Name] = append(c.virtualsByName[f.Name], f)
}

// VirtualsNamed returns those that c itself declares with a name. All destructors have the same.
func (c *Class) VirtualsNamed(name token.Name) []*Func { return c.virtualsByName[name] }

// Overrider returns the function that c itself declares and that is f or overrides it, or nil.
func (c *Class) Overrider(f *Func) *Func {
	for _, own := range c.VirtualsNamed(f.Name) {
		if own.IsOrOverrides(f) {
			return own
		}
	}
	return nil
}

// IsOrOverrides reports whether f is base, or overrides it directly or through others.
func (f *Func) IsOrOverrides(base *Func) bool {
	return f == base || slices.ContainsFunc(f.Overrides, func(g *Func) bool { return g.IsOrOverrides(base) })
}

// AllVirtuals returns the virtual functions that c and its bases declare, its own first, overridden or not.
func (c *Class) AllVirtuals() (list []*Func) {
	seen := map[*Class]bool{} // a base can be reached by several paths
	var visit func(*Class)
	visit = func(class *Class) {
		if seen[class] {
			return
		}
		seen[class] = true
		list = append(list, class.Virtuals...)
		for _, base := range class.Bases {
			visit(base.Class)
		}
	}
	visit(c)
	return list
}
