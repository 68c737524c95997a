package verify

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
)

// directivePattern finds PREFIX-no-diagnostics, and PREFIX-SEVERITY[-re][@PLACE] [COUNT] {{TEXT}}.
const directivePattern = `(?m)(?:^|[^\w-])(?P<prefix>[\w-]+?)-` +
	`(?:no-diagnostics|(?P<severity>error|warning|note|remark)(?P<re>-re)?(?:@(?P<place>[^\s{]+))?` +
	`(?:\s*(?P<count>\d+\+?|\+|\d+-\d+)?\s*\{\{(?P<text>(?:\{\{.*?\}\}|.)*?)\}\})?)` +
	`(?P<after>[\w-]?)`

// directive is a match of that pattern in a file.
type directive struct {
	pattern *regexp.Regexp
	file    *source.File
	offsets []int
}

// start returns the offset of a named part, which is negative if the directive has none.
func (d directive) start(name string) int { return d.offsets[2*d.pattern.SubexpIndex(name)] }

func (d directive) part(name string) string {
	i := 2 * d.pattern.SubexpIndex(name)
	if d.offsets[i] < 0 {
		return ""
	}
	return d.file.Text[d.offsets[i]:d.offsets[i+1]]
}

// directives returns those with one of the prefixes, from the parts of all files that #if has not skipped.
func directives(sources *source.Map, prefixes []string) []directive {
	pattern := regexp.MustCompile(directivePattern)
	var all []directive
	isRead := map[string]bool{} // a header may be included twice
	for _, file := range sources.Files() {
		isMentioned := func(prefix string) bool { return strings.Contains(file.Text, prefix+"-") }
		if isRead[file.Name] || !slices.ContainsFunc(prefixes, isMentioned) {
			continue
		}
		isRead[file.Name] = true
		for _, offsets := range pattern.FindAllStringSubmatchIndex(file.Text, -1) {
			d := directive{pattern, file, offsets}
			isLongerWord := d.start("text") < 0 && d.part("after") != "" // such as expected-errors
			if slices.Contains(prefixes, d.part("prefix")) && !file.WasSkipped(d.start("prefix")) && !isLongerWord {
				all = append(all, d)
			}
		}
	}
	return all
}

// expectation is what one directive asks for.
type expectation struct {
	prefix      string
	file        string // empty for any
	line        int    // 0 for any
	severity    string
	text        string
	pattern     *regexp.Regexp
	least, most int
}

// readExpectations returns those of all files, and what is wrong with the directives.
func readExpectations(sources *source.Map, prefixes []string) (all []expectation, problems []string) {
	expectsNone := false
	for _, d := range directives(sources, prefixes) {
		if d.part("severity") == "" {
			expectsNone = true
			continue
		}
		here := sources.Locate(d.file.Base + source.Pos(d.start("prefix")))
		e, err := d.expectation(here, sources)
		if err != nil {
			problems = append(problems, fmt.Sprintf("%s:%d: %v", here.File, here.Line, err))
			continue
		}
		all = append(all, e)
	}
	none := "'" + prefixes[0] + "-no-diagnostics'"
	switch {
	case all == nil && !expectsNone:
		problems = append(problems, "no expected directives found: consider use of "+none)
	case all != nil && expectsNone:
		problems = append(problems, none+" cannot stand beside other expected directives")
	}
	return all, problems
}

func (d directive) expectation(here source.Location, sources *source.Map) (expectation, error) {
	e := expectation{
		prefix:   d.part("prefix"),
		file:     here.File,
		line:     here.Line,
		severity: d.part("severity"),
		text:     d.part("text"),
	}
	if d.start("text") < 0 {
		return e, errors.New("cannot find start ('{{') of expected string")
	}
	e.least, e.most = readCount(d.part("count"))
	err := e.readPlace(d.part("place"), sources)
	if err == nil {
		e.pattern, err = compileText(e.text, d.part("re") != "")
	}
	return e, err
}

// readPlace reads what follows @: a line, an offset, FILE:LINE, a #marker, or * for any.
func (e *expectation) readPlace(place string, sources *source.Map) error {
	if strings.HasPrefix(place, "#") {
		return e.findMarker(place, sources)
	}
	line := place
	if colon := strings.LastIndexByte(place, ':'); colon >= 0 {
		e.file = strings.TrimPrefix(place[:colon], "*")
		line = place[colon+1:]
	} else if place == "*" {
		e.file = ""
	}
	if line == "" {
		return nil
	}
	n, err := strconv.Atoi(line)
	switch {
	case line == "*":
		e.line = 0
	case err != nil:
		return fmt.Errorf("missing or invalid line number following '@' in expected %s", e.severity)
	case line[0] == '+' || line[0] == '-':
		e.line += n
	default:
		e.line = n
	}
	return nil
}

// findMarker places e at the first comment that has a word such as #here.
func (e *expectation) findMarker(marker string, sources *source.Map) error {
	pattern := regexp.MustCompile(`(?m)(?://|/\*)(?:.*\s)?(` + regexp.QuoteMeta(marker) + `)(?:[^\w-]|$)`)
	for _, file := range sources.Files() {
		if at := pattern.FindStringSubmatchIndex(file.Text); at != nil {
			marked := sources.Locate(file.Base + source.Pos(at[2]))
			e.file, e.line = marked.File, marked.Line
			return nil
		}
	}
	return fmt.Errorf("use of undefined marker '%s'", marker)
}

// readCount reads "2", "1+", "+" or "0-1". No count means one.
func readCount(text string) (least, most int) {
	text, isOpen := strings.CutSuffix(text, "+")
	first, last, isRange := strings.Cut(text, "-")
	least = 1
	if first != "" {
		least, _ = strconv.Atoi(first) // the pattern has let only digits through
	}
	switch {
	case isRange:
		most, _ = strconv.Atoi(last)
	case isOpen:
		most = math.MaxInt
	default:
		most = least
	}
	return least, most
}

// compileText takes the text literally, but for what stands in double braces in a -re directive.
func compileText(text string, hasPatterns bool) (*regexp.Regexp, error) {
	var pattern string
	rest := strings.TrimSpace(text)
	for hasPatterns && strings.Contains(rest, "{{") {
		var literal, inner string
		literal, rest, _ = strings.Cut(rest, "{{")
		inner, rest, _ = strings.Cut(rest, "}}")
		pattern += regexp.QuoteMeta(literal) + "(?:" + inner + ")"
	}
	return regexp.Compile(pattern + regexp.QuoteMeta(rest))
}
