package ptx

// This file parses statements. It knows no instruction by name.

import (
	"strconv"
	"strings"
)

type statementKind uint8

// The braces of a block are statements of their own, since each may stand in another asm statement.
const (
	instructionStatement statementKind = iota
	declarationStatement
	labelStatement
	openingBrace
	closingBrace
	locationStatement // .loc
	// These three have a label, by which an instruction names them.
	prototypeStatement
	callTargetsStatement
	branchTargetsStatement
)

type statement struct {
	kind statementKind
	line int
	name string // of a label; of an instruction, its first word
	// modifiers are the words after the name, without their dots.
	modifiers []string

	guard    *operand // the predicate after @, or nil
	operands []operand

	declaration *declaration
	prototype   *function
	targets     []string
	location    *location
}

// opcode spells an instruction without its operands.
func (s *statement) opcode() string {
	return strings.Join(append([]string{s.name}, s.modifiers...), ".")
}

type parser struct {
	scanner
	token token
	depth int // within an operand
}

func newParser(text string) *parser {
	p := &parser{scanner: scanner{rest: text, line: 1}}
	p.advance()
	return p
}

// parse takes the text of an asm statement.
func parse(text string) (statements []statement) {
	p := newParser(text)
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

func (p *parser) atDirective(word string) bool {
	return p.token.kind == dottedToken && p.token.text == word
}

func (p *parser) acceptDirective(word string) bool {
	if !p.atDirective(word) {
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
	if !p.acceptDirective("pragma") {
		return false
	}
	for p.token.kind == stringToken || p.at(",") {
		p.advance()
	}
	p.expect(";")
	return true
}

// statement = "{" | "}" | location | declaration ";" | name ":" [list] | ["@" operand] name {modifier} operands ";"
func (p *parser) statement() statement {
	s := statement{line: p.token.line}
	switch {
	case p.accept("{"):
		s.kind = openingBrace
		return s
	case p.accept("}"):
		s.kind = closingBrace
		return s
	case p.acceptDirective("loc"):
		s.kind = locationStatement
		s.location = p.location()
		return s
	case p.token.kind == dottedToken:
		s.kind = declarationStatement
		s.declaration = p.declarations(p.linkage())
		return s
	case p.accept("@"):
		s.guard = &operand{kind: nameOperand, isNegated: p.accept("!")}
		s.guard.name = p.name()
	}
	s.name = p.name()
	if s.guard == nil && p.accept(":") {
		p.afterLabel(&s)
		return s
	}
	for p.token.kind == dottedToken {
		s.modifiers = append(s.modifiers, p.advance().text)
	}
	if s.name == "call" {
		s.operands = p.callOperands()
	} else {
		s.operands = p.operandsUpTo(";")
	}
	return s
}

// list = ".callprototype" prototype ";" | (".calltargets" | ".branchtargets") targets ";"
func (p *parser) afterLabel(s *statement) {
	switch {
	case p.acceptDirective("callprototype"):
		s.kind = prototypeStatement
		s.prototype = p.prototype()
	case p.acceptDirective("calltargets"):
		s.kind = callTargetsStatement
		s.targets = p.targets()
	case p.acceptDirective("branchtargets"):
		s.kind = branchTargetsStatement
		s.targets = p.targets()
	default:
		s.kind = labelStatement
		return
	}
	p.expect(";")
}

// targets = name ["<" number ">"] {"," targets}
func (p *parser) targets() (names []string) {
	for more := true; more; more = p.accept(",") {
		name := p.name()
		if !p.accept("<") {
			names = append(names, name)
			continue
		}
		count := p.size()
		if int64(len(names))+count > maxListLength {
			unsupported(p.token.line, "a list of more than %d labels", maxListLength)
		}
		for i := range count {
			names = append(names, name+strconv.FormatInt(i, 10))
		}
		p.expect(">")
	}
	return names
}

// size takes a number that is at least 1. Only within parentheses may it have operators, as a ">" may follow.
func (p *parser) size() int64 { return p.checkedSize(p.unary()) }

func (p *parser) checkedSize(o operand) int64 {
	n := p.integer(o)
	if n < 1 || n > maxVariableSize {
		unsupported(p.token.line, "a size of %d", n)
	}
	return n
}
