package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// isLiteral reports whether objects of a type can take part in constant expressions. [basic.types]
func (c *Checker) isLiteral(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil || !class.Complete || c.class(class).plain {
		return true
	}
	if !class.TrivialDestructor {
		return false
	}
	if c.class(class).aggregate || class.CallOperator != nil {
		return true
	}
	return slices.ContainsFunc(c.constructors(class), func(d tree.Decl) bool {
		f := c.prototypeOf(d)
		kind := c.function(f).special
		return f.Constexpr && kind != copyConstructor && kind != moveConstructor
	})
}

// checkConstexpr refuses a function that says constexpr and never could be. [dcl.constexpr]
// A template need be so for some arguments only.
func (c *Checker) checkConstexpr(f *tree.Func) {
	if !f.Constexpr || c.fn.lambda != nil || !c.warnsHere() {
		return
	}
	for _, t := range append([]*tree.Type{f.Type.Elem}, f.Type.Params...) {
		if !c.isLiteral(t) {
			c.errorf(f.Pos, "a constexpr function cannot take or return %s, which is not a literal type", t)
		}
	}
	var unavoidable []tree.Expr
	for _, e := range f.Inits {
		unavoidable = append(unavoidable, e.Value)
	}
	unavoidable = append(unavoidable, leadingExprs(c.fn.block.Stmts)...)
	for _, x := range unavoidable {
		if culprit := c.certainRunTimeCall(x); culprit != nil {
			c.groupErrorf(f.Pos, "invalid-constexpr",
				"constexpr function never produces a constant expression, since it always calls %s", culprit)
			return
		}
	}
}

// leadingExprs returns the expressions that are evaluated before a function first branches.
func leadingExprs(stmts []tree.Stmt) (exprs []tree.Expr) {
	for _, s := range stmts {
		switch s := s.(type) {
		case *tree.Eval:
			exprs = append(exprs, s.X)
		case *tree.Declare:
			exprs = append(exprs, s.Var.Init)
		case *tree.Return:
			return append(exprs, s.X)
		default:
			return exprs
		}
	}
	return exprs
}

// certainRunTimeCall returns a function that is not constexpr and that x cannot avoid, or nil.
func (c *Checker) certainRunTimeCall(x tree.Expr) *tree.Func {
	var called *tree.Func
	operands := tree.Operands(x)
	switch x := x.(type) {
	case *tree.Call:
		called = x.Func
	case *tree.Construct:
		called = x.Ctor
	case *tree.Logical, *tree.Conditional:
		operands = operands[:1] // the others may be skipped
	}
	// Clang lets the C library's math pass, which it can fold.
	if called != nil && !called.Constexpr && c.isUsers(called) {
		return called
	}
	for _, operand := range operands {
		if culprit := c.certainRunTimeCall(operand); culprit != nil {
			return culprit
		}
	}
	return nil
}
