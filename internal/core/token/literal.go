package token

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// NumberParts is a numeric literal taken apart.
type NumberParts struct {
	Digits  string // without separators; for an integer, without its base prefix too
	Base    int
	IsFloat bool
	Suffix  string
}

// SplitNumber takes the spelling of a preprocessing number apart [lex.icon] [lex.fcon].
func SplitNumber(text string) (NumberParts, error) {
	if strings.IndexByte(text, '\'') >= 0 {
		if !separatesDigits(text) {
			return NumberParts{}, errors.New("a digit separator must stand between two digits")
		}
		text = strings.ReplaceAll(text, "'", "")
	}
	base, start := basePrefix(text)
	n := NumberParts{Base: base}
	// Every decimal digit is taken, so that the 2 of 0b12 is a bad digit and no suffix.
	end := skipDigits(text, start, max(base, 10))

	if base != 2 && end < len(text) && text[end] == '.' {
		n.IsFloat = true
		end = skipDigits(text, end+1, base)
	}
	exponentLetter := byte('e')
	if base == 16 {
		exponentLetter = 'p'
	}
	if base != 2 && end < len(text) && lower(text[end]) == exponentLetter {
		n.IsFloat = true
		first := end + 1
		if first < len(text) && (text[first] == '+' || text[first] == '-') {
			first++
		}
		end = skipDigits(text, first, 10)
		if end == first {
			return n, errors.New("exponent has no digits")
		}
	} else if n.IsFloat && base == 16 {
		return n, errors.New("hexadecimal floating literal requires an exponent")
	}

	n.Suffix = text[end:]
	if n.IsFloat {
		n.Digits = text[:end]
		return n, nil
	}
	n.Digits = text[start:end]
	// Only now is a leading zero known to mean octal: 09.5 is decimal.
	if base == 10 && text[0] == '0' && end > 1 {
		n.Base = 8
	}
	if bad := skipDigits(n.Digits, 0, n.Base); bad < len(n.Digits) {
		return n, fmt.Errorf("invalid digit '%c' in a base %d constant", n.Digits[bad], n.Base)
	}
	return n, nil
}

// separatesDigits reports whether each apostrophe in a number has a digit on both sides.
func separatesDigits(text string) bool {
	base := 10
	if lower(text[1]) == 'x' {
		base = 16
	}
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && skipDigits(text, i, base) > i }
	for i := range len(text) {
		if text[i] == '\'' && (!isDigit(i-1) || !isDigit(i+1)) {
			return false
		}
	}
	return true
}

// basePrefix returns the base that 0x or 0b gives a number, or else 10, and the length of that prefix.
func basePrefix(text string) (base, length int) {
	switch {
	case len(text) <= 2 || text[0] != '0':
		return 10, 0
	case lower(text[1]) == 'x' && (digitValue(text[2]) < 16 || text[2] == '.'):
		return 16, 2
	case lower(text[1]) == 'b' && digitValue(text[2]) < 10:
		return 2, 2
	}
	return 10, 0
}

// lower returns an ASCII letter in lower case. It makes no letter of any other byte.
func lower(c byte) byte { return c | 0x20 }

// Uint returns the value of an integer literal.
func (n NumberParts) Uint() (uint64, error) {
	value, err := strconv.ParseUint(n.Digits, n.Base, 64)
	if err != nil {
		return 0, errors.New("integer literal is too large to be represented in any integer type")
	}
	return value, nil
}

// IntegerSuffix decodes the suffix of an integer literal: u, and the number of l's. The z of size_t counts as one.
func (n NumberParts) IntegerSuffix() (unsigned bool, longs int, ok bool) {
	rest := n.Suffix
	if rest != "" && lower(rest[0]) == 'u' {
		rest = rest[1:]
	} else if rest != "" && lower(rest[len(rest)-1]) == 'u' {
		rest = rest[:len(rest)-1]
	}
	ok = rest == "" || rest == "l" || rest == "L" || rest == "ll" || rest == "LL" || rest == "z" || rest == "Z"
	return rest != n.Suffix, len(rest), ok
}

// Float32 returns a floating literal, rounded once to a float.
func (n NumberParts) Float32() float32 {
	value, _ := strconv.ParseFloat(n.Digits, 32) // likewise
	return float32(value)
}

// SetFloat rounds a floating literal once, to the precision and by the mode of z, and returns z.
func (n NumberParts) SetFloat(z *big.Float) *big.Float {
	if exact, ok := new(big.Rat).SetString(n.Digits); ok {
		return z.SetRat(exact)
	}
	return z.SetFloat64(n.Float64()) // the exponent is beyond every format
}

// Float64 returns a floating literal, rounded to a double.
func (n NumberParts) Float64() float64 {
	value, _ := strconv.ParseFloat(n.Digits, 64) // out of range: zero or infinity
	return value
}

func skipDigits(text string, i, base int) int {
	for i < len(text) && digitValue(text[i]) < base {
		i++
	}
	return i
}

// digitValue returns 16 for what is no digit in any base.
func digitValue(c byte) int {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case lower(c) >= 'a' && lower(c) <= 'f':
		return int(lower(c)-'a') + 10
	}
	return 16
}

// Encoding is the prefix of a string or character literal.
type Encoding uint8

// The encodings: none, u8, u, U and L.
const (
	Plain Encoding = iota
	UTF8
	UTF16
	UTF32
	Wide
)

// UnitSize returns the bytes in one code unit.
func (e Encoding) UnitSize() int { return [...]int{Plain: 1, UTF8: 1, UTF16: 2, UTF32: 4, Wide: 4}[e] }

// Quoted is a string or character literal taken apart.
type Quoted struct {
	Encoding Encoding
	Raw      bool
	Body     string
	Suffix   string
}

