package syntax

import "gocc/internal/core/token"

// IsConsteval reports whether s is "if consteval", which has no condition.
func (s *If) IsConsteval() bool { return s.Cond.X == nil && s.Cond.Decl == nil }

func (p *Parser) atConstevalTest() bool {
	return p.at(token.Consteval) || p.at(token.Not) && p.peek(1) == token.Consteval
}

// consteval-if: if !? consteval block (else statement)?
//
// The form with ! is read as the other, with its branches exchanged. [stmt.if]
func (p *Parser) constevalIf(s *If) {
	isNegated := p.accept(token.Not)
	p.expect(token.Consteval)
	s.Then = p.block()
	switch {
	case isNegated:
		s.Else = s.Then
		s.Then = &Block{At: s.At}
		if p.accept(token.Else) {
			s.Then = p.block()
		}
	case p.accept(token.Else):
		s.Else = p.subStatement()
	}
}
