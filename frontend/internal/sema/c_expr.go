package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// inC gives the result of an operator the type and category that it has in C, where truth is an int and few things are lvalues.
func (c *Checker) inC(op token.Kind, x tree.Expr) tree.Expr {
	switch t := x.Type(); {
	case c.Lang.CXX || c.inBuiltIn():
	case t.Kind == tree.Bool && (op.IsComparison() || op == token.AndAnd || op == token.OrOr || op == token.Not):
		return c.convertScalar(x, c.basic.integer)
	case x.Category() == tree.PRValue || op == token.Star || op == token.Real || op == token.Imag || t.Kind == tree.Invalid:
	case t.Kind == tree.Record:
		return c.implicit(t.Unqual, x, "a value")
	default:
		switch x := x.(type) {
		case *tree.Assign:
			x.Typed = prvalue(t, x.At)
		case *tree.Step:
			x.Typed = prvalue(t, x.At)
		}
		return c.value(x)
	}
	return x
}

// isCNull reports whether x is a null pointer constant: any integer constant of zero, perhaps cast to void *. (C17 6.3.2.3)
func isCNull(x tree.Expr) bool {
	known, ok := x.(*tree.Constant)
	t := x.Type()
	return ok && known.Value.IsZero() && (t.IsIntegral() || t.Kind == tree.Pointer && t.Elem.Kind == tree.Void && t.Elem.Quals == 0)
}

// convertAsInC applies the conversions of simple assignment that C++ lacks. It returns nil for any other. (C17 6.5.16.1)
func (c *Checker) convertAsInC(x tree.Expr, t *tree.Type, what string) tree.Expr {
	from, pos := c.decayed(x.Type()), x.Pos()
	switch {
	case t.Kind == tree.Enumeration && from.IsArithmetic():
	case t.Kind == tree.Pointer && isCNull(x):
		return constant(t, tree.Value{}, pos)
	case t.Kind == tree.Pointer && from.IsIntegral() || t.IsIntegral() && from.Kind == tree.Pointer:
		c.groupErrorf(pos, "int-conversion", "incompatible conversion between integer and pointer: initializing %s of type %s with %s", what, t, from)
	case t.Kind != tree.Pointer || from.Kind != tree.Pointer || !keepsQualifiers(c.types.WithQuals(from.Elem, from.Elem.Quals&tree.SpaceMask), t.Elem):
		return nil
	case from.Elem.Kind == tree.Void || t.Elem.Kind == tree.Void || c.areCompatible(from.Elem, t.Elem):
		if !t.Elem.Quals.Includes(from.Elem.Quals & tree.CV) {
			c.warnf(pos, "incompatible-pointer-types-discards-qualifiers", "initializing %s of type %s with %s discards qualifiers", what, t, from)
		}
	case from.Elem.IsInteger() && t.Elem.IsInteger() && c.unsignedKind(from.Elem) == c.unsignedKind(t.Elem):
		c.warnf(pos, "pointer-sign", "initializing %s of type %s with %s converts between pointers to integer types with different sign", what, t, from)
	case c.areSimilar(from, t):
		c.warnf(pos, "incompatible-pointer-types-discards-qualifiers", "initializing %s of type %s with %s discards qualifiers in nested pointer types", what, t, from)
	default:
		c.groupErrorf(pos, "incompatible-pointer-types", "incompatible pointer types initializing %s of type %s with %s", what, t, from)
	}
	return c.convertScalar(c.value(x), t)
}

func (c *Checker) unsignedKind(t *tree.Type) tree.Kind {
	switch {
	case t.Kind == tree.Char:
		return tree.UChar
	case t.IsUnsigned():
		return t.Kind
	}
	return t.Kind.Unsigned()
}

