package conform

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
)

type rule string

const (
	selfContained       rule = "self-contained"
	includeTwice        rule = "include-twice"
	reservedSpelling    rule = "reserved-spelling"
	asmTemplate         rule = "asm-template"
	asmOperands         rule = "asm-operands"
	asmConstraint       rule = "asm-constraint"
	builtinGuard        rule = "builtin-guard"
	duplicateDefinition rule = "duplicate-definition"
	reservedName        rule = "reserved-name"
)

// Finding is one breach of a rule, with the configurations that have it.
type Finding struct {
	File           string   `json:"file"`
	Line           int      `json:"line"`
	Column         int      `json:"column"`
	Rule           rule     `json:"rule"`
	Message        string   `json:"message"`
	Configurations []string `json:"configurations"`

	sourceLine string
}

// repeats reports whether the compiler has found again what the header's text showed.
// A plain keyword may stand in a macro, far from where the compiler meets it.
func (f *Finding) repeats(written []Finding) bool {
	return slices.ContainsFunc(written, func(w Finding) bool {
		sameLine := w.File == f.File && w.Line == f.Line
		if w.Rule == reservedSpelling {
			isSameSpelling := f.Rule == reservedSpelling && w.File == f.File
			inSameRow := slices.Contains(w.Configurations, f.Configurations[0])
			isItsSyntaxError := f.Rule == selfContained && sameLine && inSameRow
			return isSameSpelling || isItsSyntaxError
		}
		return sameLine && w.Rule == f.Rule
	})
}

type report struct {
	Headers        int       `json:"headers"`
	Configurations []string  `json:"configurations"`
	Fixed          int       `json:"fixed"`
	Findings       []Finding `json:"findings"`

	positions map[findingKey]int // in Findings
}

type findingKey struct {
	source.Location
	rule    rule
	message string
}

func (f *Finding) location() source.Location {
	return source.Location{File: f.File, Line: f.Line, Column: f.Column}
}

// add merges a finding with the same one from another configuration.
func (r *report) add(findings ...Finding) {
	if r.positions == nil {
		r.positions = map[findingKey]int{}
	}
	for _, f := range findings {
		key := findingKey{f.location(), f.Rule, f.Message}
		if i, known := r.positions[key]; known {
			r.Findings[i].Configurations = distinct(append(r.Findings[i].Configurations, f.Configurations...))
		} else {
			r.positions[key] = len(r.Findings)
			r.Findings = append(r.Findings, f)
		}
	}
}

func (r *report) sort() {
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

func (r *report) write(out io.Writer, format, version string) (err error) {
	var text []byte
	switch format {
	case "json":
		text, err = r.json()
	case "sarif":
		text, err = r.sarif(version)
	default:
		text, err = r.table()
	}
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}

func (r *report) json() ([]byte, error) {
	if r.Findings == nil {
		r.Findings = []Finding{} // an array, not null
	}
	text, err := json.MarshalIndent(r, "", "  ")
	return append(text, '\n'), err
}

func (r *report) sarif(version string) ([]byte, error) {
	var messages []diag.Message
	for _, f := range r.Findings {
		messages = append(messages, diag.Message{
			Severity:   diag.Error,
			Location:   f.location(),
			Text:       f.Message + " [" + r.where(f) + "]",
			Option:     string(f.Rule),
			SourceLine: f.sourceLine,
		})
	}
	return diag.SARIF(messages, version)
}

func (r *report) table() ([]byte, error) {
	var lines strings.Builder
	if r.Findings != nil {
		lines.WriteString("LOCATION\tRULE\tWHERE\tMESSAGE\n")
	}
	for _, f := range r.Findings {
		fmt.Fprintf(&lines, "%s:%d:%d\t%s\t%s\t%s\n", f.File, f.Line, f.Column, f.Rule, r.where(f), f.Message)
	}
	fmt.Fprintf(&lines, "%s in %s over %s", counted(len(r.Findings), "finding"), counted(r.Headers, "header"),
		counted(len(r.Configurations), "configuration"))
	if r.Fixed > 0 {
		lines.WriteString("; fixed " + counted(r.Fixed, "spelling"))
	}
	var text bytes.Buffer
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(columns, lines.String()+"\n"); err != nil {
		return nil, err
	}
	err := columns.Flush()
	return text.Bytes(), err
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// where names a finding's configurations briefly:
// by the language, standard and GPUs that select just those, if some do.
func (r *report) where(f Finding) string {
	if len(f.Configurations) == len(r.Configurations) {
		return "all"
	}
	const language, standard, gpu = 0, 1, 2 // the parts of a configuration's name
	for _, parts := range [][]int{{language}, {standard}, {gpu}, {language, standard}, {standard, gpu}} {
		var labels []string
		for _, configuration := range f.Configurations {
			labels = append(labels, labelOf(configuration, parts))
		}
		isWronglySelected := func(configuration string) bool {
			isSelected := slices.Contains(labels, labelOf(configuration, parts))
			return isSelected && !slices.Contains(f.Configurations, configuration)
		}
		if !slices.ContainsFunc(r.Configurations, isWronglySelected) {
			return strings.Join(distinct(labels), ",")
		}
	}
	return strings.Join(f.Configurations, ",")
}

// labelOf returns some parts of a name such as cuda/c11/sm_90.
func labelOf(configuration string, parts []int) string {
	all := strings.Split(configuration, "/")
	var chosen []string
	for _, i := range parts {
		chosen = append(chosen, all[i])
	}
	return strings.Join(chosen, "/")
}
