package target

import (
	"math"
	"strconv"
	"strings"
)

// This file has the constraints and the registers of the host's inline assembly.

// The letters of the host's constraints.
const (
	hostClasses    = "rqQRlxvykfAgXp" // of registers
	hostNamed      = "abcdSDtu"       // each stands for one register
	hostImmediates = "nisIJKLMNOeZ"
	hostMemory     = "moV"
)

// AnyOperand is the constraint under which LLVM takes a function by its name.
const AnyOperand = "X"

const conditionFlags = "a ae b be c e g ge l le o p s z"

func hostConstraint(letters string) (string, Constraint) {
	if condition, isFlag := strings.CutPrefix(letters, "@cc"); isFlag {
		if !hasWord(conditionFlags, strings.TrimPrefix(condition, "n")) {
			return letters, NoConstraint
		}
		return "{" + letters + "}", Register
	}
	switch {
	case strings.HasPrefix(letters, "{") && HostRegister(strings.Trim(letters, "{}")) != "":
		return letters, Register // that of a register variable
	case letters == "Yz":
		return "{xmm0}", Register
	case letters == AnyOperand:
		return letters, Register
	case letters == "" || strings.Trim(letters, hostNamed+hostClasses+hostImmediates+hostMemory) != "":
		return letters, NoConstraint
	case strings.ContainsAny(letters, hostClasses):
		// Of several choices the register always does.
		i := strings.IndexAny(letters, hostClasses)
		if strings.ContainsAny(letters[i:i+1], "gXp") {
			return "r", Register
		}
		return letters[i : i+1], Register
	case strings.ContainsAny(letters, hostNamed):
		registers := [...]string{"{ax}", "{bx}", "{cx}", "{dx}", "{si}", "{di}", "{st}", "{st(1)}"}
		return registers[strings.IndexAny(hostNamed, letters)], Register
	case strings.ContainsAny(letters, hostMemory):
		return "m", Memory
	}
	return letters, Immediate
}

// AllowsMemory reports whether one of the choices in a constraint is memory.
func (t *Target) AllowsMemory(letters string) bool {
	return t.IsHost() && !strings.HasPrefix(letters, "@") && strings.ContainsAny(letters, hostMemory+"gX")
}

// AllowsSymbol reports whether one of the choices in a constraint of the host is a constant address.
func AllowsSymbol(letters string) bool {
	return !strings.HasPrefix(letters, "@") && strings.ContainsAny(letters, "is")
}

// AllowsNumber reports whether one of the choices in a constraint of the host is the constant n.
func AllowsNumber(letters string, n int64) bool {
	within := func(least, most int64) bool { return least <= n && n <= most }
	_, kind := hostConstraint(letters)
	fits := func(letter rune) bool {
		switch letter {
		case 'i', 'n', 'g', 'X':
			// Only mov takes a constant of 64 bits, so a register is the safer choice for one.
			return kind == Immediate || within(math.MinInt32, math.MaxInt32)
		case 'I':
			return within(0, 31)
		case 'J':
			return within(0, 63)
		case 'K':
			return within(math.MinInt8, math.MaxInt8)
		case 'L':
			return n == math.MaxUint8 || n == math.MaxUint16 || n == math.MaxUint32
		case 'M':
			return within(0, 3)
		case 'N':
			return within(0, math.MaxUint8)
		case 'O':
			return within(0, math.MaxInt8)
		case 'e':
			return within(math.MinInt32, math.MaxInt32)
		case 'Z':
			return within(0, math.MaxUint32)
		}
		return false
	}
	return !strings.HasPrefix(letters, "@") && strings.ContainsFunc(letters, fits)
}

// HostRegister returns LLVM's name for a register of the host or a part of it, or "" if there is no such register.
// LLVM would pass over a name that it does not know.
func HostRegister(name string) string {
	name = strings.TrimLeft(name, "%#")
	numbered := func(prefix, suffixes string, first, last int) (string, bool) {
		rest, hasPrefix := strings.CutPrefix(name, prefix)
		n, err := strconv.Atoi(strings.TrimRight(rest, suffixes))
		return strconv.Itoa(n), hasPrefix && err == nil && first <= n && n <= last
	}
	for _, prefix := range [...]string{"xmm", "ymm", "zmm"} {
		if number, ok := numbered(prefix, "", 0, 31); ok {
			return "xmm" + number
		}
	}
	if number, ok := numbered("r", "dwbl", 8, 15); ok {
		return "r" + number
	}
	for _, prefix := range [...]string{"mm", "k", "st("} {
		if _, ok := numbered(prefix, ")", 0, 7); ok {
			return name
		}
	}
	narrow := strings.TrimPrefix(strings.TrimPrefix(name, "r"), "e")
	switch {
	case hasWord("ax bx cx dx si di bp sp flags", narrow):
		return narrow
	case hasWord("al bl cl dl ah bh ch dh", name):
		return name[:1] + "x"
	case hasWord("sil dil bpl spl", name):
		return name[:2]
	case hasWord("st fpsr fpcr dirflag", name):
		return name
	}
	return ""
}
