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
	reread   int // the work spent on going over tokens again; see countRereading
	names    *token.Names
	keywords *token.Keywords
	diags    *diag.List
	library  Library

	global       *scope
	members      map[token.Name]kindSet // of the class members and enumerators with each name
	declarations int32                  // how many the user's namespaces hold so far
	plainValue   symbol                 // shared by all the variables of which there is nothing more to know
	// noinline is CUDA's __noinline__, which cannot be a macro since libraries use it as an attribute's name.
	noinline token.Name
}

// NewShared returns the state in which only the compiler's own types are declared.
func NewShared(names *token.Names, keywords *token.Keywords, diags *diag.List, library Library) *Shared {
	s := &Shared{
		names:      names,
		keywords:   keywords,
		diags:      diags,
		library:    library,
		global:     &scope{kind: namespaceScope},
		members:    map[token.Name]kindSet{},
		plainValue: symbol{kind: valueName},
		noinline:   names.Intern("__noinline__"),
	}
	predeclare := func(kind symbolKind, all ...string) {
		for _, name := range all {
			s.global.names.Set(names.Intern(name), &symbol{kind: kind})
		}
	}
	predeclare(typeName, "__int128_t", "__uint128_t", "__builtin_va_list")
	predeclare(typeName, "__amdgpu_buffer_rsrc_t", "__amdgpu_texture_t")
	predeclare(typeTemplate, "__make_integer_seq", "__type_pack_element")
	return s
}

// Parser reads one list of tokens by recursive descent. After an error it sees only EOF, so that every
// rule returns at once, until a statement or declaration recovers or a trial is undone.
//
// A method that parses a rule has the rule above it, where "x?" is optional, "x*" repeats, and "x, ..." is a list.
// One named atX or startsX only looks, and consumes nothing.
type Parser struct {
	*Shared
	tokens  []token.Token
	pragmas *Pragmas
	builtIn bool
	horizon int32 // the last declaration in a namespace that is visible

	cursor
	scope  *scope
	trials int // how many tentative parses are under way; see try
	depth  int // of the tree so far; see descend
	// closesList says that a > ends a template argument list here.
	closesList bool
	// isUnevaluated says that a name here makes no lambda capture.
	isUnevaluated bool
	// typeOnlyAt is the index of the specifiers that need no "typename"; see implyTypename.
	typeOnlyAt int
	// dependentUses counts the names seen that depend on a template parameter.
	dependentUses    int
	packs            Packs                   // seen and not yet expanded
	parsedNames      map[int]*rememberedName // by the index of the first token; see name
	construct        construct
	given            assumptions  // to the reading under way
	coroutineKeyword source.Pos   // the first in the body being read, or 0
	lastBlock        int          // the index at which the latest block began
	visibility       *impliedAttr // of the namespace around, or nil
}

// cursor is a place among the tokens. tok is a copy, so that ">>" and "::" can be consumed half at a time.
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
		p.packs = p.packs[:0]
		p.parsedNames = nil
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

// advance consumes the current token and returns it. It never moves past EOF.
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

// accept consumes the current token if it has the given kind.
func (p *Parser) accept(kind token.Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.advance()
	return true
}

// atWord tests for an identifier that is a keyword only in its context, such as "final".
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
	isForgotten := p.startsLine() || p.at(token.RBrace)
	if isForgotten && !p.isTentative() && !p.at(token.Unknown) {
		p.diags.Errorf(pos, "expected ';' after %s", after)
		return
	}
	p.failAt(pos, "expected ';' after %s", after)
}

func (p *Parser) startsLine() bool { return p.tok.Flags&token.StartsLine != 0 }

func (p *Parser) fail(format string, args ...any) { p.failAt(p.tok.Pos, format, args...) }

