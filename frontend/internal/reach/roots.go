package reach

import (
	"slices"

	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A root is emitted even if nothing in the unit uses it: another unit or the host may use it, an attribute or an
// explicit instantiation asks for it, or it runs code at start-up. The roots keep the order of the source.

// DefineFunc notes the definition of a function.
func (g *Graph) DefineFunc(f *tree.Func) {
	if f.Side == tree.Kernel || g.HasSide(f.Side) && (f.Used || g.mayBeExternal(f)) {
		g.roots = append(g.roots, f)
	}
}

// mayBeExternal is a cheap test that spares most functions the working out of their linkage.
func (g *Graph) mayBeExternal(f *tree.Func) bool {
	isFileStatic := f.Static && f.Owner() == nil
	if isFileStatic || f.IsBuiltIn() {
		return false
	}
	return !f.Inline || g.Program.Facts(f).InlineIsExternal
}

// DefineSymbol notes that a declaration without a body makes the unit define the symbol of f: it is an alias,
// or it makes an inline definition of C the external one.
func (g *Graph) DefineSymbol(f *tree.Func) {
	if g.HasSide(f.Side) {
		g.roots = append(g.roots, f)
	}
}

// DefineVar notes the definition of a variable that is not local.
func (g *Graph) DefineVar(v *tree.Var) {
	if g.hasStorage(v) && !v.IsBuiltIn() && !g.Program.Facts(v).Instantiated {
		g.roots = append(g.roots, v)
	}
}

// KeepFuncIfUsed makes a root of a function with the attribute used, constructor or destructor.
func (g *Graph) KeepFuncIfUsed(f *tree.Func) {
	if f.Used && g.HasSide(f.Side) && !slices.Contains(g.roots, tree.Decl(f)) {
		g.roots = append(g.roots, f)
	}
}

// KeepVarIfUsed makes a root of a variable with the attribute used that would be none: a static local,
// or a static member of a class template.
func (g *Graph) KeepVarIfUsed(v *tree.Var) {
	if !v.Used || v.Storage == tree.Automatic {
		return
	}
	isKept := g.hasStorage(v)
	if v.IsLocal() {
		// It has no shadow variable, and an initializer that runs must wait for its function.
		livesHere := g.Target.IsHost() == (v.Storage == tree.HostMemory)
		isKept = livesHere && !v.RunsCode()
	}
	if isKept {
		g.roots = append(g.roots, v)
	}
}

// InstantiateFunc notes an explicit instantiation definition of a function. [temp.explicit]
func (g *Graph) InstantiateFunc(f *tree.Func, pos source.Pos) {
	request := &g.funcs[f.ID].request
	request.isMade = true
	request.Pos = pos
	g.wanted = append(g.wanted, f)
}

// InstantiateVar is the same for a variable, whose initializer has been checked.
func (g *Graph) InstantiateVar(v *tree.Var) {
	if g.hasStorage(v) && v.Defined {
		v.Linkage = tree.Instantiated
		g.roots = append(g.roots, v)
	}
}

// isRoot makes the final decision about a candidate.
func (g *Graph) isRoot(d tree.Decl) bool {
	if g.isImplicitInstance(d) {
		return d.(*tree.Var).RunsCode()
	}
	if isStrong(g.Program.Linkage(d)) || tree.SymbolOf(d).Used {
		return true
	}
	v, isVar := d.(*tree.Var)
	return isVar && (v.RunsCode() || g.IsUsedByHost(v))
}

// isStrong reports whether other units count on this one for a definition with such a linkage.
func isStrong(linkage tree.Linkage) bool {
	return linkage != tree.Internal && linkage != tree.Discardable && linkage != tree.Elsewhere
}

// isImplicitInstance reports whether d is a variable that has been instantiated only because it is used.
func (g *Graph) isImplicitInstance(d tree.Decl) bool {
	v, isVar := d.(*tree.Var)
	if !isVar || v.Storage == tree.Automatic {
		return false
	}
	return g.vars[v.ID].isUsed && g.Program.Facts(v).Instantiated && v.Linkage != tree.Instantiated
}

// inStartupOrder puts roots in the order in which the vendor's host compiler initializes them. The standard leaves
// that open for the variables of templates. [basic.start.dynamic] GCC, for nvcc, initializes each where it is first
// used, and Clang all before the others. Either way one comes after those that its initializer uses.
func (g *Graph) inStartupOrder(roots []tree.Decl) []tree.Decl {
	var ordered []tree.Decl
	isPlaced := map[tree.Decl]bool{}
	var placeInstance func(d tree.Decl)
	placeInstance = func(d tree.Decl) {
		if isPlaced[d] || !g.isImplicitInstance(d) {
			return
		}
		isPlaced[d] = true
		for _, use := range g.node(d).Uses {
			placeInstance(use.Decl)
		}
		ordered = append(ordered, d)
	}

	if g.Offload != lang.CUDA {
		for _, d := range roots {
			placeInstance(d)
		}
	}
	for _, d := range roots {
		if g.isImplicitInstance(d) {
			placeInstance(d)
		} else {
			ordered = append(ordered, d)
		}
	}
	return ordered
}
