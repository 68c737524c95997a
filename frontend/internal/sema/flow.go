package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Whether control can fall off the end of a function is judged on the tree, without a graph of its flow.

func (c *Checker) warnMissingReturn(f *tree.Func, end source.Pos) {
	result := f.Type.Elem
	if result.Kind == tree.Void || result.Kind == tree.Invalid || c.afterError || !reachesEnd(c.fn.block) {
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
		runsOnce := s.Keyword == token.Do && isConstant // do { ... } while (0)
		return breaksOut(s.Body) || !isEndless && (!runsOnce || reachesEnd(s.Body))
	case *tree.Try:
		goesOn := func(h *tree.Handler) bool { return reachesEnd(h.Body) }
		return reachesEnd(s.Body) || slices.ContainsFunc(s.Handlers, goesOn)
	case *tree.Switch:
		// A switch over an enumeration is taken to cover it.
		cond := s.Cond
		if promoted, ok := cond.(*tree.Cast); ok {
			cond = promoted.X
		}
		hasDefault := slices.ContainsFunc(s.Cases, func(c *tree.Case) bool { return c.IsDefault })
		covers := hasDefault || cond.Type().Kind == tree.Enumeration
		return !covers || breaksOut(s.Body) || reachesEnd(s.Body)
	}
	return true
}

// breaksOut reports whether s has a break that leaves the loop or switch whose body it is.
func breaksOut(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Break:
		return true
	case *tree.Block:
		return s != nil && slices.ContainsFunc(reachable(s), breaksOut)
	case *tree.If:
		return breaksOut(s.Then) || breaksOut(s.Else)
	case *tree.Try:
		handlerBreaksOut := func(h *tree.Handler) bool { return breaksOut(h.Body) }
		return breaksOut(s.Body) || slices.ContainsFunc(s.Handlers, handlerBreaksOut)
	}
	return false
}

// reachable returns the statements of a block that control can get to, unlike the break in "return x; break;".
func reachable(block *tree.Block) (stmts []tree.Stmt) {
	isLive := true
	for _, s := range block.Stmts {
		switch s.(type) {
		case *tree.Label, *tree.Case:
			isLive = true
		}
		if isLive {
			stmts = append(stmts, s)
			isLive = reachesEnd(s)
		}
	}
	return stmts
}

func neverReturns(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Call:
		return x.Func != nil && x.Func.Flags&tree.NoReturn != 0
	case *tree.BuiltinCall:
		name := x.Builtin.Name
		return name == "__builtin_unreachable" || name == "__builtin_trap" || name == "__builtin_abort"
	case *tree.Cast:
		return neverReturns(x.X)
	case *tree.Comma:
		return neverReturns(x.X) || neverReturns(x.Y)
	case *tree.Conditional:
		// assert(0) is 0 ? (void)0 : __assert_fail(...).
		known, ok := x.Cond.(*tree.Constant)
		return ok && known.Value.IsZero() && neverReturns(x.Else)
	}
	return isThrow(x)
}
