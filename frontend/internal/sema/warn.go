package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// warnsHere reports whether the code being checked is the user's and is no instantiation, where a warning would be about some arguments only.
func (c *Checker) warnsHere() bool {
	return !c.inTemplate && !c.inBuiltIn() && !c.isUnevaluated() && !c.afterError
}

func allowsUnused(d *declarator) bool {
	return d.hasAttr("unused") || d.hasAttr("maybe_unused") || d.hasAttr("used")
}

// warnUnusedLocals looks at the names of a block that has ended.
func (c *Checker) warnUnusedLocals(s *scope, group, kind string) {
	if !c.Diags.Enabled(group) || !c.warnsHere() {
		return
	}
	for _, e := range s.names.All {
		v, ok := e.decl.(*tree.Var)
		if !ok || v.Referenced || v.Invalid || e.imported {
			continue
		}
		// A constructor or destructor may be the whole purpose of a variable.
		if _, constructs := v.Init.(*tree.Construct); kind == "parameter" || !constructs && v.Type.Destructor() == nil && !isTemporary(v.Init) {
			c.warnf(v.Pos, group, "unused "+kind+" %s", v.Name)
		}
	}
}

func (c *Checker) warnUnusedFunctions() {
	if !c.Diags.Enabled("unused-function") || c.Diags.Errors() > 0 {
		return
	}
	for _, info := range c.funcs {
		f := info.decl
		// Host code is not always checked, so only the device's functions are known to be unused.
		if def := info.definition; def != nil && f.Side == tree.Device && f.Static && f.Owner() == nil && !f.Referenced && !f.Inline && !info.isTemplated() &&
			!f.IsBuiltIn() && !allowsUnused(def.declarator) && !c.templatesMention(f.Name) {
			c.warnf(f.Pos, "unused-function", "unused function %s", f.Name)
		}
	}
}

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
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Binary:
		if _, isCall := x.(*tree.Call); isCall || e.Op.IsAssignment() || e.Op == token.Comma || e.Op == token.AndAnd || e.Op == token.OrOr {
			return
		}
		if e.Op.IsComparison() {
			c.warnf(pos, "unused-comparison", "comparison result unused")
			return
		}
	case *syntax.Call:
		if call, ok := x.(*tree.Call); ok && call.Func != nil && c.function(call.Func).mustUse {
			c.warnf(pos, "unused-result", "ignoring return value of function declared with 'nodiscard' attribute")
		}
		return
	case *syntax.Ident, *syntax.Literal, *syntax.Member, *syntax.Index:
		if _, isCall := x.(*tree.Call); isCall {
			return
		}
	default:
		return
	}
	if !isBad(x) {
		c.warnf(pos, "unused-value", "expression result unused")
	}
}

// warnChangedConstant reports an integer that neither a signed nor an unsigned type of the target's width can hold.
func (c *Checker) warnChangedConstant(x tree.Expr, t *tree.Type) {
	known, ok := x.(*tree.Constant)
	if !ok || !t.IsInteger() || t.Kind == tree.Bool || !c.warnsHere() || c.isConstantEvaluated() {
		return
	}
	v, from := known.Value, known.T
	switch {
	case from.IsInteger() && from.Size() > t.Size() && v != v.Extended(t.Bits(), true) && v != v.Extended(t.Bits(), false):
		c.warnf(x.Pos(), "constant-conversion", "implicit conversion from %s to %s changes value from %s to %s", from, t, c.printer.Value(v, from), c.printer.Value(v.Wrapped(t), t))
	case from.IsFloating() && !x.Pos().InMacro() && v.Float(from.Kind) != float64(int64(v.Float(from.Kind))) && t.Size() <= 4:
		c.warnf(x.Pos(), "literal-conversion", "implicit conversion from %s to %s changes the value %s", from, t, c.printer.Value(v, from))
	}
}

func (c *Checker) warnMissingReturn(f *tree.Func, end source.Pos) {
	if t := f.Type.Elem; t.Kind == tree.Void || t.Kind == tree.Invalid || c.afterError || !reachesEnd(c.fn.block) {
		return
	}
	switch {
	case !c.fn.returns && f.Constexpr && !c.inTemplate && c.fn.lambda == nil:
		c.errorf(f.Pos, "no return statement in constexpr function")
	case !c.fn.returns:
		c.warnf(end, "return-type", "non-void function does not return a value")
	default:
		c.warnf(end, "return-type", "non-void function does not return a value in all control paths")
	}
}

// reachesEnd reports whether control can pass the end of s.
func reachesEnd(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Return, *tree.Goto, *tree.ComputedGoto, *tree.Break, *tree.Continue:
		return false
	case *tree.Eval:
		return !neverReturns(s.X)
	case *tree.Block:
		live := true
		for _, inner := range s.Stmts {
			switch inner.(type) {
			case *tree.Label, *tree.Case:
				live = true
			}
			live = live && reachesEnd(inner)
		}
		return live
	case *tree.If:
		if known, ok := s.Cond.(*tree.Constant); ok && !known.Value.IsZero() {
			return reachesEnd(s.Then)
		}
		return s.Else == nil || reachesEnd(s.Then) || reachesEnd(s.Else)
	case *tree.Loop:
		known, isConstant := s.Cond.(*tree.Constant)
		isEndless := s.Cond == nil || isConstant && !known.Value.IsZero()
		return breaksOut(s.Body) || !isEndless && (s.Keyword != token.Do || !isConstant || reachesEnd(s.Body))
	case *tree.Switch:
		// A switch over an enumeration is taken to cover it.
		cond := s.Cond
		if promoted, ok := cond.(*tree.Cast); ok {
			cond = promoted.X
		}
		covers := cond.Type().Kind == tree.Enumeration || slices.ContainsFunc(s.Cases, func(c *tree.Case) bool { return c.IsDefault })
		return !covers || breaksOut(s.Body) || reachesEnd(s.Body)
	}
	return true
}

func breaksOut(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Break:
		return true
	case *tree.Block:
		return s != nil && slices.ContainsFunc(s.Stmts, breaksOut)
	case *tree.If:
		return breaksOut(s.Then) || breaksOut(s.Else)
	}
	return false
}

func neverReturns(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Call:
		return x.Func != nil && x.Func.Flags&tree.NoReturn != 0
	case *tree.BuiltinCall:
		return x.Builtin.Name == "__builtin_unreachable" || x.Builtin.Name == "__builtin_trap" || x.Builtin.Name == "__builtin_abort"
	case *tree.Cast:
		return neverReturns(x.X)
	case *tree.Comma:
		return neverReturns(x.X) || neverReturns(x.Y)
	case *tree.Conditional:
		known, ok := x.Cond.(*tree.Constant)
		return ok && known.Value.IsZero() && neverReturns(x.Else)
	}
	return isThrow(x)
}
