package ir

import (
	"slices"
	"strings"
	"sync"
)

// Op is what a value computes. Where an operation has a namesake in LLVM, it has that one's meaning.
type Op uint8

// The operations. A comment names the arguments, and then what AuxInt and Aux hold. Their types are in [ops].
const (
	OpInvalid Op = iota
	OpParam

	OpConst     // the bits of an integer or a floating-point number; see ConstInt
	OpZero      // a pointer, vector, array or struct whose bits are all clear
	OpUndef     // any bits, perhaps others at each use
	OpPoison    // a value that must not be used
	OpAggregate // the parts of a vector, array or struct
	OpData      // an array of numbers; Aux is the Text of its first bytes, little-endian, and the rest are 0
	OpAddr      // Aux is the *Symbol
	OpBlockAddr // a function; Aux is the Text of the block's name

	OpAdd
	OpSub
	OpMul
	OpSDiv
	OpUDiv
	OpSRem
	OpURem
	OpAnd
	OpOr
	OpXor
	OpShl
	OpLShr
	OpAShr
	OpICmp // AuxInt is the Predicate
	OpSMin
	OpSMax
	OpUMin
	OpUMax
	OpAbs  // x, and whether the least integer gives poison
	OpCtlz // x, and whether 0 gives poison
	OpCttz // likewise
	OpCtpop
	OpBitReverse
	OpByteSwap
	OpFunnelLeft  // high, low, count
	OpFunnelRight // likewise

	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem
	OpFNeg
	OpFCmp    // AuxInt is the FloatPredicate
	OpFMA     // a*b + c, rounded once
	OpFMulAdd // a*b + c, rounded once or twice
	OpFAbs
	OpCopySign
	OpMinNum
	OpMaxNum
	OpSqrt
	OpFloor
	OpCeil
	OpRint

	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToSI
	OpFPToUI
	OpFPToSISat
	OpFPToUISat
	OpSIToFP
	OpUIToFP
	OpPtrToInt
	OpIntToPtr
	OpBitCast
	OpSpaceCast

	OpPhi    // a value for each edge into the block; Aux is the *Edges
	OpSelect // condition, then, otherwise
	OpFreeze
	OpExpect      // a value, and the constant that it probably equals
	OpExtract     // a struct or array; AuxInt is the index
	OpInsert      // a struct or array, and the new part; AuxInt is the index
	OpExtractLane // vector, index
	OpInsertLane  // vector, lane, index
	OpPermute     // two vectors; Aux is the Lanes

	OpAlloca  // perhaps a count; AuxInt is the alignment, and Aux the *Type
	OpIndex   // &p[i]; Aux is the element's *Type
	OpElement // &(*p)[i]; Aux is the array's *Type
	OpField   // &p->field; AuxInt is the field's index, and Aux the struct's *Type
	OpLoad    // pointer; AuxInt is the alignment, and Aux nil or an *Access
	OpStore   // value, pointer; likewise
	OpMemCopy // to, from, size; AuxInt is the alignment of to, and the *Access has that of from
	OpMemMove // likewise
	OpMemSet  // to, byte, size; AuxInt is the alignment
	OpLifetimeStart
	OpLifetimeEnd
	OpDescribe // a pointer that leads a debugger to a variable; Aux is the *Home
	OpStackSave
	OpStackRestore

	OpAtomic      // pointer, operand; gives the old value; AuxInt is the AtomicOp, and Aux the *Access
	OpCompareSwap // pointer, expected, desired; gives the old value and whether it was replaced; Aux is the *Access
	OpFence       // Aux is the *Access

	OpThreadID    // AuxInt is the Axis, here and in the next four
	OpBlockID     // blockIdx
	OpBlockDim    // in threads
	OpGridDim     // in blocks
	OpGridThreads // the grid's size in threads, which is what AMD's GPUs know
	OpLaneID
	OpWarpSize

	OpBarrier       // the barrier's number; waits for the whole block
	OpBarrierReduce // number, condition; AuxInt is the Reduction
	OpWarpBarrier   // a mask of lanes
	OpActiveMask
	OpBallot  // condition, perhaps a mask; without a mask, here and below, the active lanes take part
	OpVote    // condition, perhaps a mask; AuxInt is the VoteMode
	OpShuffle // value, lane, PTX's clamp and segment mask, perhaps a mask; AuxInt is the ShuffleMode

	OpCall      // callee, arguments; Aux is the *Call
	OpIntrinsic // Aux is the *Intrinsic
	OpAsm       // Aux is the *Asm
	OpAssume
	OpAssumeAligned // pointer, alignment, perhaps an offset to subtract first
	OpTrap

	OpLandingPad // the personality routine, and the clauses; see [Builder.LandingPad]
	OpTypeID     // a clause; gives the selector with which a landing pad says that this one has matched

	OpJump         // one successor; Aux is nil or the *LoopHints
	OpBranch       // condition; the successors are then and otherwise; Aux as above
	OpSwitch       // value, constants; the first successor is the default, and successor i is for argument i
	OpIndirectJump // the address of one of the successors
	OpInvoke       // as OpCall; goes on in the first successor, or unwinds to the second, which is a landing pad
	OpResume       // what a landing pad gave; unwinds to the caller
	OpReturn
	OpUnreachable

	numOps
)

