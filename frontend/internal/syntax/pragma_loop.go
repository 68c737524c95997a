package syntax

import (
	"strings"

	"gocc/internal/core/pp"
	"gocc/internal/core/token"
)

// loopHints reads the loop pragmas before the cursor.
func (p *Parser) loopHints() (hints []LoopHint) {
	p.pragmas.CheckStatement(p.index)
	for _, pragma := range p.pragmas.Before(p.index) {
		hints = append(hints, p.hintsOf(pragma)...)
	}
	return hints
}

func (p *Parser) hintsOf(pragma pp.Pragma) []LoopHint { return p.readerOf(pragma).loopPragma() }

// expandedPragma reads a loop pragma that a macro has expanded to.
// nvcc takes it, since it reads the preprocessor's output as text.
func (p *Parser) expandedPragma() []LoopHint {
	p.advance()
	if !p.acceptWord("pragma") {
		p.fail("expected a statement, and not '#'")
	}
	first := p.index
	for !p.atLoop() && !p.at(token.EOF) {
		p.advance()
	}
	hints := p.hintsOf(pp.Pragma{Pos: p.tok.Pos, Tokens: p.tokens[first:max(first, p.index)]})
	if hints == nil {
		p.failAt(p.tokens[first-1].Pos, "a macro can expand only to a loop's #pragma; use _Pragma")
	}
	return hints
}

// loop-pragma: GCC? unroll count? | nounroll | unroll_and_jam count? | nounroll_and_jam |
// clang loop (option ( state | count ))+
func (p *Parser) loopPragma() (hints []LoopHint) {
	at := p.here()
	p.acceptWord("GCC")
	switch {
	case p.atWord("nounroll") || p.atWord("nounroll_and_jam"):
		option := strings.TrimPrefix(p.advance().Spelling(p.names), "no")
		hints = []LoopHint{{At: at, Option: option, State: "disable"}}
	case p.atWord("unroll") || p.atWord("unroll_and_jam"):
		option := p.advance().Spelling(p.names)
		if p.at(token.EOF) {
			return []LoopHint{{At: at, Option: option, State: "enable"}}
		}
		hints = []LoopHint{{At: at, Option: option + "_count", Value: p.expression()}}
		p.accept(token.Semicolon)
	case p.acceptWord("clang") && p.acceptWord("loop"):
		for p.at(token.Ident) {
			hint := LoopHint{At: p.here(), Option: p.advance().Spelling(p.names)}
			p.expect(token.LParen)
			if p.atWord("enable") || p.atWord("disable") || p.atWord("full") || p.atWord("assume_safety") {
				hint.State = p.advance().Spelling(p.names)
			} else {
				hint.Value = p.assignment()
			}
			if hint.Option == "vectorize_width" && p.accept(token.Comma) {
				p.advance() // fixed or scalable; no target has scalable vectors
			}
			p.expect(token.RParen)
			hints = append(hints, hint)
		}
	default:
		return nil
	}
	if !p.at(token.EOF) {
		p.fail("extra tokens at the end of the pragma")
	}
	if p.failed {
		return nil
	}
	return hints
}
