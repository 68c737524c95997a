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
			return f.Rule == reservedSpelling && w.File == f.File ||
				sameLine && f.Rule == selfContained && slices.Contains(w.Configurations, f.Configurations[0])
		}
		return sameLine && w.Rule == f.Rule
	})
}

type report struct {
	Headers        int       `json:"headers"`
	Configurations []string  `json:"configurations"`
	Fixed          int       `json:"fixed"`
	Findings       []Finding `json:"findings"`

	positions map[findingKey]int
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
			r.Findings[i].Configurations = orDefault(append(r.Findings[i].Configurations, f.Configurations...))
		} else {
			r.positions[key], r.Findings = len(r.Findings), append(r.Findings, f)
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
		r.Findings = append([]Finding{}, r.Findings...)
		text, err = json.MarshalIndent(r, "", "  ")
		text = append(text, '\n')
	case "sarif":
		var messages []diag.Message
		for _, f := range r.Findings {
			messages = append(messages, diag.Message{
				Severity: diag.Error, Location: f.location(), Option: string(f.Rule), SourceLine: f.sourceLine,
				Text: f.Message + " [" + r.where(f) + "]",
			})
		}
		text, err = diag.SARIF(messages, version)
	default:
		text, err = r.table()
	}
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}

func (r *report) table() ([]byte, error) {
	var text bytes.Buffer
	lines := ""
	if r.Findings != nil {
		lines = "LOCATION\tRULE\tWHERE\tMESSAGE\n"
	}
	for _, f := range r.Findings {
		lines += fmt.Sprintf("%s:%d:%d\t%s\t%s\t%s\n", f.File, f.Line, f.Column, f.Rule, r.where(f), f.Message)
	}
	lines += fmt.Sprintf("%s in %s over %s", counted(len(r.Findings), "finding"), counted(r.Headers, "header"), counted(len(r.Configurations), "configuration"))
	if r.Fixed > 0 {
		lines += "; fixed " + counted(r.Fixed, "spelling")
	}
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(columns, lines+"\n")
	err = cmp.Or(err, columns.Flush())
	return text.Bytes(), err
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// where names a finding's configurations briefly: by the language, standard and GPUs that select just those, if some do.
func (r *report) where(f Finding) string {
	if len(f.Configurations) == len(r.Configurations) {
		return "all"
	}
	const parts = 3
	for _, chosen := range [...][]int{{0}, {1}, {2}, {0, 1}, {1, 2}} {
		label := func(configuration string) string {
			var words []string
			for _, i := range chosen {
				words = append(words, strings.SplitN(configuration, "/", parts)[i])
			}
			return strings.Join(words, "/")
		}
		var labels []string
		for _, configuration := range f.Configurations {
			labels = append(labels, label(configuration))
		}
		if !slices.ContainsFunc(r.Configurations, func(c string) bool {
			return slices.Contains(labels, label(c)) && !slices.Contains(f.Configurations, c)
		}) {
			return strings.Join(orDefault(labels), ",")
		}
	}
	return strings.Join(f.Configurations, ",")
}
