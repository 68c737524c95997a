package token

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"
)

func TestSplitNumber(t *testing.T) {
	for text, want := range map[string]NumberParts{
		"0":          {"0", 10, false, ""},
		"017u":       {"017", 8, false, "u"},
		"0xE'fULL":   {"Ef", 16, false, "ULL"},
		"0b101":      {"101", 2, false, ""},
		"1e-3f":      {"1e-3", 10, true, "f"},
		"09.5":       {"09.5", 10, true, ""},
		"0x.8p+1f16": {"0x.8p+1", 16, true, "f16"},
		"12_km":      {"12", 10, false, "_km"},
	} {
		if got, err := SplitNumber(text); got != want || err != nil {
			t.Errorf("%s: got %v and %v, want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"08", "0b12", "1e+", "0x1.8"} {
		if _, err := SplitNumber(text); err == nil {
			t.Errorf("%s is accepted", text)
		}
	}
}

func TestFloatsAreRoundedOnce(t *testing.T) {
	// The first lies just above the midpoint of two floats, which is where a double would round it to.
	for _, text := range []string{
		"1.00000005960464477539062500001", "1.000000059604644775390625", "0.1", "1e-45", "0x1.fffffep127", "08.5",
	} {
		n, _ := SplitNumber(text)
		want, _ := strconv.ParseFloat(text, 32)
		if got, _ := n.SetFloat(new(big.Float).SetPrec(24)).Float32(); got != float32(want) {
			t.Errorf("%s: got %x, want %x", text, got, want)
		}
	}
}

func TestCharValue(t *testing.T) {
	for text, want := range map[string]int64{
		`'a'`: 97, `'\377'`: -1, `'\''`: 39, `'\e'`: 27, `'ab'`: 0x6162,
		`u'é'`: 0xe9, `U'\xffffffff'`: 1<<32 - 1, `L'\xffffffff'`: -1,
	} {
		if got, _, err := SplitQuoted(text).CharValue(); got != want || err != nil {
			t.Errorf("%s: got %d and %v, want %d", text, got, err, want)
		}
	}
	for _, text := range []string{`''`, `'\x100'`, `'\x'`, `'é'`, `u'😀'`, `U'\ud800'`, `U'\u12'`} {
		if _, _, err := SplitQuoted(text).CharValue(); err == nil {
			t.Errorf("%s is accepted", text)
		}
	}
}

func TestStringUnits(t *testing.T) {
	for text, want := range map[string][]uint32{
		`"\1234\x41\u00e9"`:  {0o123, '4', 'A', 0xc3, 0xa9},
		`u"😀"`:               {0xd83d, 0xde00},
		`U"😀"`:               {0x1f600},
		"R\"x(\\)\"\r\n)x\"": {'\\', ')', '"', '\n'},
	} {
		q := SplitQuoted(text)
		if got, err := q.AppendUnits(nil, q.Encoding); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s: got %x and %v, want %x", text, got, err, want)
		}
	}
}

func TestQuoteReadsBack(t *testing.T) {
	const text = "a\"b\\c\n1\x00é\xff"
	if got, err := StringText(Quote(text)); got != text || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestNamesAndTablesSurviveGrowth(t *testing.T) {
	names := NewNames()
	var table Table[int]
	for i := range 10000 {
		table.Set(names.Intern(fmt.Sprint("n", i)), i)
	}
	for i := range 10000 {
		text := fmt.Sprint("n", i)
		if name := names.Intern(text); names.Text(name) != text || table.Get(name) != i {
			t.Fatalf("%s has become %s, with the value %d", text, names.Text(name), table.Get(name))
		}
	}
}
