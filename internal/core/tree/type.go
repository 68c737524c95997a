// Package tree is the typed tree: types, declarations, expressions, statements and
// folded values. Sema builds it, and codegen reads it without looking anything up.
package tree

import (
	"math/bits"

	"gocc/internal/core/target"
)

// Kind is the form of a type.
type Kind uint8

// The kinds. Their order matters: those up to NullPtr are basic, each unsigned integer follows its signed one,
// and those from Auto on stand for a type that is not known yet.
const (
	Invalid Kind = iota
	Void
	Bool
	Char
	WChar
	Char8
	Char16
	Char32
	SChar
	UChar
	Short
	UShort
	Int
	UInt
	Long
	ULong
	LongLong
	ULongLong
	Int128
	UInt128
	BFloat16
	Float16
	Half // __fp16, which computes as float
	Float
	Double
	LongDouble // on a GPU with no host, where it has the format of double
	Float80    // long double on the host, and on a GPU beside it
	Float128
	NullPtr

	Pointer
	LValueRef
	RValueRef
	MemberPointer
	Array
	Vector    // vector_size
	ExtVector // ext_vector_type
	Complex   // two of Elem
	Function
	Record
	Enumeration
	Unresolved // of an overload set or a braced list, inside sema

	Auto           // Term is its type-constraint, or nil
	DecltypeAuto   // the same
	Placeholder    // a class template whose arguments are to be deduced; Term.Decl is the template
	TemplateParam  // Term is the parameter
	Specialization // Term is the template with its arguments
	DependentName  // Owner::Term
	Decltype       // decltype(Term)
	Trait          // a built-in transformation of Elem; Term.Code names it
	Expansion      // Elem...
)

// Unsigned returns the unsigned counterpart of the signed integer kind k.
func (k Kind) Unsigned() Kind { return k + 1 }

type basicInfo struct {
	name     string
	size     uint8
	unsigned bool
}

var basics = [...]basicInfo{
	Invalid:    {"<error>", 1, false},
	Void:       {"void", 1, false},
	Bool:       {"bool", 1, true},
	Char:       {"char", 1, false},
	WChar:      {"wchar_t", 4, false},
	Char8:      {"char8_t", 1, true},
	Char16:     {"char16_t", 2, true},
	Char32:     {"char32_t", 4, true},
	SChar:      {"signed char", 1, false},
	UChar:      {"unsigned char", 1, true},
	Short:      {"short", 2, false},
	UShort:     {"unsigned short", 2, true},
	Int:        {"int", 4, false},
	UInt:       {"unsigned int", 4, true},
	Long:       {"long", 8, false},
	ULong:      {"unsigned long", 8, true},
	LongLong:   {"long long", 8, false},
	ULongLong:  {"unsigned long long", 8, true},
	Int128:     {"__int128", 16, false},
	UInt128:    {"unsigned __int128", 16, true},
	BFloat16:   {"__bf16", 2, false},
	Float16:    {"_Float16", 2, false},
	Half:       {"__fp16", 2, false},
	Float:      {"float", 4, false},
	Double:     {"double", 8, false},
	LongDouble: {"long double", 8, false},
	Float80:    {"long double", 16, false},
	Float128:   {"__float128", 16, false},
	NullPtr:    {"std::nullptr_t", 8, true},
}

// Quals are a type's qualifiers, its address space, and any alignment that a typedef gave it.
type Quals uint32

// The qualifiers.
const (
	Const Quals = 1 << iota
	Volatile
	Restrict
	AtomicQual // C's _Atomic

	CV  = Const | Volatile
	CVR = CV | Restrict

	// Above the four flags lie the alignment, as one more than its logarithm, and then the address space.
	alignShift       = 4
	spaceShift       = 10
	AlignMask  Quals = 1<<spaceShift - 1<<alignShift
	SpaceMask  Quals = 1<<32 - 1<<spaceShift
)

// InSpace returns the qualifier for an address space.
func InSpace(s target.Space) Quals { return Quals(s) << spaceShift }

// AlignedTo returns the qualifier for an alignment, which is a power of two.
func AlignedTo(align int64) Quals { return Quals(bits.Len64(uint64(align))) << alignShift }

// Space returns the address space in q.
func (q Quals) Space() target.Space { return target.Space(q >> spaceShift) }

// Includes reports whether q has every const, volatile and restrict that other has.
func (q Quals) Includes(other Quals) bool { return other&^q&CVR == 0 }

// RefQualifier restricts the objects that a member function can be called on.
type RefQualifier uint8

// The ref-qualifiers.
const (
	AnyValue RefQualifier = iota
	LValueOnly
	RValueOnly
)

// UnknownLen is the length of an array that has no bound, or whose bound is a Term or varies.
const UnknownLen = -1

// Type is interned: two types are the same exactly when their pointers are equal.
type Type struct {
	Kind           Kind
	Dependent      bool  // on a template parameter
	isUnsignedChar bool  // it is plain char, under -funsigned-char
	Quals          Quals // an array has those of its elements
	// Depth and Weight measure it as a tree of pointers, arrays and functions:
	// how many lie above its deepest leaf, and its other nodes.
	Depth, Weight int32
	Unqual        *Type
	Elem          *Type // what is pointed to, held or returned
	Len           int64 // of an array or vector; the size of a pointer
	Class         *Class
	Enum          *Enum
	Owner         *Type // the class of a member pointer, or the qualifier of a dependent name
	Term          *Term
	// Bound holds the length of a variable-length array. In a function's type it is Types.UnspecifiedBound.
	Bound *Var
	*Signature

	pointer  *Type   // to this type, once it has been made
	variants []*Type // of an unqualified type, with other Quals
}

