package cparse

import (
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// report explains a problem. It returns true if all that is wrong is a semicolon missing at the end of a line.
func (p *piece) report(e *problem) (lacksSemicolon bool) {
	if p.Diags.Stopped() {
		return false
	}
	i := e.index
	from := p.from
	if p.form == bodyForm {
		from = p.statementAround(i).from
	}
	// What stands before the token is what stands before its attributes.
	after := p.startWithAttributes(i)
	switch {
	case p.kind(i) == token.Unknown:
		syntax.ReportStray(p.Diags, p.tokens[i].Pos, p.spelling(i))
	case p.reportUnreserved(from, i) || p.reportCXX(from, e):
		// A more likely cause has been reported.
	case p.isUnknownType(from, after-1, i):
		p.unknownType(after - 1)
	case p.wantsSemicolon(e) && i > from:
		p.missingSemicolon(after, p.statementName(from, after))
		return p.tokens[after].Flags&token.StartsLine != 0 || p.kind(i) == token.RBrace
	default:
		p.errorf(i, "%s", p.wording(e))
	}
	return false
}

func (p *piece) wantsSemicolon(e *problem) bool {
	if e.expected == "';'" || e.expected == "external declaration" {
		return true
	}
	atEndOfDeclaration := e.index == p.to && p.form == declarationForm
	return atEndOfDeclaration && !strings.HasPrefix(e.expected, "')") && p.kind(e.index-1) != token.Semicolon
}

// missingSemicolon points just after the token before next.
func (p *Parser) missingSemicolon(next int, after string) {
	last := p.tokens[next-1]
	pos := last.Pos + source.Pos(len(last.Spelling(p.Names)))
	if last.Pos.InMacro() {
		pos = p.Diags.Sources.ExpandedEnd(last.Pos)
	}
	p.Diags.Errorf(pos, "expected ';' after %s", after)
}

// statementName names what the tokens up to end leave unfinished.
func (p *piece) statementName(from, end int) string {
	from = p.skipAttributes(from)
	for i := from; i < end; i = p.step(i) {
		switch kind := p.kind(i); kind {
		case token.Return, token.Break, token.Continue, token.Goto, token.Asm:
			return kind.String() + " statement"
		case token.Struct, token.Union, token.Enum:
			if p.kind(end-1) == token.RBrace {
				return kind.String()
			}
		}
	}
	switch {
	case p.form != bodyForm || p.startsDeclaration(from):
		return "declaration"
	case p.kind(from) == token.While && p.step(from+1) == end:
		return "do/while statement"
	}
	return "expression"
}

// wording puts what modernc expected into the words of the C++ parser.
func (p *piece) wording(e *problem) string {
	switch expected := e.expected; {
	case strings.HasPrefix(expected, "LHS"):
		return "expression is not assignable"
	case len(expected) == len("'x'") && expected[0] == '\'':
		return "expected " + expected
	case expected == "WHILE":
		return "expected 'while' in do/while loop"
	case expected == "STRINGLITERAL":
		return "expected string literal"
	case expected == "IDENTIFIER" || expected == "identifier" || expected == "enumerator":
		return "expected identifier"
	case strings.Contains(expected, "abstract declarator"):
		return "expected ')'"
	case strings.Contains(expected, "declarator") || expected == "type qualifier":
		return "expected identifier or '('"
	case strings.HasSuffix(expected, "specifier"):
		return "expected a name or '{' after the tag keyword"
	case strings.Contains(expected, "expression") || strings.Contains(expected, "initializer") || p.form == bodyForm:
		return "expected expression"
	}
	return "expected a declaration"
}

// isUnknownType reports whether the identifier at i stands where a type would make sense of the token at next.
func (p *piece) isUnknownType(from, i, next int) bool {
	if i < from || p.kind(i) != token.Ident {
		return false
	}
	if p.kind(next) != token.Ident && p.kind(next) != token.Star && !p.startsDeclaration(next) {
		return false
	}
	if _, declared := p.lookup(p.tokens[i].Name); declared || p.isType(p.tokens[i].Name) {
		return false
	}
	// A name at the end of a line in a body more likely lacks its semicolon.
	if p.tokens[next].Flags&token.StartsLine != 0 && p.form == bodyForm {
		return false
	}
	before := p.startWithAttributes(i) - 1
	switch kind := p.kind(before); kind {
	case token.LParen, token.Comma, token.LBrace, token.Semicolon:
		return true
	default:
		return before < from || storageFlags[kind] != 0 || qualifierBits[kind] != 0
	}
}

func (p *Parser) unknownType(i int) {
	switch name := p.spelling(i); {
	case name == "bool":
		p.errorf(i, "unknown type name 'bool'; in C it comes from <stdbool.h>")
	case p.isTag(i):
		const hint = "C needs 'struct', 'union' or 'enum' before a tag, where C++ does not"
		p.errorf(i, "unknown type name '%s'; %s", name, hint)
	case !p.lostDeclaration:
		p.errorf(i, "unknown type name '%s'", name)
	}
}

// isTag reports whether the name at use has earlier followed struct, union or enum.
func (p *Parser) isTag(use int) bool {
	for i := range use {
		before := p.kind(i - 1)
		followsTagKeyword := before == token.Struct || before == token.Union || before == token.Enum
		if followsTagKeyword && p.tokens[i].Name == p.tokens[use].Name {
			return true
		}
	}
	return false
}

// reportUnreserved looks up to the token at last for a word that is a keyword only in other modes of C.
func (p *piece) reportUnreserved(from, last int) bool {
	for i := from; i <= last; i++ {
		if p.refuseUnreserved(i) {
			return true
		}
	}
	return false
}

// refuseUnreserved reports an error, and returns true, if the token at i is such a word and is used as the keyword.
func (s *scope) refuseUnreserved(i int) bool {
	if s.kind(i) != token.Ident {
		return false
	}
	next := s.kind(i + 1)
	used := false
	switch s.spelling(i) {
	case "asm", "typeof":
		used = next == token.LParen || next == token.Volatile || next == token.Inline || next == token.Goto
	case "inline", "restrict":
		used = next == token.Ident || next.IsKeyword()
	}
	if !used {
		return false
	}
	if _, declared := s.lookup(s.tokens[i].Name); declared {
		return false
	}
	const message = "'%[1]s' is not a keyword in this mode of C; write '__%[1]s__', which works in every mode"
	s.errorf(i, message, s.spelling(i))
	return true
}

// reportCXX looks for C++ that would explain a problem.
func (p *piece) reportCXX(from int, e *problem) bool {
	for i := from; i <= e.index; i++ {
		if what := p.cxxAt(i); what != "" {
			p.refuseCXX(i, what)
			return true
		}
	}
	i := e.index
	kind, before := p.kind(i), p.kind(i-1)
	wantsExpression := strings.Contains(e.expected, "expression")
	var what string
	switch {
	case (kind == token.Amp || kind == token.AndAnd) && !wantsExpression:
		what = "a reference"
	case kind == token.Assign && e.expected == "')'" && p.form != bodyForm:
		what = "a default argument"
	case kind == token.Assign && e.expected == "';'" && p.form == declarationForm:
		what = "a default member initializer"
	case kind == token.LBracket && wantsExpression:
		what = "a lambda"
	case kind == token.LBrace && before == token.RParen && p.form == declarationForm && e.expected == "';'":
		what = "a member function"
	case kind == token.Colon && before == token.Ident && p.kind(i-2) == token.Struct:
		what = "a base class"
	case kind == token.Colon && p.kind(from) == token.For && e.expected == "';'":
		what = "a range-based for loop"
	case before == token.Lt && p.kind(i-2) == token.Ident && p.startsType(i):
		what = "a template argument"
	case syntax.IsBasicKeyword(kind) && p.kind(i+1) == token.LParen && wantsExpression:
		what = "a function-style cast"
	default:
		return false
	}
	p.refuseCXX(i, what)
	return true
}

// cxxAt names the C++ that the token at i can only be, or returns "".
func (p *piece) cxxAt(i int) string {
	next := p.kind(i + 1)
	switch p.kind(i) {
	case token.Extern:
		if next == token.StringLit {
			return "'extern " + p.spelling(i+1) + "'"
		}
	case token.ColonColon:
		if next == token.Ident && !p.inAttribute(i) {
			return "'::'"
		}
	case token.Ident:
		if _, declared := p.lookup(p.tokens[i].Name); declared {
			return ""
		}
		if word := p.spelling(i); isCXXKeywordBefore(word, next) {
			return "'" + word + "'"
		}
	}
	return ""
}

// isCXXKeywordBefore reports whether word is a keyword of C++, followed by a token that it takes there.
func isCXXKeywordBefore(word string, next token.Kind) bool {
	switch word {
	case "template", "static_cast", "reinterpret_cast", "const_cast", "dynamic_cast":
		return next == token.Lt || next.IsKeyword()
	case "class", "namespace", "using", "typename", "constexpr", "virtual", "friend", "explicit", "mutable",
		"new", "delete", "throw", "try":
		return next == token.Ident || next.IsKeyword() || next == token.LBrace
	case "public", "private", "protected":
		return next == token.Colon
	case "operator", "decltype", "noexcept":
		return true
	}
	return false
}

func (p *piece) inAttribute(i int) bool {
	for end, start := range p.attributeStarts {
		if start <= i && i < end {
			return true
		}
	}
	return false
}

func (p *Parser) refuseCXX(i int, what string) {
	remedy := "-x cuda or -x hip"
	if p.Lang.Offload != lang.NoOffload {
		remedy = "-std=c++17"
	}
	p.errorf(i, "%s is C++, but this file is compiled as C; use %s for C++", what, remedy)
}
