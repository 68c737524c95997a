package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A built-in operator competes with the overloads when a class converts to its operands:
//
//	struct Meters { operator double() const; };
//	Meters m;
//	m * 2;    // operator*(double, int)

// builtInCandidates returns the built-in operators that are worth ranking. [over.built]
func (c *Checker) builtInCandidates(op token.Kind, operands []tree.Expr, pos source.Pos) (all []*candidate) {
	isStep := op == token.Inc || op == token.Dec
	add := func(types ...*tree.Type) {
		for _, known := range all {
			if known.builtIn[0] == types[0] && known.builtIn[len(types)-1] == types[len(types)-1] {
				return
			}
		}
		if cand := c.builtInCandidate(op, types, operands, pos); cand != nil {
			all = append(all, cand)
		}
	}
	switch {
	case op == token.Assign || takesAnyOperand(op, operands):
		return nil
	case op == token.Not:
		add(c.basic.boolean)
	case isLogical(op):
		add(c.basic.boolean, c.basic.boolean)
	case len(operands) == 1 || isStep:
		for _, t := range c.operandTypes(operands[0], isStep) {
			add(t)
		}
	default:
		c.eachOperandPair(op, operands, add)
	}
	return all
}

// operandTypes returns the types in which a built-in operator could take x.
// The standard lists every arithmetic type, but only these can be the best.
func (c *Checker) operandTypes(x tree.Expr, modified bool) (types []*tree.Type) {
	sources := []*tree.Type{c.typeWithCategory(x)}
	if x.Type().Kind == tree.Record {
		sources = c.conversionTargets(x.Type(), x.Pos())
	}
	for _, source := range sources {
		switch t := c.decayed(source.NonReference()); {
		case t.Kind == tree.Record || t.Kind == tree.Unresolved || t.Kind == tree.Invalid:
			continue
		case modified:
			if source.Kind == tree.LValueRef {
				types = appendUnique(types, source)
			}
		default:
			types = appendUnique(types, c.promotedType(t))
		}
	}
	return types
}

// eachOperandPair calls add with each pair of types in which a binary operator might take its operands.
func (c *Checker) eachOperandPair(op token.Kind, operands []tree.Expr, add func(...*tree.Type)) {
	lefts := c.operandTypes(operands[0], op.IsAssignment())
	rights := c.operandTypes(operands[1], false)
	// A conversion template has no type of its own, and takes the other operand's.
	if lefts == nil && !op.IsAssignment() {
		lefts = rights
	} else if rights == nil && lefts != nil {
		rights = []*tree.Type{c.promotedType(lefts[0].NonReference())}
	}
	// An enumeration has comparisons of its own, besides those of its promoted type.
	for _, x := range operands {
		for _, t := range append(c.conversionTargets(x.Type(), x.Pos()), x.Type()) {
			t = t.NonReference().Unqual
			if t.Kind == tree.Enumeration && compares(op) {
				add(t, t)
			}
		}
	}
	for _, left := range lefts {
		for _, right := range rights {
			isPointer := left.NonReference().Kind == tree.Pointer
			// A pointer is compared with what converts to it, such as nullptr.
			comparesUnlike := compares(op) && left.Kind != right.Kind
			switch {
			case comparesUnlike && (isPointer || left.Kind == tree.MemberPointer):
				add(left, left)
			case comparesUnlike && (right.Kind == tree.Pointer || right.Kind == tree.MemberPointer):
				add(right, right)
			case isPointer && right.IsInteger():
				add(left, c.basic.long)
			default:
				add(left, right)
			}
		}
	}
}

// builtInCandidate returns nil unless the operands convert to the types, and the operator applies to those.
func (c *Checker) builtInCandidate(op token.Kind, types []*tree.Type, operands []tree.Expr, pos source.Pos) *candidate {
	cand := &candidate{builtIn: types, viable: true}
	for i, t := range types {
		conv := c.conversionTo(operands[i], t, false)
		if t.Kind == tree.Bool && operands[i].Type().Kind == tree.Record {
			// An explicit operator bool counts for !, && and ||.
			conv = c.userConversion(operands[i], t, true).asConversion()
		}
		if conv.rank == impossible {
			return nil
		}
		cand.conversions = append(cand.conversions, conv)
	}
	valid := c.succeeds(func() {
		switch x := imagined(types[0], pos); {
		case len(types) == 1:
			c.builtInUnary(op, x, false, pos)
		case op == token.LBracket:
			c.builtInSubscript(x, imagined(types[1], pos), pos)
		default:
			c.builtInBinary(op, x, imagined(types[1], pos), pos)
		}
	})
	if !valid {
		return nil
	}
	return cand
}

// convertDifferently reports whether two candidates take some operand through different user-defined conversions,
// of which neither is better. [over.ics.rank]
//
//	struct A { operator int(); operator B(); };
//	void operator+(B, B);
//	a + a;  // is ambiguous
func convertDifferently(a, b *candidate) bool {
	for i := range min(len(a.conversions), len(b.conversions)) {
		first, second := a.conversions[i].user, b.conversions[i].user
		if first != nil && second != nil && first != second {
			return true
		}
	}
	return false
}
