package tree

import (
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

// Unit is a checked translation unit.
type Unit struct {
	Types *Types
	Names *token.Names
	// Roots are the functions and variables that are emitted even if nothing uses them, in source order.
	Roots []Decl
	Asm   []string // at file scope
	// Spare are the functions that would be roots, if the unit were not compiled on demand. Demand checks one of them
	// with all that it uses, after which it can be emitted.
	Spare  []*Func
	Demand func(*Func)
	// Entries are what the host and the device must agree on.
	Entries []Entry
	// Provided has the built-in definitions of the symbols of libdevice and OCML that the unit needs.
	Provided map[string]*Func
	// MayAlias holds the unqualified types that a may_alias attribute was put on, directly or through a typedef.
	MayAlias []*Type
	// PerThreadStream says that a launch in stream 0 goes to the calling thread's own stream.
	PerThreadStream bool
	// Describes gives the type for each variable that stands for a type_info object.
	Describes map[*Var]*Type
	// TypeLinkage returns that of the type_info object of a type. Few types need one, so it is worked out on demand.
	// It is nil on a GPU.
	TypeLinkage func(*Type) Linkage
	// Outline is nil unless debug information is wanted.
	Outline Outline
}

// Decl is anything that has been declared.
type Decl interface{ Info() *Entity }

// Access is who may name a member.
type Access uint8

// The access levels, from open to closed.
const (
	Public Access = iota
	Protected
	Private
)

func (a Access) String() string { return [...]string{"public", "protected", "private"}[a] }

// Entity is what all declarations have.
type Entity struct {
	Name   token.Name
	Pos    source.Pos
	Parent Decl // a namespace, class, enumeration or function; nil for the global namespace itself
	Access Access
	// Discriminator tells apart the entities of one name in a function, or those with no name in a scope.
	Discriminator int32
	// Order counts declarations, so that code checked late sees only what stood before it.
	// Those of the built-in headers have BuiltInOrder.
	Order int32
	// ID is where sema keeps what only it needs to know.
	ID      int32
	Invalid bool
	ABITags []string
}

// BuiltInOrder is the Order of all that the built-in headers declare: it stands before the program's first declaration.
const BuiltInOrder = 0

// IsBuiltIn reports whether the built-in headers declare e.
func (e *Entity) IsBuiltIn() bool { return e.Order == BuiltInOrder }

// Info returns e.
func (e *Entity) Info() *Entity { return e }

// Owner returns the class that e is a member of, or nil.
func (e *Entity) Owner() *Class {
	class, _ := e.Parent.(*Class)
	return class
}

// Instance says which specialization of a template a declaration is. Both are nil if it is none.
type Instance struct {
	Template *Template
	Args     *Args
}

// InstanceOf returns the Instance of a function, variable or class, and the zero one for anything else.
func InstanceOf(d Decl) Instance {
	switch d := d.(type) {
	case *Func:
		return d.Instance
	case *Var:
		return d.Instance
	case *Class:
		return d.Instance
	}
	return Instance{}
}

// Namespace is a namespace; an unnamed one has no Name.
type Namespace struct {
	Entity
	Inline bool
}

// Alias is a typedef or alias declaration.
type Alias struct {
	Entity
	Type    *Type
	Typedef *Alias // as in Symbol
}

// Enum is an enumeration.
type Enum struct {
	Entity
	Type        *Type
	Underlying  *Type
	Enumerators []*Enumerator
	Promoted    *Type
	Scoped      bool
	Fixed       bool
	Defined     bool
	TypedefName token.Name // gives an unnamed one its linkage
}

// Enumerator is a constant of an enumeration.
type Enumerator struct {
	Entity
	Type  *Type
	Value Value
}

// Linkage says who else may define or use a function or variable.
type Linkage uint8

// The linkages.
const (
	External     Linkage = iota
	Internal             // private to the unit
	Discardable          // inline or implicitly instantiated: any unit that uses it defines it
	Instantiated         // explicitly: several units may define it, and it is kept
	Weak                 // by attribute
	Elsewhere            // the body is only a copy of a definition in another unit
)

// Symbol is what functions and variables have in common.
type Symbol struct {
	Entity
	Instance
	Type       *Type
	Linkage    Linkage
	Static     bool // declared static; for a member, belonging to no object
	Inline     bool
	Constexpr  bool
	ExternC    bool // its name is not mangled
	Used       bool // by attribute
	Referenced bool // its name has been used, or may go unused
	AsmLabel   string
	Section    string
	Visibility string
	Alignment  int64 // by attribute, or 0
	Marks      Marks
	TLSModel   TLSModel
	Float      FloatChanges // for a function as a whole, or for an initializer
	Priority   int32        // of what runs before or after main; 0 is the default
	Redirect   *Redirection
	// Typedef is the one that the declaration starts with, if debug information is wanted.
	Typedef *Alias

	object *Object
}

// Storage is where a variable lives.
type Storage uint8

// The kinds of storage.
const (
	Automatic Storage = iota
	HostMemory
	DeviceMemory
	ConstantMemory
	SharedMemory
	ManagedMemory
)

// Var is a variable, parameter or static data member.
type Var struct {
	Symbol
	Storage     Storage
	Defined     bool
	ThreadLocal bool
	// Roaming says that its address is found at run time:
	// it is thread-local, or managed and seen from the host or an AMD GPU.
	Roaming bool
	// Promoted says that a constant of the host is copied to the device if that needs its address.
	Promoted bool
	// Init initializes an automatic variable, or one of the host that has no constant value.
	// It is nil where there is nothing to do.
	Init Expr
	// Value holds the bytes of a constant initializer.
	Value *Object
	// Extent is the bytes that it takes if its flexible array member has elements, and otherwise 0.
	Extent int64
	// IsMerelyFolded says that the initializer is no constant expression, though Value is known.
	IsMerelyFolded bool
	// IsResult says that the variable is built in the place of its function's result.
	IsResult bool
	// IsSharedWithTask says that an OpenMP task may change it while its own thread goes on.
	IsSharedWithTask bool
	// IsAnonymous says that it is an anonymous union, and IsTuple that a structured binding takes it apart by get.
	IsAnonymous, IsTuple bool
}

// Align returns the alignment of the variable's storage.
func (v *Var) Align() int64 {
	// The variable's attribute replaces the alignment of a typedef, but only raises that of a type itself.
	if v.Alignment != 0 && v.Type.Quals&AlignMask != 0 {
		return v.Alignment
	}
	return max(v.Alignment, v.Type.Align())
}

// RunsCode reports whether a variable that is not automatic needs code to initialize or destroy it.
func (v *Var) RunsCode() bool {
	if v.Storage != HostMemory || !v.Defined {
		return false
	}
	return v.Init != nil || v.Type.Destructor() != nil && v.Marks&NoDestroy == 0
}

// Space returns the address space that holds a variable that is not automatic, on a GPU.
func (v *Var) Space() target.Space {
	switch {
	case v.Type.Quals.Space() != target.Generic:
		return v.Type.Quals.Space()
	case v.Storage == SharedMemory:
		return target.Shared
	case v.Storage == ConstantMemory || v.Promoted:
		return target.Constant
	}
	return target.Global
}

// Side is where a function can run.
type Side uint8

// The sides.
const (
	Host Side = iota
	Device
	HostDevice
	Kernel
)

func (s Side) String() string {
	return [...]string{"__host__", "__device__", "__host__ __device__", "__global__"}[s]
}

// FuncKind tells the functions with special names apart.
type FuncKind uint8

// The kinds of function.
const (
	Ordinary FuncKind = iota
	Constructor
	Destructor
	Conversion
)

// FuncFlags are the attributes of a function that have no argument.
type FuncFlags uint64

// The flags.
const (
	AlwaysInline FuncFlags = 1 << iota
	NoInline
	NoReturn
	ConstFunc
	PureFunc
	Cold
	Hot
	NoDuplicate
	NoConvergent
	OptNone
	Flatten
	Malloc
	InlineHint
	ReturnsTwice
	BeforeMain
	AfterMain
	MinSize
	NoMerge
	NotTailCalled
	NoBuiltIns
	HardenLoads
	Naked
	WrapsSigned
	AliasesFreely
	NoAddressChecks // AddressSanitizer leaves it alone
	HasExactFloat   // a part of it is exempt from -ffast-math
	HasStrictFloat  // a part of it is in the mode StrictFloat
	Traps           // it belongs to the other side, but code of this one may name it
	NoThrow         // no exception can leave it; known where the host emits or calls it
	HasLabelAddress // its body can therefore be emitted only once
	MustProgress    // C++'s rule that a loop or function ends
)

// LaunchBounds limits the launches of a kernel. Zero means no limit.
type LaunchBounds struct {
	MaxThreads, MinBlocks, MaxClusterBlocks int64
}

// Func is a function.
type Func struct {
	Symbol
	Kind    FuncKind
	Side    Side
	Flags   FuncFlags
	Virtual bool
	Pure    bool
	Deleted bool
	Trivial bool
	// Immediate says that it is consteval, or has become so, and is never called when the program runs.
	Immediate bool
	// Overrides are the virtual functions of its bases that it overrides most directly.
	Overrides []*Func
	// Inherited is the constructor of a base that this one stands for.
	Inherited *Func
	// Constraints are nil if it has none, or is never used.
	Constraints *Constraints

	Bounds       LaunchBounds
	MaxRegisters int64       // from __maxnreg__, or 0
	Features     []string    // changes to the target's, from its target attribute
	Tuning       [][2]string // attributes for a GPU's back end, each a name and a value
	Settings     [][2]string // the same for any back end

	Params []*Var
	// ParamBounds evaluate the lengths in the types of the parameters, before all else.
	ParamBounds []Stmt
	Inits       []Element // of a constructor, in the order in which they run
	Body        *Block    // nil if it is only declared
	// DefinedAt is where the definition has its name, or 0 if the compiler writes it.
	DefinedAt source.Pos
	// Deallocator frees the object after a virtual destructor, for delete.
	Deallocator *Func
	ThrowList   *ThrowList // nil unless its definition has one
}

// ThrowList is the dynamic exception specification of C++14 and before: throw(A, B).
type ThrowList struct{ Types []*Type }

// HasThis reports whether f is called on an object.
func (f *Func) HasThis() bool { return !f.Static && f.Owner() != nil }

// ClassKey is the keyword that introduces a class.
type ClassKey uint8

// The keywords.
const (
	StructKeyword ClassKey = iota
	ClassKeyword
	UnionKeyword
)

func (k ClassKey) String() string { return [...]string{"struct", "class", "union"}[k] }

// Class is a struct, class or union.
type Class struct {
	Entity
	Instance
	Layout
	Key            ClassKey
	Type           *Type
	TypedefName    token.Name // gives an unnamed one its linkage
	Complete       bool
	Final          bool
	Bases          []*Base
	Fields         []*Field
	Virtuals       []*Func // that it declares, in order; see AddVirtual
	virtualsByName map[token.Name][]*Func
	// CallOperator is the operator() of a lambda's closure, or the template of a generic one.
	CallOperator Decl
	Head         *ClosureHead // of a lambda with a template parameter list, or nil
	// Context is the variable or field in whose initializer a closure stands, if that names it.
	Context Decl
	// InDefault counts, from the last, the parameter of Parent in whose default argument a closure stands, or is 0.
	InDefault int32
	// IsAccessedOnDevice says that code which can run on the device names one of its fields.
	IsAccessedOnDevice bool

	Visibility    string // of its members and tables, by attribute
	Packed        bool
	MaxFieldAlign int64 // by #pragma pack, or 0
	MinAlign      int64 // by attribute, or 0
	// IsPOD is C++03's notion, which decides whether tail padding can be reused.
	IsPOD bool
	// PassedIndirectly says that copying or destroying it is not trivial, so it cannot travel in registers.
	PassedIndirectly  bool
	TrivialDestructor bool
	Destructor        *Func // set once it is used
	// VTableLinkage is External while nothing needs the tables. On the host it is Instantiated in the one
	// unit that must define them, and Elsewhere in the others.
	VTableLinkage Linkage
}

// IsUnion reports whether c is a union.
func (c *Class) IsUnion() bool { return c.Key == UnionKeyword }

// Base is a direct base of a class.
type Base struct {
	Class   *Class
	Access  Access
	Virtual bool
	Offset  int64 // if it is not virtual
}

// Field is a data member that is not static.
type Field struct {
	Entity
	Type            *Type
	Typedef         *Alias // as in Symbol
	Index           int
	IsBitField      bool
	Width           int64 // in bits
	Excess          int64 // the bits of padding that follow, if it is declared wider than its type
	Mutable         bool
	Packed          bool
	NoUniqueAddress bool
	Alignment       int64 // by attribute, or 0
	// Captured is the variable, or "this", that a closure's field holds.
	Captured token.Name

	Offset int64 // of its first byte
	// A bit-field starts at bit Shift of the Unit bytes at Offset, which it is read and written through.
	Shift, Unit int64
}

// IsPadding reports whether f is an unnamed bit-field.
func (f *Field) IsPadding() bool { return f.IsBitField && f.Name == 0 }

// IsAnonymous reports whether f is an anonymous union or struct. The captures of a lambda have no names either.
func (f *Field) IsAnonymous() bool {
	return f.Name == 0 && f.Type.Kind == Record && f.Owner().CallOperator == nil
}

// TakesNoSpace reports whether f may share its address with other members.
func (f *Field) TakesNoSpace() bool {
	if f.IsBitField && f.Width == 0 {
		return true
	}
	return f.NoUniqueAddress && f.Type.Kind == Record && f.Type.Class.Empty
}
