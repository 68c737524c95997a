// Package ir is the compiler's intermediate representation: functions in SSA form, with opaque pointers that have
// an address space, and with the GPU's threads, barriers and atomics as operations. docs/ir.md teaches it.
//
// A [Module] holds symbols, a [Func] holds blocks, and a [Block] holds values, the last of which is its terminator.
// op.go lists what a [Value] can be. A [Builder] adds values, [Func.Rewrite] replaces them, and [Verify] checks the
// result. [Print] and [Parse] convert a module to and from text.
package ir

import "gocc/internal/core/source"

// A Value is an instruction, a parameter or a constant.
//
// A constant belongs to no function and never changes, so it may be shared. It is a literal, the address of a
// symbol, or a conversion or offset of other constants.
type Value struct {
	Op    Op
	Scope SourceScope // in a function that has a Description
	Flags Flags
	// ID is unique within the function and below its NumValues, so that a table of values can be a slice.
	// It is 0 for a constant.
	ID   int32
	Pos  source.Pos
	Type *Type
	Args []*Value
	// AuxInt and Aux hold what is neither a type nor an argument. The comments in op.go say what that is.
	// Several values may share an Aux, so replace one rather than change it.
	AuxInt int64
	Aux    Aux
	Block  *Block // nil for a parameter or a constant
	Name   string // for readers only; it may be empty or repeated
}

// Aux is the auxiliary data of a value.
type Aux interface{ isAux() }

func (*Type) isAux()      {}
func (*Symbol) isAux()    {}
func (*Access) isAux()    {}
func (*Call) isAux()      {}
func (*Intrinsic) isAux() {}
func (*Asm) isAux()       {}
func (*LoopHints) isAux() {}
func (*Edges) isAux()     {}
func (*wideBits) isAux()  {}
func (Lanes) isAux()      {}
func (Text) isAux()       {}

// Edges says from which predecessor each argument of a phi comes. Unlike other auxiliary data it is never shared.
type Edges struct{ From []*Block }

// Lanes says which lane of the arguments, counted through both, each lane of a permutation is. -1 leaves one undefined.
type Lanes []int

// Text is a name or raw bytes.
type Text string

// IsConst reports whether v is known before the program runs.
func (v *Value) IsConst() bool { return v.ID == 0 }

// Has reports whether v has any of the flags.
func (v *Value) Has(flags Flags) bool { return v.Flags&flags != 0 }

// With adds flags to an instruction, and returns it.
func (v *Value) With(flags Flags) *Value {
	v.Flags |= flags
	return v
}

// Named names an instruction or a parameter, and returns it.
func (v *Value) Named(name string) *Value {
	v.Name = name
	return v
}

// AuxType returns the type that an alloca reserves, or that an address computation steps through.
func (v *Value) AuxType() *Type { return v.Aux.(*Type) }

// Symbol returns the symbol whose address v is, or nil.
func (v *Value) Symbol() *Symbol {
	symbol, _ := v.Aux.(*Symbol)
	return symbol
}

// IsCall reports whether v is an OpCall or an OpInvoke.
func (v *Value) IsCall() bool { return v.Op == OpCall || v.Op == OpInvoke }

// Callee returns the function that v calls directly, or nil.
func (v *Value) Callee() *Func {
	if !v.IsCall() || v.Args[0].Op != OpAddr {
		return nil
	}
	return v.Args[0].Symbol().Func
}

// Edges returns the predecessor from which each argument of a phi comes.
func (v *Value) Edges() []*Block { return v.Aux.(*Edges).From }

// Incoming is an argument of a phi.
type Incoming struct {
	Value *Value
	From  *Block
}

// AddIncoming gives a phi another argument.
func (v *Value) AddIncoming(in Incoming) {
	edges := v.Aux.(*Edges)
	edges.From = append(edges.From, in.From)
	v.Args = append(v.Args, in.Value)
}

// Flags are the promises and the qualifiers of an instruction. A broken promise makes the result poison.
type Flags uint32

// The flags. Each operation's row says which it may have.
const (
	InBounds       Flags = 1 << iota // the address stays within its object
	NoUnsignedWrap                   // also of an address: its index is not negative
	NoSignedWrap
	Exact // the division or shift drops only zeros

	Contract // a product may be fused with a sum
	Reassociate
	NoSignedZeros
	Reciprocal  // a division may become a product
	Approximate // a function may be computed less accurately
	NoNaNs
	NoInfinities
	Strict // the operation follows the rounding mode, and its exceptions count

	Volatile
	NonTemporal // the memory is not worth caching
	Invariant   // the memory does not change while the kernel runs
	Parallel    // the access needs no order against other rounds of a loop whose hints say Parallel
	Inline      // a copy or a fill must not become a call

	MayFail         // a compare-and-swap may fail although the values are equal
	DefaultScope    // the source names no scope, so the output need not; it is the device
	OneSpace        // the ordering holds only within the address space that is accessed
	NotPrivate      // the generic pointer does not lead to the stack
	NotFineGrained  // the host does not use the memory while the kernel runs
	NotRemote       // the memory is not another device's
	IgnoreDenormals // the addition need not follow the function's mode for denormals
	FenceGlobal     // a fence with neither this flag nor the next orders every address space
	FenceShared

	Cleanup // a landing pad is entered even if none of its clauses matches

	// FastMath is all that -ffast-math allows, apart from Contract.
	FastMath = Reassociate | NoSignedZeros | Reciprocal | Approximate | NoNaNs | NoInfinities
)

var flagNames = []string{
	"inbounds", "nuw", "nsw", "exact",
	"contract", "reassoc", "nsz", "arcp", "afn", "nnan", "ninf", "strict",
	"volatile", "nontemporal", "invariant", "parallel", "inline",
	"may_fail", "default_scope", "one_space", "not_private", "not_fine_grained", "not_remote", "ignore_denormals",
	"global", "shared", "cleanup",
}

// LoopHints are what the source asks of a loop. They stand on the jump back to its header. A count of 0 asks nothing.
type LoopHints struct {
	MustProgress bool // a loop without effects may be assumed to end
	Parallel     bool // the accesses that have the flag Parallel do not depend on other rounds

	Unroll, Vectorize, Distribute             Wish
	UnrollCount, VectorWidth, InterleaveCount int64
}

// Wish is what a pragma says of one transformation.
type Wish uint8

// The wishes.
const (
	NoWish Wish = iota
	Enable
	Disable
	Full // of unrolling only
)

var wishNames = []string{NoWish: "", Enable: "enable", Disable: "disable", Full: "full"}

// LoopHints returns those of a jump or a branch, which are all zero if it has none.
func (v *Value) LoopHints() LoopHints {
	if hints, ok := v.Aux.(*LoopHints); ok {
		return *hints
	}
	return LoopHints{}
}
