package cparse

import (
	"slices"
	"strconv"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// form is the text that makes a whole declaration of a piece.
type form struct{ before, after string }

var (
	declarationForm  = form{}
	functionHeadForm = form{after: "{}"}
	bodyForm         = form{before: "int f()"}
	namedForm        = form{after: ";"}
	expressionForm   = form{"int x=(", ");"}
	typeForm         = form{"int x=sizeof(", ");"}
	parameterForm    = form{"int f(", ");"}
)

// impossible fits no rule of the grammar.
const impossible = "^= ^="

// piece is a run of tokens that modernc parses in one call.
type piece struct {
	*scope
	span
	form form

	text   []byte
	origin []int32 // for each byte of text, the token that it stands for
	// typedefs are the names in the piece that stand for types where it starts.
	typedefs []token.Name
	seen     token.Table[bool]
	shift    int // the length of what modernc reads before text

	// attributeStarts has the start of each run of attributes, by the token after it.
	attributeStarts map[int]int
	unclaimed       map[int]bool // the attribute specifiers that no node has taken yet
	// closings are respelled when they are reached, by their first token.
	closings map[int]closing

	// atomicPointers are the pointers qualified by _Atomic that have not been moved into their specifiers yet.
	atomicPointers []syntax.Chunk
	// detached are the parameters that are parsed apart, by their first token.
	detached map[int]detachedParameter

	// What has been done about errors: the statements left out, and the tokens that lack a semicolon before them.
	dropped    map[int]int
	semicolons []int
}

type closing struct {
	text string
	end  int
}

func (s *scope) newPiece(f form, from, to int) *piece {
	return &piece{scope: s, span: span{from, to}, form: f}
}

// put adds to a map that is made only when it is needed, as most pieces need none.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// write appends the text that stands for the token at i.
func (p *piece) write(text string, i int) {
	if n := len(p.text); n > 0 && text != "" && !standsAlone(p.text[n-1]) && !standsAlone(text[0]) {
		p.text = append(p.text, ' ')
	}
	p.text = append(p.text, text...)
	for len(p.origin) < len(p.text) {
		p.origin = append(p.origin, int32(i))
	}
}

func standsAlone(c byte) bool {
	return c == '(' || c == ')' || c == '[' || c == ']' || c == '{' || c == '}' || c == ',' || c == ';'
}

// neutralName is a spelling that is no keyword or macro to modernc.
func neutralName(name token.Name) string { return "n" + strconv.FormatUint(uint64(name), 36) }

// writeSkeleton makes the text that modernc reads. It is written anew after each repair.
func (p *piece) writeSkeleton() {
	p.text = p.text[:0]
	p.origin = slices.Grow(p.origin[:0], 4*(p.to-p.from))
	p.attributeStarts = nil
	p.unclaimed = nil
	p.closings = nil
	p.write(p.form.before, p.from)
	for i := p.from; i < p.to; {
		if slices.Contains(p.semicolons, i) {
			p.write(";", i)
		}
		if end, isDropped := p.dropped[i]; isDropped {
			p.write(";", i)
			i = end
		} else if d, isDetached := p.detached[i]; isDetached {
			p.write("int", i)
			i = d.end
		} else if c, isClosing := p.closings[i]; isClosing {
			p.write(c.text, i)
			i = c.end
		} else if end := p.liftAttributes(i); end > i {
			i = end
		} else {
			i = p.writeToken(i)
		}
	}
	p.write(p.form.after, p.to)
}

// liftAttributes leaves the attribute specifiers at from for a node to claim, and returns the token after them.
func (p *piece) liftAttributes(from int) int {
	i := from
	for end := p.attributeEnd(i); end > i && end <= p.to; end = p.attributeEnd(i) {
		if p.kind(i) != token.Extension {
			put(&p.unclaimed, i, true)
		}
		i = end
	}
	if i > from {
		put(&p.attributeStarts, i, from)
	}
	return i
}

// writeToken writes the token at i, and returns the next one that needs writing.
func (p *piece) writeToken(i int) int {
	kind := p.kind(i)
	text := kind.String()
	next := i + 1
	switch kind {
	case token.Ident:
		return p.writeIdentifier(i)
	case token.Number, token.CharLit:
		text = "0"
	case token.StringLit:
		text = `""`
		for p.kind(next) == token.StringLit {
			next++
		}
	case token.Typeof, token.Atomic:
		switch {
		case p.isTypeOperator(i) && p.closer(next) < p.to:
			// The operand is a piece of its own.
			text = "int"
			next = p.closer(next) + 1
		case kind == token.Typeof:
			text = impossible
		default:
			text = "const"
		}
	case token.OpenMP:
		text = directiveSkeleton
		next = p.step(next)
	case token.LParen:
		if p.opensNestedAbstractDeclarator(i) {
			text = "(*" // modernc knows such a parenthesis only by a star, which pointers drops again
		}
	case token.LBracket:
		next = p.boundStart(i)
	case token.Colon:
		if p.kind(next) == token.RBrace {
			text = ":;" // a label may end a block
		}
	case token.Shl:
		if end := p.launchAt(i); end.to > 0 {
			text = "("
			next = i + 2
			put(&p.closings, end.from, closing{")", end.to})
		}
	case token.Enum:
		if !p.hasEnumBody(i) {
			text = "struct" // after which a colon does not start an underlying type
		}
	case token.StaticAssert:
		text = "_Static_assert"
		// The message is optional, but not to modernc.
		if p.kind(next) == token.LParen && len(p.arguments(next)) == 1 {
			put(&p.closings, p.closer(next), closing{`,"")`, p.closer(next) + 1})
		}
	case token.Goto:
		// modernc would look for the label, which is sema's work.
		switch p.kind(next) {
		case token.Ident:
			text = "continue"
			next++
		case token.Star:
			text = "return"
			next++
		}
	default:
		text = neutralSpelling(kind)
	}
	p.write(text, i)
	return next
}

// neutralSpelling returns what modernc parses in the same way as a token of this kind.
func neutralSpelling(kind token.Kind) string {
	switch kind {
	case token.AutoType:
		return "int"
	case token.ThreadLocal:
		return "static"
	case token.ColonColon:
		return ": :"
	case token.Alignof:
		return "sizeof"
	case token.Real, token.Imag:
		return "~"
	case token.Unknown, token.Hash, token.HashHash, token.DotStar, token.ArrowStar,
		token.Attribute, token.Declspec, token.Alignas, token.Noreturn, token.Extension:
		return impossible
	}
	if syntax.IsBasicKeyword(kind) {
		return "int"
	}
	return kind.String()
}

func (p *piece) writeIdentifier(i int) int {
	name := p.tokens[i].Name
	before := p.kind(i - 1)
	switch {
	case before == token.Dot || before == token.Arrow || before == token.Struct || before == token.Union:
		// Members and tags are in other name spaces than typedefs (C17 6.2.3).
		p.write("m", i)
		return i + 1
	case p.takesTypes(i) && p.closer(i+1) < p.to:
		p.write("m()", i)
		return p.closer(i+1) + 1
	}
	if !p.seen.Get(name) {
		p.seen.Set(name, true)
		if p.isType(name) {
			p.typedefs = append(p.typedefs, name)
		}
	}
	p.write(neutralName(name), i)
	return i + 1
}

// takesTypes reports whether a call of a builtin that may have a type among its arguments starts at i.
func (p *Parser) takesTypes(i int) bool {
	if p.kind(i) != token.Ident || p.kind(i+1) != token.LParen {
		return false
	}
	switch p.spelling(i) {
	case "__builtin_va_arg", "__builtin_offsetof", "__builtin_types_compatible_p", "__builtin_bit_cast",
		"__builtin_convertvector", "__builtin_astype", "__builtin_classify_type", "__builtin_vectorelements":
		return true
	}
	return false
}

// opensNestedAbstractDeclarator recognizes the first parenthesis of int((*)[4]) and of int([4]).
func (p *Parser) opensNestedAbstractDeclarator(open int) bool {
	if next := p.kind(open + 1); next != token.LParen && next != token.LBracket {
		return false
	}
	i := open + 1
	for p.kind(i) == token.LParen {
		i++
	}
	stars := i
	for p.kind(i) == token.Star || i > stars && qualifierBits[p.kind(i)] != 0 {
		i++
	}
	return p.kind(i) == token.RParen && i > stars || p.kind(i) == token.LBracket && p.attributeEnd(i) == i
}

// boundStart passes over the qualifiers, static and * that an array parameter may have after its bracket.
func (p *Parser) boundStart(bracket int) int {
	i := bracket + 1
	for qualifierBits[p.kind(i)] != 0 || p.kind(i) == token.Static {
		i++
	}
	if p.kind(i) == token.Star && p.kind(i+1) == token.RBracket {
		i++
	}
	return i
}

// launchAt returns the >>> that belongs to a <<< at i, or an empty span.
func (p *Parser) launchAt(i int) span {
	if p.kind(i) != token.Shl || p.kind(i+1) != token.Lt {
		return span{}
	}
	return p.launchEnd(i)
}

func (p *piece) hasEnumBody(keyword int) bool {
	i := p.skipAttributes(keyword + 1)
	if p.kind(i) == token.Ident {
		i++
	}
	return p.kind(i) == token.LBrace || p.kind(i) == token.Colon && p.startsType(i+1)
}
