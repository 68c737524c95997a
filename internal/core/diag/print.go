package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

const (
	longestLine = 400 // of source shown around a caret
	tabStop     = 8
)

// The terminal's codes for the looks that Clang uses.
const (
	plain   = "\x1b[0m"
	bold    = "\x1b[1m"
	red     = "\x1b[0;1;31m"
	green   = "\x1b[0;1;32m"
	blue    = "\x1b[0;1;34m"
	magenta = "\x1b[0;1;35m"
	cyan    = "\x1b[0;1;36m"
)

var severityLooks = [...]string{Note: cyan, Remark: blue, Warning: magenta, Error: red, Fatal: red}

// Style says how messages are laid out as text.
type Style struct {
	Color    bool
	NoCarets bool
}

// Format returns the diagnostics as Clang lays them out.
func (l *List) Format(names *token.Names) string { return Style{}.Format(l.Messages(names)) }

// Format returns messages as Clang lays them out.
func (s Style) Format(messages []Message) string {
	p := printer{Style: s}
	for _, m := range messages {
		if m.File != "" && !slices.Equal(m.IncludedFrom, p.includedFrom) {
			for _, at := range m.IncludedFrom {
				fmt.Fprintf(&p.out, "In file included from %s:%d:\n", at.File, at.Line)
			}
			p.includedFrom = m.IncludedFrom
		}
		p.message(m)
		for _, note := range m.Notes {
			p.message(note)
		}
	}
	return p.out.String()
}

type printer struct {
	Style
	out          strings.Builder
	includedFrom []source.Location // of the last message
}

func (p *printer) write(look, text string) {
	if p.Color {
		text = look + text + plain
	}
	p.out.WriteString(text)
}

func (p *printer) message(m Message) {
	place := "gocc: "
	if m.File != "" {
		place = fmt.Sprintf("%s:%d:%d: ", m.File, m.Line, m.Column)
	}
	p.write(bold, place)
	p.write(severityLooks[m.Severity], m.Severity.String()+": ")
	switch {
	case m.Promoted:
		p.write(bold, m.Text+" [-Werror,"+m.Option+"]")
	case m.Option != "":
		p.write(bold, m.Text+" ["+m.Option+"]")
	case m.Severity == Note:
		p.out.WriteString(m.Text)
	default:
		p.write(bold, m.Text)
	}
	p.out.WriteByte('\n')
	if m.File != "" && !p.NoCarets {
		p.snippet(m.Location, m.SourceLine)
	}
}

// snippet writes a line of the source, with a caret under a column.
func (p *printer) snippet(at source.Location, line string) {
	column := min(at.Column-1, len(line))
	start := max(0, column-longestLine/2)
	_, indent := displayed(line[start:column])
	shown, _ := displayed(line[start:min(len(line), column+longestLine/2)])
	number := fmt.Sprintf("%5d", at.Line)
	fmt.Fprintf(&p.out, "%s | %s\n", number, shown)
	fmt.Fprintf(&p.out, "%*s | %*s", len(number), "", indent, "")
	p.write(green, "^")
	p.out.WriteByte('\n')
}

// displayed makes source text safe for a terminal, and returns the columns that it takes.
func displayed(text string) (shown string, width int) {
	var out strings.Builder
	for _, r := range text {
		columns := 1
		switch {
		case r == '\t':
			spaces := tabStop - width%tabStop
			out.WriteString(strings.Repeat(" ", spaces))
			width += spaces
			continue
		case ' ' <= r && r <= '~':
		case unicode.In(r, unicode.Cc, unicode.Cf):
			r = ' '
		case unicode.Is(unicode.Mn, r):
			columns = 0
		case unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana):
			columns = 2
		}
		out.WriteRune(r)
		width += columns
	}
	return out.String(), width
}
