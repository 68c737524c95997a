// Package lang describes the language of a compilation.
package lang

import "strings"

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
	Year int // 1989 to 2020
	GNU  bool
}

// HasCXX20 reports whether the features of C++20 are on.
func (s Standard) HasCXX20() bool { return s.CXX && s.Year >= 2020 }

// Exceptions is what the command line says of them.
type Exceptions uint8

// The choices. By default C++ has exceptions, and C has none.
const (
	DefaultExceptions Exceptions = iota
	WithExceptions               // in C, one that passes through runs the functions of the attribute cleanup
	NoExceptions
)

// OpenMP says which of its directives are heeded.
type OpenMP uint8

// The choices.
const (
	NoOpenMP   OpenMP = iota
	OpenMPSimd        // only simd, which needs no library
	FullOpenMP
)

// Options are the settings that change what a source text means.
type Options struct {
	Standard
	Offload       Offload
	Exceptions    Exceptions
	OpenMP        OpenMP
	DefaultDevice bool // unmarked functions are device functions
	Freestanding  bool
	NoBuiltins    bool   // a function with the name of one of the C library need not behave like it
	Optimize      bool   // as __OPTIMIZE__ says
	NoAsmKeyword  bool   // -fno-asm
	NoRTTI        bool   // -fno-rtti
	UnsignedChar  bool   // plain char has no sign
	Coroutines    bool   // -fcoroutines, which matters before C++20
	Char8         Choice // -fchar8_t
	ShortEnums    bool   // an enumeration without a fixed type takes the smallest that holds its values
	RoundingMath  bool   // the host's code may change how arithmetic rounds
	// CommonVariables lets several units of C have a tentative definition of one variable.
	CommonVariables bool
	// DelayedTemplates leaves the body of a function template unread until it is first instantiated.
	DelayedTemplates bool

	// The limits that -ftemplate-depth, -fconstexpr-depth and -fconstexpr-steps set.
	TemplateDepth  int
	ConstexprDepth int
	ConstexprSteps int
}

// Choice is a setting that follows the standard unless a flag says otherwise.
type Choice uint8

// The choices.
const (
	ByStandard Choice = iota
	On
	Off
)

// HasChar8 reports whether char8_t is a type, and that of UTF-8 literals.
func (o Options) HasChar8() bool { return o.CXX && o.Char8 == On || o.HasCXX20() && o.Char8 != Off }

// HasCoroutines reports whether co_await, co_yield and co_return are keywords.
func (o Options) HasCoroutines() bool { return o.HasCXX20() || o.CXX && o.Coroutines }

// HasExceptions reports whether the host's code may throw.
func (o Options) HasExceptions() bool {
	return o.Exceptions == WithExceptions || o.Exceptions == DefaultExceptions && o.CXX
}

// Defaults returns Clang's: gnu++17, and its limits.
func Defaults() Options {
	return Options{
		Standard:       Standard{CXX: true, Year: 2017, GNU: true},
		TemplateDepth:  1024,
		ConstexprDepth: 512,
		ConstexprSteps: 1 << 24,
	}
}

// ParseStandard understands the argument of -std=, such as c99 or gnu++17.
func ParseStandard(name string) (Standard, bool) {
	edition, isGNU := strings.CutPrefix(name, "gnu")
	if !isGNU {
		var isISO bool
		edition, isISO = strings.CutPrefix(name, "c")
		if !isISO {
			return Standard{}, false
		}
	}
	var year int
	switch edition {
	case "89", "90":
		year = 1989
	case "99", "9x":
		year = 1999
	case "11", "1x", "++11", "++0x":
		year = 2011
	case "++14", "++1y":
		year = 2014
	case "17", "18", "++17", "++1z":
		year = 2017
	case "++20", "++2a":
		year = 2020
	default:
		return Standard{}, false
	}
	return Standard{CXX: strings.HasPrefix(edition, "++"), Year: year, GNU: isGNU}, true
}
