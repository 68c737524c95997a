package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// cast checks a named cast, or for the keyword LParen one in C's style.
func (c *Checker) cast(keyword token.Kind, t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	if isBad(x) || t.Kind == tree.Invalid {
		return c.bad(pos)
	}
	if x.Type().Kind == tree.Unresolved && t.NonReference().Kind != tree.Record {
		if c.imagineFunction(x, t) != nil {
			x = c.functionFor(x, t)
		} else if x = c.resolved(x); isBad(x) {
			return x
		}
	}
	var result tree.Expr
	switch name := keyword.String(); keyword {
	case token.StaticCast:
		result = c.staticCast(t, x, true, pos)
	case token.ConstCast:
		result = c.constCast(t, x)
	case token.DynamicCast:
		result = c.dynamicCast(t, x, pos)
	case token.ReinterpretCast:
		if result = c.reinterpretCast(t, x); result != nil && castsAwayQualifiers(c.pointerLike(x, t), t) {
			return c.badf(pos, "%s from %s to %s casts away qualifiers", name, x.Type(), t)
		}
	default:
		if result = c.cStyleCast(t, x, pos); result == nil {
			return c.badf(pos, "cannot cast from type %s to type %s", x.Type(), t)
		}
	}
	if result == nil {
		return c.badf(pos, "%s from %s to %s is not allowed", keyword, x.Type(), t)
	}
	if known, ok := result.(*tree.Constant); ok && known.IsLiteral {
		return constant(known.T, known.Value, pos)
	}
	if result.Category() == tree.PRValue && c.promotionOf(result) != c.promotedType(result.Type()) {
		// The result of a cast is no bit-field, and is promoted by its type.
		return &tree.Cast{Typed: prvalue(t, pos), Kind: tree.NoOp, X: result}
	}
	return result
}

func (c *Checker) cStyleCast(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	if t.IsArithmetic() && x.Type().IsArithmetic() || mixesComplex(t, x.Type()) {
		return c.convertScalar(c.value(x), t)
	}
	if c.isC() {
		if result := c.castInC(t, x); result != nil {
			return result
		}
	}
	if result := c.constCast(t, x); result != nil {
		return result
	}
	if result := c.staticCast(t, x, false, pos); result != nil {
		return result
	}
	return c.reinterpretCast(t, x)
}

// pointerLike returns the type of x in the form of t: a pointer, or a reference if t is one.
func (c *Checker) pointerLike(x tree.Expr, t *tree.Type) *tree.Type {
	if t.IsReference() {
		return c.types.Reference(t.Kind, x.Type())
	}
	return c.decayed(x.Type())
}

func castsAwayQualifiers(from, to *tree.Type) bool {
	for from.Kind == to.Kind && to.Kind >= tree.Pointer && to.Kind <= tree.MemberPointer {
		if from, to = from.Elem, to.Elem; !to.Quals.Includes(from.Quals & tree.CV) {
			return true
		}
	}
	return false
}

func (c *Checker) asReference(x tree.Expr, t *tree.Type) tree.Expr {
	return c.retyped(x, t.Elem, resultOf(t, 0).Cat)
}

// The casts return nil where they do not apply.

func (c *Checker) constCast(t *tree.Type, x tree.Expr) tree.Expr {
	from := c.pointerLike(x, t)
	switch {
	case from.Kind != t.Kind || t.Kind < tree.Pointer || t.Kind > tree.MemberPointer || from.Owner != t.Owner || !c.areSimilar(from.Elem, t.Elem):
		return nil
	case !t.IsReference():
		return c.convertScalar(c.value(x), t)
	case !tree.HasAddress(x) || x.Category() != tree.LValue && (t.Kind == tree.LValueRef || x.Category() == tree.PRValue && t.Elem.Kind != tree.Record):
		return nil
	}
	return c.asReference(c.materialize(x), t)
}

