package llvm

import (
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// LLVM's back ends fall short of an atomic operation in three ways, and this file makes up for each:
//
//   - NVPTX drops its order. It gets fences around it.
//   - NVPTX drops the scope of a read-modify-write or a compare-and-swap. It becomes assembly.
//   - An old release lacks it, or cannot select it. It becomes a loop around a compare-and-swap.

// wordSize is the fewest bytes that the GPUs compare and swap.
const wordSize = 4

func isAtomic(v *ir.Value) bool {
	access, ok := v.Aux.(*ir.Access)
	return ok && access.Order != ir.NotAtomic
}

// atomicAccess is a load, a store, a read-modify-write or a compare-and-swap.
type atomicAccess struct {
	legalizer
	ir.Access
	pointer *ir.Value
	operand *ir.Value // nil for a load
	t       *ir.Type  // of the object
	size    int64
}

func (l legalizer) atomic() *ir.Value {
	v := l.v
	a := atomicAccess{legalizer: l, Access: v.Access(), t: v.Type}
	switch v.Op {
	case ir.OpFence:
		if l.m.Target.Arch != target.NVPTX {
			return v
		}
		l.fence(a.Order, a.Scope)
		return nil
	case ir.OpLoad:
		a.pointer = v.Args[0]
	case ir.OpStore:
		a.operand, a.pointer = v.Args[0], v.Args[1]
	default:
		a.pointer, a.operand = v.Args[0], v.Args[len(v.Args)-1]
	}
	if a.operand != nil {
		a.t = a.operand.Type
	}
	a.size = l.m.SizeOf(a.t)

	switch {
	case l.isLLVM14 && l.m.Target.Arch == target.AMDGCN && a.wraps() && a.size >= wordSize:
		return a.betweenFences(a.oldWrappingStep)
	case a.droppedScope() != "" && a.ptxOperation() != "":
		return a.betweenFences(a.scopedInstruction)
	case a.isLacking() || a.droppedScope() == "sys" && v.Op == ir.OpAtomic:
		return a.betweenFences(a.inLoop)
	case v.Op == ir.OpCompareSwap && a.droppedScope() == "sys":
		if a.size < wordSize {
			return a.betweenFences(a.inLoop)
		}
		return a.betweenFences(func() *ir.Value { return a.relaxedSwap(a.pointer, v.Args[1], a.operand) })
	case a.losesOrder():
		return a.betweenFences(func() *ir.Value {
			if v.Op == ir.OpLoad || v.Op == ir.OpStore {
				v.Aux = &ir.Access{Order: ir.Relaxed, Scope: a.Scope}
			}
			return l.b.Add(v)
		})
	}
	return v
}

// is reports whether the access is a read-modify-write of some kind.
func (a atomicAccess) is(op ir.AtomicOp) bool {
	return a.v.Op == ir.OpAtomic && ir.AtomicOp(a.v.AuxInt) == op
}

func (a atomicAccess) wraps() bool { return a.is(ir.AtomicIncWrap) || a.is(ir.AtomicDecWrap) }

// Orders.

// losesOrder reports whether the back end would drop the order of the instruction, or fail to select it.
// PTX has ordered accesses from sm_70, and LLVM 22 uses them for all but atomicrmw.
func (a atomicAccess) losesOrder() bool {
	switch t := a.m.Target; {
	case t.Arch != target.NVPTX:
		return false
	case t.SM < 70 || a.v.Op == ir.OpAtomic:
		return true
	case a.v.Op == ir.OpCompareSwap:
		return a.lacks(target.OrderedSwaps)
	}
	return a.lacks(target.OrderedAccesses)
}

// betweenFences gives the access's order to what emit builds, which the back end treats as relaxed.
func (a atomicAccess) betweenFences(emit func() *ir.Value) *ir.Value {
	switch {
	case max(a.Order, a.FailureOrder) == ir.SequentiallyConsistent:
		a.fence(ir.SequentiallyConsistent, a.Scope)
	case a.Order.Releases():
		a.fence(ir.Release, a.Scope)
	}
	result := emit()
	if (a.Order.Acquires() || a.FailureOrder.Acquires()) && a.v.Op != ir.OpStore {
		a.fence(ir.Acquire, a.Scope)
	}
	return result
}

// fence builds a legal one. NVPTX's back end selects none for one thread, and in old releases none at all.
func (l legalizer) fence(order ir.Ordering, scope ir.Scope) {
	isNVPTX := l.m.Target.Arch == target.NVPTX
	switch {
	case isNVPTX && scope == ir.ThreadScope:
		l.b.Asm(&ir.Asm{Clobbers: []string{"memory"}, Volatile: true, Flags: ir.MayConverge | ir.NoUnwind}, ir.Void)
	case isNVPTX && l.lacks(target.OrderedAccesses):
		level := [...]string{
			ir.SystemScope: "sys", ir.DeviceScope: "gl", ir.ClusterScope: "gl",
			ir.BlockScope: "cta", ir.WarpScope: "cta",
		}[scope]
		l.b.Intrinsic("nvvm.membar."+level, ir.Void)
	default:
		l.b.Fence(order, scope)
	}
}

// Scopes.

// droppedScope returns PTX's name for the scope of the access, if the back end would not write it. That gives every
// native atomicrmw the scope of the device, which is too narrow for memory that the host or another GPU changes.
func (a atomicAccess) droppedScope() string {
	const firstWithScopes = 60
	isDropped := a.v.Op == ir.OpAtomic || a.v.Op == ir.OpCompareSwap && a.lacks(target.OrderedSwaps)
	switch {
	case !a.WritesPTX || a.m.Target.SM < firstWithScopes || !isDropped || a.size > 8:
	case a.pointer.Type.Space == target.Shared:
	case a.Scope == ir.SystemScope:
		return "sys"
	case a.Scope >= ir.BlockScope:
		return "cta"
	}
	return ""
}

// ptxOperations holds the end of the name of each atom instruction, without its width.
var ptxOperations = [ir.AtomicFMax + 1]string{
	ir.AtomicExchange: "exch.b",
	ir.AtomicAnd:      "and.b",
	ir.AtomicOr:       "or.b",
	ir.AtomicXor:      "xor.b",
	ir.AtomicAdd:      "add.u",
	ir.AtomicSub:      "add.u",
	ir.AtomicFAdd:     "add.f",
	ir.AtomicSMin:     "min.s",
	ir.AtomicSMax:     "max.s",
	ir.AtomicUMin:     "min.u",
	ir.AtomicUMax:     "max.u",
	ir.AtomicIncWrap:  "inc.u",
	ir.AtomicDecWrap:  "dec.u",
}

// ptxOperation returns the end of the name of an atom instruction, or "" if the access takes a loop.
func (a atomicAccess) ptxOperation() string {
	if a.v.Op != ir.OpAtomic {
		return ""
	}
	name := ptxOperations[a.v.AuxInt]
	if name == "" || a.size < wordSize || a.wraps() && a.size != wordSize {
		return ""
	}
	return name + strconv.FormatInt(8*a.size, 10)
}

func (a atomicAccess) scopedInstruction() *ir.Value {
	operand := a.operand
	if a.is(ir.AtomicSub) {
		operand = a.b.Apply(ir.OpSub, ir.Zero(a.t), operand)
	}
	register := map[*ir.Type]string{ir.I32: "r", ir.I64: "l", ir.F32: "f", ir.F64: "d"}[a.t]
	asm := &ir.Asm{
		Template: "atom." + a.droppedScope() + "." + a.ptxOperation() + " $0, [$1], $2;",
		Outputs:  []string{register},
		Inputs:   []string{"l", register},
		Clobbers: []string{"memory"},
		Volatile: true,
	}
	return a.b.Asm(asm, a.t, a.b.SpaceCast(a.pointer, ir.Ptr), operand)
}

// relaxedSwap builds a compare-and-swap of a word or two, in the scope of the access.
func (a atomicAccess) relaxedSwap(pointer, expected, desired *ir.Value) *ir.Value {
	b, t := a.b, expected.Type
	if a.droppedScope() != "sys" || !a.lacks(target.OrderedSwaps) {
		return b.CompareSwap(pointer, expected, desired, ir.Relaxed, ir.Relaxed, a.Scope).With(a.v.Flags & ir.Volatile)
	}
	register, bits := "r", "32"
	if a.m.SizeOf(t) > wordSize {
		register, bits = "l", "64"
	}
	asm := &ir.Asm{
		Template: "atom.sys.cas.b" + bits + " $0, [$1], $2, $3;",
		Outputs:  []string{register},
		Inputs:   []string{"l", register, register},
		Clobbers: []string{"memory"},
		Volatile: true,
	}
	old := b.Asm(asm, t, b.SpaceCast(pointer, ir.Ptr), expected, desired)
	return b.Insert(b.Insert(ir.Poison(a.m.Struct(t, ir.I1)), old, 0), b.ICmp(ir.EQ, old, expected), 1)
}

// Old releases.

// isLacking reports whether the access is one that the release lacks or cannot select. The newer ones expand them.
func (a atomicAccess) isLacking() bool {
	t, isNarrow := a.m.Target, a.size < wordSize
	isFloat := a.v.Op == ir.OpAtomic && ir.AtomicOp(a.v.AuxInt).IsFloat()
	switch {
	case a.isLLVM14 && (a.wraps() || a.is(ir.AtomicFMin) || a.is(ir.AtomicFMax)):
		return true
	case t.IsHost():
		return false
	case t.Arch == target.AMDGCN:
		// The function's attribute would allow an instruction that this access's own flags forbid.
		isShared := a.pointer.Type.Space == target.Shared
		mayBeUnsafe := isShared || a.v.Has(ir.NotFineGrained) && a.v.Has(ir.IgnoreDenormals)
		isForbidden := isFloat && a.b.Func.Flags.Has(ir.UnsafeFloatAtomics) && !mayBeUnsafe
		return a.isLLVM14 && isNarrow && a.v.Op != ir.OpCompareSwap || isForbidden && a.lacks(target.AtomicMetadata)
	case a.v.Op == ir.OpLoad || a.v.Op == ir.OpStore || !a.lacks(target.NarrowAtomics):
		return false
	}
	return isNarrow || a.is(ir.AtomicNand) || a.is(ir.AtomicFSub) || isFloat && a.size == 8 && t.SM < 60
}

// oldWrappingStep calls LLVM 14's intrinsic for AMD, which orders nothing itself.
func (a atomicAccess) oldWrappingStep() *ir.Value {
	name := "amdgcn.atomic.inc.{r}.{0}"
	if a.is(ir.AtomicDecWrap) {
		name = "amdgcn.atomic.dec.{r}.{0}"
	}
	unused := ir.Zero(ir.I32)
	step := a.intrinsic(name, a.pointer, a.operand, unused, unused, ir.ConstBool(a.v.Has(ir.Volatile)))
	step.Aux = &ir.Intrinsic{Name: name, Pointees: []*ir.Type{a.t, nil, nil, nil, nil}}
	return step
}

// inLoop makes the access by a relaxed compare-and-swap of the word that holds the object, and returns its result.
func (a atomicAccess) inLoop() *ir.Value {
	b := a.b
	bits, word := a.m.Int(8*a.size), a.m.Int(8*max(a.size, wordSize))
	pointer := a.pointer
	var shift *ir.Value // of the object within a word that is wider
	if bits != word {
		offset := b.Apply(ir.OpAnd, b.Op(ir.OpPtrToInt, word, pointer), ir.ConstInt(word, wordSize-1))
		pointer = b.Index(ir.I8, pointer, b.Apply(ir.OpSub, ir.Zero(word), offset)).Named("word")
		shift = b.Apply(ir.OpShl, offset, ir.ConstInt(word, 3)).Named("shift")
	}
	narrow := func(whole *ir.Value) *ir.Value {
		if shift == nil {
			return whole
		}
		return b.Op(ir.OpTrunc, bits, b.Apply(ir.OpLShr, whole, shift))
	}
	first := b.Load(word, pointer, a.m.SizeOf(word)).With(a.v.Flags & ir.Volatile)
	first.Aux = &ir.Access{Order: ir.Relaxed, Scope: a.Scope}
	if a.v.Op == ir.OpLoad {
		return narrow(first)
	}

	entry := b.Leaving(first)
	loop, done := b.Func.NewBlock("atomic.loop"), b.Func.NewBlock("atomic.done")
	b.Start(loop)
	seen := b.Phi(entry).Named("seen")
	oldBits := narrow(seen)
	old := b.Cast(ir.OpBitCast, oldBits, a.t, "")
	updated, result := a.update(old)
	next := b.Cast(ir.OpBitCast, updated, bits, "")
	if shift != nil {
		changed := b.Op(ir.OpZExt, word, b.Apply(ir.OpXor, oldBits, next))
		next = b.Apply(ir.OpXor, seen, b.Apply(ir.OpShl, changed, shift))
	}
	swap := a.relaxedSwap(pointer, seen, next)
	seen.AddIncoming(b.Leaving(b.Extract(swap, 0)))
	b.Branch(b.Extract(swap, 1), done, loop)
	b.Start(done)
	return result
}

// update returns what the access leaves in an object that held old, and the result that it then has.
func (a atomicAccess) update(old *ir.Value) (updated, result *ir.Value) {
	b := a.b
	switch a.v.Op {
	case ir.OpStore:
		return a.operand, nil
	case ir.OpCompareSwap:
		isExpected := b.ICmp(ir.EQ, old, a.v.Args[1])
		result = b.Insert(b.Insert(ir.Poison(a.v.Type), old, 0), isExpected, 1)
		return b.Select(isExpected, a.operand, old), result
	}
	return b.AfterAtomic(ir.AtomicOp(a.v.AuxInt), old, a.operand), old
}
