package ptx

// This file parses operands.

type operandKind uint8

const (
	nameOperand    operandKind = iota // a register, a variable or a label; or _, which drops a result
	integerOperand                    // number holds it
	singleOperand                     // number holds the bits of an f32
	doubleOperand                     // number holds the bits of an f64
	vectorOperand                     // {a, b}
	listOperand                       // (a, b), of a call
	addressOperand                    // [a+4], or of a texture [a, {x, y}]
	pairOperand                       // d|p, the two results of an instruction
	elementOperand                    // a[i], of an array; the index is the only part
	genericOperand                    // generic(a)+4, in an initializer
	byteOperand                       // 0xff00(a), in an initializer; number says which byte of the only part
)

type operand struct {
	kind       operandKind
	name       string
	selector   string // x in %tid.x, b1 in r.b1
	isNegated  bool   // !p
	hasMinus   bool   // -r, which only vmad takes
	isUnsigned bool   // of an integer
	number     int64  // of a name, the offset after it
	parts      []operand
}

func (o operand) isSink() bool { return o.kind == nameOperand && o.name == "_" }

// spelling returns a name with its selector.
func (o operand) spelling() string {
	if o.selector == "" {
		return o.name
	}
	return o.name + "." + o.selector
}

func (p *parser) operandsUpTo(closer string) (all []operand) {
	for !p.accept(closer) {
		if all != nil && !p.accept(",") {
			p.expected("',' or '" + closer + "'")
		}
		o := p.operand()
		if p.accept("|") {
			o = operand{kind: pairOperand, parts: []operand{o, p.operand()}}
		}
		all = append(all, o)
	}
	return all
}

// nest guards the recursion. It returns what undoes it.
func (p *parser) nest() func() {
	p.depth++
	if p.depth > maxNesting {
		unsupported(p.token.line, "an operand that nests more than %d deep", maxNesting)
	}
	return func() { p.depth-- }
}

// peek returns the token after the current one.
func (p *parser) peek() token {
	ahead := p.scanner
	return ahead.next()
}

// operand = "{" operands "}" | "[" operands "]" | ["!" | "-"] named | constant
func (p *parser) operand() operand {
	defer p.nest()()
	switch {
	case p.accept("{"):
		return operand{kind: vectorOperand, parts: p.operandsUpTo("}")}
	case p.accept("["):
		address := operand{kind: addressOperand, parts: p.operandsUpTo("]")}
		p.acceptDirective("unified") // every address is
		return address
	case p.at("!") && p.peek().kind == nameToken:
		p.advance()
		return operand{kind: nameOperand, name: p.name(), isNegated: true}
	case p.at("-") && p.peek().kind == nameToken && p.peek().text != warpSizeName:
		p.advance()
		o := p.named()
		o.hasMinus = true
		return o
	case p.token.kind != nameToken || p.token.text == warpSizeName:
		return p.constant()
	}
	return p.named()
}

// named = name ("[" operand "]" | [selector] [offset])
func (p *parser) named() operand {
	o := operand{kind: nameOperand, name: p.name()}
	if p.accept("[") {
		o.kind = elementOperand
		o.parts = []operand{p.operand()}
		p.expect("]")
		return o
	}
	if p.token.kind == dottedToken {
		o.selector = p.advance().text
	}
	o.number = p.offset()
	return o
}

// offset = [("+" | "-") constant]
func (p *parser) offset() int64 {
	if p.at("+") || p.at("-") {
		return p.integer(p.constant())
	}
	return 0
}

// callOperands are told from others, since a list of arguments may start with a constant, as in (1, x).
func (p *parser) callOperands() (all []operand) {
	for more := true; more; more = p.accept(",") {
		if p.accept("(") {
			all = append(all, operand{kind: listOperand, parts: p.operandsUpTo(")")})
		} else {
			all = append(all, operand{kind: nameOperand, name: p.name()})
		}
	}
	p.expect(";")
	return all
}
