package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// results is what the return statements of a function have shown so far.
type results struct {
	// placeholder is the return type as it was declared, if that is to be deduced.
	placeholder *tree.Type
	returns     bool // somewhere
	// returned holds the variables that are returned by name, and so could be built in the place of the result.
	returned []*tree.Var
	// overlapped holds those that cannot be, because something else is returned in their scope.
	overlapped map[*tree.Var]bool
}

// returnStatement applies [stmt.return].
func (c *Checker) returnStatement(s *syntax.Return) {
	if c.fn.coroutine != nil {
		c.refuseInCoroutine(s.Pos(), "'return'")
		return
	}
	c.fn.returns = true
	if c.fn.inConstructorHandler {
		c.errorf(s.Pos(), "cannot return from a handler of a constructor's function-try-block")
	}
	x := c.nothing(s.Pos())
	if s.X != nil {
		x = c.expr(s.X)
	}
	if c.fn.placeholder != nil && c.fn.inDiscardedBranch {
		return // it has no say in the type
	}
	if c.fn.placeholder != nil {
		c.deduceResult(s.X, c.resolved(x))
	}
	result := &tree.Return{Pos: s.Pos()}
	switch t := c.fn.Type.Elem; {
	case isBad(x) || t.Kind == tree.Invalid:
		// The statement stays, so that nothing warns of a missing one.
	case s.X != nil && (c.fn.Kind == tree.Constructor || c.fn.Kind == tree.Destructor):
		c.errorf(s.Pos(), "a constructor or destructor cannot return an expression")
	case t.Kind == tree.Void && x.Type().Kind != tree.Void && c.isC():
		c.groupErrorf(s.Pos(), "return-mismatch", "void function %s should not return a value", c.fn.Func)
		result.X = c.toVoid(x, s.Pos())
	case t.Kind == tree.Void && x.Type().Kind != tree.Void:
		c.errorf(s.Pos(), "void function %s should not return a value", c.fn.Func)
	case t.Kind == tree.Void:
		if s.X != nil {
			result.X = x
		}
	case s.X == nil:
		c.groupErrorf(s.Pos(), "return-mismatch", "non-void function %s should return a value", c.fn.Func)
		if c.isPlainData(t) && !t.IsReference() {
			result.X = c.valueInitialize(t, s.Pos()) // for when that error is turned off
		}
	case t.Kind == tree.Record:
		result.X, result.Named = c.returnedObject(t, x)
		c.fn.noteReturned(result.Named)
		c.checkDestructible(t, s.Pos())
	default:
		result.X = c.implicit(t, x, "the result")
		if t.IsReference() && isLocalObject(result.X) {
			c.warnf(x.Pos(), "return-stack-address", "reference to a local variable or temporary is returned")
		}
	}
	c.emit(result)
}

// deduceResult gives the function the type that one of its return statements implies. [dcl.spec.auto]
// x is what has become of the operand e, which may be nil.
func (c *Checker) deduceResult(e syntax.Expr, x tree.Expr) {
	f := c.fn
	t := x.Type()
	isPlainAuto := f.placeholder.Kind >= tree.Auto // and not auto & or auto *, which void cannot be
	switch {
	case f.placeholder.Kind == tree.DecltypeAuto && e != nil:
		t = c.deducedFor(f.placeholder, c.declaredType(e, x), x.Pos())
	case t.Kind != tree.Void || !isPlainAuto:
		t = c.deduceAuto(f.placeholder, x)
	default:
		t = c.deducedFor(f.placeholder, t, x.Pos())
	}
	t = c.types.Canonical(t)
	if !t.LivesInMemory() {
		t = t.Unqual
	}
	switch known := f.Type.Elem; {
	case t.Kind == tree.Invalid:
		f.Type = c.types.Function(t, f.Type.Params, f.Type.Traits)
	case placeholderIn(known) != nil:
		f.Type = c.types.WithElem(f.Type, t)
	case known != t:
		c.errorf(x.Pos(), "return type deduced as %s here but as %s in an earlier return statement", t, known)
	}
}

func isTemporary(x tree.Expr) bool {
	_, ok := x.(*tree.Temporary)
	return ok
}

// isLocalObject reports whether x plainly ends with the function.
func isLocalObject(x tree.Expr) bool {
	if ref, isVar := x.(*tree.VarRef); isVar {
		return ref.Var.Storage == tree.Automatic && !ref.Var.Type.IsReference()
	}
	return isTemporary(x)
}

// returnedObject initializes a result of class type. It moves from a local variable if it can, and returns that
// variable too if the copy may be elided. [class.copy.elision]
func (c *Checker) returnedObject(t *tree.Type, x tree.Expr) (tree.Expr, *tree.Var) {
	ref, isVar := x.(*tree.VarRef)
	if !isVar || !c.fn.mayMoveFrom(ref) {
		return c.implicit(t, x, "the result"), nil
	}
	moved := c.retyped(x, x.Type(), tree.XValue)
	if c.convertsWithoutDoubt(moved, t) {
		x = moved
	}
	result := c.implicit(t, x, "the result")
	// A parameter is not among the live variables.
	if v := ref.Var; v.Type.Class == t.Class && v.Align() <= t.Align() && c.fn.live.has(v) {
		return result, v
	}
	return result, nil
}

// convertsWithoutDoubt reports whether overload resolution finds one way to make the class t of x, even a deleted one.
func (c *Checker) convertsWithoutDoubt(x tree.Expr, t *tree.Type) bool {
	if !c.isRelated(x.Type(), t) {
		return c.userConversion(x, t.Unqual, false).winner() != nil
	}
	call := callSite{args: []tree.Expr{x}, pos: x.Pos(), skipsExplicit: true}
	return c.class(t.Class).plain || t.Class.Complete && c.resolve(c.constructors(t.Class), &call).winner() != nil
}

func (f *body) mayMoveFrom(ref *tree.VarRef) bool {
	v := ref.Var
	isOwn := v.Storage == tree.Automatic && v.Parent == f.Func
	return isOwn && v.Type.Kind != tree.LValueRef && !ref.T.IsVolatile()
}

// noteReturned records that v is returned by name, or if it is nil something else. No other variable that is in
// scope can then be built in the result:
//
//	S a;
//	if (rare) return S(); // needs the result's place while a lives
//	return a;
func (f *body) noteReturned(v *tree.Var) {
	if v != nil {
		f.returned = append(f.returned, v)
	}
	for other := f.live; other != nil; other = other.outer {
		if other.v == v || other.v.Type.Class != f.Type.Elem.Class {
			continue
		}
		if f.overlapped == nil {
			f.overlapped = map[*tree.Var]bool{}
		}
		f.overlapped[other.v] = true
	}
}

// finishResult does what needs all return statements to have been seen. end is the closing brace of the body.
func (c *Checker) finishResult(end source.Pos) {
	f := c.fn
	if f.coroutine != nil {
		return // its promise makes the result
	}
	if c.isMain(f.Func) && f.Type.Elem == c.basic.integer {
		// [basic.start.main]
		c.emit(&tree.Return{X: constant(c.basic.integer, tree.Value{}, end)})
	}
	if placeholderIn(f.Type.Elem) != nil {
		c.deduceResult(nil, c.nothing(end))
	}
	c.warnMissingReturn(f.Func, end)
	for _, v := range f.returned {
		v.IsResult = !f.overlapped[v]
	}
}
