package cpu

// Merely declaring all of the runtime takes longer than compiling a small program. So a build starts with a lean
// runtime, and this file tells whether that will do.

import (
	"slices"

	"gocc/internal/core/ir"
)

// MayBeLean reports whether a lean runtime is worth trying. From sm_90 on, every address of shared memory may need
// the part for clusters.
func (c Config) MayBeLean() bool { return c.Part == Everything && !c.Check && c.GPU.SM < 90 }

// WantsWholeRuntime reports whether a program may need what a lean one lacks. It errs on that side.
func (in *Input) WantsWholeRuntime() bool {
	mayLack := func(u Unit) bool { return slices.ContainsFunc(u.Module.Funcs, in.mayLackFor) }
	return in.IsLean && (in.WantsDriver() || slices.ContainsFunc(in.Units, mayLack))
}

func (in *Input) mayLackFor(f *ir.Func) bool {
	lacks := func(name string) bool {
		return in.Spare[emulationName(name)] == nil && in.Runtime.Lookup(emulationName(name)) == nil
	}
	if !f.IsDefined() {
		return lacks(f.Name)
	}
	for v := range f.Values() {
		if v.Op == ir.OpAsm || v.Op == ir.OpIntrinsic && !v.IsPure() && lacks(intrinsicName(v)) {
			return true
		}
	}
	return false
}
