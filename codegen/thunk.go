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

func (g *generator) routeOf(nodes []*node, n *node, s slot) route {
	f, home := finalOverrider(nodes, n, s)
	from, declared := n.nearestOverrider(nodes, s.f, func(own *tree.Func) bool { return serves(own, s) })
	// An overrider with a slot of its own keeps this one in use too, as Clang and GCC have it.
	overriding, _ := n.nearestOverrider(nodes, s.f, func(*tree.Func) bool { return true })
	r := route{f: f, isUnused: overriding.offset != n.offset}
	path := resultPath(f, declared)
	r.this.Bytes = home.offset - n.offset
	r.result.Bytes = path.Offset
	if path.Virtual != nil {
		r.result.Entry = baseOffsetEntry(f.Type.Elem.Elem.Class, path.Virtual)
	}
	r.isDirect = !r.adjusts()
	if v := from.where.Virtual; v != nil && v != home.where.Virtual {
		r.this.Bytes = -from.where.Offset
		r.this.Entry = g.callOffsetEntry(v, f)
	}
	return r
}

// nearestOverrider follows the primary bases from n to the first class that declares a wanted overrider of f.
func (n *node) nearestOverrider(nodes []*node, f *tree.Func, wanted func(*tree.Func) bool) (*node, *tree.Func) {
	if own := n.class.Overrider(f); own != nil && wanted(own) {
		return n, own
	}
	return n.primary(nodes).nearestOverrider(nodes, f, wanted)
}

func (r route) adjusts() bool {
	return r.this != mangle.Adjustment{} || r.result != mangle.Adjustment{}
}

// tableEntry returns what a slot of n's table calls: the final overrider, or a thunk that leads to it.
func (g *generator) tableEntry(nodes []*node, n *node, s slot) *ir.Value {
	r := g.routeOf(nodes, n, s)
	isHost := g.Target.IsHost()
	otherSide := tree.Host
	if isHost {
		otherSide = tree.Device
	}
	switch {
	case r.f.Pure && isHost:
		return g.weakFunction("__cxa_pure_virtual").Addr()
	case r.f.Deleted && isHost:
		return g.weakFunction("__cxa_deleted_virtual").Addr()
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
		slots := g.slotsOf(n.class)
		for _, i := range slots.byName[f.Name] {
			s := slots.all[i]
			if !f.IsOrOverrides(s.f) {
				continue
			}
			if r := g.routeOf(nodes, n, s); r.f == f && r.adjusts() && !r.isUnused {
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
	if sig.lowered.Variadic {
		thunk.Attributes = callee.Attributes
		g.later(func() { g.begin(thunk, key, sig).repeatBody(r) })
	} else {
		g.later(func() { g.begin(thunk, key, sig).forward(callee, r) })
	}
	return thunk.Addr()
}

// forward is the body of a thunk.
func (f *function) forward(callee *ir.Func, r route) {
	args := slices.Clone(f.b.Func.Params)
	i := f.sig.thisIndex()
	args[i] = f.adjustedThis(args[i], r)
	v := f.callWith(f.sig, callee.Addr(), args...)
	if v.Type == ir.Void {
		f.b.Return(nil)
	} else {
		f.b.Return(f.adjustedResult(v, r))
	}
	f.finish()
}

// repeatBody is that of a variadic function's thunk, which has no way to pass its arguments on.
func (f *function) repeatBody(r route) {
	f.asThunk = &r
	f.definition()
	for label := range f.labels {
		if label.Address != nil {
			f.Diags.Errorf(r.f.Pos, "a variadic function that needs a thunk cannot take the address of a label")
			break
		}
	}
	f.finish()
}

func (f *function) adjustedThis(this *ir.Value, r route) *ir.Value {
	return f.byEntry(f.b.Offset(this, r.this.Bytes), r.this.Entry)
}

func (f *function) adjustedResult(v *ir.Value, r route) *ir.Value {
	adjusted := func() *ir.Value { return f.b.Offset(f.byEntry(v, r.result.Entry), r.result.Bytes) }
	if r.result == (mangle.Adjustment{}) || r.f.Type.Elem.IsReference() {
		return adjusted()
	}
	return f.unless(f.isZero(v), ir.Zero(v.Type), adjusted)
}
