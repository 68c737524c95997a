package syntax

// Much of C++ can be told apart only by parsing it one way, and going back if that fails. No error is reported
// during such a trial. It settles what the tokens decide; what only sema can decide is a Doubt.

// mark is a place to come back to.
type mark struct {
	cursor
	scope         *scope
	closesList    bool
	dependentUses int
	packs         int
}

func (p *Parser) mark() mark {
	return mark{p.cursor, p.scope, p.closesList, p.dependentUses, len(p.packs)}
}

// reset goes back to m, and so also undoes a failure since.
func (p *Parser) reset(m mark) {
	const costOfParsing = 32 // a token, against skipping it
	p.countRereading(costOfParsing * (max(p.index-m.index, 0) + 1))
	p.cursor = m.cursor
	p.scope = m.scope
	p.closesList = m.closesList
	p.dependentUses = m.dependentUses
	p.packs = p.packs[:min(m.packs, len(p.packs))]
	if p.diags.Stopped() {
		p.fail("")
	}
}

// countRereading stops code whose ambiguities nest, which takes exponential time to tell apart.
func (p *Parser) countRereading(tokens int) {
	const rereadingLimit = 1 << 29
	p.reread += tokens
	if p.reread > rereadingLimit {
		p.diags.Fatalf(p.tok.Pos, "the code is too ambiguous or too deeply nested to be parsed in time")
		p.reread = 0
	}
}

// try runs parse in silence, and undoes it unless it succeeds.
func (p *Parser) try(parse func() bool) bool {
	start := p.mark()
	p.trials++
	ok := parse() && !p.failed
	p.trials--
	if !ok {
		p.reset(start)
	}
	return ok
}

// parses is try for a rule that succeeds unless it meets a syntax error.
func (p *Parser) parses(rule func()) bool {
	return p.try(func() bool {
		rule()
		return true
	})
}

// lookahead runs parse in silence, and always undoes it.
func (p *Parser) lookahead(parse func() bool) (ok bool) {
	p.try(func() bool {
		ok = parse() && !p.failed
		return false
	})
	return ok
}

// wouldParse is lookahead for a rule that succeeds unless it meets a syntax error.
func (p *Parser) wouldParse(rule func()) bool {
	return p.lookahead(func() bool {
		rule()
		return true
	})
}

// rejectStrayArrow ends a trial that has read a trailing return type where no auto stands before it, since the arrow
// then belongs to an expression. [dcl.ambig.res]
//
//	int first(Cursor()->weight);  // declares no function
func (p *Parser) rejectStrayArrow(spec TypeSpec, d *Declarator) {
	if _, isAuto := spec.(*AutoType); p.trials == 0 || isAuto {
		return
	}
	for _, chunk := range d.Chunks {
		if f, ok := chunk.(*FuncChunk); ok && f.Trailing != nil {
			p.fail("")
		}
	}
}
