package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// calledType is the name of a type that the parser took for a function's.
type calledType struct {
	tree.Typed
	named *tree.Type
}

// callExpr checks a call as it is written: a launch, a builtin, or an ordinary call. [expr.call]
func (c *Checker) callExpr(e *syntax.Call) tree.Expr {
	if e.Launch != nil {
		return c.launch(e)
	}
	if x := c.builtInCall(e); x != nil {
		return x
	}
	fn := c.callee(e.Fn)
	return c.call(fn, c.exprs(e.Args), e.Pos())
}

// callee is expr for what stands before the parentheses of a call.
func (c *Checker) callee(e syntax.Expr) tree.Expr {
	n := syntax.NameOf(syntax.Unparen(e))
	if n == nil {
		return c.expr(e)
	}
	q := c.qualifierOf(n)
	if q.failed || q.dependent != nil {
		return c.bad(n.Pos())
	}
	if n.Kind == syntax.OperatorName && isAllocationName(c.text(n.Ident)) {
		c.declareAllocation(n.Ident)
	}
	f := c.tryPart(q, &n.NamePart, false)
	// Only a plain name that finds functions, or nothing, is open to argument-dependent lookup. [basic.lookup.argdep]
	_, inParentheses := e.(*syntax.Paren)
	open := !inParentheses && !n.IsQualified() && f.naming == nil && !c.isDeclaredByBlock(f)
	findsNonFunction := f.decl != nil && f.overloads == nil
	switch {
	case f.decl != nil && isTypeName(f.decl):
		if n.IsDependent {
			c.pedanticf(n.Pos(), "missing 'typename' prior to dependent type name %s", n.Ident)
		}
		return &calledType{prvalue(c.basic.unresolved, n.Pos()), c.typeFrom(f, &n.NamePart)}
	case !open || findsNonFunction:
		return c.foundExpr(n, q, f)
	}
	x := c.namedFunctions(n, f, nil)
	if set, ok := x.(*overloadSet); ok {
		set.open = true
	}
	return x
}

// call applies anything that can be called to arguments that have been checked.
func (c *Checker) call(fn tree.Expr, args []tree.Expr, pos source.Pos) tree.Expr {
	if isBad(fn) || isBad(args...) {
		return c.bad(pos)
	}
	switch fn := fn.(type) {
	case *overloadSet:
		return c.callOverloaded(fn, args, pos)
	case *calledType:
		return c.construction(fn.named, directly(pos, args...), pos)
	case *boundMethod:
		return c.callPointer(fn.pointer, fn.object, args, pos)
	case *pseudoDestructor:
		if len(args) > 0 {
			return c.badf(pos, "a destructor takes no arguments")
		}
		return c.trivialDestruction(fn.object, pos)
	}
	// An object is called by its operator(), or else by a function that it converts to. [over.call.object]
	if fn.Type().Kind == tree.Record {
		if set := c.memberFunctions(fn, c.words.call, pos); set != nil {
			if pointer := c.winningSurrogate(set, args, pos); pointer != nil {
				return c.call(c.implicit(pointer, fn, "the called object"), args, pos)
			}
			return c.callOverloaded(set, args, pos)
		}
	}
	fn = c.contextually(fn, isFunctionPointer)
	if !isFunctionPointer(fn.Type()) {
		return c.badf(pos, "called object type %s is not a function or function pointer", fn.Type())
	}
	return c.callPointer(fn, nil, args, pos)
}

// callPointer calls through a pointer to a function, or with an object through a pointer to a member function.
func (c *Checker) callPointer(pointer, object tree.Expr, args []tree.Expr, pos source.Pos) tree.Expr {
	t := pointer.Type().Elem
	if t.NoPrototype {
		return c.callWithoutPrototype(pointer, args, pos)
	}
	if len(args) < len(t.Params) || len(args) > len(t.Params) && !t.Variadic {
		return c.badf(pos, "wrong number of arguments to function call, expected %d, have %d",
			len(t.Params), len(args))
	}
	args = c.arguments(t, nil, args, pos)
	if isBad(args...) || !c.completeResult(t.Elem, pos) {
		return c.bad(pos)
	}
	return &tree.Call{Typed: resultOf(t.Elem, pos), Callee: pointer, Object: object, Args: args}
}

