package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// A coroutine f becomes five functions, so that no pass of LLVM has to know of it:
//
//	f          the ramp: builds the frame, gets the return object, and calls f.body
//	f.body     goes on from the frame's state to the next suspension or the end, and returns an outcome
//	f.resume   calls f.body, and then jumps to any next coroutine, so that a chain of transfers takes no stack
//	f.destroy  calls f.body for the state that leaves the suspension by ending every scope
//	f.release  destroys the promise and the copies of the parameters, and frees the frame
//
// The n-th suspension has the state 2n, and 2n + 1 destroys from there. State 0 is the start. State 1 does nothing,
// since until the first suspension the frame is the ramp's to release.

// coroutine is what those functions share.
type coroutine struct {
	*tree.Coroutine
	frameLayout
	body, resume, destroy, release *ir.Func
}

// The parts of the outcome of f.body.
const (
	nextPart   = 0 // the frame of the coroutine to resume next, or null
	isOverPart = 1 // the caller must release the frame
)

// suspensions is what f.body needs while it is emitted.
type suspensions struct {
	frame    *ir.Value
	layout   *frameLayout
	dispatch *ir.Value  // the switch over the state
	teardown jumpTarget // where the coroutine is over
	count    int64

	// open lists the allocas of the statements being emitted, and kept those that have been open at a suspension.
	open []*ir.Value
	kept map[*ir.Value]bool
}

// defineCoroutine emits the ramp last, since that needs the size of the frame.
func (g *generator) defineCoroutine(ramp *ir.Func, key funcKey, sig *signature) {
	s := key.f.Coroutine()
	part := func(suffix string, result *ir.Type) *ir.Func {
		return g.newPartOf(ramp, suffix, ir.NewSignature(result, ir.Ptr))
	}
	co := &coroutine{
		Coroutine:   s,
		frameLayout: newFrameLayout(key.f, s.Promise),
		body:        part(".body", g.m.Struct(ir.Ptr, ir.I1)),
		resume:      part(".resume", ir.Void),
		destroy:     part(".destroy", ir.Void),
		release:     part(".release", ir.Void),
	}
	g.begin(co.body, key, sig).coroutineBody(co)
	g.beginHelper(co.resume).resumeEntry(co)
	g.beginHelper(co.destroy).destroyEntry(co)
	g.begin(co.release, key, sig).releaseFrame(co)

	f := g.begin(ramp, key, sig)
	f.coroutine = co
	f.definition()
	f.finish()
}

// ramp emits what a call of the coroutine does. [dcl.fct.def.coroutine]
func (f *function) ramp(co *coroutine) {
	frame := f.buildFrame(co)

	// The ramp releases the frame if the body ends within it, or if an exception comes before the body has begun.
	// It does so last, since the conversion of the return object may still read the promise.
	isOwn := f.allocate(ir.I1, 1, "owns.frame")
	setOwn := func(v *ir.Value) { f.b.Store(v, isOwn.ptr, isOwn.align) }
	setOwn(ir.ConstBool(true))
	f.onReturn(func() { f.releaseIf(f.b.Load(ir.I1, isOwn.ptr, isOwn.align), co, frame) })
	f.statements([]tree.Stmt{co.Start})

	depth := len(f.cleanups)
	f.undoLater(func() {
		setOwn(f.isNonZero(f.loadPointer(f.b.Offset(frame, resumeSlot))))
		f.setState(frame, &co.frameLayout, 0) // in case the return object destroys it too
	})
	outcome := f.callPart(co.body, frame)
	f.dismiss(depth)
	setOwn(f.b.Extract(outcome, isOverPart))

	next := f.b.Extract(outcome, nextPart)
	f.when(f.isNonZero(next), "transfer", func() { f.callThroughFrame(next, resumeSlot, 0) })
	f.returnStatement(co.Return)
}

