package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// A function keeps one stack of what it owes on leaving its open scopes. A jump, and the end of a scope, emit the
// cleanups that they pass on the spot. An exception follows the same stack, by the code that unwind.go shares out.

// cleanup is an entry of that stack, such as a destructor.
type cleanup struct {
	run  func()
	kind cleanupKind
	// owner is the variable with whose scope it ends. A temporary that has none ends with its full-expression.
	owner *tree.Var
	// ofResult says that it destroys what a return may keep as the result: the owner itself, or what the return built.
	ofResult bool

	clauses []*ir.Value // the exceptions that a handler takes, as a landing pad lists them
	path    *unwindPath // from here outwards, once a call has needed it
	exit    *ir.Block   // runs this one and those below, and returns; see leaveFunction
}

// cleanupKind says on which ways out a cleanup runs.
type cleanupKind uint8

const (
	always       cleanupKind = iota
	unlessThrown             // it only helps the optimizer, and is not worth a landing pad
	unlessDone               // it undoes a part of an operation, which dismisses it on success
	handler                  // it takes exceptions, and owes nothing otherwise
)

func (c cleanup) isOfTemporary() bool { return c.owner == nil && !c.isProvisional() }
func (c cleanup) isProvisional() bool { return c.kind == unlessDone }

// jumpTarget is a block, and the number of cleanups that are still owed there.
type jumpTarget struct {
	block *ir.Block
	depth int
}

func (f *function) onExit(owner *tree.Var, run func()) {
	f.cleanups = append(f.cleanups, cleanup{run: run, owner: owner})
}

// onReturn schedules a cleanup for the end of the function. Its owner is a variable that no goto can leave.
func (f *function) onReturn(run func()) { f.onExit(&tree.Var{}, run) }

// undoLater schedules a cleanup that runs if an operation is abandoned, until dismiss says that it is done.
func (f *function) undoLater(run func()) {
	if f.Exceptions && !f.isUnwinding {
		f.cleanups = append(f.cleanups, cleanup{run: run, kind: unlessDone})
	}
}

// dismiss drops what undoLater has scheduled above a depth.
func (f *function) dismiss(depth int) { f.dropCleanups(depth, cleanup.isProvisional) }

// destroyLater schedules the destruction of an object.
func (f *function) destroyLater(at address, t *tree.Type, owner *tree.Var) {
	if t.Destructor() == nil {
		return
	}
	if owner != nil && owner.Storage != tree.Automatic {
		f.destroyAtExit(at, t, owner)
		return
	}
	run := func() { f.destroy(at, t) }
	if f.conditional > 0 {
		run = f.ifReached(run)
	}
	isResult := owner != nil && owner.IsResult && at == f.result
	f.cleanups = append(f.cleanups, cleanup{run: run, owner: owner, ofResult: isResult})
}

// ifReached makes a cleanup depend on a flag, which is set here. A temporary in a branch may never be built:
//
//	use(ready && check(Temporary()));
func (f *function) ifReached(run func()) func() {
	flag := f.allocate(ir.I1, 1, "cleanup.cond")
	set := func(b bool) { f.b.Store(ir.ConstBool(b), flag.ptr, flag.align) }
	f.b.AtEntry(func() { set(false) })
	set(true)
	return func() {
		f.when(f.b.Load(ir.I1, flag.ptr, flag.align), "cleanup", func() {
			set(false)
			run()
		})
	}
}

// markLifetime tells the optimizer when the memory of a class or array is in use, so that others can share it.
func (f *function) markLifetime(at address, t *tree.Type, owner *tree.Var) {
	// AddressSanitizer finds the use of a variable after its scope by these marks.
	isOfUse := f.Optimize && t.LivesInMemory() || f.ChecksAddresses && f.Target.IsHost()
	if !isOfUse || dataSize(t) == 0 || f.conditional > 0 {
		return
	}
	f.b.Op(ir.OpLifetimeStart, ir.Void, at.stack)
	if f.followsNVCC() {
		// With nvcc a pointer to a local stays good after its scope, and kernels get away with that.
		f.lasting = append(f.lasting, at.stack)
		return
	}
	end := func() { f.b.Op(ir.OpLifetimeEnd, ir.Void, at.stack) }
	f.cleanups = append(f.cleanups, cleanup{run: end, kind: unlessThrown, owner: owner})
}

// endLastingOnReturn schedules, as the function's last cleanup, the ends of the lifetimes that outlast their scopes.
func (f *function) endLastingOnReturn() {
	if !f.Optimize || !f.followsNVCC() {
		return
	}
	f.onReturn(func() {
		for _, alloca := range f.lasting {
			f.b.Op(ir.OpLifetimeEnd, ir.Void, alloca)
		}
	})
}

