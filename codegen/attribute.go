package codegen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file has what the rarer attributes of functions and variables need.

// settings returns those that sema has put in LLVM's terms. They come last, and so override the target's.
func settings(f *tree.Func) (attrs llvm.Attr) {
	for _, setting := range f.Settings {
		attrs = attrs.With(llvm.Setting(setting[0], setting[1]))
	}
	return attrs
}

func tlsModel(model tree.TLSModel) enum.TLSModel {
	return [...]enum.TLSModel{
		tree.GlobalDynamic: enum.TLSModelGeneric,
		tree.LocalDynamic:  enum.TLSModelLocalDynamic,
		tree.InitialExec:   enum.TLSModelInitialExec,
		tree.LocalExec:     enum.TLSModelLocalExec,
	}[model]
}

// keep saves a symbol from the optimizer, and with the attribute retain from the linker too.
func (g *generator) keep(symbol llvm.Value, s *tree.Symbol) {
	if s.Marks&tree.Retained != 0 {
		g.retained = append(g.retained, symbol)
	} else {
		g.used = append(g.used, symbol)
	}
}

func (g *generator) listKept(name string, symbols []llvm.Value) {
	if symbols == nil {
		return
	}
	space := target.Generic
	if g.Target.Arch == target.AMDGCN {
		space = target.Global
	}
	pointer := g.m.Pointer(llvm.I8, target.Generic)
	t := g.m.Array(pointer, int64(len(symbols)))
	list := g.m.NewGlobal(name, t, space)
	list.Linkage = enum.LinkageAppending
	list.Section = "llvm.metadata"
	element := func(i int) llvm.Value { return g.m.ConstPointer(symbols[i], pointer) }
	list.Init = asConstant(g.m.Aggregate(t, len(symbols), element))
}

// useOptionsOf changes the options for one function, as its attribute optimize asks. It returns what changes them back.
func (g *generator) useOptionsOf(f *tree.Func) (restore func()) {
	wraps, aliasing := g.WrapSigned, g.Aliasing
	g.WrapSigned = wraps || f.Flags&tree.WrapsSigned != 0
	if f.Flags&tree.AliasesFreely != 0 {
		g.Aliasing = NoStrictAliasing
	}
	return func() { g.WrapSigned, g.Aliasing = wraps, aliasing }
}

// definesExternShared reports whether this unit gives memory to a variable that it only declares:
//
//	extern __shared__ State state;
//
// As with nvcc, it does unless another unit could. An array without a size is the launch's dynamic memory.
func (g *generator) definesExternShared(v *tree.Var) bool {
	class := v.Type.Innermost().Class
	hasSize := (class == nil || class.Complete) && (v.Type.Kind != tree.Array || v.Type.Len > 0)
	return v.Storage == tree.SharedMemory && hasSize && !g.Relocatable && !g.Target.IsHost()
}

// trappingFunction returns a stand-in for a function that belongs to the other side.
func (g *generator) trappingFunction(key funcKey) *ir.Func {
	sig := g.signatureOf(key)
	fn := g.m.NewFunc(g.symbolOf(key)+".trap", sig.t)
	sig.describe(fn)
	fn.Linkage = enum.LinkageInternal
	fn.FuncAttrs = []ir.FuncAttribute{llvm.Attr("nounwind").With(g.targetAttrs)}
	g.queue = append(g.queue, func() { g.define(fn, key, sig) })
	return fn
}

// bareBody emits a function that neither receives its arguments nor returns: it traps, or is naked.
func (f *function) bareBody() {
	if def := f.key.f; def.Flags&tree.Traps != 0 {
		f.b.CallNamed("llvm.trap", llvm.Void)
	} else {
		f.block(def.Body)
	}
	f.b.Unreachable()
	f.b.Finish()
}

// destroyOwnParameters has a function destroy those that trivial_abi has let travel without an address.
func (f *function) destroyOwnParameters() {
	if f.key.f.Side == tree.Kernel {
		return
	}
	for _, v := range f.key.f.Params {
		if v.Type.IsDestroyedByCallee() {
			f.destroyLater(f.locals[v], v.Type, v)
		}
	}
}
