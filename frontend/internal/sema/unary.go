package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (c *Checker) unaryExpr(e *syntax.Unary) tree.Expr {
	pos := e.Pos()
	// &C::m is a member pointer, and only in just that form: &(C::m) is not. [expr.unary.op]
	if name, ok := e.X.(*syntax.NameExpr); ok && e.Op == token.Amp && name.IsQualified() {
		q := c.qualifierOf(name.Name)
		if q.scope == nil {
			return c.bad(pos)
		}
		f := c.tryPart(q, &name.NamePart, false)
		if isInstanceMember(f.decl) {
			return c.memberPointer(f, pos)
		}
		return c.unary(e.Op, c.foundExpr(name.Name, q, f), false, pos)
	}
	x := c.expr(e.X)
	if set, isSet := x.(*overloadSet); isSet && e.Op == token.Amp {
		_, inParentheses := e.X.(*syntax.Paren)
		set.qualified = set.qualified && !inParentheses
	}
	return c.unary(e.Op, x, e.Postfix, pos)
}

// unary checks op x or x op, whether the operator is overloaded or built in.
func (c *Checker) unary(op token.Kind, x tree.Expr, postfix bool, pos source.Pos) tree.Expr {
	if set, ok := x.(*overloadSet); ok && op == token.Amp && !set.addressTaken {
		// &f stays an overload set, until a type that it is converted to chooses. [over.over]
		taken := *set
		taken.addressTaken = true
		if len(set.overloads) == 1 {
			if f := c.onlyFunction(&taken); f != nil {
				return c.functionOperand(&taken, f)
			}
		}
		return &taken
	}
	x = c.resolved(x)
	if isBad(x) {
		return x
	}
	if mayOverload(x) && op != token.Real && op != token.Imag {
		args := []tree.Expr{x}
		if postfix {
			// x++ is operator++(x, 0). [over.inc]
			args = append(args, c.intConstant(0, pos))
		}
		if result := c.overloadedOperator(op, args, pos); result != nil {
			return result
		}
		x = args[0]
	}
	return c.builtInUnary(op, x, postfix, pos)
}

// builtInUnary checks an operator that is not overloaded. [expr.unary.op]
func (c *Checker) builtInUnary(op token.Kind, x tree.Expr, postfix bool, pos source.Pos) tree.Expr {
	switch op {
	case token.Amp:
		return c.addressOf(x, pos)
	case token.Star:
		return c.dereference(x, pos)
	case token.Inc, token.Dec:
		return c.step(op, x, postfix, pos)
	case token.Real, token.Imag:
		return c.realOrImaginary(op, x, pos)
	}
	if op == token.Not && !x.Type().IsVector() {
		x = c.condition(x)
	} else {
		x = c.promote(c.value(x))
	}
	t := x.Type()
	switch {
	case isComplex(t):
		return c.complexUnary(op, x, pos)
	case op == token.Plus && (t.IsArithmetic() || t.IsVector() || t.Kind == tree.Pointer):
		return x
	case op == token.Not && t.IsVector():
		return c.vectorBinary(token.Eq, x, &tree.Zero{Typed: prvalue(t, pos)}, pos)
	case !t.Lane().IsArithmetic() || op == token.Tilde && !t.Lane().IsInteger():
		return c.badf(pos, "invalid argument type %s to unary expression", t)
	}
	if known, ok := x.(*tree.Constant); ok && !t.IsVector() {
		if v, trouble := eval.Unary(op, known.Value, t); trouble == "" {
			return derivedConstant(t, v, pos, known)
		}
	}
	return &tree.Unary{Typed: prvalue(t, pos), Op: op, X: x}
}

func (c *Checker) addressOf(x tree.Expr, pos source.Pos) tree.Expr {
	switch {
	case isBad(x):
		return x
	case x.Category() != tree.LValue:
		return c.badf(pos, "cannot take the address of an rvalue of type %s", x.Type())
	case !tree.HasAddress(x):
		return c.badf(pos, "address of bit-field or vector element requested")
	}
	return c.pointerTo(x, pos)
}

// pointerTo is addressOf for a glvalue that is known to have an address.
func (c *Checker) pointerTo(x tree.Expr, pos source.Pos) tree.Expr {
	return &tree.AddressOf{Typed: prvalue(c.types.Pointer(x.Type()), pos), X: x}
}

func (c *Checker) dereference(x tree.Expr, pos source.Pos) tree.Expr {
	x = c.value(x)
	t := x.Type()
	if t.Kind != tree.Pointer || t.Elem.Kind == tree.Void && !c.isC() {
		return c.badf(pos, "indirection requires a pointer to an object or function (%s invalid)", t)
	}
	return &tree.Deref{Typed: lvalue(t.Elem, pos), X: x}
}

