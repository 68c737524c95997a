package pp

import (
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// replacement returns the body of a macro with its arguments put in and # and ## carried out.
func (p *Preprocessor) replacement(call *invocation) []token.Token {
	out, hasMarkers := p.substitute(p.scratch.take(), call, call.macro.body)
	if hasMarkers {
		out = dropPlacemarkers(out)
	}
	return out
}

// dropPlacemarkers hands the spacing of each empty argument on to the token after it.
func dropPlacemarkers(tokens []token.Token) []token.Token {
	kept := tokens[:0]
	var owed token.Flags
	for _, t := range tokens {
		if t.Kind == token.Placemarker {
			owed |= t.Flags
			continue
		}
		t.Flags |= owed
		owed = 0
		kept = append(kept, t)
	}
	return kept
}

// substitute appends a part of a macro's body, with the arguments in place of the parameters [cpp.subst].
// What comes out empty leaves a placemarker, so that ## always has two operands [cpp.concat].
func (p *Preprocessor) substitute(out []token.Token, call *invocation, body []token.Token) ([]token.Token, bool) {
	m := call.macro
	hasMarkers := false
	for i := 0; i < len(body); i++ {
		afterPaste := body[i].Kind == token.HashHash
		if afterPaste {
			i++
		}
		t := body[i]
		t.Pos += call.shift
		start := len(out) // of what t turns into
		switch {
		case t.Kind == token.Param && afterPaste && m.isVariableArgument(t) && body[i-2].Kind == token.Comma:
			// GNU's , ## __VA_ARGS__ pastes nothing, and drops the comma when there is nothing to put after it.
			if call.omitted {
				out[start-1].Kind = token.Placemarker
				hasMarkers = true
			}
			out = append(out, call.rawArgument(t)...)
			continue
		case t.Kind == token.Param:
			beforePaste := i+1 < len(body) && body[i+1].Kind == token.HashHash
			if afterPaste || beforePaste {
				out = append(out, call.rawArgument(t)...)
			} else {
				out = append(out, p.expandedArgument(call, int(t.Name))...)
			}
		case t.Kind == token.Hash && m.functionLike:
			i++
			if body[i].Kind == token.Param {
				out = append(out, p.stringize(t, call.rawArgument(body[i])))
			} else {
				out, i = p.substituteOptional(out, call, body, i)
				out = append(out[:start], p.stringize(t, dropPlacemarkers(out[start:])))
			}
		case p.isVaOpt(m, t):
			out, i = p.substituteOptional(out, call, body, i)
			hasMarkers = true
		default:
			out = append(out, t)
		}
		if !p.spend(len(out)-start, len(out), call.end) {
			return out[:0], false
		}
		if len(out) == start {
			out = append(out, token.Token{Kind: token.Placemarker})
			hasMarkers = true
		}
		// An argument is spaced as its parameter was.
		out[start].Flags = out[start].Flags&^spacing | t.Flags&spacing
		if afterPaste && p.paste(&out[start-1], out[start], body[i].Pos+call.shift) {
			out = slices.Delete(out, start, start+1)
		}
	}
	return out, hasMarkers
}

func (m *macro) isVariableArgument(param token.Token) bool {
	return m.variadic && int(param.Name) == len(m.params)-1
}

func (call *invocation) rawArgument(param token.Token) []token.Token {
	return call.slice(call.args[param.Name].raw)
}

// substituteOptional handles the __VA_OPT__ at body[i], and returns the index of its last token.
func (p *Preprocessor) substituteOptional(
	out []token.Token, call *invocation, body []token.Token, i int,
) ([]token.Token, int) {
	end := closingParen(body, i+1)
	if len(p.expandedArgument(call, len(call.args)-1)) > 0 {
		out, _ = p.substitute(out, call, body[i+2:end])
	}
	return out, end
}

// stringize carries out the # operator [cpp.stringize].
func (p *Preprocessor) stringize(hash token.Token, tokens []token.Token) token.Token {
	var text strings.Builder
	text.WriteByte('"')
	for i, t := range tokens {
		if i > 0 && t.Flags&spacing != 0 {
			text.WriteByte(' ')
		}
		spelling := p.spelling(t)
		if t.Kind == token.StringLit || t.Kind == token.CharLit {
			spelling = strings.ReplaceAll(spelling, `\`, `\\`)
			spelling = strings.ReplaceAll(spelling, `"`, `\"`)
			spelling = strings.ReplaceAll(spelling, "\n", `\n`) // of a raw string
		}
		if p.spend(len(spelling), 0, hash.Pos) {
			text.WriteString(spelling)
		}
	}
	text.WriteByte('"')
	result, ok := p.relex(text.String())
	if !ok || result.Kind != token.StringLit {
		p.diags.Errorf(hash.Pos, "'#' makes %s, which is not a valid string literal", text.String())
		result = token.Token{Kind: token.StringLit, Name: p.names.Intern(`""`)}
	}
	result.Pos = hash.Pos
	return result
}

// relex returns the first token of text, and whether that is all of it.
func (p *Preprocessor) relex(text string) (token.Token, bool) {
	if strings.HasPrefix(text, "/*") || strings.HasPrefix(text, "//") {
		return token.Token{}, false
	}
	l := lexer{p: p, text: text}
	t := l.next()
	return t, l.off == len(text)
}

// paste joins right onto left [cpp.concat], and reports whether they made one token.
func (p *Preprocessor) paste(left *token.Token, right token.Token, pos source.Pos) bool {
	joined := right
	switch {
	case right.Kind == token.Placemarker:
		return true
	case left.Kind != token.Placemarker:
		text := p.spelling(*left) + p.spelling(right)
		if !p.spend(len(text), 0, pos) {
			return false
		}
		var ok bool
		joined, ok = p.relex(text)
		if !ok {
			p.diags.Errorf(pos, "pasting formed '%s', an invalid preprocessing token", text)
			return false
		}
		joined.Pos = pos
	}
	joined.Flags = joined.Flags&^spacing | left.Flags&spacing
	*left = joined
	return true
}