// failAt reports a syntax error, unless it follows from another or the parse is tentative, and gives up.
func (p *Parser) failAt(pos source.Pos, format string, args ...any) {
	if !p.failed && !p.isTentative() {
		if p.at(token.Unknown) {
			ReportStray(p.diags, p.tok.Pos, p.tok.Spelling(p.names))
		} else {
			p.diags.Errorf(pos, format, args...)
		}
	}
	p.failed = true
	p.tok = token.Token{Kind: token.EOF, Pos: p.tok.Pos}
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

// NestingLimit bounds the depth of the tree, so that no pass over it can overflow the stack.
const NestingLimit = 2048

// ChainLimit bounds a row of binary operators or of "else if", which is as deep a tree but reads as flat.
const (
	ChainLimit = 1 << 18
	LongChain  = "a chain of operators or of 'else if' is longer than %d"
)

// link counts one more in a chain.
func (p *Parser) link(length *int) {
	*length++
	if *length > ChainLimit && !p.failed {
		p.diags.Fatalf(p.tok.Pos, LongChain, ChainLimit)
		p.fail("")
	}
}

// descend counts one more level of the tree. Every cycle of the grammar's recursion passes through it.
func (p *Parser) descend() {
	p.depth++
	if p.depth > NestingLimit && !p.failed {
		p.diags.Fatalf(p.tok.Pos, "code is nested more than %d deep", NestingLimit)
		p.fail("")
	}
}

func (p *Parser) ascend() { p.depth-- }

// open consumes an opening bracket, inside which > is an operator again.
func (p *Parser) open(kind token.Kind) (outer bool) {
	p.expect(kind)
	outer = p.closesList
	p.closesList = false
	return outer
}

// close consumes a closing bracket, and gives > the meaning that open returned.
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

// closerOf returns the partner of an opening bracket.
func closerOf(opener token.Kind) token.Kind { return opener + 1 }

// skipBrackets moves past the bracket at the cursor and all up to its partner.
func (p *Parser) skipBrackets() {
	if p.failed {
		return
	}
	open := p.tok
	closer := closerOf(open.Kind)
	depth := 0
	for i := p.index; p.tokens[i].Kind != token.EOF; i++ {
		switch p.tokens[i].Kind {
		case open.Kind:
			depth++
		case closer:
			depth--
			if depth == 0 {
				p.countRereading(i - p.index)
				p.seek(i + 1)
				return
			}
		}
	}
	p.countRereading(len(p.tokens) - p.index)
	p.seek(len(p.tokens) - 1)
	if p.trials == 0 {
		p.diags.Errorf(p.tok.Pos, "expected '%s'", closer).Notef(open.Pos, "to match this '%s'", open.Kind)
	}
	p.failed = true
}

// recover moves from start to the end of the statement or declaration in which parsing failed:
// past the first ";" or "}" after the error that is not nested in braces.
func (p *Parser) recover(start mark) {
	if p.diags.Stopped() {
		return
	}
	failedAt := p.index
	p.reset(start)
	depth := 0
	for !p.at(token.EOF) {
		if p.at(token.RBrace) && depth == 0 && p.index > start.index {
			return // it closes the block or class around
		}
		kind := p.advance().Kind
		mayEnd := p.index > failedAt && !p.at(token.Else)
		switch kind {
		case token.LBrace:
			depth++
		case token.RBrace:
			depth--
			// The braces of a lambda or a list end in the middle of an expression.
			inExpression := p.at(token.Comma) || isCloser(p.tok.Kind)
			if depth <= 0 && mayEnd && !inExpression {
				p.accept(token.Semicolon)
				return
			}
		case token.LParen:
			// The semicolons in the head of a for end nothing.
			if p.index > 1 && p.tokens[p.index-2].Kind == token.For {
				p.seek(p.index - 1)
				p.parses(p.skipBrackets)
				p.accept(token.LParen)
			}
		case token.Semicolon:
			if depth == 0 && mayEnd {
				return
			}
		}
	}
}

// takePacks returns the packs that an ellipsis at pos expands: those named since p.packs had a length of since.
func (p *Parser) takePacks(since int, pos source.Pos) Packs {
	since = min(since, len(p.packs))
	packs := append(Packs(nil), p.packs[since:]...)
	p.packs = p.packs[:since]
	if len(packs) == 0 {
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
