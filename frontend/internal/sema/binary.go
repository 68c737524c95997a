package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func isAdditive(op token.Kind) bool    { return op == token.Plus || op == token.Minus }
func isStarOrSlash(op token.Kind) bool { return op == token.Star || op == token.Slash }
func isShift(op token.Kind) bool       { return op == token.Shl || op == token.Shr }
func isEquality(op token.Kind) bool    { return op == token.Eq || op == token.Ne }
func isLogical(op token.Kind) bool     { return op == token.AndAnd || op == token.OrOr }

// compares reports whether op is a two-way comparison or <=>.
func compares(op token.Kind) bool { return op.IsComparison() || op == token.Spaceship }

// needsIntegers reports whether op is %, a bitwise operator or a shift.
func needsIntegers(op token.Kind) bool { return op >= token.Percent && op <= token.Shr }

// withAssign returns the compound assignment of a binary operator: += for +.
func withAssign(op token.Kind) token.Kind { return op - token.Plus + token.PlusAssign }

// mayOverload reports whether an operator with the operand x can be a function. [over.match.oper]
func mayOverload(x tree.Expr) bool {
	kind := x.Type().Kind
	return kind == tree.Record || kind == tree.Enumeration
}

// binary checks x op y, whether the operator is overloaded or built in.
func (c *Checker) binary(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if isBad(x, y) {
		return c.bad(pos)
	}
	switch t := x.Type(); {
	case op == token.Assign && t.Kind == tree.Record:
		// A class like those of C is copied as its bytes, with no need to declare and rank its operators.
		isAssignable := t.Class == y.Type().Class && t.Class.Complete && !t.IsConst()
		if isAssignable && c.isCopiedAsBytes(t) && c.isCopiedAsBytes(y.Type()) {
			return c.plainAssignment(x, y, pos)
		}
	case op == token.Assign || op == token.DotStar || !mayOverload(x) && !mayOverload(y):
		return c.builtInBinary(op, x, y, pos)
	}
	args := []tree.Expr{x, y}
	if result := c.overloadedOperator(op, args, pos); result != nil {
		return result
	}
	return c.builtInBinary(op, args[0], args[1], pos)
}

func (c *Checker) plainAssignment(x, y tree.Expr, pos source.Pos) tree.Expr {
	if t := x.Type(); c.isC() && (x.Category() != tree.LValue || c.hasConstPart(t)) {
		return c.badf(pos, "cannot assign to this value of type %s, which is no lvalue or has a const member", t)
	}
	return c.trivialAssignment(c.materialize(x), c.materialize(y), pos)
}

// trivialAssignment copies the bytes of the glvalue y to the glvalue x.
func (c *Checker) trivialAssignment(x, y tree.Expr, pos source.Pos) tree.Expr {
	if isBad(x, y) {
		return c.bad(pos)
	}
	return &tree.Assign{Typed: lvalue(x.Type(), pos), Op: token.Assign, X: x, Y: y}
}

func (c *Checker) builtInBinary(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	switch {
	case op.IsAssignment():
		return c.assignment(op, c.resolved(x), y, pos)
	case op == token.Spaceship:
		return c.builtInThreeWay(x, y, pos)
	case op == token.Comma:
		x, y = c.discarded(x), c.resolved(y)
		if isBad(x, y) {
			return c.bad(pos)
		}
		return &tree.Comma{Typed: tree.Typed{T: y.Type(), At: pos, Cat: y.Category()}, X: x, Y: y}
	case op == token.DotStar || op == token.ArrowStar:
		return c.throughMemberPointer(op, c.resolved(x), y, pos)
	case isLogical(op) && !x.Type().IsVector() && !y.Type().IsVector():
		return c.logical(op, c.condition(x), c.condition(y), pos)
	}
	x, y = c.value(x), c.value(y)
	switch a, b := x.Type(), y.Type(); {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.arithmetic(op, x, y, pos)
	case mixesComplex(a, b):
		return c.complexBinary(op, x, y, pos)
	case isAdditive(op) && (hasVariableStride(a) || hasVariableStride(b)):
		return c.variablePointerArithmetic(op, x, y, pos)
	case a.IsVector() || b.IsVector():
		return c.vectorBinary(op, x, y, pos)
	case op.IsComparison():
		return c.comparison(op, x, y, pos)
	}
	return c.pointerArithmetic(op, x, y, pos)
}

