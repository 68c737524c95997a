// Package verify compares diagnostics with the comments that expect them, as Clang's -verify does:
//
//	int x = y; // expected-error {{undeclared identifier}}
//	// expected-warning@+1 2 {{unused variable}}
//	void f() { int a, b; }
package verify

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
)

// Differences returns a report of where messages and the comments in sources disagree, or "" if they do not.
// Only comments with one of the prefixes count. mayBeUnexpected names the severities that need no comment.
func Differences(messages []diag.Message, sources *source.Map, prefixes, mayBeUnexpected []string) string {
	expected, problems := readExpectations(sources, prefixes)
	var r report
	for _, problem := range problems {
		r.count++
		fmt.Fprintf(&r.text, "error: %s\n", problem)
	}

	unmatched := flatten(messages)
	for _, e := range expected {
		var found int
		unmatched, found = e.take(unmatched)
		if found < e.least {
			heading := fmt.Sprintf("'%s-%s' diagnostics expected but not seen", e.prefix, e.severity)
			r.add(heading, e.file, e.line, e.text)
		}
	}
	for _, m := range unmatched {
		if severity := severityOf(m); !slices.Contains(mayBeUnexpected, severity) {
			heading := fmt.Sprintf("'%s-%s' diagnostics seen but not expected", prefixes[0], severity)
			r.add(heading, m.File, m.Line, m.Text)
		}
	}

	if r.count == 1 {
		r.text.WriteString("1 error generated.\n")
	} else if r.count > 1 {
		fmt.Fprintf(&r.text, "%d errors generated.\n", r.count)
	}
	return r.text.String()
}

// flatten lists messages with their notes, but for those about the expansion of macros, which nobody expects.
func flatten(messages []diag.Message) []diag.Message {
	var all []diag.Message
	for _, m := range messages {
		all = append(all, m)
		all = append(all, m.Notes...)
	}
	return slices.DeleteFunc(all, func(m diag.Message) bool { return m.IsMacroNote })
}

// severityOf counts a fatal error as an error.
func severityOf(m diag.Message) string { return strings.TrimPrefix(m.Severity.String(), "fatal ") }

func (e *expectation) matches(m diag.Message) bool {
	isInFile := e.file == "" || m.File == e.file || strings.HasSuffix(m.File, "/"+e.file)
	isOnLine := e.line == 0 || m.Line == e.line
	return severityOf(m) == e.severity && isInFile && isOnLine && e.pattern.MatchString(m.Text)
}

// take removes as many of the messages that e matches as it allows.
func (e *expectation) take(messages []diag.Message) (rest []diag.Message, taken int) {
	rest = messages[:0]
	for _, m := range messages {
		if taken < e.most && e.matches(m) {
			taken++
		} else {
			rest = append(rest, m)
		}
	}
	return rest, taken
}

// report lists differences under headings.
type report struct {
	text    strings.Builder
	heading string // the last one
	count   int
}

func (r *report) add(heading, file string, line int, text string) {
	r.count++
	if heading != r.heading {
		fmt.Fprintf(&r.text, "error: %s:\n", heading)
		r.heading = heading
	}
	fmt.Fprintf(&r.text, "  File %s Line %d: %s\n", file, line, text)
}
