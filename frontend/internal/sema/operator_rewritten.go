package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// In C++20 operator== and operator<=> serve the other comparisons too, and with their operands either way round.
// [over.match.oper]
//
//	x != y  // !(x == y), or !(y == x)
//	x < y   // (x <=> y) < 0, or 0 < (y <=> x)

// rewriting says how a candidate stands for the operator that was written. Other things equal, less is better.
type rewriting uint8

const (
	notRewritten rewriting = iota
	rewritten
	reversed // rewritten, with the operands swapped
)

// primaryComparison returns the operator that a comparison can be rewritten to.
func primaryComparison(op token.Kind) token.Kind {
	if isEquality(op) {
		return token.Eq
	}
	return token.Spaceship
}

// rewrittenCandidates returns those that C++20 adds for x op y.
func (c *Checker) rewrittenCandidates(op token.Kind, operands []tree.Expr, pos source.Pos) (all []*candidate) {
	if !c.Lang.HasCXX20() || !compares(op) {
		return nil
	}
	primary := primaryComparison(op)
	if op != primary {
		all, _ = c.operatorCandidates(primary, operands, pos, nil)
		for _, cand := range all {
			cand.rewriting = rewritten
		}
	}
	swapped := []tree.Expr{operands[1], operands[0]}
	mayReverse := func(d tree.Decl) bool {
		return !c.isSymmetric(d) && (primary != token.Eq || !c.hasMatchingNotEqual(d, swapped[0].Type()))
	}
	backwards, _ := c.operatorCandidates(primary, swapped, pos, mayReverse)
	for _, cand := range backwards {
		cand.rewriting = reversed
		cand.ordering.isReversed = true
		slices.Reverse(cand.conversions)
	}
	return append(all, backwards...)
}

// isSymmetric reports whether an operator has two parameters of one type, so that reversing it gains nothing.
func (c *Checker) isSymmetric(d tree.Decl) bool {
	params := c.prototypeOf(d).Type.Params
	return len(params) == 2 && params[0] == params[1]
}

// hasMatchingNotEqual reports whether an operator!= with the same signature stands beside an operator==. Such a pair
// was written for C++17, and is not reversed. first is the type of the first operand. [over.match.oper]
func (c *Checker) hasMatchingNotEqual(equal tree.Decl, first *tree.Type) bool {
	name := c.operatorName(token.Ne)
	var beside found
	switch home := equal.Info().Parent.(type) {
	case *tree.Class:
		beside = c.lookupMember(first.Class, name, false, false)
	case *tree.Namespace:
		c.loadLibrary(name)
		beside.collect(c.namespaces[home.ID].names.Get(name), seesEverything, false)
	}
	return slices.ContainsFunc(beside.overloads, func(other tree.Decl) bool { return c.correspond(equal, other) })
}

// correspond reports whether two functions or templates would be one if they had one name. [basic.scope.scope]
func (c *Checker) correspond(a, b tree.Decl) bool {
	x, isTemplate := a.(*tree.Template)
	y, alsoTemplate := b.(*tree.Template)
	if isTemplate != alsoTemplate || isTemplate && !sameTemplateParams(x.Params, y.Params) {
		return false
	}
	return sameParameters(c.prototypeOf(a).Type, c.prototypeOf(b).Type)
}

// differOnlyInOrder reports whether one candidate is reversed, and the two take the same types or come from one
// template. Each is then the better for one operand, which the standard calls ambiguous. Clang lets this pass, since
// much code of C++17 has it:
//
//	struct S { bool operator==(const S&); };  // not const
//	s == s;
func differOnlyInOrder(a, b *candidate) bool {
	if a.fn == nil || b.fn == nil || (a.rewriting == reversed) == (b.rewriting == reversed) {
		return false
	}
	// Two members that come from one declaration in a class template share its position.
	if x, y := a.fn.Template, b.fn.Template; x != nil && y != nil && x.Pos == y.Pos {
		return true
	}
	return slices.Equal(operandsOf(a.fn), operandsOf(b.fn))
}

// operandsOf returns the types that an operator takes, its object first, without references and qualifiers.
func operandsOf(f *tree.Func) (types []*tree.Type) {
	if f.HasThis() {
		types = append(types, f.Owner().Type)
	}
	for _, param := range f.Type.Params {
		types = append(types, param.NonReference().Unqual)
	}
	return types
}

// callRewritten builds x op y from the rewritten candidate that has won.
func (c *Checker) callRewritten(op token.Kind, winner *candidate, operands []tree.Expr, pos source.Pos) tree.Expr {
	if winner.rewriting == reversed {
		operands = []tree.Expr{operands[1], operands[0]}
	}
	var members *overloadSet
	if winner.fn.Owner() != nil {
		members = c.memberFunctions(operands[0], winner.fn.Name, pos)
	}
	x := c.callOperator(winner.fn, members, operands, pos)
	switch {
	case isBad(x):
		return x
	case isEquality(op):
		return c.rewrittenEquality(op, winner.fn, x)
	}
	operands = []tree.Expr{x, c.literalZero(pos)}
	if winner.rewriting == reversed {
		slices.Reverse(operands)
	}
	// The comparison with 0 is not rewritten in its turn.
	if mayOverload(x) {
		all, members := c.operatorCandidates(op, operands, pos, nil)
		if result := c.bestOperator(op, all, members, operands, pos); result != nil {
			return result
		}
	}
	return c.builtInBinary(op, operands[0], operands[1], pos)
}

// rewrittenEquality finishes == or != from x, the call of the operator== f.
func (c *Checker) rewrittenEquality(op token.Kind, f *tree.Func, x tree.Expr) tree.Expr {
	const message = "an 'operator==' that stands in for '%s' must return 'bool', not %s"
	result := f.Type.Elem.Unqual
	switch {
	case !result.IsUnscopedIntegral():
		c.errorf(x.Pos(), message, op, result).declaredHere(f)
		return c.bad(x.Pos())
	case result.Kind != tree.Bool:
		c.warnf(x.Pos(), "rewrite-not-bool", message, op, result)
	}
	if op == token.Ne {
		return c.builtInUnary(token.Not, x, false, x.Pos())
	}
	return x
}

// literalZero is the 0 that a comparison category is compared with, and which must be a null pointer constant.
func (c *Checker) literalZero(pos source.Pos) tree.Expr {
	return &tree.Constant{Typed: prvalue(c.basic.integer, pos), IsLiteral: true}
}
