package pp

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

type macro struct {
	name         token.Name
	pos          source.Pos
	params       []token.Name
	body         []token.Token
	functionLike bool
	variadic     bool
	substitutes  bool // the body has parameters or operators, so it cannot be read in place
	expanding    bool
	computed     computedMacro
}

func (p *Preprocessor) macro(name token.Name) *macro {
	if int(name) < len(p.macros) {
		return p.macros[name]
	}
	return nil
}

func (p *Preprocessor) setMacro(name token.Name, m *macro) {
	if int(name) >= len(p.macros) {
		p.macros = append(p.macros, make([]*macro, int(name)+1-len(p.macros))...)
	}
	p.macros[name] = m
}

// macroName reads the name after #define, #undef or #ifdef. It returns 0 after an error.
func (p *Preprocessor) macroName() token.Token {
	t := p.file.next()
	switch {
	case t.Kind == token.EndOfLine:
		p.diags.Errorf(t.Pos, "macro name missing")
	case t.Kind != token.Ident:
		p.diags.Errorf(t.Pos, "macro name must be an identifier")
	default:
		p.checkPoison(t)
		return t
	}
	return token.Token{}
}

// changedName is macroName for #define and #undef.
func (p *Preprocessor) changedName(action string) token.Token {
	t := p.macroName()
	switch kind, old := p.config.Keywords.Kind(t.Name), p.macro(t.Name); {
	case t.Name == 0:
	case t.Name == p.words.defined:
		p.diags.Errorf(t.Pos, "'defined' cannot be used as a macro name")
		return token.Token{}
	case p.lang.CXX && kind != token.Ident && !kind.IsKeyword():
		p.diags.Errorf(t.Pos, "C++ operator '%s' (aka '%s') used as a macro name", p.spelling(t), kind)
		return token.Token{}
	case old != nil && old.computed != notComputed:
		p.diags.Warnf(t.Pos, "builtin-macro-redefined", "%s builtin macro", action)
	}
	return t
}

func (p *Preprocessor) checkPoison(t token.Token) {
	if p.poisoned != nil && t.Kind == token.Ident && p.poisoned[t.Name] && !t.Pos.InMacro() {
		p.diags.Errorf(t.Pos, "attempt to use a poisoned identifier")
	}
}

func (p *Preprocessor) define() {
	name := p.changedName("redefining")
	if name.Name == 0 {
		return
	}
	m := &macro{name: name.Name, pos: name.Pos}
	t := p.file.next()
	if t.Kind == token.LParen && t.Flags&token.AfterSpace == 0 {
		if m.functionLike = true; !p.parameters(m) {
			return
		}
		t = p.file.next()
	}
	t.Flags &^= token.AfterSpace
	body := p.scratch.take()
	for ; t.Kind != token.EndOfLine && t.Kind != token.EOF; t = p.file.next() {
		if i := slices.Index(m.params, t.Name); i >= 0 && t.Kind == token.Ident {
			t.Kind, t.Name = token.Param, token.Name(i)
		}
		p.checkPoison(t)
		m.substitutes = m.substitutes || t.Kind == token.Param || t.Kind == token.HashHash || p.isVaOpt(m, t)
		body = append(body, t)
	}
	m.body = slices.Clone(body)
	p.scratch.give(body)
	if !p.checkBody(m, m.body) {
		return
	}
	if old := p.macro(m.name); old != nil && old.computed == notComputed && !old.sameAs(m) {
		p.diags.Warnf(m.pos, "macro-redefined", "'%s' macro redefined", p.names.Text(m.name)).
			Notef(old.pos, "previous definition is here")
	}
	p.setMacro(m.name, m)
}

func (p *Preprocessor) isVaOpt(m *macro, t token.Token) bool {
	return m.variadic && t.Kind == token.Ident && t.Name == p.words.vaOpt
}

func (p *Preprocessor) parameters(m *macro) bool {
	for t := p.file.next(); t.Kind != token.RParen || m.params != nil; t = p.file.next() {
		switch {
		case t.Kind == token.Ellipsis:
			m.params, m.variadic = append(m.params, p.words.vaArgs), true
		case t.Kind != token.Ident:
			p.diags.Errorf(t.Pos, "expected a name in the macro's parameter list")
			return false
		case len(m.params) == parameterLimit:
			p.diags.Errorf(t.Pos, "a macro can have at most %d parameters", parameterLimit)
			return false
		case slices.Contains(m.params, t.Name):
			p.diags.Errorf(t.Pos, "duplicate macro parameter name '%s'", p.spelling(t))
			return false
		default:
			m.params = append(m.params, t.Name)
		}
		if t = p.file.next(); t.Kind == token.Ellipsis && !m.variadic {
			m.variadic, t = true, p.file.next()
		}
		if t.Kind == token.RParen {
			break
		}
		if t.Kind != token.Comma || m.variadic {
			p.diags.Errorf(t.Pos, "expected ',' or ')' in the macro's parameter list")
			return false
		}
	}
	return true
}

func (p *Preprocessor) checkBody(m *macro, body []token.Token) bool {
	for i, t := range body {
		switch last := i == len(body)-1; {
		case t.Kind == token.HashHash && (i == 0 || last):
			p.diags.Errorf(t.Pos, "'##' cannot appear at either end of a macro expansion")
			return false
		case t.Kind == token.Hash && m.functionLike && (last || body[i+1].Kind != token.Param && !p.isVaOpt(m, body[i+1])):
			p.diags.Errorf(t.Pos, "'#' is not followed by a macro parameter")
			return false
		case p.isVaOpt(m, t):
			end := closingParen(body, i+1)
			if end < 0 {
				p.diags.Errorf(t.Pos, "__VA_OPT__ must be followed by a list in parentheses")
				return false
			}
			if slices.ContainsFunc(body[i+2:end], func(t token.Token) bool { return p.isVaOpt(m, t) }) {
				p.diags.Errorf(t.Pos, "__VA_OPT__ cannot be nested")
				return false
			}
			if !p.checkBody(m, body[i+2:end]) {
				return false
			}
		}
	}
	return true
}

// closingParen returns the index of the parenthesis that closes tokens[open], or -1.
func closingParen(tokens []token.Token, open int) int {
	if open >= len(tokens) || tokens[open].Kind != token.LParen {
		return -1
	}
	for i, depth := open, 0; i < len(tokens); i++ {
		switch tokens[i].Kind {
		case token.LParen:
			depth++
		case token.RParen:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

func (m *macro) sameAs(other *macro) bool {
	return m.functionLike == other.functionLike && m.variadic == other.variadic &&
		slices.Equal(m.params, other.params) && slices.EqualFunc(m.body, other.body, func(a, b token.Token) bool {
		return a.Kind == b.Kind && a.Name == b.Name && a.Flags == b.Flags
	})
}

func (p *Preprocessor) undefine() {
	if name := p.changedName("undefining"); name.Name != 0 {
		p.setMacro(name.Name, nil)
		p.expectEnd("undef")
	}
}
