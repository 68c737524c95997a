package llvm

import (
	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// These add to llir's instructions what LLVM has gained since.
type (
	instFPTrunc struct {
		llir.InstFPTrunc
		FastMathFlags []enum.FastMathFlag
	}
	instFPExt struct {
		llir.InstFPExt
		FastMathFlags []enum.FastMathFlag
	}
	instGetElementPtr struct {
		llir.InstGetElementPtr
		NoUnsignedWrap bool
	}
	instAtomicRMW struct {
		llir.InstAtomicRMW
		Align llir.Align
	}
	instCmpXchg struct {
		llir.InstCmpXchg
		Align llir.Align
	}
	// instCall has the callee's type, which an opaque pointer no longer gives.
	instCall struct {
		llir.InstCall
		Sig *types.FuncType
		// With these it is an invoke.
		Returned, Pad *llir.Block
	}
)

// The operations of atomicrmw that llir lacks.
const (
	atomicOpFMin enum.AtomicOp = enum.AtomicOpXor + 1 + iota
	atomicOpFMax
	atomicOpUIncWrap
	atomicOpUDecWrap
)

// instruction prints the one instruction that v is, once it has been legalized.
func (b *body) instruction(v *ir.Value) {
	b.describe(v)
	if v.Op == ir.OpDescribe {
		b.describeLocal(v)
		return
	}
	if v.Has(ir.Strict) && b.constrained(v) {
		return
	}
	if intrinsicNames[v.Op] != "" || v.Op == ir.OpIntrinsic {
		b.intrinsic(v)
		return
	}
	if v.Op.Is(ir.Terminator) {
		b.terminator(v)
		return
	}

	id, t := b.locals[v.ID].LocalIdent, b.locals[v.ID].typ
	md := b.attached
	out := &b.out
	var x, y value.Value
	if len(v.Args) > 0 {
		x = b.operand(v.Args[0])
	}
	if len(v.Args) > 1 {
		y = b.operand(v.Args[1])
	}
	wraps := overflowFlags(v)
	exact := v.Has(ir.Exact)
	fast := b.fastMathFlags(v)

	switch v.Op {
	case ir.OpAdd:
		out.instruction(&llir.InstAdd{LocalIdent: id, X: x, Y: y, OverflowFlags: wraps, Metadata: md})
	case ir.OpSub:
		out.instruction(&llir.InstSub{LocalIdent: id, X: x, Y: y, OverflowFlags: wraps, Metadata: md})
	case ir.OpMul:
		out.instruction(&llir.InstMul{LocalIdent: id, X: x, Y: y, OverflowFlags: wraps, Metadata: md})
	case ir.OpSDiv:
		out.instruction(&llir.InstSDiv{LocalIdent: id, X: x, Y: y, Exact: exact, Metadata: md})
	case ir.OpUDiv:
		out.instruction(&llir.InstUDiv{LocalIdent: id, X: x, Y: y, Exact: exact, Metadata: md})
	case ir.OpSRem:
		out.instruction(&llir.InstSRem{LocalIdent: id, X: x, Y: y, Metadata: md})
	case ir.OpURem:
		out.instruction(&llir.InstURem{LocalIdent: id, X: x, Y: y, Metadata: md})
	case ir.OpAnd:
		out.instruction(&llir.InstAnd{LocalIdent: id, X: x, Y: y, Metadata: md})
	case ir.OpOr:
		out.instruction(&llir.InstOr{LocalIdent: id, X: x, Y: y, Metadata: md})
	case ir.OpXor:
		out.instruction(&llir.InstXor{LocalIdent: id, X: x, Y: y, Metadata: md})
	case ir.OpShl:
		out.instruction(&llir.InstShl{LocalIdent: id, X: x, Y: y, OverflowFlags: wraps, Metadata: md})
	case ir.OpLShr:
		out.instruction(&llir.InstLShr{LocalIdent: id, X: x, Y: y, Exact: exact, Metadata: md})
	case ir.OpAShr:
		out.instruction(&llir.InstAShr{LocalIdent: id, X: x, Y: y, Exact: exact, Metadata: md})
	case ir.OpICmp:
		out.instruction(&llir.InstICmp{LocalIdent: id, Pred: predicates[v.AuxInt], X: x, Y: y, Metadata: md})

	case ir.OpFAdd:
		out.instruction(&llir.InstFAdd{LocalIdent: id, X: x, Y: y, FastMathFlags: fast, Metadata: md})
	case ir.OpFSub:
		out.instruction(&llir.InstFSub{LocalIdent: id, X: x, Y: y, FastMathFlags: fast, Metadata: md})
	case ir.OpFMul:
		out.instruction(&llir.InstFMul{LocalIdent: id, X: x, Y: y, FastMathFlags: fast, Metadata: md})
	case ir.OpFDiv:
		out.instruction(&llir.InstFDiv{LocalIdent: id, X: x, Y: y, FastMathFlags: fast, Metadata: md})
	case ir.OpFRem:
		out.instruction(&llir.InstFRem{LocalIdent: id, X: x, Y: y, FastMathFlags: fast, Metadata: md})
	case ir.OpFNeg:
		out.instruction(&llir.InstFNeg{LocalIdent: id, X: x, FastMathFlags: fast, Metadata: md})
	case ir.OpFCmp:
		pred := floatPredicates[v.AuxInt]
		out.instruction(&llir.InstFCmp{LocalIdent: id, Pred: pred, X: x, Y: y, FastMathFlags: fast, Metadata: md})

	case ir.OpTrunc:
		out.instruction(&llir.InstTrunc{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpZExt:
		out.instruction(&llir.InstZExt{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpSExt:
		out.instruction(&llir.InstSExt{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpFPTrunc:
		out.instruction(&instFPTrunc{llir.InstFPTrunc{LocalIdent: id, From: x, To: t, Metadata: md}, fast})
	case ir.OpFPExt:
		out.instruction(&instFPExt{llir.InstFPExt{LocalIdent: id, From: x, To: t, Metadata: md}, fast})
	case ir.OpFPToSI:
		out.instruction(&llir.InstFPToSI{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpFPToUI:
		out.instruction(&llir.InstFPToUI{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpSIToFP:
		out.instruction(&llir.InstSIToFP{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpUIToFP:
		out.instruction(&llir.InstUIToFP{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpPtrToInt:
		out.instruction(&llir.InstPtrToInt{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpIntToPtr:
		out.instruction(&llir.InstIntToPtr{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpBitCast:
		out.instruction(&llir.InstBitCast{LocalIdent: id, From: x, To: t, Metadata: md})
	case ir.OpSpaceCast:
		out.instruction(&llir.InstAddrSpaceCast{LocalIdent: id, From: x, To: t, Metadata: md})

	case ir.OpPhi:
		out.instruction(&llir.InstPhi{LocalIdent: id, Typ: t, Incs: b.incoming(v), FastMathFlags: fast, Metadata: md})
	case ir.OpSelect:
		out.instruction(&llir.InstSelect{
			LocalIdent: id, Cond: x, ValueTrue: y, ValueFalse: b.operand(v.Args[2]), FastMathFlags: fast, Metadata: md,
		})
	case ir.OpFreeze:
		out.instruction(&llir.InstFreeze{LocalIdent: id, X: x, Metadata: md})
	case ir.OpExtract:
		indices := []uint64{uint64(v.AuxInt)}
		out.instruction(&llir.InstExtractValue{LocalIdent: id, X: x, Indices: indices, Metadata: md})
	case ir.OpInsert:
		indices := []uint64{uint64(v.AuxInt)}
		out.instruction(&llir.InstInsertValue{LocalIdent: id, X: x, Elem: y, Indices: indices, Metadata: md})
	case ir.OpExtractLane:
		out.instruction(&llir.InstExtractElement{LocalIdent: id, X: x, Index: y, Metadata: md})
	case ir.OpInsertLane:
		index := b.operand(v.Args[2])
		out.instruction(&llir.InstInsertElement{LocalIdent: id, X: x, Elem: y, Index: index, Metadata: md})
	case ir.OpPermute:
		picks := mask(v.Aux.(ir.Lanes))
		out.instruction(&llir.InstShuffleVector{LocalIdent: id, X: x, Y: y, Mask: picks, Metadata: md})

	case ir.OpAlloca:
		elem := pointee(t)
		if elem == nil {
			elem = b.typ(v.AuxType())
		}
		out.instruction(&llir.InstAlloca{
			LocalIdent: id, ElemType: elem, NElems: x,
			Align: llir.Align(v.AuxInt), AddrSpace: types.AddrSpace(v.Type.Space), Metadata: md,
		})
	case ir.OpIndex:
		b.address(v, x, b.list(y))
	case ir.OpElement:
		b.address(v, x, b.list(b.integer(types.I64, 0), y))
	case ir.OpField:
		b.address(v, x, b.list(b.integer(types.I32, 0), b.integer(types.I32, v.AuxInt)))
	case ir.OpLoad:
		order, scope := b.ordering(v)
		out.instruction(&llir.InstLoad{
			LocalIdent: id, ElemType: t, Src: x, Align: llir.Align(v.AuxInt), Volatile: v.Has(ir.Volatile),
			Atomic: order != enum.AtomicOrderingNone, Ordering: order, SyncScope: scope, Metadata: md,
		})
	case ir.OpStore:
		order, scope := b.ordering(v)
		out.instruction(&llir.InstStore{
			Src: x, Dst: y, Align: llir.Align(v.AuxInt), Volatile: v.Has(ir.Volatile),
			Atomic: order != enum.AtomicOrderingNone, Ordering: order, SyncScope: scope, Metadata: md,
		})
	case ir.OpAtomic:
		order, scope := b.ordering(v)
		out.instruction(&instAtomicRMW{llir.InstAtomicRMW{
			LocalIdent: id, Op: atomicOps[v.AuxInt], Dst: x, X: y,
			Volatile: v.Has(ir.Volatile), Ordering: order, SyncScope: scope, Metadata: md,
		}, llir.Align(b.m.SizeOf(v.Type))})
	case ir.OpCompareSwap:
		order, scope := b.ordering(v)
		out.instruction(&instCmpXchg{llir.InstCmpXchg{
			LocalIdent: id, Ptr: x, Cmp: y, New: b.operand(v.Args[2]),
			Weak: v.Has(ir.MayFail), Volatile: v.Has(ir.Volatile), SyncScope: scope,
			SuccessOrdering: order, FailureOrdering: orderings[v.Access().FailureOrder], Metadata: md,
		}, llir.Align(b.m.SizeOf(v.Args[1].Type))})
	case ir.OpFence:
		order, scope := b.ordering(v)
		out.instruction(&llir.InstFence{Ordering: order, SyncScope: scope, Metadata: md})

	case ir.OpCall:
		b.call(v, x)
	case ir.OpAsm:
		b.asm(v)
	case ir.OpLandingPad:
		b.landingPad(v)
	default:
		panic("llvm: " + v.Op.String() + " has no instruction on " + b.m.Target.Arch.String())
	}
}

func (b *body) incoming(phi *ir.Value) []*llir.Incoming {
	incoming := make([]*llir.Incoming, len(phi.Args))
	for i, from := range phi.Edges() {
		incoming[i] = &llir.Incoming{X: b.operand(phi.Args[i]), Pred: b.block(from)}
	}
	return incoming
}

func (b *body) address(v *ir.Value, base value.Value, indices []value.Value) {
	b.out.instruction(&instGetElementPtr{llir.InstGetElementPtr{
		LocalIdent: b.locals[v.ID].LocalIdent,
		ElemType:   b.typ(v.AuxType()),
		Src:        base,
		Indices:    indices,
		InBounds:   v.Has(ir.InBounds),
		Metadata:   b.attached,
	}, v.Has(ir.NoUnsignedWrap) && !b.lacks(target.UnsignedOffsets)})
}

func (b *body) terminator(v *ir.Value) {
	succs := v.Block.Succs
	md := b.attached
	out := &b.out
	var x value.Value
	if len(v.Args) > 0 {
		x = b.operand(v.Args[0])
	}
	switch v.Op {
	case ir.OpJump:
		out.terminator(&llir.TermBr{Target: b.block(succs[0]), Metadata: md})
	case ir.OpBranch:
		then, otherwise := b.block(succs[0]), b.block(succs[1])
		out.terminator(&llir.TermCondBr{Cond: x, TargetTrue: then, TargetFalse: otherwise, Metadata: md})
	case ir.OpSwitch:
		var cases []*llir.Case
		for i := 1; i < len(succs); i++ {
			cases = append(cases, &llir.Case{X: b.operand(v.Args[i]), Target: b.block(succs[i])})
		}
		out.terminator(&llir.TermSwitch{X: x, TargetDefault: b.block(succs[0]), Cases: cases, Metadata: md})
	case ir.OpIndirectJump:
		for _, succ := range succs {
			b.list(b.block(succ))
		}
		out.terminator(&llir.TermIndirectBr{Addr: x, ValidTargets: b.list(), Metadata: md})
	case ir.OpInvoke:
		b.call(v, x)
	case ir.OpResume:
		out.terminator(&llir.TermResume{X: x, Metadata: md})
	case ir.OpReturn:
		out.terminator(&llir.TermRet{X: x, Metadata: md})
	case ir.OpUnreachable:
		out.terminator(&llir.TermUnreachable{Metadata: md})
	}
}

// describe attaches the metadata of an instruction.
func (b *body) describe(v *ir.Value) {
	switch v.Op {
	case ir.OpLoad, ir.OpStore:
		b.describeAccess(v)
	case ir.OpAtomic, ir.OpCompareSwap, ir.OpFence:
		if b.m.Target.Arch == target.AMDGCN && !b.lacks(target.AtomicMetadata) {
			b.describeAMDAtomic(v)
		}
	case ir.OpJump, ir.OpBranch:
		if v.Aux != nil {
			b.attach("llvm.loop", b.loop(v.LoopHints()))
		}
	case ir.OpAsm:
		if (b.LineTables || b.f.Description != nil) && v.Pos != 0 {
			// LLVM repeats this in its complaints.
			b.attach("srcloc", b.tuple(intOperand(64, int64(v.Pos))))
		}
	}
	if location := b.location(v); location != nil {
		b.attach("dbg", location)
	}
}

func (b *body) describeAccess(v *ir.Value) {
	if access, ok := v.Aux.(*ir.Access); ok {
		if access.Alias.Class != nil {
			b.attach("tbaa", b.aliasTag(access.Alias))
		}
		if access.Low != access.High {
			b.attach("range", b.tuple(intOperand(v.Type.Bits, access.Low), intOperand(v.Type.Bits, access.High)))
		}
	}
	if v.Has(ir.Invariant) {
		b.attach("invariant.load", b.tuple())
	}
	if v.Has(ir.NonTemporal) {
		b.attach("nontemporal", b.tuple("i32 1"))
	}
	if v.Has(ir.Parallel) {
		b.attach("llvm.access.group", b.accessGroup())
	}
}

// describeAMDAtomic tells the back end what it need not cope with, which decides between an instruction and a loop.
func (b *body) describeAMDAtomic(v *ir.Value) {
	if v.Has(ir.NotPrivate) {
		private := int64(target.Private)
		b.attach("noalias.addrspace", b.tuple(intOperand(32, private), intOperand(32, private+1)))
	}
	if v.Has(ir.NotFineGrained) {
		b.attach("amdgpu.no.fine.grained.memory", b.tuple())
	}
	if v.Has(ir.NotRemote) {
		b.attach("amdgpu.no.remote.memory", b.tuple())
	}
	if v.Has(ir.IgnoreDenormals) && ir.AtomicOp(v.AuxInt) == ir.AtomicFAdd && v.Type == ir.F32 {
		b.attach("amdgpu.ignore.denormal.mode", b.tuple())
	}

	if b.lacks(target.FencedSpaces) {
		return // a fence then covers every address space, which also meets a request for fewer
	}
	space := func(name string) *node { return b.tuple(`!"amdgpu-synchronize-as"`, stringOperand(name)) }
	switch v.Flags & (ir.FenceGlobal | ir.FenceShared) {
	case ir.FenceGlobal:
		b.attach("mmra", space("global"))
	case ir.FenceShared:
		b.attach("mmra", space("local"))
	case ir.FenceGlobal | ir.FenceShared:
		b.attach("mmra", b.tuple(space("global").ident, space("local").ident))
	}
}

// ordering returns that of an access, and the name of its scope.
func (b *body) ordering(v *ir.Value) (enum.AtomicOrdering, string) {
	access, ok := v.Aux.(*ir.Access)
	if !ok || access.Order == ir.NotAtomic {
		return enum.AtomicOrderingNone, ""
	}
	if v.Has(ir.DefaultScope) {
		return orderings[access.Order], ""
	}
	return orderings[access.Order], b.syncScope(access.Scope, v.Has(ir.OneSpace))
}

// syncScope returns the name of the narrowest scope that the back end knows and that holds the one given.
func (w *Writer) syncScope(scope ir.Scope, oneSpace bool) string {
	t := w.m.Target
	switch {
	case t.Arch == target.AMDGCN && scope == ir.ClusterScope && w.lacks(target.ClusterScope):
		return target.AMDScope(int(ir.DeviceScope), oneSpace)
	case t.Arch == target.AMDGCN:
		return target.AMDScope(int(scope), oneSpace)
	case t.IsHost() && scope == ir.ThreadScope:
		return "singlethread"
	case t.IsHost() || w.lacks(target.OrderedAccesses) || scope == ir.SystemScope:
		return ""
	case scope >= ir.BlockScope:
		return "block"
	case scope == ir.ClusterScope && t.SM >= 90:
		return "cluster"
	}
	return "device"
}

func overflowFlags(v *ir.Value) []enum.OverflowFlag {
	flags := bothOverflowFlags[:]
	if !v.Has(ir.NoSignedWrap) {
		flags = flags[:1]
	}
	if !v.Has(ir.NoUnsignedWrap) {
		flags = flags[1:]
	}
	return flags
}

var bothOverflowFlags = [...]enum.OverflowFlag{enum.OverflowFlagNUW, enum.OverflowFlagNSW}

func (b *body) fastMathFlags(v *ir.Value) []enum.FastMathFlag {
	isCast := v.Op == ir.OpFPExt || v.Op == ir.OpFPTrunc
	if !v.Has(ir.Contract|ir.FastMath) || isCast && b.lacks(target.MathFlagsOnCasts) {
		return nil
	}
	b.mathFlags = b.mathFlags[:0]
	for _, row := range &fastMathFlags {
		if v.Has(row.own) {
			b.mathFlags = append(b.mathFlags, row.llvm)
		}
	}
	return b.mathFlags
}

var fastMathFlags = [...]struct {
	own  ir.Flags
	llvm enum.FastMathFlag
}{
	{ir.Contract, enum.FastMathFlagContract},
	{ir.Reassociate, enum.FastMathFlagReassoc},
	{ir.NoSignedZeros, enum.FastMathFlagNSZ},
	{ir.Reciprocal, enum.FastMathFlagARcp},
	{ir.Approximate, enum.FastMathFlagAFn},
	{ir.NoNaNs, enum.FastMathFlagNNaN},
	{ir.NoInfinities, enum.FastMathFlagNInf},
}

var predicates = [...]enum.IPred{
	ir.EQ: enum.IPredEQ, ir.NE: enum.IPredNE,
	ir.SLT: enum.IPredSLT, ir.SLE: enum.IPredSLE, ir.SGT: enum.IPredSGT, ir.SGE: enum.IPredSGE,
	ir.ULT: enum.IPredULT, ir.ULE: enum.IPredULE, ir.UGT: enum.IPredUGT, ir.UGE: enum.IPredUGE,
}

var floatPredicates = [...]enum.FPred{
	ir.FOEQ: enum.FPredOEQ, ir.FONE: enum.FPredONE, ir.FORD: enum.FPredORD,
	ir.FOLT: enum.FPredOLT, ir.FOLE: enum.FPredOLE, ir.FOGT: enum.FPredOGT, ir.FOGE: enum.FPredOGE,
	ir.FUEQ: enum.FPredUEQ, ir.FUNE: enum.FPredUNE, ir.FUNO: enum.FPredUNO,
	ir.FULT: enum.FPredULT, ir.FULE: enum.FPredULE, ir.FUGT: enum.FPredUGT, ir.FUGE: enum.FPredUGE,
}

var orderings = [...]enum.AtomicOrdering{
	ir.Relaxed:                enum.AtomicOrderingMonotonic,
	ir.Acquire:                enum.AtomicOrderingAcquire,
	ir.Release:                enum.AtomicOrderingRelease,
	ir.AcquireRelease:         enum.AtomicOrderingAcquireRelease,
	ir.SequentiallyConsistent: enum.AtomicOrderingSequentiallyConsistent,
}

var atomicOps = [...]enum.AtomicOp{
	ir.AtomicExchange: enum.AtomicOpXChg,
	ir.AtomicAdd:      enum.AtomicOpAdd,
	ir.AtomicSub:      enum.AtomicOpSub,
	ir.AtomicAnd:      enum.AtomicOpAnd,
	ir.AtomicOr:       enum.AtomicOpOr,
	ir.AtomicXor:      enum.AtomicOpXor,
	ir.AtomicNand:     enum.AtomicOpNAnd,
	ir.AtomicSMin:     enum.AtomicOpMin,
	ir.AtomicSMax:     enum.AtomicOpMax,
	ir.AtomicUMin:     enum.AtomicOpUMin,
	ir.AtomicUMax:     enum.AtomicOpUMax,
	ir.AtomicIncWrap:  atomicOpUIncWrap,
	ir.AtomicDecWrap:  atomicOpUDecWrap,
	ir.AtomicFAdd:     enum.AtomicOpFAdd,
	ir.AtomicFSub:     enum.AtomicOpFSub,
	ir.AtomicFMin:     atomicOpFMin,
	ir.AtomicFMax:     atomicOpFMax,
}
