package eval

import (
	"fmt"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// call evaluates x. A class result is built at result.
func (r *run) call(x *tree.Call, result tree.Value) tree.Value {
	fn := x.Func
	if fn != nil && !fn.Constexpr {
		return r.notConstexpr(fn, x.At)
	}
	var this tree.Value
	if x.Object != nil {
		this = r.operand(x.Object)
	}
	if fn == nil {
		callee := r.operand(x.Callee)
		if callee.Object != nil {
			fn, _ = callee.Object.Decl.(*tree.Func)
			this = moved(this, callee.Int())
		}
	}
	if fn == nil || x.Virtual || x.Func == nil && fn.Virtual {
		return r.fail(x.At, "the function that is called is not known at compile time")
	}
	return r.invoke(fn, this, x.Args, x.Reversed, result, x.At)
}

func (r *run) notConstexpr(fn *tree.Func, pos source.Pos) tree.Value {
	return r.failOn(pos, "non-constexpr function '%s' cannot be used in a constant expression", fn)
}

// invoke evaluates the arguments, from right to left if reversed, and runs fn in a new frame.
func (r *run) invoke(
	fn *tree.Func, this tree.Value, args []tree.Expr, reversed bool, result tree.Value, pos source.Pos,
) tree.Value {
	if !fn.Constexpr {
		return r.notConstexpr(fn, pos)
	}
	values := make([]tree.Value, len(args))
	for n := range args {
		i := n
		if reversed {
			i = len(args) - 1 - n
		}
		values[i] = r.operand(args[i])
	}
	if !r.step(pos) {
		return tree.Value{}
	}
	// A template's body is instantiated on first use, which may be this call.
	r.definitions.NeedBody(fn)
	if fn.Body == nil || fn.Invalid {
		return r.failOn(pos, "undefined function '%s' cannot be used in a constant expression", fn)
	}
	r.depth++
	if limit := r.limits.ConstexprDepth; r.depth > limit {
		return r.fail(pos, fmt.Sprintf("calls are nested more than %d deep", limit)+raiseDepth)
	}

	caller := r.frame
	callee := &frame{vars: map[*tree.Var]*tree.Object{}, this: this, result: result, fn: fn}
	r.frame = callee
	r.runBody(fn, values, pos)
	r.frame = caller
	for _, object := range callee.vars {
		object.Dead = true
	}
	r.depth--
	if r.failure != nil {
		r.failure.Calls = append(r.failure.Calls, Call{pos, fn})
	}
	return callee.result
}

func (r *run) runBody(fn *tree.Func, args []tree.Value, pos source.Pos) {
	for i, param := range fn.Params {
		if param.Type.Destructor() != nil {
			r.fail(pos, "an argument with a destructor is not allowed in a constant expression")
		}
		at := args[i]
		if !param.Type.LivesInMemory() {
			at = r.newObject(param.Type)
			r.store(at, param.Type, args[i], pos)
		}
		r.frame.vars[param] = at.Object
	}
	if fn.Kind == tree.Constructor {
		r.members(r.frame.this, fn.Owner().Type, fn.Inits)
		r.checkInitialized(fn, pos)
	}
	ending := r.statement(fn.Body, &seeker{})
	if ending != returned && fn.Type.Elem.Kind != tree.Void {
		r.failOn(pos, "control reached the end of '%s' without a return", fn)
	}
}

// checkInitialized refuses a constructor that leaves a member without a value, as C++17 does ([dcl.constexpr]).
func (r *run) checkInitialized(ctor *tree.Func, pos source.Pos) {
	for _, e := range ctor.Inits {
		if _, ok := e.Value.(*tree.Uninitialized); ok && !isEmptyClass(e.Value.Type().Innermost()) {
			r.failOn(pos, "'%s' leaves a member uninitialized", ctor)
			return
		}
	}
}

func isEmptyClass(t *tree.Type) bool {
	return t.Kind == tree.Record && t.Class.Empty
}
