package kernels

import (
	"fmt"
	"strings"
)

func (g *generator) anyType() string {
	if g.oneIn(2) {
		return pick(g, "int", "unsigned", "float", "ull")
	}
	return pick(g, "bool", "schar", "uchar", "short", "ushort", "ll", "i128", "u128", "double", "_Float16", "__bf16",
		"uchar_4", "ushort_2", "ushort_8", "unsigned_3", "ull_2", "half_2", "float_4")
}

func isVector(typ string) bool { return typ[len(typ)-2] == '_' }

func isFloat(typ string) bool {
	return typ[0] == '_' || typ == "double" || strings.HasPrefix(typ, "float") || strings.HasPrefix(typ, "half")
}

func (g *generator) field() string {
	return pick(g, "tag", "bits", "more", "packed.word", "pair[0]", "pair[x & 1]", "wide")
}

// index returns one from 0 to 7.
func (g *generator) index() string {
	if len(g.counters) > 0 && !g.oneIn(3) {
		return fmt.Sprintf(pick(g, "%s", "7 - %s", "%s / 2 + 3", "(%s + 5) & 7"), pick(g, g.counters...))
	}
	return pick(g, "0", "1", "2", "3", "7", "x & 7", "x % 5 + 2", "(int)(x & 3) - 1 + 2")
}

func (g *generator) condition(depth int) string {
	typ := g.anyType()
	switch {
	case depth > 0 && g.oneIn(4):
		return fmt.Sprintf("(%s %s %s)", g.condition(depth-1), pick(g, "&&", "||", "!=", "&"), g.condition(depth-1))
	case isVector(typ) || g.oneIn(3):
		return fmt.Sprintf("(digest(%s) >> %d & 1)", g.expression(typ, depth-1), g.IntN(12))
	}
	relation := pick(g, "<", "<=", ">", ">=", "==", "!=")
	return fmt.Sprintf("(%s %s %s)", g.expression(typ, depth-1), relation, g.expression(typ, depth-1))
}

// expression returns one of exactly that type, without effects.
func (g *generator) expression(typ string, depth int) string {
	operand := func() string { return g.expression(typ, depth-1) }
	switch n := g.IntN(10); {
	case depth <= 0 || n == 0:
		return fmt.Sprintf("as<%s>(%s)", typ, g.leaf())
	case n == 1:
		return fmt.Sprintf("as<%s>(%s)", typ, g.expression(g.anyType(), depth-1))
	case n == 2:
		return fmt.Sprintf("(%s ? %s : %s)", g.condition(depth-1), operand(), operand())
	case typ == "bool":
		return "(bool)" + g.condition(depth)
	case isVector(typ) && n == 3:
		return fmt.Sprintf("withLane(%s, %s, %s)", operand(), pick(g, "1", "x"), operand())
	case isFloat(typ):
		return fmt.Sprintf("%s(%s %s %s)", typ, operand(), pick(g, "+", "-", "*", "/"), operand())
	case isVector(typ):
		return fmt.Sprintf("(%s %s %s)", operand(), pick(g, "+", "-", "*", "&", "|", "^"), operand())
	case n < 6:
		return fmt.Sprintf("%s(%s %s %s)", typ, operand(), pick(g, "&", "|", "^"), operand())
	}
	function := pick(g, "plus", "plus", "minus", "times", "times", "over", "modulo", "left", "right", "rotated",
		"least", "most", "counted", "checked")
	return fmt.Sprintf("%s(%s, %s)", function, operand(), operand())
}

func (g *generator) leaf() string {
	switch g.IntN(10) {
	case 0, 1:
		return pick(g, "0", "1", "2", "3", "-1", "7", "8", "32", "255", "-128", "65535", "0x80000000u", "1ll << 40")
	case 2:
		return fmt.Sprintf("%s[%s]", pick(g, "p", "a", "in", "table", "(in + 9)"), g.index())
	case 3:
		return fmt.Sprintf("peek<%s>(%s, %s)", pick(g, "schar", "ushort", "ull"), pick(g, "p", "in"), g.index())
	case 4:
		return "r." + g.field()
	case 5:
		if len(g.counters) > 0 {
			return pick(g, g.counters...)
		}
	}
	return pick(g, g.variables...).name
}
