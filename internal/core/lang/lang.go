// Package lang describes the language of a compilation.
package lang

// Offload is the GPU programming model.
type Offload uint8

// The programming models.
const (
	NoOffload Offload = iota
	CUDA
	HIP
)

// Standard is an edition of C or C++.
type Standard struct {
	CXX  bool
	Year int // 1989 to 2017
	GNU  bool
}

// Options are the settings that change what a source text means.
type Options struct {
	Standard
	Offload       Offload
	DefaultDevice bool // unmarked functions are device functions
	Freestanding  bool
	NoAsmKeyword  bool // -fno-asm
	UnsignedChar  bool // plain char has no sign
	ShortEnums    bool // an enumeration without a fixed type takes the smallest that holds its values

	TemplateDepth  int
	ConstexprDepth int
	ConstexprSteps int
}

// Defaults returns Clang's: gnu++17, and its limits.
func Defaults() Options {
	return Options{Standard: Standard{CXX: true, Year: 2017, GNU: true}, TemplateDepth: 1024, ConstexprDepth: 512, ConstexprSteps: 1 << 24}
}

// ParseStandard understands the argument of -std=.
func ParseStandard(name string) (Standard, bool) {
	var s Standard
	switch {
	case len(name) > 3 && name[:3] == "gnu":
		s.GNU, name = true, name[3:]
	case len(name) > 1 && name[0] == 'c':
		name = name[1:]
	default:
		return s, false
	}
	switch name {
	case "++11", "++0x":
		s.CXX, s.Year = true, 2011
	case "++14", "++1y":
		s.CXX, s.Year = true, 2014
	case "++17", "++1z":
		s.CXX, s.Year = true, 2017
	case "89", "90":
		s.Year = 1989
	case "99", "9x":
		s.Year = 1999
	case "11", "1x":
		s.Year = 2011
	case "17", "18":
		s.Year = 2017
	}
	return s, s.Year != 0
}
