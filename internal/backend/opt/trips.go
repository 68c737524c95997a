package opt

// This file counts the rounds of a loop by running those of its phis that depend only on constants. That needs no
// closed form, so it also follows a step that halves or doubles, and a pointer that moves towards another.

import "gocc/internal/core/ir"

// A term is the value of an integer or a pointer in some round: a constant, perhaps added to an invariant.
type term struct {
	base    *ir.Value
	n       int64
	isKnown bool
	// isAtLeast says that the sum has not wrapped, so that it is not below n.
	isAtLeast bool
}

func constantTerm(n int64) term { return term{n: n, isKnown: true} }

func (t term) isConstant() bool { return t.isKnown && t.base == nil }

// trips says how often a loop's header runs.
type trips struct {
	count int // 0 if it is not known
	// test is the block whose branch leaves in the last round. Others may leave earlier.
	test *ir.Block
	// isExact says that the test depends on constants alone, so that it surely stays in every round before, and surely
	// leaves in the last. Otherwise the count is only a good guess.
	isExact bool
}

type simulation struct {
	m         *ir.Module
	loop      *loop
	phis      []*ir.Value // those of the header that are still known
	now, next []term      // their values

	hasUsedInvariant bool
	hasDecidedPart   bool // in this round, one side of an and or an or was known
}

// countTrips gives up after some rounds.
func (f *function) countTrips(l *loop, most int) trips {
	s := simulation{m: f.Module, loop: l}
	var tests []*ir.Block
	for _, block := range l.blocks {
		_, exits := l.exitOf(block)
		if exits && l.nest.innermost[block.ID] == l && f.graph().Dominates(block, l.latch) {
			tests = append(tests, block)
		}
	}
	s.start()
	const mostUndecided = 16 // such as the rounds of i = threadIdx.x; i < 1024; i += 256
	undecided := 0
	hasStayed := make([]int, len(tests)) // surely, in so many rounds
	for round := 1; round <= most && len(s.phis) > 0 && undecided < mostUndecided; round++ {
		isDecided := false
		for i, test := range tests {
			outcome := s.evaluate(test.Terminator().Args[0], 0)
			isDecided = isDecided || outcome.isConstant() || s.hasDecidedPart
			if !outcome.isConstant() {
				continue
			}
			if exit, _ := l.exitOf(test); (outcome.n != 0) == (exit == 0) {
				return trips{round, test, hasStayed[i] == round-1 && !s.hasUsedInvariant}
			}
			hasStayed[i]++
		}
		if !isDecided {
			undecided++
		}
		s.advance()
	}
	return trips{}
}

func (s *simulation) start() {
	for _, phi := range s.loop.header.Phis() {
		if isNumber(phi.Type) || phi.Type.IsPointer() {
			s.now = append(s.now, s.evaluate(incoming(phi, s.loop.preheader), 0))
			s.phis = append(s.phis, phi)
		}
	}
}

// advance forgets the phis that are no longer known.
func (s *simulation) advance() {
	s.next = s.next[:0]
	for _, phi := range s.phis {
		s.next = append(s.next, s.evaluate(incoming(phi, s.loop.latch), 0))
	}
	n := 0
	for i, value := range s.next {
		if value.isKnown {
			s.phis[n] = s.phis[i]
			s.now[n] = value
			n++
		}
	}
	s.phis = s.phis[:n]
	s.hasDecidedPart = false
}

func (s *simulation) evaluate(v *ir.Value, depth int) term {
	const deepest = 6
	if n, isKnown := v.Int(); isKnown {
		return constantTerm(n)
	}
	switch {
	case s.loop.isInvariant(v):
		return invariantTerm(v)
	case v.Op == ir.OpPhi:
		for i, phi := range s.phis {
			if phi == v {
				return s.now[i]
			}
		}
		return term{}
	case depth == deepest || len(v.Args) == 0 || len(v.Args) > 3 || !isRepeatable(v):
		return term{}
	}
	var args [3]term
	for i, arg := range v.Args {
		args[i] = s.evaluate(arg, depth+1)
	}
	return s.apply(v, args[0], args[1], args[2])
}

func invariantTerm(v *ir.Value) term {
	base, n := splitConstant(v)
	if v.Type.IsPointer() {
		base, n = splitOffset(v)
	}
	return term{base: base, n: n, isKnown: true, isAtLeast: n == 0 || v.Has(ir.NoUnsignedWrap)}
}

func (s *simulation) apply(v *ir.Value, x, y, z term) term {
	t := v.Type
	switch {
	case v.Op == ir.OpICmp:
		return s.compare(ir.Predicate(v.AuxInt), x, y)
	case v.Op == ir.OpIndex && x.isKnown && y.isConstant():
		return term{base: x.base, n: x.n + y.n*strideOf(s.m, v), isKnown: true}
	case !isNumber(t):
		return term{}
	case v.Op == ir.OpAdd && x.isKnown && y.isConstant() && x.base != nil:
		return term{x.base, wrap(x.n+y.n, t), true, x.isAtLeast && v.Has(ir.NoUnsignedWrap)}
	case t == ir.I1 && (v.Op == ir.OpAnd || v.Op == ir.OpOr) && x.isConstant() != y.isConstant():
		if !x.isConstant() {
			x = y
		}
		if (x.n != 0) == (v.Op == ir.OpOr) {
			return x
		}
		s.hasDecidedPart = true
		return term{}
	case !x.isConstant():
		return term{}
	case v.Op == ir.OpSelect && x.n != 0:
		return y
	case v.Op == ir.OpSelect:
		return z
	case v.Op == ir.OpZExt:
		return constantTerm(int64(unsigned(x.n, v.Args[0].Type)))
	case v.Op == ir.OpSExt || v.Op == ir.OpTrunc:
		return constantTerm(wrap(x.n, t))
	case len(v.Args) > 1 && !y.isConstant() || len(v.Args) > 2 && !z.isConstant():
		return term{}
	}
	n, isKnown := evaluate(v.Op, t, x.n, y.n, z.n)
	return term{n: n, isKnown: isKnown}
}

// compare may be wrong about sums with an invariant, if they wrap. The result then only steers how much is unrolled.
func (s *simulation) compare(p ir.Predicate, x, y term) term {
	outcome := func(isTrue bool) term { return constantTerm(ir.ConstBool(isTrue).AuxInt) }
	switch {
	case !x.isKnown || !y.isKnown:
	case x.base == nil && y.base == nil:
		return outcome(holds(p, x.n, y.n))
	case x.base != nil && y.base != nil && same(x.base, y.base):
		s.hasUsedInvariant = true
		return outcome(holds(asSigned(p), x.n, y.n))
	case y.base == nil && x.isAtLeast && x.n > 0 && !isEquality(p):
		// The comparison comes out the same for all that is larger.
		if atLeast := holds(p, x.n, y.n); atLeast == (asSigned(p) == ir.SGT || asSigned(p) == ir.SGE) {
			s.hasUsedInvariant = true
			return outcome(atLeast)
		}
	}
	return term{}
}
