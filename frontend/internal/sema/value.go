package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// An expression is checked with no regard to where it stands. This file has what its context then does with it:
// take its value, give it an object, test it, or discard it. Each makes the step an explicit node of the tree.

// resolved returns x with a type of its own, where no context can give it one.
func (c *Checker) resolved(x tree.Expr) tree.Expr {
	if x.Type().Kind != tree.Unresolved {
		return x
	}
	switch x := x.(type) {
	case *overloadSet:
		if f := c.onlyFunction(x); f != nil {
			return c.functionOperand(x, f)
		}
		const message = "reference to overloaded function %s could not be resolved; did you mean to call it?"
		return c.badf(x.At, message, x.name)
	case *braceList, *designated:
		return c.badf(x.Pos(), "an initializer list cannot be used here")
	}
	return c.badf(x.Pos(), "reference to non-static member function must be called")
}

// value applies the conversions that an operand undergoes: decay, or a load unless it is a class.
func (c *Checker) value(x tree.Expr) tree.Expr {
	switch t := x.Type(); t.Kind {
	case tree.Unresolved:
		return c.value(c.resolved(x))
	case tree.Array:
		return &tree.Cast{Typed: prvalue(c.types.Pointer(t.Elem), x.Pos()), Kind: tree.Decay, X: c.materialize(x)}
	case tree.Function:
		return &tree.Cast{Typed: prvalue(c.types.Pointer(t), x.Pos()), Kind: tree.Decay, X: x}
	case tree.Record, tree.Invalid, tree.Void:
		return x
	}
	if x.Category() == tree.PRValue {
		return x
	}
	return c.load(x)
}

// decayed returns the type of value(x) for an x of type t.
func (c *Checker) decayed(t *tree.Type) *tree.Type {
	switch t.Kind {
	case tree.Array:
		return c.types.Pointer(t.Elem)
	case tree.Function:
		return c.types.Pointer(t)
	}
	return t.Unqual
}

// load reads a scalar. Reading a constant gives its value, and is no use of the variable. [basic.def.odr]
func (c *Checker) load(x tree.Expr) tree.Expr {
	result := prvalue(x.Type(), x.Pos())
	if x.Type().Quals&tree.AtomicQual != 0 {
		return c.atomicAccess(tree.AtomicLoad, c.pointerTo(x, x.Pos()), nil, x.Pos())
	}
	// The conversion reaches into the operands, so that c ? a : b is no use of two constants.
	switch x := x.(type) {
	case *tree.Conditional:
		return c.choice(result, x.Cond, c.value(x.Then), c.value(x.Else))
	case *tree.Comma:
		return &tree.Comma{Typed: result, X: x.X, Y: c.load(x.Y)}
	}
	if root := constantRoot(x); root != nil && !result.T.HasLanes() {
		known := c.eval.Folded(&tree.Load{Typed: result, X: x})
		if known != nil && (known.Value.Object == nil || !known.Value.Object.IsTemporary) {
			if !c.isUnevaluated() {
				c.forgetUse(root)
			}
			c.usePointee(known.Value, x.Pos())
			return known
		}
	}
	return &tree.Load{Typed: result, X: x}
}

// constantRoot returns the constant that x is, or is a fixed part of.
func constantRoot(x tree.Expr) *tree.VarRef {
	// A part of a variable that is merely const is not a constant.
	for whole := true; ; whole = false {
		switch e := x.(type) {
		case *tree.VarRef:
			v := e.Var
			mayHaveValue := v.Value != nil || v.Storage != tree.Automatic
			if v.Type.IsConst() && (whole || v.Constexpr) && mayHaveValue {
				return e
			}
			return nil
		case *tree.Member:
			x = e.X
		case *tree.BaseCast:
			x = e.X
		case *tree.Index:
			decay, isCast := e.Pointer.(*tree.Cast)
			if !isCast || decay.Kind != tree.Decay || !isConstant(e.Index) {
				return nil
			}
			x = decay.X
		default:
			return nil
		}
	}
}

// knownValue returns a constant, recording the use of whatever it points to.
func (c *Checker) knownValue(t *tree.Type, v tree.Value, pos source.Pos) tree.Expr {
	c.usePointee(v, pos)
	return constant(t, v, pos)
}

func (c *Checker) usePointee(v tree.Value, pos source.Pos) {
	if v.Object == nil {
		return
	}
	switch d := v.Object.Decl.(type) {
	case *tree.Func:
		c.useFunction(d, pos)
	case *tree.Var:
		c.useVariable(&tree.VarRef{Typed: lvalue(d.Type, pos), Var: d})
	}
}

// materialize gives a prvalue an object to initialize. [conv.rval]
func (c *Checker) materialize(x tree.Expr) tree.Expr {
	if x.Category() != tree.PRValue || isBad(x) {
		return x
	}
	return c.temporary(x.Type(), x)
}