// step checks ++ and --. [expr.pre.incr], [expr.post.incr]
func (c *Checker) step(op token.Kind, x tree.Expr, postfix bool, pos source.Pos) tree.Expr {
	t := x.Type()
	if !c.canStep(t) {
		return c.badf(pos, "cannot apply '%s' to a value of type %s", op, t)
	}
	if !c.isModifiable(x, pos) || t.Kind == tree.Pointer && !c.pointsToObject(t, pos) {
		return c.bad(pos)
	}
	if choosesBitField(x) {
		return c.onEachOperand(x, func(x tree.Expr) tree.Expr { return c.step(op, x, postfix, pos) })
	}
	by := token.Plus
	if op == token.Dec {
		by = token.Minus
	}
	switch {
	case t.Quals&tree.AtomicQual != 0:
		return c.assignAtomic(by, x, c.intConstant(1, pos), postfix, pos)
	case t.Kind == tree.Bool || isComplex(t) || hasVariableStride(t):
		return c.stepByAssignment(by, x, c.intConstant(1, pos), postfix, pos)
	}
	if postfix {
		return &tree.Step{Typed: prvalue(t, pos), Op: op, Postfix: true, X: x}
	}
	return &tree.Step{Typed: lvalue(t, pos), Op: op, X: x}
}

// canStep reports whether ++ applies to t. Only C has it for bool and for enumerations.
func (c *Checker) canStep(t *tree.Type) bool {
	if t.Kind == tree.Pointer || c.isC() && t.IsIntegral() {
		return true
	}
	part := realType(t.Lane())
	return part.IsFloating() || part.IsInteger() && part.Kind != tree.Bool
}

// isModifiable reports an error unless x is a modifiable lvalue. [basic.lval]
func (c *Checker) isModifiable(x tree.Expr, pos source.Pos) bool {
	switch t := x.Type(); {
	case x.Category() != tree.LValue || t.Kind == tree.Function:
		c.errorf(pos, "expression is not assignable")
	case t.Kind == tree.Array:
		c.errorf(pos, "array type %s is not assignable", t)
	case t.IsConst():
		if ref, ok := x.(*tree.VarRef); ok {
			v := ref.Var
			c.errorf(pos, "cannot assign to variable %s with const-qualified type %s", v.Name, v.Type).declaredHere(v)
		} else {
			c.errorf(pos, "cannot assign to a read-only value of type %s", t)
		}
	default:
		return true
	}
	return false
}

// pointsToObject reports an error unless the pointer type t has a stride. GNU C gives void one of a byte.
func (c *Checker) pointsToObject(t *tree.Type, pos source.Pos) bool {
	if t.Elem.Kind == tree.Void && c.isC() {
		return true
	}
	if t.Elem.Kind == tree.Function {
		c.errorf(pos, "arithmetic on a pointer to the function type %s", t.Elem)
		return false
	}
	return c.complete(t.Elem, pos, "arithmetic on a pointer to an incomplete type %s")
}

// subscript checks x[index], whether the operator is overloaded or built in.
func (c *Checker) subscript(x, index tree.Expr, pos source.Pos) tree.Expr {
	if isBad(x, index) {
		return c.bad(pos)
	}
	if x.Type().Kind == tree.Record || index.Type().Kind == tree.Record {
		args := []tree.Expr{x, index}
		if result := c.overloadedOperator(token.LBracket, args, pos); result != nil {
			return result
		}
		x, index = args[0], args[1]
	}
	return c.builtInSubscript(x, index, pos)
}

// builtInSubscript takes the pointer and the integer in either order. [expr.sub]
func (c *Checker) builtInSubscript(x, index tree.Expr, pos source.Pos) tree.Expr {
	index = c.value(index)
	if x.Type().IsVector() && index.Type().IsUnscopedIntegral() {
		return c.lane(x, c.promote(index), pos)
	}
	category := tree.LValue
	if x.Type().Kind == tree.Array && x.Category() != tree.LValue {
		category = tree.XValue
	}
	x = c.value(x)
	swapped := index.Type().Kind == tree.Pointer
	if swapped {
		x, index = index, x
	}
	t := x.Type()
	switch {
	case isBad(x, index):
		return c.bad(pos)
	case t.Kind != tree.Pointer:
		return c.badf(pos, "subscripted value of type %s is not an array, pointer, or vector", t)
	case !index.Type().IsUnscopedIntegral():
		return c.badf(pos, "array subscript of type %s is not an integer", index.Type())
	case hasVariableStride(t):
		return c.dereference(c.moveByArrays(token.Plus, x, index, pos), pos)
	case !c.pointsToObject(t, pos):
		return c.bad(pos)
	}
	element := tree.Typed{T: t.Elem, At: pos, Cat: category}
	return &tree.Index{Typed: element, Pointer: x, Index: index, Swapped: swapped}
}
