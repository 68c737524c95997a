package pp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// lexer cuts one text into preprocessing tokens. Line splices stay in the text,
// so that offsets are true, and are stepped over wherever they occur.
type lexer struct {
	p           *Preprocessor
	text        string
	off         int
	base        source.Pos
	flags       token.Flags // for the next token
	inDirective bool        // a line's end is a token
}

func isIdentByte(c byte) bool { return identBytes[c] }

var identBytes = [256]bool{
	'$': true, '_': true,
	'0': true, true, true, true, true, true, true, true, true, true,
	'A': true, true, true, true, true, true, true, true, true, true, true, true, true,
	true, true, true, true, true, true, true, true, true, true, true, true, true,
	'a': true, true, true, true, true, true, true, true, true, true, true, true, true,
	true, true, true, true, true, true, true, true, true, true, true, true, true,
}

func isDigit(c byte) bool   { return c-'0' < 10 }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }
func isBlank(c byte) bool   { return c == ' ' || c == '\t' || c == '\f' || c == '\v' }

// isExponent reports whether a sign after c goes on with a number, as in 1e+5 and 0x1p-2.
func isExponent(c byte) bool { return c == 'e' || c == 'E' || c == 'p' || c == 'P' }

// mayBeSpace reports whether c could start white space, a comment or a line splice.
func mayBeSpace(c byte) bool { return c <= ' ' || c == '/' || c == '\\' || c >= utf8.RuneSelf }

func (l *lexer) pos(off int) source.Pos { return l.base + source.Pos(off) }

// afterNewline returns the offset after the line ending at off.
func afterNewline(text string, off int) int {
	if text[off] == '\r' && off+1 < len(text) && text[off+1] == '\n' {
		return off + 2
	}
	return off + 1
}

// skipSplices returns the first offset from off on that starts no line splice: a backslash at the end of a line.
// As in Clang and GCC, blanks may follow the backslash.
func skipSplices(text string, off int) int {
	for off < len(text) && text[off] == '\\' {
		end := off + 1
		for end < len(text) && isBlank(text[end]) {
			end++
		}
		if end == len(text) || !isNewline(text[end]) {
			break
		}
		off = afterNewline(text, end)
	}
	return off
}

func removeSplices(text string) string {
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	clean := make([]byte, 0, len(text))
	for off := skipSplices(text, 0); off < len(text); off = skipSplices(text, off+1) {
		clean = append(clean, text[off])
	}
	return string(clean)
}

// at returns the character at off and the offset after it. The end of the text reads as a newline.
func (l *lexer) at(off int) (byte, int) {
	if off < len(l.text) && l.text[off] == '\\' {
		off = skipSplices(l.text, off)
	}
	if off >= len(l.text) {
		return '\n', len(l.text)
	}
	return l.text[off], off + 1
}

// next returns the next preprocessing token [lex.pptoken], or EOF, or EndOfLine at the end of a directive.
func (l *lexer) next() token.Token {
	// Most tokens follow the last one directly, or after one space.
	if l.off < len(l.text) && l.text[l.off] == ' ' {
		l.off++
		l.flags |= token.AfterSpace
	}
	if l.off < len(l.text) && mayBeSpace(l.text[l.off]) {
		l.skipSpace()
	}
	t := token.Token{Flags: l.flags, Pos: l.pos(l.off)}
	if l.off == len(l.text) || isNewline(l.text[l.off]) {
		if l.inDirective {
			t.Kind = token.EndOfLine
		}
		return t
	}
	l.flags = 0
	switch c := l.text[l.off]; {
	case isDigit(c):
		l.number(&t)
	case isIdentByte(c):
		l.identifier(&t)
	case c == '"' || c == '\'':
		l.quoted(&t, l.off)
	default:
		l.punctuator(&t)
	}
	return t
}

// skipSpace stops at a token, at the end of the text, or at the end of a directive.
func (l *lexer) skipSpace() {
	text, off := l.text, l.off
	for off < len(text) {
		c := text[off]
		after := off + 1 // the end of the space at off, or off if there is none
		switch {
		case c == ' ' || c == '\t':
			l.flags |= token.AfterSpace
		case isNewline(c) && !l.inDirective:
			l.flags = token.StartsLine
		case c == '/':
			after = l.skipComment(off)
			if after > off {
				l.flags |= token.AfterSpace
			}
		case c == '\\':
			after = skipSplices(text, off)
		case c > ' ' && c < utf8.RuneSelf:
			after = off
		case c == 0:
			l.p.diags.Warnf(l.pos(off), "null-character", "null character ignored")
			l.flags |= token.AfterSpace
		default:
			after = off + exoticSpace(text[off:])
			if after > off {
				l.flags |= token.AfterSpace
			}
		}
		if after == off {
			break
		}
		off = after
	}
	l.off = off
}