// SplitQuoted takes the spelling of a well-formed string or character literal apart.
func SplitQuoted(text string) Quoted {
	open := strings.IndexAny(text, `"'`)
	end := strings.LastIndexByte(text, text[open])
	prefix, raw := strings.CutSuffix(text[:open], "R")
	q := Quoted{Raw: raw, Body: text[open+1 : end], Suffix: text[end+1:]}
	if raw {
		// R"delimiter(body)delimiter"
		q.Body = q.Body[strings.IndexByte(q.Body, '(')+1 : strings.LastIndexByte(q.Body, ')')]
		// Each end of a line is one newline, however the file was saved. [lex.phases]
		q.Body = strings.ReplaceAll(q.Body, "\r\n", "\n")
		q.Body = strings.ReplaceAll(q.Body, "\r", "\n")
	}
	switch prefix {
	case "u8":
		q.Encoding = UTF8
	case "u":
		q.Encoding = UTF16
	case "U":
		q.Encoding = UTF32
	case "L":
		q.Encoding = Wide
	}
	return q
}

// AppendUnits decodes the body into code units of encoding e.
func (q Quoted) AppendUnits(units []uint32, e Encoding) ([]uint32, error) {
	for body := q.Body; body != ""; {
		switch {
		case body[0] == '\\' && !q.Raw:
			var err error
			units, body, err = appendEscape(units, body[1:], e)
			if err != nil {
				return units, err
			}
		case e.UnitSize() == 1:
			// A narrow literal keeps its bytes, even those that are no UTF-8.
			units = append(units, uint32(body[0]))
			body = body[1:]
		default:
			r, size := utf8.DecodeRuneInString(body)
			if r == utf8.RuneError && size == 1 {
				return units, errors.New("literal is not valid UTF-8")
			}
			units = appendRune(units, r, e)
			body = body[size:]
		}
	}
	return units, nil
}

// CharValue returns the value of a character literal [lex.ccon], and whether it holds several characters, as 'ab' does.
func (q Quoted) CharValue() (value int64, multi bool, err error) {
	units, err := q.AppendUnits(nil, q.Encoding)
	switch {
	case err != nil:
		return 0, false, err
	case len(units) == 0:
		return 0, false, errors.New("empty character constant")
	case len(units) == 1 && q.Encoding.UnitSize() == 1:
		return int64(int8(units[0])), false, nil
	case len(units) == 1 && q.Encoding == Wide:
		return int64(int32(units[0])), false, nil
	case len(units) == 1:
		return int64(units[0]), false, nil
	case q.Encoding != Plain || q.Body[0] >= utf8.RuneSelf:
		return 0, false, errors.New("character too large for enclosing character literal type")
	}
	var packed int32
	for _, unit := range units {
		packed = packed<<8 | int32(unit)
	}
	return int64(packed), true, nil
}

func appendRune(units []uint32, r rune, e Encoding) []uint32 {
	switch e.UnitSize() {
	case 1:
		for _, b := range []byte(string(r)) {
			units = append(units, uint32(b))
		}
	case 2:
		for _, unit := range utf16.AppendRune(nil, r) {
			units = append(units, uint32(unit))
		}
	default:
		units = append(units, uint32(r))
	}
	return units
}

// appendEscape decodes the escape at the start of text, which follows a backslash.
func appendEscape(units []uint32, text string, e Encoding) (_ []uint32, rest string, _ error) {
	switch c := text[0]; {
	case c == 'u' || c == 'U' || c == 'N':
		r, rest, err := UniversalCharacter(text)
		return appendRune(units, r, e), rest, err
	case strings.HasPrefix(text, "x{") || c == 'o':
		base := 16
		if c == 'o' {
			base = 8
		}
		digits, rest, _ := cutDelimited(text[1:])
		if digits == "" || skipDigits(digits, 0, base) < len(digits) {
			return units, "", fmt.Errorf(`expected digits of base %d in braces after \%c`, base, c)
		}
		units, err := appendUnit(units, digits, base, e)
		return units, rest, err
	case c == 'x':
		end := skipDigits(text, 1, 16)
		if end == 1 {
			return units, "", errors.New(`\x used with no following hex digits`)
		}
		units, err := appendUnit(units, text[1:end], 16, e)
		return units, text[end:], err
	case digitValue(c) < 8:
		end := min(skipDigits(text, 0, 8), 3)
		units, err := appendUnit(units, text[:end], 8, e)
		return units, text[end:], err
	default:
		// \e is GNU's. Any other character stands for itself.
		const letters, meanings = "abfnrtveE", "\a\b\f\n\r\t\v\x1b\x1b"
		if i := strings.IndexByte(letters, c); i >= 0 {
			c = meanings[i]
		}
		return append(units, uint32(c)), text[1:], nil
	}
}

// appendUnit appends the one code unit that an octal or hexadecimal escape spells out.
func appendUnit(units []uint32, digits string, base int, e Encoding) ([]uint32, error) {
	value, err := strconv.ParseUint(digits, base, 8*e.UnitSize())
	if err != nil {
		return units, errors.New("escape sequence out of range")
	}
	return append(units, uint32(value)), nil
}

// StringText returns the bytes that a string literal stands for, read as a narrow string.
func StringText(spelling string) (string, error) {
	units, err := SplitQuoted(spelling).AppendUnits(nil, Plain)
	text := make([]byte, len(units))
	for i, unit := range units {
		text[i] = byte(unit)
	}
	return string(text), err
}

// Quote returns a string literal that stands for text.
func Quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\':
			b.WriteByte('\\')
			b.WriteByte(c)
		case c < ' ':
			fmt.Fprintf(&b, `\%03o`, c)
		default:
			b.WriteByte(c)
		}
	}
	b.WriteByte('"')
	return b.String()
}
