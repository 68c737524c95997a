package pp

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// integer is a value in an #if: an intmax_t or a uintmax_t.
type integer struct {
	bits     uint64
	unsigned bool
}

func truth(b bool) integer {
	if b {
		return integer{bits: 1}
	}
	return integer{}
}

// conditionParser evaluates the expression of an #if while it reads it.
type conditionParser struct {
	p           *Preprocessor
	t           token.Token
	failed      bool
	unevaluated int
	depth       int
}

const conditionDepthLimit = 1024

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
	if c.t.Kind == token.Ident && c.p.lang.CXX {
		if kind := c.p.config.Keywords.Kind(c.t.Name); !kind.IsKeyword() || kind == token.True {
			c.t.Kind = kind
		}
	}
}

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
	if condition.bits == 0 {
		yes.bits = no.bits
	}
	return integer{yes.bits, yes.unsigned || no.unsigned}
}

func (c *conditionParser) binary(precedence int) integer {
	x := c.unary()
	for c.t.Kind.Precedence() >= precedence && !c.failed {
		op := c.t
		c.advance()
		decided := op.Kind == token.AndAnd && x.bits == 0 || op.Kind == token.OrOr && x.bits != 0
		x = c.apply(op, x, c.unless(decided, func() integer { return c.binary(op.Kind.Precedence() + 1) }))
	}
	return x
}

func (c *conditionParser) apply(op token.Token, x, y integer) integer {
	a, b, unsigned := x.bits, y.bits, x.unsigned || y.unsigned
	less := unsigned && a < b || !unsigned && int64(a) < int64(b)
	switch op.Kind {
	case token.OrOr:
		return truth(a != 0 || b != 0)
	case token.AndAnd:
		return truth(a != 0 && b != 0)
	case token.Eq, token.Ne:
		return truth(a == b == (op.Kind == token.Eq))
	case token.Lt, token.Ge:
		return truth(less == (op.Kind == token.Lt))
	case token.Le, token.Gt:
		return truth((less || a == b) == (op.Kind == token.Le))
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
	if c.depth++; c.depth > conditionDepthLimit {
		return c.fail(t.Pos, "preprocessor expression is nested more than %d deep", conditionDepthLimit)
	}
	defer func() { c.depth-- }()
	switch t.Kind {
	case token.Plus, token.Minus, token.Tilde, token.Not:
		c.advance()
		switch x := c.unary(); t.Kind {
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
	case token.Number, token.CharLit:
		x := c.literal(t)
		c.advance()
		return x
	case token.Ident, token.True:
		if t.Name == c.p.words.defined {
			return c.defined()
		}
		if c.advance(); c.t.Kind == token.LParen {
			return c.fail(t.Pos, "function-like macro '%s' is not defined", c.p.spelling(t))
		}
		return truth(t.Kind == token.True)
	case token.EndOfLine:
		return c.fail(t.Pos, "expected value in expression")
	}
	return c.fail(t.Pos, "invalid token at start of a preprocessor expression")
}

func (c *conditionParser) literal(t token.Token) integer {
	if t.Kind == token.CharLit {
		q := token.SplitQuoted(c.p.spelling(t))
		value, isMultiple, err := q.CharValue()
		if err != nil {
			return c.fail(t.Pos, "%v", err)
		}
		if c.p.lang.UnsignedChar && q.Encoding.UnitSize() == 1 && !isMultiple {
			return integer{uint64(uint8(value)), true}
		}
		return integer{uint64(value), q.Encoding == token.UTF16 || q.Encoding == token.UTF32}
	}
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
	return integer{value, unsigned || int64(value) < 0}
}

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
	if c.advance(); parenthesized {
		c.expect(token.RParen)
	}
	return truth(isDefined)
}