// exoticSpace returns the size of the rare kind of white space that text starts with, or 0.
func exoticSpace(text string) int {
	const dosEndOfFile = "\x1a"
	r, size := utf8.DecodeRuneInString(text)
	isSpace := unicode.IsSpace(r) && !isNewline(text[0])
	if isSpace || r == '\ufeff' || text == dosEndOfFile {
		return size
	}
	return 0
}

// skipComment returns the end of the comment at the slash at off, or off if there is none.
func (l *lexer) skipComment(off int) int {
	c, end := l.at(off + 1)
	switch {
	case c == '/' && l.p.hasLineComments():
		for end < len(l.text) && !isNewline(l.text[end]) {
			if l.text[end] == '\\' && !endsInLeadByte(l.text[off:end]) {
				end = max(skipSplices(l.text, end), end+1)
			} else {
				end++
			}
		}
		return end
	case c == '*':
		for {
			star := strings.IndexByte(l.text[end:], '*')
			if star < 0 {
				l.p.diags.Errorf(l.pos(off), "unterminated /* comment")
				return len(l.text)
			}
			end += star + 1
			if c, after := l.at(end); c == '/' {
				return after
			}
		}
	}
	return off
}

// endsInLeadByte reports whether the next byte is the second of a character in GBK, Big5 or Shift JIS.
// That may be a backslash, which must not join the next line to a comment.
func endsInLeadByte(text string) bool {
	start := len(text)
	for start > 0 && text[start-1] >= utf8.RuneSelf {
		start--
	}
	return (len(text)-start)%2 == 1 && !utf8.ValidString(text[start:])
}

// scanWord returns the end and the hash of the letters and digits at off.
func scanWord(text string, off int) (end int, hash uint32) {
	for ; off < len(text) && isIdentByte(text[off]); off++ {
		hash = token.HashStep(hash, text[off])
	}
	return off, hash
}

func (l *lexer) identifier(t *token.Token) {
	text, start := l.text, l.off
	end, hash := scanWord(text, start)
	if end < len(text) && mayContinueIdentifier(text[end]) {
		l.unusualIdentifier(t)
		return
	}
	t.Kind = token.Ident
	t.Name = l.p.names.InternHashed(text[start:end], hash)
	l.off = end
}

func mayContinueIdentifier(c byte) bool {
	return c == '\\' || c >= utf8.RuneSelf || c == '"' || c == '\''
}

// unusualIdentifier handles splices, letters beyond ASCII, and the prefixes of literals.
func (l *lexer) unusualIdentifier(t *token.Token) {
	name, end := l.identifierText(l.off)
	switch quote, after := l.at(end); {
	case quote == '"' && l.p.hasRawStrings() && isRawPrefix(name):
		l.rawString(t, name, after)
	case (quote == '"' || quote == '\'') && l.p.isEncodingPrefix(name, quote):
		l.quoted(t, end)
	default:
		t.Kind = token.Ident
		t.Name = l.p.names.Intern(name)
		l.off = end
	}
}

// identifierText returns the identifier at off without its splices, and with its universal character names decoded.
func (l *lexer) identifierText(off int) (name string, end int) {
	var text []byte
	for {
		r, after := l.identifierRune(off)
		if after == off {
			return string(text), off
		}
		text = utf8.AppendRune(text, r)
		off = after
	}
}

// identifierRune returns the character at off and the offset after it, or off if no identifier holds it.
func (l *lexer) identifierRune(off int) (rune, int) {
	c, after := l.at(off)
	r := rune(c)
	switch {
	case isIdentByte(c):
		return r, after
	case c >= utf8.RuneSelf:
		var size int
		r, size = utf8.DecodeRuneInString(l.text[after-1:])
		after += size - 1
	case c == '\\' && after < len(l.text) && strings.IndexByte("uUN", l.text[after]) >= 0:
		if named, rest, err := token.UniversalCharacter(l.text[after:]); err == nil {
			r = named
			after = len(l.text) - len(rest)
		}
	}
	if r >= utf8.RuneSelf && unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Nl) {
		return r, after
	}
	return 0, off
}

func isRawPrefix(name string) bool {
	return name == "R" || name == "u8R" || name == "uR" || name == "UR" || name == "LR"
}

func (p *Preprocessor) hasLineComments() bool { return p.lang.Year != 1989 || p.lang.GNU }

func (p *Preprocessor) hasDigitSeparators() bool { return p.lang.CXX && p.lang.Year >= 2014 }

func (p *Preprocessor) hasRawStrings() bool { return p.lang.CXX || p.lang.GNU && p.lang.Year >= 1999 }

