package codegen

import (
	"slices"

	"gocc/internal/core/ir"
)

// A call that may throw while something is owed becomes an invoke. Its landing pad keeps the exception, and joins a
// chain of blocks that has one for each cleanup, from the latest outwards. All calls share the chain:
//
//	A a;            invoke @f -> ..., lpad.a        lpad.b:    landing_pad; jump -> cleanup.b
//	f();            invoke @g -> ..., lpad.b        cleanup.b: call @B.dtor; jump -> cleanup.a
//	B b;                                            lpad.a:    landing_pad; jump -> cleanup.a
//	g();                                            cleanup.a: call @A.dtor; jump -> eh.resume
//
// These blocks are emitted after the function's own, and only if a call leads to them.

// unwinding is what a function knows of its exceptional paths.
type unwinding struct {
	exception address   // holds what the last landing pad gave
	resume    *ir.Block // goes on to the caller
	pending   []func()  // emit the blocks that have been named so far
	// isUnwinding says that such a block is being emitted, which a second exception may not leave. [except.terminate]
	isUnwinding bool
}

// unwindPath is the way of an exception from one cleanup outwards. A nil one leads straight to the caller.
type unwindPath struct {
	run   func()
	outer *unwindPath

	// What its landing pad tells the unwinder of the whole way.
	clauses    []*ir.Value
	hasCleanup bool

	pad, code *ir.Block // nil until they are needed
}

// pathBelow returns the way of an exception through the cleanups below a depth.
func (f *function) pathBelow(depth int) *unwindPath {
	for depth > 0 && f.cleanups[depth-1].kind == unlessThrown {
		depth--
	}
	if depth == 0 {
		return nil
	}
	c := &f.cleanups[depth-1]
	if c.path != nil {
		return c.path
	}
	c.path = &unwindPath{run: c.run, clauses: c.clauses, hasCleanup: c.kind != handler}
	if slices.ContainsFunc(c.clauses, catchesAll) {
		return c.path
	}
	if outer := f.pathBelow(depth - 1); outer != nil {
		c.path.outer = outer
		c.path.clauses = slices.Concat(c.clauses, outer.clauses)
		c.path.hasCleanup = c.path.hasCleanup || outer.hasCleanup
	}
	return c.path
}

func catchAll() *ir.Value              { return ir.Zero(ir.Ptr) }
func catchesAll(clause *ir.Value) bool { return clause.Op == ir.OpZero && clause.Type == ir.Ptr }

// callAs adds a call, which leads through the open scopes if it throws.
func (f *function) callAs(call *ir.Call, callee *ir.Value, args ...*ir.Value) *ir.Value {
	if !f.Exceptions || call.Flags.Has(ir.NoUnwind) {
		return f.b.CallAs(call, callee, args...)
	}
	path := f.pathBelow(len(f.cleanups))
	if path == nil {
		return f.b.CallAs(call, callee, args...)
	}
	return f.b.Invoke(call, f.landingPad(path), callee, args...)
}

// callThrowing is callLibrary for a function that has no result and may throw.
func (f *function) callThrowing(name string, args ...*ir.Value) {
	sig := ir.NewSignature(ir.Void, typesOf(args)...)
	f.callAs(&ir.Call{Sig: sig}, f.librarySymbol(name, sig), args...)
}

// outOfLine returns a block that emit fills later, at the present position in the source.
func (f *function) outOfLine(name string, emit func()) *ir.Block {
	block := f.newBlock(name)
	pos, scope := f.b.Pos, f.b.Scope
	f.pending = append(f.pending, func() {
		f.b.Pos, f.b.Scope = pos, scope
		f.b.Start(block)
		emit()
	})
	return block
}

func (f *function) landingPad(path *unwindPath) *ir.Block {
	if path.pad == nil {
		path.pad = f.outOfLine("lpad", func() {
			exception := f.b.LandingPad(f.personality(), path.clauses)
			if path.hasCleanup {
				exception.Flags |= ir.Cleanup
			}
			home := f.exceptionHome()
			f.b.Store(exception, home.ptr, home.align)
			f.b.Jump(f.codeOf(path))
		})
	}
	return path.pad
}

// codeOf returns the block in which an exception that has landed goes on along a path.
func (f *function) codeOf(path *unwindPath) *ir.Block {
	if path == nil {
		if f.resume == nil {
			f.resume = f.outOfLine("eh.resume", func() { f.b.Unwind(f.loadException()) })
		}
		return f.resume
	}
	if path.code == nil {
		path.code = f.outOfLine("ehcleanup", func() {
			path.run()
			if f.b.Reachable() {
				f.b.Jump(f.codeOf(path.outer))
			}
		})
	}
	return path.code
}

// emitUnwinding emits the exceptional paths that the finished body leads to.
func (f *function) emitUnwinding() {
	if f.pending == nil {
		return
	}
	f.isUnwinding = true
	f.cleanups = nil
	f.terminateOnThrow()
	for i := 0; i < len(f.pending); i++ {
		f.pending[i]()
	}
}

// personality returns the routine by which the unwinder reads the function's tables. C's knows only cleanups.
func (g *generator) personality() *ir.Value {
	name := "__gcc_personality_v0"
	if g.IsCXX {
		name = "__gxx_personality_v0"
	}
	sig := ir.NewSignature(ir.I32)
	sig.Variadic = true
	return g.librarySymbol(name, sig)
}

func (f *function) exceptionHome() address {
	if f.exception.ptr == nil {
		f.exception = f.allocate(f.m.ExceptionType(), pointerSize, "exn.slot")
	}
	return f.exception
}

func (f *function) loadException() *ir.Value {
	home := f.exceptionHome()
	return f.b.Load(f.m.ExceptionType(), home.ptr, home.align)
}

// inFlight returns the unwinder's record of the exception that has landed.
func (f *function) inFlight() *ir.Value { return f.b.Extract(f.loadException(), 0).Named("exn") }

// selector says which clause that exception has matched.
func (f *function) selector() *ir.Value { return f.b.Extract(f.loadException(), 1).Named("sel") }
