package sema

import (
	"slices"

	"gocc/internal/core/lang"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A closure that the host makes and a kernel reads must have one layout.

// keepSideDependentConstants makes a lambda capture the constants that it passes to a function which has an overload
// for each side. Otherwise one side might bind a reference, and so capture, where the other takes only the value:
//
//	__host__ int larger(const int &, const int &);
//	__device__ int larger(int, int);
//	[=](int i) { return larger(least, i); }
func (c *Checker) keepSideDependentConstants(all []*candidate, args []tree.Expr) {
	if c.fn == nil || c.fn.lambda == nil || c.fn.Side != tree.HostDevice || !c.mayRun() {
		return
	}
	l := c.fn.lambda
	if l.Default == token.EOF || l.class.Complete || c.Lang.Offload == lang.NoOffload {
		return
	}
	hasDevice, hasReference := false, false
	for _, cand := range all {
		if cand.viable && cand.fn != nil {
			hasDevice = hasDevice || cand.fn.Side == tree.Device
			hasReference = hasReference || slices.ContainsFunc(cand.fn.Type.Params, (*tree.Type).IsReference)
		}
	}
	if !hasDevice || !hasReference {
		return
	}
	for _, arg := range args {
		ref := constantRoot(arg)
		if ref == nil || ref.Var.Storage != tree.Automatic {
			continue
		}
		// The argument's own use is taken back if its value is read.
		c.usage.Pin(ref)
	}
}
