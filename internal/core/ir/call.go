package ir

import "slices"

// Signature is how a function takes its arguments and gives its result, with the calling convention already applied.
// Functions and calls share signatures, so change only a Clone.
type Signature struct {
	Result   Param
	Params   []Param
	Variadic bool
}

// NewSignature returns one that says nothing but the types.
func NewSignature(result *Type, params ...*Type) *Signature {
	sig := &Signature{Result: Param{Type: result}, Params: make([]Param, len(params))}
	for i, t := range params {
		sig.Params[i].Type = t
	}
	return sig
}

// Clone returns a copy that may be changed.
func (s *Signature) Clone() *Signature {
	return &Signature{Result: s.Result, Params: slices.Clone(s.Params), Variadic: s.Variadic}
}

// SameTypes reports whether two signatures differ at most in what they say about their types.
func (s *Signature) SameTypes(other *Signature) bool {
	sameType := func(a, b Param) bool { return a.Type == b.Type }
	return s.Variadic == other.Variadic && sameType(s.Result, other.Result) &&
		slices.EqualFunc(s.Params, other.Params, sameType)
}

// Param describes a parameter or a result.
type Param struct {
	Type  *Type
	Flags ParamFlags
	// Pointee is the object of ByValue, ByRef and StructResult. On any other pointer it means nothing, and serves
	// only to give the pointer a type in a dialect of LLVM that wants one.
	Pointee  *Type
	Align    int64 // of what a pointer points to, or 0
	Readable int64 // the bytes that may be read through a pointer at any time
}

// Has reports whether p has any of the flags.
func (p Param) Has(flags ParamFlags) bool { return p.Flags&flags != 0 }

// ParamFlags say how a value travels, and what is known of it.
type ParamFlags uint16

// The flags.
const (
	NoAlias ParamFlags = 1 << iota // no other pointer reaches what is written through this one
	NoUndef
	NonNull
	NeverWritten // through this pointer
	ZeroExtend
	SignExtend
	ByValue      // the callee gets a copy of the pointee
	ByRef        // the pointee is the argument, and the callee must not change it
	StructResult // the callee builds its result in the pointee
	GridConstant // a kernel's ByValue parameter that all threads read in place
	Packed       // points to the arguments for "...", which PTX passes as nvcc does: in a parameter of no fixed size
)

var paramFlagNames = []string{
	"noalias", "noundef", "nonnull", "never_written", "zeroext", "signext", "byval", "byref", "sret", "grid_constant",
	"packed_arguments",
}

// Call is the auxiliary data of OpCall and OpInvoke.
type Call struct {
	// Sig is what the caller takes the callee to be.
	Sig *Signature
	// Extra describes the arguments that go through "...". It is empty if there is nothing to say of them.
	Extra []Param
	Flags FuncFlags
}

// Intrinsic is an operation too rare for a row of its own, such as an instruction of one family of GPUs.
type Intrinsic struct {
	// Name is LLVM's without "llvm.". Where that spells a type, {r} stands for the result's and {0} for the first
	// argument's, and so on: "ldexp.{0}.{1}".
	Name string
	// Pointees is empty, or has for each argument what Param.Pointee would.
	Pointees []*Type
	// Align and Readable say of a result that is a pointer what those of a Param would.
	Align, Readable int64
	// IsScoped says that the intrinsic is an atomic access, whose Scope follows the arguments.
	IsScoped bool
	Scope    Scope
}

// Asm is inline assembly. Its arguments are the outputs in memory and then the inputs. Its result is the one output in
// a register, or a struct of several.
type Asm struct {
	// Template names the outputs and then the inputs as $0, $1 and so on.
	Template string
	// Outputs and Inputs hold a constraint for each: a class of registers, InMemory, or the number of the output
	// whose register an input shares.
	Outputs, Inputs []string
	Clobbers        []string
	// Pointees is empty, or has for each argument the type of the object if that is InMemory.
	Pointees []*Type
	// Volatile keeps the statement, in its place among others that are volatile, whether or not its result is used.
	Volatile bool
	Flags    FuncFlags
}

// InMemory is the constraint of an operand that is given by its address.
const InMemory = "m"

// ArgConstraints returns the constraint of each argument.
func (a *Asm) ArgConstraints() []string {
	inRegister := func(constraint string) bool { return constraint != InMemory }
	return append(slices.DeleteFunc(slices.Clone(a.Outputs), inRegister), a.Inputs...)
}
