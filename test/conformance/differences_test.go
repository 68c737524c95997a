package conformance

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// difference is one line of a vendor's list. Its fields are separated by " :: ", and the last is the reason.
//
//	absent :: NAMES :: reason                    gocc has no such builtin
//	uncalled :: NAMES :: reason                  no call is made up
//	other :: NAMES :: reason                     the calls are compiled, and their IR must differ
//	replace :: NAMES :: OLD :: NEW :: reason     the IR agrees once OLD is replaced on both sides
//	argument :: NAMES :: INDEX :: TEXT :: reason the made-up calls have this argument, counted from 0
//
// OLD is a regular expression, and NAMES is one for whole names.
type difference struct {
	kind    string
	names   *regexp.Regexp
	old     *regexp.Regexp
	index   int
	newText string
}

type differences []difference

func loadDifferences(t *testing.T, vendor string) (all differences) {
	t.Helper()
	fieldCounts := map[string]int{"absent": 3, "uncalled": 3, "other": 3, "replace": 5, "argument": 5}
	for line := range strings.Lines(read(t, "generic.txt") + read(t, vendor+".txt")) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, " :: ")
		if len(fields) != fieldCounts[fields[0]] {
			t.Fatalf("malformed difference: %s", line)
		}
		d := difference{kind: fields[0], names: regexp.MustCompile("^(" + fields[1] + ")$")}
		switch d.kind {
		case "replace":
			d.old = regexp.MustCompile(fields[2])
			d.newText = fields[3]
		case "argument":
			index, err := strconv.Atoi(fields[2])
			if err != nil {
				t.Fatalf("malformed difference: %s", line)
			}
			d.index = index
			d.newText = fields[3]
		}
		all = append(all, d)
	}
	return all
}

func (all differences) has(kind, name string) bool {
	for _, d := range all {
		if d.kind == kind && d.names.MatchString(name) {
			return true
		}
	}
	return false
}

func (all differences) argument(name string, index int) string {
	for _, d := range all {
		if d.kind == "argument" && d.index == index && d.names.MatchString(name) {
			return d.newText
		}
	}
	return ""
}

func (all differences) rewritten(name, body string) string {
	for _, d := range all {
		if d.kind == "replace" && d.names.MatchString(name) {
			body = d.old.ReplaceAllString(body, d.newText)
		}
	}
	return body
}
