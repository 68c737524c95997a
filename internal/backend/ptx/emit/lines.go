package emit

import (
	"fmt"
	"path/filepath"
	"strconv"

	"gocc/internal/core/source"
)

// This file writes line tables: a .loc wherever the position changes, and a .file for each file that those name.

// location is a position as .loc gives it. Files count from 1.
type location struct{ file, line, column int32 }

// locateAll looks up every position beforehand, so that the files' numbers do not depend on the workers.
func (m *module) locateAll() {
	m.locations = map[source.Pos]location{}
	numbers := map[string]int32{}
	add := func(pos source.Pos) {
		if _, isKnown := m.locations[pos]; isKnown {
			return
		}
		at := m.Positions.Locate(pos)
		if at.Line == 0 {
			m.locations[pos] = location{}
			return
		}
		if numbers[at.File] == 0 {
			m.files = append(m.files, at.File)
			numbers[at.File] = int32(len(m.files))
		}
		m.locations[pos] = location{numbers[at.File], int32(at.Line), int32(at.Column)}
	}
	for _, f := range m.Funcs {
		if f.Pos == 0 {
			continue
		}
		add(f.Pos)
		for v := range f.Values() {
			add(v.Pos)
		}
	}
}

func (f *function) hasLines() bool { return f.LineTables && f.fn.Pos != 0 }

func (p *printer) printLocation(at location) {
	if at == p.location || at.line == 0 {
		return
	}
	p.location = at
	p.out = append(p.out, "\t.loc"...)
	for _, n := range [...]int32{at.file, at.line, at.column} {
		p.out = strconv.AppendInt(append(p.out, ' '), int64(n), 10)
	}
	p.out = append(p.out, '\n')
}

func (m *module) appendFiles(text []byte) []byte {
	for i, file := range m.files {
		if !filepath.IsAbs(file) {
			file = filepath.Join(m.Directory, file)
		}
		text = appendAll(text, "\t.file ", strconv.Itoa(i+1), " ")
		text = append(appendQuoted(text, m.Paths.Apply(file)), '\n')
	}
	return text
}

// appendQuoted writes a string in ASCII, which is all that ptxas reads.
func appendQuoted(text []byte, s string) []byte {
	text = append(text, '"')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = fmt.Appendf(text, `\%03o`, c)
		} else {
			text = append(text, c)
		}
	}
	return append(text, '"')
}
