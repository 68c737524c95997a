package codegen

import (
	"strconv"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// function holds what belongs to the function being emitted.
type function struct {
	*generator
	b   *llvm.Builder
	key funcKey
	sig *signature

	locals    map[*tree.Var]address
	bound     map[*tree.Bound]operand
	labels    map[*tree.Label]*llvm.Block
	cases     map[*tree.Case]*llvm.Block
	this, vtt llvm.Value
	// aggregate is the innermost class that an Aggregate is initializing, which a default member initializer calls this.
	aggregate llvm.Value

	result address
	// exit is where returns go once there is a second one, or anything to do after the body.
	exit              jumpTarget
	breaks, continues jumpTarget
	cleanupsRun       int
	cleanups          []cleanup
	enclosing         []openStatementExpr
	floatMode         tree.FloatMode
	lasting           []func() // end the lifetimes that outlast their scopes
	conditional       int      // the depth of branches around the expression being emitted
}

// address is a pointer with what is known about the memory behind it.
type address struct {
	ptr   llvm.Value
	align int64
	stack llvm.Value // the same in the stack's own address space, if it is an alloca
}

func (a address) moved(ptr llvm.Value, offset int64) address {
	if offset == 0 {
		return address{ptr: ptr, align: a.align}
	}
	return address{ptr: ptr, align: min(a.align, offset&-offset)}
}

func (f *function) offset(a address, bytes int64) address {
	return a.moved(f.b.Offset(a.ptr, bytes), bytes)
}

func (f *function) allocate(t llvm.Type, align int64, name string) address {
	generic, stack := f.b.Alloca(t, align, name)
	return address{generic, align, stack}
}

func (f *function) temporary(t *tree.Type, name string) address {
	return f.allocate(f.Memory(t), t.Align(), name)
}

func (g *generator) begin(fn *ir.Func, key funcKey, sig *signature) *function {
	f := &function{generator: g, b: g.m.Define(fn), key: key, sig: sig, locals: map[*tree.Var]address{}}
	f.changeFloatMode(&tree.FloatChanges{})
	return f
}

func (g *generator) define(fn *ir.Func, key funcKey, sig *signature) {
	f, def := g.begin(fn, key, sig), key.f
	if def.Flags&(tree.Naked|tree.Traps) != 0 {
		f.bareBody()
		return
	}
	defer g.useOptionsOf(def)()
	f.b.Strict = def.Flags&tree.HasStrictFloat != 0
	// The pragmas around a constructor hold for its member initializers too.
	f.changeFloatMode(def.Body.Float)
	if f.receive(fn.Params); g.LineTables {
		f.describeLines(def)
	}
	g.addThunks(def)
	f.endLastingOnReturn()
	f.destroyOwnParameters()
	switch {
	case def.Kind == tree.Destructor && key.variant == mangle.Deleting:
		f.deletingDestructor()
	case def.Kind == tree.Destructor:
		f.destructorPrologue()
	case def.Kind == tree.Constructor:
		f.constructorPrologue()
	}
	if f.exit.depth = len(f.cleanups); g.isStub(def) {
		f.stubBody()
	} else if key.variant != mangle.Deleting {
		f.body(def.Body)
	}
	if f.exit.block != nil {
		f.b.Start(f.exit.block)
	}
	if f.b.Reachable() {
		f.unwind(0)
		f.returnResult()
	}
	f.b.Finish()
}

// receive gives the result and each parameter its memory.
func (f *function) receive(params []*ir.Param) {
	next := func(name string) *ir.Param {
		p := params[0]
		params, p.LocalName = params[1:], name
		return p
	}
	switch t := f.key.f.Type.Elem; {
	case f.sig.result.Way == abi.Indirect:
		f.result = address{ptr: f.b.Adapt(next("agg.result"), f.pointerTo(t.Unqual)), align: t.Align()}
	case t.Kind == tree.Record || f.sig.result.Way == abi.Coerced:
		f.result = f.temporary(t, "retval")
	}
	if f.sig.this != nil {
		f.this = f.throughMemory(next("this"))
	}
	if f.sig.takesVTT {
		f.vtt = next("vtt")
	}
	for i, v := range f.key.f.Params {
		f.locals[v] = f.parameter(v, f.sig.params[i], f.sig.isInPlace(i), next)
	}
}

// throughMemory gives this the home that a debugger, and a reader of Clang's IR, looks for. An optimizer would only remove it.
func (f *function) throughMemory(this llvm.Value) llvm.Value {
	if f.Optimize {
		return this
	}
	home := f.allocate(this.Type(), 8, "this.addr")
	f.b.Store(this, home.ptr, home.align, false)
	loaded := f.b.Load(this.Type(), home.ptr, home.align, false)
	loaded.LocalName = "this1"
	return loaded
}

func (f *function) parameter(v *tree.Var, passing abi.Passing, isInPlace bool, next func(name string) *ir.Param) address {
	name, t := f.text(v), v.Type
	suffixed := func(suffix string) string {
		if name == "" {
			return ""
		}
		return name + suffix
	}
	switch way := passing.Way; {
	case way == abi.ByRef && isInPlace:
		return address{ptr: f.b.Adapt(next(name), f.pointerTo(t)), align: t.Align()}
	case way == abi.Indirect || way == abi.ByValue && (isInPlace || v.Align() <= t.Align()):
		return address{ptr: next(name), align: t.Align()}
	case way == abi.Direct:
		home, incoming := f.allocate(f.Memory(t), v.Align(), name+".addr"), name
		if passing.Type != f.Value(t) {
			incoming = suffixed(".coerce")
		}
		p := next(incoming)
		if f.isExclusive(v) {
			p.Attrs = append([]ir.ParamAttribute{llvm.Attr("noalias")}, p.Attrs...)
		}
		f.storeScalar(f.b.Adapt(p, f.Value(t)), home, t)
		return home
	}
	home := f.allocate(f.Memory(t), v.Align(), name)
	switch passing.Way {
	case abi.Coerced:
		f.storeCoerced(next(suffixed(".coerce")), home, t, passing.Offset)
	case abi.Paired:
		pair := f.b.InsertValue(llvm.Undef(passing.Type), next(suffixed(".coerce0")), 0)
		f.storeCoerced(f.b.InsertValue(pair, next(suffixed(".coerce1")), 1), home, t, 0)
	case abi.Flattened:
		for i, p := range f.record(t.Class).parts {
			f.b.Store(next(suffixed(".coerce"+strconv.Itoa(i))), f.b.Field(f.record(t.Class).t, home.ptr, i, ""), home.moved(nil, p.offset).align, false)
		}
	case abi.ByRef, abi.ByValue:
		f.copyBytes(home, address{ptr: next(""), align: t.Align()}, t.Size(), false)
	}
	return home
}

// body emits the outermost block. A function with one return, at its end, needs no block to gather them.
func (f *function) body(block *tree.Block) {
	stmts, t := block.Stmts, f.key.f.Type.Elem
	last, endsInReturn := lastOf(stmts).(*tree.Return)
	if !endsInReturn || t.Kind == tree.Record || f.sig.result.Way != abi.Direct {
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
		f.storeResult(v)
		f.jump(f.exit, nil)
		f.cleanups = f.cleanups[:f.exit.depth]
		return
	}
	f.unwind(0)
	f.b.Return(v)
}

func lastOf(stmts []tree.Stmt) tree.Stmt {
	if len(stmts) == 0 {
		return nil
	}
	return stmts[len(stmts)-1]
}

func (f *function) storeResult(v llvm.Value) {
	if t := f.key.f.Type.Elem; f.result.ptr == nil {
		f.result = f.allocate(f.Value(t), t.Align(), "retval")
	}
	f.b.Store(v, f.result.ptr, f.result.align, false)
}

func (f *function) returnStatement(s *tree.Return) {
	t := f.key.f.Type.Elem
	var kept *tree.Var
	switch {
	case s.Named != nil && s.Named.IsResult:
		kept = s.Named
	case s.X == nil:
	case t.Kind == tree.Void:
		f.fullExpression(func() { f.discard(s.X) })
	case t.Kind == tree.Record:
		f.fullExpression(func() { f.initialize(f.result, t, s.X) })
	default:
		f.storeResult(f.fullValue(s.X, t))
	}
	if f.exit.block == nil {
		f.exit.block = llvm.NewBlock("return")
	}
	f.jump(f.exit, kept)
}

func (f *function) returnResult() {
	switch passing, t := f.sig.result, f.key.f.Type.Elem; {
	case passing.Way == abi.Coerced:
		f.b.Return(f.loadCoerced(f.result, t, passing))
	case passing.Way != abi.Direct:
		f.b.Return(nil)
	case f.result.ptr == nil:
		f.b.Return(f.b.Freeze(llvm.Undef(passing.Type)))
	default:
		f.b.Return(f.b.Load(passing.Type, f.result.ptr, f.result.align, false))
	}
}

// local returns the memory of an automatic variable. A jump may have passed over its declaration.
func (f *function) local(v *tree.Var) address {
	home, ok := f.locals[v]
	if !ok {
		if home = f.result; !v.IsResult {
			home = f.allocate(f.Memory(v.Type), f.alignOfVar(v), f.text(v))
		}
		f.locals[v] = home
	}
	return home
}

// declare starts the life of v. canBeSkipped says that a jump may enter its scope further on.
func (f *function) declare(v *tree.Var, canBeSkipped bool) {
	if v.Storage != tree.Automatic {
		f.initializeStatic(v)
		return
	}
	home, t := f.local(v), v.Type
	if !canBeSkipped && !v.IsResult {
		f.markLifetime(home, t, v)
	}
	if v.Value == nil && mayLeaveUnset(v.Init) {
		f.giveArbitraryValue(home, t)
	}
	switch {
	case v.Value != nil && v.Value.Relocs == nil && t.Destructor() == nil && (t.IsScalar() || !t.IsReference() && f.isZeroable(t)):
		f.storeObject(home, v.Value, t, "__const."+f.b.Func.GlobalName+"."+f.text(v))
	case v.Init != nil:
		f.fullExpression(func() { f.initialize(home, t, v.Init) })
	}
	f.destroyLater(home, t, v)
}
