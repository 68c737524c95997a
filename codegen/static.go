package codegen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// startup is what the host runs around main, and for each new thread.
type startup struct {
	// ordered holds the variables that are initialized in the order of their definitions, and unordered the instances of templates.
	ordered, unordered []*tree.Var
	before, after      []hook
	threadInit         *ir.Func
	guards             map[*tree.Var]*ir.Global
}

type hook struct {
	fn       *ir.Func
	priority int32
}

// helper returns a function that has no source, whose body is emitted later.
func (g *generator) helper(name string, params []llvm.Type, body func(f *function)) *ir.Func {
	fn := g.m.NewFunc(name, g.m.Signature(llvm.Void, params, false))
	fn.Linkage, fn.FuncAttrs = enum.LinkageInternal, []ir.FuncAttribute{llvm.Attr("nounwind uwtable").With(g.targetAttrs)}
	g.queue = append(g.queue, func() {
		f := g.begin(fn, funcKey{f: &tree.Func{}}, &signature{})
		body(f)
		f.b.Return(nil)
		f.b.Finish()
	})
	return fn
}

// variableAddress returns that of a variable that is not automatic, ready for use in this thread.
func (f *function) variableAddress(v *tree.Var) llvm.Value {
	global := f.variable(v)
	_, isLocal := v.Parent.(*tree.Func)
	switch {
	case !v.Roaming:
	case v.Storage == tree.ManagedMemory:
		return f.managedAddress(v)
	case isLocal:
	case v.RunsCode():
		f.b.CallNamed(f.threadInitializer().GlobalName, llvm.Void)
	case !v.Defined && f.IsCXX:
		// The unit that defines it has this function only if there is something to run.
		init := f.weakFunction("_ZTH" + encodedName(global))
		f.when(f.b.Compare("icmp ne", init, llvm.Zero(init.Type()), ""), "tls", func() { f.b.Call(init.Sig, init, nil, "") })
	}
	return global
}

// weakFunction declares one that takes and returns nothing, and is null if nothing defines it.
func (g *generator) weakFunction(name string) *ir.Func {
	fn, known := g.m.Symbol(name).(*ir.Func)
	if !known {
		fn = g.m.NewFunc(name, g.m.Signature(llvm.Void, nil, false))
		fn.Linkage = enum.LinkageExternWeak
	}
	return fn
}

// encodedName returns a variable's symbol as it stands within the symbols that belong to it.
func encodedName(global *ir.Global) string {
	if name, isMangled := strings.CutPrefix(global.GlobalName, "_Z"); isMangled {
		return name
	}
	return strconv.Itoa(len(global.GlobalName)) + global.GlobalName
}

func (f *function) temporaryHome(x *tree.Temporary) address {
	if x.Owner == nil || x.Owner.Storage == tree.Automatic {
		home := f.temporary(x.T, "ref.tmp")
		if !x.InBlock {
			f.markLifetime(home, x.T, x.Owner)
		}
		return home
	}
	home := f.zeroed("_ZGR"+encodedName(f.variable(x.Owner))+"_", f.Memory(x.T), x.T.Align())
	home.TLSModel = f.variable(x.Owner).TLSModel
	return address{ptr: home, align: x.T.Align()}
}

func (g *generator) zeroed(name string, t llvm.Type, align int64) *ir.Global {
	global := g.m.NewGlobal(name, t, target.Generic)
	global.Linkage, global.Init, global.Align = enum.LinkageInternal, asConstant(llvm.Zero(t)), ir.Align(align)
	return global
}

// initializeStatic runs the initializer of v, only once where several passes or units may come to it.
func (f *function) initializeStatic(v *tree.Var) {
	global := f.variable(v)
	run := func() {
		home := address{ptr: f.b.Adapt(global, f.pointerTo(v.Type)), align: v.Align()}
		if _, isLocal := v.Parent.(*tree.Func); !isLocal {
			f.changeFloatMode(&v.Float)
		}
		if v.Init != nil {
			f.fullExpression(func() { f.initialize(home, v.Type, v.Init) })
		}
		if v.Marks&tree.NoDestroy == 0 {
			f.destroyLater(home, v.Type, v)
		}
	}
	_, isLocal := v.Parent.(*tree.Func)
	if !isLocal && (global.Linkage == enum.LinkageNone || global.Linkage == enum.LinkageInternal) {
		run()
		return
	}
	guard := f.guardOf(v)
	done := f.b.Load(llvm.I8, guard, 8, false)
	if !isLocal || v.ThreadLocal {
		f.when(f.b.Compare("icmp eq", done, llvm.Zero(llvm.I8), "guard.uninitialized"), "init", func() {
			f.b.Store(llvm.ConstInt(llvm.I8, 1), guard, 8, false)
			run()
		})
		return
	}
	done.Atomic, done.Ordering = true, enum.AtomicOrderingAcquire
	f.when(f.b.Compare("icmp eq", done, llvm.Zero(llvm.I8), "guard.uninitialized"), "init.check", func() {
		f.when(f.b.Compare("icmp ne", f.b.CallNamed("__cxa_guard_acquire", llvm.I32, guard), i32(0), ""), "init", func() {
			run()
			f.b.CallNamed("__cxa_guard_release", llvm.Void, guard)
		})
	})
}

