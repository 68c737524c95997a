// Package source gives every byte of a compilation a 32-bit position, and maps
// positions back to files, lines and macro expansions.
package source

import (
	"slices"
	"sort"
	"strings"
)

// Pos is a place in a file, or in one expansion of a macro. The zero Pos is nowhere.
type Pos uint32

// Files take their positions from the lower half of the range, and expansions from the upper. A use of a macro
// reserves as many as its replacement list is long, so one addition moves a token of the definition into that use.
const firstMacroPos Pos = 1 << 31

// InMacro reports whether p lies in the replacement list of an expanded macro.
func (p Pos) InMacro() bool { return p >= firstMacroPos }

// File is one inclusion of a text.
type File struct {
	Name       string
	Text       string
	Base       Pos
	IncludedAt Pos
	// SystemFrom is the offset at which the file starts to be a system header, or -1.
	SystemFrom int
	// Skipped holds the start and end of each range of bytes that a conditional directive left out.
	Skipped [][2]int

	lineStarts []uint32
	lastLine   int // of the last look-up, since the next is often just after it
	markers    []lineMarker
}

// lineMarker is a #line directive: it renumbers the lines from offset on.
type lineMarker struct {
	offset int
	delta  int // from the line in the text to the one that is reported
	name   string
	system bool
}

// Expansion is one use of a macro.
type Expansion struct {
	Base     Pos    // of the first token of the replacement list in this use
	Spelling Pos    // of that token in the definition
	Site     Pos    // of the macro's name where it was used
	End      Pos    // of the last token of that use
	Macro    uint32 // the interned name
}

// Map owns the positions of one compilation.
type Map struct {
	// MacroPaths changes the names of files where the program itself sees them, as in __FILE__.
	MacroPaths PrefixMap

	files      []*File     // sorted by Base
	lastFile   *File       // of the last look-up
	expansions []Expansion // sorted by Base
	fileBytes  Pos         // the positions that files have taken
	macroBytes Pos         // and those that expansions have
}

// AddFile registers a text. It returns nil when positions have run out.
func (m *Map) AddFile(name, text string, includedAt Pos, system bool) *File {
	if uint64(m.fileBytes)+uint64(len(text))+2 >= uint64(firstMacroPos) {
		return nil
	}
	f := &File{Name: name, Text: text, Base: m.fileBytes + 1, IncludedAt: includedAt, SystemFrom: -1}
	if system {
		f.SystemFrom = 0
	}
	m.fileBytes += Pos(len(text) + 1) // the end of the file has a position too
	m.files = append(m.files, f)
	return f
}

// Files returns every inclusion of a text, in order.
func (m *Map) Files() []*File { return m.files }

// WasSkipped reports whether a conditional directive left the byte at an offset out.
func (f *File) WasSkipped(offset int) bool {
	return slices.ContainsFunc(f.Skipped, func(s [2]int) bool { return s[0] <= offset && offset < s[1] })
}

// AddExpansion reserves size positions for e and returns the first, or 0 when they have run out.
func (m *Map) AddExpansion(e Expansion, size uint32) Pos {
	if uint64(m.macroBytes)+uint64(size) >= uint64(firstMacroPos) {
		return 0
	}
	e.Base = firstMacroPos + m.macroBytes
	m.macroBytes += Pos(size)
	if len(m.expansions) == cap(m.expansions) {
		m.expansions = slices.Grow(m.expansions, len(m.expansions)) // append would move a long list far more often
	}
	m.expansions = append(m.expansions, e)
	return e.Base
}

// ExpansionOf returns the macro use that holds p.
func (m *Map) ExpansionOf(p Pos) Expansion {
	after := sort.Search(len(m.expansions), func(i int) bool { return m.expansions[i].Base > p })
	return m.expansions[after-1]
}

// Expanded returns the place in a file where the outermost macro around p was used.
func (m *Map) Expanded(p Pos) Pos {
	for p.InMacro() {
		p = m.ExpansionOf(p).Site
	}
	return p
}

// ExpandedEnd is like Expanded, but returns the last token of that use.
func (m *Map) ExpandedEnd(p Pos) Pos {
	for p.InMacro() {
		p = m.ExpansionOf(p).End
	}
	return p
}

// Spelled returns the place in a file where the token at p was written.
func (m *Map) Spelled(p Pos) Pos {
	for p.InMacro() {
		e := m.ExpansionOf(p)
		p = e.Spelling + (p - e.Base)
	}
	return p
}

