package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A function that has co_await, co_yield or co_return is a coroutine. Its result type names a promise, whose members
// decide what happens around the body. [dcl.fct.def.coroutine] await.go checks the three keywords.

// coroutine is what the statements of one need to know.
type coroutine struct {
	pos     source.Pos  // of its first keyword
	promise *tree.Var   // nil after an error
	handle  *tree.Type  // std::coroutine_handle of the promise
	frame   *tree.Bound // the address that a handle holds
	began   *tree.Var   // see tree.Coroutine
	// forbidden names the construct being checked, if nothing may suspend in it.
	forbidden string
}

// beginCoroutine finds the promise, before the body is checked.
func (c *Checker) beginCoroutine(pos source.Pos) {
	f := c.fn
	co := &coroutine{pos: pos, frame: &tree.Bound{Typed: prvalue(c.types.Pointer(c.basic.void), pos)}}
	f.coroutine = co
	if obstacle := c.coroutineObstacle(); obstacle != "" {
		c.errorf(pos, "%s cannot be a coroutine", obstacle)
		if f.placeholder != nil {
			c.deduceResult(nil, c.bad(pos))
		}
		return
	}
	f.Constexpr = false // as a lambda has been taken to be
	c.needsHost(pos, "a coroutine")

	promise := c.promiseType(pos)
	if promise == nil {
		return
	}
	handles := c.coroutineSupport("coroutine_handle", []tree.Arg{tree.TypeArg(promise)}, pos)
	if handles == nil {
		return
	}
	co.handle = handles.Type
	co.promise = newVar(c.entity(c.Names.Intern("__promise"), pos), promise)
	co.promise.Defined = true
}

// coroutineObstacle names the kind of the function being checked, if such a one cannot suspend.
func (c *Checker) coroutineObstacle() string {
	switch f := c.fn; {
	case f.Kind == tree.Constructor:
		return "a constructor"
	case f.Kind == tree.Destructor:
		return "a destructor"
	case f.Side == tree.Kernel:
		return "a kernel"
	case f.Side == tree.Device:
		return "a device function"
	case c.isMain(f.Func):
		return "'main'"
	case f.placeholder != nil:
		return "a function with a deduced return type"
	case f.Constexpr && (f.lambda == nil || f.lambda.Constexpr):
		return "a constexpr function"
	case f.Type.Variadic:
		return "a function that takes '...'"
	}
	return ""
}

// promiseType returns std::coroutine_traits<Result, Object &, Parameters...>::promise_type, or nil after an error.
func (c *Checker) promiseType(pos source.Pos) *tree.Type {
	f := c.fn
	args := []tree.Arg{tree.TypeArg(f.Type.Elem)}
	if f.HasThis() {
		kind := tree.LValueRef
		if f.Type.Ref == tree.RValueOnly {
			kind = tree.RValueRef
		}
		args = append(args, tree.TypeArg(c.types.Reference(kind, c.ownThisType())))
	}
	for _, t := range f.Type.Params {
		args = append(args, tree.TypeArg(t))
	}
	traits := c.coroutineSupport("coroutine_traits", args, pos)
	if traits == nil {
		return nil
	}
	switch t := namedType(c.lookupMember(traits, c.Names.Intern("promise_type"), true, false).decl); {
	case t == nil:
		c.errorf(pos, "this function cannot be a coroutine: %s has no member named 'promise_type'", traits)
	case t.Kind != tree.Record:
		c.errorf(pos, "this function cannot be a coroutine: its promise type %s is not a class", t)
	case c.completeObject(t, pos, "the coroutine's promise"):
		return t
	}
	return nil
}

// coroutineSupport returns a specialization of a class template of <coroutine>, or nil after an error.
func (c *Checker) coroutineSupport(name string, args []tree.Arg, pos source.Pos) *tree.Class {
	template := c.stdTemplate(c.Names.Intern(name))
	if template == nil {
		c.errorf(pos, "a coroutine needs std::%s; include <coroutine>", name)
		return nil
	}
	t := c.specializedType(template, asWritten(args, pos), pos)
	if !c.complete(t, pos, "this function cannot be a coroutine: %s is incomplete") {
		return nil
	}
	return t.Class
}

