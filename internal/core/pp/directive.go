package pp

import (
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// directive carries out the line that starts with hash.
func (p *Preprocessor) directive(hash token.Token) {
	f, carried := p.file, p.carried
	f.inDirective, p.carried = true, 0
	t := f.next()
	name := ""
	if t.Kind == token.Ident {
		name = p.spelling(t)
	}
	if len(f.conditionals) == 0 && (f.guard.state != guardPossible || name != "ifndef" && name != "if") {
		f.guard.state = unguarded
	}
	if p.inCall && (name == "pragma" || name == "import" || strings.HasPrefix(name, "include")) {
		p.diags.Errorf(t.Pos, "embedding a #%s directive within macro arguments is not supported", name)
		name = "ident" // which is ignored
	}
	var included inclusion
	switch name {
	case "define":
		p.define()
	case "undef":
		p.undefine()
	case "include", "include_next", "import":
		included = p.include(t, name)
	case "if", "ifdef", "ifndef":
		p.openConditional(t, name)
	case "elif", "elifdef", "elifndef", "else", "endif":
		p.endTakenGroup(t, name)
	case "line":
		p.line(p.expanded(), false)
	case "error":
		p.diags.Errorf(t.Pos, "%s", p.messageText())
	case "warning":
		p.diags.Warnf(t.Pos, "#warnings", "%s", p.messageText())
	case "pragma":
		p.pragma(hash.Pos, p.restOfLine())
	case "ident", "sccs":
	default:
		if t.Kind == token.Number {
			p.line(t, true)
		} else if t.Kind != token.EndOfLine {
			p.diags.Errorf(t.Pos, "invalid preprocessing directive")
		}
	}
	for len(p.contexts) > 0 {
		p.popContext()
	}
	f.skipLine()
	f.inDirective, p.carried = false, carried
	if included.header != nil {
		p.enter(included.header, t.Pos, included.system, included.dir)
	}
}

func (p *Preprocessor) restOfLine() []token.Token {
	var tokens []token.Token
	for t := p.file.next(); t.Kind != token.EndOfLine && t.Kind != token.EOF; t = p.file.next() {
		tokens = append(tokens, t)
	}
	return tokens
}

func (p *Preprocessor) messageText() string {
	f := p.file
	start := f.off
	f.skipLine()
	return strings.TrimSpace(removeSplices(f.text[start:f.off]))
}

func (p *Preprocessor) expectEnd(directive string) {
	if t := p.unexpanded(); t.Kind != token.EndOfLine {
		p.diags.Warnf(t.Pos, "extra-tokens", "extra tokens at end of #%s directive", directive)
	}
}

// line carries out #line, or the marker "# 12 "file" flags" that -E writes.
func (p *Preprocessor) line(number token.Token, isMarker bool) {
	line, err := strconv.ParseUint(strings.ReplaceAll(p.spelling(number), "'", ""), 10, 31)
	if err != nil {
		p.diags.Errorf(number.Pos, "#line directive requires a positive integer argument")
		return
	}
	name, system := "", !isMarker && p.sources.InSystemHeader(number.Pos)
	if t := p.expanded(); t.Kind != token.EndOfLine {
		var ok bool
		if name, ok = p.stringText(t); !ok {
			p.diags.Errorf(t.Pos, "invalid filename for #line directive")
			return
		}
		for t = p.expanded(); t.Kind == token.Number && isMarker; t = p.expanded() {
			system = system || p.spelling(t) == "3"
		}
	}
	f := p.file
	if f.skipLine(); f.off < len(f.text) {
		f.source.Renumber(afterNewline(f.text, f.off), int(line), name, system)
	}
}

func (p *Preprocessor) stringText(t token.Token) (string, bool) {
	if t.Kind != token.StringLit {
		return "", false
	}
	text, err := token.StringText(p.spelling(t))
	return text, err == nil
}

// conditional is an #if whose #endif is still to come.
type conditional struct {
	pos     source.Pos
	sawElse bool
}

// guardState follows whether a file is one #ifndef from end to end.
type guardState struct {
	state guardStep
	name  token.Name
}

type guardStep uint8

const (
	guardPossible guardStep = iota
	guardSeen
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
		if line = line[2:]; len(line) == 3 && line[0].Kind == token.LParen {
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
	return (p.macro(name.Name) != nil) != strings.HasSuffix(directive, "ndef")
}

func (p *Preprocessor) endTakenGroup(t token.Token, name string) {
	if len(p.file.conditionals) == 0 {
		p.diags.Errorf(t.Pos, "#%s without #if", name)
	} else if !p.nextGroup(t, name, true) {
		p.skipGroups(true)
	}
}

// nextGroup handles #elif, #else and #endif, and reports whether the text after it is to be read.
func (p *Preprocessor) nextGroup(t token.Token, name string, taken bool) bool {
	f := p.file
	last := len(f.conditionals) - 1
	if name == "endif" {
		f.conditionals = f.conditionals[:last]
		p.expectEnd(name)
		return true
	}
	if last == 0 {
		f.guard.state = unguarded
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
	endStretch := func() { f.source.Skipped = append(f.source.Skipped, [2]int{start, f.off}) }
	for depth := 0; ; f.skipLine() {
		f.inDirective = false
		f.skipSpace()
		if f.inDirective = true; f.off == len(f.text) {
			endStretch()
			return
		}
		if c := f.text[f.off]; c != '#' && c != '%' || f.next().Kind != token.Hash {
			continue
		}
		t := f.next()
		switch name := p.spelling(t); name {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "elifdef", "elifndef", "else", "endif":
			if depth == 0 {
				if endStretch(); p.nextGroup(t, name, taken) {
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
