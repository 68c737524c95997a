package codegen

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// invocation is a call whose callee and object have been evaluated.
type invocation struct {
	sig       *signature
	callee    llvm.Value
	this, vtt llvm.Value
	args      []tree.Expr
	reversed  bool
	result    address // where a class is to be built
	decl      *tree.Func
}

// call emits x. It returns a scalar result, or the pointer that a reference is.
func (f *function) call(x *tree.Call, result address) llvm.Value {
	if f.isPrintf(x) {
		return f.formattedOutput(x.Args)
	}
	in := invocation{args: x.Args, reversed: x.Reversed, result: result, decl: x.Func}
	switch {
	case x.Func != nil:
		in.sig = f.signatureOf(entryPoint(x.Func, mangle.Complete))
	case x.Object != nil:
		in.sig = f.signature(signatureKey{t: x.Callee.Type().Elem, this: x.Object.Type().Class})
	default:
		in.sig, in.callee = f.signature(signatureKey{t: x.Callee.Type().Elem}), f.scalar(x.Callee)
	}
	in.sig = f.forCall(in.sig, x)
	var args []llvm.Value
	if x.Reversed {
		args = f.arguments(&in)
	}
	if x.Object != nil {
		in.this = f.addressOf(x.Object).ptr
	}
	switch {
	case x.Virtual:
		in.callee = f.virtualFunction(in.this, i64(8*f.slotOf(x.Func, mangle.Complete)))
	case x.Func != nil:
		in.callee = f.function(x.Func, mangle.Complete)
	case x.Object != nil:
		in.this, in.callee = f.methodThrough(in.this, f.scalar(x.Callee))
	}
	if !x.Reversed {
		args = f.arguments(&in)
	}
	return f.invoke(&in, args)
}

func (f *function) methodThrough(object, pointer llvm.Value) (this, callee llvm.Value) {
	this = f.b.Element(llvm.I8, object, f.b.ExtractValue(pointer, 1), "this.adjusted")
	bits := f.b.ExtractValue(pointer, 0)
	isPlain := f.b.Compare("icmp eq", f.b.Binary("and", bits, i64(1), ""), i64(0), "memptr.isplain")
	return this, f.unlessNull(isPlain, f.b.Cast("inttoptr", bits, f.bytePointer(), ""), func() llvm.Value {
		return f.virtualFunction(this, f.b.Binary("sub", bits, i64(1), ""))
	})
}

// arguments evaluates those of a call into the values that LLVM passes.
func (f *function) arguments(in *invocation) []llvm.Value {
	if f.PackVariadics && in.sig.signatureKey.t.Variadic {
		return f.packedArguments(in)
	}
	values := f.b.Values(len(in.args))
	for n := range in.args {
		if in.reversed {
			values = append(f.argument(nil, in, len(in.args)-1-n), values...)
		} else {
			values = f.argument(values, in, n)
		}
	}
	return values
}

