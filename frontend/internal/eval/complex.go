package eval

import (
	"math/big"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// calculator implements tree.Calculator on constants of type t.
type calculator struct{ t *tree.Type }

func (c calculator) Number(f float64) tree.Value { return tree.FloatValue(c.t.Kind, f) }

func (c calculator) Apply(op token.Kind, x, y tree.Value) tree.Value {
	switch op {
	case token.Amp:
		return tree.Value{Lo: x.Lo & y.Lo}
	case token.Pipe:
		return tree.Value{Lo: x.Lo | y.Lo}
	}
	v, _ := Binary(op, x, y, c.t)
	return v
}

func (calculator) Choose(cond, x, y tree.Value) tree.Value {
	if cond.IsZero() {
		return y
	}
	return x
}

func (c calculator) CopySign(magnitude, sign tree.Value) tree.Value {
	return magnitude.WithSign(c.t.Kind, sign.SignBit(c.t.Kind))
}

func (c calculator) Binade(x tree.Value) tree.Value {
	biased, _ := x.FloatFields(c.t.Kind)
	one, _ := c.Number(1).FloatFields(c.t.Kind)
	return tree.RoundedValue(c.t.Kind, new(big.Float).SetMantExp(big.NewFloat(1), max(biased, 1)-one))
}

func (r *run) complexOf(t *tree.Type, parts ...tree.Value) tree.Value {
	return r.vectorOf(t, func(i int64) tree.Value { return parts[i] })
}

// complexBinary multiplies or divides floating complex numbers.
func (r *run) complexBinary(op token.Kind, x, y tree.Value, t *tree.Type) tree.Value {
	rules := tree.ComplexRules[tree.Value]{Calculator: calculator{t.Elem}}
	compute := rules.Product
	if op == token.Slash {
		compute = rules.Quotient
	}
	re, im := compute(laneOf(x, t, 0), laneOf(x, t, 1), laneOf(y, t, 0), laneOf(y, t, 1))
	return r.complexOf(t, re, im)
}

// onComplex evaluates the builtins that put a complex number together or take it apart.
func (c *builtinCall) onComplex() (tree.Value, bool) {
	z := c.args[0]
	t := c.typeOf(0)
	switch c.detail {
	case "pair":
		return c.complexOf(c.x.T, c.args...), true
	case "real":
		return laneOf(z, t, 0), true
	case "imaginary":
		return laneOf(z, t, 1), true
	case "conjugate":
		im, _ := Unary(token.Minus, laneOf(z, t, 1), t.Elem)
		return c.complexOf(t, laneOf(z, t, 0), im), true
	}
	return tree.Value{}, false
}
