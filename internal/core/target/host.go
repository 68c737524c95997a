package target

import "strings"

// NewHost returns x86-64 Linux. gpu is nil for plain C and C++.
func NewHost(llvm LLVM, gpu *Target) *Target {
	return &Target{
		Arch: X86, LLVM: llvm, Chip: BaselineProcessor, Hosted: true, GPU: gpu,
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
