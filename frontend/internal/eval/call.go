package eval

import (
	"fmt"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// call evaluates x. A class result is built at result.
func (r *run) call(x *tree.Call, result tree.Value) tree.Value {
	fn := x.Func
	if fn != nil && !fn.Constexpr && !x.Virtual {
		return r.allocationCall(x)
	}
	var this tree.Value
	if x.Object != nil {
		this = r.operand(x.Object)
	}
	if fn == nil {
		callee := r.operand(x.Callee)
		if callee.Object == nil {
			return r.fail(x.At, "a null pointer is called")
		}
		fn, _ = callee.Object.Decl.(*tree.Func)
		if fn == nil {
			return r.fail(x.At, "the function that is called is not known at compile time")
		}
		if x.Object != nil {
			this = r.asClass(this, fn.Owner(), callee.Int(), x.At)
		}
	}
	if x.Object != nil {
		r.checkObject(this, x.At)
	}
	switch {
	case r.failure != nil:
		return tree.Value{}
	case x.Virtual || x.Func == nil && fn.Virtual:
		return r.virtualCall(x, fn, this, result)
	case fn.Kind == tree.Destructor:
		r.destroy(this, fn.Owner().Type, x.At)
		return tree.Value{}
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
	var few [6]local
	params := append(few[:0], make([]local, len(args))...)
	for n := range args {
		i := n
		if reversed {
			i = len(args) - 1 - n
		}
		params[i] = r.argument(args[i])
	}
	if r.mode == Potential {
		return r.giveUp()
	}
	if !r.step(pos) {
		return tree.Value{}
	}
	// A template's body is instantiated on first use, which may be this call.
	r.definitions.NeedBody(fn)
	if fn.Body == nil || fn.Invalid {
		return r.failOn(pos, "undefined function '%s' cannot be used in a constant expression", fn)
	}
	if limit := r.lang.ConstexprDepth; r.depth >= limit {
		return r.fail(pos, fmt.Sprintf("calls are nested more than %d deep", limit)+raiseDepth)
	}
	if len(args) < len(fn.Params) {
		return r.failOn(pos, "'%s' is called through a pointer of another type", fn)
	}

	caller := r.frame
	r.frame = frame{firstLocal: len(r.locals), this: this, result: result, fn: fn}
	r.calls = append(r.calls, fn)
	r.depth++
	for i, v := range fn.Params {
		r.addParameter(v, params[i])
	}
	r.runBody(fn, fn.Body, pos)
	r.endScope(r.frame.firstLocal)
	result = r.frame.result
	r.depth--
	r.calls = r.calls[:len(r.calls)-1]
	r.frame = caller
	if r.failure != nil {
		r.failure.Calls = append(r.failure.Calls, Call{pos, fn})
	}
	return result
}

// argument evaluates x to what will be the callee's parameter.
func (r *run) argument(x tree.Expr) local {
	if load, ok := x.(*tree.Load); ok && load.IsHandedOn {
		return local{form: inBorrowed, object: r.operand(load.X).Object}
	}
	v := r.operand(x)
	switch {
	case x.Category() != tree.PRValue:
		r.checkReferent(v, x.Pos())
	case x.Type().LivesInMemory():
		return local{form: inObject, object: v.Object}
	}
	return local{value: v}
}

func (r *run) addParameter(v *tree.Var, param local) {
	param.v = v
	if param.form == inObject {
		param.object.Type = v.Type // which may have other qualifiers than the argument
	} else if param.form == asValue && !canBeValue(v.Type) {
		r.storageOf(&param)
	}
	r.locals = append(r.locals, param)
}

// runBody runs a function whose frame is ready. pos is that of the call.
func (r *run) runBody(fn *tree.Func, body *tree.Block, pos source.Pos) {
	this := r.frame.this
	switch {
	case fn.Kind == tree.Constructor:
		work := r.beginWork(this, fn.Owner())
		r.constructParts(this, fn, work)
		r.statement(body, &seeker{})
		r.endWork(work)
	case fn.Kind == tree.Destructor && r.mode != Potential:
		work := r.beginWork(this, fn.Owner())
		r.statement(body, &seeker{})
		r.destroyParts(this, fn.Owner(), work, pos)
		r.endWork(work)
	case r.statement(body, &seeker{}) != returned && fn.Type.Elem.Kind != tree.Void:
		if r.mode == Potential {
			r.giveUp() // sema has said so
		}
		r.failOn(pos, "control reached the end of '%s' without a return", fn)
	}
}