// meetInC converts two operands, of which at least one is a pointer, to one type. It returns nil if they are not such. (C17 6.5.9, 6.5.15)
func (c *Checker) meetInC(x, y tree.Expr, pos source.Pos) (tree.Expr, tree.Expr) {
	a, b := x.Type(), y.Type()
	t := a
	switch {
	case !c.isC() || a.Kind != tree.Pointer && b.Kind != tree.Pointer || !a.IsScalar() || !b.IsScalar() || a.IsFloating() || b.IsFloating():
		return nil, nil
	case a.Kind != tree.Pointer || isCNull(x) && b.Kind == tree.Pointer:
		y, x = c.meetInC(y, x, pos)
		return x, y
	case isCNull(y):
		return x, constant(a, tree.Value{}, y.Pos())
	case b.Kind != tree.Pointer:
		c.warnf(pos, "pointer-integer-compare", "a pointer meets an integer (%s and %s)", a, b)
	default:
		elem := a.Elem
		if !c.areCompatible(a.Elem, b.Elem) {
			if elem = c.types.WithQuals(c.basic.void, a.Elem.Quals&^tree.AlignMask); a.Elem.Kind != tree.Void && b.Elem.Kind != tree.Void {
				c.warnf(pos, "compare-distinct-pointer-types", "distinct pointer types (%s and %s)", a, b)
			}
		}
		quals := elem.Quals | b.Elem.Quals&tree.CV
		if a.Elem.Quals.Space() != b.Elem.Quals.Space() {
			quals &^= tree.SpaceMask
		}
		t = c.types.Pointer(c.types.WithQuals(elem, quals))
	}
	return c.convertScalar(x, t), c.convertScalar(y, t)
}

// castInC allows any conversion between scalars but that between a pointer and a floating type. It returns nil for the rest.
func (c *Checker) castInC(t *tree.Type, x tree.Expr) tree.Expr {
	from := c.decayed(x.Type())
	switch {
	case t.Kind == tree.Pointer && isCNull(x):
		return constant(t.Unqual, tree.Value{}, x.Pos())
	case t.Kind == tree.Pointer && (from.Kind == tree.Pointer || from.IsIntegral()) || t.IsIntegral() && from.Kind == tree.Pointer:
		return c.convertScalar(c.value(x), t)
	case t.Kind == tree.Record && t.Class.IsUnion():
		// GNU C makes a union of a value that has the type of a member.
		if i := slices.IndexFunc(t.Class.Fields, func(f *tree.Field) bool { return c.areCompatible(f.Type, from) }); i >= 0 {
			f := t.Class.Fields[i]
			return &tree.Aggregate{Typed: prvalue(t, x.Pos()), Elements: []tree.Element{{Field: f, Value: c.implicit(f.Type, x, "a member")}}}
		}
	}
	return nil
}

// compoundLiteral makes (T){...} an object that lives as long as its block, or the program. (C17 6.5.2.5)
func (c *Checker) compoundLiteral(t *tree.Type, init tree.Expr) tree.Expr {
	if !c.isC() || isBad(init) {
		return init
	}
	x := &tree.Temporary{Typed: lvalue(c.types.Qualified(init.Type(), t.Quals), init.Pos()), Init: init, InBlock: true}
	if c.fn == nil {
		x.Owner, _ = c.initializing.(*tree.Var)
	}
	return x
}

// callWithoutPrototype calls a function as having the types of its promoted arguments. (C17 6.5.2.2)
func (c *Checker) callWithoutPrototype(fn tree.Expr, args []tree.Expr, pos source.Pos) tree.Expr {
	params := make([]*tree.Type, len(args))
	for i := range args {
		if args[i] = c.variadicArgument(args[i]); isBad(args[i]) {
			return args[i]
		}
		params[i] = args[i].Type().Unqual
	}
	t := c.types.Function(fn.Type().Elem.Elem, params, tree.Traits{})
	return c.callPointer(c.convertScalar(fn, c.types.Pointer(t)), nil, args, pos)
}

// stepByAssignment is ++ or -- as x += 1. So a _Bool never wraps around.
func (c *Checker) stepByAssignment(op token.Kind, x, one tree.Expr, postfix bool, pos source.Pos) tree.Expr {
	update := func(x tree.Expr) tree.Expr { return c.assignment(op-token.Plus+token.PlusAssign, x, one, pos) }
	if !postfix {
		return update(x)
	}
	return bound(x, func(x tree.Expr) tree.Expr {
		return bound(c.value(x), func(old tree.Expr) tree.Expr { return c.after(update(x), old) })
	})
}
