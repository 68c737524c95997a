// Package frontend turns source text into the typed tree.
//
// The package serves gocc's driver, and is no interface for other programs.
package frontend

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"gocc/frontend/internal/cparse"
	"gocc/frontend/internal/sema"
	"gocc/frontend/internal/syntax"
	"gocc/headers"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Config describes one compilation.
type Config struct {
	Lang   lang.Options
	Target *target.Target
	Names  *token.Names
	Diags  *diag.List
	Files  pp.Files
	// Search comes before the built-in headers, and After behind them.
	Search, After []pp.Dir
	// NoBuiltInHeaders leaves the built-in headers out of the search.
	NoBuiltInHeaders bool
	// CheckAll checks every function that is no template, even in system headers and on the host.
	CheckAll bool
	// OnDemand leaves the functions with C linkage unchecked, and lists them as the unit's Spare.
	OnDemand bool
	// BothSides says that the other side is compiled too. The host then leaves device code unchecked,
	// and the device keeps every variable that the host could ask for.
	BothSides bool
	// KeepsTypedefs gives the tree what only debug information needs.
	KeepsTypedefs bool
	// OnlyBodies stops before asking what would be emitted, so there is no unit.
	OnlyBodies bool
	// Prelude includes the GPU runtime's header, as a toolkit's compiler does.
	Prelude bool
	// NoImpliedHeaders makes a program include each standard header that it needs beyond the built-in declarations.
	NoImpliedHeaders bool
	// Defines and Includes are the directives that -D and -U, and -include, stand for.
	Defines, Includes string
	// Preprocessed says that the text is the output of -E, to which macros and Includes have been applied.
	Preprocessed bool
	// Disguise holds the directives by which the program, but no standard header, takes gocc for another compiler.
	Disguise string
	// AsNVRTC gives the program the macros and the headers of NVRTC; see nvrtc.go.
	AsNVRTC bool
	// InMemory and NoSourceFolder are as in the preprocessor's Config.
	InMemory       map[string]string
	NoSourceFolder bool
	// Clock returns the time of translation as C's asctime writes it.
	Clock func() string
}

// Source is a file that has been preprocessed.
type Source struct {
	Config
	preprocessor    *pp.Preprocessor
	implied         *pp.Preprocessor // of the headers that the program needs and has not included, or nil
	mentionsImplied bool             // the program uses something of such a header, included or not
	keywords        *token.Keywords
	library         *library
	output          pp.Output
	preludeEnd      source.Pos // a macro that is defined after it is the program's doing
	checker         *sema.Checker
}

// withBuiltIn serves the built-in headers beside the user's files.
type withBuiltIn struct {
	pp.Files
	replacesVendors bool // a toolkit's header gives way to the built-in one of its name
}

func (f withBuiltIn) Read(path string) (string, error) {
	if name, isForNVRTC := strings.CutPrefix(path, vendorsOnly+"/"); isForNVRTC {
		return headers.IncludeOfVendors(name)
	}
	if strings.HasPrefix(path, headers.Root) {
		return headers.Read(path)
	}
	text, err := f.Files.Read(path)
	if err == nil && f.replacesVendors {
		if substitute, ok := headers.Substitute(path, f.Files.Read); ok {
			return substitute, nil
		}
	}
	return text, err
}

func newSource(config Config) *Source {
	s := &Source{Config: config, keywords: token.NewKeywords(config.Names, config.Lang)}
	s.preprocessor = s.newPreprocessor()
	s.library = newLibrary(s)
	return s
}

// newPreprocessor returns one that knows the compiler's own macros.
func (s *Source) newPreprocessor() *pp.Preprocessor {
	config := pp.Config{
		Lang: s.Lang, Names: s.Names, Keywords: s.keywords, Diags: s.Diags,
		Files: withBuiltIn{s.Files, s.Prelude}, Answer: s.answer, Clock: s.Clock,
		InMemory: s.InMemory, NoSourceFolder: s.NoSourceFolder,
	}
	builtIn := []pp.Dir{{Path: headers.Root + "/include", System: true, Standard: true}}
	if s.AsNVRTC {
		builtIn = []pp.Dir{{Path: vendorsOnly, System: true}}
	}
	if s.NoBuiltInHeaders {
		builtIn = nil
	}
	config.Search = slices.Concat(s.Search, builtIn, s.After)
	if s.Prelude && !s.AsNVRTC {
		config.Early = earlyHeaders
		config.Companions = companionHeaders(s.Lang.Offload)
		config.Provisional = headers.Root + "/include/__gocc_implied.h"
	}
	preprocessor := pp.New(config)
	preprocessor.ReadText("<built-in>", pp.Predefined(s.Lang, s.Target), 1, true)
	return preprocessor
}