func (p *Preprocessor) isEncodingPrefix(name string, quote byte) bool {
	if name == "u8" && quote == '\'' {
		return p.lang.CXX && p.lang.Year >= 2017
	}
	return name == "L" || p.lang.Year >= 2011 && (name == "u" || name == "U" || name == "u8")
}

func mayContinueNumber(c byte) bool {
	return c == '.' || c == '+' || c == '-' || c == '\'' || c == '\\'
}

// number scans a preprocessing number [lex.ppnumber], which takes in more than is a valid literal, such as 1.2.3.
func (l *lexer) number(t *token.Token) {
	// Most are one run of letters and digits.
	if end, hash := scanWord(l.text, l.off); end < len(l.text) && !mayContinueNumber(l.text[end]) {
		t.Kind = token.Number
		t.Name = l.p.names.InternHashed(l.text[l.off:end], hash)
		l.off = end
		return
	}
	end := l.off
	var last byte
	for {
		c, after := l.at(end)
		isSign := c == '+' || c == '-'
		continues := isIdentByte(c) || c == '.' || isSign && isExponent(last)
		last = c // so an e after a separator starts no exponent
		if c == '\'' && l.p.hasDigitSeparators() {
			c, after = l.at(after)
			continues = isIdentByte(c)
		}
		if !continues {
			break
		}
		end = after
	}
	l.finish(t, token.Number, end)
}

// finish makes t of the text up to end.
func (l *lexer) finish(t *token.Token, kind token.Kind, end int) {
	t.Kind = kind
	t.Name = l.p.names.Intern(removeSplices(l.text[l.off:end]))
	l.off = end
}

// quoted scans a literal whose prefix ends at open.
func (l *lexer) quoted(t *token.Token, open int) {
	quote, end := l.at(open)
	for {
		c, after := l.at(end)
		if c == '\\' {
			c, after = l.at(after)
		} else if c == quote {
			end = after
			break
		}
		if isNewline(c) {
			// That is an error only if it reaches the parser: "#error don't" is fine.
			l.finish(t, token.Unknown, end)
			return
		}
		end = after
	}
	kind := token.StringLit
	if quote == '\'' {
		kind = token.CharLit
	}
	l.finish(t, kind, l.skipUserSuffix(end))
}

// skipUserSuffix takes only suffixes that a program may declare, so that "%"PRIx64 stays two tokens.
func (l *lexer) skipUserSuffix(off int) int {
	c, _ := l.at(off)
	if !l.p.lang.CXX || c != '_' && c != 's' {
		return off
	}
	if suffix, end := l.identifierText(off); c == '_' || suffix == "s" || suffix == "sv" {
		return end
	}
	return off
}

// rawString scans R"delimiter(text)delimiter" from body, just after the first quote. Splices inside it are text.
func (l *lexer) rawString(t *token.Token, prefix string, body int) {
	const longestDelimiter = 16
	rest := l.text[body:]
	open := strings.IndexAny(rest, "() \\\t\r\n")
	if open < 0 || open > longestDelimiter || rest[open] != '(' {
		l.p.diags.Errorf(t.Pos, "invalid raw string delimiter")
		l.finish(t, token.Unknown, body)
		return
	}
	closer := ")" + rest[:open] + `"`
	length := strings.Index(rest, closer)
	if length < 0 {
		l.p.diags.Fatalf(t.Pos, "raw string is missing its terminating delimiter %s", closer)
		t.Kind = token.EOF
		l.off = len(l.text)
		return
	}
	l.off = l.skipUserSuffix(body + length + len(closer))
	t.Kind = token.StringLit
	t.Name = l.p.names.Intern(prefix + `"` + l.text[body:l.off])
}

// headerName scans <name> or "name", in which a backslash or a slash is an ordinary character.
func (l *lexer) headerName() (name string, angled, ok bool) {
	l.skipSpace()
	open, start := l.at(l.off)
	if open != '<' && open != '"' {
		return "", false, false
	}
	for end := start; ; {
		c, after := l.at(end)
		if isNewline(c) {
			return "", false, false
		}
		if open == '<' && c == '>' || open == '"' && c == '"' {
			l.off = after
			return removeSplices(l.text[start:end]), open == '<', true
		}
		end = after
	}
}

// skipLine moves to the end of the logical line without making tokens.
func (l *lexer) skipLine() {
	text, off := l.text, l.off
	for off < len(text) && !isNewline(text[off]) {
		switch c := text[off]; c {
		case '/':
			off = max(l.skipComment(off), off+1)
		case '\\':
			off = max(skipSplices(text, off), off+1)
		case '"', '\'':
			// The word before a quote decides whether it opens a raw string or separates digits.
			start := off
			for start > l.off && isIdentByte(text[start-1]) {
				start--
			}
			for l.off = start; l.off <= off; {
				l.next()
			}
			off = l.off
		default:
			off++
		}
	}
	l.off = off
}
