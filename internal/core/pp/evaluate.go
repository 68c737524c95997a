package pp

import (
	"cmp"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// integer is a value in an #if: an intmax_t or a uintmax_t.
type integer struct {
	bits     uint64
	unsigned bool
}

func truth(b bool) integer { return integer{bits: uint64(oneIf(b))} }

// conditionParser evaluates the expression of an #if while it reads it.
type conditionParser struct {
	p           *Preprocessor
	t           token.Token // the next token
	failed      bool
	unevaluated int // the operands around that are not evaluated, in which division by zero is no error
	depth       int
}

const conditionDepthLimit = 1024

// evaluateCondition reads the rest of an #if or #elif [cpp.cond]. A condition with an error is false.
func (p *Preprocessor) evaluateCondition() bool {
	c := conditionParser{p: p}
	c.advance()
	value := c.list()
	if c.t.Kind != token.EndOfLine {
		c.fail(c.t.Pos, "token is not a valid binary operator in a preprocessor expression")
	}
	for c.t.Kind != token.EndOfLine && c.t.Kind != token.EOF {
		c.t = p.unexpanded()
	}
	return value.bits != 0 && !c.failed
}

func (c *conditionParser) advance() {
	c.t = c.p.expanded()
	// Of C++'s reserved words, only true and the operators such as "and" mean anything here. Any other name is 0.
	if c.t.Kind == token.Ident && c.p.lang.CXX {
		if kind := c.p.config.Keywords.Kind(c.t.Name); !kind.IsKeyword() || kind == token.True {
			c.t.Kind = kind
		}
	}
}

// fail reports the first error of the expression.
func (c *conditionParser) fail(pos source.Pos, format string, args ...any) integer {
	if !c.failed {
		c.p.diags.Errorf(pos, format, args...)
	}
	c.failed = true
	return integer{}
}

func (c *conditionParser) expect(kind token.Kind) {
	if c.t.Kind != kind {
		c.fail(c.t.Pos, "expected '%s' in preprocessor expression", kind)
		return
	}
	c.advance()
}

// unless parses an operand that is not evaluated if skip holds.
func (c *conditionParser) unless(skip bool, parse func() integer) integer {
	if skip {
		c.unevaluated++
		defer func() { c.unevaluated-- }()
	}
	return parse()
}

// list parses the comma operator.
func (c *conditionParser) list() integer {
	value := c.conditional()
	for c.t.Kind == token.Comma {
		c.advance()
		value = c.conditional()
	}
	return value
}

func (c *conditionParser) conditional() integer {
	condition := c.binary(1)
	if c.t.Kind != token.Question || c.failed {
		return condition
	}
	c.advance()
	yes := c.unless(condition.bits == 0, c.list)
	c.expect(token.Colon)
	no := c.unless(condition.bits != 0, c.conditional)
	unsigned := yes.unsigned || no.unsigned
	if condition.bits != 0 {
		return integer{yes.bits, unsigned}
	}
	return integer{no.bits, unsigned}
}

// binary parses the operators that bind at least as tightly as precedence.
func (c *conditionParser) binary(precedence int) integer {
	x := c.unary()
	for c.t.Kind.Precedence() >= precedence && !c.failed {
		op := c.t
		c.advance()
		decided := op.Kind == token.AndAnd && x.bits == 0 || op.Kind == token.OrOr && x.bits != 0
		y := c.unless(decided, func() integer { return c.binary(op.Kind.Precedence() + 1) })
		x = c.apply(op, x, y)
	}
	return x
}

func (c *conditionParser) apply(op token.Token, x, y integer) integer {
	a, b := x.bits, y.bits
	unsigned := x.unsigned || y.unsigned
	order := cmp.Compare(int64(a), int64(b))
	if unsigned {
		order = cmp.Compare(a, b)
	}
	switch op.Kind {
	case token.OrOr:
		return truth(a != 0 || b != 0)
	case token.AndAnd:
		return truth(a != 0 && b != 0)
	case token.Eq:
		return truth(order == 0)
	case token.Ne:
		return truth(order != 0)
	case token.Lt:
		return truth(order < 0)
	case token.Le:
		return truth(order <= 0)
	case token.Gt:
		return truth(order > 0)
	case token.Ge:
		return truth(order >= 0)
	case token.Shl:
		return integer{a << b, x.unsigned}
	case token.Shr:
		if x.unsigned {
			return integer{a >> b, true}
		}
		return integer{uint64(int64(a) >> b), false}
	case token.Pipe:
		return integer{a | b, unsigned}
	case token.Caret:
		return integer{a ^ b, unsigned}
	case token.Amp:
		return integer{a & b, unsigned}
	case token.Plus:
		return integer{a + b, unsigned}
	case token.Minus:
		return integer{a - b, unsigned}
	case token.Star:
		return integer{a * b, unsigned}
	case token.Slash, token.Percent:
		return integer{c.divide(op, a, b, unsigned), unsigned}
	}
	return c.fail(op.Pos, "token is not a valid binary operator in a preprocessor expression")
}

func (c *conditionParser) divide(op token.Token, a, b uint64, unsigned bool) uint64 {
	if b == 0 {
		if c.unevaluated == 0 {
			c.fail(op.Pos, "division by zero in preprocessor expression")
		}
		return 0
	}
	quotient := uint64(int64(a) / int64(b))
	if unsigned {
		quotient = a / b
	}
	if op.Kind == token.Percent {
		return a - quotient*b
	}
	return quotient
}

func (c *conditionParser) unary() integer {
	t := c.t
	c.depth++
	if c.depth > conditionDepthLimit {
		return c.fail(t.Pos, "preprocessor expression is nested more than %d deep", conditionDepthLimit)
	}
	defer func() { c.depth-- }()
	switch t.Kind {
	case token.Plus, token.Minus, token.Tilde, token.Not:
		c.advance()
		x := c.unary()
		switch t.Kind {
		case token.Minus:
			return integer{-x.bits, x.unsigned}
		case token.Tilde:
			return integer{^x.bits, x.unsigned}
		case token.Not:
			return truth(x.bits == 0)
		default:
			return x
		}
	case token.LParen:
		c.advance()
		x := c.list()
		c.expect(token.RParen)
		return x
	case token.Number:
		x := c.number(t)
		c.advance()
		return x
	case token.CharLit:
		x := c.character(t)
		c.advance()
		return x
	case token.Ident, token.True:
		if t.Name == c.p.words.defined {
			return c.defined()
		}
		c.advance()
		if c.t.Kind == token.LParen {
			return c.fail(t.Pos, "function-like macro '%s' is not defined", c.p.spelling(t))
		}
		return truth(t.Kind == token.True)
	case token.EndOfLine:
		return c.fail(t.Pos, "expected value in expression")
	}
	return c.fail(t.Pos, "invalid token at start of a preprocessor expression")
}

func (c *conditionParser) character(t token.Token) integer {
	q := token.SplitQuoted(c.p.spelling(t))
	value, isMultiple, err := q.CharValue()
	if err != nil {
		return c.fail(t.Pos, "%v", err)
	}
	isUnsigned := c.p.lang.UnsignedChar || q.Encoding == token.UTF8 && c.p.lang.HasChar8()
	if isUnsigned && q.Encoding.UnitSize() == 1 && !isMultiple {
		return integer{uint64(uint8(value)), true}
	}
	return integer{uint64(value), q.Encoding == token.UTF16 || q.Encoding == token.UTF32}
}

func (c *conditionParser) number(t token.Token) integer {
	n, err := token.SplitNumber(c.p.spelling(t))
	if err != nil {
		return c.fail(t.Pos, "%v", err)
	}
	if n.IsFloat {
		return c.fail(t.Pos, "floating point literal in preprocessor expression")
	}
	unsigned, _, ok := n.IntegerSuffix()
	if !ok {
		return c.fail(t.Pos, "invalid suffix '%s' on integer constant", n.Suffix)
	}
	value, err := n.Uint()
	if err != nil {
		return c.fail(t.Pos, "%v", err)
	}
	// What is too large for intmax_t is unsigned.
	return integer{value, unsigned || int64(value) < 0}
}

// defined parses "defined X" or "defined(X)", in which X is not replaced.
func (c *conditionParser) defined() integer {
	c.t = c.p.unexpanded()
	parenthesized := c.t.Kind == token.LParen
	if parenthesized {
		c.t = c.p.unexpanded()
	}
	if c.t.Kind != token.Ident {
		return c.fail(c.t.Pos, "macro name must be an identifier")
	}
	isDefined := c.p.macro(c.t.Name) != nil
	c.advance()
	if parenthesized {
		c.expect(token.RParen)
	}
	return truth(isDefined)
}
