package syntax

import "gocc/internal/core/token"

// lambda: [ captures ] attributes (( parameters ) (mutable | constexpr)* function-tail)? block
func (p *Parser) lambda() Expr {
	l := &Lambda{At: p.here(), Func: &FuncChunk{At: p.here()}}
	captures := &scope{parent: p.scope}
	outer := p.open(token.LBracket)
	for more := !p.at(token.RBracket); more; more = p.accept(token.Comma) {
		if next := p.peek(1); (p.at(token.Assign) || p.at(token.Amp)) && (next == token.Comma || next == token.RBracket) {
			l.Default = p.advance().Kind
		} else {
			l.Captures = append(l.Captures, p.capture(captures))
		}
	}
	p.expect(token.RBracket)
	p.scope, captures.lambda = captures, l
	if l.Attrs = p.attributes(nil); p.at(token.Lt) {
		p.push(blockScope)
		l.Template = p.templateParameters()
		l.Attrs = p.attributes(l.Attrs)
	}
	if p.at(token.LParen) {
		p.parameters(l.Func)
	}
	for l.Attrs = p.attributes(l.Attrs); p.at(token.Mutable) || p.at(token.Constexpr); {
		l.Mutable, l.Constexpr = l.Mutable || p.at(token.Mutable), l.Constexpr || p.at(token.Constexpr)
		p.advance()
	}
	l.Attrs = p.functionTail(l.Func, l.Attrs)
	l.Attrs = p.pragmas.Imply(l.Attrs, p.index, memberFunction)
	l.Body = p.block()
	p.leave(captures)
	p.closesList = outer
	return l
}

// capture: this | *this | &? name (... | initializer)?
func (p *Parser) capture(captures *scope) Capture {
	c := Capture{At: p.here(), ByRef: p.at(token.This)}
	if p.accept(token.Star) || p.at(token.This) {
		p.expect(token.This)
		return c
	}
	c.ByRef = p.accept(token.Amp)
	c.At, c.Name = p.here(), p.expect(token.Ident).Name
	if c.Pack = p.accept(token.Ellipsis); p.atInitializer() {
		c.Init = p.initializer()
		p.declareValue(captures, c.Name)
	} else if !c.Pack {
		p.noteUse(c.Name, p.lookup(c.Name, false))
	}
	return c
}