// promiseHas reports whether a search of the promise's class finds a name.
func (c *Checker) promiseHas(name string) bool {
	return c.lookupMember(c.fn.coroutine.promise.Type.Class, c.Names.Intern(name), false, false).decl != nil
}

// callPromise checks promise.name(args).
func (c *Checker) callPromise(name string, pos source.Pos, args ...tree.Expr) tree.Expr {
	return c.callMember(c.variableRef(c.fn.coroutine.promise, pos), name, pos, args...)
}

// callMember checks object.name(args).
func (c *Checker) callMember(object tree.Expr, name string, pos source.Pos, args ...tree.Expr) tree.Expr {
	return c.call(c.member(object, plainName(c.Names.Intern(name), pos)), args, pos)
}

// callStatic checks Class::name(args).
func (c *Checker) callStatic(class *tree.Class, name string, pos source.Pos, args ...tree.Expr) tree.Expr {
	n := plainName(c.Names.Intern(name), pos)
	members := c.class(class).scope
	return c.call(c.foundExpr(n, qualifier{scope: members}, c.lookupIn(members, n.Ident, false)), args, pos)
}

// finishCoroutine puts the body that the user wrote into its place. end is its closing brace.
func (c *Checker) finishCoroutine(end source.Pos) {
	f := c.fn
	co := f.coroutine
	if co.promise == nil {
		return
	}
	s := &tree.Coroutine{Frame: co.frame, Size: &tree.Bound{Typed: prvalue(c.basic.size, co.pos)}, Promise: co.promise}
	c.allocateFrame(s)
	s.Deallocation = c.frameDeallocation(s)
	for _, v := range f.Params {
		s.Copies = append(s.Copies, c.parameterCopy(v))
	}
	c.constructPromise()
	c.getReturnObject(s)
	c.surroundBody(s, end)

	s.Final = c.discarded(c.await(c.callPromise("final_suspend", co.pos), finalAwait, co.pos))
	if !isBad(s.Final) && c.mayThrow(s.Final) {
		c.errorf(co.pos, "the expression 'co_await promise.final_suspend()' must not throw; "+
			"declare final_suspend and the members of its awaiter noexcept")
	}
	f.block = &tree.Block{Stmts: []tree.Stmt{s}, Float: f.block.Float}
}

// withParameters returns the leading arguments followed by the object and the parameters, if one of the overloads
// takes those, and otherwise nil. GCC passes the object of a lambda and Clang does not, so either is found.
func (c *Checker) withParameters(overloads []tree.Decl, leading ...tree.Expr) []tree.Expr {
	pos := c.fn.coroutine.pos
	var object, params []tree.Expr
	if c.fn.HasThis() {
		object = append(object, c.dereference(c.ownThis(pos), pos))
	}
	for _, v := range c.fn.Params {
		params = append(params, c.variableRef(v, pos))
	}
	choices := [][]tree.Expr{slices.Concat(leading, object, params)}
	if c.fn.lambda != nil {
		choices = append(choices, slices.Concat(leading, params))
	}
	for _, args := range choices {
		if c.resolve(overloads, &callSite{args: args, pos: pos}).best != nil {
			return args
		}
	}
	return nil
}

// allocateFrame chooses the operator new, and what happens if that fails.
//
//	static void *operator new(size_t, Arena &, int); // of the promise, for Task f(Arena &, int)
func (c *Checker) allocateFrame(s *tree.Coroutine) {
	const onFailure = "get_return_object_on_allocation_failure"
	pos, promise := c.fn.coroutine.pos, s.Promise.Type
	operators := c.allocationFunctions("operator new", promise, false, false, pos)
	mayFail := c.promiseHas(onFailure)

	args := []tree.Expr{s.Size}
	if operators.naming != nil {
		if all := c.withParameters(operators.overloads, s.Size); all != nil {
			args = all
		}
	} else if mayFail {
		args = append(args, c.stdNothrow(pos))
	}
	s.Allocation = c.call(operators, args, pos)
	if !mayFail {
		return
	}
	if call, ok := s.Allocation.(*tree.Call); ok && !c.isNoexcept(call.Func) {
		c.errorf(pos, "%s must be noexcept, since the promise has '%s'", call.Func, onFailure).declaredHere(call.Func)
	}
	s.Failure = c.rampReturn(c.callStatic(promise.Class, onFailure, pos))
}

