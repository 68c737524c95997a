package target

import (
	"strconv"
	"strings"
)

// NewHost returns x86-64 Linux. gpu is nil for plain C and C++.
func NewHost(llvm LLVM, gpu *Target) *Target {
	return &Target{
		Arch: X86, LLVM: llvm, Chip: "x86-64", Hosted: true, GPU: gpu,
		Features: Features{"+cx8", "+fxsr", "+mmx", "+sse", "+sse2", "+x87"},
	}
}

// IsHost reports whether the target is the host and no GPU.
func (t *Target) IsHost() bool { return t.Arch == X86 }

// isLinux reports whether the rest of a triple names glibc's Linux, or no system at all.
func isLinux(system string) bool {
	for word := range strings.SplitSeq(system, "-") {
		if word != "" && !hasWord("pc unknown none redhat suse conda linux gnu", word) {
			return false
		}
	}
	return true
}

// The letters of the host's constraints.
const (
	hostClasses    = "rqQRlxvyfAgXp" // of registers
	hostImmediates = "niIJKLMNOeZ"
	hostMemory     = "moV"
)

func hostConstraint(letters string) (string, Constraint) {
	const named = "abcdSDtu" // each stands for one register
	switch {
	case strings.HasPrefix(letters, "@cc"):
		return "{" + letters + "}", Register // a condition flag
	case letters == "" || strings.Trim(letters, named+hostClasses+hostImmediates+hostMemory) != "":
		return letters, NoConstraint
	case strings.ContainsAny(letters, hostClasses):
		// Of several choices the register always does.
		i := strings.IndexAny(letters, hostClasses)
		if strings.ContainsAny(letters[i:i+1], "gXp") {
			return "r", Register
		}
		return letters[i : i+1], Register
	case strings.ContainsAny(letters, named):
		registers := [...]string{"{ax}", "{bx}", "{cx}", "{dx}", "{si}", "{di}", "{st}", "{st(1)}"}
		return registers[strings.IndexAny(named, letters)], Register
	case strings.ContainsAny(letters, hostMemory):
		return "m", Memory
	}
	return letters, Immediate
}

// AllowsMemory reports whether one of the choices in a constraint is memory.
func (t *Target) AllowsMemory(letters string) bool {
	return t.IsHost() && !strings.HasPrefix(letters, "@") && strings.ContainsAny(letters, hostMemory+"gX")
}

// Immediates returns the choices in a constraint of the host that ask for a constant.
func Immediates(letters string) string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune(hostImmediates, letter) {
			return letter
		}
		return -1
	}, letters)
}

func isHostRegister(name string) bool {
	if number := strings.TrimPrefix(strings.TrimPrefix(name, "xmm"), "r"); number != name {
		if n, err := strconv.Atoi(strings.TrimRight(number, "dwb")); err == nil { // as in xmm3 or r8d
			return n < 16
		}
	}
	narrow := strings.TrimPrefix(strings.TrimPrefix(name, "r"), "e")
	return hasWord("ax bx cx dx si di bp sp al bl cl dl flags st", narrow)
}
