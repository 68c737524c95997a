package cparse

import (
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
)

// problem is the first place at which a piece does not parse.
type problem struct {
	index int
	// expected is what modernc wanted there, in its own words, if it said.
	expected string
}

const (
	pieceName = "piece"
	// modernc insists on this declaration.
	prologue = "int __predefined_declarator;"
	// epilogue continues no declaration, and stops the rules of modernc that would never leave the end of a file.
	epilogue = ` _Static_assert(0,"")` + "\n"
)

// parse returns the declaration that the piece makes with its form.
func (p *piece) parse() (*cc.ExternalDeclaration, *problem) {
	if i := p.overflowAt(p.span); i >= 0 {
		p.tooDeep(i)
		return nil, &problem{index: i}
	}
	if i := p.longChainAt(p.span); i >= 0 {
		p.Diags.Fatalf(p.tokens[i].Pos, syntax.LongChain, syntax.ChainLimit)
		return nil, &problem{index: i}
	}
	p.writeSkeleton()
	head := p.head()
	p.shift = len(head)
	r := run(head + string(p.text))
	if r.crashed {
		r = p.locateCrash(head)
	}
	if r.failed {
		e := &problem{p.tokenAt(r.offset), r.expected}
		if p.detachParameter(e) {
			return p.parse()
		}
		return nil, e
	}
	// Pass over the declarations of the head. After the piece, only the epilogue may be left.
	unit := r.unit.TranslationUnit
	if p.typedefs != nil {
		unit = unit.TranslationUnit
	}
	switch rest := unit.TranslationUnit; {
	case rest == nil:
		return nil, &problem{index: p.from}
	case rest.TranslationUnit != nil && !p.endsWithAssertion(unit):
		return nil, &problem{index: p.start(rest.ExternalDeclaration)}
	}
	return unit.ExternalDeclaration, nil
}

// endsWithAssertion allows for the semicolon of a static assertion, which modernc takes for another declaration.
func (p *piece) endsWithAssertion(unit *cc.TranslationUnit) bool {
	d := unit.ExternalDeclaration.Declaration
	return d != nil && d.StaticAssertDeclaration != nil
}

// head declares the types that the piece uses.
func (p *piece) head() string {
	if p.typedefs == nil {
		return prologue
	}
	names := make([]string, len(p.typedefs))
	for i, name := range p.typedefs {
		names[i] = neutralName(name)
	}
	return prologue + "typedef int " + strings.Join(names, ",") + ";"
}

// result is what one call of modernc gave.
type result struct {
	unit            *cc.TranslationUnit
	failed, crashed bool
	offset          int // of the first error, in the text
	expected        string
}

// run has modernc parse text, which is one line. It gives errors only as text, so their places are read from that.
func run(text string) (r result) {
	// modernc goes on after an error, and may then follow a nil pointer.
	defer func() {
		if recover() != nil {
			r = result{failed: true, crashed: true}
		}
	}()
	ast, err := cc.Parse(&cc.Config{}, []cc.Source{{Name: pieceName, Value: text + epilogue}})
	if err == nil {
		return result{unit: ast.TranslationUnit}
	}
	r = result{failed: true, offset: len(text)}
	first, _, _ := strings.Cut(err.Error(), "\n")
	if rest, ok := strings.CutPrefix(first, pieceName+":1:"); ok {
		column, message, _ := strings.Cut(rest, ": ")
		if n, err := strconv.Atoi(column); err == nil {
			r.offset = n - 1
			r.expected = message
		}
		if _, expected, ok := strings.Cut(message, ", expected "); ok {
			r.expected = expected
		}
	}
	return r
}

// locateCrash finds the error that a crash has hidden, by parsing ever closer beginnings of the piece.
func (p *piece) locateCrash(head string) result {
	var cuts []int // where each token starts in the text
	for i := range p.origin {
		if i == 0 || p.origin[i] != p.origin[i-1] {
			cuts = append(cuts, i)
		}
	}
	sound, crashing := 0, len(cuts)
	for crashing-sound > 1 {
		middle := (sound + crashing) / 2
		switch r := run(head + string(p.text[:cuts[middle]])); {
		case r.crashed:
			crashing = middle
		case r.failed && r.offset < len(head)+cuts[middle]:
			return r
		default:
			sound = middle
		}
	}
	return result{failed: true, offset: len(head) + cuts[sound]}
}

// tokenAt returns the token of the program that stands at an offset in what modernc has read.
func (p *piece) tokenAt(offset int) int {
	offset -= p.shift
	if offset < len(p.origin) {
		return int(p.origin[max(offset, 0)])
	}
	return p.to
}

// index returns the token of the program that one of modernc's stands for.
func (p *piece) index(t cc.Token) int { return p.tokenAt(t.Position().Offset) }

// start returns the first token of a node.
func (p *piece) start(n cc.Node) int { return p.tokenAt(n.Position().Offset) }

// present reports whether an optional token of a node was written.
func present(t cc.Token) bool { return t.Ch != 0 }
