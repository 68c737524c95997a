package cli

import (
	"slices"
	"strings"
	"testing"

	"gocc/internal/build"
)

// read returns what the flags of a small dialect heard, each as name:value, or else the error.
func read(line string) string {
	var heard []string
	hears := func(name string) Setter {
		return Takes(func(value string) { heard = append(heard, name+":"+value) })
	}
	c := New(build.NewRequest(), InDriver, func(c *Command) Rules {
		s := c.Section("All", AboutSide, InAll)
		s.Bare("-bare -plain", "", hears("bare"))
		s.Joined("-b", "", hears("joined"))
		s.Separate("-separate", "", hears("separate"))
		s.Either("-E", "", hears("either"))
		s.Folder("-F", "", hears("folder"))
		s.Named("--named", "", hears("named"))
		s.Joined("-count=", "", Number(new(int)))
		s.In(InCC1).Separate("-inner", "", hears("inner"))
		return Rules{}
	})
	if err := c.Read(strings.Fields(line)...); err != nil {
		return err.Error()
	}
	for _, in := range c.Inputs {
		heard = append(heard, in.Path)
	}
	return strings.Join(heard, " ")
}

func TestForms(t *testing.T) {
	for line, want := range map[string]string{
		"-bare -plain -barely -b": "bare: bare: joined:arely joined:",
		"-separate -bare x":       "separate:-bare x",
		"-Ea -E b -E=c":           "either:a either:b either:c",
		"-Fa -F b -F=c":           "folder:a folder:b folder:=c",
		"--named=a --named b":     "named:a named:b",
		"- -- -bare":              "- -bare",
		"--namedx":                "unknown argument '--namedx'; did you mean '--named'?",
		"-cont=1":                 "unknown argument '-cont=1'; did you mean '-count=1'?",
		"-inner x":                "unknown argument '-inner x'; did you mean '-Xclang -inner -Xclang x'?",
		"-separate":               "argument to '-separate' is missing (expected 1 value)",
		"-count=x -zzz":           "invalid argument '-count=x': expected a number\nunknown argument: '-zzz'",
	} {
		if got := read(line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestSplitWords(t *testing.T) {
	got := SplitWords("\ufeffa 'b c'\r\n\"d'e\"f \"\" g\\ h")
	if want := []string{"a", "b c", "d'ef", "", "g h"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSplitList(t *testing.T) {
	got := SplitList(`a,,b\,c,"d,e"`)
	if want := []string{"a", "b,c", `"d,e"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
