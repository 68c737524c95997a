package opt

// This file tells "fold" what the branches above a block have found out:
//
//	if (i < 32) { if (i < 64) A; }     the second test is true
//	if (n == 0) return; if (n != 0) A; so is this one

import "gocc/internal/core/ir"

// A condition is known within the blocks that one dominates.
type condition struct {
	below  *ir.Block
	isTrue bool
}

// A relation says that a value compares with another in some way, within the blocks that one dominates.
type relation struct {
	below   *ir.Block
	order   ir.Predicate
	other   *ir.Value
	earlier *relation // of the same value
}

// learnCondition notes the outcome of the branch that is the only way into the block.
func (f *folder) learnCondition() {
	preds := f.dominators.Preds(f.block)
	if len(preds) == 1 && preds[0].Terminator().Op == ir.OpBranch {
		f.assume(preds[0].Terminator().Args[0], preds[0].Succs[0] == f.block, 0)
	}
}

func (f *folder) assume(test *ir.Value, isTrue bool, depth int) {
	const deepest = 3
	if test.IsConst() || f.isKnownHere(test) {
		return
	}
	f.conditions = extended(f.conditions, test)
	f.conditions[test.ID] = condition{f.block, isTrue}
	switch {
	case depth < deepest && (test.Op == ir.OpAnd && isTrue || test.Op == ir.OpOr && !isTrue):
		f.assume(test.Args[0], isTrue, depth+1)
		f.assume(test.Args[1], isTrue, depth+1)
	case test.Op == ir.OpICmp && isNumber(test.Args[0].Type):
		order := ir.Predicate(test.AuxInt)
		if !isTrue {
			order = inverse(order)
		}
		f.relate(test.Args[0], order, test.Args[1])
		f.relate(test.Args[1], swapped(order), test.Args[0])
	}
}

func (f *folder) relate(x *ir.Value, order ir.Predicate, y *ir.Value) {
	if !x.IsConst() {
		f.relations = extended(f.relations, x)
		f.relations[x.ID] = &relation{f.block, order, y, f.relationsHere(x)}
	}
}

// relationsHere forgets those of the subtrees that the walk has left.
func (f *folder) relationsHere(x *ir.Value) *relation {
	latest := entry(f.relations, x)
	for latest != nil && !f.dominators.Dominates(latest.below, f.block) {
		latest = latest.earlier
		f.relations[x.ID] = latest
	}
	return latest
}

func (f *folder) isKnownHere(test *ir.Value) bool {
	below := entry(f.conditions, test).below
	return below != nil && f.dominators.Dominates(below, f.block)
}

func (f *folder) useConditions(v *ir.Value) {
	for i, arg := range v.Args {
		if arg.Type == ir.I1 && f.isKnownHere(arg) {
			v.Args[i] = ir.ConstBool(f.conditions[arg.ID].isTrue)
		}
	}
}

// deduce decides a comparison by the latest relations of x.
func (f *folder) deduce(p ir.Predicate, x, y *ir.Value) (result, isKnown bool) {
	const mostTried = 4
	known := f.relationsHere(x)
	for tried := 0; known != nil && tried < mostTried; tried++ {
		if known.implies(p, y) {
			return true, true
		}
		if known.implies(inverse(p), y) {
			return false, true
		}
		known = known.earlier
	}
	return false, false
}

// implies reports whether x p y follows from a relation of x.
func (r *relation) implies(p ir.Predicate, y *ir.Value) bool {
	if !isEquality(p) && !isEquality(r.order) && isSigned(p) != isSigned(r.order) {
		return false
	}
	if same(r.other, y) {
		return holdsOfEqualBounds(r.order, p)
	}
	if r.other.Op != ir.OpConst || y.Op != ir.OpConst {
		return false
	}
	m, n := r.other.AuxInt, y.AuxInt
	switch {
	case r.order == ir.EQ:
		return holds(p, m, n)
	case r.order == ir.NE || p == ir.EQ:
		return false
	case p == ir.NE:
		return !holds(r.order, n, m)
	}
	// The two point the same way, and the extreme that the relation allows passes.
	isBelow := func(p ir.Predicate) bool { return asSigned(p) == ir.SLT || asSigned(p) == ir.SLE }
	switch asSigned(r.order) {
	case ir.SLT:
		m--
	case ir.SGT:
		m++
	}
	return isBelow(p) == isBelow(r.order) && holds(p, wrap(m, y.Type), n)
}

// holdsOfEqualBounds reports whether x known y implies x p y, for two predicates of one signedness.
func holdsOfEqualBounds(known, p ir.Predicate) bool {
	for _, x := range [...]int64{0, 1, 2} {
		if holds(known, x, 1) && !holds(p, x, 1) {
			return false
		}
	}
	return true
}
