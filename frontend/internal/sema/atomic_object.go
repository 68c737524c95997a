package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The ordinary operators are sequentially consistent on an object that is declared _Atomic. (C17 6.5.16.2)

func (c *Checker) atomicType(t *tree.Type, pos source.Pos) *tree.Type {
	if !t.Dependent && (!t.IsScalar() || t.Size() > 8) {
		return c.badTypef(pos, "_Atomic is not supported for %s, only for scalars of up to 8 bytes", t)
	}
	return c.types.Qualified(t, tree.AtomicQual)
}

// atomicAccess builds a sequentially consistent operation through a pointer.
func (c *Checker) atomicAccess(op tree.AtomicOp, pointer, value tree.Expr, pos source.Pos) *tree.Atomic {
	order := c.intConstant(int64(tree.SequentiallyConsistent), pos)
	x := &tree.Atomic{Typed: prvalue(pointer.Type().Elem, pos), Op: op, Pointer: pointer, Value: value, Order: order}
	if op == tree.AtomicStore {
		x.T = c.basic.void
	}
	return x
}

// assignAtomic checks x = y, x op= y and the increments. Its result is the new value, or the old one.
func (c *Checker) assignAtomic(op token.Kind, x, y tree.Expr, wantsOld bool, pos source.Pos) tree.Expr {
	t := x.Type().Unqual
	pointer := c.pointerTo(x, pos)
	if op == token.Assign {
		return evaluateOnce(c.implicit(t, y, "the left operand"), func(v tree.Expr) tree.Expr {
			return c.after(c.atomicAccess(tree.AtomicStore, pointer, v, pos), v)
		})
	}
	y = c.value(y)
	direct, hasInstruction := atomicOpFor(op)
	if hasInstruction && t.IsInteger() && t.Kind != tree.Bool && y.Type().IsUnscopedIntegral() {
		update := c.atomicAccess(direct, pointer, c.convertScalar(y, t), pos)
		update.ReturnsNew = !wantsOld
		return update
	}
	if c.fn == nil {
		return c.bad(pos)
	}
	return evaluateOnce(y, func(y tree.Expr) tree.Expr {
		return evaluateOnce(pointer, func(pointer tree.Expr) tree.Expr {
			return c.updateInLoop(op, pointer, y, wantsOld, pos)
		})
	})
}

func atomicOpFor(op token.Kind) (_ tree.AtomicOp, exists bool) {
	switch op {
	case token.Plus:
		return tree.AtomicAdd, true
	case token.Minus:
		return tree.AtomicSub, true
	case token.Amp:
		return tree.AtomicAnd, true
	case token.Pipe:
		return tree.AtomicOr, true
	case token.Caret:
		return tree.AtomicXor, true
	}
	return 0, false
}

// untilSwapped is "do compute; while (!compare_exchange(pointer, &old, next));".
func (c *Checker) untilSwapped(pointer, old, next, compute tree.Expr, pos source.Pos) tree.Stmt {
	swap := c.atomicAccess(tree.AtomicCompareExchange, pointer, c.value(next), pos)
	swap.T = c.basic.boolean
	swap.Expected = c.pointerTo(old, pos)
	swap.FailureOrder = swap.Order
	body := &tree.Block{Stmts: []tree.Stmt{&tree.Eval{X: compute}}}
	return &tree.Loop{Keyword: token.Do, Body: body, Cond: c.condition(c.builtInUnary(token.Not, swap, false, pos))}
}

// updateInLoop is ({ T old = *p, new; do new = old op y; while (!compare_exchange(p, &old, new)); new; }).
func (c *Checker) updateInLoop(op token.Kind, pointer, y tree.Expr, wantsOld bool, pos source.Pos) tree.Expr {
	t := pointer.Type().Elem.Unqual
	result := &tree.StmtExpr{Typed: prvalue(t, pos)}
	result.Body = c.nested(func() {
		first := c.atomicAccess(tree.AtomicLoad, pointer, nil, pos)
		old := c.variableRef(c.implicitVariable("old", t, first, pos), pos)
		next := c.variableRef(c.implicitVariable("new", t, old, pos), pos)

		reset := c.assignment(token.Assign, next, old, pos)
		compute := c.after(reset, c.assignment(withAssign(op), next, y, pos))
		c.emit(c.untilSwapped(pointer, old, next, compute, pos))

		if wantsOld {
			result.Result = c.value(old)
		} else {
			result.Result = c.value(next)
		}
	})
	return result
}
