package cparse

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// What must be known about the tokens before modernc sees them is found by matching brackets.

type span struct{ from, to int }

func isOpener(k token.Kind) bool {
	return k == token.LParen || k == token.LBracket || k == token.LBrace
}
func isCloser(k token.Kind) bool {
	return k == token.RParen || k == token.RBracket || k == token.RBrace
}

// closer returns the partner of the bracket at open, or the end of the file.
func (p *Parser) closer(open int) int {
	kind, depth := p.kind(open), 0
	for i := open; i < len(p.tokens); i++ {
		if k := p.tokens[i].Kind; k == kind {
			depth++
		} else if k == kind+1 {
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(p.tokens) - 1
}

// step returns the token after the one at i, or after its partner if it opens a bracket.
func (p *Parser) step(i int) int {
	if isOpener(p.kind(i)) {
		i = p.closer(i)
	}
	return min(i+1, len(p.tokens)-1)
}

// arguments splits what stands in the bracket at open at its commas.
func (p *Parser) arguments(open int) (args []span) {
	from, end := open+1, p.closer(open)
	for i := from; i < end; i = p.step(i) {
		if p.kind(i) == token.Comma {
			args, from = append(args, span{from, i}), i+1
		}
	}
	if end > open+1 {
		args = append(args, span{from, end})
	}
	return args
}

// attributeEnd returns the token after the attribute specifier at i, or i if none stands there.
// _Noreturn and _Alignas count as such, and so do the words that mean nothing, such as __extension__.
func (p *Parser) attributeEnd(i int) int {
	open := i + 1
	switch p.kind(i) {
	case token.Noreturn, token.Extension:
		return i + 1
	case token.Attribute, token.Declspec, token.Alignas:
		if p.kind(open) != token.LParen {
			return i
		}
	case token.LBracket:
		if open = i; p.kind(i+1) != token.LBracket {
			return i
		}
	default:
		return i
	}
	if end := p.closer(open); p.kind(end) != token.EOF {
		return end + 1
	}
	return i
}

func (p *Parser) skipAttributes(i int) int {
	for end := p.attributeEnd(i); end > i; end = p.attributeEnd(i) {
		i = end
	}
	return i
}

// isTypeOperator reports whether typeof(...) or _Atomic(...) starts at i.
func (p *Parser) isTypeOperator(i int) bool {
	return (p.kind(i) == token.Typeof || p.kind(i) == token.Atomic) && p.kind(i+1) == token.LParen
}

// declarationEnd returns the end of the declaration at file scope that starts at from.
// For a function's definition that is the brace which opens its body.
func (s *scope) declarationEnd(from int) (end int, hasBody bool) {
	previous, parens, initialized := token.EOF, 0, false
	for i := s.skipAttributes(from); ; i = s.skipAttributes(i + 1) {
		kind := s.kind(i)
		afterDeclarator := parens == 0 && !initialized && (previous == token.RParen || previous == token.RBracket)
		switch {
		case kind == token.EOF || kind == token.RBrace:
			return min(i, len(s.tokens)-1), false
		case kind == token.Semicolon:
			return i + 1, false
		case afterDeclarator && kind == token.LBrace:
			return i, true
		case afterDeclarator && s.startsDeclaration(i):
			return s.oldStyleBody(i)
		case s.isTypeOperator(i):
			i = s.closer(i + 1)
		case kind == token.LBrace:
			i = s.closer(i)
			// Only a type or an initializer goes on after a brace, so this is an error that ends here.
			if next := s.kind(i + 1); next != token.EOF && s.tokens[i+1].Flags&token.StartsLine != 0 && s.startsOver(from, i+1) {
				return i + 1, false
			}
		case isOpener(kind):
			parens++
		case isCloser(kind):
			parens--
		case kind == token.Assign && parens == 0:
			initialized = true
		}
		previous = kind
	}
}

// startsOver reports whether the token at i, which follows a closing brace, cannot belong to the declaration at from.
func (s *scope) startsOver(from, i int) bool {
	i = s.skipAttributes(i)
	return s.startsDeclaration(i) && qualifierBits[s.kind(i)] == 0 && (s.kind(i) != token.Ident || s.kind(from) != token.Typedef)
}

// oldStyleBody finds the body after the declarations of parameters that start at from. Without one, a semicolon is missing there.
func (s *scope) oldStyleBody(from int) (end int, hasBody bool) {
	for i := from; s.kind(i) != token.EOF && s.kind(i) != token.Assign; i = s.step(i) {
		if s.kind(i) == token.LBrace && s.kind(i-1) == token.Semicolon {
			return i, true
		} else if s.kind(i) == token.LBrace && s.kind(i-1) == token.RParen {
			break
		}
	}
	return from, false
}

// launchEnd finds the >>> that closes the <<< at i. It returns an empty span if there is none.
func (p *Parser) launchEnd(i int) span {
	for i += 2; p.kind(i) != token.EOF && p.kind(i) != token.Semicolon && !isCloser(p.kind(i)); i = p.step(i) {
		end, width := i, 0
		for ; width < len(">>>") && (p.kind(end) == token.Gt || p.kind(end) == token.Shr); end++ {
			width += len(p.kind(end).String())
		}
		if width == len(">>>") {
			return span{i, end}
		}
	}
	return span{}
}

// statementAround returns the statement or declaration of a body that holds the token at target.
func (p *piece) statementAround(target int) span {
	block := p.span
	from, nested := block.from, 0
	for i := from; i < target; i++ {
		if slices.Contains(p.semicolons, i) {
			from = i
		}
		switch kind, before := p.kind(i), p.kind(i-1); {
		case p.dropped[i] > i:
			from, i = p.dropped[i], p.dropped[i]-1
		case kind == token.LBrace && nested == 0 && (i == from || before == token.RParen || before == token.Else ||
			before == token.Do || before == token.Colon), nested == 0 && (kind == token.Semicolon || kind == token.RBrace):
			from = i + 1
		case isOpener(kind):
			nested++
		case isCloser(kind):
			nested = max(nested-1, 0)
		}
	}
	for i := from; i < block.to-1; i++ {
		switch p.kind(i) {
		case token.RBrace:
			return span{from, i}
		case token.For:
			if end := p.step(i + 1); end < block.to {
				i = end - 1
			}
			continue
		case token.LBrace:
			if i = p.closer(i); p.kind(i+1) == token.Semicolon || p.kind(i+1) == token.Comma || isCloser(p.kind(i+1)) {
				continue
			}
		case token.Semicolon:
		default:
			continue
		}
		if i >= target && p.kind(i+1) != token.Else {
			return span{from, i + 1}
		}
	}
	return span{from, max(from, block.to-1)}
}

// longChainAt returns the token at which a row of binary operators is past its limit, or -1. That is said before modernc spends memory on it.
func (p *Parser) longChainAt(s span) int {
	for i, length := s.from, 0; i < s.to; i++ {
		if kind := p.kind(i); kind == token.Comma || kind == token.Semicolon {
			length = 0
		} else if length += min(kind.Precedence(), 1); length > syntax.ChainLimit {
			return i
		}
	}
	return -1
}

// overflowAt returns the token at which modernc, which recurses without a limit, would go too deep, or -1.
// It counts generously; the exact limit is applied to the tree.
func (p *Parser) overflowAt(s span) int {
	const longestChain, bracketCost = 1 << 17, 16
	type level struct{ base, afterComma int }
	var outer []level
	var current level
	chain := 0
	for i := s.from; i < s.to; i++ {
		switch kind, before := p.kind(i), p.kind(i-1); {
		case isOpener(kind):
			outer = append(outer, level{current.base, chain + 1})
			chain += bracketCost
			current = level{chain, chain}
		case isCloser(kind) && len(outer) > 0:
			last := outer[len(outer)-1]
			outer, chain, current = outer[:len(outer)-1], last.afterComma, level{last.base, last.base}
			if kind == token.RBrace && p.kind(i+1) != token.Else {
				chain = current.base
			}
		case kind == token.Comma:
			chain = current.afterComma
		case kind == token.Semicolon && p.kind(i+1) != token.Else:
			chain, current.afterComma = current.base, current.base
		case kind == token.Question:
			chain++
			current.afterComma = chain
		case kind.IsAssignment() || kind == token.Colon || kind > token.StringLit && before > token.StringLit:
			chain++
		}
		if chain > longestChain {
			return i
		}
	}
	return -1
}
