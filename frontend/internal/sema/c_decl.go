package sema

import (
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// isC reports whether the code being checked is C. The built-in headers are C++ whoever uses them.
func (c *Checker) isC() bool { return !c.Lang.CXX && !c.inBuiltIn() }

// hasCLinkage reports whether names and inline are C's. CUDA and HIP in C keep those of C++, so that a host can use either.
func (c *Checker) hasCLinkage() bool { return c.isC() && c.Lang.Offload == lang.NoOffload }

// tagKey is the name under which a struct, union or enum is declared. C keeps those apart from other names.
func (c *Checker) tagKey(name token.Name) token.Name {
	if name == 0 || !c.isC() {
		return name
	}
	return c.Names.Intern("tag " + c.text(name))
}

// tagHome returns the scope that a tag or enumerator declared here belongs to. In C a struct is no scope for them.
func (c *Checker) tagHome() *scope {
	home := c.scope.declaring()
	for c.isC() && home.kind == classScope {
		home = home.parent
	}
	return home
}

// lookupTag finds "struct name" in C, which may also be a type of the built-in headers.
func (c *Checker) lookupTag(name token.Name) *tree.Type {
	if d := c.lookup(c.tagKey(name), true).decl; d != nil {
		return namedType(d)
	}
	if d := c.lookup(name, true).decl; isTag(d) {
		return namedType(d)
	}
	return nil
}

// addTag declares a class or enumeration.
func (c *Checker) addTag(home *scope, d tree.Decl) {
	key := c.tagKey(d.Info().Name)
	if !c.isC() {
		c.checkUnique(home, d)
	} else if old := home.names.Get(key); old != nil {
		c.errorf(d.Info().Pos, "use of %s with tag type that does not match previous declaration", d.Info().Name).declaredHere(old.decl)
	}
	c.addAs(home, key, d, false)
}

// areCompatible is C's notion of the same type, but for the qualifiers at the top. (C17 6.2.7)
func (c *Checker) areCompatible(a, b *tree.Type) bool {
	switch {
	case c.sameUnqualified(a, b):
		return true
	case (a.Kind == tree.Enumeration) != (b.Kind == tree.Enumeration):
		return a.Underlying().Unqual == b.Underlying().Unqual
	case a.Kind != b.Kind || a.Kind != tree.Pointer && a.Kind != tree.Array && a.Kind != tree.Function:
		return false
	case a.Kind == tree.Array:
		return (a.Len == b.Len || min(a.Len, b.Len) == tree.UnknownLen) && c.areCompatible(a.Elem, b.Elem)
	case a.Kind == tree.Pointer:
		return a.Elem.Quals&^tree.AlignMask == b.Elem.Quals&^tree.AlignMask && c.areCompatible(a.Elem, b.Elem)
	case a.NoPrototype || b.NoPrototype:
		return c.areCompatible(a.Elem, b.Elem)
	}
	same := a.Variadic == b.Variadic && len(a.Params) == len(b.Params) && c.areCompatible(a.Elem, b.Elem)
	for i := 0; same && i < len(a.Params); i++ {
		same = c.areCompatible(a.Params[i], b.Params[i])
	}
	return same
}

// previousCFunction returns the function that f declares again. In C its name decides, unless it is overloadable.
func (c *Checker) previousCFunction(d *declarator, home *scope, f *tree.Func) *tree.Func {
	for e := c.declared(home, f.Name); e != nil; e = e.next {
		old, ok := e.decl.(*tree.Func)
		switch {
		case !ok || !c.canRedeclare(e) || c.overloadsBySide(old, f):
		case c.areCompatible(old.Type, f.Type):
			return old
		case !c.yieldsToUser(old) && !d.hasAttr("overloadable") && !c.function(old).overloadable:
			c.errorf(f.Pos, "conflicting types for %s", f.Name).note(old.Pos, "previous declaration is here")
			return nil
		}
	}
	return nil
}

// noteCDeclaration completes the type of f, and decides whether an inline definition is the external one. (C17 6.7.4)
func (c *Checker) noteCDeclaration(f *tree.Func, d *declarator) {
	info := c.function(f)
	if info.overloadable = info.overloadable || d.hasAttr("overloadable"); !f.IsBuiltIn() && (d.Body != nil || !d.t.NoPrototype) {
		f.Type = d.t
	}
	if !c.hasCLinkage() || d.home.isLocal() {
		return
	}
	if c.Lang.Year == 1989 || d.hasAttr("gnu_inline") {
		info.definesExternal = info.definesExternal || d.Body != nil && !d.has(syntax.Extern)
	} else {
		info.definesExternal = info.definesExternal || !d.has(syntax.Inline) || d.has(syntax.Extern)
	}
	if info.definesExternal && info.hasDefinition() {
		c.scheduleExternalDefinition(f)
	}
}

// declareImplicitly is C89's "extern int name();" for a function that is called without a declaration.
func (c *Checker) declareImplicitly(name token.Name, pos source.Pos) tree.Expr {
	if c.Lang.Offload != lang.NoOffload || strings.HasPrefix(c.text(name), "__builtin_") {
		return nil
	}
	if c.Lang.Year > 1989 {
		c.groupErrorf(pos, "implicit-function-declaration", "call to undeclared function %s; ISO C99 and later do not support implicit function declarations", name)
	}
	at := syntax.At(pos)
	item := &syntax.Item{At: at, Declarator: syntax.Declarator{Name: plainName(name, pos), Chunks: []syntax.Chunk{&syntax.FuncChunk{At: at}}}}
	c.declaration(&syntax.SimpleDecl{Specifiers: syntax.Specifiers{At: at, Type: &syntax.BasicType{Kind: tree.Int}}, Items: []*syntax.Item{item}})
	return c.nameExpr(item.Name)
}

// isTentative reports whether a declaration is one that defines its variable only if no other does. (C17 6.9.2)
func (c *Checker) isTentative(d *declarator) bool {
	return c.isC() && d.Init == nil && !d.has(syntax.Extern) && d.home.kind == namespaceScope
}

// defineTentative gives the variables that never got an initializer their zeros.
func (c *Checker) defineTentative() {
	for _, def := range c.work.tentative {
		v, info := def.variable, c.variable(def.variable)
		if info.hasDefinition() {
			continue
		}
		if t := v.Type; t.Kind == tree.Array && t.Len == tree.UnknownLen {
			c.warnf(v.Pos, "tentative-definition-array", "tentative array definition assumed to have one element")
			v.Type = c.types.Array(t.Elem, 1)
		}
		v.Defined = true
		info.setInitializer(def.definition)
		c.needInitializer(v)
	}
}

type tentativeDefinition struct {
	variable *tree.Var
	*definition
}

// hasConstPart reports whether a struct of C cannot be assigned to.
func (c *Checker) hasConstPart(t *tree.Type) bool {
	class := t.Innermost().Class
	return t.IsConst() || class != nil && !c.allParts(class, func(part *tree.Type, _ *tree.Field) bool { return !c.hasConstPart(part) })
}
