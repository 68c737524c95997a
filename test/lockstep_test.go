package test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

var (
	lockstepSeed     = flag.Uint64("lockstep.seed", 1, "the first seed of TestLockstepEqualsFibers")
	lockstepPrograms = flag.Uint64("lockstep.programs", 2, "how many programs it makes up")
)

// TestLockstepEqualsFibers runs random kernels that have no races both ways, in blocks of several shapes.
func TestLockstepEqualsFibers(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	gocc := testenv.Gocc(t)
	frame, err := os.ReadFile("testdata/lockstep.cu")
	if err != nil {
		t.Fatal(err)
	}
	for seed := *lockstepSeed; seed < *lockstepSeed+*lockstepPrograms; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			chip := []string{"gfx90a", "sm_80"}[seed%2]
			k := kernelMaker{Rand: rand.New(rand.NewPCG(seed, 0)), hasMasks: chip == "sm_80"}
			source := string(frame)
			for n := range 3 {
				source += fmt.Sprintf("KERNEL(%d, %s)\n", n, k.body())
			}
			path := filepath.Join(t.TempDir(), "random.cu")
			if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
				t.Fatal(err)
			}
			language := map[bool]string{true: "cuda", false: "hip"}[k.hasMasks]
			said, err := testenv.Run("", gocc, "run", "-w", "--offload-arch="+chip, "-x", language, path)
			if err != nil {
				t.Errorf("%v\n%s\n%s", err, said, source)
			}
		})
	}
}

// kernelMaker writes statements over the names and macros of testdata/lockstep.cu.
type kernelMaker struct {
	*rand.Rand
	hasMasks bool
	names    int
}

// setting is where a statement stands.
type setting struct {
	depth      int
	isTogether bool     // all threads that have not returned come there
	mayLeave   bool     // the loop around it has no barrier that a break would skip
	counters   []string // those that are the same for all threads
	others     []string
}

func (k *kernelMaker) pick(words ...string) string { return oneOf(k.Rand, words...) }

func (k *kernelMaker) body() string {
	handOver := k.pick("", "", "HAND_OVER(v1);", "HAND_OVER(v2);")
	return "\n" + handOver + k.statements(setting{depth: 3, isTogether: true}, 7)
}

func (k *kernelMaker) variable() string { return fmt.Sprint("v", k.IntN(4)) }

func (k *kernelMaker) number() string {
	return k.pick("1", "2", "3", "5", "8", "16", "17", "24", "31", "32", "40", "64", "100")
}

// common returns an expression that is the same for all threads of a block.
func (k *kernelMaker) common(c setting) string {
	simple := k.pick(append([]string{"u", "n", "blockIdx.x", "blockDim.x", k.number()}, c.counters...)...)
	switch k.IntN(6) {
	case 0:
		return fmt.Sprintf("in[%s %% 64]", simple)
	case 1:
		return fmt.Sprintf("(%s %s %s)", simple, k.pick("+", "*", "^"), k.common(c))
	}
	return simple
}

// place returns an expression that counts along a row, or does so in pieces.
func (k *kernelMaker) place(c setting) string {
	simple := k.pick(append([]string{"x", "x", "rank", "lane", "id", "threadIdx.y"}, c.others...)...)
	switch k.IntN(9) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", k.place(c), k.pick("+", "-"), k.common(c))
	case 1:
		return fmt.Sprintf("(%s + %s)", simple, k.pick("0x7fffffe9u", "0xffffffe5u", "0xffffffe0ul"))
	case 2:
		return fmt.Sprintf("(%s %s %s)", k.place(c), k.pick("/", "%"), k.pick(k.number(), "n"))
	case 3:
		return fmt.Sprintf("(%s %s)", k.place(c), k.pick(">> 3", ">> 5", "& 15", "& ~7", "* 2"))
	case 4:
		return fmt.Sprintf("(%s)(%s - %su)", k.pick("int", "long", "long)(int", "size_t"), simple, k.number())
	}
	return simple
}

func (k *kernelMaker) value(c setting) string {
	switch k.IntN(7) {
	case 0:
		return k.common(c)
	case 1:
		return fmt.Sprintf("(unsigned)%s", k.place(c))
	case 2:
		return fmt.Sprintf("in[(size_t)%s %% 2048]", k.place(c))
	case 3:
		return fmt.Sprintf("local[%s %% 4u]", k.pick(k.variable(), k.common(c)))
	case 4:
		return fmt.Sprintf("(%s * 31u + %s)", k.variable(), k.value(c))
	}
	return k.variable()
}

func (k *kernelMaker) commonCondition(c setting) string {
	return fmt.Sprintf("%s %% %s", k.common(c), k.pick("2", "3 == 0", "5 != 1"))
}