// callOverloaded chooses among the functions of a name, and calls the best. [over.call.func]
func (c *Checker) callOverloaded(set *overloadSet, args []tree.Expr, pos source.Pos) tree.Expr {
	overloads := set.overloads
	if set.open && slices.ContainsFunc(args, hasAssociatedNames) {
		overloads = c.argumentDependent(overloads, set.name, args)
	}
	if len(overloads) == 0 && c.isC() {
		if declared := c.declareImplicitly(set.name, set.At); declared != nil {
			return c.call(declared, args, pos)
		}
	}
	if len(overloads) == 0 {
		return c.undeclared(plainName(set.name, set.At), qualifier{})
	}
	if f, ok := overloads[0].(*tree.Func); ok {
		if len(overloads) == 1 && c.isPlainCall(f, set, args) {
			return c.callChosen(f, set, args, pos)
		}
		if c.isC() && c.isOldStyle(f) && len(overloads) == 1 && len(args) != len(f.Type.Params) {
			c.warnf(pos, "deprecated-non-prototype", "%s is defined with %d parameters, and called with %d arguments",
				f, len(f.Type.Params), len(args))
			return c.callWithoutPrototype(c.value(c.functionOperand(set, f)), args, pos)
		}
		if f.Type.NoPrototype {
			return c.callPointer(c.value(c.functionOperand(set, f)), nil, args, pos)
		}
	}
	call := callSite{
		object: set.object, args: args, written: set.args, hasArgs: set.hasArgs, pos: pos, holder: set.holder,
	}
	if set.object == nil && set.naming != nil {
		// Rank with an imagined *this, so that a lambda captures the real one only if the function chosen needs it.
		if t := c.thisType(); t != nil && isSameOrBase(set.naming, t.Class) {
			call.object = &tree.HostOnly{Typed: lvalue(t, pos)}
		}
	}
	kind := "function for call to"
	if set.object != nil {
		kind = "member function for call to"
	}
	r := c.resolve(overloads, &call)
	f := c.chosen(r, pos, kind, set.name)
	c.release(r.all)
	if f != nil {
		return c.callChosen(f, set, args, pos)
	}
	return c.bad(pos)
}

// hasAssociatedNames reports whether argument-dependent lookup could find anything for x. It cannot for a basic type.
func hasAssociatedNames(x tree.Expr) bool {
	t := x.Type()
	for t.Kind == tree.Pointer || t.Kind == tree.Array {
		t = t.Elem
	}
	return t.Kind > tree.NullPtr
}

// isPlainCall reports whether ranking can be skipped, since only the conversion of the arguments could fail.
func (c *Checker) isPlainCall(f *tree.Func, set *overloadSet, args []tree.Expr) bool {
	params := len(f.Type.Params)
	countFits := len(args) == params || f.Type.Variadic && len(args) > params
	return countFits && !f.HasThis() && !set.hasArgs && c.preferenceFor(f) != never
}

