package pp

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// context is a list of tokens that is read before the rest of the file. Reading a macro's replacement from one
// is the rescanning of [cpp.rescan].
type context struct {
	tokens []token.Token
	next   int
	macro  *macro     // may not be expanded again until the context ends
	shift  source.Pos // moves a replacement list that is read in place to this use
	owned  bool       // tokens goes back to the scratch pool
	fenced bool       // its end reads as EOF, for an argument that is expanded alone
}

// scratch recycles token buffers.
type scratch struct{ free [][]token.Token }

func (s *scratch) take() []token.Token {
	if len(s.free) == 0 {
		return make([]token.Token, 0, 32)
	}
	buffer := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	return buffer
}

func (s *scratch) give(buffer []token.Token) { s.free = append(s.free, buffer[:0]) }

func (p *Preprocessor) popContext() {
	c := &p.contexts[len(p.contexts)-1]
	if c.macro != nil {
		c.macro.expanding = false
	}
	if c.owned {
		p.buffered -= len(c.tokens)
		p.scratch.give(c.tokens)
	}
	p.contexts = p.contexts[:len(p.contexts)-1]
}

// currentContext drops the contexts that have ended. It returns nil when the file is next.
func (p *Preprocessor) currentContext() *context {
	for len(p.contexts) > 0 {
		if c := &p.contexts[len(p.contexts)-1]; c.next < len(c.tokens) || c.fenced {
			return c
		}
		p.popContext()
	}
	return nil
}

// unexpanded returns the next token as it stands.
func (p *Preprocessor) unexpanded() token.Token {
	var t token.Token
	if c := p.currentContext(); c == nil {
		t = p.fromFile()
	} else if c.next < len(c.tokens) {
		t = c.tokens[c.next]
		t.Pos += c.shift
		c.next++
		// A macro's name inside its own replacement is never replaced, wherever it goes from here [cpp.rescan]:
		//
		//	#define x x + 1
		if m := p.macro(t.Name); m != nil && m.expanding {
			t.Flags |= token.NoExpand
		}
	}
	t.Flags |= p.carried
	p.carried = 0
	return t
}

// expanded returns the next token after macro replacement.
func (p *Preprocessor) expanded() token.Token {
	for {
		t := p.unexpanded()
		m := p.macro(t.Name)
		switch {
		case m == nil || t.Flags&token.NoExpand != 0 || p.replacesNothing:
			return t
		case m.computed != notComputed:
			if result, ok := p.compute(m.computed, t); ok {
				return result
			}
		case p.whole(m).functionLike && !p.atOpenParen():
			return t
		default:
			p.invoke(m, t)
		}
	}
}

// atOpenParen reports whether the next token is one, without taking it.
func (p *Preprocessor) atOpenParen() bool {
	if c := p.currentContext(); c != nil {
		return c.next < len(c.tokens) && c.tokens[c.next].Kind == token.LParen
	}
	p.file.skipSpace()
	c, _ := p.file.at(p.file.off)
	return c == '('
}

// invoke replaces the use of m that starts with name.
func (p *Preprocessor) invoke(m *macro, name token.Token) {
	call := invocation{macro: m, end: name.Pos}
	if m.functionLike {
		call.tokens = p.scratch.take()
		defer p.release(&call)
		wasInCall := p.inCall
		p.inCall = true
		collected := p.collectArguments(&call, name)
		p.inCall = wasInCall
		if !collected {
			return
		}
	}
	if len(m.body) > 0 && !p.pushReplacement(&call, name) {
		return
	}
	p.carried = name.Flags & spacing
}

// pushReplacement makes the replacement of a macro the next tokens, and reports whether the limits allow that.
func (p *Preprocessor) pushReplacement(call *invocation, name token.Token) bool {
	m := call.macro
	first, last := m.body[0].Pos, m.body[len(m.body)-1].Pos
	use := source.Expansion{Spelling: first, Site: name.Pos, End: call.end, Macro: uint32(m.name)}
	base := p.sources.AddExpansion(use, uint32(last-first)+1)
	p.expansions++
	if base == 0 || p.expansions > expansionLimit {
		p.diags.Fatalf(name.Pos, "too much macro expansion")
	}
	if !p.spend(len(m.body)+len(call.tokens), len(call.tokens), name.Pos) || p.diags.Stopped() {
		return false
	}
	call.shift = base - first
	c := context{tokens: m.body, macro: m, shift: call.shift}
	if m.substitutes {
		// The arguments count toward the limit while the replacement is built, and the replacement until it is read.
		collected := len(call.tokens)
		p.buffered += collected
		c = context{tokens: p.replacement(call), macro: m, owned: true}
		p.buffered += len(c.tokens) - collected
	}
	// Only now, since the arguments may use the macro too: f(f(1)).
	m.expanding = true
	p.contexts = append(p.contexts, c)
	return true
}

