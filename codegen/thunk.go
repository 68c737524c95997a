package codegen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// route is how a call through a slot of one part of an object reaches the final overrider.
type route struct {
	f            *tree.Func
	this, result mangle.Adjustment
	// isDirect says that nothing needs adjusting in this object. Inside a larger one a virtual base may move away.
	isDirect bool
	// isUnused marks a slot of a primary base that lies elsewhere in this object, which is never called through.
	isUnused bool
}

func routeOf(nodes []*node, n *node, s slot) route {
	f, home := finalOverrider(nodes, n, s)
	from := n
	for !slices.ContainsFunc(from.class.Virtuals, func(own *tree.Func) bool { return serves(own, s) }) {
		from = from.primary(nodes)
	}
	r := route{f: f, isUnused: from.offset != n.offset}
	path := resultPath(f, s.f)
	r.this.Bytes = home.offset - n.offset
	r.result.Bytes = path.Offset
	if path.Virtual != nil {
		r.result.Entry = baseOffsetEntry(f.Type.Elem.Elem.Class, path.Virtual)
	}
	r.isDirect = !r.adjusts()
	if v := from.where.Virtual; v != nil && v != home.where.Virtual {
		r.this.Bytes = -from.where.Offset
		r.this.Entry = entryOffset(v, true, func(e offsetEntry) bool { return e.isFor(f) })
	}
	return r
}

func (r route) adjusts() bool {
	return r.this != mangle.Adjustment{} || r.result != mangle.Adjustment{}
}

// tableEntry returns what a slot of n's table calls: the final overrider, or a thunk that leads to it.
func (g *generator) tableEntry(nodes []*node, n *node, s slot) llvm.Value {
	r, isHost := routeOf(nodes, n, s), g.Target.IsHost()
	otherSide := tree.Host
	if isHost {
		otherSide = tree.Device
	}
	switch {
	case r.f.Pure && isHost:
		return g.weakFunction("__cxa_pure_virtual")
	case r.f.Pure || r.f.Deleted || r.f.Side == otherSide || r.isUnused:
		return llvm.Zero(g.bytePointer())
	case r.isDirect:
		return g.function(r.f, s.variant)
	}
	return g.thunk(r, s.variant)
}

// addThunks queues every thunk that leads to a definition which other units rely on. They expect those beside it.
func (g *generator) addThunks(f *tree.Func) {
	if f.Overrides != nil && !f.Pure && f.Linkage != tree.Discardable && f.Linkage != tree.Internal {
		g.queue = append(g.queue, func() { g.emitThunks(f) })
	}
}

func (g *generator) emitThunks(f *tree.Func) {
	nodes := hierarchy(f.Owner(), f.Owner(), 0)
	for _, n := range nodes {
		for _, s := range g.slotsOf(n.class) {
			if !overrides(f, s.f) {
				continue
			}
			if r := routeOf(nodes, n, s); r.f == f && r.adjusts() && !r.isUnused {
				g.thunk(r, s.variant)
			}
		}
	}
}

func (g *generator) thunk(r route, variant mangle.Variant) llvm.Value {
	f := r.f
	name, key := mangle.Thunk(g.unit, f, variant, r.this, r.result), entryPoint(f, variant)
	if known := g.m.Symbol(name); known != nil {
		return known
	}
	sig, callee := g.signatureOf(key), g.function(f, variant)
	thunk := g.m.NewFunc(name, sig.t)
	// What the overrider knows of this is not true before the adjustment.
	sig.describe(thunk)
	thunk.Params[sig.thisIndex()].Attrs = nil
	if f.Type.Elem.IsReference() {
		thunk.ReturnAttrs = nil
	}
	thunk.Align = 2
	thunk.FuncAttrs = []ir.FuncAttribute{g.callAttrs().With(g.targetAttrs)}
	thunk.Linkage, thunk.Preemption, thunk.Visibility = callee.Linkage, callee.Preemption, callee.Visibility
	if !g.definitions[callee] {
		return thunk
	}
	if f.Type.Variadic {
		g.Diags.Errorf(f.Pos, "a variadic function that overrides one of a secondary base is not supported")
	}
	g.queue = append(g.queue, func() { g.begin(thunk, key, sig).forward(callee, r.this, r.result) })
	return thunk
}

// byEntry moves a pointer by the offset that its virtual table holds at an entry, unless that is 0.
func (f *function) byEntry(object llvm.Value, entry int64) llvm.Value {
	if entry == 0 {
		return object
	}
	return f.b.Element(llvm.I8, object, f.b.Load(llvm.I64, f.b.Offset(f.loadTable(object), entry), 8, false), "add.ptr")
}

func (f *function) forward(callee llvm.Value, this, result mangle.Adjustment) {
	var args []llvm.Value
	for _, p := range f.b.Func.Params {
		args = append(args, p)
	}
	i := f.sig.thisIndex()
	args[i] = f.byEntry(f.b.Offset(args[i], this.Bytes), this.Entry)
	var v llvm.Value = f.callWith(f.sig, callee, args)
	adjusted := func() llvm.Value { return f.b.Offset(f.byEntry(v, result.Entry), result.Bytes) }
	switch null := llvm.Zero(v.Type()); {
	case v.Type() == llvm.Void:
		f.b.Return(nil)
	case result == mangle.Adjustment{} || f.key.f.Type.Elem.IsReference():
		f.b.Return(adjusted())
	default:
		f.b.Return(f.unlessNull(f.b.Compare("icmp eq", v, null, ""), null, adjusted))
	}
	f.b.Finish()
}
