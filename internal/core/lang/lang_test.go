package lang

import "testing"

func TestParseStandard(t *testing.T) {
	for name, want := range map[string]Standard{
		"c90":     {Year: 1989},
		"gnu99":   {Year: 1999, GNU: true},
		"c1x":     {Year: 2011},
		"c18":     {Year: 2017},
		"c++0x":   {CXX: true, Year: 2011},
		"c++14":   {CXX: true, Year: 2014},
		"c++2a":   {CXX: true, Year: 2020},
		"gnu++17": Defaults().Standard,
	} {
		if got, ok := ParseStandard(name); got != want || !ok {
			t.Errorf("%s: got %+v and %t, want %+v", name, got, ok, want)
		}
	}
	for _, name := range []string{"", "c", "gnu", "17", "++17", "c14", "c++99", "c++98", "gnuc99"} {
		if got, ok := ParseStandard(name); ok {
			t.Errorf("%q is taken for %+v", name, got)
		}
	}
}
