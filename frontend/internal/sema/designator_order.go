package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// checkDesignatorOrder applies what C++ asks of designators beyond C: each member once, and in the order of their
// declarations. [dcl.init.aggr] Like Clang it only warns, except where a substitution can fail by it.
//
//	Index{.y = 1, .x = 2}
func (c *Checker) checkDesignatorOrder(class *tree.Class, list *braceList) {
	if c.isC() || c.purpose == forRanking {
		return
	}
	last := -1
	for _, x := range list.elements {
		d, ok := x.(*designated)
		if !ok || len(d.path) > 1 {
			continue
		}
		isDesignated := func(f *tree.Field) bool { return f.Name != 0 && f.Name == d.path[0].Field }
		i := indexFrom(class.Fields, last+1, isDesignated)
		switch {
		case i < 0:
			continue // it is in an anonymous member, or is an error
		case last < 0:
		case class.IsUnion() && i != last:
			c.groupErrorf(d.At, "initializer-overrides", "only one member of a union can be initialized")
		case i <= last && c.inSFINAE():
			c.errorf(d.At, "designators must follow the order of the members")
		case i < last:
			c.warnf(d.At, "reorder-init-list", "%s is initialized before %s, which is declared after it",
				class.Fields[i].Name, class.Fields[last].Name)
		}
		last = i
	}
}

// indexFrom is slices.IndexFunc for a search that most likely ends soon after start.
func indexFrom[E any](list []E, start int, isWanted func(E) bool) int {
	if i := slices.IndexFunc(list[start:], isWanted); i >= 0 {
		return start + i
	}
	return slices.IndexFunc(list[:start], isWanted)
}
