package diag

import (
	"testing"

	"gocc/internal/core/source"
)

func TestPolicy(t *testing.T) {
	const dropped = Note
	for _, c := range []struct {
		group    string
		given    Severity
		settings []Setting
		want     Severity
	}{
		{"unused-value", Warning, nil, Warning},
		{"unused-variable", Warning, nil, dropped},
		{"unused-variable", Warning, []Setting{{"all", Enable}}, Warning},
		{"unused-parameter", Warning, []Setting{{"all", Enable}}, dropped},
		{"unused-parameter", Warning, []Setting{{"extra", Enable}}, Warning},
		{"unused-variable", Warning, []Setting{{"all", Enable}, {"unused", Disable}}, dropped},
		{"unused-variable", Warning, []Setting{{"unused", MakeError}}, Error},
		{"unused-variable", Warning, []Setting{{"unused", MakeError}, {"unused-variable", KeepWarning}}, Warning},
		{"unused-variable", Warning, []Setting{{"unused-variable", KeepWarning}}, dropped},
		{"unused-variable", Warning, []Setting{{"unused", Disable}, {everything, Enable}}, dropped},
		{"unused-function", Warning, []Setting{{everything, Enable}}, Warning},
		{"c++11-narrowing", Error, []Setting{{"narrowing", Disable}}, dropped},
		{"c++11-narrowing", Error, []Setting{{"c++11-narrowing", KeepWarning}}, Warning},
		{"", Error, []Setting{{everything, Disable}}, Error},
	} {
		list := List{Sources: &source.Map{}, Policy: Policy{Settings: c.settings}}
		list.Report(&Diagnostic{Severity: c.given, Group: c.group})
		got := dropped
		if list.Items != nil {
			got = list.Items[0].Severity
		}
		if got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestCaretFollowsTabsAndWideCharacters(t *testing.T) {
	at := source.Location{File: "f", Line: 1, Column: 7}
	m := Message{Severity: Error, Location: at, Text: "here", SourceLine: "a\t漢\x1bx"}
	const want = "f:1:7: error: here\n    1 | a       漢 x\n      |            ^\n"
	if got := (Style{}).Format([]Message{m}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestEveryGroupIsFound(t *testing.T) {
	for name := range Groups() {
		if !IsGroup(name) {
			t.Errorf("%s is out of order in groups.txt", name)
		}
	}
	for _, name := range []string{"", "!", "unuse", "unused-", "~"} {
		if IsGroup(name) {
			t.Errorf("%q is taken for a group", name)
		}
	}
}
