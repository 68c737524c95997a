package codegen

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file has throw, try and exception specifications. (Itanium C++ ABI: Exception Handling, 2.4 and 2.5)

// exceptionAlign is that of the memory which the runtime gives an exception.
const exceptionAlign = 16

// throw builds the exception in the runtime's memory, which goes back if that throws in its turn. [except.throw]
func (f *function) throw(x *tree.Throw) {
	if x.X == nil {
		f.raise("__cxa_rethrow")
		return
	}
	t, depth := x.X.Type().Unqual, len(f.cleanups)
	object := f.callLibrary("__cxa_allocate_exception", ir.Ptr, i64(t.Size())).Named("exception")
	f.undoLater(func() { f.callLibrary("__cxa_free_exception", ir.Void, object) })
	f.initialize(address{ptr: object, align: min(t.Align(), exceptionAlign)}, t, x.X)
	f.dismiss(depth)

	destructor := ir.Zero(ir.Ptr)
	if t.Destructor() != nil {
		destructor = f.function(t.Destructor(), mangle.Complete).Addr()
	}
	f.raise("__cxa_throw", object, f.typeInfo(t), destructor)
}

// raise calls a function of the runtime that always throws.
func (f *function) raise(name string, args ...*ir.Value) {
	f.callThrowing(name, args...)
	f.b.Unreachable()
}

// onThrow opens a scope whose exceptions go to run, if they match one of the clauses.
func (f *function) onThrow(owner *tree.Var, clauses []*ir.Value, run func()) {
	f.cleanups = append(f.cleanups, cleanup{run: run, kind: handler, owner: owner, clauses: clauses})
}

// tryStatement tries the handlers in their order, and sends on outwards what none of them takes. [except.handle]
func (f *function) tryStatement(s *tree.Try) {
	depth := len(f.cleanups)
	if !f.Exceptions {
		f.tryBlock(s)
		return
	}
	clauses := make([]*ir.Value, len(s.Handlers))
	for i, h := range s.Handlers {
		clauses[i] = catchAll()
		if h.Type != nil {
			clauses[i] = f.typeInfo(h.Type)
		}
	}
	dispatch, done := f.newBlock("catch.dispatch"), f.newBlock("try.cont")
	f.onThrow(s.Scope, clauses, func() { f.b.Jump(dispatch) })
	f.tryBlock(s)
	f.endScopes(depth)
	f.b.Jump(done)

	f.b.Start(dispatch)
	for i, h := range s.Handlers {
		if h.Type == nil {
			f.handler(h)
			f.b.Jump(done)
			break
		}
		caught, next := f.newBlock("catch"), f.newBlock("catch.fallthrough")
		matches := f.b.ICmp(ir.EQ, f.selector(), f.b.Op(ir.OpTypeID, ir.I32, clauses[i]))
		f.b.Branch(matches.Named("matches"), caught, next)
		f.b.Start(caught)
		f.handler(h)
		f.b.Jump(done)
		f.b.Start(next)
	}
	if f.b.Reachable() {
		f.b.Jump(f.codeOf(f.pathBelow(depth)))
	}
	f.b.Start(done)
}

func (f *function) tryBlock(s *tree.Try) {
	if s.CoversParts {
		f.bodyWithParts(s.Body)
	} else {
		f.block(s.Body)
	}
}

