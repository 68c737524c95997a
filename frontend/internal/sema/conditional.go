package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// conditional checks a ? b : c. [expr.cond]
func (c *Checker) conditional(e *syntax.Conditional) tree.Expr {
	pos := e.Pos()
	cond := c.resolved(c.expr(e.Cond))
	if e.Then != nil {
		then := c.resolved(c.expr(e.Then))
		return c.branches(cond, then, c.resolved(c.expr(e.Else)), pos)
	}
	// GNU's a ?: c evaluates a once, as the condition and as the result.
	other := c.resolved(c.expr(e.Else))
	switch t := cond.Type(); {
	case t.Kind == tree.Record:
		cond = c.materialize(cond)
	case t.IsScalar() && t == other.Type() && areGLValuesAlike(cond, other) && !c.isC() &&
		tree.HasAddress(cond) && tree.HasAddress(other) && !t.IsConst():
		// The result is a glvalue, as it would be with a written twice.
	default:
		cond = c.value(cond)
	}
	bound := &tree.Bound{Typed: like(cond, cond.Type()), X: cond}
	body := c.branches(bound, bound, other, pos)
	return &tree.Let{Typed: like(body, body.Type()), Bound: bound, Body: body}
}

// branches finds the type and category in which the operands x and y meet, and chooses between them by cond.
func (c *Checker) branches(cond, x, y tree.Expr, pos source.Pos) tree.Expr {
	if cond.Type().IsVector() && !isBad(x, y) {
		return c.vectorChoice(c.value(cond), c.value(x), c.value(y), pos)
	}
	cond = c.condition(cond)
	if isBad(cond, x, y) {
		return c.bad(pos)
	}
	if isThrow(x) || isThrow(y) {
		return c.orThrow(cond, x, y, pos)
	}
	if c.isC() {
		x, y = c.promote(c.value(x)), c.promote(c.value(y))
	}
	x, y = c.matchBranches(x, y, pos)
	if isBad(x, y) {
		return c.bad(pos)
	}

	// Two glvalues of one type give a glvalue.
	a, b := x.Type(), y.Type()
	areAlike := areGLValuesAlike(x, y) && c.types.Canonical(a) == c.types.Canonical(b)
	if areAlike && (tree.HasAddress(x) && tree.HasAddress(y) || a.IsIntegral()) {
		return &tree.Conditional{Typed: tree.Typed{T: a, At: pos, Cat: x.Category()}, Cond: cond, Then: x, Else: y}
	}

	// All others give a prvalue.
	if a.Unqual != b.Unqual {
		x, y = c.contextually(x, (*tree.Type).IsScalar), c.contextually(y, (*tree.Type).IsScalar)
	}
	x, y = c.value(x), c.value(y)
	a, b = x.Type(), y.Type()
	var t *tree.Type
	switch {
	case a.Unqual == b.Unqual:
		t = c.types.Qualified(a, b.Quals&tree.CV)
		if a.Kind == tree.Void {
			return c.choice(prvalue(a, pos), cond, x, y)
		}
	case a.IsArithmetic() && b.IsArithmetic():
		t = c.commonArithmetic(c.promote(x).Type(), c.promote(y).Type())
	case mixesComplex(a, b):
		t = c.commonComplex(c.promote(x).Type(), c.promote(y).Type())
	case a.IsVector() || b.IsVector():
		if x, y := c.commonVector(x, y); x != nil {
			return c.choice(prvalue(x.Type(), pos), cond, x, y)
		}
	case c.isC() && (a.Kind == tree.Void || b.Kind == tree.Void):
		return c.choice(prvalue(c.basic.void, pos), cond, c.toVoid(x, pos), c.toVoid(y, pos))
	default:
		if x, y := c.meetInC(x, y, pos); x != nil {
			return c.choice(prvalue(x.Type(), pos), cond, x, y)
		}
		t = c.compositePointer(x, y)
	}
	if t == nil {
		return c.badf(pos, "incompatible operand types (%s and %s)", a, b)
	}
	return c.choice(prvalue(t, pos), cond, c.implicit(t, x, "an operand"), c.implicit(t, y, "an operand"))
}