// FileOf returns the file in which p was expanded, or nil for the zero Pos.
func (m *Map) FileOf(p Pos) *File {
	p = m.Expanded(p)
	if p == 0 {
		return nil
	}
	if m.lastFile == nil || !m.lastFile.contains(p) {
		after := sort.Search(len(m.files), func(i int) bool { return m.files[i].Base > p })
		m.lastFile = m.files[after-1]
	}
	return m.lastFile
}

func (f *File) contains(p Pos) bool { return p >= f.Base && int(p-f.Base) <= len(f.Text) }

// InSystemHeader reports whether p was expanded in a system or built-in header.
func (m *Map) InSystemHeader(p Pos) bool {
	p = m.Expanded(p)
	f := m.FileOf(p)
	if f == nil {
		return false
	}
	offset := int(p - f.Base)
	return f.SystemFrom >= 0 && offset >= f.SystemFrom || f.markerAt(offset).system
}

// Location is a position as people read it, after #line.
type Location struct {
	File         string
	Line, Column int
}

// Locate returns where p was expanded.
func (m *Map) Locate(p Pos) Location {
	p = m.Expanded(p)
	f := m.FileOf(p)
	if f == nil {
		return Location{}
	}
	offset := int(p - f.Base)
	line := f.lineIndex(offset)
	marker := f.markerAt(offset)
	return Location{File: marker.name, Line: line + 1 + marker.delta, Column: offset - int(f.lineStarts[line]) + 1}
}

// Find is the reverse of Locate. It returns 0 if no file has the line.
func (m *Map) Find(at Location) Pos {
	for _, f := range m.files {
		// A #line directive can give any file the name.
		if f.Name != at.File && f.markers == nil {
			continue
		}
		for _, start := range lineStarts(f.Text) {
			p := f.Base + Pos(start)
			if found := m.Locate(p); found.File == at.File && found.Line == at.Line {
				return p + Pos(min(max(at.Column-1, 0), len(m.LineText(p))))
			}
		}
	}
	return 0
}

// LineText returns the line in which p was expanded, without its ending.
func (m *Map) LineText(p Pos) string {
	p = m.Expanded(p)
	f := m.FileOf(p)
	if f == nil {
		return ""
	}
	line := f.lineIndex(int(p - f.Base))
	end := len(f.Text)
	if line+1 < len(f.lineStarts) {
		end = int(f.lineStarts[line+1])
	}
	return strings.TrimRight(f.Text[f.lineStarts[line]:end], "\r\n")
}

// Renumber makes the line that starts at offset line number line of the file called name.
// An empty name keeps the present one.
func (f *File) Renumber(offset, line int, name string, system bool) {
	if name == "" {
		name = f.markerAt(offset).name
	}
	delta := line - (f.lineIndex(offset) + 1)
	f.markers = append(f.markers, lineMarker{offset: offset, delta: delta, name: name, system: system})
}

// markerAt returns the #line directive that is in force at an offset.
func (f *File) markerAt(offset int) lineMarker {
	i := sort.Search(len(f.markers), func(i int) bool { return f.markers[i].offset > offset })
	if i == 0 {
		return lineMarker{name: f.Name}
	}
	return f.markers[i-1]
}

// lineIndex returns the line of an offset, counted from 0. Few files are ever asked, so the table is made on demand.
func (f *File) lineIndex(offset int) int {
	if f.lineStarts == nil {
		f.lineStarts = lineStarts(f.Text)
	}
	starts := f.lineStarts
	const linesToTry = 3
	for i := f.lastLine; i < min(f.lastLine+linesToTry, len(starts)-1); i++ {
		if int(starts[i]) <= offset && offset < int(starts[i+1]) {
			f.lastLine = i
			return i
		}
	}
	f.lastLine = sort.Search(len(starts), func(i int) bool { return int(starts[i]) > offset }) - 1
	return f.lastLine
}

// lineStarts returns the offset of each line. A line ends in LF, CR or both.
func lineStarts(text string) []uint32 {
	if strings.Contains(text, "\r") {
		// The replacements keep every offset.
		text = strings.NewReplacer("\r\n", " \n", "\r", "\n").Replace(text)
	}
	starts := make([]uint32, strings.Count(text, "\n")+1)
	offset := 0
	for line := 1; line < len(starts); line++ {
		offset += strings.IndexByte(text[offset:], '\n') + 1
		starts[line] = uint32(offset)
	}
	return starts
}
