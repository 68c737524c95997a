package steps

// This file divides a run of threads into pieces.
//
// Kernels choose their work by tests such as x < n, and find their place by x / 32 and x % 32. Vectorized as they
// stand, those give masked and scattered accesses, which are slow. But each stays the same, or counts, for many threads
// in a row. So it is computed for the first thread of a piece, and the piece ends before the thread for which any of
// them would change:
//
//	for (x = 0; x < 256; x++)       =>    for (first = 0; first < 256; first = end) {
//	  if (x < n) a[x] += a[x + n];          passes = first < n;  end = passes ? min(n, 256) : 256;
//	                                        for (x = first; x < end; x++)
//	                                          if (passes) a[x] += a[x + n];
//	                                      }
//
// LLVM then takes the test out of the inner loop.

import "gocc/internal/core/ir"

type piece struct {
	builder     *ir.Builder
	first, y, z *ir.Value
	others      *ir.Value // how many threads follow the first
	isLimited   bool
	firstValues map[*ir.Value]*ir.Value // as the first thread has them
}

func (p *piece) start(first, endOfRun *ir.Value) {
	p.first = first
	others := p.builder.Apply(ir.OpSub, endOfRun, addSmall(p.builder, first, i32(1)))
	p.others = p.builder.Op(ir.OpZExt, ir.I64, others)
	p.firstValues = map[*ir.Value]*ir.Value{}
}

// limit lets at most so many threads follow the first. The number has no sign.
func (p *piece) limit(others *ir.Value) {
	p.others = p.builder.Apply(ir.OpUMin, p.others, p.builder.Resize(others, ir.I64, false, ""))
	p.isLimited = true
}

// count returns the number of its threads.
func (p *piece) count() *ir.Value { return addSmall(p.builder, p.others, i64(1)).Named("count") }

// atFirst returns a linear value as the first thread of the piece has it, and limits the piece to the threads for
// which the value keeps to its stride.
func (e *emitter) atFirst(v *ir.Value) *ir.Value {
	p := &e.piece
	switch {
	case v.IsConst() || e.shapes[v.ID].kind == steady:
		return e.value(v)
	case v.Op == ir.OpThreadID:
		return [...]*ir.Value{ir.X: p.first, ir.Y: p.y, ir.Z: p.z}[v.AuxInt]
	case p.firstValues[v] != nil:
		return p.firstValues[v]
	}
	b := p.builder
	c := e.cutOf(v)
	mayWrap := isExtension(v) && e.shapes[v.ID].stride != 0 && !e.neverWraps(v)
	args := make([]*ir.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = e.atFirst(arg)
		// The loop must have a bound even if no thread would have come to this instruction.
		if (c.counter != nil || mayWrap) && !args[i].IsConst() {
			args[i] = b.Apply(ir.OpFreeze, args[i])
		}
	}
	like := recompute(b, v, args)
	like.Flags &^= ir.NoSignedWrap | ir.NoUnsignedWrap | ir.InBounds | ir.Exact
	p.firstValues[v] = like

	switch {
	case mayWrap:
		p.limit(stepsToWrap(b, args[0], v.Op == ir.OpSExt))
	case c.counter == nil:
	case v.Op == ir.OpICmp:
		p.limit(stepsToFlip(b, like, v.Args[0] == c.counter))
	case c.other.IsConst():
		p.limit(stepsToMultiple(b, args[0], c.other, isSigned(v)))
	default:
		p.limit(stepsToMultiple(b, args[0], like.Args[1], isSigned(v)))
	}
	return like
}

func isExtension(v *ir.Value) bool { return v.Op == ir.OpZExt || v.Op == ir.OpSExt }

// countOn returns a remainder or an extension as the current thread has it. LLVM sees that it counts, without a check.
func (e *emitter) countOn(v *ir.Value) *ir.Value {
	b := e.thread
	return b.Apply(ir.OpAdd, e.atFirst(v), b.Resize(e.passed, v.Type, false, "")).With(ir.NoSignedWrap).Named(v.Name)
}

// neverWraps reports whether the operand of an extension keeps from wrapping by itself.
func (e *emitter) neverWraps(extension *ir.Value) bool {
	operand := extension.Args[0]
	return operand.Op == ir.OpThreadID || e.cutOf(operand).isRemainder
}

// Each of the functions below returns how often 1 can be added to a counter before something changes.

func stepsToWrap(b *ir.Builder, counter *ir.Value, isSigned bool) *ir.Value {
	greatest := int64(-1)
	if isSigned {
		greatest = 1<<(counter.Type.Bits-1) - 1
	}
	return b.Apply(ir.OpSub, ir.ConstInt(counter.Type, greatest), counter)
}

func stepsToFlip(b *ir.Builder, comparison *ir.Value, counterIsLeft bool) *ir.Value {
	counter, bound := comparison.Args[0], comparison.Args[1]
	if !counterIsLeft {
		counter, bound = bound, counter
	}
	toBound := b.Apply(ir.OpSub, bound, counter)
	beforeBound := b.Apply(ir.OpSub, toBound, ir.ConstInt(counter.Type, 1))

	predicate := ir.Predicate(comparison.AuxInt)
	if predicate == ir.EQ || predicate == ir.NE {
		return b.Select(b.ICmp(ir.EQ, counter, bound), toBound, beforeBound)
	}
	// For counter < bound it flips at the bound, and for counter <= bound behind it. Past that, only wrapping flips it.
	isStrictlyLess := predicate == ir.SLT || predicate == ir.ULT || predicate == ir.SGE || predicate == ir.UGE
	toFlip := toBound
	if isStrictlyLess == counterIsLeft {
		toFlip = beforeBound
	}
	isSigned := predicate <= ir.SGE
	return b.Apply(ir.OpUMin, toFlip, stepsToWrap(b, counter, isSigned))
}

func stepsToMultiple(b *ir.Builder, counter, divisor *ir.Value, isSigned bool) *ir.Value {
	zero := ir.Zero(counter.Type)
	op := ir.OpURem
	if isSigned {
		op = ir.OpSRem // so that it is the program's own division
	}
	left := b.Apply(ir.OpSub, b.Apply(ir.OpSub, divisor, ir.ConstInt(counter.Type, 1)), b.Apply(op, counter, divisor))
	steps := b.Apply(ir.OpUMin, left, stepsToWrap(b, counter, isSigned))
	if !isSigned {
		return steps
	}
	return b.Select(b.ICmp(ir.SLT, b.Apply(ir.OpOr, counter, divisor), zero), zero, steps)
}
