package codegen

import (
	"slices"
	"strings"

	"gocc/codegen/internal/debug"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file tells a debugger where the variables are, and which scope each instruction lies in.
// Package debug describes them. Nothing here may change what the program computes.

func (g *generator) startDebugInfo() {
	root := &ir.Description{
		Tag:       ir.TagUnit,
		File:      g.m.SourceName,
		Directory: g.Directory,
		Paths:     g.DebugPaths,
		Number:    int64(g.DWARFVersion),
	}
	if g.Optimize {
		root.Flags |= ir.IsOptimized
	}
	if !g.IsCXX {
		root.Flags |= ir.IsC
	}
	g.describer = debug.New(g.unit, g.Diags.Sources, virtualTables{g}, root)
}

// virtualTables implements debug.Tables.
type virtualTables struct{ g *generator }

func (t virtualTables) SlotOf(f *tree.Func) int64 { return t.g.slotOffset(f, mangle.Complete) }

func (virtualTables) OffsetEntryOf(class, base *tree.Class) int64 {
	return baseOffsetEntry(class, base)
}

// describeGlobal leaves out the host's shadow of a variable of the device, which holds nothing of use.
func (g *generator) describeGlobal(v *tree.Var, global *ir.Global) {
	isShadow := g.Target.IsHost() && v.Storage != tree.HostMemory
	hasMemory := global.IsDefined() || v.Storage == tree.SharedMemory
	if g.describer != nil && hasMemory && !isShadow && v.Name != 0 {
		global.Description = g.describer.Global(v, global.Name)
	}
}

// isDescribed reports whether the function has more than a line table.
func (f *function) isDescribed() bool { return f.b.Func.Description != nil }

// describeFunction leaves out the stub of a kernel, in which a breakpoint on the kernel's line would stop too.
func (f *function) describeFunction() {
	def := f.key.f
	if f.isStub(def) {
		return
	}
	f.b.Func.Description = f.describer.Function(def, f.symbolOf(f.key))
	if !f.Optimize && f.Target.IsHost() {
		// Without one, gdb steps into a function only as far as its entry, where the parameters are not yet in place.
		f.b.Func.Flags |= ir.FramePointer
	}
	if def.DefinedAt != 0 {
		f.b.Pos = def.DefinedAt
	}
}

func (f *function) describeParameters() {
	if !f.isDescribed() {
		return
	}
	// The prologue has no position, so that a breakpoint on the function stops after it.
	defer f.at(f.b.Pos)
	f.b.Pos = 0
	def, number := f.key.f, int64(1)
	if f.thisHome.ptr != nil {
		f.describeAt(f.describer.This(def, f.scope()), f.thisHome)
		number++
	}
	for _, v := range def.Params {
		f.describeBounds(v.Type)
		variable := f.describer.Local(v, f.scope())
		variable.Number = number
		f.describeAt(variable, f.locals[v])
		number++
	}
}

// describeRegion gives a function of an OpenMP region a name of its own, and the variables that it takes from around.
func (f *function) describeRegion(o *outline, suffix string) {
	if !f.isDescribed() {
		return
	}
	described := f.b.Func.Description
	described.Name += strings.ReplaceAll(suffix, ".", "_")
	described.LinkageName = ""
	described.Declaration = nil
	if described.Scope != nil && described.Scope.Tag != ir.TagNamespace {
		described.Scope = nil
	}
	if f.thisHome.ptr != nil {
		f.describeAt(f.describer.This(f.key.f, f.scope()), f.thisHome)
	}
	for _, c := range o.captures {
		f.describeLocal(c.v)
	}
}

func (f *function) scope() *ir.Description { return f.b.Func.DescribeScope(f.b.Scope) }

// describeLocal is for an automatic variable of the current scope.
func (f *function) describeLocal(v *tree.Var) {
	switch {
	case !f.isDescribed() || v.Name == 0:
	case f.describer.IsKnownByParts(v):
		for _, part := range f.describer.Parts(v, f.scope()) {
			f.describeAt(part.Variable, f.local(v), part.Offsets...)
		}
	default:
		f.describeBounds(v.Type)
		f.describeAt(f.describer.Local(v, f.scope()), f.local(v))
	}
}

// describeBounds is for the variables that hold the lengths in a type.
func (f *function) describeBounds(t *tree.Type) {
	for ; t.IsVariablyModified(); t = t.Elem {
		if t.Bound == nil || t.Bound == &f.unit.Types.UnspecifiedBound {
			continue
		}
		if length := f.describer.Length(t.Bound, f.scope()); length != nil {
			f.describeAt(length, f.local(t.Bound))
		}
	}
}

// describeAt says that a variable lies in some memory, or where offsets lead from there.
func (f *function) describeAt(variable *ir.Description, home address, offsets ...int64) {
	described := f.b.Func.Description
	described.Members = append(described.Members, variable)
	switch {
	case home.stack != nil:
		// A jump may pass over the declaration.
		f.b.AtEntry(func() { f.b.Describe(variable, home.stack, offsets...) })
	case !f.b.Reachable():
	case f.Optimize || f.suspensions != nil || f.isOnStack(home.ptr):
		f.b.Describe(variable, home.ptr, offsets...)
	default:
		// The register that has the address will soon be used for something else.
		slot := f.allocate(home.ptr.Type, pointerSize, "")
		f.b.Store(home.ptr, slot.ptr, slot.align)
		f.b.Describe(variable, slot.stack, throughPointer(0, offsets)...)
	}
}

// isOnStack reports whether a pointer is that of an argument which the caller has put there.
func (f *function) isOnStack(pointer *ir.Value) bool {
	i := slices.Index(f.b.Func.Params, pointer)
	return i >= 0 && f.b.Func.Sig.Params[i].Flags&(ir.ByValue|ir.GridConstant) == ir.ByValue
}

// throughPointer returns the offsets of an ir.Home that first load a pointer and add to it, and then go on as the rest.
func throughPointer(added int64, rest []int64) []int64 {
	if len(rest) == 0 {
		return []int64{0, added}
	}
	return append([]int64{0, added + rest[0]}, rest[1:]...)
}

// describeFrame has a debugger find the variables in a coroutine's frame through a copy of its address.
func (f *function) describeFrame() {
	if !f.isDescribed() {
		return
	}
	frame := f.suspensions.frame
	var slot *ir.Value
	f.b.Func.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if v.Op != ir.OpDescribe || v.Args[0].Op != ir.OpIndex || v.Args[0].Args[0] != frame {
			return v
		}
		if slot == nil {
			slot = b.Alloca(ir.Ptr, pointerSize).Named("frame.addr")
			b.AtEntry(func() { b.Store(frame, slot, pointerSize) })
		}
		home := v.Aux.(*ir.Home)
		offset, _ := v.Args[0].Args[1].Int() // the frame's layout is constant
		b.Describe(home.Variable, slot, throughPointer(offset, home.Offsets)...)
		return nil
	})
}