// guardOf returns one guard for a variable, though a constructor's body is emitted twice.
func (g *generator) guardOf(v *tree.Var) *ir.Global {
	if g.guards[v] == nil {
		global := g.variable(v)
		guard := g.zeroed("_ZGV"+encodedName(global), llvm.I64, 8)
		guard.Linkage, guard.Preemption, guard.Visibility, guard.TLSModel = global.Linkage, global.Preemption, global.Visibility, global.TLSModel
		g.guards[v] = guard
	}
	return g.guards[v]
}

// destroyAtExit has the C library destroy an object when the program ends, or the thread of its owner does.
func (f *function) destroyAtExit(at address, t *tree.Type, owner *tree.Var) {
	var destructor llvm.Value = f.function(t.Destructor(), mangle.Complete)
	if t.Kind == tree.Array {
		destructor = f.helper("__cxx_global_array_dtor", []llvm.Type{f.bytePointer()}, func(h *function) {
			h.destroy(address{ptr: h.b.Func.Params[0], align: at.align}, t, mangle.Complete)
		})
	}
	module, known := f.m.Symbol("__dso_handle").(*ir.Global)
	if !known {
		module = f.m.NewGlobal("__dso_handle", llvm.I8, target.Generic)
		module.Linkage, module.Visibility = enum.LinkageExternal, enum.VisibilityHidden
	}
	register := map[bool]string{false: "__cxa_atexit", true: "__cxa_thread_atexit"}[owner.ThreadLocal]
	f.b.CallNamed(register, llvm.I32, f.b.Adapt(destructor, f.bytePointer()), f.bytesAt(at), f.b.Adapt(module, f.bytePointer()))
}

// toInitialize returns the variables outside functions that have code to run, for each thread or else once.
func (g *generator) toInitialize(perThread bool) []*tree.Var {
	return slices.DeleteFunc(slices.Concat(g.unordered, g.ordered), func(v *tree.Var) bool { return v.ThreadLocal != perThread })
}

// threadInitializer returns the function that initializes the unit's thread-local variables, the first time that a thread calls it.
func (g *generator) threadInitializer() *ir.Func {
	if g.threadInit == nil {
		g.threadInit = g.m.NewFunc("__tls_init", g.m.Signature(llvm.Void, nil, false))
	}
	return g.threadInit
}

// emitStartup comes after all that the roots need. An initializer may itself bring in more variables.
func (g *generator) emitStartup() {
	inits := map[*tree.Var]*ir.Func{}
	for more := true; more; g.drain() {
		more = false
		for _, v := range slices.Concat(g.unordered, g.ordered) {
			if inits[v] == nil {
				inits[v], more = g.helper("__cxx_global_var_init", nil, func(f *function) { f.initializeStatic(v) }), true
			}
		}
	}
	for _, v := range g.toInitialize(false) {
		g.before = append(g.before, hook{inits[v], v.Priority})
	}
	if perThread := g.toInitialize(true); len(perThread) > 0 {
		g.defineThreadInitializer(perThread, inits)
	}
	g.register()
	g.drain()
	g.listHooks("llvm.global_ctors", g.before)
	g.listHooks("llvm.global_dtors", g.after)
}

func (g *generator) defineThreadInitializer(variables []*tree.Var, inits map[*tree.Var]*ir.Func) {
	all, guard := g.threadInitializer(), g.zeroed("__tls_guard", llvm.I8, 1)
	all.Linkage, guard.TLSModel = enum.LinkageInternal, enum.TLSModelGeneric
	f := g.begin(all, funcKey{f: &tree.Func{}}, &signature{})
	f.when(f.b.Compare("icmp eq", f.b.Load(llvm.I8, guard, 1, false), llvm.Zero(llvm.I8), "guard.uninitialized"), "init", func() {
		f.b.Store(llvm.ConstInt(llvm.I8, 1), guard, 1, false)
		for _, v := range variables {
			f.b.Call(all.Sig, inits[v], nil, "")
		}
	})
	f.b.Return(nil)
	f.b.Finish()
	for _, v := range variables {
		if global := g.variable(v); global.Linkage != enum.LinkageInternal {
			g.helper("_ZTH"+encodedName(global), nil, func(f *function) { f.b.Call(all.Sig, all, nil, "") }).Linkage = global.Linkage
		}
	}
}

// listHooks leaves the order of equal priorities to the list, which LLVM keeps.
func (g *generator) listHooks(name string, hooks []hook) {
	const lowest = 65535
	if hooks == nil {
		return
	}
	entry := g.m.Struct(false, llvm.I32, hooks[0].fn.Type(), g.bytePointer())
	if g.m.TypedPointers {
		entry = g.m.Struct(false, llvm.I32, g.m.Pointer(g.m.Signature(llvm.Void, nil, false), target.Generic), g.bytePointer())
	}
	t := g.m.Array(entry, int64(len(hooks)))
	list := g.m.NewGlobal(name, t, target.Generic)
	list.Linkage, list.Init = enum.LinkageAppending, asConstant(g.m.Aggregate(t, len(hooks), func(i int) llvm.Value {
		fields := [...]llvm.Value{i32(int64(cmp.Or(hooks[i].priority, lowest))), g.m.ConstPointer(hooks[i].fn, entry.(*llvm.Struct).Fields[1]), llvm.Zero(g.bytePointer())}
		return g.m.Aggregate(entry, len(fields), func(i int) llvm.Value { return fields[i] })
	}))
}
