package sema

import (
	"slices"
	"strings"

	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// isC reports whether the code being checked is C. The built-in headers are C++ whoever uses them.
func (c *Checker) isC() bool { return !c.Lang.CXX && !c.inBuiltIn() }

// hasCLinkage reports whether names and inline are C's. CUDA and HIP in C keep those of C++, so that a host can use
// either.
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
	name := d.Info().Name
	key := c.tagKey(name)
	if !c.isC() {
		c.checkUnique(home, d)
	} else if old := home.names.Get(key); old != nil {
		c.errorf(d.Info().Pos, "use of %s with tag type that does not match previous declaration", name).
			declaredHere(old.decl)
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
	case a.Kind != b.Kind:
		return false
	}
	switch a.Kind {
	case tree.Array:
		lengthsAgree := a.Len == b.Len || min(a.Len, b.Len) == tree.UnknownLen
		return lengthsAgree && c.areCompatible(a.Elem, b.Elem)
	case tree.Pointer:
		return a.Elem.Quals&^tree.AlignMask == b.Elem.Quals&^tree.AlignMask && c.areCompatible(a.Elem, b.Elem)
	case tree.Function:
		if !c.areCompatible(a.Elem, b.Elem) {
			return false
		}
		if a.NoPrototype || b.NoPrototype {
			return true
		}
		return a.Variadic == b.Variadic && slices.EqualFunc(a.Params, b.Params, c.areCompatible)
	}
	return false
}

// previousCFunction returns the function that f declares again. In C its name decides, unless it is overloadable.
func (c *Checker) previousCFunction(d *declarator, home *scope, f *tree.Func) *tree.Func {
	for e := c.declared(home, f.Name); e != nil; e = e.next {
		old, ok := e.decl.(*tree.Func)
		switch {
		case !ok || !c.canRedeclare(e) || c.overloadsBySide(old, f):
			continue
		case c.areCompatible(old.Type, f.Type):
			return old
		case !c.yieldsToUser(old) && !d.hasAttr("overloadable") && !c.function(old).overloadable:
			c.errorf(f.Pos, "conflicting types for %s", f.Name).previously(old)
			// Or the comparison with declarations in other scopes would find the same conflict.
			delete(c.cLinkage, f.Name)
			return nil
		}
	}
	return nil
}

// isOldStyle reports whether f is defined with a list of names, as in "int f(a, b) { ... }".
func (c *Checker) isOldStyle(f *tree.Func) bool {
	def := c.function(f).definition
	return def != nil && def.Func() != nil && def.Func().IsOldStyle
}

// noteCDeclaration completes the type of f, and decides whether an inline definition is the external one. (C17 6.7.4)
func (c *Checker) noteCDeclaration(f *tree.Func, d *declarator) {
	info := c.function(f)
	if d.hasAttr("overloadable") {
		info.overloadable = true
	}
	// int f(); adds nothing to an earlier prototype.
	if !f.IsBuiltIn() && (d.Body != nil || !d.t.NoPrototype) {
		f.Type = d.t
	}
	if !c.hasCLinkage() || d.home.isLocal() {
		return
	}
	// In C99, any declaration but a plain inline one asks for the external definition. GNU's older rule is nearly
	// the opposite: every definition is external unless it says extern.
	isExternal := !d.has(syntax.Inline) || d.has(syntax.Extern)
	if c.Lang.Year == 1989 || d.hasAttr("gnu_inline") {
		isExternal = d.Body != nil && !d.has(syntax.Extern)
	}
	if isExternal {
		info.definesExternal = true
	}
	if info.definesExternal && info.hasDefinition() {
		c.graph.DefineSymbol(f)
	}
}

// declareImplicitly is C89's "extern int name();" for a function that is called without a declaration.
func (c *Checker) declareImplicitly(name token.Name, pos source.Pos) tree.Expr {
	if c.Lang.Offload != lang.NoOffload || strings.HasPrefix(c.text(name), "__builtin_") {
		return nil
	}
	c.reportImplicitDeclaration(name, pos)
	at := syntax.At(pos)
	function := syntax.Declarator{Name: plainName(name, pos), Chunks: []syntax.Chunk{&syntax.FuncChunk{At: at}}}
	item := &syntax.Item{At: at, Declarator: function}
	result := syntax.Specifiers{At: at, Type: &syntax.BasicType{Kind: tree.Int}}
	c.declaration(&syntax.SimpleDecl{Specifiers: result, Items: []*syntax.Item{item}})
	return c.nameExpr(item.Name)
}

func (c *Checker) reportImplicitDeclaration(name token.Name, pos source.Pos) {
	if c.Lang.Year > 1989 {
		const message = "call to undeclared function %s; " +
			"ISO C99 and later do not support implicit function declarations"
		c.groupErrorf(pos, "implicit-function-declaration", message, name)
	}
}

// libraryBuiltin returns the builtin that a call of a plain name in C stands for, or nil. That is so for alloca, which
// no library can define, and for an undeclared function of the library whose result the implicit int would lose.
func (c *Checker) libraryBuiltin(fn *syntax.Ident) *builtins.Builtin {
	if !c.isC() || c.Lang.Offload != lang.NoOffload {
		return nil
	}
	name := c.text(fn.Name)
	if d := c.lookup(fn.Name, false).decl; d != nil {
		f, isFunc := d.(*tree.Func)
		if name != "alloca" || !isFunc || f.Static || c.function(f).hasDefinition() {
			return nil
		}
		return builtins.Find("__builtin_alloca")
	}
	row := builtins.Find("__builtin_" + name)
	if row == nil || row.Prototype[0] == '?' {
		return nil
	}
	result := c.prototypeFor(row).result
	isLibrary := row.Lowering == builtins.Library || result.IsFloating() ||
		slices.Contains([]string{"alloca", "memcpy", "memmove", "mempcpy", "memset", "labs", "llabs"}, name)
	if !isLibrary || result.Kind == tree.Int || result.Kind == tree.Void {
		return nil
	}
	c.reportImplicitDeclaration(fn.Name, fn.Pos())
	return row
}

// isTentative reports whether a declaration is one that defines its variable only if no other does. (C17 6.9.2)
func (c *Checker) isTentative(d *declarator) bool {
	return c.isC() && d.Init == nil && !d.has(syntax.Extern) && d.home.kind == namespaceScope
}

// defineTentative gives the variables that never got an initializer their zeros.
func (c *Checker) defineTentative() {
	for _, def := range c.work.tentative {
		v := def.variable
		info := c.variable(v)
		if info.hasDefinition() {
			continue
		}
		if lacksBound(v.Type) {
			c.warnf(v.Pos, "tentative-definition-array", "tentative array definition assumed to have one element")
			v.Type = c.types.Array(v.Type.Elem, 1)
		}
		v.Defined = true
		if c.Lang.CommonVariables && c.Target.IsHost() && !v.Static && !v.ThreadLocal {
			v.Linkage = tree.Weak
		}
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
	isAssignable := func(part *tree.Type, _ *tree.Field) bool { return !c.hasConstPart(part) }
	return t.IsConst() || class != nil && !c.allParts(class, isAssignable)
}
