package driver

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/diag"
	"gocc/internal/source"
)

// expectation is one comment such as expected-error@+1 2 {{text}}.
type expectation struct {
	file        string // empty for anywhere
	line        int
	severity    string
	text        string
	pattern     *regexp.Regexp
	least, most int
}

type seen struct {
	source.Location
	severity, text string
}

// verify compares the diagnostics with the comments that expect them, as Clang's -verify does. It returns what differs.
func verify(diags *diag.List, prefixes []string) string {
	var all []seen
	for _, d := range diags.Items {
		for _, part := range append([]diag.Diagnostic{*d}, d.Notes...) {
			all = append(all, seen{diags.Sources.Locate(part.Pos), strings.TrimPrefix(part.Severity.String(), "fatal "), part.Message})
		}
	}
	expected, isExplicit := expectations(diags.Sources, prefixes)
	var report strings.Builder
	if !isExplicit {
		fmt.Fprintf(&report, "error: no expected directives found: consider use of '%s-no-diagnostics'\n", prefixes[0])
	}
	for _, e := range expected {
		count := 0
		all = slices.DeleteFunc(all, func(s seen) bool {
			matches := count < e.most && s.severity == e.severity && (e.file == "" || s.File == e.file && s.Line == e.line) && e.pattern.MatchString(s.text)
			if matches {
				count++
			}
			return matches
		})
		if count < e.least {
			fmt.Fprintf(&report, "%s:%d: error: %s expected but not seen: %s\n", e.file, e.line, e.severity, e.text)
		}
	}
	for _, s := range all {
		fmt.Fprintf(&report, "%s:%d: error: %s seen but not expected: %s\n", s.File, s.Line, s.severity, s.text)
	}
	return report.String()
}

func expectations(sources *source.Map, prefixes []string) (all []expectation, isExplicit bool) {
	directive := regexp.MustCompile(`(?m)(?:^|[^\w-])([\w-]+?)-(?:no-diagnostics|(error|warning|note|remark)(-re)?(?:@([-+]?\d+|\*:\*|\*))?\s*(\d+\+?|\+|\d+-\d+)?\s*\{\{((?:\{\{.*?\}\}|.)*?)\}\})`)
	visited := map[string]bool{}
	for _, file := range sources.Files() {
		if visited[file.Name] {
			continue
		}
		visited[file.Name] = true
		for _, at := range directive.FindAllStringSubmatchIndex(file.Text, -1) {
			part := func(i int) string { return file.Text[max(at[2*i], 0):max(at[2*i+1], 0)] }
			if !slices.Contains(prefixes, part(1)) || file.WasSkipped(at[2]) {
				continue
			}
			if isExplicit = true; part(2) != "" {
				e := expectation{file: file.Name, line: 1 + strings.Count(file.Text[:at[2]], "\n"), severity: part(2), text: part(6)}
				e.place(part(4))
				e.count(part(5))
				e.compile(part(3) != "")
				all = append(all, e)
			}
		}
	}
	return all, isExplicit
}

func (e *expectation) place(where string) {
	switch n, _ := strconv.Atoi(where); {
	case where == "":
	case where[0] == '*':
		e.file = ""
	case where[0] == '+' || where[0] == '-':
		e.line += n
	default:
		e.line = n
	}
}

func (e *expectation) count(text string) {
	least, most, isRange := strings.Cut(strings.TrimSuffix(text, "+"), "-")
	if e.least = 1; least != "" {
		e.least, _ = strconv.Atoi(least)
	}
	if e.most = e.least; isRange {
		e.most, _ = strconv.Atoi(most)
	} else if strings.HasSuffix(text, "+") {
		e.most = 1 << 30
	}
}

// compile takes the text literally, but for what stands in double braces in a -re directive.
func (e *expectation) compile(hasPatterns bool) {
	pattern, rest := "", strings.TrimSpace(e.text)
	for hasPatterns && strings.Contains(rest, "{{") {
		var literal, inner string
		literal, rest, _ = strings.Cut(rest, "{{")
		inner, rest, _ = strings.Cut(rest, "}}")
		pattern += regexp.QuoteMeta(literal) + "(?:" + inner + ")"
	}
	var err error
	if e.pattern, err = regexp.Compile(pattern + regexp.QuoteMeta(rest)); err != nil {
		e.pattern, e.text = regexp.MustCompile(`$.`), err.Error()
	}
}