// temporary makes an object of type t, which lives to the end of the full-expression. [class.temporary]
func (c *Checker) temporary(t *tree.Type, init tree.Expr) tree.Expr {
	if isBad(init) || !c.complete(t, init.Pos(), "a temporary has incomplete type %s") {
		return c.bad(init.Pos())
	}
	c.needDestructor(t, init.Pos())
	return &tree.Temporary{Typed: tree.Typed{T: t, At: init.Pos(), Cat: tree.XValue}, Init: init}
}

// discarded prepares an expression whose value is not used. Naming a volatile object still reads it. [expr.context]
func (c *Checker) discarded(x tree.Expr) tree.Expr {
	x = c.resolved(x)
	switch x.(type) {
	case *tree.VarRef, *tree.Member, *tree.Index, *tree.Deref, *tree.MemberAt:
		if t := x.Type(); t.IsVolatile() && !t.LivesInMemory() && t.Kind != tree.Void {
			return c.load(x)
		}
	}
	if ref, ok := x.(*tree.VarRef); ok && !c.isUnevaluated() {
		if ref.Var.ThreadLocal && !ref.Var.Constexpr {
			// Naming it is how a program has a thread construct it. [basic.start.dynamic]
			return c.pointerTo(x, x.Pos())
		}
		c.forgetUse(ref)
		return &tree.Zero{Typed: prvalue(c.basic.integer, x.Pos())}
	}
	if x.Type().LivesInMemory() {
		return c.materialize(x)
	}
	return x
}

// after returns y, preceded by whatever the evaluation of x does.
func (c *Checker) after(x, y tree.Expr) tree.Expr {
	x = c.discarded(x)
	if isBad(y) || doesNothingItself(x) {
		return y
	}
	return &tree.Comma{Typed: like(y, y.Type()), X: x, Y: y}
}

func doesNothingItself(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Zero, *tree.Constant, *tree.This:
		return true
	case *tree.Deref:
		return doesNothingItself(x.X)
	case *tree.Member:
		return doesNothingItself(x.X)
	}
	return false
}

// condition converts to bool as if by direct initialization. [conv]
func (c *Checker) condition(x tree.Expr) tree.Expr {
	x = c.resolved(x)
	// In C a comparison has been widened to int, which is undone here.
	if cast, ok := x.(*tree.Cast); ok && cast.Kind == tree.Arithmetic {
		if cast.X.Type().Kind == tree.Bool && cast.T.IsInteger() {
			return cast.X
		}
	}
	return c.initializeScalar(c.basic.boolean, x, true, "a condition")
}

// contextually converts a class by its one conversion function to a wanted type. [conv]
func (c *Checker) contextually(x tree.Expr, wanted func(*tree.Type) bool) tree.Expr {
	x = c.value(x)
	if x.Type().Kind != tree.Record {
		return x
	}
	var targets []*tree.Type
	for _, t := range c.conversionTargets(x.Type(), x.Pos()) {
		t = c.decayed(t.NonReference())
		if wanted(t) {
			targets = appendUnique(targets, t)
		}
	}
	if len(targets) != 1 {
		return x
	}
	return c.implicit(targets[0], x, "an operand")
}

func (c *Checker) contextualIntegral(x tree.Expr) tree.Expr {
	return c.contextually(x, (*tree.Type).IsIntegral)
}

// nothing is void().
func (c *Checker) nothing(pos source.Pos) tree.Expr {
	return c.toVoid(c.boolConstant(false, pos), pos)
}

func (c *Checker) toVoid(x tree.Expr, pos source.Pos) tree.Expr {
	x = c.discarded(x)
	if isBad(x) {
		return x
	}
	return &tree.Cast{Typed: prvalue(c.basic.void, pos), Kind: tree.ToVoid, X: x}
}

// evaluateOnce computes x ahead of body, for body to use any number of times.
func evaluateOnce(x tree.Expr, body func(tree.Expr) tree.Expr) tree.Expr {
	b := &tree.Bound{Typed: like(x, x.Type()), X: x}
	result := body(b)
	if isBad(result) {
		return result
	}
	return &tree.Let{Typed: like(result, result.Type()), Bound: b, Body: result}
}

// evaluateEachOnce replaces each operand that is no constant with its value, which is computed once before body.
func evaluateEachOnce(operands []*tree.Expr, body func() tree.Expr) tree.Expr {
	if len(operands) == 0 {
		return body()
	}
	first, rest := operands[0], operands[1:]
	if *first == nil || isConstant(*first) {
		return evaluateEachOnce(rest, body)
	}
	return evaluateOnce(*first, func(value tree.Expr) tree.Expr {
		*first = value
		return evaluateEachOnce(rest, body)
	})
}