func (k *kernelMaker) condition(c setting) string {
	comparison := k.pick("<", "<", "<=", ">", ">=", "==", "!=")
	switch k.IntN(6) {
	case 0:
		return fmt.Sprintf("%s %% 3u", k.value(c))
	case 1:
		return fmt.Sprintf("(%s %s %s)", k.condition(c), k.pick("&&", "||"), k.condition(c))
	case 2:
		return fmt.Sprintf("(int)%s %s %s", k.common(c), comparison, k.place(c))
	}
	return fmt.Sprintf("%s %s %s", k.place(c), comparison, k.pick(k.number(), k.common(c)))
}

func (k *kernelMaker) statements(c setting, most int) string {
	var text strings.Builder
	for range 1 + most/2 + k.IntN(most-most/2) {
		text.WriteString(k.statement(c) + "\n")
	}
	return text.String()
}

func (k *kernelMaker) statement(c setting) string {
	v := k.variable()
	switch choice := k.IntN(16); {
	case choice < 5 && c.depth > 0:
		return k.compound(c)
	case choice < 8 && c.isTogether:
		return k.waitOfAll(c)
	case choice < 10:
		shuffle := fmt.Sprintf("AMONG_ACTIVE(%s, %s)", k.value(c), k.value(c))
		return fmt.Sprintf("%s += %s;", v, k.pick(shuffle, "VOTE("+k.condition(c)+")"))
	case choice == 10 && c.mayLeave:
		return fmt.Sprintf("if (%s) %s;", k.condition(c), k.pick("break", "continue"))
	case choice == 11 && k.IntN(2) == 0:
		return fmt.Sprintf("if (%s && v0 %% 4 == 0 || rank > 900 + u %% 200) return save();", k.condition(c))
	case choice == 12:
		return fmt.Sprintf("%s(%s, %s);", k.pick("SET_LOCAL", "ADD_TO_TOTAL", "CALL"), v, k.value(c))
	}
	return fmt.Sprintf("%s = %s + %s;", v, k.value(c), k.value(c))
}

// waitOfAll returns a wait at which all threads take part, perhaps at two places.
func (k *kernelMaker) waitOfAll(c setting) string {
	forms := []string{"EXCHANGE", "EXCHANGE", "EXCHANGE_IN_CALL", "COUNT"}
	if k.hasMasks {
		forms = append(forms, "SHUFFLE(_up_sync)", "SHUFFLE(_down_sync)", "SHUFFLE(_xor_sync)", "SHUFFLE(_sync)")
	}
	form := k.pick(forms...)
	wait := func() string {
		return fmt.Sprintf("%s(%s, %s);", form, k.variable(), k.pick(k.number(), k.common(c), k.value(c)))
	}
	switch k.IntN(8) {
	case 0:
		return fmt.Sprintf("if (%s) { %s } else { %s }", k.condition(c), wait(), wait())
	case 1:
		return fmt.Sprintf("u = u * 3 + %s; %s", k.common(c), wait())
	}
	return wait()
}

func (k *kernelMaker) compound(c setting) string {
	c.depth--
	k.names++
	counter := fmt.Sprint("i", k.names)
	c.counters = c.counters[:len(c.counters):len(c.counters)]
	c.others = c.others[:len(c.others):len(c.others)]
	apart := c
	apart.isTogether = false
	switch k.IntN(6) {
	case 0:
		return fmt.Sprintf("if (%s) {\n%s} else {\n%s}", k.commonCondition(c), k.statements(c, 3), k.statements(c, 1))
	case 1:
		return fmt.Sprintf("if (%s) {\n%s} else {\n%s}", k.condition(c), k.statements(apart, 2), k.statements(apart, 1))
	case 2:
		return fmt.Sprintf("if (%s) {\n%s}", k.condition(c), k.statements(apart, 3))
	case 3:
		apart.mayLeave = true
		apart.others = append(apart.others, counter)
		first, end := k.pick("rank", "lane", "x"), k.pick(k.common(c), k.value(c))
		return fmt.Sprintf("for (unsigned %[1]s = %s; %[1]s < %[3]s %% 150; %[1]s += %[4]s) {\n%s}",
			counter, first, end, k.pick("32", "n", "blockDim.x"), k.statements(apart, 2))
	}
	c.mayLeave = !c.isTogether
	rounds := k.pick("3", k.common(c)+" % 5")
	c.counters = append(c.counters, counter)
	return fmt.Sprintf("for (unsigned %[1]s = 0; %[1]s < %s; %[1]s++) {\n%[3]s}", counter, rounds, k.statements(c, 3))
}
