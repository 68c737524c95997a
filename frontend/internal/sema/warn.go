package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// warnsHere reports whether the code being checked is the user's own and is evaluated.
// In an instantiation a warning would be about some arguments only.
func (c *Checker) warnsHere() bool {
	return !c.inTemplate && !c.inBuiltIn() && !c.isUnevaluated() && !c.afterError
}

func allowsUnused(d *declarator) bool {
	return d.hasAttr("unused") || d.hasAttr("maybe_unused") || d.hasAttr("used")
}

// warnUnusedVariables looks at the names of a block that has ended.
func (c *Checker) warnUnusedVariables(s *scope) {
	for _, v := range c.unusedIn(s, "unused-variable") {
		// A constructor or destructor may be the whole purpose of a variable.
		_, constructs := v.Init.(*tree.Construct)
		if !constructs && v.Type.Destructor() == nil && !isTemporary(v.Init) {
			c.warnf(v.Pos, "unused-variable", "unused variable %s", v.Name)
		}
	}
}

func (c *Checker) warnUnusedParameters() {
	for _, v := range c.unusedIn(c.scope, "unused-parameter") {
		c.warnf(v.Pos, "unused-parameter", "unused parameter %s", v.Name)
	}
}

// unusedIn returns the variables of a scope that nothing has named, if a group of warnings asks for them here.
func (c *Checker) unusedIn(s *scope, group string) (unused []*tree.Var) {
	if !c.Diags.Enabled(group) || !c.warnsHere() {
		return nil
	}
	for _, e := range s.names.All {
		if v, isVar := e.decl.(*tree.Var); isVar && !v.Referenced && !v.Invalid && !e.imported {
			unused = append(unused, v)
		}
	}
	return unused
}

func (c *Checker) warnUnusedFunctions() {
	if !c.Diags.Enabled("unused-function") || c.Diags.Errors() > 0 {
		return
	}
	for _, info := range c.funcs {
		f := info.decl
		// Host code is not always checked, so only the device's functions are known to be unused.
		if f.Referenced || f.Side != tree.Device || f.IsBuiltIn() || info.definition == nil {
			continue
		}
		isPlainStatic := f.Static && f.Owner() == nil && !f.Inline && !info.isTemplated()
		if isPlainStatic && !allowsUnused(info.definition.declarator) && !c.templatesMention(f.Name) {
			c.warnf(f.Pos, "unused-function", "unused function %s", f.Name)
		}
	}
}

// templatesMention reports whether a name stands in the body of a template, which may never have been checked.
func (c *Checker) templatesMention(name token.Name) bool {
	return slices.ContainsFunc(c.templates, func(t *templateInfo) bool {
		return t.definition != nil && t.definition.Body.Mentions([]token.Name{name})
	})
}

// warnUnusedValue looks at an expression statement. One that comes from a macro is often empty on purpose.
func (c *Checker) warnUnusedValue(e syntax.Expr, x tree.Expr) {
	pos := e.Pos()
	if pos.InMacro() || !c.warnsHere() || x.Type().Kind == tree.Void || x.Type().IsVolatile() {
		return
	}
	_, isCall := x.(*tree.Call) // which an overloaded operator or a property has become too
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Binary:
		isForControl := e.Op == token.Comma || e.Op == token.AndAnd || e.Op == token.OrOr
		if isCall || e.Op.IsAssignment() || isForControl {
			return
		}
		if e.Op.IsComparison() {
			c.warnf(pos, "unused-comparison", "comparison result unused")
			return
		}
	case *syntax.Call, *syntax.Construct:
		c.warnDiscardedResult(x, pos)
		return
	case *syntax.Ident, *syntax.Literal, *syntax.Member, *syntax.Index:
		if isCall {
			return
		}
	default:
		return
	}
	if !isBad(x) {
		c.warnf(pos, "unused-value", "expression result unused")
	}
}

// warnChangedConstant reports a constant that loses its value by becoming an integer of type t.
// An integer passes if a signed or an unsigned type of that width can hold it, as 0xff does for a char.
func (c *Checker) warnChangedConstant(x tree.Expr, t *tree.Type) {
	known, isConstant := x.(*tree.Constant)
	if !isConstant || !t.IsInteger() || t.Kind == tree.Bool || !c.warnsHere() || c.isConstantEvaluated() {
		return
	}
	v, from := known.Value, known.T
	switch {
	case from.IsInteger() && from.Size() > t.Size():
		if v != v.Extended(t.Bits(), true) && v != v.Extended(t.Bits(), false) {
			c.warnf(x.Pos(), "constant-conversion", "implicit conversion from %s to %s changes value from %s to %s",
				from, t, c.printer.Value(v, from), c.printer.Value(v.Wrapped(t), t))
		}
	case from.IsFloating() && !x.Pos().InMacro() && t.Size() <= 4:
		if number := v.Float(from.Kind); number != float64(int64(number)) {
			c.warnf(x.Pos(), "literal-conversion", "implicit conversion from %s to %s changes the value %s",
				from, t, c.printer.Value(v, from))
		}
	}
}
