package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/internal/core/tree"
)

// Under #pragma STDC FENV_ACCESS or optimize("rounding-math") a program may change how arithmetic rounds, so an
// inexact result is not known at compile time.

// noteFloatChanges records what the changes in a part of f mean for the whole of it.
func (c *Checker) noteFloatChanges(f *tree.Func, changes *tree.FloatChanges) {
	if changes == nil {
		return
	}
	if changes.Off&tree.FastMath != 0 || changes.On&tree.StrictFloat != 0 {
		f.Flags |= tree.HasExactFloat
	}
	// A GPU's code cannot set a rounding mode, nor read the flags of exceptions.
	if changes.On&tree.StrictFloat != 0 && c.Target.IsHost() {
		f.Flags |= tree.HasStrictFloat
	}
}

// roundsAtRunTime reports whether arithmetic in t must not be folded here, since the program may change how it rounds.
func (c *Checker) roundsAtRunTime(t *tree.Type) bool {
	return c.fn != nil && c.fn.Flags&tree.HasStrictFloat != 0 && t.IsFloating() && !c.isConstantEvaluated()
}

// mayFold reports whether an operation on constants of type t can be replaced with its value. With excess precision
// the value goes by what uses it.
func (c *Checker) mayFold(t *tree.Type) bool {
	return !c.roundsAtRunTime(t) && !t.HasExcessPrecision(c.Target)
}

// convertsAtRunTime is roundsAtRunTime for the conversion of a constant, which is folded if it is exact.
func (c *Checker) convertsAtRunTime(x *tree.Constant, to *tree.Type) bool {
	if !c.roundsAtRunTime(to) {
		return false
	}
	there, _ := eval.Convert(x.Value, x.T, to)
	back, _ := eval.Convert(there, to, x.T)
	return back != x.Value
}
