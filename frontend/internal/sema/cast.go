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
		// The type may choose among overloads. [over.over]
		if c.imagineFunction(x, t) != nil {
			x = c.functionFor(x, t)
		} else {
			x = c.resolved(x)
			if isBad(x) {
				return x
			}
		}
	}
	var result tree.Expr
	switch keyword {
	case token.StaticCast:
		result = c.staticCast(t, x, true, pos)
	case token.ConstCast:
		result = c.constCast(t, x)
	case token.DynamicCast:
		result = c.dynamicCast(t, x, pos)
	case token.ReinterpretCast:
		result = c.reinterpretCast(t, x)
		if result != nil && castsAwayQualifiers(c.pointerLike(x, t), t) {
			return c.badf(pos, "%s from %s to %s casts away qualifiers", keyword, x.Type(), t)
		}
	default:
		result = c.cStyleCast(t, x, pos)
		if result == nil {
			return c.badf(pos, "cannot cast from type %s to type %s", x.Type(), t)
		}
	}
	if result == nil {
		return c.badf(pos, "%s from %s to %s is not allowed", keyword, x.Type(), t)
	}
	if known, ok := result.(*tree.Constant); ok && known.IsLiteral {
		// (int)0 is no null pointer constant, as the literal was.
		return constant(known.T, known.Value, pos)
	}
	if result.Category() == tree.PRValue && c.promotionOf(result) != c.promotedType(result.Type()) {
		// The result of a cast is no bit-field, and is promoted by its type.
		return &tree.Cast{Typed: prvalue(t, pos), Kind: tree.NoOp, X: result}
	}
	if t.HasExcessPrecision(c.Target) && result == x && x.Category() == tree.PRValue {
		// A cast rounds even to the type that the operand has.
		return &tree.Cast{Typed: prvalue(result.Type(), pos), Kind: tree.NoOp, X: result}
	}
	return result
}

// cStyleCast takes the first of the named casts that applies. [expr.cast]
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

// isIndirection reports whether t is a pointer, a reference or a member pointer.
func isIndirection(t *tree.Type) bool { return t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer }

// isNumber is IsArithmetic, but takes scoped enumerations too.
func isNumber(t *tree.Type) bool { return t.IsIntegral() || t.IsFloating() }

// castsAwayQualifiers reports whether const or volatile is lost at any level. [expr.const.cast]
func castsAwayQualifiers(from, to *tree.Type) bool {
	for from.Kind == to.Kind && isIndirection(to) {
		from, to = from.Elem, to.Elem
		if !to.Quals.Includes(from.Quals & tree.CV) {
			return true
		}
	}
	return false
}

// asReference returns the glvalue x with the type and category that the reference type t gives.
func (c *Checker) asReference(x tree.Expr, t *tree.Type) tree.Expr {
	return c.retyped(x, t.Elem, resultOf(t, 0).Cat)
}

// The casts return nil where they do not apply.

// constCast changes nothing but qualifiers. [expr.const.cast]
func (c *Checker) constCast(t *tree.Type, x tree.Expr) tree.Expr {
	from := c.pointerLike(x, t)
	if from.Kind != t.Kind || !isIndirection(t) || from.Owner != t.Owner || !c.areSimilar(from.Elem, t.Elem) {
		return nil
	}
	switch {
	case t.Elem.Kind == tree.Function:
		return nil
	case !t.IsReference():
		return c.convertScalar(c.value(x), t)
	case !tree.HasAddress(x):
		return nil
	case t.Kind == tree.LValueRef && x.Category() != tree.LValue:
		return nil
	case x.Category() == tree.PRValue && t.Elem.Kind != tree.Record:
		return nil
	}
	return c.asReference(c.materialize(x), t)
}

