package emit

import (
	"cmp"
	"math"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file lets variables that never live at the same time share bytes of the frame.

// A tenant is a variable whose lifetime is marked, as are those of a function that has been inlined.
type tenant struct {
	alloca       *ir.Value
	starts, ends []moment // in order
	first, last  moment   // it lives at most between these
	offset, end  int64
}

// placeTenants gives each the lowest bytes that no other has at the same time.
func (f *function) placeTenants() {
	tenants := f.findTenants()
	if tenants == nil {
		return
	}
	f.frame.places = map[*ir.Value]place{}
	enteredBy := make([]*tenant, len(f.blocks))
	var placed []*tenant // by their offsets
	for _, t := range tenants {
		if t.starts == nil {
			continue
		}
		f.traceLifetime(t, enteredBy)
		size, align := max(f.SizeOf(t.alloca.AuxType()), 1), t.alloca.AuxInt
		for _, other := range placed {
			if other.first <= t.last && t.first <= other.last && other.offset < t.offset+size {
				t.offset = max(t.offset, alignUp(other.end, align))
			}
		}
		t.end = t.offset + size
		at, _ := slices.BinarySearchFunc(placed, t, func(a, b *tenant) int { return cmp.Compare(a.offset, b.offset) })
		placed = slices.Insert(placed, at, t)

		f.frame.size = max(f.frame.size, t.end)
		f.frame.align = max(f.frame.align, align)
		f.frame.places[t.alloca] = place{space: target.Private, base: f.frame.base, offset: t.offset}
	}
}

func (f *function) findTenants() (tenants []*tenant) {
	var byAlloca map[*ir.Value]*tenant
	for i, b := range f.blocks {
		for j, v := range b.Values {
			if v.Op != ir.OpLifetimeStart && v.Op != ir.OpLifetimeEnd {
				continue
			}
			alloca := rootOf(v.Args[0])
			if alloca.Op != ir.OpAlloca || len(alloca.Args) > 0 {
				continue
			}
			t := byAlloca[alloca]
			if t == nil {
				t = &tenant{alloca: alloca, first: math.MaxInt64}
				tenants = append(tenants, t)
				if byAlloca == nil {
					byAlloca = map[*ir.Value]*tenant{}
				}
				byAlloca[alloca] = t
			}
			if now := duringInstruction(int32(i), int32(j)); v.Op == ir.OpLifetimeStart {
				t.starts = append(t.starts, now)
			} else {
				t.ends = append(t.ends, now)
			}
		}
	}
	return tenants
}

// traceLifetime follows every path from a tenant's starts to its ends.
func (f *function) traceLifetime(t *tenant, enteredBy []*tenant) {
	for pending := slices.Clone(t.starts); len(pending) > 0; pending = pending[1:] {
		from := pending[0]
		t.first = min(t.first, from)
		if i, _ := slices.BinarySearch(t.ends, from); i < len(t.ends) && t.ends[i].block() == from.block() {
			t.last = max(t.last, t.ends[i])
			continue
		}
		t.last = max(t.last, onLeaving(from.block()))
		for _, succ := range f.blocks[from.block()].Succs {
			if next := f.indexOf[succ.ID]; enteredBy[next] != t {
				enteredBy[next] = t
				pending = append(pending, duringInstruction(next, 0))
			}
		}
	}
}
