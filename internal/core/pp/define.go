package pp

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// macro is one definition [cpp.replace].
type macro struct {
	name         token.Name
	pos          source.Pos    // zero for a computed one
	params       []token.Name  // the last is __VA_ARGS__ if the list ends in a bare ellipsis
	body         []token.Token // the replacement list, in which a parameter is a token.Param
	functionLike bool
	variadic     bool
	substitutes  bool // the body has parameters or operators, so it cannot be read in place
	expanding    bool // its replacement is being read, in which its name is not replaced again [cpp.rescan]
	isUnread     bool // only name and pos are set so far; see whole
	computed     computedMacro
}

// macroStore allocates macros and their bodies in batches, since even an empty file starts with 700 of them.
type macroStore struct {
	macros []macro
	tokens []token.Token
}

func (s *macroStore) newMacro(name token.Name, pos source.Pos) *macro {
	const batch = 63 // with the allocator's header, these fill a size class
	if len(s.macros) == 0 {
		s.macros = make([]macro, batch)
	}
	m := &s.macros[0]
	s.macros = s.macros[1:]
	m.name = name
	m.pos = pos
	return m
}

// keep returns a copy of a body.
func (s *macroStore) keep(body []token.Token) []token.Token {
	const batch, longest = 341, 64
	if len(body) > longest {
		return slices.Clone(body)
	}
	if len(s.tokens) < len(body) {
		s.tokens = make([]token.Token, batch)
	}
	kept := s.tokens[:len(body):len(body)]
	s.tokens = s.tokens[len(body):]
	copy(kept, body)
	return kept
}

func (p *Preprocessor) macro(name token.Name) *macro {
	if int(name) < len(p.macros) {
		return p.macros[name]
	}
	return nil
}

func (p *Preprocessor) setMacro(name token.Name, m *macro) {
	if int(name) >= len(p.macros) {
		// The compiler's own macros have nearly this many names. After them the table doubles.
		const smallest = 1 << 10
		grown := make([]*macro, max(smallest, 2*len(p.macros), int(name)+1))
		copy(grown, p.macros)
		p.macros = grown
	}
	p.macros[name] = m
}

// macroName reads the name after #define, #undef or #ifdef. After an error it returns a token with no name.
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
	if t.Name == 0 {
		return t
	}
	if t.Name == p.words.defined {
		p.diags.Errorf(t.Pos, "'defined' cannot be used as a macro name")
		return token.Token{}
	}
	if kind := p.config.Keywords.Kind(t.Name); p.lang.CXX && kind != token.Ident && !kind.IsKeyword() {
		p.diags.Errorf(t.Pos, "C++ operator '%s' (aka '%s') used as a macro name", p.spelling(t), kind)
		return token.Token{}
	}
	if old := p.macro(t.Name); old != nil && old.computed != notComputed {
		p.diags.Warnf(t.Pos, "builtin-macro-redefined", "%s builtin macro", action)
	}
	return t
}

// checkPoison reports a name that #pragma GCC poison has banned. An earlier macro may still expand to it.
func (p *Preprocessor) checkPoison(t token.Token) {
	if p.poisoned != nil && t.Kind == token.Ident && p.poisoned[t.Name] && !t.Pos.InMacro() {
		p.diags.Errorf(t.Pos, "attempt to use a poisoned identifier")
	}
}

// define carries out the rest of a #define.
func (p *Preprocessor) define() {
	name := p.changedName("redefining")
	if name.Name == 0 {
		return
	}
	m := p.store.newMacro(name.Name, name.Pos)
	old := p.macro(m.name)
	// Few of a system header's macros are ever used, and only a redefinition or a poisoned name gives cause to look.
	if old == nil && p.poisoned == nil && p.file.source.SystemFrom == 0 {
		m.isUnread = true
		p.file.skipLine()
	} else if !p.readDefinition(m, &p.file.lexer) {
		return
	}
	if old != nil && old.computed == notComputed && !p.whole(old).sameAs(m) {
		p.diags.Warnf(m.pos, "macro-redefined", "'%s' macro redefined", p.names.Text(m.name)).
			Notef(old.pos, "previous definition is here")
	}
	p.setMacro(m.name, m)
}

