package codegen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// atomicAccess is an atomic operation whose operands have been evaluated. All but floating arithmetic works on integers.
type atomicAccess struct {
	*function
	x            *tree.Atomic
	t            *tree.Type
	lowered      llvm.Type
	ptr, operand llvm.Value
	expected     address
}

func (f *function) atomic(x *tree.Atomic) llvm.Value {
	if x.Op == tree.AtomicFence {
		return f.withOrder(f.scalar(x.Order), x.Op, func(order tree.Ordering) llvm.Value { f.fence(order, x.Scope); return nil })
	}
	t := x.Pointer.Type().Elem
	if f.isNarrowed(t) {
		f.Diags.Errorf(x.Pos(), "a GPU has no atomic operations on 'long double'")
		if x.T.Kind == tree.Void {
			return nil
		}
		return llvm.Undef(f.Value(x.T))
	}
	a := &atomicAccess{function: f, x: x, t: t, ptr: f.scalar(x.Pointer), lowered: f.m.Int(8 * t.Size())}
	if x.Op >= tree.AtomicAdd && t.IsFloating() {
		a.lowered = f.Memory(t)
	}
	if a.ptr = f.b.PointingTo(a.ptr, a.lowered); x.Expected != nil {
		a.expected = address{ptr: f.scalar(x.Expected), align: x.Expected.Type().Elem.Align()}
	}
	if x.Value != nil {
		a.operand = a.toBits(f.scalar(x.Value))
	}
	order := f.scalar(x.Order)
	if x.Op == tree.AtomicCompareExchange {
		onFailure := f.scalar(x.FailureOrder)
		return f.withOrder(order, x.Op, func(success tree.Ordering) llvm.Value {
			return f.withOrder(onFailure, tree.AtomicLoad, func(failure tree.Ordering) llvm.Value { return a.compareExchange(success, failure) })
		})
	}
	v := f.withOrder(order, x.Op, a.access)
	if x.Op == tree.AtomicStore {
		return nil
	}
	if x.ReturnsNew {
		v = a.newValue(v)
	}
	return a.fromBits(v)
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
	t := a.Value(a.x.T)
	if _, isPointer := llvm.SpaceOf(t); isPointer {
		return a.b.Cast("inttoptr", v, t, "")
	}
	if t == llvm.I1 {
		return a.b.Cast("trunc", v, t, "loadedv")
	}
	return a.b.Cast("bitcast", v, t, "")
}

func (a *atomicAccess) options() target.AtomicOptions { return a.atomicOptions(a.x) }

func (g *generator) atomicOptions(x *tree.Atomic) target.AtomicOptions {
	options := g.Target.Atomics
	if g.UnsafeFPAtomics {
		options |= target.IgnoreDenormalMode
	}
	return options.After(x.Options)
}

// losesOrder reports whether the back end would drop the order of the instruction, or fail to select it.
// PTX has ordered accesses from sm_70, and LLVM 22 uses them for all but atomicrmw.
func (a *atomicAccess) losesOrder() bool {
	return a.Target.Arch == target.NVPTX && (a.isLLVM14() || a.Target.SM < 70 || a.isReadModifyWrite())
}

func (a *atomicAccess) isReadModifyWrite() bool {
	return a.x.Op == tree.AtomicExchange || a.x.Op > tree.AtomicCompareExchange
}

// access emits anything but a comparison, and returns the value that the object had.
func (a *atomicAccess) access(order tree.Ordering) llvm.Value {
	op, how := a.x.Op, ordering(order, a.x.Op)
	switch {
	case a.isLLVM14() && a.Target.Arch == target.AMDGCN && op >= tree.AtomicIncWrap && a.t.Size() >= wordSize:
		return a.oldWrappingStep(a.operation()[1:len("uinc")], a.ptr, a.operand, order, a.x.Scope, a.t.IsVolatile())
	case a.droppedScope() != "" && a.ptxOperation() != "":
		return a.betweenFences(order, a.x.Scope, op, a.scopedInstruction)
	case a.needsLoop() || a.droppedScope() == "sys": // a comparison keeps its scope
		return a.betweenFences(order, a.x.Scope, op, func() llvm.Value { return a.inLoop(a.newValue) })
	case !a.losesOrder():
		return a.instruction(how)
	case !a.isReadModifyWrite():
		how = enum.AtomicOrderingMonotonic
	}
	return a.betweenFences(order, a.x.Scope, op, func() llvm.Value { return a.instruction(how) })
}

func (a *atomicAccess) instruction(how enum.AtomicOrdering) llvm.Value {
	switch a.x.Op {
	case tree.AtomicLoad:
		return a.load(a.lowered, a.ptr, how)
	case tree.AtomicStore:
		store := a.b.Store(a.operand, a.ptr, a.t.Size(), a.t.IsVolatile())
		store.Atomic, store.Ordering, store.SyncScope = true, how, a.syncScope(a.x.Scope)
		return nil
	}
	inst := a.readModifyWrite(a.operation(), a.ptr, a.operand, how, a.x.Scope)
	inst.Volatile = a.t.IsVolatile()
	a.excludePrivate(&inst.Metadata)
	a.describeMemory(inst, a.options())
	return inst
}

func (a *atomicAccess) load(t llvm.Type, ptr llvm.Value, how enum.AtomicOrdering) llvm.Value {
	size, _ := a.m.Measure(t)
	load := a.b.Load(t, ptr, size, a.t.IsVolatile())
	load.Atomic, load.Ordering, load.SyncScope = true, how, a.syncScope(a.x.Scope)
	return load
}