// Traits are what a pass must know of an operation that it does not know by name.
type Traits uint16

// The traits.
const (
	Reads   Traits = 1 << iota // its result depends on memory
	Writes                     // it changes memory, or has another effect that must stay
	MayTrap                    // it may not run where the program would not have run it
	// Convergent operations talk to other threads. None may be moved or copied so that other threads reach it.
	Convergent
	Pinned // its place in the function is part of its meaning
	Terminator
	Commutative
	GPU      // it asks for the thread's place, or joins the threads of a block or a warp
	literal  // it is always a constant
	foldable // it is a constant if made of constants by ConstCast and its kin
	lanewise // the result has as many lanes as the first argument

	opaque = Reads | Writes | MayTrap | Convergent
	joins  = Reads | Writes | Convergent | GPU
)

// opInfo is a row of the table of operations.
type opInfo struct {
	name string
	// typing lists the types of the arguments and, after an arrow, of the result. A letter is a class of types:
	//
	//	I  an integer, or a vector of them     B  i1, or a vector of it    N  an integer
	//	F  a float, or a vector of them        P  a pointer                V  a vector
	//	T  any type but void                   R  any type
	//
	// Equal words stand for equal types, so I2 may differ from I. An argument with ? may be left out, and ... stands
	// for any further ones. checkOperation has the rules that this cannot say.
	typing string
	traits Traits
	flags  Flags
	// variants names the values of an AuxInt that is an enumeration.
	variants []string
}

const (
	wrapFlags    = NoSignedWrap | NoUnsignedWrap
	mathFlags    = Contract | FastMath
	floatFlags   = mathFlags | Strict
	addressFlags = InBounds | NoUnsignedWrap
	accessFlags  = Volatile | NonTemporal | Parallel | OneSpace
	atomicFlags  = Volatile | DefaultScope | OneSpace | NotPrivate | NotFineGrained | NotRemote | IgnoreDenormals
)

