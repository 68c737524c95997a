// Package syntax defines the untyped tree, and parses C++ into it. A tree is never
// changed once it is built, so one template's tree serves all its instantiations.
package syntax

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Node is anything in the tree.
type Node interface{ Pos() source.Pos }

// At is the position of the node that embeds it.
type At source.Pos

// Pos returns the place that a message about the node points at.
func (a At) Pos() source.Pos { return source.Pos(a) }

// NameKind tells the forms of an unqualified name apart.
type NameKind uint8

// The forms of a name.
const (
	Identifier      NameKind = iota
	OperatorName             // Ident is "operator+", "operator new[]" and so on
	ConversionName           // Type is the target
	DestructorName           // Ident follows the tilde
	LiteralOperator          // Ident is `operator""_suffix`
	DecltypeName             // a qualifier; Type is the decltype
)

// NamePart is one unqualified name.
type NamePart struct {
	At
	Kind    NameKind
	HasArgs bool
	// AfterTemplate says that the keyword stands before it.
	AfterTemplate bool
	Ident         token.Name
	Args          []Expr
	Type          *TypeID
}

// Name is a name that may be qualified.
type Name struct {
	NamePart
	Global bool
	// AfterTypename says that the keyword stands before it.
	AfterTypename bool
	// IsDependent says that the qualifier depends on a template parameter, and is not the class around the name.
	IsDependent bool
	Qualifiers  []NamePart
}

// IsQualified reports whether n has a "::".
func (n *Name) IsQualified() bool { return n.Global || len(n.Qualifiers) > 0 }

// IsPlain reports whether n is one identifier.
func (n *Name) IsPlain() bool { return n.Kind == Identifier && !n.HasArgs && !n.IsQualified() }

// Packs names the parameter packs that an ellipsis expands.
type Packs []token.Name