// invocation is one use of a macro.
type invocation struct {
	macro  *macro
	tokens []token.Token // the arguments, then those of them that have been expanded
	args   []argument
	// omitted says that the variable argument was not even given as empty.
	omitted bool
	end     source.Pos // of the closing parenthesis, or of the name if there is none
	shift   source.Pos // moves a token of the body to this use
}

// span is a range of an invocation's tokens.
type span struct{ start, end int32 }

// argument is needed raw beside # and ##, and expanded anywhere else [cpp.subst].
type argument struct {
	raw, expanded span
	isExpanded    bool
}

func (p *Preprocessor) release(call *invocation) { p.scratch.give(call.tokens) }

func (call *invocation) slice(s span) []token.Token { return call.tokens[s.start:s.end] }

func (call *invocation) endArgument() {
	var start int32
	if n := len(call.args); n > 0 {
		start = call.args[n-1].raw.end
	}
	call.args = append(call.args, argument{raw: span{start, int32(len(call.tokens))}})
}

// collectArguments reads from the opening parenthesis to the closing one, and reports whether the call is valid.
func (p *Preprocessor) collectArguments(call *invocation, name token.Token) bool {
	m := call.macro
	call.args = make([]argument, 0, len(m.params)+1)
	p.unexpanded() // the opening parenthesis
	for depth := 0; ; {
		t := p.unexpanded()
		switch t.Kind {
		case token.EOF, token.EndOfLine:
			p.diags.Errorf(name.Pos, "unterminated function-like macro invocation").
				Notef(m.pos, "macro '%s' defined here", p.spelling(name))
			return false
		case token.LParen:
			depth++
		case token.RParen:
			depth--
			if depth < 0 {
				call.endArgument()
				call.end = t.Pos
				return p.checkArgumentCount(call, name)
			}
		case token.Comma:
			inVariableArgument := m.variadic && len(call.args)+1 >= len(m.params)
			if depth == 0 && !inVariableArgument {
				call.endArgument()
				continue
			}
		}
		if t.Flags&token.StartsLine != 0 {
			t.Flags = t.Flags&^token.StartsLine | token.AfterSpace
		}
		call.tokens = append(call.tokens, t)
		if len(call.tokens) > bufferedTokenLimit {
			p.diags.Fatalf(name.Pos, "too much macro expansion")
			return false
		}
	}
}

func (p *Preprocessor) checkArgumentCount(call *invocation, name token.Token) bool {
	m := call.macro
	got := len(call.args)
	switch {
	case m.variadic && got == len(m.params)-1:
		call.endArgument()
		call.omitted = true
	case got == 1 && len(call.tokens) == 0 && len(m.params) <= 1:
		// f() has no argument, or one that is empty. For f(...), strict C99 says the latter.
		call.omitted = p.lang.GNU || p.lang.CXX || p.lang.Year < 1999
	case got != len(m.params):
		amount := "few"
		if got > len(m.params) {
			amount = "many"
		}
		p.diags.Errorf(call.end, "too %s arguments provided to function-like macro invocation", amount).
			Notef(m.pos, "macro '%s' defined here", p.spelling(name))
		return false
	}
	return true
}

// expandedArgument returns argument i after macro replacement, which is done at most once.
func (p *Preprocessor) expandedArgument(call *invocation, i int) []token.Token {
	arg := &call.args[i]
	if !arg.isExpanded {
		arg.isExpanded = true
		arg.expanded = arg.raw
		if raw := call.slice(arg.raw); p.namesMacro(raw) {
			start := len(call.tokens)
			call.tokens = p.appendExpanded(call.tokens, raw)
			arg.expanded = span{int32(start), int32(len(call.tokens))}
		}
	}
	return call.slice(arg.expanded)
}

func (p *Preprocessor) namesMacro(tokens []token.Token) bool {
	for _, t := range tokens {
		if p.macro(t.Name) != nil {
			return true
		}
	}
	return false
}

// appendExpanded expands tokens as if nothing followed them.
func (p *Preprocessor) appendExpanded(out, tokens []token.Token) []token.Token {
	if p.argDepth == argumentDepthLimit {
		p.diags.Fatalf(tokens[0].Pos, "macro arguments are nested more than %d deep", argumentDepthLimit)
		return out
	}
	p.argDepth++
	p.contexts = append(p.contexts, context{tokens: tokens, fenced: true})
	for t := p.expanded(); t.Kind != token.EOF; t = p.expanded() {
		if p.spend(1, len(out), t.Pos) {
			out = append(out, t)
		}
	}
	p.popContext()
	p.argDepth--
	return out
}
