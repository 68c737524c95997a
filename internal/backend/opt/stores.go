package opt

// The pass "stores" removes a store whose place a later one in the same block writes again, if nothing in between may
// read it. After unrolling, that leaves one store of a sum which a loop has kept in memory.

import (
	"slices"

	"gocc/internal/core/ir"
)

// mostPending bounds the later stores that each is compared with.
const mostPending = 64

func removeOverwritten(f *function) bool {
	if !hasRepeatedAccess(f) {
		return false
	}
	a := f.findAliases()
	var pending []location
	for _, block := range f.Blocks {
		pending = pending[:0]
		for _, v := range slices.Backward(block.Values) {
			if v.Op == ir.OpStore && isPlain(v) {
				at := a.locationOf(v, 1)
				if slices.ContainsFunc(pending, at.isWithin) {
					f.remove(v)
				} else if len(pending) < mostPending && accessedType(v).Kind < ir.KindArray {
					pending = append(pending, at)
				}
			} else if at, reads := a.read(v); reads && isPlain(v) {
				pending = slices.DeleteFunc(pending, func(later location) bool { return a.mayOverlap(at, later) })
			} else if v.Traits()&ir.Reads != 0 || isFence(v) {
				pending = pending[:0]
			}
		}
	}
	return f.applyReplacements()
}

func (at location) isWithin(other location) bool {
	return at.base == other.base && other.offset <= at.offset && at.offset+at.size <= other.offset+other.size
}
