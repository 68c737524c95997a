package syntax

import (
	"math/bits"
	"slices"

	"gocc/internal/core/token"
)

// The parser's table cannot always say whether a name is a type or a template:
//
//	A<1>::x(p);       // declares p, or calls x, as that specialization has it
//	v.size < a > (b)  // calls a template, or compares twice, as v's class has it
//
// It then reads on under an assumption, and records a Doubt for sema to settle. See ambiguous.go.

// Meaning is what the grammar must know about a name.
type Meaning struct{ IsType, IsTemplate bool }

func (m Meaning) kind() symbolKind {
	switch {
	case m.IsType && m.IsTemplate:
		return typeTemplate
	case m.IsType:
		return typeName
	case m.IsTemplate:
		return valueTemplate
	}
	return valueName
}

// Doubt is a name whose meaning the parser has assumed.
type Doubt struct {
	Name *Name // without the template arguments of its last part
	// Object stands before the dot or the arrow, if Name is a member's.
	Object Expr
	Arrow  bool

	index      int        // of the name's last identifier
	assumed    symbolKind // by the reading that holds this doubt
	possible   kindSet
	beforeLess bool // a "<" follows, so it matters whether the name is a template
	// isAnswerable says that the name can be looked up before any of its construct is checked.
	isAnswerable bool
}

// kindSet holds the kinds that a name may have.
type kindSet uint8

func setOf(k symbolKind) kindSet { return 1 << k }

func (s kindSet) has(k symbolKind) bool { return s&setOf(k) != 0 }

var meaningKinds = [...]symbolKind{valueName, valueTemplate, typeName, typeTemplate}

// asRead maps the kinds that would be parsed alike here to one of them.
func (d *Doubt) asRead(k symbolKind) symbolKind {
	if k == unknown || k == undeclared {
		return unknown
	}
	return Meaning{IsType: k.isType() && d.Object == nil, IsTemplate: k.isTemplate() && d.beforeLess}.kind()
}

// access is the start of a member access, up to the dot or the arrow.
type access struct {
	object Expr
	arrow  bool
	start  int
}

// doubt records that the name just read may have any of several kinds. It returns nil if they all read alike.
// start is the index of the first token that its meaning depends on.
func (p *Parser) doubt(name *Name, member access, start int, kinds kindSet) *Doubt {
	d := Doubt{Object: member.object, Arrow: member.arrow, index: p.index - 1, beforeLess: p.at(token.Lt)}
	for _, k := range meaningKinds {
		if kinds.has(k) {
			d.possible |= setOf(d.asRead(k))
		}
	}
	if bits.OnesCount8(uint8(d.possible)) < 2 || p.failed || p.construct.scope == nil {
		return nil
	}
	d.Name = &Name{NamePart: name.NamePart, Global: name.Global, Qualifiers: slices.Clip(name.Qualifiers)}
	// Checking a lambda twice would number it twice.
	d.isAnswerable = p.lastBlock < start && !p.usesInnerScope(start, func(*symbol) bool { return true })
	if name.IsPlain() && member.object == nil {
		d.isAnswerable = d.isAnswerable && !p.seesInnerClass()
	}
	recorded := d // a copy, so that d is allocated only here
	p.record(&recorded)
	return &recorded
}

// record keeps one doubt for each name, in the order of the text.
func (p *Parser) record(d *Doubt) {
	doubts := p.construct.doubts
	i, isKnown := slices.BinarySearchFunc(doubts, d.index, func(d *Doubt, index int) int { return d.index - index })
	if isKnown {
		doubts[i] = d
		return
	}
	p.construct.doubts = slices.Insert(doubts, i, d)
}

// doubtsSince returns those about the tokens from an index up to the cursor.
func (p *Parser) doubtsSince(start int) (doubts []*Doubt) {
	for _, d := range slices.Backward(p.construct.doubts) {
		if d.index < start {
			break
		}
		if d.index < p.index {
			doubts = append(doubts, d)
		}
	}
	return doubts
}

// usesInnerScope reports whether the tokens from start on name something that the current construct has itself
// declared, such as a parameter, and of which a condition holds.
func (p *Parser) usesInnerScope(start int, holds func(*symbol) bool) bool {
	for s := p.scope; s != nil && s != p.construct.scope; s = s.parent {
		for _, t := range p.tokens[start:p.index] {
			if sym := s.names.Get(t.Name); sym != nil && holds(sym) {
				return true
			}
		}
	}
	return false
}

// seesInnerClass reports whether the current construct has made a class's members visible,
// as a qualified declarator does.
func (p *Parser) seesInnerClass() bool {
	for s := p.scope; s != nil && s != p.construct.scope; s = s.parent {
		if s.hasBases {
			return true
		}
	}
	return false
}

// assume returns the kind under which a doubtful name is read: the one given to this reading, or else the likeliest.
func (p *Parser) assume(d *Doubt, likeliest symbolKind) symbolKind {
	kind, isGiven := p.given[d.index]
	if !isGiven || kind == d.asRead(likeliest) {
		kind = likeliest
	}
	d.assumed = d.asRead(kind)
	return kind
}

// identMeaning looks up the identifier at the cursor, which no "::" or "<" follows.
func (p *Parser) identMeaning() (kind symbolKind, found lookupResult) {
	found = p.lookup(p.tok.Name, false)
	if found.symbol != nil {
		kind = found.symbol.kind
	}
	if found.rivals == 0 {
		return kind, found
	}
	at := p.cursor
	name := Name{NamePart: NamePart{At: p.here(), Ident: p.tok.Name}}
	p.advance()
	if d := p.doubt(&name, access{}, at.index, found.kinds()); d != nil {
		kind = p.assume(d, kind)
	}
	p.cursor = at
	return kind, found
}
