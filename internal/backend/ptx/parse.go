package ptx

// This file parses statements. It knows no instruction by name.

import "strings"

type statementKind uint8

// The braces of a block are statements of their own, since each may stand in another asm statement.
const (
	instructionStatement statementKind = iota
	declarationStatement
	labelStatement
	openingBrace
	closingBrace
)

type statement struct {
	kind statementKind
	line int
	name string // of a label; of an instruction, its first word; of a declaration, its state space
	// modifiers are the words after the name, without their dots.
	modifiers []string

	guard    *operand // the predicate after @, or nil
	operands []operand

	align     int64 // or 0
	variables []declarator
}

// opcode spells an instruction without its operands.
func (s *statement) opcode() string {
	return strings.Join(append([]string{s.name}, s.modifiers...), ".")
}

type declarator struct {
	name     string
	count    int64 // 4 in %r<4>, which declares %r0 to %r3; otherwise 0
	elements int64 // of an array; otherwise 1
}

type parser struct {
	scanner
	token token
	depth int // within an operand
}

func parse(text string) (statements []statement) {
	p := &parser{scanner: scanner{rest: text, line: 1}}
	p.advance()
	for p.token.kind != endToken {
		if !p.accept(";") && !p.skipPragma() {
			statements = append(statements, p.statement())
		}
	}
	return statements
}

func (p *parser) advance() token {
	passed := p.token
	p.token = p.next()
	return passed
}

func (p *parser) at(punctuation string) bool {
	return p.token.kind == punctuationToken && p.token.text == punctuation
}

func (p *parser) accept(punctuation string) bool {
	if !p.at(punctuation) {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(punctuation string) {
	if !p.accept(punctuation) {
		p.expected("'" + punctuation + "'")
	}
}

func (p *parser) expected(what string) {
	invalid(p.token.line, "expected %s before %s", what, p.token)
}

func (p *parser) name() string {
	if p.token.kind != nameToken {
		p.expected("a name")
	}
	return p.advance().text
}

// skipPragma passes over a hint to ptxas, such as .pragma "nounroll".
func (p *parser) skipPragma() bool {
	if p.token.kind != dottedToken || p.token.text != "pragma" {
		return false
	}
	p.advance()
	for p.token.kind == stringToken || p.at(",") {
		p.advance()
	}
	p.expect(";")
	return true
}

// statement = "{" | "}" | declaration | name ":" | ["@" operand] name {modifier} [operand {"," operand}] ";"
func (p *parser) statement() statement {
	s := statement{line: p.token.line}
	switch {
	case p.accept("{"):
		s.kind = openingBrace
		return s
	case p.accept("}"):
		s.kind = closingBrace
		return s
	case p.token.kind == dottedToken:
		return p.declaration()
	case p.accept("@"):
		s.guard = &operand{kind: nameOperand, isNegated: p.accept("!")}
		s.guard.name = p.name()
	}
	s.name = p.name()
	if s.guard == nil && p.accept(":") {
		s.kind = labelStatement
		return s
	}
	for p.token.kind == dottedToken {
		s.modifiers = append(s.modifiers, p.advance().text)
	}
	s.operands = p.operandsUpTo(";")
	return s
}

// declaration = space {modifier | ".align" number} declarator {"," declarator} ";"
func (p *parser) declaration() statement {
	s := statement{kind: declarationStatement, line: p.token.line}
	s.name = p.advance().text
	if s.name != "reg" && s.name != "local" && s.name != "shared" {
		unsupported(s.line, "the directive '.%s'", s.name)
	}
	for p.token.kind == dottedToken {
		if word := p.advance().text; word == "align" {
			s.align = p.size()
		} else {
			s.modifiers = append(s.modifiers, word)
		}
	}
	s.variables = []declarator{p.declarator()}
	for p.accept(",") {
		s.variables = append(s.variables, p.declarator())
	}
	p.expect(";")
	return s
}

// declarator = name ("<" number ">" | {"[" number "]"})
func (p *parser) declarator() declarator {
	d := declarator{name: p.name(), elements: 1}
	if p.accept("<") {
		d.count = p.size()
		p.expect(">")
		return d
	}
	for p.accept("[") {
		d.elements *= p.size()
		if d.elements > maxVariableSize {
			unsupported(p.token.line, "an array of more than %d elements", maxVariableSize)
		}
		p.expect("]")
	}
	return d
}

func (p *parser) size() int64 {
	n := p.integer(p.constant())
	if n < 1 || n > maxVariableSize {
		unsupported(p.token.line, "a size of %d", n)
	}
	return n
}
