package tree

import (
	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

// Category is an expression's value category.
type Category uint8

// The categories. A prvalue of class or array type initializes the object that its context names.
const (
	PRValue Category = iota
	LValue
	XValue
)

// Expr is an expression. Its type is never a reference: whatever initializes
// a reference is a glvalue, and the reference takes its address.
type Expr interface {
	Type() *Type
	Pos() source.Pos
	Category() Category
}

// Typed is what every expression has.
type Typed struct {
	T   *Type
	At  source.Pos
	Cat Category
}

// Type returns the expression's type.
func (t *Typed) Type() *Type { return t.T }

// Pos returns the place that a message about the expression points at.
func (t *Typed) Pos() source.Pos { return t.At }

// Category returns the expression's value category.
func (t *Typed) Category() Category { return t.Cat }

type (
	// Constant is a folded prvalue.
	Constant struct {
		Typed
		Value Value
		// IsLiteral says that it was written as a literal, so that 0 is also a null pointer.
		IsLiteral bool
		// IsMerelyFolded says that it comes from a read that a constant expression may not make.
		IsMerelyFolded bool
	}

	// String is a string literal.
	String struct {
		Typed
		Object *Object
	}

	// VarRef names a variable, or what a reference variable is bound to.
	VarRef struct {
		Typed
		Var *Var
	}

	// FuncRef names a function.
	FuncRef struct {
		Typed
		Func *Func
	}

	// This is the pointer to the object of a member function.
	This struct{ Typed }

	// Member is a field of the glvalue X, or what a reference field is bound to.
	Member struct {
		Typed
		X     Expr
		Field *Field
	}

	// MemberAt is the member of the glvalue X that a pointer to a data member selects.
	MemberAt struct {
		Typed
		X, Pointer Expr
	}

	// Index is Pointer[Index]. Swapped says that the index is evaluated first.
	Index struct {
		Typed
		Pointer, Index Expr
		Swapped        bool
	}

	// Deref is *X.
	Deref struct {
		Typed
		X Expr
	}

	// AddressOf is &X.
	AddressOf struct {
		Typed
		X Expr
	}

	// Load reads the glvalue X. For a class it is a trivial copy.
	Load struct {
		Typed
		X Expr
		// IsHandedOn says that X is a parameter which becomes the callee's, without a copy that the program could see.
		IsHandedOn bool
	}

	// Lane is one element of the vector X, or one part of the complex number X.
	Lane struct {
		Typed
		X, Index Expr
	}

	// Shuffle picks lanes from X, followed by Y if there is one. Without Y it may be an lvalue.
	// A lane of -1 is undefined.
	Shuffle struct {
		Typed
		X, Y  Expr
		Lanes []int
	}

	// Unary is -X, ~X or !X.
	Unary struct {
		Typed
		Op token.Kind
		X  Expr
	}

	// Binary is an arithmetic operator or a comparison, on operands that have been converted.
	// In pointer arithmetic X is the pointer, and Swapped says that Y is evaluated first.
	// Of the operations on complex numbers, only the product and the quotient of floating ones are a Binary.
	Binary struct {
		Typed
		Op      token.Kind
		Swapped bool
		X, Y    Expr
	}

	// Logical is X && Y or X || Y.
	Logical struct {
		Typed
		Op   token.Kind
		X, Y Expr
	}

	// Conditional is Cond ? Then : Else. A vector Cond selects lane by lane.
	Conditional struct {
		Typed
		Cond, Then, Else Expr
	}

	// Comma evaluates and discards X, then is Y.
	Comma struct {
		Typed
		X, Y Expr
	}

	// Assign is X = Y, or X = X Op Y computed in OpType. For a class it is a trivial copy from the glvalue Y.
	Assign struct {
		Typed
		Op     token.Kind // Assign, or the binary operator
		X, Y   Expr
		OpType *Type
	}

	// Step is ++ or --, before or after X.
	Step struct {
		Typed
		Op      token.Kind
		Postfix bool
		X       Expr
	}

	// Cast converts X to the expression's type.
	Cast struct {
		Typed
		Kind CastKind
		// Destroys says that a cast to void stands for the call of a trivial destructor on what X points to.
		Destroys bool
		X        Expr
	}

	// BaseCast converts a glvalue or pointer from a class to one of its bases, or back.
	BaseCast struct {
		Typed
		X Expr
		// Virtual is the virtual base to go to first, if any, and Offset leads on from there.
		Virtual *Class
		Offset  int64 // negative towards the derived class
	}

	// DynamicCast converts a glvalue or pointer by the class of its complete object. A glvalue that fails throws.
	DynamicCast struct {
		Typed
		X Expr
	}

	// DynamicType is typeid of the polymorphic glvalue X. Any other typeid is a VarRef; see Unit.Describes.
	DynamicType struct {
		Typed
		X Expr
		// MayBeNull says that X dereferences a pointer, and that it throws if that is null.
		MayBeNull bool
	}

	// Call calls Func, or the pointer Callee, which may be a member pointer.
	Call struct {
		Typed
		Func    *Func
		Callee  Expr
		Object  Expr // the glvalue that a member function is called on
		Args    []Expr
		Virtual bool
		// Reversed says that the arguments are evaluated from right to left, as for an assignment.
		Reversed bool
	}

	// BuiltinCall is a call of a row of the builtin tables, with its arguments converted.
	BuiltinCall struct {
		Typed
		Builtin *builtins.Builtin
		Args    []Expr
	}

	// Construct runs a constructor on the object, or on each element of the array.
	Construct struct {
		Typed
		Ctor      *Func
		Args      []Expr
		ZeroFirst bool
	}

	// Aggregate initializes a class, array, vector or complex number part by part, in order.
	Aggregate struct {
		Typed
		Elements []Element
		Filler   Expr // for the elements of an array that are not listed
	}

	// Zero zero-initializes.
	Zero struct{ Typed }

	// Uninitialized leaves the object as it is.
	Uninitialized struct{ Typed }

	// DefaultInit is a default member initializer in an Aggregate, whose object This means inside X.
	DefaultInit struct {
		Typed
		X Expr
	}

	// Temporary is an object that Init initializes. It dies with the full-expression, or with Owner.
	Temporary struct {
		Typed
		Init  Expr
		Owner *Var
		// InBlock says that it lives to the end of its block, as a compound literal does in C.
		InBlock bool
	}

	// Let evaluates Bound.X once, for Body to use through Bound.
	Let struct {
		Typed
		Bound *Bound
		Body  Expr
	}

	// Bound is a scalar or glvalue that a Let has computed, or the counter of a Repeat.
	Bound struct {
		Typed
		X Expr
	}

	// Repeat evaluates Body for each Counter below Count. If its type is an array, Body initializes that element.
	Repeat struct {
		Typed
		Count   int64
		Counter *Bound
		Body    Expr
	}

	// StmtExpr is GNU's ({ Body; Result; }). Result may be nil.
	StmtExpr struct {
		Typed
		Body   *Block
		Result Expr
	}

	// New is a new-expression. Allocation is a call whose first argument is Size.
	New struct {
		Typed
		Allocation Expr
		Size       *Bound
		Count      Expr // of an array, whose element Init then describes; otherwise nil
		Listed     []Expr
		Init       Expr // nil to leave the memory as it is
		Cookie     int64
		MayBeNull  bool
		// IsPlacement says that Deallocator takes the arguments of Allocation, with the memory in place of the size.
		IsPlacement bool
		Deallocator *Func // frees the memory if the initialization throws; may be nil
	}

	// Delete is a delete-expression.
	Delete struct {
		Typed
		X           Expr
		Deallocator *Func
		Array       bool
		Global      bool
		Cookie      int64
	}

	// Throw throws the object that X initializes, or if X is nil the current exception again.
	Throw struct {
		Typed
		X Expr
	}

	// Atomic is an atomic operation of any of the builtin families.
	Atomic struct {
		Typed
		Op      AtomicOp
		Pointer Expr
		Value   Expr
		// Expected points to the value to compare with, and receives the value found.
		Expected            Expr
		Order, FailureOrder Expr
		Scope               Scope
		Weak                bool
		ReturnsNew          bool
		// Options are what [[clang::atomic]] has changed around the operation.
		Options target.AtomicChanges
		// NotPrivate says that the object is no local variable, which HIP's family leaves undefined.
		NotPrivate bool
	}

	// HostOnly stands for what only the host can do, such as throw. It is never emitted.
	HostOnly struct{ Typed }
)

// Element is one part of an Aggregate or one initializer of a constructor:
// a Field, a Base, the element at Index, or, for a delegating constructor, the whole object.
type Element struct {
	Field *Field
	Base  *Base
	Index int64
	Value Expr
	// Within are the anonymous members that lead to Field in a constructor's class.
	Within []*Field
}

// CastKind is how a Cast converts.
type CastKind uint8

// The conversions.
const (
	NoOp        CastKind = iota // only qualifiers or the category change
	Arithmetic                  // between numbers, or lane by lane between vectors
	ToBool                      // from any scalar
	ToVoid                      // evaluates and discards
	Decay                       // from an array or function to a pointer
	PointerCast                 // between pointers or glvalues, whose address spaces may differ
	PointerToInt
	IntToPointer
	BitCast // between any two types of one size
	Splat   // from a lane to a vector
)

// AtomicOp is what an Atomic does.
type AtomicOp uint8

// The atomic operations.
const (
	AtomicLoad AtomicOp = iota
	AtomicStore
	AtomicExchange
	AtomicCompareExchange
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicNand
	AtomicMin
	AtomicMax
	AtomicIncWrap
	AtomicDecWrap
	AtomicFence
)

// Ordering is a memory order, numbered as the __ATOMIC_ macros are.
type Ordering uint8

// The memory orders.
const (
	Relaxed Ordering = iota
	Consume
	Acquire
	Release
	AcquireRelease
	SequentiallyConsistent
)

// Scope is the set of threads that an atomic operation synchronizes.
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

// BitField returns the bit-field that the glvalue x refers to, or nil.
func BitField(x Expr) *Field {
	for x.Category() != PRValue {
		switch e := x.(type) {
		case *Member:
			if e.Field.IsBitField {
				return e.Field
			}
			return nil
		case *Assign:
			x = e.X
		case *Step:
			x = e.X
		case *Comma:
			x = e.Y
		default:
			return nil
		}
	}
	return nil
}

// HasAddress reports whether the glvalue x can be pointed to.
func HasAddress(x Expr) bool {
	switch e := x.(type) {
	case *Lane:
		return e.X.Type().Kind == Complex
	case *Shuffle:
		return false
	case *Assign:
		return HasAddress(e.X)
	case *Step:
		return HasAddress(e.X)
	case *Comma:
		return HasAddress(e.Y)
	case *Conditional:
		return HasAddress(e.Then) && HasAddress(e.Else)
	}
	return BitField(x) == nil
}
