package sema

import (
	"strings"

	"github.com/agnivade/levenshtein"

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

// compose formats a diagnostic. Besides strings and numbers, args may hold a *tree.Type, a tree.Decl or a token.Name,
// which %s writes in quotes. It returns nil for a diagnostic about an invalid type, whose error has been reported.
func (c *Checker) compose(severity diag.Severity, pos source.Pos, format string, args []any) *diag.Diagnostic {
	shown := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case *tree.Type:
			if arg.Kind == tree.Invalid && c.Diags.Errors() > 0 {
				return nil
			}
			shown[i] = "'" + c.printer.Type(arg) + "'"
		case tree.Decl:
			shown[i] = "'" + c.printer.Name(arg) + "'"
		case *tree.Args:
			shown[i] = c.printer.Args(arg)
		case token.Name:
			shown[i] = "'" + c.text(arg) + "'"
		default:
			shown[i] = arg
		}
	}
	return diag.New(severity, pos, format, shown...)
}

// errorf reports an error, or in a SFINAE context makes the substitution fail.
func (c *Checker) errorf(pos source.Pos, format string, args ...any) message {
	if c.inSFINAE() {
		c.sfinae.fail(pos, format, args)
		return message{}
	}
	return c.report(c.compose(diag.Error, pos, format, args))
}

// groupErrorf reports an error that -Wno-group turns off, and that system headers are spared.
func (c *Checker) groupErrorf(pos source.Pos, group, format string, args ...any) message {
	if c.inSFINAE() {
		c.sfinae.fail(pos, format, args)
		return message{}
	}
	d := c.compose(diag.Error, pos, format, args)
	if d == nil || c.Diags.Sources.InSystemHeader(pos) {
		return message{}
	}
	d.Group = group
	return c.report(d)
}

// warnf reports a warning of a group. A SFINAE context drops it, and a template has it only when instantiated.
func (c *Checker) warnf(pos source.Pos, group, format string, args ...any) {
	if c.inSFINAE() || c.inFirstPhase() {
		return
	}
	if d := c.compose(diag.Warning, pos, format, args); d != nil {
		d.Group = group
		c.report(d)
	}
}

func (c *Checker) unsupported(pos source.Pos, what string) {
	c.errorf(pos, "%s is not supported", what)
}

// report reports d, which may be nil, even in a SFINAE context.
func (c *Checker) report(d *diag.Diagnostic) message {
	if d == nil || c.isRepeat(d) {
		return message{}
	}
	if c.inFirstPhase() {
		c.phase.mistakes[d.Pos] = true
	}
	c.noteInstantiations(d)
	return message{c, c.Diags.Report(d)}
}

// note adds a note, unless it is about something that has no place, as what is predeclared has not.
func (m message) note(pos source.Pos, format string, args ...any) message {
	if m.d == nil || pos == 0 {
		return m
	}
	if note := m.c.compose(diag.Note, pos, format, args); note != nil {
		m.d.Notes = append(m.d.Notes, *note)
	}
	return m
}

func (m message) declaredHere(d tree.Decl) message {
	return m.note(d.Info().Pos, "%s declared here", d)
}

// previously points to the declaration that a later one disagrees with.
func (m message) previously(old tree.Decl) {
	m.note(old.Info().Pos, "previous declaration is here")
}

// because explains why an expression is not constant.
func (m message) because(f *eval.Failure) {
	const longestChain = 4
	if f.Decl != nil {
		m.note(f.Pos, strings.ReplaceAll(f.Reason, "'%s'", "%s"), f.Decl)
	} else {
		m.note(f.Pos, "%s", f.Reason)
	}
	for _, call := range f.Calls[:min(len(f.Calls), longestChain)] {
		m.note(call.Pos, "in call to %s", call.Func)
	}
}

// bad is an expression whose error has been reported.
type bad struct{ tree.Typed }

// bad stands in place of an expression that is in error. A SFINAE context fails by it, wherever the error was.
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

// suggestion returns the name that is closest to a misspelt one, or zero.
// It looks in a scope, and if outward is set in those around it too. Of two equally close, the inner one wins.
func (c *Checker) suggestion(name token.Name, from *scope, outward bool) (best token.Name) {
	text := c.text(name)
	if c.inSFINAE() || len(text) <= 1 {
		return 0
	}
	limit := (len(text) + 2) / 3 // a third of the letters may be wrong
	for s := from; s != nil; s = s.parent {
		for other := range s.names.All {
			spelled := c.text(other)
			if other == name || len(spelled) > len(text)+limit || len(spelled) < len(text)-limit {
				continue
			}
			distance := levenshtein.ComputeDistance(text, spelled)
			if distance < limit || distance == limit && best == 0 {
				best = other
				limit = distance
			}
		}
		if !outward {
			break
		}
	}
	return best
}