// handler emits one that has matched. Every way out of it ends its variable, and then lets go of the exception.
func (f *function) handler(h *tree.Handler) {
	depth, exception := len(f.cleanups), f.inFlight()
	v := h.Var
	scope := f.enterHandler(h)
	// The exception counts as uncaught until it has been copied, and the copy may not throw. [except.terminate]
	isCopiedFirst := v != nil && v.Type.Kind == tree.Record
	if isCopiedFirst {
		f.terminateOnThrow()
		f.initializeCaught(h, f.callLibrary("__cxa_get_exception_ptr", ir.Ptr, exception))
		f.endScopes(depth)
	}

	caught := f.callLibrary("__cxa_begin_catch", ir.Ptr, exception)
	f.onExit(h.Scope, func() {
		// This may destroy the exception, which a handler for a class knows only as a base.
		if h.Type == nil || h.Type.Kind == tree.Record {
			f.callThrowing("__cxa_end_catch")
		} else {
			f.callLibrary("__cxa_end_catch", ir.Void)
		}
	})
	switch {
	case v == nil:
	case isCopiedFirst:
		f.destroyLater(f.local(v), v.Type, h.Scope)
	case h.Type.Kind == tree.Pointer:
		f.initializeCaught(h, f.caughtPointer(v, exception, caught))
	default:
		f.initializeCaught(h, caught)
	}
	f.block(h.Body)
	f.endScopes(depth)
	f.b.Scope = scope
}

// initializeCaught gives a handler's variable its value, from the object at an address.
func (f *function) initializeCaught(h *tree.Handler, object *ir.Value) {
	f.setBound(h.Exception, operand{place: pointee(object, h.Exception.T)})
	f.fullExpression(func() { f.initialize(f.local(h.Var), h.Var.Type, h.Var.Init) })
}

// caughtPointer returns an address at which v finds a thrown pointer, of which the runtime gives only the converted
// value. A reference that can change the pointer gets the exception itself, so that a rethrow shows the change.
func (f *function) caughtPointer(v *tree.Var, exception, value *ir.Value) *ir.Value {
	// The object follows the unwinder's record, unless the first byte of that marks it as one of rethrow_exception.
	const recordSize = 32
	copied := f.allocate(ir.Ptr, pointerSize, "exn.pointer")
	f.b.Store(value, copied.ptr, copied.align)
	if !v.Type.IsReference() || v.Type.Elem.IsConst() {
		return copied.ptr
	}
	return f.unless(f.isNonZero(f.b.Load(ir.I8, exception, 1)), copied.ptr, func() *ir.Value {
		object := f.b.Offset(exception, recordSize)
		isUnconverted := f.b.ICmp(ir.EQ, f.b.Load(ir.Ptr, object, pointerSize), value)
		return f.b.Select(isUnconverted, object, copied.ptr)
	})
}

// terminateOnThrow opens a scope that no exception may leave. [except.terminate]
func (f *function) terminateOnThrow() {
	if !f.Exceptions || !f.IsCXX {
		return
	}
	f.onThrow(nil, []*ir.Value{catchAll()}, func() {
		// So the terminate handler can tell which exception it was.
		f.callLibrary("__cxa_begin_catch", ir.Ptr, f.inFlight())
		f.callLibrary("_ZSt9terminatev", ir.Void)
		f.b.Unreachable()
	})
}

// enforceExceptionSpec opens the outermost scope of a function that limits what it throws. [except.spec]
func (f *function) enforceExceptionSpec(def *tree.Func) {
	switch {
	case def.ThrowList != nil && f.Exceptions:
		f.unexpectedUnless(def.ThrowList.Types)
	case def.Flags&tree.NoThrow != 0:
		f.terminateOnThrow()
	}
}

// unexpectedUnless calls std::unexpected for an exception that is of none of the types.
func (f *function) unexpectedUnless(types []*tree.Type) {
	allowed := make([]*ir.Value, len(types))
	for i, t := range types {
		allowed[i] = f.typeInfo(t)
	}
	filter := ir.Zero(f.m.Array(ir.Ptr, int64(len(allowed))))
	if len(allowed) > 0 {
		filter = ir.ConstAggregate(filter.Type, allowed...)
	}
	f.onThrow(nil, []*ir.Value{filter}, func() {
		f.when(f.b.ICmp(ir.SLT, f.selector(), i32(0)), "unexpected", func() {
			// What this throws in place of the exception is allowed, and goes straight to the caller.
			f.callLibrary("__cxa_call_unexpected", ir.Void, f.inFlight())
			f.b.Unreachable()
		})
	})
}