var ops = [numOps]opInfo{
	OpInvalid: {"invalid", "-> R", 0, 0, nil},
	OpParam:   {"param", "-> T", Pinned, 0, nil},

	OpConst:     {"const", "-> T", literal, 0, nil},
	OpZero:      {"zero", "-> T", literal, 0, nil},
	OpUndef:     {"undef", "-> T", literal, 0, nil},
	OpPoison:    {"poison", "-> T", literal, 0, nil},
	OpAggregate: {"aggregate", "... -> T", literal, 0, nil},
	OpData:      {"data", "-> T", literal, 0, nil},
	OpAddr:      {"addr", "-> P", literal, 0, nil},
	OpBlockAddr: {"blockaddr", "P -> P", literal, 0, nil},

	OpAdd:         {"add", "I I -> I", Commutative, wrapFlags, nil},
	OpSub:         {"sub", "I I -> I", foldable, wrapFlags, nil},
	OpMul:         {"mul", "I I -> I", Commutative, wrapFlags, nil},
	OpSDiv:        {"sdiv", "I I -> I", MayTrap, Exact, nil},
	OpUDiv:        {"udiv", "I I -> I", MayTrap, Exact, nil},
	OpSRem:        {"srem", "I I -> I", MayTrap, 0, nil},
	OpURem:        {"urem", "I I -> I", MayTrap, 0, nil},
	OpAnd:         {"and", "I I -> I", Commutative, 0, nil},
	OpOr:          {"or", "I I -> I", Commutative, 0, nil},
	OpXor:         {"xor", "I I -> I", Commutative, 0, nil},
	OpShl:         {"shl", "I I -> I", 0, wrapFlags, nil},
	OpLShr:        {"lshr", "I I -> I", 0, Exact, nil},
	OpAShr:        {"ashr", "I I -> I", 0, Exact, nil},
	OpICmp:        {"icmp", "T T -> B", lanewise, 0, predicateNames},
	OpSMin:        {"smin", "I I -> I", Commutative, 0, nil},
	OpSMax:        {"smax", "I I -> I", Commutative, 0, nil},
	OpUMin:        {"umin", "I I -> I", Commutative, 0, nil},
	OpUMax:        {"umax", "I I -> I", Commutative, 0, nil},
	OpAbs:         {"abs", "I i1 -> I", 0, 0, nil},
	OpCtlz:        {"ctlz", "I i1 -> I", 0, 0, nil},
	OpCttz:        {"cttz", "I i1 -> I", 0, 0, nil},
	OpCtpop:       {"ctpop", "I -> I", 0, 0, nil},
	OpBitReverse:  {"bitreverse", "I -> I", 0, 0, nil},
	OpByteSwap:    {"bswap", "I -> I", 0, 0, nil},
	OpFunnelLeft:  {"fshl", "I I I -> I", 0, 0, nil},
	OpFunnelRight: {"fshr", "I I I -> I", 0, 0, nil},

	OpFAdd:     {"fadd", "F F -> F", Commutative, floatFlags, nil},
	OpFSub:     {"fsub", "F F -> F", 0, floatFlags, nil},
	OpFMul:     {"fmul", "F F -> F", Commutative, floatFlags, nil},
	OpFDiv:     {"fdiv", "F F -> F", 0, floatFlags, nil},
	OpFRem:     {"frem", "F F -> F", 0, floatFlags, nil},
	OpFNeg:     {"fneg", "F -> F", 0, mathFlags, nil},
	OpFCmp:     {"fcmp", "F F -> B", lanewise, floatFlags, floatPredicateNames},
	OpFMA:      {"fma", "F F F -> F", 0, floatFlags, nil},
	OpFMulAdd:  {"fmuladd", "F F F -> F", 0, floatFlags, nil},
	OpFAbs:     {"fabs", "F -> F", 0, floatFlags, nil},
	OpCopySign: {"copysign", "F F -> F", 0, floatFlags, nil},
	OpMinNum:   {"minnum", "F F -> F", Commutative, floatFlags, nil},
	OpMaxNum:   {"maxnum", "F F -> F", Commutative, floatFlags, nil},
	OpSqrt:     {"sqrt", "F -> F", 0, floatFlags, nil},
	OpFloor:    {"floor", "F -> F", 0, floatFlags, nil},
	OpCeil:     {"ceil", "F -> F", 0, floatFlags, nil},
	OpRint:     {"rint", "F -> F", 0, floatFlags, nil},

	OpTrunc:     {"trunc", "I -> I2", lanewise | foldable, 0, nil},
	OpZExt:      {"zext", "I -> I2", lanewise, 0, nil},
	OpSExt:      {"sext", "I -> I2", lanewise, 0, nil},
	OpFPTrunc:   {"fptrunc", "F -> F2", lanewise, floatFlags, nil},
	OpFPExt:     {"fpext", "F -> F2", lanewise, floatFlags, nil},
	OpFPToSI:    {"fptosi", "F -> I", lanewise, Strict, nil},
	OpFPToUI:    {"fptoui", "F -> I", lanewise, Strict, nil},
	OpFPToSISat: {"fptosi_sat", "F -> I", lanewise, 0, nil},
	OpFPToUISat: {"fptoui_sat", "F -> I", lanewise, 0, nil},
	OpSIToFP:    {"sitofp", "I -> F", lanewise, Strict, nil},
	OpUIToFP:    {"uitofp", "I -> F", lanewise, Strict, nil},
	OpPtrToInt:  {"ptrtoint", "P -> N", foldable, 0, nil},
	OpIntToPtr:  {"inttoptr", "N -> P", foldable, 0, nil},
	OpBitCast:   {"bitcast", "T -> T2", foldable, 0, nil},
	OpSpaceCast: {"spacecast", "P -> P2", foldable, 0, nil},

	OpPhi:         {"phi", "... -> T", Pinned, mathFlags, nil},
	OpSelect:      {"select", "B T T -> T", 0, mathFlags, nil},
	OpFreeze:      {"freeze", "T -> T", 0, 0, nil},
	OpExpect:      {"expect", "N N -> N", 0, 0, nil},
	OpExtract:     {"extract", "T -> T2", 0, 0, nil},
	OpInsert:      {"insert", "T T2 -> T", 0, 0, nil},
	OpExtractLane: {"extract_lane", "V N -> T", 0, 0, nil},
	OpInsertLane:  {"insert_lane", "V T N -> V", 0, 0, nil},
	OpPermute:     {"permute", "V V -> V2", 0, 0, nil},

	OpAlloca:        {"alloca", "N? -> P", Pinned, 0, nil},
	OpIndex:         {"index", "P N -> P", foldable, addressFlags, nil},
	OpElement:       {"element", "P N -> P", 0, addressFlags, nil},
	OpField:         {"field", "P -> P", 0, addressFlags, nil},
	OpLoad:          {"load", "P -> T", Reads | MayTrap, accessFlags | Invariant, nil},
	OpStore:         {"store", "T P -> void", Writes | MayTrap, accessFlags, nil},
	OpMemCopy:       {"memcpy", "P P2 N -> void", Reads | Writes | MayTrap, Volatile | Inline, nil},
	OpMemMove:       {"memmove", "P P2 N -> void", Reads | Writes | MayTrap, Volatile, nil},
	OpMemSet:        {"memset", "P i8 N -> void", Writes | MayTrap, Volatile | Inline, nil},
	OpLifetimeStart: {"lifetime_start", "P -> void", Writes, 0, nil},
	OpLifetimeEnd:   {"lifetime_end", "P -> void", Writes, 0, nil},
	OpDescribe:      {"describe", "P -> void", 0, 0, nil},
	OpStackSave:     {"stack_save", "-> P", Reads | Writes, 0, nil},
	OpStackRestore:  {"stack_restore", "P -> void", Writes, 0, nil},

	OpAtomic:      {"atomic", "P T -> T", Reads | Writes | MayTrap, atomicFlags, atomicOpNames},
	OpCompareSwap: {"compare_swap", "P T T -> T2", Reads | Writes | MayTrap, atomicFlags | MayFail, nil},
	OpFence:       {"fence", "-> void", Reads | Writes, OneSpace | FenceGlobal | FenceShared, nil},

	OpThreadID:    {"thread_id", "-> i32", GPU, 0, axisNames},
	OpBlockID:     {"block_id", "-> i32", GPU, 0, axisNames},
	OpBlockDim:    {"block_dim", "-> N", GPU, 0, axisNames},
	OpGridDim:     {"grid_dim", "-> i32", GPU, 0, axisNames},
	OpGridThreads: {"grid_threads", "-> i32", GPU, 0, axisNames},
	OpLaneID:      {"lane_id", "-> i32", GPU, 0, nil},
	OpWarpSize:    {"warp_size", "-> i32", GPU, 0, nil},

	OpBarrier:       {"barrier", "i32 -> void", joins, 0, nil},
	OpBarrierReduce: {"barrier_reduce", "i32 i1 -> N", joins, 0, reductionNames},
	OpWarpBarrier:   {"warp_barrier", "i32 -> void", joins, 0, nil},
	OpActiveMask:    {"active_mask", "-> i32", joins, 0, nil},
	OpBallot:        {"ballot", "i1 i32? -> N", joins, 0, nil},
	OpVote:          {"vote", "i1 i32? -> i1", joins, 0, voteNames},
	OpShuffle:       {"shuffle", "T i32 i32 i32? -> T", joins, mathFlags, shuffleNames},

	OpCall:          {"call", "P ... -> R", opaque, mathFlags, nil},
	OpIntrinsic:     {"intrinsic", "... -> R", opaque, floatFlags | OneSpace, nil},
	OpAsm:           {"asm", "... -> R", opaque, 0, nil},
	OpAssume:        {"assume", "i1 -> void", Writes, 0, nil},
	OpAssumeAligned: {"assume_aligned", "P N N2? -> void", Writes, 0, nil},
	OpTrap:          {"trap", "-> void", Writes | MayTrap, 0, nil},

	OpLandingPad: {"landing_pad", "P ... -> T", Reads | Writes | Pinned, Cleanup, nil},
	OpTypeID:     {"type_id", "P -> i32", 0, 0, nil},

	OpJump:         {"jump", "-> void", Terminator, 0, nil},
	OpBranch:       {"branch", "i1 -> void", Terminator, 0, nil},
	OpSwitch:       {"switch", "N ... -> void", Terminator, 0, nil},
	OpIndirectJump: {"indirect_jump", "P -> void", Terminator, 0, nil},
	OpInvoke:       {"invoke", "P ... -> R", Terminator | opaque, 0, nil},
	OpResume:       {"resume", "T -> void", Terminator, 0, nil},
	OpReturn:       {"return", "T? -> void", Terminator, 0, nil},
	OpUnreachable:  {"unreachable", "-> void", Terminator, 0, nil},
}

