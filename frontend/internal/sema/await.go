package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// awaitKind tells the two suspensions that every coroutine has from those that it writes.
type awaitKind uint8

const (
	writtenAwait awaitKind = iota
	initialAwait
	finalAwait
)

// suspension checks co_await x and co_yield x. [expr.await], [expr.yield]
func (c *Checker) suspension(e *syntax.Suspension) tree.Expr {
	pos := e.Pos()
	switch {
	case !c.mayRun() && (c.isUnevaluated() || c.fn == nil || !c.fn.inDiscardedBranch):
		return c.badf(pos, "'%s' cannot be used in an unevaluated operand or a constant expression", e.Keyword)
	case c.defaultFor.of != nil:
		return c.badf(pos, "'%s' cannot be used in a default argument", e.Keyword)
	case c.fn == nil || c.fn.coroutine == nil:
		return c.badf(pos, "'%s' cannot be used outside the body of a function", e.Keyword)
	case c.fn.coroutine.forbidden != "":
		return c.badf(pos, "'%s' cannot be used in %s", e.Keyword, c.fn.coroutine.forbidden)
	}
	x := c.expr(e.X)
	switch {
	case c.fn.coroutine.promise == nil:
		return c.bad(pos)
	case e.Keyword == token.CoYield:
		x = c.callPromise("yield_value", pos, x)
	case c.promiseHas("await_transform"):
		x = c.callPromise("await_transform", pos, x)
	}
	return c.await(x, writtenAwait, pos)
}

// withoutSuspension checks a construct in which a coroutine must not suspend.
func (c *Checker) withoutSuspension(construct string, check func()) {
	if c.fn == nil || c.fn.coroutine == nil {
		check()
		return
	}
	co := c.fn.coroutine
	outer := co.forbidden
	co.forbidden = construct
	check()
	co.forbidden = outer
}

// await writes out what is done with an awaitable:
//
//	auto &&awaiter = operator co_await(x); // or x itself
//	if (!awaiter.await_ready()) { suspend; awaiter.await_suspend(handle); }
//	awaiter.await_resume()
func (c *Checker) await(x tree.Expr, kind awaitKind, pos source.Pos) tree.Expr {
	x = c.resolved(x)
	if !isBad(x) && mayOverload(x) {
		if call := c.overloadedOperator(token.CoAwait, []tree.Expr{x}, pos); call != nil {
			x = call
		}
	}
	if isBad(x) {
		return x
	}
	if x.Type().Kind != tree.Record {
		return c.badf(pos, "a value of type %s cannot be awaited", x.Type())
	}
	x = c.materialize(x)
	if isBad(x) {
		return x
	}
	awaiter := &tree.Bound{Typed: lvalue(x.Type(), pos), X: x}
	suspend := &tree.Suspend{Typed: prvalue(c.basic.void, pos), IsFinal: kind == finalAwait}
	suspend.Ready = c.condition(c.callMember(awaiter, "await_ready", pos))
	if isBad(suspend.Ready) {
		return suspend.Ready
	}
	suspend.Handover = c.handover(awaiter, pos)
	result := c.callMember(awaiter, "await_resume", pos)
	if isBad(suspend.Handover, result) {
		return c.bad(pos)
	}
	if kind == initialAwait {
		began := c.variableRef(c.fn.coroutine.began, pos)
		result = c.after(c.binary(token.Assign, began, c.boolConstant(true, pos), pos), result)
	}
	typed := like(result, result.Type())
	return &tree.Let{Typed: typed, Bound: awaiter, Body: &tree.Comma{Typed: typed, X: suspend, Y: result}}
}

// handover calls await_suspend with the coroutine's handle. Of a handle that comes back it takes the address.
func (c *Checker) handover(awaiter tree.Expr, pos source.Pos) tree.Expr {
	co := c.fn.coroutine
	x := c.callMember(awaiter, "await_suspend", pos, c.callStatic(co.handle.Class, "from_address", pos, co.frame))
	t := x.Type()
	switch {
	case isBad(x):
		return x
	case x.Category() != tree.PRValue:
		t = c.typeWithCategory(x)
	case t.Kind == tree.Void || t.Kind == tree.Bool:
		return x
	case c.memberFunctions(x, c.Names.Intern("address"), pos) != nil:
		return c.implicit(co.frame.T, c.callMember(x, "address", pos), "the address of a coroutine")
	}
	return c.badf(pos, "'await_suspend' must return 'void', 'bool' or a std::coroutine_handle, not %s", t)
}
