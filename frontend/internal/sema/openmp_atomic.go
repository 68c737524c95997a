package sema

import (
	"reflect"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The statement of "#pragma omp atomic" has one of a few forms, which say what is to be atomic. (OpenMP 5.1, 2.19.7)
// Every access is sequentially consistent, which on x86-64 costs no more for an update than a weaker order does.

// writtenUpdate is "target = target op operand" in any of its spellings, or with the op Assign "target = operand".
type writtenUpdate struct {
	target     syntax.Expr
	op         token.Kind
	operand    syntax.Expr // nil for 1
	isReversed bool        // the operand stands on the left
	givesOld   bool        // as x++ does
}

// updateIn takes an expression apart. isTarget tells the operand that repeats the left side of an assignment.
func updateIn(e syntax.Expr, isTarget func(syntax.Expr) bool) (writtenUpdate, bool) {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Unary:
		u := writtenUpdate{target: e.X, op: token.Plus, givesOld: e.Postfix}
		if e.Op == token.Dec {
			u.op = token.Minus
		}
		return u, e.Op == token.Inc || e.Op == token.Dec
	case *syntax.Binary:
		u := writtenUpdate{target: e.X, op: e.Op, operand: e.Y}
		if e.Op != token.Assign {
			u.op = e.Op - token.PlusAssign + token.Plus
			return u, e.Op >= token.PlusAssign && e.Op <= token.ShrAssign
		}
		sum, isBinary := syntax.Unparen(e.Y).(*syntax.Binary)
		if !isBinary || sum.Op < token.Plus || sum.Op > token.Shr {
			return u, true
		}
		if regrouped := groupedToRight(sum); isTarget(regrouped.X) {
			return writtenUpdate{target: e.X, op: regrouped.Op, operand: regrouped.Y}, true
		}
		switch {
		case isTarget(sum.X):
			return writtenUpdate{target: e.X, op: sum.Op, operand: sum.Y}, true
		case isTarget(sum.Y):
			return writtenUpdate{target: e.X, op: sum.Op, operand: sum.X, isReversed: true}, true
		}
		return u, true
	}
	return writtenUpdate{}, false
}

// groupedToRight turns x - a + b into x - (a - b), where mathematics allows that.
func groupedToRight(e *syntax.Binary) *syntax.Binary {
	left, isBinary := e.X.(*syntax.Binary)
	if !isBinary {
		return e
	}
	left = groupedToRight(left)
	isAssociative := slices.Contains([]token.Kind{token.Star, token.Amp, token.Pipe, token.Caret}, e.Op)
	rest := &syntax.Binary{At: e.At, Op: e.Op, X: left.Y, Y: e.Y}
	switch areAdditive := isAdditive(left.Op) && isAdditive(e.Op); {
	case areAdditive && left.Op == e.Op:
		rest.Op = token.Plus
	case areAdditive:
		rest.Op = token.Minus
	case left.Op != e.Op || !isAssociative:
		return e
	}
	return &syntax.Binary{At: left.At, Op: left.Op, X: left.X, Y: rest}
}

func (k *ompConstruct) atomicStatement() {
	kind := "update"
	for _, other := range []string{"read", "write", "capture"} {
		if k.clause(other) != nil {
			kind = other
		}
	}
	if !k.atomicForm(kind, k.chosenStmt(k.directive.Body)) {
		examples := map[string]string{
			"update": "x += y;", "read": "v = x;", "write": "x = y;", "capture": "v = x++;' or '{ v = x; x += y; }",
		}
		k.errorf(k.directive.Body.Pos(), "expected a statement such as '%s' after '#pragma omp atomic %s'",
			examples[kind], kind)
	}
}

// atomicForm emits s, and reports whether it has a form that the kind allows.
func (k *ompConstruct) atomicForm(kind string, s syntax.Stmt) bool {
	if block, isBlock := s.(*syntax.Block); isBlock {
		return kind == "capture" && len(block.Stmts) == 2 && k.atomicPair(block.Stmts[0], block.Stmts[1])
	}
	e := k.expressionOf(s)
	if kind == "update" {
		u, ok := k.atomicUpdateIn(e)
		return ok && u.op != token.Assign && k.updateAtomically(u, nil)
	}
	assignment := asAssignment(e)
	switch {
	case assignment == nil:
		return false
	case kind == "write":
		return k.updateAtomically(writtenUpdate{target: assignment.X, op: token.Assign, operand: assignment.Y}, nil)
	case kind == "read":
		return k.readAtomically(assignment)
	}
	u, ok := k.atomicUpdateIn(assignment.Y)
	return ok && u.op != token.Assign && k.updateAtomically(u, assignment.X)
}

// atomicPair is for { v = x; update of x; } and { update of x; v = x; }.
func (k *ompConstruct) atomicPair(first, second syntax.Stmt) bool {
	try := func(read, update syntax.Stmt) bool {
		assignment := asAssignment(k.expressionOf(read))
		u, ok := k.atomicUpdateIn(k.expressionOf(update))
		if assignment == nil || !ok || !k.nameSameObject(assignment.Y, u.target) {
			return false
		}
		u.givesOld = read == first
		return k.updateAtomically(u, assignment.X)
	}
	return try(first, second) || try(second, first)
}

// expressionOf returns nil for a statement that is no expression.
func (c *Checker) expressionOf(s syntax.Stmt) syntax.Expr {
	if x, isExpr := c.chosenStmt(s).(*syntax.ExprStmt); isExpr {
		return c.unambiguous(x.X)
	}
	return nil
}

func asAssignment(e syntax.Expr) *syntax.Binary {
	if x, isBinary := e.(*syntax.Binary); isBinary && x.Op == token.Assign {
		return x
	}
	return nil
}

