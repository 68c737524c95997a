package codegen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// slot is an entry of a class's own table.
type slot struct {
	f       *tree.Func // that first asked for it
	variant mangle.Variant
}

func overrides(f, base *tree.Func) bool {
	return f == base || slices.ContainsFunc(f.Overrides, func(g *tree.Func) bool { return overrides(g, base) })
}

// resultPath returns where the class that base returns lies in the one that its overrider f does.
func resultPath(f, base *tree.Func) tree.Subobject {
	if from, to := f.Type.Elem.Elem, base.Type.Elem.Elem; from != nil && from.Class != to.Class {
		return from.Class.Subobjects(to.Class)[0]
	}
	return tree.Subobject{}
}

func serves(f *tree.Func, s slot) bool {
	return overrides(f, s.f) && resultPath(f, s.f) == tree.Subobject{}
}

func (g *generator) slotsOf(class *tree.Class) []slot {
	slots, known := g.slots[class]
	if known {
		return slots
	}
	if class.Primary != nil {
		slots = slices.Clone(g.slotsOf(class.Primary))
	}
	for _, f := range class.Virtuals {
		if slices.ContainsFunc(slots, func(s slot) bool { return serves(f, s) }) {
			continue
		}
		if slots = append(slots, slot{f, mangle.Complete}); f.Kind == tree.Destructor {
			slots = append(slots, slot{f, mangle.Deleting})
		}
	}
	g.slots[class] = slots
	return slots
}

func (g *generator) slotOf(f *tree.Func, variant mangle.Variant) int64 {
	return int64(slices.IndexFunc(g.slotsOf(f.Owner()), func(s slot) bool { return s.variant == variant && serves(f, s) }))
}

// node is one class inside an object. A virtual base has one node, however many lead to it.
type node struct {
	class  *tree.Class
	where  tree.Subobject // in the class that the walk started from
	offset int64          // in the complete object
	bases  []*node
	// shares says that it always has the table pointer of the class that contains it.
	shares bool
}

// hierarchy lists the dynamic classes in a base that lies at an offset in a complete class, each before its own bases.
func hierarchy(complete, base *tree.Class, offset int64) (nodes []*node) {
	var visit func(n *node) *node
	visit = func(n *node) *node {
		nodes = append(nodes, n)
		for _, b := range n.class.Bases {
			inner := &node{class: b.Class, where: tree.Subobject{Virtual: n.where.Virtual, Offset: n.where.Offset + b.Offset}, offset: n.offset + b.Offset}
			if inner.shares = !b.Virtual && b.Class == n.class.Primary && !n.class.PrimaryIsVirtual; b.Virtual {
				inner.where, inner.offset = tree.Subobject{Virtual: b.Class}, complete.VirtualOffset(b.Class)
			}
			if i := slices.IndexFunc(nodes, func(old *node) bool { return old.class == b.Class && old.where == inner.where }); i >= 0 {
				n.bases = append(n.bases, nodes[i])
			} else if b.Class.Dynamic {
				n.bases = append(n.bases, visit(inner))
			}
		}
		return n
	}
	visit(&node{class: base, offset: offset})
	return nodes
}

func (n *node) contains(other *node) bool {
	return n == other || slices.ContainsFunc(n.bases, func(b *node) bool { return b.contains(other) })
}

func (n *node) isVirtual() bool { return n.where == tree.Subobject{Virtual: n.class} }

// primary returns the node of n's primary base, or nil.
func (n *node) primary(nodes []*node) *node {
	for _, b := range nodes {
		if b.class == n.class.Primary && (n.class.PrimaryIsVirtual && b.isVirtual() || b.shares && slices.Contains(n.bases, b)) {
			return b
		}
	}
	return nil
}

// offsetEntry stands before a table. It leads to a virtual base, or to the final overrider of a function of one.
type offsetEntry struct {
	base *tree.Class
	f    *tree.Func
	of   *node
}

func (e offsetEntry) isFor(f *tree.Func) bool {
	if e.f == nil || e.f.Kind != f.Kind {
		return false
	}
	a, b := e.f.Type, f.Type
	return f.Kind == tree.Destructor || e.f.Name == f.Name && slices.Equal(a.Params, b.Params) &&
		a.ThisQuals == b.ThisQuals && a.Ref == b.Ref && a.Variadic == b.Variadic && (f.Kind != tree.Conversion || a.Elem == b.Elem)
}

