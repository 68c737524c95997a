package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// asmTemplate rewrites the escapes of a template as LLVM spells them. An operand that has a text is replaced by it.
//
//	add %0, %c1, %[n]; %%r1 $x %=    becomes    add $0, ${1:c}, $2; %r1 $$x ${:uid}
func (c *Checker) asmTemplate(
	s *syntax.Asm, dialect *target.Target, text string, values []tree.Expr, operandTexts map[int]string,
) string {
	var out strings.Builder
	for {
		plain, escape, found := strings.Cut(text, "%")
		out.WriteString(c.plainAsm(plain))
		if !found {
			return out.String()
		}
		if startsWithAny(escape, "%{|}=") {
			out.WriteString(strings.Replace(escape[:1], "=", "${:uid}", 1))
			text = escape[1:]
			continue
		}
		if dialect.Arch == target.NVPTX && escape != "" && !namesOperand(s, escape) {
			// nvcc takes %tid.x for %%tid.x.
			out.WriteByte('%')
			text = escape
			continue
		}
		modifier, operand := cutModifier(escape)
		number, rest := c.asmOperandNumber(s, operand)
		if label := c.asmLabel(s, operand, number); label >= 0 {
			out.WriteString(asmExit(label + 1))
			text = rest
			continue
		}
		if !c.checkOperandUse(s, number, modifier, operand) {
			return ""
		}
		text = rest
		pasted, isText := operandTexts[number]
		if modifier == "z" && c.Target.IsHost() && number < len(values) {
			pasted = sizeSuffix(values[number].Type())
			isText = true
		}
		if s.Labels != nil && number >= len(s.Outputs) {
			number++ // past the output of emitAsmGoto
		}
		switch {
		case isText:
			out.WriteString(c.plainAsm(pasted))
		case modifier == "":
			out.WriteString("$" + strconv.Itoa(number))
		default:
			out.WriteString("${" + strconv.Itoa(number) + ":" + modifier + "}")
		}
	}
}

// sizeSuffix returns the letter that ends an instruction of the host on an operand of type t, for %z.
func sizeSuffix(t *tree.Type) string {
	switch t.Size() {
	case 1:
		return "b"
	case 2:
		return "w"
	case 4:
		return "l"
	}
	return "q"
}

// startsWithAny reports whether the first byte of text is one of chars.
func startsWithAny(text, chars string) bool {
	return text != "" && strings.IndexByte(chars, text[0]) >= 0
}

// plainAsm rewrites text without escapes. On x86, {a|b} chooses between AT&T's syntax and Intel's.
func (c *Checker) plainAsm(text string) string {
	if c.Target.IsHost() {
		return strings.NewReplacer("$", "$$", "{", "$(", "|", "$|", "}", "$)").Replace(text)
	}
	return strings.ReplaceAll(text, "$", "$$")
}

// cutModifier splits the letter off an escape such as the c0 of %c0.
func cutModifier(escape string) (modifier, operand string) {
	if escape == "" {
		return "", ""
	}
	if first := escape[0]; 'a' <= first && first <= 'z' || 'A' <= first && first <= 'Z' {
		return escape[:1], escape[1:]
	}
	return "", escape
}

// namesOperand reports whether what follows a percent sign has the form 0, c0 or [name], in a statement with
// operands.
func namesOperand(s *syntax.Asm, escape string) bool {
	_, operand := cutModifier(escape)
	return len(s.Outputs)+len(s.Inputs) > 0 && startsWithAny(operand, "0123456789[")
}

// asmOperandNumber reads a number or a [name] from the start of text. It returns -1 if there is none.
func (c *Checker) asmOperandNumber(s *syntax.Asm, text string) (number int, rest string) {
	if name, after, closed := strings.Cut(text, "]"); closed && name != "" && name[0] == '[' {
		isNamed := func(o syntax.AsmOperand) bool { return c.text(o.Name) == name[1:] }
		return slices.IndexFunc(slices.Concat(s.Outputs, s.Inputs), isNamed), after
	}
	rest = strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		return -1, text
	}
	return number, rest
}

// asmOperandCount returns how many operands a template can name. An output that is also read has a second number,
// after those of the inputs.
func (c *Checker) asmOperandCount(s *syntax.Asm) int {
	count := len(s.Outputs) + len(s.Inputs)
	for _, output := range s.Outputs {
		count += strings.Count(c.stringText(output.Constraint), "+")
	}
	return count
}

// asmLabel returns the index of the label that an escape starts with, or -1. Labels are numbered after the operands.
func (c *Checker) asmLabel(s *syntax.Asm, escape string, number int) int {
	for i, label := range s.Labels {
		if number == c.asmOperandCount(s)+i || strings.HasPrefix(escape, "["+c.text(label.Name)+"]") {
			return i
		}
	}
	return -1
}

// checkOperandUse reports an error unless an escape names an operand, with a modifier that the target has.
func (c *Checker) checkOperandUse(s *syntax.Asm, number int, modifier, operand string) bool {
	pos := s.Template.Pos()
	switch {
	case number < 0 && strings.HasPrefix(operand, "["):
		c.errorf(pos, "unknown symbolic operand name in inline assembly string")
	case number < 0:
		c.targetErrorf(pos, "invalid %% escape in inline assembly string; write %%%% for a percent sign")
	case number >= c.asmOperandCount(s):
		c.targetErrorf(pos, "invalid operand number %d in inline asm string", number)
	case c.Target.Arch == target.NVPTX && modifier != "" && !startsWithAny(modifier, "cnr"),
		c.Target.IsHost() && modifier != "" && !startsWithAny(modifier, "aAbcghHknpPqstVwxz"):
		c.targetErrorf(pos, "invalid operand modifier '%s' in asm; write %%%% for a percent sign", modifier)
	default:
		return true
	}
	return false
}
