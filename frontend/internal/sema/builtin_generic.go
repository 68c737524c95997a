package sema

import (
	"strconv"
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
		return g.provided(g.args[last].Type().IsFloating(), last, "a floating-point number", g.basic.integer)
	case "isfpclass":
		return g.classTest()
	case "compare":
		return g.floatingComparison()
	case "count-zeros", "popcount":
		if last == 1 {
			g.args[1] = g.implicit(g.basic.integer, g.args[1], "a parameter")
		}
		t := g.args[0].Type()
		return g.provided(t.IsInteger() && t.IsUnsigned(), 0, "an unsigned integer", g.basic.integer)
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
		x, exponent := g.args[0].Type(), g.args[1].Type()
		fits := exponent.Lane().IsInteger() && x.IsVector() == exponent.IsVector() && (!x.IsVector() || x.Len == exponent.Len)
		return g.provided(fits, 1, "an integer for each lane of the first", g.lanesOf("floating"))
	case "reduce":
		t := g.args[0].Type()
		if g.provided(t.IsVector(), 0, "a vector", t) == nil || g.lanesOf(detail) == nil {
			return nil
		}
		return t.Elem.Unqual
	}
	return g.nontemporal()
}

// provided returns result if the argument at an index is what it must be.
func (g *genericCall) provided(holds bool, index int, wanted string, result *tree.Type) *tree.Type {
	if holds {
		return result
	}
	x := g.args[index]
	g.errorf(x.Pos(), "argument %d of '%s' must be %s, not %s", index+1, g.row.Name, wanted, x.Type())
	return nil
}

func (g *genericCall) classTest() *tree.Type {
	const allClasses = 1<<10 - 1
	t := g.lanesOf("floating")
	mask, ok := g.immediate(g.args[1], "argument 2 of '"+g.row.Name+"'", 0, allClasses)
	if t == nil || !ok {
		return nil
	}
	if g.args[1] = constant(g.basic.integer, tree.IntValue(mask), g.pos); t.IsVector() {
		return g.maskType(t)
	}
	return g.basic.integer
}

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

func (g *genericCall) overflow() *tree.Type {
	for i := range 2 {
		if g.provided(g.args[i].Type().IsUnscopedIntegral(), i, "an integer", g.basic.boolean) == nil {
			return nil
		}
	}
	p := g.args[2].Type()
	return g.provided(p.Kind == tree.Pointer && p.Elem.IsUnscopedIntegral() && !p.Elem.IsConst(), 2, "a pointer to a non-const integer", g.basic.boolean)
}

func (g *genericCall) alignment() *tree.Type {
	t := g.args[0].Type()
	isAlignable := t.IsInteger() && t.Kind != tree.Bool || t.Kind == tree.Pointer && t.Elem.Kind != tree.Function
	if g.provided(isAlignable, 0, "an integer or a pointer to data", t) == nil || g.provided(g.args[1].Type().IsUnscopedIntegral(), 1, "an integer", t) == nil {
		return nil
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
		c.errorf(x.At, "requested alignment %s is not a power of 2 below 2 to the power of %d", strconv.FormatInt(x.Value.Int(), 10), bits)
		return false
	}
	return true
}

// lanesOf returns the type of the first argument, which must be a number of some kind or a vector of those.
func (g *genericCall) lanesOf(kind string) *tree.Type {
	t := g.args[0].Type().Unqual
	lane := t.Lane()
	isInteger := lane.IsInteger() && lane.Kind != tree.Bool
	switch kind {
	case "floating":
		return g.provided(lane.IsFloating(), 0, "a floating-point scalar or vector", t)
	case "integer":
		return g.provided(isInteger, 0, "an integer scalar or vector", t)
	case "signed":
		return g.provided(lane.IsFloating() || isInteger && !lane.IsUnsigned(), 0, "a signed or floating-point scalar or vector", t)
	}
	return g.provided(lane.IsFloating() || isInteger, 0, "an integer or floating-point scalar or vector", t)
}

// elementwise promotes nothing, so all arguments have one type.
func (g *genericCall) elementwise(kind string) *tree.Type {
	t := g.lanesOf(kind)
	for _, x := range g.args[1:] {
		if t != nil && x.Type().Unqual != t {
			g.errorf(x.Pos(), "the arguments of '%s' are of different types (%s vs %s)", g.row.Name, t, x.Type())
			return nil
		}
	}
	return t
}

func (g *genericCall) nontemporal() *tree.Type {
	last := len(g.args) - 1
	p := g.args[last].Type()
	suits := p.Kind == tree.Pointer && (p.Elem.IsIntegral() || p.Elem.IsFloating() || p.Elem.IsVector() || p.Elem.Kind == tree.Pointer)
	if g.provided(suits, last, "a pointer to an integer, floating-point number, pointer or vector", p) == nil {
		return nil
	}
	if last == 0 {
		return p.Elem.Unqual
	}
	g.args[0] = g.implicit(p.Elem.Unqual, g.args[0], "a parameter")
	return g.basic.void
}
