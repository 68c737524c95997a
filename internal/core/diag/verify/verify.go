// Package verify compares diagnostics with the comments that expect them, as Clang's -verify does.
package verify

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
)

// expectation is one comment such as expected-error@+1 2 {{text}}.
type expectation struct {
	prefix      string
	file        string // empty for any
	line        int    // 0 for any
	severity    string
	text        string
	pattern     *regexp.Regexp
	least, most int
}

func severityOf(m diag.Message) string { return strings.TrimPrefix(m.Severity.String(), "fatal ") }

func (e *expectation) matches(m diag.Message) bool {
	return severityOf(m) == e.severity && (e.file == "" || m.File == e.file || strings.HasSuffix(m.File, "/"+e.file)) &&
		(e.line == 0 || m.Line == e.line) && e.pattern.MatchString(m.Text)
}

// Differences returns a report of where messages and the comments in sources disagree, or "" if they do not.
// Only comments with one of the prefixes count. mayBeUnexpected names the severities that need no comment.
func Differences(messages []diag.Message, sources *source.Map, prefixes, mayBeUnexpected []string) string {
	var seen []diag.Message
	for _, m := range messages {
		seen = append(append(seen, m), m.Notes...)
	}
	seen = slices.DeleteFunc(seen, func(m diag.Message) bool { return m.IsMacroNote })
	expected, problems := expectations(sources, prefixes)
	var report strings.Builder
	for _, problem := range problems {
		fmt.Fprintf(&report, "error: %s\n", problem)
	}
	count, lastHeading := len(problems), ""
	add := func(heading, file string, line int, text string) {
		if count++; heading != lastHeading {
			fmt.Fprintf(&report, "error: %s:\n", heading)
		}
		fmt.Fprintf(&report, "  File %s Line %d: %s\n", file, line, text)
		lastHeading = heading
	}
	for _, e := range expected {
		found := 0
		seen = slices.DeleteFunc(seen, func(m diag.Message) bool {
			matches := found < e.most && e.matches(m)
			if matches {
				found++
			}
			return matches
		})
		if found < e.least {
			add(fmt.Sprintf("'%s-%s' diagnostics expected but not seen", e.prefix, e.severity), e.file, e.line, e.text)
		}
	}
	for _, m := range seen {
		if !slices.Contains(mayBeUnexpected, severityOf(m)) {
			add(fmt.Sprintf("'%s-%s' diagnostics seen but not expected", prefixes[0], severityOf(m)), m.File, m.Line, m.Text)
		}
	}
	if count == 1 {
		report.WriteString("1 error generated.\n")
	} else if count > 1 {
		fmt.Fprintf(&report, "%d errors generated.\n", count)
	}
	return report.String()
}

// expectations returns the directives of all files, and what is wrong with them.
func expectations(sources *source.Map, prefixes []string) (all []expectation, problems []string) {
	directive := regexp.MustCompile(`(?m)(?:^|[^\w-])([\w-]+?)-(?:no-diagnostics|(error|warning|note|remark)(-re)?(?:@([^\s{]+))?` +
		`(?:\s*(\d+\+?|\+|\d+-\d+)?\s*\{\{((?:\{\{.*?\}\}|.)*?)\}\})?)([\w-]?)`)
	visited, expectsNone := map[string]bool{}, false
	for _, file := range sources.Files() {
		if visited[file.Name] || !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.Contains(file.Text, prefix+"-") }) {
			continue
		}
		visited[file.Name] = true
		for _, at := range directive.FindAllStringSubmatchIndex(file.Text, -1) {
			part := func(i int) string { return file.Text[max(at[2*i], 0):max(at[2*i+1], 0)] }
			here := sources.Locate(file.Base + source.Pos(at[2]))
			e := expectation{prefix: part(1), file: here.File, line: here.Line, severity: part(2), text: part(6)}
			var err error
			switch hasText := at[2*6] >= 0; {
			case !slices.Contains(prefixes, e.prefix) || file.WasSkipped(at[2]) || !hasText && part(7) != "":
			case e.severity == "":
				expectsNone = true
			case !hasText:
				err = errors.New("cannot find start ('{{') of expected string")
			default:
				if err = e.place(part(4), sources); err == nil {
					err = e.compile(part(3) != "")
				}
				if e.count(part(5)); err == nil {
					all = append(all, e)
				}
			}
			if err != nil {
				problems = append(problems, fmt.Sprintf("%s:%d: %v", here.File, here.Line, err))
			}
		}
	}
	switch {
	case all == nil && !expectsNone:
		problems = append(problems, fmt.Sprintf("no expected directives found: consider use of '%s-no-diagnostics'", prefixes[0]))
	case all != nil && expectsNone:
		problems = append(problems, fmt.Sprintf("'%s-no-diagnostics' cannot stand beside other expected directives", prefixes[0]))
	}
	return all, problems
}

// place reads what follows @: a line, an offset, FILE:LINE, a #marker, or * for any.
func (e *expectation) place(where string, sources *source.Map) error {
	if strings.HasPrefix(where, "#") {
		marker := regexp.MustCompile(`(?m)(?://|/\*)(?:.*\s)?(` + regexp.QuoteMeta(where) + `)(?:[^\w-]|$)`)
		for _, file := range sources.Files() {
			if at := marker.FindStringSubmatchIndex(file.Text); at != nil {
				marked := sources.Locate(file.Base + source.Pos(at[2]))
				e.file, e.line = marked.File, marked.Line
				return nil
			}
		}
		return fmt.Errorf("use of undefined marker '%s'", where)
	}
	if colon := strings.LastIndexByte(where, ':'); colon >= 0 {
		e.file, where = strings.TrimPrefix(where[:colon], "*"), where[colon+1:]
	} else if where == "*" {
		e.file = ""
	}
	switch n, err := strconv.Atoi(where); {
	case where == "":
	case where == "*":
		e.line = 0
	case err != nil:
		return fmt.Errorf("missing or invalid line number following '@' in expected %s", e.severity)
	case where[0] == '+' || where[0] == '-':
		e.line += n
	default:
		e.line = n
	}
	return nil
}

func (e *expectation) count(text string) {
	least, most, isRange := strings.Cut(strings.TrimSuffix(text, "+"), "-")
	if e.least = 1; least != "" {
		e.least, _ = strconv.Atoi(least)
	}
	if e.most = e.least; isRange {
		e.most, _ = strconv.Atoi(most)
	} else if strings.HasSuffix(text, "+") {
		e.most = math.MaxInt
	}
}

// compile takes the text literally, but for what stands in double braces in a -re directive.
func (e *expectation) compile(hasPatterns bool) (err error) {
	pattern, rest := "", strings.TrimSpace(e.text)
	for hasPatterns && strings.Contains(rest, "{{") {
		var literal, inner string
		literal, rest, _ = strings.Cut(rest, "{{")
		inner, rest, _ = strings.Cut(rest, "}}")
		pattern += regexp.QuoteMeta(literal) + "(?:" + inner + ")"
	}
	e.pattern, err = regexp.Compile(pattern + regexp.QuoteMeta(rest))
	return err
}
