package pp

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Print returns out as the text that -E writes; lineMarkers is false for -P.
func (p *Preprocessor) Print(out Output, lineMarkers bool) []byte {
	w := textWriter{p: p, markers: lineMarkers, text: make([]byte, 0, 8*len(out.Tokens)), atLineStart: true}
	if p.mainFile != nil {
		w.moveTo(p.mainFile.Base)
	}
	var last token.Token
	for i, t := range out.Tokens {
		for ; len(out.Pragmas) > 0 && out.Pragmas[0].Before == i; out.Pragmas = out.Pragmas[1:] {
			w.endLine()
			w.moveTo(out.Pragmas[0].Pos)
			w.write("#pragma " + p.joined(out.Pragmas[0].Tokens))
			w.endLine()
		}
		switch {
		case t.Kind == token.EOF:
			continue
		case t.Flags&token.StartsLine != 0 || w.atLineStart:
			w.endLine()
			column := w.moveTo(t.Pos)
			if t.Kind == token.Hash {
				column = max(column, 2) // in the first, a # that a macro made would be read back as a directive
			}
			for range column - 1 {
				w.text = append(w.text, ' ')
			}
		case t.Flags&token.AfterSpace != 0 || p.wouldJoin(last, t):
			w.text = append(w.text, ' ')
		}
		w.write(p.spelling(t))
		if t.Kind == token.StringLit {
			w.line += strings.Count(p.spelling(t), "\n") // of a raw string
		}
		last = t
	}
	w.endLine()
	return w.text
}

// wouldJoin reports whether two tokens with nothing between them would be read differently.
func (p *Preprocessor) wouldJoin(a, b token.Token) bool {
	isWord := func(t token.Token) bool { return t.Kind <= token.StringLit }
	switch {
	case isWord(a) && isWord(b):
		return a.Kind == token.Ident || a.Kind == token.Number || b.Kind == token.Ident
	case a.Kind == token.Number:
		number := p.spelling(a)
		next := p.spelling(b)[0]
		isSign := next == '+' || next == '-'
		return next == '.' || isSign && isExponent(number[len(number)-1])
	case a.Kind == token.Dot && (b.Kind == token.Number || b.Kind == token.Dot || b.Kind == token.Ellipsis):
		return true
	case (a.Flags|b.Flags)&token.Digraph != 0 || a.Kind == token.Lt && b.Kind == token.ColonColon:
		return true // whether a digraph is read depends on the next token as well
	case standsAlone(a.Kind) || standsAlone(b.Kind):
		return false
	}
	first, _ := p.relex(p.spelling(a) + p.spelling(b))
	return first.Kind != a.Kind
}

// textWriter keeps the lines of the output in step with those of the sources.
type textWriter struct {
	p           *Preprocessor
	text        []byte
	markers     bool
	atLineStart bool
	open        []*source.File // the include stack of the last token

	// Where a reader of the output takes itself to be.
	name   string
	line   int
	system bool
}

func (w *textWriter) write(text string) {
	w.text = append(w.text, text...)
	w.atLineStart = false
}

func (w *textWriter) endLine() {
	if !w.atLineStart {
		w.text = append(w.text, '\n')
		w.atLineStart = true
		w.line++
	}
}

// moveTo goes, from the start of a line, to the line of pos, and returns its column.
func (w *textWriter) moveTo(pos source.Pos) int {
	const longestGap = 8
	pos = w.p.sources.Expanded(pos)
	at := w.p.sources.Locate(pos)
	if !w.markers {
		return at.Column
	}
	w.switchFile(w.p.sources.FileOf(pos))
	// A few empty lines are shorter than a marker.
	gap := at.Line - w.line
	isNear := at.File == w.name && gap >= 0 && gap <= longestGap
	if !isNear || w.system != w.p.sources.InSystemHeader(pos) {
		w.marker(pos, "")
	}
	for ; w.line < at.Line; w.line++ {
		w.text = append(w.text, '\n')
	}
	return at.Column
}

// switchFile writes the markers that leave files and enter others, from the include stack of the last token to file's.
func (w *textWriter) switchFile(file *source.File) {
	if n := len(w.open); n > 0 && w.open[n-1] == file {
		return
	}
	var stack []*source.File
	for ; file != nil; file = w.p.sources.FileOf(file.IncludedAt) {
		stack = append(stack, file)
	}
	slices.Reverse(stack)
	common := 0
	for common < min(len(stack), len(w.open)) && stack[common] == w.open[common] {
		common++
	}
	for i := len(w.open) - 1; i >= max(common, 1); i-- {
		w.marker(w.open[i].IncludedAt, " "+leaveFileFlag)
	}
	for i := common; i < len(stack); i++ {
		if i == 0 {
			w.marker(stack[i].Base, "")
			continue
		}
		w.marker(stack[i].IncludedAt, "")
		w.marker(stack[i].Base, " "+enterFileFlag)
	}
	w.open = stack
}

func (w *textWriter) marker(pos source.Pos, flags string) {
	at := w.p.sources.Locate(pos)
	w.name = at.File
	w.line = at.Line
	w.system = w.p.sources.InSystemHeader(pos)
	if w.system {
		flags += " " + systemHeaderFlag
	}
	w.text = append(w.text, "# "+strconv.Itoa(at.Line)+" "+token.Quote(at.File)+flags+"\n"...)
}

// PrintMacros returns the definitions that -dM writes, sorted by name.
func (p *Preprocessor) PrintMacros() []byte {
	var lines []string
	for _, m := range p.macros {
		if m != nil && m.computed == notComputed {
			lines = append(lines, p.definition(p.whole(m)))
		}
	}
	slices.Sort(lines)
	return []byte(strings.Join(lines, ""))
}

func (p *Preprocessor) definition(m *macro) string {
	text := "#define " + p.names.Text(m.name)
	if m.functionLike {
		var params []string
		for _, name := range m.params {
			params = append(params, p.names.Text(name))
		}
		list := strings.Join(params, ",")
		if m.variadic {
			list = strings.TrimSuffix(list, "__VA_ARGS__") + "..."
		}
		text += "(" + list + ")"
	}
	body := slices.Clone(m.body)
	for i, t := range body {
		if t.Kind == token.Param {
			body[i].Name = m.params[t.Name]
		}
	}
	return text + " " + p.joined(body) + "\n"
}
