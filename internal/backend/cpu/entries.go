package cpu

import (
	"strings"

	"gocc/internal/backend/opt"
	"gocc/internal/core/ir"
)

// defineEntries defines for each kernel the function by which the runtime runs its threads. That hands one of the
// runtime's loops the function to call in it, and LLVM inlines them all into one:
//
//	@threads.k(block, arguments)        calls hook_run_rows with @row.k, or if k waits hook_run_threads with @thread.k
//	@row.k(thread, arguments, count)    calls @thread.k for threadIdx.x from 0 up to count
//	@thread.k(thread, arguments)        unpacks the arguments, and calls @k
func defineEntries(p *program) {
	for _, k := range p.kernels {
		if k.function.entry == nil {
			k.function.entry = p.defineEntry(k)
		}
	}
}

// defineInternal starts a function with named parameters.
func (p *program) defineInternal(name string, sig *ir.Signature, params ...string) *ir.Builder {
	f := p.module.NewFunc(name, sig)
	f.Linkage = ir.Internal
	f.Flags = ir.NoUnwind
	b := f.Define(nil)
	for i, name := range params {
		f.Params[i].Name = name
	}
	return b
}

func (p *program) defineEntry(k *kernel) *ir.Func {
	f := k.function
	if f.lockstep != nil {
		return p.runtime("hook_run_dissolved")
	}
	one := p.defineThread(k)

	// Saying that the arguments never change lets the loop keep them in registers.
	_, size := k.offsets()
	sig := ir.NewSignature(ir.Ptr, ir.Ptr, ir.Ptr)
	sig.Params[1] = ir.Param{Type: ir.Ptr, Flags: ir.NoAlias | ir.NeverWritten, Align: 64, Readable: max(size, 1)}
	b := p.defineInternal("threads."+f.Name, sig, "block", "arguments")
	block, arguments := b.Func.Params[0], b.Func.Params[1]
	if f.effects.has(waits) {
		b.Return(b.Call(p.runtime("hook_run_threads"), block, arguments, one.Addr()))
		return b.Func
	}
	row := p.defineRow(f, one)
	usesShared := ir.ConstBool(k.shared != nil)
	isFused := ir.ConstBool(f.isFused)
	b.Return(b.Call(p.runtime("hook_run_rows"), block, arguments, row.Addr(), i64(f.rows), usesShared, isFused))
	return b.Func
}

func (p *program) defineThread(k *kernel) *ir.Func {
	f := k.function
	if f.Description == nil {
		f.Flags = f.Flags&^ir.NoInline | ir.AlwaysInline
	}
	b := p.defineInternal("thread."+f.Name, ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr), "thread", "arguments")
	b.Func.Flags |= ir.AlwaysInline

	b.Call(f.Func, append([]*ir.Value{thread(b)}, k.unpackArguments(b, b.Func.Params[1])...)...)
	b.Return(nil)
	return b.Func
}

// unpackArguments returns those that follow the thread.
func (k *kernel) unpackArguments(b *ir.Builder, arguments *ir.Value) (args []*ir.Value) {
	offsets, _ := k.offsets()
	for i, param := range k.function.Sig.Params[1:] {
		arg := b.Offset(arguments, offsets[i])
		if !isInMemory(param) {
			arg = b.Load(param.Type, arg, min(k.Params[i].Align, 8)).With(ir.Invariant | ir.Parallel)
		}
		args = append(args, arg)
	}
	return args
}

// rowName tells a reader of the IR or of a profile which form the loop has, as in row.guarded.fused.k.
func (f *function) rowName() string {
	name := [...]string{plainRows: "row.", guardedRows: "row.guarded.", stridedRows: "row.strided."}[f.rows]
	if f.isFused {
		name += "fused."
	}
	return name + f.Name
}

// defineRow returns the loop that LLVM is to vectorize.
func (p *program) defineRow(f *function, one *ir.Func) *ir.Func {
	sig := ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr, ir.I32)
	b := p.defineInternal(f.rowName(), sig, "thread", "arguments", "count")
	row := b.Func
	row.Flags |= ir.AlwaysInline
	arguments, count := row.Params[1], row.Params[2]
	body, end := row.NewBlock("next"), row.NewBlock("end")

	first := b.Leaving(i32(0))
	b.Start(body)
	x := b.Phi(first).Named("x")
	p.hook(b, "begin_thread", x)
	b.Call(one, thread(b), arguments)
	after := b.Apply(ir.OpAdd, x, i32(1)).With(ir.NoSignedWrap | ir.NoUnsignedWrap)
	x.AddIncoming(b.Leaving(after))

	// One block's row may be too short for several vectors at once.
	hints := &ir.LoopHints{Parallel: true, Unroll: ir.Disable, InterleaveCount: 1}
	if f.isFused && f.rows != plainRows {
		hints.InterleaveCount = 2
	}
	b.Branch(b.ICmp(ir.SLT, after, count), body, end).Aux = hints
	b.Start(end)
	b.Return(nil)
	return row
}

// specializeEntries inlines the runtime's loops. LLVM would optimize all their forms first, and then drop most.
func (p *program) specializeEntries() {
	isLoop := func(call *ir.Value) bool {
		return call.Callee().Flags.Has(ir.AlwaysInline) && strings.HasPrefix(call.Callee().Name, runtimePrefix)
	}
	for _, f := range p.functions {
		if f.entry != nil && f.lockstep == nil {
			opt.Inline(f.entry, isLoop)
			opt.Simplify(f.entry)
		}
	}
}
