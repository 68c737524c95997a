package codegen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file has the host's variables that run code: their initializers, their guards and their destructors.

// startup is what the host runs around main, and for each new thread.
type startup struct {
	// ordered holds the variables that are initialized in the order of their definitions, and unordered the instances
	// of templates. [basic.start.dynamic]
	ordered, unordered []*tree.Var
	threadInit         *ir.Func
	guards             map[*tree.Var]*ir.Global
}

// hook takes a priority of 0 for none.
func hook(fn *ir.Func, priority int32) ir.Hook {
	const last = 65535
	return ir.Hook{Func: fn, Priority: int64(cmp.Or(priority, last))}
}

// helper returns a function of the host that has no source and no result. Its body is emitted later.
func (g *generator) helper(name string, params []*ir.Type, body func(f *function)) *ir.Func {
	fn := g.newInternalFunc(name, ir.NewSignature(ir.Void, params...))
	fn.Flags |= ir.UnwindTable
	if g.Exceptions {
		fn.Flags &^= ir.NoUnwind
	}
	g.later(func() { g.defineHelper(fn, body) })
	return fn
}

func (g *generator) defineHelper(fn *ir.Func, body func(f *function)) {
	f := g.beginHelper(fn)
	body(f)
	f.b.Return(nil)
	f.finish()
}

// variableAddress returns that of a variable that is not automatic, ready for use in this thread.
func (f *function) variableAddress(v *tree.Var) *ir.Value {
	global := f.variable(v)
	if v.Roaming && v.Storage == tree.ManagedMemory {
		return f.managedAddress(v)
	}
	if v.Roaming && !isStaticLocal(v) {
		f.initializeForThread(v, global)
	}
	return global.Addr()
}

// initializeForThread makes sure that a thread-local variable has been initialized before its use.
func (f *function) initializeForThread(v *tree.Var, global *ir.Global) {
	if v.RunsCode() {
		f.b.Call(f.threadInitializer())
	} else if !v.Defined && f.IsCXX {
		// The unit that defines it has this function only if there is something to run.
		init := f.weakFunction("_ZTH" + encodedName(global))
		f.when(f.isNonZero(init.Addr()), "tls", func() { f.b.Call(init) })
	}
}

// weakFunction declares one that takes and returns nothing, and is null if nothing defines it.
func (g *generator) weakFunction(name string) *ir.Func {
	fn := g.lookupFunc(name)
	if fn == nil {
		fn = g.m.NewFunc(name, ir.NewSignature(ir.Void))
		fn.Linkage = ir.Weak
	}
	return fn
}

// encodedName returns a variable's symbol as it stands within the symbols that belong to it.
func encodedName(global *ir.Global) string {
	if name, isMangled := strings.CutPrefix(global.Name, "_Z"); isMangled {
		return name
	}
	return strconv.Itoa(len(global.Name)) + global.Name
}

// temporaryHome returns memory that lasts as long as the reference that a temporary is bound to. [class.temporary]
func (f *function) temporaryHome(x *tree.Temporary) address {
	if x.Owner == nil || x.Owner.Storage == tree.Automatic {
		home := f.temporary(x.T, "ref.tmp")
		if !x.InBlock {
			f.markLifetime(home, x.T, x.Owner)
		}
		return home
	}
	owner := f.variable(x.Owner)
	home := f.zeroedGlobal("_ZGR"+encodedName(owner)+"_", f.Memory(x.T), x.T.Align())
	home.ThreadLocal = owner.ThreadLocal
	return address{ptr: home.Addr(), align: home.Align}
}

func (g *generator) zeroedGlobal(name string, t *ir.Type, align int64) *ir.Global {
	global := g.m.NewGlobal(name, t, target.Generic)
	global.Linkage = ir.Internal
	global.Init = ir.Zero(t)
	global.Align = align
	return global
}

// initializeStatic runs the initializer of v, only once where several passes or units may come to it.
func (f *function) initializeStatic(v *tree.Var) {
	global, isLocal := f.variable(v), isStaticLocal(v)
	run := func() {
		home := address{ptr: f.adapt(global.Addr(), f.pointerTo(v.Type)), align: v.Align()}
		if !isLocal {
			f.changeFloatMode(&v.Float)
		}
		if v.Init != nil {
			f.fullExpression(func() { f.initialize(home, v.Type, v.Init) })
		}
		if v.Marks&tree.NoDestroy == 0 {
			f.destroyLater(home, v.Type, v)
		}
	}
	if !isLocal && v.ThreadLocal {
		f.terminateOnThrow() // its first use may well stand in a try block [basic.start.dynamic]
	}
	switch {
	case !isLocal && (global.Linkage == ir.External || global.Linkage == ir.Internal):
		run()
	case !isLocal || v.ThreadLocal:
		f.once(f.guardOf(v), run)
	default:
		f.onceAmongThreads(f.guardOf(v), run)
	}
}