// staticCast is strict unless it is part of a cast in C's style, which ignores access and qualifiers.
// [expr.static.cast]
func (c *Checker) staticCast(t *tree.Type, x tree.Expr, strict bool, pos source.Pos) tree.Expr {
	if t.Kind == tree.RValueRef && tree.BitField(x) != nil {
		x = c.value(x) // the reference is bound to a copy
	}
	from := c.pointerLike(x, t)
	qualifiersFit := !strict || !castsAwayQualifiers(from, t)
	switch {
	case t.Kind == tree.Void:
		return c.toVoid(x, pos)
	case t.Kind == tree.Record:
		if !c.completeObject(t, pos, "the result of the cast") {
			return c.bad(pos)
		}
		// A prvalue of the class is not copied, but takes the qualifiers that the cast names.
		return c.retyped(c.initialize(t, directly(pos, x), "a value"), t, tree.PRValue)
	case t.Kind == tree.Array && c.Lang.HasCXX20():
		return c.initialize(t, directly(pos, x), "a value")
	case t.Kind == tree.Array || t.Kind == tree.Function:
		return nil
	case from.Kind == t.Kind && isIndirection(t) && qualifiersFit:
		if result := c.castWithinHierarchy(t, from, x, strict, pos); result != nil {
			return result
		}
	}
	// Whatever direct initialization allows. For a class that is the last resort, and its error says most;
	// but (T &)object may still be a reinterpret_cast.
	mustInitialize := x.Type().Kind == tree.Record && (!t.IsReference() || strict)
	if mustInitialize || c.conversionTo(x, t, false).rank != impossible {
		return c.initializedAs(t, directly(pos, x))
	}
	// The inverses of the standard conversions.
	fromVoidPointer := from.Kind == tree.Pointer && from.Elem.Kind == tree.Void
	toObjectPointer := t.Kind == tree.Pointer && t.Elem.Kind != tree.Function
	switch {
	case isNumber(from) && isNumber(t),
		mixesComplex(from, t),
		from.Kind == tree.NullPtr && t.Kind == tree.Bool,
		fromVoidPointer && toObjectPointer && qualifiersFit,
		from.IsVector() && t.IsVector() && convertsToVector(from, t):
		return c.convertScalar(c.value(x), t)
	}
	return nil
}

// castWithinHierarchy converts a pointer, reference or member pointer between a class and its base, in either
// direction. The type from is that of x, in the form of t.
func (c *Checker) castWithinHierarchy(t, from *tree.Type, x tree.Expr, strict bool, pos source.Pos) tree.Expr {
	if t.Kind == tree.MemberPointer {
		if !c.sameUnqualified(from.Elem, t.Elem) {
			return nil
		}
		if !c.derivesFrom(from.Owner, t.Owner) && !c.derivesFrom(t.Owner, from.Owner) {
			return nil
		}
		return c.rebaseMemberPointer(c.value(x), t, strict)
	}
	if t.IsReference() {
		isObject := x.Category() != tree.PRValue || from.Elem.Kind == tree.Record
		categoryFits := x.Category() == tree.LValue || bindsRValues(t)
		if !isObject || !categoryFits || !tree.HasAddress(x) {
			return nil
		}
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

// reinterpretCast sees the same bits, or the same address, as another type. [expr.reinterpret.cast]
func (c *Checker) reinterpretCast(t *tree.Type, x tree.Expr) tree.Expr {
	if t.IsReference() {
		categoryFits := x.Category() == tree.LValue || x.Category() == tree.XValue && t.Kind == tree.RValueRef
		if !categoryFits || !tree.HasAddress(x) {
			return nil
		}
		return c.asReference(x, t)
	}
	from := c.decayed(x.Type())
	isPointer := from.Kind == tree.Pointer || from.Kind == tree.NullPtr
	areMemberPointers := from.Kind == tree.MemberPointer && t.Kind == tree.MemberPointer
	fromVector := from.IsVector() && (t.IsVector() || t.IsInteger())
	toVector := from.IsInteger() && t.Kind == tree.Vector
	switch {
	case from == t.Unqual && !t.IsFloating() && t.Kind != tree.Record,
		t.Kind == tree.Pointer && (from.Kind == tree.Pointer || from.IsIntegral()),
		isPointer && t.IsInteger() && t.Size() >= from.Size(),
		(areMemberPointers || fromVector || toVector) && from.Size() == t.Size():
		return c.convertScalar(c.value(x), t)
	}
	return nil
}