// pointerArithmetic checks n + p, p + n, p - n and p - q, and refuses all else. [expr.add]
func (c *Checker) pointerArithmetic(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	switch a, b := x.Type(), y.Type(); {
	case op == token.Plus && a.IsUnscopedIntegral() && b.Kind == tree.Pointer:
		if !c.pointsToObject(b, pos) {
			return c.bad(pos)
		}
		return &tree.Binary{Typed: prvalue(b, pos), Op: op, X: y, Y: x, Swapped: true}
	case isAdditive(op) && a.Kind == tree.Pointer && b.IsUnscopedIntegral():
		if !c.pointsToObject(a, pos) {
			return c.bad(pos)
		}
		return &tree.Binary{Typed: prvalue(a, pos), Op: op, X: x, Y: y}
	case op == token.Minus && a.Kind == tree.Pointer && b.Kind == tree.Pointer && c.sameUnqualified(a.Elem, b.Elem):
		if t := c.compositePointer(x, y); t != nil && c.pointsToObject(a, pos) {
			x, y = c.convertScalar(x, t), c.convertScalar(y, t)
			return &tree.Binary{Typed: prvalue(c.basic.long, pos), Op: op, X: x, Y: y}
		}
	}
	return c.invalidOperands(x, y, pos)
}

func (c *Checker) invalidOperands(x, y tree.Expr, pos source.Pos) tree.Expr {
	return c.badf(pos, "invalid operands to binary expression (%s and %s)", x.Type(), y.Type())
}

// arithmetic applies op to two numbers, after the usual arithmetic conversions. Those of a shift are only promoted.
func (c *Checker) arithmetic(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if needsIntegers(op) && (x.Type().IsFloating() || y.Type().IsFloating()) {
		return c.invalidOperands(x, y, pos)
	}
	x, y = c.promote(x), c.promote(y)
	if !isShift(op) && x.Type() != y.Type() {
		t := c.commonArithmetic(x.Type(), y.Type())
		x, y = c.convertScalar(x, t), c.convertScalar(y, t)
	}
	return c.operation(op, x, y, pos)
}

// operation applies op to numbers that have been converted, and folds it if that is well defined.
func (c *Checker) operation(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	result := x.Type()
	if op.IsComparison() {
		result = c.basic.boolean
	}
	if b, ok := y.(*tree.Constant); ok {
		if a, ok := x.(*tree.Constant); ok && c.mayFold(a.T) {
			if v, trouble := eval.Binary(op, a.Value, b.Value, x.Type().Underlying()); trouble == "" {
				return derivedConstant(result, v, pos, a, b)
			}
		}
		dividesByZero := (op == token.Slash || op == token.Percent) && b.T.IsInteger() && b.Value.IsZero()
		if dividesByZero && !c.isUnevaluated() && !c.inTemplate {
			c.warnf(pos, "division-by-zero", "division by zero is undefined")
		}
	}
	return &tree.Binary{Typed: prvalue(result, pos), Op: op, X: x, Y: y}
}

// logical applies && or || to two bools, and folds it if the first is a constant.
func (c *Checker) logical(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if isBad(x, y) {
		return c.bad(pos)
	}
	if known, ok := x.(*tree.Constant); ok {
		shortCircuits := known.Value.IsZero() == (op == token.AndAnd)
		if shortCircuits {
			return constant(known.T, known.Value, pos)
		}
		return y
	}
	return &tree.Logical{Typed: prvalue(c.basic.boolean, pos), Op: op, X: x, Y: y}
}

