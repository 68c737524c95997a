package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file has what defines a function or variable by naming another symbol: the attributes alias, weakref
// and ifunc, and the pragmas weak and redefine_extname.

// redirect applies one of those attributes. weakref takes its symbol from an alias beside it if it names none.
func (c *Checker) redirect(s *tree.Symbol, d *declarator, a *syntax.Attr) {
	if a.Name == "weakref" && len(a.Args) == 0 && d.hasAttr("alias") {
		return
	}
	kind := tree.AliasOf
	switch {
	case d.hasAttr("weakref"):
		kind = tree.WeakRefTo
	case a.Name == "ifunc":
		kind = tree.ResolvedBy
	}
	if d.Body != nil || d.Init != nil {
		c.errorf(a.Pos(), "a definition cannot have the attribute '%s'", a.Name)
		return
	}
	s.Redirect = &tree.Redirection{Kind: kind, Symbol: c.stringArgument(a), Pos: a.Pos()}
	if kind == tree.WeakRefTo {
		s.Linkage = tree.Weak
	}
}

// defineRedirectedFunction makes a definition of a function that has a Redirect.
func (c *Checker) defineRedirectedFunction(f *tree.Func) {
	info := c.function(f)
	r := f.Redirect
	switch {
	case info.definition != nil:
		c.errorf(r.Pos, "redefinition of %s", f).note(f.Pos, "previous definition is here")
	case f.Side == tree.Kernel || f.Kind == tree.Constructor || f.Kind == tree.Destructor:
		c.unsupported(r.Pos, "an alias that is a kernel, a constructor or a destructor")
	case r.Kind == tree.ResolvedBy && !c.Target.IsHost() && f.Side != tree.Host:
		c.unsupported(r.Pos, "the attribute 'ifunc' on a GPU")
	case r.Kind != tree.WeakRefTo:
		c.graph.DefineSymbol(f)
	}
	info.markDefined()
}

// defineRedirectedVariable is the same for a variable, which gets no memory and no initializer.
func (c *Checker) defineRedirectedVariable(v *tree.Var) {
	if v.Defined {
		c.errorf(v.Redirect.Pos, "redefinition of %s", v).note(v.Pos, "previous definition is here")
		return
	}
	c.variable(v).stage = checked
	if v.Redirect.Kind == tree.WeakRefTo {
		return
	}
	if v.Static && v.Owner() == nil {
		v.Linkage = tree.Internal
	}
	c.graph.DefineVar(v)
}

// declareSymbolPragma keeps a pragma for the declarations of the name that it concerns.
func (c *Checker) declareSymbolPragma(p *syntax.SymbolPragma) {
	c.attributeState.pragmas = append(c.attributeState.pragmas, p)
}

// applySymbolPragmas applies those that name what d declares. They know only names that are not mangled or scoped.
func (c *Checker) applySymbolPragmas(s *tree.Symbol, d *declarator) {
	if c.attributeState.pragmas == nil || s.Static || d.home.kind == classScope || d.header.params != nil {
		return
	}
	isGlobal := d.home.enclosingNamespace().owner == c.global.owner
	isUnmangled := s.ExternC || c.externC || c.hasCLinkage() || isGlobal && d.t.Kind != tree.Function
	for _, p := range c.attributeState.pragmas {
		if p.Name != s.Name {
			continue
		}
		switch {
		case !p.IsWeak && isUnmangled && s.AsmLabel == "":
			s.AsmLabel = c.text(p.Other)
		case p.IsWeak && (isUnmangled || isGlobal):
			s.Linkage = tree.Weak
			if p.Other != 0 {
				s.Redirect = &tree.Redirection{Symbol: c.text(p.Other), Pos: p.Pos()}
			}
		}
	}
}

// defineUndeclaredAliases gives a symbol to each "#pragma weak a = b" for which the program declares no a.
func (c *Checker) defineUndeclaredAliases() {
	for _, p := range c.attributeState.pragmas {
		if !p.IsWeak || p.Other == 0 || c.plainSymbol(p.Name) != nil {
			continue
		}
		original := c.plainSymbol(p.Other)
		if original == nil {
			c.errorf(p.Pos(), "the weak alias names %s, which is not declared", p.Other)
			continue
		}
		alias := tree.Symbol{
			Entity:   tree.Entity{Name: p.Name, Pos: p.Pos(), Parent: c.global.owner, Order: c.nextOrder()},
			Type:     tree.SymbolOf(original).Type,
			Linkage:  tree.Weak,
			ExternC:  true,
			Redirect: &tree.Redirection{Symbol: c.text(p.Other), Pos: p.Pos()},
		}
		switch original := original.(type) {
		case *tree.Func:
			f := c.registerFunc(&tree.Func{Symbol: alias, Side: original.Side}, funcInfo{})
			c.cLinkage[p.Name] = f
			c.defineRedirectedFunction(f)
		case *tree.Var:
			v := c.registerVar(&tree.Var{Symbol: alias, Storage: original.Storage, ThreadLocal: original.ThreadLocal})
			c.cLinkage[p.Name] = v
			c.defineRedirectedVariable(v)
		}
	}
}

// plainSymbol returns the function or variable of a name that is global or has C linkage, or nil.
func (c *Checker) plainSymbol(name token.Name) tree.Decl {
	for e := c.declared(c.global, name); e != nil; e = e.next {
		if tree.SymbolOf(e.decl) != nil {
			return e.decl
		}
	}
	return c.cLinkage[name]
}
