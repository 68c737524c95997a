// Package cparse reads C. modernc.org/cc/v4 parses, and this package maps its tree to that of package syntax.
//
// modernc never sees the program's own text. It gets the skeleton of one piece at a time, such as
// a declaration or a function's body, in which every token has a neutral spelling, and in which
// what it would refuse or drop is left out. Its tree then gives the structure, and the original
// tokens give the meaning.
//
// The skeleton of the first line here is the second, where n1 and n2 stand for the two names:
//
//	static __attribute__((used)) unsigned long size = sizeof(struct S) + limit;
//	static int int n1 = sizeof(struct m) + n2;
//
// Throughout the package, an int that names a token is its index among the tokens of the file.
package cparse

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Config is what a parser works with.
type Config struct {
	Lang     lang.Options
	Names    *token.Names
	Keywords *token.Keywords
	Diags    *diag.List
	// BuiltIn knows the types of the built-in headers.
	BuiltIn *syntax.Shared
}

// Parser reads the declarations of one file.
type Parser struct {
	Config
	tokens  []token.Token
	pragmas *syntax.Pragmas
	globals map[token.Name]global
	next    int
	// lostDeclaration says that a name may be unknown only because of an earlier error.
	lostDeclaration bool
}

// global is an ordinary identifier at file scope.
type global struct {
	from   int // the first token of its declaration
	isType bool
	// promoted is the type in which an argument of this type is passed without a prototype, or Invalid.
	promoted tree.Kind
}

// scope is the ordinary identifiers that are visible at one place.
type scope struct {
	*Parser
	horizon int // the first token of the declaration at file scope that is being read
	locals  []local
	blocks  int // that are open
	depth   int // of the tree being built
}

type local struct {
	name   token.Name
	isType bool
}

// New returns a parser for preprocessed C.
func New(config Config, in pp.Output) *Parser {
	p := &Parser{Config: config, tokens: in.Tokens, globals: map[token.Name]global{}}
	p.pragmas = p.BuiltIn.NewPragmas(in)
	p.markKeywords()
	return p
}

// Next returns the next declaration of the file, or nil at its end.
func (p *Parser) Next() syntax.Decl {
	if pragma := p.pragmas.NextSymbolPragma(); pragma != nil {
		return pragma
	}
	for p.kind(p.next) != token.EOF && !p.Diags.Stopped() {
		from := p.next
		switch p.kind(from) {
		case token.RBrace:
			if !p.lostDeclaration {
				p.errorf(from, "extraneous closing brace ('}')")
			}
			p.next++
		case token.OpenMP:
			p.next = p.step(from + 1)
			return (&scope{Parser: p, horizon: from}).directive(from)
		case token.Semicolon:
			p.next++
		default:
			return (&scope{Parser: p, horizon: from}).externalDeclaration(from)
		}
	}
	return nil
}

func (s *scope) externalDeclaration(from int) syntax.Decl {
	to, hasBody := s.declarationEnd(from)
	form := declarationForm
	s.next = to
	if hasBody {
		end := s.closer(to)
		if s.kind(end) == token.EOF {
			s.next = end
			s.errorf(end, "expected '}'").Notef(s.tokens[to].Pos, "to match this '{'")
			return &syntax.BadDecl{At: s.at(from)}
		}
		s.next = end + 1
		form = functionHeadForm
	}
	piece := s.newPiece(form, from, to)
	external, problem := piece.parse()
	if problem != nil {
		piece.report(problem)
		s.salvageTypedef(from, to)
		s.lostDeclaration = true
		return &syntax.BadDecl{At: s.at(from)}
	}
	defer piece.refuseLeftovers()
	switch {
	case external.AsmStatement != nil:
		return piece.fileAsm(external.AsmStatement)
	case external.FunctionDefinition != nil:
		return piece.functionDefinition(external.FunctionDefinition)
	}
	return piece.declaration(external.Declaration)
}

// salvageTypedef keeps the name of a typedef that has an error, so that its uses still parse.
func (s *scope) salvageTypedef(from, to int) {
	if s.kind(from) == token.Typedef && s.kind(to-1) == token.Semicolon && s.kind(to-2) == token.Ident {
		s.declare(s.tokens[to-2].Name, global{isType: true})
	}
}

func (p *Parser) kind(i int) token.Kind {
	if i < 0 || i >= len(p.tokens) {
		return token.EOF
	}
	return p.tokens[i].Kind
}

func (p *Parser) at(i int) syntax.At { return syntax.At(p.tokens[i].Pos) }

func (p *Parser) spelling(i int) string { return p.tokens[i].Spelling(p.Names) }

func (p *Parser) errorf(i int, format string, args ...any) *diag.Diagnostic {
	return p.Diags.Errorf(p.tokens[i].Pos, format, args...)
}

func (p *Parser) name(i int) *syntax.Name {
	return &syntax.Name{NamePart: syntax.NamePart{At: p.at(i), Ident: p.tokens[i].Name}}
}

// lookup reports whether the program has declared name, and whether as a type.
func (s *scope) lookup(name token.Name) (isType, found bool) {
	for _, l := range slices.Backward(s.locals) {
		if l.name == name {
			return l.isType, true
		}
	}
	g, found := s.globals[name]
	return g.isType, found && g.from <= s.horizon
}

func (s *scope) isType(name token.Name) bool {
	if isType, found := s.lookup(name); found {
		return isType
	}
	return s.BuiltIn.IsBuiltInType(name)
}

func (s *scope) declare(name token.Name, g global) {
	if s.blocks > 0 {
		s.locals = append(s.locals, local{name, g.isType})
	} else if _, known := s.globals[name]; !known {
		g.from = s.horizon
		s.globals[name] = g
	}
}

// push opens a block, which pop closes with its result.
func (s *scope) push() int {
	s.blocks++
	return len(s.locals)
}

func (s *scope) pop(mark int) {
	s.blocks--
	s.locals = s.locals[:mark]
}

// descend reports whether the tree may grow deeper. Call ascend either way.
func (s *scope) descend(i int) bool {
	s.depth++
	if s.depth > syntax.NestingLimit {
		s.tooDeep(i)
	}
	return s.depth <= syntax.NestingLimit
}

func (s *scope) ascend() { s.depth-- }

func (p *Parser) tooDeep(i int) {
	p.Diags.Fatalf(p.tokens[i].Pos, "code is nested more than %d deep", syntax.NestingLimit)
}