// openStatementExpr is a statement expression being emitted, and the number of cleanups that were owed before it.
type openStatementExpr struct {
	body  *tree.Block
	depth int
}

// leaveFor ends the variables that a goto leaves, and the temporaries around each statement expression that it leaves.
func (f *function) leaveFor(s *tree.Goto) {
	stays := f.exit.depth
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
	case *tree.Region:
		return holdsLabel(s.Body, label)
	case *tree.Try:
		inHandler := func(h *tree.Handler) bool { return holdsLabel(h.Body, label) }
		return holdsLabel(s.Body, label) || slices.ContainsFunc(s.Handlers, inHandler)
	}
	return s == tree.Stmt(label)
}

// runCleanups emits those above a depth that are wanted, the latest first. They stay owed on other ways out.
func (f *function) runCleanups(depth int, wanted func(cleanup) bool) {
	const cleanupLimit = 1 << 20 // each way out repeats them, so they can grow as the square of the source
	f.cleanupsRun += max(len(f.cleanups)-depth, 0)
	if f.cleanupsRun > cleanupLimit {
		f.Diags.Fatalf(f.key.f.Pos, "the ways out of this function end more than %d objects in all", cleanupLimit)
		return
	}
	// If a cleanup throws, it leaves owed those below it, and those above that have been passed over.
	all := f.cleanups
	var passed []cleanup
	for i := len(all) - 1; i >= depth && f.b.Reachable(); i-- {
		switch c := all[i]; {
		case !wanted(c):
			if f.Exceptions && c.kind != unlessThrown {
				c.path = nil
				c.exit = nil
				passed = slices.Insert(passed, 0, c)
			}
		case c.kind != handler:
			f.cleanups = slices.Clip(all[:i])
			f.cleanups = append(f.cleanups, passed...)
			c.run()
		}
	}
	f.cleanups = all
}

// dropCleanups takes some of those above a depth off the stack, without emitting them.
func (f *function) dropCleanups(depth int, isDropped func(cleanup) bool) {
	first := slices.IndexFunc(f.cleanups[depth:], isDropped)
	if first < 0 {
		return
	}
	depth += first
	rest := slices.DeleteFunc(f.cleanups[depth:], isDropped)
	for i := range rest {
		// These led through one that is gone.
		rest[i].path = nil
		rest[i].exit = nil
	}
	f.cleanups = f.cleanups[:depth+len(rest)]
}

// endScopes ends those above a depth.
func (f *function) endScopes(depth int) {
	f.runCleanups(depth, func(cleanup) bool { return true })
	f.cleanups = f.cleanups[:depth]
}

// jump leaves the scopes up to a target. The variable kept, if any, lives on as the result.
func (f *function) jump(to jumpTarget, kept *tree.Var) {
	f.runCleanups(to.depth, func(c cleanup) bool { return !c.ofResult || c.owner != kept && !c.isProvisional() })
	f.b.Jump(to.block)
}

// leaveFunction is the jump of a return. Where many cleanups are owed, all returns share the code that runs them.
func (f *function) leaveFunction(kept *tree.Var) {
	const many = 16
	all := f.cleanups
	owed := all[f.exit.depth:]
	if len(owed) < many || slices.ContainsFunc(owed, func(c cleanup) bool { return c.ofResult }) {
		f.jump(f.exit, kept)
		return
	}
	for i := len(all) - 1; i >= f.exit.depth && f.b.Reachable(); i-- {
		if shared := all[i].exit; shared != nil {
			f.b.Jump(shared)
			break
		}
		all[i].exit = f.newBlock("cleanup")
		f.b.Start(all[i].exit)
		f.cleanups = all[: i+1 : i+1]
		f.endScopes(i)
	}
	f.b.Jump(f.exit.block)
	f.cleanups = all
}

// fullExpression destroys the temporaries that emit makes, but for those that a reference keeps. [class.temporary]
func (f *function) fullExpression(emit func()) {
	depth := len(f.cleanups)
	emit()
	if len(f.cleanups) > depth {
		f.runCleanups(depth, cleanup.isOfTemporary)
		f.dropCleanups(depth, cleanup.isOfTemporary)
	}
}

// fullValue evaluates a full-expression that initializes a scalar or reference of type t.
func (f *function) fullValue(x tree.Expr, t *tree.Type) (v *ir.Value) {
	f.fullExpression(func() { v = f.valueAs(x, t) })
	return v
}

// evaluate emits a full-expression for its effects.
func (f *function) evaluate(x tree.Expr) { f.fullExpression(func() { f.discard(x) }) }
