package codegen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/target"
	"gocc/internal/tree"
)

// Virtual tables follow the Itanium ABI, with one simplification where there are virtual bases: a table
// is made for one complete class, so its thunks add a constant and it needs no virtual call offsets.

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

// offsetEntries returns the virtual bases whose offsets stand before a class's table, nearest first.
func offsetEntries(class *tree.Class) (bases []*tree.Class) {
	if class.Primary != nil {
		bases = offsetEntries(class.Primary)
	}
	for _, v := range class.VirtualBases {
		if !slices.Contains(bases, v.Class) {
			bases = append(bases, v.Class)
		}
	}
	return bases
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

// finalOverrider returns the function that a slot of n's table calls, and the part of the object that it belongs to.
func finalOverrider(nodes []*node, n *node, s slot) (*tree.Func, *node) {
	for n.class != s.f.Owner() {
		primary := n.class.Primary
		isVirtual := n.class.PrimaryIsVirtual
		n = nodes[slices.IndexFunc(nodes, func(b *node) bool {
			return b.class == primary && (isVirtual && b.where == tree.Subobject{Virtual: primary} || !isVirtual && b.shares && slices.Contains(n.bases, b))
		})]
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
	for _, n := range nodes {
		if slices.ContainsFunc(nodes, func(other *node) bool { return other != n && other.offset == n.offset && other.contains(n) }) {
			continue
		}
		for _, v := range slices.Backward(offsetEntries(n.class)) {
			entries = append(entries, number(complete.VirtualOffset(v)-n.offset))
		}
		entries = append(entries, number(offset-n.offset), number(0))
		t.points[n.offset] = len(entries)
		for _, s := range g.slotsOf(n.class) {
			f, home := finalOverrider(nodes, n, s)
			entries = append(entries, g.tableEntry(f, s, home.offset-n.offset))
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
	global := g.m.NewGlobal(name, t, target.Global)
	global.Linkage, global.Preemption, global.Visibility = g.binding(&tree.Symbol{Linkage: class.VTableLinkage}, true, false)
	global.Immutable, global.UnnamedAddr, global.Align = true, enum.UnnamedAddrUnnamedAddr, 8
	global.Init = asConstant(g.m.Aggregate(t, len(entries), func(i int) llvm.Value { return g.m.ConstPointer(entries[i], g.bytePointer()) }))
	return global
}

// tableEntry returns f, or a thunk that adjusts this and the result around it.
func (g *generator) tableEntry(f *tree.Func, s slot, adjustment int64) llvm.Value {
	if f.Pure || f.Deleted || f.Side == tree.Host {
		return llvm.Zero(g.bytePointer())
	}
	path, callee := resultPath(f, s.f), g.function(f, s.variant)
	var returned *tree.Class
	if path != (tree.Subobject{}) {
		returned = s.f.Type.Elem.Elem.Class
	} else if adjustment == 0 {
		return callee
	}
	name, key := mangle.Thunk(g.unit, f, s.variant, adjustment, returned), entryPoint(f, s.variant)
	if known := g.m.Symbol(name); known != nil {
		return known
	}
	sig := g.signatureOf(key)
	thunk := g.m.NewFunc(name, sig.t)
	sig.describe(thunk)
	thunk.Linkage, thunk.Align, thunk.FuncAttrs = enum.LinkageInternal, 2, []ir.FuncAttribute{llvm.Attr("convergent nounwind").With(g.targetAttrs)}
	g.queue = append(g.queue, func() { g.begin(thunk, key, sig).forward(callee, adjustment, path) })
	return thunk
}

func (f *function) forward(callee llvm.Value, adjustment int64, path tree.Subobject) {
	var args []llvm.Value
	for _, p := range f.b.Func.Params {
		args = append(args, p)
	}
	args[f.sig.thisIndex()] = f.b.Offset(args[f.sig.thisIndex()], adjustment)
	var result llvm.Value = f.callWith(f.sig, callee, args)
	if returned := result; path != (tree.Subobject{}) {
		t, null := f.key.f.Type.Elem.Elem, llvm.Zero(result.Type())
		result = f.unlessNull(f.b.Compare("icmp eq", returned, null, ""), null, func() llvm.Value {
			return f.rebase(pointee(returned, t).address, t.Class, &tree.BaseCast{Virtual: path.Virtual, Offset: path.Offset}).ptr
		})
	} else if result.Type() == llvm.Void {
		result = nil
	}
	f.b.Return(result)
	f.b.Finish()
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
	const firstEntry = -3
	entry := firstEntry - int64(slices.Index(offsetEntries(class), base))
	offset := f.b.Load(llvm.I64, f.b.Offset(f.loadTable(object.ptr), 8*entry), 8, false)
	return address{ptr: f.b.Element(llvm.I8, object.ptr, offset, "add.ptr"), align: base.BaseAlign}
}

// tablePointers returns the parts of a class that have a table pointer of their own.
func tablePointers(complete, base *tree.Class, offset int64) []*node {
	return slices.DeleteFunc(hierarchy(complete, base, offset), func(n *node) bool { return n.shares })
}

// setTables points the object being built or destroyed at the tables of its class.
func (f *function) setTables() {
	class := f.key.f.Owner()
	if !class.Dynamic {
		return
	}
	for i, n := range tablePointers(class, class, 0) {
		if f.vtt == nil {
			f.b.Store(f.vtable(class, class, 0).addressPoint(f.generator, n.offset), f.b.Offset(f.this, n.offset), 8, false)
			continue
		}
		at := f.rebase(f.self(), class, &tree.BaseCast{Virtual: n.where.Virtual, Offset: n.where.Offset})
		f.b.Store(f.b.Load(f.bytePointer(), f.b.Offset(f.vtt, 8*int64(i)), 8, false), at.ptr, 8, false)
	}
}

// A VTT holds a class's own table pointers, then a VTT for each base that has virtual bases:
// first the direct ones that are not virtual, and, for a complete object, the virtual ones.
func basesWithVTT(class *tree.Class, complete bool) (bases []*tree.Base) {
	for _, virtual := range [...]bool{false, true} {
		for _, b := range class.ConstructedBases() {
			if b.Virtual == virtual && len(b.Class.VirtualBases) > 0 && (complete || !virtual) {
				bases = append(bases, b)
			}
		}
	}
	return bases
}

// subVTTIndex returns where the VTT of a base starts in that of a class. For nil it returns the length of the class's as a base.
func subVTTIndex(class *tree.Class, base *tree.Base) int64 {
	index := int64(len(tablePointers(class, class, 0)))
	for _, b := range basesWithVTT(class, base != nil) {
		if base != nil && b.Class == base.Class && b.Virtual == base.Virtual {
			break
		}
		index += subVTTIndex(b.Class, nil)
	}
	return index
}

func (g *generator) vttOf(class *tree.Class) llvm.Value {
	key := tableKey{complete: class}
	if known := g.tables[key]; known != nil {
		return known.global
	}
	var entries []llvm.Value
	var add func(base *tree.Class, offset int64)
	add = func(base *tree.Class, offset int64) {
		for _, n := range tablePointers(class, base, offset) {
			entries = append(entries, g.vtable(class, base, offset).addressPoint(g, n.offset))
		}
		for _, b := range basesWithVTT(base, base == class) {
			if b.Virtual {
				add(b.Class, class.VirtualOffset(b.Class))
			} else {
				add(b.Class, offset+b.Offset)
			}
		}
	}
	add(class, 0)
	g.tables[key] = &vtable{global: g.pointerTable(mangle.Table(g.unit, "TT", class), class, entries)}
	return g.tables[key].global
}
