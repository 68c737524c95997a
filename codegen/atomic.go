package codegen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"gocc/codegen/internal/llvm"
	"gocc/internal/target"
	"gocc/internal/tree"
)

func (g *generator) syncScope(scope tree.Scope) string {
	if g.Target.Arch == target.AMDGCN {
		return [...]string{"", "agent", "cluster", "workgroup", "wavefront", "singlethread"}[scope]
	}
	if g.isLLVM14() && scope != tree.ThreadScope {
		return ""
	}
	return [...]string{"", "device", "cluster", "block", "block", "singlethread"}[scope]
}

// ordering returns LLVM's for an operation, strengthening an order that it cannot have.
func ordering(order tree.Ordering, op tree.AtomicOp) enum.AtomicOrdering {
	switch {
	case order == tree.Relaxed:
		return enum.AtomicOrderingMonotonic
	case order <= tree.Acquire && op != tree.AtomicStore:
		return enum.AtomicOrderingAcquire
	case order == tree.Release && op != tree.AtomicLoad:
		return enum.AtomicOrderingRelease
	case order == tree.AcquireRelease && op > tree.AtomicStore:
		return enum.AtomicOrderingAcquireRelease
	}
	return enum.AtomicOrderingSequentiallyConsistent
}

// withOrder emits an operation for a constant order, or for each that a variable one may be.
func (f *function) withOrder(order llvm.Value, emit func(tree.Ordering) llvm.Value) llvm.Value {
	if known, ok := order.(*llvm.Integer); ok {
		return emit(tree.Ordering(min(uint64(known.N), uint64(tree.SequentiallyConsistent))))
	}
	done, blocks := llvm.NewBlock("atomic.continue"), make([]*llvm.Block, tree.SequentiallyConsistent+1)
	for i, name := range [...]string{"monotonic", "consume", "acquire", "release", "acqrel", "seqcst"} {
		blocks[i] = llvm.NewBlock(name)
	}
	choice := f.b.Switch(order, blocks[tree.SequentiallyConsistent])
	var results []*ir.Incoming
	for i, block := range blocks {
		choice.Cases = append(choice.Cases, &ir.Case{X: i32(int64(i)), Target: block})
		f.b.Start(block)
		results = append(results, f.b.Leaving(emit(tree.Ordering(i))))
		f.b.Jump(done)
	}
	if f.b.Start(done); results[0].X == nil {
		return nil
	}
	return f.b.Phi("", results...)
}

func (f *function) atomic(x *tree.Atomic) llvm.Value {
	if x.Op == tree.AtomicFence {
		return f.withOrder(f.scalar(x.Order), func(order tree.Ordering) llvm.Value { f.fence(order, x.Scope); return nil })
	}
	t := x.Pointer.Type().Elem
	a := atomicAccess{function: f, Atomic: x, t: t, ptr: f.scalar(x.Pointer), lowered: f.m.Int(8 * t.Size())}
	if x.Op >= tree.AtomicAdd && t.IsFloating() {
		a.lowered = f.Memory(t)
	}
	if a.ptr = f.b.PointingTo(a.ptr, a.lowered); x.Expected != nil {
		a.expected = f.scalar(x.Expected)
	}
	if x.Value != nil {
		a.operand = a.toBits(f.scalar(x.Value))
	}
	v := f.withOrder(f.scalar(x.Order), a.emit)
	if v == nil || x.Op == tree.AtomicCompareExchange {
		return v
	}
	return a.fromBits(v)
}

func (f *function) fence(order tree.Ordering, scope tree.Scope) {
	switch {
	case order == tree.Relaxed:
	case f.Target.Arch == target.NVPTX && f.isLLVM14() && scope == tree.ThreadScope:
		f.asm(&tree.Asm{Volatile: true, Clobbers: []string{"memory"}})
	case f.Target.Arch == target.NVPTX && f.isLLVM14():
		// That back end cannot select a fence.
		f.b.CallNamed("llvm.nvvm.membar."+[...]string{"sys", "gl", "gl", "cta", "cta"}[scope], llvm.Void)
	default:
		f.b.Add(&ir.InstFence{Ordering: ordering(order, tree.AtomicFence), SyncScope: f.syncScope(scope)})
	}
}

// atomicAccess is an atomic operation whose operands have been evaluated. All but floating arithmetic works on integers.
type atomicAccess struct {
	*function
	*tree.Atomic
	t                      *tree.Type
	lowered                llvm.Type
	ptr, operand, expected llvm.Value
}

func (a *atomicAccess) toBits(v llvm.Value) llvm.Value {
	if _, isPointer := llvm.SpaceOf(v.Type()); isPointer {
		return a.b.Cast("ptrtoint", v, a.lowered, "")
	}
	if llvm.Width(v.Type()) > 0 {
		return a.b.Resize(v, a.lowered, false, "")
	}
	return a.b.Cast("bitcast", v, a.lowered, "")
}

func (a *atomicAccess) fromBits(v llvm.Value) llvm.Value {
	switch t := a.function.Value(a.T); {
	case a.T.Kind == tree.Pointer || a.T.Kind == tree.NullPtr:
		return a.b.Cast("inttoptr", v, t, "")
	case t == llvm.I1:
		return a.b.Cast("trunc", v, t, "loadedv")
	default:
		return a.b.Cast("bitcast", v, t, "")
	}
}

