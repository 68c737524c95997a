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

// SplitNumber takes the spelling of a preprocessing number apart.
func SplitNumber(text string) (NumberParts, error) {
	if strings.IndexByte(text, '\'') >= 0 {
		text = strings.ReplaceAll(text, "'", "")
	}
	n, start, exponent := NumberParts{Base: 10}, 0, byte('e')
	if len(text) > 2 && text[0] == '0' {
		switch {
		case text[1]|0x20 == 'x' && (digitValue(text[2]) < 16 || text[2] == '.'):
			n.Base, start, exponent = 16, 2, 'p'
		case text[1]|0x20 == 'b' && digitValue(text[2]) < 10:
			n.Base, start = 2, 2
		}
	}
	end := skipDigits(text, start, max(n.Base, 10))
	if n.Base != 2 && end < len(text) && text[end] == '.' {
		n.IsFloat, end = true, skipDigits(text, end+1, n.Base)
	}
	if n.Base != 2 && end < len(text) && text[end]|0x20 == exponent {
		first := end + 1
		if first < len(text) && (text[first] == '+' || text[first] == '-') {
			first++
		}
		if n.IsFloat, end = true, skipDigits(text, first, 10); end == first {
			return n, errors.New("exponent has no digits")
		}
	} else if n.IsFloat && n.Base == 16 {
		return n, errors.New("hexadecimal floating literal requires an exponent")
	}
	n.Digits, n.Suffix = text[start:end], text[end:]
	if n.IsFloat {
		n.Digits = text[:end]
		return n, nil
	}
	if n.Base == 10 && text[0] == '0' && end > 1 {
		n.Base = 8
	}
	if bad := skipDigits(n.Digits, 0, n.Base); bad < len(n.Digits) {
		return n, fmt.Errorf("invalid digit '%c' in a base %d constant", n.Digits[bad], n.Base)
	}
	return n, nil
}

// Uint returns the value of an integer literal.
func (n NumberParts) Uint() (uint64, error) {
	value, err := strconv.ParseUint(n.Digits, n.Base, 64)
	if err != nil {
		return 0, errors.New("integer literal is too large to be represented in any integer type")
	}
	return value, nil
}

// IntegerSuffix decodes the suffix of an integer literal: u, and the number of l's.
func (n NumberParts) IntegerSuffix() (unsigned bool, longs int, ok bool) {
	rest := n.Suffix
	if rest != "" && rest[0]|0x20 == 'u' {
		unsigned, rest = true, rest[1:]
	} else if rest != "" && rest[len(rest)-1]|0x20 == 'u' {
		unsigned, rest = true, rest[:len(rest)-1]
	}
	return unsigned, len(rest), rest == "" || rest == "l" || rest == "L" || rest == "ll" || rest == "LL"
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

func digitValue(c byte) int {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case c|0x20 >= 'a' && c|0x20 <= 'f':
		return int(c|0x20-'a') + 10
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
func (e Encoding) UnitSize() int { return [...]int{1, 1, 2, 4, 4}[e] }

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
	q := Quoted{Body: text[open+1 : end], Suffix: text[end+1:]}
	prefix, raw := strings.CutSuffix(text[:open], "R")
	if q.Raw = raw; raw {
		q.Body = q.Body[strings.IndexByte(q.Body, '(')+1 : strings.LastIndexByte(q.Body, ')')]
		q.Body = strings.ReplaceAll(q.Body, "\r\n", "\n")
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
		var err error
		switch {
		case body[0] == '\\' && !q.Raw:
			if units, body, err = appendEscape(units, body[1:], e); err != nil {
				return units, err
			}
		case e.UnitSize() == 1:
			units, body = append(units, uint32(body[0])), body[1:]
		default:
			r, size := utf8.DecodeRuneInString(body)
			if r == utf8.RuneError && size == 1 {
				return units, errors.New("literal is not valid UTF-8")
			}
			units, body = appendRune(units, r, e), body[size:]
		}
	}
	return units, nil
}

// CharValue returns the value of a character literal, and whether it holds several characters.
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
	start, end, base := 1, 0, 16
	switch c := text[0]; {
	case c == 'u' || c == 'U':
		if end = 5; c == 'U' {
			end = 9
		}
		if skipDigits(text, 1, 16) < end {
			return units, "", errors.New("incomplete universal character name")
		}
		code, _ := strconv.ParseUint(text[1:end], 16, 32)
		if !utf8.ValidRune(rune(code)) {
			return units, "", errors.New("invalid universal character")
		}
		return appendRune(units, rune(code), e), text[end:], nil
	case c == 'x':
		if end = skipDigits(text, 1, 16); end == 1 {
			return units, "", errors.New(`\x used with no following hex digits`)
		}
	case digitValue(c) < 8:
		start, end, base = 0, min(skipDigits(text, 0, 8), 3), 8
	default:
		if i := strings.IndexByte("abfnrtveE", c); i >= 0 {
			c = "\a\b\f\n\r\t\v\x1b\x1b"[i]
		}
		return append(units, uint32(c)), text[1:], nil
	}
	value, err := strconv.ParseUint(text[start:end], base, 8*e.UnitSize())
	if err != nil {
		return units, "", errors.New("escape sequence out of range")
	}
	return append(units, uint32(value)), text[end:], nil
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
