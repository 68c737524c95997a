package frontend

import (
	"fmt"
	"slices"
	"strings"

	"gocc/headers"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/token"
)

// The vendors' headers include much of the standard library, and programs rely on that without knowing. Reading it
// all would take longer than most compilations do, so a header is read only for a program that names something in it.
// A preprocessor of its own does that: the program's macros are the same whatever it names, and so on both sides.

// earlyHeaders are those that nvcc and hipcc have read before the program's first line.
var earlyHeaders = []string{"cmath", "cstdlib", "ctype.h", "math.h", "stdio.h", "stdlib.h", "string.h", "time.h"}

// companionHeaders returns the headers that bring the overloads of namespace std into the global one, where the vendor
// has included them. Without them abs(0.5) would be C's function for int. hipcc does not include <math.h>.
func companionHeaders(offload lang.Offload) map[string]string {
	if offload == lang.HIP {
		return map[string]string{"cstdlib": "stdlib.h", "cmath": "stdlib.h"}
	}
	return map[string]string{"cstdlib": "stdlib.h", "cmath": "math.h"}
}

// impliedRead is defined in preprocessed text that holds all the implied headers that it needs.
const impliedRead = "__gocc_implied_read"

// mention is how a program uses a name that an implied header may declare.
type mention struct {
	name  token.Name
	inStd bool
}

// readImpliedHeaders puts the headers that the program needs and has not included in front of it.
func (s *Source) readImpliedHeaders() {
	if !s.Prelude || s.NoImpliedHeaders || !s.Lang.CXX || s.Diags.Stopped() || s.preprocessor.IsDefined(impliedRead) {
		return
	}
	mentions := s.firstMentions()
	s.mentionsImplied = len(mentions) > 0
	for _, row := range headers.ImpliedHeaders {
		if row.OnlyHIP && s.Lang.Offload != lang.HIP {
			continue
		}
		if row.OnlyIf != "" && !s.isDefined(row.OnlyIf) {
			continue
		}
		if row.Names == "" {
			s.mentionsImplied = true
			s.needHeader(row.Std, s.firstOwnToken())
		}
		if len(mentions) == 0 {
			continue
		}
		for text := range strings.FieldsSeq(row.Names) {
			name := s.Names.Find(text)
			if at, isMentioned := mentions[mention{name, false}]; isMentioned {
				s.needHeader(row.Global, at)
			}
			if at, isMentioned := mentions[mention{name, true}]; isMentioned {
				s.needHeader(row.Std, at)
			}
		}
	}
	if s.implied != nil {
		s.output = s.output.After(s.implied.Finish())
	}
}

// needHeader reads a standard header, unless the program has included it before the token at an index.
func (s *Source) needHeader(name string, at int) {
	isIncluded := func(stretch pp.Stretch) bool { return stretch.Standard == name && stretch.Start <= at }
	if name == "" || slices.ContainsFunc(s.output.Stretches, isIncluded) {
		return
	}
	if s.implied == nil {
		s.implied = s.newPreprocessor()
		s.readPrelude(s.implied)
	}
	include := fmt.Sprintf("#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", name)
	s.implied.ReadText("<built-in>", include, 1, true)
}

// isDefined reports whether the program or an implied header has defined a macro.
func (s *Source) isDefined(name string) bool {
	return s.preprocessor.IsDefined(name) || s.implied != nil && s.implied.IsDefined(name)
}

// firstOwnToken returns the index of the first that no standard header gave.
func (s *Source) firstOwnToken() int {
	for stretch, tokens := range s.output.EachStretch {
		if stretch.Standard == "" && len(tokens) > 0 {
			return stretch.Start
		}
	}
	return len(s.output.Tokens)
}

// firstMentions returns the index of the token at which the program first uses each implied name.
func (s *Source) firstMentions() map[mention]int {
	isImplied := s.impliedNames()
	std, namespace := s.Names.Intern("std"), s.Names.Intern("namespace")
	usesStd := false // "namespace std" has been seen, in a using-directive or to reopen it
	mentions := map[mention]int{}
	note := func(m mention, at int) {
		if _, isKnown := mentions[m]; !isKnown {
			mentions[m] = at
		}
	}
	for stretch, tokens := range s.output.EachStretch {
		if stretch.Standard != "" {
			continue
		}
		for i, t := range tokens {
			if t.Name == std && i > 0 && tokens[i-1].Name == namespace {
				usesStd = true
			}
			if t.Kind != token.Ident || !isImplied.has(t.Name) {
				continue
			}
			maybeGlobal, maybeStd := namespacesOf(tokens[:i], std, usesStd)
			if maybeGlobal {
				note(mention{t.Name, false}, stretch.Start+i)
			}
			if maybeStd {
				note(mention{t.Name, true}, stretch.Start+i)
			}
		}
	}
	return mentions
}

// impliedNames returns those that have been interned: the program cannot have used any other.
func (s *Source) impliedNames() (names nameSet) {
	for _, row := range headers.ImpliedHeaders {
		for text := range strings.FieldsSeq(row.Names) {
			if name := s.Names.Find(text); name != 0 {
				names.add(name)
			}
		}
	}
	return names
}

// namespacesOf says where a name that follows some tokens may be looked up.
func namespacesOf(before []token.Token, std token.Name, usesStd bool) (maybeGlobal, maybeStd bool) {
	last := len(before) - 1
	if last < 0 {
		return true, usesStd
	}
	switch {
	case before[last].Kind == token.Dot || before[last].Kind == token.Arrow:
		return false, false
	case before[last].Kind == token.ColonColon && last > 0 && before[last-1].Name == std:
		return false, true
	}
	return true, usesStd
}
