package codegen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/tree"
)

// tableEntry returns what a slot of n's table calls: the final overrider, or a thunk that adjusts this and the result around it.
func (g *generator) tableEntry(nodes []*node, n *node, s slot) llvm.Value {
	f, home := finalOverrider(nodes, n, s)
	from := n
	for !slices.ContainsFunc(from.class.Virtuals, func(own *tree.Func) bool { return serves(own, s) }) {
		from = from.primary(nodes)
	}
	// A slot of a primary base that lies elsewhere in this object is never called through.
	isHost := g.Target.IsHost()
	if f.Pure && isHost {
		return g.weakFunction("__cxa_pure_virtual")
	}
	if f.Pure || f.Deleted || f.Side == map[bool]tree.Side{false: tree.Host, true: tree.Device}[isHost] || from.offset != n.offset {
		return llvm.Zero(g.bytePointer())
	}
	path := resultPath(f, s.f)
	this, result := mangle.Adjustment{Bytes: home.offset - n.offset}, mangle.Adjustment{Bytes: path.Offset}
	if path.Virtual != nil {
		result.Entry = baseOffsetEntry(f.Type.Elem.Elem.Class, path.Virtual)
	}
	if this == (mangle.Adjustment{}) && result == this {
		return g.function(f, s.variant)
	}
	if v := from.where.Virtual; v != home.where.Virtual {
		this = mangle.Adjustment{Bytes: -from.where.Offset, Entry: entryOffset(v, true, func(e offsetEntry) bool { return e.isFor(f) })}
	}
	return g.thunk(f, s.variant, this, result)
}

func (g *generator) thunk(f *tree.Func, variant mangle.Variant, this, result mangle.Adjustment) llvm.Value {
	name, key := mangle.Thunk(g.unit, f, variant, this, result), entryPoint(f, variant)
	if known := g.m.Symbol(name); known != nil {
		return known
	}
	sig, callee := g.signatureOf(key), g.function(f, variant)
	if f.Type.Variadic {
		g.Diags.Errorf(f.Pos, "a variadic function that overrides one of a secondary base is not supported")
	}
	thunk := g.m.NewFunc(name, sig.t)
	// What the overrider knows of this is not true before the adjustment.
	sig.describe(thunk)
	thunk.Params[sig.thisIndex()].Attrs, thunk.ReturnAttrs = nil, nil
	if !f.Type.Elem.IsReference() {
		thunk.ReturnAttrs = []ir.ReturnAttribute{sig.resultAttrs}
	}
	thunk.Linkage, thunk.Align, thunk.FuncAttrs = enum.LinkageInternal, 2, []ir.FuncAttribute{g.callAttrs().With(g.targetAttrs)}
	if g.Target.IsHost() && f.Linkage == tree.External && f.Body != nil {
		thunk.Linkage = enum.LinkageWeakODR // other compilers expect it beside its function
	}
	g.queue = append(g.queue, func() { g.begin(thunk, key, sig).forward(callee, this, result) })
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
