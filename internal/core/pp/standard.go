package pp

import (
	"slices"
	"strings"

	"gocc/internal/core/token"
)

// The vendors' compilers read several standard headers before the program begins. gocc reads them only where the
// program includes or needs them. This file keeps the program from noticing.

// Stretch is a run of the output that one file gave, up to the start of the next.
type Stretch struct {
	Start int
	Path  string
	// Standard is the name of a header of the C or C++ library, such as sys/types.h. It is empty for any other file.
	Standard string
}

// standardName returns the name by which a program includes a file of the standard library, and "" for any other.
func (p *Preprocessor) standardName(path string, dir int) string {
	if dir == notSearched || !p.config.Search[dir].Standard {
		return ""
	}
	return strings.TrimPrefix(path, joinPath(p.config.Search[dir].Path, ""))
}

// startStretch records that the next tokens come from the current file.
func (p *Preprocessor) startStretch() {
	stretch := Stretch{Start: len(p.out.Tokens), Path: p.file.header.path, Standard: p.file.standard}
	p.out.Stretches = append(p.out.Stretches, stretch)
}

// hideLateMacros keeps out of an early header the macros that it would not have seen, such as the program's
// "#define cosf(x) __cosf(x)".
func (p *Preprocessor) hideLateMacros() {
	for name, m := range p.macros {
		if m != nil && m.pos != 0 && (p.isProvisional(m) || p.mayDisturbHeader(m)) {
			p.file.hidden = append(p.file.hidden, m)
			p.macros[name] = nil
		}
	}
}

func (p *Preprocessor) isProvisional(m *macro) bool {
	return p.sources.FileOf(m.pos).Name == p.config.Provisional
}

// mayDisturbHeader spares what a program defines to be tested: feature macros, and the guards of its own headers.
func (p *Preprocessor) mayDisturbHeader(m *macro) bool {
	if p.sources.InSystemHeader(m.pos) {
		return false
	}
	if m.functionLike {
		return true
	}
	isFlag := len(m.body) == 0 || p.spelling(m.body[0]) == "1"
	return !isFlag && !strings.HasPrefix(p.names.Text(m.name), "_")
}

// restoreHiddenMacros lets the header's own definition replace a provisional one, but not the program's.
func (p *Preprocessor) restoreHiddenMacros() {
	for _, m := range p.file.hidden {
		if p.macro(m.name) == nil || !p.isProvisional(m) {
			p.macros[m.name] = m
		}
	}
}

// enterCompanion goes on with the header that accompanies a finished one, unless that has been read or is being read.
func (p *Preprocessor) enterCompanion(finished *openFile) {
	name := p.config.Companions[finished.standard]
	if name == "" {
		return
	}
	path := joinPath(p.config.Search[finished.dir].Path, name)
	if slices.ContainsFunc(p.out.Stretches, func(s Stretch) bool { return s.Path == path }) {
		return
	}
	at := p.file.pos(max(p.file.off-1, 0)) // the end of the #include
	if h := p.load(path, at); h != nil {
		p.enter(h, at, true, finished.dir)
	}
}

// EachStretch yields every stretch with its tokens.
func (out Output) EachStretch(yield func(Stretch, []token.Token) bool) {
	for i, stretch := range out.Stretches {
		end := len(out.Tokens) - 1
		if i+1 < len(out.Stretches) {
			end = out.Stretches[i+1].Start
		}
		if !yield(stretch, out.Tokens[stretch.Start:end]) {
			return
		}
	}
}

// After returns out as it would be had the headers of front been included first:
// they come first, and give nothing again. It reuses the memory of out.
func (out Output) After(front Output) Output {
	isRead := map[string]bool{}
	for _, stretch := range front.Stretches {
		isRead[stretch.Path] = stretch.Standard != ""
	}
	leading := front.Tokens[:len(front.Tokens)-1]
	end := out.Tokens[len(out.Tokens)-1]

	kept := out.Tokens[:0]
	shifts := make([]int, 0, len(out.Stretches)) // how far each stretch moves
	for stretch, tokens := range out.EachStretch {
		shifts = append(shifts, len(leading)+len(kept)-stretch.Start)
		if !isRead[stretch.Path] {
			kept = append(kept, tokens...)
		}
	}
	joined := Output{Tokens: slices.Insert(append(kept, end), 0, leading...), Pragmas: slices.Clone(front.Pragmas)}
	for _, pragma := range out.Pragmas {
		if !isRead[out.Stretches[pragma.stretch].Path] {
			pragma.Before += shifts[pragma.stretch]
			joined.Pragmas = append(joined.Pragmas, pragma)
		}
	}
	for _, pragma := range joined.Pragmas {
		joined.Tokens[pragma.Before].Flags |= token.AfterPragma
	}
	return joined
}