func (f *function) argument(values []llvm.Value, in *invocation, i int) []llvm.Value {
	x := in.args[i]
	t, passing := x.Type(), abi.Passing{Way: abi.Direct}
	if i < len(in.sig.params) {
		t, passing = in.sig.signatureKey.t.Params[i], in.sig.params[i]
	} else if t.Kind == tree.Record || f.isNarrowed(t) {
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
	if !t.IsDestroyedByCallee() || in.decl != nil && in.decl.Side == tree.Kernel {
		f.destroyLater(home, t, nil)
	}
	switch passing.Way {
	case abi.Ignored:
		return values
	case abi.Coerced:
		return append(values, f.loadCoerced(home, t, passing))
	case abi.Paired:
		pair := f.loadCoerced(home, t, passing)
		return append(values, f.b.ExtractValue(pair, 0), f.b.ExtractValue(pair, 1))
	case abi.Flattened:
		r := f.record(t.Class)
		for i, p := range r.parts {
			values = append(values, f.b.Load(p.t, f.b.Field(r.t, home.ptr, i, ""), home.moved(nil, p.offset).align, false))
		}
		return values
	case abi.ByRef:
		return append(values, home.stack)
	}
	return append(values, home.ptr)
}

func (f *function) invoke(in *invocation, args []llvm.Value) llvm.Value {
	sig, t := in.sig, in.sig.signatureKey.t.Elem
	isSpilled := sig.result.Way != abi.Direct && t.Kind != tree.Void && t.Kind != tree.Record
	if isSpilled {
		in.result = f.temporary(t, "coerce")
	}
	home := in.result
	leading := f.b.Values(len(args) + 3)
	if sig.result.Way == abi.Indirect {
		// Only memory that is known to be on the stack may go by a private pointer.
		pointer := home.ptr
		if sig.result.Space != 0 {
			if home.stack == nil {
				home = f.temporary(t, "agg.tmp")
			}
			pointer = home.stack
		}
		leading = append(leading, pointer)
	}
	for _, hidden := range [...]llvm.Value{in.this, in.vtt} {
		if hidden != nil {
			leading = append(leading, hidden)
		}
	}
	call := f.callWith(sig, in.callee, append(leading, args...))
	if f.key.f.Flags&tree.Flatten != 0 && in.decl != nil && in.decl.Flags&(tree.NoInline|tree.OptNone) == 0 {
		call.FuncAttrs = []ir.FuncAttribute{llvm.Attr("alwaysinline").With(f.callAttrs())}
	}
	if in.decl != nil && in.decl.Flags&tree.NotTailCalled != 0 {
		call.Tail = enum.TailNoTail
	}
	if in.decl != nil && f.returnsTwice(in.decl) {
		call.FuncAttrs = []ir.FuncAttribute{llvm.Attr("returns_twice").With(f.callAttrs())}
	}
	switch {
	case in.decl != nil && in.decl.Flags&tree.NoReturn != 0:
		f.b.Unreachable()
	case sig.result.Way == abi.Coerced:
		f.storeCoerced(call, in.result, t, sig.result.Offset)
	case home != in.result:
		f.copyBytes(in.result, home, dataSize(t), false)
	}
	if isSpilled {
		return f.loadScalar(in.result, t)
	}
	if sig.result.Way != abi.Direct {
		return nil
	}
	return call
}

// callWith passes values that are already in the form that a signature asks for.
func (f *function) callWith(sig *signature, callee llvm.Value, args []llvm.Value) *ir.InstCall {
	for i, t := range sig.types {
		args[i] = f.b.Argument(f.b.Adapt(args[i], t), sig.attrs[i:i+1:i+1])
	}
	call := f.b.Call(sig.t, callee, args, "call")
	if call.FuncAttrs = f.everyCall; sig.resultAttrs != "" {
		call.ReturnAttrs = []ir.ReturnAttribute{sig.resultAttrs}
	}
	return call
}

// callAttrs says that on a GPU any callee may talk to other lanes.
func (g *generator) callAttrs() llvm.Attr {
	if g.Target.IsHost() {
		return "nounwind"
	}
	return "convergent nounwind"
}

// returnsTwice knows setjmp and its kin by name, as C's headers do not mark them.
func (g *generator) returnsTwice(f *tree.Func) bool {
	return f.Flags&tree.ReturnsTwice != 0 || g.Target.IsHost() && f.ExternC &&
		slices.Contains([]string{"setjmp", "sigsetjmp", "vfork", "getcontext", "savectx"}, strings.TrimLeft(g.text(f), "_"))
}

// loadCoerced reads the bytes of a class as another type, which may be larger.
func (f *function) loadCoerced(from address, t *tree.Type, passing abi.Passing) llvm.Value {
	as, left := passing.Type, t.Size()-passing.Offset
	if passing.Offset != 0 {
		from = f.offset(from, passing.Offset)
	}
	if as == llvm.I1 {
		return f.b.Cast("trunc", f.b.Load(llvm.I8, from.ptr, from.align, false), as, "coerce.val")
	}
	if size, align := f.m.Measure(as); size > left {
		wide := f.allocate(as, max(align, from.align), "tmp.coerce")
		f.copyBytes(wide, from, left, false)
		from = wide
	}
	return f.b.Load(as, from.ptr, from.align, false)
}

func (f *function) storeCoerced(v llvm.Value, to address, t *tree.Type, offset int64) {
	if offset != 0 {
		to = f.offset(to, offset)
	}
	if _, isPointer := llvm.SpaceOf(v.Type()); isPointer && f.sig.isKernel && t.Size() == 8 {
		v = f.b.Adapt(v, f.bytePointer())
	}
	if v.Type() == llvm.I1 {
		v = f.b.Resize(v, llvm.I8, false, "coerce.val")
	}
	size, align := f.m.Measure(v.Type())
	if size <= dataSize(t)-offset || to.stack != nil && size <= t.Size() {
		f.b.Store(v, to.ptr, to.align, false)
		return
	}
	wide := f.allocate(v.Type(), align, "tmp.coerce")
	f.b.Store(v, wide.ptr, align, false)
	f.copyBytes(to, wide, min(size, dataSize(t)-offset), false)
}
