package sema

import "gocc/internal/core/tree"

// isRelated reports whether a reference to to could refer to a from, but for qualifiers. [dcl.init.ref]
func (c *Checker) isRelated(from, to *tree.Type) bool {
	if from.Kind == tree.Function {
		return c.onlyQualifies(from, to)
	}
	if c.dropsBound(from, to) {
		return c.sameUnqualified(from.Elem, to.Elem)
	}
	return c.sameUnqualified(from, to) || c.derivesFrom(from, to)
}

// gainsInnerQualifiers reports whether a reference to the pointer type to can refer to a pointer that is less qualified
// at some level. (CWG 2352)
//
//	int *p;
//	const int *const &r = p;  // no temporary
func (c *Checker) gainsInnerQualifiers(from, to *tree.Type) bool {
	return from.Kind == tree.Pointer && to.Kind == tree.Pointer &&
		!c.sameUnqualified(from, to) && c.onlyQualifies(from, to)
}

// bindsRValues reports whether the reference t is a T&& or a const T&.
func bindsRValues(t *tree.Type) bool {
	return t.Kind == tree.RValueRef || t.Elem.Quals&tree.CV == tree.Const
}

// bindsDirectly reports whether the reference t can refer to x itself.
func (c *Checker) bindsDirectly(x tree.Expr, t *tree.Type) bool {
	from := x.Type()
	isCompatible := c.isRelated(from, t.Elem) && keepsQualifiers(from, t.Elem) || c.gainsInnerQualifiers(from, t.Elem)
	if !isCompatible {
		return false
	}
	if x.Category() == tree.LValue {
		return t.Kind == tree.LValueRef || from.Kind == tree.Function
	}
	return bindsRValues(t)
}

// referenceConversion ranks the binding of a reference. [over.ics.ref]
func (c *Checker) referenceConversion(x tree.Expr, t *tree.Type, standardOnly bool) (conv conversion) {
	from := x.Type()
	to := t.Elem
	switch {
	case c.bindsDirectly(x, t):
		conv = standard(exact, from, to)
		if from.Class != to.Class {
			conv = standard(converted, from, to)
		}
		conv.reference = t.Kind
		conv.fromRValue = x.Category() != tree.LValue
		return conv
	case c.isRelated(from, to) || c.isSimilarLValue(x, t):
		return noConversion
	case from.Kind == tree.Record && !standardOnly:
		if r := c.referenceByFunction(x, t, false); r.best != nil {
			return r.asConversion()
		}
	}
	if !bindsRValues(t) || to.Kind == tree.Function || to.Kind == tree.Array {
		return noConversion
	}
	// It binds to a temporary.
	conv = c.conversionTo(x, to, standardOnly)
	if t.Kind == tree.RValueRef && c.yieldsRelatedLValue(conv, to) {
		return noConversion
	}
	conv.to = to
	conv.reference = t.Kind
	conv.fromRValue = true
	conv.copies = true
	return conv
}

// isSimilarLValue reports whether t is an rvalue reference to a pointer, and x an lvalue that differs from that only
// in its qualifiers. No temporary is made for it. [dcl.init.ref]
//
//	int *p;
//	const int *&&r = p;
func (c *Checker) isSimilarLValue(x tree.Expr, t *tree.Type) bool {
	isPointer := x.Type().Kind == tree.Pointer && x.Category() == tree.LValue
	return isPointer && t.Kind == tree.RValueRef && c.areSimilar(x.Type(), t.Elem)
}

// yieldsRelatedLValue reports whether a conversion ends in an lvalue that an rvalue reference to to cannot take.
// [dcl.init.ref]
func (c *Checker) yieldsRelatedLValue(conv conversion, to *tree.Type) bool {
	f, isFunc := conv.user.(*tree.Func)
	if !isFunc || f.Kind != tree.Conversion {
		return false
	}
	result := f.Type.Elem
	return result.Kind == tree.LValueRef && c.isRelated(result.Elem, to)
}

// referenceByFunction looks for a conversion function whose result the reference can be bound to.
// Those that give an lvalue are tried first. [over.match.ref]
func (c *Checker) referenceByFunction(x tree.Expr, t *tree.Type, direct bool) (r resolution) {
	among := func(lvalues bool) resolution {
		return c.choose(c.conversionCandidates(x, t, direct, func(result tree.Expr) conversion {
			isLValue := result.Category() == tree.LValue
			if isLValue != lvalues || !c.bindsDirectly(result, t) {
				return noConversion
			}
			return c.referenceConversion(result, t, true)
		}))
	}
	if t.Kind == tree.LValueRef || t.Elem.Kind == tree.Function {
		r = among(true)
	}
	if r.best == nil && bindsRValues(t) {
		r = among(false)
	}
	return r
}

// bindReference returns the glvalue that a reference of type t is bound to. [dcl.init.ref]
func (c *Checker) bindReference(t *tree.Type, x tree.Expr, direct bool, what string) tree.Expr {
	to := t.Elem
	pos := x.Pos()
	if x.Type().Kind == tree.Unresolved && to.Kind != tree.Record {
		x = c.functionFor(x, t)
	}
	from := x.Type()
	switch {
	case isBad(x):
		return x
	case c.bindsDirectly(x, t) && tree.HasAddress(x):
		if x.Category() == tree.PRValue && from.Class == to.Class {
			x = c.temporary(c.types.Qualified(from, to.Quals&tree.CV), x)
		} else {
			x = c.materialize(x)
			if to.Kind == tree.Record && !isBad(x) {
				x = c.toBase(x, to.Class, true, pos)
			}
		}
		if from.Quals.Space() != to.Quals.Space() || c.dropsBound(from, to) || c.gainsInnerQualifiers(from, to) {
			return c.retyped(x, to, x.Category())
		}
		return x
	case c.isRelated(from, to) && !keepsQualifiers(from, to):
		return c.badf(pos, "binding reference of type %s to value of type %s drops qualifiers", to, from)
	case c.isRelated(from, to) && t.Kind == tree.RValueRef && x.Category() == tree.LValue, c.isSimilarLValue(x, t):
		return c.badf(pos, "rvalue reference to type %s cannot bind to lvalue of type %s", to, from)
	case from.Kind == tree.Record && !c.isRelated(from, to):
		if r := c.referenceByFunction(x, t, direct); r.best != nil {
			return c.bindReference(t, c.convertBy(r, x, to), direct, what)
		}
		isForClass := t.Kind == tree.RValueRef && to.Kind == tree.Record
		if isForClass && c.yieldsRelatedLValue(c.conversionTo(x, to, false), to) {
			return c.badf(pos, "rvalue reference to type %s cannot bind to the lvalue that %s converts to", to, from)
		}
	}
	switch {
	case bindsRValues(t) && to.Kind != tree.Function:
		return c.temporary(c.types.WithQuals(to, to.Quals&tree.CV), c.implicit(to.Unqual, x, what))
	case x.Category() != tree.LValue:
		return c.badf(pos, "non-const lvalue reference to type %s cannot bind to a temporary of type %s", to, from)
	case c.isRelated(from, to):
		return c.badf(pos, "non-const reference cannot bind to a bit-field or vector element")
	}
	return c.badf(pos, "non-const lvalue reference to type %s cannot bind to a value of unrelated type %s", to, from)
}
