package codegen

import (
	"slices"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// cleanup is a destructor that is owed. It is emitted anew on each way out of its scope.
type cleanup struct {
	run func()
	// owner is the variable with whose scope it ends. A temporary that has none ends with its full-expression.
	owner *tree.Var
	// ofResult says that it destroys the owner itself, which a return may keep as the result.
	ofResult bool
}

// jumpTarget is a block, and the number of cleanups that are still owed there.
type jumpTarget struct {
	block *llvm.Block
	depth int
}

// destroyLater schedules the destruction of an object. One that is made in a branch gets a flag that says whether it was.
func (f *function) destroyLater(at address, t *tree.Type, owner *tree.Var) {
	if t.Destructor() == nil {
		return
	}
	if owner != nil && owner.Storage != tree.Automatic {
		f.destroyAtExit(at, t, owner)
		return
	}
	run := func() { f.destroy(at, t, mangle.Complete) }
	if f.conditional > 0 {
		flag, destroy := f.allocate(llvm.I1, 1, "cleanup.cond"), run
		f.b.AtEntry(func() { f.b.Store(boolean(false), flag.ptr, 1, false) })
		f.b.Store(boolean(true), flag.ptr, 1, false)
		run = func() {
			f.when(f.b.Load(llvm.I1, flag.ptr, 1, false), "cleanup", func() {
				f.b.Store(boolean(false), flag.ptr, 1, false)
				destroy()
			})
		}
	}
	f.cleanups = append(f.cleanups, cleanup{run: run, owner: owner, ofResult: owner != nil && owner.IsResult && at == f.result})
}

// markLifetime tells the optimizer when the memory of a class or array is in use, so that others can share it.
func (f *function) markLifetime(at address, t *tree.Type, owner *tree.Var) {
	if !f.Optimize || !t.LivesInMemory() || dataSize(t) == 0 || f.conditional > 0 {
		return
	}
	mark := func(name string) {
		args := []llvm.Value{at.stack}
		if f.isLLVM14() {
			args = []llvm.Value{i64(t.Size()), f.b.PointingTo(at.stack, llvm.I8)}
		}
		f.b.CallNamed(name+f.m.Suffix(args[len(args)-1].Type()), llvm.Void, args...)
	}
	mark("llvm.lifetime.start.")
	end := func() { mark("llvm.lifetime.end.") }
	if f.followsNVCC() {
		// With nvcc a pointer to a local stays good after its scope, and kernels get away with that.
		f.lasting = append(f.lasting, end)
		return
	}
	f.cleanups = append(f.cleanups, cleanup{run: end, owner: owner})
}

// endLastingOnReturn schedules, as the function's last cleanup, the ends of the lifetimes that outlast their scopes.
func (f *function) endLastingOnReturn() {
	if !f.Optimize || !f.followsNVCC() {
		return
	}
	f.cleanups = append(f.cleanups, cleanup{owner: &tree.Var{}, run: func() {
		for _, end := range f.lasting {
			end()
		}
	}})
}

// openStatementExpr is a statement expression being emitted, and the number of cleanups that were owed before it.
type openStatementExpr struct {
	body  *tree.Block
	depth int
}

// leaveFor ends the variables that a goto leaves, and the temporaries around each statement expression that it leaves.
func (f *function) leaveFor(s *tree.Goto) {
	stays := 0
	for _, open := range f.enclosing {
		if holdsLabel(open.body, s.Label) {
			stays = open.depth
		}
	}
	f.runCleanups(stays, func(c cleanup) bool { return c.owner == nil || slices.Contains(s.Leaves, c.owner) })
}

func holdsLabel(s tree.Stmt, label *tree.Label) bool {
	switch s := s.(type) {
	case *tree.Block:
		return s != nil && slices.ContainsFunc(s.Stmts, func(inner tree.Stmt) bool { return holdsLabel(inner, label) })
	case *tree.If:
		return holdsLabel(s.Then, label) || holdsLabel(s.Else, label)
	case *tree.Loop:
		return holdsLabel(s.Body, label)
	case *tree.Switch:
		return holdsLabel(s.Body, label)
	}
	return s == tree.Stmt(label)
}

// when emits code that runs only if cond holds.
func (f *function) when(cond llvm.Value, name string, emit func()) {
	then, done := llvm.NewBlock(name+".action"), llvm.NewBlock(name+".done")
	f.b.Branch(cond, then, done)
	f.b.Start(then)
	emit()
	f.b.Start(done)
}

func (f *function) runCleanups(depth int, wanted func(cleanup) bool) {
	const cleanupLimit = 1 << 20 // each way out repeats them, so they can grow as the square of the source
	if f.cleanupsRun += max(len(f.cleanups)-depth, 0); f.cleanupsRun > cleanupLimit {
		f.Diags.Fatalf(f.key.f.Pos, "the ways out of this function end more than %d objects in all", cleanupLimit)
		return
	}
	for i := len(f.cleanups) - 1; i >= depth && f.b.Reachable(); i-- {
		if wanted(f.cleanups[i]) {
			f.cleanups[i].run()
		}
	}
}

// unwind ends the scopes above a depth.
func (f *function) unwind(depth int) {
	f.runCleanups(depth, func(cleanup) bool { return true })
	f.cleanups = f.cleanups[:depth]
}

// jump leaves the scopes up to a target. The variable kept, if any, lives on as the result.
func (f *function) jump(to jumpTarget, kept *tree.Var) {
	f.runCleanups(to.depth, func(c cleanup) bool { return !c.ofResult || c.owner != kept })
	f.b.Jump(to.block)
}

func (f *function) fullExpression(emit func()) {
	depth := len(f.cleanups)
	if emit(); len(f.cleanups) > depth {
		ends := func(c cleanup) bool { return c.owner == nil }
		f.runCleanups(depth, ends)
		f.cleanups = f.cleanups[:depth+len(slices.DeleteFunc(f.cleanups[depth:], ends))]
	}
}

// fullValue evaluates a full-expression that initializes a scalar or reference of type t.
func (f *function) fullValue(x tree.Expr, t *tree.Type) (v llvm.Value) {
	f.fullExpression(func() { v = f.valueAs(x, t) })
	return v
}
