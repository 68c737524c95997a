package conform

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/token"
)

// The compiler checks the asm statements that it reaches. These checks need only their text,
// so they also cover templates, macros and skipped branches.

type asmStatement struct {
	templateAt int
	template   string
	operands   []asmOperand
}

type asmOperand struct {
	at               int
	name, constraint string
}

func (h *header) asmFindings(rows []row) (found []Finding) {
	for i := range h.tokens {
		word := h.word(i)
		isAsm := word == "asm" || word == "__asm" || word == "__asm__"
		if !isAsm || !h.isCode(i) {
			continue
		}
		if s, ok := h.asmStatement(i + 1); ok {
			found = append(found, h.checkAsm(s, rows)...)
		}
	}
	return found
}

// asmStatement reads an extended asm from its qualifiers on. It gives up where a macro or directive hides a part.
//
//	asm qualifiers ( template : outputs : inputs : clobbers )
func (h *header) asmStatement(i int) (s asmStatement, ok bool) {
	directive := h.directives[i-1]
	for isAsmQualifier(h.word(i)) && h.word(i) != "goto" {
		i++
	}
	if h.kind(i) != token.LParen {
		return s, false
	}
	s.templateAt = i + 1
	s.template, i = h.stringsAt(s.templateAt)
	if i == s.templateAt {
		return s, false
	}
	const beforeClobbers = 3
	colons := 0
	for h.kind(i) != token.EOF && h.directives[i] == directive {
		switch kind := h.kind(i); {
		case kind == token.RParen || colons >= beforeClobbers:
			return s, colons > 0 // a basic asm has no escapes
		case kind == token.Colon:
			colons++
			i++
		case kind == token.ColonColon:
			colons += 2
			i++
		case kind == token.Comma:
			i++
		case colons == 0:
			return s, false
		default:
			operand, next, isOperand := h.asmOperand(i)
			if !isOperand {
				return s, false
			}
			s.operands = append(s.operands, operand)
			i = next
		}
	}
	return s, false
}

// asmOperand reads [name] "constraint" (expression), whose name is optional, and returns the token after it.
func (h *header) asmOperand(i int) (operand asmOperand, next int, ok bool) {
	operand.at = i
	if h.kind(i) == token.LBracket {
		operand.name = h.word(i + 1)
		i += 3
	}
	operand.constraint, i = h.stringsAt(i)
	if operand.constraint == "" || h.kind(i) != token.LParen {
		return operand, i, false
	}
	return operand, h.afterParentheses(i), true
}

// stringsAt joins the plain string literals from i on, and returns the token after them.
func (h *header) stringsAt(i int) (text string, next int) {
	for ; h.kind(i) == token.StringLit; i++ {
		literal := h.tokens[i].Spelling(h.names)
		if literal[0] != '"' {
			break
		}
		text += literal[1 : len(literal)-1]
	}
	return text, i
}

// operandNumber reads a number or a [name] from the start of text. It returns -1 if there is none.
func (s *asmStatement) operandNumber(text string) int {
	if name, _, closed := strings.Cut(text, "]"); closed && strings.HasPrefix(name, "[") {
		return slices.IndexFunc(s.operands, func(o asmOperand) bool { return o.name == name[1:] })
	}
	afterDigits := strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(strings.TrimSuffix(text, afterDigits))
	if err != nil {
		return -1
	}
	return number
}

// references returns what follows each % of the template that must name an operand, without any modifier.
func (s *asmStatement) references() (references []string) {
	text := s.template
	for {
		_, rest, found := strings.Cut(text, "%")
		switch {
		case !found:
			return references
		case strings.IndexAny(rest, "%{|}=") == 0: // these stand for themselves, or for a unique number
			text = rest[1:]
		case rest != "" && isLetter(rest[0]):
			text = rest[1:]
			references = append(references, text)
		default:
			text = rest
			references = append(references, text)
		}
	}
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// isTied reports whether an operand shares its place with another, as an input with the constraint "0" does.
func (s *asmStatement) isTied(n int) bool {
	namesIt := func(input asmOperand) bool { return s.operandNumber(input.constraint) == n }
	return s.operandNumber(s.operands[n].constraint) >= 0 || slices.ContainsFunc(s.operands, namesIt)
}

func (h *header) checkAsm(s asmStatement, rows []row) (found []Finding) {
	inTemplate := func(r rule, format string, args ...any) []Finding {
		return []Finding{h.finding(s.templateAt, r, rows, format, args...)}
	}
	// An operand that is read and written counts twice.
	count := len(s.operands)
	for _, o := range s.operands {
		count += strings.Count(o.constraint, "+")
	}
	used := map[int]bool{}
	for _, reference := range s.references() {
		number := s.operandNumber(reference)
		switch {
		case number < 0 && strings.HasPrefix(reference, "["):
			return inTemplate(asmTemplate, "the template names an operand that the statement does not have")
		case number < 0:
			return inTemplate(asmTemplate, "invalid %% escape in the template; write %%%% for a percent sign")
		case number >= count:
			return inTemplate(asmOperands, "the template uses operand %d, but the statement has %d", number, count)
		}
		used[number] = true
	}
	if len(used) == 0 {
		return nil // such a statement only orders the code around it
	}
	for n, o := range s.operands {
		// One that is read and written, in memory or in a named register has an effect without being used.
		hasEffect := strings.ContainsAny(o.constraint, "+m{")
		if !used[n] && !hasEffect && !s.isTied(n) {
			found = append(found, h.finding(o.at, asmOperands, rows, "the template never uses operand %d", n))
		}
	}
	return found
}
