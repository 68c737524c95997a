package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// atomicAccess is an atomic operation whose operands have been evaluated.
type atomicAccess struct {
	*function
	x *tree.Atomic
	t *tree.Type // of the object
	// lowered is an integer, unless the operation is floating-point arithmetic.
	lowered      *ir.Type
	ptr, operand *ir.Value
	expected     address
}

var scopes = [...]ir.Scope{
	tree.SystemScope:  ir.SystemScope,
	tree.DeviceScope:  ir.DeviceScope,
	tree.ClusterScope: ir.ClusterScope,
	tree.BlockScope:   ir.BlockScope,
	tree.WarpScope:    ir.WarpScope,
	tree.ThreadScope:  ir.ThreadScope,
}

func (f *function) atomic(x *tree.Atomic) *ir.Value {
	if x.Op == tree.AtomicFence {
		return f.withOrder(f.scalar(x.Order), x.Op, func(order ir.Ordering) *ir.Value {
			if order != ir.Relaxed {
				f.b.Fence(order, scopes[x.Scope])
			}
			return nil
		})
	}
	t := x.Pointer.Type().Elem
	if f.isNarrowed(t) {
		f.Diags.Errorf(x.Pos(), "a GPU has no atomic operations on 'long double'")
		if x.T.Kind == tree.Void {
			return nil
		}
		return ir.Undef(f.Value(x.T))
	}

	a := &atomicAccess{function: f, x: x, t: t, lowered: f.m.Int(8 * t.Size())}
	if x.Op >= tree.AtomicAdd && t.IsFloating() {
		a.lowered = f.Memory(t)
	}
	a.ptr = f.scalar(x.Pointer)
	if x.Expected != nil {
		a.expected = address{ptr: f.scalar(x.Expected), align: x.Expected.Type().Elem.Align()}
	}
	if x.Value != nil {
		a.operand = a.toBits(f.scalar(x.Value))
	}
	order := f.scalar(x.Order)

	if x.Op == tree.AtomicCompareExchange {
		onFailure := f.scalar(x.FailureOrder)
		return f.withOrder(order, x.Op, func(success ir.Ordering) *ir.Value {
			return f.withOrder(onFailure, tree.AtomicLoad, func(failure ir.Ordering) *ir.Value {
				return a.compareExchange(success, failure)
			})
		})
	}
	v := f.withOrder(order, x.Op, a.access)
	if x.Op == tree.AtomicStore {
		return nil
	}
	if x.ReturnsNew {
		v = f.b.AfterAtomic(a.update(), v, a.operand)
	}
	return a.fromBits(v)
}

func (a *atomicAccess) toBits(v *ir.Value) *ir.Value {
	switch {
	case v.Type.IsPointer():
		return a.b.Op(ir.OpPtrToInt, a.lowered, v)
	case v.Type.Kind == ir.KindInt && a.lowered.IsInt():
		return a.zeroExtend(v, a.lowered)
	}
	return a.bitCast(v, a.lowered)
}

func (a *atomicAccess) fromBits(v *ir.Value) *ir.Value {
	switch t := a.Value(a.x.T); {
	case t.IsPointer():
		return a.b.Op(ir.OpIntToPtr, t, v)
	case t == ir.I1:
		return a.b.Cast(ir.OpTrunc, v, t, "loadedv")
	default:
		return a.bitCast(v, t)
	}
}

// access emits anything but a comparison, and returns the value that the object had.
func (a *atomicAccess) access(order ir.Ordering) *ir.Value {
	scope, flags := scopes[a.x.Scope], volatileIf(a.t)
	switch a.x.Op {
	case tree.AtomicLoad:
		load := a.b.Load(a.lowered, a.ptr, a.t.Size()).With(flags)
		load.Aux = &ir.Access{Order: order, Scope: scope}
		return load
	case tree.AtomicStore:
		store := a.b.Store(a.operand, a.ptr, a.t.Size()).With(flags)
		store.Aux = &ir.Access{Order: order, Scope: scope}
		return nil
	}
	return a.b.Atomic(a.update(), a.ptr, a.operand, order, scope).With(flags | a.privateFlag() | a.memoryFlags())
}

// atomicUpdates holds what each operation is for each kind of operand.
var atomicUpdates = [...]struct{ signed, unsigned, floating ir.AtomicOp }{
	tree.AtomicExchange: {signed: ir.AtomicExchange, unsigned: ir.AtomicExchange},
	tree.AtomicAdd:      {ir.AtomicAdd, ir.AtomicAdd, ir.AtomicFAdd},
	tree.AtomicSub:      {ir.AtomicSub, ir.AtomicSub, ir.AtomicFSub},
	tree.AtomicMin:      {ir.AtomicSMin, ir.AtomicUMin, ir.AtomicFMin},
	tree.AtomicMax:      {ir.AtomicSMax, ir.AtomicUMax, ir.AtomicFMax},
	tree.AtomicAnd:      {signed: ir.AtomicAnd, unsigned: ir.AtomicAnd},
	tree.AtomicOr:       {signed: ir.AtomicOr, unsigned: ir.AtomicOr},
	tree.AtomicXor:      {signed: ir.AtomicXor, unsigned: ir.AtomicXor},
	tree.AtomicNand:     {signed: ir.AtomicNand, unsigned: ir.AtomicNand},
	tree.AtomicIncWrap:  {signed: ir.AtomicIncWrap, unsigned: ir.AtomicIncWrap},
	tree.AtomicDecWrap:  {signed: ir.AtomicDecWrap, unsigned: ir.AtomicDecWrap},
}

