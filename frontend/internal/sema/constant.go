package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func constant(t *tree.Type, v tree.Value, pos source.Pos) *tree.Constant {
	return &tree.Constant{Typed: tree.Typed{T: t, At: pos}, Value: v}
}

func (c *Checker) sizeConstant(n int64, pos source.Pos) *tree.Constant {
	return constant(c.basic.size, tree.Value{Lo: uint64(n)}, pos)
}

func (c *Checker) boolConstant(b bool, pos source.Pos) *tree.Constant {
	return constant(c.basic.boolean, tree.BoolValue(b), pos)
}

// constantContext checks code that runs only in the compiler, so that the device needs nothing that it uses.
func (c *Checker) constantContext(check func() tree.Expr) tree.Expr {
	outerUsage := c.usage
	c.usage = &usage{}
	outerEvaluation := c.setEvaluation(constantEvaluated)
	x := check()
	c.usage = outerUsage
	c.evaluation = outerEvaluation
	return x
}

// require evaluates x, and reports an error about what if it is not a constant.
func (c *Checker) require(x tree.Expr, mode eval.Mode, what string) (tree.Value, bool) {
	if isBad(x) {
		return tree.Value{}, false
	}
	v, failure := c.eval.Value(x, mode)
	if failure != nil && (failure.Decl == nil || !failure.Decl.Info().Invalid || c.inSFINAE()) {
		c.errorf(x.Pos(), "%s is not a constant expression", what).because(failure)
	}
	return v, failure == nil
}

// folded returns the value of x if it is known at compile time.
func (c *Checker) folded(x tree.Expr) (tree.Value, bool) {
	if isBad(x) {
		return tree.Value{}, false
	}
	v, failure := c.eval.Value(x, eval.Fold)
	return v, failure == nil
}

func (c *Checker) constantCondition(e syntax.Expr, what string) (holds, ok bool) {
	v, ok := c.require(c.constantContext(func() tree.Expr { return c.condition(c.expr(e)) }), eval.Strict, what)
	return !v.IsZero(), ok
}

func (c *Checker) integerOperand(e syntax.Expr, what string) tree.Expr {
	return c.constantContext(func() tree.Expr {
		x := c.contextualIntegral(c.expr(e))
		if !x.Type().IsUnscopedIntegral() {
			return c.badf(syntax.Start(e), "%s has non-integer type %s", what, x.Type())
		}
		return x
	})
}

// integerConstant also takes what merely folds, as Clang does outside templates.
func (c *Checker) integerConstant(e syntax.Expr, what string) (int64, bool) {
	return c.requireInteger(c.integerOperand(e, what), what)
}

func (c *Checker) requireInteger(x tree.Expr, what string) (int64, bool) {
	v, ok := c.require(x, c.foldingMode(), what)
	if ok && (v != tree.IntValue(v.Int())) {
		c.errorf(x.Pos(), "%s is too large", what)
		return 0, false
	}
	return v.Int(), ok
}

func (c *Checker) foldingMode() eval.Mode {
	if c.inSFINAE() {
		return eval.Strict
	}
	return eval.Initial
}
