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
		if word := h.word(i); (word == "asm" || word == "__asm" || word == "__asm__") && h.isCode(i) {
			if s, ok := h.asmStatement(i + 1); ok {
				found = append(found, h.checkAsm(s, rows)...)
			}
		}
	}
	return found
}

// asmStatement reads an extended asm from its qualifiers on. It gives up where a macro or directive hides a part.
func (h *header) asmStatement(i int) (s asmStatement, ok bool) {
	directive := h.directives[i-1]
	for isAsmQualifier(h.word(i)) && h.word(i) != "goto" {
		i++
	}
	if h.kind(i) != token.LParen {
		return s, false
	}
	s.templateAt = i + 1
	if s.template, i = h.stringsAt(i + 1); i == s.templateAt {
		return s, false
	}
	const clobbers = 3
	for section := 0; h.kind(i) != token.EOF && h.directives[i] == directive; {
		switch kind := h.kind(i); {
		case kind == token.RParen || section >= clobbers:
			return s, section > 0
		case kind == token.Colon || kind == token.ColonColon:
			section, i = section+len(kind.String()), i+1
		case kind == token.Comma:
			i++
		case section == 0:
			return s, false
		default:
			operand := asmOperand{at: i}
			if kind == token.LBracket {
				operand.name, i = h.word(i+1), i+3
			}
			if operand.constraint, i = h.stringsAt(i); operand.constraint == "" || h.kind(i) != token.LParen {
				return s, false
			}
			s.operands, i = append(s.operands, operand), h.afterParentheses(i)
		}
	}
	return s, false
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

func (h *header) afterParentheses(i int) int {
	for depth := 0; h.kind(i) != token.EOF; i++ {
		if h.kind(i) == token.LParen {
			depth++
		} else if h.kind(i) == token.RParen {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return i
}

// operandNumber reads a number or a [name] from the start of text. It returns -1 if there is none.
func (s *asmStatement) operandNumber(text string) int {
	if name, _, closed := strings.Cut(text, "]"); closed && strings.HasPrefix(name, "[") {
		return slices.IndexFunc(s.operands, func(o asmOperand) bool { return o.name == name[1:] })
	}
	number, err := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
	if err != nil {
		return -1
	}
	return number
}

func (h *header) checkAsm(s asmStatement, rows []row) (found []Finding) {
	count, used := len(s.operands), map[int]bool{}
	for _, o := range s.operands {
		count += strings.Count(o.constraint, "+")
	}
	for _, text, more := strings.Cut(s.template, "%"); more; _, text, more = strings.Cut(text, "%") {
		if text != "" && strings.Contains("%{|}=", text[:1]) {
			text = text[1:]
			continue
		}
		escape := text
		if text != "" && text[0]|0x20 >= 'a' && text[0]|0x20 <= 'z' {
			escape = text[1:]
		}
		switch number := s.operandNumber(escape); {
		case number < 0 && strings.HasPrefix(escape, "["):
			return []Finding{h.finding(s.templateAt, asmTemplate, rows, "the template names an operand that the statement does not have")}
		case number < 0:
			return []Finding{h.finding(s.templateAt, asmTemplate, rows, "invalid %% escape in the template; write %%%% for a percent sign")}
		case number >= count:
			return []Finding{h.finding(s.templateAt, asmOperands, rows, "the template uses operand %d, but the statement has %d", number, count)}
		default:
			used[number] = true
		}
	}
	// A template that uses no operand only orders the code around it, as does an operand in memory or one read and written.
	for n, o := range s.operands {
		isTied := s.operandNumber(o.constraint) >= 0 || slices.ContainsFunc(s.operands, func(in asmOperand) bool { return s.operandNumber(in.constraint) == n })
		if len(used) > 0 && !used[n] && !isTied && !strings.ContainsAny(o.constraint, "+m{") {
			found = append(found, h.finding(o.at, asmOperands, rows, "the template never uses operand %d", n))
		}
	}
	return found
}
