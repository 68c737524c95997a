package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// isExplicit reports whether a declaration says explicit, or explicit(true). [dcl.fct.spec]
// The condition of a template waits for its arguments; until then it counts as false.
//
//	template <class U> explicit(!is_convertible_v<U, T>) Box(U&&);
func (c *Checker) isExplicit(d *declarator) bool {
	condition := d.specs.ExplicitCondition()
	if condition == nil {
		return d.has(syntax.Explicit)
	}
	if c.scope.dependent {
		return false
	}
	x := c.constantContext(func() tree.Expr {
		x := c.expr(condition)
		if x.Type().IsScalar() {
			return c.withoutNarrowing(c.basic.boolean, x, "a condition")
		}
		return c.condition(x)
	})
	v, _ := c.require(x, c.foldingMode(), "the condition of 'explicit'")
	return !v.IsZero()
}

// dropIfExplicit takes an explicit function from the candidates of a copy-initialization. [over.match.copy]
func (c *Checker) dropIfExplicit(cand *candidate) {
	if cand.viable && c.function(cand.fn).explicit {
		cand.viable = false
		cand.failure = failure("it is explicit")
	}
}
