package ptx

// This file parses operands, and folds the constant expressions among them.

import (
	"math"
	"strconv"
	"strings"
)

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
)

type operand struct {
	kind       operandKind
	name       string
	selector   string // x in %tid.x, b1 in r.b1
	isNegated  bool   // !p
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

// operand = "{" operands "}" | "[" operands "]" | "(" names ")" | ["!"] name [selector] [offset] | constant
func (p *parser) operand() operand {
	defer p.nest()()
	switch {
	case p.accept("{"):
		return operand{kind: vectorOperand, parts: p.operandsUpTo("}")}
	case p.accept("["):
		return operand{kind: addressOperand, parts: p.operandsUpTo("]")}
	case p.at("(") && (p.peek().kind == nameToken || p.peek().text == ")"):
		p.advance()
		return operand{kind: listOperand, parts: p.operandsUpTo(")")}
	case p.at("!") && p.peek().kind == nameToken:
		p.advance()
		return operand{kind: nameOperand, name: p.name(), isNegated: true}
	case p.token.kind != nameToken || p.token.text == warpSizeName:
		return p.constant()
	}
	o := operand{kind: nameOperand, name: p.name()}
	if p.token.kind == dottedToken {
		o.selector = p.advance().text
	}
	if p.at("+") || p.at("-") {
		o.number = p.integer(p.constant())
	}
	return o
}

const (
	warpSizeName = "WARP_SZ"
	warpSize     = 32
)

func (p *parser) integer(o operand) int64 {
	if o.kind != integerOperand {
		invalid(p.token.line, "expected an integer")
	}
	return o.number
}

func (p *parser) constant() operand { return p.binary(1) }

// precedence returns that of a binary operator, as in C, and 0 for any other token.
func precedence(t token) int {
	if t.kind != punctuationToken {
		return 0
	}
	switch t.text {
	case "|":
		return 1
	case "^":
		return 2
	case "&":
		return 3
	case "<<", ">>":
		return 4
	case "+", "-":
		return 5
	case "*", "/", "%":
		return 6
	}
	return 0
}

func (p *parser) binary(least int) operand {
	left := p.unary()
	for precedence(p.token) >= least {
		operator := p.advance()
		right := p.binary(precedence(operator) + 1)
		if left.kind != integerOperand || right.kind != integerOperand {
			unsupported(operator.line, "arithmetic on floating-point constants")
		}
		left = fold(operator, left, right)
	}
	return left
}

func fold(operator token, left, right operand) operand {
	x, y := left.number, right.number
	result := operand{kind: integerOperand, isUnsigned: left.isUnsigned || right.isUnsigned}
	if y == 0 && (operator.text == "/" || operator.text == "%") {
		invalid(operator.line, "a constant is divided by zero")
	}
	switch operator.text {
	case "|":
		result.number = x | y
	case "^":
		result.number = x ^ y
	case "&":
		result.number = x & y
	case "+":
		result.number = x + y
	case "-":
		result.number = x - y
	case "*":
		result.number = x * y
	case "%":
		result.number = int64(uint64(x) % uint64(y))
	case "/":
		result.number = x / y
		if result.isUnsigned {
			result.number = int64(uint64(x) / uint64(y))
		}
	case "<<":
		result.isUnsigned = left.isUnsigned
		result.number = x << uint64(y)
	case ">>":
		result.isUnsigned = left.isUnsigned
		result.number = x >> uint64(y)
		if result.isUnsigned {
			result.number = int64(uint64(x) >> uint64(y))
		}
	}
	return result
}

func (p *parser) unary() operand {
	defer p.nest()()
	switch {
	case p.accept("("):
		inner := p.constant()
		p.expect(")")
		return inner
	case p.accept("+"):
		return p.unary()
	case p.accept("-"):
		return negated(p.unary())
	case p.accept("~"):
		return operand{kind: integerOperand, number: ^p.integer(p.unary()), isUnsigned: true}
	case p.accept("!"):
		if p.integer(p.unary()) == 0 {
			return operand{kind: integerOperand, number: 1}
		}
		return operand{kind: integerOperand}
	case p.token.text == warpSizeName:
		p.advance()
		return operand{kind: integerOperand, number: warpSize}
	case p.token.kind != numberToken:
		p.expected("an operand")
	}
	return literal(p.advance())
}

func negated(o operand) operand {
	switch o.kind {
	case singleOperand:
		o.number ^= 1 << 31
	case doubleOperand:
		o.number ^= math.MinInt64
	default:
		o.number = -o.number
	}
	return o
}

func literal(t token) operand {
	text := strings.ToLower(t.text)
	var o operand
	var bits uint64
	var err error
	switch {
	case strings.HasPrefix(text, "0f") && len(text) == 2+8:
		o.kind = singleOperand
		bits, err = strconv.ParseUint(text[2:], 16, 32)
	case strings.HasPrefix(text, "0d") && len(text) == 2+16:
		o.kind = doubleOperand
		bits, err = strconv.ParseUint(text[2:], 16, 64)
	case !hasRadix(text) && strings.ContainsAny(text, ".e"):
		o.kind = doubleOperand
		var value float64
		value, err = strconv.ParseFloat(text, 64)
		bits = math.Float64bits(value)
	default:
		o.kind = integerOperand
		digits, hasSuffix := strings.CutSuffix(text, "u")
		bits, err = strconv.ParseUint(digits, 0, 64)
		o.isUnsigned = hasSuffix || bits > math.MaxInt64
	}
	if err != nil {
		invalid(t.line, "%s is no number", t)
	}
	o.number = int64(bits)
	return o
}
