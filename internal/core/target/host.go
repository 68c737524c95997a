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

func hostConstraint(letters string) (string, Constraint) {
	const (
		named      = "abcdSD" // each stands for one register
		classes    = "rqQRxg"
		immediates = "niIJKLMNOeZ"
	)
	switch {
	case letters == "m":
		return letters, Memory
	case len(letters) == 1 && strings.Contains(named, letters):
		return [...]string{"{ax}", "{bx}", "{cx}", "{dx}", "{si}", "{di}"}[strings.Index(named, letters)], Register
	case letters == "" || strings.Trim(letters, classes+immediates+"m") != "":
		return letters, NoConstraint
	case strings.ContainsAny(letters, classes):
		// Of several choices the register always does.
		i := strings.IndexAny(letters, classes)
		return strings.Replace(letters[i:i+1], "g", "r", 1), Register
	}
	return strings.ReplaceAll(letters, "m", ""), Immediate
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
