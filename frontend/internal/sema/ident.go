package sema

import (
	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// identifier checks a plain name. Most are variables outside classes, which take a short way.
func (c *Checker) identifier(e *syntax.Ident) tree.Expr {
	f := c.lookup(e.Name, false)
	if v, ok := f.decl.(*tree.Var); ok && f.naming == nil && f.rival == nil {
		return c.variableValue(v, e)
	}
	return c.unlessOverloaded(c.nameExpr(syntax.NameOf(e)))
}

// unlessOverloaded turns the name of one ordinary function into a reference to it.
func (c *Checker) unlessOverloaded(x tree.Expr) tree.Expr {
	if set, ok := x.(*overloadSet); ok && len(set.overloads) == 1 && !set.hasArgs {
		if f, ok := set.overloads[0].(*tree.Func); ok && !f.HasThis() {
			return c.functionOperand(set, f)
		}
	}
	return x
}

// nameExpr checks a name in an expression. Functions always give an overload set.
func (c *Checker) nameExpr(n *syntax.Name) tree.Expr {
	q := c.qualifierOf(n)
	if q.failed || q.dependent != nil {
		return c.bad(n.Pos())
	}
	return c.foundExpr(n, q, c.tryPart(q, &n.NamePart, false))
}

// foundExpr turns what lookup has found for a name into an expression. [expr.prim.id]
func (c *Checker) foundExpr(n *syntax.Name, q qualifier, f found) tree.Expr {
	pos := n.Pos()
	switch {
	case f.decl == nil:
		return c.undeclared(n, q)
	case f.isInError():
		return c.bad(pos)
	case f.overloads != nil:
		return c.namedFunctions(n, f, nil)
	case isInstanceMember(f.decl):
		return c.implicitMember(n, f)
	case f.naming != nil:
		c.checkAccess(f.decl, f.naming, f.holder, pos)
	}
	return c.declExpr(f.decl, &n.NamePart)
}

// isInError reports whether the name is ambiguous, or has a declaration with an error. That has been reported.
func (f found) isInError() bool {
	return f.rival != nil || f.decl.Info().Invalid && f.overloads == nil
}

// undeclared handles a name that lookup has not found. It is an error, unless the name is __func__ or its kin.
func (c *Checker) undeclared(n *syntax.Name, q qualifier) tree.Expr {
	pos := n.Pos()
	if !n.IsQualified() {
		switch name := c.text(n.Ident); {
		case name == "__func__" || name == "__FUNCTION__":
			return c.narrowString(c.functionName(), pos)
		case name == "__PRETTY_FUNCTION__":
			return c.narrowString(c.prettyFunctionName(), pos)
		case builtins.Find(name) != nil:
			return c.badf(pos, "builtin functions must be directly called")
		case name == "co_await" || name == "co_yield" || name == "co_return":
			return c.badf(pos, "coroutines need -std=c++20")
		}
	}
	c.reportMissing(q, &n.NamePart, "undeclared identifier")
	return c.bad(pos)
}

// declExpr refers to something that needs no object.
func (c *Checker) declExpr(d tree.Decl, part *syntax.NamePart) tree.Expr {
	pos := part.Pos()
	if template, ok := d.(*tree.Template); ok && template.Kind == tree.VarTemplate {
		if !part.HasArgs {
			return c.badf(pos, "use of variable template %s requires template arguments", d)
		}
		if v := c.variableInstance(template, c.templateArgs(part.Args), pos); v != nil {
			return c.variableRef(v, pos)
		}
		return c.bad(pos)
	}
	if concept := asConcept(d); concept != nil {
		return c.conceptExpr(concept, part)
	}
	if part.HasArgs && !isTypeName(d) {
		return c.badf(pos, "%s is not a template", part.Ident)
	}
	switch d := d.(type) {
	case *tree.Var:
		return c.variableValue(d, part)
	case *tree.Enumerator:
		c.checkNameAvailable(d, pos)
		return constant(d.Type, d.Value, pos)
	case *generic:
		return c.imaginedValue(d, pos)
	case *structuredBinding:
		return c.bindingRef(d, pos)
	case *indirectField:
		return c.fieldPath(c.variableRef(d.variable, pos), d.path, pos)
	case *parameterPack:
		if i, ok := c.elementOf(d, pos); ok {
			return c.variableRef(d.vars[i], pos)
		}
		return c.bad(pos)
	case *binding:
		if d.kind == tree.IsValue {
			return c.argExpr(c.boundArg(d, pos), pos)
		}
	}
	c.errorf(pos, "%s does not refer to a value", part.Ident).declaredHere(d)
	return c.bad(pos)
}

// argExpr is the value of a template argument.
func (c *Checker) argExpr(arg tree.Arg, pos source.Pos) tree.Expr {
	switch {
	case arg.Kind != tree.IsValue:
		return c.bad(pos)
	case arg.Type.Kind == tree.Record:
		return c.variableRef(arg.Value.Object.Decl.(*tree.Var), pos)
	case arg.Type.IsReference():
		address := c.knownValue(c.types.Pointer(arg.Type.Elem), arg.Value, pos)
		return &tree.Deref{Typed: lvalue(arg.Type.Elem, pos), X: address}
	}
	return c.knownValue(arg.Type, arg.Value, pos)
}

// variableRef names v, which counts as a use until a load or a discard finds that it is none.
func (c *Checker) variableRef(v *tree.Var, pos source.Pos) tree.Expr {
	v.Referenced = true
	// The type of auto x = ... and of int a[] = ... comes from the initializer, which may not be checked yet.
	if v.ID != 0 && (placeholderIn(v.Type) != nil || lacksBound(v.Type)) {
		c.needInitializer(v)
	}
	switch {
	case v.Invalid || v.Type.Kind == tree.Invalid:
		return c.bad(pos)
	case v.Type.Kind >= tree.Pointer && placeholderIn(v.Type) != nil:
		return c.badf(pos, "variable %s declared with a deduced type cannot appear in its own initializer", v.Name)
	}
	if c.fn != nil && c.fn.omp != nil {
		if private := c.fn.omp.copyOfDecl(v, pos); private != nil {
			return c.plainRef(private, pos)
		}
	}
	ref := &tree.VarRef{Typed: lvalue(v.Type.NonReference(), pos), Var: v}
	switch {
	case v.Storage != tree.Automatic:
		c.useVariable(ref)
		c.noteTemplateVariable(v)
	case c.isInDefaultArgument():
		return c.localInDefault(ref)
	case c.fn != nil && v.Parent != tree.Decl(c.fn.Func):
		return c.outerVariable(ref)
	}
	return ref
}

// thisExpr returns nil where there is no object.
func (c *Checker) thisExpr(pos source.Pos) tree.Expr {
	switch {
	case c.this != nil:
		return &tree.This{Typed: prvalue(c.types.Pointer(c.this), pos)}
	case c.fn == nil || !c.fn.HasThis() || c.isInDefaultArgument():
		return nil
	case c.fn.lambda != nil:
		return c.capturedThis(c.fn.lambda, pos)
	}
	return c.ownThis(pos)
}

// ownThis is the object of the function being checked, which in a lambda is the closure.
func (c *Checker) ownThis(pos source.Pos) tree.Expr {
	return &tree.This{Typed: prvalue(c.types.Pointer(c.ownThisType()), pos)}
}

func (c *Checker) ownThisType() *tree.Type {
	return c.types.Qualified(c.fn.Owner().Type, c.fn.Type.ThisQuals)
}

// thisType returns the type of *this without capturing it, or nil.
func (c *Checker) thisType() *tree.Type {
	switch {
	case c.this != nil:
		return c.this
	case c.fn == nil || !c.fn.HasThis() || c.isInDefaultArgument():
		return nil
	case c.fn.lambda != nil:
		return c.fn.lambda.thisType
	}
	return c.ownThisType()
}

// implicitObject returns *this if that has the members of class, and otherwise nil.
func (c *Checker) implicitObject(class *tree.Class, pos source.Pos) tree.Expr {
	if t := c.thisType(); t == nil || !isSameOrBase(class, t.Class) {
		return nil
	}
	return c.dereference(c.thisExpr(pos), pos)
}

func isSameOrBase(base, class *tree.Class) bool { return base == class || isBaseOf(base, class) }

// implicitMember checks the name of a data member as (*this).name. Where nothing is evaluated, as in sizeof(S::m),
// it needs no object. [expr.prim.id]
func (c *Checker) implicitMember(n *syntax.Name, f found) tree.Expr {
	pos := n.Pos()
	object := c.implicitObject(f.naming, pos)
	if object == nil {
		if !c.isUnevaluated() {
			return c.badf(pos, "invalid use of non-static data member %s", n.Ident)
		}
		object = &tree.HostOnly{Typed: lvalue(f.naming.Type, pos)}
	}
	return c.dataMember(object, f, &n.NamePart)
}

func plainName(name token.Name, pos source.Pos) *syntax.Name {
	return &syntax.Name{NamePart: syntax.NamePart{At: syntax.At(pos), Ident: name}}
}
