package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// resultInC gives the result of an operator the type and category that it has in C, where truth is an int and few
// things are lvalues. In C++ it changes nothing.
func (c *Checker) resultInC(op token.Kind, x tree.Expr) tree.Expr {
	if !c.isC() {
		return x
	}
	t := x.Type()
	givesLValue := op == token.Star || op == token.Real || op == token.Imag
	switch {
	case t.Kind == tree.Bool && (op.IsComparison() || isLogical(op) || op == token.Not):
		return c.convertScalar(x, c.basic.integer)
	case x.Category() == tree.PRValue || givesLValue || isBad(x):
		return x
	case t.Kind == tree.Record:
		return c.implicit(t.Unqual, x, "a value")
	}
	// An assignment gives the value that it stored, and does not read the object again.
	switch x := x.(type) {
	case *tree.Assign:
		x.Typed = prvalue(t, x.At)
	case *tree.Step:
		x.Typed = prvalue(t, x.At)
	}
	return c.value(x)
}

// isCNull reports whether x is a null pointer constant: any integer constant of zero, perhaps cast to void *.
// (C17 6.3.2.3)
func isCNull(x tree.Expr) bool {
	known, ok := x.(*tree.Constant)
	if !ok || !known.Value.IsZero() {
		return false
	}
	t := x.Type()
	return t.IsIntegral() || t.Kind == tree.Pointer && t.Elem.Kind == tree.Void && t.Elem.Quals == 0
}

// mixesPointerAndInteger reports whether one type is a pointer and the other an integer.
func mixesPointerAndInteger(a, b *tree.Type) bool {
	return a.Kind == tree.Pointer && b.IsIntegral() || a.IsIntegral() && b.Kind == tree.Pointer
}

// convertAsInC applies the conversions of simple assignment that C++ lacks. It returns nil for any other.
// (C17 6.5.16.1)
func (c *Checker) convertAsInC(x tree.Expr, t *tree.Type, what string) tree.Expr {
	from := c.decayed(x.Type())
	pos := x.Pos()
	switch {
	case t.Kind == tree.Enumeration && from.IsArithmetic():
		// An enumeration is just an integer.
	case t.Kind == tree.Pointer && isCNull(x):
		return constant(t, tree.Value{}, pos)
	case mixesPointerAndInteger(from, t):
		const message = "incompatible conversion between integer and pointer: initializing %s of type %s with %s"
		c.groupErrorf(pos, "int-conversion", message, what, t, from)
	case t.Kind == tree.Pointer && from.Kind == tree.Pointer:
		// Qualifiers may be lost with a warning, but an address space may not.
		inItsSpace := c.types.WithQuals(from.Elem, from.Elem.Quals&tree.SpaceMask)
		if !keepsQualifiers(inItsSpace, t.Elem) {
			return nil
		}
		c.checkPointerConversionInC(from, t, what, pos)
	default:
		return nil
	}
	return c.convertScalar(c.value(x), t)
}

// checkPointerConversionInC reports what is doubtful in converting one pointer to another without a cast.
func (c *Checker) checkPointerConversionInC(from, to *tree.Type, what string, pos source.Pos) {
	const (
		initializing = "initializing %s of type %s with %s"
		discards     = "incompatible-pointer-types-discards-qualifiers"
	)
	switch a, b := from.Elem, to.Elem; {
	case a.Kind == tree.Void || b.Kind == tree.Void || c.areCompatible(a, b):
		if !b.Quals.Includes(a.Quals & tree.CV) {
			c.warnf(pos, discards, initializing+" discards qualifiers", what, to, from)
		}
	case a.IsInteger() && b.IsInteger() && unsignedKind(a) == unsignedKind(b):
		const message = initializing + " converts between pointers to integer types with different sign"
		c.warnf(pos, "pointer-sign", message, what, to, from)
	case c.areSimilar(from, to):
		c.warnf(pos, discards, initializing+" discards qualifiers in nested pointer types", what, to, from)
	default:
		c.groupErrorf(pos, "incompatible-pointer-types", "incompatible pointer types "+initializing, what, to, from)
	}
}

func unsignedKind(t *tree.Type) tree.Kind {
	switch {
	case t.Kind == tree.Char:
		return tree.UChar
	case t.IsUnsigned():
		return t.Kind
	}
	return t.Kind.Unsigned()
}