// offsetEntries returns those before n's table, nearest first.
func offsetEntries(nodes []*node, n *node, isVirtual bool) (entries []offsetEntry) {
	if primary := n.primary(nodes); primary != nil {
		entries = offsetEntries(nodes, primary, n.class.PrimaryIsVirtual)
	}
	for _, v := range n.class.VirtualBases {
		if e := (offsetEntry{base: v.Class}); !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	if isVirtual {
		return appendCallOffsets(entries, n)
	}
	return entries
}

func appendCallOffsets(entries []offsetEntry, n *node) []offsetEntry {
	if i := slices.IndexFunc(n.bases, func(b *node) bool { return b.shares }); i >= 0 {
		entries = appendCallOffsets(entries, n.bases[i])
	}
	for _, f := range n.class.Virtuals {
		if !slices.ContainsFunc(entries, func(e offsetEntry) bool { return e.isFor(f) }) {
			entries = append(entries, offsetEntry{f: f, of: n})
		}
	}
	for _, b := range n.bases {
		if !b.shares && !b.isVirtual() {
			entries = appendCallOffsets(entries, b)
		}
	}
	return entries
}

// entryOffset returns where the first entry that is wanted lies, in bytes from where an object of a class points into its table.
func entryOffset(class *tree.Class, isVirtual bool, wanted func(offsetEntry) bool) int64 {
	const nearest = -3 // after the type's description and the offset to the top
	nodes := hierarchy(class, class, 0)
	return 8 * (nearest - int64(slices.IndexFunc(offsetEntries(nodes, nodes[0], isVirtual), wanted)))
}

func baseOffsetEntry(class, base *tree.Class) int64 {
	return entryOffset(class, false, func(e offsetEntry) bool { return e.base == base })
}

// finalOverrider returns the function that a slot of n's table calls, and the part of the object that it belongs to.
func finalOverrider(nodes []*node, n *node, s slot) (*tree.Func, *node) {
	for n.class != s.f.Owner() {
		n = n.primary(nodes)
	}
	f, home := s.f, n
	for _, other := range nodes {
		if i := slices.IndexFunc(other.class.Virtuals, func(g *tree.Func) bool { return overrides(g, s.f) }); i >= 0 && other.contains(home) {
			f, home = other.class.Virtuals[i], other
		}
	}
	return f, home
}

type tableKey struct {
	complete, base *tree.Class
	offset         int64
}

// vtable is the tables of all parts of an object, in one array.
type vtable struct {
	global *ir.Global
	points map[int64]int // where the pointer of the part at each offset points
}

func (t *vtable) addressPoint(g *generator, offset int64) llvm.Value {
	return g.m.ConstOffset(g.m.ConstPointer(t.global, g.bytePointer()), 8*int64(t.points[offset]))
}

// vtable returns the tables in force while the base at an offset in a complete class, or that class itself, is the most derived one.
func (g *generator) vtable(complete, base *tree.Class, offset int64) *vtable {
	key := tableKey{complete, base, offset}
	if known := g.tables[key]; known != nil {
		return known
	}
	t, nodes := &vtable{points: map[int64]int{}}, hierarchy(complete, base, offset)
	var entries []llvm.Value
	number := func(n int64) llvm.Value {
		return g.scalarConstant(tree.IntValue(n), g.unit.Types.Basic(tree.NullPtr), g.bytePointer())
	}
	rank := func(n *node) int {
		return slices.IndexFunc(base.VirtualBases, func(v tree.VirtualBase) bool { return v.Class == n.where.Virtual })
	}
	baseIsVirtual := slices.Contains(complete.VirtualBases, tree.VirtualBase{Class: base, Offset: offset})
	for _, n := range slices.SortedStableFunc(slices.Values(nodes), func(a, b *node) int { return rank(a) - rank(b) }) {
		if base != complete && !n.needsVTT() || slices.ContainsFunc(nodes, func(other *node) bool { return other != n && other.offset == n.offset && other.contains(n) }) {
			continue
		}
		for _, e := range slices.Backward(offsetEntries(nodes, n, n.isVirtual() || n == nodes[0] && baseIsVirtual)) {
			if e.f == nil {
				entries = append(entries, number(complete.VirtualOffset(e.base)-n.offset))
			} else {
				_, home := finalOverrider(nodes, e.of, slot{f: e.f})
				entries = append(entries, number(home.offset-n.offset))
			}
		}
		entries = append(entries, number(offset-n.offset), number(0))
		t.points[n.offset] = len(entries)
		for _, s := range g.slotsOf(n.class) {
			if entries = append(entries, nil); complete.VTableLinkage != tree.Elsewhere {
				entries[len(entries)-1] = g.tableEntry(nodes, n, s)
			}
		}
	}
	name := mangle.Table(g.unit, "TV", complete)
	if base != complete {
		name = mangle.ConstructionTable(g.unit, complete, offset, base)
	}
	t.global, g.tables[key] = g.pointerTable(name, complete, entries), t
	return t
}

func (g *generator) pointerTable(name string, class *tree.Class, entries []llvm.Value) *ir.Global {
	t := g.m.Array(g.bytePointer(), int64(len(entries)))
	global := g.m.NewGlobal(name, t, g.Target.GlobalSpace())
	if global.Immutable, global.UnnamedAddr, global.Align = true, enum.UnnamedAddrUnnamedAddr, 8; class.VTableLinkage == tree.Elsewhere {
		global.Linkage = enum.LinkageExternal
		return global
	}
	global.Linkage, global.Preemption, global.Visibility = g.binding(&tree.Symbol{Linkage: class.VTableLinkage, Visibility: tree.VisibilityOf(class)}, true, false)
	global.Init = asConstant(g.m.Aggregate(t, len(entries), func(i int) llvm.Value { return g.m.ConstPointer(entries[i], g.bytePointer()) }))
	return global
}

func (f *function) loadTable(object llvm.Value) llvm.Value {
	table := f.b.Load(f.bytePointer(), object, 8, false)
	table.LocalName = "vtable"
	llvm.Tag(&table.Metadata, "tbaa", f.tableTag())
	return table
}

func (f *function) virtualFunction(object, offset llvm.Value) llvm.Value {
	return f.b.Load(f.bytePointer(), f.b.Element(llvm.I8, f.loadTable(object), offset, "vfn"), 8, false)
}

func (f *function) virtualBase(object address, class, base *tree.Class) address {
	return address{ptr: f.byEntry(object.ptr, baseOffsetEntry(class, base)), align: base.BaseAlign}
}
