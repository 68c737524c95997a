package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file has throw and try, which only the host can run. exception_spec.go has what may throw.

// tryBlocks is what throw and return need to know of the try blocks and handlers around them.
type tryBlocks struct {
	// tryOrder is the Order of the last declaration before the innermost try block, or 0 outside all.
	tryOrder             int32
	inConstructorHandler bool // of its function-try-block
}

// needExceptions refuses a keyword in code that has no exceptions. Libraries may use it regardless, as in Clang.
func (c *Checker) needExceptions(keyword token.Kind, pos source.Pos) {
	const onDevice = "cannot use '%s' in device code"
	switch {
	case !c.Lang.HasExceptions() && !c.Diags.Sources.InSystemHeader(pos):
		c.errorf(pos, "cannot use '%s' with exceptions disabled", keyword)
	case c.Target.IsHost() || c.isUnevaluated():
	case c.fn == nil:
		// An initializer or a default argument may be the host's.
		c.deferErrorf(pos, onDevice, keyword)
	default:
		c.deviceErrorf(pos, onDevice, keyword)
	}
}

// throwExpr copy-initializes the exception from the operand. [expr.throw], [except.throw]
func (c *Checker) throwExpr(e *syntax.Throw) tree.Expr {
	pos := e.Pos()
	c.needExceptions(token.Throw, pos)
	throw := &tree.Throw{Typed: prvalue(c.basic.void, pos)}
	if e.X == nil {
		return throw
	}
	x := c.resolved(c.expr(e.X))
	t := c.decayed(x.Type())
	if isBad(x) || !c.isExceptionType(t, "throw", pos) {
		return c.bad(pos)
	}
	if t.Kind == tree.Record && c.endsWithThrow(x) {
		moved := c.retyped(x, x.Type(), tree.XValue)
		if c.succeeds(func() { c.implicit(t, moved, "an exception") }) {
			x = moved
		}
	}
	throw.X = c.implicit(t, x, "an exception")
	if isBad(throw.X) {
		return throw.X
	}
	c.needDestructor(t, pos)
	const exceptionAlign = 16
	if t.Align() > exceptionAlign {
		c.warnf(pos, "underaligned-exception-object", "an exception is aligned to %d bytes, but %s needs %d",
			exceptionAlign, t, t.Align())
	}
	return throw
}

// endsWithThrow reports whether x names a variable that no handler can still see, so that a throw may move from it.
// [class.copy.elision]
func (c *Checker) endsWithThrow(x tree.Expr) bool {
	ref, isVar := x.(*tree.VarRef)
	if !isVar || c.fn == nil || !c.fn.mayMoveFrom(ref) {
		return false
	}
	return c.fn.tryOrder == 0 || ref.Var.Order > c.fn.tryOrder
}

// isExceptionType checks a type that is thrown, caught, or listed in throw(...), as the verb says. It has decayed,
// but may be a reference. [except.throw], [except.handle]
func (c *Checker) isExceptionType(t *tree.Type, verb string, pos source.Pos) bool {
	switch object := t.NonReference(); {
	case t.Kind == tree.Invalid:
		return false
	case t.Kind == tree.RValueRef:
		c.errorf(pos, "cannot %s exceptions by rvalue reference", verb)
		return false
	case t.IsVariablyModified():
		c.errorf(pos, "cannot %s the variably modified type %s", verb, t)
		return false
	case t.Kind == tree.Pointer:
		isComplete := t.Elem.Kind == tree.Void || t.Elem.Kind == tree.Function
		return isComplete || c.complete(t.Elem, pos, "cannot "+verb+" a pointer to the incomplete type %s")
	case object.Kind == tree.Function:
		return true
	case !c.complete(object, pos, "cannot "+verb+" the incomplete type %s"):
		return false
	case t.Kind == tree.Record && c.class(t.Class).pure != nil:
		c.errorf(pos, "cannot %s an object of the abstract class %s", verb, t)
		return false
	}
	return true
}

func isThrow(x tree.Expr) bool {
	_, ok := x.(*tree.Throw)
	return ok
}

// orThrow is a ?: of which one arm throws. That takes on the type and category of the other. [expr.cond]
//
//	ok ? value : throw error       =>       (ok ? void() : throw error), value
func (c *Checker) orThrow(cond, then, otherwise tree.Expr, pos source.Pos) tree.Expr {
	test := &tree.Conditional{Typed: prvalue(c.basic.void, pos), Cond: cond, Then: then, Else: otherwise}
	other := &test.Else
	if isThrow(otherwise) {
		other = &test.Then
	}
	value := *other
	if value.Type().Kind == tree.Void {
		return test
	}
	*other = c.toVoid(c.boolConstant(false, pos), pos)
	return &tree.Comma{Typed: like(value, value.Type()), X: test, Y: value}
}

