package cpu

import (
	"fmt"
	"strings"
)

// This file takes lines of IR apart. It relies on the spelling of gocc's own printer.

// quoteEnd returns the index of the quote that closes the one at i. LLVM writes a quote in a string as \22.
func quoteEnd(s string, i int) int { return i + 1 + strings.IndexByte(s[i+1:], '"') }

func nesting(c byte) int {
	switch c {
	case '(', '[', '{', '<':
		return 1
	case ')', ']', '}', '>':
		return -1
	}
	return 0
}

// indexOutside returns the first index of c that is in no string or bracket, or len(s).
func indexOutside(s string, c byte) int {
	for i, depth := 0, 0; i < len(s); i++ {
		if s[i] == c && depth == 0 {
			return i
		}
		if depth += nesting(s[i]); s[i] == '"' {
			i = quoteEnd(s, i)
		}
	}
	return len(s)
}

// cutWord returns the first word, which may hold brackets and strings, and the rest.
func cutWord(s string) (word, rest string) {
	i := indexOutside(s, ' ')
	return s[:i], strings.TrimPrefix(s[i:], " ")
}

func words(s string) (all []string) {
	for s != "" {
		var word string
		word, s = cutWord(s)
		all = append(all, word)
	}
	return all
}

func splitList(s string) (items []string) {
	for s != "" {
		i := indexOutside(s, ',')
		items, s = append(items, strings.TrimSpace(s[:i])), s[min(i+1, len(s)):]
	}
	return items
}

// cutType returns the type that s starts with, and the rest.
func cutType(s string) (typ, rest string) {
	if typ, rest = cutWord(s); typ == "ptr" && strings.HasPrefix(rest, "addrspace(") {
		space, rest := cutWord(rest)
		return typ + " " + space, rest
	}
	return typ, rest
}

func typeOf(operand string) string {
	typ, _ := cutType(operand)
	return typ
}

// valueOf returns an operand without its type and attributes.
func valueOf(operand string) string {
	_, rest := cutType(operand)
	for {
		word, after := cutWord(rest)
		if after == "" || isConstantOperator(word) {
			return rest
		}
		rest = after
	}
}

func isConstantOperator(word string) bool {
	switch word {
	case "getelementptr", "bitcast", "addrspacecast", "ptrtoint", "inttoptr", "trunc", "add", "sub", "splat":
		return true
	}
	return false
}

// withoutFlags skips the words that may stand between an operator and its first type.
func withoutFlags(s string) string {
	for {
		switch word, rest := cutWord(s); word {
		case "atomic", "volatile", "weak", "inbounds", "nuw", "nsw", "nusw", "exact":
			s = rest
		default:
			return s
		}
	}
}

func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '.' || c == '_' || c == '$' || c == '-'
}

// mapNames replaces each name that starts with one of the sigils. A name includes its sigil and any quotes.
func mapNames(s, sigils string, replace func(name string) string) string {
	var out []byte
	done := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"':
			i = quoteEnd(s, i)
		case c <= '@' && c != ' ' && strings.IndexByte(sigils, c) >= 0:
			end := i + 1
			if end < len(s) && s[end] == '"' {
				end = quoteEnd(s, end) + 1
			}
			for end < len(s) && isNameByte(s[end]) {
				end++
			}
			if name := replace(s[i:end]); name != s[i:end] {
				out, done = append(append(out, s[done:i]...), name...), end
			}
			i = end - 1
		}
	}
	if done == 0 {
		return s
	}
	return string(append(out, s[done:]...))
}

func namesIn(s, sigils string) (names []string) {
	mapNames(s, sigils, func(name string) string {
		names = append(names, name)
		return name
	})
	return names
}

// mapCode changes the parts of s that are outside its strings.
func mapCode(s string, change func(code string) string) string {
	if !strings.Contains(s, `"`) {
		return change(s)
	}
	parts := strings.Split(s, `"`)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = change(parts[i])
	}
	return strings.Join(parts, `"`)
}

// removeCalls deletes each word such as " addrspace(3)", given its start up to the parenthesis.
func removeCalls(s, start string) string {
	for {
		before, after, found := strings.Cut(s, start)
		if !found {
			return s
		}
		s = before + after[indexOutside(after, ')')+1:]
	}
}

// prefixed puts a prefix after a name's sigil and opening quote.
func prefixed(name, prefix string) string {
	start := 1
	if name[1] == '"' {
		start = 2
	}
	return name[:start] + prefix + name[start:]
}

func bareName(name string) string { return strings.Trim(name[1:], `"`) }

func quote(text string) string {
	out := []byte{'"'}
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out = fmt.Appendf(out, `\%02X`, c)
		} else {
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

func unquote(text string) string {
	var out []byte
	text = strings.Trim(text, `"`)
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			_, _ = fmt.Sscanf(text[i+1:], "%2X", &c) // the printer writes two digits
			i += 2
		}
		out = append(out, c)
	}
	return string(out)
}
