package syntax

import (
	"math"
	"strings"
	"unicode/utf8"

	"gocc/internal/core/diag"
	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Library is the built-in headers, which are parsed a name at a time.
type Library interface {
	// Load parses the declarations of name, if that has not been done.
	Load(name token.Name)
}

// Shared is what the parsers of one compilation have in common.
type Shared struct {
	reread   int
	names    *token.Names
	keywords *token.Keywords
	diags    *diag.List
	library  Library

	global       *scope
	members      map[token.Name]kindSet // of the class members and enumerators with each name
	declarations int32
	plainValue   symbol
	// noinline is CUDA's __noinline__, which cannot be a macro since libraries use it as an attribute's name.
	noinline token.Name
}

// NewShared returns the state in which only the compiler's own types are declared.
func NewShared(names *token.Names, keywords *token.Keywords, diags *diag.List, library Library) *Shared {
	s := &Shared{
		names: names, keywords: keywords, diags: diags, library: library, global: &scope{kind: namespaceScope},
		members: map[token.Name]kindSet{}, plainValue: symbol{kind: valueName}, noinline: names.Intern("__noinline__"),
	}
	for _, name := range [...]string{"__int128_t", "__uint128_t", "__builtin_va_list", "__amdgpu_buffer_rsrc_t", "__amdgpu_texture_t"} {
		s.global.names.Set(names.Intern(name), &symbol{kind: typeName})
	}
	for _, name := range [...]string{"__make_integer_seq", "__type_pack_element"} {
		s.global.names.Set(names.Intern(name), &symbol{kind: typeTemplate})
	}
	return s
}

// Parser reads one list of tokens. After an error it sees only EOF, so that every
// rule returns at once, until a statement or declaration recovers or a trial is undone.
type Parser struct {
	*Shared
	tokens  []token.Token
	pragmas *Pragmas
	builtIn bool
	horizon int32 // the last declaration in a namespace that is visible

	cursor
	scope  *scope
	trials int
	depth  int
	// closesList says that a > ends a template argument list here.
	closesList bool
	// dependentUses counts the names seen that depend on a template parameter.
	dependentUses int
	packs         Packs // seen and not yet expanded
	parsedNames   map[int]*rememberedName
	construct     construct
	given         assumptions  // to the reading under way
	lastBlock     int          // the index at which the latest block began
	visibility    *impliedAttr // of the namespace around, or nil
}

type cursor struct {
	index  int
	tok    token.Token
	failed bool
}

// NewParser returns a parser for the user's file, or for a piece of the built-in headers.
func (s *Shared) NewParser(in pp.Output, builtIn bool) *Parser {
	s.markKeywords(in.Tokens)
	p := &Parser{Shared: s, tokens: in.Tokens, builtIn: builtIn, scope: s.global, horizon: math.MaxInt32}
	if builtIn {
		p.horizon = 0
	}
	p.pragmas = s.NewPragmas(in)
	p.seek(0)
	return p
}

func (s *Shared) markKeywords(tokens []token.Token) {
	for i := range tokens {
		if t := &tokens[i]; t.Kind == token.Ident {
			t.Kind = s.keywords.Kind(t.Name)
		}
	}
}

// Next returns the next declaration of the file, or nil at its end.
func (p *Parser) Next() Decl {
	if pragma := p.pragmas.NextSymbolPragma(); pragma != nil {
		return pragma
	}
	for p.tok.Kind != token.EOF && !p.diags.Stopped() {
		p.packs, p.parsedNames = p.packs[:0], nil
		if p.at(token.RBrace) {
			p.diags.Errorf(p.tok.Pos, "extraneous closing brace ('}')")
			p.advance()
		} else if d := p.recoveringDeclaration(); d != nil {
			return d
		}
	}
	return nil
}

// later returns a parser that resumes here, seeing only what has been declared so far.
func (p *Parser) later() *Parser {
	return &Parser{
		Shared: p.Shared, tokens: p.tokens, pragmas: p.pragmas, builtIn: p.builtIn,
		horizon: min(p.horizon, p.declarations), cursor: p.cursor, scope: p.scope,
	}
}

func (p *Parser) seek(index int) {
	p.cursor = cursor{index: index, tok: p.tokens[index]}
}

func (p *Parser) advance() token.Token {
	t := p.tok
	if t.Kind != token.EOF {
		p.index++
		p.tok = p.tokens[p.index]
	}
	return t
}

func (p *Parser) here() At { return At(p.tok.Pos) }

func (p *Parser) at(kind token.Kind) bool { return p.tok.Kind == kind }

// peek returns the kind of the token n after the current one.
func (p *Parser) peek(n int) token.Kind {
	if p.failed || p.index+n >= len(p.tokens) {
		return token.EOF
	}
	return p.tokens[p.index+n].Kind
}

func (p *Parser) accept(kind token.Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *Parser) atWord(word string) bool {
	return p.at(token.Ident) && p.names.Text(p.tok.Name) == word
}

func (p *Parser) acceptWord(word string) bool { return p.atWord(word) && p.accept(token.Ident) }

func (p *Parser) expect(kind token.Kind) token.Token {
	if p.tok.Kind != kind {
		if kind == token.Ident || kind == token.StringLit {
			p.fail("expected %s", kind)
		} else {
			p.fail("expected '%s'", kind)
		}
	}
	return p.advance()
}

// expectSemicolon points just after the token that lacks it, and carries on if the line ended there.
func (p *Parser) expectSemicolon(after string) {
	if p.accept(token.Semicolon) || p.failed {
		return
	}
	last := p.tokens[p.index-1]
	pos := last.Pos + source.Pos(len(last.Spelling(p.names)))
	if last.Pos.InMacro() {
		pos = p.diags.Sources.ExpandedEnd(last.Pos)
	}
	if !p.isTentative() && (p.tok.Flags&token.StartsLine != 0 || p.at(token.RBrace)) && !p.at(token.Unknown) {
		p.diags.Errorf(pos, "expected ';' after %s", after)
		return
	}
	p.failAt(pos, "expected ';' after %s", after)
}

func (p *Parser) fail(format string, args ...any) { p.failAt(p.tok.Pos, format, args...) }

func (p *Parser) failAt(pos source.Pos, format string, args ...any) {
	switch {
	case p.failed || p.isTentative():
	case p.at(token.Unknown):
		ReportStray(p.diags, p.tok.Pos, p.tok.Spelling(p.names))
	default:
		p.diags.Errorf(pos, format, args...)
	}
	p.failed, p.tok = true, token.Token{Pos: p.tok.Pos}
}

// ReportStray explains text that is no token.
func ReportStray(diags *diag.List, pos source.Pos, text string) {
	switch r, _ := utf8.DecodeRuneInString(text); {
	case strings.ContainsAny(text, `"'`):
		diags.Errorf(pos, "missing terminating %c character", text[strings.IndexAny(text, `"'`)])
	case strings.ContainsRune("“”‘’", r):
		diags.Errorf(pos, "unexpected curly quote %c <%U>; write a straight quote", r, r)
	case r == utf8.RuneError:
		diags.Errorf(pos, "source file is not valid UTF-8: byte 0x%02X outside a comment or literal", text[0])
	default:
		diags.Errorf(pos, "unexpected character %q <%U>", r, r)
	}
}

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

func (p *Parser) reset(m mark) {
	const costOfParsing = 32 // a token, against skipping it
	p.countRereading(costOfParsing * (max(p.index-m.index, 0) + 1))
	p.cursor, p.scope, p.closesList, p.dependentUses = m.cursor, m.scope, m.closesList, m.dependentUses
	if p.packs = p.packs[:min(m.packs, len(p.packs))]; p.diags.Stopped() {
		p.fail("")
	}
}

// countRereading stops code whose ambiguities nest, which takes exponential time to tell apart.
func (p *Parser) countRereading(tokens int) {
	const rereadingLimit = 1 << 29
	if p.reread += tokens; p.reread > rereadingLimit {
		p.diags.Fatalf(p.tok.Pos, "the code is too ambiguous or too deeply nested to be parsed in time")
		p.reread = 0
	}
}

// try runs parse in silence, and undoes it unless it succeeds.
func (p *Parser) try(parse func() bool) bool {
	start := p.mark()
	p.trials++
	ok := parse() && !p.failed
	if p.trials--; !ok {
		p.reset(start)
	}
	return ok
}

// lookahead runs parse in silence, and always undoes it.
func (p *Parser) lookahead(parse func() bool) (ok bool) {
	p.try(func() bool {
		ok = parse() && !p.failed
		return false
	})
	return ok
}

// NestingLimit bounds the depth of the tree, so that no pass over it can overflow the stack.
const NestingLimit = 2048

// ChainLimit bounds a row of binary operators or of "else if", which is as deep a tree but reads as flat.
const (
	ChainLimit = 1 << 18
	LongChain  = "a chain of operators or of 'else if' is longer than %d"
)

// link counts one more in a chain.
func (p *Parser) link(length *int) {
	if *length++; *length > ChainLimit && !p.failed {
		p.diags.Fatalf(p.tok.Pos, LongChain, ChainLimit)
		p.fail("")
	}
}

func (p *Parser) descend() {
	if p.depth++; p.depth > NestingLimit && !p.failed {
		p.diags.Fatalf(p.tok.Pos, "code is nested more than %d deep", NestingLimit)
		p.fail("")
	}
}

func (p *Parser) ascend() { p.depth-- }

// open consumes an opening bracket, inside which > is an operator again.
func (p *Parser) open(kind token.Kind) (outer bool) {
	p.expect(kind)
	outer, p.closesList = p.closesList, false
	return outer
}

func (p *Parser) close(kind token.Kind, outer bool) {
	p.expect(kind)
	p.closesList = outer
}

func isOpener(k token.Kind) bool {
	return k == token.LParen || k == token.LBracket || k == token.LBrace
}
func isCloser(k token.Kind) bool {
	return k == token.RParen || k == token.RBracket || k == token.RBrace
}

// skipBrackets moves past the bracket at the cursor and all up to its partner.
func (p *Parser) skipBrackets() {
	if p.failed {
		return
	}
	open := p.tok
	for i, depth := p.index, 0; p.tokens[i].Kind != token.EOF; i++ {
		if kind := p.tokens[i].Kind; kind == open.Kind {
			depth++
		} else if kind == open.Kind+1 {
			if depth--; depth == 0 {
				p.countRereading(i - p.index)
				p.seek(i + 1)
				return
			}
		}
	}
	p.countRereading(len(p.tokens) - p.index)
	p.seek(len(p.tokens) - 1)
	if p.trials == 0 {
		p.diags.Errorf(p.tok.Pos, "expected '%s'", open.Kind+1).Notef(open.Pos, "to match this '%s'", open.Kind)
	}
	p.failed = true
}

// recover moves from start to the end of the statement or declaration in which parsing failed.
func (p *Parser) recover(start mark) {
	if p.diags.Stopped() {
		return
	}
	failedAt := p.index
	p.reset(start)
	for depth := 0; !p.at(token.EOF); {
		if p.at(token.RBrace) && depth == 0 && p.index > start.index {
			return
		}
		switch t := p.advance(); {
		case t.Kind == token.LBrace:
			depth++
		case t.Kind == token.RBrace:
			if depth--; depth <= 0 && p.index > failedAt && !p.at(token.Else) && !p.at(token.Comma) && !isCloser(p.tok.Kind) {
				p.accept(token.Semicolon)
				return
			}
		case t.Kind == token.LParen && p.index > 1 && p.tokens[p.index-2].Kind == token.For:
			p.seek(p.index - 1)
			p.try(func() bool { p.skipBrackets(); return true })
			p.accept(token.LParen)
		case t.Kind == token.Semicolon && depth == 0 && p.index > failedAt && !p.at(token.Else):
			return
		}
	}
}

// takePacks returns the packs named since a mark, which an ellipsis at pos expands.
func (p *Parser) takePacks(since int, pos source.Pos) Packs {
	since = min(since, len(p.packs))
	packs := append(Packs(nil), p.packs[since:]...)
	if p.packs = p.packs[:since]; len(packs) == 0 {
		p.failAt(pos, "pack expansion does not contain any unexpanded parameter packs")
	}
	return packs
}

// acceptExpansion consumes an ellipsis, if there is one, and returns the packs that it expands.
func (p *Parser) acceptExpansion(since int) Packs {
	if !p.at(token.Ellipsis) {
		return nil
	}
	return p.takePacks(since, p.advance().Pos)
}
