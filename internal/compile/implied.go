package compile

import (
	"slices"
	"strings"

	"gocc/internal/diag"
	"gocc/internal/lang"
)

// The vendors' headers include several of the system's, and programs rely on that without knowing. Reading those would take
// longer than most compilations do, so it is left to a second attempt, for a program that has used a name it never declared.

// withImpliedHeaders returns the job for that attempt, or nil if it could not help.
func (j *Job) withImpliedHeaders(messages []diag.Message) *Job {
	if !j.Frontend.Prelude || !j.Frontend.Lang.CXX || !slices.ContainsFunc(messages, missesName) {
		return nil
	}
	implied := "stdint.h stdio.h stdlib.h string.h math.h time.h cmath cstdint cstdlib cstring new utility"
	if j.Frontend.Lang.Offload == lang.HIP {
		implied += " algorithm array iosfwd thread"
	}
	includes := ""
	for header := range strings.FieldsSeq(implied) {
		includes += "#if __has_include(<" + header + ">)\n#include <" + header + ">\n#endif\n"
	}
	again := *j
	again.Frontend.Includes = includes + j.Frontend.Includes
	return &again
}

// improvesOn reports whether a second attempt has got further, or at least no worse.
func (r *Result) improvesOn(first *Result) bool {
	return r.errors() <= first.errors() && !slices.ContainsFunc(r.Messages, func(m diag.Message) bool { return m.Severity == diag.Fatal })
}

// missesName also counts syntax errors, since that is how an unknown template shows.
func missesName(m diag.Message) bool {
	return strings.HasPrefix(m.Text, "expected ") || strings.HasPrefix(m.Text, "use of undeclared identifier") || strings.HasPrefix(m.Text, "unknown type name") ||
		strings.Contains(m.Text, " in 'std'") || strings.Contains(m.Text, " in the global namespace")
}
