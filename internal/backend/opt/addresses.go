package opt

// The pass "addresses" computes an address from that of an earlier access, if the two differ only by a constant or by
// one term. It sees that by writing each as a pointer plus a sum of multiples:
//
//	a[y*w + x]         a + 4·y·w + 4·x
//	a[y*w + (x+1)]     a + 4·y·w + 4·x + 4       the first address and an offset, which costs nothing
//	a[(y+1)*w + x]     a + 4·y·w + 4·x + 4·w     the first plus 4·w, which is one instruction
//
// An index of 32 bits can be taken apart only where it cannot wrap, except in shared memory, whose addresses wrap too.
// No index is computed in another way than the program does, so none overflows anew.

import (
	"cmp"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

const (
	mostTerms = 8
	// mostAnchors bounds the earlier addresses of one pointer that each is compared with.
	mostAnchors = 32
)

// A factor is an integer, extended to 64 bits.
type factor struct {
	value      *ir.Value
	isUnsigned bool
}

// A multiple is a constant times a factor, or times the product of two.
type multiple struct {
	first, second factor
	times         int64
}

// A linearForm is an address without its pointer.
type linearForm struct {
	terms    []multiple // sorted
	constant int64
}

// An anchor is the address of an access.
type anchor struct {
	linearForm
	address *ir.Value
	block   *ir.Block
}

// A reading says which operations on an integer carry over to its extension.
type reading uint8

const (
	asWrapping reading = iota // all: the address has no more bits than the integer
	asSignedSum
	asUnsignedSum
)

type addressShare struct {
	*folder
	anchors  map[*ir.Value][]anchor // by their pointers
	form     linearForm
	isShort  bool // the address has 32 bits
	isOpaque bool // it has a constant that is no number
	steps    int  // bounds the work on one address
}

func shareAddresses(f *function) bool {
	s := &addressShare{anchors: map[*ir.Value][]anchor{}}
	foldWith(f, func(f *folder, v *ir.Value) *ir.Value {
		s.folder = f
		for i, arg := range v.Args {
			if isAddressOf(v, i) && !arg.IsConst() {
				v.Args[i] = s.share(arg)
			}
		}
		return nil
	})
	return removeDead(f)
}

// share returns the cheapest way to an address that it knows.
func (s *addressShare) share(address *ir.Value) *ir.Value {
	pointer := s.analyze(address)
	if s.isOpaque || len(s.form.terms) == 0 || len(s.form.terms) > mostTerms {
		return address
	}
	base, offset := splitOffset(address)
	anchors := s.anchors[pointer]
	var near *ir.Value
	for _, known := range slices.Backward(anchors) {
		if slices.Equal(known.terms, s.form.terms) && s.dominators.Dominates(known.block, s.block) {
			return s.offset(known.address, s.distanceFrom(known))
		}
	}
	for _, known := range slices.Backward(anchors) {
		if near == nil && !s.isShort && s.dominators.Dominates(known.block, s.block) && !isOneStep(base) {
			near = s.stepFrom(known)
		}
	}
	if near != nil {
		address = near
		base, offset = splitOffset(near)
	}
	if len(anchors) == mostAnchors {
		anchors = slices.Delete(anchors, 0, 1)
	}
	form := linearForm{slices.Clone(s.form.terms), s.form.constant - offset}
	s.anchors[pointer] = append(anchors, anchor{form, base, s.block})
	return address
}

func (s *addressShare) distanceFrom(known anchor) int64 {
	if s.isShort {
		return wrap(s.form.constant-known.constant, ir.I32)
	}
	return s.form.constant - known.constant
}

// isOneStep reports whether an address takes no more than one instruction as it is.
func isOneStep(base *ir.Value) bool {
	if base.Op != ir.OpIndex {
		return true
	}
	// Hoisting would leave one step of several, but at the price of two registers.
	if base.Args[0].Op == ir.OpIndex {
		return false
	}
	index := base.Args[1]
	if isExtension(index) {
		index = index.Args[0]
	}
	return index.Op != ir.OpAdd && index.Op != ir.OpMul && index.Op != ir.OpShl
}

// stepFrom builds the address from an anchor that lacks a positive multiple of one factor, or returns nil.
func (s *addressShare) stepFrom(known anchor) *ir.Value {
	var missing []multiple
	rest := known.terms
	for _, term := range s.form.terms {
		if len(rest) > 0 && compareFactors(rest[0], term) == 0 {
			term.times -= rest[0].times
			rest = rest[1:]
		}
		if term.times != 0 {
			missing = append(missing, term)
		}
	}
	const longestStride = 1 << 20
	if len(rest) > 0 || len(missing) != 1 {
		return nil
	}
	step := missing[0]
	if step.second.value != nil || step.times < 0 || step.times > longestStride {
		return nil
	}
	index := step.first.value
	if step.first.isUnsigned {
		index = s.resize(index, ir.I64)
	}
	return s.offset(s.index(known.address, index, step.times, 0), s.distanceFrom(known))
}

// analyze sets the form of an address, and returns its pointer.
func (s *addressShare) analyze(address *ir.Value) *ir.Value {
	s.form = linearForm{terms: s.form.terms[:0]}
	s.isShort = address.Type.Space == target.Shared
	s.isOpaque = false
	s.steps = 0
	for depth := 0; address.Op == ir.OpIndex && depth < mostTerms; depth++ {
		s.add(address.Args[1], s.readingOf(address.Args[1], asSignedSum), factor{}, strideOf(s.Module, address))
		address = address.Args[0]
	}
	terms := s.form.terms
	slices.SortFunc(terms, compareFactors)
	merged := terms[:0]
	for _, term := range terms {
		if last := len(merged) - 1; last >= 0 && compareFactors(merged[last], term) == 0 {
			merged[last].times += term.times
		} else {
			merged = append(merged, term)
		}
	}
	s.form.terms = slices.DeleteFunc(merged, func(term multiple) bool { return term.times == 0 })
	return address
}

func compareFactors(x, y multiple) int {
	return cmp.Or(cmp.Compare(x.first.rank(), y.first.rank()), cmp.Compare(x.second.rank(), y.second.rank()))
}

func (x factor) rank() int32 {
	switch {
	case x.value == nil:
		return 0
	case x.isUnsigned:
		return -x.value.ID
	}
	return x.value.ID
}

// readingOf returns how to read an integer that is extended in some way.
func (s *addressShare) readingOf(v *ir.Value, extended reading) reading {
	switch {
	case v.Type.Bits >= 64 || s.isShort && v.Type.Bits >= 32:
		return asWrapping
	case s.isNonNegative(v) && (v.Has(ir.NoSignedWrap) || !v.Has(ir.NoUnsignedWrap)):
		return asSignedSum
	}
	return extended
}

// add puts v times a constant, and perhaps times another factor, into the form.
func (s *addressShare) add(v *ir.Value, r reading, other factor, times int64) {
	const mostSteps = 48
	s.steps++
	if n, isKnown := s.number(v); isKnown {
		if r == asUnsignedSum {
			n = int64(unsigned(n, v.Type))
		}
		s.addMultiple(other, factor{}, times*n)
		return
	}
	if s.steps > mostSteps || v.IsConst() || !s.takeApart(v, r, other, times) {
		s.addMultiple(s.factorOf(v, r), other, times)
	}
}

func (s *addressShare) factorOf(v *ir.Value, r reading) factor {
	return factor{v, r == asUnsignedSum && !s.isNonNegative(v)}
}

func (s *addressShare) addMultiple(x, y factor, times int64) {
	switch {
	case x.value == nil:
		s.form.constant += times
		return
	case x.value.IsConst() || y.value != nil && y.value.IsConst():
		s.isOpaque = true
	case y.value != nil && y.rank() < x.rank():
		x, y = y, x
	}
	s.form.terms = append(s.form.terms, multiple{x, y, times})
}

// takeApart reports whether it has added v by way of its arguments.
func (s *addressShare) takeApart(v *ir.Value, r reading, other factor, times int64) bool {
	carriesOver := r == asWrapping || r == asSignedSum && v.Has(ir.NoSignedWrap) ||
		r == asUnsignedSum && v.Has(ir.NoUnsignedWrap)
	if len(v.Args) == 0 || !isNumber(v.Type) {
		return false
	}
	x, y := v.Args[0], v.Args[len(v.Args)-1]
	n, isConstant := y.Int()
	switch {
	case v.Op == ir.OpZExt:
		s.add(x, s.readingOf(x, asUnsignedSum), other, times)
	case v.Op == ir.OpSExt && r != asUnsignedSum:
		s.add(x, s.readingOf(x, asSignedSum), other, times)
	case v.Op == ir.OpAdd && carriesOver, v.Op == ir.OpOr && s.onesOf(x)&s.onesOf(y) == 0:
		s.add(x, r, other, times)
		s.add(y, r, other, times)
	case !carriesOver:
		return false
	case v.Op == ir.OpSub:
		s.add(x, r, other, times)
		s.add(y, r, other, -times)
	case v.Op == ir.OpShl && isConstant && 0 <= n && n < v.Type.Bits-1:
		s.add(x, r, other, times<<n)
	case v.Op == ir.OpMul && isConstant && (n > 0 || r != asUnsignedSum):
		s.add(x, r, other, times*n)
	case v.Op == ir.OpMul && !isConstant && other.value == nil:
		// The side with a sum in it is taken apart.
		if !hasSum(x) && (hasSum(y) || x.ID > y.ID) {
			x, y = y, x
		}
		whole, reads := s.withoutExtension(y, r)
		s.add(x, r, s.factorOf(whole, reads), times)
	default:
		return false
	}
	return true
}

func hasSum(v *ir.Value) bool {
	if isExtension(v) {
		v = v.Args[0]
	}
	return v.Op == ir.OpAdd || v.Op == ir.OpOr
}

func (s *addressShare) withoutExtension(v *ir.Value, r reading) (*ir.Value, reading) {
	switch {
	case v.Op == ir.OpZExt:
		return v.Args[0], s.readingOf(v.Args[0], asUnsignedSum)
	case v.Op == ir.OpSExt && r != asUnsignedSum:
		return v.Args[0], s.readingOf(v.Args[0], asSignedSum)
	}
	return v, r
}
