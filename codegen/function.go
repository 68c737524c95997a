package codegen

import (
	"strconv"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// function holds what belongs to the function being emitted.
type function struct {
	*generator
	b   *ir.Builder
	key funcKey
	sig *signature

	locals    map[*tree.Var]address
	bound     map[*tree.Bound]operand
	labels    map[*tree.Label]*ir.Block
	cases     map[*tree.Case]*ir.Block
	this, vtt *ir.Value
	thisHome  address // where a debugger finds it
	// aggregate is the innermost class that an Aggregate is initializing. A default member initializer calls it this.
	aggregate *ir.Value
	floatMode tree.FloatMode

	result address
	// exit is where returns go once there is a second one, or anything to do after the body.
	exit              jumpTarget
	breaks, continues jumpTarget

	cleanups    []cleanup
	cleanupsRun int
	enclosing   []openStatementExpr
	otherUses   map[*tree.Var]int // what usesBesidesReading has found, once that was needed
	lasting     []*ir.Value       // the allocas whose lifetimes outlast their scopes
	conditional int               // the depth of branches around the expression being emitted
	unwinding

	coroutine   *coroutine   // whose ramp the function is, or nil
	suspensions *suspensions // nil unless it is the body of a coroutine
	asThunk     *route       // the adjustments of a thunk that repeats the body, or nil
}

func (g *generator) begin(fn *ir.Func, key funcKey, sig *signature) *function {
	f := &function{generator: g, b: fn.Define(g.arena), key: key, sig: sig, locals: map[*tree.Var]address{}}
	f.changeFloatMode(&tree.FloatChanges{})
	return f
}

// beginHelper is begin for a function that has no source.
func (g *generator) beginHelper(fn *ir.Func) *function {
	return g.begin(fn, funcKey{f: &tree.Func{}}, &signature{})
}

// finish completes a function whose last block has been ended.
func (f *function) finish() {
	f.emitUnwinding()
	f.b.Finish()
	if f.suspensions != nil {
		f.suspensions.moveToFrame(f.b.Func)
		f.describeFrame()
	}
	if f.finished != nil {
		f.finished(f.b.Func)
		f.b.Func.DropBody()
		f.arena.Reset()
	}
}

func (f *function) newBlock(name string) *ir.Block { return f.b.Func.NewBlock(name) }

func (g *generator) define(fn *ir.Func, key funcKey, sig *signature) {
	if key.f.Coroutine() != nil && key.f.Flags&tree.Traps == 0 {
		g.defineCoroutine(fn, key, sig)
		return
	}
	f := g.begin(fn, key, sig)
	isStructor := key.f.Kind == tree.Constructor || key.f.Kind == tree.Destructor
	switch {
	case key.f.Flags&(tree.Naked|tree.Traps) != 0:
		f.bareBody()
	case isStructor && key.variant == mangle.Complete && key.f.Flags&tree.HasLabelAddress != 0:
		f.forward(g.function(key.f, mangle.Base), route{f: key.f})
		return
	default:
		f.definition()
	}
	f.finish()
}

func (f *function) definition() {
	key, def := f.key, f.key.f
	defer f.useOptionsOf(def)()
	f.beginFloatMode(def)
	f.receive()
	f.startLineTable()
	f.describeParameters()
	f.addThunks(def)

	// What is scheduled here runs after the body, on every way out of it.
	f.enforceExceptionSpec(def)
	f.endLastingOnReturn()
	f.destroyOwnParameters()
	f.exit.depth = len(f.cleanups)
	f.statements(def.ParamBounds)

	switch {
	case f.isStub(def):
		f.stubBody()
	case key.variant == mangle.Deleting:
		f.deletingDestructor()
	case (def.Kind == tree.Constructor || def.Kind == tree.Destructor) && !hasFunctionTryBlock(def):
		f.bodyWithParts(def.Body)
	default:
		f.body(def.Body)
	}
	f.atEndOf(def.Body)
	if f.exit.block != nil {
		f.b.Start(f.exit.block)
	}
	if f.b.Reachable() {
		f.endScopes(0)
		f.returnResult()
	}
}

// bareBody emits a function that neither receives its arguments nor returns: it traps, or is naked.
func (f *function) bareBody() {
	if def := f.key.f; def.Flags&tree.Traps != 0 {
		f.b.Op(ir.OpTrap, ir.Void)
	} else {
		f.block(def.Body)
	}
	f.b.Unreachable()
}

// incoming hands out the IR's parameters in order.
type incoming []*ir.Value

func (in *incoming) next(name string) *ir.Value {
	param := (*in)[0]
	*in = (*in)[1:]
	return param.Named(name)
}

// receive gives the result and each parameter its memory.
func (f *function) receive() {
	in := incoming(f.b.Func.Params)
	switch t := f.key.f.Type.Elem; {
	case f.sig.result.Way == abi.Indirect:
		f.result = address{ptr: f.adapt(in.next("agg.result"), f.pointerTo(t.Unqual)), align: t.Align()}
	case t.Kind == tree.Record || f.sig.result.Way == abi.Coerced:
		f.result = f.temporary(t, "retval")
	}
	if f.sig.this != nil {
		f.this = f.throughMemory(in.next("this"))
	}
	if f.asThunk != nil {
		f.this = f.adjustedThis(f.this, *f.asThunk)
	}
	if f.sig.takesVTT {
		f.vtt = in.next("vtt")
	}
	for i, v := range f.key.f.Params {
		f.locals[v] = f.parameter(i, &in)
	}
}

// throughMemory gives this the home that a debugger, and a reader of Clang's IR, looks for.
func (f *function) throughMemory(this *ir.Value) *ir.Value {
	if f.Optimize && !f.DebugInfo {
		return this
	}
	home := f.allocate(this.Type, pointerSize, "this.addr")
	f.thisHome = home
	f.b.Store(this, home.ptr, home.align)
	return f.b.Load(this.Type, home.ptr, home.align).Named("this1")
}

// parameter undoes the calling convention for the i-th one, and returns where it then lies.
func (f *function) parameter(i int, in *incoming) address {
	v := f.key.f.Params[i]
	passing := f.sig.params[i]
	isInPlace := f.sig.isInPlace(i)
	name, t := f.nameOf(v), v.Type
	coerced := func(suffix string) *ir.Value {
		if name == "" {
			return in.next("")
		}
		return in.next(name + ".coerce" + suffix)
	}

	switch way := passing.Way; {
	case way == abi.ByRef && isInPlace:
		return address{ptr: f.adapt(in.next(name), f.pointerTo(t)), align: t.Align()}
	case way == abi.Indirect || way == abi.ByValue && (isInPlace || v.Align() <= t.Align()):
		return address{ptr: in.next(name), align: t.Align()}
	case way == abi.Direct:
		home := f.allocate(f.Memory(t), v.Align(), name+".addr")
		if f.isExclusive(v) {
			fn := f.b.Func
			fn.Sig = fn.Sig.Clone()
			fn.Sig.Params[len(fn.Params)-len(*in)].Flags |= ir.NoAlias
		}
		if passing.Type == f.Value(t) {
			f.storeScalar(in.next(name), home, t)
		} else {
			f.storeScalar(f.adapt(coerced(""), f.Value(t)), home, t)
		}
		return home
	}

	home := f.allocate(f.Memory(t), v.Align(), name)
	switch passing.Way {
	case abi.Coerced:
		f.storeCoerced(coerced(""), home, t, passing.Offset)
	case abi.Paired:
		pair := f.b.Insert(ir.Undef(passing.Type), coerced("0"), 0)
		pair = f.b.Insert(pair, coerced("1"), 1)
		f.storeCoerced(pair, home, t, 0)
	case abi.Flattened:
		r := f.record(t.Class)
		for n := range r.parts {
			at := f.partAt(home, r, int64(n))
			f.b.Store(coerced(strconv.Itoa(n)), at.ptr, at.align)
		}
	case abi.ByRef, abi.ByValue:
		f.copyBytes(home, address{ptr: in.next(""), align: t.Align()}, t.Size())
	}
	return home
}

// destroyOwnParameters has a function destroy those that trivial_abi has let travel without an address.
func (f *function) destroyOwnParameters() {
	if f.key.f.Side == tree.Kernel {
		return
	}
	for _, v := range f.key.f.Params {
		if v.Type.IsDestroyedByCallee() {
			f.destroyLater(f.locals[v], v.Type, v)
		}
	}
}

// body emits the outermost block. A function with one return, at its end, needs no block to gather them.
func (f *function) body(block *tree.Block) {
	stmts, t := block.Stmts, f.key.f.Type.Elem
	last := finalReturn(stmts)
	if last == nil || t.Kind == tree.Record || f.sig.result.Way != abi.Direct {
		f.block(block)
		return
	}
	f.statements(stmts[:len(stmts)-1])
	f.at(statementPos(last))
	if f.exit.block != nil || !f.b.Reachable() {
		f.statements(stmts[len(stmts)-1:])
		f.cleanups = f.cleanups[:f.exit.depth]
		return
	}
	v := f.fullValue(last.X, t)
	if f.exit.block != nil {
		// The operand itself held a return, in a statement expression.
		f.storeResult(v)
		f.jump(f.exit, nil)
		f.cleanups = f.cleanups[:f.exit.depth]
		return
	}
	f.atEndOf(block)
	f.endScopes(0)
	f.returnValue(v)
}

func finalReturn(stmts []tree.Stmt) *tree.Return {
	if len(stmts) == 0 {
		return nil
	}
	last, _ := stmts[len(stmts)-1].(*tree.Return)
	return last
}

func (f *function) storeResult(v *ir.Value) {
	if f.result.ptr == nil {
		t := f.key.f.Type.Elem
		f.result = f.allocate(f.Value(t), t.Align(), "retval")
	}
	f.b.Store(v, f.result.ptr, f.result.align)
}

func (f *function) returnStatement(s *tree.Return) {
	var kept *tree.Var
	depth := len(f.cleanups)
	switch t := f.key.f.Type.Elem; {
	case s.Named != nil && s.Named.IsResult:
		// The variable was built in the result's own memory. [class.copy.elision]
		kept = s.Named
	case s.X == nil: // there is nothing to evaluate
	case t.Kind == tree.Void:
		f.evaluate(s.X)
	case t.Kind == tree.Record:
		f.fullExpression(func() {
			f.initialize(f.result, t, s.X)
			f.builtResult(t)
		})
	default:
		f.storeResult(f.fullValue(s.X, t))
	}
	if f.exit.block == nil {
		f.exit.block = f.newBlock("return")
	}
	f.leaveFunction(kept)
	f.dismiss(depth)
}

// builtResult has the result destroyed if a destructor throws on the way out of the function. [except.ctor]
func (f *function) builtResult(t *tree.Type) {
	if f.undoes(t) {
		f.builtObject(f.result, t)
		f.cleanups[len(f.cleanups)-1].ofResult = true
	}
}

// returnResult ends the function with what the return statements have stored.
func (f *function) returnResult() {
	switch passing := f.sig.result; {
	case passing.Way == abi.Coerced:
		f.returnValue(f.loadCoerced(f.result, f.key.f.Type.Elem, passing))
	case passing.Way != abi.Direct:
		f.b.Return(nil)
	case f.result.ptr == nil:
		// It has no return statement, and gives some value.
		f.returnValue(f.b.Apply(ir.OpFreeze, ir.Undef(passing.Type)))
	default:
		f.returnValue(f.b.Load(passing.Type, f.result.ptr, f.result.align))
	}
}

func (f *function) returnValue(v *ir.Value) {
	if f.asThunk != nil {
		v = f.adjustedResult(v, *f.asThunk)
	}
	f.b.Return(f.adapt(v, f.b.Func.Sig.Result.Type))
}

// local returns the memory of an automatic variable. A jump may have passed over its declaration.
func (f *function) local(v *tree.Var) address {
	if home, ok := f.locals[v]; ok {
		return home
	}
	home := f.result
	if !v.IsResult {
		home = f.allocate(f.Memory(v.Type), f.alignOfVar(v), f.nameOf(v))
	}
	f.locals[v] = home
	return home
}

// declare starts the life of v. canBeSkipped says that a jump may enter its scope further on.
func (f *function) declare(v *tree.Var, canBeSkipped bool) {
	if v.Storage != tree.Automatic {
		f.initializeStatic(v)
		return
	}
	home, t := f.local(v), v.Type
	f.describeLocal(v)
	if !canBeSkipped && !v.IsResult {
		f.markLifetime(home, t, v)
	}
	if v.Value == nil && mayLeaveUnset(v.Init) {
		f.giveArbitraryValue(home, t)
	}
	if f.isPlainBytes(v) {
		f.storeObject(home, v.Value, t, func() string { return "__const." + f.b.Func.Name + "." + f.nameOf(v) })
		return
	}
	// The variable is complete before the temporaries end, whose destructors may throw.
	f.fullExpression(func() {
		if v.Init != nil {
			f.initialize(home, t, v.Init)
		}
		f.destroyLater(home, t, v)
	})
}

// isPlainBytes reports whether copying the value that sema has folded does all that the initializer of v would.
func (g *generator) isPlainBytes(v *tree.Var) bool {
	t := v.Type
	if v.Value == nil || v.Value.Relocs != nil || t.Destructor() != nil {
		return false
	}
	return t.IsScalar() || !t.IsReference() && g.isZeroable(t)
}

// declareVariableArray takes memory from the stack, which every way out of the scope gives back.
func (f *function) declareVariableArray(d *tree.Declare) {
	if !f.b.Reachable() {
		return // and no jump may enter its scope
	}
	v, elem := d.Var, d.Var.Type.Innermost()
	count := f.fullValue(d.Count, d.Count.Type())
	saved := f.b.Op(ir.OpStackSave, f.m.Pointer(f.Target.StackSpace()))
	home := address{align: max(v.Align(), largeArray)}
	home.ptr = f.adapt(f.b.DynamicAlloca(f.Memory(elem), count, home.align).Named(f.nameOf(v)), ir.Ptr)
	f.locals[v] = home
	f.describeLocal(v)
	f.onExit(v, func() { f.b.Op(ir.OpStackRestore, ir.Void, saved) })
	if v.Init != nil {
		f.fillElements(home, elem, i64(0), count, v.Init)
	}
	if elem.Destructor() != nil {
		f.onExit(v, func() { f.destroyElements(home, elem, count) })
	}
}
