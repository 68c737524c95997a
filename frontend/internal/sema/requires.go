package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// A requires-expression asks whether some code would compile. [expr.prim.req]
//
//	requires(T a) { a + a; typename T::type; { *a } noexcept -> Small; requires Small<T>; }

func (c *Checker) requiresExpr(e *syntax.Requires) tree.Expr {
	return c.boolConstant(c.unmetRequirement(e) == nil, e.Pos())
}

// unmetRequirement returns the first requirement of e that is not met, or nil. Those after it are not substituted.
func (c *Checker) unmetRequirement(e *syntax.Requires) *unsatisfied {
	defer c.setEvaluation(c.setEvaluation(unevaluated))
	defer c.pop(c.push(requirementScope))
	if e.Params != nil {
		if invalid := c.substituteRequirement(func() { c.requirementParameters(e.Params) }); invalid != nil {
			return &unsatisfied{pos: e.Pos(), invalid: invalid}
		}
	}
	for _, r := range e.Requirements {
		var why *unsatisfied
		if invalid := c.substituteRequirement(func() { why = c.unmet(r) }); invalid != nil {
			return &unsatisfied{pos: r.Pos(), text: r.Text, invalid: invalid}
		}
		if why != nil {
			return why
		}
	}
	return nil
}

// substituteRequirement runs check and returns its error. Outside templates nothing is substituted, so that the error
// is reported instead.
func (c *Checker) substituteRequirement(check func()) *substitutionFailure {
	if c.scope.isTemplated() {
		return c.withSFINAE(check)
	}
	check()
	return nil
}

func (c *Checker) requirementParameters(list *syntax.FuncChunk) {
	c.checkRequirementParameters(list)
	c.parameters(list)
}

func (c *Checker) checkRequirementParameters(list *syntax.FuncChunk) {
	if list.Variadic {
		c.errorf(list.Pos(), "the parameters of a requires expression cannot end in '...'")
	}
	for _, p := range list.Params {
		if p.Default != nil {
			c.errorf(p.Default.Pos(), "a parameter of a requires expression cannot have a default argument")
		}
		if p.Invented() != nil {
			c.errorf(p.Pos(), "'auto' is not allowed in a parameter of a requires expression")
		}
	}
}

// unmet checks one requirement, and says why it is not met although it is well-formed.
func (c *Checker) unmet(r *syntax.Requirement) *unsatisfied {
	pos := r.Pos()
	switch {
	case r.Nested != nil:
		return c.unsatisfiedConstraint(r.Nested)
	case r.Type != nil:
		if c.withoutPlaceholder(c.typeNamed(r.Type, false), pos).Kind == tree.Invalid {
			c.bad(pos)
		}
		return nil
	}
	x := c.unevaluatedOperand(r.X)
	// Unlike the operand of decltype, it makes a temporary.
	isTemporary := x.Category() == tree.PRValue && x.Type().Kind == tree.Record
	if isTemporary && c.complete(x.Type(), pos, "the expression has incomplete type %s") {
		c.needDestructor(x.Type(), pos)
	}
	if isBad(x) || c.substitutionFailed() {
		c.bad(pos)
		return nil
	}
	if r.Noexcept && c.mayThrow(x) {
		return &unsatisfied{pos: pos, text: r.Text, throws: true}
	}
	if r.Result == nil {
		return nil
	}
	// The concept is given decltype((x)). [expr.prim.req.compound]
	constraint := c.typeConstraint(r.Result)
	if constraint == nil {
		c.bad(pos)
		return nil
	}
	return c.typeConstraintFailure(constraint, c.typeWithCategory(x), r.Result.Pos())
}
