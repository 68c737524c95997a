package vendors

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

const valuesFolder = "testdata/values"

// A probe is an expression whose value must be the same with the vendor's headers and with gocc's.
type probe struct {
	expression string
	variables  []variable
	differs    bool // on purpose
	samples    []sample
}

// A result is a number for the expression's type, and a word for each of its elements. See probe.h.
type result [5]uint64

// A family is a file of testdata/values. Its lines are:
//
//	// TEXT        a comment
//	#DIRECTIVE     goes to the top of the source
//	@ PLACE...     where the lines below run; see place
//	EXPRESSION     a probe, or with [this|that] several; variables_test.go lists the inputs that it may name
//	! EXPRESSION   a probe that must differ, under a comment that says why
type family struct {
	name       string
	directives string
	probes     map[place][]probe
}

func readFamily(t *testing.T, path string) family {
	f := family{name: strings.TrimSuffix(filepath.Base(path), ".txt"), probes: map[place][]probe{}}
	var places []string
	for _, line := range readLines(t, path) {
		switch {
		case strings.HasPrefix(line, "//"):
			continue
		case strings.HasPrefix(line, "#"):
			f.directives += line + "\n"
		case strings.HasPrefix(line, "@"):
			places = strings.Fields(line[1:])
		default:
			pattern, differs := strings.CutPrefix(line, "! ")
			for _, expression := range expand(pattern) {
				p := probe{expression: expression, variables: variablesOf(expression), differs: differs}
				p.samples = samplesFor(p.variables)
				for _, name := range places {
					f.probes[place(name)] = append(f.probes[place(name)], p)
				}
			}
		}
	}
	return f
}

// source returns a file that defines a function for each probe, and lists them for evaluate.c.
func (f family) source(where place) string {
	var text, names strings.Builder
	text.WriteString("#include \"probe.h\"\n" + f.directives)
	for i, p := range f.probes[where] {
		fmt.Fprintf(&text, "PROBE(probe%d) { ", i)
		for at, v := range p.variables {
			fmt.Fprintf(&text, "auto %s = input<%s>(in[%d]); ", v.name, v.typeName, at)
		}
		fmt.Fprintf(&text, "output(out, (%s)); }\n", p.expression)
		fmt.Fprintf(&names, "case %d: return probe%[1]d(in, out);\n", i)
	}
	fmt.Fprintf(&text, "DISPATCHER { switch (number) {\n%s} }\n", &names)
	return text.String()
}

// digest sums up the results of the probes that must agree.
func digest(probes []probe, results [][]result) string {
	hash := sha256.New()
	for i, p := range probes {
		if p.differs {
			continue
		}
		var bytes []byte
		for _, r := range results[i] {
			for _, word := range r {
				bytes = binary.AppendUvarint(bytes, word)
			}
		}
		hash.Write(bytes)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// TestValues evaluates each family's expressions with the vendor's compiler and with gocc, on the same inputs.
//
// The vendors' compilers are slow, so NAME.digests records a digest of their results for each place. They run only
// where gocc's results have another, and under -update, which records it.
func TestValues(t *testing.T) {
	for _, path := range testenv.Glob(t, valuesFolder+"/*.txt") {
		f := readFamily(t, path)
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			digests := f.readDigests(t)
			for _, where := range slices.Sorted(maps.Keys(f.probes)) {
				t.Run(string(where), func(t *testing.T) { digests[where] = f.compare(t, where, digests[where]) })
			}
			if *update {
				f.writeDigests(t, digests)
			}
		})
	}
}

// compare returns the digest of the vendor's results.
func (f family) compare(t *testing.T, where place, recorded string) string {
	probes := f.probes[where]
	got := where.evaluate(t, withGocc, f.source(where), probes)
	if !*update && digest(probes, got) == recorded {
		return recorded
	}
	want := where.evaluate(t, withVendor, f.source(where), probes)
	for i, p := range probes {
		difference := p.describeDifference(got[i], want[i])
		if p.differs && difference == "" {
			t.Errorf("%s no longer differs", p.expression)
		} else if !p.differs && difference != "" {
			t.Error(difference)
		}
	}
	return digest(probes, want)
}

// describeDifference tells of the first sample with different results, if there is one.
func (p probe) describeDifference(got, want []result) string {
	var wrong []int
	for i := range want {
		if got[i] != want[i] {
			wrong = append(wrong, i)
		}
	}
	if wrong == nil {
		return ""
	}
	first := wrong[0]
	text := fmt.Sprintf("%s: %d of %d differ;", p.expression, len(wrong), len(want))
	for at, v := range p.variables {
		text += fmt.Sprintf(" %s=%#x", v.name, p.samples[first][at])
	}
	return text + fmt.Sprintf(" gives %v, and the vendor's %v", got[first], want[first])
}

func (r result) String() string {
	elements := r[1:]
	for len(elements) > 1 && elements[len(elements)-1] == 0 {
		elements = elements[:len(elements)-1]
	}
	return fmt.Sprintf("%#x of type %d", elements, r[0])
}

func (f family) digestsPath() string { return filepath.Join(valuesFolder, f.name+".digests") }

func (f family) readDigests(t *testing.T) map[place]string {
	digests := map[place]string{}
	if _, err := os.Stat(f.digestsPath()); err != nil {
		return digests
	}
	for _, line := range readLines(t, f.digestsPath()) {
		where, sum, _ := strings.Cut(line, " ")
		digests[place(where)] = sum
	}
	return digests
}

func (f family) writeDigests(t *testing.T, digests map[place]string) {
	var text strings.Builder
	for _, where := range slices.Sorted(maps.Keys(f.probes)) {
		fmt.Fprintln(&text, where, digests[where])
	}
	testenv.WriteFile(t, f.digestsPath(), text.String())
}
