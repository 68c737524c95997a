package kernels

import "fmt"

// place says what a statement may be.
type place struct {
	depth     int  // of the statements within it
	isUniform bool // every thread of the block gets there
	mayLeave  bool // by break or continue
}

func (p place) divergent() place { return place{depth: p.depth - 1, mayLeave: p.mayLeave} }

func (g *generator) statements(p place, most int) {
	for range 1 + most/2 + g.IntN(1+most/2) {
		switch n := g.IntN(10); {
		case n < 3 && p.depth > 0:
			g.control(p)
		case n < 5 && p.isUniform:
			g.exchange()
		case n == 5 && p.mayLeave:
			g.line("if (%s) %s;", g.condition(2), pick(g, "break", "continue"))
		default:
			g.assignment()
		}
	}
}

func (g *generator) block(head string, p place) {
	g.line("%s {", head)
	g.statements(p, 3)
	g.line("}")
}

func (g *generator) assignment() {
	v, other := pick(g, g.variables...), pick(g, g.variables...)
	switch g.IntN(14) {
	case 0:
		g.line("%s[%s] = %s;", pick(g, "p", "a"), g.index(), g.expression("unsigned", 3))
	case 1:
		g.line("p[%s] += %s;", g.index(), g.expression("unsigned", 2))
	case 2:
		g.line("r.%s = %s;", g.field(), g.expression("unsigned", 2))
	case 3:
		g.line("{ auto old = %s; %[1]s = as<%s>(%s); %[3]s = as<%s>(old); }", v.name, v.typ, other.name, other.typ)
	case 4:
		g.line("%s((char *)p + %d, (char *)%s + %d, %s);", "__builtin_memmove", g.IntN(9), pick(g, "p", "in", "&table"),
			g.IntN(9), pick(g, "3", "8", "16", "23", "x % 24"))
	case 5:
		g.line("__builtin_memset((char *)p + %d, %s, %s);", g.IntN(9), pick(g, "0", "x"), pick(g, "2", "12", "x % 9"))
	case 6:
		g.line("r = %s(r, %s);", pick(g, "turned", "turnedByCall", "turners[x & 1]"), g.expression("unsigned", 1))
	case 7, 8:
		if len(g.helpers) > 0 {
			h := pick(g, g.helpers...)
			g.line("%s = as<%s>(%s(%s, r, x, p, in));", v.name, v.typ, h.name, g.expression(h.param, 1))
		}
	default:
		g.line("%s = %s;", v.name, g.expression(v.typ, 3))
	}
}

func (g *generator) control(p place) {
	switch g.IntN(8) {
	case 0, 1:
		g.block("if ("+g.condition(2)+")", p.divergent())
		if g.oneIn(2) {
			g.block("else", p.divergent())
		}
	case 2:
		g.line("switch (%s %% 11) {", g.expression(pick(g, "int", "ushort", "schar", "ll"), 1))
		for _, value := range g.Perm(14)[:1+g.IntN(6)] {
			g.line("case %d:", value-3)
			g.assignment()
			g.line("%s", pick(g, "break;", "break;", ""))
		}
		g.block("default:", place{})
		g.line("}")
	case 3:
		g.twoEntries()
	case 4:
		if p.isUniform {
			g.block("if (blockIdx.x == rounds % 2)", place{depth: p.depth - 1, isUniform: true})
		}
	default:
		g.loop(p)
	}
}

func (g *generator) loop(p place) {
	counter := fmt.Sprint("i", len(g.counters))
	inner := place{depth: p.depth - 1, mayLeave: true}
	bound := pick(g, "2", "4", "7", "(int)("+g.expression("unsigned", 1)+" & 7)")
	if p.isUniform && g.oneIn(2) {
		inner = place{depth: p.depth - 1, isUniform: true}
		bound = pick(g, "3", "rounds")
	}
	g.line("%s", pick(g, "", "", "#pragma unroll", "#pragma unroll 1", "#pragma unroll 2"))
	head := pick(g,
		"for (int %[1]s = 0, end = %[2]s; %[1]s < end; %[1]s++)",
		"for (unsigned %[1]s = 0, end = %[2]s; %[1]s != end; %[1]s++)",
		"for (ll %[1]s = 1, end = %[2]s; %[1]s <= end; %[1]s += 2)",
		"for (int %[1]s = %[2]s; %[1]s >= 0; %[1]s -= 3)")
	g.counters = append(g.counters, counter)
	g.block(fmt.Sprintf(head, counter, bound), inner)
	g.counters = g.counters[:len(g.counters)-1]
}

// twoEntries writes a cycle that is no loop.
func (g *generator) twoEntries() {
	g.labels++
	n := g.labels
	g.line("{ int turns = 3; if (%s) goto middle%d;\ntop%[2]d:", g.condition(1), n)
	g.assignment()
	g.line("middle%d:", n)
	g.assignment()
	g.line("if (--turns > (int)(x & 1)) goto top%d; }", n)
}

// exchange lets the threads of a block or a warp see each other's values.
func (g *generator) exchange() {
	v, value := pick(g, g.variables...), g.expression("unsigned", 2)
	var seen string
	switch g.IntN(6) {
	case 0:
		g.line("__syncthreads(); tile[t] = %s; __syncthreads();", value)
		seen = fmt.Sprintf("tile[(t + %s) %% threads] ^ tile[t ^ 1]", pick(g, "1", "33", "x"))
	case 1:
		g.line("__syncthreads(); if (t == 0) total = 5; __syncthreads();")
		g.line("if (%s) %s(&total, %s); __syncthreads();", g.condition(1),
			pick(g, "atomicAdd", "atomicSub", "atomicXor", "atomicMax"), value)
		seen = "total"
	case 2:
		seen = fmt.Sprintf("__syncthreads_%s(%s)", pick(g, "count", "and", "or"), g.condition(2))
	case 3:
		seen = fmt.Sprintf("__%s_sync(~0u, %s)", pick(g, "ballot", "all", "any"), g.condition(2))
	default:
		seen = fmt.Sprintf("__shfl%s_sync(~0u, %s, %d, %d)", pick(g, "", "_up", "_down", "_xor"),
			g.expression(pick(g, "unsigned", "float", "ull"), 2), g.IntN(8), pick(g, 8, 32))
	}
	g.line("{ auto seen = %s;", seen)
	g.line("if (%s) %s = as<%s>(seen); else x += digest(seen); }", g.condition(1), v.name, v.typ)
}
