package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// promotedType applies the integral promotions, and that of __fp16. [conv.prom]
func (c *Checker) promotedType(t *tree.Type) *tree.Type {
	switch {
	case t.Kind == tree.Enumeration && !t.Enum.Scoped:
		return t.Enum.Promoted
	case t.Kind == tree.Char32:
		return c.types.Basic(tree.UInt)
	case t.Kind >= tree.Bool && t.Kind < tree.Int:
		return c.basic.integer
	case t.Kind == tree.Half:
		return c.basic.float
	}
	return t.Unqual
}

// promotionOf is promotedType, which for a bit-field goes by its width.
func (c *Checker) promotionOf(x tree.Expr) *tree.Type {
	t := x.Type()
	if load, ok := x.(*tree.Load); ok {
		x = load.X
	}
	if f := tree.BitField(x); f != nil && t.IsInteger() {
		if intBits := int64(c.basic.integer.Bits()); f.Width < intBits || f.Width == intBits && !t.IsUnsigned() {
			return c.basic.integer
		} else if f.Width == intBits {
			return c.types.Basic(tree.UInt)
		}
	}
	return c.promotedType(t)
}

func (c *Checker) promote(x tree.Expr) tree.Expr {
	if !x.Type().IsArithmetic() {
		return x
	}
	return c.convertScalar(x, c.promotionOf(x))
}

// commonArithmetic applies the usual arithmetic conversions. [expr]
func (c *Checker) commonArithmetic(a, b *tree.Type) *tree.Type {
	if a, b = c.promotedType(a), c.promotedType(b); a.Kind < b.Kind {
		a, b = b, a
	}
	if a.IsInteger() && !a.IsUnsigned() && b.IsUnsigned() && a.Size() == b.Size() {
		return c.types.Basic(a.Kind.Unsigned())
	}
	return a
}

func isNullConstant(x tree.Expr) bool {
	known, ok := x.(*tree.Constant)
	return x.Type().Kind == tree.NullPtr || ok && known.IsLiteral && known.Value.IsZero()
}

func (c *Checker) sameUnqualified(a, b *tree.Type) bool {
	return a.Unqual == b.Unqual || c.types.Canonical(a).Unqual == c.types.Canonical(b).Unqual
}

// keepsQualifiers reports whether an object of type from may be seen as having the qualifiers of to.
func keepsQualifiers(from, to *tree.Type) bool {
	return to.Quals.Includes(from.Quals&tree.CV) && (to.Quals.Space() == from.Quals.Space() || to.Quals.Space() == target.Generic)
}

// onlyQualifies reports whether a pointer to from becomes one to to by gaining qualifiers or losing noexcept. [conv.qual]
func (c *Checker) onlyQualifies(from, to *tree.Type) bool {
	if !keepsQualifiers(from, to) {
		return false
	}
	if from.Kind == tree.Function && to.Kind == tree.Function && from.Noexcept && !to.Noexcept {
		return from.Elem == to.Elem && sameParameters(from, to)
	}
	for allConst := true; !c.sameUnqualified(from, to); {
		if from.Kind != to.Kind || from.Len != to.Len || from.Owner != to.Owner ||
			from.Kind != tree.Pointer && from.Kind != tree.MemberPointer && from.Kind != tree.Array {
			return false
		}
		allConst = allConst && (to.IsConst() || to.Kind == tree.Array)
		from, to = from.Elem, to.Elem
		if from.Quals.Space() != to.Quals.Space() || !to.Quals.Includes(from.Quals&tree.CV) || from.Quals&tree.CV != to.Quals&tree.CV && !allConst {
			return false
		}
	}
	return true
}