// readPrelude reads what stands before the program and its -include files.
func (s *Source) readPrelude(preprocessor *pp.Preprocessor) {
	preprocessor.Disguise(s.Disguise)
	if s.AsNVRTC {
		preprocessor.DisguiseWithOnly(isInNVRTC)
	}
	preprocessor.ReadText("<command line>", s.Defines, 1, false)
	if s.Prelude {
		preprocessor.ReadText("<built-in>", `#include "`+headers.Root+`/include/__gocc_runtime.h"`, 1, true)
	}
}

// Preprocess reads a file, with all that it includes.
func Preprocess(config Config, name, text string) *Source {
	s := newSource(config)
	s.readPrelude(s.preprocessor)
	files := s.Diags.Sources.Files()
	last := files[len(files)-1]
	s.preludeEnd = last.Base + source.Pos(len(last.Text))
	if s.Preprocessed {
		s.preprocessor.StopReplacing()
	} else {
		s.preprocessor.ReadText("<command line>", s.Includes, 1, false)
	}
	s.preprocessor.ReadMain(name, text)
	s.output = s.preprocessor.Finish()
	s.readImpliedHeaders()
	return s
}

// Text returns what -E writes.
func (s *Source) Text(lineMarkers bool) []byte {
	text := s.preprocessor.Print(s.output, lineMarkers)
	// The text has lost its #define lines, but compiling it must load the same built-in declarations.
	selectors := s.library.selectors()
	if s.mentionsImplied {
		selectors = append(selectors, impliedRead)
	}
	if len(selectors) > 0 {
		text = fmt.Appendf(text, "#pragma %s %s\n", pp.KeptMacros, strings.Join(selectors, " "))
	}
	return text
}

// Digest returns a hash of the file's name and of its tokens, which the text that -E writes has too.
func (s *Source) Digest() uint64 {
	tokens := s.output.Tokens
	end := tokens[len(tokens)-1]
	text := []byte(s.Diags.Sources.Locate(end.Pos).File)
	digest := fnv.New64a()
	for _, t := range tokens {
		text = append(text, ' ')
		text = append(text, t.Spelling(s.Names)...)
		digest.Write(text)
		text = text[:0]
	}
	return digest.Sum64()
}

// Macros returns what -E -dM writes.
func (s *Source) Macros() []byte { return s.preprocessor.PrintMacros() }

// Check parses and checks the source. The unit is whole only if there has been no error.
func (s *Source) Check() *tree.Unit {
	s.checker = sema.New(sema.Config{
		Lang: s.Lang, Target: s.Target, Names: s.Names, Diags: s.Diags, Library: s.library,
		CheckAll: s.CheckAll, OnDemand: s.OnDemand, BothSides: s.BothSides, KeepsTypedefs: s.KeepsTypedefs,
	})
	next := s.parser()
	for d := next(); d != nil; d = next() {
		s.checker.Declare(d)
	}
	if s.OnlyBodies {
		s.checker.CheckBodies()
		return nil
	}
	unit := s.checker.Finish()
	if unit != nil {
		unit.PerThreadStream = s.usesPerThreadStream()
	}
	return unit
}

// Dump returns what -ast-dump writes, for the unit that Check has returned without an error.
func (s *Source) Dump(unit *tree.Unit) []byte {
	return tree.Dump(unit, s.checker.Declared(), s.Diags.Sources)
}

// parser returns a function that yields one declaration after another, and then nil.
func (s *Source) parser() func() syntax.Decl {
	text := s.output
	// As under nvcc, OpenMP is the host's alone.
	if s.Lang.OpenMP != lang.NoOpenMP && s.Target.IsHost() {
		text = s.library.shared.WithDirectives(text, s.Lang.OpenMP)
	}
	if s.Lang.CXX {
		return s.library.shared.NewParser(text, false).Next
	}
	config := cparse.Config{
		Lang: s.Lang, Names: s.Names, Keywords: s.keywords, Diags: s.Diags, BuiltIn: s.library.shared,
	}
	return cparse.New(config, text).Next
}

// Where returns the last place that was worked on, for the report of an internal fault.
func (s *Source) Where() source.Pos {
	if s == nil || s.checker == nil {
		return 0
	}
	return s.checker.Where
}
