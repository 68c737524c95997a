package sema

import "gocc/internal/core/tree"

// allowsWrongSide reports whether a function may name one that this side does not have, because
// "#pragma nv_exec_check_disable" stands before it. nvcc then compiles the call to nothing that can be run.
// Here it traps.
func (c *Checker) allowsWrongSide(from tree.Decl, u use) bool {
	caller, isFunction := from.(*tree.Func)
	callee, isCall := u.decl.(*tree.Func)
	if !isFunction || !isCall || caller.Side != tree.HostDevice || !c.function(caller).unchecked {
		return false
	}
	if callee.Flags&tree.Traps == 0 {
		// The mistake, if it is one, is the user's, though the call stands in a library.
		pos := u.pos
		if c.Diags.Sources.InSystemHeader(pos) {
			pos = callee.Pos
		}
		c.warnf(pos, "cuda-compat", "the call of the %s function %s in %s traps if the other side reaches it",
			callee.Side.String(), callee, caller)
	}
	callee.Flags |= tree.Traps
	return true
}