// comparison handles the operands that are not numbers. [expr.rel], [expr.eq]
func (c *Checker) comparison(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if a := x.Type(); a.Kind == tree.Enumeration && a == y.Type() {
		return c.operation(op, x, y, pos)
	}
	if x, y := c.meetInC(x, y, pos); x != nil {
		return &tree.Binary{Typed: prvalue(c.basic.boolean, pos), Op: op, X: x, Y: y}
	}
	t := c.compositePointer(x, y)
	// Member pointers and nullptr have no order.
	areOrdered := x.Type().Kind == tree.Pointer && y.Type().Kind == tree.Pointer
	if t == nil || !isEquality(op) && !areOrdered {
		return c.invalidOperands(x, y, pos)
	}
	x, y = c.implicit(t, x, "an operand"), c.implicit(t, y, "an operand")
	if isBad(x, y) {
		return c.bad(pos)
	}
	return &tree.Binary{Typed: prvalue(c.basic.boolean, pos), Op: op, X: x, Y: y}
}

// assignment checks the built-in x = y and x op= y. [expr.ass]
func (c *Checker) assignment(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	t := x.Type()
	if isBad(x) || !c.isModifiable(x, pos) {
		return c.bad(pos)
	}
	if choosesBitField(x) {
		return c.assignToEither(op, x, y, pos)
	}
	if t.Kind == tree.Record {
		return c.badf(pos, "no viable overloaded '%s'", op)
	}
	if op != token.Assign {
		op = op.WithoutAssign()
	}
	if t.Quals&tree.AtomicQual != 0 {
		return c.assignAtomic(op, x, y, false, pos)
	}
	if op == token.Assign {
		y = c.implicit(t.Unqual, y, "the left operand")
		if isBad(y) {
			return y
		}
		return &tree.Assign{Typed: lvalue(t, pos), Op: op, X: x, Y: y}
	}
	if mixesComplex(t, y.Type()) || isComplex(t) || hasVariableStride(t) {
		return c.spelledOutAssignment(op, x, y, pos)
	}
	// The operation is checked on its own, and then taken apart.
	computed := c.builtInBinary(op, &tree.Load{Typed: prvalue(t, pos), X: x}, y, pos)
	if isBad(computed) {
		return computed
	}
	operation, ok := computed.(*tree.Binary)
	if !ok || operation.Swapped {
		return c.invalidOperands(x, y, pos)
	}
	isEnumOfC := c.isC() && t.Kind == tree.Enumeration
	if c.standardRank(computed, t.Unqual) == impossible && !isEnumOfC {
		return c.invalidOperands(x, y, pos)
	}
	return &tree.Assign{Typed: lvalue(t, pos), Op: op, X: x, Y: operation.Y, OpType: operation.T}
}

// assignToEither assigns to the bit-field that a condition chooses, after y has been evaluated. [expr.ass]
func (c *Checker) assignToEither(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	if op == token.Assign {
		y = c.implicit(x.Type().Unqual, y, "the left operand")
	}
	y = c.contextually(y, (*tree.Type).IsArithmetic)
	if !y.Type().IsScalar() {
		return c.invalidOperands(x, y, pos)
	}
	// A Let would hide the conditional from whatever uses the result.
	saved := newVar(c.entity(c.Names.Intern("assigned"), pos), y.Type())
	saved.Defined = true
	ref := &tree.VarRef{Typed: lvalue(saved.Type, pos), Var: saved}
	result := c.onEachOperand(x, func(x tree.Expr) tree.Expr { return c.assignment(op, x, ref, pos) })
	return c.after(c.assignment(token.Assign, ref, y, pos), result)
}

// spelledOutAssignment rewrites x op= y as x = x op y, in which each operand is evaluated once.
func (c *Checker) spelledOutAssignment(op token.Kind, x, y tree.Expr, pos source.Pos) tree.Expr {
	t := x.Type()
	y = c.value(y)
	if isBad(y) || y.Type().LivesInMemory() || y.Type().Kind == tree.Pointer {
		return c.invalidOperands(x, y, pos)
	}
	return evaluateOnce(y, func(y tree.Expr) tree.Expr {
		return evaluateOnce(x, func(x tree.Expr) tree.Expr {
			computed := c.builtInBinary(op, x, y, pos)
			if isBad(computed) {
				return computed
			}
			return &tree.Assign{Typed: lvalue(t, pos), Op: token.Assign, X: x, Y: c.convertScalar(computed, t)}
		})
	})
}
