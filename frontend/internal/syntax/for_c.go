package syntax

import (
	"math"

	"gocc/internal/core/token"
)

// What the C front end shares with this parser.

// IsBuiltInType reports whether the compiler or its built-in headers give name to a type.
func (s *Shared) IsBuiltInType(name token.Name) bool {
	s.library.Load(name)
	sym := s.global.names.Get(name)
	return sym != nil && sym.kind == typeName
}

// LoopHints reads the loop pragmas that stand before the token at index.
func (s *Shared) LoopHints(pragmas *Pragmas, index int) []LoopHint {
	p := &Parser{Shared: s, pragmas: pragmas, scope: s.global, horizon: math.MaxInt32, cursor: cursor{index: index}}
	return p.loopHints()
}

// NewBodyOf returns the body that parse makes of tokens.
func NewBodyOf(tokens []token.Token, parse func() *Block) *Body {
	return &Body{tokens: tokens, parse: func() ([]MemberInit, *Block) { return nil, parse() }}
}
