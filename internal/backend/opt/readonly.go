package opt

// The pass "read-only" marks the loads of a kernel that can take the read-only path, ld.global.nc: those of global
// memory that no thread of the kernel writes. ptxas is then free to issue them early, and so are the passes here.
//
// A thread may write what another reads, at any offset. So only whole objects count, and __restrict__ is what tells
// them apart: either the load's pointer has it, or that of every write.

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

func markReadOnly(f *function) bool {
	if !f.Flags.Has(ir.Kernel) {
		return false
	}
	a := f.findAliases()
	var written []*ir.Value // origins
	isWritten := map[*ir.Value]bool{}
	writesAnywhere := false
	for v := range f.Values() {
		at, writes := a.written(v)
		if !writes && mayWriteAnywhere(v) || v.Access().Order.Acquires() {
			writesAnywhere = true
		}
		if writes && spacesOverlap(at.space, target.Global) && !isWritten[at.origin] {
			isWritten[at.origin] = true
			written = append(written, at.origin)
		}
	}
	isReadOnly := map[*ir.Value]bool{}
	for v := range f.Values() {
		if v.Op != ir.OpLoad || !isPlain(v) || v.Args[0].Type.Space != target.Global {
			continue
		}
		origin := a.originOf(v.Args[0])
		known, isKnown := isReadOnly[origin]
		if !isKnown {
			known = len(written) <= longestSearch && isNeverWritten(a, origin, written, writesAnywhere)
			isReadOnly[origin] = known
		}
		if known {
			v.Flags |= ir.Invariant
		}
	}
	return false
}

// mayWriteAnywhere reports whether v may write global memory other than by an access, or wait for another kernel to.
func mayWriteAnywhere(v *ir.Value) bool { return isFence(v) && !v.Op.Is(ir.GPU) && v.Op != ir.OpTrap }

func isNeverWritten(a *aliases, origin *ir.Value, written []*ir.Value, writesAnywhere bool) bool {
	object := a.outermost(origin)
	if object.Op != ir.OpParam && object.Op != ir.OpAddr && !isFreeLoad(object) {
		return false
	}
	if object.Op == ir.OpAddr && object.Symbol().Global.ReadOnly {
		return true
	}
	if writesAnywhere && (!a.has(object, ir.NoAlias) || !a.isKept(object)) {
		return false
	}
	// The restrictions of one call say nothing about its next round in a loop, where an object may change its role.
	return !slices.ContainsFunc(written, func(other *ir.Value) bool {
		return a.outermost(other) == object || a.mayShareObject(origin, other)
	})
}