func (c *Checker) stdNothrow(pos source.Pos) tree.Expr {
	if std := c.namespaceOf(c.lookupIn(c.global, c.words.std, true).decl); std != nil {
		if v, ok := c.lookupIn(std, c.Names.Intern("nothrow"), false).decl.(*tree.Var); ok {
			return c.variableRef(v, pos)
		}
	}
	return c.badf(pos, "a coroutine whose allocation may fail needs std::nothrow; include <new>")
}

// frameDeallocation calls the operator delete, with the size if a form takes it.
func (c *Checker) frameDeallocation(s *tree.Coroutine) tree.Expr {
	pos := c.fn.coroutine.pos
	operators := c.allocationFunctions("operator delete", s.Promise.Type, false, false, pos)
	sized := []tree.Expr{s.Frame, s.Size}
	r := c.resolve(operators.overloads, &callSite{args: sized, pos: pos})
	if r.isOnSide() && slices.Equal(r.best.fn.Type.Params, []*tree.Type{s.Frame.T, s.Size.T}) {
		return c.call(operators, sized, pos)
	}
	return c.call(operators, sized[:1], pos)
}

// parameterCopy initializes what stands for a parameter in the frame. An object is moved, and a reference stays one.
func (c *Checker) parameterCopy(v *tree.Var) tree.Expr {
	x := c.variableRef(v, v.Pos)
	if v.Type.Kind != tree.LValueRef {
		x = c.retyped(x, x.Type(), resultOf(c.types.Reference(tree.RValueRef, x.Type()), v.Pos).Cat)
	}
	c.needDestructor(v.Type, v.Pos)
	return c.initialize(v.Type, directly(v.Pos, x), "a parameter of a coroutine")
}

// constructPromise passes the parameters to a constructor that takes them, and otherwise nothing.
func (c *Checker) constructPromise() {
	promise := c.fn.coroutine.promise
	in := initializer{pos: promise.Pos}
	if args := c.withParameters(c.constructors(promise.Type.Class)); len(args) > 0 {
		in = directly(promise.Pos, args...)
	}
	c.initializeWith(promise, in, nil)
}

// getReturnObject calls get_return_object before the body starts. As in Clang and GCC, an object of another type
// than the result waits for its conversion until the call returns, so that it can carry what the body has produced.
func (c *Checker) getReturnObject(s *tree.Coroutine) {
	pos, result := c.fn.coroutine.pos, c.fn.Type.Elem
	x := c.callPromise("get_return_object", pos)
	if isBad(x) {
		return
	}
	if result.Kind == tree.Void || x.Type().Kind == tree.Void {
		s.Start = &tree.Eval{X: c.discarded(x)}
		s.Return = c.rampReturn(c.nothing(pos))
		return
	}
	t := x.Type().Unqual
	if result.IsReference() && x.Category() != tree.PRValue {
		t = c.typeWithCategory(x)
	}
	object := newVar(c.entity(c.Names.Intern("__return_object"), pos), t)
	object.Defined = true
	c.initializeWith(object, copyOf(x), nil)
	s.Start = &tree.Declare{Var: object}
	if result.Kind == tree.Record && t == result.Unqual {
		object.IsResult = true
		s.Return = &tree.Return{Named: object}
		return
	}
	s.Return = c.rampReturn(c.movedIfPossible(c.variableRef(object, pos), func(x tree.Expr) { c.rampReturn(x) }))
}

// rampReturn gives x to the caller of the coroutine.
func (c *Checker) rampReturn(x tree.Expr) *tree.Return {
	if t := c.fn.Type.Elem; t.Kind != tree.Void {
		return &tree.Return{X: c.implicit(t, x, "the result")}
	}
	return &tree.Return{X: c.toVoid(x, x.Pos())}
}