func (op Op) String() string { return ops[op].name }

// OpNamed returns the operation that the text form spells as name, such as "sqrt" or "shuffle.up", with its AuxInt.
func OpNamed(name string) (op Op, variant int64, ok bool) {
	name, variantName, hasVariant := strings.Cut(name, ".")
	op, ok = opsByName()[name]
	if variants := ops[op].variants; hasVariant || variants != nil {
		variant = int64(slices.Index(variants, variantName))
	}
	return op, variant, ok && variant >= 0
}

var opsByName = sync.OnceValue(func() map[string]Op {
	byName := make(map[string]Op, numOps)
	for op := OpInvalid + 1; op < numOps; op++ {
		byName[op.String()] = op
	}
	return byName
})

// Is reports whether op has any of the traits.
func (op Op) Is(traits Traits) bool { return ops[op].traits&traits != 0 }

// Traits returns those of v's operation, corrected by what v itself says.
func (v *Value) Traits() Traits {
	traits := ops[v.Op].traits
	if v.Has(Strict) {
		return traits | Reads | Writes
	}
	switch v.Op {
	case OpLoad, OpStore:
		if v.Has(Volatile) || v.Access().Order != NotAtomic {
			traits |= Reads | Writes
		}
	case OpCall:
		if callee := v.Callee(); callee != nil {
			traits &^= callee.Flags.excluded()
		}
	case OpAsm:
		traits &^= v.Aux.(*Asm).Flags.excluded()
	case OpIntrinsic:
		traits = v.Aux.(*Intrinsic).Traits()
	}
	return traits
}