func (f *function) releaseIf(cond *ir.Value, co *coroutine, frame *ir.Value) {
	f.when(cond, "release", func() { f.callPart(co.release, frame) })
}

// buildFrame allocates the frame, and fills all of it that precedes the body.
func (f *function) buildFrame(co *coroutine) *ir.Value {
	depth := len(f.cleanups)
	f.setBound(co.Size, operand{value: i64(co.allocatedSize())})
	memory := f.fullValue(co.Allocation, co.Allocation.Type())
	if co.Failure != nil {
		f.when(f.isZero(memory), "no.frame", func() { f.returnStatement(co.Failure) })
	}
	f.undoLater(func() { f.freeFrame(co, memory) })

	frame := f.placeFrame(memory, &co.frameLayout)
	f.b.Store(co.resume.Addr(), f.b.Offset(frame, resumeSlot), pointerSize)
	f.b.Store(co.destroy.Addr(), f.b.Offset(frame, destroySlot), pointerSize)
	f.setState(frame, &co.frameLayout, 0)
	if f.this != nil {
		f.b.Store(f.this, f.b.Offset(frame, co.this), pointerSize)
	}
	build := func(v *tree.Var, init tree.Expr) {
		home := f.homeInFrame(frame, &co.frameLayout, v)
		f.fullExpression(func() {
			if init != nil {
				f.initialize(home, v.Type, init)
			}
			f.builtObject(home, v.Type)
		})
		f.locals[v] = home
	}
	for i, v := range f.key.f.Params {
		build(v, co.Copies[i])
	}
	build(co.Promise, co.Promise.Init)
	f.dismiss(depth)
	return frame
}

func (f *function) freeFrame(co *coroutine, memory *ir.Value) {
	f.setBound(co.Frame, operand{value: memory})
	f.setBound(co.Size, operand{value: i64(co.allocatedSize())})
	f.evaluate(co.Deallocation)
}

func (f *function) callPart(part *ir.Func, frame *ir.Value) *ir.Value {
	return f.callAs(&ir.Call{Sig: part.Sig}, part.Addr(), frame)
}

// coroutineBody emits f.body.
func (f *function) coroutineBody(co *coroutine) {
	def := f.key.f
	defer f.useOptionsOf(def)()
	f.beginFloatMode(def)
	f.startLineTable()

	frame := f.b.Func.Params[0].Named("frame")
	f.setBound(co.Frame, operand{value: frame})
	for _, v := range co.variables {
		f.locals[v] = f.homeInFrame(frame, &co.frameLayout, v)
	}
	if def.HasThis() {
		f.thisHome = address{ptr: f.b.Offset(frame, co.this)}
		f.this = f.loadPointer(f.thisHome.ptr).Named("this")
	}
	start, idle := f.newBlock("start"), f.newBlock("idle")
	f.suspensions = &suspensions{
		frame:    frame,
		layout:   &co.frameLayout,
		dispatch: f.b.Switch(f.loadState(frame, &co.frameLayout), idle),
		teardown: jumpTarget{block: f.newBlock("teardown")},
		kept:     map[*ir.Value]bool{},
	}
	f.suspensions.dispatch.AddCase(i32(0), start)

	f.b.Start(start)
	f.describeParameters()
	f.declare(co.Began, false)
	f.undoLater(func() { f.finishAfterThrow(co, frame) })
	f.exit = jumpTarget{block: f.newBlock("final"), depth: len(f.cleanups)}
	f.suspensions.teardown.depth = len(f.cleanups)
	f.block(co.Body)
	f.b.Start(f.exit.block)
	f.evaluate(co.Final)
	f.dismiss(0)

	f.b.Start(f.suspensions.teardown.block)
	f.leaveBody(ir.Zero(ir.Ptr), true)
	f.b.Start(idle)
	f.leaveBody(ir.Zero(ir.Ptr), false)
	f.finish()
}

