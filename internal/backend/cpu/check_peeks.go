package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// findPeeks returns the plain loads that only look ahead of an atomic operation at the same address. A stale value
// does no harm there, so --check takes them for atomic:
//
//	old = *p; do { ... old = atomicCAS(p, old, sum); } while (...);
//	if (x > *greatest) atomicMax(greatest, x);
func (f *function) findPeeks(retries retryingFunctions) map[*ir.Value]bool {
	peeks := map[*ir.Value]bool{}
	var loads []*ir.Value
	for v := range f.Values() {
		if v.Op == ir.OpLoad && localOf(v.Args[0]) == nil {
			loads = append(loads, v)
		}
		if !retries.does(f.program, v) {
			continue
		}
		for _, load := range loads {
			isItsAddress := func(arg *ir.Value) bool { return arg.Type.IsPointer() && f.areEqual(arg, load.Args[0]) }
			if slices.ContainsFunc(v.Args, isItsAddress) {
				peeks[load] = true
			}
		}
	}
	return peeks
}

// retryingFunctions remembers which functions may make an atomic operation that is worth a look ahead.
type retryingFunctions map[*function]bool

// does reports whether an instruction makes an atomic operation that may leave memory as it was, or calls for one.
func (r retryingFunctions) does(p *program, v *ir.Value) bool {
	if v.Op == ir.OpAtomic {
		mayChangeNothing := []ir.AtomicOp{
			ir.AtomicAnd, ir.AtomicOr, ir.AtomicSMin, ir.AtomicSMax, ir.AtomicUMin, ir.AtomicUMax,
			ir.AtomicFMin, ir.AtomicFMax,
		}
		return slices.Contains(mayChangeNothing, ir.AtomicOp(v.AuxInt))
	}
	callee := p.functionOf[v.Callee()]
	if callee == nil {
		return v.Op == ir.OpCompareSwap
	}
	if _, isKnown := r[callee]; !isKnown {
		r[callee] = false // for a recursive call
		for inner := range callee.Values() {
			r[callee] = r[callee] || r.does(p, inner)
		}
	}
	return r[callee]
}

// areEqual reports whether two values are computed in the same way from the same variables.
func (f *function) areEqual(x, y *ir.Value) bool {
	x, y = f.soleSource(x), f.soleSource(y)
	if x == y {
		return true
	}
	if x.Op != y.Op || x.Type != y.Type || x.AuxInt != y.AuxInt {
		return false
	}
	switch {
	case isOffset(x):
		return x.AuxType() == y.AuxType() && slices.EqualFunc(x.Args, y.Args, f.areEqual)
	case x.Op == ir.OpAddr:
		return x.Symbol() == y.Symbol()
	case x.Op == ir.OpLoad, x.Aux == nil && x.IsPure():
		return slices.EqualFunc(x.Args, y.Args, f.areEqual)
	}
	return false
}
