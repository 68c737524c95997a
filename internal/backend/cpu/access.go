package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// access is one use of memory by an instruction.
type access struct {
	pointer *ir.Value
	align   int64
	typ     *ir.Type  // nil for a copy or a fill
	size    *ir.Value // of a copy or a fill
	stored  *ir.Value // by a plain or atomic store

	reads, writes        bool
	isAtomic, isVolatile bool
	releases             bool // it may hand a lock or a flag to another thread
}

// accessesOf returns those that an instruction makes itself, the source of a copy first.
func accessesOf(v *ir.Value) []access {
	order := v.Access().Order
	a := access{align: v.AuxInt, isAtomic: order != ir.NotAtomic, isVolatile: v.Has(ir.Volatile)}
	switch v.Op {
	case ir.OpLoad:
		a.pointer = v.Args[0]
		a.typ = v.Type
		a.reads = true
	case ir.OpStore:
		a.pointer = v.Args[1]
		a.stored = v.Args[0]
		a.typ = a.stored.Type
		a.writes = true
		a.releases = a.isAtomic || a.isVolatile
	case ir.OpAtomic, ir.OpCompareSwap:
		a.pointer = v.Args[0]
		a.typ = v.Args[1].Type
		a.align = max(a.typ.Len, 1) * a.typ.Lane().Bits / 8
		if a.typ.IsPointer() {
			a.align = 8
		}
		a.reads = true
		a.writes = true
		// Programs pass locks by a relaxed exchange, with a fence beside it.
		a.releases = order.Releases() || v.Op == ir.OpCompareSwap || ir.AtomicOp(v.AuxInt) == ir.AtomicExchange
	case ir.OpMemCopy, ir.OpMemMove:
		return []access{
			{pointer: v.Args[1], align: v.Access().FromAlign, size: v.Args[2], reads: true},
			{pointer: v.Args[0], align: v.AuxInt, size: v.Args[2], writes: true},
		}
	case ir.OpMemSet:
		return []access{{pointer: v.Args[0], align: v.AuxInt, size: v.Args[2], writes: true}}
	default:
		return nil
	}
	return []access{a}
}

// observes reports whether an access reads, on purpose, what another thread may be writing.
func (a access) observes() bool {
	return a.reads && (a.isAtomic || a.isVolatile) && localOf(a.pointer) == nil
}

func isOffset(v *ir.Value) bool {
	return v.Op == ir.OpIndex || v.Op == ir.OpElement || v.Op == ir.OpField
}

// rootOf follows a pointer back through its offsets.
func rootOf(pointer *ir.Value) *ir.Value {
	for isOffset(pointer) {
		pointer = pointer.Args[0]
	}
	return pointer
}

// localOf returns the variable on the stack that a pointer leads into, or nil.
func localOf(pointer *ir.Value) *ir.Value {
	if root := rootOf(pointer); root.Op == ir.OpAlloca {
		return root
	}
	return nil
}

// use is what an instruction does with a variable. A later one is stronger.
type use int

const (
	isUnused use = iota
	isRead
	isWritten // perhaps in part, or after being read
	isReplaced
	escapes
)

// useOf takes the address of a local, or of an argument in memory.
func useOf(v, variable *ir.Value) use {
	isWithin := func(pointer *ir.Value) bool { return rootOf(pointer) == variable }
	if isOffset(v) || v.Op == ir.OpDescribe || !slices.ContainsFunc(v.Args, isWithin) {
		return isUnused
	}
	if v.Op == ir.OpLifetimeStart || v.Op == ir.OpLifetimeEnd {
		return isReplaced
	}
	accesses := accessesOf(v)
	if accesses == nil {
		return escapes
	}
	found := isUnused
	for _, a := range accesses {
		isWhole := a.pointer == variable && variable.Op == ir.OpAlloca && a.typ == variable.AuxType()
		switch {
		case a.isAtomic || a.stored != nil && isWithin(a.stored):
			return escapes
		case !isWithin(a.pointer):
			continue
		case a.stored != nil && isWhole:
			return isReplaced
		case a.writes:
			found = isWritten
		default:
			found = max(found, isRead)
		}
	}
	return found
}

// strongestUse returns the most that any instruction of f does with a variable.
func (f *function) strongestUse(variable *ir.Value) use {
	strongest := isUnused
	for v := range f.Values() {
		strongest = max(strongest, useOf(v, variable))
	}
	return strongest
}
