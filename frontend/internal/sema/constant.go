package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/reach"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func constant(t *tree.Type, v tree.Value, pos source.Pos) *tree.Constant {
	return &tree.Constant{Typed: tree.Typed{T: t, At: pos}, Value: v}
}

// derivedConstant returns the result of an operation on constants, which is merely folded if one of them is.
func derivedConstant(t *tree.Type, v tree.Value, pos source.Pos, operands ...*tree.Constant) *tree.Constant {
	result := constant(t, v, pos)
	for _, x := range operands {
		result.IsMerelyFolded = result.IsMerelyFolded || x.IsMerelyFolded
	}
	return result
}

func isConstant(x tree.Expr) bool {
	_, ok := x.(*tree.Constant)
	return ok
}

func (c *Checker) intConstant(n int64, pos source.Pos) tree.Expr {
	return constant(c.basic.integer, tree.IntValue(n), pos)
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
	c.usage = &reach.Usage{}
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
	if failure == nil {
		return v, true
	}
	if !followsFromError(failure) || c.inSFINAE() {
		c.errorf(x.Pos(), "%s is not a constant expression", what).because(failure)
	}
	return v, false
}

// followsFromError reports whether an evaluation failed on a declaration whose own error has been reported.
func followsFromError(f *eval.Failure) bool {
	return f.Decl != nil && f.Decl.Info().Invalid
}

// folded returns the value of x if it is known at compile time.
func (c *Checker) folded(x tree.Expr) (tree.Value, bool) {
	if isBad(x) {
		return tree.Value{}, false
	}
	v, failure := c.eval.Value(x, eval.Fold)
	return v, failure == nil
}

// constantCondition evaluates a condition that must be a constant, as that of static_assert must.
func (c *Checker) constantCondition(e syntax.Expr, what string) (holds, ok bool) {
	x := c.constantContext(func() tree.Expr { return c.condition(c.expr(e)) })
	v, ok := c.require(x, eval.Strict, what)
	return !v.IsZero(), ok
}

// integerOperand checks an expression that should be an integer constant, but does not evaluate it.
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
	if ok && v != tree.IntValue(v.Int()) {
		c.errorf(x.Pos(), "%s is too large", what)
		return 0, false
	}
	return v.Int(), ok
}

// foldingMode is strict in a SFINAE context, where being a constant or not may choose an overload.
func (c *Checker) foldingMode() eval.Mode {
	if c.inSFINAE() {
		return eval.Strict
	}
	return eval.Initial
}

func (d definitions) TypeInfo(t *tree.Type) *tree.Var { return d.c.typeInfoOf(t) }

func (d definitions) Destructor(class *tree.Class) *tree.Func { return d.c.destructor(class) }

func (d definitions) HasTrivialDefault(class *tree.Class) bool {
	c := d.c
	return c.class(class).plain || slices.ContainsFunc(c.constructors(class), func(ctor tree.Decl) bool {
		f, ok := ctor.(*tree.Func)
		return ok && f.Trivial && c.function(f).special == defaultConstructor
	})
}
