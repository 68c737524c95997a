package codegen

import (
	"gocc/codegen/internal/llvm"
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

func (c calculator) constant(v tree.Value) llvm.Value { return c.scalarConstant(v, c.t, c.Value(c.t)) }

func (c calculator) Number(f float64) llvm.Value { return c.constant(tree.FloatValue(c.t.Kind, f)) }

func (c calculator) Apply(op token.Kind, x, y llvm.Value) llvm.Value {
	if x.Type() == llvm.I1 {
		return c.b.Binary(operators[op][1], x, y, "")
	}
	return c.arithmetic(op, x, y, c.t, c.pos)
}

func (c calculator) Choose(cond, x, y llvm.Value) llvm.Value { return c.b.Select(cond, x, y, "") }

func (c calculator) CopySign(magnitude, sign llvm.Value) llvm.Value {
	return c.overloaded("copysign", magnitude, sign)
}

func (c calculator) Binade(x llvm.Value) llvm.Value {
	bits := c.m.Int(int64(c.t.Bits()))
	exponent := c.b.Binary("and", c.b.Cast("bitcast", x, bits, ""), c.scalarConstant(tree.Infinity(c.t.Kind), c.t, bits), "")
	return c.overloaded("maxnum", c.b.Cast("bitcast", exponent, x.Type(), ""), c.constant(tree.SmallestNormal(c.t.Kind)))
}

func (f *function) complexOf(re, im llvm.Value) llvm.Value {
	return f.b.InsertValue(f.b.InsertValue(llvm.Poison(f.m.Struct(false, re.Type(), im.Type())), re, 0), im, 1)
}

// complexBinary multiplies or divides floating complex numbers. The host's compiler library has
// routines for that, whose results Clang's programs show. A GPU has no such library.
func (f *function) complexBinary(op token.Kind, x, y llvm.Value, t *tree.Type, pos source.Pos) llvm.Value {
	a, b, c, d := f.b.ExtractValue(x, 0), f.b.ExtractValue(x, 1), f.b.ExtractValue(y, 0), f.b.ExtractValue(y, 1)
	rules := tree.ComplexRules[llvm.Value]{Calculator: calculator{f, f.computedAs(t.Elem), pos}}
	careful := func(name string, compute func(a, b, c, d llvm.Value) (re, im llvm.Value)) llvm.Value {
		if !f.Target.IsHost() {
			return f.complexOf(compute(a, b, c, d))
		}
		mode := map[tree.Kind]string{tree.Float: "sc3", tree.Double: "dc3", tree.Float80: "xc3", tree.Float128: "tc3"}[t.Elem.Kind]
		return f.callByConvention(name+mode, t, t.Elem, a, b, c, d)
	}
	if op == token.Slash {
		return careful("__div", rules.Quotient)
	}
	re, im, isLost := rules.PlainProduct(a, b, c, d)
	if f.floatMode&tree.LimitedComplex != 0 {
		return f.complexOf(re, im)
	}
	return f.unlessNull(f.b.Binary("xor", isLost, boolean(true), ""), f.complexOf(re, im), func() llvm.Value { return careful("__mul", rules.Product) })
}

// callByConvention calls a C function whose parameters have one type. Unlike a number's, a complex value's form depends on the target.
func (f *function) callByConvention(name string, result, param *tree.Type, values ...llvm.Value) llvm.Value {
	in, params := invocation{}, make([]*tree.Type, len(values))
	for i, v := range values {
		arg := &tree.Bound{Typed: tree.Typed{T: param}}
		f.setBound(arg, operand{value: v})
		in.args, params[i] = append(in.args, arg), param
	}
	in.sig = f.signature(signatureKey{t: f.unit.Types.Function(result, params, tree.Traits{})})
	if in.callee = f.m.Symbol(name); in.callee == nil {
		declared := f.m.NewFunc(name, in.sig.t)
		in.sig.describe(declared)
		in.callee = declared
	}
	return f.invoke(&in, f.arguments(&in))
}

// onComplex lowers the builtins on complex numbers.
func (c *builtinCall) onComplex() llvm.Value {
	switch z := c.args[0]; c.detail {
	case "pair":
		return c.complexOf(z, c.args[1])
	case "real":
		return c.b.ExtractValue(z, 0)
	case "imaginary":
		return c.b.ExtractValue(z, 1)
	case "conjugate":
		return c.b.InsertValue(z, c.b.Negate(c.b.ExtractValue(z, 1)), 1)
	}
	return c.callByConvention(c.detail, c.x.T, c.typeOf(0), c.args...)
}
