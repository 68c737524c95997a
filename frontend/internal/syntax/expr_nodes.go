package syntax

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Expr is an expression, or a *TypeID where either may stand.
type Expr interface {
	Node
	isExpr()
}

type expr struct{}

func (expr) isExpr() {}

type (
	// BadExpr stands where an error has been reported.
	BadExpr struct {
		expr
		At
	}

	// Ident is a plain identifier.
	Ident struct {
		expr
		At
		Name token.Name
	}

	// LabelAddress is GNU's &&Label.
	LabelAddress struct {
		expr
		At
		Label token.Name
	}

	// NameExpr is any other name.
	NameExpr struct {
		expr
		*Name
	}

	// Literal is a number, a character, true, false, nullptr, __null or this.
	Literal struct {
		expr
		At
		Kind token.Kind
		Text token.Name
	}

	// StringLiteral is a run of adjacent string literals.
	StringLiteral struct {
		expr
		At
		Parts []token.Name
	}

	// Paren is (X).
	Paren struct {
		expr
		At
		X Expr
	}

	// Unary is a prefix or postfix operator.
	Unary struct {
		expr
		At
		Op      token.Kind
		Postfix bool
		X       Expr
	}

	// Binary is any binary operator, assignment and comma included.
	Binary struct {
		expr
		At
		Op   token.Kind
		X, Y Expr
	}

	// Conditional is Cond ? Then : Else. GNU's form has no Then.
	Conditional struct {
		expr
		At
		Cond, Then, Else Expr
	}

	// Call is Fn(Args), or Fn<<<Launch>>>(Args).
	Call struct {
		expr
		At
		Fn     Expr
		Args   []Expr
		Launch []Expr
	}

	// Index is X[Index].
	Index struct {
		expr
		At
		X, Index Expr
	}

	// Member is X.Name or X->Name.
	Member struct {
		expr
		X     Expr
		Arrow bool
		*Name
	}

	// Cast is (Type)X, with Keyword LParen, or a named cast.
	Cast struct {
		expr
		At
		Keyword token.Kind
		Type    *TypeID
		X       Expr
	}

	// Construct is Type(args) or Type{args}.
	Construct struct {
		expr
		At
		Type *TypeID
		Init *Initializer
	}

	// CompoundLiteral is (Type){...}.
	CompoundLiteral struct {
		expr
		At
		Type *TypeID
		List *InitList
	}

	// InitList is {Elements}.
	InitList struct {
		expr
		At
		Elements []Expr
	}

	// Designated is an element of an InitList that says where it goes.
	Designated struct {
		expr
		At
		Direct bool // Value is a list, with no "=" before it
		Path   []Designator
		Value  Expr
	}

	// Query is sizeof, alignof, noexcept or typeid applied to X.
	Query struct {
		expr
		At
		Op token.Kind
		X  Expr
	}

	// SizeofPack is sizeof...(Name).
	SizeofPack struct {
		expr
		At
		Name token.Name
	}

	// Expansion is Pattern... in a list.
	Expansion struct {
		expr
		At
		Pattern Expr
		Packs   Packs
	}

	// Fold is (Init Op ... Op Pattern) when Left is set, and its mirror image otherwise. Init may be nil.
	Fold struct {
		expr
		At
		Op            token.Kind
		Left          bool
		Pattern, Init Expr
		Packs         Packs
	}

	// New is a new-expression.
	New struct {
		expr
		At
		Global    bool
		Placement []Expr
		Type      *TypeID
		Init      *Initializer
	}

	// Delete is a delete-expression.
	Delete struct {
		expr
		At
		Global, Array bool
		X             Expr
	}

	// Throw is a throw-expression. X may be nil.
	Throw struct {
		expr
		At
		X Expr
	}

	// StmtExpr is GNU's ({ ... }).
	StmtExpr struct {
		expr
		*Block
	}

	// Generic is _Generic(X, Choices).
	Generic struct {
		expr
		At
		X       Expr
		Choices []Association
	}

	// Lambda is a lambda-expression.
	Lambda struct {
		expr
		At
		Default   token.Kind // Assign, Amp, or EOF for none
		Captures  []Capture
		Template  []*TemplateParam
		Requires  *Constraint // after Template
		Func      *FuncChunk
		Mutable   bool
		Static    bool
		Constexpr bool
		Consteval bool
		Attrs     []Attr
		Body      *Block
		// Free are the names from outside that it may evaluate, with zero for this. A generic
		// lambda must capture before its body can be checked, and goes by them.
		Free []token.Name
		// Measured are the names from outside in its unevaluated operands.
		Measured []token.Name
		// Members are the names that it qualifies with a class, as in Base::f(), which may need this.
		Members []token.Name
	}
)

// Designator is .Field, [Index] or [Index ... Last].
type Designator struct {
	At
	Field       token.Name
	Index, Last Expr
}

// Association is one choice of a Generic. The default has no Type.
type Association struct {
	Type  *TypeID
	Value Expr
}

// Capture is one item in a lambda's brackets. For this and *this, Name is zero.
type Capture struct {
	At
	Name  token.Name
	ByRef bool
	Pack  bool
	Init  *Initializer
	Packs Packs // that Init expands
}

// InitStyle is the way an initializer is written.
type InitStyle uint8

// The styles: = x, (x, y) and {x, y}.
const (
	CopyInit InitStyle = iota
	ParenInit
	BraceInit
)

// Initializer has exactly one argument, unless it is a ParenInit.
type Initializer struct {
	At
	Style InitStyle
	Args  []Expr
}

// Unparen returns x without the parentheses around it.
func Unparen(x Expr) Expr {
	for {
		paren, ok := x.(*Paren)
		if !ok {
			return x
		}
		x = paren.X
	}
}

// Start returns the position of the first token of x.
func Start(x Expr) source.Pos {
	for {
		switch e := x.(type) {
		case *Binary:
			x = e.X
		case *Conditional:
			x = e.Cond
		case *Call:
			x = e.Fn
		case *Index:
			x = e.X
		case *Member:
			x = e.X
		default:
			return x.Pos()
		}
	}
}

// NameOf returns the name that x consists of, or nil.
func NameOf(x Expr) *Name {
	switch x := x.(type) {
	case *Ident:
		return &Name{NamePart: NamePart{At: x.At, Ident: x.Name}}
	case *NameExpr:
		return x.Name
	case *TypeID:
		if named, ok := x.Specs.Type.(*NamedType); ok && len(x.Chunks) == 0 && x.Specs.Quals == 0 {
			return named.Name
		}
	}
	return nil
}
