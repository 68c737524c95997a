package syntax

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Decl is a declaration.
type Decl interface {
	Node
	isDecl()
}

type decl struct{}

func (decl) isDecl() {}

type (
	// BadDecl stands where an error has been reported.
	BadDecl struct {
		decl
		At
	}

	// SimpleDecl declares variables, functions, members or typedefs, or just a class.
	SimpleDecl struct {
		decl
		Specifiers
		Items []*Item
	}

	// TemplateDecl is template <Params> Decl. An explicit specialization has no Params.
	TemplateDecl struct {
		decl
		At
		Params   []*TemplateParam
		Requires *Constraint
		Decl     Decl
	}

	// Instantiation is an explicit instantiation.
	Instantiation struct {
		decl
		At
		Extern bool
		Decl   *SimpleDecl
	}

	// Namespace is a namespace definition. An unnamed one has Name zero.
	Namespace struct {
		decl
		At
		Name   token.Name
		Inline bool
		Attrs  []Attr
		Decls  []Decl
	}

	// NamespaceAlias is namespace Name = Target.
	NamespaceAlias struct {
		decl
		At
		Name   token.Name
		Target *Name
	}

	// UsingDirective is using namespace Name.
	UsingDirective struct {
		decl
		*Name
	}

	// UsingDecl is using Names.
	UsingDecl struct {
		decl
		At
		Names []UsingName
	}

	// UsingEnum is using enum Name.
	UsingEnum struct {
		decl
		*Name
	}
	// AliasDecl is using Name = Type.
	AliasDecl struct {
		decl
		At
		Name  token.Name
		Attrs []Attr
		Type  *TypeID
	}

	// StaticAssert is static_assert(Cond, Message); Message may be nil.
	StaticAssert struct {
		decl
		At
		Cond    Expr
		Message *StringLiteral
	}

	// LinkageSpec is extern "C" or extern "C++" before Decls.
	LinkageSpec struct {
		decl
		At
		IsC    bool
		Braced bool
		Decls  []Decl
	}

	// AccessSpec is public:, protected: or private:.
	AccessSpec struct {
		decl
		At
		Access tree.Access
	}

	// AsmDecl is asm("text") outside any function.
	AsmDecl struct {
		decl
		*StringLiteral
	}
)

// UsingName is one name of a UsingDecl.
type UsingName struct {
	IsType bool // it follows typename
	*Name
	Packs Packs
}

// Flags are the specifiers that are single keywords and name no type.
type Flags uint16

// The specifiers.
const (
	Typedef Flags = 1 << iota
	Static
	Extern
	Inline
	Constexpr // or consteval, which implies it
	Consteval
	Constinit
	Virtual
	Explicit
	Friend
	Mutable
	ThreadLocal
	Register
	ForcedHostDevice // by #pragma clang force_cuda_host_device
)

// Specifiers is what stands before the declarators. A constructor has no Type.
type Specifiers struct {
	At
	Flags Flags
	Quals tree.Quals
	Type  TypeSpec
	Attrs []Attr
}

// TypeSpec is the part of the specifiers that names a type.
type TypeSpec interface {
	Node
	isTypeSpec()
}

type typeSpec struct{}

func (typeSpec) isTypeSpec() {}

type (
	// BasicType is a type made of keywords.
	BasicType struct {
		typeSpec
		At
		Kind    tree.Kind
		Complex bool
	}

	// NamedType is a type given by its name.
	NamedType struct {
		typeSpec
		*Name
	}

	// KnownType stands for a type in a declaration that sema writes itself.
	KnownType struct {
		typeSpec
		At
		Type *tree.Type
	}
	// AutoType is auto or decltype(auto).
	AutoType struct {
		typeSpec
		At
		Decltype bool
		Concept  *Name          // that constrains it, or nil
		Invented *TemplateParam // that it stands for in a parameter's type
	}

	// TypeOf is decltype(X), typeof(X) or _Atomic(X), as Keyword says.
	TypeOf struct {
		typeSpec
		At
		Keyword token.Kind
		X       Expr
	}

	// TraitType is a built-in that yields a type, such as __underlying_type(Arg).
	TraitType struct {
		typeSpec
		At
		Trait string
		Arg   *TypeID
	}

	// ClassSpec defines or mentions a struct, class or union.
	ClassSpec struct {
		typeSpec
		At
		Key     tree.ClassKey
		Name    *Name
		Attrs   []Attr
		Defines bool
		Final   bool
		Pack    int64 // the #pragma pack in force, or 0
		Bases   []BaseSpec
		Members []Decl
	}

	// EnumSpec defines or mentions an enumeration.
	EnumSpec struct {
		typeSpec
		At
		Name        *Name
		Attrs       []Attr
		Scoped      bool
		Defines     bool
		Underlying  *TypeID
		Enumerators []Enumerator
	}
)

