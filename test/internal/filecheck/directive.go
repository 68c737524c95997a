package filecheck

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// kind is the suffix of a directive.
type kind string

const (
	plain kind = ""
	next  kind = "-NEXT"
	same  kind = "-SAME"
	empty kind = "-EMPTY"
	not   kind = "-NOT"
	dag   kind = "-DAG"
	label kind = "-LABEL"
	end   kind = "end of input"
)

// isRelative reports whether the directive says on which line it matches, counted from the last match.
func (k kind) isRelative() bool { return k == next || k == same || k == empty }

// A directive is one line of checks.
type directive struct {
	kind    kind
	name    string // as written, for messages
	pattern string
	literal bool
	count   int
	line    int
}

// A step is a directive that matches in order, with the NOT and DAG directives that stand before it.
type step struct {
	before []directive
	directive
}

// parse returns the steps of a file of checks. The last one matches the end of the input.
func (o *options) parse(text string) ([]step, error) {
	directives, err := o.directives(text)
	if err != nil {
		return nil, err
	}
	var implicit []directive
	for _, pattern := range o.implicitNots {
		pattern = strings.TrimRight(o.canonical(pattern), " ")
		implicit = append(implicit, directive{kind: not, name: "--implicit-check-not", pattern: pattern})
	}
	var steps []step
	before := slices.Clone(implicit)
	for _, d := range directives {
		switch {
		case d.kind == not || d.kind == dag:
			before = append(before, d)
		case len(steps) == 0 && d.kind.isRelative():
			return nil, o.errorAt(d, "no directive stands before it")
		default:
			steps = append(steps, step{before, d})
			before = slices.Clone(implicit)
		}
	}
	return append(steps, step{before, directive{kind: end, count: 1}}), nil
}

// directivePattern matches a directive. Its groups are the whole name, the prefix, the suffixes, {LITERAL} and the
// pattern. It matches COM and RUN too, since they hide the rest of their line.
func (o *options) directivePattern() *regexp.Regexp {
	prefixes := []string{"COM", "RUN"}
	for _, prefix := range o.prefixes {
		prefixes = append(prefixes, regexp.QuoteMeta(prefix))
	}
	// One prefix may start with another, so the longest is tried first.
	slices.SortStableFunc(prefixes, func(a, b string) int { return len(b) - len(a) })
	const suffixes = `(?:-(?:NEXT|SAME|EMPTY|NOT|DAG|LABEL|COUNT-\d+))*`
	name := `(` + strings.Join(prefixes, "|") + `)(` + suffixes + `)(\{LITERAL\})?`
	return regexp.MustCompile(`(?:^|[^\w-])(` + name + `):(.*)`)
}

func (o *options) directives(text string) ([]directive, error) {
	finder := o.directivePattern()
	var directives []directive
	used := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		m := finder.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		prefix, suffix := m[2], m[3]
		if prefix == "COM" || prefix == "RUN" {
			continue
		}
		used[prefix] = true
		d := directive{kind: kind(suffix), name: m[1], pattern: m[5], literal: m[4] != "", count: 1, line: i + 1}
		if !o.fullLines || !o.strictWhitespace {
			d.pattern = strings.Trim(d.pattern, " \t")
		}
		if count, ok := strings.CutPrefix(suffix, "-COUNT-"); ok {
			d.kind = plain
			d.count, _ = strconv.Atoi(count) // 0 is refused below
		}
		if mistake := d.mistake(); mistake != "" {
			return nil, o.errorAt(d, mistake)
		}
		directives = append(directives, d)
	}
	return directives, o.checkPrefixesUsed(used)
}

var variablePattern = regexp.MustCompile(`\[\[[#$]?[A-Za-z_]`)

// mistake returns why the directive is malformed, or "".
func (d directive) mistake() string {
	switch {
	case d.count == 0 || strings.Count(string(d.kind), "-") > 1:
		return "no such directive"
	case d.kind == empty && d.pattern != "":
		return "it takes no pattern"
	case d.kind != empty && d.pattern == "":
		return "the pattern is empty"
	case d.kind == label && !d.literal && variablePattern.MatchString(d.pattern):
		return "a label can neither define nor use a variable"
	}
	return ""
}

// checkPrefixesUsed catches a misspelt prefix, with which a case would check nothing.
func (o *options) checkPrefixesUsed(used map[string]bool) error {
	if len(o.implicitNots) > 0 && slices.Equal(o.prefixes, []string{"CHECK"}) {
		return nil // --implicit-check-not may be the only check
	}
	if o.allowUnusedPrefixes && len(used) > 0 {
		return nil
	}
	for _, prefix := range o.prefixes {
		if !used[prefix] {
			return fmt.Errorf("%s has no directive with the prefix %s", o.checkFile, prefix)
		}
	}
	return nil
}

func (o *options) errorAt(d directive, problem string) error {
	return fmt.Errorf("%s:%d: %s: %s\n\t%s", o.checkFile, d.line, d.name, problem, d.pattern)
}
