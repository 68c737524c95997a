package target

import (
	"slices"
	"strings"
)

// Constraint is what a constraint of inline assembly asks of its operand.
type Constraint uint8

// The kinds of constraint.
const (
	NoConstraint Constraint = iota
	Register
	Immediate
	Memory
)

// AsmConstraint returns LLVM's spelling of a constraint that has no modifiers, and its kind.
func (t *Target) AsmConstraint(letters string) (string, Constraint) {
	switch t.Arch {
	case NVPTX:
		return letters, classifyConstraint(letters, "rchlfdq", "niN")
	case AMDGCN:
		return amdConstraint(letters)
	}
	return hostConstraint(letters)
}

func amdConstraint(letters string) (string, Constraint) {
	if letters == "DA" || letters == "DB" {
		return "^" + letters, Immediate // the caret tells LLVM that two letters are one constraint
	}
	// "{v0}" asks for that very register.
	name, opens := strings.CutPrefix(letters, "{")
	name, closes := strings.CutSuffix(name, "}")
	if opens && closes && isAMDRegister(name) {
		return letters, Register
	}
	return letters, classifyConstraint(letters, "rvsa", "niIJABC")
}

// classifyConstraint takes the letters that a GPU has for registers and for constants. Given a choice, as by "rn",
// the register wins.
func classifyConstraint(letters, registers, immediates string) Constraint {
	switch {
	case letters == "m":
		return Memory
	case letters == "" || strings.Trim(letters, registers+immediates) != "":
		return NoConstraint
	case strings.ContainsAny(letters, registers):
		return Register
	}
	return Immediate
}

// RegisterSize returns the bytes in the register of a constraint, or 0 if that depends on the operand.
func (t *Target) RegisterSize(letters string) int64 {
	if t.Arch != NVPTX {
		return 0
	}
	switch letters {
	case "c", "h":
		return 2
	case "r", "f":
		return 4
	case "l", "d":
		return 8
	case "q":
		return 16
	}
	return 0
}

// HasRegister reports whether inline assembly can name a register.
func (t *Target) HasRegister(name string) bool {
	switch t.Arch {
	case NVPTX:
		return name == "r0"
	case AMDGCN:
		return isAMDRegister(name)
	}
	return HostRegister(name) != ""
}

func isAMDRegister(name string) bool {
	whole := strings.TrimSuffix(strings.TrimSuffix(name, "_lo"), "_hi")
	if hasWord("exec vcc scc m0 flat_scratch tba tma", whole) {
		return true
	}
	// A vector, scalar or accumulator register, or a range of them: v1, s[4:5].
	if len(name) < 2 || strings.Trim(name[1:], "0123456789[:]") != "" {
		return false
	}
	return name[0] == 'v' || name[0] == 's' || name[0] == 'a'
}

// IsPTX tells NVIDIA's assembly from AMD's by the form of its instructions.
func IsPTX(text string) bool {
	return slices.ContainsFunc(firstWords(text), startsPTX) && AMDInstructionIn(text) == ""
}

// AMDInstructionIn returns the first that some assembly has, or "". Its name starts with the unit that runs it, as in
// v_add_u32.
func AMDInstructionIn(text string) string {
	for _, word := range firstWords(text) {
		unit, _, found := strings.Cut(word, "_")
		isLabel := strings.Contains(word, ":")
		if found && !isLabel && hasWord("s v ds buffer tbuffer flat global scratch image", unit) {
			return word
		}
	}
	return ""
}

// firstWords returns that of each line. What follows a semicolon is left out, since on AMD's GPUs it is a comment.
func firstWords(text string) (words []string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, ";")
		if fields := strings.Fields(line); len(fields) > 0 {
			words = append(words, fields[0])
			if strings.HasSuffix(fields[0], ":") && len(fields) > 1 {
				words = append(words, fields[1])
			}
		}
	}
	return words
}

// startsPTX knows braces, guards and a few words, and otherwise the form add.s32, which a label such as L.1: lacks.
func startsPTX(word string) bool {
	if strings.IndexByte("{}@", word[0]) >= 0 || hasWord(".reg .shared .pragma trap exit brkpt ret bra", word) {
		return true
	}
	operation, _, hasSuffix := strings.Cut(word, ".")
	isMnemonic := operation != "" && strings.Trim(operation, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
	return hasSuffix && isMnemonic && !strings.HasSuffix(word, ":")
}
