package ir

// Access is what a memory operation says besides its alignment and flags.
type Access struct {
	Order        Ordering
	FailureOrder Ordering // of a compare-and-swap
	Scope        Scope
	Alias        AliasTag
	// Low and High bound an integer that is loaded, from Low up to but without High. Equal ones say nothing.
	Low, High int64
	FromAlign int64 // of the source of a copy
}

// Access returns v's, which is all zero for a plain load or store.
func (v *Value) Access() Access {
	if access, ok := v.Aux.(*Access); ok {
		return *access
	}
	return Access{}
}

// Ordering is a memory order of C++.
type Ordering uint8

// The orderings.
const (
	NotAtomic Ordering = iota
	Relaxed
	Acquire
	Release
	AcquireRelease
	SequentiallyConsistent
)

var orderingNames = []string{"", "relaxed", "acquire", "release", "acq_rel", "seq_cst"}

// Acquires reports whether later accesses stay after the operation.
func (o Ordering) Acquires() bool { return o == Acquire || o >= AcquireRelease }

// Releases reports whether earlier accesses stay before the operation.
func (o Ordering) Releases() bool { return o >= Release }

// Scope is the threads for which an operation is atomic and ordered.
type Scope uint8

// The scopes, from wide to narrow.
const (
	SystemScope Scope = iota
	DeviceScope
	ClusterScope
	BlockScope
	WarpScope
	ThreadScope
)

var scopeNames = []string{"system", "device", "cluster", "block", "warp", "thread"}

// AtomicOp is how OpAtomic changes memory.
type AtomicOp int64

// The atomic operations.
const (
	AtomicExchange AtomicOp = iota
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicNand
	AtomicSMin
	AtomicSMax
	AtomicUMin
	AtomicUMax
	AtomicIncWrap // counts up to the operand, and then starts at 0
	AtomicDecWrap // counts down to 0, and then starts at the operand
	AtomicFAdd
	AtomicFSub
	AtomicFMin
	AtomicFMax
)

var atomicOpNames = []string{
	"exchange", "add", "sub", "and", "or", "xor", "nand", "smin", "smax", "umin", "umax", "inc_wrap", "dec_wrap",
	"fadd", "fsub", "fmin", "fmax",
}

// IsFloat reports whether op is floating-point arithmetic.
func (op AtomicOp) IsFloat() bool { return op >= AtomicFAdd }

// AliasTag places an access for type-based alias analysis: it is to a scalar of some Class, at an Offset within an
// object of class Base. Without a Class it may overlap anything.
type AliasTag struct {
	Base, Class *AliasClass
	Offset      int64
}

// An AliasClass is a type of the source as alias analysis sees it. It never changes, so modules may share it.
type AliasClass struct {
	Name    string
	Members []AliasMember // of a struct, by their offsets
}

// AliasMember is a part of a struct. Without a Class it may hold anything.
type AliasMember struct {
	Offset int64
	Class  *AliasClass
}
