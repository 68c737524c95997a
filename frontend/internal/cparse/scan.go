package cparse

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// What must be known about the tokens before modernc sees them is found by matching brackets.

// span is the tokens from one up to, but not including, another.
type span struct{ from, to int }

func isOpener(k token.Kind) bool {
	return k == token.LParen || k == token.LBracket || k == token.LBrace
}

func isCloser(k token.Kind) bool {
	return k == token.RParen || k == token.RBracket || k == token.RBrace
}

// closerOf returns the kind that closes a bracket, which follows it among the kinds.
func closerOf(opener token.Kind) token.Kind { return opener + 1 }

// closer returns the partner of the bracket at open, or the end of the file.
func (p *Parser) closer(open int) int {
	opener := p.kind(open)
	depth := 0
	for i := open; i < len(p.tokens); i++ {
		switch p.tokens[i].Kind {
		case opener:
			depth++
		case closerOf(opener):
			depth--
			if depth == 0 {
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
	from := open + 1
	end := p.closer(open)
	for i := from; i < end; i = p.step(i) {
		if p.kind(i) == token.Comma {
			args = append(args, span{from, i})
			from = i + 1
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
		if p.kind(i+1) != token.LBracket {
			return i
		}
		open = i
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
	previous := token.EOF
	parens := 0
	initialized := false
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
			endsLine := s.kind(i+1) != token.EOF && s.tokens[i+1].Flags&token.StartsLine != 0
			if endsLine && s.startsOver(from, i+1) {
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
	if !s.startsDeclaration(i) || qualifierBits[s.kind(i)] != 0 {
		return false
	}
	// A typedef may repeat a name that is a type already.
	return s.kind(i) != token.Ident || s.kind(from) != token.Typedef
}

// oldStyleBody finds the body after the declarations of parameters that start at from.
// Without one, a semicolon is missing there.
func (s *scope) oldStyleBody(from int) (end int, hasBody bool) {
	for i := from; s.kind(i) != token.EOF && s.kind(i) != token.Assign; i = s.step(i) {
		if s.kind(i) != token.LBrace {
			continue
		}
		switch s.kind(i - 1) {
		case token.Semicolon:
			return i, true
		case token.RParen: // the body of the next function
			return from, false
		}
	}
	return from, false
}

// launchEnd finds the >>> that closes the <<< at i. It returns an empty span if there is none.
func (p *Parser) launchEnd(i int) span {
	for i += 2; p.kind(i) != token.EOF && p.kind(i) != token.Semicolon && !isCloser(p.kind(i)); i = p.step(i) {
		// The lexer has split >>> into > and >> in some way.
		width := 0
		end := i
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
	from := p.statementStart(target)
	return span{from, p.statementEnd(from, target)}
}

func (p *piece) statementStart(target int) int {
	from := p.from
	nested := 0
	for i := from; i < target; i++ {
		if slices.Contains(p.semicolons, i) {
			from = i
		}
		kind := p.kind(i)
		opensBlock := kind == token.LBrace && (i == from || precedesBlock(p.kind(i-1)))
		switch {
		case p.dropped[i] > i:
			from = p.dropped[i]
			i = from - 1
		case nested == 0 && (opensBlock || kind == token.Semicolon || kind == token.RBrace):
			from = i + 1
		case isOpener(kind):
			nested++
		case isCloser(kind):
			nested = max(nested-1, 0)
		}
	}
	return from
}

func precedesBlock(k token.Kind) bool {
	return k == token.RParen || k == token.Else || k == token.Do || k == token.Colon
}

// statementEnd returns the token after the statement that starts at from, and reaches at least to target.
func (p *piece) statementEnd(from, target int) int {
	lastBrace := p.to - 1
	for i := from; i < lastBrace; i++ {
		mayEnd := false
		switch p.kind(i) {
		case token.RBrace:
			return i
		case token.For:
			// The semicolons in its parentheses end nothing.
			if end := p.step(i + 1); end < p.to {
				i = end - 1
			}
		case token.LBrace:
			i = p.closer(i)
			next := p.kind(i + 1)
			mayEnd = next != token.Semicolon && next != token.Comma && !isCloser(next)
		case token.Semicolon:
			mayEnd = true
		}
		if mayEnd && i >= target && p.kind(i+1) != token.Else {
			return i + 1
		}
	}
	return max(from, lastBrace)
}

// longChainAt returns the token at which a row of binary operators is past its limit, or -1.
// That is said before modernc spends memory on it.
func (p *Parser) longChainAt(s span) int {
	length := 0
	for i := s.from; i < s.to; i++ {
		switch kind := p.kind(i); {
		case kind == token.Comma || kind == token.Semicolon:
			length = 0
		case kind.Precedence() > 0:
			length++
		}
		if length > syntax.ChainLimit {
			return i
		}
	}
	return -1
}

// overflowAt returns the token at which modernc, which recurses without a limit, would go too deep, or -1.
// It counts generously; the exact limit is applied to the tree.
func (p *Parser) overflowAt(s span) int {
	const (
		longestChain = 1 << 17
		bracketCost  = 16
	)
	// chain estimates the depth of modernc's stack. A level has what it falls back to within one pair of brackets:
	// at the end of a statement, and after a comma.
	type level struct{ base, afterComma int }
	var outer []level
	var current level
	chain := 0
	for i := s.from; i < s.to; i++ {
		kind := p.kind(i)
		// Literals and names come first among the kinds, so this is one operator or keyword after another.
		isPrefix := kind > token.StringLit && p.kind(i-1) > token.StringLit
		switch {
		case isOpener(kind):
			outer = append(outer, level{current.base, chain + 1})
			chain += bracketCost
			current = level{chain, chain}
		case isCloser(kind) && len(outer) > 0:
			last := outer[len(outer)-1]
			outer = outer[:len(outer)-1]
			chain = last.afterComma
			current = level{last.base, last.base}
			if kind == token.RBrace && p.kind(i+1) != token.Else {
				chain = current.base
			}
		case kind == token.Comma:
			chain = current.afterComma
		case kind == token.Semicolon && p.kind(i+1) != token.Else:
			chain = current.base
			current.afterComma = current.base
		case kind == token.Question:
			chain++
			current.afterComma = chain
		case kind.IsAssignment() || kind == token.Colon || isPrefix:
			chain++
		}
		if chain > longestChain {
			return i
		}
	}
	return -1
}