// callChosen builds the call of the function that overload resolution chose from a set.
func (c *Checker) callChosen(f *tree.Func, set *overloadSet, args []tree.Expr, pos source.Pos) tree.Expr {
	if f.Side == tree.Kernel && !c.isUnevaluated() {
		if !c.launching {
			return c.badf(pos, "call to global function %s not configured", f)
		}
		c.launching = false
	}
	object := set.object
	if f.HasThis() && object == nil {
		object = c.implicitObject(f.Owner(), pos)
		if object == nil {
			return c.badf(pos, "call to non-static member function without an object argument")
		}
	}
	if object != nil && isBad(object) {
		return object
	}
	if set.naming != nil {
		var class *tree.Class
		if f.HasThis() {
			class = object.Type().Class
		}
		c.checkMemberAccess(f, set.naming, set.holder, class, pos)
	}
	// A qualified name turns dispatch off ([class.virtual]), and final makes it needless.
	dispatches := f.Virtual && !set.qualified && !f.Owner().Final && !c.function(f).final
	call := &tree.Call{Func: f, Virtual: dispatches}
	if f.HasThis() {
		call.Object = c.memberObject(c.materialize(object), set.naming, f.Owner(), pos)
		if isBad(call.Object) {
			return call.Object
		}
	}
	if !c.useFunction(f, pos) {
		return c.bad(pos)
	}
	result := c.resultType(f, pos)
	call.Args = c.arguments(f.Type, f, args, pos)
	if isBad(call.Args...) || !c.completeResult(result, pos) {
		return c.bad(pos)
	}
	if known := c.foldedLibraryCall(f, call.Args, pos); known != nil {
		return known
	}
	c.checkFormat(f, call.Args)
	c.checkShuffleWidth(f, call.Args)
	call.Typed = resultOf(result, pos)
	switch {
	case f.Trivial && f.Kind == tree.Destructor:
		return c.trivialDestruction(call.Object, pos)
	case f.Trivial:
		return c.trivialAssignment(call.Object, call.Args[0], pos)
	case object != nil && !f.HasThis():
		// The object of a static member function is still evaluated.
		return c.after(object, c.immediately(f, call))
	}
	return c.immediately(f, call)
}

// completeResult reports whether a call can return t. One that is not evaluated may return an incomplete class.
func (c *Checker) completeResult(t *tree.Type, pos source.Pos) bool {
	if t.Kind != tree.Record {
		return t.Kind != tree.Invalid
	}
	return c.isUnevaluated() || c.complete(t, pos, "calling a function with incomplete return type %s")
}

// arguments converts args to the parameters of a function type, and adds the defaults of f, which may be nil.
func (c *Checker) arguments(t *tree.Type, f *tree.Func, args []tree.Expr, pos source.Pos) []tree.Expr {
	result := make([]tree.Expr, max(len(args), len(t.Params)))
	for i := range result {
		switch {
		case i >= len(t.Params):
			result[i] = c.variadicArgument(args[i])
		case i < len(args):
			result[i] = c.argument(t.Params[i], args[i])
		default:
			result[i] = c.defaultArgument(f, i, t.Params[i], pos)
		}
	}
	return result
}

// argument initializes a parameter of type t.
func (c *Checker) argument(t *tree.Type, x tree.Expr) tree.Expr {
	if t.Kind == tree.Record {
		if !c.completeObject(t, x.Pos(), "argument") {
			return c.bad(x.Pos())
		}
		c.needDestructor(t, x.Pos())
		if union := c.transparentArgument(t, x); union != nil {
			return union
		}
	}
	if list, isBraced := x.(*braceList); isBraced && t.IsScalar() && slices.ContainsFunc(list.elements, isList) {
		return c.badf(x.Pos(), "too many braces around an argument of type %s", t)
	}
	return c.implicit(t, x, "a parameter")
}

// variadicArgument applies the default argument promotions. [expr.call]
func (c *Checker) variadicArgument(x tree.Expr) tree.Expr {
	x = c.value(x)
	switch t := x.Type(); {
	case t.Kind == tree.Float || t.Kind == tree.Half:
		return c.convertScalar(x, c.basic.double)
	case t.Kind == tree.NullPtr:
		return c.convertScalar(x, c.types.Pointer(c.basic.void))
	case t.Kind == tree.Void:
		return c.badf(x.Pos(), "cannot pass an expression of type 'void' to a variadic function")
	case t.Kind != tree.Record || c.isUnevaluated():
		return c.promote(x)
	case c.tryComplete(t, x.Pos()) && t.Class.PassedIndirectly:
		return c.badf(x.Pos(), "cannot pass object of non-trivial type %s through variadic function", t)
	}
	return c.argument(x.Type().Unqual, x)
}

// callByName calls a function that the language names, as begin in a range-based for, found only by its arguments.
func (c *Checker) callByName(name token.Name, written []writtenArg, pos source.Pos, args ...tree.Expr) tree.Expr {
	set := c.overloadSetOf(found{}, pos)
	set.name = name
	set.open = true
	set.args = written
	set.hasArgs = written != nil
	return c.call(set, args, pos)
}
