// Package kernels makes up CUDA programs whose output depends on nothing but their text: they have no undefined
// behaviour and no races. Two compilations of one that print different things have found a fault.
//
// A kernel computes with every type of number, in loops, branches and calls, through every kind of memory. Where all
// threads of a block run together, it also exchanges values by barriers, shuffles, votes and atomics.
package kernels

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

//go:embed prelude.h
var prelude string

// Program returns one that has a kernel for each of count seeds, and prints a line for each.
// It must be compiled without contraction.
func Program(firstSeed, count int) string {
	var text, launches strings.Builder
	text.WriteString(prelude)
	for seed := firstSeed; seed < firstSeed+count; seed++ {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), text: &text, seed: seed}
		for range g.IntN(3) {
			g.helper()
		}
		g.kernel()
		fmt.Fprintf(&launches, "  launch(kernel%[1]d, %[1]d);\n", seed)
	}
	fmt.Fprintf(&text, "int main() {\n%s}\n", &launches)
	return text.String()
}

// generator writes one kernel and its helpers.
type generator struct {
	*rand.Rand
	text *strings.Builder
	seed int

	helpers   []helper
	variables []variable // that may be assigned
	counters  []string   // of the loops around; each is from 0 to 7
	labels    int
}

type variable struct{ name, typ string }

type helper struct{ name, result, param string }

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g.text, format+"\n", args...) }

// Each function has x and the record r, and reads the table in. The pointer p leads to eight words of the thread's own.

func (g *generator) helper() {
	h := helper{fmt.Sprintf("helper%d_%d", g.seed, len(g.helpers)), g.anyType(), g.anyType()}
	g.line("static __device__ %s %s %s(%s y, Record r, unsigned x, unsigned *p, const unsigned *__restrict__ in) {",
		pick(g, "__noinline__", "__forceinline__", ""), h.result, h.name, h.param)
	g.variables = []variable{{"y", h.param}, {"x", "unsigned"}}
	g.declare(2)
	g.statements(place{depth: 2}, 3)
	g.line("return %s;\n}", g.expression(h.result, 3))
	g.helpers = append(g.helpers, h)
}

func (g *generator) kernel() {
	g.line("__global__ void kernel%d(unsigned *out, const unsigned *__restrict__ in, Record r, int rounds) {", g.seed)
	g.line("__shared__ unsigned tile[threads], total, own[threads][8];")
	g.line("const int t = threadIdx.x, id = blockIdx.x * blockDim.x + t;")
	g.line("unsigned x = in[id], *mine = out + 16 * id, stack[8] = {};")
	g.line("for (int i = 0; i < 8; i++) own[t][i] = i;")
	g.line("unsigned *p = %s;", pick(g, "mine", "stack", "own[t]", "x & 1 ? mine : stack", "x & 2 ? own[t] : mine"))
	g.variables = []variable{{"x", "unsigned"}}
	g.declare(3 + g.IntN(4))
	g.statements(place{depth: 3, isUniform: true}, 8)
	g.line("unsigned sum = digest(r);")
	for _, v := range g.variables {
		g.line("sum = sum * 31 + digest(%s);", v.name)
	}
	g.line("for (int i = 0; i < 8; i++) sum = sum * 31 + p[i] + 3 * a[i];")
	g.line("mine[8] = sum;\n}")
}

func (g *generator) declare(count int) {
	g.line("%s a[8] = {1, 2, 3};", pick(g, "unsigned", "unsigned", "uchar", "short", "ull"))
	for i := range count {
		v := variable{fmt.Sprint("v", i), g.anyType()}
		g.line("%s %s = %s;", v.typ, v.name, g.expression(v.typ, 2))
		g.variables = append(g.variables, v)
	}
}
