package syntax

import (
	"slices"

	"gocc/internal/core/token"
)

// lambda: [ (= | & | capture), ... ] template-parameters? parameters? specifiers function-tail block
//
// Attributes may stand between any of these, as in [] __device__ (int i) {}.
func (p *Parser) lambda() Expr {
	l := &Lambda{At: p.here(), Func: &FuncChunk{At: p.here()}}
	captures := &scope{parent: p.scope}
	defer p.setUnevaluated(p.setUnevaluated(false))
	outer := p.open(token.LBracket)
	for more := !p.at(token.RBracket); more; more = p.accept(token.Comma) {
		standsAlone := p.peek(1) == token.Comma || p.peek(1) == token.RBracket
		if standsAlone && (p.at(token.Assign) || p.at(token.Amp)) {
			if l.Default != token.EOF || l.Captures != nil {
				p.fail("a capture-default must come first in the capture list")
			}
			l.Default = p.advance().Kind
		} else {
			l.Captures = append(l.Captures, p.capture(captures))
		}
	}
	p.expect(token.RBracket)
	p.scope = captures
	captures.lambda = l
	l.Attrs = p.attributes(nil)
	if p.at(token.Lt) {
		p.push(blockScope)
		l.Template = p.templateParameters()
		if l.Template == nil {
			p.fail("a lambda's template parameter list cannot be empty")
		}
		l.Requires = p.requiresClause()
		l.Attrs = p.attributes(l.Attrs)
	}
	if p.at(token.LParen) {
		p.parameters(l.Func, typeOnly)
	}
	l.Attrs = p.attributes(l.Attrs)
	p.lambdaSpecifiers(l)
	l.Attrs = p.functionTail(l.Func, l.Attrs)
	l.Func.Requires = p.requiresClause()
	l.Attrs = p.pragmas.Imply(l.Attrs, p.index, memberFunction)
	l.Body = p.lambdaBody()
	p.leave(captures)
	p.closesList = outer
	return l
}

// specifiers: (mutable | static | constexpr | consteval)*
func (p *Parser) lambdaSpecifiers(l *Lambda) {
	for {
		var isGiven *bool
		switch p.tok.Kind {
		case token.Mutable:
			isGiven = &l.Mutable
		case token.Static:
			isGiven = &l.Static
		case token.Constexpr, token.Consteval:
			if l.Constexpr && l.Consteval != p.at(token.Consteval) {
				p.fail("a lambda cannot be both 'constexpr' and 'consteval'")
			}
			isGiven = &l.Constexpr
			l.Consteval = p.at(token.Consteval)
		default:
			return
		}
		if *isGiven {
			p.fail("a lambda can say '%s' only once", p.tok.Kind)
		}
		*isGiven = true
		p.advance()
	}
}

// capture: this | *this | &? name ...? | &? ...? name initializer
func (p *Parser) capture(captures *scope) Capture {
	c := Capture{At: p.here(), ByRef: p.at(token.This)}
	if p.accept(token.Star) || p.at(token.This) {
		p.expect(token.This)
		return c
	}
	c.ByRef = p.accept(token.Amp)
	if p.at(token.Ellipsis) {
		return p.packInitCapture(c, captures)
	}
	c.At = p.here()
	c.Name = p.expect(token.Ident).Name
	c.Pack = p.accept(token.Ellipsis)
	if p.atInitializer() {
		if c.Pack {
			p.failAt(c.Pos(), "the '...' of a capture with an initializer must stand before its name")
		}
		c.Init = p.initializer()
		p.declareValue(captures, c.Name)
	} else if !c.Pack {
		p.noteUse(c.Name, p.lookup(c.Name, false))
	}
	return c
}

// packInitCapture reads "... name initializer", which declares a pack.
func (p *Parser) packInitCapture(c Capture, captures *scope) Capture {
	ellipsis := p.advance().Pos
	c.At = p.here()
	c.Name = p.expect(token.Ident).Name
	if !p.atInitializer() {
		p.failAt(ellipsis, "the '...' of a capture without an initializer must follow its name")
	}
	since := len(p.packs)
	c.Init = p.initializer()
	c.Pack = true
	c.Packs = p.takePacks(since, ellipsis)
	p.declare(captures, c.Name, symbol{kind: valueName, pack: true, dependent: true})
	return c
}

// noteQualifiedMember tells the lambdas around the cursor that they name a member of some class.
func (p *Parser) noteQualifiedMember(name token.Name) {
	for s := p.scope; s != nil && s.kind != namespaceScope; s = s.parent {
		if l := s.lambda; l != nil && !p.isUnevaluated && !slices.Contains(l.Members, name) {
			l.Members = append(l.Members, name)
		}
	}
}

// setUnevaluated says whether the cursor is in an unevaluated operand, and returns what held before.
func (p *Parser) setUnevaluated(is bool) (was bool) {
	was = p.isUnevaluated
	p.isUnevaluated = is
	return was
}
