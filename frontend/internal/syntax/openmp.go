package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/token"
)

// Unlike other pragmas, OpenMP's directives are part of the grammar. So they are put among the tokens, each in
// parentheses after a token of their own, and with an empty statement if they take none:
//
//	#pragma omp single nowait       OpenMP ( single nowait )
//	f();                            f ( ) ;
//	#pragma omp barrier             OpenMP ( barrier ) ;

// Directive is "#pragma omp ..." with its statement. It is a declaration too, for threadprivate.
type Directive struct {
	stmt
	decl
	At
	Name       string
	Constructs Constructs
	// Clauses has one of the directive's own name for its argument, as in critical(name).
	Clauses []Clause
	Body    Stmt
}

// Clause is Name(Word: Items: Value), with the parts that it has.
type Clause struct {
	At
	Name  string
	Word  string // a kind or an operator
	Items []ListItem
	Value Expr
}

// ListItem is a variable, or a section of an array.
type ListItem struct {
	X        Expr
	Sections []Section
}

// Section is [Lower:Length], of which either may be nil, or else [Lower].
type Section struct {
	Lower, Length Expr
	IsElement     bool
}

// Constructs is the set of those that a directive combines.
type Constructs uint32

// The constructs.
const (
	OMPParallel Constructs = 1 << iota
	OMPFor
	OMPSimd
	OMPSections
	OMPSingle
	OMPMaster
	OMPMasked
	OMPCritical
	OMPOrdered
	OMPAtomic
	OMPTask
	OMPTaskGroup

	// These take no statement. A section only divides the block of its sections.

	OMPSection
	OMPBarrier
	OMPFlush
	OMPTaskWait
	OMPTaskYield
	OMPThreadPrivate
	OMPDeclareSimd

	// OMPWorksharing are those that divide work among the threads of a team.
	OMPWorksharing = OMPFor | OMPSections | OMPSingle
)

// Has reports whether any of some constructs is in the set.
func (c Constructs) Has(some Constructs) bool { return c&some != 0 }

func (c Constructs) takesStatement() bool { return c != 0 && c < OMPSection }

type directiveRow struct {
	name       string
	constructs Constructs
}

// directives has a name before any that it starts with. Those without constructs would pass for shorter ones.
var directives = [...]directiveRow{
	{"parallel for simd", OMPParallel | OMPFor | OMPSimd},
	{"parallel for", OMPParallel | OMPFor},
	{"parallel sections", OMPParallel | OMPSections},
	{"parallel master taskloop", 0},
	{"parallel masked taskloop", 0},
	{"parallel master", OMPParallel | OMPMaster},
	{"parallel masked", OMPParallel | OMPMasked},
	{"parallel loop", 0},
	{"parallel", OMPParallel},
	{"for simd", OMPFor | OMPSimd},
	{"for", OMPFor},
	{"simd", OMPSimd},
	{"sections", OMPSections},
	{"section", OMPSection},
	{"single", OMPSingle},
	{"master taskloop", 0},
	{"masked taskloop", 0},
	{"master", OMPMaster},
	{"masked", OMPMasked},
	{"critical", OMPCritical},
	{"ordered", OMPOrdered},
	{"atomic", OMPAtomic},
	{"task", OMPTask},
	{"taskgroup", OMPTaskGroup},
	{"barrier", OMPBarrier},
	{"flush", OMPFlush},
	{"taskwait", OMPTaskWait},
	{"taskyield", OMPTaskYield},
	{"threadprivate", OMPThreadPrivate},
	{"declare simd", OMPDeclareSimd},
	{"declare reduction", 0},
	{"declare target", 0},
	{"declare variant", 0},
}

// directiveAt returns the one that some tokens start with. One that is not supported has no constructs.
func (s *Shared) directiveAt(tokens []token.Token) directiveRow {
	const mostWords = 3
	text := ""
	for _, t := range tokens[:min(len(tokens), mostWords)] {
		text += t.Spelling(s.names) + " "
	}
	for _, row := range directives {
		if strings.HasPrefix(text, row.name+" ") {
			return row
		}
	}
	first, _, _ := strings.Cut(text, " ")
	return directiveRow{name: first}
}

// WithDirectives returns a text in which the directives that a mode heeds have gone from the pragmas to the tokens.
func (s *Shared) WithDirectives(in pp.Output, mode lang.OpenMP) pp.Output {
	var out pp.Output
	taken := 0 // the tokens of in that out has
	for _, pragma := range in.Pragmas {
		out.Tokens = append(out.Tokens, in.Tokens[taken:pragma.Before]...)
		taken = pragma.Before
		if pragma.Tokens[0].Spelling(s.names) == "omp" {
			out.Tokens = append(out.Tokens, s.directiveTokens(pragma, mode)...)
			continue
		}
		pragma.Before = len(out.Tokens)
		out.Pragmas = append(out.Pragmas, pragma)
	}
	out.Tokens = append(out.Tokens, in.Tokens[taken:]...)
	for _, pragma := range out.Pragmas {
		out.Tokens[pragma.Before].Flags |= token.AfterPragma
	}
	return out
}

// directiveTokens returns nil for a directive that is left out.
func (s *Shared) directiveTokens(pragma pp.Pragma, mode lang.OpenMP) []token.Token {
	words := pragma.Tokens[1:]
	constructs := s.directiveAt(words).constructs
	switch {
	case constructs == OMPDeclareSimd:
		return nil // it offers versions of a function for vectors, which a compiler need not make
	case mode == lang.OpenMPSimd && !constructs.Has(OMPSimd):
		return nil
	case !isBalanced(words):
		s.diags.Errorf(pragma.Pos, "the brackets of this OpenMP directive do not match")
		return nil
	}
	head := []token.Token{
		{Kind: token.OpenMP, Pos: pragma.Pos, Flags: token.StartsLine},
		{Kind: token.LParen, Pos: pragma.Pos},
	}
	tail := []token.Token{{Kind: token.RParen, Pos: pragma.Pos}}
	if !constructs.takesStatement() {
		tail = append(tail, token.Token{Kind: token.Semicolon, Pos: pragma.Pos})
	}
	return slices.Concat(head, words, tail)
}

func isBalanced(tokens []token.Token) bool {
	var closers []token.Kind
	for _, t := range tokens {
		switch last := len(closers) - 1; {
		case isOpener(t.Kind):
			closers = append(closers, closerOf(t.Kind))
		case isCloser(t.Kind) && (last < 0 || closers[last] != t.Kind):
			return false
		case isCloser(t.Kind):
			closers = closers[:last]
		}
	}
	return len(closers) == 0
}

// directive: OpenMP ( name clause* ) statement
func (p *Parser) directive() *Directive {
	start := p.index
	p.advance()
	p.skipBrackets()
	d := p.ReadDirective(DirectiveText{Tokens: p.tokens, Start: start, Operand: p.clauseOperand, Fail: p.failAt})
	d.Body = p.subStatement()
	return d
}

// clauseOperand parses some tokens of a directive as an expression.
func (p *Parser) clauseOperand(from, to int) Expr {
	if p.failed {
		return &BadExpr{At: p.here()}
	}
	sub := p.readerOf(pp.Pragma{Pos: p.tokens[to].Pos, Tokens: p.tokens[from:to]})
	sub.depth = p.depth
	x := sub.ambiguousExpression(func(sub *Parser) Expr {
		whole := sub.expression()
		if !sub.at(token.EOF) {
			sub.fail("expected the end of the expression")
		}
		return whole
	})
	if sub.failed {
		p.failed = true // it has been reported
		p.fail("")
	}
	return x
}
