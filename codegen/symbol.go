package codegen

import (
	"cmp"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// bind says how a symbol is linked and seen. isEntry says that the host looks it up on the device.
func (g *generator) bind(symbol *ir.Symbol, s *tree.Symbol, isDefined, isEntry bool) {
	symbol.Linkage = linkageOf(s, isDefined)
	symbol.Visibility = ir.Visible
	symbol.Local = false
	if symbol.Linkage == ir.Internal {
		return
	}
	wanted := cmp.Or(s.Visibility, tree.VisibilityOf(s.Parent))
	switch g.Target.Arch {
	case target.X86:
		if wanted == "hidden" || wanted == "" && isDefined && g.HiddenByDefault {
			symbol.Visibility = ir.Hidden
		} else if wanted == "protected" {
			symbol.Visibility = ir.Protected
		}
		symbol.Local = isDefined && !g.SharedLibrary && symbol.Visibility == ir.Visible
	case target.NVPTX:
		symbol.Local = isDefined || symbol.Linkage != ir.Weak
	case target.AMDGCN:
		// A code object is a shared library, and the loader finds only what it exports.
		if wanted == "protected" || isEntry && wanted != "default" {
			symbol.Visibility = ir.Protected
		} else if wanted != "default" {
			symbol.Visibility = ir.Hidden
		}
	}
}

func linkageOf(s *tree.Symbol, isDefined bool) ir.Linkage {
	switch {
	case s.Linkage == tree.Weak:
		return ir.Weak
	case !isDefined:
		return ir.External
	case s.Linkage == tree.Internal:
		return ir.Internal
	case s.Linkage == tree.Discardable:
		return ir.LinkOnce
	case s.Linkage == tree.Instantiated:
		return ir.WeakODR
	}
	return ir.External
}

// bindLike links a symbol as another, to which it belongs.
func bindLike(symbol, owner *ir.Symbol) {
	symbol.Linkage = owner.Linkage
	symbol.Visibility = owner.Visibility
	symbol.Local = owner.Local
}

func (g *generator) lookupFunc(name string) *ir.Func {
	if symbol := g.m.Lookup(name); symbol != nil {
		return symbol.Func
	}
	return nil
}

func (g *generator) lookupGlobal(name string) *ir.Global {
	if symbol := g.m.Lookup(name); symbol != nil {
		return symbol.Global
	}
	return nil
}

// funcKey names one of the functions that a declaration becomes. A constructor or a destructor has several.
type funcKey struct {
	f       *tree.Func
	variant mangle.Variant
}

// entryPoint leaves out the complete variant where it would equal the base one, and no other unit can ask for it.
func entryPoint(f *tree.Func, variant mangle.Variant) funcKey {
	if f.Kind != tree.Constructor && f.Kind != tree.Destructor {
		return funcKey{f, mangle.Complete}
	}
	isOnlyHere := f.Body != nil && (f.Linkage == tree.Discardable || f.Linkage == tree.Internal)
	if variant == mangle.Complete && isOnlyHere && len(f.Owner().VirtualBases) == 0 {
		return funcKey{f, mangle.Base}
	}
	return funcKey{f, variant}
}

// function declares an entry point of f, and queues its definition if it has one.
func (g *generator) function(f *tree.Func, variant mangle.Variant) *ir.Func {
	key := entryPoint(f, variant)
	fn := g.funcs[key]
	if fn != nil {
		return fn
	}
	switch {
	case f.Flags&tree.Traps != 0:
		fn = g.trappingFunction(key)
	case f.Redirect != nil:
		fn = g.redirectedFunction(f)
	default:
		fn = g.providedFunction(key)
		if fn == nil {
			fn = g.declareFunction(key)
		}
	}
	g.funcs[key] = fn
	return fn
}

// providedFunction returns the built-in definition that stands in for a declaration of the same type, or nil.
func (g *generator) providedFunction(key funcKey) *ir.Func {
	if g.unit.Provided == nil || isDefinedHere(key.f) {
		return nil
	}
	provided := g.unit.Provided[g.symbolOf(key)]
	if provided == nil || !isDefinedHere(provided) {
		return nil
	}
	fn := g.function(provided, mangle.Complete)
	if !fn.Sig.SameTypes(g.signatureOf(key).lowered) {
		return nil
	}
	return fn
}

func isDefinedHere(f *tree.Func) bool { return f.Body != nil && f.Linkage != tree.Elsewhere }

func (g *generator) declareFunction(key funcKey) *ir.Func {
	f, name, sig := key.f, g.symbolOf(key), g.signatureOf(key)
	isDefined := isDefinedHere(f)

	// Several declarations may have one symbol, through extern "C" or an asm label.
	fn := g.lookupFunc(name)
	switch {
	case fn == nil:
		fn = g.m.NewFunc(name, sig.lowered)
	case !isDefined:
		return fn
	case g.definitions[fn] || !fn.Sig.SameTypes(sig.lowered):
		if f.Linkage != tree.Internal {
			g.Diags.Errorf(f.Pos, "another function already has the symbol '%s'", name)
		}
		fn = g.m.NewFunc(name, sig.lowered)
	default:
		fn.Sig = sig.lowered
	}

	g.bind(&fn.Symbol, &f.Symbol, isDefined, f.Side == tree.Kernel)
	if isDefined && g.isHiddenInline(f) {
		fn.Local = false
		fn.Visibility = ir.Hidden
	}
	if fn.Linkage != ir.Internal && (f.Side == tree.Kernel || !isDefined || g.Relocatable) {
		g.checkPTXName(f, name)
	}
	fn.Section = f.Section
	fn.Align = int64(f.Alignment)
	if f.HasThis() && isDefined {
		// A pointer to a member function keeps its low bit for virtual ones.
		fn.Align = max(fn.Align, 2)
	}
	fn.Attributes = g.attributesOf(f, isDefined)
	if f.Flags&tree.Malloc != 0 && f.Type.Elem.Kind == tree.Pointer {
		fn.Sig = fn.Sig.Clone()
		fn.Sig.Result.Flags |= ir.NoAlias
	}
	if g.LineTables {
		fn.SourceName = g.printer().Unqualified(f)
	}
	if !isDefined {
		return fn
	}
	if g.isStub(f) {
		g.addStub(f, fn)
	}
	g.definitions[fn] = true
	g.later(func() { g.define(fn, key, sig) })
	return fn
}

// isHiddenInline reports whether -fvisibility-inlines-hidden applies to a function that is defined.
func (g *generator) isHiddenInline(f *tree.Func) bool {
	isInline := f.Inline && f.Linkage == tree.Discardable
	return g.HiddenInlines && g.Target.IsHost() && isInline && f.Visibility == "" && f.Side != tree.Kernel
}

// trappingFunction returns what takes the place of a function that belongs to the other side.
func (g *generator) trappingFunction(key funcKey) *ir.Func {
	sig := g.signatureOf(key)
	fn := g.newInternalFunc(g.symbolOf(key)+".trap", sig.lowered)
	g.later(func() { g.define(fn, key, sig) })
	return fn
}

// newInternalFunc declares one that the compiler writes itself.
func (g *generator) newInternalFunc(name string, sig *ir.Signature) *ir.Func {
	fn := g.m.NewFunc(name, sig)
	fn.Linkage = ir.Internal
	fn.Attributes = g.targetAttributes(ir.NoUnwind)
	return fn
}
