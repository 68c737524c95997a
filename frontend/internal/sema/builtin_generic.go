package sema

import (
	"strings"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// genericCall is a call of a builtin that takes numbers, vectors or pointers of many types.
// Its methods convert the arguments in place. They return the type of the result, or nil after an error.
type genericCall struct {
	*Checker
	row  *builtins.Builtin
	args []tree.Expr
	pos  source.Pos
}

func (g *genericCall) check(rule, detail string) *tree.Type {
	last := len(g.args) - 1
	switch rule {
	case "classify", "fpclassify":
		for i := range last {
			g.args[i] = g.implicit(g.basic.integer, g.args[i], "a parameter")
		}
		if !g.args[last].Type().IsFloating() {
			return g.mustBe(last, "a floating-point number")
		}
		return g.basic.integer
	case "isfpclass":
		return g.classTest()
	case "compare":
		return g.floatingComparison()
	case "count-zeros", "popcount":
		if last == 1 {
			g.args[1] = g.implicit(g.basic.integer, g.args[1], "a parameter")
		}
		if t := g.args[0].Type(); !t.IsInteger() || !t.IsUnsigned() {
			return g.mustBe(0, "an unsigned integer")
		}
		return g.basic.integer
	case "complex", "complex-pair":
		return g.complex(detail)
	case "overflow":
		return g.overflow()
	case "align":
		return g.alignment()
	case "elementwise":
		kind, _, _ := strings.Cut(detail, " ")
		return g.elementwise(kind)
	case "elementwise-ldexp":
		return g.scaling()
	case "reduce":
		t := g.args[0].Type()
		if !t.IsVector() {
			return g.mustBe(0, "a vector")
		}
		if g.lanesOf(detail) == nil {
			return nil
		}
		return t.Elem.Unqual
	default: // "nontemporal-load", "nontemporal-store"
		return g.nontemporal()
	}
}

// mustBe reports that the argument at an index is not what is wanted.
func (g *genericCall) mustBe(index int, wanted string) *tree.Type {
	x := g.args[index]
	g.errorf(x.Pos(), "argument %d of '%s' must be %s, not %s", index+1, g.row.Name, wanted, x.Type())
	return nil
}

// scaling checks ldexp(x, exponent), lane by lane.
func (g *genericCall) scaling() *tree.Type {
	result := g.lanesOf("floating")
	x, exponent := g.args[0].Type(), g.args[1].Type()
	sameShape := x.IsVector() == exponent.IsVector() && (!x.IsVector() || x.Len == exponent.Len)
	if !sameShape || !exponent.Lane().IsInteger() {
		return g.mustBe(1, "an integer for each lane of the first")
	}
	return result
}

// classTest checks __builtin_isfpclass(x, mask).
func (g *genericCall) classTest() *tree.Type {
	const allClasses = 1<<10 - 1
	t := g.lanesOf("floating")
	mask, ok := g.immediate(g.args[1], "argument 2 of '"+g.row.Name+"'", 0, allClasses)
	if t == nil || !ok {
		return nil
	}
	g.args[1] = g.intConstant(mask, g.pos)
	if t.IsVector() {
		return g.maskType(t)
	}
	return g.basic.integer
}

// floatingComparison checks __builtin_isless(a, b) and its kin.
func (g *genericCall) floatingComparison() *tree.Type {
	a, b := g.args[0].Type(), g.args[1].Type()
	if !a.IsArithmetic() || !b.IsArithmetic() || !a.IsFloating() && !b.IsFloating() {
		g.errorf(g.pos, "'%s' compares floating-point numbers, not %s and %s", g.row.Name, a, b)
		return nil
	}
	t := g.commonArithmetic(a, b)
	g.args[0], g.args[1] = g.convertScalar(g.args[0], t), g.convertScalar(g.args[1], t)
	return g.basic.integer
}

// overflow checks __builtin_add_overflow(a, b, &result) and its kin, whose three types may differ.
func (g *genericCall) overflow() *tree.Type {
	for i := range 2 {
		if !g.args[i].Type().IsUnscopedIntegral() {
			return g.mustBe(i, "an integer")
		}
	}
	if p := g.args[2].Type(); p.Kind != tree.Pointer || !p.Elem.IsUnscopedIntegral() || p.Elem.IsConst() {
		return g.mustBe(2, "a pointer to a non-const integer")
	}
	return g.basic.boolean
}

// alignment checks __builtin_align_up(x, alignment) and its kin.
func (g *genericCall) alignment() *tree.Type {
	t := g.args[0].Type()
	isAlignable := t.IsInteger() && t.Kind != tree.Bool || t.Kind == tree.Pointer && t.Elem.Kind != tree.Function
	if !isAlignable {
		return g.mustBe(0, "an integer or a pointer to data")
	}
	if !g.args[1].Type().IsUnscopedIntegral() {
		return g.mustBe(1, "an integer")
	}
	if known, ok := g.args[1].(*tree.Constant); ok && !g.isAlignment(known, t.Bits()) {
		return nil
	}
	if g.row.Operand == "align test" {
		return g.basic.boolean
	}
	return t.Unqual
}

// isAlignment checks that x is a power of two that fits in some bits.
func (c *Checker) isAlignment(x *tree.Constant, bits int) bool {
	n := x.Value.Lo
	if n == 0 || n&(n-1) != 0 || x.Value.Hi != 0 || n>>bits != 0 {
		c.errorf(x.At, "requested alignment %d is not a power of 2 below 2 to the power of %d", x.Value.Int(), bits)
		return false
	}
	return true
}

// lanesOf returns the type of the first argument, which must be a number of some kind or a vector of those.
func (g *genericCall) lanesOf(kind string) *tree.Type {
	t := g.args[0].Type().Unqual
	lane := t.Lane()
	isInteger := lane.IsInteger() && lane.Kind != tree.Bool
	var fits bool
	var wanted string
	switch kind {
	case "floating":
		fits = lane.IsFloating()
		wanted = "a floating-point"
	case "integer":
		fits = isInteger
		wanted = "an integer"
	case "signed":
		fits = lane.IsFloating() || isInteger && !lane.IsUnsigned()
		wanted = "a signed or floating-point"
	default:
		fits = lane.IsFloating() || isInteger
		wanted = "an integer or floating-point"
	}
	if !fits {
		return g.mustBe(0, wanted+" scalar or vector")
	}
	return t
}

// elementwise promotes nothing, so all arguments have one type.
func (g *genericCall) elementwise(kind string) *tree.Type {
	t := g.lanesOf(kind)
	if t == nil {
		return nil
	}
	for _, x := range g.args[1:] {
		if x.Type().Unqual != t {
			g.errorf(x.Pos(), "the arguments of '%s' are of different types (%s vs %s)", g.row.Name, t, x.Type())
			return nil
		}
	}
	return t
}

// nontemporal checks __builtin_nontemporal_load(p) and __builtin_nontemporal_store(value, p).
func (g *genericCall) nontemporal() *tree.Type {
	last := len(g.args) - 1
	p := g.args[last].Type()
	suits := p.Kind == tree.Pointer && (isNumber(p.Elem) || p.Elem.IsVector() || p.Elem.Kind == tree.Pointer)
	if !suits {
		return g.mustBe(last, "a pointer to an integer, floating-point number, pointer or vector")
	}
	if last == 0 {
		return p.Elem.Unqual
	}
	g.args[0] = g.implicit(p.Elem.Unqual, g.args[0], "a parameter")
	return g.basic.void
}