// standardRank ranks the standard conversion of x to a type that is no class or reference. [conv]
func (c *Checker) standardRank(x tree.Expr, to *tree.Type) rank {
	from := c.decayed(x.Type())
	switch {
	case from == to:
		return exact
	case isComplex(from) || isComplex(to):
		return c.complexRank(from, to)
	case to.Kind == tree.Bool:
		return rankIf(from.IsArithmetic() || from.Kind == tree.Pointer || from.Kind == tree.MemberPointer, converted)
	case to.IsInteger() || to.IsFloating():
		if from.IsArithmetic() && (to == c.promotionOf(x) || from.Kind == tree.Float && to.Kind == tree.Double ||
			from.Kind == tree.Enumeration && from.Enum.Fixed && to == from.Enum.Underlying) {
			return promotion
		}
		return rankIf(from.IsArithmetic(), converted)
	case to.IsVector():
		return rankIf(convertsToVector(from, to), converted)
	case to.Kind != tree.Pointer && to.Kind != tree.MemberPointer && to.Kind != tree.NullPtr:
		return impossible
	case isNullConstant(x):
		return converted
	case from.Kind != to.Kind:
		return impossible
	case from.Owner == to.Owner && c.onlyQualifies(from.Elem, to.Elem):
		if from.Elem.Quals.Space() != to.Elem.Quals.Space() {
			return converted
		}
		return exact
	case to.Kind == tree.MemberPointer:
		return rankIf(c.onlyQualifies(from.Elem, to.Elem) && c.derivesFrom(to.Owner, from.Owner), converted)
	}
	if _, isLiteral := x.(*tree.String); isLiteral && to.Elem == from.Elem.Unqual {
		return deprecated
	}
	return rankIf(keepsQualifiers(from.Elem, to.Elem) &&
		(to.Elem.Kind == tree.Void && from.Elem.Kind != tree.Function || c.derivesFrom(from.Elem, to.Elem)), converted)
}

// standardConversion builds what standardRank has allowed.
func (c *Checker) standardConversion(x tree.Expr, to *tree.Type) tree.Expr {
	x = c.value(x)
	switch from := x.Type(); {
	case from.Kind != to.Kind:
	case to.Kind == tree.Pointer && to.Elem.Kind == tree.Record && from.Elem.Class != to.Elem.Class:
		x = c.toBase(x, to.Elem.Class, true, x.Pos())
	case to.Kind == tree.MemberPointer && from.Owner != to.Owner:
		return c.rebaseMemberPointer(x, to, true)
	}
	return c.convertScalar(x, to)
}

// convertScalar converts a value in the plain way for the two types. It checks nothing and adjusts no address.
func (c *Checker) convertScalar(x tree.Expr, to *tree.Type) tree.Expr {
	from, kind := x.Type(), tree.Arithmetic
	switch to = to.Unqual; {
	case from == to || from.Kind == tree.Invalid:
		return x
	case isComplex(from) || isComplex(to):
		return c.convertComplex(x, to)
	case to.IsVector() && !from.IsVector() && to.Kind == tree.ExtVector:
		return c.splat(x, to)
	case to.IsVector() || from.IsVector():
		kind = tree.BitCast
	case from.Kind == tree.NullPtr || to.Kind >= tree.NullPtr && to.Kind <= tree.MemberPointer && isNullConstant(x):
		return c.after(x, constant(to, tree.Value{}, x.Pos()))
	case to.Underlying().Kind == tree.Bool:
		kind = tree.ToBool
	case to.Kind == tree.MemberPointer:
		kind = tree.NoOp
	case to.Kind == tree.Pointer && from.Kind == tree.Pointer:
		kind = c.pointerCastKind(from.Elem, to.Elem)
	case to.Kind == tree.Pointer:
		kind = tree.IntToPointer
	case from.Kind == tree.Pointer:
		kind = tree.PointerToInt
	}
	if known, ok := x.(*tree.Constant); ok && (kind == tree.Arithmetic || kind == tree.ToBool) && (from.IsIntegral() || from.IsFloating()) {
		if v, trouble := eval.Convert(known.Value, from, to); trouble == "" && !c.convertsAtRunTime(known, to) {
			return constant(to, v, x.Pos())
		}
	}
	return &tree.Cast{Typed: prvalue(to, x.Pos()), Kind: kind, X: x}
}

func (c *Checker) pointerCastKind(from, to *tree.Type) tree.CastKind {
	if from.Quals.Space() == to.Quals.Space() && c.areSimilar(from, to) {
		return tree.NoOp
	}
	return tree.PointerCast
}

// areSimilar reports whether two types differ only in qualifiers, at any level. [conv.qual]
func (c *Checker) areSimilar(a, b *tree.Type) bool {
	for a.Kind == b.Kind && a.Len == b.Len && a.Owner == b.Owner && (a.Kind == tree.Pointer || a.Kind == tree.MemberPointer || a.Kind == tree.Array) {
		a, b = a.Elem, b.Elem
	}
	return a.Unqual == b.Unqual || a.Kind == tree.Function && b.Kind == tree.Function && a.Elem == b.Elem && sameParameters(a, b)
}

