package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gocc/internal/source"
	"gocc/internal/token"
)

const (
	macroNoteLimit = 6
	longestLine    = 400 // of source shown around a caret
)

// Format returns the diagnostics as Clang lays them out.
func (l *List) Format(names *token.Names) string {
	p := printer{sources: l.Sources, names: names}
	for _, d := range l.Items {
		p.diagnostic(d)
	}
	return p.out.String()
}

type printer struct {
	out      strings.Builder
	sources  *source.Map
	names    *token.Names
	lastFile *source.File
}

func (p *printer) diagnostic(d *Diagnostic) {
	message := d.Message
	if d.Group != "" {
		message += " [-W" + d.Group + "]"
	}
	p.message(d.Severity, d.Pos, message)
	if d.Severity != Note {
		p.macroNotes(d.Pos)
	}
	for i := range d.Notes {
		p.diagnostic(&d.Notes[i])
	}
}

func (p *printer) message(severity Severity, pos source.Pos, text string) {
	file := p.sources.FileOf(pos)
	if file == nil {
		fmt.Fprintf(&p.out, "gocc: %s: %s\n", severity, text)
		return
	}
	if file != p.lastFile && severity != Note {
		p.includeStack(file)
		p.lastFile = file
	}
	at := p.sources.Locate(pos)
	fmt.Fprintf(&p.out, "%s:%d:%d: %s: %s\n", at.File, at.Line, at.Column, severity, text)
	p.snippet(at, p.sources.LineText(pos))
}

func (p *printer) includeStack(file *source.File) {
	if file.IncludedAt == 0 {
		return
	}
	p.includeStack(p.sources.FileOf(file.IncludedAt))
	at := p.sources.Locate(file.IncludedAt)
	fmt.Fprintf(&p.out, "In file included from %s:%d:\n", at.File, at.Line)
}

func (p *printer) macroNotes(pos source.Pos) {
	var chain []source.Pos
	for ; pos.InMacro(); pos = p.sources.ExpansionOf(pos).Site {
		chain = append(chain, pos)
	}
	slices.Reverse(chain)
	if len(chain) > macroNoteLimit {
		chain = slices.Delete(chain, macroNoteLimit/2, len(chain)-macroNoteLimit/2)
	}
	for _, at := range chain {
		name := p.names.Text(token.Name(p.sources.ExpansionOf(at).Macro))
		p.message(Note, p.sources.Spelled(at), "expanded from macro '"+name+"'")
	}
}

func (p *printer) snippet(at source.Location, line string) {
	column := min(at.Column-1, len(line))
	before := displayed(line[max(0, column-longestLine/2):column])
	after := displayed(line[column:min(len(line), column+longestLine/2)])
	number := fmt.Sprintf("%5d", at.Line)
	fmt.Fprintf(&p.out, "%s | %s%s\n%*s | %*s^\n", number, before, after, len(number), "", len([]rune(before)), "")
}

// displayed makes source text safe for a terminal, one column to a character.
func displayed(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff':
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}
