package build

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/core/lang"
)

// languageOf returns the language of an input, with the standard that the options of a side choose.
func (p *Plan) languageOf(in Input, side *Options) (lang.Options, error) {
	l := side.Job.Frontend.Lang
	language := in.Language
	if language == ByExtension {
		language = p.languageOfPath(in.Path)
	}
	switch language {
	case CUDA:
		l.Offload = lang.CUDA
	case HIP:
		l.Offload = lang.HIP
	case C:
		l.Standard = lang.Standard{Year: 2017, GNU: true}
	case ByExtension:
		if in.Path == "-" {
			return l, errors.New("-x is required when input is from standard input")
		}
		return l, fmt.Errorf("cannot tell the language of '%s'; name it with -x", in.Path)
	}
	if name := side.standardFor(l); name != "" {
		standard, known := lang.ParseStandard(name)
		switch {
		case !known:
			return l, fmt.Errorf("invalid value '%s' in '-std=%[1]s'; gocc reads C++11 to C++20, and C89 to C17", name)
		case side.ANSI && l.CXX:
			return l, errors.New("-ansi means C++98 here, which is not supported")
		case standard.CXX && !l.CXX:
			return l, fmt.Errorf("invalid argument '-std=%s' not allowed with 'C'", side.Standard)
		case !standard.CXX && l.CXX && l.Offload == lang.NoOffload: // CUDA and HIP may be written in C
			return l, fmt.Errorf("invalid argument '-std=%s' not allowed with 'C++'", side.Standard)
		}
		l.Standard = standard
	}
	if !l.CXX && side.Job.Instantiate != nil {
		return l, errors.New("there are no templates to instantiate in C")
	}
	return l, nil
}

// languageOfPath returns ByExtension if the extension does not tell.
func (p *Plan) languageOfPath(path string) Language {
	language := ByExtension
	switch filepath.Ext(path) {
	case ".cu", ".cuh", ".cui":
		language = CUDA
	case ".hip", ".hipi":
		language = HIP
	case ".c", ".h", ".i":
		language = C
	case ".cc", ".cpp", ".cxx", ".C", ".hpp", ".ii":
		language = CXX
	}
	switch {
	case language != CXX && language != CUDA:
		return language
	case p.DeviceFile == CodeObjects: // only hipcc writes them
		return HIP
	}
	return cmp.Or(p.AllCXXIs, language)
}

// standardFor returns the name of the standard that the options choose for a language, or "".
func (o *Options) standardFor(l lang.Options) string {
	isOfCXX := func(standard string) bool { return strings.Contains(standard, "++") }
	isForOtherFiles := o.StandardSparesC && !l.CXX && isOfCXX(o.Standard)
	if o.Standard != "" && !isForOtherFiles {
		return o.Standard
	}
	for _, name := range slices.Backward(o.HostStandards) {
		if isOfCXX(name) == l.CXX {
			return name
		}
	}
	return ""
}