// once runs code unless the first byte of a guard says that it has run. What throws is tried again. [stmt.dcl]
func (f *function) once(guard *ir.Global, run func()) {
	hasRun := f.b.Load(ir.I8, guard.Addr(), guard.Align)
	f.when(f.isZero(hasRun).Named("guard.uninitialized"), "init", func() {
		depth := len(f.cleanups)
		f.b.Store(ir.ConstInt(ir.I8, 1), guard.Addr(), guard.Align)
		f.undoLater(func() { f.b.Store(ir.ConstInt(ir.I8, 0), guard.Addr(), guard.Align) })
		run()
		f.dismiss(depth)
	})
}

// onceAmongThreads also makes other threads wait for the first [stmt.dcl]. (Itanium C++ ABI, 3.3.3)
func (f *function) onceAmongThreads(guard *ir.Global, run func()) {
	hasRun := f.b.Load(ir.I8, guard.Addr(), guard.Align)
	hasRun.Aux = &ir.Access{Order: ir.Acquire}
	f.when(f.isZero(hasRun).Named("guard.uninitialized"), "init.check", func() {
		isFirst := f.callLibrary("__cxa_guard_acquire", ir.I32, guard.Addr())
		f.when(f.isNonZero(isFirst), "init", func() {
			depth := len(f.cleanups)
			f.undoLater(func() { f.callLibrary("__cxa_guard_abort", ir.Void, guard.Addr()) })
			run()
			f.dismiss(depth)
			f.callLibrary("__cxa_guard_release", ir.Void, guard.Addr())
		})
	})
}

// guardOf returns one guard for a variable, though a constructor's body is emitted twice.
func (g *generator) guardOf(v *tree.Var) *ir.Global {
	if g.guards[v] == nil {
		global := g.variable(v)
		guard := g.zeroedGlobal("_ZGV"+encodedName(global), ir.I64, 8)
		bindLike(&guard.Symbol, &global.Symbol)
		guard.ThreadLocal = global.ThreadLocal
		g.guards[v] = guard
	}
	return g.guards[v]
}

// destroyAtExit has the C library destroy an object when the program ends, or the thread of its owner does.
func (f *function) destroyAtExit(at address, t *tree.Type, owner *tree.Var) {
	destructor := f.function(t.Destructor(), mangle.Complete)
	if t.Kind == tree.Array {
		destructor = f.helper("__cxx_global_array_dtor", []*ir.Type{ir.Ptr}, func(h *function) {
			h.destroy(address{ptr: h.b.Func.Params[0], align: at.align}, t)
		})
	}
	// This tells the library which destructors to run when a shared object is unloaded.
	module := f.lookupGlobal("__dso_handle")
	if module == nil {
		module = f.m.NewGlobal("__dso_handle", ir.I8, target.Generic)
		module.Visibility = ir.Hidden
	}
	register := "__cxa_atexit"
	if owner.ThreadLocal {
		register = "__cxa_thread_atexit"
	}
	f.callLibrary(register, ir.I32, destructor.Addr(), at.ptr, module.Addr())
}

// threadInitializer returns the function that initializes the unit's thread-local variables, once for each thread.
func (g *generator) threadInitializer() *ir.Func {
	if g.threadInit == nil {
		g.threadInit = g.m.NewFunc("__tls_init", ir.NewSignature(ir.Void))
	}
	return g.threadInit
}

// emitStartup comes after all that the roots need.
func (g *generator) emitStartup() {
	// An initializer may itself bring in more variables.
	inits := map[*tree.Var]*ir.Func{}
	for more := true; more; {
		more = false
		for _, v := range slices.Concat(g.unordered, g.ordered) {
			if inits[v] == nil {
				inits[v] = g.helper("__cxx_global_var_init", nil, func(f *function) { f.initializeStatic(v) })
				more = true
			}
		}
		g.drain()
	}
	var perThread []*tree.Var
	for _, v := range slices.Concat(g.unordered, g.ordered) {
		if v.ThreadLocal {
			perThread = append(perThread, v)
		} else {
			g.m.Constructors = append(g.m.Constructors, hook(inits[v], v.Priority))
		}
	}
	if perThread != nil {
		g.defineThreadInitializer(perThread, inits)
	}
	g.register()
	g.drain()
}

func (g *generator) defineThreadInitializer(variables []*tree.Var, inits map[*tree.Var]*ir.Func) {
	all := g.threadInitializer()
	all.Linkage = ir.Internal
	guard := g.zeroedGlobal("__tls_guard", ir.I8, 1)
	guard.ThreadLocal = ir.GeneralDynamic
	g.defineHelper(all, func(f *function) {
		f.once(guard, func() {
			for _, v := range variables {
				f.b.Call(inits[v])
			}
		})
	})
	// Other units reach it under a name for each variable; see initializeForThread.
	for _, v := range variables {
		if global := g.variable(v); global.Linkage != ir.Internal {
			entry := g.helper("_ZTH"+encodedName(global), nil, func(f *function) { f.b.Call(all) })
			entry.Linkage = global.Linkage
		}
	}
}
