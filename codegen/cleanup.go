package codegen

import (
	"slices"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/tree"
)

// cleanup is a destructor that is owed. It is emitted anew on each way out of its scope.
type cleanup struct {
	run func()
	// owner is the variable with whose scope it ends. A temporary that has none ends with its full-expression.
	owner *tree.Var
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
	f.cleanups = append(f.cleanups, cleanup{run, owner})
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
	f.runCleanups(to.depth, func(c cleanup) bool { return kept == nil || c.owner != kept })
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
