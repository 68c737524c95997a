package cparse

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// modernc refuses a parameter such as int (*(*f)(void))[4], though it reads the same as a declaration or a type name.

type detachedParameter struct {
	end   int
	cause *problem
}

// detachParameter arranges to parse such a parameter apart, if the problem lies in one.
func (p *piece) detachParameter(e *problem) bool {
	const farthest = 256
	for from := e.index - 1; from > max(p.from, e.index-farthest); from-- {
		before := p.kind(from - 1)
		if (before != token.LParen && before != token.Comma) || !p.startsDeclaration(from) {
			continue
		}
		nested := false
		end := from
		for ; end < p.to && !endsParameter(p.kind(end)); end = p.step(end) {
			nested = nested || p.opensNestedPointer(end)
		}
		if _, tried := p.detached[from]; nested && !tried && e.index <= end && end < p.to {
			put(&p.detached, from, detachedParameter{end, e})
			return true
		}
	}
	return false
}

func endsParameter(k token.Kind) bool {
	return k == token.Comma || k == token.Semicolon || isCloser(k)
}

// opensNestedPointer reports whether "(*(" starts at i.
func (p *Parser) opensNestedPointer(i int) bool {
	if p.kind(i) != token.LParen || p.kind(i+1) != token.Star {
		return false
	}
	i++
	for p.kind(i) == token.Star || qualifierBits[p.kind(i)] != 0 {
		i++
	}
	return p.kind(i) == token.LParen
}

// detachedParameter parses the parameter at from as a declaration, or failing that as a type name.
func (p *piece) detachedParameter(from int) *syntax.Param {
	tokens := span{from, p.detached[from].end}
	delete(p.detached, from)
	named := p.newPiece(namedForm, tokens.from, tokens.to)
	if external, e := named.parse(); e == nil && external.Declaration != nil {
		defer named.refuseLeftovers()
		d, ok := named.declaration(external.Declaration).(*syntax.SimpleDecl)
		if ok && len(d.Items) == 1 && d.Items[0].Init == nil {
			return &syntax.Param{TypeID: syntax.TypeID{Specs: d.Specifiers, Declarator: d.Items[0].Declarator}}
		}
	}
	if t, ok := p.typeOrExpression(tokens, true).(*syntax.TypeID); ok {
		return &syntax.Param{TypeID: *t}
	}
	return &syntax.Param{TypeID: syntax.TypeID{Specs: p.invalidSpecifiers(from)}}
}
