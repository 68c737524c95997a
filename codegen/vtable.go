package codegen

import (
	"slices"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file lays out virtual tables. (Itanium C++ ABI, 2.5)

// slot is an entry of a class's own table.
type slot struct {
	f       *tree.Func // that first asked for it
	variant mangle.Variant
}

// resultPath returns where the class that base returns lies in the one that its overrider f does.
func resultPath(f, base *tree.Func) tree.Subobject {
	if from, to := f.Type.Elem.Elem, base.Type.Elem.Elem; from != nil && from.Class != to.Class {
		return from.Class.Subobjects(to.Class)[0]
	}
	return tree.Subobject{}
}

// serves reports whether f can take a slot as it is. One whose result would need adjusting gets a slot of its own.
func serves(f *tree.Func, s slot) bool {
	return f.IsOrOverrides(s.f) && resultPath(f, s.f) == tree.Subobject{}
}

// slotList is the entries of a class's own table.
type slotList struct {
	all    []slot
	byName map[token.Name][]int // only a function of the same name can take a slot
}

func (l *slotList) add(s slot) {
	l.byName[s.f.Name] = append(l.byName[s.f.Name], len(l.all))
	l.all = append(l.all, s)
}

// indexFor returns the first slot that a variant of f serves, or -1.
func (l *slotList) indexFor(f *tree.Func, variant mangle.Variant) int {
	for _, i := range l.byName[f.Name] {
		if s := l.all[i]; s.variant == variant && serves(f, s) {
			return i
		}
	}
	return -1
}

func (g *generator) slotsOf(class *tree.Class) *slotList {
	if known := g.slots[class]; known != nil {
		return known
	}
	slots := &slotList{byName: map[token.Name][]int{}}
	if class.Primary != nil {
		for _, inherited := range g.slotsOf(class.Primary).all {
			slots.add(inherited)
		}
	}
	for _, f := range class.Virtuals {
		if f.Immediate || slots.indexFor(f, mangle.Complete) >= 0 {
			continue
		}
		slots.add(slot{f, mangle.Complete})
		if f.Kind == tree.Destructor {
			slots.add(slot{f, mangle.Deleting})
		}
	}
	g.slots[class] = slots
	return slots
}

// slotOffset returns where a function's entry lies, in bytes from where an object points into its table.
func (g *generator) slotOffset(f *tree.Func, variant mangle.Variant) int64 {
	return pointerSize * int64(g.slotsOf(f.Owner()).indexFor(f, variant))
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
			inner := &node{class: b.Class}
			if b.Virtual {
				inner.where = tree.Subobject{Virtual: b.Class}
				inner.offset = complete.VirtualOffset(b.Class)
			} else {
				inner.where = tree.Subobject{Virtual: n.where.Virtual, Offset: n.where.Offset + b.Offset}
				inner.offset = n.offset + b.Offset
				inner.shares = b.Class == n.class.Primary && !n.class.PrimaryIsVirtual
			}
			isSame := func(old *node) bool { return old.class == b.Class && old.where == inner.where }
			if i := slices.IndexFunc(nodes, isSame); i >= 0 {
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
		if b.class != n.class.Primary {
			continue
		}
		if n.class.PrimaryIsVirtual && b.isVirtual() || b.shares && slices.Contains(n.bases, b) {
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

// isFor reports whether f has the signature of the entry's function, and so shares the entry.
func (e offsetEntry) isFor(f *tree.Func) bool {
	if e.f == nil || e.f.Kind != f.Kind {
		return false
	}
	a, b := e.f.Type, f.Type
	sameName := e.f.Name == f.Name && (f.Kind != tree.Conversion || a.Elem == b.Elem)
	sameParams := slices.Equal(a.Params, b.Params) && a.Variadic == b.Variadic
	sameObject := a.ThisQuals == b.ThisQuals && a.Ref == b.Ref
	return f.Kind == tree.Destructor || sameName && sameParams && sameObject
}

// offsetList is the entries before a table, nearest first.
type offsetList struct {
	all    []offsetEntry
	byName map[token.Name][]int // of those that have a function
}

// indexFor returns the entry that f shares, or -1.
func (l *offsetList) indexFor(f *tree.Func) int {
	for _, i := range l.byName[f.Name] {
		if l.all[i].isFor(f) {
			return i
		}
	}
	return -1
}

// offsetEntries returns those before n's table.
func offsetEntries(nodes []*node, n *node, isVirtual bool) *offsetList {
	entries := &offsetList{byName: map[token.Name][]int{}}
	if primary := n.primary(nodes); primary != nil {
		entries = offsetEntries(nodes, primary, n.class.PrimaryIsVirtual)
	}
	for _, v := range n.class.VirtualBases {
		if e := (offsetEntry{base: v.Class}); !slices.Contains(entries.all, e) {
			entries.all = append(entries.all, e)
		}
	}
	if isVirtual {
		entries.addCallOffsets(n)
	}
	return entries
}

func (l *offsetList) addCallOffsets(n *node) {
	if i := slices.IndexFunc(n.bases, func(b *node) bool { return b.shares }); i >= 0 {
		l.addCallOffsets(n.bases[i])
	}
	for _, f := range n.class.Virtuals {
		if l.indexFor(f) < 0 {
			l.byName[f.Name] = append(l.byName[f.Name], len(l.all))
			l.all = append(l.all, offsetEntry{f: f, of: n})
		}
	}
	for _, b := range n.bases {
		if !b.shares && !b.isVirtual() {
			l.addCallOffsets(b)
		}
	}
}

// offsetToTopEntry is where a table says how far away the complete object starts. The type's description follows it.
const offsetToTopEntry = -2 * pointerSize

// entryOffset is slotOffset for the entry at an index of such a list.
func entryOffset(index int) int64 { return offsetToTopEntry - pointerSize*int64(index+1) }

// callOffsetEntry returns where the table of a virtual base says how far away the final overrider of f is.
func (g *generator) callOffsetEntry(base *tree.Class, f *tree.Func) int64 {
	if g.callOffsets[base] == nil {
		nodes := hierarchy(base, base, 0)
		g.callOffsets[base] = offsetEntries(nodes, nodes[0], true)
	}
	return entryOffset(g.callOffsets[base].indexFor(f))
}

func baseOffsetEntry(class, base *tree.Class) int64 {
	nodes := hierarchy(class, class, 0)
	return entryOffset(slices.Index(offsetEntries(nodes, nodes[0], false).all, offsetEntry{base: base}))
}

// finalOverrider returns the function that a slot of n's table calls, and the part of the object that it belongs to.
func finalOverrider(nodes []*node, n *node, s slot) (*tree.Func, *node) {
	for n.class != s.f.Owner() {
		n = n.primary(nodes)
	}
	f, home := s.f, n
	for _, other := range nodes {
		if own := other.class.Overrider(s.f); own != nil && other.contains(home) {
			f, home = own, other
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

func (t *vtable) addressPoint(offset int64) *ir.Value {
	return ir.ConstOffset(ir.ConstCast(ir.OpSpaceCast, t.global.Addr(), ir.Ptr), pointerSize*int64(t.points[offset]))
}

// vtable returns the tables that are in force while a base at an offset in a complete class is the most derived one.
// The base may be that class itself.
func (g *generator) vtable(complete, base *tree.Class, offset int64) *vtable {
	key := tableKey{complete, base, offset}
	if known := g.tables[key]; known != nil {
		return known
	}
	nodes := hierarchy(complete, base, offset)
	baseIsVirtual := slices.Contains(complete.VirtualBases, tree.VirtualBase{Class: base, Offset: offset})
	t := &vtable{points: map[int64]int{}}
	var entries []*ir.Value
	addNumber := func(n int64) {
		entries = append(entries, g.scalarConstant(tree.IntValue(n), g.unit.Types.Basic(tree.NullPtr), ir.Ptr))
	}
	description := ir.Zero(ir.Ptr)
	if g.Target.IsHost() && !g.NoRTTI && complete.VTableLinkage != tree.Elsewhere {
		description = g.typeInfo(base.Type)
	}
	for _, n := range inTableOrder(nodes, base) {
		if n.sharesTable(nodes) || base != complete && !n.needsVTT() {
			continue
		}
		isVirtual := n.isVirtual() || n == nodes[0] && baseIsVirtual
		for _, e := range slices.Backward(offsetEntries(nodes, n, isVirtual).all) {
			if e.f == nil {
				addNumber(complete.VirtualOffset(e.base) - n.offset)
			} else {
				_, home := finalOverrider(nodes, e.of, slot{f: e.f})
				addNumber(home.offset - n.offset)
			}
		}
		addNumber(offset - n.offset) // to the top
		entries = append(entries, description)
		t.points[n.offset] = len(entries)
		for _, s := range g.slotsOf(n.class).all {
			var entry *ir.Value // of a table in another unit only the length matters
			if complete.VTableLinkage != tree.Elsewhere {
				entry = g.tableEntry(nodes, n, s)
			}
			entries = append(entries, entry)
		}
	}
	name := mangle.Table(g.unit, "TV", complete)
	if base != complete {
		name = mangle.ConstructionTable(g.unit, complete, offset, base)
	}
	t.global = g.pointerTable(name, complete, entries)
	g.tables[key] = t
	return t
}

// inTableOrder puts the parts that lie in no virtual base first, and then those of each virtual base in turn.
func inTableOrder(nodes []*node, class *tree.Class) []*node {
	rank := func(n *node) int {
		return slices.IndexFunc(class.VirtualBases, func(v tree.VirtualBase) bool { return v.Class == n.where.Virtual })
	}
	return slices.SortedStableFunc(slices.Values(nodes), func(a, b *node) int { return rank(a) - rank(b) })
}

// sharesTable reports whether, in this object, n lies at the start of a class that contains it.
func (n *node) sharesTable(nodes []*node) bool {
	return slices.ContainsFunc(nodes, func(other *node) bool {
		return other != n && other.offset == n.offset && other.contains(n)
	})
}

func (g *generator) pointerTable(name string, class *tree.Class, entries []*ir.Value) *ir.Global {
	global := g.m.NewGlobal(name, g.m.Array(ir.Ptr, int64(len(entries))), g.Target.GlobalSpace())
	global.ReadOnly = true
	global.Mergeable = true
	global.Align = pointerSize
	if class.VTableLinkage != tree.Elsewhere {
		symbol := &tree.Symbol{Linkage: class.VTableLinkage, Visibility: tree.VisibilityOf(class)}
		g.bind(&global.Symbol, symbol, true, false)
		global.Init = ir.ConstAggregate(global.Content, entries...)
	}
	return global
}

func (f *function) loadTable(object *ir.Value) *ir.Value {
	table := f.loadPointer(object).Named("vtable")
	if f.tellsTypesApart() {
		table.Aux = &ir.Access{Alias: ir.AliasTag{Class: f.scalarAliasClass("vtable pointer")}}
	}
	return table
}

// loadTableEntry reads one of the offsets that stand before the functions of an object's table.
func (f *function) loadTableEntry(object *ir.Value, entry int64) *ir.Value {
	return f.b.Load(ir.I64, f.b.Offset(f.loadTable(object), entry), pointerSize)
}

// byEntry moves a pointer by the offset that its virtual table holds at an entry, unless that is 0.
func (f *function) byEntry(object *ir.Value, entry int64) *ir.Value {
	if entry == 0 {
		return object
	}
	return f.b.Index(ir.I8, object, f.loadTableEntry(object, entry)).Named("add.ptr")
}

func (f *function) virtualFunction(object, offset *ir.Value) *ir.Value {
	return f.loadPointer(f.b.Index(ir.I8, f.loadTable(object), offset).Named("vfn"))
}

func (f *function) virtualBase(object address, class, base *tree.Class) address {
	return address{ptr: f.byEntry(object.ptr, baseOffsetEntry(class, base)), align: base.BaseAlign}
}
