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

func (o *options) parse(text string) ([]step, error) {
	directives, err := o.directives(text)
	if err != nil {
		return nil, err
	}
	var implicit []directive
	for _, pattern := range o.implicitNots {
		implicit = append(implicit, directive{kind: not, name: "--implicit-check-not", pattern: strings.TrimRight(o.canonical(pattern), " ")})
	}
	var steps []step
	before := slices.Clone(implicit)
	for _, d := range directives {
		switch {
		case d.kind == not || d.kind == dag:
			before = append(before, d)
		case len(steps) == 0 && (d.kind == next || d.kind == same || d.kind == empty):
			return nil, o.errorAt(d, "no directive stands before it")
		default:
			steps, before = append(steps, step{before, d}), slices.Clone(implicit)
		}
	}
	return append(steps, step{before, directive{kind: end, count: 1}}), nil
}

func (o *options) directives(text string) ([]directive, error) {
	quoted := []string{"COM", "RUN"}
	for _, prefix := range o.prefixes {
		quoted = append(quoted, regexp.QuoteMeta(prefix))
	}
	slices.SortStableFunc(quoted, func(a, b string) int { return len(b) - len(a) })
	finder := regexp.MustCompile(`(?:^|[^\w-])((` + strings.Join(quoted, "|") + `)((?:-(?:NEXT|SAME|EMPTY|NOT|DAG|LABEL|COUNT-\d+))*)(\{LITERAL\})?):(.*)`)

	var directives []directive
	used := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		m := finder.FindStringSubmatch(line)
		if m == nil || m[2] == "COM" || m[2] == "RUN" {
			continue
		}
		used[m[2]] = true
		d := directive{kind: kind(m[3]), name: m[1], pattern: m[5], literal: m[4] != "", count: 1, line: i + 1}
		if !o.fullLines || !o.strictWhitespace {
			d.pattern = strings.Trim(d.pattern, " \t")
		}
		if count, ok := strings.CutPrefix(m[3], "-COUNT-"); ok {
			d.kind = plain
			d.count, _ = strconv.Atoi(count) // 0 is refused below
		}
		switch {
		case d.count == 0 || strings.Count(string(d.kind), "-") > 1:
			return nil, o.errorAt(d, "no such directive")
		case d.kind == empty && d.pattern != "":
			return nil, o.errorAt(d, "it takes no pattern")
		case d.kind != empty && d.pattern == "":
			return nil, o.errorAt(d, "the pattern is empty")
		case d.kind == label && !d.literal && regexp.MustCompile(`\[\[[#$]?[A-Za-z_]`).MatchString(d.pattern):
			return nil, o.errorAt(d, "a label can neither define nor use a variable")
		}
		directives = append(directives, d)
	}
	for _, prefix := range o.prefixes {
		onlyImplicit := len(o.implicitNots) > 0 && slices.Equal(o.prefixes, []string{"CHECK"})
		if !used[prefix] && !onlyImplicit && (!o.allowUnusedPrefixes || len(used) == 0) {
			return nil, fmt.Errorf("%s has no directive with the prefix %s", o.checkFile, prefix)
		}
	}
	return directives, nil
}

func (o *options) errorAt(d directive, problem string) error {
	return fmt.Errorf("%s:%d: %s: %s\n\t%s", o.checkFile, d.line, d.name, problem, d.pattern)
}