// IsPure reports whether v only computes its result from its arguments and the thread's place, so that it may be
// moved, merged with its like, or dropped.
func (v *Value) IsPure() bool { return v.Traits()&(opaque|Pinned|Terminator) == 0 }

// Predicate is what OpICmp asks of two integers or pointers.
type Predicate int64

// The predicates. S is for signed and U for unsigned.
const (
	EQ Predicate = iota
	NE
	SLT
	SLE
	SGT
	SGE
	ULT
	ULE
	UGT
	UGE
)

var predicateNames = []string{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}

// FloatPredicate is what OpFCmp asks.
type FloatPredicate int64

// The predicates. If an argument is a NaN, those with O for ordered are false, and those with U are true.
const (
	FOEQ FloatPredicate = iota
	FONE
	FOLT
	FOLE
	FOGT
	FOGE
	FORD
	FUEQ
	FUNE
	FULT
	FULE
	FUGT
	FUGE
	FUNO
)

var floatPredicateNames = []string{
	"oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge", "uno",
}

// Axis is a dimension of a block or a grid.
type Axis int64

// The axes.
const (
	X Axis = iota
	Y
	Z
)

var axisNames = []string{"x", "y", "z"}

func (a Axis) String() string { return axisNames[a] }

// Reduction is what OpBarrierReduce makes of the conditions of a block's threads.
type Reduction int64

// The reductions. The first two give an i1, and the last an i32.
const (
	ReduceAnd Reduction = iota
	ReduceOr
	ReduceCount
)

var reductionNames = []string{"and", "or", "count"}

// VoteMode is what OpVote asks of the conditions of a warp's lanes.
type VoteMode int64

// The votes.
const (
	VoteAll VoteMode = iota
	VoteAny
	VoteUniform
)

var voteNames = []string{"all", "any", "uniform"}

// ShuffleMode says how OpShuffle finds the lane to read from its own and the argument.
type ShuffleMode int64

// The shuffles.
const (
	ShuffleIndex ShuffleMode = iota
	ShuffleUp
	ShuffleDown
	ShuffleXor
)

var shuffleNames = []string{"index", "up", "down", "xor"}