// tryStatement also checks a function-try-block. No jump may enter the block or a handler. [except.pre]
func (c *Checker) tryStatement(s *syntax.Try) {
	f := c.fn
	c.needExceptions(token.Try, s.Pos())
	try := &tree.Try{CoversParts: s.IsFunctionBody && (f.Kind == tree.Constructor || f.Kind == tree.Destructor)}
	outer, outerLive := f.tryBlocks, f.live
	c.scope.repeatsParameters = s.IsFunctionBody

	try.Scope = c.guardRegion(s.Pos(), "jump enters a try block")
	f.tryOrder = c.nextOrder()
	try.Body = c.block(s.Body)
	f.tryBlocks = outer
	f.live = outerLive

	if try.CoversParts && f.Kind == tree.Constructor {
		f.inConstructorHandler = true
	}
	for i, written := range s.Handlers {
		if written.Param == nil && i < len(s.Handlers)-1 {
			c.errorf(written.Pos(), "'catch (...)' must be the last handler")
		}
		h := c.handler(written, s.IsFunctionBody)
		if try.CoversParts {
			// There is no object to go on with. [except.handle]
			h.Body.Stmts = append(h.Body.Stmts, &tree.Eval{X: &tree.Throw{Typed: prvalue(c.basic.void, s.Pos())}})
		}
		c.warnIfNeverReached(h, try.Handlers, written.Pos())
		try.Handlers = append(try.Handlers, h)
	}
	f.tryBlocks = outer
	c.emit(try)
}

// guardRegion keeps jumps out of a try block or a handler, and returns the variable that stands for its scope.
func (c *Checker) guardRegion(pos source.Pos, why string) *tree.Var {
	c.guardScope(pos, c.basic.void, why)
	c.fn.live.mustEnd = true
	return c.fn.live.v
}

func (c *Checker) handler(written syntax.Handler, isOfFunction bool) *tree.Handler {
	h := &tree.Handler{}
	h.Body = c.nested(func() {
		h.Scope = c.guardRegion(written.Pos(), "jump enters a handler")
		c.scope.repeatsParameters = isOfFunction
		if written.Param != nil {
			c.declareCaught(h, written.Param)
		}
		c.scope.isHeader = true
		c.withoutSuspension("a handler", func() { c.emit(c.block(written.Body)) })
	})
	return h
}

// declareCaught gives a handler its type, and its variable if that has a name or takes a copy. [except.handle]
func (c *Checker) declareCaught(h *tree.Handler, p *syntax.SimpleDecl) {
	item, pos := p.Items[0], p.Pos()
	c.forbidTypeDefinition(&p.Specifiers, "the type of a handler")
	t := c.declaratorType(c.specifiedType(&p.Specifiers), &item.Declarator, nil)
	if t.Kind == tree.Array || t.Kind == tree.Function {
		t = c.decayed(t)
	}
	switch {
	case p.Flags&^syntax.Register != 0:
		t = c.badTypef(pos, "this specifier cannot appear on the variable of a handler")
	case item.Name != nil && !item.Name.IsPlain():
		t = c.badTypef(pos, "the variable of a handler cannot have a qualified name")
	case placeholderIn(t) != nil:
		t = c.badTypef(pos, "the type of a handler cannot be deduced")
	case !c.isExceptionType(t, "catch", pos):
		t = c.basic.invalid
	}
	h.Type = t.NonReference().Unqual

	v := newVar(c.entity(0, pos), t)
	v.Defined = true
	v.Referenced = true
	v.Invalid = t.Kind == tree.Invalid
	if item.Name != nil {
		v.Name = item.Name.Ident
		v.Pos = item.Name.Pos()
		c.addUnique(c.scope, v)
	}
	if v.Invalid || v.Name == 0 && t.Kind != tree.Record {
		return
	}
	h.Var = v
	h.Exception = &tree.Bound{Typed: lvalue(h.Type, pos)}
	v.Init = c.implicit(t, h.Exception, "the variable of a handler")
	c.needDestructor(t, pos)
}

// warnIfNeverReached finds a handler for a class that stands after one for the same class or for a base.
func (c *Checker) warnIfNeverReached(h *tree.Handler, earlier []*tree.Handler, pos source.Pos) {
	if h.Type == nil || h.Type.Kind == tree.Invalid {
		return
	}
	for _, other := range earlier {
		if other.Type == nil {
			continue
		}
		isBase := h.Type.Class != nil && other.Type.Class != nil && c.derivesFrom(h.Type, other.Type) &&
			c.succeeds(func() { c.implicit(c.types.Pointer(other.Type), imagined(c.types.Pointer(h.Type), pos), "") })
		if other.Type == h.Type || isBase {
			c.warnf(pos, "exceptions", "an exception of type %s is caught by the earlier handler for %s",
				h.Type, other.Type)
			return
		}
	}
}
