package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// specifiedType returns the type that declaration specifiers name; void if they name none.
func (c *Checker) specifiedType(specs *syntax.Specifiers) *tree.Type {
	c.countSize(nodeSize)
	t := c.typeSpecifier(specs.Type)
	if specs.Quals&tree.Restrict != 0 && !mayBeRestricted(t) {
		c.errorf(specs.Pos(), "restrict requires a pointer or reference (%s is invalid)", t)
	}
	if specs.Quals&tree.AtomicQual != 0 {
		t = c.atomicType(t, specs.Pos())
	}
	if specs.Attrs != nil {
		t = c.typeAttributes(t, specs.Attrs)
	}
	if specs.Quals == 0 {
		return t
	}
	if t.Kind == tree.DecltypeAuto {
		return c.badTypef(specs.Pos(), "'decltype(auto)' cannot be combined with other type specifiers")
	}
	return c.types.Qualified(t, specs.Quals)
}

// mayBeRestricted reports whether t is a pointer or a reference, or may turn out to be one.
func mayBeRestricted(t *tree.Type) bool {
	return t.Kind == tree.Pointer || t.IsReference() || t.Dependent || t.Kind >= tree.Auto
}

func (c *Checker) typeSpecifier(spec syntax.TypeSpec) *tree.Type {
	switch spec := spec.(type) {
	case *syntax.BasicType:
		if spec.Complex {
			return c.complexType(c.types.Basic(spec.Kind), spec.Pos())
		}
		return c.types.Basic(spec.Kind)
	case *syntax.NamedType:
		c.checkTypenameKeyword(spec.Name)
		return c.typeNamed(spec.Name, false)
	case *syntax.AutoType:
		return c.placeholderType(spec)
	case *syntax.KnownType:
		return spec.Type
	case *syntax.TypeOf:
		return c.typeOf(spec)
	case *syntax.TraitType:
		return c.transformType(spec.Trait, c.typeID(spec.Arg), spec.Pos())
	case *syntax.ClassSpec:
		return c.classSpecifier(spec, false)
	case *syntax.EnumSpec:
		return c.enumSpecifier(spec)
	}
	return c.basic.void
}

// checkTypenameKeyword allows it only before a qualified name. [temp.res]
func (c *Checker) checkTypenameKeyword(n *syntax.Name) {
	if n.AfterTypename && !n.IsQualified() {
		c.pedanticf(n.Pos(), "expected a qualified name after 'typename'")
	}
}

// typeOf checks decltype, typeof or _Atomic.
func (c *Checker) typeOf(spec *syntax.TypeOf) *tree.Type {
	if spec.Keyword == token.Atomic {
		return c.atomicType(c.typeArgument(spec.X), spec.Pos())
	}
	if id, ok := spec.X.(*syntax.TypeID); ok {
		return c.typeID(id)
	}
	if term := c.dependentTerm(spec.X); term != nil {
		return c.types.Unknown(tree.Decltype, nil, nil, term)
	}
	x := c.unevaluatedOperand(spec.X)
	// The operand is evaluated after all if a bound in its type has to be.
	if x.Type().IsVariablyModified() && c.mayEvaluateBounds() {
		x = c.evaluatedOperand(spec.X)
		c.emit(&tree.Eval{X: c.discarded(x)})
	}
	if spec.Keyword == token.Typeof {
		return x.Type()
	}
	return c.declaredType(spec.X, x)
}

// declaredType is decltype of the expression written as e and checked as x. [dcl.type.simple]
//
//	int i;  // decltype(i) is int, as declared; decltype((i)) is int&, since that is an lvalue
func (c *Checker) declaredType(e syntax.Expr, x tree.Expr) *tree.Type {
	switch e := e.(type) {
	case *syntax.Ident:
		switch d := c.lookup(e.Name, false).decl.(type) {
		case *structuredBinding:
			return d.declared
		case *binding:
			if t := c.parameterType(d, e); t != nil {
				return t
			}
		case *tree.Var:
			if !c.isCoordinates(d) {
				return d.Type
			}
		}
		return entityType(x)
	case *syntax.Paren:
		if ref, ok := x.(*tree.VarRef); ok && c.wouldBeConstCopy(ref.Var) {
			return c.types.Reference(tree.LValueRef, c.types.Qualified(x.Type(), tree.Const))
		}
	case *syntax.AmbiguousExpr:
		return c.declaredType(c.chosenExpr(e), x)
	case *syntax.NameExpr, *syntax.Member:
		return entityType(x)
	}
	return c.typeWithCategory(x)
}

// entityType returns the declared type of the variable or member that x names.
func entityType(x tree.Expr) *tree.Type {
	switch x := x.(type) {
	case *tree.VarRef:
		return x.Var.Type
	case *tree.Member:
		return x.Field.Type
	case *tree.Comma:
		return entityType(x.Y)
	}
	return x.Type()
}

// typeWithCategory returns T& for an lvalue, T&& for an xvalue, and T for a prvalue.
func (c *Checker) typeWithCategory(x tree.Expr) *tree.Type {
	switch x.Category() {
	case tree.LValue:
		return c.types.Reference(tree.LValueRef, x.Type())
	case tree.XValue:
		return c.types.Reference(tree.RValueRef, x.Type())
	}
	return x.Type()
}

// typeID returns the type that id names, in which nothing may be left to deduce.
func (c *Checker) typeID(id *syntax.TypeID) *tree.Type {
	return c.withoutPlaceholder(c.deducibleTypeID(id), id.Pos())
}

// deducibleTypeID is typeID where an initializer follows, so that auto may stand in it.
func (c *Checker) deducibleTypeID(id *syntax.TypeID) *tree.Type {
	c.forbidTypeDefinition(&id.Specs, "an expression or a template argument")
	t := c.declaratorType(c.specifiedType(&id.Specs), &id.Declarator, nil)
	if hasAttrs(&id.Specs, &id.Declarator) {
		return c.typeNameAttributes(t, id)
	}
	return t
}

// tryComplete reports whether the size of t is known, instantiating a class if that is what it takes.
func (c *Checker) tryComplete(t *tree.Type, pos source.Pos) bool {
	switch t.Kind {
	case tree.Void, tree.Invalid, tree.Unresolved:
		return false
	case tree.Array:
		return (t.Len != tree.UnknownLen || t.Bound != nil) && c.tryComplete(t.Elem, pos)
	case tree.Record:
		if !t.Class.Complete {
			c.instantiateClass(t.Class, pos)
		}
		return t.Class.Complete
	}
	return true
}

// complete is tryComplete with an error, whose format takes the type.
func (c *Checker) complete(t *tree.Type, pos source.Pos, format string) bool {
	if c.tryComplete(t, pos) {
		return true
	}
	m := c.errorf(pos, format, t)
	if class := t.Innermost().Class; class != nil {
		m.declaredHere(class)
	}
	return false
}

// completeObject reports whether an object of type t can be made.
func (c *Checker) completeObject(t *tree.Type, pos source.Pos, what string) bool {
	if !c.complete(t, pos, what+" has incomplete type %s") {
		return false
	}
	if class := t.Innermost().Class; class != nil && c.class(class).pure != nil {
		c.errorf(pos, what+" type %s is an abstract class", t).
			note(c.class(class).pure.Pos, "unimplemented pure virtual method %s", c.class(class).pure)
		return false
	}
	return true
}
