// Package diag holds diagnostics as values, and prints them.
package diag

import (
	"fmt"
	"slices"
	"sort"
	"sync/atomic"

	"gocc/internal/core/source"
)

// Severity says how bad a diagnostic is.
type Severity uint8

// The severities. Nothing is reported after a Fatal.
const (
	Note Severity = iota
	Remark
	Warning
	Error
	Fatal
)

func (s Severity) String() string {
	return [...]string{"note", "remark", "warning", "error", "fatal error"}[s]
}

// Diagnostic is one message with its notes.
type Diagnostic struct {
	Severity Severity
	Pos      source.Pos
	Message  string
	Group    string // the name that follows -W, or for a remark -R
	Notes    []Diagnostic

	promoted bool // from a warning to an error
}

// New returns a diagnostic that has not been reported yet.
func New(severity Severity, pos source.Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: severity, Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Notef attaches a note to d.
func (d *Diagnostic) Notef(pos source.Pos, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, *New(Note, pos, format, args...))
	return d
}

// List collects the diagnostics of one compilation.
type List struct {
	Sources *source.Map
	Policy  Policy
	Items   []*Diagnostic

	errors      int
	stopped     bool
	interrupted atomic.Bool
	suppressed  map[string][]suppression // by group, in order
	groups      map[string]group         // what the policy makes of each, once it has been asked
}

// suppression is a range of a file in which a pragma turned a group off.
type suppression struct {
	from, to source.Pos
}

// Report adds d, unless the policy drops it. Notes may still be attached afterwards.
func (l *List) Report(d *Diagnostic) *Diagnostic {
	if l.Stopped() || !l.admit(d) {
		return d
	}
	if d.Severity >= Error {
		if limit := l.Policy.ErrorLimit; limit > 0 && l.errors == limit {
			d = New(Fatal, 0, "too many errors emitted, stopping now [-ferror-limit=]")
		} else if l.Policy.FatalErrors {
			d.Severity = Fatal
		}
		l.errors++
		l.stopped = d.Severity == Fatal
	}
	l.Items = append(l.Items, d)
	return d
}

// Suppress drops the diagnostics of a group between two positions of one file.
// The ranges of one group may not overlap.
func (l *List) Suppress(group string, from, to source.Pos) {
	if l.suppressed == nil {
		l.suppressed = map[string][]suppression{}
	}
	ranges := l.suppressed[group]
	l.suppressed[group] = slices.Insert(ranges, countStarted(ranges, from), suppression{from, to})
}

// countStarted returns how many of some ranges start at a position or before it.
func countStarted(ranges []suppression, pos source.Pos) int {
	return sort.Search(len(ranges), func(i int) bool { return ranges[i].from > pos })
}

// EndSuppression cuts the suppression that starts at from short at to.
func (l *List) EndSuppression(group string, from, to source.Pos) {
	ranges := l.suppressed[group]
	for i := countStarted(ranges, from) - 1; i >= 0 && ranges[i].from == from; i-- {
		ranges[i].to = to
	}
}

// Errorf reports an error.
func (l *List) Errorf(pos source.Pos, format string, args ...any) *Diagnostic {
	return l.Report(New(Error, pos, format, args...))
}

// Fatalf reports an error after which the compilation stops.
func (l *List) Fatalf(pos source.Pos, format string, args ...any) *Diagnostic {
	return l.Report(New(Fatal, pos, format, args...))
}

// Warnf reports a warning of a group.
func (l *List) Warnf(pos source.Pos, group, format string, args ...any) *Diagnostic {
	d := New(Warning, pos, format, args...)
	d.Group = group
	return l.Report(d)
}

// Remarkf reports a remark that an option such as "pass=atomics" has asked for.
func (l *List) Remarkf(pos source.Pos, option, format string, args ...any) *Diagnostic {
	d := New(Remark, pos, format, args...)
	d.Group = option
	return l.Report(d)
}

// Errors returns the number of errors so far.
func (l *List) Errors() int { return l.errors }

// PanicIfInterrupted is for a stage that has no other way to stop halfway. Its caller recovers, and drops all it made.
func (l *List) PanicIfInterrupted() {
	if l.interrupted.Load() {
		panic("interrupted")
	}
}

// Stopped reports whether a fatal error or an interruption has ended the compilation.
func (l *List) Stopped() bool { return l.stopped || l.interrupted.Load() }

// Interrupt ends the compilation soon. It is the one method that another goroutine may call.
func (l *List) Interrupt() { l.interrupted.Store(true) }
