package emit

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file selects the atomics that the chip has. From sm_70 an instruction names its order. Before that it is
// relaxed, and stands between fences.

const (
	firstWithScopes = 60
	firstWithOrders = 70
)

func (m *module) hasOrders() bool { return m.Target.SM >= firstWithOrders }

func (m *module) scopeName(scope ir.Scope) string {
	switch {
	case scope == ir.SystemScope:
		return ".sys"
	case scope == ir.ClusterScope && m.Target.SM >= 90:
		return ".cluster"
	case scope <= ir.ClusterScope:
		return ".gpu"
	}
	return ".cta"
}

func (f *function) fence(order ir.Ordering, scope ir.Scope) {
	switch name := f.scopeName(scope); {
	case scope == ir.ThreadScope:
	case !f.hasOrders() && name == ".gpu":
		f.op("membar.gl")
	case !f.hasOrders():
		f.op("membar", name)
	case order == ir.SequentiallyConsistent:
		f.op("fence.sc", name)
	default:
		f.op("fence.acq_rel", name)
	}
}

// ordered calls emit with the modifier for an access's order, and adds the fences that this leaves.
func (f *function) ordered(v *ir.Value, emit func(order string)) {
	a := v.Access()
	acquires := (a.Order.Acquires() || a.FailureOrder.Acquires()) && v.Op != ir.OpStore
	releases := a.Order.Releases() && v.Op != ir.OpLoad
	switch {
	case max(a.Order, a.FailureOrder) == ir.SequentiallyConsistent:
		f.fence(ir.SequentiallyConsistent, a.Scope)
		releases = false
	case releases && !f.hasOrders():
		f.fence(ir.Release, a.Scope)
	}
	switch {
	case !f.hasOrders():
		emit("")
		if acquires {
			f.fence(ir.Acquire, a.Scope)
		}
	case acquires && releases:
		emit(".acq_rel")
	case acquires:
		emit(".acquire")
	case releases:
		emit(".release")
	default:
		emit(".relaxed")
	}
}

// withOrder returns the access of an atomic load or store.
func (f *function) withOrder(a access, v *ir.Value, order string) access {
	switch {
	case !isSeenByOthers(a.space):
	case order == "":
		a.order = ".volatile"
	default:
		a.order = order
		a.scope = f.scopeName(v.Access().Scope)
	}
	return a
}

func (f *function) atomicLoad(v *ir.Value, a access) (result []operand) {
	f.ordered(v, func(order string) {
		a = f.withOrder(a, v, order)
		if f.SizeOf(v.Type) <= 8 || a.scope == "" {
			result = f.load(a, v.Type)
			return
		}
		whole := f.newRegister(b128)
		f.op("ld", a.order, a.scope, spaceName(a.space), ".b128").write(whole).address(a.place).keep()
		result = f.fromRegister(whole, v.Type)
	})
	return result
}

func (f *function) atomicStore(v *ir.Value, a access) {
	stored := v.Args[0]
	f.ordered(v, func(order string) {
		a = f.withOrder(a, v, order)
		if f.SizeOf(stored.Type) <= 8 || a.scope == "" {
			f.store(a, stored.Type, f.operands(stored))
			return
		}
		whole := f.toRegister(stored, b128)
		f.op("st", a.order, a.scope, spaceName(a.space), ".b128").address(a.place).read(whole)
	})
}

// atomicInstruction returns the operation and the type of the atom that does v, or "" if the chip has none.
func (m *module) atomicInstruction(v *ir.Value) (operation, suffix string) {
	t, sm := v.Args[1].Type, m.Target.SM
	bits := 8 * m.AccessSize(t)
	c := integerClass(bits)
	isWord := bits == 32 || bits == 64
	if v.Op == ir.OpCompareSwap || ir.AtomicOp(v.AuxInt) == ir.AtomicExchange {
		operation = ".exch"
		if v.Op == ir.OpCompareSwap {
			operation = ".cas"
		}
		switch {
		case isWord, bits == 16 && sm >= 70 && v.Op == ir.OpCompareSwap:
			return operation, c.untyped()
		case bits == 128 && sm >= 90:
			return operation, ".b128"
		}
		return "", ""
	}
	if ir.AtomicOp(v.AuxInt) == ir.AtomicFAdd {
		hasHalves := t.Lane() == ir.F16 && sm >= 70 || t.Lane() == ir.BF16 && sm >= 90
		switch {
		case t == ir.F32, t == ir.F64 && sm >= 60:
			return ".add", floatType(t)
		case hasHalves && bits == 16:
			return ".add.noftz", floatType(t)
		case hasHalves && bits == 32:
			return ".add.noftz", pairType(t.Elem)
		}
	}
	if !isWord || t.Kind != ir.KindInt {
		return "", ""
	}
	switch ir.AtomicOp(v.AuxInt) {
	case ir.AtomicAdd:
		return ".add", c.unsigned()
	case ir.AtomicAnd:
		return ".and", c.untyped()
	case ir.AtomicOr:
		return ".or", c.untyped()
	case ir.AtomicXor:
		return ".xor", c.untyped()
	case ir.AtomicSMin:
		return ".min", c.signed()
	case ir.AtomicSMax:
		return ".max", c.signed()
	case ir.AtomicUMin:
		return ".min", c.unsigned()
	case ir.AtomicUMax:
		return ".max", c.unsigned()
	case ir.AtomicIncWrap:
		return when(c == b32, ".inc"), ".u32"
	case ir.AtomicDecWrap:
		return when(c == b32, ".dec"), ".u32"
	}
	return "", ""
}

func (f *function) atomic(v *ir.Value) []operand {
	t := v.Args[1].Type
	operation, suffix := f.atomicInstruction(v)
	c := integerClass(8 * f.AccessSize(t))
	switch suffix {
	case ".b128":
		c = b128
	case ".f32", ".f64":
		c = classOf(t)
	}
	p := f.placeOf(v.Args[0])
	if p.space == target.Constant || p.space == paramSpace {
		f.refuse("constant memory cannot be changed by an atomic operation")
	}
	args := f.take(2)
	for _, arg := range v.Args[1:] {
		if n, isKnown := arg.Int(); isKnown && c != b128 {
			args = append(args, immediate(c, n))
		} else {
			args = append(args, f.toRegister(arg, c))
		}
	}
	// An atom is relaxed and for the device unless it says otherwise. Only its own block can reach shared memory.
	scope := f.scopeName(v.Access().Scope)
	isImplied := scope == ".gpu" || p.space == target.Shared && scope != ".cluster"
	old := f.newRegister(c)
	f.ordered(v, func(order string) {
		order = when(order != ".relaxed", order)
		scope = when(f.Target.SM >= firstWithScopes && (!isImplied || order != ""), scope)
		f.op("atom", order, scope, spaceName(p.space), operation, suffix).write(old).address(p).read(args...).keep()
	})
	result := f.fromRegister(old, t)
	if v.Op == ir.OpAtomic {
		return result
	}
	var isSwapped operand
	if c == b128 {
		isSwapped = f.wideCompare(ir.EQ, 128, result, f.operands(v.Args[1]))
	} else {
		isSwapped = f.compare(ir.EQ, c.bits(), old, args[0])
	}
	return append(append(f.take(len(result)+1), result...), isSwapped)
}
