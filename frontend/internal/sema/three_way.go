package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The built-in <=> has no node of its own. It is lowered to two-way comparisons that choose among the constants of
// one of the library's classes. [expr.spaceship]
//
//	x <=> y  // std::strong_ordering{x == y ? equal : x < y ? less : greater}

// comparisonCategory is one of the result types of <=>, from the weakest to the strongest. [cmp.categories]
type comparisonCategory uint8

const (
	partialOrdering comparisonCategory = iota
	weakOrdering
	strongOrdering
)

func (k comparisonCategory) String() string {
	return [...]string{"partial_ordering", "weak_ordering", "strong_ordering"}[k]
}

// categoryOf reports which comparison category a type is, if any.
func (c *Checker) categoryOf(t *tree.Type) (comparisonCategory, bool) {
	if t.Class != nil && c.isStd(t.Class.Parent) {
		for k := partialOrdering; k <= strongOrdering; k++ {
			if c.text(t.Class.Name) == k.String() {
				return k, true
			}
		}
	}
	return 0, false
}

// categoryType returns the library's class for a category. As the libraries do, it must wrap one integer.
func (c *Checker) categoryType(k comparisonCategory, pos source.Pos) *tree.Type {
	t := namedType(c.stdMember(c.Names.Intern(k.String())))
	switch {
	case t == nil || t.Class == nil || !t.Class.Complete:
		return c.badTypef(pos, "include <compare> before this use of '<=>', whose result is a 'std::%s'", k.String())
	case len(t.Class.Fields) != 1 || !t.Class.Fields[0].Type.IsIntegral() || t.Class.Bases != nil:
		return c.badTypef(pos, "%s must consist of one integer", t)
	}
	return t
}

// orderingNumber returns the integer within a constant such as std::strong_ordering::less.
func (c *Checker) orderingNumber(category *tree.Class, name string, pos source.Pos) tree.Expr {
	v, isVar := c.lookupMember(category, c.Names.Intern(name), false, false).decl.(*tree.Var)
	if !isVar || v.Type.Class != category {
		return c.badf(pos, "%s lacks the constant '%s'", category, name)
	}
	x := c.constantContext(func() tree.Expr {
		return c.value(c.field(c.variableRef(v, pos), category.Fields[0], pos))
	})
	value, ok := c.require(x, c.foldingMode(), "the result of '<=>'")
	if !ok {
		return c.bad(pos)
	}
	return constant(x.Type(), value, pos)
}

// orderingOf returns the object of a category that holds number.
func (c *Checker) orderingOf(category *tree.Class, number tree.Expr) tree.Expr {
	if isBad(number) {
		return number
	}
	only := tree.Element{Field: category.Fields[0], Value: number}
	return &tree.Aggregate{Typed: prvalue(category.Type, number.Pos()), Elements: []tree.Element{only}}
}

// orderByTests compares x and y with == and <. Each test asks for new operands, since no node may be used twice.
func (c *Checker) orderByTests(k comparisonCategory, x, y func() tree.Expr, pos source.Pos) tree.Expr {
	t := c.categoryType(k, pos)
	if t.Kind == tree.Invalid {
		return c.bad(pos)
	}
	when := func(test tree.Expr, name string, otherwise tree.Expr) tree.Expr {
		holds := c.condition(test)
		number := c.orderingNumber(t.Class, name, pos)
		if isBad(holds, number, otherwise) {
			return c.bad(pos)
		}
		return c.choice(prvalue(number.Type(), pos), holds, number, otherwise)
	}
	number := c.orderingNumber(t.Class, "greater", pos)
	if k == partialOrdering {
		number = when(c.binary(token.Lt, y(), x(), pos), "greater", c.orderingNumber(t.Class, "unordered", pos))
	}
	number = when(c.binary(token.Lt, x(), y(), pos), "less", number)
	number = when(c.binary(token.Eq, x(), y(), pos), k.nameOfEqual(), number)
	return c.orderingOf(t.Class, number)
}

func (k comparisonCategory) nameOfEqual() string {
	if k == strongOrdering {
		return "equal"
	}
	return "equivalent"
}

// builtInThreeWay checks x <=> y for scalars. [expr.spaceship]
func (c *Checker) builtInThreeWay(x, y tree.Expr, pos source.Pos) tree.Expr {
	areArrays := x.Type().Kind == tree.Array && y.Type().Kind == tree.Array
	x, y = c.value(x), c.value(y)
	t := c.threeWayOperandType(x, y)
	if t == nil || areArrays {
		return c.invalidOperands(x, y, pos)
	}
	x, y = c.threeWayOperand(x, t), c.threeWayOperand(y, t)
	if isBad(x, y) {
		return c.bad(pos)
	}
	category := strongOrdering
	if t.IsFloating() {
		category = partialOrdering
	}
	return evaluateEachOnce([]*tree.Expr{&x, &y}, func() tree.Expr {
		return c.orderByTests(category, func() tree.Expr { return x }, func() tree.Expr { return y }, pos)
	})
}

// threeWayOperandType returns the type in which two values are compared, or nil if <=> does not take them.
func (c *Checker) threeWayOperandType(x, y tree.Expr) *tree.Type {
	a, b := x.Type(), y.Type()
	switch {
	case (a.Kind == tree.Bool) != (b.Kind == tree.Bool):
		return nil
	case a.Kind == tree.Enumeration && b.Kind == tree.Enumeration:
		if a == b {
			return c.promotedType(a.Underlying())
		}
	case a.Kind == tree.Enumeration && b.IsFloating(), b.Kind == tree.Enumeration && a.IsFloating():
		return nil
	case a.IsArithmetic() && b.IsArithmetic():
		return c.commonArithmetic(c.promotionOf(x), c.promotionOf(y))
	case a.Kind == tree.Pointer && b.Kind == tree.Pointer && a.Elem.Kind != tree.Function:
		return c.compositePointer(x, y)
	}
	return nil
}

// threeWayOperand converts an operand. Unlike for <, a number may not turn from signed to unsigned on the way.
func (c *Checker) threeWayOperand(x tree.Expr, t *tree.Type) tree.Expr {
	if t.Kind == tree.Pointer {
		return c.implicit(t, x, "an operand")
	}
	if t.IsInteger() && !holdsAllOf(t, x) {
		if v, isKnown := c.folded(x); !isKnown || !survives(v, x.Type(), t) {
			return c.badf(x.Pos(), "an operand of '<=>' cannot be narrowed from type %s to %s", x.Type(), t)
		}
	}
	return c.convertScalar(x, t)
}