// BaseSpec is one base of a class.
type BaseSpec struct {
	Type      *TypeID
	Access    tree.Access
	HasAccess bool
	Virtual   bool
	Dependent bool // on a template parameter
	Packs     Packs
}

// Enumerator is Name = Value; Value may be nil.
type Enumerator struct {
	At
	Name  token.Name
	Attrs []Attr
	Value Expr
}

// Declarator gives a name its type: each of Chunks wraps the type so far, starting from the specifiers.
type Declarator struct {
	Name   *Name // nil when abstract
	Chunks []Chunk
	Attrs  []Attr
	IsPack bool
}

// Func returns the chunk that makes d declare a function, or nil.
func (d *Declarator) Func() *FuncChunk {
	if len(d.Chunks) == 0 {
		return nil
	}
	f, _ := d.Chunks[len(d.Chunks)-1].(*FuncChunk)
	return f
}

// Chunk is one step of a declarator.
type Chunk interface {
	Node
	isChunk()
}

type chunk struct{}

func (chunk) isChunk() {}

type (
	// PointerChunk is *, &, && or Class::*.
	PointerChunk struct {
		chunk
		At
		Op    token.Kind
		Class *Name
		Quals tree.Quals
		Attrs []Attr
	}

	// ArrayChunk is [Size]; Size may be nil. Quals are those of the pointer that a parameter becomes.
	ArrayChunk struct {
		chunk
		At
		Size  Expr
		Quals tree.Quals
		Star  bool // it is C's [*]
	}

	// FuncChunk is a parameter list with what follows it.
	FuncChunk struct {
		chunk
		At
		Params   []*Param
		Variadic bool
		Quals    tree.Quals
		Ref      tree.RefQualifier
		Noexcept Expr // for throw(...), a literal that says whether the list is empty
		Throws   *ThrowList
		Trailing *TypeID
		Requires *Constraint
		// IsOldStyle says that a definition in C has only listed the names, and so gives no prototype.
		IsOldStyle bool
	}
)

// ThrowList is a dynamic exception specification.
type ThrowList struct {
	At
	Types []ThrownType
}

// ThrownType is one type of a ThrowList, or an expansion of Packs.
type ThrownType struct {
	Type  *TypeID
	Packs Packs
}

// TypeID is a type written without a name.
type TypeID struct {
	expr
	Specs Specifiers
	Declarator
}

// Pos returns the start of the type.
func (t *TypeID) Pos() source.Pos { return t.Specs.Pos() }

// Param is a function parameter. Packs are those that its type expands.
type Param struct {
	TypeID
	Default Expr
	Packs   Packs
}

// TemplateParam is a type parameter, a value parameter if it has a Type, or a template if IsTemplate.
type TemplateParam struct {
	At
	Name       token.Name
	IsPack     bool
	IsTemplate bool
	IsInvented bool // for a placeholder among a function's parameters
	Type       *TypeID
	Packs      Packs // of an enclosing template, that Type expands
	Params     []*TemplateParam
	Requires   *Constraint // after Params
	Default    Expr
	// Depth counts the templates around its own, and Index the parameters before it.
	Depth, Index int
	// Concept is its type-constraint as it is written, and Constraint what that means. Both may be nil.
	Concept    *Name
	Constraint *Constraint
}

// Definition is what follows "=" in a function's declaration.
type Definition uint8

// The definitions that have no body.
const (
	NoDefinition Definition = iota
	Defaulted
	Deleted
	Pure
)

// Item is one declarator of a SimpleDecl with what belongs to it.
type Item struct {
	At
	Declarator
	Bindings   []Ident // the names of a structured binding
	AsmLabel   *StringLiteral
	BitWidth   Expr
	Init       *Initializer
	Body       *Body
	Definition Definition
	Override   bool
	Final      bool
	IsGuide    bool // a deduction guide
}

// MemberInit is one initializer of a constructor. Target names a member or a type.
type MemberInit struct {
	Target *Name
	Init   *Initializer
	Packs  Packs
	// Readings holds all of them, if there are several.
	Readings *Readings[MemberInit]
}

// Body is the body of a function, which is parsed when it is first asked for.
type Body struct {
	inits  []MemberInit
	block  *Block
	parse  func() ([]MemberInit, *Block)
	tokens []token.Token
}

// NewBody returns a body that parse produces.
func NewBody(parse func() ([]MemberInit, *Block)) *Body { return &Body{parse: parse} }

// Mentions reports whether any of names stands in the body.
func (b *Body) Mentions(names []token.Name) bool {
	isWanted := func(t token.Token) bool { return slices.Contains(names, t.Name) }
	return names != nil && slices.ContainsFunc(b.tokens, isWanted)
}

// Parse returns the body. Unless keep is set, it must not be asked for again.
func (b *Body) Parse(keep bool) ([]MemberInit, *Block) {
	if b.block != nil {
		return b.inits, b.block
	}
	inits, block := b.parse()
	if keep {
		b.inits = inits
		b.block = block
	}
	return inits, block
}