func (a *atomicAccess) update() ir.AtomicOp {
	row := atomicUpdates[a.x.Op]
	if a.lowered.IsFloat() {
		return row.floating
	}
	return bySign(a.t, row.signed, row.unsigned)
}

// atomicOptions returns those of the command line, as the attributes around an operation have changed them.
func (g *generator) atomicOptions(x *tree.Atomic) target.AtomicOptions {
	options := g.Target.Atomics
	if g.UnsafeFPAtomics {
		options |= target.IgnoreDenormalMode
	}
	return options.After(x.Options)
}

// memoryFlags tell AMD's back end what it need not cope with, which decides between an instruction and a loop.
func (a *atomicAccess) memoryFlags() (flags ir.Flags) {
	if a.Target.Arch != target.AMDGCN {
		return 0
	}
	options := a.atomicOptions(a.x)
	if options&target.FineGrainedMemory == 0 {
		flags |= ir.NotFineGrained
	}
	if options&target.RemoteMemory == 0 {
		flags |= ir.NotRemote
	}
	if options&target.IgnoreDenormalMode != 0 {
		flags |= ir.IgnoreDenormals
	}
	return flags
}

// privateFlag spares a generic pointer the test for a local variable that AMD's back end would make at run time.
func (a *atomicAccess) privateFlag() ir.Flags {
	if a.x.NotPrivate && a.t.Quals.Space() == target.Generic && a.Target.Arch == target.AMDGCN {
		return ir.NotPrivate
	}
	return 0
}

// compareExchange writes what it has found to the expected value, but only if that differs. [atomics.types.operations]
func (a *atomicAccess) compareExchange(success, failure ir.Ordering) *ir.Value {
	expected := a.b.Load(a.lowered, a.expected.ptr, a.expected.align)
	swap := a.b.CompareSwap(a.ptr, expected, a.operand, success, failure, scopes[a.x.Scope])
	swap.With(volatileIf(a.t) | a.privateFlag())
	if a.x.Weak {
		swap.With(ir.MayFail)
	}
	found, swapped := a.b.Extract(swap, 0), a.b.Extract(swap, 1)
	a.when(a.not(swapped), "cmpxchg.store", func() { a.b.Store(found, a.expected.ptr, a.expected.align) })
	return swapped
}

// orderings is indexed by the numbers of std::memory_order. Like other compilers, gocc takes consume for acquire.
var orderings = [...]ir.Ordering{
	tree.Relaxed:                ir.Relaxed,
	tree.Consume:                ir.Acquire,
	tree.Acquire:                ir.Acquire,
	tree.Release:                ir.Release,
	tree.AcquireRelease:         ir.AcquireRelease,
	tree.SequentiallyConsistent: ir.SequentiallyConsistent,
}

// ordering returns the one with a number. One that the operation cannot have counts as the strongest.
func ordering(order int64, op tree.AtomicOp) ir.Ordering {
	if !op.Allows(order) {
		return ir.SequentiallyConsistent
	}
	return orderings[order]
}

// weakerOrders holds Clang's name for the block of each.
var weakerOrders = [...]struct {
	order tree.Ordering
	name  string
}{
	{tree.Relaxed, "monotonic"},
	{tree.Acquire, "acquire"},
	{tree.Release, "release"},
	{tree.AcquireRelease, "acqrel"},
}

// withOrder emits an operation for a constant order, or for each that a variable one may be.
func (f *function) withOrder(order *ir.Value, op tree.AtomicOp, emit func(ir.Ordering) *ir.Value) *ir.Value {
	if n, isKnown := order.Int(); isKnown {
		return emit(ordering(n, op))
	}
	done, strongest := f.newBlock("atomic.continue"), f.newBlock("seqcst")
	choice := f.b.Switch(order, strongest)
	var results []ir.Incoming
	arm := func(block *ir.Block, order ir.Ordering) {
		f.b.Start(block)
		results = append(results, f.b.Leaving(emit(order)))
		f.b.Jump(done)
	}
	for _, weaker := range weakerOrders {
		if !op.Allows(int64(weaker.order)) {
			continue
		}
		block := f.newBlock(weaker.name)
		if weaker.order == tree.Acquire {
			choice.AddCase(i32(int64(tree.Consume)), block)
		}
		choice.AddCase(i32(int64(weaker.order)), block)
		arm(block, orderings[weaker.order])
	}
	arm(strongest, ir.SequentiallyConsistent)
	f.b.Start(done)
	if results[0].Value == nil {
		return nil
	}
	return f.b.Phi(results...)
}
