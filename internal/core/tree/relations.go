package tree

import "slices"

// IsLocal reports whether e stands in a function, directly or in a class that does.
func (e *Entity) IsLocal() bool {
	for d := e.Parent; d != nil; d = d.Info().Parent {
		if _, isFunc := d.(*Func); isFunc {
			return true
		}
	}
	return false
}

// AllVirtuals returns the virtual functions that c and its bases declare, its own first, overridden or not.
func (c *Class) AllVirtuals() []*Func { return c.appendVirtuals(nil) }

func (c *Class) appendVirtuals(list []*Func) []*Func {
	for _, f := range c.Virtuals {
		// A base can be reached by several paths.
		if !slices.Contains(list, f) {
			list = append(list, f)
		}
	}
	for _, base := range c.Bases {
		list = base.Class.appendVirtuals(list)
	}
	return list
}
