// Package token defines tokens and the interned names that spell them.
package token

import "gocc/internal/core/source"

// Token holds no pointer, so a slice of them costs the collector nothing.
type Token struct {
	Kind  Kind
	Flags Flags
	Name  Name // the spelling of an identifier, keyword or literal
	Pos   source.Pos
}

// Flags record what stood around a token.
type Flags uint8

// The flags of a token.
const (
	StartsLine  Flags = 1 << iota
	AfterSpace        // white space or a comment precedes it
	NoExpand          // it names a macro that must never be expanded here
	AfterPragma       // a pragma stands just before it
	Digraph
)

// Spelling returns t as it was written, without line splices.
func (t Token) Spelling(names *Names) string {
	switch {
	case t.Name != 0:
		return names.Text(t.Name)
	case t.Flags&Digraph != 0:
		return digraphs[t.Kind]
	}
	return t.Kind.String()
}

var digraphs = [...]string{LBracket: "<:", RBracket: ":>", LBrace: "<%", RBrace: "%>", Hash: "%:", HashHash: "%:%:"}