// meetInC converts two operands, of which at least one is a pointer, to one type. It returns nil if they are not
// such, or if this is not C. (C17 6.5.9, 6.5.15)
func (c *Checker) meetInC(x, y tree.Expr, pos source.Pos) (tree.Expr, tree.Expr) {
	a, b := x.Type(), y.Type()
	hasPointer := a.Kind == tree.Pointer || b.Kind == tree.Pointer
	meetsPointer := func(t *tree.Type) bool { return t.IsScalar() && !t.IsFloating() }
	if !c.isC() || !hasPointer || !meetsPointer(a) || !meetsPointer(b) {
		return nil, nil
	}
	t := a
	switch {
	case a.Kind != tree.Pointer || isCNull(x) && b.Kind == tree.Pointer:
		y, x = c.meetInC(y, x, pos)
		return x, y
	case isCNull(y):
		return x, constant(a, tree.Value{}, y.Pos())
	case b.Kind != tree.Pointer:
		c.warnf(pos, "pointer-integer-compare", "a pointer meets an integer (%s and %s)", a, b)
	default:
		t = c.compositePointerInC(a, b, pos)
	}
	return c.convertScalar(x, t), c.convertScalar(y, t)
}

// compositePointerInC points to the type that a and b share, or else to void, with the qualifiers of both.
func (c *Checker) compositePointerInC(a, b *tree.Type, pos source.Pos) *tree.Type {
	elem := a.Elem
	if !c.areCompatible(a.Elem, b.Elem) {
		elem = c.types.WithQuals(c.basic.void, a.Elem.Quals&^tree.AlignMask)
		if a.Elem.Kind != tree.Void && b.Elem.Kind != tree.Void {
			c.warnf(pos, "compare-distinct-pointer-types", "distinct pointer types (%s and %s)", a, b)
		}
	}
	quals := elem.Quals | b.Elem.Quals&tree.CV
	if a.Elem.Quals.Space() != b.Elem.Quals.Space() {
		quals &^= tree.SpaceMask
	}
	return c.types.Pointer(c.types.WithQuals(elem, quals))
}

// castInC allows any conversion between scalars but that between a pointer and a floating type.
// It returns nil for the rest. (C17 6.5.4)
func (c *Checker) castInC(t *tree.Type, x tree.Expr) tree.Expr {
	from := c.decayed(x.Type())
	switch {
	case t.Kind == tree.Pointer && isCNull(x):
		return constant(t.Unqual, tree.Value{}, x.Pos())
	case t.Kind == tree.Pointer && from.Kind == tree.Pointer, mixesPointerAndInteger(from, t):
		return c.convertScalar(c.value(x), t)
	case t.Kind == tree.Record && t.Class.IsUnion():
		// GNU C makes a union of a value that has the type of a member.
		for _, f := range t.Class.Fields {
			if c.areCompatible(f.Type, from) {
				return c.unionOf(t, f, x, "a member")
			}
		}
	}
	return nil
}

// unionOf makes a union of type t whose member f is initialized from x.
func (c *Checker) unionOf(t *tree.Type, f *tree.Field, x tree.Expr, what string) tree.Expr {
	member := tree.Element{Field: f, Value: c.implicit(f.Type, x, what)}
	return &tree.Aggregate{Typed: prvalue(t, x.Pos()), Elements: []tree.Element{member}}
}

// compoundLiteral checks (T){...}. In C++ it is a prvalue like T{...}. In C it is an object that lives as long as
// its block, or the program. (C17 6.5.2.5)
func (c *Checker) compoundLiteral(e *syntax.CompoundLiteral) tree.Expr {
	t, bounds := c.typeWithBounds(e.Type)
	init := c.construction(t, initializer{pos: e.Pos(), given: true, list: c.braceListOf(e.List)}, e.Pos())
	if !c.isC() || isBad(init) {
		return afterBounds(bounds, init)
	}
	x := &tree.Temporary{Typed: lvalue(c.types.Qualified(init.Type(), t.Quals), init.Pos()), Init: init, InBlock: true}
	if c.fn == nil {
		x.Owner, _ = c.initializing.(*tree.Var)
	}
	return afterBounds(bounds, x)
}

// callWithoutPrototype calls a function as having the types of its promoted arguments. (C17 6.5.2.2)
func (c *Checker) callWithoutPrototype(fn tree.Expr, args []tree.Expr, pos source.Pos) tree.Expr {
	params := make([]*tree.Type, len(args))
	for i := range args {
		args[i] = c.variadicArgument(args[i])
		if isBad(args[i]) {
			return args[i]
		}
		params[i] = args[i].Type().Unqual
	}
	t := c.types.Function(fn.Type().Elem.Elem, params, tree.Traits{})
	return c.callPointer(c.convertScalar(fn, c.types.Pointer(t)), nil, args, pos)
}

// stepByAssignment is ++ or -- as x += 1. So a _Bool never wraps around.
func (c *Checker) stepByAssignment(op token.Kind, x, one tree.Expr, postfix bool, pos source.Pos) tree.Expr {
	update := func(x tree.Expr) tree.Expr { return c.assignment(withAssign(op), x, one, pos) }
	if !postfix {
		return update(x)
	}
	return evaluateOnce(x, func(x tree.Expr) tree.Expr {
		return evaluateOnce(c.value(x), func(old tree.Expr) tree.Expr { return c.after(update(x), old) })
	})
}
