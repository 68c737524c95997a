package tree

import "gocc/internal/core/target"

// HasExcessPrecision reports whether a chain of arithmetic on t, or on its lanes, is done in float and rounded once,
// at its end. That is so where Clang takes the target to have no instructions for the type. [expr.pre]
func (t *Type) HasExcessPrecision(on *target.Target) bool {
	kind := t.Lane().Kind
	return kind == Float16 && on.IsHost() || kind == BFloat16 && on.Arch != target.AMDGCN
}
