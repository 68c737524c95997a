package driver

import (
	"fmt"
	"io"
	"os"
	"strings"

	"gocc/internal/build"
	"gocc/internal/build/compile"
	"gocc/internal/core/diag"
	"gocc/internal/core/diag/verify"
	"gocc/internal/driver/cli"
)

// reporter writes to standard error, and remembers whether the command has failed. It is a build.Reporter.
type reporter struct {
	cli.ReportOptions
	out    io.Writer
	failed bool
	seen   map[string]bool // the errors that are about no source, which each GPU would repeat
	log    []diag.Message  // for SARIF, which is one document and so is written at the end
}

func newReporter(options cli.ReportOptions, out io.Writer) *reporter {
	options.Style.Color = options.Color.Or(isColorTerminal(out))
	return &reporter{ReportOptions: options, out: out, seen: map[string]bool{}}
}

func isColorTerminal(out io.Writer) bool {
	term := os.Getenv("TERM")
	if term == "" || term == "dumb" || os.Getenv("NO_COLOR") != "" {
		return false
	}
	file, isFile := out.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func (r *reporter) Failed() bool { return r.failed }

// Print shows text that is no diagnostic.
func (r *reporter) Print(text string) {
	if text == "" {
		return
	}
	if r.SARIF {
		r.log = append(r.log, diag.Message{Severity: diag.Note, Text: strings.TrimSpace(text)})
		return
	}
	_, _ = io.WriteString(r.out, text) // there is nowhere else to say that this failed
}

// Compiled shows the messages of a compilation and their number, or with -verify how they differ from those expected.
func (r *reporter) Compiled(result *compile.Result, side string) {
	if r.Verify == nil || result.Sources == nil {
		r.report(result.Messages)
		r.summarize(result.Messages, side)
		return
	}
	differences := verify.Differences(result.Messages, result.Sources, r.Verify, r.MayBeUnexpected)
	if differences != "" {
		r.Print(differences)
		r.failed = true
	}
}

// Fail reports an error, if there is one, or each of several that have been joined.
func (r *reporter) Fail(err error) {
	if several, isJoined := err.(interface{ Unwrap() []error }); isJoined {
		for _, one := range several.Unwrap() {
			r.Fail(one)
		}
		return
	}
	if err == nil || r.seen[err.Error()] {
		return
	}
	r.seen[err.Error()] = true
	r.report([]diag.Message{{Severity: diag.Error, Text: err.Error()}})
}

func (r *reporter) report(messages []diag.Message) {
	if _, errors := diag.Count(messages); errors > 0 {
		r.failed = true
	}
	if r.SARIF {
		r.log = append(r.log, messages...)
	} else {
		r.Print(r.Style.Format(messages))
	}
}

// summarize ends the messages of one compilation with their number.
func (r *reporter) summarize(messages []diag.Message, side string) {
	warnings, errors := diag.Count(messages)
	var counts []string
	if warnings > 0 {
		counts = append(counts, counted(warnings, "warning"))
	}
	if errors > 0 {
		counts = append(counts, counted(errors, "error"))
	}
	if counts == nil || r.SARIF || r.Style.NoCarets {
		return
	}
	summary := strings.Join(counts, " and ") + " generated"
	if side != "" {
		summary += " when compiling for " + side
	}
	r.Print(summary + ".\n")
}

// counted returns a phrase such as "1 error" or "2 errors".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// finish returns the exit status.
func (r *reporter) finish() int {
	if r.SARIF {
		document, err := diag.SARIF(r.log, build.Version)
		r.SARIF = false
		r.Print(string(document))
		r.Fail(err)
	}
	if r.failed {
		return exitFailure
	}
	return exitSuccess
}

// complain shows an error where there is no reporter, and returns the exit status.
func complain(process Process, err error) int {
	_, _ = fmt.Fprintln(process.Stderr, "gocc: error:", err) // there is nowhere else to say that this failed
	return exitFailure
}
