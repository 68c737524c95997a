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

// promotionOf is promotedType, which for a bit-field goes by its width. [conv.prom]
func (c *Checker) promotionOf(x tree.Expr) *tree.Type {
	t := x.Type()
	if f := sourceBitField(x); f != nil && (t.IsInteger() || t.Kind == tree.Enumeration && c.isC()) {
		intBits := int64(c.basic.integer.Bits())
		switch {
		case f.Width < intBits, f.Width == intBits && !t.Underlying().IsUnsigned():
			return c.basic.integer
		case f.Width == intBits:
			return c.types.Basic(tree.UInt)
		}
	}
	return c.promotedType(t)
}

// sourceBitField returns the bit-field that x is or has the value of, or nil. In C an assignment is no lvalue.
func sourceBitField(x tree.Expr) *tree.Field {
	switch x := x.(type) {
	case *tree.Load:
		return sourceBitField(x.X)
	case *tree.Comma:
		return sourceBitField(x.Y)
	case *tree.Assign:
		return sourceBitField(x.X)
	case *tree.Step:
		if !x.Postfix {
			return sourceBitField(x.X)
		}
	}
	return tree.BitField(x)
}

func (c *Checker) promote(x tree.Expr) tree.Expr {
	if !x.Type().IsArithmetic() {
		return x
	}
	return c.convertScalar(x, c.promotionOf(x))
}

// commonArithmetic applies the usual arithmetic conversions. [expr]
func (c *Checker) commonArithmetic(a, b *tree.Type) *tree.Type {
	a = c.promotedType(a)
	b = c.promotedType(b)
	// The kinds are in the order of their ranks, each unsigned one after its signed one.
	if a.Kind < b.Kind {
		a, b = b, a
	}
	// long long and unsigned long meet in unsigned long long.
	if a.IsInteger() && !a.IsUnsigned() && b.IsUnsigned() && a.Size() == b.Size() {
		return c.types.Basic(a.Kind.Unsigned())
	}
	return a
}

// isNullConstant reports whether x is nullptr or a literal zero. [conv.ptr]
func isNullConstant(x tree.Expr) bool {
	known, ok := x.(*tree.Constant)
	return x.Type().Kind == tree.NullPtr || ok && known.IsLiteral && known.Value.IsZero()
}

// isAnyPointer reports whether t is a pointer or a pointer to a member.
func isAnyPointer(t *tree.Type) bool { return t.Kind == tree.Pointer || t.Kind == tree.MemberPointer }

// isNullable reports whether a null pointer constant converts to t.
func isNullable(t *tree.Type) bool { return isAnyPointer(t) || t.Kind == tree.NullPtr }

// shareLevel reports whether two types are the same kind of pointer or array, whatever their elements are. [conv.qual]
func shareLevel(a, b *tree.Type) bool {
	return (isAnyPointer(a) || a.Kind == tree.Array) && a.Kind == b.Kind && a.Len == b.Len && a.Owner == b.Owner
}

// dropsBound reports whether an array is seen as one of unknown bound, which C++20 allows. [conv.qual]
//
//	int a[3], (&r)[] = a;
func (c *Checker) dropsBound(from, to *tree.Type) bool {
	return from.Kind == tree.Array && from.Len != tree.UnknownLen && lacksBound(to) && c.Lang.HasCXX20()
}

func (c *Checker) sameUnqualified(a, b *tree.Type) bool {
	return a.Unqual == b.Unqual || c.types.Canonical(a).Unqual == c.types.Canonical(b).Unqual
}

// keepsQualifiers reports whether an object of type from may be seen as having the qualifiers of to.
// The generic address space takes in all others.
func keepsQualifiers(from, to *tree.Type) bool {
	space := to.Quals.Space()
	return to.Quals.Includes(from.Quals&tree.CV) && (space == from.Quals.Space() || space == target.Generic)
}

