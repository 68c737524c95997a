package pp

import (
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// A conditional [cpp.cond] is a row of groups, of which at most one is taken.

// conditional is an #if whose #endif is still to come.
type conditional struct {
	pos     source.Pos
	sawElse bool
}

// guardState follows whether a file is one #ifndef from end to end. Such a file is not read again while the macro
// is defined.
type guardState struct {
	state guardStep
	name  token.Name
}

type guardStep uint8

const (
	guardPossible guardStep = iota // the file has had nothing but comments
	guardSeen                      // and then an #ifndef, with nothing after its #endif
	unguarded
)

func (p *Preprocessor) openConditional(t token.Token, name string) {
	f := p.file
	if len(f.conditionals) == 0 && f.guard.state == guardPossible {
		f.guard = p.guardOf(name)
	}
	f.conditionals = append(f.conditionals, conditional{pos: t.Pos})
	if !p.condition(name) {
		p.skipGroups(false)
	}
}

// guardOf looks ahead for "#ifndef X" or "#if !defined(X)".
func (p *Preprocessor) guardOf(directive string) guardState {
	saved := p.file.lexer
	line := p.restOfLine()
	p.file.lexer = saved
	if directive == "if" {
		if len(line) < 3 || line[0].Kind != token.Not || line[1].Name != p.words.defined {
			return guardState{state: unguarded}
		}
		line = line[2:]
		if len(line) == 3 && line[0].Kind == token.LParen {
			line = line[1:2]
		}
	}
	if len(line) != 1 {
		return guardState{state: unguarded}
	}
	return guardState{guardSeen, line[0].Name}
}

// condition evaluates the rest of an #if, #elif, #ifdef or one of their kin.
func (p *Preprocessor) condition(directive string) bool {
	if !strings.HasSuffix(directive, "def") {
		return p.evaluateCondition()
	}
	name := p.macroName()
	if name.Name == 0 {
		return false
	}
	p.expectEnd(directive)
	isDefined := p.macro(name.Name) != nil
	if strings.HasSuffix(directive, "ndef") {
		return !isDefined
	}
	return isDefined
}

// endTakenGroup handles the #elif, #else or #endif after a group that has been read.
func (p *Preprocessor) endTakenGroup(t token.Token, name string) {
	if len(p.file.conditionals) == 0 {
		p.diags.Errorf(t.Pos, "#%s without #if", name)
		return
	}
	if !p.nextGroup(t, name, true) {
		p.skipGroups(true)
	}
}

// nextGroup handles #elif, #else and #endif, and reports whether the text after it is to be read.
// taken says that an earlier group of the conditional has been.
func (p *Preprocessor) nextGroup(t token.Token, name string, taken bool) bool {
	f := p.file
	last := len(f.conditionals) - 1
	if name == "endif" {
		f.conditionals = f.conditionals[:last]
		p.expectEnd(name)
		return true
	}
	if last == 0 {
		f.guard.state = unguarded // a guard has no #else
	}
	if f.conditionals[last].sawElse {
		p.diags.Errorf(t.Pos, "#%s after #else", name)
	}
	if name == "else" {
		f.conditionals[last].sawElse = true
		p.expectEnd(name)
		return !taken
	}
	return !taken && p.condition(name)
}

// skipGroups stops in the directive that starts the next text to be read.
func (p *Preprocessor) skipGroups(taken bool) {
	f := p.file
	f.skipLine()
	start := f.off
	noteSkipped := func() { f.source.Skipped = append(f.source.Skipped, [2]int{start, f.off}) }
	depth := 0 // of the conditionals inside the skipped text
	for ; ; f.skipLine() {
		// Go on to the first token of the next line that has one.
		f.inDirective = false
		f.skipSpace()
		f.inDirective = true
		if f.off == len(f.text) {
			noteSkipped()
			return
		}
		// %: is the digraph for #.
		if c := f.text[f.off]; c != '#' && c != '%' {
			continue
		}
		if f.next().Kind != token.Hash {
			continue
		}
		t := f.next()
		switch name := p.spelling(t); name {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "elifdef", "elifndef", "else", "endif":
			if depth == 0 {
				noteSkipped()
				if p.nextGroup(t, name, taken) {
					return
				}
				f.skipLine()
				start = f.off
			} else if name == "endif" {
				depth--
			}
		}
	}
}
