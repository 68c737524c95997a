package diag

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// macroNoteLimit is how many of the macros around a diagnostic are shown: the outermost and the innermost, as in Clang.
const macroNoteLimit = 6

// Message is a diagnostic that no longer needs its compilation: its places are files and lines.
type Message struct {
	Severity        Severity
	source.Location // with no file if it is about no place
	Text            string
	Option          string // the flag that controls it, such as -Wunused-value
	Promoted        bool   // from a warning, by -Werror
	IsMacroNote     bool
	SourceLine      string
	IncludedFrom    []source.Location // outermost first
	Notes           []Message
}

// Messages returns the diagnostics, with a note for each macro that they arose in.
func (l *List) Messages(names *token.Names) (messages []Message) {
	for _, d := range l.Items {
		m := l.message(d.Severity, d.Pos, d.Message)
		m.Promoted = d.promoted
		if d.Severity == Remark {
			m.Option = "-R" + d.Group
		} else if d.Group != "" {
			m.Option = "-W" + d.Group
		}
		m.Notes = l.macroNotes(d.Pos, names)
		for _, note := range d.Notes {
			m.Notes = append(m.Notes, l.message(Note, note.Pos, note.Message))
			m.Notes = append(m.Notes, l.macroNotes(note.Pos, names)...)
		}
		messages = append(messages, m)
	}
	return messages
}

func (l *List) message(severity Severity, pos source.Pos, text string) Message {
	m := Message{Severity: severity, Location: l.Sources.Locate(pos), Text: text, SourceLine: l.Sources.LineText(pos)}
	for file := l.Sources.FileOf(pos); file != nil && file.IncludedAt != 0; file = l.Sources.FileOf(file.IncludedAt) {
		m.IncludedFrom = append(m.IncludedFrom, l.Sources.Locate(file.IncludedAt))
	}
	slices.Reverse(m.IncludedFrom)
	return m
}

func (l *List) macroNotes(pos source.Pos, names *token.Names) (notes []Message) {
	var chain []source.Pos
	for ; pos.InMacro(); pos = l.Sources.ExpansionOf(pos).Site {
		chain = append(chain, pos)
	}
	slices.Reverse(chain)
	if len(chain) > macroNoteLimit {
		chain = slices.Delete(chain, macroNoteLimit/2, len(chain)-macroNoteLimit/2)
	}
	for _, at := range chain {
		name := names.Text(token.Name(l.Sources.ExpansionOf(at).Macro))
		note := l.message(Note, l.Sources.Spelled(at), "expanded from macro '"+name+"'")
		note.IsMacroNote = true
		notes = append(notes, note)
	}
	return notes
}

// Count returns how many of the messages are warnings, and how many are errors.
func Count(messages []Message) (warnings, errors int) {
	for _, m := range messages {
		if m.Severity == Warning {
			warnings++
		} else if m.Severity >= Error {
			errors++
		}
	}
	return warnings, errors
}
