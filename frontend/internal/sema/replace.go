package sema

import "gocc/internal/core/tree"

// replaceBuiltIns hides the built-in functions in s that the user's f clashes with, where f serves all their sides.
//
//	inline int min(int a, int b) { ... }  // the host's; kernels go on calling the built-in min
//
// A function for both sides stays beside one for a single side, which overload resolution prefers on that side.
func (c *Checker) replaceBuiltIns(s *scope, f *tree.Func, clashes func(tree.Decl) bool) {
	for e := s.names.Get(f.Name); e != nil; e = e.next {
		if !c.yieldsToUser(e.decl) || !clashes(e.decl) {
			continue
		}
		servesAll := f.Side == tree.HostDevice || f.Side == tree.Kernel || f.Side == c.prototypeOf(e.decl).Side
		// C has no overloads to choose from.
		if servesAll || c.isC() {
			e.hideFrom(c.order)
		}
	}
}
