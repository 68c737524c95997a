package codegen

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// calculator implements tree.Calculator with instructions on numbers of type t.
type calculator struct {
	*function
	t   *tree.Type
	pos source.Pos
}

func (c calculator) Number(x float64) *ir.Value { return c.floatConstant(c.t, x) }

func (c calculator) Apply(op token.Kind, x, y *ir.Value) *ir.Value {
	if x.Type == ir.I1 {
		return c.b.Apply(operators[op].unsigned, x, y)
	}
	return c.arithmetic(op, x, y, c.t, c.pos)
}

func (c calculator) Choose(cond, x, y *ir.Value) *ir.Value { return c.b.Select(cond, x, y) }

func (c calculator) CopySign(magnitude, sign *ir.Value) *ir.Value {
	return c.b.Apply(ir.OpCopySign, magnitude, sign)
}

func (c calculator) Binade(x *ir.Value) *ir.Value {
	bits := c.m.Int(int64(c.t.Bits()))
	exponent := c.b.Apply(ir.OpAnd, c.bitCast(x, bits), c.scalarConstant(tree.Infinity(c.t.Kind), c.t, bits))
	least := c.scalarConstant(tree.SmallestNormal(c.t.Kind), c.t, x.Type)
	return c.b.Apply(ir.OpMaxNum, c.bitCast(exponent, x.Type), least)
}

func (f *function) complexOf(re, im *ir.Value) *ir.Value {
	z := f.b.Insert(ir.Poison(f.m.Struct(re.Type, im.Type)), re, 0)
	return f.b.Insert(z, im, 1)
}

// complexBinary multiplies or divides floating complex numbers. The host's compiler library has
// routines for that, whose results Clang's programs show. A GPU has no such library.
func (f *function) complexBinary(op token.Kind, x, y *ir.Value, t *tree.Type, pos source.Pos) *ir.Value {
	a, b := f.b.Extract(x, 0), f.b.Extract(x, 1)
	c, d := f.b.Extract(y, 0), f.b.Extract(y, 1)
	rules := tree.ComplexRules[*ir.Value]{Calculator: calculator{f, f.computedAs(t.Elem), pos}}
	careful := func(routine string, compute func(a, b, c, d *ir.Value) (re, im *ir.Value)) *ir.Value {
		if f.Target.IsHost() {
			return f.callByConvention(routine+complexModes[t.Elem.Kind], t, t.Elem, a, b, c, d)
		}
		return f.complexOf(compute(a, b, c, d))
	}
	if op == token.Slash {
		return careful("__div", rules.Quotient)
	}
	// Only a product that has lost an infinity to NaNs needs care. (C11, Annex G)
	re, im, isLost := rules.PlainProduct(a, b, c, d)
	if f.floatMode&tree.LimitedComplex != 0 {
		return f.complexOf(re, im)
	}
	return f.unless(f.not(isLost), f.complexOf(re, im), func() *ir.Value { return careful("__mul", rules.Product) })
}

// complexModes holds the ends of the names of the compiler library's routines.
var complexModes = [...]string{tree.Float: "sc3", tree.Double: "dc3", tree.Float80: "xc3", tree.Float128: "tc3"}

// callByConvention calls a C function whose parameters have one type. Unlike a number's, the form of a complex value
// depends on the target.
func (f *function) callByConvention(name string, result, param *tree.Type, values ...*ir.Value) *ir.Value {
	var in invocation
	for _, v := range values {
		arg := &tree.Bound{Typed: tree.Typed{T: param}}
		f.setBound(arg, operand{value: v})
		in.args = append(in.args, arg)
	}
	params := slices.Repeat([]*tree.Type{param}, len(values))
	in.sig = f.signature(signatureKey{t: f.unit.Types.Function(result, params, tree.Traits{})})
	in.callee = f.librarySymbol(name, in.sig.lowered)
	return f.invoke(&in, f.appendArguments(nil, &in))
}

// onComplex lowers the builtins on complex numbers.
func (c *builtinCall) onComplex() *ir.Value {
	switch z := c.args[0]; c.detail {
	case "pair":
		return c.complexOf(z, c.args[1])
	case "real":
		return c.b.Extract(z, 0)
	case "imaginary":
		return c.b.Extract(z, 1)
	case "conjugate":
		return c.b.Insert(z, c.negate(c.b.Extract(z, 1)), 1)
	}
	return c.callByConvention(c.detail, c.x.T, c.typeOf(0), c.args...)
}