// surroundBody writes the body as the standard does:
//
//	try {
//	  co_await promise.initial_suspend(); // which sets began, just before await_resume
//	  body
//	  promise.return_void();
//	} catch (...) {
//	  if (!began) throw;
//	  promise.unhandled_exception();
//	}
func (c *Checker) surroundBody(s *tree.Coroutine, end source.Pos) {
	co, written := c.fn.coroutine, c.fn.block
	pos := co.pos
	co.began = newVar(c.entity(c.Names.Intern("__began"), pos), c.basic.boolean)
	co.began.Init = c.boolConstant(false, pos)
	s.Began = co.began

	initial := c.await(c.callPromise("initial_suspend", pos), initialAwait, pos)
	guarded := &tree.Block{Stmts: []tree.Stmt{&tree.Eval{X: c.discarded(initial)}, written}}
	switch returnsVoid := c.promiseHas("return_void"); {
	case returnsVoid && c.promiseHas("return_value"):
		c.errorf(pos, "the promise type %s declares both 'return_value' and 'return_void'", s.Promise.Type).
			declaredHere(s.Promise.Type.Class)
	case returnsVoid:
		guarded.Stmts = append(guarded.Stmts, &tree.Eval{X: c.discarded(c.callPromise("return_void", end))})
	case c.promiseHas("return_value") && reachesEnd(written) && !c.afterError:
		c.warnf(end, "return-type", "non-void coroutine does not return a value in all control paths")
	}

	var body tree.Stmt = guarded
	if c.Lang.HasExceptions() {
		rethrow := &tree.If{
			Cond: c.unary(token.Not, c.variableRef(co.began, pos), false, pos),
			Then: &tree.Block{Stmts: []tree.Stmt{&tree.Eval{X: &tree.Throw{Typed: prvalue(c.basic.void, pos)}}}},
		}
		report := &tree.Eval{X: c.discarded(c.callPromise("unhandled_exception", pos))}
		handler := &tree.Handler{Body: &tree.Block{Stmts: []tree.Stmt{rethrow, report}}, Scope: &tree.Var{}}
		body = &tree.Try{Body: guarded, Handlers: []*tree.Handler{handler}, Scope: &tree.Var{}}
	}
	s.Body = &tree.Block{Stmts: []tree.Stmt{body}}
}

// refuseInCoroutine reports what a frame cannot hold, or a resumption cannot reach.
func (c *Checker) refuseInCoroutine(pos source.Pos, what string) {
	if c.fn != nil && c.fn.coroutine != nil {
		c.errorf(pos, "%s is not allowed in a coroutine", what).
			note(c.fn.coroutine.pos, "the function is a coroutine because of this")
	}
}

// coReturn checks co_return, which hands its operand to the promise. [stmt.return.coroutine]
func (c *Checker) coReturn(s *syntax.CoReturn) {
	pos := s.Pos()
	x := c.nothing(pos)
	if s.X != nil {
		x = c.expr(s.X)
	}
	switch {
	case c.fn.coroutine == nil || c.fn.coroutine.promise == nil:
		// That has been reported.
	case x.Type().Kind == tree.Void:
		c.emit(&tree.Eval{X: c.after(x, c.discarded(c.callPromise("return_void", pos)))})
	default:
		x = c.movedIfPossible(x, func(x tree.Expr) { c.callPromise("return_value", pos, x) })
		c.emit(&tree.Eval{X: c.discarded(c.callPromise("return_value", pos, x))})
	}
	c.emit(&tree.Return{})
}

// movedIfPossible makes an xvalue of a local variable, if use can take that. [class.copy.elision]
func (c *Checker) movedIfPossible(x tree.Expr, use func(tree.Expr)) tree.Expr {
	if ref, isVar := x.(*tree.VarRef); isVar && c.fn.mayMoveFrom(ref) {
		moved := c.retyped(x, x.Type(), tree.XValue)
		if c.succeeds(func() { use(moved) }) {
			return moved
		}
	}
	return x
}
