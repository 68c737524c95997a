package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// typeid and dynamic_cast stand on run-time type information, which only the host has.

// typeid checks typeid(type) and typeid(expression). [expr.typeid]
func (c *Checker) typeid(e *syntax.Query) tree.Expr {
	pos := e.Pos()
	if c.Lang.NoRTTI {
		return c.badf(pos, "use of 'typeid' requires -frtti")
	}
	class := c.stdTypeInfo()
	if class == nil {
		return c.badf(pos, "you need to include <typeinfo> before using the 'typeid' operator")
	}
	c.needRTTI("typeid", pos)
	result := lvalue(c.types.Qualified(class, tree.Const), pos)

	t := c.typeOperand(e.X)
	isObject := false
	if t == nil {
		x := c.unevaluatedOperand(e.X)
		t = x.Type()
		isObject = x.Category() != tree.PRValue
	}
	t = t.NonReference()
	if !c.canDescribe(t, pos) {
		return c.bad(pos)
	}
	if !isObject || !isPolymorphic(t) {
		return &tree.VarRef{Typed: result, Var: c.typeInfoOf(t)}
	}
	// Only now is it known that the operand is evaluated.
	object := c.expr(e.X)
	if isBad(object) {
		return object
	}
	if ref, ok := object.(*tree.VarRef); ok && !ref.Var.Type.IsReference() {
		return &tree.VarRef{Typed: result, Var: c.typeInfoOf(t)} // a variable is of the type that it is declared with
	}
	return &tree.DynamicType{Typed: result, X: object, MayBeNull: isDereference(object)}
}

// canDescribe reports whether typeid applies to t.
func (c *Checker) canDescribe(t *tree.Type, pos source.Pos) bool {
	switch {
	case t.Kind == tree.Record:
		return c.complete(t, pos, "'typeid' of incomplete type %s")
	case t.IsVariablyModified():
		c.errorf(pos, "'typeid' of variably modified type %s", t)
		return false
	case t.Kind == tree.Function && (t.ThisQuals != 0 || t.Ref != tree.AnyValue):
		c.errorf(pos, "'typeid' of qualified function type %s", t)
		return false
	}
	return t.Kind != tree.Invalid
}

// isPolymorphic reports whether t is a complete class that has a virtual function. [class.virtual]
func isPolymorphic(t *tree.Type) bool {
	return t.Kind == tree.Record && t.Class.Dynamic && len(t.Class.AllVirtuals()) > 0
}

// isDereference reports whether the glvalue x may be what a pointer leads to.
func isDereference(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Deref, *tree.Index:
		return true
	case *tree.Cast:
		return isDereference(x.X)
	case *tree.BaseCast:
		return isDereference(x.X)
	case *tree.Comma:
		return isDereference(x.Y)
	case *tree.Conditional:
		return isDereference(x.Then) || isDereference(x.Else)
	}
	return false
}

// stdTypeInfo returns std::type_info, or nil if that has not been declared.
func (c *Checker) stdTypeInfo() *tree.Type {
	std := c.namespaceOf(c.lookupIn(c.global, c.words.std, true).decl)
	if std == nil {
		return nil
	}
	return namedType(c.lookupIn(std, c.Names.Intern("type_info"), true).decl)
}

// typeInfoOf returns the host's variable that describes t. On the device's side of a compilation, host code may still
// need its address as a constant.
func (c *Checker) typeInfoOf(t *tree.Type) *tree.Var {
	t = c.types.Canonical(t).Unqual
	if known := c.typeInfos[t]; known != nil {
		return known
	}
	entity := tree.Entity{Name: c.Names.Intern("typeid"), Parent: c.global.owner}
	v := c.registerVar(newVar(entity, c.types.Qualified(c.stdTypeInfo(), tree.Const)))
	v.Storage = tree.HostMemory
	c.typeInfos[t] = v
	if c.unit.Describes == nil {
		c.unit.Describes = map[*tree.Var]*tree.Type{}
	}
	c.unit.Describes[v] = t
	return v
}

// isTypeInfo reports whether o is the result of a typeid.
func (c *Checker) isTypeInfo(o *tree.Object) bool {
	v, isVar := o.Decl.(*tree.Var)
	return isVar && c.unit.Describes[v] != nil
}

// needRTTI refuses an operator in code that the device runs.
func (c *Checker) needRTTI(operator string, pos source.Pos) {
	const format = "cannot use '%s' in device code"
	switch {
	case c.Target.IsHost() || c.isUnevaluated():
		return
	case c.fn == nil:
		// An initializer or a default argument may be the host's.
		c.deferErrorf(pos, format, operator)
	default:
		c.deviceErrorf(pos, format, operator)
	}
}

// dynamicCast returns nil where the forms of the types do not fit. [expr.dynamic.cast]
func (c *Checker) dynamicCast(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	from := c.pointerLike(x, t)
	sameForm := from.Kind == t.Kind && (t.Kind == tree.Pointer || t.IsReference())
	if !sameForm || from.Elem.Kind != tree.Record {
		return nil
	}
	toVoid := t.Kind == tree.Pointer && t.Elem.Kind == tree.Void
	switch {
	case !toVoid && t.Elem.Kind != tree.Record:
		return c.badf(pos, "dynamic_cast to %s, which does not lead to a class", t)
	case !toVoid && !c.complete(t.Elem, pos, "dynamic_cast to incomplete type %s"),
		!c.complete(from.Elem, pos, "dynamic_cast from incomplete type %s"):
		return c.bad(pos)
	case t.Kind == tree.LValueRef && x.Category() != tree.LValue:
		return c.badf(pos, "dynamic_cast from an rvalue to the lvalue reference %s", t)
	case castsAwayQualifiers(from, t):
		return c.badf(pos, "dynamic_cast from %s to %s casts away qualifiers", x.Type(), t)
	case c.isRelated(from.Elem, t.Elem):
		return c.staticCast(t, x, true, pos)
	case !isPolymorphic(from.Elem):
		return c.badf(pos, "%s is not polymorphic", from.Elem)
	case c.Lang.NoRTTI && !toVoid:
		// The way to the complete object is in the virtual table itself.
		return c.badf(pos, "use of 'dynamic_cast' requires -frtti")
	}
	c.needRTTI("dynamic_cast", pos)
	if t.IsReference() {
		return &tree.DynamicCast{Typed: resultOf(t, pos), X: c.materialize(x)}
	}
	return &tree.DynamicCast{Typed: resultOf(t, pos), X: c.value(x)}
}