func (a *atomicAccess) emit(order tree.Ordering) llvm.Value {
	how, scope, size := ordering(order, a.Op), a.syncScope(a.Scope), a.t.Size()
	// LLVM 14 selects no ordered access for NVPTX, and ignores the order of the others: fences supply it.
	if a.Target.Arch == target.NVPTX && a.isLLVM14() && order != tree.Relaxed {
		how = enum.AtomicOrderingMonotonic
		a.fence(order, a.Scope)
		defer a.fence(order, a.Scope)
	}
	switch a.Op {
	case tree.AtomicLoad:
		load := a.b.Load(a.lowered, a.ptr, size, a.t.IsVolatile())
		load.Atomic, load.Ordering, load.SyncScope = true, how, scope
		return load
	case tree.AtomicStore:
		store := a.b.Store(a.operand, a.ptr, size, a.t.IsVolatile())
		store.Atomic, store.Ordering, store.SyncScope = true, how, scope
		return nil
	case tree.AtomicCompareExchange:
		return a.compareExchange(how, scope)
	}
	old := a.readModifyWrite(a.operation(), a.ptr, a.operand, how, a.Scope)
	if old.Volatile = a.t.IsVolatile(); a.ReturnsNew {
		return a.newValue(old)
	}
	return old
}

func (a *atomicAccess) operation() string {
	name := [...]string{
		tree.AtomicExchange: "xchg", tree.AtomicAdd: "add", tree.AtomicSub: "sub", tree.AtomicAnd: "and", tree.AtomicOr: "or", tree.AtomicXor: "xor",
		tree.AtomicNand: "nand", tree.AtomicMin: "min", tree.AtomicMax: "max", tree.AtomicIncWrap: "uinc_wrap", tree.AtomicDecWrap: "udec_wrap",
	}[a.Op]
	switch isExtreme := a.Op == tree.AtomicMin || a.Op == tree.AtomicMax; {
	case llvm.IsFloat(a.lowered):
		if isExtreme && a.isLLVM14() {
			a.Diags.Errorf(a.At, "an atomic minimum or maximum of floating-point numbers is not available in LLVM 14")
		}
		return "f" + name
	case isExtreme && a.t.IsUnsigned():
		return "u" + name
	}
	return name
}

func (a *atomicAccess) newValue(old llvm.Value) llvm.Value {
	switch name := a.operation(); name {
	case "nand":
		return a.b.Binary("xor", a.b.Binary("and", old, a.operand, ""), a.constantOf(a.lowered, -1), "")
	case "min", "max":
		return a.b.CallNamed("llvm.s"+name+"."+a.m.Suffix(a.lowered), a.lowered, old, a.operand)
	case "umin", "umax":
		return a.b.CallNamed("llvm."+name+"."+a.m.Suffix(a.lowered), a.lowered, old, a.operand)
	case "fmin", "fmax":
		return a.b.CallNamed("llvm."+name[1:]+"num."+a.m.Suffix(a.lowered), a.lowered, old, a.operand)
	default:
		return a.b.Binary(name, old, a.operand, "")
	}
}

func (f *function) readModifyWrite(operation string, ptr, v llvm.Value, how enum.AtomicOrdering, scope tree.Scope) *llvm.ReadModifyWrite {
	size, _ := f.m.Measure(v.Type())
	inst := &llvm.ReadModifyWrite{Operation: operation, Align: size}
	inst.Dst, inst.X, inst.Typ, inst.Ordering, inst.SyncScope = f.b.PointingTo(ptr, v.Type()), v, v.Type(), how, f.syncScope(scope)
	if f.b.Add(inst); f.Target.Arch == target.AMDGCN && !f.isLLVM14() {
		llvm.Attach(&inst.Metadata, "amdgpu.no.fine.grained.memory", f.m.Node())
		llvm.Attach(&inst.Metadata, "amdgpu.no.remote.memory", f.m.Node())
		if f.UnsafeFPAtomics && operation == "fadd" && v.Type() == llvm.Float {
			llvm.Attach(&inst.Metadata, "amdgpu.ignore.denormal.mode", f.m.Node())
		}
	}
	return inst
}

func (a *atomicAccess) compareExchange(how enum.AtomicOrdering, scope string) llvm.Value {
	onFailure, size := tree.SequentiallyConsistent, a.t.Size()
	if known, ok := a.scalar(a.FailureOrder).(*llvm.Integer); ok && known.N >= 0 && known.N < int64(onFailure) {
		onFailure = tree.Ordering(known.N)
	}
	align := min(size, a.Expected.Type().Elem.Align(), a.t.Align())
	inst := &llvm.CompareExchange{Align: size, InstCmpXchg: ir.InstCmpXchg{
		Ptr: a.ptr, Cmp: a.b.Load(a.lowered, a.expected, align, false), New: a.operand, Weak: a.Weak, Volatile: a.t.IsVolatile(), SyncScope: scope,
		SuccessOrdering: how, FailureOrdering: ordering(onFailure, tree.AtomicLoad), Typ: a.m.Struct(false, a.lowered, llvm.I1).(*types.StructType),
	}}
	a.b.Add(inst)
	found, swapped := a.b.ExtractValue(inst, 0), a.b.ExtractValue(inst, 1)
	a.when(a.b.Binary("xor", swapped, boolean(true), ""), "cmpxchg.store", func() { a.b.Store(found, a.expected, align, false) })
	return swapped
}