func (f *function) leaveBody(next *ir.Value, isOver bool) {
	outcome := f.b.Insert(ir.Undef(f.b.Func.Sig.Result.Type), next, nextPart)
	f.b.Return(f.b.Insert(outcome, ir.ConstBool(isOver), isOverPart))
}

// finishAfterThrow leaves a coroutine whose unhandled_exception has thrown as if it stood at its final suspension.
func (f *function) finishAfterThrow(co *coroutine, frame *ir.Value) {
	f.when(f.loadScalar(f.local(co.Began), co.Began.Type), "began", func() {
		f.markDone(frame)
		f.b.Store(co.release.Addr(), f.b.Offset(frame, destroySlot), pointerSize)
	})
}

// suspend emits the middle of a co_await. [expr.await]
func (f *function) suspend(x *tree.Suspend) {
	s := f.suspensions
	suspending := f.newBlock("await.suspend")
	destroyed := f.newBlock("await.destroy")
	resumed := f.newBlock("await.ready")
	f.b.Branch(f.scalar(x.Ready), resumed, suspending)

	f.b.Start(suspending)
	s.count++
	state := 2 * s.count
	s.dispatch.AddCase(i32(state), resumed)
	s.dispatch.AddCase(i32(state+1), destroyed)
	for _, alloca := range s.open {
		s.kept[alloca] = true
	}
	f.setState(s.frame, s.layout, state)
	if x.IsFinal {
		f.markDone(s.frame)
	}
	f.handOver(x.Handover, resumed)

	f.b.Start(destroyed)
	f.jump(s.teardown, nil)
	f.b.Start(resumed)
}

// handOver calls await_suspend, and returns from f.body. Once that call has begun another thread may resume or destroy
// the coroutine, so its temporaries stay on the stack, and nothing after it touches the frame.
func (f *function) handOver(x tree.Expr, resumed *ir.Block) {
	defer f.suspensions.close(len(f.suspensions.open))
	conditional := f.conditional
	f.conditional = 0
	v := f.fullValue(x, x.Type())
	f.conditional = conditional

	next := ir.Zero(ir.Ptr)
	switch x.Type().Kind {
	case tree.Pointer:
		next = v
	case tree.Bool:
		suspended := f.newBlock("await.suspended")
		f.b.Branch(v, suspended, resumed)
		f.b.Start(suspended)
	}
	f.leaveBody(next, false)
}

// close ends the allocas that have been opened after the first few.
func (s *suspensions) close(first int) { s.open = s.open[:first] }

// resumeEntry emits f.resume.
func (f *function) resumeEntry(co *coroutine) {
	frame := f.b.Func.Params[0]
	outcome := f.callPart(co.body, frame)
	f.releaseIf(f.b.Extract(outcome, isOverPart), co, frame)
	next := f.b.Extract(outcome, nextPart)
	f.when(f.isNonZero(next), "transfer", func() {
		f.callThroughFrame(next, resumeSlot, ir.MustTailCall)
		f.b.Return(nil)
	})
	f.b.Return(nil)
	f.finish()
}

// destroyEntry emits f.destroy.
func (f *function) destroyEntry(co *coroutine) {
	frame := f.b.Func.Params[0]
	state := f.withConstant(ir.OpOr, f.loadState(frame, &co.frameLayout), 1)
	f.b.Store(state, f.b.Offset(frame, co.state), stateSize)
	f.releaseIf(f.b.Extract(f.callPart(co.body, frame), isOverPart), co, frame)
	f.b.Return(nil)
	f.finish()
}

// releaseFrame emits f.release.
func (f *function) releaseFrame(co *coroutine) {
	frame := f.b.Func.Params[0]
	memory := f.memoryOfFrame(frame, &co.frameLayout)
	f.onReturn(func() { f.freeFrame(co, memory) })
	for _, v := range co.variables {
		f.destroyLater(f.homeInFrame(frame, &co.frameLayout, v), v.Type, v)
	}
	f.endScopes(0)
	f.b.Return(nil)
	f.finish()
}
