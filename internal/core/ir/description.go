package ir

import (
	"math"
	"slices"

	"gocc/internal/core/source"
)

// This file has the debug information: what the source calls things, and where a debugger finds them.

// A Description tells a debugger of one type, function, variable or scope, as an entry of DWARF does.
// Descriptions form a graph with cycles. They refer to nothing else of a module, so modules can share them.
type Description struct {
	Tag      Tag
	Encoding Encoding
	Flags    DescriptionFlags

	Name        string
	LinkageName string // the symbol that the ABI gives a function or a variable

	File string
	Line int64

	Scope       *Description // nil for the global namespace
	Type        *Description // that it has, names, holds, returns or points to; nil for void
	Class       *Description // of a member pointer; of a dynamic class, the one that has the pointer to its table
	Declaration *Description // of a definition, among the members of its class
	Length      *Description // of an array, the variable that holds it
	Unit        *Description // that defines a function or a global variable

	Members   []*Description
	Arguments []*Description // of a template

	Bits, Offset int64  // its size, and its place in a class, both in bits
	Number       int64  // see the tags
	Value        string // of a constant: an integer, or the bits of a floating-point number, in decimal

	// These are a unit's.
	Directory string
	Paths     source.PrefixMap
}

// Tag says what is described.
type Tag uint8

// The tags.
const (
	TagUnit Tag = iota // Members are kept though no code leads to them; Number is DWARF's version, or 0
	TagNamespace
	TagFunction // Members are a definition's variables; Number is its body's line, or a virtual one's slot
	TagBlock
	TagLocal // Number counts the parameters from 1
	TagGlobal

	TagBasic
	TagTypedef
	TagConst
	TagVolatile
	TagRestrict
	TagAtomic
	TagPointer // Number is the address space
	TagReference
	TagRValueReference
	TagMemberPointer
	TagArray // Number is the length, or -1
	TagVector
	TagSignature // Members are the types of the parameters
	TagEnum
	TagStruct
	TagClass
	TagUnion

	TagEnumerator
	TagBase  // Number is, for a virtual one, how far its offset lies before the virtual table's address, in bytes
	TagField // Number is, for a bit-field, the Offset of its storage
	TagStaticMember

	TagTypeArgument
	TagValueArgument
	TagTemplateArgument // Value is the template's name
	TagPack
)

var tagNames = []string{
	"unit", "namespace", "function", "block", "local", "global",
	"basic", "typedef", "const", "volatile", "restrict", "atomic", "pointer", "reference", "rvalue_reference",
	"member_pointer", "array", "vector", "signature", "enum", "struct", "class", "union",
	"enumerator", "base", "field", "static_member",
	"type_argument", "value_argument", "template_argument", "pack",
}

// Encoding says how the bits of a basic type are read.
type Encoding uint8

// The encodings.
const (
	NoEncoding Encoding = iota // of std::nullptr_t
	AsBoolean
	AsSigned
	AsUnsigned
	AsSignedChar
	AsUnsignedChar
	AsUnicode
	AsFloat
	AsComplex
)

var encodingNames = []string{
	"", "boolean", "signed", "unsigned", "signed_char", "unsigned_char", "unicode", "float", "complex",
}

// DescriptionFlags are the properties that a description has or lacks.
type DescriptionFlags uint32

// The flags.
const (
	IsPublic DescriptionFlags = 1 << iota
	IsProtected
	IsPrivate
	IsArtificial  // the source does not write it
	IsThis        // a parameter, or its type
	IsDeclaration // of a function or a type
	IsVirtual
	IsPure
	IsStatic // a member function
	IsBitField
	IsScoped      // an enumeration
	IsTransparent // the names in an inline namespace or an anonymous member are seen around it
	IsVariadic
	IsPrototyped
	IsForLValues
	IsForRValues
	IsPassedByValue
	IsPassedByAddress
	IsOptimized // a unit
	IsC         // likewise
)

var descriptionFlagNames = []string{
	"public", "protected", "private", "artificial", "this", "declared", "virtual", "pure", "static", "bit_field",
	"scoped", "transparent", "variadic", "prototyped", "for_lvalues", "for_rvalues", "by_value", "by_address",
	"optimized", "c",
}

// Has reports whether d has any of the flags.
func (d *Description) Has(flags DescriptionFlags) bool { return d.Flags&flags != 0 }

// At places d in the source, and returns it.
func (d *Description) At(at source.Location) *Description {
	d.File = at.File
	d.Line = int64(at.Line)
	return d
}

// A Home says how a debugger gets from a pointer to a variable. It adds the first offset, and for each further one
// loads a pointer and adds that. Without any, the pointer is the variable's address.
type Home struct {
	Variable *Description
	Offsets  []int64
}

func (*Home) isAux() {}

// Describe says where a local variable is, for all of its scope.
func (b *Builder) Describe(variable *Description, pointer *Value, offsets ...int64) {
	b.withAux(OpDescribe, &Home{variable, offsets}, Void, pointer)
}

// SourceScope names a block of the source within one function. 0 is the function itself.
// It is so small that a value has room for it anyway.
type SourceScope uint16

// EnterScope returns the number of a block. Once the numbers have run out, it gives that of the function.
func (f *Func) EnterScope(block *Description) SourceScope {
	if len(f.scopes) == math.MaxUint16 {
		return 0
	}
	f.scopes = append(f.scopes, block)
	return SourceScope(len(f.scopes))
}

// DescribeScope returns the block or the function that a number stands for.
func (f *Func) DescribeScope(s SourceScope) *Description {
	if s == 0 {
		return f.Description
	}
	return f.scopes[s-1]
}

// scopeOf is the reverse of DescribeScope, and enters a block that is new.
func (f *Func) scopeOf(block *Description) SourceScope {
	for i, known := range slices.Backward(f.scopes) {
		if known == block {
			return SourceScope(i + 1)
		}
	}
	return f.EnterScope(block)
}
