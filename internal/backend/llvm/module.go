package llvm

import (
	"fmt"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// writeHead writes what stands before the functions.
func (w *Writer) writeHead() {
	m, out := w.m, &w.out
	out.write(fmt.Sprintf("; ModuleID = %s\nsource_filename = %[1]s\n", quote(m.SourceName)))
	out.write("target datalayout = " + quote(m.Target.DataLayout()) + "\n")
	out.write("target triple = " + quote(m.Target.Arch.Triple()) + "\n\n")
	for _, line := range m.Asm {
		out.write("module asm " + quote(line) + "\n")
	}
	for _, t := range m.NamedStructs() {
		out.typeDefinition(t.Name, w.fields(t))
	}
	if len(m.NamedStructs()) > 0 {
		out.write("\n")
	}
	for s := range m.Symbols() {
		if comdat := w.comdat(s); comdat != nil {
			out.comdat(comdat)
		}
	}
	for _, g := range m.Globals {
		if g.AliasOf != nil {
			w.writeAlias(&g.Symbol)
		} else {
			out.global(w.global(g))
		}
	}
	w.writeHooks("llvm.global_ctors", m.Constructors)
	w.writeHooks("llvm.global_dtors", m.Destructors)
	w.writeKept("llvm.used", func(s *ir.Symbol) bool { return s.Retained })
	w.writeKept("llvm.compiler.used", func(s *ir.Symbol) bool { return s.Used && !s.Retained })
	for _, f := range m.Funcs {
		if f.AliasOf != nil {
			w.writeAlias(&f.Symbol)
		}
	}
}

func (w *Writer) writeDeclarations() {
	for _, f := range w.m.Funcs {
		if !w.written[f] && f.AliasOf == nil {
			w.out.declaration(w.function(f))
		}
	}
	for _, f := range w.intrinsicOrder {
		// The program may have declared it too, by an asm label.
		if w.m.Lookup(f.GlobalName) == nil {
			w.out.declaration(f)
		}
	}
	w.out.write("\n")
}

// isDefined also holds for a function whose body has been written and dropped.
func (w *Writer) isDefined(s *ir.Symbol) bool { return s.IsDefined() || w.written[s.Func] }

func (w *Writer) linkage(s *ir.Symbol) enum.Linkage {
	switch {
	case w.isDefined(s):
		return linkages[s.Linkage]
	case s.Linkage == ir.Weak:
		return enum.LinkageExternWeak
	case s.Global != nil:
		return enum.LinkageExternal
	}
	return enum.LinkageNone
}

var linkages = [...]enum.Linkage{
	ir.External: enum.LinkageNone,
	ir.Internal: enum.LinkageInternal,
	ir.Private:  enum.LinkagePrivate,
	ir.LinkOnce: enum.LinkageLinkOnceODR,
	ir.WeakODR:  enum.LinkageWeakODR,
	ir.Weak:     enum.LinkageWeak,
}

var visibilities = [...]enum.Visibility{ir.Hidden: enum.VisibilityHidden, ir.Protected: enum.VisibilityProtected}

var tlsModels = [...]enum.TLSModel{
	ir.GeneralDynamic: enum.TLSModelGeneric,
	ir.LocalDynamic:   enum.TLSModelLocalDynamic,
	ir.InitialExec:    enum.TLSModelInitialExec,
	ir.LocalExec:      enum.TLSModelLocalExec,
}

func preemption(s *ir.Symbol) enum.Preemption {
	if s.Local {
		return enum.PreemptionDSOLocal
	}
	return enum.PreemptionNone
}

func unnamedAddr(s *ir.Symbol) enum.UnnamedAddr {
	if s.Mergeable {
		return enum.UnnamedAddrUnnamedAddr
	}
	return enum.UnnamedAddrNone
}

// comdat returns the group by which the host's linker keeps only one of the copies of a definition, or nil.
func (w *Writer) comdat(s *ir.Symbol) *llir.ComdatDef {
	if !w.m.Target.IsHost() || s.AliasOf != nil || s.Linkage != ir.LinkOnce && s.Linkage != ir.WeakODR {
		return nil
	}
	return &llir.ComdatDef{Name: s.Name, Kind: enum.SelectionKindAny}
}

func (w *Writer) global(g *ir.Global) *llir.Global {
	s := &g.Symbol
	global := &llir.Global{
		GlobalIdent:           llir.GlobalIdent{GlobalName: g.Name},
		ContentType:           w.typ(g.Content),
		Immutable:             g.ReadOnly,
		Linkage:               w.linkage(s),
		Preemption:            preemption(s),
		Visibility:            visibilities[g.Visibility],
		TLSModel:              tlsModels[g.ThreadLocal],
		UnnamedAddr:           unnamedAddr(s),
		AddrSpace:             types.AddrSpace(g.Space()),
		ExternallyInitialized: g.HostVisible,
		Section:               g.Section,
		Comdat:                w.comdat(s),
		Align:                 llir.Align(g.Align),
		Metadata:              w.describeGlobal(g),
	}
	if g.Init != nil {
		global.Init = w.constantAs(g.Init)
	}
	return global
}

// function returns the header of f.
func (w *Writer) function(f *ir.Func) *llir.Func {
	s := &f.Symbol
	header := &w.symbol(s).(*function).Func
	header.Linkage = w.linkage(s)
	header.Preemption = preemption(s)
	header.Visibility = visibilities[f.Visibility]
	header.CallingConv = w.convention(f)
	header.UnnamedAddr = unnamedAddr(s)
	header.Section = f.Section
	header.Comdat = w.comdat(s)
	header.Align = llir.Align(f.Align)
	header.FuncAttrs = w.functionAttributes(f)
	header.ReturnAttrs = w.paramAttributes(f.Sig.Result).asResult
	header.Params = make([]*llir.Param, len(f.Sig.Params))
	for i, param := range f.Sig.Params {
		header.Params[i] = &llir.Param{Typ: header.Sig.Params[i], Attrs: w.paramAttributes(param).asParam}
	}
	return header
}

func (w *Writer) convention(f *ir.Func) enum.CallingConv {
	switch {
	case !f.Flags.Has(ir.Kernel):
	case w.m.Target.Arch == target.AMDGCN:
		return enum.CallingConvAMDGPUKernel
	case w.m.Target.Arch == target.NVPTX && !w.isLLVM14: // which has an annotation instead
		return enum.CallingConvPTXKernel
	}
	return enum.CallingConvNone
}

func (w *Writer) writeAlias(s *ir.Symbol) {
	name, address, to := llir.GlobalIdent{GlobalName: s.Name}, w.symbol(s), w.symbol(s.AliasOf)
	if s.Func != nil && s.Func.IsResolved {
		resolver := w.pointer(types.NewFunc(address.Type()), target.Generic)
		w.out.ifunc(address.(*function).Sig, &llir.IFunc{
			GlobalIdent: name,
			Resolver:    bitCast(to, resolver),
			Linkage:     w.linkage(s),
			Preemption:  preemption(s),
			Visibility:  visibilities[s.Visibility],
		})
		return
	}
	alias := &llir.Alias{
		GlobalIdent: name,
		Aliasee:     bitCast(to, address.Type()),
		Linkage:     w.linkage(s),
		Preemption:  preemption(s),
		Visibility:  visibilities[s.Visibility],
	}
	if s.Func != nil {
		w.out.alias(address.(*function).Sig, alias)
		return
	}
	alias.TLSModel = tlsModels[s.Global.ThreadLocal]
	w.out.alias(w.typ(s.Global.Content), alias)
}

// specialArray returns one of the variables through which a module talks to LLVM.
func specialArray(name string, elems []constant.Constant) *llir.Global {
	t := types.NewArray(uint64(len(elems)), elems[0].Type())
	return &llir.Global{
		GlobalIdent: llir.GlobalIdent{GlobalName: name},
		Linkage:     enum.LinkageAppending,
		ContentType: t,
		Init:        &constant.Array{Typ: t, Elems: elems},
	}
}

func (w *Writer) writeHooks(name string, hooks []ir.Hook) {
	if len(hooks) == 0 {
		return
	}
	procedure := w.pointer(w.signature(ir.NewSignature(ir.Void)), target.Generic)
	t := types.NewStruct(types.I32, procedure, w.typ(ir.Ptr))
	var entries []constant.Constant
	for _, hook := range hooks {
		f := bitCast(w.symbol(&hook.Func.Symbol), procedure)
		entries = append(entries, constant.NewStruct(t, i32(hook.Priority), f, w.constant(ir.Zero(ir.Ptr))))
	}
	w.out.global(specialArray(name, entries))
}

func (w *Writer) writeKept(name string, isKept func(*ir.Symbol) bool) {
	var addresses []constant.Constant
	for s := range w.m.Symbols() {
		if isKept(s) {
			addresses = append(addresses, w.constantAs(ir.ConstCast(ir.OpSpaceCast, s.Addr(), ir.Ptr)))
		}
	}
	if addresses == nil {
		return
	}
	list := specialArray(name, addresses)
	list.Section = "llvm.metadata"
	if w.m.Target.Arch == target.AMDGCN {
		list.AddrSpace = types.AddrSpace(target.Global)
	}
	w.out.global(list)
}
