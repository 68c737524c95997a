package ptx

// This file splits PTX into tokens.

import "strings"

type tokenKind uint8

const (
	endToken    tokenKind = iota
	nameToken             // add, %r1, $L__BB0_1
	dottedToken           // .reg, .u32, .L2::128B; the text lacks the dot
	numberToken
	stringToken
	punctuationToken
)

type token struct {
	kind tokenKind
	text string
	line int
}

func (t token) String() string {
	switch t.kind {
	case endToken:
		return "the end"
	case dottedToken:
		return "'." + t.text + "'"
	}
	return "'" + t.text + "'"
}

type scanner struct {
	rest string
	line int
}

func (s *scanner) next() token {
	s.skipSpace()
	text := s.rest
	if text == "" {
		return token{endToken, "", s.line}
	}
	startsWord := len(text) > 1 && isWordByte(text[1])
	switch first := text[0]; {
	case isDigit(first):
		return s.take(numberToken, numberLength(text))
	case isWordByte(first) || first == '%' && startsWord:
		return s.take(nameToken, wordEnd(text, 1))
	case first == '.' && startsWord:
		s.rest = text[1:]
		end := wordEnd(s.rest, 0)
		for strings.HasPrefix(s.rest[end:], "::") {
			end = wordEnd(s.rest, end+2)
		}
		return s.take(dottedToken, end)
	case first == '"':
		return s.take(stringToken, s.stringLength())
	case len(text) > 1 && isLongOperator(text[:2]):
		return s.take(punctuationToken, 2)
	}
	return s.take(punctuationToken, 1)
}

func isLongOperator(text string) bool {
	switch text {
	case "<<", ">>", "<=", ">=", "==", "!=", "&&", "||":
		return true
	}
	return false
}

func (s *scanner) stringLength() int {
	for i := 1; i < len(s.rest) && s.rest[i] != '\n'; i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	invalid(s.line, "a string does not end")
	return 0
}

func (s *scanner) take(kind tokenKind, length int) token {
	t := token{kind, s.rest[:length], s.line}
	s.rest = s.rest[length:]
	return t
}

func (s *scanner) skipSpace() {
	for {
		rest := strings.TrimLeft(s.rest, " \t\r\n\f\v")
		switch {
		case strings.HasPrefix(rest, "//"):
			_, rest, _ = strings.Cut(rest, "\n")
		case strings.HasPrefix(rest, "/*"):
			_, after, isClosed := strings.Cut(rest[2:], "*/")
			if !isClosed {
				invalid(s.line, "a comment does not end")
			}
			rest = after
		}
		skipped := s.rest[:len(s.rest)-len(rest)]
		if skipped == "" {
			return
		}
		s.line += strings.Count(skipped, "\n")
		s.rest = rest
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c == '$'
}

func wordEnd(text string, from int) int {
	for from < len(text) && isWordByte(text[from]) {
		from++
	}
	return from
}

// numberLength measures 12U, 0x1e, 0f3F800000 or 1.5e-3.
func numberLength(text string) int {
	end := wordEnd(text, 0)
	if hasRadix(text) {
		return end
	}
	if end < len(text) && text[end] == '.' {
		end = wordEnd(text, end+1)
	}
	endsInExponent := text[end-1] == 'e' || text[end-1] == 'E'
	if endsInExponent && end < len(text) && (text[end] == '+' || text[end] == '-') {
		end = wordEnd(text, end+1)
	}
	return end
}

func hasRadix(number string) bool {
	return len(number) > 1 && number[0] == '0' && strings.IndexByte("xXbBfFdD", number[1]) >= 0
}