// choosesBitField reports whether x is a conditional glvalue that may have no address. No later stage can refer to
// such a thing, so whatever is done to it is done to each operand.
func choosesBitField(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Comma:
		return choosesBitField(x.Y)
	case *tree.Conditional:
		return x.Cat != tree.PRValue && !tree.HasAddress(x)
	}
	return false
}

// onEachOperand turns (c ? a.x : a.y) = 1 into c ? a.x = 1 : a.y = 1, where apply makes the assignments.
func (c *Checker) onEachOperand(x tree.Expr, apply func(tree.Expr) tree.Expr) tree.Expr {
	if comma, ok := x.(*tree.Comma); ok {
		return c.after(comma.X, apply(comma.Y))
	}
	either := x.(*tree.Conditional)
	then := apply(either.Then)
	if isBad(then) {
		return then
	}
	return c.choice(like(then, then.Type()), either.Cond, then, apply(either.Else))
}

// areGLValuesAlike reports whether x and y are both lvalues, or both xvalues.
func areGLValuesAlike(x, y tree.Expr) bool {
	return x.Category() == y.Category() && x.Category() != tree.PRValue
}

// choice builds cond ? x : y from converted operands, and folds it if it chooses a constant.
func (c *Checker) choice(result tree.Typed, cond, x, y tree.Expr) tree.Expr {
	if isBad(x, y) {
		return c.bad(result.At)
	}
	if known, ok := cond.(*tree.Constant); ok {
		chosen := x
		if known.Value.IsZero() {
			chosen = y
		}
		if value, ok := chosen.(*tree.Constant); ok {
			return derivedConstant(result.T, value.Value, result.At, known, value)
		}
	}
	return &tree.Conditional{Typed: result, Cond: cond, Then: x, Else: y}
}

// matchBranches converts one operand to the other's type, if exactly one can be.
func (c *Checker) matchBranches(x, y tree.Expr, pos source.Pos) (tree.Expr, tree.Expr) {
	a, b := x.Type(), y.Type()
	hasClass := a.Kind == tree.Record || b.Kind == tree.Record
	differInQualifiers := areGLValuesAlike(x, y) && a.Unqual == b.Unqual
	if a == b || !hasClass && !differInQualifiers {
		return x, y
	}
	switch forX, forY := c.branchTarget(x, y), c.branchTarget(y, x); {
	case forX != nil && forY != nil && a.Unqual != b.Unqual:
		return c.badf(pos, "conditional expression is ambiguous; %s can be converted to %s and vice versa", a, b), y
	case forX != nil:
		return c.initializedAs(forX, copyOf(x)), y
	case forY != nil:
		return x, c.initializedAs(forY, copyOf(y))
	}
	return x, y
}

// branchTarget returns the type that x can be converted to so as to match the other operand, or nil.
func (c *Checker) branchTarget(x, other tree.Expr) *tree.Type {
	from, to := x.Type(), other.Type()
	if other.Category() != tree.PRValue {
		ref := c.typeWithCategory(other)
		conv := c.conversionTo(x, ref, false)
		bindsItself := conv.rank != impossible && !conv.copies
		if bindsItself && (other.Category() == tree.XValue || !conv.fromRValue) {
			return ref
		}
	}
	areClasses := from.Kind == tree.Record && to.Kind == tree.Record
	if areClasses && (from.Class == to.Class || c.derivesFrom(from, to) || c.derivesFrom(to, from)) {
		// Within one hierarchy, only towards the base and towards more qualifiers.
		if to.Quals.Includes(from.Quals) && !c.derivesFrom(to, from) {
			return to
		}
		return nil
	}
	if to.Kind != tree.Record {
		to = c.decayed(to)
	}
	if (from.Kind == tree.Record || to.Kind == tree.Record) && c.conversionTo(x, to, false).rank != impossible {
		return to
	}
	return nil
}
