package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// ConceptDecl is concept Name = Constraint, after a template's parameters.
type ConceptDecl struct {
	decl
	At
	Name       token.Name
	Constraint *Constraint
}

// Constraint is a constraint-expression, taken apart at its && and ||. [temp.constr.op]
type Constraint struct {
	X    Expr // the whole of it
	Text Text
	// Op joins Left and Right. A concept-id or an atomic constraint has none of the three.
	Op          token.Kind
	Left, Right *Constraint
}

// Pos returns the start of the constraint.
func (c *Constraint) Pos() source.Pos { return Start(c.X) }

// Requires is a requires-expression.
type Requires struct {
	expr
	At
	Params       *FuncChunk // nil if it has no parentheses
	Requirements []*Requirement
}

// Requirement is one item of a requires-expression. It has exactly one of X, Type and Nested.
type Requirement struct {
	At
	Text   Text // of X or Type
	X      Expr
	Type   *Name
	Nested *Constraint
	// Of a compound requirement: { X } noexcept -> Result.
	Noexcept bool
	Result   *Name
}

// Text is a piece of the source, for a message to quote.
type Text []token.Token

// Mentions reports whether name stands in t.
func (t Text) Mentions(name token.Name) bool {
	return slices.ContainsFunc(t, func(tok token.Token) bool { return tok.Name == name })
}

// Equal reports whether t and other are the same tokens.
func (t Text) Equal(other Text) bool {
	return slices.EqualFunc(t, other, func(a, b token.Token) bool { return a.Kind == b.Kind && a.Name == b.Name })
}

// Spelling returns t as it was written, on one line.
func (t Text) Spelling(names *token.Names) string {
	var text strings.Builder
	for i, tok := range t {
		if i > 0 && tok.Flags&(token.AfterSpace|token.StartsLine) != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(tok.Spelling(names))
	}
	return text.String()
}

// newConstraint takes apart the expression x, which is written as text.
func newConstraint(x Expr, text Text) *Constraint {
	c := &Constraint{X: x, Text: text}
	switch x := x.(type) {
	case *Paren:
		return newConstraint(x.X, text[1:len(text)-1])
	case *Binary:
		if x.Op != token.AndAnd && x.Op != token.OrOr {
			break
		}
		// The operators group from the left, so this one is near the end.
		operator := len(text) - 1
		for text[operator].Pos != x.Pos() {
			operator--
		}
		c.Op = x.Op
		c.Left = newConstraint(x.X, text[:operator])
		c.Right = newConstraint(x.Y, text[operator+1:])
	}
	return c
}
