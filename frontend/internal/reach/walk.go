package reach

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// call is one link in the chain by which the walk came from a root to a function. The zero call stands for none.
type call struct {
	from  tree.Decl // a function, or a variable whose initializer refers to the callee
	pos   source.Pos
	outer *call // how the walk came to from; nil if that is a root or a variable
}

// Walk finds all that this side emits, has it checked, gives it its linkage, and reports what is wrong with it.
// It fills in the roots and the entries of the unit.
func (g *Graph) Walk(unit *tree.Unit) {
	g.isWalking = true
	candidates := g.inStartupOrder(g.roots)
	g.roots = nil
	for _, d := range candidates {
		if g.Diags.Stopped() || !g.isRoot(d) {
			continue
		}
		if f, isFunc := d.(*tree.Func); isFunc && g.OnDemand && f.ExternC && f.AsmLabel == "" && !f.Used {
			unit.Spare = append(unit.Spare, f)
		} else if g.emit(d, call{}) {
			g.roots = append(g.roots, d)
		}
	}
	g.visitEmitted()

	g.checkReferenceCaptures()
	unit.Roots = g.roots
	unit.Entries = g.entries()
	if g.OnDemand {
		unit.Demand = func(f *tree.Func) {
			g.emit(f, call{})
			g.visitEmitted()
		}
	}
}

// visitEmitted goes breadth-first, so the chain of calls in a diagnostic is a shortest one.
func (g *Graph) visitEmitted() {
	knownRoots := len(g.roots)
	for ; g.visited < len(g.emitted) && !g.Diags.Stopped(); g.visited++ {
		g.visit(g.emitted[g.visited])
		// A body that is checked on demand can launch a kernel, from a __host__ __device__ function.
		g.InstantiateWanted()
		for ; knownRoots < len(g.roots); knownRoots++ {
			g.emit(g.roots[knownRoots], call{})
		}
	}
}

// emit marks a function or variable as emitted, and reports whether it was not yet.
func (g *Graph) emit(d tree.Decl, by call) bool {
	n := g.node(d)
	if n == nil || n.isEmitted {
		return false
	}
	n.isEmitted = true
	g.emitted = append(g.emitted, d)
	if f, isFunc := d.(*tree.Func); isFunc && by.from != nil {
		kept := by // a copy, so that by escapes to the heap only here
		n.caller = &kept
		if !n.request.isMade {
			g.request(f, by.from, by.pos)
		}
	}
	return true
}

// visit completes something that is emitted, and emits all that it uses.
func (g *Graph) visit(d tree.Decl) {
	g.emitAliasTargets(d)
	switch d := d.(type) {
	case *tree.Func:
		g.visitFunc(d)
	case *tree.Var:
		g.visitVar(d)
	}
}

func (g *Graph) visitFunc(f *tree.Func) {
	if g.Exceptions && g.Program.NeverThrows(f) {
		f.Flags |= tree.NoThrow
	}
	if g.Program.IsDefinedElsewhere(f) {
		f.Linkage = tree.Elsewhere
		return
	}
	n := g.funcs[f.ID]
	var usedAt source.Pos
	if n.caller != nil {
		usedAt = n.caller.pos
	}
	g.Program.NeedBody(f, usedAt)
	if f.Body != nil {
		g.KeepFuncIfUsed(f) // an instantiation has its attributes only now
	}
	f.Linkage = g.Program.Linkage(f)
	if f.Side == tree.Kernel && g.Target.IsHost() {
		return // a stub uses only the runtime
	}

	for _, deferred := range n.Deferred {
		g.noteCallers(g.Diags.Report(deferred), n.caller)
	}
	g.checkDefined(f, usedAt)
	for _, use := range n.Uses {
		g.visitUse(use.Decl, call{f, use.Pos, n.caller})
	}
	if f.Body != nil && g.Exceptions {
		g.emitUndoing(f, call{f, f.Pos, n.caller})
	}
	if f.Body != nil && (setsVirtualTable(f) || f.Virtual && f.Owner().Dynamic) {
		g.emitVirtuals(f.Owner(), call{f, f.Pos, n.caller})
	}
}

// checkDefined reports a function that no other unit can supply, and that this one lacks. [basic.def.odr]
func (g *Graph) checkDefined(f *tree.Func, usedAt source.Pos) {
	mustBeHere := f.Linkage == tree.Internal || f.Inline
	isMissing := f.Body == nil && !f.Pure && !g.Program.Facts(f).Defined
	// After an error the definition may only have been lost.
	if !mustBeHere || !isMissing || g.Diags.Errors() > 0 {
		return
	}
	const message = "'%s' is used but never defined"
	if !g.Target.IsHost() {
		g.noteDeclaration(g.Diags.Errorf(usedAt, message, g.name(f)), f)
		return
	}
	// As with GCC and Clang, the host's linker has the last word, since the call may be dead.
	group := "undefined-inline"
	if f.Linkage == tree.Internal {
		group = "undefined-internal"
	}
	g.noteDeclaration(g.Diags.Warnf(usedAt, group, message, g.name(f)), f)
	f.Linkage = tree.External
}

func (g *Graph) visitVar(v *tree.Var) {
	g.Program.NeedInitializer(v)
	v.Linkage = g.Program.Linkage(v)
	if g.Target.IsHost() && v.Storage != tree.HostMemory {
		return // the host has only a shadow variable
	}
	g.visitConstant(v.Value, v.Type, v, nil)
	if !v.RunsCode() {
		return // so what the initializer used is not needed, but for the pointers in its value
	}
	n := g.vars[v.ID]
	for _, deferred := range n.Deferred {
		g.Diags.Report(deferred)
	}
	for _, use := range n.Uses {
		g.visitUse(use.Decl, call{from: v, pos: use.Pos})
	}
	if g.Exceptions {
		tree.Walk(&tree.Declare{Var: v}, false, func(x tree.Expr, _ bool) {
			g.emitUndoingOf(x, call{from: v, pos: v.Pos})
		})
	}
}

// visitConstant follows the pointers in the value of a variable, which may be nil.
// around holds the objects that have led to this one, which may point back.
func (g *Graph) visitConstant(value *tree.Object, t *tree.Type, owner *tree.Var, around []*tree.Object) {
	if value == nil || slices.Contains(around, value) {
		return
	}
	by := call{from: owner, pos: owner.Pos}
	for _, reloc := range value.Relocs {
		pointee := reloc.Value.Object
		if pointee.IsTemporary {
			g.visitConstant(pointee, pointee.Type, owner, append(around, value))
			continue
		}
		switch pointee.Decl.(type) {
		case *tree.Func, *tree.Var:
			g.visitUse(pointee.Decl, by)
		}
	}
	g.emitVirtualsOfParts(t, by)
}

// visitUse emits what emitted code uses, if this side has it.
func (g *Graph) visitUse(d tree.Decl, by call) {
	if v, isVar := d.(*tree.Var); isVar {
		// Its initializer decides whether the device can have a copy of a constant.
		g.Program.NeedInitializer(v)
	}
	if g.isOnOtherSide(d) {
		g.reportWrongSide(d, by)
		return
	}
	g.noteEntryUse(d, by)
	g.emit(d, by)
}
