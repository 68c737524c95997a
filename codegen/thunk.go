package codegen

import (
	"slices"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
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
func (g *generator) tableEntry(nodes []*node, n *node, s slot) *ir.Value {
	r, isHost := routeOf(nodes, n, s), g.Target.IsHost()
	otherSide := tree.Host
	if isHost {
		otherSide = tree.Device
	}
	switch {
	case r.f.Pure && isHost:
		return g.weakFunction("__cxa_pure_virtual").Addr()
	case r.f.Pure || r.f.Deleted || r.f.Side == otherSide || r.isUnused:
		return ir.Zero(ir.Ptr)
	case r.isDirect:
		return g.function(r.f, s.variant).Addr()
	}
	return g.thunk(r, s.variant)
}

// addThunks queues every thunk that leads to a definition which other units rely on. They expect those beside it.
func (g *generator) addThunks(f *tree.Func) {
	if f.Overrides != nil && !f.Pure && f.Linkage != tree.Discardable && f.Linkage != tree.Internal {
		g.later(func() { g.emitThunks(f) })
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

func (g *generator) thunk(r route, variant mangle.Variant) *ir.Value {
	f := r.f
	name := mangle.Thunk(g.unit, f, variant, r.this, r.result)
	if known := g.m.Lookup(name); known != nil {
		return known.Addr()
	}
	key := entryPoint(f, variant)
	sig, callee := g.signatureOf(key), g.function(f, variant)

	// What the overrider knows of this, and of the reference that it returns, is not true across the adjustment.
	own := sig.lowered.Clone()
	this := &own.Params[sig.thisIndex()]
	*this = ir.Param{Type: this.Type, Pointee: this.Pointee}
	if f.Type.Elem.IsReference() {
		own.Result = ir.Param{Type: own.Result.Type, Pointee: own.Result.Pointee}
	}
	thunk := g.m.NewFunc(name, own)
	thunk.Align = 2
	thunk.Attributes = g.targetAttributes(sig.call.Flags)
	if g.Target.IsHost() {
		thunk.Flags |= ir.UnwindTable
	}
	bindLike(&thunk.Symbol, &callee.Symbol)
	if !g.definitions[callee] {
		return thunk.Addr()
	}
	if f.Type.Variadic {
		g.Diags.Errorf(f.Pos, "a variadic function that overrides one of a secondary base is not supported")
	}
	g.later(func() { g.begin(thunk, key, sig).forward(callee, r) })
	return thunk.Addr()
}

// forward is the body of a thunk.
func (f *function) forward(callee *ir.Func, r route) {
	args := slices.Clone(f.b.Func.Params)
	i := f.sig.thisIndex()
	args[i] = f.byEntry(f.b.Offset(args[i], r.this.Bytes), r.this.Entry)
	v := f.callWith(f.sig, callee.Addr(), args...)

	adjusted := func() *ir.Value { return f.b.Offset(f.byEntry(v, r.result.Entry), r.result.Bytes) }
	switch {
	case v.Type == ir.Void:
		f.b.Return(nil)
	case r.result == mangle.Adjustment{} || r.f.Type.Elem.IsReference():
		f.b.Return(adjusted())
	default:
		f.b.Return(f.unless(f.isZero(v), ir.Zero(v.Type), adjusted))
	}
	f.finish()
}
