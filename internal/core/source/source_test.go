package source

import "testing"

func TestLocateCountsEveryKindOfLineEnding(t *testing.T) {
	var m Map
	m.AddFile("first.h", "x\n", 0, false)
	f := m.AddFile("a.c", "ab\ncd\r\nef\rgh", 0, false)
	// The offsets jump back and forth, since a look-up starts from the one before.
	for _, c := range []struct {
		offset, line, column int
		text                 string
	}{{10, 4, 1, "gh"}, {0, 1, 1, "ab"}, {4, 2, 2, "cd"}, {7, 3, 1, "ef"}, {12, 4, 3, "gh"}, {2, 1, 3, "ab"}} {
		pos := f.Base + Pos(c.offset)
		want := Location{"a.c", c.line, c.column}
		if got := m.Locate(pos); got != want || m.LineText(pos) != c.text {
			t.Errorf("offset %d is at %v in %q, want %v in %q", c.offset, got, m.LineText(pos), want, c.text)
		}
		if got := m.Find(want); got != pos {
			t.Errorf("%v is found at %d, want %d", want, got, pos)
		}
	}
	if m.FileOf(0) != nil || m.Locate(0) != (Location{}) || m.Find(Location{"a.c", 9, 1}) != 0 {
		t.Error("nowhere has a place")
	}
}

func TestRenumberHoldsFromItsLineOn(t *testing.T) {
	var m Map
	f := m.AddFile("a.c", "a\nb\nc\nd\n", 0, false)
	f.Renumber(2, 100, "b.h", true)
	f.Renumber(6, 7, "", false)
	for line, want := range []Location{{"a.c", 1, 1}, {"b.h", 100, 1}, {"b.h", 101, 1}, {"b.h", 7, 1}} {
		pos := f.Base + Pos(2*line)
		if got := m.Locate(pos); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		if got := m.InSystemHeader(pos); got != (want.Line >= 100) {
			t.Errorf("%v is in a system header: %t", want, got)
		}
	}
}

func TestNestedExpansions(t *testing.T) {
	var m Map
	header := m.AddFile("a.h", "#define IN 1 + 2\n#define OUT() IN\n", 0, true)
	main := m.AddFile("a.c", "x = OUT();", 0, false)
	site, end := main.Base+4, main.Base+8
	outer := m.AddExpansion(Expansion{Spelling: header.Base + 31, Site: site, End: end}, 1)
	inner := m.AddExpansion(Expansion{Spelling: header.Base + 11, Site: outer, End: outer}, 5)

	two := inner + 4
	if !two.InMacro() || m.Expanded(two) != site || m.ExpandedEnd(two) != end {
		t.Errorf("the 2 is expanded from %d to %d, want %d to %d", m.Expanded(two), m.ExpandedEnd(two), site, end)
	}
	if got, want := m.Locate(m.Spelled(two)), (Location{"a.h", 1, 16}); got != want {
		t.Errorf("the 2 is spelled at %v, want %v", got, want)
	}
	if m.InSystemHeader(two) {
		t.Error("a system header's macro counts as such where the program uses it")
	}
}

func TestPositionsRunOut(t *testing.T) {
	m := Map{fileBytes: firstMacroPos - 4, macroBytes: firstMacroPos - 4}
	if m.AddFile("a.c", "text", 0, false) != nil || m.AddExpansion(Expansion{}, 4) != 0 {
		t.Error("positions are given out beyond their range")
	}
}
