package codegen

import (
	"slices"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// A VTT tells the constructors and destructors of bases which tables to use. It holds a class's first table pointer,
// the VTTs of its direct bases that are not virtual, its other pointers, and, for a complete object, the VTTs of its
// virtual bases. (Itanium C++ ABI, 2.6.2)

// needsVTT reports whether n's table depends on the complete object around the class that the walk started from.
func (n *node) needsVTT() bool { return len(n.class.VirtualBases) > 0 || n.where.Virtual != nil }

// tablePointers returns the parts of a class that have a table pointer of their own.
func tablePointers(complete, base *tree.Class, offset int64) []*node {
	return slices.DeleteFunc(hierarchy(complete, base, offset), func(n *node) bool { return n.shares })
}

func pointersInVTT(complete, base *tree.Class, offset int64) []*node {
	return slices.DeleteFunc(tablePointers(complete, base, offset), func(n *node) bool { return !n.needsVTT() })
}

func directBasesWithVTT(class *tree.Class) []*tree.Base {
	return slices.DeleteFunc(slices.Clone(class.Bases), func(b *tree.Base) bool {
		return b.Virtual || len(b.Class.VirtualBases) == 0
	})
}

// directVTTsEnd returns where the VTTs of a class's direct bases end in its own, or where that of one of them starts.
func directVTTsEnd(class *tree.Class, stop *tree.Base) int64 {
	index := int64(1)
	for _, b := range directBasesWithVTT(class) {
		if stop != nil && b.Class == stop.Class {
			break
		}
		index += baseVTTLength(b.Class)
	}
	return index
}

func baseVTTLength(class *tree.Class) int64 {
	if len(class.VirtualBases) == 0 {
		return 0
	}
	return directVTTsEnd(class, nil) + int64(len(pointersInVTT(class, class, 0))) - 1
}

// subVTTIndex returns where the VTT of a direct or virtual base starts in that of a class.
func subVTTIndex(class *tree.Class, base *tree.Base) int64 {
	if !base.Virtual {
		return directVTTsEnd(class, base)
	}
	index := baseVTTLength(class)
	for _, v := range class.VirtualBases {
		if v.Class == base.Class {
			break
		}
		index += baseVTTLength(v.Class)
	}
	return index
}

func (g *generator) vttOf(class *tree.Class) *ir.Global {
	key := tableKey{complete: class}
	if known := g.tables[key]; known != nil {
		return known.global
	}
	var entries []*ir.Value
	if class.VTableLinkage != tree.Elsewhere {
		entries = g.appendVTT(nil, class, class, 0)
		for _, v := range class.VirtualBases {
			entries = g.appendVTT(entries, class, v.Class, v.Offset)
		}
	}
	g.tables[key] = &vtable{global: g.pointerTable(mangle.Table(g.unit, "TT", class), class, entries)}
	return g.tables[key].global
}

func (g *generator) appendVTT(entries []*ir.Value, complete, base *tree.Class, offset int64) []*ir.Value {
	for i, n := range pointersInVTT(complete, base, offset) {
		entries = append(entries, g.vtable(complete, base, offset).addressPoint(n.offset))
		if i == 0 {
			for _, b := range directBasesWithVTT(base) {
				entries = g.appendVTT(entries, complete, b.Class, offset+b.Offset)
			}
		}
	}
	return entries
}

// setTables points the object being built or destroyed at the tables of its class.
func (f *function) setTables() {
	class := f.key.f.Owner()
	if !class.Dynamic {
		return
	}
	// The first pointer is the VTT's first entry, and the others follow the VTTs of the direct bases.
	index, second := int64(0), directVTTsEnd(class, nil)
	for _, n := range tablePointers(class, class, 0) {
		if f.vtt == nil || !n.needsVTT() {
			f.b.Store(f.vtable(class, class, 0).addressPoint(n.offset), f.b.Offset(f.this, n.offset), pointerSize)
			continue
		}
		at := f.rebase(f.self(), class, &tree.BaseCast{Virtual: n.where.Virtual, Offset: n.where.Offset})
		f.b.Store(f.loadPointer(f.b.Offset(f.vtt, pointerSize*index)), at.ptr, pointerSize)
		index = max(index+1, second)
	}
}