// staticCast is strict unless it is part of a cast in C's style, which ignores access and qualifiers. [expr.static.cast]
func (c *Checker) staticCast(t *tree.Type, x tree.Expr, strict bool, pos source.Pos) tree.Expr {
	from := c.pointerLike(x, t)
	switch {
	case t.Kind == tree.Void:
		return c.toVoid(x, pos)
	case t.Kind == tree.Record:
		if !c.completeObject(t, pos, "the result of the cast") {
			return c.bad(pos)
		}
		// A prvalue of the class is not copied, but takes the qualifiers that the cast names.
		return c.retyped(c.initialize(t, directly(pos, x), "a value"), t, tree.PRValue)
	case t.Kind == tree.Array || t.Kind == tree.Function:
		return nil
	case from.Kind == t.Kind && t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer && (!strict || !castsAwayQualifiers(from, t)):
		if result := c.castWithinHierarchy(t, from, x, strict, pos); result != nil {
			return result
		}
	}
	if x.Type().Kind == tree.Record && (!t.IsReference() || strict) || c.conversionTo(x, t, false).rank != impossible {
		return c.initializedAs(t, directly(pos, x))
	}
	isNumber := func(t *tree.Type) bool { return t.IsIntegral() || t.IsFloating() }
	switch {
	case isNumber(from) && isNumber(t), mixesComplex(from, t), from.Kind == tree.NullPtr && t.Kind == tree.Bool:
	case from.Kind == tree.Pointer && t.Kind == tree.Pointer && from.Elem.Kind == tree.Void && t.Elem.Kind != tree.Function &&
		(!strict || !castsAwayQualifiers(from, t)):
	case from.IsVector() && t.IsVector() && convertsToVector(from, t):
	default:
		return nil
	}
	return c.convertScalar(c.value(x), t)
}

func (c *Checker) castWithinHierarchy(t, from *tree.Type, x tree.Expr, strict bool, pos source.Pos) tree.Expr {
	if t.Kind == tree.MemberPointer {
		if c.sameUnqualified(from.Elem, t.Elem) && (c.derivesFrom(from.Owner, t.Owner) || c.derivesFrom(t.Owner, from.Owner)) {
			return c.rebaseMemberPointer(c.value(x), t, strict)
		}
		return nil
	}
	if t.IsReference() && (x.Category() == tree.PRValue && from.Elem.Kind != tree.Record || !tree.HasAddress(x) ||
		x.Category() != tree.LValue && !bindsRValues(t)) {
		return nil
	}
	operand := func() tree.Expr {
		if t.IsReference() {
			return c.materialize(x)
		}
		return c.value(x)
	}
	switch {
	case c.sameUnqualified(from.Elem, t.Elem):
		x = operand()
	case c.derivesFrom(from.Elem, t.Elem):
		x = c.toBase(operand(), t.Elem.Class, strict, pos)
	case c.derivesFrom(t.Elem, from.Elem) && (x.Category() == tree.LValue || t.Kind != tree.LValueRef):
		x = c.toDerived(operand(), t.Elem.Class, strict, pos)
	default:
		return nil
	}
	if t.IsReference() {
		return c.asReference(x, t)
	}
	return c.convertScalar(x, t)
}

func (c *Checker) reinterpretCast(t *tree.Type, x tree.Expr) tree.Expr {
	if t.IsReference() {
		if x.Category() == tree.PRValue || !tree.HasAddress(x) || x.Category() == tree.XValue && t.Kind == tree.LValueRef {
			return nil
		}
		return c.asReference(x, t)
	}
	from := c.decayed(x.Type())
	isPointer := from.Kind == tree.Pointer || from.Kind == tree.NullPtr
	switch {
	case from == t.Unqual && !t.IsFloating() && t.Kind != tree.Record:
	case t.Kind == tree.Pointer && (from.Kind == tree.Pointer || from.IsIntegral()):
	case isPointer && t.IsInteger() && t.Size() >= from.Size():
	case from.Kind == tree.MemberPointer && t.Kind == tree.MemberPointer && from.Size() == t.Size():
	case (from.IsVector() && (t.IsVector() || t.IsInteger()) || t.Kind == tree.Vector && from.IsInteger()) && from.Size() == t.Size():
	default:
		return nil
	}
	return c.convertScalar(c.value(x), t)
}

func (c *Checker) dynamicCast(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	from := c.pointerLike(x, t)
	switch {
	case from.Kind != t.Kind || t.Kind != tree.Pointer && !t.IsReference() || from.Elem.Kind != tree.Record || castsAwayQualifiers(from, t):
		return nil
	case c.isRelated(from.Elem, t.Elem):
		return c.staticCast(t, x, true, pos)
	case !c.tryComplete(from.Elem, pos) || !from.Elem.Class.Dynamic:
		return c.badf(pos, "%s is not polymorphic", from.Elem)
	}
	result := resultOf(t, pos)
	return c.hostOnly(result.T, result.Cat, pos, "'dynamic_cast'")
}
