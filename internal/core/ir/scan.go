package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// A ParseError is a fault in the text form.
type ParseError struct {
	Line int
	Text string
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Text) }

// scanner cuts the text form into tokens. A copy of it is a place to which the parser can return.
//
// A token is a word, which includes numbers; a string in Go's syntax; "->" or "..."; the end of a line; or any other
// single character. A semicolon starts a comment. At the end of the text the token is empty.
type scanner struct {
	token string
	line  int
	rest  string
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func wordLength(s string) int {
	for i := range len(s) {
		c := s[i]
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		if !isLetter && !isDigit(c) && c != '_' && c != '.' {
			return i
		}
	}
	return len(s)
}

func numberLength(s string) int {
	n := 1 + wordLength(s[1:])
	hasSignedExponent := s[n-1] == 'e' && len(s) > n+1 && (s[n] == '+' || s[n] == '-') && isDigit(s[n+1])
	if hasSignedExponent {
		n += 1 + wordLength(s[n+1:])
	}
	return n
}

// fail panics with a *ParseError, which Parse recovers.
func (s *scanner) fail(format string, args ...any) {
	panic(&ParseError{s.line, fmt.Sprintf(format, args...)})
}

func (s *scanner) expected(what string) {
	switch s.token {
	case "":
		s.fail("expected %s at the end of the text", what)
	case "\n":
		s.fail("expected %s at the end of the line", what)
	}
	s.fail("expected %s before '%s'", what, s.token)
}

// next returns the current token, and moves on.
func (s *scanner) next() string {
	current := s.token
	if current == "\n" {
		s.line++
	}
	text := strings.TrimLeft(s.rest, " \t\r")
	if strings.HasPrefix(text, ";") {
		comment, _, _ := strings.Cut(text, "\n")
		text = text[len(comment):]
	}
	var n int
	switch {
	case text == "":
	case text[0] == '"':
		quoted, err := strconv.QuotedPrefix(text)
		if err != nil {
			s.fail("malformed string")
		}
		n = len(quoted)
	case strings.HasPrefix(text, "->"):
		n = len("->")
	case isDigit(text[0]) || text[0] == '-':
		n = numberLength(text)
	default:
		n = max(wordLength(text), 1)
	}
	s.token = text[:n]
	s.rest = text[n:]
	return current
}

func (s *scanner) accept(token string) bool {
	if s.token != token {
		return false
	}
	s.next()
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected("'" + token + "'")
	}
}

func (s *scanner) atLineEnd() bool { return s.token == "\n" || s.token == "" }

// endLine also passes the empty lines that follow.
func (s *scanner) endLine() {
	if !s.atLineEnd() {
		s.fail("unexpected '%s'", s.token)
	}
	for s.accept("\n") {
	}
}

// skipLine goes to the end of the line without looking at it.
func (s *scanner) skipLine() {
	if !s.atLineEnd() {
		skipped, _, _ := strings.Cut(s.rest, "\n")
		s.rest = s.rest[len(skipped):]
		s.next()
	}
}

func (s *scanner) atString() bool { return strings.HasPrefix(s.token, `"`) }

func (s *scanner) atNumber() bool {
	digits := strings.TrimPrefix(s.token, "-")
	return digits != "" && isDigit(digits[0])
}

func (s *scanner) quoted() string {
	if !s.atString() {
		s.expected("a string")
	}
	text, _ := strconv.Unquote(s.next()) // next has checked it
	return text
}

// name reads a word or a string.
func (s *scanner) name() string {
	if s.atString() {
		return s.quoted()
	}
	if wordLength(s.token) == 0 {
		s.expected("a name")
	}
	return s.next()
}

func (s *scanner) number() int64 {
	n, err := strconv.ParseInt(s.token, 10, 64)
	if err != nil {
		s.expected("an integer")
	}
	s.next()
	return n
}

func (s *scanner) numberIn(low, high int64, what string) int64 {
	n := s.number()
	if n < low || n > high {
		s.fail("%s must be from %d to %d", what, low, high)
	}
	return n
}

// list reads items with commas between them, and the token that closes them.
func (s *scanner) list(closer string, item func()) {
	if s.accept(closer) {
		return
	}
	item()
	for s.accept(",") {
		item()
	}
	s.expect(closer)
}