// enterBlock opens a scope if the block declares anything. It returns the scope around.
// The outermost block of a function shares the scope of the parameters.
func (f *function) enterBlock(b *tree.Block) ir.SourceScope {
	outer := f.b.Scope
	if f.isDescribed() && b != f.key.f.Body && slices.ContainsFunc(b.Stmts, declares) {
		f.enterScope(b.Start)
	}
	return outer
}

// enterHandler is enterBlock for the variable of a handler.
func (f *function) enterHandler(h *tree.Handler) ir.SourceScope {
	outer := f.b.Scope
	if f.isDescribed() && h.Var != nil {
		f.at(h.Var.Pos)
		f.enterScope(h.Var.Pos)
		f.describeLocal(h.Var)
	}
	return outer
}

// enterScope takes 0 for the present position.
func (f *function) enterScope(pos source.Pos) {
	if pos == 0 {
		pos = f.b.Pos
	}
	f.b.Scope = f.b.Func.EnterScope(f.describer.Block(f.scope(), pos))
}

func declares(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Declare:
		return true
	case *tree.Loop:
		return len(s.Setup) > 0
	}
	return false
}

// atEndOf gives the closing brace to what follows the last statement of a block, which need not have run.
// Without a brace that has no position, and a debugger does not stop there.
func (f *function) atEndOf(b *tree.Block) {
	if f.isDescribed() && b != nil {
		f.b.Pos = b.End
	}
}
