package codegen

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file emits the functions and variables that have the attribute alias, weakref or ifunc.

func (g *generator) symbolName(d tree.Decl) string {
	if f, ok := d.(*tree.Func); ok {
		return mangle.Func(g.unit, f, mangle.Complete)
	}
	return mangle.Var(g.unit, d.(*tree.Var))
}

// named returns the declaration that a redirection names, or nil.
func (g *generator) named(r *tree.Redirection) tree.Decl {
	var static tree.Decl
	for _, d := range r.Candidates {
		if g.symbolName(d) == r.Symbol {
			return d
		}
		// The program cannot rely on the symbol of something static, so its plain name serves.
		if tree.SymbolOf(d).Static && g.nameOf(d) == r.Symbol {
			static = d
		}
	}
	return static
}

// definitionBehind follows aliases from d to a definition.
// It returns nil if there is none, which only a weakref may have.
func (g *generator) definitionBehind(d tree.Decl) tree.Decl {
	first := tree.SymbolOf(d).Redirect
	seen := map[tree.Decl]bool{d: true}
	for d = g.named(first); d != nil && !seen[d]; {
		r := tree.SymbolOf(d).Redirect
		if r == nil || r.Kind == tree.ResolvedBy {
			return d
		}
		seen[d] = true
		d = g.named(r)
	}
	if first.Kind != tree.WeakRefTo || d != nil {
		g.Diags.Errorf(first.Pos,
			"this file has no definition with the symbol '%s' on this side; in C++ give the mangled name", first.Symbol)
	}
	return nil
}

// redirectedFunction returns what the uses of such a function refer to.
func (g *generator) redirectedFunction(f *tree.Func) *ir.Func {
	key := funcKey{f, mangle.Complete}
	original, _ := g.definitionBehind(f).(*tree.Func)
	switch {
	case original == nil:
		weak := *f
		weak.Redirect = nil
		weak.AsmLabel = f.Redirect.Symbol
		weak.Linkage = tree.Weak
		return g.function(&weak, mangle.Complete)
	case f.Redirect.Kind == tree.WeakRefTo:
		return g.function(original, mangle.Complete)
	case original.Side == tree.Kernel:
		g.Diags.Errorf(f.Redirect.Pos, "an alias of a kernel is not supported")
	}
	// Another declaration may have named the symbol already, by an asm label.
	fn := g.lookupFunc(g.symbolOf(key))
	if fn == nil || g.definitions[fn] {
		fn = g.m.NewFunc(g.symbolOf(key), g.signatureOf(key).lowered)
	}
	g.funcs[key] = fn
	g.definitions[fn] = true
	definition := g.function(original, mangle.Complete)
	g.bind(&fn.Symbol, &f.Symbol, true, false)
	switch {
	case f.Redirect.Kind == tree.ResolvedBy:
		fn.AliasOf = &definition.Symbol
		fn.IsResolved = true
	case g.Target.Arch != target.NVPTX:
		fn.AliasOf = &definition.Symbol
	case f.Linkage == tree.External && original.Linkage == tree.External && fn.Sig.SameTypes(definition.Sig):
		fn.AliasOf = &definition.Symbol
		return definition
	default:
		g.defineAsCopy(fn, f, original)
		if f.Linkage != tree.Weak || !g.Relocatable {
			return definition
		}
	}
	return fn
}

// defineAsCopy gives fn the body of another function, where an alias will not do: PTX has only strong ones.
func (g *generator) defineAsCopy(fn *ir.Func, f, original *tree.Func) {
	key := funcKey{original, mangle.Complete}
	sig := g.signatureOf(key)
	if !fn.Sig.SameTypes(sig.lowered) {
		g.Diags.Errorf(f.Redirect.Pos, "on NVIDIA's GPUs an alias must have the type of its function")
		return
	}
	fn.Sig = sig.lowered
	fn.Attributes = g.attributesOf(original, true)
	g.later(func() { g.define(fn, key, sig) })
}

// redirectedVariable returns what the uses of such a variable refer to.
func (g *generator) redirectedVariable(v *tree.Var) *ir.Global {
	original, _ := g.definitionBehind(v).(*tree.Var)
	if original == nil {
		weak := &tree.Var{Symbol: tree.Symbol{Entity: v.Entity, Type: v.Type}, Storage: v.Storage}
		weak.ThreadLocal = v.ThreadLocal
		weak.AsmLabel = v.Redirect.Symbol
		weak.Linkage = tree.Weak
		return g.variable(weak)
	}
	definition := g.variable(original)
	isOnDevice := v.Storage != tree.HostMemory
	// PTX has no alias of a variable, and AMD's linker none of shared memory.
	hasNoSymbol := isOnDevice && (g.Target.Arch != target.AMDGCN || v.Storage == tree.SharedMemory)
	switch {
	case original.Storage != v.Storage || original.ThreadLocal != v.ThreadLocal || v.Storage == tree.ManagedMemory:
		g.Diags.Errorf(v.Redirect.Pos,
			"an alias must be in the same memory as its variable, which cannot be __managed__")
		return definition
	case v.Redirect.Kind == tree.WeakRefTo:
		return definition
	case hasNoSymbol && g.Relocatable && v.Linkage != tree.Internal && !g.Target.IsHost():
		g.Diags.Errorf(v.Redirect.Pos, "on this GPU other files cannot use an alias of this variable; make it static")
		return definition
	case hasNoSymbol:
		// The runtime knows the variable by the shadow of the original.
		return definition
	}
	alias := g.m.NewGlobal(g.symbolName(v), g.Memory(v.Type), definition.Space())
	g.bind(&alias.Symbol, &v.Symbol, true, isOnDevice)
	alias.ThreadLocal = definition.ThreadLocal
	alias.AliasOf = &definition.Symbol
	return alias
}