// operation returns the name that atomicrmw has for it.
func (a *atomicAccess) operation() string {
	name := [...]string{
		tree.AtomicStore: "xchg", tree.AtomicExchange: "xchg", tree.AtomicAdd: "add", tree.AtomicSub: "sub", tree.AtomicAnd: "and",
		tree.AtomicOr: "or", tree.AtomicXor: "xor", tree.AtomicNand: "nand", tree.AtomicMin: "min", tree.AtomicMax: "max",
		tree.AtomicIncWrap: "uinc_wrap", tree.AtomicDecWrap: "udec_wrap",
	}[a.x.Op]
	switch {
	case llvm.IsFloat(a.lowered):
		return "f" + name
	case (a.x.Op == tree.AtomicMin || a.x.Op == tree.AtomicMax) && a.t.IsUnsigned():
		return "u" + name
	}
	return name
}

// newValue returns what the operation leaves in an object that held old.
func (a *atomicAccess) newValue(old llvm.Value) llvm.Value {
	number := func(n int64) llvm.Value { return llvm.ConstInt(a.lowered, n) }
	switch name := a.operation(); name {
	case "xchg":
		return a.operand
	case "nand":
		return a.b.Binary("xor", a.b.Binary("and", old, a.operand, ""), number(-1), "")
	case "min", "max":
		return a.overloaded("s"+name, old, a.operand)
	case "umin", "umax":
		return a.overloaded(name, old, a.operand)
	case "fmin", "fmax":
		return a.overloaded(name[1:]+"num", old, a.operand)
	case "uinc_wrap":
		wraps := a.b.Compare("icmp uge", old, a.operand, "")
		return a.b.Select(wraps, number(0), a.b.Binary("add", old, number(1), ""), "")
	case "udec_wrap":
		// Zero comes out of the subtraction above every limit.
		return a.overloaded("umin", a.b.Binary("sub", old, number(1), ""), a.operand)
	default:
		return a.b.Binary(name, old, a.operand, "")
	}
}

func (f *function) readModifyWrite(operation string, ptr, v llvm.Value, how enum.AtomicOrdering, scope tree.Scope) *llvm.ReadModifyWrite {
	size, _ := f.m.Measure(v.Type())
	inst := &llvm.ReadModifyWrite{Operation: operation, Align: size}
	inst.Dst, inst.X, inst.Typ, inst.Ordering, inst.SyncScope = f.b.PointingTo(ptr, v.Type()), v, v.Type(), how, f.syncScope(scope)
	f.b.Add(inst)
	return inst
}

// describeMemory tells AMD's back end what it need not cope with, which decides between an instruction and a loop.
func (f *function) describeMemory(inst *llvm.ReadModifyWrite, options target.AtomicOptions) {
	mark := func(holds bool, kind string) {
		if holds && f.Target.Arch == target.AMDGCN && !f.isLLVM14() {
			llvm.Attach(&inst.Metadata, kind, f.m.Node())
		}
	}
	mark(options&target.FineGrainedMemory == 0, "amdgpu.no.fine.grained.memory")
	mark(options&target.RemoteMemory == 0, "amdgpu.no.remote.memory")
	mark(options&target.IgnoreDenormalMode != 0 && inst.Operation == "fadd" && inst.Typ == llvm.Float, "amdgpu.ignore.denormal.mode")
}

// excludePrivate spares a generic pointer the test for a local variable that the back end would make at run time.
func (a *atomicAccess) excludePrivate(attached *ir.Metadata) {
	if a.x.NotPrivate && a.t.Quals.Space() == target.Generic && a.Target.Arch == target.AMDGCN && !a.isLLVM14() {
		llvm.Attach(attached, "noalias.addrspace", a.m.Node(a.m.Operand(i32(int64(target.Private))), a.m.Operand(i32(int64(target.Private)+1))))
	}
}

// swap emits cmpxchg, and returns the value found and whether it was replaced.
func (a *atomicAccess) swap(ptr, expected, desired llvm.Value, weak bool, success, failure tree.Ordering) (found, swapped llvm.Value) {
	t := expected.Type()
	inst := &llvm.CompareExchange{Align: llvm.Width(t) / 8, InstCmpXchg: ir.InstCmpXchg{
		Ptr: a.b.PointingTo(ptr, t), Cmp: expected, New: desired, Weak: weak, Volatile: a.t.IsVolatile(), SyncScope: a.syncScope(a.x.Scope),
		SuccessOrdering: ordering(success, tree.AtomicCompareExchange), FailureOrdering: ordering(failure, tree.AtomicLoad),
		Typ: a.m.Struct(false, t, llvm.I1).(*types.StructType),
	}}
	a.b.Add(inst)
	a.excludePrivate(&inst.Metadata)
	return a.b.ExtractValue(inst, 0), a.b.ExtractValue(inst, 1)
}

func (a *atomicAccess) compareExchange(success, failure tree.Ordering) llvm.Value {
	expected := a.b.Load(a.lowered, a.expected.ptr, a.expected.align, false)
	var found, swapped llvm.Value
	emit := func() llvm.Value {
		if !a.needsLoop() {
			found, swapped = a.swap(a.ptr, expected, a.operand, a.x.Weak, success, failure)
			return nil
		}
		found = a.inLoop(func(old llvm.Value) llvm.Value {
			swapped = a.b.Compare("icmp eq", old, expected, "")
			return a.b.Select(swapped, a.operand, old, "")
		})
		return nil
	}
	if a.losesOrder() || a.needsLoop() {
		a.betweenFences(strongerOrder(success, failure), a.x.Scope, a.x.Op, emit)
	} else {
		emit()
	}
	a.when(a.b.Binary("xor", swapped, boolean(true), ""), "cmpxchg.store", func() { a.b.Store(found, a.expected.ptr, a.expected.align, false) })
	return swapped
}
