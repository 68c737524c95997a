package sema

import (
	"strings"

	"gocc/frontend/internal/eval"
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// message is a diagnostic that notes can be added to. The zero message ignores them.
type message struct {
	c *Checker
	d *diag.Diagnostic
}

// compose formats a diagnostic. Types, declarations and names among args are written in quotes.
// One about something already in error is dropped.
func (c *Checker) compose(severity diag.Severity, pos source.Pos, format string, args []any) *diag.Diagnostic {
	shown := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case *tree.Type:
			if shown[i] = "'" + c.printer.Type(arg) + "'"; arg.Kind == tree.Invalid && c.Diags.Errors() > 0 {
				return nil
			}
		case tree.Decl:
			shown[i] = "'" + c.printer.Name(arg) + "'"
		case token.Name:
			shown[i] = "'" + c.text(arg) + "'"
		default:
			shown[i] = arg
		}
	}
	return diag.New(severity, pos, format, shown...)
}

func (c *Checker) errorf(pos source.Pos, format string, args ...any) message {
	if c.inSFINAE() {
		c.sfinae.fail(pos, format, args)
		return message{}
	}
	return c.report(c.compose(diag.Error, pos, format, args))
}

// groupErrorf reports an error that -Wno-group turns off.
func (c *Checker) groupErrorf(pos source.Pos, group, format string, args ...any) {
	if c.inSFINAE() {
		c.errorf(pos, format, args...)
	} else if d := c.compose(diag.Error, pos, format, args); d != nil && !c.Diags.Sources.InSystemHeader(pos) {
		d.Group = group
		c.report(d)
	}
}

func (c *Checker) warnf(pos source.Pos, group, format string, args ...any) message {
	if c.inSFINAE() {
		return message{}
	}
	d := c.compose(diag.Warning, pos, format, args)
	if d != nil {
		d.Group = group
	}
	return c.report(d)
}

func (c *Checker) unsupported(pos source.Pos, what string) {
	c.errorf(pos, "%s is not supported", what)
}

func (c *Checker) report(d *diag.Diagnostic) message {
	if d == nil {
		return message{}
	}
	c.noteActivities(d)
	return message{c, c.Diags.Report(d)}
}

func (m message) note(pos source.Pos, format string, args ...any) message {
	if m.d != nil {
		if note := m.c.compose(diag.Note, pos, format, args); note != nil && pos != 0 {
			m.d.Notes = append(m.d.Notes, *note)
		}
	}
	return m
}

func (m message) declaredHere(d tree.Decl) message {
	return m.note(d.Info().Pos, "%s declared here", d)
}

// because explains why an expression is not constant.
func (m message) because(f *eval.Failure) message {
	const longestChain = 4
	if f.Decl != nil {
		m.note(f.Pos, strings.ReplaceAll(f.Reason, "'%s'", "%s"), f.Decl)
	} else {
		m.note(f.Pos, "%s", f.Reason)
	}
	for _, call := range f.Calls[:min(len(f.Calls), longestChain)] {
		m.note(call.Pos, "in call to %s", call.Func)
	}
	return m
}

// activity is an instantiation, or other work on demand, that is under way.
type activity struct {
	pos  source.Pos
	decl tree.Decl
}

// pushInstantiation records that d is being instantiated for the code at pos. It refuses when that nests too deeply.
func (c *Checker) pushInstantiation(pos source.Pos, d tree.Decl) bool {
	depth := len(c.activities)
	if _, isClass := d.(*tree.Class); isClass {
		c.countInstantiation(pos)
	} else if v, isVar := d.(*tree.Var); isVar && v.Template != nil {
		c.countInstantiation(pos)
	}
	if f, ok := d.(*tree.Func); ok {
		depth += c.graph.Request(f).Depth
	}
	if depth >= c.Lang.TemplateDepth {
		c.report(diag.New(diag.Fatal, pos, "recursive template instantiation exceeded maximum depth of %d; "+
			"use -ftemplate-depth=N to raise the limit", c.Lang.TemplateDepth))
	}
	if c.Diags.Stopped() {
		return false
	}
	c.activities = append(c.activities, activity{pos, d})
	return true
}

func (c *Checker) popInstantiation() { c.activities = c.activities[:len(c.activities)-1] }

func (c *Checker) noteActivities(d *diag.Diagnostic) {
	const shownAtEachEnd = 3
	for i := len(c.activities) - 1; i >= 0; i-- {
		a := c.activities[i]
		if i >= shownAtEachEnd && i < len(c.activities)-shownAtEachEnd || a.pos == 0 || a.pos == a.decl.Info().Pos {
			continue
		}
		c.noteInstantiation(d, a)
	}
	if len(c.activities) == 0 {
		return
	}
	f, _ := c.activities[0].decl.(*tree.Func)
	for n := 0; n < shownAtEachEnd && f != nil && c.graph.Request(f).By != nil; n++ {
		f = c.graph.Request(f).By
		c.noteInstantiation(d, activity{c.graph.Request(f).Pos, f})
	}
}

func (c *Checker) noteInstantiation(d *diag.Diagnostic, a activity) {
	const longestName = 300
	name := c.printer.Name(a.decl)
	if len(name) > longestName {
		name = name[:longestName] + "..."
	}
	if a.pos != 0 {
		d.Notef(a.pos, "in instantiation of '%s' requested here", name)
	}
}

// bad is an expression whose error has been reported.
type bad struct{ tree.Typed }

func (c *Checker) bad(pos source.Pos) tree.Expr {
	if c.inSFINAE() {
		c.sfinae.fail(pos, "the expression is invalid", nil)
	}
	return &bad{tree.Typed{T: c.basic.invalid, At: pos}}
}

func (c *Checker) badf(pos source.Pos, format string, args ...any) tree.Expr {
	c.errorf(pos, format, args...)
	return c.bad(pos)
}

func (c *Checker) badTypef(pos source.Pos, format string, args ...any) *tree.Type {
	c.errorf(pos, format, args...)
	return c.basic.invalid
}

func isBad(xs ...tree.Expr) bool {
	for _, x := range xs {
		if x.Type().Kind == tree.Invalid {
			return true
		}
	}
	return false
}

// suggestion returns the visible name that is closest to a misspelt one, or zero.
func (c *Checker) suggestion(name token.Name, from *scope, outward bool) (best token.Name) {
	if c.inSFINAE() {
		return 0
	}
	text := c.text(name)
	limit := (len(text) + 2) / 3
	for s := from; s != nil; s = s.parent {
		for other := range s.names.All {
			if spelled := c.text(other); other != name && len(text) > 1 && abs(len(spelled)-len(text)) <= limit {
				if d := editDistance(text, spelled); d < limit || d == limit && best == 0 {
					best, limit = other, d
				}
			}
		}
		if !outward {
			break
		}
	}
	return best
}

func abs(n int) int { return max(n, -n) }

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
