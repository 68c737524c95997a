package driver

import (
	"fmt"
	"io"
	"os"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
)

// reporter writes to standard error, and remembers whether the command has failed.
type reporter struct {
	out    io.Writer
	layout diag.Style
	failed bool

	// A SARIF log is one document, so it is held until the end.
	isSARIF bool
	held    []diag.Message
	seen    map[string]bool // the errors that are about no source, which each GPU would repeat
}

func newReporter(o *options, out io.Writer) *reporter {
	r := &reporter{out: out, layout: o.style, isSARIF: o.sarif, seen: map[string]bool{}}
	r.layout.Color = o.color.or(isColorTerminal(out))
	return r
}

func isColorTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	if term := os.Getenv("TERM"); !isFile || term == "" || term == "dumb" || os.Getenv("NO_COLOR") != "" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// print shows text that is no diagnostic.
func (r *reporter) print(text string) {
	switch {
	case text == "":
	case r.isSARIF:
		r.held = append(r.held, diag.Message{Severity: diag.Note, Text: strings.TrimSpace(text)})
	default:
		_, _ = io.WriteString(r.out, text) // there is nowhere else to say that this failed
	}
}

func (r *reporter) report(messages []diag.Message) {
	if _, errors := diag.Count(messages); errors > 0 {
		r.failed = true
	}
	if r.isSARIF {
		r.held = append(r.held, messages...)
	} else {
		r.print(r.layout.Format(messages))
	}
}

// fail reports an error, if there is one, or each of several that have been joined.
func (r *reporter) fail(err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			r.fail(one)
		}
	} else if err != nil && !r.seen[err.Error()] {
		r.seen[err.Error()] = true
		r.report([]diag.Message{{Severity: diag.Error, Text: err.Error()}})
	}
}

// summarize ends the messages of one compilation with their number.
func (r *reporter) summarize(messages []diag.Message, suffix string) {
	warnings, errors := diag.Count(messages)
	var counts []string
	for _, kind := range []struct {
		n    int
		name string
	}{{warnings, "warning"}, {errors, "error"}} {
		if kind.n == 1 {
			counts = append(counts, "1 "+kind.name)
		} else if kind.n > 1 {
			counts = append(counts, fmt.Sprintf("%d %ss", kind.n, kind.name))
		}
	}
	if counts != nil && !r.isSARIF && !r.layout.NoCarets {
		r.print(strings.Join(counts, " and ") + " generated" + suffix + ".\n")
	}
}

// finish returns the exit status.
func (r *reporter) finish() int {
	if r.isSARIF {
		log, err := diag.SARIF(r.held, Version)
		r.isSARIF = false
		r.print(string(log))
		r.fail(err)
	}
	if r.failed {
		return 1
	}
	return 0
}

func (o *options) warn(group, text string) {
	o.warnings = append(o.warnings, diag.Diagnostic{Severity: diag.Warning, Group: group, Message: text})
}

// commandLineWarnings returns those about the options themselves, which the options may turn off or into errors.
func (o *options) commandLineWarnings() []diag.Message {
	diags := diag.List{Sources: &source.Map{}, Policy: o.job.Policy}
	for _, d := range o.warnings {
		diags.Report(&d)
	}
	return diags.Messages(nil)
}
