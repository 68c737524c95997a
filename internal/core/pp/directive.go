package pp

import (
	"strconv"
	"strings"

	"gocc/internal/core/token"
)

// directive carries out the line that starts with hash.
func (p *Preprocessor) directive(hash token.Token) {
	f := p.file
	f.inDirective = true
	carried := p.carried // is owed to the token after the directive
	p.carried = 0
	t := f.next()
	name := ""
	if t.Kind == token.Ident {
		name = p.spelling(t)
	}
	mayOpenGuard := f.guard.state == guardPossible && (name == "ifndef" || name == "if")
	if len(f.conditionals) == 0 && !mayOpenGuard {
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
		// These only put a comment into the object file.
	default:
		if t.Kind == token.Number {
			p.line(t, true)
		} else if t.Kind != token.EndOfLine {
			p.diags.Errorf(t.Pos, "invalid preprocessing directive")
		}
	}
	// What is left of the line is dropped, even in a macro that has been half read.
	for len(p.contexts) > 0 {
		p.popContext()
	}
	f.skipLine()
	f.inDirective = false
	p.carried = carried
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

// The flags that may follow the name in a line marker.
const (
	enterFileFlag    = "1"
	leaveFileFlag    = "2"
	systemHeaderFlag = "3"
)

// line carries out #line, or the marker "# 12 "file" flags" that -E writes.
func (p *Preprocessor) line(number token.Token, isMarker bool) {
	line, err := strconv.ParseUint(strings.ReplaceAll(p.spelling(number), "'", ""), 10, 31)
	if err != nil {
		p.diags.Errorf(number.Pos, "#line directive requires a positive integer argument")
		return
	}
	var name string
	system := !isMarker && p.sources.InSystemHeader(number.Pos)
	if t := p.expanded(); t.Kind != token.EndOfLine {
		var ok bool
		name, ok = p.stringText(t)
		if !ok {
			p.diags.Errorf(t.Pos, "invalid filename for #line directive")
			return
		}
		for t = p.expanded(); t.Kind == token.Number && isMarker; t = p.expanded() {
			if p.spelling(t) == systemHeaderFlag {
				system = true
			}
		}
	}
	f := p.file
	f.skipLine()
	if f.off < len(f.text) {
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
