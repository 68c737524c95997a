package eval

import (
	"fmt"
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// call evaluates x. A class result is built at result.
func (r *run) call(x *tree.Call, result tree.Value) tree.Value {
	fn, this := x.Func, tree.Value{}
	if fn != nil && !fn.Constexpr {
		return r.notConstexpr(fn, x.At)
	}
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

func (r *run) invoke(fn *tree.Func, this tree.Value, args []tree.Expr, reversed bool, result tree.Value, pos source.Pos) tree.Value {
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
	if r.definitions.NeedBody(fn); fn.Body == nil || fn.Invalid {
		return r.failOn(pos, "undefined function '%s' cannot be used in a constant expression", fn)
	}
	if r.depth++; r.depth > r.limits.ConstexprDepth {
		return r.fail(pos, fmt.Sprintf("calls are nested more than %d deep; use -fconstexpr-depth=N to raise the limit", r.limits.ConstexprDepth))
	}
	caller, callee := r.frame, &frame{vars: map[*tree.Var]*tree.Object{}, this: this, result: result, fn: fn}
	r.frame = callee
	r.runBody(fn, values, pos)
	r.frame = caller
	for _, object := range callee.vars {
		object.Dead = true
	}
	if r.depth--; r.failure != nil {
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
	if r.statement(fn.Body, &seeker{}) != returned && fn.Type.Elem.Kind != tree.Void {
		r.failOn(pos, "control reached the end of '%s' without a return", fn)
	}
}

// checkInitialized refuses a constructor that leaves a member without a value, as C++17 does.
func (r *run) checkInitialized(ctor *tree.Func, pos source.Pos) {
	if slices.ContainsFunc(ctor.Inits, func(e tree.Element) bool {
		_, none := e.Value.(*tree.Uninitialized)
		t := e.Value.Type().Innermost()
		return none && (t.Kind != tree.Record || !t.Class.Empty)
	}) {
		r.failOn(pos, "'%s' leaves a member uninitialized", ctor)
	}
}