// retyped returns the glvalue x seen as another type at the same address.
func (c *Checker) retyped(x tree.Expr, t *tree.Type, category tree.Category) tree.Expr {
	if isBad(x) || x.Type() == t && x.Category() == category {
		return x
	}
	return &tree.Cast{Typed: tree.Typed{T: t, At: x.Pos(), Cat: category}, Kind: c.pointerCastKind(x.Type(), t), X: x}
}

// compositePointer returns the type in which two pointers meet, or nil. [expr]
func (c *Checker) compositePointer(x, y tree.Expr) *tree.Type {
	a, b := x.Type(), y.Type()
	isPointer := func(t *tree.Type) bool {
		return t.Kind == tree.Pointer || t.Kind == tree.MemberPointer || t.Kind == tree.NullPtr
	}
	switch {
	case isNullConstant(y) && isPointer(a):
		return a
	case isNullConstant(x) && isPointer(b):
		return b
	case a.Kind != b.Kind || !isPointer(a):
		return nil
	}
	for _, t := range [...]*tree.Type{c.withQualifiersOf(a, b), c.withQualifiersOf(b, a)} {
		if c.standardRank(x, t) != impossible && c.standardRank(y, t) != impossible {
			return t
		}
	}
	return nil
}

// withQualifiersOf adds to what t points to the qualifiers that other has there.
func (c *Checker) withQualifiersOf(t, other *tree.Type) *tree.Type {
	elem := t.Elem
	if elem.Kind == tree.Pointer && other.Elem.Kind == tree.Pointer && elem.Unqual != other.Elem.Unqual {
		elem = c.types.Qualified(c.withQualifiersOf(elem, other.Elem), tree.Const)
	}
	return c.types.WithElem(t, c.types.Qualified(elem, other.Elem.Quals&tree.CV))
}

// checkNarrowing reports a conversion that braces do not allow. [dcl.init.list]
func (c *Checker) checkNarrowing(x tree.Expr, to *tree.Type) {
	from := x.Type()
	if !to.IsArithmetic() && to.Kind != tree.Enumeration || from.Unqual == to.Unqual || c.purpose == forRanking || c.isC() {
		return
	}
	const group, advice = "c++11-narrowing", "; insert an explicit cast"
	switch to = to.Underlying(); {
	case from.Kind == tree.Pointer || from.Kind == tree.MemberPointer || from.IsFloating() && !to.IsFloating():
		c.groupErrorf(x.Pos(), group, "type %s cannot be narrowed to %s in initializer list"+advice, from, to)
		return
	case !from.IsArithmetic() || from.IsFloating() && to.Size() > from.Size() || from.IsFloating() && to.Kind > from.Kind && to.Size() > 2:
		return
	case !from.IsFloating() && !to.IsFloating() && holdsAllOf(to, x):
		return
	}
	v, failure := c.eval.Value(x, eval.Strict)
	if failure != nil {
		c.groupErrorf(x.Pos(), group, "non-constant-expression cannot be narrowed from type %s to %s in initializer list"+advice, from, to)
	} else if !survives(v, from, to) {
		c.groupErrorf(x.Pos(), group, "constant expression evaluates to %s which cannot be narrowed to type %s", c.printer.Value(v, from), to)
	}
}

func holdsAllOf(to *tree.Type, x tree.Expr) bool {
	from := x.Type().Underlying()
	if enum := x.Type().Enum; enum != nil && !enum.Fixed && enum.Promoted.Size() == to.Size() && enum.Promoted.IsUnsigned() == to.IsUnsigned() {
		return true
	}
	bits := from.Bits()
	if load, ok := x.(*tree.Load); ok && tree.BitField(load.X) != nil {
		bits = min(bits, int(tree.BitField(load.X).Width))
	}
	if from.IsUnsigned() == to.IsUnsigned() {
		return to.Bits() >= bits
	}
	return from.IsUnsigned() && to.Bits() > bits
}

// survives reports whether a constant keeps its value in another type; a floating one need only stay in range.
func survives(v tree.Value, from, to *tree.Type) bool {
	if !to.IsFloating() {
		return fits(v.Big(from), to)
	}
	there, _ := eval.Convert(v, from, to)
	if from.IsFloating() {
		return !there.IsInf(to.Kind) || v.IsInf(from.Kind)
	}
	back, trouble := eval.Convert(there, to, from)
	return trouble == "" && back == v
}
