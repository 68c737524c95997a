package ptx

// This file parses and folds constant expressions. They are C's, on 64-bit integers and on doubles.

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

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

func truth(holds bool) operand {
	if holds {
		return operand{kind: integerOperand, number: 1}
	}
	return operand{kind: integerOperand}
}

// constant = binary ["?" constant ":" constant]
func (p *parser) constant() operand {
	condition := p.binary(1)
	if !p.accept("?") {
		return condition
	}
	defer p.nest()()
	chosen := p.constant()
	p.expect(":")
	otherwise := p.constant()
	isUnsigned := chosen.isUnsigned || otherwise.isUnsigned
	if p.integer(condition) == 0 {
		chosen = otherwise
	}
	chosen.isUnsigned = isUnsigned
	return chosen
}

// precedence returns that of a binary operator, and 0 for any other token.
func precedence(t token) int {
	if t.kind != punctuationToken {
		return 0
	}
	switch t.text {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

func (p *parser) binary(least int) operand {
	left := p.unary()
	for precedence(p.token) >= least {
		operator := p.advance()
		right := p.binary(precedence(operator) + 1)
		switch {
		case left.kind == integerOperand && right.kind == integerOperand:
			left = foldIntegers(operator, left, right)
		case left.kind == doubleOperand && right.kind == doubleOperand:
			left = foldDoubles(operator, left.double(), right.double())
		default:
			invalid(operator.line, "%s needs two integers or two doubles", operator)
		}
	}
	return left
}

func (o operand) double() float64 { return math.Float64frombits(uint64(o.number)) }

func foldDoubles(operator token, x, y float64) operand {
	var result float64
	switch operator.text {
	case "+":
		result = x + y
	case "-":
		result = x - y
	case "*":
		result = x * y
	case "/":
		result = x / y
	default:
		return foldComparison(operator, x, y)
	}
	return operand{kind: doubleOperand, number: int64(math.Float64bits(result))}
}

func foldComparison[Number cmp.Ordered](operator token, x, y Number) operand {
	switch operator.text {
	case "==":
		return truth(x == y)
	case "!=":
		return truth(x != y)
	case "<":
		return truth(x < y)
	case ">":
		return truth(x > y)
	case "<=":
		return truth(x <= y)
	case ">=":
		return truth(x >= y)
	}
	invalid(operator.line, "%s needs integers", operator)
	return operand{}
}

func foldIntegers(operator token, left, right operand) operand {
	x, y := left.number, right.number
	result := operand{kind: integerOperand, isUnsigned: left.isUnsigned || right.isUnsigned}
	if y == 0 && (operator.text == "/" || operator.text == "%") {
		invalid(operator.line, "a constant is divided by zero")
	}
	switch operator.text {
	case "||":
		return truth(x != 0 || y != 0)
	case "&&":
		return truth(x != 0 && y != 0)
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
	default:
		if result.isUnsigned {
			return foldComparison(operator, uint64(x), uint64(y))
		}
		return foldComparison(operator, x, y)
	}
	return result
}

func (p *parser) unary() operand {
	defer p.nest()()
	switch {
	case p.at("(") && p.peek().kind == dottedToken:
		return p.cast()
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
		return truth(p.integer(p.unary()) == 0)
	case p.token.text == warpSizeName:
		p.advance()
		return operand{kind: integerOperand, number: warpSize}
	case p.token.kind != numberToken:
		p.expected("an operand")
	}
	return literal(p.advance())
}

// cast = "(" (".s64" | ".u64") ")" unary
func (p *parser) cast() operand {
	p.expect("(")
	isUnsigned := p.acceptDirective("u64")
	if !isUnsigned && !p.acceptDirective("s64") {
		p.expected("'.s64' or '.u64'")
	}
	p.expect(")")
	return operand{kind: integerOperand, number: p.integer(p.unary()), isUnsigned: isUnsigned}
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
