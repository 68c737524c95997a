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
	if t.IsHost() {
		return hostConstraint(letters)
	}
	registers, immediates := "rchlfdq", "niN"
	if t.Arch == AMDGCN {
		registers, immediates = "rvsa", "niIJABC"
		name, braced := strings.CutPrefix(letters, "{")
		switch {
		case letters == "DA" || letters == "DB":
			return "^" + letters, Immediate
		case braced && strings.HasSuffix(name, "}") && t.HasRegister(name[:len(name)-1]):
			return letters, Register
		}
	}
	switch {
	case letters == "m":
		return letters, Memory
	case letters == "" || strings.Trim(letters, registers+immediates) != "":
		return letters, NoConstraint
	case strings.ContainsAny(letters, registers):
		return letters, Register
	}
	return letters, Immediate
}

// RegisterSize returns the bytes in the register of a constraint, or 0 if that depends on the operand.
func (t *Target) RegisterSize(letters string) int64 {
	if t.Arch != NVPTX {
		return 0
	}
	return map[string]int64{"c": 2, "h": 2, "r": 4, "f": 4, "l": 8, "d": 8, "q": 16}[letters]
}

// HasRegister reports whether inline assembly can name a register.
func (t *Target) HasRegister(name string) bool {
	if t.Arch == NVPTX {
		return name == "r0"
	} else if t.IsHost() {
		return isHostRegister(name)
	}
	special := []string{"exec", "vcc", "scc", "m0", "flat_scratch", "tba", "tma"}
	return slices.Contains(special, strings.TrimSuffix(strings.TrimSuffix(name, "_lo"), "_hi")) ||
		len(name) > 1 && strings.Contains("vsa", name[:1]) && strings.Trim(name[1:], "0123456789[:]") == ""
}