// Signature is what a function type has besides its result.
type Signature struct {
	Params []*Type
	Traits
}

// Traits are the parts of a signature that are not types.
type Traits struct {
	Variadic    bool
	NoPrototype bool // C's f()
	Noexcept    bool
	NoexceptIf  *Term // while that depends on a template parameter
	Ref         RefQualifier
	ThisQuals   Quals
}

// IsInteger reports whether t is bool, a character or an integer, but not an enumeration.
func (t *Type) IsInteger() bool { return t.Kind >= Bool && t.Kind <= UInt128 }

// IsIntegral reports whether t is an integer or any enumeration.
func (t *Type) IsIntegral() bool { return t.IsInteger() || t.Kind == Enumeration }

// IsUnscopedIntegral reports whether t converts to an integer without a cast.
func (t *Type) IsUnscopedIntegral() bool {
	return t.IsInteger() || t.Kind == Enumeration && !t.Enum.Scoped
}

// IsFloating reports whether t is a floating-point type.
func (t *Type) IsFloating() bool { return t.Kind >= BFloat16 && t.Kind <= Float128 }

// IsArithmetic reports whether t is a number or an unscoped enumeration.
func (t *Type) IsArithmetic() bool { return t.IsUnscopedIntegral() || t.IsFloating() }

// IsScalar reports whether t is a number, enumeration, pointer or member pointer.
func (t *Type) IsScalar() bool {
	return t.Kind >= Bool && t.Kind <= Pointer || t.Kind == MemberPointer || t.Kind == Enumeration
}

// IsReference reports whether t is either kind of reference.
func (t *Type) IsReference() bool { return t.Kind == LValueRef || t.Kind == RValueRef }

// IsVector reports whether t is either kind of vector.
func (t *Type) IsVector() bool { return t.Kind == Vector || t.Kind == ExtVector }

// HasLanes reports whether t is a vector or a complex number, whose Len parts make one value.
func (t *Type) HasLanes() bool { return t.IsVector() || t.Kind == Complex }

// LivesInMemory reports whether a value of type t is a class or an array.
func (t *Type) LivesInMemory() bool { return t.Kind == Record || t.Kind == Array }

// IsMethodPointer reports whether t is a pointer to a member function.
func (t *Type) IsMethodPointer() bool { return t.Kind == MemberPointer && t.Elem.Kind == Function }

// IsConst reports whether t is const-qualified.
func (t *Type) IsConst() bool { return t.Quals&Const != 0 }

// IsVolatile reports whether t is volatile-qualified.
func (t *Type) IsVolatile() bool { return t.Quals&Volatile != 0 }

// IsUnsigned reports whether the values of t, or of its lanes, have no sign.
func (t *Type) IsUnsigned() bool {
	t = t.Lane().Underlying()
	if t.Kind > NullPtr {
		return true // a pointer
	}
	return basics[t.Kind].unsigned || t.isUnsignedChar
}

// Lane returns the element type of a vector, and any other type itself.
func (t *Type) Lane() *Type {
	if t.IsVector() {
		return t.Elem
	}
	return t
}

// Underlying returns the integer type of an enumeration, and any other type itself.
func (t *Type) Underlying() *Type {
	if t.Kind == Enumeration {
		return t.Enum.Underlying
	}
	return t
}

// NonReference returns what a reference refers to, and any other type itself.
func (t *Type) NonReference() *Type {
	if t.IsReference() {
		return t.Elem
	}
	return t
}

// Innermost returns the type that an array is made of, through all its dimensions.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}

// HasVariableSize reports whether t is an array with a length, in any dimension, that is known only at run time.
func (t *Type) HasVariableSize() bool {
	return t.Kind == Array && (t.Bound != nil || t.Elem.HasVariableSize())
}

// IsVariablyModified reports whether t is a variable-length array, or is derived from one.
func (t *Type) IsVariablyModified() bool {
	for t.Bound == nil && t.Kind >= Pointer && t.Kind <= Function {
		t = t.Elem
	}
	return t.Bound != nil
}

// Bits returns the width of a scalar's value.
func (t *Type) Bits() int {
	if t.Underlying().Kind == Bool {
		return 1
	}
	if t.Kind == Float80 {
		return 80
	}
	return int(t.Size()) * 8
}

// Size returns the bytes in an object of the complete type t. A reference counts as a pointer.
func (t *Type) Size() int64 {
	switch t.Kind {
	case Pointer, LValueRef, RValueRef, MemberPointer:
		return t.Len
	case Array, Complex:
		return max(t.Len, 0) * t.Elem.Size()
	case Vector, ExtVector:
		// The lanes are rounded up to a power of two.
		return t.Elem.Size() << bits.Len64(uint64(t.Len-1))
	case Record:
		return t.Class.Size
	case Enumeration:
		return t.Enum.Underlying.Size()
	}
	if t.Kind > NullPtr {
		return 1 // a function, as in GNU C
	}
	return int64(basics[t.Kind].size)
}

// Align returns the alignment of the complete type t.
func (t *Type) Align() int64 {
	if log := t.Quals & AlignMask >> alignShift; log != 0 {
		return 1 << (log - 1)
	}
	switch t.Kind {
	case Array, Complex:
		return t.Elem.Align()
	case Record:
		return max(t.Class.Align, 1)
	case MemberPointer:
		return 8
	}
	return t.Size()
}

// Destructor returns the function that must run when an object of type t, or each of its elements, dies.
func (t *Type) Destructor() *Func {
	if class := t.Innermost().Class; class != nil && !class.TrivialDestructor {
		return class.Destructor
	}
	return nil
}