func (k *ompConstruct) atomicUpdateIn(e syntax.Expr) (writtenUpdate, bool) {
	assignment := asAssignment(syntax.Unparen(e))
	return updateIn(e, func(operand syntax.Expr) bool { return k.nameSameObject(assignment.X, operand) })
}

// nameSameObject reports whether two expressions are written alike, with the same names.
func (c *Checker) nameSameObject(a, b syntax.Expr) bool {
	isSame := false
	return c.succeeds(func() { isSame = areSameOperand(c.unevaluatedOperand(a), c.unevaluatedOperand(b)) }) && isSame
}

func areSameOperand(x, y tree.Expr) bool {
	if reflect.TypeOf(x) != reflect.TypeOf(y) || x.Type() != y.Type() {
		return false
	}
	isSame := true
	switch x := x.(type) {
	case *tree.VarRef:
		isSame = x.Var == y.(*tree.VarRef).Var
	case *tree.Constant:
		isSame = x.Value == y.(*tree.Constant).Value
	case *tree.Member:
		isSame = x.Field == y.(*tree.Member).Field
	case *tree.Unary:
		isSame = x.Op == y.(*tree.Unary).Op
	case *tree.Binary:
		isSame = x.Op == y.(*tree.Binary).Op
	case *tree.Call:
		isSame = x.Func == y.(*tree.Call).Func
	}
	return isSame && slices.EqualFunc(tree.Operands(x), tree.Operands(y), areSameOperand)
}

// atomicObject checks the x of a statement. isLockFree says that the processor has instructions for it.
func (k *ompConstruct) atomicObject(e syntax.Expr) (x tree.Expr, isLockFree bool) {
	x = k.resolved(k.expr(e))
	t := x.Type()
	if !isBad(x) && (x.Category() != tree.LValue || !t.IsScalar() && t.Kind != tree.Complex) {
		const format = "'#pragma omp atomic' needs an lvalue of a scalar type, and this is %s"
		return k.badf(syntax.Start(e), format, t), false
	}
	isPlain := t.Kind == tree.Pointer || t.IsIntegral() || t.IsFloating()
	return x, isPlain && t.Size() <= k.basic.size.Size() && t.Align() >= t.Size() && tree.HasAddress(x)
}

// locked evaluates x, and then some expressions on it under libgomp's lock.
func (k *ompConstruct) locked(x tree.Expr, access func(x tree.Expr) []tree.Expr) {
	k.do(evaluateOnce(x, func(x tree.Expr) tree.Expr {
		all := k.runtime("GOMP_atomic_start", k.basic.void)
		for _, next := range append(access(x), k.runtime("GOMP_atomic_end", k.basic.void)) {
			all = k.after(all, next)
		}
		return all
	}))
}

// scratch declares a variable for a value of x.
func (k *ompConstruct) scratch(name string, x tree.Expr) reusable {
	t := x.Type().Unqual
	return k.local(name, t, k.valueInitialize(t, k.pos))
}

func (k *ompConstruct) readAtomically(assignment *syntax.Binary) bool {
	x, isLockFree := k.atomicObject(assignment.Y)
	switch {
	case isBad(x):
		// That has been reported.
	case isLockFree:
		k.set(k.expr(assignment.X), k.atomicAccess(tree.AtomicLoad, k.pointerTo(x, k.pos), nil, k.pos))
	default:
		old := k.scratch("old", x)
		k.locked(x, func(x tree.Expr) []tree.Expr { return []tree.Expr{k.op(token.Assign, old(), x)} })
		k.set(k.expr(assignment.X), old())
	}
	return true
}

// updateAtomically also assigns the old or the new value to result, unless that is nil.
func (k *ompConstruct) updateAtomically(u writtenUpdate, result syntax.Expr) bool {
	x, isLockFree := k.atomicObject(u.target)
	if isBad(x) || !k.isModifiable(x, x.Pos()) {
		return true
	}
	t := x.Type().Unqual
	given := k.intConstant(1, k.pos)
	switch {
	case u.op == token.Assign:
		given = k.implicit(t, k.expr(u.operand), "the left operand")
	case u.operand != nil:
		given = k.contextually(k.expr(u.operand), (*tree.Type).IsScalar)
	}
	operand := k.computed("operand", given)
	old, next := k.scratch("old", x), k.scratch("new", x)
	compute := func() tree.Expr {
		value := operand()
		if u.isReversed {
			value = k.op(u.op, value, old())
		} else if u.op != token.Assign {
			value = k.op(u.op, old(), value)
		}
		return k.op(token.Assign, next(), value)
	}

	instruction, hasInstruction := atomicOpFor(u.op)
	hasInstruction = hasInstruction && t.IsInteger() && t.Kind != tree.Bool && given.Type().IsInteger()
	if u.op == token.Assign {
		instruction = tree.AtomicExchange
	}
	switch {
	case !isLockFree:
		k.locked(x, func(x tree.Expr) []tree.Expr {
			stored := k.op(token.Assign, x, next()) // which a bit-field may have cut
			return []tree.Expr{k.op(token.Assign, old(), x), compute(), k.op(token.Assign, next(), stored)}
		})
	case u.op == token.Assign || hasInstruction && !u.isReversed:
		k.set(old(), k.atomicAccess(instruction, k.pointerTo(x, k.pos), k.converted(operand(), t), k.pos))
		k.do(compute())
	default:
		pointer := k.computed("object", k.pointerTo(x, k.pos))
		k.set(old(), k.atomicAccess(tree.AtomicLoad, k.value(pointer()), nil, k.pos))
		k.emit(k.untilSwapped(k.value(pointer()), old(), next(), compute(), k.pos))
	}

	if result != nil && u.givesOld {
		k.set(k.expr(result), old())
	} else if result != nil {
		k.set(k.expr(result), next())
	}
	return true
}
