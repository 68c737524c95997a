package codegen

import (
	"slices"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// invocation is a call whose callee and object have been evaluated.
type invocation struct {
	sig       *signature
	decl      *tree.Func // nil for a call through a pointer
	callee    *ir.Value
	this, vtt *ir.Value
	args      []tree.Expr
	reversed  bool    // the arguments are evaluated from right to left, as those of an assignment operator are
	result    address // where a class is to be built
}

// call emits x. It returns a scalar result, or the pointer that a reference is.
func (f *function) call(x *tree.Call, result address) *ir.Value {
	if f.isPrintf(x) {
		return f.formattedOutput(x.Args)
	}
	in := invocation{decl: x.Func, args: x.Args, reversed: x.Reversed, result: result}
	switch {
	case x.Func != nil:
		in.sig = f.signatureOf(entryPoint(x.Func, mangle.Complete))
	case x.Object != nil:
		in.sig = f.signature(f.indirectKey(x.Callee, x.Object.Type().Class))
	default:
		in.sig = f.signature(f.indirectKey(x.Callee, nil))
		in.callee = f.scalar(x.Callee)
	}
	in.sig = f.forCall(in.sig, x)
	f.checkFeatures(x, in.sig)

	// Most calls have few arguments, which can stay on the compiler's own stack.
	args := make([]*ir.Value, 0, usualArguments)
	if x.Reversed {
		args = f.appendArguments(args, &in)
	}
	if x.Object != nil {
		in.this = f.addressOf(x.Object).ptr
	}
	switch {
	case x.Virtual:
		in.callee = f.virtualFunction(in.this, i64(f.slotOffset(x.Func, mangle.Complete)))
	case x.Func != nil:
		in.callee = f.function(x.Func, mangle.Complete).Addr()
	case x.Object != nil:
		in.this, in.callee = f.methodThrough(in.this, f.scalar(x.Callee))
	}
	if !x.Reversed {
		args = f.appendArguments(args, &in)
	}
	return f.invoke(&in, args)
}

const usualArguments = 8

// indirectKey describes a call through a pointer. Its target is taken to have the caller's features.
func (f *function) indirectKey(pointer tree.Expr, this *tree.Class) signatureKey {
	return signatureKey{t: pointer.Type().Elem, this: this, vectorBytes: f.vectorBytesOf(f.key.f)}
}

// methodThrough follows a pointer to a member function; see methodConstant.
func (f *function) methodThrough(object, pointer *ir.Value) (this, callee *ir.Value) {
	this = f.b.Index(ir.I8, object, f.b.Extract(pointer, 1)).Named("this.adjusted")
	bits := f.b.Extract(pointer, 0)
	isPlain := f.isZero(f.withConstant(ir.OpAnd, bits, 1)).Named("memptr.isplain")
	plain := f.b.Op(ir.OpIntToPtr, ir.Ptr, bits)
	callee = f.unless(isPlain, plain, func() *ir.Value {
		return f.virtualFunction(this, f.withConstant(ir.OpSub, bits, 1))
	})
	return this, callee
}

// appendArguments evaluates those of a call into the values that the IR passes.
func (f *function) appendArguments(values []*ir.Value, in *invocation) []*ir.Value {
	defer f.dismiss(len(f.cleanups)) // what the callee destroys is its own once all are there
	switch {
	case f.PackVariadics && in.sig.t.Variadic:
		return f.appendPackedArguments(values, in)
	case in.reversed:
		for i := range slices.Backward(in.args) {
			values = append(f.appendArgument(nil, in, i), values...)
		}
	default:
		for i := range in.args {
			values = f.appendArgument(values, in, i)
		}
	}
	return values
}

func (f *function) appendArgument(values []*ir.Value, in *invocation, i int) []*ir.Value {
	x := in.args[i]
	t, passing := x.Type(), abi.Passing{Way: abi.Direct}
	if i < len(in.sig.params) {
		t, passing = in.sig.t.Params[i], in.sig.params[i]
	} else if t.Kind == tree.Record || f.isNarrowed(t) {
		// It goes through "..." on a GPU, in the form that it has in memory.
		passing = abi.Passing{Way: abi.Coerced, Type: f.Memory(t)}
	}
	if passing.Way == abi.Direct {
		return append(values, f.valueAs(x, t))
	}
	if load, ok := x.(*tree.Load); ok && load.IsHandedOn && passing.Way == abi.Indirect {
		return append(values, f.addressOf(load.X).ptr)
	}

	home := f.allocate(f.Memory(t), max(t.Align(), passing.Align), "agg.tmp")
	f.markLifetime(home, t, nil)
	f.initialize(home, t, x)
	isKernel := in.decl != nil && in.decl.Side == tree.Kernel
	if !t.IsDestroyedByCallee() || isKernel {
		f.destroyLater(home, t, nil)
	} else {
		f.builtObject(home, t)
	}
	switch passing.Way {
	case abi.Ignored:
		return values
	case abi.Coerced:
		return append(values, f.loadCoerced(home, t, passing))
	case abi.Paired:
		pair := f.loadCoerced(home, t, passing)
		return append(values, f.b.Extract(pair, 0), f.b.Extract(pair, 1))
	case abi.Flattened:
		r := f.record(t.Class)
		for n, p := range r.parts {
			at := f.partAt(home, r, int64(n))
			values = append(values, f.b.Load(p.t, at.ptr, at.align))
		}
		return values
	case abi.ByRef:
		return append(values, home.stack)
	}
	return append(values, home.ptr)
}

// invoke makes the call, given its evaluated arguments, and undoes the calling convention for its result.
func (f *function) invoke(in *invocation, args []*ir.Value) *ir.Value {
	passing, t := in.sig.result, in.sig.t.Elem
	isScalarInMemory := passing.Way != abi.Direct && t.Kind != tree.Void && t.Kind != tree.Record
	if isScalarInMemory {
		in.result = f.temporary(t, "coerce")
	}
	all := make([]*ir.Value, 0, usualArguments)
	home := in.result
	switch {
	case passing.Way == abi.Indirect && passing.Space == target.Generic:
		all = append(all, home.ptr)
	case passing.Way == abi.Indirect:
		// Only memory that is known to be on the stack may go by a private pointer.
		if home.stack == nil {
			home = f.temporary(t, "agg.tmp")
		}
		all = append(all, home.stack)
	}
	if in.this != nil {
		all = append(all, in.this)
	}
	if in.vtt != nil {
		all = append(all, in.vtt)
	}
	call := f.callWith(in.sig, in.callee, append(all, args...)...)
	if flags := f.callSiteFlags(in.decl); flags != 0 {
		site := *in.sig.call
		site.Flags |= flags
		call.Aux = &site
	}

	switch {
	case in.decl != nil && in.decl.Flags&tree.NoReturn != 0:
		f.b.Unreachable()
	case passing.Way == abi.Coerced:
		f.storeCoerced(call, in.result, t, passing.Offset)
	case home != in.result:
		f.copyBytes(in.result, home, dataSize(t))
	}
	switch {
	case isScalarInMemory:
		return f.loadScalar(in.result, t)
	case passing.Way == abi.Direct:
		return call
	}
	return nil
}

// callSiteFlags returns what the attributes of the caller and of the callee, if that is known, say of a call.
func (f *function) callSiteFlags(callee *tree.Func) (flags ir.FuncFlags) {
	if callee == nil {
		return 0
	}
	if f.returnsTwice(callee) {
		flags |= ir.ReturnsTwice
	} else if f.key.f.Flags&tree.Flatten != 0 && callee.Flags&(tree.NoInline|tree.OptNone) == 0 {
		flags |= ir.AlwaysInline
	}
	if callee.Flags&tree.NotTailCalled != 0 {
		flags |= ir.NoTailCall
	}
	return flags
}

// callWith passes values that are already in the form that a signature asks for, but for their address spaces.
func (f *function) callWith(sig *signature, callee *ir.Value, args ...*ir.Value) *ir.Value {
	fixed := sig.lowered.Params
	for i, param := range fixed {
		args[i] = f.adapt(args[i], param.Type)
	}
	for i, param := range sig.call.Extra {
		args[len(fixed)+i] = f.adapt(args[len(fixed)+i], param.Type)
	}
	return f.callAs(sig.call, callee, args...).Named("call")
}

// callLibrary calls a C function that throws nothing, declaring it from the types of the arguments.
func (f *function) callLibrary(name string, result *ir.Type, args ...*ir.Value) *ir.Value {
	return f.callNamed(name, ir.NewSignature(result, typesOf(args)...), args)
}

// callVariadic is callLibrary for a function whose first few parameters are fixed.
func (f *function) callVariadic(name string, result *ir.Type, fixed int, args []*ir.Value) *ir.Value {
	sig := ir.NewSignature(result, typesOf(args[:fixed])...)
	sig.Variadic = true
	return f.callNamed(name, sig, args).Named("call")
}

// callNamed uses the program's own declaration of a name, if it has one, whatever that says.
func (f *function) callNamed(name string, sig *ir.Signature, args []*ir.Value) *ir.Value {
	return f.b.CallAs(&ir.Call{Sig: sig}, f.librarySymbol(name, sig), args...)
}

func (g *generator) librarySymbol(name string, sig *ir.Signature) *ir.Value {
	if known := g.m.Lookup(name); known != nil {
		return known.Addr()
	}
	return g.m.NewFunc(name, sig).Addr()
}

// loadCoerced reads the bytes of a class as another type, which may be larger.
func (f *function) loadCoerced(from address, t *tree.Type, passing abi.Passing) *ir.Value {
	as, available := passing.Type, t.Size()-passing.Offset
	from = f.offset(from, passing.Offset)
	if as == ir.I1 {
		return f.b.Cast(ir.OpTrunc, f.b.Load(ir.I8, from.ptr, from.align), as, "coerce.val")
	}
	if f.m.SizeOf(as) > available {
		wide := f.allocate(as, max(f.m.AlignOf(as), from.align), "tmp.coerce")
		f.copyBytes(wide, from, available)
		from = wide
	}
	return f.b.Load(as, from.ptr, from.align)
}

// storeCoerced is the reverse, and writes no byte that may belong to a neighbour.
func (f *function) storeCoerced(v *ir.Value, to address, t *tree.Type, offset int64) {
	if offset != 0 {
		to = f.offset(to, offset)
	}
	if v.Type.IsPointer() && f.sig.isKernel && t.Size() == pointerSize {
		v = f.adapt(v, ir.Ptr) // it came as a global pointer
	}
	if v.Type == ir.I1 {
		v = f.b.Resize(v, ir.I8, false, "coerce.val")
	}
	size, room := f.m.SizeOf(v.Type), dataSize(t)-offset
	ownsPadding := to.stack != nil
	if size <= room || ownsPadding && size <= t.Size() {
		f.b.Store(v, to.ptr, to.align)
		return
	}
	wide := f.allocate(v.Type, f.m.AlignOf(v.Type), "tmp.coerce")
	f.b.Store(v, wide.ptr, wide.align)
	f.copyBytes(to, wide, room)
}
