package pp

import (
	"unicode/utf8"

	"gocc/internal/core/lang"
	"gocc/internal/core/token"
)

// singleBytes holds the punctuators of one character, and EOF for any other byte.
var singleBytes = [256]token.Kind{
	'(': token.LParen, ')': token.RParen, '[': token.LBracket, ']': token.RBracket,
	'{': token.LBrace, '}': token.RBrace, ',': token.Comma, ';': token.Semicolon,
	'?': token.Question, '~': token.Tilde, '.': token.Dot, ':': token.Colon, '#': token.Hash, '!': token.Not,
	'+': token.Plus, '-': token.Minus, '*': token.Star, '/': token.Slash, '%': token.Percent,
	'&': token.Amp, '|': token.Pipe, '^': token.Caret, '=': token.Assign, '<': token.Lt, '>': token.Gt,
}

// longer returns the punctuator that is kind followed by c, or EOF.
func longer(kind token.Kind, c byte, standard lang.Standard) token.Kind {
	type pair struct {
		kind token.Kind
		c    byte
	}
	if c == '=' {
		switch {
		case kind >= token.Plus && kind <= token.Shr:
			return kind - token.Plus + token.PlusAssign
		case kind == token.Assign:
			return token.Eq
		case kind == token.Not:
			return token.Ne
		case kind == token.Lt:
			return token.Le
		case kind == token.Gt:
			return token.Ge
		}
	}
	switch (pair{kind, c}) {
	case pair{token.Plus, '+'}:
		return token.Inc
	case pair{token.Minus, '-'}:
		return token.Dec
	case pair{token.Minus, '>'}:
		return token.Arrow
	case pair{token.Amp, '&'}:
		return token.AndAnd
	case pair{token.Pipe, '|'}:
		return token.OrOr
	case pair{token.Lt, '<'}:
		return token.Shl
	case pair{token.Gt, '>'}:
		return token.Shr
	case pair{token.Le, '>'}:
		if standard.HasCXX20() {
			return token.Spaceship
		}
	case pair{token.Hash, '#'}:
		return token.HashHash
	case pair{token.Colon, ':'}:
		return token.ColonColon
	case pair{token.Dot, '*'}:
		if standard.CXX {
			return token.DotStar
		}
	case pair{token.Arrow, '*'}:
		if standard.CXX {
			return token.ArrowStar
		}
	}
	return token.EOF
}

// standsAlone reports whether a punctuator is part of no longer one.
func standsAlone(kind token.Kind) bool {
	return kind < token.Dot || kind == token.Comma || kind == token.Semicolon
}

// punctuator scans the longest one that the text starts with [lex.pptoken].
func (l *lexer) punctuator(t *token.Token) {
	kind := singleBytes[l.text[l.off]]
	end := l.off + 1
	if kind == token.EOF {
		l.stray(t)
		return
	}
	for !standsAlone(kind) {
		c, after := l.at(end)
		if kind == token.Dot && isDigit(c) {
			l.number(t)
			return
		}
		if singleBytes[c] < token.Dot {
			break // c is a bracket, or no punctuator at all
		}
		next := longer(kind, c, l.p.lang.Standard)
		if next == token.EOF {
			kind, end = l.ellipsisOrDigraph(t, kind, end)
			break
		}
		kind = next
		end = after
	}
	t.Kind = kind
	l.off = end
}

// ellipsisOrDigraph extends kind, which ends at end, to an ellipsis or a digraph.
func (l *lexer) ellipsisOrDigraph(t *token.Token, kind token.Kind, end int) (token.Kind, int) {
	second, afterSecond := l.at(end)
	third, afterThird := l.at(afterSecond)
	fourth, afterFourth := l.at(afterThird)
	switch {
	case kind == token.Dot && second == '.' && third == '.':
		return token.Ellipsis, afterThird
	case kind == token.Lt && second == ':':
		// In C++, vector<::T> does not start with the digraph for [ [lex.pptoken].
		if l.p.lang.CXX && third == ':' && fourth != ':' && fourth != '>' {
			return kind, end
		}
		kind = token.LBracket
	case kind == token.Lt && second == '%':
		kind = token.LBrace
	case kind == token.Colon && second == '>':
		kind = token.RBracket
	case kind == token.Percent && second == '>':
		kind = token.RBrace
	case kind == token.Percent && second == ':' && third == '%' && fourth == ':':
		t.Flags |= token.Digraph
		return token.HashHash, afterFourth
	case kind == token.Percent && second == ':':
		kind = token.Hash
	default:
		return kind, end
	}
	t.Flags |= token.Digraph
	return kind, afterSecond
}

// stray scans what starts with neither an ASCII letter nor a punctuator.
func (l *lexer) stray(t *token.Token) {
	if _, after := l.identifierRune(l.off); after > l.off {
		l.unusualIdentifier(t)
		return
	}
	_, size := utf8.DecodeRuneInString(l.text[l.off:])
	l.finish(t, token.Unknown, l.off+size)
}