// whole returns a macro with its parameters and body, which it reads now if that has been put off.
func (p *Preprocessor) whole(m *macro) *macro {
	if !m.isUnread {
		return m
	}
	m.isUnread = false
	file := p.sources.FileOf(m.pos)
	l := lexer{p: p, text: file.Text, off: int(m.pos - file.Base), base: file.Base, inDirective: true}
	l.next() // the name
	poisoned := p.poisoned
	p.poisoned = nil // nothing was when it was defined
	if !p.readDefinition(m, &l) {
		m.body = nil
	}
	p.poisoned = poisoned
	return m
}

// readDefinition reads what follows a macro's name, and reports whether it is valid.
func (p *Preprocessor) readDefinition(m *macro, l *lexer) bool {
	t := l.next()
	// A space makes the difference between "#define f(x) x" and "#define f (x) x".
	if t.Kind == token.LParen && t.Flags&token.AfterSpace == 0 {
		m.functionLike = true
		if !p.parameters(m, l) {
			return false
		}
		t = l.next()
	}
	t.Flags &^= token.AfterSpace
	body := p.scratch.take()
	for ; t.Kind != token.EndOfLine && t.Kind != token.EOF; t = l.next() {
		if i := slices.Index(m.params, t.Name); i >= 0 && t.Kind == token.Ident {
			t.Kind = token.Param
			t.Name = token.Name(i)
		}
		p.checkPoison(t)
		if t.Kind == token.Param || t.Kind == token.HashHash || p.isVaOpt(m, t) {
			m.substitutes = true
		}
		body = append(body, t)
	}
	m.body = p.store.keep(body)
	p.scratch.give(body)
	return p.checkBody(m, m.body)
}

func (p *Preprocessor) isVaOpt(m *macro, t token.Token) bool {
	return m.variadic && t.Kind == token.Ident && t.Name == p.words.vaOpt
}

// parameters reads the list of a function-like macro, after its opening parenthesis, and reports whether it is valid.
func (p *Preprocessor) parameters(m *macro, l *lexer) bool {
	t := l.next()
	if t.Kind == token.RParen {
		return true
	}
	for ; ; t = l.next() {
		switch {
		case t.Kind == token.Ellipsis:
			m.params = append(m.params, p.words.vaArgs)
			m.variadic = true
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
		t = l.next()
		// GNU lets the variable arguments have a name: #define f(args...)
		if t.Kind == token.Ellipsis && !m.variadic {
			m.variadic = true
			t = l.next()
		}
		if t.Kind == token.RParen {
			return true
		}
		if t.Kind != token.Comma || m.variadic {
			p.diags.Errorf(t.Pos, "expected ',' or ')' in the macro's parameter list")
			return false
		}
	}
}

// checkBody reports whether each # [cpp.stringize], ## [cpp.concat] and __VA_OPT__ has its operands.
func (p *Preprocessor) checkBody(m *macro, body []token.Token) bool {
	for i, t := range body {
		isLast := i == len(body)-1
		switch {
		case t.Kind == token.HashHash && (i == 0 || isLast):
			p.diags.Errorf(t.Pos, "'##' cannot appear at either end of a macro expansion")
			return false
		case t.Kind == token.Hash && m.functionLike:
			if isLast || body[i+1].Kind != token.Param && !p.isVaOpt(m, body[i+1]) {
				p.diags.Errorf(t.Pos, "'#' is not followed by a macro parameter")
				return false
			}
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
	depth := 0
	for i := open; i < len(tokens); i++ {
		switch tokens[i].Kind {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}

// sameAs reports whether one definition may follow the other [cpp.replace]: even the spacing must agree.
func (m *macro) sameAs(other *macro) bool {
	sameToken := func(a, b token.Token) bool { return a.Kind == b.Kind && a.Name == b.Name && a.Flags == b.Flags }
	return m.functionLike == other.functionLike && m.variadic == other.variadic &&
		slices.Equal(m.params, other.params) && slices.EqualFunc(m.body, other.body, sameToken)
}

func (p *Preprocessor) undefine() {
	if name := p.changedName("undefining"); name.Name != 0 {
		p.setMacro(name.Name, nil)
		p.expectEnd("undef")
	}
}