// onlyQualifies reports whether a from* becomes a to* by gaining qualifiers or losing noexcept. A level may gain
// a qualifier only if all those above it are const. [conv.qual], [conv.fctptr]
//
//	const int* const* p = (int**)q;  // but not const int**
func (c *Checker) onlyQualifies(from, to *tree.Type) bool {
	if !keepsQualifiers(from, to) {
		return false
	}
	if from.Kind == tree.Function && to.Kind == tree.Function && from.Noexcept && !to.Noexcept {
		return from.Elem == to.Elem && sameParameters(from, to)
	}
	allConst := true
	for !c.sameUnqualified(from, to) {
		dropsBound := c.dropsBound(from, to) && allConst
		if !shareLevel(from, to) && !dropsBound {
			return false
		}
		allConst = allConst && (to.IsConst() || to.Kind == tree.Array)
		from, to = from.Elem, to.Elem
		had, has := from.Quals&tree.CV, to.Quals&tree.CV
		if from.Quals.Space() != to.Quals.Space() || !has.Includes(had) {
			return false
		}
		if has != had && !allConst {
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
		return rankIf(from.IsArithmetic() || isAnyPointer(from), converted)
	case to.IsInteger() || to.IsFloating():
		return c.arithmeticRank(x, from, to)
	case to.IsVector():
		return rankIf(convertsToVector(from, to), converted)
	case isNullable(to):
		return c.pointerRank(x, from, to)
	}
	return impossible
}

// arithmeticRank tells promotions from conversions. [conv.prom], [conv.fpprom]
func (c *Checker) arithmeticRank(x tree.Expr, from, to *tree.Type) rank {
	switch {
	case !from.IsArithmetic():
		return impossible
	case to == c.promotionOf(x),
		from.Kind == tree.Float && to.Kind == tree.Double,
		from.Kind == tree.Enumeration && from.Enum.Fixed && to == from.Enum.Underlying:
		return promotion
	}
	return converted
}

// pointerRank ranks a conversion to a pointer of either kind, or to nullptr_t. [conv.ptr], [conv.mem]
func (c *Checker) pointerRank(x tree.Expr, from, to *tree.Type) rank {
	switch {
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
		// It goes the other way than a pointer: a member of the base is one of the derived class too.
		return rankIf(c.onlyQualifies(from.Elem, to.Elem) && c.derivesFrom(to.Owner, from.Owner), converted)
	}
	if _, isLiteral := x.(*tree.String); isLiteral && to.Elem == from.Elem.Unqual {
		return deprecated
	}
	if !keepsQualifiers(from.Elem, to.Elem) {
		return impossible
	}
	toVoid := to.Elem.Kind == tree.Void && from.Elem.Kind != tree.Function
	return rankIf(toVoid || c.derivesFrom(from.Elem, to.Elem), converted)
}

// standardConversion builds what standardRank has allowed.
func (c *Checker) standardConversion(x tree.Expr, to *tree.Type) tree.Expr {
	x = c.value(x)
	from := x.Type()
	if from.Kind == tree.MemberPointer && to.Kind == tree.MemberPointer && from.Owner != to.Owner {
		return c.rebaseMemberPointer(x, to, true)
	}
	arePointers := from.Kind == tree.Pointer && to.Kind == tree.Pointer
	if arePointers && to.Elem.Kind == tree.Record && from.Elem.Class != to.Elem.Class {
		x = c.toBase(x, to.Elem.Class, true, x.Pos())
	}
	return c.convertScalar(x, to)
}

// convertScalar converts a value in the plain way for the two types. It checks nothing and adjusts no address.
func (c *Checker) convertScalar(x tree.Expr, to *tree.Type) tree.Expr {
	from := x.Type()
	kind := tree.Arithmetic
	to = to.Unqual
	switch {
	case from == to || from.Kind == tree.Invalid:
		return x
	case isComplex(from) || isComplex(to):
		return c.convertComplex(x, to)
	case to.Kind == tree.ExtVector && !from.IsVector():
		return c.splat(x, to)
	case to.IsVector() || from.IsVector():
		kind = tree.BitCast
	case from.Kind == tree.NullPtr || isNullable(to) && isNullConstant(x):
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
	isNumeric := (kind == tree.Arithmetic || kind == tree.ToBool) && isNumber(from)
	if known, ok := x.(*tree.Constant); ok && isNumeric {
		v, trouble := eval.Convert(known.Value, from, to)
		if trouble == "" && !c.convertsAtRunTime(known, to) {
			return derivedConstant(to, v, x.Pos(), known)
		}
	}
	return &tree.Cast{Typed: prvalue(to, x.Pos()), Kind: kind, X: x}
}

// pointerCastKind tells a cast that only changes qualifiers, which a constant expression may have, from the others.
func (c *Checker) pointerCastKind(from, to *tree.Type) tree.CastKind {
	if from.Quals.Space() == to.Quals.Space() && c.areSimilar(from, to) {
		return tree.NoOp
	}
	return tree.PointerCast
}

// areSimilar reports whether two types differ only in qualifiers, at any level. [conv.qual]
func (c *Checker) areSimilar(a, b *tree.Type) bool {
	for shareLevel(a, b) || c.dropsBound(a, b) {
		a, b = a.Elem, b.Elem
	}
	if a.Unqual == b.Unqual {
		return true
	}
	// Functions may differ in noexcept.
	return a.Kind == tree.Function && b.Kind == tree.Function && a.Elem == b.Elem && sameParameters(a, b)
}

// retyped returns the glvalue x seen as another type at the same address.
func (c *Checker) retyped(x tree.Expr, t *tree.Type, category tree.Category) tree.Expr {
	if isBad(x) || x.Type() == t && x.Category() == category {
		return x
	}
	typed := tree.Typed{T: t, At: x.Pos(), Cat: category}
	return &tree.Cast{Typed: typed, Kind: c.pointerCastKind(x.Type(), t), X: x}
}

// compositePointer returns the type in which two pointers meet in a comparison or a conditional, or nil. [expr]
//
//	cond ? (const Derived*)p : (Base*)q  // const Base*
func (c *Checker) compositePointer(x, y tree.Expr) *tree.Type {
	a, b := x.Type(), y.Type()
	switch {
	case isNullConstant(y) && isNullable(a):
		return a
	case isNullConstant(x) && isNullable(b):
		return b
	case a.Kind != b.Kind || !isNullable(a):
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
